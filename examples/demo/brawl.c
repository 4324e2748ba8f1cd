/* The game. It moves its actors and sets their boxes and binds: clinch resolves them all. */
#include "film.h"
#include <stdarg.h>
#include <stdlib.h>

const char *const fight_titles[FIGHTS] = {
    "Spacing", "Pinned to a wall", "Bound effects", "A slam", "A solid pair in a corner",
    "A throw at a wall", "Knockback in a corner",
};

enum { HAND = 1, THROW_FRAMES = 9 };

typedef struct actor {
    clinch_body body;
    clinch_entity id;
    float x_before_tick;
    uint32_t events;
} actor;

static clinch_world *world;
static film *reel;
static actor actors[MAX_ACTORS];
static int frame;

static actor *guard, *left_thug, *right_thug;
static actor *boxer, *sandbag;
static actor *spark, *flame, *mage;
static actor *wrestler, *victim;
static actor *heavy, *light;
static actor *thrower, *thrown;
static actor *striker, *struck;

static void must(clinch_status status)
{
    if (status == CLINCH_OK) return;
    fprintf(stderr, "%s: %s\n", clinch_status_name(status), clinch_world_message(world));
    exit(1);
}

/* Says a fight's caption number `turn`, if it is the next one and `happened`. */
static void say(int fight, int turn, int happened, const char *format, ...)
{
    static int turns[FIGHTS];
    if (!happened || turns[fight] != turn) return;
    turns[fight]++;
    caption *line = &reel->captions[reel->caption_count++];
    line->fight = fight;
    line->frame = frame;
    va_list values;
    va_start(values, format);
    vsnprintf(line->text, sizeof line->text, format, values);
    va_end(values);
}

static actor *spawn(int fight, uint32_t type, float x, uint32_t facing)
{
    actor *made = &actors[reel->actor_count++];
    must(clinch_body_init(&made->body, sizeof made->body));
    made->body.x = (float)(fight * FIGHT_WIDTH) + x;
    made->body.facing = facing;
    made->body.type = type;
    made->body.can_damage = type == HERO ? THUG : 0;
    made->body.flags = CLINCH_BODY_VULNERABLE;
    must(clinch_entity_add(world, &made->body, made, (uint64_t)(made - actors), &made->id));
    return made;
}

static void declare(const actor *owner, int32_t animation, int32_t back, int32_t front, uint32_t box_template,
                    uint32_t solid)
{
    must(clinch_box_start(world, owner->id, animation, 0, 0, 0));
    must(clinch_box_bounds(world, owner->id, back, front, 0, 72, -8, 8, box_template));
    must(clinch_box_solid(world, owner->id, solid));
    must(clinch_box_end(world, owner->id));
}

static void bind_to(const actor *follower, const actor *target, int32_t ahead, int32_t above, int32_t animation)
{
    clinch_bind bind;
    must(clinch_bind_init(&bind, sizeof bind));
    bind.target = target->id;
    bind.config = CLINCH_BIND_XYZ_TARGET | CLINCH_BIND_ANIMATION_DEFINED;
    bind.direction = CLINCH_DIRECTION_SAME;
    bind.offset_x = ahead;
    bind.offset_y = above;
    bind.animation = animation;
    must(clinch_bind_set(world, follower->id, &bind));
}

static void set_the_stage(void)
{
    static const int walled[WALLS] = {PIN, CORNER, THROW, KNOCKBACK};
    must(clinch_world_create(0, &world));
    must(clinch_setting_set(world, CLINCH_SETTING_PUSH_WINDOW, 1));
    must(clinch_setting_set(world, CLINCH_SETTING_DUST_INTERVAL, 1));
    must(clinch_setting_set(world, CLINCH_SETTING_OPTIONS,
                            CLINCH_OPTION_CHAIN_ORDER | CLINCH_OPTION_SPARE_BOUND_PAIRS | CLINCH_OPTION_PARTIAL_MOVES));
    must(clinch_setting_set(world, CLINCH_SETTING_EVENTS,
                            CLINCH_EVENT_DUST | CLINCH_EVENT_CONTACT | CLINCH_EVENT_BLOCKED | CLINCH_EVENT_REACTION));
    for (int i = 0; i < WALLS; i++)
        reel->walls[i] = (clinch_footprint){(float)(walled[i] * FIGHT_WIDTH + 240), 20, 0, 0, 24, 24, 40, 108};
    must(clinch_walls_set(world, reel->walls, WALLS));
}

/* The throw is data: where the hand is from each frame of LIFT on. The last pose lets go. */
static void declare_the_throw(void)
{
    static const float hand[THROW_FRAMES][2] = {{56, 30}, {54, 60}, {50, 79}, {56, 79}, {68, 79},
                                                {80, 76}, {92, 68}, {104, 40}, {112, 0}};
    clinch_point point;
    must(clinch_point_init(&point, sizeof point));
    point.number = HAND;
    point.animation = LIFT;
    for (; point.frame < THROW_FRAMES; point.frame++) {
        point.x = hand[point.frame][0];
        point.y = hand[point.frame][1];
        point.pose = point.frame == THROW_FRAMES - 1 ? CLINCH_POSE_RELEASE : 0;
        must(clinch_point_declare(world, thrower->id, &point));
    }
}

static void cast_the_actors(void)
{
    guard = spawn(SPACING, HERO, 105, CLINCH_FACING_RIGHT);
    left_thug = spawn(SPACING, THUG, 44, CLINCH_FACING_RIGHT);
    right_thug = spawn(SPACING, THUG, 200, CLINCH_FACING_LEFT);
    must(clinch_defaults_attempt(world, guard->id, CLINCH_AXIS_X, -1, 1, 1));

    boxer = spawn(PIN, HERO, 60, CLINCH_FACING_RIGHT);
    sandbag = spawn(PIN, THUG, 190, CLINCH_FACING_LEFT);
    must(clinch_defaults_attempt(world, boxer->id, CLINCH_AXIS_X, 4, 4, 4));
    declare(boxer, PUNCH, 0, 96, CLINCH_TEMPLATE_ATTACK, CLINCH_SOLID_NO);

    /* Followers come first in the list, so only chain order keeps them from lagging. */
    spark = spawn(EFFECT, MAGIC, 0, CLINCH_FACING_RIGHT);
    flame = spawn(EFFECT, MAGIC, 0, CLINCH_FACING_RIGHT);
    mage = spawn(EFFECT, HERO, 60, CLINCH_FACING_RIGHT);
    bind_to(flame, mage, 56, 40, FLAME);
    bind_to(spark, flame, 28, 30, SPARK);

    wrestler = spawn(SLAM, HERO, 30, CLINCH_FACING_RIGHT);
    victim = spawn(SLAM, THUG, 130, CLINCH_FACING_LEFT);

    heavy = spawn(CORNER, HERO, 30, CLINCH_FACING_RIGHT);
    light = spawn(CORNER, THUG, 160, CLINCH_FACING_LEFT);
    must(clinch_defaults_weight(world, heavy->id, 3));

    thrower = spawn(THROW, HERO, 110, CLINCH_FACING_RIGHT);
    thrown = spawn(THROW, THUG, 236, CLINCH_FACING_LEFT);
    declare_the_throw();

    striker = spawn(KNOCKBACK, HERO, 60, CLINCH_FACING_RIGHT);
    struck = spawn(KNOCKBACK, THUG, 180, CLINCH_FACING_LEFT);

    for (int32_t pose = STAND; pose <= STRIDE; pose++) {
        declare(guard, pose, -20, 54, CLINCH_TEMPLATE_PASSIVE, CLINCH_SOLID_NO);
        declare(heavy, pose, 0, 38, CLINCH_TEMPLATE_PASSIVE, CLINCH_SOLID_X);
        declare(light, pose, 0, 38, CLINCH_TEMPLATE_PASSIVE, CLINCH_SOLID_X);
    }
}

static int during(int first, int end)
{
    return frame >= first && frame < end;
}

static void walk(actor *who, float speed)
{
    who->body.x += who->body.facing == CLINCH_FACING_RIGHT ? speed : -speed;
    who->body.animation = speed != 0 && frame / 4 % 2 ? STRIDE : STAND;
}

static void jump(actor *who, int first, int end, float height)
{
    int span = end - first;
    if (during(first, end + 1)) who->body.y = 4 * height * (float)((frame - first) * (end - frame)) / (float)(span * span);
}

static void move_the_boxer(void)
{
    int beat = frame % 32;
    walk(boxer, sandbag->body.x - boxer->body.x > 66 && frame < 128 && (frame < 32 || beat >= 14) ? 2 : 0);
    if (during(32, 128) && beat < 10) boxer->body.animation = PUNCH;
}

static void move_the_wrestler(void)
{
    int lifted = frame - 30, dropped = frame - 112;
    walk(wrestler, during(0, 20) ? 2 : 0);
    if (during(30, 118)) wrestler->body.animation = during(38, 114) ? LIFT : PUNCH;
    if (during(50, 110)) wrestler->body.x += 1;
    if (during(30, 46)) bind_to(victim, wrestler, 61 - 3 * lifted, 4 + 5 * lifted, LIE);
    if (during(112, 118)) bind_to(victim, wrestler, 26 + 10 * dropped, 70 - 14 * dropped, LIE);
    if (frame == 118) must(clinch_bind_set_property(world, victim->id, CLINCH_BIND_PROPERTY_TARGET, 0));
    jump(wrestler, 92, 112, 16);
}

static void move_the_thrower(void)
{
    walk(thrower, during(0, 35) ? 2 : 0);
    thrower->body.frame = 0;
    if (during(60, 118)) {
        thrower->body.animation = LIFT;
        thrower->body.frame = (frame - 60) / 6;
    }
    if (frame != 60) return;
    clinch_bind hold;
    must(clinch_bind_init(&hold, sizeof hold));
    hold.target = thrower->id;
    hold.target_point = HAND;
    hold.ease_steps = 4;
    hold.config = CLINCH_BIND_XYZ_TARGET | CLINCH_BIND_ANIMATION_DEFINED | CLINCH_BIND_KEEP_CLEAR;
    hold.animation = HEADLONG;
    hold.direction = CLINCH_DIRECTION_SAME;
    must(clinch_bind_set(world, thrown->id, &hold));
}

static void move_the_striker(void)
{
    int beat = frame % 64;
    walk(striker, frame < 128 && beat < 32 && struck->body.x - striker->body.x > 66 ? 2 : 0);
    if (beat >= 32 && beat < 46) striker->body.animation = PUNCH;
    if (beat != 32) return;
    clinch_shove shove;
    must(clinch_shove_init(&shove, sizeof shove));
    shove.speed[CLINCH_AXIS_X] = 8;
    shove.decay = 0.85f;
    shove.steps = 14;
    shove.source = striker->id;
    must(clinch_shove_set(world, struck->id, &shove));
}

static void move_everyone(void)
{
    walk(guard, during(80, 130) ? 1 : 0);
    walk(left_thug, 1);
    walk(right_thug, frame < 80 ? 1 : 0);
    left_thug->body.animation += PROWL;
    right_thug->body.animation += PROWL;
    move_the_boxer();
    if (frame == 70) mage->body.facing = CLINCH_FACING_LEFT;
    walk(mage, during(0, 55) ? 2 : during(80, 135) ? 1 : 0);
    jump(mage, 92, 112, 36);
    move_the_wrestler();
    walk(heavy, during(0, 125) ? 2 : 0);
    move_the_thrower();
    move_the_striker();
}

static void tick(void)
{
    clinch_event events[64];
    uint32_t count;
    for (actor *each = actors; each < actors + reel->actor_count; each++) {
        each->x_before_tick = each->body.x;
        each->events = 0;
    }
    must(clinch_tick(world, (uint64_t)frame));
    must(clinch_events_get(world, 0, events, sizeof *events, 64, &count));
    for (uint32_t i = 0; i < count && i < 64; i++) ((actor *)events[i].user)->events |= events[i].kind;
}

static int bound_to(const actor *follower)
{
    int64_t target;
    must(clinch_bind_get_property(world, follower->id, CLINCH_BIND_PROPERTY_TARGET, &target));
    for (int i = 0; i < reel->actor_count; i++)
        if (actors[i].id == (clinch_entity)target) return i;
    return -1;
}

static double pushed(const actor *who)
{
    return who->body.x - who->x_before_tick;
}

static double gap(const actor *from, const actor *to)
{
    return to->body.x - from->body.x;
}

static int had(const actor *who, uint32_t event)
{
    return (who->events & event) != 0;
}

static void commentate(void)
{
    say(SPACING, 0, 1, "Two thugs close in");
    say(SPACING, 1, had(right_thug, CLINCH_EVENT_CONTACT), "Held off, %g behind and %g ahead",
        gap(left_thug, guard), gap(guard, right_thug));
    say(SPACING, 2, had(right_thug, CLINCH_EVENT_CONTACT) && guard->body.animation == STRIDE,
        "The hero herds one along, %g a frame", pushed(right_thug));

    say(PIN, 0, 1, "The boxer steps up");
    say(PIN, 1, had(sandbag, CLINCH_EVENT_CONTACT), "A punch slides the thug %g a frame", pushed(sandbag));
    say(PIN, 2, had(sandbag, CLINCH_EVENT_BLOCKED), "Wall: the thug goes %.0f, the boxer %.0f", pushed(sandbag),
        pushed(boxer));
    say(PIN, 3, had(boxer, CLINCH_EVENT_REACTION) && pushed(sandbag) == 0, "Pinned: the boxer recoils %g a frame",
        -pushed(boxer));

    say(EFFECT, 0, 1, "The flame is at %+g, its spark at %+g", gap(mage, flame), gap(mage, spark));
    say(EFFECT, 1, gap(mage, flame) < 0, "A turn mirrors both at once: %+g, %+g", gap(mage, flame), gap(mage, spark));

    say(SLAM, 0, 1, "The wrestler closes in");
    say(SLAM, 1, bound_to(victim) >= 0, "The victim is bound to the wrestler");
    say(SLAM, 2, victim->body.y > 0 && wrestler->body.y > 0, "Carried %g up, even through a jump",
        victim->body.y - wrestler->body.y);
    say(SLAM, 3, bound_to(victim) < 0 && victim->body.y == 0, "Slammed down %g ahead, and let go", gap(wrestler, victim));

    say(CORNER, 0, 1, "Weight 3 walks into weight 1");
    say(CORNER, 1, had(light, CLINCH_EVENT_CONTACT), "They share the overlap: %+g and %+g", pushed(heavy),
        pushed(light));
    say(CORNER, 2, had(light, CLINCH_EVENT_BLOCKED) && pushed(light) == 0, "Cornered: the hero takes it all, %+.0f",
        pushed(heavy));

    say(THROW, 0, 1, "The thug has his back to the wall");
    say(THROW, 1, bound_to(thrown) >= 0, "Held by a hand that is declared as data");
    say(THROW, 2, had(thrower, CLINCH_EVENT_REACTION), "No room: the thrower steps back");
    say(THROW, 3, bound_to(thrown) < 0 && thrown->body.animation == HEADLONG, "Let go %.0f ahead, clear of the wall",
        gap(thrower, thrown));

    say(KNOCKBACK, 0, 1, "The striker steps up");
    say(KNOCKBACK, 1, pushed(struck) > 0, "A shove starts at %g a frame, and fades", pushed(struck));
    say(KNOCKBACK, 2, had(striker, CLINCH_EVENT_REACTION), "Cornered: the rest moves the striker");
}

void record_brawl(film *recording)
{
    reel = recording;
    set_the_stage();
    cast_the_actors();
    for (frame = 0; frame < FRAMES; frame++) {
        move_everyone();
        tick();
        commentate();
        for (int i = 0; i < reel->actor_count; i++) {
            shot *now = &reel->shots[i][frame];
            now->body = actors[i].body;
            now->events = actors[i].events;
            now->bound_to = bound_to(&actors[i]);
            must(clinch_boxes_active(world, actors[i].id, &now->box, sizeof now->box, 1, &now->box_count));
        }
    }
    clinch_world_destroy(world);
}
