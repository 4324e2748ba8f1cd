/* The engine's living entities, by address. It also tells a script's entity from any other
 * pointer, so that no address is followed on a script's word alone. */

#ifndef CLINCH_OB_ENTITIES_H
#define CLINCH_OB_ENTITIES_H

#include "ob_engine.h"

#define OB_BODY_SLOT (CLINCH_SLOTS - 1) /* That of a preset's body box. */

typedef struct {
    int32_t animation, frame;
} ob_playhead;

/* Whether an entity still has the boxes of its former model. ob_models.h says when. */
typedef enum {
    OB_CARRIES_NOTHING,
    OB_CARRIES_STAND_INS, /* The new model has a version of its own of the animation that plays. */
    OB_CARRIES_SHARED     /* Both models share that animation, and so its @cmd lines. */
} ob_carry;

/* These two enums match DC_SPACE_BODY_ and DC_SPACE_ROLE_ in scripts/dc_space.h. */
typedef enum {
    OB_BODY_ROLE,
    OB_BODY_WIDTH,
    OB_BODY_HEIGHT,
    OB_BODY_DEPTH,
    OB_BODY_WEIGHT,
    OB_BODY_PRIORITY,
    OB_BODY_SOLID_IN_AIR,
    OB_BODY_IGNORES_LEDGE_GUARD,
    OB_BODY_KEEP_CLEAR,
    OB_BODY_MOVES_OFF_SCREEN,
    OB_BODY_FIXED,
    OB_BODY_MARGIN,
    OB_BODY_SCALE,
    OB_BODY_GIVES_WAY,
    OB_BODY_TARGET_WHEN_DEAD,
    OB_BODY_PROPERTIES
} ob_body_property;
typedef enum { OB_ROLE_NEVER_TARGET, OB_ROLE_TARGET, OB_ROLE_SOLID } ob_role;

/* Some of a body's properties. */
typedef struct {
    uint32_t given; /* One bit for each property that has a value. */
    float values[OB_BODY_PROPERTIES];
} ob_properties;

/* What dc_space_hold() adds to the engine's bind record. It lasts while the target and the place stay. */
typedef struct {
    uint64_t serial; /* 0 for no hold. */
    struct entity *holder;
    uint32_t point, victim_point, ease, duration, breaks;
} ob_hold_terms;

typedef struct {
    struct entity *entity;
    clinch_entity handle; /* 0 for dust, which stays out of the world until a script needs it. */
    bool has_boxes;       /* A script has declared some. */
    bool has_body_box;    /* The preset has declared one, from the next two members. */
    ob_properties body_box;
    uint32_t body_box_preset;
    ob_properties own_properties; /* What scripts have set for this entity alone. */
    ob_model_kind model_kind;
    uint32_t weapon_fields; /* The CLINCH_FIELD_ defaults that were set while it had its present weapon. */
    struct ob_lasting *lasting; /* NULL until it has a box or a point for every animation. The table frees it. */
    bool was_shoved;
    ob_hold_terms hold;
    ob_carry carries;
    ob_playback carried_through; /* What was playing when the model changed. */
    ob_playhead opened_at;       /* Where the latest box was opened. */
} ob_record;

/* A record's address holds until the next insert or erase. */
ob_record *ob_entities_find(const struct entity *entity);
/* Adds a blank record for an entity that has none. Returns NULL if memory ran out. */
ob_record *ob_entities_insert(struct entity *entity);
void ob_entities_erase(ob_record *record);
void ob_entities_free(void);
/* Whether the entity has a box from a script or from the preset. */
bool ob_entities_has_boxes(const struct entity *entity);

#endif
