/* Crowds of firm solids, played by dice that are part of their state. All that happens goes into a
 * hash. The host rolls once in a statement and adds once in a statement, so that every compiler
 * agrees. */
#ifndef FIRM_CROWD_H
#define FIRM_CROWD_H

#include "check.h"

enum { CROWD_MOST = 160, CROWD_MODELS = 4, CROWD_EVENTS = 16384, CROWD_SCENES = 4 };

typedef struct crowd_scene {
    const char *name;
    uint32_t bodies, frames, options;
    int length, depth;
    float rate;
    /* All start on one point, which takes the solver to its bound on work. */
    int is_heap;
} crowd_scene;

static const crowd_scene crowd_scenes[CROWD_SCENES] = {
    {"firm_lane", 12, 300, 0, 330, 0, 0, 0},
    {"firm_mob", 40, 200, CLINCH_OPTION_LEDGE_GUARD | CLINCH_OPTION_CHAIN_ORDER, 500, 60, 1.5f, 0},
    {"firm_crush", 30, 120, CLINCH_OPTION_INWARD_MOVES, 130, 16, 0, 0},
    {"firm_heap", CROWD_MOST, 20, 0, 2000, 90, 0, 1},
};

/* The host's whole state. A body's key is its place. */
typedef struct crowd_state {
    clinch_body bodies[CROWD_MOST];
    clinch_entity ids[CROWD_MOST];
    clinch_box_set models[CROWD_MODELS];
    uint64_t hash;
    uint32_t dice, frame, contacts, blocks, leftovers;
} crowd_state;

typedef struct crowd {
    const crowd_scene *scene;
    clinch_world *world;
    crowd_state state;
} crowd;

static inline int crowd_roll(crowd *c, int sides)
{
    c->state.dice = c->state.dice * 22695477u + 1;
    return (int)(c->state.dice >> 9) % sides;
}

static inline float crowd_eighths(crowd *c, int least, int greatest)
{
    return (float)(8 * least + crowd_roll(c, 8 * (greatest - least) + 1)) / 8;
}

static inline void crowd_hash(crowd *c, const void *four_bytes)
{
    uint32_t word;
    memcpy(&word, four_bytes, sizeof word);
    c->state.hash = (c->state.hash ^ word ^ c->state.hash >> 31) * UINT64_C(0xBF58476D1CE4E5B9);
}

/* Models differ in size. One parts on X alone, one has priority, and one has a raised arm too. */
static inline void crowd_declare(crowd *c, clinch_box_set set, int model)
{
    for (int slot = 0; slot <= (model == 3); slot++) {
        OK(clinch_box_start(c->world, set, 0, 0, (uint32_t)slot, 0));
        OK(clinch_box_bounds(c->world, set, -7 - model, 9 + 14 * slot, 35 * slot, 50, -3 - model / 2, 4,
                             CLINCH_TEMPLATE_NONE));
        OK(clinch_box_permissions(c->world, set, CLINCH_TARGET_ALL & ~CLINCH_TARGET_DOWN));
        OK(clinch_box_solid(c->world, set, model == 1 ? CLINCH_SOLID_X : CLINCH_SOLID_XZ));
        OK(clinch_box_priority(c->world, set, model == 2));
        OK(clinch_box_end(c->world, set));
    }
}

static inline void crowd_spawn(crowd *c, uint32_t place)
{
    const crowd_scene *s = c->scene;
    clinch_body *body = &c->state.bodies[place];
    clinch_entity *id = &c->state.ids[place];
    OK(clinch_body_init(body, sizeof *body));
    body->x = s->is_heap ? 250 : crowd_eighths(c, 1, s->length - 1);
    body->z = s->is_heap ? 45 : crowd_eighths(c, 0, s->depth);
    body->type = 2;
    body->margin = place % 5 ? 0 : 12;
    OK(clinch_entity_add(c->world, body, body, place, id));
    OK(clinch_boxes_use(c->world, *id, c->state.models[place % CROWD_MODELS]));
    OK(clinch_defaults_weight(c->world, *id, crowd_eighths(c, 0, 3)));
}

static inline void crowd_open(crowd *c, const crowd_scene *s)
{
    static const clinch_footprint wall = {300, 30, 17, 0, 40, 21, 26, 35}, hole = {150, 70, 0, 9, 30, 44, 40, 0};
    memset(c, 0, sizeof *c);
    c->scene = s;
    OK(clinch_world_create(0, &c->world));
    OK(clinch_setting_set(c->world, CLINCH_SETTING_OPTIONS, CLINCH_OPTION_FIRM_SOLIDS | s->options));
    OK(clinch_setting_set(c->world, CLINCH_SETTING_EVENTS, 2 * CLINCH_EVENT_OVERLAP - 1));
    OK(clinch_setting_set(c->world, CLINCH_SETTING_EVENT_CAPACITY, CROWD_EVENTS));
    OK(clinch_solid_tuning_set(c->world, s->rate, 70));
    OK(clinch_limits_set(c->world, 0, (float)s->length, 0, (float)s->depth));
    OK(clinch_walls_set(c->world, &wall, 1));
    OK(clinch_holes_set(c->world, &hole, 1));
    for (int model = 0; model < CROWD_MODELS; model++) {
        OK(clinch_box_set_create(c->world, &c->state.models[model]));
        crowd_declare(c, c->state.models[model], model);
    }
    for (uint32_t place = 0; place < s->bodies; place++) crowd_spawn(c, place);
}

/* One body is replaced, teleports, dashes, jumps, falls down, is fixed, linked or bound. */
static inline void crowd_meddle(crowd *c)
{
    uint32_t place = (uint32_t)crowd_roll(c, (int)c->scene->bodies);
    clinch_body *body = &c->state.bodies[place];
    clinch_entity id = c->state.ids[place], earlier = place && !crowd_roll(c, 3) ? c->state.ids[place - 1] : 0;
    switch (crowd_roll(c, 9)) {
    case 0:
        OK(clinch_entity_remove(c->world, id));
        crowd_spawn(c, place);
        break;
    case 1:
        body->x = crowd_eighths(c, 1, c->scene->length - 1);
        OK(clinch_entity_teleported(c->world, id));
        break;
    case 2: body->x += crowd_eighths(c, -90, 90); break;
    case 3: body->y = 80, body->facing ^= 1; break;
    case 4: body->flags = crowd_roll(c, 2) ? CLINCH_BODY_DOWN : CLINCH_BODY_FIXED; break;
    case 5: body->link = earlier; break;
    case 6:
        OK(clinch_bind_set_property(c->world, id, CLINCH_BIND_PROPERTY_CONFIG, CLINCH_BIND_XYZ_TARGET));
        OK(clinch_bind_set_property(c->world, id, CLINCH_BIND_PROPERTY_OFFSET_X, 18));
        OK(clinch_bind_set_property(c->world, id, CLINCH_BIND_PROPERTY_TARGET, (int64_t)earlier));
        break;
    default: body->flags = 0;
    }
}

static inline void crowd_play_frame(crowd *c)
{
    static clinch_event events[CROWD_EVENTS];
    uint32_t count = 0, rightward = c->state.frame / 64 % 2;
    crowd_meddle(c);
    for (uint32_t place = 0; place < c->scene->bodies; place++) {
        clinch_body *body = &c->state.bodies[place];
        body->x += rightward ? crowd_eighths(c, -1, 4) : crowd_eighths(c, -4, 1);
        body->z += crowd_eighths(c, -1, 1);
        if (body->x < 0 || body->x > (float)c->scene->length) body->x = body->x < 0 ? 0 : (float)c->scene->length;
        if (body->z < 0 || body->z > (float)c->scene->depth) body->z = body->z < 0 ? 0 : (float)c->scene->depth;
        if (body->y > 0) body->y -= 10;
    }
    OK(clinch_tick(c->world, c->state.frame++));
    OK(clinch_events_get(c->world, 0, events, sizeof *events, CROWD_EVENTS, &count));
    for (const clinch_event *event = events; event < events + count; event++) {
        crowd_hash(c, &event->kind), crowd_hash(c, &event->code), crowd_hash(c, &event->position[CLINCH_AXIS_X]);
        c->state.contacts += event->kind == CLINCH_EVENT_CONTACT;
        c->state.blocks += event->kind == CLINCH_EVENT_BLOCKED;
        c->state.leftovers += event->kind == CLINCH_EVENT_OVERLAP;
    }
    for (uint32_t place = 0; place < c->scene->bodies; place++)
        crowd_hash(c, &c->state.bodies[place].x), crowd_hash(c, &c->state.bodies[place].z);
}

static inline void crowd_check_it_was_lively(const crowd *c)
{
    if (!CHECK(c->state.contacts > 1000 && c->state.blocks > 10 && c->state.leftovers > 0))
        printf("  %s has %u contacts, %u blocks and %u leftovers\n", c->scene->name, (unsigned)c->state.contacts,
               (unsigned)c->state.blocks, (unsigned)c->state.leftovers);
}

#endif
