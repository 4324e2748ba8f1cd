/* clinch as a contender, with plain bodies. */
#include "crowd.h"
#include <clinch.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { clinch_world *world; uint64_t step; clinch_body bodies[]; } state;

static void must(state *s, clinch_status status)
{
    if (status != CLINCH_OK) fprintf(stderr, "%s\n", clinch_world_message(s->world)), exit(2);
}

void *contender_open(crowd_scene *scene)
{
    state *s = calloc(1, sizeof *s + scene->count * sizeof(clinch_body));
    clinch_box_set set;
    clinch_entity entity;
    must(s, clinch_world_create(0, &s->world));
    must(s, clinch_setting_set(s->world, CLINCH_SETTING_OPTIONS, CLINCH_OPTION_FIRM_SOLIDS));
    must(s, clinch_setting_set(s->world, CLINCH_SETTING_EVENTS, 0));
    must(s, clinch_limits_set(s->world, 0, scene->max_x, 0, scene->max_z));
    must(s, clinch_box_set_create(s->world, &set));
    must(s, clinch_box_start(s->world, set, 0, 0, 0, 0));
    must(s, clinch_box_bounds(s->world, set, -10, 10, 0, 60, -4, 4, CLINCH_TEMPLATE_NONE));
    must(s, clinch_box_permissions(s->world, set, CLINCH_TARGET_ALL));
    must(s, clinch_box_solid(s->world, set, scene->one_lane ? CLINCH_SOLID_X : CLINCH_SOLID_XZ));
    must(s, clinch_box_end(s->world, set));
    for (int i = 0; i < scene->count; i++) {
        must(s, clinch_body_init(&s->bodies[i], sizeof(clinch_body)));
        must(s, clinch_entity_add(s->world, &s->bodies[i], NULL, scene->bodies[i].key, &entity));
        must(s, clinch_boxes_use(s->world, entity, set));
        must(s, clinch_defaults_weight(s->world, entity, scene->bodies[i].weight));
    }
    return s;
}

void contender_tick(void *contender, crowd_scene *scene)
{
    state *s = contender;
    for (int i = 0; i < scene->count; i++) s->bodies[i].x = scene->bodies[i].x, s->bodies[i].z = scene->bodies[i].z;
    must(s, clinch_tick(s->world, s->step++));
    for (int i = 0; i < scene->count; i++) scene->bodies[i].x = s->bodies[i].x, scene->bodies[i].z = s->bodies[i].z;
}

void contender_close(void *contender)
{
    clinch_world_destroy(((state *)contender)->world);
    free(contender);
}
