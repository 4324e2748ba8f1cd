/* A host that traps division by zero, invalid operations and overflow survives scenes of every
 * feature, and keeps its traps. */

/* Its game has walks, shoves, holds, platforms, walls and holes. */
#define main pinned_play_main
#include "../pinned_play.c"
#undef main

#ifdef __SSE__
#include <xmmintrin.h>
static unsigned long traps(void) { return ~_mm_getcsr() & _MM_MASK_MASK; }
static void trap(void) { _mm_setcsr(_mm_getcsr() & ~(_MM_MASK_DIV_ZERO | _MM_MASK_INVALID | _MM_MASK_OVERFLOW)); }
#elif defined __aarch64__
static unsigned long control(void)
{
    unsigned long fpcr;
    __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
    return fpcr;
}
static unsigned long traps(void) { return control() & 0x9F00; }
static void trap(void) { __asm__ volatile("msr fpcr, %0" : : "r"(control() | 0x700)); }
#else
static unsigned long traps(void) { return 0; }
static void trap(void) {}
#endif

enum { EVERY_OPTION = 2 * CLINCH_OPTION_LEDGE_GUARD - 1, EVERY_EVENT = 2 * CLINCH_EVENT_SHOVE_ENDED - 1 };
enum { CROWD = 700 };

static void declare_box(clinch_owner owner, uint32_t slot, uint32_t kind, int32_t depth)
{
    MUST(clinch_box_start(world, owner, 0, 0, slot, 0));
    MUST(clinch_box_bounds(world, owner, -9, 9, 0, 40, -depth, depth, CLINCH_TEMPLATE_NONE));
    MUST(clinch_box_permissions(world, owner, CLINCH_TARGET_ALL));
    MUST(clinch_box_solid(world, owner, kind));
    close_box(owner);
}

/* Some have no weight and some no depth, and those of a higher priority give no way. */
static void equip(clinch_entity id, int i)
{
    if (i % 4) declare_box(id, 0, i % 4 == 1 ? CLINCH_SOLID_X : CLINCH_SOLID_XZ, i % 5 ? 4 : 0);
    if (i % 3 == 0) declare_box(id, 1, CLINCH_SOLID_NO, 8);
    MUST(clinch_defaults_weight(world, id, (float)(i % 3)));
    MUST(clinch_defaults_priority(world, id, i % 7 == 0));
}

static void look_and_restore(clinch_entity actor, clinch_entity target, uint64_t step)
{
    static char snapshot[1 << 20];
    clinch_explanation slots[CLINCH_SLOTS];
    uint32_t size;
    MUST(clinch_explain(world, actor, target, step, slots, sizeof *slots, CLINCH_SLOTS));
    MUST(clinch_snapshot_save(world, snapshot, sizeof snapshot, &size));
    MUST(clinch_snapshot_restore(world, snapshot, size, NULL, NULL));
}

static void a_whole_game(int variant)
{
    set_stage(variant % 2);
    if (variant >= 2) set(CLINCH_SETTING_OPTIONS, variant == 2 ? EVERY_OPTION & ~CLINCH_OPTION_FIRM_SOLIDS : EVERY_OPTION);
    for (int i = 0; i < FIGHTERS; i++) equip(pieces[i].id, i);
    for (uint64_t step = 1; step <= 300; step++) {
        play(step);
        if (step % 10 == 0) look_and_restore(pieces[roll(6)].id, pieces[6 + roll(6)].id, step);
    }
}

/* No limits are set. Every fourth body starts on one point, and every ninth is an obstacle. */
static void a_crowd(int count, int variant)
{
    static clinch_body bodies[CROWD];
    static clinch_entity ids[CROWD];
    set(CLINCH_SETTING_OPTIONS, variant % 2 ? CLINCH_OPTION_FIRM_SOLIDS : 0);
    set(CLINCH_SETTING_EVENTS, variant < 2 ? 0 : EVERY_EVENT);
    for (int i = 0; i < count; i++) {
        MUST(clinch_body_init(&bodies[i], sizeof *bodies));
        if (i % 4 > 0 || i > 80) bodies[i].x = eighths(2 * count), bodies[i].z = eighths(30);
        bodies[i].type = i % 9 == 8 ? OBSTACLE : ENEMY;
        bodies[i].flags = CLINCH_BODY_VULNERABLE;
        bodies[i].reach_x = bodies[i].reach_z = 3;
        MUST(clinch_entity_add(world, &bodies[i], NULL, (uint64_t)i, &ids[i]));
        equip(ids[i], i + 1);
    }
    for (uint64_t step = 0; step < 6; step++) {
        MUST(clinch_tick(world, 6 * step));
        MUST(clinch_scope_begin(world));
        for (int i = 0; i < count; i++) {
            MUST(clinch_entity_move_by(world, ids[i], eighths(2), 0, eighths(1), NULL));
            MUST(clinch_push_actor(world, ids[i], 6 * step + 3));
        }
        MUST(clinch_scope_end(world));
    }
    look_and_restore(ids[0], ids[count - 1], 0);
}

static void no_scene_springs_a_trap(void)
{
    static const int COUNTS[] = {2, 30, CROWD};
    trap();
    unsigned long enabled = traps();
    if (!enabled) puts("this CPU has no traps, so the scenes only play");
    for (uint32_t path = CLINCH_SIMD_SCALAR; path <= CLINCH_SIMD_NEON; path++) {
        for (int scene = 0; scene < 16; scene++) {
            new_scene();
            if (clinch_setting_set(world, CLINCH_SETTING_SIMD, path) != CLINCH_OK) break;
            if (scene < 4) a_whole_game(scene);
            else a_crowd(COUNTS[scene / 4 - 1], scene % 4);
            CHECK(traps() == enabled);
            CHECK(clinch_entity_remove(world, 0) != CLINCH_OK && traps() == enabled);
        }
    }
}

int main(void)
{
    PLAY(no_scene_springs_a_trap);
    return finish();
}
