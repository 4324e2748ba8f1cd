using System;
using System.Collections.Generic;

namespace Clinch
{
    public sealed unsafe partial class World
    {
        private Dictionary<Entity, PinnedBody?> bodies = new Dictionary<Entity, PinnedBody?>();
        private int pruneAt;

        /// <summary>Adds an entity, last in the order, with no boxes and no target.</summary>
        /// <param name="body">The world keeps it alive. With a ReadBody hook it is null.</param>
        /// <param name="key">Names it in snapshots and settles ties. It is the same on every machine.</param>
        /// <param name="user">Is handed to hooks and events.</param>
        public Entity EntityAdd(PinnedBody? body, ulong key, IntPtr user = default)
        {
            Entity entity;
            lock (SyncRoot)
            {
                // Binds and restores remove entities too.
                if (bodies.Count > pruneAt)
                {
                    Prune();
                }
                Check(Native.clinch_entity_add(Pointer, PinnedBody.AddressOf(body), user, key, &entity));
                bodies[entity] = body;
            }
            return entity;
        }

        /// <summary>Removes an entity with its boxes, and clears the target of each of its followers.</summary>
        public void EntityRemove(Entity entity)
        {
            lock (SyncRoot)
            {
                Check(Native.clinch_entity_remove(Pointer, entity));
                bodies.Remove(entity);
            }
        }

        /// <summary>Changes what hooks and events give for an entity.</summary>
        public void EntitySetUser(Entity entity, IntPtr user)
        {
            lock (SyncRoot)
            {
                Check(Native.clinch_entity_set_user(Pointer, entity, user));
            }
        }

        /// <summary>Gives an entity another body, as clinch_bodies_moved() does.</summary>
        public void EntitySetBody(Entity entity, PinnedBody body)
        {
            lock (SyncRoot)
            {
                Check(Native.clinch_bodies_moved(Pointer, &entity, 1, PinnedBody.AddressOf(body), (uint)sizeof(Body)));
                bodies[entity] = body;
            }
        }

        /// <summary>Returns the body that an entity was given.</summary>
        public PinnedBody? EntityBody(Entity entity)
        {
            lock (SyncRoot)
            {
                EntityGet(entity);
                return bodies[entity];
            }
        }

        /// <summary>Removes every entity. Settings, the stage, defaults and shared box sets stay.</summary>
        public void Clear()
        {
            lock (SyncRoot)
            {
                Check(Native.clinch_world_clear(Pointer));
                bodies.Clear();
            }
        }

        private void Prune()
        {
            var kept = new Dictionary<Entity, PinnedBody?>();
            foreach (Entity entity in OrderGet())
            {
                kept[entity] = bodies[entity];
            }
            bodies = kept;
            pruneAt = 2 * kept.Count;
        }
    }
}
