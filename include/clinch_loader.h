// clinch for a host that loads it at run time, and so links nothing. BSD-3-Clause.
// `make header` generates this file with clinch.h, which describes each function.
//
//   clinch_api clinch;
//   void *library = dlopen("libclinch.so.1", RTLD_NOW);
//   if (library && clinch_api_load(&clinch, dlsym, library) == CLINCH_OK)
//     clinch.world_create(0, &world);
//
// Load the library once: on Windows, each load takes thread-local slots that are never given back.

#ifndef CLINCH_LOADER_H
#define CLINCH_LOADER_H

#include "clinch.h"
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

// Calls X(result, name, parameters) for each function. The names lack their prefix.
#define CLINCH_FUNCTIONS(X) \
  X(clinch_status, bind_init, (clinch_bind *bind, uint32_t size)) \
  X(clinch_status, bind_set, (clinch_world *world, clinch_entity entity, const clinch_bind *bind)) \
  X(clinch_status, bind_get, (clinch_world *world, clinch_entity entity, clinch_bind *bind)) \
  X(clinch_status, bind_set_property, (clinch_world *world, clinch_entity entity, uint32_t property, int64_t value)) \
  X(clinch_status, bind_get_property, (clinch_world *world, clinch_entity entity, uint32_t property, int64_t *value)) \
  X(clinch_status, bind_overrides, (clinch_world *world, clinch_entity entity, uint64_t *overrides)) \
  X(clinch_status, bind_followers, (clinch_world *world, clinch_entity entity, clinch_entity *followers, uint32_t capacity, uint32_t *count)) \
  X(clinch_status, box_start, (clinch_world *world, clinch_owner owner, int32_t animation, int32_t frame, uint32_t slot, uint32_t flags)) \
  X(clinch_status, box_bounds, (clinch_world *world, clinch_owner owner, int32_t min_x, int32_t max_x, int32_t min_y, int32_t max_y, int32_t min_z, int32_t max_z, uint32_t box_template)) \
  X(clinch_status, box_axis, (clinch_world *world, clinch_owner owner, uint32_t axis, int32_t min, int32_t max)) \
  X(clinch_status, box_frames, (clinch_world *world, clinch_owner owner, int32_t first, int32_t last)) \
  X(clinch_status, box_enabled, (clinch_world *world, clinch_owner owner, uint32_t enabled)) \
  X(clinch_status, box_solid, (clinch_world *world, clinch_owner owner, uint32_t solid)) \
  X(clinch_status, box_attempt, (clinch_world *world, clinch_owner owner, uint32_t axis, float less, float same, float greater)) \
  X(clinch_status, box_rebound, (clinch_world *world, clinch_owner owner, uint32_t axis, float less, float same, float greater)) \
  X(clinch_status, box_reference, (clinch_world *world, clinch_owner owner, uint32_t reference)) \
  X(clinch_status, box_permissions, (clinch_world *world, clinch_owner owner, uint32_t permissions)) \
  X(clinch_status, box_include, (clinch_world *world, clinch_owner owner, uint64_t types)) \
  X(clinch_status, box_exclude, (clinch_world *world, clinch_owner owner, uint64_t types)) \
  X(clinch_status, box_weight, (clinch_world *world, clinch_owner owner, float weight)) \
  X(clinch_status, box_priority, (clinch_world *world, clinch_owner owner, int32_t priority)) \
  X(clinch_status, box_inherit, (clinch_world *world, clinch_owner owner, uint32_t fields)) \
  X(clinch_status, box_end, (clinch_world *world, clinch_owner owner)) \
  X(clinch_status, box_cancel, (clinch_world *world, clinch_owner owner)) \
  X(clinch_status, box_stop, (clinch_world *world, clinch_owner owner, int32_t animation, int32_t frame, uint32_t slot, uint32_t flags)) \
  X(clinch_status, boxes_multiple, (clinch_world *world, clinch_owner owner, int32_t animation, uint32_t multiple)) \
  X(clinch_status, defaults_attempt, (clinch_world *world, clinch_entity entity, uint32_t axis, float less, float same, float greater)) \
  X(clinch_status, defaults_rebound, (clinch_world *world, clinch_entity entity, uint32_t axis, float less, float same, float greater)) \
  X(clinch_status, defaults_reference, (clinch_world *world, clinch_entity entity, uint32_t reference)) \
  X(clinch_status, defaults_permissions, (clinch_world *world, clinch_entity entity, uint32_t permissions)) \
  X(clinch_status, defaults_include, (clinch_world *world, clinch_entity entity, uint64_t types)) \
  X(clinch_status, defaults_exclude, (clinch_world *world, clinch_entity entity, uint64_t types)) \
  X(clinch_status, defaults_weight, (clinch_world *world, clinch_entity entity, float weight)) \
  X(clinch_status, defaults_priority, (clinch_world *world, clinch_entity entity, int32_t priority)) \
  X(clinch_status, defaults_inherit, (clinch_world *world, clinch_entity entity, uint32_t fields)) \
  X(clinch_status, body_init, (clinch_body *body, uint32_t size)) \
  X(clinch_status, entity_add, (clinch_world *world, clinch_body *body, void *user, uint64_t key, clinch_entity *entity)) \
  X(clinch_status, entity_remove, (clinch_world *world, clinch_entity entity)) \
  X(clinch_status, entity_get, (clinch_world *world, clinch_entity entity, clinch_entity_info *info)) \
  X(clinch_status, entity_set_user, (clinch_world *world, clinch_entity entity, void *user)) \
  X(clinch_status, bodies_moved, (clinch_world *world, const clinch_entity *entities, uint32_t count, clinch_body *bodies, uint32_t stride)) \
  X(clinch_status, order_set, (clinch_world *world, const clinch_entity *entities, uint32_t count)) \
  X(clinch_status, order_get, (clinch_world *world, clinch_entity *entities, uint32_t capacity, uint32_t *count)) \
  X(clinch_status, explain, (clinch_world *world, clinch_entity actor, clinch_entity target, uint64_t step, clinch_explanation *slots, uint32_t stride, uint32_t capacity)) \
  X(clinch_status, shove_explain, (clinch_world *world, clinch_entity victim, uint64_t step, clinch_explanation *explanation)) \
  X(clinch_status, bind_explain, (clinch_world *world, clinch_entity follower, uint64_t step, clinch_explanation *explanation)) \
  X(clinch_status, explanation_text, (const clinch_explanation *explanation, char *buffer, uint32_t capacity, uint32_t *length)) \
  X(clinch_status, point_init, (clinch_point *point, uint32_t size)) \
  X(clinch_status, point_declare, (clinch_world *world, clinch_owner owner, const clinch_point *point)) \
  X(clinch_status, point_locate, (clinch_world *world, clinch_entity entity, uint32_t number, float *x, float *y, float *z, uint32_t *found)) \
  X(clinch_status, bind_pass_at, (clinch_world *world, uint64_t step)) \
  X(clinch_status, bind_update_at, (clinch_world *world, clinch_entity entity, uint64_t step)) \
  X(clinch_status, entity_move_by, (clinch_world *world, clinch_entity entity, float dx, float dy, float dz, clinch_travel *travel)) \
  X(clinch_status, floor_under, (clinch_world *world, float x, float y, float z, clinch_floor *floor)) \
  X(clinch_status, entity_find_place, (clinch_world *world, clinch_entity entity, float *x, float *z, uint32_t *found)) \
  X(clinch_status, world_preset, (clinch_world *world, uint32_t preset)) \
  X(clinch_status, box_init, (clinch_box *box, uint32_t size, uint32_t preset)) \
  X(clinch_status, box_declare, (clinch_world *world, clinch_owner owner, const clinch_box *box)) \
  X(clinch_status, tick, (clinch_world *world, uint64_t step)) \
  X(clinch_status, push_pass, (clinch_world *world, uint64_t step)) \
  X(clinch_status, push_actor, (clinch_world *world, clinch_entity actor, uint64_t step)) \
  X(clinch_status, bind_pass, (clinch_world *world)) \
  X(clinch_status, bind_update, (clinch_world *world, clinch_entity entity)) \
  X(clinch_status, scope_begin, (clinch_world *world)) \
  X(clinch_status, scope_changed, (clinch_world *world, clinch_entity entity)) \
  X(clinch_status, scope_end, (clinch_world *world)) \
  X(clinch_status, events_get, (clinch_world *world, uint32_t first, clinch_event *events, uint32_t stride, uint32_t capacity, uint32_t *count)) \
  X(clinch_status, events_dropped, (clinch_world *world, uint32_t *count)) \
  X(clinch_status, box_set_create, (clinch_world *world, clinch_box_set *set)) \
  X(clinch_status, box_set_seal, (clinch_world *world, clinch_box_set set)) \
  X(clinch_status, box_set_release, (clinch_world *world, clinch_box_set set)) \
  X(clinch_status, boxes_use, (clinch_world *world, clinch_entity entity, clinch_box_set set)) \
  X(clinch_status, boxes_reset, (clinch_world *world, clinch_entity entity)) \
  X(clinch_status, boxes_active, (clinch_world *world, clinch_entity entity, clinch_active_box *boxes, uint32_t stride, uint32_t capacity, uint32_t *count)) \
  X(clinch_status, boxes_dump, (clinch_world *world, clinch_owner owner, char *buffer, uint32_t capacity, uint32_t *length)) \
  X(clinch_status, shove_init, (clinch_shove *shove, uint32_t size)) \
  X(clinch_status, shove_set, (clinch_world *world, clinch_entity victim, const clinch_shove *shove)) \
  X(clinch_status, shove_get, (clinch_world *world, clinch_entity victim, clinch_shove *shove)) \
  X(clinch_status, snapshot_size, (clinch_world *world, uint32_t *size)) \
  X(clinch_status, snapshot_save, (clinch_world *world, void *buffer, uint32_t capacity, uint32_t *size)) \
  X(clinch_status, snapshot_restore, (clinch_world *world, const void *snapshot, uint32_t size, clinch_find_pointers find, void *context)) \
  X(clinch_status, snapshot_checksum, (clinch_world *world, uint64_t *checksum)) \
  X(clinch_status, solid_pass, (clinch_world *world)) \
  X(clinch_status, solid_tuning_set, (clinch_world *world, float rate, float teleport_distance)) \
  X(clinch_status, solid_tuning_get, (clinch_world *world, float *rate, float *teleport_distance)) \
  X(clinch_status, entity_teleported, (clinch_world *world, clinch_entity entity)) \
  X(clinch_status, limits_set, (clinch_world *world, float min_x, float max_x, float min_z, float max_z)) \
  X(clinch_status, walls_set, (clinch_world *world, const clinch_footprint *walls, uint32_t count)) \
  X(clinch_status, holes_set, (clinch_world *world, const clinch_footprint *holes, uint32_t count)) \
  X(clinch_status, walls_height, (clinch_world *world, float x, float z, float ceiling, float *height)) \
  X(uint32_t, version, (void)) \
  X(clinch_status, version_check, (uint32_t major, uint32_t minor)) \
  X(const char *, status_name, (clinch_status status)) \
  X(clinch_status, world_create, (uint32_t tag, clinch_world **world)) \
  X(void, world_destroy, (clinch_world *world)) \
  X(clinch_status, world_clear, (clinch_world *world)) \
  X(const char *, world_message, (clinch_world *world)) \
  X(clinch_status, world_lock, (clinch_world *world)) \
  X(clinch_status, world_unlock, (clinch_world *world)) \
  X(clinch_status, hooks_init, (clinch_hooks *hooks, uint32_t size)) \
  X(clinch_status, world_set_hooks, (clinch_world *world, const clinch_hooks *hooks)) \
  X(clinch_status, setting_set, (clinch_world *world, uint32_t setting, uint32_t value)) \
  X(clinch_status, setting_get, (clinch_world *world, uint32_t setting, uint32_t *value))

// Every function of clinch.h: `tick` is clinch_tick(), and so on.
typedef struct clinch_api {
#define CLINCH_MEMBER(result, name, parameters) result (*name) parameters;
  CLINCH_FUNCTIONS(CLINCH_MEMBER)
#undef CLINCH_MEMBER
} clinch_api;

// Returns the address of a name in a library, or NULL, as dlsym() and SDL_LoadFunction() do.
typedef void *(*clinch_find_symbol)(void *library, const char *name);

// Fills in `api`. Returns CLINCH_ERROR_UNSUPPORTED, and leaves `api` as it was, if the library lacks
// a function or does not serve this header's version.
static inline clinch_status clinch_api_load(clinch_api *api, clinch_find_symbol find, void *library)
{
  clinch_api found;
  void *address;
  if (!api || !find) return CLINCH_ERROR_NULL;
  // ISO C has no cast from an object pointer to a function pointer.
#define CLINCH_FIND(result, name, parameters) \
  address = find(library, "clinch_" #name); \
  if (!address) return CLINCH_ERROR_UNSUPPORTED; \
  memcpy(&found.name, &address, sizeof address);
  CLINCH_FUNCTIONS(CLINCH_FIND)
#undef CLINCH_FIND
  if (found.version_check(CLINCH_VERSION_MAJOR, CLINCH_VERSION_MINOR) != CLINCH_OK)
    return CLINCH_ERROR_UNSUPPORTED;
  *api = found;
  return CLINCH_OK;
}

#ifdef __cplusplus
}
#endif

#endif
