/* Spells out snapshots from the tables of docs/rollback.md, so that no format can drift. */
#include "scene.h"

#define NONE 0xFFFFFFFFu

static unsigned char want[1024];
static uint32_t length;

static void put_all(int size, const int64_t *numbers, size_t count)
{
    size_t i;
    int byte;
    for (i = 0; i < count; i++)
        for (byte = 0; byte < size; byte++) want[length++] = (unsigned char)((uint64_t)numbers[i] >> 8 * byte);
}

/* Numbers of `size` bytes each. */
#define PUT(size, ...) put_all(size, (int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static void put_floats(const float *numbers, size_t count)
{
    uint32_t bits;
    for (; count--; numbers++) memcpy(&bits, numbers, sizeof bits), PUT(4, bits);
}

#define PUT_FLOATS(...) put_floats((float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__}) / sizeof(float))

static void stage_one_of_everything(void)
{
    clinch_box_set sealed = 0;
    piece *holder = spawn(PLAYER, 0, 0, 0), *gone = spawn(ENEMY, 0, 0, 0), *victim = spawn(ENEMY, 0, 0, 0);
    MUST(clinch_entity_remove(world, gone->id));
    MUST(clinch_limits_set(world, 1, 2, 3, 4));
    wall_between(5, 7);
    MUST(clinch_box_set_create(world, &sealed));
    MUST(clinch_box_set_seal(world, sealed));

    MUST(clinch_box_start(world, holder->id, 0, 2, 3, 0));
    MUST(clinch_box_bounds(world, holder->id, -1, 2, -3, 4, -5, 6, CLINCH_TEMPLATE_NONE));
    MUST(clinch_box_frames(world, holder->id, 0, 9));
    MUST(clinch_box_solid(world, holder->id, CLINCH_SOLID_XZ));
    close_box(holder->id);
    MUST(clinch_defaults_priority(world, holder->id, -7));
    bind_to(victim, holder, CLINCH_BIND_X_LEVEL, 11, 12, 13);
    set_bind(victim, CLINCH_BIND_PROPERTY_META_TAG, -2);
    MUST(clinch_tick(world, 40));
    MUST(clinch_box_start(world, holder->id, 0, 2, 3, 0));
    MUST(clinch_box_start(world, victim->id, 8, 1, 4, 0));
}

static void spell_out_format_1(void)
{
    length = 0;
    PUT(1, 'C', 'L', 'N', 'C'), PUT(4, 1);
    PUT(4, CLINCH_DIALECT_SPEC, 3, 8, CLINCH_CHECK_ALL, 32, 544, 0);
    PUT_FLOATS(1, 2, 3, 4);
    PUT(4, 1), PUT_FLOATS(5, 1000, 0, 0, 2, 2, 2000, 100);
    PUT(4, 0);

    PUT(4, 2, 1, 1);
    /* XXH64 of an empty list. */
    PUT(1, 1, 1), PUT(4, 0x5CF2DEB4, 0x3AEFA6FD), PUT(1, 0);
    PUT(1, 0, 0), PUT(4, 1), PUT(4, 0), PUT(1, 0), PUT(4, 1);
    PUT(2, 2, 0, 9), PUT(1, 3, 1, CLINCH_SOLID_XZ), PUT(2, -1, 2, -3, 4, -5, 6), PUT(4, 0), PUT(1, 0);

    PUT(4, 3, 1, 2, 1), PUT(4, 1), PUT(4, 2);
    PUT(4, 0), PUT(8, 0, 40 / 3, 40 / 8), PUT(4, 1), PUT(4, CLINCH_FIELD_PRIORITY);
    PUT_FLOATS(-0.05f, 0.05f, 0.05f, 0, 0, 0, 0, 0, 0), PUT_FLOATS(-1, -1, -1, -1, -1, -1, -1, -1, -1);
    PUT(4, CLINCH_REFERENCE_FACING, CLINCH_TARGET_ATTACK, 0), PUT(8, CLINCH_TYPES_UNRESTRICTED);
    PUT_FLOATS(1), PUT(4, -7), PUT(1, 1), PUT(2, 2), PUT(1, 0);

    PUT(4, 2), PUT(8, 2, -1, -1), PUT(4, NONE), PUT(4, 0), PUT(1, 2), PUT(4, 8);
    PUT(2, 1, 1, CLINCH_FRAME_END), PUT(1, 4, 1, 0), PUT(2, 0, 0, 0, 0, 0, 0), PUT(4, 0);
    PUT(1, 1), PUT(4, 0), PUT(8, CLINCH_BIND_X_LEVEL, -2), PUT(4, 0, 11, 12, 13, 0, 0, 0);
    PUT(4, 0xC708471C, 0x81DB0298);
}

static void check_spelling(void)
{
    unsigned char got[sizeof want];
    uint32_t size = 0, same = 0;
    OK(clinch_snapshot_save(world, got, sizeof got, &size));
    while (same < size && got[same] == want[same]) same++;
    if (!CHECK(size == length && same == size)) printf("  byte %u differs\n", (unsigned)same);
    OK(clinch_snapshot_restore(world, want, length, NULL, NULL));
}

static void format_1_is_laid_out_as_the_manual_says(void)
{
    stage_one_of_everything();
    spell_out_format_1();
    check_spelling();
}

static piece *stage_a_change_to_a_shared_set(void)
{
    clinch_box_set shared = 0;
    piece *user = spawn(PLAYER, 0, 0, 0);
    MUST(clinch_limits_set(world, 1, 2, 3, 4));
    MUST(clinch_box_set_create(world, &shared));
    open_box(shared, 0, 5), close_box(shared);
    MUST(clinch_boxes_use(world, user->id, shared));
    open_box(user->id, 1, 6), close_box(user->id);
    return user;
}

/* An unsealed set with what open_box() declares. */
static void put_set(int held, int slot, int reach)
{
    PUT(1, held, 0), PUT(4, 1), PUT(4, 0), PUT(1, 0), PUT(4, 1);
    PUT(2, 0, 0, CLINCH_FRAME_END), PUT(1, slot, 1, CLINCH_SOLID_NO);
    PUT(2, -reach, reach, -reach, reach, -reach, reach), PUT(4, 0), PUT(1, 0);
}

static void format_2_is_laid_out_as_the_manual_says(void)
{
    stage_a_change_to_a_shared_set();
    length = 0;
    PUT(1, 'C', 'L', 'N', 'C'), PUT(4, 2);
    PUT(4, CLINCH_DIALECT_SPEC, 3, 8, CLINCH_CHECK_ALL, 32, 544, 0);
    PUT_FLOATS(1, 2, 3, 4), PUT(4, 0), PUT(4, 0);
    PUT(4, 2, 1, 1), put_set(1, 0, 5), put_set(0, 1, 6);
    PUT(4, 1, 1), PUT(4, 1);
    PUT(4, 0), PUT(8, 0, -1, -1), PUT(4, 1), PUT(4, 0), PUT(1, 0, 0);
    /* Section 0 has one item: set 1 lies over set 0. */
    PUT(4, 0), PUT(4, 1), PUT(4, 1, 0);
    PUT(4, 0x60825C99, 0xB3D5413B);
    check_spelling();
}

static void a_snapshot_is_format_1_again_once_that_can_hold_it(void)
{
    unsigned char got[sizeof want];
    uint32_t size = 0;
    MUST(clinch_boxes_reset(world, stage_a_change_to_a_shared_set()->id));
    OK(clinch_snapshot_save(world, got, sizeof got, &size));
    CHECK(!memcmp(got, "CLNC\1\0\0\0", 8));
}

static void declare_every_field_of_release_1_0(clinch_box_set set)
{
    uint32_t axis;
    MUST(clinch_box_start(world, set, 70000, 2, 31, 0));
    MUST(clinch_box_bounds(world, set, -1, 2, -3, 4, -5, 6, CLINCH_TEMPLATE_PASSIVE));
    MUST(clinch_box_frames(world, set, 1, 9));
    MUST(clinch_box_solid(world, set, CLINCH_SOLID_XZ));
    for (axis = 0; axis < 3; axis++) {
        MUST(clinch_box_attempt(world, set, axis, -1.5f, (float)axis, 2.5f));
        MUST(clinch_box_rebound(world, set, axis, -0.5f, (float)axis, 0.25f));
    }
    MUST(clinch_box_reference(world, set, CLINCH_REFERENCE_LEFT));
    MUST(clinch_box_include(world, set, PLAYER | ENEMY));
    MUST(clinch_box_weight(world, set, 3));
    MUST(clinch_box_priority(world, set, -4));
    close_box(set);
    open_box(set, 1, 5), close_box(set);
    open_box(set, 0, 7), fixed_push(set, 1, 2, 3), close_box(set);
    MUST(clinch_box_stop(world, set, 0, 3, 1, 0));
    MUST(clinch_boxes_multiple(world, set, 0, 1));
    MUST(clinch_boxes_multiple(world, set, 5, 1));
}

static void a_sealed_set_keeps_the_name_that_release_1_0_gave_it(void)
{
    /* The header, settings, limits, walls, defaults, one handle and two switches come first. */
    enum { NAME_AT = 8 + 28 + 16 + 4 + 4 + 8 + 2 };
    unsigned char got[sizeof want];
    uint32_t size = 0;
    clinch_box_set sealed = 0;
    MUST(clinch_box_set_create(world, &sealed));
    declare_every_field_of_release_1_0(sealed);
    MUST(clinch_box_set_seal(world, sealed));
    OK(clinch_snapshot_save(world, got, sizeof got, &size));
    length = 0;
    PUT(4, 0x4E9F6264, 0x73385AEE);
    CHECK(!memcmp(got + NAME_AT, want, length));
}

int main(void)
{
    PLAY(format_1_is_laid_out_as_the_manual_says);
    PLAY(format_2_is_laid_out_as_the_manual_says);
    PLAY(a_snapshot_is_format_1_again_once_that_can_hold_it);
    PLAY(a_sealed_set_keeps_the_name_that_release_1_0_gave_it);
    return finish();
}
