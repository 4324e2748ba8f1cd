/* The engine's own answers to who can damage whom, and who can grab whom. */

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

bool ob_engine_seeks_grab(const entity *e)
{
    return (e->modeldata.type & TYPE_PLAYER) && e->idling && (validanim(e, ANI_GRAB) || validanim(e, ANI_THROW));
}

bool ob_engine_could_grab(entity *grabber, entity *target)
{
    return (OB_HOSTILE_TYPES(grabber) & target->modeldata.type) && target->animation && OB_CAN_GRAB(grabber, target);
}
