/* The engine's living entities, by address. It also tells a script's entity from any other
 * pointer, so that no address is followed on a script's word alone. */

#ifndef CLINCH_OB_ENTITIES_H
#define CLINCH_OB_ENTITIES_H

#include "ob_engine.h"

typedef struct {
    int32_t animation, frame;
} ob_playhead;

/* Whether an entity still has the boxes of its former model. ob_models.h says when. */
typedef enum {
    OB_CARRIES_NOTHING,
    OB_CARRIES_STAND_INS, /* The new model has a version of its own of the animation that plays. */
    OB_CARRIES_SHARED     /* Both models share that animation, and so its @cmd lines. */
} ob_carry;

typedef struct {
    struct entity *entity;
    clinch_entity handle; /* 0 for dust, which stays out of the world until a script needs it. */
    bool has_boxes;
    bool has_foreign_model; /* Its model is neither the one that it spawned with nor a weapon model. */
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

#endif
