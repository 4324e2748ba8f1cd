/* Every script function: X(name, handler, variant, most arguments). The variant tells a handler
 * which of its functions was called. To answer to another name, add a row. */

#ifndef CLINCH_OB_FUNCTIONS_H
#define CLINCH_OB_FUNCTIONS_H

/* Where a policy function stores its value, in the bits above an axis or a filter. */
enum { OB_ON_BOX = 0x10, OB_ON_ENTITY = 0x20, OB_ON_WORLD = 0x40, OB_DETAIL = 0xF };
enum { OB_INCLUDE, OB_EXCLUDE };

/* The policy functions of one scope. `extra` is 1 where the first argument is an entity. */
#define OB_POLICY_FUNCTIONS(X, prefix, scope, extra)                    \
    X(prefix##attempt_x, ob_attempt, scope | CLINCH_AXIS_X, 3 + extra)  \
    X(prefix##attempt_y, ob_attempt, scope | CLINCH_AXIS_Y, 3 + extra)  \
    X(prefix##attempt_z, ob_attempt, scope | CLINCH_AXIS_Z, 3 + extra)  \
    X(prefix##rebound_x, ob_rebound, scope | CLINCH_AXIS_X, 3 + extra)  \
    X(prefix##rebound_y, ob_rebound, scope | CLINCH_AXIS_Y, 3 + extra)  \
    X(prefix##rebound_z, ob_rebound, scope | CLINCH_AXIS_Z, 3 + extra)  \
    X(prefix##direction_x, ob_direction, scope, 1 + extra)              \
    X(prefix##target, ob_permissions, scope, 1 + extra)                 \
    X(prefix##type_include, ob_filter, scope | OB_INCLUDE, 1 + extra)   \
    X(prefix##type_exclude, ob_filter, scope | OB_EXCLUDE, 1 + extra)   \
    X(prefix##weight, ob_weight, scope, 1 + extra)                      \
    X(prefix##priority, ob_priority, scope, 1 + extra)

#define OB_FUNCTIONS(X)                                                                 \
    X(dc_space_start, ob_start, 0, 2)                                                   \
    X(dc_space_end, ob_end, 0, 0)                                                       \
    X(dc_space_stop, ob_stop, 0, 2)                                                     \
    X(dc_space_setup_bounds, ob_bounds, 0, 7)                                           \
    X(dc_space_setup_bounds_x, ob_axis_bounds, CLINCH_AXIS_X, 2)                        \
    X(dc_space_setup_bounds_y, ob_axis_bounds, CLINCH_AXIS_Y, 2)                        \
    X(dc_space_setup_bounds_z, ob_axis_bounds, CLINCH_AXIS_Z, 2)                        \
    X(dc_space_setup_frames, ob_frames, 0, 2)                                           \
    X(dc_space_setup_enabled, ob_enabled, 0, 1)                                         \
    X(dc_space_setup_solid, ob_solid, 0, 1)                                             \
    X(dc_space_setup_multiple, ob_multiple, 0, 1)                                       \
    X(dc_space_clear, ob_clear, 0, 1)                                                   \
    OB_POLICY_FUNCTIONS(X, dc_space_setup_, OB_ON_BOX, 0)                               \
    OB_POLICY_FUNCTIONS(X, dc_space_entity_, OB_ON_ENTITY, 1)                           \
    OB_POLICY_FUNCTIONS(X, dc_space_default_, OB_ON_WORLD, 0)                           \
    X(dc_space_config_preset, ob_config_preset, 0, 1)                                   \
    X(dc_space_config_solids, ob_config_solids, 0, 2)                                   \
    X(dc_space_body, ob_body, 0, 3)                                                     \
    X(dc_space_config_push_window, ob_config_setting, CLINCH_SETTING_PUSH_WINDOW, 1)    \
    X(dc_space_config_dust_interval, ob_config_setting, CLINCH_SETTING_DUST_INTERVAL, 1) \
    X(dc_space_config_checks, ob_config_setting, CLINCH_SETTING_CHECKS, 1)              \
    X(dc_space_config_dust_model, ob_config_dust_model, 0, 1)                           \
    X(dc_space_config_limits_x, ob_config_limits, 0, 2)                                 \
    X(dc_space_config_push_mode, ob_config_push_mode, 0, 1)                             \
    X(dc_space_config_bind_order, ob_config_bind_order, 0, 1)                           \
    X(dc_space_config_options, ob_config_options, 0, 1)                                 \
    X(dc_space_config_events, ob_config_events, 0, 1)                                   \
    X(dc_space_config_draw, ob_config_draw, 0, 1)                                       \
    X(dc_space_shove, ob_shove, 0, 9)                                                   \
    X(dc_space_point, ob_point, 0, 8)                                                   \
    X(dc_space_hold, ob_hold, 0, 8)                                                     \
    X(dc_space_throw, ob_throw, 0, 5)                                                   \
    X(dc_space_holder, ob_holder, 0, 1)                                                 \
    X(dc_space_held, ob_held, 0, 2)                                                     \
    X(dc_space_update, ob_update, 0, 1)                                                 \
    X(dc_space_push_all, ob_push_all, 0, 0)                                             \
    X(dc_space_draw, ob_draw, 0, 1)                                                     \
    X(dc_space_dump, ob_dump, 0, 1)                                                     \
    X(dc_space_explain, ob_explain, 0, 4)                                               \
    X(dc_space_event_next, ob_event_next, 0, 0)                                         \
    X(dc_space_event, ob_event_field, 0, 1)                                             \
    X(dc_space_initialize, ob_leftover, 0, OB_ANY_COUNT)                                \
    X(dc_space_cleanup, ob_leftover, 0, OB_ANY_COUNT)                                   \
    X(dc_space_cleanup_global, ob_leftover, 0, OB_ANY_COUNT)

#define OB_ANY_COUNT 1000
#define OB_MAX_ARGUMENTS 9

#define OB_FUNCTION_ID(name, handler, variant, most) OB_ID_##name,
typedef enum { OB_FUNCTIONS(OB_FUNCTION_ID) OB_FUNCTION_COUNT } ob_function;

#endif
