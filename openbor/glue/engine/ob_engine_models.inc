/* An entity's model, its weapon models, and the animation that plays through a change of them. */

#include "ob_version.h"

bool ob_engine_knows_model(const char *name)
{
    return get_cached_model_index((char *)name) >= 0;
}

ob_playback ob_engine_playback(const entity *e)
{
    return (ob_playback){(int32_t)e->animnum, (int32_t)OB_PREVIOUS_ANIMATION(e)};
}

const char *ob_engine_first_model_name(const entity *e)
{
    return e->defaultmodel ? e->defaultmodel->name : e->modeldata.name;
}

static bool lists_weapon(const s_model *model, const s_model *weapon)
{
    for (int at = 0; OB_WEAPONS(model) && at < OB_WEAPON_COUNT(model); at++) {
        if (OB_WEAPONS(model)[at] == weapon->index) return true;
    }
    return false;
}

ob_model_kind ob_engine_model_kind(const entity *e)
{
    if (e->model == e->defaultmodel) return OB_MODEL_OWN;
    bool is_weapon = lists_weapon(e->defaultmodel, e->model) || lists_weapon(e->model, e->model);
    return is_weapon ? OB_MODEL_WEAPON : OB_MODEL_FOREIGN;
}

bool ob_engine_shares_animation(const entity *e)
{
    return e->animation && e->model->animation[e->animnum] == e->animation;
}

bool ob_engine_is_new_player(const entity *e)
{
    for (int at = 0; at < MAX_PLAYERS; at++) {
        if (player[at].ent == e) return e->timestamp == _time;
    }
    return false;
}
