/* Boxes and points that a script declares with DC_SPACE_EVERY_ANIMATION. */

#include "check.h"
#include "mock_engine.h"

static struct entity *hero, *thug;

static void set_up_pair(void)
{
    mock_push_plainly();
    hero = mock_spawn(MOCK_PLAYER, 200);
    thug = mock_spawn(MOCK_ENEMY, 210);
    mock.self = P(hero);
}

static void open_box(int flags)
{
    CHECK(CALL(start, I(0), I(flags)));
    CHECK(CALL(setup_bounds, I(-30), I(30), I(0), I(40), I(-10), I(10), I(DC_SPACE_TEMPLATE_PASSIVE)));
}

static void give_lasting_box(void)
{
    open_box(DC_SPACE_EVERY_ANIMATION);
    CHECK(CALL(setup_attempt_x, I(2), I(2), I(2)) && CALL0(end));
}

static float push_of_a_tick(void)
{
    thug->body.x = 210;
    mock_tick();
    return thug->body.x - 210;
}

static void it_acts_wherever_an_animation_has_no_box_of_its_own(void)
{
    set_up_pair();
    give_lasting_box();
    CHECK_FLOAT(push_of_a_tick(), 2);
    ob_engine_enter_animation(hero, 1);
    CHECK_FLOAT(push_of_a_tick(), 2);
    mock_give_box(hero, 1);
    CHECK_FLOAT(push_of_a_tick(), 1);
    ob_engine_enter_animation(hero, 2);
    CHECK_FLOAT(push_of_a_tick(), 2);
    CHECK(CALL(stop, I(0), I(DC_SPACE_EVERY_ANIMATION)));
    CHECK_FLOAT(push_of_a_tick(), 0);
    CHECK(!mock.log[0]);
}

/* Sets every field, and returns the dump's description of the box. */
static const char *describe_full_box(int flags)
{
    CALL(clear, P(hero));
    open_box(flags);
    CALL(setup_bounds_y, I(1), I(2));
    CALL(setup_solid, I(DC_SPACE_SOLID_XZ));
    CALL(setup_attempt_y, I(3), NONE, I(4));
    CALL(setup_attempt_z, I(5), I(6), I(7));
    CALL(setup_rebound_z, NONE, I(8), I(9));
    CALL(setup_direction_x, I(DC_SPACE_DIRECTION_LEFT));
    CALL(setup_target, I(DC_SPACE_TARGET_ALL));
    CALL(setup_type_include, I(12));
    CALL(setup_weight, I(10));
    CALL(setup_priority, I(11));
    CHECK(CALL0(end));
    mock.log[0] = 0;
    CALL(dump, P(hero));
    return strstr(mock.log, "  slot 0");
}

static void it_takes_each_field_as_an_ordinary_box_does(void)
{
    static char ordinary[sizeof mock.log];
    set_up_pair();
    strcpy(ordinary, describe_full_box(0));
    CHECK(strcmp(ordinary, describe_full_box(DC_SPACE_EVERY_ANIMATION)) == 0);
    CHECK(mock_log_count("every animation") == 1);
}

static void it_outlasts_a_weapon_but_not_another_model(void)
{
    set_up_pair();
    give_lasting_box();
    CALL(point, I(1), I(25), NONE, NONE, NONE, NONE, NONE, I(DC_SPACE_EVERY_ANIMATION));
    hero->model_kind = OB_MODEL_WEAPON;
    clinch_ob_model_changed(hero);
    ob_engine_enter_animation(hero, 1);
    CHECK_FLOAT(push_of_a_tick(), 2);
    CALL(hold, NONE, P(thug));
    mock_tick();
    CHECK_FLOAT(thug->body.x, 225);
    thug->target = NULL;
    hero->model_kind = OB_MODEL_FOREIGN;
    clinch_ob_model_changed(hero);
    CHECK_FLOAT(push_of_a_tick(), 0);
}

static void mistakes_are_logged_and_leave_the_last_box(void)
{
    set_up_pair();
    give_lasting_box();
    CHECK(!CALL(start, I(DC_SPACE_SLOT_BODY), I(DC_SPACE_EVERY_ANIMATION)));
    open_box(DC_SPACE_EVERY_ANIMATION);
    CHECK(!CALL(setup_frames, I(0), I(1)));
    CALL(setup_target, I(DC_SPACE_TARGET_IN_AIR));
    CHECK(!CALL0(end));
    open_box(DC_SPACE_EVERY_ANIMATION);
    CHECK(CALL(start, I(1)) && CALL0(end));
    CHECK(mock_log_count("clinch: ") == 5);
    CHECK_FLOAT(push_of_a_tick(), 2);
}

int main(void)
{
    PLAY(it_acts_wherever_an_animation_has_no_box_of_its_own);
    PLAY(it_takes_each_field_as_an_ordinary_box_does);
    PLAY(it_outlasts_a_weapon_but_not_another_model);
    PLAY(mistakes_are_logged_and_leave_the_last_box);
    return finish();
}
