/* Script functions for the module's settings, and for when pushing happens. */

#include <string.h>

#include "ob_events.h"
#include "ob_push.h"
#include "ob_script.h"
#include "ob_world.h"

#define VERSUS_OPTIONS                                                                           \
    (CLINCH_OPTION_SPARE_BOUND_PAIRS | CLINCH_OPTION_SWEPT_MOVES | CLINCH_OPTION_PARTIAL_MOVES | \
     CLINCH_OPTION_FIRM_SOLIDS | CLINCH_OPTION_INWARD_MOVES)
#define PUSH_OPTIONS (VERSUS_OPTIONS | CLINCH_OPTION_LEDGE_GUARD)
#define SCRIPT_EVENTS                                                                          \
    (CLINCH_EVENT_DUST | CLINCH_EVENT_CONTACT | CLINCH_EVENT_BLOCKED | CLINCH_EVENT_REACTION | \
     CLINCH_EVENT_BIND_BROKEN | CLINCH_EVENT_REMOVED | CLINCH_EVENT_OVERLAP | CLINCH_EVENT_SHOVE_ENDED)

/* A fighter who resists grabs is still a body, so the presets leave that check out. */
#define PRESET_CHECKS (CLINCH_CHECK_ALL & ~CLINCH_CHECK_RESISTS_GRABS)

static const struct {
    uint32_t options, checks;
    float rate, teleport_distance;
} presets[] = {
    [OB_PRESET_NONE] = {0, CLINCH_CHECK_ALL, 0, 0},
    [OB_PRESET_BRAWLER] = {PUSH_OPTIONS, PRESET_CHECKS, 2, 12},
    [OB_PRESET_VERSUS] = {VERSUS_OPTIONS, PRESET_CHECKS, 2, 48},
};

bool ob_config_setting(ob_call *call)
{
    uint32_t value = ob.supplied[call->variant];
    if (!ob_read_choice(call, "value", INT32_MAX, &value) ||
        !ob_accepted(call, clinch_setting_set(ob.world, call->variant, value))) {
        return false;
    }
    if (call->variant == CLINCH_SETTING_DUST_INTERVAL) ob.config.asked_for_dust = true;
    return true;
}

bool ob_config_dust_model(ob_call *call)
{
    const char *name = "";
    if (!ob_skip_null(call) && !ob_read_text(call, "model", &name)) return false;
    if (strlen(name) >= OB_NAME_CAPACITY) return ob_mistake(call, "no model has so long a name");
    strcpy(ob.config.dust_model, name);
    ob.config.asked_for_dust = true;
    return ob_accepted(call, ob_events_subscribe());
}

bool ob_config_limits(ob_call *call)
{
    float min, max;
    if (ob_skip_null(call)) {
        if (!ob_skip_null(call)) return ob_mistake(call, "give both limits, or neither");
        ob.config.own_limits = false;
        return true;
    }
    if (!ob_read_number(call, "min X", &min) || !ob_read_number(call, "max X", &max)) return false;
    if (min > max) return ob_mistake(call, "min X is greater than max X");
    ob.config.own_limits = true;
    ob.config.min_x = min;
    ob.config.max_x = max;
    return true;
}

bool ob_config_push_mode(ob_call *call)
{
    uint32_t mode = OB_PUSH_PASS;
    if (!ob_read_choice(call, "mode", OB_PUSH_MANUAL, &mode)) return false;
    ob.config.push_mode = (ob_push_mode)mode;
    return true;
}

/* Sets the option flags in the mask `own` to `wanted`. The bind order and the push options share
 * one setting of the world, and neither may overwrite the other. */
static bool replace_options(ob_call *call, uint32_t own, uint32_t wanted)
{
    uint32_t options;
    return ob_accepted(call, clinch_setting_get(ob.world, CLINCH_SETTING_OPTIONS, &options)) &&
           ob_accepted(call, clinch_setting_set(ob.world, CLINCH_SETTING_OPTIONS, (options & ~own) | wanted));
}

bool ob_config_bind_order(ob_call *call)
{
    uint32_t order = OB_BIND_ENGINE;
    if (!ob_read_choice(call, "order", OB_BIND_CHAINS, &order) ||
        !replace_options(call, CLINCH_OPTION_CHAIN_ORDER, order == OB_BIND_CHAINS ? CLINCH_OPTION_CHAIN_ORDER : 0)) {
        return false;
    }
    ob.config.bind_order = (ob_bind_order)order;
    return true;
}

bool ob_config_options(ob_call *call)
{
    uint32_t options = 0;
    return ob_read_flags(call, "options", PUSH_OPTIONS, &options) && replace_options(call, PUSH_OPTIONS, options);
}

bool ob_config_preset(ob_call *call)
{
    uint32_t chosen = OB_PRESET_NONE;
    if (!ob_read_choice(call, "preset", OB_PRESET_VERSUS, &chosen)) return false;
    ob.config.preset = (ob_preset)chosen;
    return replace_options(call, PUSH_OPTIONS, presets[chosen].options) &&
           ob_accepted(call, clinch_setting_set(ob.world, CLINCH_SETTING_CHECKS, presets[chosen].checks)) &&
           ob_accepted(call,
                       clinch_solid_tuning_set(ob.world, presets[chosen].rate, presets[chosen].teleport_distance));
}

bool ob_config_solids(ob_call *call)
{
    float rate = presets[ob.config.preset].rate, teleport = presets[ob.config.preset].teleport_distance;
    return ob_read_optional_number(call, "rate", &rate) &&
           ob_read_optional_number(call, "teleport distance", &teleport) &&
           ob_accepted(call, clinch_solid_tuning_set(ob.world, rate, teleport));
}

bool ob_config_events(ob_call *call)
{
    uint32_t kinds = 0;
    if (!ob_read_flags(call, "kinds", SCRIPT_EVENTS, &kinds)) return false;
    ob.config.events = kinds;
    return ob_accepted(call, ob_events_subscribe());
}

bool ob_config_draw(ob_call *call)
{
    uint32_t draw = 0;
    if (!ob_read_choice(call, "draw", 1, &draw)) return false;
    ob.config.draw = draw;
    return true;
}

/* dc_space_update() sweeps only in the manual mode. In the others the engine's tick sweeps each
 * actor, and a second sweep would double the push. */
bool ob_update(ob_call *call)
{
    if (ob.config.push_mode != OB_PUSH_MANUAL) return true;
    return ob_read_subject(call) && ob_push(call->name, call->subject, false);
}

bool ob_push_all(ob_call *call)
{
    return ob_push(call->name, NULL, false);
}

/* dc_space_initialize() and the two cleanup functions do nothing, since the glue sets entities up
 * and frees them by itself. Modules call them from spawn and model copy scripts, which run after
 * frame 0's @cmd lines, so clearing anything here would lose boxes. */
bool ob_leftover(ob_call *call)
{
    (void)call;
    return true;
}
