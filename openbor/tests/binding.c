/* Binds that the engine stores, and scripts that run inside an update. */

#include "check.h"
#include "mock_engine.h"

static struct entity *leader;

static struct entity *follow(struct entity *target, uint64_t config)
{
    struct entity *follower = mock_spawn(MOCK_EFFECT, 50);
    follower->target = target;
    follower->bind.config = CLINCH_BIND_X_TARGET | config;
    return follower;
}

static void walk(struct entity *self)
{
    if (self == leader) self->body.x += 1;
}

static void each_order_has_its_lag(void)
{
    const int orders[] = {DC_SPACE_BIND_ORDER_ENGINE, DC_SPACE_BIND_ORDER_AFTER_MOVEMENT, DC_SPACE_BIND_ORDER_CHAINS};
    struct entity *last = follow(NULL, 0), *middle = follow(NULL, 0);
    last->target = middle;
    middle->target = leader = mock_spawn(MOCK_PLAYER, 100);
    mock.on_update = walk;
    for (int at = 0; at < 3; at++) {
        CHECK(CALL(config_bind_order, I(orders[at])));
        for (int tick = 0; tick < 3; tick++) mock_tick();
        CHECK_FLOAT(middle->body.x, leader->body.x);
        CHECK_FLOAT(last->body.x, leader->body.x - (orders[at] != DC_SPACE_BIND_ORDER_CHAINS));
    }
}

static int callbacks;

static void count_callback(struct entity *self)
{
    callbacks += self->exists;
}

static void a_bind_resolves_once_a_tick_in_any_order(void)
{
    follow(mock_spawn(MOCK_PLAYER, 100), 0);
    mock.on_follower_callback = count_callback;
    for (int order = 0; order < 3; order++) {
        CALL(config_bind_order, I(order));
        mock_tick();
        CHECK(callbacks == order + 1);
    }
}

static struct entity *plain_follower;

static void update_plain_follower(struct entity *self)
{
    if (self != plain_follower) clinch_ob_update_bind(plain_follower);
}

static void count_unless_plain(struct entity *self)
{
    callbacks += self != plain_follower;
}

static void plain_binds_leave_the_others_their_callbacks(void)
{
    struct entity *hero = mock_spawn(MOCK_PLAYER, 100);
    follow(hero, 0)->lacks_callbacks = true;
    follow(hero, 0);
    plain_follower = follow(hero, 0);
    plain_follower->lacks_callbacks = true;
    mock.on_follower_callback = count_callback;
    callbacks = 0;
    mock_tick();
    CHECK(callbacks == 1);

    /* The inner update comes between the outer one's two callbacks. */
    mock.on_target_callback = update_plain_follower;
    mock.on_follower_callback = count_unless_plain;
    clinch_ob_update_bind(mock.list[2]);
    CHECK(callbacks == 2);
    CHECK(!mock.log[0]);
}

static void replace_target(struct entity *self)
{
    mock_kill(self->target);
    mock_spawn(MOCK_PLAYER, 400);
}

static void a_target_replaced_in_a_callback_is_not_followed(void)
{
    struct entity *follower = follow(mock_spawn(MOCK_PLAYER, 100), 0);
    mock.on_target_callback = replace_target;
    mock_tick();
    CHECK(!follower->target);
    CHECK_FLOAT(follower->body.x, 50);
    CHECK(!mock.log[0]);
}

static void losing_a_former_target_leaves_the_bind(void)
{
    struct entity *former = mock_spawn(MOCK_PLAYER, 100), *follower = follow(former, 0);
    clinch_ob_update_bind(follower);
    follower->target = leader = mock_spawn(MOCK_PLAYER, 300);
    mock_kill(former);
    CHECK(follower->target == leader);
}

static void a_removed_target_is_a_mistake(void)
{
    struct entity *gone = mock_spawn(MOCK_PLAYER, 100), *follower = follow(gone, 0);
    mock_kill(gone);
    clinch_ob_update_bind(follower);
    CHECK(!follower->target);
    CHECK(mock_log_count("model thing, animation move0, frame 0: its target has been removed") == 1);
}

static void matching_goes_through_the_engine(void)
{
    leader = mock_spawn(MOCK_PLAYER, 100);
    struct entity *twin = mock_spawn(MOCK_ENEMY, 0);
    struct entity *effect = follow(leader, CLINCH_BIND_ANIMATION_TARGET | CLINCH_BIND_ANIMATION_REMOVE);
    twin->target = leader;
    twin->bind.config = CLINCH_BIND_ANIMATION_TARGET | CLINCH_BIND_FRAME_TARGET;
    leader->body.animation = 2;
    leader->body.frame = 3;
    mock_tick();
    CHECK(twin->body.animation == 2 && twin->body.frame == 3);
    CHECK(!effect->exists && mock.removal_reason == CLINCH_REASON_ANIMATION);
}

static void overrides_need_their_flag_and_a_target(void)
{
    struct entity *victim = follow(mock_spawn(MOCK_PLAYER, 100), CLINCH_BIND_OVERRIDE_DROPFRAME);
    CHECK(clinch_ob_bind_overrides(victim, CLINCH_BIND_OVERRIDE_DROPFRAME));
    CHECK(!clinch_ob_bind_overrides(victim, CLINCH_BIND_OVERRIDE_LANDFRAME));
    victim->target = NULL;
    CHECK(!clinch_ob_bind_overrides(victim, CLINCH_BIND_OVERRIDE_DROPFRAME));
}

static void endless_recursion_is_logged_once(void)
{
    struct entity *follower = follow(mock_spawn(MOCK_PLAYER, 100), 0);
    mock.on_follower_callback = clinch_ob_update_bind;
    mock_tick();
    mock_tick();
    CHECK(mock_log_count("clinch: ") == 1 && mock_log_count("recursively") == 1);
    mock.on_follower_callback = NULL;
    follower->target->body.x = 120;
    mock_tick();
    CHECK_FLOAT(follower->body.x, 120);
}

static void a_cycle_is_logged_in_chain_order(void)
{
    struct entity *follower = follow(NULL, 0);
    follower->target = follower;
    CALL(config_bind_order, I(DC_SPACE_BIND_ORDER_CHAINS));
    mock_tick();
    CHECK(mock_log_count("bind pass: model thing, animation move0, frame 0: it is bound to itself") == 1);
}

static void spawn_and_push(struct entity *self)
{
    self->target = NULL;
    leader = mock_spawn(MOCK_ENEMY, 110);
    CHECK(CALL0(push_all));
}

static void a_callback_may_spawn_and_push(void)
{
    mock_push_plainly();
    struct entity *hero = mock_spawn(MOCK_PLAYER, 100);
    mock_give_box(hero, 4);
    mock.on_follower_callback = spawn_and_push;
    clinch_ob_update_bind(follow(hero, 0));
    CHECK_FLOAT(leader->body.x, 114);
    CHECK(!mock.log[0]);
}

static void shut_down(struct entity *self)
{
    (void)self;
    mock_kill_all();
    clinch_ob_stop();
}

static void a_callback_may_shut_the_engine_down(void)
{
    struct entity *follower = follow(mock_spawn(MOCK_PLAYER, 100), 0);
    CALL(config_bind_order, I(DC_SPACE_BIND_ORDER_AFTER_MOVEMENT));
    mock.on_target_callback = shut_down;
    mock_tick();
    CHECK_FLOAT(follower->body.x, 50);
    CHECK(!mock.log[0]);
}

int main(void)
{
    PLAY(each_order_has_its_lag);
    PLAY(a_bind_resolves_once_a_tick_in_any_order);
    PLAY(plain_binds_leave_the_others_their_callbacks);
    PLAY(a_target_replaced_in_a_callback_is_not_followed);
    PLAY(losing_a_former_target_leaves_the_bind);
    PLAY(a_removed_target_is_a_mistake);
    PLAY(matching_goes_through_the_engine);
    PLAY(overrides_need_their_flag_and_a_target);
    PLAY(endless_recursion_is_logged_once);
    PLAY(a_cycle_is_logged_in_chain_order);
    PLAY(a_callback_may_spawn_and_push);
    PLAY(a_callback_may_shut_the_engine_down);
    return finish();
}
