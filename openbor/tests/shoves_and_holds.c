/* Shoves, points, holds and throws, and who holds whom. */

#include "check.h"
#include "mock_engine.h"

static struct entity *hero, *thug;

static void set_up_pair(void)
{
    mock_push_plainly();
    hero = mock_spawn(MOCK_PLAYER, 200);
    thug = mock_spawn(MOCK_ENEMY, 240);
    mock.self = P(hero);
    mock_tick();
}

static void run_ticks(int ticks)
{
    while (ticks-- > 0) mock_tick();
}

static void a_shove_runs_out_in_each_mode_with_no_box(void)
{
    set_up_pair();
    CHECK(CALL(shove, P(thug), I(8), NONE, NONE, NONE, D(0.5), I(3)));
    run_ticks(5);
    CHECK_FLOAT(thug->body.x, 254);
    CALL(config_push_mode, I(DC_SPACE_PUSH_MODE_PER_ACTOR));
    hero->body.facing = CLINCH_FACING_LEFT;
    CALL(shove, P(thug), I(2), I(0), I(1), P(hero), I(1), I(4));
    run_ticks(6);
    CHECK_FLOAT(thug->body.x, 246);
    CHECK_FLOAT(thug->body.z, 204);
    CALL(shove, P(thug), I(3));
    run_ticks(100);
    CHECK(thug->body.x > 275.8 && thug->body.x < 276);
    CHECK(!mock.log[0]);
}

static void a_hold_eases_in_and_runs_out_in_each_order(void)
{
    set_up_pair();
    CALL(point, I(2), I(20), I(40));
    for (int order = DC_SPACE_BIND_ORDER_ENGINE; order <= DC_SPACE_BIND_ORDER_CHAINS; order++) {
        CALL(config_bind_order, I(order));
        thug->body.x = 240, thug->body.y = 0;
        CHECK(CALL(hold, NONE, P(thug), I(2), NONE, I(4), I(6)));
        run_ticks(2);
        CHECK_FLOAT(thug->body.x, 230);
        CHECK_FLOAT(thug->body.y, 20);
        run_ticks(3);
        CHECK(thug->target == hero);
        run_ticks(1);
        CHECK(!thug->target);
        CHECK_FLOAT(thug->body.x, 220);
    }
}

static void a_hold_breaks_unless_told_not_to(void)
{
    set_up_pair();
    CALL(config_events, I(DC_SPACE_EVENT_BIND_BROKEN));
    hero->grabbing = thug;
    CALL0(hold);
    run_ticks(1);
    hero->body.flags |= CLINCH_BODY_DOWN;
    run_ticks(1);
    CHECK(!thug->target && CALL0(event_next) == DC_SPACE_EVENT_BIND_BROKEN);
    CHECK(CALL(event, T("code")) == DC_SPACE_REASON_TARGET_DOWN);
    CALL(hold, NONE, NONE, NONE, NONE, NONE, NONE, I(0));
    run_ticks(1);
    ob_engine_enter_animation(hero, 1);
    run_ticks(1);
    CHECK(thug->target == hero);
}

static void a_scripts_own_bind_ends_the_hold(void)
{
    set_up_pair();
    CALL(point, I(1), I(20));
    CALL(hold, NONE, P(thug));
    run_ticks(1);
    CHECK_FLOAT(thug->body.x, 220);
    thug->bind.offset_x = 5;
    run_ticks(1);
    CHECK_FLOAT(thug->body.x, 205);
    CALL(hold, NONE, P(thug));
    thug->target = NULL;
    run_ticks(1);
    thug->target = hero;
    run_ticks(1);
    CHECK_FLOAT(thug->body.x, 200);
}

static void a_shove_can_add_and_can_scale_its_recoil(void)
{
    set_up_pair();
    CALL(config_events, I(DC_SPACE_EVENT_SHOVE_ENDED));
    thug->body.flags |= CLINCH_BODY_NO_SPEED;
    CALL(shove, P(thug), I(2), NONE, NONE, NONE, I(1), I(1));
    CHECK(CALL(shove, P(thug), I(6), NONE, NONE, P(hero), I(1), I(1), D(0.5), I(1)));
    run_ticks(2);
    CHECK_FLOAT(hero->body.x, 196);
    CHECK(CALL0(event_next) == DC_SPACE_EVENT_SHOVE_ENDED);
}

static void a_victims_own_point_is_put_on_the_holders(void)
{
    set_up_pair();
    CALL(point, I(1), I(20), I(70));
    mock.self = P(thug);
    CALL(point, I(3), I(2), I(50), NONE, NONE, NONE, NONE, I(DC_SPACE_EVERY_ANIMATION));
    CHECK(CALL(hold, P(hero), P(thug), I(1), I(2), NONE, NONE, NONE, I(3)));
    run_ticks(1);
    CHECK_FLOAT(thug->body.x, 218);
    CHECK_FLOAT(thug->body.y, 20);
}

static void a_release_gives_the_last_motion(void)
{
    set_up_pair();
    CALL(config_events, I(DC_SPACE_EVENT_BIND_BROKEN));
    CALL(point, I(1), I(20), I(10));
    CALL(hold, NONE, P(thug));
    run_ticks(2);
    hero->body.frame = 1;
    CALL(point, I(1), I(26), I(14), I(-1), NONE, NONE, NONE, I(DC_SPACE_RELEASE));
    run_ticks(1);
    CHECK(CALL0(event_next) == DC_SPACE_EVENT_BIND_BROKEN);
    CHECK_FLOAT((float)ASK(event, T("motion_x")).as.decimal, 6);
    CHECK_FLOAT((float)ASK(event, T("motion_y")).as.decimal, 4);
    CHECK_FLOAT((float)ASK(event, T("motion_z")).as.decimal, -1);
}

static void scripts_can_ask_who_holds_whom(void)
{
    struct entity *aura = mock_spawn(MOCK_EFFECT, 0);
    set_up_pair();
    CHECK(ASK(held, NONE).kind == OB_EMPTY && ASK(holder, P(thug)).kind == OB_EMPTY);
    aura->target = hero;
    hero->grabbing = thug;
    for (int is_bound = 0; is_bound <= 1; is_bound++) {
        CHECK(ASK(holder, P(thug)).as.pointer == hero);
        CHECK(ASK(held, NONE).as.pointer == thug);
        CHECK(ASK(held, P(hero), I(1)).as.pointer == aura);
        CHECK(ASK(held, P(hero), I(2)).kind == OB_EMPTY);
        CALL0(hold);
    }
    CHECK(ASK(holder, NONE).kind == OB_EMPTY && !mock.log[0]);
}

static void a_throw_lets_go_damages_and_tosses_each_victim(void)
{
    set_up_pair();
    struct entity *other = mock_spawn(MOCK_ENEMY, 0), *aura = mock_spawn(MOCK_EFFECT, 0);
    aura->target = hero;
    hero->body.facing = thug->body.facing = CLINCH_FACING_LEFT;
    CALL(hold, NONE, P(thug));
    CALL(hold, NONE, P(other));
    CHECK(!CALL(throw, I(3), I(2), I(1), I(18), I(MOCK_ATTACK_TYPES)) && thug->target == hero);
    CHECK(CALL(throw, I(3), I(2), I(1), I(18), I(4)));
    CHECK(!thug->target && !other->target && aura->target == hero);
    CHECK(thug->damage == 18 && thug->attack_type == 4 && other->damage == 18);
    CHECK(thug->velocity[0] == -3 && thug->velocity[1] == 2 && thug->velocity[2] == 1);
    CHECK(thug->body.facing == CLINCH_FACING_LEFT);
}

static void hold_again(struct entity *victim)
{
    CALL(hold, P(hero), P(victim));
}

static void a_victims_script_can_remove_him_or_hold_him_again(void)
{
    set_up_pair();
    mock.on_damage = hold_again;
    CALL(hold, NONE, P(thug));
    CHECK(CALL(throw, I(3), NONE, NONE, I(7)) && thug->target == hero && thug->damage == 7);
    mock.on_damage = mock_kill;
    CHECK(CALL(throw, I(5)) && thug->velocity[0] == 3);
}

static void bad_calls_are_logged_and_change_nothing(void)
{
    set_up_pair();
    CHECK(!CALL0(hold));
    CHECK(!CALL(hold, NONE, P(hero)));
    CHECK(!CALL(hold, NONE, P(thug), I(32)));
    CHECK(!CALL(hold, NONE, P(thug), I(1), I(MOCK_ANIMATIONS)));
    CHECK(!CALL(point, I(0)));
    CHECK(!CALL(point, I(1), I(0), I(0), I(0), I(-1)));
    CHECK(!CALL(shove, P(thug), I(1), NONE, NONE, NONE, I(2)));
    CHECK(!CALL(shove, P(thug), I(1), NONE, NONE, NONE, I(1)));
    CHECK(mock_log_count("clinch: ") == 8);
    run_ticks(2);
    CHECK(!thug->target);
    CHECK_FLOAT(thug->body.x, 240);
}

int main(void)
{
    PLAY(a_shove_runs_out_in_each_mode_with_no_box);
    PLAY(a_hold_eases_in_and_runs_out_in_each_order);
    PLAY(a_hold_breaks_unless_told_not_to);
    PLAY(a_scripts_own_bind_ends_the_hold);
    PLAY(a_shove_can_add_and_can_scale_its_recoil);
    PLAY(a_victims_own_point_is_put_on_the_holders);
    PLAY(a_release_gives_the_last_motion);
    PLAY(scripts_can_ask_who_holds_whom);
    PLAY(a_throw_lets_go_damages_and_tosses_each_victim);
    PLAY(a_victims_script_can_remove_him_or_hold_him_again);
    PLAY(bad_calls_are_logged_and_change_nothing);
    return finish();
}
