/* What script functions make of their arguments. The dump shows what they stored. */

#include <math.h>

#include "../glue/ob_world.h"
#include "../glue/ob_report.h"
#include "check.h"
#include "mock_engine.h"

static struct entity *hero;

static void open_box(void)
{
    hero = mock_spawn(MOCK_PLAYER, 200);
    mock.self = P(hero);
    CALL(start, I(0));
}

static bool dump_has(const char *text)
{
    mock.log[0] = 0;
    return CALL(dump, P(hero)) && mock_log_count(text) > 0;
}

static void each_setter_reaches_its_field(void)
{
    open_box();
    CALL(setup_bounds, I(1), I(2), I(3), I(4), I(5), D(6.0));
    CALL(setup_bounds_y, I(-7), I(8));
    CALL(setup_frames, I(1), I(2));
    CALL(setup_attempt_y, D(1.5), NONE, I(2));
    CALL(setup_rebound_z, NONE, D(0.25));
    CALL(setup_direction_x, I(DC_SPACE_DIRECTION_LEFT));
    CALL(setup_target, I(DC_SPACE_TARGET_ALL));
    CALL(setup_type_include, I(INT32_MIN));
    CALL(setup_type_exclude, I(MOCK_ENEMY));
    CALL(setup_weight, D(2.5));
    CALL(setup_priority, I(-3));
    CALL0(end);
    CHECK(!mock.log[0]);
    CHECK(dump_has("frames 1 to 2"));
    CHECK(dump_has("bounds x 1 2, y -7 8, z 5 6"));
    CHECK(dump_has("attempt y 1.5 inherit(0.0) 2.0"));
    CHECK(dump_has("rebound z inherit(-1.0) 0.25 inherit(-1.0)"));
    CHECK(dump_has("reference left, permissions 0x3fff"));
    CHECK(dump_has("include 0x80000000, exclude 0x8"));
    CHECK(dump_has("weight 2.5, priority -3"));
}

static void null_inherits_but_lifts_a_filter(void)
{
    open_box();
    CALL(default_type_include, I(MOCK_ENEMY));
    CALL(default_weight, I(4));
    CALL(entity_priority, NONE, I(7));
    CALL(setup_weight, I(9));
    CALL(setup_weight, NONE);
    CALL0(setup_type_include);
    CALL(entity_type_exclude, P(hero), I(MOCK_OBSTACLE));
    CALL(setup_type_exclude, I(MOCK_ENEMY));
    CALL(setup_type_exclude, T(DC_SPACE_TYPE_INHERIT));
    CALL0(end);
    CHECK(dump_has("weight inherit(4.0), priority inherit(7)"));
    CHECK(dump_has("include any, exclude inherit(0x20)"));
}

static void the_header_names_the_supplied_values(void)
{
    const uint32_t settings[][2] = {{CLINCH_SETTING_PUSH_WINDOW, DC_SPACE_PUSH_WINDOW_STEPS},
                                    {CLINCH_SETTING_DUST_INTERVAL, DC_SPACE_PUSH_DUST_INTERVAL},
                                    {CLINCH_SETTING_CHECKS, DC_SPACE_PUSH_CHECKS}};
    CHECK(CALL(config_push_window, I(9)) && CALL(config_dust_interval, I(9)) &&
          CALL(config_checks, I(DC_SPACE_CHECK_NONE)));
    CHECK(CALL0(config_push_window) && CALL0(config_dust_interval) && CALL0(config_checks));
    for (int at = 0; at < 3; at++) {
        uint32_t value;
        OK(clinch_setting_get(ob.world, settings[at][0], &value));
        CHECK(value == settings[at][1]);
    }
    CHECK(strcmp(ob.config.dust_model, DC_SPACE_PUSH_DUST_MODEL_NAME) == 0);

#define SUPPLIED(what, axis)                                                                \
    D(DC_SPACE_##what##_##axis##_LESS_DEFAULT), D(DC_SPACE_##what##_##axis##_SAME_DEFAULT), \
        D(DC_SPACE_##what##_##axis##_GREATER_DEFAULT)
    open_box();
    CALL0(end);
    CHECK(dump_has("attempt x inherit(-0.05)"));
    static char before[sizeof mock.log];
    strcpy(before, mock.log);
    CHECK(CALL(default_attempt_x, SUPPLIED(ATTEMPT, X)) && CALL(default_rebound_x, SUPPLIED(REBOUND, X)));
    CHECK(CALL(default_attempt_y, SUPPLIED(ATTEMPT, Y)) && CALL(default_rebound_y, SUPPLIED(REBOUND, Y)));
    CHECK(CALL(default_attempt_z, SUPPLIED(ATTEMPT, Z)) && CALL(default_rebound_z, SUPPLIED(REBOUND, Z)));
    CHECK(CALL(default_direction_x, I(DC_SPACE_DIRECTION_X_DEFAULT)));
    CHECK(dump_has(before));
}

static void a_declaration_goes_to_the_scripts_own_frame(void)
{
    mock.animnum = I(2);
    mock.frame = I(3);
    open_box();
    CALL0(end);
    CALL(setup_multiple, I(1));
    CHECK(dump_has("slot 0 of frame 3") && dump_has("animation 2"));
    CHECK(!dump_has("first box wins"));
}

/* The call must fail, and log one line that holds `cause`. */
#define REFUSED(call, cause)                                    \
    do {                                                        \
        mock.log[0] = 0;                                        \
        CHECK(!(call));                                         \
        if (!CHECK(mock_log_count(cause) == 1)) puts(mock.log); \
    } while (0)

static void a_mistake_names_its_cause_and_changes_nothing(void)
{
    open_box();
    hero->body.animation = 1;
    hero->body.frame = 2;
    CALL(setup_attempt_x, I(1), I(2), I(3));
    REFUSED(CALL(setup_attempt_x, I(5), NONE, D(NAN)),
            "clinch: dc_space_setup_attempt_x: model hero, animation move1, frame 2: argument 3 (greater)");
    REFUSED(CALL(setup_attempt_x, D(1e300)), "1e+300, but must be a finite number");
    REFUSED(CALL(setup_bounds, I(0), I(1)), "argument 3 (min Y) is missing");
    REFUSED(CALL(setup_bounds_x, D(0.5), I(1)), "0.5, but must be an integer");
    REFUSED(CALL(setup_bounds_x, I(0), I(16384)), "16384");
    REFUSED(CALL(setup_frames, I(-1)), "-1, but must be an integer from 0 to 32766");
    REFUSED(CALL(setup_target, I(1 << 20)), "a combination of its DC_SPACE_ flags");
    REFUSED(CALL(setup_type_include, T("enemy")), "\"enemy\", but must be an integer");
    REFUSED(CALL(setup_weight, I(-1)), "dc_space_setup_weight");
    REFUSED(CALL(setup_enabled, I(1), I(1)), "at most 1 arguments, not 2");
    REFUSED(CALL(entity_weight, P(&mock), I(1)), "must be an entity that exists");
    REFUSED(CALL(config_dust_interval, I(0)), "dc_space_config_dust_interval");
    REFUSED(CALL(config_limits_x, I(5), I(1)), "min X is greater than max X");
    REFUSED(CALL(config_limits_x, NONE, I(1)), "both limits, or neither");
    REFUSED(CALL(config_options, I(CLINCH_OPTION_CHAIN_ORDER)), "dc_space_config_options");
    REFUSED(ASK(explain, P(hero), P(hero), I(0), T("colour")).kind, "no field \"colour\"");
    REFUSED(ASK(event, T("x")).kind, "has given no event");
    CHECK(CALL0(end));
    REFUSED(CALL(start, I(-1)), "the slot is negative");
    REFUSED(CALL0(end), "no box is open");
    CHECK(dump_has("attempt x 1.0 2.0 3.0") && dump_has("bounds x 0 0"));

    mock_kill(hero);
    REFUSED(CALL(start, I(0)), "clinch: dc_space_start: the script's local \"self\"");
}

static void a_script_without_a_local_self_acts_on_its_owner(void)
{
    mock.script_owner = hero = mock_spawn(MOCK_PLAYER, 200);
    hero->body.frame = 2;
    CHECK(CALL(start, I(0)) && CALL0(end));
    CHECK(dump_has("slot 0 of frame 2"));
    REFUSED(CALL(config_draw, I(2)), "model hero, animation move0, frame 2");
    mock.self = I(1);
    REFUSED(CALL(start, I(0)), "is not a living entity");
}

static void wide_integers_go_by_value_and_unknown_kinds_are_refused(void)
{
    const ob_value unknown = {.kind = OB_UNKNOWN};
    open_box();
    CHECK(CALL(setup_priority, ob_wide_integer(-3)) && CALL(setup_weight, ob_wide_integer(4294967296.0)));
    CHECK(CALL(setup_type_include, ob_wide_integer(2147483656.0)));
    REFUSED(CALL(setup_priority, ob_wide_integer(4294967297.0)), "is 4294967297, but must be an integer");
    REFUSED(CALL(setup_type_include, ob_wide_integer(4294967296.0)), "is 4294967296, but must be an integer");
    REFUSED(CALL(setup_priority, unknown), "is of a kind that clinch does not know");
    REFUSED(CALL(setup_attempt_x, unknown), "is of a kind that clinch does not know");
    REFUSED(CALL(clear, unknown), "is of a kind that clinch does not know");
    CALL0(end);
    CHECK(dump_has("priority -3") && dump_has("include 0x80000008") && !dump_has("weight inherit"));
}

#define NAME(name, handler, variant, most) #name,
static const char *const names[] = {OB_FUNCTIONS(NAME)};

static void any_arguments_give_a_result_or_a_line_in_the_log(void)
{
    uint32_t seed = 7;
    int silent = 0, refused = 0, accepted = 0;
    for (int round = 0; round < 300; round++) {
        mock_start();
        open_box();
        const ob_value pool[] = {NONE,   I(0),        I(1),   I(2),    I(-1),    I(INT32_MAX),
                                 D(0.5), D(INFINITY), T("x"), P(hero), P(&seed), P(mock_spawn(MOCK_ENEMY, 210))};
        for (int function = 0; function < OB_FUNCTION_COUNT; function++) {
            ob_value arguments[OB_MAX_ARGUMENTS];
            for (int at = 0; at < OB_MAX_ARGUMENTS; at++) {
                seed = seed * 1664525 + 1013904223;
                arguments[at] = pool[(seed >> 16) % (sizeof pool / sizeof *pool)];
            }
            mock.log[0] = 0;
            ob_report_forget();
            ob_value result = ob_script_call(function, arguments, round % (OB_MAX_ARGUMENTS + 2));
            bool failed = result.kind == OB_INTEGER && !result.as.integer && function != OB_ID_dc_space_event_next;
            silent += failed && !mock_log_count(names[function]) && !mock_log_count("dc_space_end");
            refused += failed;
            accepted += !failed;
        }
        mock_tick();
    }
    CHECK(silent == 0);
    CHECK(refused > 1000 && accepted > 1000);
}

/* The manual lists the three families of policy functions by their endings. */
static void the_manual_lists_every_function(void)
{
    static char manual[1 << 16];
    FILE *file = fopen("docs/openbor-script.md", "r");
    if (!CHECK(file)) return;
    CHECK(fread(manual, 1, sizeof manual - 1, file) > 0);
    fclose(file);
    for (int function = 0; function < OB_FUNCTION_COUNT; function++) {
        char whole[80], ending[80];
        snprintf(whole, sizeof whole, "`%s(", names[function]);
        const char *last_words = strchr(names[function] + strlen("dc_space_"), '_');
        snprintf(ending, sizeof ending, "`%s(", last_words ? last_words + 1 : names[function]);
        if (!CHECK(strstr(manual, whole) || strstr(manual, ending))) puts(names[function]);
    }
}

int main(void)
{
    PLAY(each_setter_reaches_its_field);
    PLAY(null_inherits_but_lifts_a_filter);
    PLAY(the_header_names_the_supplied_values);
    PLAY(a_declaration_goes_to_the_scripts_own_frame);
    PLAY(a_mistake_names_its_cause_and_changes_nothing);
    PLAY(a_script_without_a_local_self_acts_on_its_owner);
    PLAY(wide_integers_go_by_value_and_unknown_kinds_are_refused);
    PLAY(any_arguments_give_a_result_or_a_line_in_the_log);
    PLAY(the_manual_lists_every_function);
    return finish();
}
