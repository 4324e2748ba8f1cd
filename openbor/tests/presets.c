/* The presets, and dc_space_body(). */

#include <math.h>

#include "check.h"
#include "mock_engine.h"

static struct entity *hero, *thug;

static void set_up_pair(int preset)
{
    CHECK(CALL(config_preset, I(preset)));
    CALL(config_dust_model, NONE);
    hero = mock_spawn(MOCK_PLAYER, 200);
    thug = mock_spawn(MOCK_ENEMY, 300);
    hero->grab_distance = thug->grab_distance = 36;
}

/* Stands the two 60 apart, walks the hero 60 toward the thug, and gives the gap that is left. */
static float gap_after_walk(void)
{
    hero->body.x = 100, thug->body.x = 400;
    mock_tick();
    hero->body.x = 200, thug->body.x = 260;
    mock_tick();
    for (int step = 0; step < 30; step++) hero->body.x += 2, mock_tick();
    return thug->body.x - hero->body.x;
}

static clinch_active_box box_of(struct entity *entity)
{
    mock.last_box = (clinch_active_box){0};
    CALL(draw, P(entity));
    return mock.last_box;
}

static float width_of(struct entity *entity)
{
    clinch_active_box box = box_of(entity);
    return box.max[CLINCH_AXIS_X] - box.min[CLINCH_AXIS_X];
}

static void a_body_is_as_deep_as_nine_tenths_of_a_grabs_reach(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    hero->grab_distance = thug->grab_distance = 40;
    clinch_active_box box = box_of(thug);
    CHECK_FLOAT(box.max[CLINCH_AXIS_Z] - box.min[CLINCH_AXIS_Z], 12);
}

static void fighters_are_solid_in_every_mode_and_with_factions(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    CHECK_FLOAT(gap_after_walk(), 24);
    CALL(config_push_mode, I(DC_SPACE_PUSH_MODE_PER_ACTOR));
    CHECK_FLOAT(gap_after_walk(), 24);
    CALL(config_push_mode, I(DC_SPACE_PUSH_MODE_PASS));
    hero->body.can_damage_groups = thug->body.groups = 1;
    CHECK_FLOAT(gap_after_walk(), 24);
    CALL(config_push_mode, I(DC_SPACE_PUSH_MODE_MANUAL));
    CHECK_FLOAT(gap_after_walk(), 0);
    CALL0(push_all);
    CHECK(thug->body.x != hero->body.x || thug->body.z != hero->body.z);
    CHECK(!mock.log[0]);
}

/* Walks the thug 60 toward the hero from 60 away, and gives where the hero ends up. */
static float hero_after_thugs_walk(void)
{
    hero->body.x = 100;
    thug->body.x = 400;
    mock_tick();
    hero->body.x = 200;
    thug->body.x = 260;
    mock_tick();
    for (int step = 0; step < 30; step++) {
        thug->body.x -= 2;
        mock_tick();
    }
    return hero->body.x;
}

static void a_walking_enemy_stops_at_the_player(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    CHECK_FLOAT(hero_after_thugs_walk(), 188);
    hero->is_walking = thug->is_walking = true;
    CHECK_FLOAT(hero_after_thugs_walk(), 200);
    CHECK_FLOAT(thug->body.x, 224);
    CALL(body, P(thug), I(DC_SPACE_BODY_PRIORITY), I(1));
    CHECK_FLOAT(hero_after_thugs_walk(), 176);
    CALL(body, P(thug), I(DC_SPACE_BODY_PRIORITY), NONE);
    CALL(body, P(thug), I(DC_SPACE_BODY_GIVES_WAY), I(0));
    CHECK_FLOAT(hero_after_thugs_walk(), 188);
    CALL(body, P(thug), I(DC_SPACE_BODY_GIVES_WAY), NONE);
    CALL(config_preset, I(DC_SPACE_PRESET_VERSUS));
    CHECK_FLOAT(hero_after_thugs_walk(), 188);
}

static float thug_after_shove(float from, int distance)
{
    thug->body.x = from;
    mock_tick();
    CALL(shove, P(thug), I(distance), NONE, NONE, NONE, I(1), I(1));
    mock_tick();
    return thug->body.x;
}

static void a_body_can_be_fixed_kept_off_screen_or_given_a_margin(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    CHECK_FLOAT(thug_after_shove(500, -5), 495);
    CALL(body, I(MOCK_ENEMY), I(DC_SPACE_BODY_MOVES_OFF_SCREEN), I(0));
    CHECK_FLOAT(thug_after_shove(400, -5), 395);
    CALL(body, T("thug"), I(DC_SPACE_BODY_MARGIN), I(30));
    CHECK(thug_after_shove(435, 10) > 439.9 && thug->body.x < 440);
    CHECK_FLOAT(thug_after_shove(500, -5), 500);
    CALL(body, P(thug), I(DC_SPACE_BODY_FIXED), I(1));
    CHECK_FLOAT(thug_after_shove(400, -5), 400);
}

static void a_scale_multiplies_a_holders_points(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    mock.self = P(hero);
    CALL(point, I(1), I(20));
    CALL(body, NONE, I(DC_SPACE_BODY_SCALE), D(1.5));
    CALL(hold, NONE, P(thug));
    mock_tick();
    CHECK_FLOAT(thug->body.x, 230);
}

static void no_preset_takes_the_boxes_away(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    mock_tick();
    CALL(config_preset, I(DC_SPACE_PRESET_NONE));
    CHECK_FLOAT(gap_after_walk(), 0);
    CHECK_FLOAT(width_of(hero), 0);
}

static void a_player_with_a_short_grab_shrinks_and_the_crowd_does_not(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    hero->grab_distance = 24;
    CHECK(fabsf(gap_after_walk() - 16) < 0.001f);
    CHECK(fabsf(width_of(thug) - 64.0f / 3) < 0.001f);
    hero->grab_distance = 15;
    CHECK_FLOAT(gap_after_walk(), 10);
}

static void an_enemy_with_a_short_attack_can_come_within_its_range(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    thug->attack_range = 20;
    CHECK_FLOAT(gap_after_walk(), 19);
    thug->attack_range = 60;
    CHECK_FLOAT(gap_after_walk(), 24);
}

static void sizes_let_both_sides_grab(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    thug->grab_distance = 80;
    CHECK_FLOAT(gap_after_walk(), 24);
    thug->grab_distance = 21;
    CHECK_FLOAT(gap_after_walk(), 14);
    thug->cannot_grab = true;
    CHECK(fabsf(width_of(thug) - 64.0f / 3) < 0.001f);
    thug->grab_distance = 80;
    mock_kill(hero);
    CHECK_FLOAT(width_of(thug), 24);
}

static void the_box_outlasts_animations_models_and_open_declarations(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    mock_tick();
    ob_engine_enter_animation(hero, 2);
    CHECK(box_of(hero).slot == DC_SPACE_SLOT_BODY);
    clinch_ob_model_changed(hero);
    CHECK_FLOAT(width_of(hero), 24);
    mock.self = P(hero);
    CALL(clear, NONE);
    CALL(start, I(0));
    CALL(setup_enabled, I(0));
    CHECK_FLOAT(width_of(thug), 24);
    CALL0(end);
    CHECK_FLOAT(width_of(hero), 24);
    CALL(stop, I(DC_SPACE_SLOT_BODY));
    CHECK_FLOAT(gap_after_walk(), 0);
    ob_engine_enter_animation(hero, 1);
    CHECK_FLOAT(gap_after_walk(), 24);
    CHECK(!mock.log[0]);
}

static void the_nearest_rule_wins(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    thug->model = "armed";
    const ob_value whom[] = {P(thug), T("ARMED"), T("Thug"), I(MOCK_ENEMY), I(DC_SPACE_EVERYBODY)};
    for (int at = 0; at < 5; at++) CHECK(CALL(body, whom[at], I(DC_SPACE_BODY_WIDTH), I(10 + at)));
    CHECK_FLOAT(width_of(hero), 14);
    for (int at = 0; at < 5; at++) {
        CHECK_FLOAT(width_of(thug), 10 + at);
        CALL(body, whom[at], I(DC_SPACE_BODY_WIDTH), NONE);
    }
    CHECK_FLOAT(width_of(thug), 24);
    CALL(body, P(thug), I(DC_SPACE_BODY_HEIGHT), I(30));
    CALL(body, P(thug), I(DC_SPACE_BODY_DEPTH), I(6));
    CHECK_FLOAT(box_of(thug).max[CLINCH_AXIS_Y], 30);
    CHECK_FLOAT(box_of(thug).max[CLINCH_AXIS_Z], 203);
}

static void roles_decide_who_is_solid_and_who_is_selected(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    CALL(body, P(thug), I(DC_SPACE_BODY_ROLE), I(DC_SPACE_ROLE_TARGET));
    CHECK_FLOAT(gap_after_walk(), 0);
    mock_give_box(hero, 1);
    CHECK(CALL(explain, P(hero), P(thug), I(0), T("verdict")) == DC_SPACE_VERDICT_PUSHES);
    CALL(body, P(thug), I(DC_SPACE_BODY_ROLE), I(DC_SPACE_ROLE_NEVER_TARGET));
    CHECK(CALL(explain, P(hero), P(thug), I(0), T("verdict")) == DC_SPACE_VERDICT_NEVER_TARGET);
    CALL(body, P(thug), I(DC_SPACE_BODY_ROLE), I(DC_SPACE_ROLE_SOLID));
    CHECK_FLOAT(width_of(thug), 24);
    thug->is_dead = true;
    CALL(body, P(thug), I(DC_SPACE_BODY_TARGET_WHEN_DEAD), I(1));
    CHECK(CALL(explain, P(hero), P(thug), I(0), T("verdict")) == DC_SPACE_VERDICT_PUSHES);
    CALL(body, P(thug), I(DC_SPACE_BODY_TARGET_WHEN_DEAD), NONE);
    CHECK(CALL(explain, P(hero), P(thug), I(0), T("verdict")) == DC_SPACE_VERDICT_NEVER_TARGET);
    struct entity *spark = mock_spawn(MOCK_EFFECT, hero->body.x);
    CHECK(CALL(explain, P(hero), P(spark), I(0), T("verdict")) == DC_SPACE_VERDICT_NEVER_TARGET);
}

static void weight_and_priority_decide_who_gives_way(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    CALL(body, T("thug"), I(DC_SPACE_BODY_WEIGHT), I(3));
    gap_after_walk();
    CHECK_FLOAT(thug->body.x, 266);
    CALL(entity_priority, P(thug), I(1));
    gap_after_walk();
    CHECK_FLOAT(thug->body.x, 260);
    CALL(body, I(MOCK_PLAYER), I(DC_SPACE_BODY_PRIORITY), I(2));
    gap_after_walk();
    CHECK_FLOAT(thug->body.x, 284);
}

static void only_versus_bodies_meet_in_the_air(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    hero->body.flags |= CLINCH_BODY_IN_AIR;
    CHECK_FLOAT(gap_after_walk(), 0);
    CALL(config_preset, I(DC_SPACE_PRESET_VERSUS));
    CHECK_FLOAT(gap_after_walk(), 24);
    CHECK(box_of(hero).solid == DC_SPACE_SOLID_X);
    CALL(body, I(DC_SPACE_EVERYBODY), I(DC_SPACE_BODY_SOLID_IN_AIR), I(0));
    CHECK_FLOAT(gap_after_walk(), 0);
}

static void a_hole_is_guarded_unless_the_pusher_waives_that(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    mock.hole = (clinch_footprint){.x = 265, .z = 260, .upper_right = 50, .lower_right = 50, .depth = 100};
    gap_after_walk();
    CHECK(thug->body.x > 264 && thug->body.x < 265);
    CALL(body, P(hero), I(DC_SPACE_BODY_IGNORES_LEDGE_GUARD), I(1));
    gap_after_walk();
    CHECK_FLOAT(thug->body.x, 272);
}

static void the_rate_limits_how_fast_a_stack_parts(void)
{
    set_up_pair(DC_SPACE_PRESET_VERSUS);
    thug->body.x = 204;
    mock_tick();
    CHECK_FLOAT(thug->body.x - hero->body.x, 6);
    CALL(config_solids, I(0));
    mock_tick();
    CHECK_FLOAT(thug->body.x - hero->body.x, 24);
}

static void a_held_fighter_stays_in_view_unless_told_otherwise(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    thug->target = hero;
    thug->bind.config = CLINCH_BIND_XYZ_TARGET;
    thug->bind.offset_x = 40;
    hero->body.x = 460;
    clinch_ob_update_bind(thug);
    CHECK(thug->body.x < 470 && hero->body.x < 430);
    CALL(body, P(thug), I(DC_SPACE_BODY_KEEP_CLEAR), I(0));
    hero->body.x = 460;
    clinch_ob_update_bind(thug);
    CHECK_FLOAT(thug->body.x, 500);
}

static void bad_calls_are_logged_and_change_nothing(void)
{
    set_up_pair(DC_SPACE_PRESET_BRAWLER);
    CHECK(!CALL(config_preset, I(3)));
    CHECK(!CALL(config_solids, I(-1)));
    CHECK(!CALL(body, P(thug)));
    CHECK(!CALL(body, P(thug), I(DC_SPACE_BODY_TARGET_WHEN_DEAD + 1), I(1)));
    CHECK(!CALL(body, P(thug), I(DC_SPACE_BODY_WIDTH), I(-1)));
    CHECK(!CALL(body, P(thug), I(DC_SPACE_BODY_ROLE), I(3)));
    CHECK(!CALL(body, P(thug), I(DC_SPACE_BODY_PRIORITY), I(20000)));
    CHECK(!CALL(body, T(""), I(DC_SPACE_BODY_WIDTH), I(1)));
    CHECK(!CALL(body, I(0), I(DC_SPACE_BODY_WIDTH), I(1)));
    CHECK(mock_log_count("clinch: ") == 9);
    CHECK_FLOAT(gap_after_walk(), 24);
}

int main(void)
{
    PLAY(a_body_is_as_deep_as_nine_tenths_of_a_grabs_reach);
    PLAY(fighters_are_solid_in_every_mode_and_with_factions);
    PLAY(a_walking_enemy_stops_at_the_player);
    PLAY(a_body_can_be_fixed_kept_off_screen_or_given_a_margin);
    PLAY(a_scale_multiplies_a_holders_points);
    PLAY(no_preset_takes_the_boxes_away);
    PLAY(a_player_with_a_short_grab_shrinks_and_the_crowd_does_not);
    PLAY(an_enemy_with_a_short_attack_can_come_within_its_range);
    PLAY(sizes_let_both_sides_grab);
    PLAY(the_box_outlasts_animations_models_and_open_declarations);
    PLAY(the_nearest_rule_wins);
    PLAY(roles_decide_who_is_solid_and_who_is_selected);
    PLAY(weight_and_priority_decide_who_gives_way);
    PLAY(only_versus_bodies_meet_in_the_air);
    PLAY(a_hole_is_guarded_unless_the_pusher_waives_that);
    PLAY(the_rate_limits_how_fast_a_stack_parts);
    PLAY(a_held_fighter_stays_in_view_unless_told_otherwise);
    PLAY(bad_calls_are_logged_and_change_nothing);
    return finish();
}
