/* The state that the glue's files share: the world and the module's settings. Also the look-ups
 * between the engine's entities and the world's handles. */

#ifndef CLINCH_OB_WORLD_H
#define CLINCH_OB_WORLD_H

#include "ob_entities.h"

#define OB_NAME_CAPACITY 64

/* These enums match DC_SPACE_PRESET_, DC_SPACE_PUSH_MODE_ and DC_SPACE_BIND_ORDER_ in scripts/dc_space.h. */
typedef enum { OB_PRESET_NONE, OB_PRESET_BRAWLER, OB_PRESET_VERSUS } ob_preset;
typedef enum { OB_PUSH_PASS, OB_PUSH_PER_ACTOR, OB_PUSH_MANUAL } ob_push_mode;
typedef enum { OB_BIND_ENGINE, OB_BIND_AFTER_MOVEMENT, OB_BIND_CHAINS } ob_bind_order;

typedef struct {
    ob_preset preset;
    ob_push_mode push_mode;
    ob_bind_order bind_order;
    bool draw;
    bool own_limits; /* min_x and max_x stand in for the view's edges. */
    float min_x, max_x;
    uint32_t events;                   /* The kinds of event that scripts asked for. */
    char dust_model[OB_NAME_CAPACITY]; /* Empty for no dust. */
    bool asked_for_dust;               /* A script has set the dust's model or its interval. */
} ob_config;

typedef struct {
    clinch_world *world; /* NULL while the glue is stopped. */
    clinch_hooks hooks;  /* Those that the world has. */
    ob_config config;
    /* Each world setting's value at the start, which a script's NULL() restores. */
    uint32_t supplied[CLINCH_SETTING_OPTIONS + 1];
    uint64_t next_key;  /* Numbers a level's entities as they spawn, to settle ties between solid boxes. */
    uint64_t holds;     /* How many have begun. */
    float player_grab;  /* The players' least grab distance, or 0 until this level has had one who grabs. */
    bool any_boxes;     /* A box was declared in this level, or a shove given. */
    bool any_solids;    /* A solid box was declared in this level. */
    bool any_body_boxes;
    bool any_carried;   /* Some entity may still have the boxes of its former model. */
    bool any_dust;      /* Dust was spawned in this level. */
    bool spawning_dust; /* The next entity to spawn is dust. */
    bool scheduled;     /* The engine's tick started the running push, and no script's call. */
    unsigned depth;     /* How many push and bind calls are running, one inside another. */
    clinch_event event; /* The event that dc_space_event_next() last took. Its kind is 0 for none. */
} ob_state;

extern ob_state ob;

/* The entity's handle, or 0 if it has none or does not exist. */
clinch_entity ob_handle_of(const struct entity *entity);
/* The entity of a handle, or NULL if it has been removed. */
struct entity *ob_entity_of(clinch_entity handle);
/* Reads the entity's body from the engine. */
clinch_body ob_body_of(struct entity *entity);
/* Whether the world has this CLINCH_OPTION_. */
bool ob_has_option(uint32_t option);

#endif
