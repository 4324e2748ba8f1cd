/* Moves that the host asks for, floors, and free places. */
#include "every_host.h"

enum { X = CLINCH_AXIS_X, Y = CLINCH_AXIS_Y, Z = CLINCH_AXIS_Z, WALLS = 6 };

/* Its left side is X = 200 + Z. */
static const clinch_footprint SLANTED = {200, 100, -100, 100, 150, 150, 200, 50};
static uint32_t dice;

static float roll(int least, int greatest)
{
    dice = dice * 1664525u + 1013904223u;
    return (float)least + (float)((dice >> 8) % (uint32_t)((greatest - least) * 64)) / 64;
}

static clinch_travel walk(const piece *who, float x, float y, float z)
{
    clinch_travel travel = {0};
    travel.size = sizeof travel;
    if (way == BY_ENTITY_IN_SCOPE) MUST(clinch_scope_begin(world));
    MUST(clinch_entity_move_by(world, who->id, x, y, z, &travel));
    if (way == BY_ENTITY_IN_SCOPE) MUST(clinch_scope_end(world));
    return travel;
}

static int floor_is(float x, float y, uint32_t kind, uint64_t surface, float height)
{
    clinch_floor under = {0};
    under.size = sizeof under;
    MUST(clinch_floor_under(world, x, y, 0, &under));
    return under.kind == kind && under.surface == surface && (kind == CLINCH_FLOOR_HOLE || under.height == height);
}

static int is_in_a_wall(float x, float z)
{
    float height = 0;
    MUST(clinch_walls_height(world, x, z, 1000, &height));
    return height > 0;
}

static void scatter_walls(void)
{
    clinch_footprint walls[WALLS];
    for (clinch_footprint *it = walls; it < walls + WALLS; it++) {
        it->x = roll(-20, 100);
        it->z = roll(0, 60);
        it->depth = roll(10, 60);
        it->height = 50;
        it->upper_left = roll(-30, 30);
        it->upper_right = it->upper_left + roll(0, 50);
        it->lower_left = 0;
        it->lower_right = roll(0, 50);
    }
    MUST(clinch_walls_set(world, walls, WALLS));
    MUST(clinch_limits_set(world, 0, 120, -20, 40));
}

static piece *new_platform(clinch_footprint footprint)
{
    piece *made = spawn_platform(footprint, 0);
    MUST(clinch_limits_set(world, -400, 400, -100, 100));
    return made;
}

static piece *rider_on(const piece *platform, float x)
{
    piece *made = spawn(ENEMY, x, platform->body.y + platform->body.platform.height, 0);
    made->body.support = platform->id;
    return made;
}

static void a_move_reports_what_is_left_and_why(void)
{
    piece *who = spawn(ENEMY, 100, 3, 98);
    wall_between(110, 111);
    clinch_travel travel = walk(who, 50, -5, 6);
    CHECK_AT(who, JUST_BELOW(110), 0, 100);
    CHECK_NEAR(travel.remaining[X], 40);
    CHECK(travel.remaining[Y] == -2 && travel.remaining[Z] == 4);
    CHECK(travel.cause[X] == CLINCH_CAUSE_WALL && travel.cause[Y] == CLINCH_CAUSE_MIN_LIMIT);
    CHECK(travel.cause[Z] == CLINCH_CAUSE_MAX_LIMIT);
    travel = walk(who, -1, 0, 0);
    CHECK(travel.remaining[X] == 0 && travel.cause[X] == CLINCH_CAUSE_NONE);
}

static void only_being_fixed_keeps_a_body_still(void)
{
    piece *who = at(100);
    who->body.flags = CLINCH_BODY_NO_WALK | CLINCH_BODY_NO_SPEED | CLINCH_BODY_FROZEN;
    walk(who, 5, 0, 0);
    who->body.flags = CLINCH_BODY_FIXED;
    CHECK(walk(who, 5, 0, 0).cause[X] == CLINCH_CAUSE_FIXED && who->body.x == 105);
}

static void the_blocking_hook_stops_a_move(void)
{
    piece *who = at(100);
    host_blocks_at(102);
    clinch_travel travel = walk(who, 8, 0, 0);
    CHECK(who->body.x == 102 && travel.remaining[X] == 6 && travel.blocker[X] == PLANE_ID);
}

static void a_move_into_a_slanted_side_goes_along_it(void)
{
    static const float moves[][2] = {{6, 0}, {0, -6}, {5, 1}, {5, -1}, {1, -5}, {-1, -5}, {4, -4}};
    piece *who = at(0);
    for (int sign = 1; sign >= -1; sign -= 2) {
        clinch_footprint mirrored = {200, 100, -150, -150, 100, -100, 200, 50};
        only_wall(sign > 0 ? SLANTED : mirrored);
        for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
            float along = (moves[i][0] + moves[i][1]) / 2;
            place(who, nudged(200, -sign), 0, 0);
            walk(who, (float)sign * moves[i][0], 0, moves[i][1]);
            CHECK_NEAR(who->body.x, 200 + (float)sign * along);
            CHECK_NEAR(who->body.z, along);
        }
    }
}

static void a_walker_comes_to_rest_in_a_slanted_corner(void)
{
    piece *who = spawn(ENEMY, 90, 0, -90);
    only_wall(SLANTED);
    MUST(clinch_limits_set(world, 0, 400, -95, 100));
    for (int i = 0; i < 40; i++) walk(who, 1, 0, -5);
    for (int i = 0; i < 4; i++) {
        walk(who, 1, 0, -5);
        CHECK_NEAR(who->body.x, 105);
        CHECK_NEAR(who->body.z, -95);
    }
}

static void a_walk_among_slanted_walls_never_ends_in_one(void)
{
    piece *who = at(0);
    dice = (uint32_t)(way + WAYS * (is_firm + 2 * stores_binds));
    for (int stage = 0; stage < 20; stage++) {
        scatter_walls();
        do place(who, roll(1, 119), 0, roll(-20, 40));
        while (is_in_a_wall(who->body.x, who->body.z));
        for (int i = 0; i < 100; i++) {
            float x = roll(-12, 12), z = i % 3 ? roll(-12, 12) : 0;
            clinch_body was = who->body, *is = &who->body;
            walk(who, x, 0, z);
            CHECK(!is_in_a_wall(is->x, is->z) && is->x > 0 && is->x < 120 && is->z >= -20 && is->z <= 40);
            CHECK(hypot(is->x - was.x, is->z - was.z) <= fabs(x) + fabs(z) + 0.001);
        }
    }
}

static void a_platform_carries_a_stack_up_and_down(void)
{
    piece *lift = new_platform(rectangle(50, 150, -50, 50, 10)), *crate = rider_on(lift, 100);
    crate->body.flags |= CLINCH_BODY_PLATFORM;
    crate->body.platform = rectangle(-9, 9, -9, 9, 20);
    piece *rider = rider_on(crate, 100), *passer = at(10);
    walk(lift, 5, 7, 2);
    CHECK_AT(crate, 105, 17, 2);
    CHECK_AT(rider, 105, 37, 2);
    CHECK_AT(passer, 10, 0, 0);
    walk(lift, 0, -50, 0);
    CHECK_AT(rider, 105, 30, 2);
    CHECK(rider->body.support == crate->id);
}

static void a_wall_holds_a_rider_back(void)
{
    piece *lift = new_platform(rectangle(50, 150, -50, 50, 10)), *rider = rider_on(lift, 100);
    wall_between(102, 104);
    walk(lift, 5, 0, 0);
    CHECK(lift->body.x == 5 && rider->body.x == JUST_BELOW(102));
}

static void linked_riders_are_each_carried_once(void)
{
    piece *lift = new_platform(rectangle(50, 150, -50, 50, 10));
    piece *first = rider_on(lift, 100), *second = rider_on(lift, 120);
    first->body.link = second->id;
    walk(lift, 5, 7, 0);
    CHECK_AT(first, 105, 17, 0);
    CHECK_AT(second, 125, 17, 0);
}

static void a_platform_that_is_pulled_along_carries_too(void)
{
    piece *cart = new_platform(rectangle(50, 150, -50, 50, 10)), *rider = rider_on(cart, 100), *horse = at(200);
    horse->body.link = cart->id;
    walk(horse, 5, 0, 0);
    CHECK(cart->body.x == 5 && rider->body.x == 105);
}

static void platforms_that_name_each_other_move_once(void)
{
    piece *one = new_platform(rectangle(50, 60, -5, 5, 10)), *other = new_platform(rectangle(90, 99, -5, 5, 10));
    one->body.support = other->id;
    other->body.support = one->id;
    walk(one, 5, 0, 0);
    CHECK(one->body.x == 5 && other->body.x == 5);
}

static void a_platform_pushes_bodies_out_of_its_way(void)
{
    piece *ram = new_platform(rectangle(50, 51, -5, 5, 10));
    piece *near = at(53), *far = at(70), *behind = at(49), *above = spawn(ENEMY, 60, 10, 0), *ghost = at(60);
    ghost->body.flags |= CLINCH_BODY_IGNORES_PLATFORMS;
    CHECK(walk(ram, 4, 0, 0).cause[X] == CLINCH_CAUSE_NONE);
    CHECK(ram->body.x == 4 && near->body.x == JUST_ABOVE(55) && far->body.x == 70);
    walk(ram, 100, 0, 0);
    CHECK(near->body.x == JUST_ABOVE(155) && far->body.x == JUST_ABOVE(155));
    CHECK(behind->body.x == 49 && above->body.x == 60 && ghost->body.x == 60);
    place(near, 154.5f, 0, -7);
    walk(ram, 0, 0, -6);
    CHECK_AT(near, 154.5f, 0, -JUST_ABOVE(11));
}

static void a_platform_stops_at_a_body_that_cannot_go(void)
{
    piece *ram = new_platform(rectangle(50, 60, -5, 5, 10)), *body = at(62), *item = at(75);
    item->body.flags |= CLINCH_BODY_NEVER_TARGET | CLINCH_BODY_FIXED;
    wall_between(80, 90);
    clinch_travel travel = walk(ram, 30, 0, 0);
    CHECK(travel.cause[X] == CLINCH_CAUSE_OBSTACLE && travel.blocker[X] == body->id);
    CHECK_NEAR(travel.remaining[X], 10);
    CHECK(body->body.x == JUST_BELOW(80) && ram->body.x + 60 < body->body.x && item->body.x == 75);
    place(ram, 0, 0, 0);
    place(body, 62, 0, 0);
    body->body.flags |= CLINCH_BODY_FIXED;
    CHECK(walk(ram, 5, 0, 0).blocker[X] == body->id && body->body.x == 62);
    CHECK_NEAR(ram->body.x, 2);
}

static void a_lift_scoops_up_a_jumper_and_crushes_nobody(void)
{
    piece *lift = new_platform(rectangle(50, 150, -50, 50, 10)), *jumper = spawn(ENEMY, 100, 12, 0);
    piece *roof = spawn_platform(rectangle(90, 110, -50, 50, 10), 100), *walker = at(60);
    jumper->body.height = walker->body.height = 30;
    place(walker, 20, 0, 0);
    walk(lift, 0, 40, 0);
    CHECK_AT(jumper, 100, 50, 0);
    jumper->body.support = lift->id;
    CHECK(walk(lift, 0, 50, 0).blocker[Y] == jumper->id && jumper->body.y + 30 < roof->body.y);
    CHECK_NEAR(jumper->body.y, 70);
    place(walker, 60, 0, 0);
    CHECK(walk(lift, 0, -50, 0).blocker[Y] == walker->id && lift->body.y == JUST_ABOVE(30));
}

static void a_falling_platform_lands_on_its_base_exactly(void)
{
    piece *crate = new_platform(rectangle(-5, 5, -5, 5, 20));
    for (int i = 1; i < 50; i++) {
        crate->body.y = 77.7f;
        crate->body.base = 0.13f * (float)i;
        CHECK(walk(crate, 0, -100, 0).cause[Y] == CLINCH_CAUSE_MIN_LIMIT);
        CHECK_FLOAT(crate->body.y, crate->body.base);
    }
}

static void a_pushed_crate_takes_its_rider_and_pushes_on(void)
{
    piece *ram = new_platform(rectangle(50, 60, -5, 5, 10)), *crate = new_platform(rectangle(-5, 5, -5, 5, 20));
    crate->body.x = 70;
    piece *rider = rider_on(crate, 72), *beyond = at(80);
    wall_between(100, 110);
    CHECK(walk(ram, 50, 0, 0).blocker[X] == crate->id);
    CHECK_NEAR(ram->body.x, 35);
    CHECK_NEAR(rider->body.x, 97);
    CHECK(beyond->body.x < 100 && beyond->body.x > crate->body.x + 5 && crate->body.x > ram->body.x + 60);
}

static void riders_on_either_side_of_a_crate_keep_their_places(void)
{
    piece *lift = new_platform(rectangle(50, 150, -50, 50, 10));
    piece *left = rider_on(lift, 90), *crate = rider_on(lift, 100), *right = rider_on(lift, 110);
    piece *bystander = spawn(ENEMY, 111, 10, 0);
    crate->body.flags |= CLINCH_BODY_PLATFORM;
    crate->body.platform = rectangle(-9, 9, -9, 9, 20);
    walk(lift, 5, 0, 0);
    CHECK(left->body.x == 95 && crate->body.x == 105 && right->body.x == 115 && bystander->body.x == JUST_ABOVE(114));
    walk(lift, -5, 0, 0);
    CHECK(left->body.x == 90 && crate->body.x == 100 && right->body.x == 110);
}

static void a_platform_pushes_a_holder_by_his_load(void)
{
    piece *ram = new_platform(rectangle(50, 60, -5, 5, 10)), *holder = at(92), *load = at(62), *spark = at(63);
    spark->body.flags |= CLINCH_BODY_NEVER_TARGET;
    attach(load, holder, -30, 0);
    attach(spark, at(200), -137, 0);
    walk(ram, 6, 0, 0);
    CHECK(load->body.x == JUST_ABOVE(66) && spark->body.x == 63);
    CHECK_NEAR(holder->body.x, 96);
}

static void a_slanted_platform_never_comes_to_hold_a_body(void)
{
    static const clinch_footprint deck = {0, 10, -3, -17, 21, 9, 23, 10};
    piece *ram = new_platform(deck);
    int pushes = 0, jams = 0;
    dice = (uint32_t)(way + WAYS * (is_firm + 2 * stores_binds));
    MUST(clinch_limits_set(world, -60, 60, -40, 40));
    for (int i = 0; i < 12; i++) spawn(ENEMY, i % 2 ? roll(25, 59) : roll(-59, -25), 0, roll(-40, 40));
    for (int i = 0; i < 400; i++) {
        piece *who = &pieces[1 + i % 12];
        float x, z;
        uint32_t found;
        walk(who, (ram->body.x - who->body.x) / 2, 0, (ram->body.z - who->body.z) / 2);
        clinch_body was = who->body;
        clinch_travel travel = walk(ram, roll(-20, 20), 0, roll(-20, 20));
        pushes += who->body.x != was.x || who->body.z != was.z;
        jams += travel.cause[X] == CLINCH_CAUSE_OBSTACLE || travel.cause[Z] == CLINCH_CAUSE_OBSTACLE;
        for (who = pieces + 1; who < pieces + piece_count; who++) {
            MUST(clinch_entity_find_place(world, who->id, &x, &z, &found));
            CHECK(x == who->body.x && z == who->body.z);
        }
    }
    CHECK(pushes > 40 && jams > 10);
}

static void the_sides_of_a_hole_stop_one_who_is_down_in_it(void)
{
    clinch_footprint holes[] = {rectangle(100, 120, -50, 50, 0), rectangle(120, 140, -50, 50, 0), rectangle(141, 200, -50, 50, 0)};
    piece *who = spawn(ENEMY, 110, -1, 0);
    MUST(clinch_holes_set(world, holes, 3));
    clinch_travel travel = walk(who, 50, 0, 0);
    CHECK(who->body.x == 140 && travel.cause[X] == CLINCH_CAUSE_HOLE && travel.blocker[X] == 1);
    walk(who, 0, 0, -70);
    CHECK_AT(who, 140, -1, -50);
    who->body.y = 0;
    walk(who, 50, 0, 0);
    CHECK_AT(who, 190, 0, -50);
}

static void what_stops_a_load_stops_its_carrier(void)
{
    piece *carrier = at(100), *load = at(130);
    wall_between(135, 150);
    attach(load, carrier, 30, 0);
    CHECK(walk(carrier, 9, 0, 0).cause[X] == CLINCH_CAUSE_WALL);
    CHECK_NEAR(carrier->body.x, 105);
    CHECK_FLOAT(load->body.x, JUST_BELOW(135));
}

static void the_floor_is_the_tallest_thing_below(void)
{
    clinch_footprint hole = rectangle(200, 300, -50, 50, 0);
    piece *bridge = spawn_platform(rectangle(140, 220, -50, 50, 10), 120);
    MUST(clinch_holes_set(world, &hole, 1));
    wall_between(100, 150);
    CHECK(floor_is(50, 500, CLINCH_FLOOR_GROUND, 0, 0));
    CHECK(floor_is(145, 100, CLINCH_FLOOR_WALL, 0, 100) && floor_is(145, 99, CLINCH_FLOOR_GROUND, 0, 0));
    CHECK(floor_is(145, 130, CLINCH_FLOOR_PLATFORM, bridge->id, 130));
    CHECK(floor_is(210, 500, CLINCH_FLOOR_PLATFORM, bridge->id, 130) && floor_is(210, 50, CLINCH_FLOOR_HOLE, 0, 0));
}

static int frees_to(const piece *who, float want_x, uint32_t want_found)
{
    float x, z;
    uint32_t found;
    MUST(clinch_entity_find_place(world, who->id, &x, &z, &found));
    return x == want_x && z == who->body.z && found == want_found;
}

static void the_free_place_is_the_first_float_outside(void)
{
    clinch_footprint hole = rectangle(90, 100, -500, 500, 0);
    piece *who = at(50);
    wall_between(100, 150);
    CHECK(frees_to(who, 50, 1));
    who->body.x = 429;
    CHECK(frees_to(who, JUST_BELOW(400), 1));
    who->body.x = 110;
    CHECK(frees_to(who, JUST_BELOW(100), 1));
    MUST(clinch_holes_set(world, &hole, 1));
    CHECK(frees_to(who, JUST_BELOW(90), 1));
    who->body.flags |= CLINCH_BODY_IN_AIR;
    CHECK(frees_to(who, JUST_BELOW(100), 1));
    wall_between(-9, 500);
    CHECK(frees_to(who, 110, 0) && who->body.x == 110);
}

static void no_point_of_a_grid_is_nearer_than_the_free_place(void)
{
    piece *who = at(0);
    int stuck = 0;
    dice = (uint32_t)(way + WAYS * (is_firm + 2 * stores_binds));
    for (int round = 0; round < 60; round++) {
        float x, z;
        uint32_t found;
        scatter_walls();
        place(who, roll(-10, 130), 0, roll(-30, 50));
        stuck += is_in_a_wall(who->body.x, who->body.z);
        MUST(clinch_entity_find_place(world, who->id, &x, &z, &found));
        CHECK(found && !is_in_a_wall(x, z) && x > 0 && x < 120 && z >= -20 && z <= 40);
        double distance = hypot(x - who->body.x, z - who->body.z);
        for (x = 0.25f; x < 120; x += 0.5f)
            for (z = -20; z <= 40; z += 0.5f)
                if (hypot(x - who->body.x, z - who->body.z) < distance - 0.01) CHECK(is_in_a_wall(x, z));
    }
    CHECK(stuck >= 10);
}

static void bad_input_moves_nothing(void)
{
    piece *who = at(100);
    REFUSED(clinch_entity_move_by(world, who->id, 5, NAN, 0, NULL), CLINCH_ERROR_NOT_FINITE, "y");
    who->body.margin = -1;
    REFUSED(clinch_entity_move_by(world, who->id, 5, 0, 0, NULL), CLINCH_ERROR_RANGE, "margin");
    CHECK_AT(who, 100, 0, 0);
}

int main(void)
{
    AS_EVERY_HOST(a_move_reports_what_is_left_and_why);
    AS_EVERY_HOST(only_being_fixed_keeps_a_body_still);
    AS_EVERY_HOST(the_blocking_hook_stops_a_move);
    AS_EVERY_HOST(a_move_into_a_slanted_side_goes_along_it);
    AS_EVERY_HOST(a_walker_comes_to_rest_in_a_slanted_corner);
    AS_EVERY_HOST(a_walk_among_slanted_walls_never_ends_in_one);
    AS_EVERY_HOST(a_platform_carries_a_stack_up_and_down);
    AS_EVERY_HOST(a_wall_holds_a_rider_back);
    AS_EVERY_HOST(linked_riders_are_each_carried_once);
    AS_EVERY_HOST(a_platform_that_is_pulled_along_carries_too);
    AS_EVERY_HOST(platforms_that_name_each_other_move_once);
    AS_EVERY_HOST(a_platform_pushes_bodies_out_of_its_way);
    AS_EVERY_HOST(a_platform_stops_at_a_body_that_cannot_go);
    AS_EVERY_HOST(a_lift_scoops_up_a_jumper_and_crushes_nobody);
    AS_EVERY_HOST(a_falling_platform_lands_on_its_base_exactly);
    AS_EVERY_HOST(a_pushed_crate_takes_its_rider_and_pushes_on);
    AS_EVERY_HOST(riders_on_either_side_of_a_crate_keep_their_places);
    AS_EVERY_HOST(a_slanted_platform_never_comes_to_hold_a_body);
    AS_EVERY_HOST(the_sides_of_a_hole_stop_one_who_is_down_in_it);
    AS_FIRM_HOSTS(a_platform_pushes_a_holder_by_his_load);
    AS_FIRM_HOSTS(what_stops_a_load_stops_its_carrier);
    AS_EVERY_HOST(the_floor_is_the_tallest_thing_below);
    AS_EVERY_HOST(the_free_place_is_the_first_float_outside);
    AS_EVERY_HOST(no_point_of_a_grid_is_nearer_than_the_free_place);
    AS_EVERY_HOST(bad_input_moves_nothing);
    return finish();
}
