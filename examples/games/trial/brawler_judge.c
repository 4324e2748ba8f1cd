/* What must hold in each tick of the brawler, and what must come up in a long game. */
#include "../brawler.h"
#include "trial.h"
#include <math.h>

enum {
    PRESSED, SLID, KEPT_FROM_PIT, FELL, RODE, RAMMED, CARRIED, SLAMMED, SLAMMED_AT_WALL, SLAM_BROKEN, SITUATIONS
};

situation situations[SITUATIONS + 1] = {
    [PRESSED] = {"ticks of two bodies pressed together", 100000, 0},
    [SLID] = {"ticks of sliding along a slanted wall", 1000, 0},
    [KEPT_FROM_PIT] = {"ticks of standing at the very edge of the pit", 100, 0},
    [FELL] = {"falls into the pit", 100, 0},
    [RODE] = {"ticks of riding the ferry", 1000, 0},
    [RAMMED] = {"ticks of falling against the side of the ferry", 20, 0},
    [CARRIED] = {"ticks of carrying the crate", 1000, 0},
    [SLAMMED] = {"slams finished", 100, 0},
    [SLAMMED_AT_WALL] = {"steps back to slam at a wall", 20, 0},
    [SLAM_BROKEN] = {"slams broken by a hit", 50, 0},
};

/* How far a point is inside a footprint's nearest side. It is negative outside. */
static double depth_in(const clinch_footprint *shape, double x, double z)
{
    double back = (shape->z - z) / shape->depth;
    double left = shape->x + shape->lower_left + back * (shape->upper_left - shape->lower_left);
    double right = shape->x + shape->lower_right + back * (shape->upper_right - shape->lower_right);
    return fmin(fmin(x - left, right - x), fmin(shape->z - z, z - (shape->z - shape->depth)));
}

static double depth_in_walls(double x, double z)
{
    double deepest = -INFINITY;
    for (int i = 0; i < STREET_WALLS; i++) deepest = fmax(deepest, depth_in(&street_walls[i], x, z));
    return deepest;
}

/* Whether two places are on opposite sides of the fence, the only wall with street on both sides. */
static bool wall_between(const clinch_body *a, const clinch_body *b)
{
    const clinch_footprint *fence = &street_walls[STREET_FENCE];
    double slant = (fence->upper_left - fence->lower_left) / fence->depth;
    double middle = fence->x + (fence->lower_left + fence->lower_right) / 2;
    double a_side = a->x - middle - (fence->z - a->z) * slant;
    double b_side = b->x - middle - (fence->z - b->z) * slant;
    return fmaxf(a->z, b->z) < fence->z && a_side * b_side < 0;
}

static double depth_on_ferry(const brawler_state *state, const clinch_body *body)
{
    return depth_in(&state->ferry.body.platform, body->x - state->ferry.body.x, body->z - state->ferry.body.z);
}

/* One who is inside a wall by any amount, however small, cannot fall. */
static bool hangs(const actor *was, const actor *is)
{
    return is->body.animation != HELD && is->age > 1 && is->body.y > 0 && is->body.y == was->body.y &&
           was->speed[CLINCH_AXIS_Y] == 0;
}

/* One who is level with the ferry's side is never inside it. */
static void judge_hull(const brawler_state *state, int index)
{
    const clinch_body *body = &state->actors[index].body;
    if (body->y >= 0 || body->y + body->height < state->ferry.body.y) return;
    double in_hull = depth_on_ferry(state, body);
    require(in_hull < SLACK, "%d is %g inside the ferry", index, in_hull);
    situations[RAMMED].seen += in_hull > -SLACK;
}

static void judge_place(const brawler_state *before, const brawler_state *after, int index)
{
    const clinch_body *is = &after->actors[index].body;
    const clinch_body *was = &before->actors[index].body;
    double in_wall = depth_in_walls(is->x, is->z);
    double in_pit = depth_in(&street_pit, is->x, is->z);
    require(is->x >= 0 && is->x <= STREET_WIDTH && is->z >= 0 && is->z <= STREET_DEPTH, "%d is off stage", index);
    require(in_wall < SLACK, "%d is %g inside a wall", index, in_wall);
    require(is->y >= 0 || in_pit > -SLACK, "%d is under the street, at (%g, %g, %g)", index, is->x, is->y, is->z);
    require(was->animation == FALL || !wall_between(was, is), "%d went through a wall", index);
    require(!hangs(&before->actors[index], &after->actors[index]), "%d is stuck in the air", index);
    situations[FELL].seen += is->animation == FALL && was->animation != FALL;
    situations[SLID].seen += is->animation == WALK && in_wall > -0.1 && is->x != was->x && is->z != was->z;

    if (was->animation != STAND || is->animation != STAND || was->y != 0) return;
    if (depth_in(&street_pit, was->x, was->z) < 0) {
        require(in_pit < SLACK || depth_on_ferry(after, is) > -SLACK, "%d was jostled into the pit", index);
        situations[KEPT_FROM_PIT].seen += in_pit > -SLACK;
    } else if (was->support) {
        require(in_pit < SLACK || depth_on_ferry(after, is) > -SLACK, "%d was left behind by the ferry", index);
        situations[RODE].seen += fabsf(is->x - was->x - (after->ferry.body.x - before->ferry.body.x)) < SLACK;
    }
}

static void judge_hold(const brawler_state *before, const brawler_state *after, int index)
{
    const actor *load = &after->actors[index];
    const actor *holder = &after->actors[after->holders[index]];
    const actor *holder_was = &before->actors[after->holders[index]];
    if (before->actors[index].body.animation != HELD) return;
    if (holder->body.animation == HURT) {
        require(load->body.animation != HELD, "%d is still held by one who was hit", index);
        situations[SLAM_BROKEN].seen += index != CRATE;
        return;
    }
    bool holds_on = holder->body.animation == THROW || holder->body.animation == CARRY;
    if (!holds_on || holder->age < BRAWLER_EASE) return;
    float miss = distance_from_hand(holder, brawler_hand, BRAWLER_HAND_KEYS, load, brawler_model(index));
    require(!wall_between(&holder->body, &load->body), "%d is held beyond a wall", index);
    require(miss < SLACK, "%d is %g from the hand that holds it", index, miss);
    if (index == CRATE) situations[CARRIED].seen++;
    else if (load->body.animation == FLUNG) situations[SLAMMED].seen++;
    situations[SLAMMED_AT_WALL].seen += index != CRATE && depth_in_walls(load->body.x, load->body.z) > -0.1 &&
                                        (holder->body.x - holder_was->body.x) * forward(holder) < -3;
}

/* Whether two actors should keep out of each other: neither is down, nor holds the other. */
static bool collide(const brawler_state *state, int a, int b)
{
    bool a_holds_b = state->actors[b].body.animation == HELD && state->holders[b] == a;
    return !((state->actors[a].body.flags | state->actors[b].body.flags) & CLINCH_BODY_DOWN) && !a_holds_b;
}

static float between(const brawler_state *state, int axis, int a, int b)
{
    return overlap(axis, &state->actors[a], brawler_model(a), &state->actors[b], brawler_model(b));
}

static void judge_pair(const brawler_state *before, const brawler_state *after, int a, int b)
{
    if (!collide(after, a, b) || between(after, CLINCH_AXIS_Y, a, b) < SLACK) return;
    float on_x = between(after, CLINCH_AXIS_X, a, b);
    float on_z = between(after, CLINCH_AXIS_Z, a, b);
    require(on_x < SLACK || on_z < SLACK, "%d and %d overlap by %g on X and %g on Z", a, b, on_x, on_z);
    situations[PRESSED].seen += on_x > -SLACK && on_z > -SLACK;
    if (on_x < SLACK && on_z < SLACK) return;
    if (!collide(before, a, b) || between(before, CLINCH_AXIS_Y, a, b) < SLACK) return;

    const clinch_body *a_was = &before->actors[a].body;
    const clinch_body *b_was = &before->actors[b].body;
    const clinch_body *a_is = &after->actors[a].body;
    const clinch_body *b_is = &after->actors[b].body;
    if (on_z > SLACK && between(before, CLINCH_AXIS_Z, a, b) > SLACK)
        require((a_was->x < b_was->x) == (a_is->x < b_is->x), "%d and %d passed through each other on X", a, b);
    if (on_x > SLACK && between(before, CLINCH_AXIS_X, a, b) > SLACK)
        require((a_was->z < b_was->z) == (a_is->z < b_is->z), "%d and %d passed through each other on Z", a, b);
}

void judge_tick(const void *state_before, const void *state_after)
{
    for (int a = 0; a < ACTORS; a++) {
        judge_place(state_before, state_after, a);
        judge_hull(state_after, a);
        judge_hold(state_before, state_after, a);
        for (int b = a + 1; b < ACTORS; b++) judge_pair(state_before, state_after, a, b);
    }
}
