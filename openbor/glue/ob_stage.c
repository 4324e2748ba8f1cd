#include "ob_stage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ob_array.h"
#include "ob_report.h"
#include "ob_world.h"

/* The order, walls and limits that the world was last given, so that only changes are sent. */
static struct {
    bool order_is_stale;
    bool changed_this_tick;
    clinch_entity *order;
    uint32_t order_capacity;
    clinch_footprint *walls;
    uint32_t wall_count, wall_capacity;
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

/* A wall that clinch would refuse holds no point in the engine. It keeps its place in the list,
 * so that events and explanations give the engine's wall numbers. */
static clinch_footprint usable(clinch_footprint wall)
{
    float sum = wall.x + wall.z + wall.upper_left + wall.lower_left + wall.upper_right + wall.lower_right + wall.depth +
                wall.height;
    return isfinite(sum) && wall.depth > 0 ? wall : (clinch_footprint){0};
}

static void sync_walls(void)
{
    uint32_t count = ob_engine_wall_count();
    if (!ob_reserve(&told.walls, &told.wall_capacity, count, sizeof *told.walls)) return;
    bool changed = count != told.wall_count;
    for (uint32_t at = 0; at < count; at++) {
        clinch_footprint wall = usable(ob_engine_wall(at));
        changed = changed || memcmp(&wall, &told.walls[at], sizeof wall) != 0;
        if (changed) told.walls[at] = wall;
    }
    told.wall_count = count;
    if (changed) ob_check("walls", NULL, clinch_walls_set(ob.world, told.walls, count));
}

static void sync_limits(void)
{
    ob_limits now = ob_engine_limits();
    if (ob.config.own_limits) {
        now.min_x = ob.config.min_x;
        now.max_x = ob.config.max_x;
    }
    if (told.has_limits && memcmp(&now, &told.limits, sizeof now) == 0) return;
    told.has_limits = true;
    told.limits = now;
    ob_check("limits", NULL, clinch_limits_set(ob.world, now.min_x, now.max_x, now.min_z, now.max_z));
}

void ob_stage_sync_all(void)
{
    ob_stage_sync_order();
    sync_walls();
    sync_limits();
}

void ob_stage_free(void)
{
    free(told.order);
    free(told.walls);
    memset(&told, 0, sizeof told);
}
