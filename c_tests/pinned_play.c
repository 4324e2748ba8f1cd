/* Walks, shoves, holds and followers that keep clear, hashed for every platform and SIMD path. Nobody
 * has a solid box. A run prints its hashes: after a deliberate change, copy them into HASHES. The
 * host's own arithmetic is exact. */
#include "terrain.h"

enum { FIGHTERS = 12, STEPS = 3000, HAND = 1, NECK = 2 };
enum { WANTED_EVENTS = CLINCH_EVENT_BLOCKED | CLINCH_EVENT_REACTION | CLINCH_EVENT_BIND_BROKEN | CLINCH_EVENT_SHOVE_ENDED };

/* Without a preset, and as a brawler, where a holder and his load are one body. */
static const char *const HASHES[] = {"383a1230387bd663", "81cf367b88446762"};

static uint64_t dice, hash;
static uint32_t kinds_seen;

static int roll(int sides)
{
    dice = dice * UINT64_C(6364136223846793005) + 1;
    return (int)((dice >> 33) % (uint64_t)sides);
}

static float eighths(int reach) { return (float)(roll(16 * reach + 1) - 8 * reach) / 8; }

static void mix(const void *words, size_t size)
{
    for (size_t i = 0; i < size; i += 4) {
        uint32_t word;
        memcpy(&word, (const char *)words + i, 4);
        hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
        hash ^= hash >> 29;
    }
}

#define MIX(value) mix(&(value), sizeof(value))

static void mark(const piece *who, uint32_t number)
{
    clinch_point point;
    MUST(clinch_point_init(&point, sizeof point));
    point.number = number;
    point.x = eighths(25);
    point.y = 30 + eighths(9);
    MUST(clinch_point_declare(world, who->id, &point));
}

static void set_stage(int is_brawler)
{
    static const clinch_footprint walls[] = {{60, 30, -17, 0, 9, 31, 47, 50}, {80, 9, 23, 0, 41, 13, 29, 20}};
    static const clinch_footprint hole = {150, 0, 5, 0, 20, 27, 23, 0};
    dice = hash = kinds_seen = 0;
    if (is_brawler) MUST(clinch_world_preset(world, CLINCH_PRESET_BRAWLER));
    set(CLINCH_SETTING_EVENTS, WANTED_EVENTS);
    MUST(clinch_limits_set(world, 0, 200, -30, 40));
    MUST(clinch_walls_set(world, walls, 2));
    MUST(clinch_holes_set(world, &hole, 1));
    for (int i = 0; i < FIGHTERS; i++) {
        piece *made = spawn(ENEMY, (float)(10 + 15 * i), 0, eighths(25));
        made->body.scale = 1 + (float)(i % 3) / 8;
        made->body.margin = (float)(i % 4);
        mark(made, HAND);
        mark(made, NECK);
    }
    place(spawn_platform(rectangle(-20, 20, -15, 15, 8), 0), 30, 0, 0);
}

/* Only an earlier fighter holds a later one, so there is no cycle. */
static void grab(const piece *victim, uint64_t step)
{
    clinch_bind hold;
    MUST(clinch_bind_init(&hold, sizeof hold));
    hold.target = pieces[roll((int)(victim - pieces))].id;
    hold.serial = step;
    hold.config = CLINCH_BIND_XYZ_TARGET | (roll(4) ? CLINCH_BIND_KEEP_CLEAR : 0);
    hold.target_point = HAND;
    hold.follower_point = NECK;
    hold.fine_x = eighths(9);
    hold.duration = 1 + (uint32_t)roll(20);
    hold.ease_steps = (uint32_t)roll(7);
    MUST(clinch_bind_set(world, victim->id, &hold));
}

static void hit(const piece *victim)
{
    clinch_shove shove;
    MUST(clinch_shove_init(&shove, sizeof shove));
    shove.source = pieces[roll((int)(victim - pieces))].id;
    shove.flags = (uint32_t)roll(2);
    shove.speed[0] = eighths(20);
    shove.speed[1] = eighths(3);
    shove.speed[2] = eighths(5);
    shove.decay = 0.8125f;
    shove.min_speed = 0.25f;
    shove.source_multiplier = 0.75f;
    MUST(clinch_shove_set(world, victim->id, &shove));
}

static void walk(piece *who)
{
    clinch_travel travel = {0};
    clinch_floor under = {0};
    uint32_t found;
    float x = eighths(6), y = eighths(2) - 1, z = eighths(3);
    travel.size = sizeof travel;
    under.size = sizeof under;
    if (!roll(30)) MUST(clinch_entity_find_place(world, who->id, &who->body.x, &who->body.z, &found));
    MUST(clinch_entity_move_by(world, who->id, x, y, z, &travel));
    MUST(clinch_floor_under(world, who->body.x, who->body.y, who->body.z, &under));
    who->body.support = under.kind == CLINCH_FLOOR_PLATFORM && under.height == who->body.y ? under.surface : 0;
    who->body.facing = x > 0;
    MIX(travel.remaining);
    MIX(travel.cause);
    MIX(under.kind);
    MIX(under.height);
}

static void ask_about(const piece *who, uint64_t step)
{
    clinch_explanation said[2] = {{0}, {0}};
    float hand[3];
    uint32_t found;
    said[0].size = said[1].size = sizeof *said;
    MUST(clinch_shove_explain(world, who->id, step, &said[0]));
    MUST(clinch_bind_explain(world, who->id, step, &said[1]));
    MUST(clinch_point_locate(world, who->id, HAND, &hand[0], &hand[1], &hand[2], &found));
    for (clinch_explanation *it = said; it < said + 2; it++) {
        MIX(it->verdict);
        MIX(it->notes);
        MIX(it->target_moves);
        MIX(it->actor_moves);
    }
    MIX(hand);
}

static void play(uint64_t step)
{
    clinch_event events[256];
    uint32_t count = 0;
    for (int i = 0; i < piece_count; i++) walk(&pieces[i]);
    if (!roll(4)) grab(&pieces[1 + roll(FIGHTERS - 1)], step);
    if (!roll(3)) hit(&pieces[1 + roll(FIGHTERS - 1)]);
    ask_about(&pieces[step % FIGHTERS], step);
    MUST(clinch_tick(world, step));
    MUST(clinch_events_get(world, 0, events, sizeof *events, 256, &count));
    for (clinch_event *it = events; CHECK(count <= 256) && it < events + count; it++) {
        kinds_seen |= it->kind;
        MIX(it->kind);
        MIX(it->code);
        MIX(it->position);
        MIX(it->motion);
    }
    for (piece *it = pieces; it < pieces + piece_count; it++) {
        MIX(it->body.x);
        MIX(it->body.y);
        MIX(it->body.z);
    }
}

static void the_games_end_in_the_pinned_hashes(void)
{
    for (uint32_t path = CLINCH_SIMD_SCALAR; path <= CLINCH_SIMD_NEON; path++)
        for (int is_brawler = 0; is_brawler < 2; is_brawler++) {
            char text[17];
            new_scene();
            if (clinch_setting_set(world, CLINCH_SETTING_SIMD, path) != CLINCH_OK) continue;
            set_stage(is_brawler);
            for (uint64_t step = 1; step <= STEPS; step++) play(step);
            sprintf(text, "%08lx%08lx", (unsigned long)(hash >> 32), (unsigned long)(uint32_t)hash);
            printf("SIMD path %d, game %d: %s\n", (int)path, is_brawler, text);
            CHECK(kinds_seen == WANTED_EVENTS);
            CHECK(!strcmp(text, HASHES[is_brawler]));
        }
}

int main(void)
{
    PLAY(the_games_end_in_the_pinned_hashes);
    return finish();
}
