//! Scenes as plain data.

use clinch::*;

pub const FIGHTER: u32 = 2;
pub const OBSTACLE: u32 = 32;
pub const X: usize = 0;
pub const Y: usize = 1;
pub const Z: usize = 2;
pub const FIRM: u32 = CLINCH_OPTION_FIRM_SOLIDS;
/// The last X before the upper limit of `Scene::new`.
pub const CORNER: f32 = 400_f32.next_down();

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub options: u32,
    pub limits: Option<[f32; 4]>,
    pub walls: Vec<Footprint>,
    pub holes: Vec<Footprint>,
    /// An X that the blocking hook lets nobody cross.
    pub fence: Option<f32>,
    pub has_body_hooks: bool,
    pub rate: f32,
    pub teleport_distance: f32,
    pub fighters: Vec<Fighter>,
    pub habits: Habits,
}

/// What the host does between ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    pub seed: u64,
    /// The longest stride on X and on Z.
    pub speed: [f32; 2],
    /// Bodies jump, turn, fall down, come and go.
    pub is_eventful: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Fighter {
    pub body: Body,
    pub key: Option<u64>,
    pub margin: f32,
    /// By slot.
    pub boxes: Vec<PushBox>,
    pub weight: f32,
    pub priority: i32,
    pub link: Option<usize>,
    pub bind: Option<Tether>,
    pub is_left_out: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Tether {
    pub target: usize,
    pub config: u64,
    pub offset_x: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct PushBox {
    pub bounds: [[f32; 2]; 3],
    pub solid: u32,
    pub permissions: u32,
    pub push: [f32; 3],
    pub ignores_ledge_guard: bool,
}

impl Scene {
    /// Firm solids, on a stage from 0 to 400 on X and from -50 to 50 on Z.
    pub fn new(fighters: impl Into<Vec<Fighter>>) -> Self {
        let limits = Some([0.0, 400.0, -50.0, 50.0]);
        Self { options: FIRM, limits, fighters: fighters.into(), ..Self::default() }
    }

    pub fn with_options(self, options: u32) -> Self {
        Self { options, ..self }
    }

    /// The place of the fighter that this one is linked or bound to, or else its own.
    pub fn leader(&self, place: usize) -> usize {
        let Fighter { link, bind, .. } = &self.fighters[place];
        link.or(bind.map(|bind| bind.target)).unwrap_or(place)
    }

    pub fn group(&self, place: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.fighters.len()).filter(move |&other| self.leader(other) == self.leader(place))
    }

    pub fn mirrored(&self) -> Self {
        let mut scene = self.clone();
        scene.limits =
            self.limits.map(|[min_x, max_x, min_z, max_z]| [-max_x, -min_x, min_z, max_z]);
        scene.fence = self.fence.map(|x| -x);
        scene.walls.iter_mut().for_each(|wall| *wall = mirrored_footprint(wall));
        scene.fighters.iter_mut().for_each(|each| each.body = mirrored_body(each.body));
        scene
    }
}

fn mirrored_footprint(shape: &Footprint) -> Footprint {
    Footprint {
        x: -shape.x,
        upper_left: -shape.upper_right,
        lower_left: -shape.lower_right,
        upper_right: -shape.upper_left,
        lower_right: -shape.lower_left,
        ..*shape
    }
}

pub fn mirrored_body(body: Body) -> Body {
    Body {
        x: -body.x,
        facing: body.facing ^ 1,
        platform: mirrored_footprint(&body.platform),
        ..body
    }
}

/// A rectangle that spans the depth of the stage.
pub fn strip(from: f32, to: f32, height: f32) -> Footprint {
    let (upper_right, lower_right) = (to - from, to - from);
    let shape = Footprint { x: from, z: 100.0, depth: 200.0, height, ..Footprint::default() };
    Footprint { upper_right, lower_right, ..shape }
}

impl PushBox {
    pub fn solid(solid: u32, bounds: [[i32; 2]; 3]) -> Self {
        let bounds = bounds.map(|span| span.map(|bound| bound as f32));
        Self {
            bounds,
            solid,
            permissions: CLINCH_TARGET_ALL,
            push: [0.0; 3],
            ignores_ledge_guard: false,
        }
    }
}

impl Fighter {
    /// It has no boxes.
    pub fn bare(x: f32) -> Self {
        let body = Body { x, r#type: FIGHTER, facing: CLINCH_FACING_RIGHT, ..Body::default() };
        Self { body, weight: 1.0, ..Self::default() }
    }

    /// 20 wide, 60 tall and 8 deep. It parts on X alone.
    pub fn solid(x: f32) -> Self {
        let boxes = vec![PushBox::solid(CLINCH_SOLID_X, [[-10, 10], [0, 60], [-4, 4]])];
        Self { boxes, ..Self::bare(x) }
    }

    /// As `solid`, but it parts on Z too.
    pub fn sliding(x: f32, z: f32) -> Self {
        let mut fighter = Self::solid(x);
        (fighter.body.z, fighter.boxes[0].solid) = (z, CLINCH_SOLID_XZ);
        fighter
    }

    /// Its ordinary box pushes on X whoever is up to 30 ahead.
    pub fn pusher(x: f32, strength: f32) -> Self {
        let reach = PushBox::solid(CLINCH_SOLID_NO, [[1, 30], [0, 60], [-4, 4]]);
        Self { boxes: vec![PushBox { push: [strength, 0.0, 0.0], ..reach }], ..Self::bare(x) }
    }

    pub fn platform(footprint: Footprint) -> Self {
        let mut platform = Self::bare(0.0).flagged(CLINCH_BODY_PLATFORM | CLINCH_BODY_NEVER_TARGET);
        platform.body.platform = footprint;
        platform
    }

    pub fn obstacle(x: f32, z: f32) -> Self {
        let mut obstacle = Self::bare(x).flagged(CLINCH_BODY_VULNERABLE | CLINCH_BODY_NO_WALK);
        (obstacle.body.r#type, obstacle.body.z) = (OBSTACLE, z);
        obstacle
    }

    pub fn flagged(mut self, flags: u32) -> Self {
        self.body.flags |= flags;
        self
    }

    pub fn at_height(mut self, y: f32) -> Self {
        self.body.y = y;
        self
    }

    pub fn linked_to(self, place: usize) -> Self {
        Self { link: Some(place), ..self }
    }

    pub fn bound_to(self, target: usize, config: u64, offset_x: i32) -> Self {
        Self { bind: Some(Tether { target, config, offset_x }), ..self }
    }

    /// It follows on every axis.
    pub fn carried_by(self, target: usize, offset_x: i32) -> Self {
        self.bound_to(target, CLINCH_BIND_XYZ_TARGET, offset_x)
    }
}
