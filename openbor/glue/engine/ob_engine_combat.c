/* The engine's own answers to who fights, who can damage whom, and who can grab whom. */

#include "ob_version.h"

bool ob_engine_uses_factions(void)
{
#if CLINCH_OPENBOR_VERSION == 4
    /* Between entities that keep the engine's default groups, types alone decide. */
    for (int at = 0; at < ent_max; at++) {
        const entity *e = ent_list[at];
        bool usual = (e->faction.member & FACTION_GROUP_A) && e->faction.damage_direct == FACTION_GROUP_DEFAULT;
        if (e->exists && !usual) return true;
    }
#endif
    return false;
}

bool ob_engine_can_damage(entity *attacker, entity *target)
{
#if CLINCH_OPENBOR_VERSION == 4
    return faction_check_can_damage(attacker, target, 0);
#else
    return OB_CAN_DAMAGE(attacker) & target->modeldata.type;
#endif
}

static bool can_grab(const entity *e)
{
    return validanim(e, ANI_GRAB) || validanim(e, ANI_THROW);
}

static bool has_body_box(const entity *e)
{
    const s_anim *playing = e->animation;
    return playing && (unsigned)e->animpos < (unsigned)playing->numframes && playing->vulnerable[e->animpos];
}

/* Modules give the fighters' types to shots and markers too, so the type alone does not tell. */
static ob_kind kind_of(const entity *e)
{
    const s_model *model = &e->modeldata;
    if (model->subtype == SUBTYPE_ARROW) return OB_KIND_EFFECT;
    if (model->type & (TYPE_PLAYER | TYPE_ENEMY | TYPE_NPC)) {
        if (validanim(e, ANI_WALK) && model->subtype != SUBTYPE_BIKER) return OB_KIND_FIGHTER;
        return has_body_box(e) && !e->owner ? OB_KIND_PROP : OB_KIND_EFFECT;
    }
    return (model->type & (TYPE_OBSTACLE | TYPE_TRAP)) && !e->owner ? OB_KIND_PROP : OB_KIND_EFFECT;
}

ob_build ob_engine_build(const entity *e)
{
    return (ob_build){
        .kind = kind_of(e),
        .type = e->modeldata.type,
        .is_player = (e->modeldata.type & TYPE_PLAYER) != 0,
        .is_dead = OB_DEAD(e) != 0,
        .can_grab = can_grab(e),
        .grab_distance = e->modeldata.grabdistance,
        .height = e->modeldata.size.y,
    };
}

bool ob_engine_seeks_grab(const entity *e)
{
    return (e->modeldata.type & TYPE_PLAYER) && e->idling && can_grab(e);
}

entity *ob_engine_grabbed_by(const entity *grabber)
{
    return grabber->grabbing;
}

bool ob_engine_could_grab(entity *grabber, entity *target)
{
    return (OB_HOSTILE_TYPES(grabber) & target->modeldata.type) && target->animation && OB_CAN_GRAB(grabber, target);
}
