/* An entity that changes a shared set stores only its changes, and must behave as if it had a copy. */
#include "scene.h"

static clinch_box_set model;
static piece *owner, *twin;

/* The tests tell boxes apart by their reach. */
static clinch_status declare(clinch_owner who, int32_t animation, int32_t frame, uint32_t slot, int32_t reach)
{
    clinch_status status;
    MUST(clinch_box_start(world, who, animation, frame, slot, CLINCH_BOX_RESET));
    MUST(clinch_box_bounds(world, who, -reach, reach, 0, 9, -9, 9, CLINCH_TEMPLATE_NONE));
    fixed_push(who, 1, 0, 0);
    status = clinch_box_end(world, who);
    if (status != CLINCH_OK) MUST(clinch_box_cancel(world, who));
    return status;
}

/* The reach of each active box, by slot, as pairs of decimal digits. */
static int reaches(piece *who, int32_t animation, int32_t frame)
{
    clinch_active_box boxes[4];
    uint32_t count = 0, i;
    int digits = 0;
    who->body.animation = animation, who->body.frame = frame;
    MUST(clinch_boxes_active(world, who->id, boxes, sizeof *boxes, 4, &count));
    for (i = 0; i < count && i < 4; i++) digits = 100 * digits + (int)(boxes[i].max[0] - who->body.x);
    return digits;
}

/* How far one sweep moves a body that is inside all of this entity's boxes on frame 0. */
static float push_by(piece *who)
{
    piece *target = spawn(ENEMY, who->body.x + 1, 0, 0);
    who->body.animation = who->body.frame = 0;
    MUST(clinch_push_actor(world, who->id, 0));
    MUST(clinch_entity_remove(world, target->id));
    return target->body.x - who->body.x - 1;
}

/* The model has reach 10 and then, from frame 4, 14. The owner has added 21 in the next slot. */
static void start(void)
{
    new_scene();
    set(CLINCH_SETTING_PUSH_WINDOW, 0);
    owner = spawn(PLAYER, 0, 0, 0), twin = spawn(PLAYER, 1000, 0, 0);
    MUST(clinch_box_set_create(world, &model));
    MUST(declare(model, 0, 0, 0, 10));
    MUST(declare(model, 0, 4, 0, 14));
    MUST(clinch_boxes_use(world, owner->id, model));
    MUST(clinch_boxes_use(world, twin->id, model));
    MUST(declare(owner->id, 0, 0, 1, 21));
}

#define OVERLAY(test) (start(), RUN(test), end_scene())

static int owner_is_as_at_first(void)
{
    return reaches(owner, 0, 0) == 1021 && reaches(owner, 0, 4) == 1421 && reaches(owner, 1, 0) == 0;
}

static void later_changes_to_the_set_pass_the_owner_by(void)
{
    OK(declare(model, 0, 0, 0, 30));
    OK(declare(model, 1, 0, 0, 31));
    OK(clinch_box_stop(world, model, 0, 3, 0, 0));
    OK(clinch_boxes_multiple(world, model, 0, 1));
    CHECK(owner_is_as_at_first() && push_by(owner) == 1);
    CHECK(reaches(twin, 0, 0) == 30 && reaches(twin, 0, 3) == 0 && reaches(twin, 1, 0) == 31);
}

static void each_owner_keeps_the_set_as_it_was_at_its_first_change(void)
{
    OK(declare(model, 0, 0, 0, 30));
    OK(declare(twin->id, 0, 0, 1, 22));
    OK(declare(model, 0, 0, 0, 40));
    CHECK(owner_is_as_at_first() && reaches(twin, 0, 0) == 3022);
}

static void a_sealed_and_released_set_leaves_the_owner_free_to_change(void)
{
    OK(clinch_box_set_seal(world, model));
    CHECK(owner_is_as_at_first());
    OK(clinch_box_set_release(world, model));
    OK(clinch_entity_remove(world, twin->id));
    OK(clinch_box_set_create(world, &model));
    OK(declare(model, 0, 0, 0, 50));
    CHECK(owner_is_as_at_first());
    OK(declare(owner->id, 0, 4, 0, 24));
    CHECK(reaches(owner, 0, 4) == 2421);
}

static void the_last_user_of_a_released_set_changes_only_its_own_boxes(void)
{
    OK(clinch_box_set_release(world, model));
    OK(declare(twin->id, 0, 0, 0, 30));
    CHECK(owner_is_as_at_first() && reaches(twin, 0, 0) == 30 && reaches(twin, 0, 4) == 14);
}

static void a_declaration_open_on_the_set_does_not_stop_the_owner(void)
{
    open_box(model, 2, 30);
    CHECK(push_by(owner) == 1);
    close_box(model);
    CHECK(owner_is_as_at_first());
}

static void a_repeat_of_the_sets_declaration_does_nothing(void)
{
    open_box(owner->id, 0, 30);
    close_box(owner->id);
    OK(clinch_box_stop(world, owner->id, 0, 4, 0, 0));
    CHECK(owner_is_as_at_first());
}

static void a_reset_hides_the_sets_version_on_every_frame(void)
{
    OK(clinch_box_start(world, owner->id, 0, 4, 0, CLINCH_BOX_RESET));
    OK(clinch_box_axis(world, owner->id, CLINCH_AXIS_X, 0, 24));
    OK(clinch_box_frames(world, owner->id, 6, 7));
    close_box(owner->id);
    CHECK(reaches(owner, 0, 4) == 1021 && reaches(owner, 0, 6) == 2421 && reaches(owner, 0, 8) == 21);
    CHECK(reaches(twin, 0, 4) == 14);
}

static void a_stop_lasts_until_the_sets_next_version(void)
{
    OK(clinch_box_stop(world, owner->id, 0, 2, 0, 0));
    CHECK(reaches(owner, 0, 1) == 1021 && reaches(owner, 0, 3) == 21 && reaches(owner, 0, 4) == 1421);
    CHECK(reaches(twin, 0, 3) == 10);
}

static void multiple_mode_is_taken_over_and_then_the_owners_own(void)
{
    OK(clinch_boxes_multiple(world, model, 0, 1));
    OK(declare(twin->id, 0, 0, 1, 22));
    CHECK(push_by(owner) == 1 && push_by(twin) == 2);
    OK(clinch_boxes_multiple(world, twin->id, 0, 0));
    OK(clinch_boxes_multiple(world, owner->id, 0, 1));
    CHECK(push_by(owner) == 2 && push_by(twin) == 1);
}

static void using_the_set_again_or_a_model_change_drops_the_changes(void)
{
    OK(clinch_boxes_use(world, owner->id, model));
    CHECK(reaches(owner, 0, 0) == 10);
    OK(declare(owner->id, 0, 0, 2, 22));
    OK(clinch_boxes_reset(world, owner->id));
    OK(declare(owner->id, 0, 0, 3, 23));
    CHECK(reaches(owner, 0, 0) == 23);
}

static void the_sets_declarations_count_once_toward_the_limit(void)
{
    int32_t frame;
    for (frame = 1; frame < CLINCH_MAX_DECLARATIONS; frame++) MUST(declare(model, 1, frame, 0, 10));
    OK(declare(twin->id, 1, 1, 0, 11));
    OK(declare(twin->id, 1, 0, 0, 12));
    CHECK_STATUS(declare(twin->id, 1, 0, 1, 13), CLINCH_ERROR_LIMIT);
    OK(declare(twin->id, 1, 2, 0, 14));
    CHECK(reaches(twin, 1, 0) == 12 && reaches(twin, 1, 2) == 14);
}

static void the_sets_animations_count_once_toward_the_limit(void)
{
    int32_t animation;
    for (animation = 2; animation < CLINCH_MAX_ANIMATIONS; animation++) MUST(declare(model, animation, 0, 0, 10));
    OK(declare(twin->id, 2, 0, 1, 11));
    OK(declare(twin->id, 1, 0, 0, 12));
    CHECK_STATUS(declare(twin->id, CLINCH_MAX_ANIMATIONS, 0, 0, 13), CLINCH_ERROR_LIMIT);
    OK(declare(twin->id, 3, 0, 1, 14));
    CHECK(reaches(twin, 1, 0) == 12 && reaches(twin, 3, 0) == 1014);
}

static void a_restore_keeps_the_owner_apart_from_the_set(void)
{
    unsigned char snapshot[2048];
    uint32_t size = 0;
    OK(clinch_snapshot_save(world, snapshot, sizeof snapshot, &size));
    OK(declare(model, 0, 0, 0, 30));
    OK(declare(owner->id, 0, 4, 0, 24));
    OK(clinch_snapshot_restore(world, snapshot, size, NULL, NULL));
    CHECK(owner_is_as_at_first() && reaches(twin, 0, 0) == 10);

    OK(declare(model, 0, 0, 0, 40));
    OK(clinch_snapshot_save(world, snapshot, sizeof snapshot, &size));
    OK(clinch_boxes_reset(world, owner->id));
    OK(clinch_snapshot_restore(world, snapshot, size, NULL, NULL));
    CHECK(owner_is_as_at_first() && reaches(twin, 0, 0) == 40);
}

static void a_change_adds_little_to_a_snapshot_however_large_the_set(void)
{
    uint32_t before = 0, after = 0;
    int32_t frame;
    for (frame = 0; frame < 800; frame++) MUST(declare(model, 1, frame, 0, 10));
    OK(clinch_snapshot_size(world, &before));
    OK(declare(twin->id, 1, 0, 1, 11));
    OK(clinch_snapshot_size(world, &after));
    CHECK(after > before && after - before < 256);
}

int main(void)
{
    OVERLAY(later_changes_to_the_set_pass_the_owner_by);
    OVERLAY(each_owner_keeps_the_set_as_it_was_at_its_first_change);
    OVERLAY(a_sealed_and_released_set_leaves_the_owner_free_to_change);
    OVERLAY(the_last_user_of_a_released_set_changes_only_its_own_boxes);
    OVERLAY(a_declaration_open_on_the_set_does_not_stop_the_owner);
    OVERLAY(a_repeat_of_the_sets_declaration_does_nothing);
    OVERLAY(a_reset_hides_the_sets_version_on_every_frame);
    OVERLAY(a_stop_lasts_until_the_sets_next_version);
    OVERLAY(multiple_mode_is_taken_over_and_then_the_owners_own);
    OVERLAY(using_the_set_again_or_a_model_change_drops_the_changes);
    OVERLAY(the_sets_declarations_count_once_toward_the_limit);
    OVERLAY(the_sets_animations_count_once_toward_the_limit);
    OVERLAY(a_restore_keeps_the_owner_apart_from_the_set);
    OVERLAY(a_change_adds_little_to_a_snapshot_however_large_the_set);
    return finish();
}
