#include <clinch.h>
#include <stdio.h>
#include <stdlib.h>

enum { HERO, THUG, FIGHTERS };
static const float STAGE_WIDTH = 400;
static const float WALK_SPEED = 5;
static clinch_world *world;

static void check(clinch_status status)
{
    if (status != CLINCH_OK) {
        fprintf(stderr, "%s\n", clinch_world_message(world));
        exit(EXIT_FAILURE);
    }
}

int main(void)
{
    const float start_x[FIGHTERS] = {[HERO] = 320, [THUG] = 360};
    clinch_body bodies[FIGHTERS];
    clinch_entity ids[FIGHTERS];
    uint64_t step = 0;
    check(clinch_world_create(/* tag */ 0, &world));
    check(clinch_world_preset(world, CLINCH_PRESET_VERSUS));
    check(clinch_limits_set(world, /* X */ 0, STAGE_WIDTH, /* Z */ 0, 0));

    /* Two solid fighters. Their bodies stay in your memory. */
    clinch_box box;
    check(clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_BODY));
    box.min_x = -15;
    box.max_x = 15;
    box.max_y = 60;
    for (int i = 0; i < FIGHTERS; i++) {
        check(clinch_body_init(&bodies[i], sizeof bodies[i]));
        bodies[i].x = start_x[i];
        check(clinch_entity_add(world, &bodies[i], /* user */ NULL, /* key */ i, &ids[i]));
        check(clinch_box_declare(world, ids[i], &box));
    }

    /* The hero walks the thug into the corner. */
    while (step < 30) {
        bodies[HERO].x += WALK_SPEED;
        check(clinch_tick(world, step++));
    }
    printf("cornered: hero %g, thug %g\n", bodies[HERO].x, bodies[THUG].x);

    /* He lifts him for a throw, and has to step back to keep him on the stage. */
    clinch_bind hold;
    check(clinch_bind_init(&hold, sizeof hold));
    hold.target = ids[HERO];
    hold.config = CLINCH_BIND_XYZ_TARGET | CLINCH_BIND_KEEP_CLEAR;
    hold.offset_x = 50;
    hold.offset_y = 40;
    check(clinch_bind_set(world, ids[THUG], &hold));
    check(clinch_tick(world, step++));
    printf("throwing: hero %g, thug %g at height %g\n", bodies[HERO].x, bodies[THUG].x, bodies[THUG].y);

    clinch_world_destroy(world);
    return 0;
}
