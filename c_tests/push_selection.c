/* Whom a sweep selects, and in what order. */
#include "duel.h"

static int gate(uint32_t permissions, int fact, uint32_t if_so, uint32_t if_not)
{
    return (permissions & (fact ? if_so : if_not)) != 0;
}

/* The seven groups, as stated. */
static int is_admitted(uint32_t permissions)
{
    uint32_t flags = target->body.flags, type = target->body.type;
    return gate(permissions, flags & CLINCH_BODY_PLATFORM, CLINCH_TARGET_PLATFORM, CLINCH_TARGET_NOT_PLATFORM) &&
           gate(permissions, (type & actor->body.can_damage) != 0, CLINCH_TARGET_CAN_DAMAGE, CLINCH_TARGET_CANNOT_DAMAGE) &&
           gate(permissions, flags & CLINCH_BODY_INVINCIBLE, CLINCH_TARGET_INVINCIBLE, CLINCH_TARGET_NOT_INVINCIBLE) &&
           gate(permissions, flags & CLINCH_BODY_IN_AIR, CLINCH_TARGET_IN_AIR, CLINCH_TARGET_ON_GROUND) &&
           gate(permissions, flags & CLINCH_BODY_VULNERABLE, CLINCH_TARGET_VULNERABLE, CLINCH_TARGET_NOT_VULNERABLE) &&
           gate(permissions, flags & CLINCH_BODY_DOWN, CLINCH_TARGET_DOWN, CLINCH_TARGET_NOT_DOWN) &&
           gate(permissions, type == actor->body.type, CLINCH_TARGET_SAME_TYPE, CLINCH_TARGET_DIFFERENT_TYPE);
}

/* No bit, one bit, and several. */
static const uint32_t types[] = {0, PLAYER, ENEMY, 0x80000000u, PLAYER | ENEMY, PLAYER | 8, PLAYER | ENEMY | 8};
enum { TYPES = sizeof types / sizeof *types };

static void each_permission_admits_exactly_its_state(void)
{
    int bit, state;
    set(CLINCH_SETTING_CHECKS, 0);
    use_template(CLINCH_TEMPLATE_NONE);
    for (bit = 0; bit < 14; bit++) {
        uint32_t permissions = CLINCH_TARGET_ALL & ~(1u << bit);
        OK(clinch_defaults_permissions(world, actor->id, permissions));
        for (state = 0; state < 32; state++) {
            int pushed = pushes(ENEMY, (uint32_t)state);
            CHECK(pushed == is_admitted(permissions));
        }
    }
}

static void damage_goes_by_any_bit_and_sameness_by_all(void)
{
    static const uint32_t withheld[] = {CLINCH_TARGET_CAN_DAMAGE, CLINCH_TARGET_CANNOT_DAMAGE, CLINCH_TARGET_SAME_TYPE,
                                        CLINCH_TARGET_DIFFERENT_TYPE};
    int i, own, theirs;
    use_template(CLINCH_TEMPLATE_NONE);
    for (i = 0; i < 4; i++) {
        uint32_t permissions = CLINCH_TARGET_ALL & ~withheld[i];
        OK(clinch_defaults_permissions(world, actor->id, permissions));
        for (own = 0; own < TYPES; own++)
            for (theirs = 0; theirs < TYPES; theirs++) {
                int pushed;
                actor->body.type = types[own];
                pushed = pushes(types[theirs], 0);
                CHECK(pushed == is_admitted(permissions));
            }
    }
}

static void filters_go_by_any_bit(void)
{
    int filter, theirs;
    REDECLARE(CLINCH_TEMPLATE_NONE, clinch_box_permissions(world, actor->id, CLINCH_TARGET_ALL));
    for (filter = 0; filter < TYPES; filter++)
        for (theirs = 0; theirs < TYPES; theirs++) {
            int meets = (types[filter] & types[theirs]) != 0;
            OK(clinch_defaults_include(world, actor->id, types[filter]));
            CHECK(pushes(types[theirs], 0) == meets);
            OK(clinch_defaults_inherit(world, actor->id, CLINCH_FIELD_ALL));
            OK(clinch_defaults_exclude(world, actor->id, types[filter]));
            CHECK(pushes(types[theirs], 0) == !meets);
            OK(clinch_defaults_inherit(world, actor->id, CLINCH_FIELD_ALL));
        }
}

static void the_presets_are_these_permissions(void)
{
    CHECK(CLINCH_TARGET_ATTACK ==
          (CLINCH_TARGET_ANY_PLATFORM | CLINCH_TARGET_ANY_AIR | CLINCH_TARGET_CAN_DAMAGE | CLINCH_TARGET_NOT_INVINCIBLE |
           CLINCH_TARGET_VULNERABLE | CLINCH_TARGET_NOT_DOWN | CLINCH_TARGET_DIFFERENT_TYPE));
    CHECK(CLINCH_TARGET_PASSIVE == (CLINCH_TARGET_ALL & ~(CLINCH_TARGET_IN_AIR | CLINCH_TARGET_DOWN | CLINCH_TARGET_SAME_TYPE)));
}

static void an_actor_never_selects_itself(void)
{
    REDECLARE(CLINCH_TEMPLATE_NONE, clinch_box_permissions(world, actor->id, CLINCH_TARGET_ALL));
    CHECK(is_pushed());
    CHECK_AT(actor, 100, 0, 200);
}

static void an_actor_spares_its_support_while_the_platform_check_is_on(void)
{
    piece *other = spawn(ENEMY, 120, 0, 200);
    push_by(1, 0, 0);
    target->body.flags |= CLINCH_BODY_PLATFORM;
    actor->body.support = target->id;
    CHECK(!is_pushed() && actor->body.x == 100 && other->body.x == 121);
    set(CLINCH_SETTING_CHECKS, CLINCH_CHECK_ALL & ~CLINCH_CHECK_PLATFORM);
    CHECK(is_pushed());
}

static void a_vertical_recoil_ends_the_sparing_of_the_support(void)
{
    piece *floor = spawn(ENEMY, 100, -10, 200);
    floor->body.flags |= CLINCH_BODY_PLATFORM;
    target->body.flags |= CLINCH_BODY_NO_SPEED;
    actor->body.support = floor->id;
    push_by(0, -1, 0);
    sweep_at(10, 0, 0);
    CHECK_AT(actor, 100, 2, 200);
}

static void a_frozen_actor_does_not_sweep_and_can_be_pushed(void)
{
    push_by(1, 0, 0);
    declare(target->id, 0, 0, -2);
    actor->body.flags |= CLINCH_BODY_FROZEN;
    CHECK(!is_pushed() && actor->body.x == 98);
}

static void actors_take_turns_in_the_order_of_the_world(void)
{
    clinch_entity order[2];
    push_by(45, 0, 0);
    declare(target->id, 0, 0, -45);
    CHECK(push_at(10) == 45 && actor->body.x == 100);
    order[0] = target->id, order[1] = actor->id;
    OK(clinch_order_set(world, order, 2));
    CHECK(push_at(10) == 0 && actor->body.x == 55);
}

static void a_recoil_moves_the_box_for_later_targets_only(void)
{
    piece *pinned = spawn(ENEMY, 110, 0, 200), *left_behind = spawn(ENEMY, 145, 0, 200), *reached = spawn(ENEMY, 30, 0, 200);
    pinned->body.flags |= CLINCH_BODY_NO_SPEED;
    push_by(30, 0, 0);
    CHECK_FLOAT(push_at(-70), 0);
    CHECK(actor->body.x == 70 && left_behind->body.x == 145 && reached->body.x == 60);
}

static void boxes_compete_anew_for_each_actor_and_each_sweep(void)
{
    piece *second = spawn(PLAYER, 90, 0, 200), *another = spawn(ENEMY, 120, 0, 200);
    uint32_t slot;
    for (slot = 0; slot < 2; slot++) declare(actor->id, 0, slot, 1.0f + slot), declare(second->id, 0, slot, 4.0f + slot);
    CHECK(push_at(10) == 5 && push_at(10) == 5 && another->body.x == 130);
}

enum { CROWD = 6000 };

static void there_is_no_cap_of_5120_entities(void)
{
    static clinch_body crowd[CROWD];
    clinch_entity id;
    int i, moved_once = 0;
    declare(actor->id, 0, 0, 1);
    declare(actor->id, 0, 1, 2);
    for (i = 0; i < CROWD; i++) {
        crowd[i] = target->body;
        MUST(clinch_entity_add(world, &crowd[i], NULL, 0, &id));
    }
    OK(clinch_tick(world, 0));
    for (i = 0; i < CROWD; i++) moved_once += crowd[i].x == 111;
    CHECK(moved_once == CROWD);
}

static void after_a_recoil_the_box_holds_exactly_its_new_bounds(void)
{
    int way, start;
    for (way = -1; way <= 1; way += 2)
        for (start = -300; start <= 300; start += 20) {
            float edge = (float)(start - 80 * way);
            piece *on_the_edge, *beyond;
            start_duel();
            on_the_edge = spawn(ENEMY, edge, 0, 200), beyond = spawn(ENEMY, edge - 0.25f * way, 0, 200);
            actor->body.x = target->body.x = (float)start;
            target->body.flags |= CLINCH_BODY_NO_SPEED;
            push_by(30.0f * way, 0, 0);
            OK(clinch_push_pass(world, 0));
            CHECK(on_the_edge->body.x == edge + 30 * way && beyond->body.x == edge - 0.25f * way);
        }
}

static void forty_actors_with_one_box_each_all_sweep(void)
{
    int i;
    for (i = 0; i < 40; i++) declare(spawn(PLAYER, 120, 0, 200)->id, 0, 0, 1);
    CHECK_FLOAT(push_at(10), 40);
}

static void every_type_bit_can_be_pushed(void)
{
    int bit;
    REDECLARE(CLINCH_TEMPLATE_NONE, clinch_box_permissions(world, actor->id, CLINCH_TARGET_ALL));
    for (bit = 0; bit < 32; bit++) CHECK(pushes(1u << bit, 0));
}

/* Every pair of masks, under each permission alone, and with types that agree and that do not. */
static void groups_narrow_whom_an_actor_can_damage(void)
{
    static const uint32_t masks[] = {0, 1, 2, 3, 0x80000000u};
    int wants_damage, ours, theirs;
    use_template(CLINCH_TEMPLATE_NONE);
    for (wants_damage = 0; wants_damage < 2; wants_damage++) {
        uint32_t withheld = wants_damage ? CLINCH_TARGET_CANNOT_DAMAGE : CLINCH_TARGET_CAN_DAMAGE;
        OK(clinch_defaults_permissions(world, actor->id, CLINCH_TARGET_ALL & ~withheld));
        for (ours = 0; ours < 5; ours++) {
            for (theirs = 0; theirs < 5; theirs++) {
                int is_in_groups = !masks[ours] || masks[ours] & masks[theirs];
                actor->body.can_damage_groups = masks[ours];
                target->body.groups = masks[theirs];
                CHECK(pushes(ENEMY, 0) == (is_in_groups == wants_damage));
                CHECK(pushes(PLAYER, 0) == !wants_damage);
            }
        }
    }
}

static void groups_decide_which_solid_boxes_part(void)
{
    int is_firm, is_foe, i;
    actor->body.groups = target->body.can_damage_groups = 1;
    actor->body.can_damage_groups = 2;
    for (i = 0; i < 2; i++) {
        open_box(pieces[i].id, 0, 10);
        OK(clinch_box_permissions(world, pieces[i].id, CLINCH_TARGET_ALL & ~CLINCH_TARGET_CANNOT_DAMAGE));
        OK(clinch_box_solid(world, pieces[i].id, CLINCH_SOLID_X));
        close_box(pieces[i].id);
    }
    for (is_firm = 0; is_firm < 2; is_firm++) {
        set(CLINCH_SETTING_OPTIONS, is_firm ? CLINCH_OPTION_FIRM_SOLIDS : 0);
        for (is_foe = 0; is_foe < 2; is_foe++) {
            target->body.groups = is_foe ? 2 : 4;
            CHECK(is_pushed() == is_foe);
            actor->body.can_damage_groups = 4;
            CHECK(is_pushed() == !is_foe);
            actor->body.can_damage_groups = 2;
        }
    }
}

int main(void)
{
    DUEL(each_permission_admits_exactly_its_state);
    DUEL(damage_goes_by_any_bit_and_sameness_by_all);
    DUEL(groups_narrow_whom_an_actor_can_damage);
    DUEL(groups_decide_which_solid_boxes_part);
    DUEL(filters_go_by_any_bit);
    DUEL(the_presets_are_these_permissions);
    DUEL(an_actor_never_selects_itself);
    DUEL(an_actor_spares_its_support_while_the_platform_check_is_on);
    DUEL(a_vertical_recoil_ends_the_sparing_of_the_support);
    DUEL(a_frozen_actor_does_not_sweep_and_can_be_pushed);
    DUEL(actors_take_turns_in_the_order_of_the_world);
    DUEL(a_recoil_moves_the_box_for_later_targets_only);
    DUEL(boxes_compete_anew_for_each_actor_and_each_sweep);
    DUEL(there_is_no_cap_of_5120_entities);
    DUEL(after_a_recoil_the_box_holds_exactly_its_new_bounds);
    DUEL(forty_actors_with_one_box_each_all_sweep);
    DUEL(every_type_bit_can_be_pushed);
    return finish();
}
