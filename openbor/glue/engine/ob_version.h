/* The engine's headers, what they leave undeclared, and what differs between versions. */

#ifndef CLINCH_OB_VERSION_H
#define CLINCH_OB_VERSION_H

/* The glue's header comes first, so that the engine's struct packing and macros cannot change it. */
#include "../ob_engine.h"

#include "scriptcommon.h"

#include "models.h"

extern entity **ent_list, *textbox, *smartbomber;
extern int ent_max, ent_list_size, max_animations, gfx_x_offset, gfx_y_offset;
extern int max_attacks, max_attack_types, max_follows, max_freespecials;
extern float advancex, advancey;
extern u32 _time;
extern s_videomodes videomodes;
extern Script *pcurrentscript;
extern void update_frame(entity *, unsigned);
extern ScriptVariant *Varlist_GetByName(Varlist *, char *);

#if CLINCH_OPENBOR_VERSION == 4

#define OB_DIALECT CLINCH_DIALECT_OPENBOR_4
#define OB_BIND_TARGET(e) ((e)->binding.target)
#define OB_CAN_DAMAGE(e) ((e)->faction.type_damage_direct)
#define OB_HOSTILE_TYPES(e) ((e)->faction.type_hostile)
#define OB_CAN_GRAB(e, target) check_cangrab(e, target)
#define OB_PREVIOUS_ANIMATION(e) ((e)->animnum_previous)
#define OB_WEAPONS(model) ((model)->weapon_properties.weapon_list)
#define OB_WEAPON_COUNT(model) ((model)->weapon_properties.weapon_count)
#define OB_INVINCIBLE(e) ((e)->invincible & INVINCIBLE_INTANGIBLE)
#define OB_SPEED(e) ((e)->modeldata.speed.x)
#define OB_GRAB_RESISTANCE(e) ((e)->modeldata.grab_resistance)
#define OB_SUBJECT_TO(e, FLAG, field) ((e)->modeldata.move_config_flags & MOVE_CONFIG_##FLAG)
#define OB_DEAD(e) ((e)->death_state & DEATH_STATE_DEAD)
#define OB_GONE_WHEN_PLAYED AUTOKILL_ANIMATION_COMPLETE

#elif CLINCH_OPENBOR_VERSION == 3

#define OB_DIALECT CLINCH_DIALECT_OPENBOR_6391
#define OB_BIND_TARGET(e) ((e)->binding.ent)
#define OB_CAN_DAMAGE(e) ((e)->modeldata.candamage)
#define OB_HOSTILE_TYPES(e) ((e)->modeldata.hostile)
#define OB_CAN_GRAB(e, target) cangrab(e, target)
#define OB_PREVIOUS_ANIMATION(e) ((e)->prevanimnum)
#define OB_WEAPONS(model) ((model)->weapon)
#define OB_WEAPON_COUNT(model) ((model)->numweapons)
#define OB_INVINCIBLE(e) ((e)->invincible)
#define OB_SPEED(e) ((e)->modeldata.speed)
#define OB_GRAB_RESISTANCE(e) ((e)->modeldata.antigrab)
#define OB_SUBJECT_TO(e, FLAG, field) ((e)->modeldata.field > 0)
#define OB_DEAD(e) ((e)->dead)
#define OB_GONE_WHEN_PLAYED 2

#else
#error "Define CLINCH_OPENBOR_VERSION as 4 for OpenBOR 4.0, or as 3 for 3.0 build 6391."
#endif

#endif
