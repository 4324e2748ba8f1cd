/* A stand-in for OpenBOR behind ob_engine.h. It makes the calls that the guide has a fork add. */

#ifndef MOCK_ENGINE_H
#define MOCK_ENGINE_H

#include "../glue/clinch_openbor.h"
#include "../glue/ob_dispatch.h"
#include "../scripts/dc_space.h"

enum { MOCK_SLOTS = 1200, MOCK_WALLS = 4, MOCK_FRAMES = 4, MOCK_ANIMATIONS = 3, MOCK_ATTACK_TYPES = 10 };
enum { MOCK_PLAYER = 4, MOCK_ENEMY = 8, MOCK_OBSTACLE = 32, MOCK_EFFECT = 1 };

struct entity {
    bool exists;
    const char *model;
    uint32_t born;
    clinch_body body;
    struct entity *target, *grabbing;
    clinch_bind bind;
    int32_t previous_animation;
    ob_model_kind model_kind; /* As of its latest model change, like the next. */
    bool shares_animation;
    bool is_controlled; /* A real player, who can grab enemies. */
    bool is_dead, is_walking, cannot_grab, lacks_callbacks;
    float grab_distance, attack_range;
    const char *first_model;
    int32_t damage, attack_type; /* What throws have done to it, like the next. */
    float velocity[3];
};

typedef void mock_script(struct entity *self);

typedef struct {
    uint32_t time;
    bool in_level;
    ob_limits limits;
    clinch_footprint walls[MOCK_WALLS];
    uint32_t wall_count;
    clinch_footprint hole; /* None while its depth is 0. */
    struct entity *list[MOCK_SLOTS];

    /* The running script's locals. */
    ob_value self, animnum, frame;
    struct entity *script_owner;
    bool in_animation_script;
    mock_script *on_update, *on_target_callback, *on_follower_callback, *on_dust, *on_damage;

    /* What the glue has done. */
    char log[1 << 16];
    int registrations, bodies_read, boxes_drawn, dust_spawned;
    uint32_t removal_reason;
    clinch_active_box last_box;
} mock_state;

extern mock_state mock;

/* Starts the glue afresh, in an empty level with room from 10 to 470 on X. */
void mock_start(void);
/* Takes the lowest free slot, at Z 200 and facing right. A player can damage enemies. */
struct entity *mock_spawn(uint32_t type, float x);
void mock_kill(struct entity *entity);
void mock_kill_all(void);
/* Advances the clock, then updates, compacts and binds. */
void mock_tick(void);
int mock_log_count(const char *text);

#define I(value) ob_integer(value)
#define D(value) ob_decimal(value)
#define P(value) ob_pointer(value)
#define T(value) ob_text(value)
#define NONE ob_pointer(NULL)

/* Calls a script function. CALL gives its integer result: 1, or 0 after a mistake. */
#define ASK(name, ...)                                               \
    ob_script_call(OB_ID_dc_space_##name, (ob_value[]){__VA_ARGS__}, \
                   (int)(sizeof((ob_value[]){__VA_ARGS__}) / sizeof(ob_value)))
#define CALL(name, ...) integer_of(ASK(name, __VA_ARGS__))
#define CALL0(name) integer_of(ob_script_call(OB_ID_dc_space_##name, NULL, 0))

static inline int32_t integer_of(ob_value result)
{
    return result.kind == OB_INTEGER ? result.as.integer : 0;
}

/* Makes the entity `self`, and gives it an attack box that reaches 30 to either side. */
void mock_give_box(struct entity *entity, double strength);
/* No push window and no dust. */
void mock_push_plainly(void);

#define PLAY(test) (mock_start(), RUN(test), clinch_ob_stop())

#endif
