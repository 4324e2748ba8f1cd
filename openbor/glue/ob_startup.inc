/* Starts and stops the glue: creates the world, installs its hooks, and frees every file's state. */

#include <string.h>

#include "clinch_openbor.h"
#include "ob_bind.h"
#include "ob_cast.h"
#include "ob_dispatch.h"
#include "ob_events.h"
#include "ob_report.h"
#include "ob_rules.h"
#include "ob_stage.h"
#include "ob_world.h"

static void read_bodies(void *context, void *const *users, clinch_body *bodies, uint32_t stride, uint32_t count)
{
    (void)context;
    ob_engine_read_bodies(users, bodies, stride, count, ob.scheduled, ob_handle_of);
    ob_cast_adjust(users, bodies, stride, count);
}

static void write_bodies(void *context, const clinch_change *changes, uint32_t stride, uint32_t count)
{
    (void)context;
    ob_engine_write_bodies(changes, stride, count);
}

static clinch_status set_up_world(void)
{
    ob_engine_traits engine = ob_engine_describe();
    const uint32_t settings[][2] = {
        {CLINCH_SETTING_DIALECT, engine.dialect},
        {CLINCH_SETTING_OBSTACLE_TYPES, engine.obstacle_types},
        {CLINCH_SETTING_BLOCKING_TYPES, engine.blocking_types},
        {CLINCH_SETTING_EVENT_CAPACITY, OB_EVENT_CAPACITY},
    };
    ob.hooks = (clinch_hooks){.size = sizeof ob.hooks, .read_bodies = read_bodies, .write_bodies = write_bodies};
    ob_bind_add_hooks(&ob.hooks);

    clinch_status status = clinch_version_check(CLINCH_VERSION_MAJOR, CLINCH_VERSION_MINOR);
    if (!status) status = clinch_world_create(0, &ob.world);
    if (!status) status = clinch_world_set_hooks(ob.world, &ob.hooks);
    for (size_t at = 0; !status && at < sizeof settings / sizeof *settings; at++) {
        status = clinch_setting_set(ob.world, settings[at][0], settings[at][1]);
    }
    for (uint32_t setting = 0; !status && setting <= CLINCH_SETTING_OPTIONS; setting++) {
        status = clinch_setting_get(ob.world, setting, &ob.supplied[setting]);
    }
    return status;
}

void clinch_ob_start(void)
{
    clinch_ob_stop();
    strcpy(ob.config.dust_model, "po");
    clinch_status status = set_up_world();
    if (status) {
        ob_report("start", NULL, "%s: nothing will be bound or pushed", clinch_status_name(status));
        clinch_ob_stop();
    }
    ob_engine_register_functions(ob_script_call);
}

void clinch_ob_stop(void)
{
    clinch_world_destroy(ob.world);
    ob_entities_free();
    ob_rules_free();
    ob_stage_free();
    ob_events_free();
    ob_report_forget();
    ob = (ob_state){0};
}
