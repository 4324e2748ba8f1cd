/* What a weapon change leaves of an entity's boxes and defaults. */

#include "check.h"
#include "mock_engine.h"

static struct entity *hero, *thug;

/* The hero pushes by 1 on X through his box, and by 1 on Z through his defaults. */
static void set_up_pair(void)
{
    mock_push_plainly();
    hero = mock_spawn(MOCK_PLAYER, 200);
    thug = mock_spawn(MOCK_ENEMY, 210);
    mock_give_box(hero, 1);
    CALL(entity_attempt_z, P(hero), I(1), I(1), I(1));
}

static void change_weapon(bool shares_animation)
{
    hero->model_kind = OB_MODEL_WEAPON;
    hero->shares_animation = shares_animation;
    clinch_ob_model_changed(hero);
}

/* Declares, in slot 1, a box that is too small to hold the thug. */
static void declare_small_box(bool by_cmd)
{
    mock.in_animation_script = by_cmd;
    CHECK(CALL(start, I(1)) && CALL0(end));
}

static float push_of_a_tick(void)
{
    float before = thug->body.x;
    mock_tick();
    return thug->body.x - before;
}

static void a_new_player_keeps_what_his_spawn_script_set(void)
{
    set_up_pair();
    hero->is_controlled = true;
    change_weapon(false);
    CHECK_FLOAT(push_of_a_tick(), 1);
    CHECK_FLOAT(thug->body.z, 201);
}

static void defaults_outlast_a_weapon_unless_they_were_set_under_it(void)
{
    set_up_pair();
    CALL(start, I(0), I(DC_SPACE_RESET));
    CALL(setup_bounds, I(-30), I(30), I(0), I(40), I(-10), I(10));
    CALL0(end);
    CALL(default_attempt_x, I(1), I(1), I(1));
    mock_tick();
    change_weapon(true);
    CALL(entity_attempt_x, P(hero), I(4), I(4), I(4));
    CHECK_FLOAT(push_of_a_tick(), 4);
    CHECK_FLOAT(thug->body.z, 202);
    hero->model_kind = OB_MODEL_OWN;
    clinch_ob_model_changed(hero);
    CHECK_FLOAT(push_of_a_tick(), 1);
    CHECK_FLOAT(thug->body.z, 203);
}

static void boxes_last_until_the_animation_ends(void)
{
    set_up_pair();
    change_weapon(false);
    CHECK_FLOAT(push_of_a_tick(), 1);
    ob_engine_enter_animation(hero, 1);
    ob_engine_enter_animation(hero, 0);
    CHECK_FLOAT(push_of_a_tick(), 0);
    CHECK(!mock.log[0]);
}

static void an_ending_is_seen_in_a_tick_without_pushes(void)
{
    set_up_pair();
    CALL(config_push_mode, I(DC_SPACE_PUSH_MODE_MANUAL));
    hero->previous_animation = 1;
    change_weapon(false);
    ob_engine_enter_animation(hero, 1);
    mock_tick();
    ob_engine_enter_animation(hero, 0);
    CHECK(CALL(update, P(hero)));
    CHECK_FLOAT(thug->body.x, 210);
}

static void a_change_that_restarts_the_animation_drops_them(void)
{
    set_up_pair();
    change_weapon(false);
    ob_engine_enter_animation(hero, 0);
    CHECK(ASK(explain, P(hero), P(thug), I(0), T("verdict")).as.integer == DC_SPACE_VERDICT_NEVER_DECLARED);
    CHECK_FLOAT(push_of_a_tick(), 0);
}

static void the_weapons_own_box_replaces_them(void)
{
    set_up_pair();
    change_weapon(false);
    declare_small_box(true);
    CHECK_FLOAT(push_of_a_tick(), 0);
}

static void a_shared_animation_adds_to_them(void)
{
    set_up_pair();
    change_weapon(true);
    declare_small_box(true);
    CHECK_FLOAT(push_of_a_tick(), 1);
    declare_small_box(false);
    CHECK_FLOAT(push_of_a_tick(), 0);
}

static void leaving_a_model_that_is_no_weapon_drops_them(void)
{
    set_up_pair();
    hero->model_kind = OB_MODEL_FOREIGN;
    clinch_ob_model_changed(hero);
    mock_give_box(hero, 1);
    change_weapon(false);
    CHECK_FLOAT(push_of_a_tick(), 0);
}

static void clearing_drops_carried_boxes(void)
{
    set_up_pair();
    change_weapon(true);
    CHECK(CALL(clear, P(hero)));
    CHECK_FLOAT(push_of_a_tick(), 0);
}

int main(void)
{
    PLAY(a_new_player_keeps_what_his_spawn_script_set);
    PLAY(defaults_outlast_a_weapon_unless_they_were_set_under_it);
    PLAY(boxes_last_until_the_animation_ends);
    PLAY(an_ending_is_seen_in_a_tick_without_pushes);
    PLAY(a_change_that_restarts_the_animation_drops_them);
    PLAY(the_weapons_own_box_replaces_them);
    PLAY(a_shared_animation_adds_to_them);
    PLAY(leaving_a_model_that_is_no_weapon_drops_them);
    PLAY(clearing_drops_carried_boxes);
    return finish();
}
