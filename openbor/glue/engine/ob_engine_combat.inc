/* The engine's own answers to who fights and who can grab whom, and its way of throwing. */

#include "ob_version.h"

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
        .is_walking = e->idling && (e->velocity.x != 0 || e->velocity.z != 0),
        .grab_distance = e->modeldata.grabdistance,
        .height = e->modeldata.size.y,
    };
}

float ob_engine_attack_range(const entity *e)
{
    int range = 0;
    for (int at = 0; at < max_attacks; at++) {
        const s_anim *strike = e->modeldata.animation[animattacks[at]];
        if (strike && strike->range.x.max > range) range = strike->range.x.max;
    }
    return (float)range;
}

bool ob_engine_seeks_grab(const entity *e)
{
    return (e->modeldata.type & TYPE_PLAYER) && e->idling && can_grab(e);
}

entity *ob_engine_grabbed_by(const entity *grabber)
{
    return grabber->grabbing;
}

entity *ob_engine_grabber_of(const entity *victim)
{
    return victim->link && victim->link->grabbing == victim ? victim->link : NULL;
}

bool ob_engine_could_grab(entity *grabber, entity *target)
{
    return (OB_HOSTILE_TYPES(grabber) & target->modeldata.type) && target->animation && OB_CAN_GRAB(grabber, target);
}

bool ob_engine_has_attack_type(int32_t type)
{
    return type >= 0 && type < max_attack_types;
}

/* The script function is called, since the attack's struct differs in every version. */
void ob_engine_knock_down(entity *victim, entity *attacker, int32_t damage, int32_t attack_type)
{
    ScriptVariant values[] = {
        {.vt = VT_PTR, .ptrVal = victim}, {.vt = VT_PTR, .ptrVal = attacker},      {.vt = VT_INTEGER, .lVal = damage},
        {.vt = VT_INTEGER, .lVal = 1},    {.vt = VT_INTEGER, .lVal = attack_type},
    };
    ScriptVariant *arguments[] = {&values[0], &values[1], &values[2], &values[3], &values[4]};
    ScriptVariant unused = {.vt = VT_EMPTY};
    ScriptVariant *result = &unused;
    openbor_damageentity(arguments, &result, sizeof arguments / sizeof *arguments);
}

void ob_engine_toss(entity *e, const float velocity[3], uint32_t facing)
{
    e->velocity.x = velocity[CLINCH_AXIS_X];
    e->velocity.z = velocity[CLINCH_AXIS_Z];
    toss(e, velocity[CLINCH_AXIS_Y]);
    e->direction = facing ? DIRECTION_RIGHT : DIRECTION_LEFT;
}
