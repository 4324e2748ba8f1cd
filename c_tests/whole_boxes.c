/* Presets, a box in one call, and boxes for every animation. */
#include "scene.h"

static clinch_box box_of(uint32_t preset, float reach)
{
    clinch_box box;
    MUST(clinch_box_init(&box, sizeof box, preset));
    box.min_x = -reach, box.max_x = reach, box.max_y = 60;
    return box;
}

static void declare(clinch_owner owner, int32_t animation, int32_t first, int32_t last, float reach)
{
    clinch_box box = box_of(CLINCH_BOX_PRESET_PLAIN, reach);
    box.animation = animation, box.first_frame = first, box.last_frame = last;
    box.enabled = reach > 0;
    box.attempt[CLINCH_AXIS_X][2] = reach;
    MUST(clinch_box_declare(world, owner, &box));
}

/* How far the one active box reaches, or 0. It must push a neighbour by as much. */
static float reach_on(piece *who, piece *neighbour, int32_t animation, int32_t frame)
{
    clinch_active_box active;
    uint32_t count = 0;
    who->body.animation = animation, who->body.frame = frame;
    MUST(clinch_boxes_active(world, who->id, &active, sizeof active, 1, &count));
    neighbour->body.x = 1;
    MUST(clinch_tick(world, 0));
    CHECK(count <= 1);
    CHECK_FLOAT(neighbour->body.x - 1, count ? active.max[CLINCH_AXIS_X] : 0);
    return neighbour->body.x - 1;
}

static uint64_t checksum(void)
{
    uint64_t sum = 0;
    MUST(clinch_snapshot_checksum(world, &sum));
    return sum;
}

static uint32_t setting(uint32_t key)
{
    uint32_t value = 99;
    MUST(clinch_setting_get(world, key, &value));
    return value;
}

static void a_preset_sets_what_it_lists_and_nothing_else(void)
{
    const uint32_t versus = CLINCH_OPTION_CHAIN_ORDER | CLINCH_OPTION_SPARE_BOUND_PAIRS | CLINCH_OPTION_SWEPT_MOVES |
                            CLINCH_OPTION_PARTIAL_MOVES | CLINCH_OPTION_FIRM_SOLIDS | CLINCH_OPTION_INWARD_MOVES;
    set(CLINCH_SETTING_DIALECT, CLINCH_DIALECT_OPENBOR_4);
    OK(clinch_world_preset(world, CLINCH_PRESET_BRAWLER));
    CHECK(setting(CLINCH_SETTING_OPTIONS) == (versus | CLINCH_OPTION_LEDGE_GUARD));
    OK(clinch_world_preset(world, CLINCH_PRESET_VERSUS));
    CHECK(setting(CLINCH_SETTING_OPTIONS) == versus && setting(CLINCH_SETTING_CHECKS) == CLINCH_CHECK_PLATFORM);
    CHECK(!setting(CLINCH_SETTING_PUSH_WINDOW) && !setting(CLINCH_SETTING_OBSTACLE_TYPES));
    CHECK(!setting(CLINCH_SETTING_BLOCKING_TYPES) && setting(CLINCH_SETTING_DIALECT) == CLINCH_DIALECT_OPENBOR_4);
    CHECK(setting(CLINCH_SETTING_EVENTS) == (CLINCH_EVENT_DUST | CLINCH_EVENT_BIND_BROKEN));
    REFUSED(clinch_world_preset(world, 2), CLINCH_ERROR_UNKNOWN_CONSTANT, "preset is 2");
}

static void under_a_preset_a_box_that_inherits_pushes_any_type_that_stands(void)
{
    piece *actor = spawn(PLAYER, 0, 0, 0), *target = spawn(PLAYER, 0, 0, 0);
    const uint32_t types[] = {0, PLAYER, OBSTACLE, TRAP};
    int i;
    push_box(actor->id, 0, 5, 0, 0);
    OK(clinch_tick(world, 0));
    OK(clinch_world_preset(world, CLINCH_PRESET_VERSUS));
    for (i = 0; i < 5; i++) {
        target->body.x = 10, target->body.type = types[i % 4];
        target->body.flags = i < 4 ? CLINCH_BODY_NO_WALK : CLINCH_BODY_DOWN;
        OK(clinch_tick(world, 0));
        CHECK_FLOAT(target->body.x, i < 4 ? 15 : 10);
    }
}

static void bodies_in_metres_part_to_their_width(void)
{
    piece *a = spawn(0, 0, 0, 0), *b = spawn(0, 0.5f, 0, 0);
    clinch_box body = box_of(CLINCH_BOX_PRESET_BODY, 0.35f);
    OK(clinch_box_declare(world, a->id, &body));
    OK(clinch_box_declare(world, b->id, &body));
    OK(clinch_tick(world, 0));
    CHECK(b->body.x - a->body.x > 0.6999f && b->body.x - a->body.x < 0.7001f);

    a->body.x = 0, b->body.x = 0.5f, b->body.flags = CLINCH_BODY_DOWN;
    OK(clinch_tick(world, 1));
    CHECK(a->body.x == 0 && b->body.x == 0.5f);
}

static void an_animations_own_slot_governs_only_within_its_frames(void)
{
    piece *who = spawn(PLAYER, 0, 0, 0), *other = spawn(ENEMY, 0, 0, 0);
    const float in_animation_3[] = {10, 10, 20, 20, 10, 0, 0, 10, 12, 12};
    int frame;
    set(CLINCH_SETTING_PUSH_WINDOW, 0);
    declare(who->id, CLINCH_EVERY_ANIMATION, 0, CLINCH_FRAME_END, 10);
    declare(who->id, CLINCH_EVERY_ANIMATION, 8, CLINCH_FRAME_END, 12);
    declare(who->id, 3, 2, 3, 20);
    declare(who->id, 3, 5, 6, 0);
    OK(clinch_box_stop(world, who->id, 4, 1, 0, 0));
    for (frame = 0; frame < 10; frame++) CHECK_FLOAT(reach_on(who, other, 3, frame), in_animation_3[frame]);
    for (frame = 9; frame >= 0; frame--) CHECK_FLOAT(reach_on(who, other, 3, frame), in_animation_3[frame]);
    for (frame = 0; frame < 10; frame++) CHECK_FLOAT(reach_on(who, other, 4, frame), frame ? 0 : 10);
    CHECK_FLOAT(reach_on(who, other, 100000, 2), 10);
}

static void an_entity_can_change_or_take_away_the_general_box_of_its_set(void)
{
    piece *who = spawn(PLAYER, 0, 0, 0), *other = spawn(ENEMY, 0, 0, 0);
    clinch_box_set model;
    set(CLINCH_SETTING_PUSH_WINDOW, 0);
    OK(clinch_box_set_create(world, &model));
    declare(model, CLINCH_EVERY_ANIMATION, 0, CLINCH_FRAME_END, 10);
    declare(model, 1, 0, CLINCH_FRAME_END, 20);
    OK(clinch_box_set_seal(world, model));
    OK(clinch_boxes_use(world, who->id, model));
    CHECK_FLOAT(reach_on(who, other, 0, 0), 10);
    declare(who->id, CLINCH_EVERY_ANIMATION, 0, CLINCH_FRAME_END, 15);
    CHECK_FLOAT(reach_on(who, other, 0, 0), 15);
    declare(who->id, CLINCH_EVERY_ANIMATION, 0, CLINCH_FRAME_END, 0);
    CHECK_FLOAT(reach_on(who, other, 0, 0), 0);
    CHECK_FLOAT(reach_on(who, other, 1, 0), 20);
    OK(clinch_boxes_use(world, who->id, model));
    CHECK_FLOAT(reach_on(who, other, 0, 0), 10);
}

static void a_repeat_changes_nothing_even_in_a_sealed_set(void)
{
    piece *who = spawn(PLAYER, 0, 0, 0);
    clinch_box body = box_of(CLINCH_BOX_PRESET_BODY, 10);
    clinch_box_set model;
    uint64_t before;
    OK(clinch_box_set_create(world, &model));
    OK(clinch_box_declare(world, model, &body));
    OK(clinch_box_set_seal(world, model));
    OK(clinch_boxes_use(world, who->id, model));
    before = checksum();
    OK(clinch_box_declare(world, model, &body));
    OK(clinch_box_declare(world, who->id, &body));
    body.weight = 2;
    REFUSED(clinch_box_declare(world, model, &body), CLINCH_ERROR_SEALED, "sealed");
    CHECK(checksum() == before);
}

static void a_bad_box_is_refused_with_its_cause(void)
{
    piece *who = spawn(PLAYER, 0, 0, 0);
    clinch_box box = box_of(CLINCH_BOX_PRESET_PLAIN, 10);
    uint64_t before = checksum();
    box.permissions = CLINCH_TEMPLATE_ATTACK;
    REFUSED(clinch_box_declare(world, who->id, &box), CLINCH_ERROR_RANGE, "permissions is 0x1: it admits nobody");
    box.permissions = CLINCH_TARGET_ALL & ~CLINCH_TARGET_ANY_TYPE;
    REFUSED(clinch_box_declare(world, who->id, &box), CLINCH_ERROR_RANGE, "admits nobody");
    box.permissions = CLINCH_TARGET_ATTACK, box.max_y = -0.5f;
    REFUSED(clinch_box_declare(world, who->id, &box), CLINCH_ERROR_RANGE, "max_y is -0.5");
    REFUSED(clinch_box_start(world, who->id, CLINCH_EVERY_ANIMATION, 0, 0, 0), CLINCH_ERROR_RANGE, "animation is -1");
    REFUSED(clinch_box_stop(world, who->id, CLINCH_EVERY_ANIMATION, 0, 0, 0), CLINCH_ERROR_RANGE, "animation is -1");
    REFUSED(clinch_boxes_multiple(world, who->id, CLINCH_EVERY_ANIMATION, 1), CLINCH_ERROR_RANGE, "animation is -1");
    CHECK(checksum() == before);

    open_box(who->id, 0, 5);
    OK(clinch_box_permissions(world, who->id, CLINCH_TEMPLATE_ATTACK));
    box.max_y = 1;
    REFUSED(clinch_box_declare(world, who->id, &box), CLINCH_ERROR_DECLARATION_OPEN, "open");
}

static void a_field_comes_from_the_defaults_only_if_the_box_says_so(void)
{
    piece *who = spawn(PLAYER, 0, 0, 0), *other = spawn(ENEMY, 1, 0, 0);
    clinch_box box = box_of(CLINCH_BOX_PRESET_PLAIN, 50);
    box.attempt[CLINCH_AXIS_X][2] = 2;
    OK(clinch_defaults_attempt(world, who->id, CLINCH_AXIS_X, 7, 7, 7));
    OK(clinch_box_declare(world, who->id, &box));
    OK(clinch_tick(world, 0));
    CHECK_FLOAT(other->body.x, 3);
    box.inherit = CLINCH_FIELD_ATTEMPT_X_GREATER;
    OK(clinch_box_declare(world, who->id, &box));
    OK(clinch_tick(world, 3));
    CHECK_FLOAT(other->body.x, 10);
}

static void each_new_trait_takes_format_2_and_is_restored(void)
{
    static const char *const shown[] = {"bounds x -10 10,", "every animation\n", "x -10 10.25,", "waives the guard"};
    piece *who = spawn(PLAYER, 0, 0, 0);
    int trait;
    for (trait = 0; trait < 4; trait++) {
        clinch_box box = box_of(CLINCH_BOX_PRESET_BODY, 10);
        unsigned char saved[1024];
        char text[2048];
        uint32_t size = 0, length;
        box.animation = trait == 1 ? CLINCH_EVERY_ANIMATION : 0;
        box.max_x = trait == 2 ? 10.25f : 10;
        box.ignores_ledge_guard = trait == 3;
        OK(clinch_boxes_reset(world, who->id));
        OK(clinch_box_declare(world, who->id, &box));
        OK(clinch_snapshot_save(world, saved, sizeof saved, &size));
        CHECK(saved[4] == (trait ? 2 : 1));
        OK(clinch_boxes_reset(world, who->id));
        OK(clinch_snapshot_restore(world, saved, size, NULL, NULL));
        OK(clinch_boxes_dump(world, who->id, text, sizeof text, &length));
        CHECK(strstr(text, shown[trait]));
    }
}

int main(void)
{
    PLAY(a_preset_sets_what_it_lists_and_nothing_else);
    PLAY(under_a_preset_a_box_that_inherits_pushes_any_type_that_stands);
    PLAY(bodies_in_metres_part_to_their_width);
    PLAY(an_animations_own_slot_governs_only_within_its_frames);
    PLAY(an_entity_can_change_or_take_away_the_general_box_of_its_set);
    PLAY(a_repeat_changes_nothing_even_in_a_sealed_set);
    PLAY(a_bad_box_is_refused_with_its_cause);
    PLAY(a_field_comes_from_the_defaults_only_if_the_box_says_so);
    PLAY(each_new_trait_takes_format_2_and_is_restored);
    return finish();
}
