#include <clinch.h>
#include <stdio.h>
#include <stdlib.h>

enum { HERO, THUG, FIGHTERS };
enum { WALK_STEPS = 30, FLIGHT_STEPS = 15 };
static const float START_X[FIGHTERS] = {[HERO] = 320, [THUG] = 360};
static const float STAGE_WIDTH = 400, HALF_WIDTH = 15, HEIGHT = 60, WALK_SPEED = 5;
static const int32_t LIFT_X = 50, LIFT_Y = 90;
static const float THROW_SPEED_X = -20, THROW_SPEED_Y = -6;

static clinch_world *world;
static clinch_body bodies[FIGHTERS]; /* They stay in your memory. */
static uint64_t step;

static void check(clinch_status status)
{
    if (status != CLINCH_OK) {
        fprintf(stderr, "%s\n", clinch_world_message(world));
        exit(EXIT_FAILURE);
    }
}

static void show(const char *label)
{
    printf("%s: hero at %g, thug at (%g, %g)\n", label, bodies[HERO].x, bodies[THUG].x, bodies[THUG].y);
}

int main(void)
{
    check(clinch_world_create(/* tag */ 0, &world));
    check(clinch_world_preset(world, CLINCH_PRESET_VERSUS));
    check(clinch_limits_set(world, /* X */ 0, STAGE_WIDTH, /* Z */ 0, 0));

    /* Two solid fighters. */
    clinch_entity ids[FIGHTERS];
    clinch_box box;
    check(clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_BODY));
    box.min_x = -HALF_WIDTH;
    box.max_x = HALF_WIDTH;
    box.max_y = HEIGHT;
    for (int i = 0; i < FIGHTERS; i++) {
        check(clinch_body_init(&bodies[i], sizeof bodies[i]));
        bodies[i].x = START_X[i];
        check(clinch_entity_add(world, &bodies[i], /* user */ NULL, /* key */ i, &ids[i]));
        check(clinch_box_declare(world, ids[i], &box));
    }

    /* The hero walks the thug into the corner. */
    for (int i = 0; i < WALK_STEPS; i++) {
        bodies[HERO].x += WALK_SPEED;
        check(clinch_tick(world, step++));
    }
    show("cornered");

    /* He lifts him for one step, and has to step back to keep him on the stage. */
    clinch_bind hold;
    check(clinch_bind_init(&hold, sizeof hold));
    hold.target = ids[HERO];
    hold.config = CLINCH_BIND_XYZ_TARGET | CLINCH_BIND_KEEP_CLEAR;
    hold.offset_x = LIFT_X;
    hold.offset_y = LIFT_Y;
    hold.duration = 1;
    check(clinch_bind_set(world, ids[THUG], &hold));
    check(clinch_tick(world, step++));
    show("lifted");

    /* He throws him back over his head. */
    clinch_shove flight;
    check(clinch_shove_init(&flight, sizeof flight));
    flight.speed[CLINCH_AXIS_X] = THROW_SPEED_X;
    flight.speed[CLINCH_AXIS_Y] = THROW_SPEED_Y;
    flight.steps = FLIGHT_STEPS;
    check(clinch_shove_set(world, ids[THUG], &flight));
    for (int i = 0; i < FLIGHT_STEPS; i++) {
        check(clinch_tick(world, step++));
    }
    show("thrown");

    clinch_world_destroy(world);
    return 0;
}
