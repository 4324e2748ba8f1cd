#include "ob_stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ob_array.h"
#include "ob_report.h"
#include "ob_world.h"

typedef struct {
    clinch_footprint *items;
    uint32_t count, capacity;
} footprints;

/* The order, walls, holes and limits that the world was last given, so that only changes are sent. */
static struct {
    bool order_is_stale;
    bool changed_this_tick;
    clinch_entity *order;
    uint32_t order_capacity;
    footprints walls, holes;
    bool has_limits;
    ob_limits limits;
} told;

void ob_stage_list_changed(void)
{
    told.order_is_stale = told.changed_this_tick = true;
}

void ob_stage_list_compacted(void)
{
    /* Compaction keeps the order, unless entities come and go while it runs. */
    told.order_is_stale |= told.changed_this_tick;
    told.changed_this_tick = false;
}

void ob_stage_sync_order(void)
{
    /* The world refuses a new order during a bind callback, so entities spawned there stay last
     * until the next call. */
    if (!told.order_is_stale || ob.depth) return;
    uint32_t length, count = 0;
    struct entity *const *list = ob_engine_list(&length);
    if (!ob_reserve(&told.order, &told.order_capacity, length, sizeof *told.order)) return;
    for (uint32_t at = 0; at < length; at++) {
        clinch_entity handle = ob_handle_of(list[at]);
        if (handle) told.order[count++] = handle;
    }
    told.order_is_stale = false;
    if (count) ob_check("entity order", NULL, clinch_order_set(ob.world, told.order, count));
}

/* A wall or hole that clinch would refuse holds no point in the engine. It keeps its place in the list,
 * so that events and explanations give the engine's wall numbers. */
static clinch_footprint usable(clinch_footprint wall)
{
    float sum = wall.x + wall.z + wall.upper_left + wall.lower_left + wall.upper_right + wall.lower_right + wall.depth +
                wall.height;
    return isfinite(sum) && wall.depth > 0 ? wall : (clinch_footprint){0};
}

/* Copies the engine's walls or holes, and returns whether they have changed. */
static bool copy_footprints(footprints *copy, uint32_t count, clinch_footprint (*read)(uint32_t))
{
    if (!ob_reserve(&copy->items, &copy->capacity, count, sizeof *copy->items)) return false;
    bool changed = count != copy->count;
    for (uint32_t at = 0; at < count; at++) {
        clinch_footprint item = usable(read(at));
        changed = changed || memcmp(&item, &copy->items[at], sizeof item) != 0;
        if (changed) copy->items[at] = item;
    }
    copy->count = count;
    return changed;
}

ob_limits ob_stage_limits(void)
{
    ob_limits now = ob_engine_limits();
    if (ob.config.own_limits) {
        now.min_x = ob.config.min_x;
        now.max_x = ob.config.max_x;
    }
    return now;
}

static void sync_limits(void)
{
    ob_limits now = ob_stage_limits();
    if (told.has_limits && memcmp(&now, &told.limits, sizeof now) == 0) return;
    told.has_limits = true;
    told.limits = now;
    ob_check("limits", NULL, clinch_limits_set(ob.world, now.min_x, now.max_x, now.min_z, now.max_z));
}

void ob_stage_sync_terrain(void)
{
    if (copy_footprints(&told.walls, ob_engine_wall_count(), ob_engine_wall)) {
        ob_check("walls", NULL, clinch_walls_set(ob.world, told.walls.items, told.walls.count));
    }
    if (copy_footprints(&told.holes, ob_engine_hole_count(), ob_engine_hole)) {
        ob_check("holes", NULL, clinch_holes_set(ob.world, told.holes.items, told.holes.count));
    }
    sync_limits();
}

void ob_stage_sync_all(void)
{
    ob_stage_sync_order();
    ob_stage_sync_terrain();
}

void ob_stage_free(void)
{
    free(told.order);
    free(told.walls.items);
    free(told.holes.items);
    memset(&told, 0, sizeof told);
}
