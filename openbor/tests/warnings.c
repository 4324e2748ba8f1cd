/* Declarations that go through but cannot work: each gets one line, and sound ones get none. */

#include "check.h"
#include "mock_engine.h"

static struct entity *hero;

static void open_box(void)
{
    hero = mock_spawn(MOCK_PLAYER, 200);
    mock.self = P(hero);
    CALL(start, I(0));
}

static bool is_the_only_line(const char *text)
{
    bool found = mock_log_count("clinch: ") == 1 && mock_log_count(text) == 1;
    if (!found) puts(mock.log);
    mock.log[0] = 0;
    return found;
}

static void permissions_that_admit_nobody(void)
{
    open_box();
    CHECK(CALL(setup_target, I(DC_SPACE_TARGET_PRESET_ATTACK)) && !mock.log[0]);
    CHECK(CALL(setup_target, I(DC_SPACE_TARGET_ALL ^ DC_SPACE_TARGET_ANY_AIR)));
    CHECK(is_the_only_line("model hero, animation move0, frame 0: these permissions admit nobody: they have no flag of "
                           "DC_SPACE_TARGET_ANY_AIR\n"));
    CHECK(CALL(entity_target, P(hero), I(0)));
    CHECK(is_the_only_line("DC_SPACE_TARGET_ANY_DOWN, DC_SPACE_TARGET_ANY_TYPE\n"));
}

static void frames_beyond_the_animation(void)
{
    open_box();
    CHECK(CALL(setup_frames, I(MOCK_FRAMES - 1), I(MOCK_FRAMES - 1)) && CALL0(setup_frames) && !mock.log[0]);
    CHECK(CALL(setup_frames, I(MOCK_FRAMES)));
    CHECK(is_the_only_line("animation move0, frame 0: frame 4 is beyond the animation, whose frames are 0 to 3"));
    CHECK(CALL(setup_frames, NONE, I(9)));
    CHECK(is_the_only_line("frame 9 is beyond"));
}

static void a_missing_end_blames_its_own_frame(void)
{
    open_box();
    CALL0(end);
    hero->body.frame = 1;
    CALL(start, I(0));
    for (int mode = 0; mode < 2; mode++) {
        CALL(config_push_mode, I(mode));
        for (hero->body.frame = 2; hero->body.frame < MOCK_FRAMES; hero->body.frame++) mock_tick();
    }
    CHECK(mock_log_count("no dc_space_end()") == 1);
    ob_engine_enter_animation(hero, 1);
    CHECK(CALL(start, I(0)) && CALL0(end));
    CHECK(is_the_only_line("dc_space_start: model hero, animation move0, frame 1: this box has no dc_space_end()"));
}

static void give_solid_box(struct entity *entity, int half_width, int box_template)
{
    mock.self = P(entity);
    CALL(start, I(0), I(DC_SPACE_RESET));
    CALL(setup_bounds, I(-half_width), I(half_width), I(0), I(40), I(-6), I(6), I(box_template));
    CALL(setup_solid, I(DC_SPACE_SOLID_X));
    CALL0(end);
}

static void walk_into(struct entity *thug)
{
    for (hero->body.frame = 0; hero->body.frame < MOCK_FRAMES; hero->body.frame++) {
        thug->body.x = hero->body.x - 20;
        mock_tick();
    }
    hero->body.frame = 0;
}

static void a_solid_box_too_wide_to_grab_through(void)
{
    hero = mock_spawn(MOCK_PLAYER, 200);
    struct entity *thug = mock_spawn(MOCK_ENEMY, 0);
    hero->is_controlled = true;
    hero->body.reach_x = 30;
    hero->body.reach_z = 12;
    give_solid_box(hero, 12, DC_SPACE_TEMPLATE_PASSIVE);
    give_solid_box(thug, 17, DC_SPACE_TEMPLATE_PASSIVE);
    walk_into(thug);
    give_solid_box(thug, 18, DC_SPACE_TEMPLATE_ATTACK); /* Wide enough, but it does not admit the hero. */
    walk_into(thug);
    CHECK(!mock.log[0]);
    give_solid_box(thug, 18, DC_SPACE_TEMPLATE_PASSIVE);
    walk_into(thug);
    CHECK(is_the_only_line("model thug, animation move0, frame 0: too wide to grab through: hero grabs thug only "
                           "within 30.0, and their solid boxes keep them 30.0 apart"));
}

static void the_default_dust_model_is_missed_only_if_dust_was_asked_for(void)
{
    struct entity *thug = mock_spawn(MOCK_ENEMY, 210);
    mock_give_box(mock_spawn(MOCK_PLAYER, 200), 1);
    for (int tick = 0; tick < 9; tick++) mock_tick();
    CHECK(thug->body.x > 210 && !mock.log[0]);
    CALL(config_dust_interval, I(2));
    for (int tick = 0; tick < 9; tick++) mock_tick();
    CHECK(is_the_only_line("\"po\" is not loaded"));
}

int main(void)
{
    PLAY(permissions_that_admit_nobody);
    PLAY(frames_beyond_the_animation);
    PLAY(a_missing_end_blames_its_own_frame);
    PLAY(a_solid_box_too_wide_to_grab_through);
    PLAY(the_default_dust_model_is_missed_only_if_dust_was_asked_for);
    return finish();
}
