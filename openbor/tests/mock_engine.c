#include "mock_engine.h"

#include <stdio.h>
#include <string.h>

mock_state mock;
static struct entity storage[MOCK_SLOTS];

void mock_start(void)
{
    memset(&mock, 0, sizeof mock);
    memset(storage, 0, sizeof storage);
    for (int at = 0; at < MOCK_SLOTS; at++) mock.list[at] = &storage[at];
    mock.in_level = true;
    mock.limits = (ob_limits){10, 470, 160, 260};
    clinch_ob_start();
}

struct entity *mock_spawn(uint32_t type, float x)
{
    struct entity **slot = mock.list;
    while ((*slot)->exists) slot++;
    struct entity *entity = *slot;
    *entity = (struct entity){.exists = true, .born = mock.time, .previous_animation = -1};
    entity->model = type == MOCK_PLAYER ? "hero" : type == MOCK_ENEMY ? "thug" : "thing";
    entity->first_model = entity->model;
    entity->grab_distance = 32;
    clinch_body_init(&entity->body, sizeof entity->body);
    clinch_bind_init(&entity->bind, sizeof entity->bind);
    entity->body.x = x;
    entity->body.z = 200;
    entity->body.type = type;
    entity->body.can_damage = type == MOCK_PLAYER ? MOCK_ENEMY : 0;
    entity->body.flags = type == MOCK_EFFECT ? CLINCH_BODY_NO_WALK : CLINCH_BODY_VULNERABLE;
    clinch_ob_entity_spawned(entity);
    return entity;
}

void mock_kill(struct entity *entity)
{
    clinch_ob_entity_removed(entity);
    entity->exists = false;
}

void mock_kill_all(void)
{
    for (int at = 0; at < MOCK_SLOTS; at++) storage[at].exists = false;
    clinch_ob_all_removed();
    mock.time = 0;
}

static void run(mock_script *script, struct entity *self)
{
    if (!script) return;
    ob_value outer = mock.self;
    mock.self = P(self);
    script(self);
    mock.self = outer;
}

void mock_tick(void)
{
    mock.time++;
    clinch_ob_before_updates();
    for (int at = 0; at < MOCK_SLOTS; at++) {
        struct entity *entity = mock.list[at];
        if (!entity->exists || entity->born == mock.time) continue;
        run(mock.on_update, entity);
        clinch_ob_after_update_script(entity);
    }
    for (int at = 0, kept = 0; at < MOCK_SLOTS; at++) {
        struct entity *entity = mock.list[at];
        if (!entity->exists) continue;
        mock.list[at] = mock.list[kept];
        mock.list[kept++] = entity;
        clinch_ob_after_entity_moved(entity);
    }
    clinch_ob_after_all_moved();
}

int mock_log_count(const char *text)
{
    int count = 0;
    for (const char *at = strstr(mock.log, text); at; at = strstr(at + 1, text)) count++;
    return count;
}

void mock_give_box(struct entity *entity, double strength)
{
    mock.self = P(entity);
    CALL(start, I(0), I(DC_SPACE_RESET));
    CALL(setup_bounds, I(-30), I(30), I(0), I(40), I(-10), I(10), I(DC_SPACE_TEMPLATE_ATTACK));
    CALL(setup_attempt_x, D(-strength), D(strength), D(strength));
    CALL0(end);
}

void mock_push_plainly(void)
{
    CALL(config_push_window, I(DC_SPACE_PUSH_THROTTLE_DISABLED));
    CALL(config_dust_model, NONE);
}

/* ---- ob_engine.h ---- */

ob_engine_traits ob_engine_describe(void)
{
    return (ob_engine_traits){CLINCH_DIALECT_OPENBOR_4, MOCK_OBSTACLE, MOCK_OBSTACLE};
}

void ob_engine_log(const char *text)
{
    size_t used = strlen(mock.log);
    snprintf(mock.log + used, sizeof mock.log - used, "%s", text);
}

uint32_t ob_engine_time(void)
{
    return mock.time;
}

bool ob_engine_in_level(void)
{
    return mock.in_level;
}

ob_limits ob_engine_limits(void)
{
    return mock.limits;
}

uint32_t ob_engine_wall_count(void)
{
    return mock.wall_count;
}

clinch_footprint ob_engine_wall(uint32_t index)
{
    return mock.walls[index];
}

uint32_t ob_engine_hole_count(void)
{
    return mock.hole.depth > 0;
}

clinch_footprint ob_engine_hole(uint32_t index)
{
    (void)index;
    return mock.hole;
}

void ob_engine_draw_box(const struct entity *owner, const clinch_active_box *box)
{
    mock.boxes_drawn += owner->exists;
    mock.last_box = *box;
}

struct entity *const *ob_engine_list(uint32_t *length)
{
    *length = MOCK_SLOTS;
    return mock.list;
}

const char *ob_engine_model_name(const struct entity *entity)
{
    return entity->model;
}

void ob_engine_animation_name(int32_t animation, char *name, size_t capacity)
{
    snprintf(name, capacity, "move%d", (int)animation);
}

void ob_engine_read_bodies(void *const *entities, clinch_body *bodies, uint32_t stride, uint32_t count, bool rest_new,
                           clinch_entity (*handle_of)(const struct entity *))
{
    (void)handle_of;
    for (uint32_t at = 0; at < count; at++) {
        const struct entity *entity = entities[at];
        clinch_body body = entity->body;
        if (rest_new && entity->born == mock.time) body.flags |= CLINCH_BODY_FROZEN;
        memcpy((char *)bodies + (size_t)at * stride, &body, sizeof body);
        mock.bodies_read++;
    }
}

void ob_engine_write_bodies(const clinch_change *changes, uint32_t stride, uint32_t count)
{
    for (uint32_t at = 0; at < count; at++) {
        clinch_change change;
        memcpy(&change, (const char *)changes + (size_t)at * stride, sizeof change);
        clinch_body *body = &((struct entity *)change.user)->body;
        body->x = change.x;
        body->y = change.y;
        body->z = change.z;
        body->facing = change.facing;
        body->sort_id = change.sort_id;
    }
}

/* Effects have only animation 0. */
int32_t ob_engine_frame_count(const struct entity *entity, int32_t animation)
{
    return animation < (entity->body.type == MOCK_EFFECT ? 1 : MOCK_ANIMATIONS) ? MOCK_FRAMES : 0;
}

void ob_engine_enter_animation(struct entity *entity, int32_t animation)
{
    entity->previous_animation = entity->body.animation;
    entity->body.animation = animation;
    entity->body.frame = 0;
}

void ob_engine_enter_frame(struct entity *entity, int32_t frame)
{
    entity->body.frame = frame;
}

void ob_engine_remove(struct entity *entity, uint32_t reason)
{
    mock.removal_reason = reason;
    mock_kill(entity);
}

bool ob_engine_spawn_dust(const char *model, const float position[3], uint32_t facing)
{
    if (strcmp(model, "puff") != 0) return false;
    struct entity *puff = mock_spawn(MOCK_EFFECT, position[CLINCH_AXIS_X]);
    puff->body.facing = facing;
    mock.dust_spawned++;
    run(mock.on_dust, puff);
    return true;
}

ob_playback ob_engine_playback(const struct entity *entity)
{
    return (ob_playback){entity->body.animation, entity->previous_animation};
}

ob_model_kind ob_engine_model_kind(const struct entity *entity)
{
    return entity->model_kind;
}

bool ob_engine_shares_animation(const struct entity *entity)
{
    return entity->shares_animation;
}

bool ob_engine_is_new_player(const struct entity *entity)
{
    return entity->is_controlled && entity->born == mock.time;
}

bool ob_engine_seeks_grab(const struct entity *entity)
{
    return entity->is_controlled;
}

struct entity *ob_engine_grabbed_by(const struct entity *grabber)
{
    return grabber->grabbing;
}

struct entity *ob_engine_grabber_of(const struct entity *victim)
{
    for (int at = 0; at < MOCK_SLOTS; at++) {
        if (storage[at].exists && storage[at].grabbing == victim) return &storage[at];
    }
    return NULL;
}

bool ob_engine_has_attack_type(int32_t type)
{
    return type < MOCK_ATTACK_TYPES;
}

void ob_engine_knock_down(struct entity *victim, struct entity *attacker, int32_t damage, int32_t attack_type)
{
    victim->damage += damage;
    victim->attack_type = attack_type;
    victim->body.facing = !attacker->body.facing;
    run(mock.on_damage, victim);
}

void ob_engine_toss(struct entity *entity, const float velocity[3], uint32_t facing)
{
    memcpy(entity->velocity, velocity, sizeof entity->velocity);
    entity->body.facing = facing;
}

bool ob_engine_could_grab(struct entity *grabber, struct entity *target)
{
    return grabber->is_controlled && target->body.type == MOCK_ENEMY;
}

ob_build ob_engine_build(const struct entity *entity)
{
    uint32_t type = entity->body.type;
    return (ob_build){
        .kind = type == MOCK_EFFECT ? OB_KIND_EFFECT : type == MOCK_OBSTACLE ? OB_KIND_PROP : OB_KIND_FIGHTER,
        .type = type,
        .is_player = type == MOCK_PLAYER,
        .is_dead = entity->is_dead,
        .can_grab = !entity->cannot_grab,
        .is_walking = entity->is_walking,
        .grab_distance = entity->grab_distance,
        .height = entity->body.height,
    };
}

float ob_engine_attack_range(const struct entity *entity)
{
    return entity->attack_range;
}

bool ob_engine_knows_model(const char *name)
{
    return name[0] != '\0';
}

const char *ob_engine_first_model_name(const struct entity *entity)
{
    return entity->first_model;
}

struct entity *ob_engine_bind_target(const struct entity *follower)
{
    return follower->target;
}

void ob_engine_clear_bind_target(struct entity *follower)
{
    follower->target = NULL;
}

void ob_engine_bind_in_place(struct entity *follower, struct entity *target)
{
    follower->target = target;
    follower->bind = (clinch_bind){.size = sizeof follower->bind, .config = CLINCH_BIND_XYZ_TARGET, .sort_id = -1};
}

void ob_engine_read_bind(const struct entity *follower, clinch_bind *bind)
{
    *bind = follower->bind;
}

bool ob_engine_has_bind_callbacks(const struct entity *follower, const struct entity *target)
{
    return (mock.on_target_callback || mock.on_follower_callback) && !follower->lacks_callbacks &&
           !target->lacks_callbacks;
}

void ob_engine_run_target_callback(struct entity *target, struct entity *follower)
{
    (void)target;
    run(mock.on_target_callback, follower);
}

void ob_engine_run_follower_callback(struct entity *follower, struct entity *target)
{
    (void)target;
    run(mock.on_follower_callback, follower);
}

void ob_engine_register_functions(ob_script_entry *entry)
{
    mock.registrations += entry == ob_script_call;
}

ob_value ob_engine_local(const char *name)
{
    if (strcmp(name, "self") == 0) return mock.self;
    return strcmp(name, "animnum") == 0 ? mock.animnum : strcmp(name, "frame") == 0 ? mock.frame : NONE;
}

struct entity *ob_engine_script_owner(void)
{
    return mock.script_owner;
}

bool ob_engine_in_animation_script(const struct entity *entity)
{
    return mock.in_animation_script && mock.self.as.pointer == entity;
}
