/* The level, the entity list, names, dust and drawing. */

#include "ob_version.h"

#define VIEW_MARGIN 10 /* Ordinary movement stops this many pixels inside the view. */

ob_engine_traits ob_engine_describe(void)
{
    return (ob_engine_traits){OB_DIALECT, TYPE_OBSTACLE, TYPE_OBSTACLE | TYPE_TRAP};
}

void ob_engine_log(const char *text)
{
    writeToLogFile("%s", text);
}

uint32_t ob_engine_time(void)
{
    return _time;
}

bool ob_engine_in_level(void)
{
    return level != NULL;
}

ob_limits ob_engine_limits(void)
{
    float right = advancex + (videomodes.hRes - VIEW_MARGIN);
    return (ob_limits){advancex + VIEW_MARGIN, right, PLAYER_MIN_Z, PLAYER_MAX_Z};
}

uint32_t ob_engine_wall_count(void)
{
    return level && level->numwalls > 0 ? (uint32_t)level->numwalls : 0;
}

static clinch_footprint footprint_of(const s_terrain *w)
{
    return (clinch_footprint){w->x,          w->z,          w->upperleft, w->lowerleft,
                              w->upperright, w->lowerright, w->depth,     w->height};
}

clinch_footprint ob_engine_wall(uint32_t index)
{
    return footprint_of(&level->walls[index]);
}

uint32_t ob_engine_hole_count(void)
{
    return level && level->numholes > 0 ? (uint32_t)level->numholes : 0;
}

clinch_footprint ob_engine_hole(uint32_t index)
{
    return footprint_of(&level->holes[index]);
}

entity *const *ob_engine_list(uint32_t *length)
{
    *length = ent_list ? (uint32_t)ent_list_size : 0;
    return ent_list;
}

const char *ob_engine_model_name(const entity *e)
{
    return e->modeldata.name;
}

void ob_engine_animation_name(int32_t animation, char *name, size_t capacity)
{
    const int common[] = {ANI_IDLE,  ANI_WALK, ANI_RUN,  ANI_JUMP, ANI_SPAWN,
                          ANI_BLOCK, ANI_PAIN, ANI_FALL, ANI_GRAB, ANI_SPECIAL};
    const char *const common_names[] = {"idle",  "walk", "run",  "jump", "spawn",
                                        "block", "pain", "fall", "grab", "special"};
    const int *const families[] = {animattacks, animfollows, animspecials};
    const char *const family_names[] = {"attack", "follow", "freespecial"};
    const int family_sizes[] = {max_attacks, max_follows, max_freespecials};

    snprintf(name, capacity, "%d", (int)animation);
    for (size_t at = 0; at < sizeof common / sizeof *common; at++) {
        if (common[at] == animation) snprintf(name, capacity, "%s", common_names[at]);
    }
    for (size_t family = 0; family < sizeof families / sizeof *families; family++) {
        for (int at = 0; families[family] && at < family_sizes[family]; at++) {
            if (families[family][at] != animation) continue;
            snprintf(name, capacity, "%s%d", family_names[family], at + 1);
        }
    }
}

bool ob_engine_spawn_dust(const char *model, const float position[3], uint32_t facing)
{
    s_model *found = findmodel((char *)model);
    if (!found) return false;
    float x = position[CLINCH_AXIS_X], y = position[CLINCH_AXIS_Y], z = position[CLINCH_AXIS_Z];
    entity *puff = spawn(x, z, y, facing ? DIRECTION_RIGHT : DIRECTION_LEFT, NULL, -1, found);
    if (puff && puff->exists) {
        puff->base = y;
        puff->autokill |= OB_GONE_WHEN_PLAYED;
        execute_onspawn_script(puff);
    }
    return true;
}

/* Clips a coordinate to the screen while it is still a float, since it may not fit in an int. */
static int clipped(float pixel, int size)
{
    return pixel < 0 ? 0 : pixel > size ? size : (int)pixel;
}

void ob_engine_draw_box(const entity *owner, const clinch_active_box *box)
{
    float to_screen = gfx_x_offset - screenx, ground = owner->position.z + gfx_y_offset - screeny;
    int left = clipped(box->min[CLINCH_AXIS_X] + to_screen, videomodes.hRes);
    int right = clipped(box->max[CLINCH_AXIS_X] + to_screen + 1, videomodes.hRes);
    int top = clipped(ground - box->max[CLINCH_AXIS_Y], videomodes.vRes);
    int bottom = clipped(ground - box->min[CLINCH_AXIS_Y] + 1, videomodes.vRes);
    s_drawmethod translucent = plainmethod;
    translucent.alpha = BLEND_HALF + 1;
    if (left < right && top < bottom) {
        spriteq_add_box(left, top, right - left, bottom - top, HUD_Z - 1, _makecolour(255, 176, 0), &translucent);
    }
}
