/* A crowd of plain bodies, for the programs that look for cliffs. */
#ifndef PLAIN_CROWD_H
#define PLAIN_CROWD_H

#include "rig.h"
#include <math.h>

/* Plain bodies, spread evenly whatever their count, that share one box. */
typedef struct {
    clinch_world *world;
    clinch_body *bodies, *homes;
    clinch_entity *ids;
    clinch_box_set set;
    /* An entity that comes and goes, or 0. */
    clinch_entity visitor;
    int count, step;
} crowd;

enum { MOST_EXTRAS = 8 };

static inline void must(clinch_status status)
{
    if (status == CLINCH_OK) return;
    fprintf(stderr, "%s\n", clinch_status_name(status));
    exit(1);
}

static inline float fraction(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 8) / 16777216.0f;
}

static inline void box(clinch_world *world, clinch_owner owner, int animation, int frame, int reach, uint32_t solid)
{
    must(clinch_box_start(world, owner, animation, frame, 0, 0));
    must(clinch_box_bounds(world, owner, -reach, reach, 0, 60, -reach, reach, CLINCH_TEMPLATE_NONE));
    must(clinch_box_solid(world, owner, solid));
    must(clinch_box_end(world, owner));
}

static inline int join(crowd *c, float x, float z)
{
    clinch_body *body = &c->homes[c->count];
    must(clinch_body_init(body, sizeof *body));
    body->x = x, body->z = z, body->type = 2, body->reach_x = 10, body->reach_z = 4;
    c->bodies[c->count] = *body;
    must(clinch_entity_add(c->world, &c->bodies[c->count], NULL, c->count, &c->ids[c->count]));
    return c->count++;
}

typedef struct {
    int count, reach;
    uint32_t solid;
    int on_a_line;
    float origin;
} layout;

static inline crowd gather(layout l)
{
    int room = l.count + MOST_EXTRAS;
    crowd c = {.bodies = calloc(room, sizeof(clinch_body)),
               .homes = calloc(room, sizeof(clinch_body)),
               .ids = calloc(room, sizeof(clinch_entity))};
    uint32_t seed = 1;
    must(clinch_world_create(0, &c.world));
    must(clinch_setting_set(c.world, CLINCH_SETTING_PUSH_WINDOW, 0));
    must(clinch_defaults_permissions(c.world, CLINCH_WORLD, CLINCH_TARGET_ALL));
    must(clinch_box_set_create(c.world, &c.set));
    box(c.world, c.set, 0, 0, l.reach, l.solid);
    float spacing = 4.0f * l.reach, width = spacing * (l.on_a_line ? l.count : sqrtf(l.count));
    while (c.count < l.count) {
        float x = l.origin + width * fraction(&seed), z = l.origin + width * fraction(&seed);
        int i = join(&c, x, l.on_a_line ? 0 : z);
        must(clinch_boxes_use(c.world, c.ids[i], c.set));
    }
    return c;
}

static inline void disperse(crowd *c)
{
    clinch_world_destroy(c->world);
    free(c->bodies), free(c->homes), free(c->ids);
}

static inline void tick(crowd *c)
{
    must(clinch_tick(c->world, c->step++));
}

static inline void send_home(crowd *c)
{
    memcpy(c->bodies, c->homes, c->count * sizeof *c->bodies);
}

#endif
