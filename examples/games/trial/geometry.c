/* The judges' own measures. They call nothing in the library. */
#include "trial.h"
#include <math.h>

float overlap(int axis, const actor *a, const model *a_shape, const actor *b, const model *b_shape)
{
    if (axis == CLINCH_AXIS_X) return a_shape->half_width + b_shape->half_width - fabsf(a->body.x - b->body.x);
    if (axis == CLINCH_AXIS_Z) return a_shape->half_depth + b_shape->half_depth - fabsf(a->body.z - b->body.z);
    return fminf(a->body.y + a_shape->height, b->body.y + b_shape->height) - fmaxf(a->body.y, b->body.y);
}

float distance_from_hand(const actor *holder, const hand_key *hand, int keys, const actor *load, const model *shape)
{
    const hand_key *key = NULL;
    for (int i = 0; i < keys; i++)
        if (hand[i].animation == holder->body.animation && hand[i].frame <= holder->body.frame) key = &hand[i];
    if (!key) return INFINITY;
    float grip = shape ? shape->grip[key->load_frame] : 0;
    return fabsf(holder->body.x + key->x * forward(holder) - load->body.x) +
           fabsf(holder->body.y + key->y - grip - load->body.y) + fabsf(holder->body.z - load->body.z);
}
