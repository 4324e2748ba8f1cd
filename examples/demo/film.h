/* A recording of the brawl: brawl.c makes it, and svg.c draws it. */
#ifndef FILM_H
#define FILM_H

#include <clinch.h>
#include <stdio.h>

enum { FRAMES = 150, FRAMES_PER_SECOND = 20 };

/* The fights share one world, side by side. Each has this much of the X axis. */
enum { SPACING, PIN, EFFECT, SLAM, CORNER, THROW, KNOCKBACK, FIGHTS };
enum { FIGHT_WIDTH = 280 };

/* Animations. A figure's position is its back heel, but its front toe while it prowls,
   and its head while it is thrown headlong. */
enum { STAND, STRIDE, PUNCH, LIFT, LIE, PROWL, PROWL_STRIDE, HEADLONG, FLAME, SPARK, POSES };

/* Type bits. */
enum { HERO = 1, THUG = 2, MAGIC = 4 };

enum { MAX_ACTORS = 20, MAX_CAPTIONS = 32, WALLS = 4 };

/* An actor on one frame. */
typedef struct shot {
    clinch_body body;
    clinch_active_box box;
    uint32_t box_count;
    int bound_to;    /* an actor, or -1 */
    uint32_t events; /* the CLINCH_EVENT_ kinds that happened to it */
} shot;

typedef struct caption {
    int fight, frame;
    char text[64];
} caption;

typedef struct film {
    int actor_count, caption_count;
    shot shots[MAX_ACTORS][FRAMES];
    caption captions[MAX_CAPTIONS];
    clinch_footprint walls[WALLS];
} film;

extern const char *const fight_titles[FIGHTS];

void record_brawl(film *recording);

/* The picture opens on `first_frame`, and stays there in a viewer that does not animate. */
void write_svg(FILE *file, const film *recording, int first_frame);

#endif
