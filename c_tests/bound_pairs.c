/* CLINCH_OPTION_SPARE_BOUND_PAIRS: who counts as a pair, and when that changes. */
#include "scene.h"

/* Pieces that all push everyone by 1. */
static void gather(int count)
{
    set(CLINCH_SETTING_OPTIONS, CLINCH_OPTION_SPARE_BOUND_PAIRS);
    set(CLINCH_SETTING_PUSH_WINDOW, 0);
    MUST(clinch_defaults_permissions(world, CLINCH_WORLD, CLINCH_TARGET_ALL));
    while (piece_count < count) push_box(spawn(ENEMY, 0, 0, 0)->id, 0, 1, 0, 0);
}

static void link_to(int follower, int target)
{
    bind_to(&pieces[follower], &pieces[target], 0, 0, 0, 0);
}

/* Whether one sweep by `actor` moves just the pieces that are marked x. */
static int pushes(int actor, const char *marks)
{
    int i, agrees = 1;
    for (i = 0; i < piece_count; i++) pieces[i].body.x = 0;
    MUST(clinch_push_actor(world, pieces[actor].id, 0));
    for (i = 0; i < piece_count; i++) agrees &= pieces[i].body.x == (marks[i] == 'x');
    return agrees;
}

static void ikemen_108_a_holder_does_not_recoil_from_its_victim(void)
{
    piece *holder = spawn(PLAYER, 80, 0, 0), *victim = spawn(ENEMY, 100, 0, 0);
    wall_between(101, 200);
    push_box(holder->id, 0, 5, 0, 0);
    bind_to(victim, holder, CLINCH_BIND_X_TARGET, 20, 0, 0);
    set(CLINCH_SETTING_OPTIONS, CLINCH_OPTION_SPARE_BOUND_PAIRS);
    OK(clinch_tick(world, 0));
    CHECK_FLOAT(holder->body.x, 80);
    CHECK_FLOAT(victim->body.x, 100);

    set(CLINCH_SETTING_OPTIONS, 0);
    OK(clinch_tick(world, 3));
    CHECK_FLOAT(holder->body.x, 75);
    CHECK_FLOAT(victim->body.x, 95);
}

static void a_chain_is_spared_both_ways_but_two_followers_of_one_target_are_not(void)
{
    gather(6);
    link_to(0, 3), link_to(3, 2), link_to(4, 2), link_to(5, 3);
    CHECK(pushes(0, ".x..xx"));
    CHECK(pushes(1, "x.xxxx"));
    CHECK(pushes(2, ".x...."));
    CHECK(pushes(3, ".x..x."));
    CHECK(pushes(4, "xx.x.x"));
}

static void a_cycle_is_one_family_with_each_of_its_tails(void)
{
    gather(7);
    link_to(0, 2), link_to(1, 2), link_to(2, 3), link_to(3, 1), link_to(4, 3), link_to(5, 5), link_to(6, 5);
    CHECK(pushes(0, "....xxx"));
    CHECK(pushes(1, ".....xx"));
    CHECK(pushes(3, ".....xx"));
    CHECK(pushes(4, "x....xx"));
    CHECK(pushes(5, "xxxxx.."));
}

static void pairs_follow_rebinds_removals_additions_and_a_new_order(void)
{
    clinch_entity order[4];
    gather(4);
    link_to(0, 1), link_to(1, 2);
    CHECK(pushes(0, "...x"));
    link_to(1, 3);
    CHECK(pushes(0, "..x."));
    order[0] = pieces[3].id, order[1] = pieces[0].id, order[2] = pieces[1].id, order[3] = pieces[2].id;
    MUST(clinch_order_set(world, order, 4));
    CHECK(pushes(0, "..x."));
    gather(5);
    CHECK(pushes(0, "..x.x"));
    MUST(clinch_entity_remove(world, pieces[1].id));
    CHECK(pushes(0, "..xxx"));
}

static void a_rebind_counts_inside_a_scope(void)
{
    int i;
    gather(3);
    MUST(clinch_scope_begin(world));
    CHECK(pushes(0, ".xx"));
    link_to(1, 0);
    for (i = 0; i < 3; i++) MUST(clinch_scope_changed(world, pieces[i].id));
    CHECK(pushes(0, "..x"));
}

static clinch_entity hosted_targets[MAX_PIECES];

static void read_bind(void *context, clinch_entity entity, void *user, clinch_bind *bind)
{
    (void)context, (void)entity;
    bind->target = hosted_targets[(piece *)user - pieces];
}

static void target_cleared(void *context, clinch_entity entity, void *user)
{
    (void)context, (void)entity;
    hosted_targets[(piece *)user - pieces] = 0;
}

static void host_the_binds(void)
{
    clinch_hooks hooks = no_hooks();
    hooks.read_bind = read_bind;
    hooks.target_cleared = target_cleared;
    MUST(clinch_world_set_hooks(world, &hooks));
    memset(hosted_targets, 0, sizeof hosted_targets);
}

static void binds_that_the_host_stores_are_read_before_a_sweep(void)
{
    host_the_binds();
    gather(3);
    hosted_targets[1] = pieces[0].id;
    CHECK(pushes(0, "..x"));
    hosted_targets[1] = 0, hosted_targets[0] = pieces[2].id;
    CHECK(pushes(0, ".x."));
}

static void explain_reads_the_hosts_binds_and_changes_neither_side(void)
{
    clinch_explanation slot;
    uint64_t before = 0, after = 1;
    host_the_binds();
    gather(4);
    hosted_targets[2] = pieces[0].id;
    CHECK(pushes(0, ".x.x"));
    MUST(clinch_entity_remove(world, pieces[3].id));
    hosted_targets[1] = pieces[0].id, hosted_targets[2] = pieces[3].id;
    MUST(clinch_snapshot_checksum(world, &before));

    OK(clinch_explain(world, pieces[0].id, pieces[1].id, 0, &slot, sizeof slot, 1));
    CHECK(slot.verdict == CLINCH_VERDICT_BOUND_PAIR);
    OK(clinch_explain(world, pieces[0].id, pieces[2].id, 0, &slot, sizeof slot, 1));
    CHECK(slot.verdict == CLINCH_VERDICT_PUSHES);
    MUST(clinch_snapshot_checksum(world, &after));
    CHECK(before == after);
    CHECK(hosted_targets[2] == pieces[3].id);
}

static void one_who_is_drawn_into_a_box_by_his_link_is_selected(void)
{
    piece *actor = spawn(PLAYER, 1000, 0, 0), *first = spawn(ENEMY, 1010, 0, 0), *second = spawn(ENEMY, 620, 0, 0);
    second->body.link = first->id;
    push_box(actor->id, 0, 400, 0, 0);
    set(CLINCH_SETTING_EVENTS, CLINCH_EVENT_CONTACT);
    MUST(clinch_push_pass(world, 0));
    CHECK(first->body.x == 1410 && second->body.x == 1020);
    CHECK(count_events(CLINCH_EVENT_CONTACT, NULL) == 2);
}

int main(void)
{
    PLAY(one_who_is_drawn_into_a_box_by_his_link_is_selected);
    PLAY(ikemen_108_a_holder_does_not_recoil_from_its_victim);
    PLAY(a_chain_is_spared_both_ways_but_two_followers_of_one_target_are_not);
    PLAY(a_cycle_is_one_family_with_each_of_its_tails);
    PLAY(pairs_follow_rebinds_removals_additions_and_a_new_order);
    PLAY(a_rebind_counts_inside_a_scope);
    PLAY(binds_that_the_host_stores_are_read_before_a_sweep);
    PLAY(explain_reads_the_hosts_binds_and_changes_neither_side);
    return finish();
}
