//! Reading and writing binds.

use super::bind::{Bind, BindFlags};
use super::error::Result;
use super::handles::Entity;
use super::host::Host;
use super::world::World;

/// Binds.
impl<H: Host> World<H> {
    /// Replaces an entity's bind. Nothing moves until the next update. [`Bind::default`] lets go.
    ///
    /// # Errors
    /// `HookMismatch` with [`Hooks::BINDS`](super::Hooks::BINDS).
    #[doc(alias("clinch_bind_set", "clinch_bind_set_property"))]
    pub fn set_bind(&mut self, follower: Entity, bind: Bind) -> Result {
        self.call(|core| core.change_bind(follower.0, |_| Ok(bind.to_core())))
    }

    /// An entity's bind.
    ///
    /// # Errors
    /// `Busy` from [`Host::blocking`], if the host keeps the binds.
    #[doc(alias("clinch_bind_get", "clinch_bind_get_property"))]
    pub fn bind(&self, follower: Entity) -> Result<Bind> {
        self.call_on_bind(follower, |core| core.bind(follower.0)).map(Bind::from_core)
    }

    /// The `OVERRIDE_` flags that are in force: none, unless the entity has a target.
    ///
    /// # Errors
    /// As for [`bind`](Self::bind).
    #[doc(alias = "clinch_bind_overrides")]
    pub fn overrides(&self, follower: Entity) -> Result<BindFlags> {
        self.call_on_bind(follower, |core| core.overrides(follower.0)).map(BindFlags::from_core)
    }

    /// The entities whose target this one is, in the world's order. If the host keeps the binds, it
    /// goes by those that clinch last read in an update or a pass.
    #[doc(alias = "clinch_bind_followers")]
    pub fn followers(&self, target: Entity) -> Result<Vec<Entity>> {
        self.call(|core| {
            let mut list = vec![None; core.followers(target.0, &mut [])?];
            core.followers(target.0, &mut list)?;
            Ok(list.into_iter().flatten().map(Entity).collect())
        })
    }
}
