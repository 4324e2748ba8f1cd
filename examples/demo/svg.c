/* Draws a film as an SVG: a panel for each fight, seen from the side, and a legend. */
#include "film.h"

enum { COLUMNS = 4, MARGIN = 10, PANEL_HEIGHT = 206, FLOOR = 164 };

/* Frames for which an event's mark stays, so that it can be seen. */
enum { LINGER = 3 };

static FILE *out;
static const film *reel;
static int opening;

static const char style[] =
    "<style>text{font:13px Helvetica,Arial,sans-serif;fill:#c3cbdc}.title{font-size:15px;font-weight:bold;fill:#fff}"
    ".limbs{fill:none;stroke:currentColor;stroke-width:6;stroke-linecap:round;stroke-linejoin:round}"
    ".hero{color:#5cb3ff}.thug{color:#ff7d8a}.magic{color:#ffd75e}"
    ".push{fill:#ffb020;fill-opacity:.14;stroke:#ffb020}.solid{fill:#3ddc97;fill-opacity:.16;stroke:#3ddc97}"
    ".wall{fill:url(#bricks);stroke:#8b95ad}.bind{stroke:#d9a6ff;stroke-width:2;stroke-dasharray:4 3}</style>\n";

/* A path for the limbs, and the head's centre. */
static const struct {
    const char *limbs;
    int head_x, head_y;
} figures[] = {
    [STAND] = {"M4-3l8-14 5-11 9 11v14M17-28l1-19 7 10 8-7", 20, -59},
    [STRIDE] = {"M12-3l3-13 2-12 7 11-2 14M17-28l1-19 6 11 9-5", 20, -59},
    [PUNCH] = {"M4-3l16-24 12 9v15M20-27l6-19h25M25-44l-9 6", 29, -57},
    [LIFT] = {"M4-3l4-14 8-11 9 11 2 14M16-28v-18l-13-9 1-16M16-46l13-9-1-16", 16, -58},
    [LIE] = {"M-28-3l13-9 10 9h21l-7-11", 27, -8},
};

static void write_shapes(void)
{
    fputs("<defs><pattern id='bricks' width='16' height='16' patternUnits='userSpaceOnUse'>"
          "<path d='M0 0h16v16H0z' fill='#4a536b'/>"
          "<path d='M0 4h16M0 12h16M4 4v8M12 0v4M12 12v4' stroke='#2b3245'/></pattern>\n",
          out);
    for (int pose = STAND; pose <= LIE; pose++)
        fprintf(out, "<g id='p%d'><path class='limbs' d='%s'/><circle cx='%d' cy='%d' r='7.5' fill='currentColor'/></g>\n",
                pose, figures[pose].limbs, figures[pose].head_x, figures[pose].head_y);
    for (int step = 0; step < 2; step++)
        fprintf(out, "<use id='p%d' href='#p%d' x='-36'/>\n", PROWL + step, STAND + step);
    fprintf(out, "<use id='p%d' href='#p%d' x='-35'/>\n", HEADLONG, LIE);
    fprintf(out,
            "<g id='p%d'><path d='M1-22C14-6 13 10 0 10S-13-3-6-12l2 6z' fill='#ff8f3d'/>"
            "<circle cy='2' r='6' fill='currentColor'/></g>\n"
            "<path id='p%d' d='M0-11l3 8 8 3-8 3-3 8-3-8-8-3 8-3z' fill='currentColor'/>\n",
            FLAME, SPARK);
    fputs("<circle id='position' r='3' fill='#fff' stroke='#11151f'/>\n"
          "<g id='dust' fill='#aab3c7' opacity='.6'><circle cx='-7' cy='-4' r='4'/><circle cy='-6' r='5.5'/>"
          "<circle cx='7' cy='-3' r='3'/></g>\n"
          "<path id='blocked' d='M-6-46l12 12m0-12-12 12' stroke='#ff4d4d' stroke-width='4' stroke-linecap='round'/>\n"
          "<path id='recoil' d='M30-86H8m7-6-7 6 7 6' fill='none' stroke='#fff' stroke-width='2.5' "
          "stroke-linecap='round'/></defs>\n",
          out);
}

/* Whole tenths print the same everywhere, and make equal steps compare equal. */
static int tenths(float value)
{
    return (int)(value * 10.0 + (value < 0 ? -0.5 : 0.5));
}

static void write_timing(void)
{
    fprintf(out, "' dur='%gs' begin='-%gs' repeatCount='indefinite'/>", (double)FRAMES / FRAMES_PER_SECOND,
            (double)opening / FRAMES_PER_SECOND);
}

/* The last frame's time is 1 where values are blended, since SMIL requires that. */
static void write_key_times(const int *is_key, int last)
{
    fputs("' keyTimes='0", out);
    for (int frame = 1; frame < FRAMES; frame++)
        if (is_key[frame]) fprintf(out, ";%.3g", (double)frame / last);
    write_timing();
}

/* Opens a group that shows on these frames. Returns 0, and opens nothing, if there are none. */
static int open_when(const int *shown)
{
    int changes[FRAMES] = {1}, ever_changes = 0;
    for (int frame = 1; frame < FRAMES; frame++) ever_changes |= changes[frame] = !shown[frame] != !shown[frame - 1];
    if (!ever_changes && !shown[0]) return 0;
    fputs(shown[opening] ? "<g>" : "<g opacity='0'>", out);
    if (!ever_changes) return 1;
    fputs("<animate attributeName='opacity' calcMode='discrete' values='", out);
    for (int frame = 0; frame < FRAMES; frame++)
        if (changes[frame]) fprintf(out, frame ? ";%d" : "%d", shown[frame] != 0);
    write_key_times(changes, FRAMES);
    return 1;
}

/* A position on the screen for each frame, in tenths. */
typedef struct track {
    int at[FRAMES][2];
} track;

/* Where an actor is, from another or else from its fight's origin. */
static track track_of(const shot *shots, const shot *from, int fight)
{
    track made;
    for (int frame = 0; frame < FRAMES; frame++) {
        made.at[frame][0] = tenths(shots[frame].body.x - (from ? from[frame].body.x : (float)(fight * FIGHT_WIDTH)));
        made.at[frame][1] = tenths((from ? from[frame].body.y : 0) - shots[frame].body.y);
    }
    return made;
}

/* Ends an animation element with a track's values, leaving out frames on which its speed holds. */
static void write_track(const track *path, const char *format)
{
    int turns[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        turns[frame] = frame == 0 || frame == FRAMES - 1;
        for (int axis = 0; axis < 2 && !turns[frame]; axis++)
            turns[frame] = path->at[frame - 1][axis] + path->at[frame + 1][axis] != 2 * path->at[frame][axis];
        if (!turns[frame]) continue;
        fputs(frame ? ";" : " values='", out);
        fprintf(out, format, path->at[frame][0] / 10.0, path->at[frame][1] / 10.0);
    }
    write_key_times(turns, FRAMES - 1);
}

static void open_moving(const track *path)
{
    fprintf(out, "<g transform='translate(%g %g)'><animateTransform attributeName='transform' type='translate'",
            path->at[opening][0] / 10.0, path->at[opening][1] / 10.0);
    write_track(path, "%g %g");
    fputc('\n', out);
}

/* Draws a shape on the frames that are `shown`, the way that the actor faces on each. */
static void draw_facing(const shot *shots, const int *shown, const char *shape)
{
    for (uint32_t facing = CLINCH_FACING_LEFT; facing <= CLINCH_FACING_RIGHT; facing++) {
        int this_way[FRAMES];
        for (int frame = 0; frame < FRAMES; frame++) this_way[frame] = shown[frame] && shots[frame].body.facing == facing;
        if (open_when(this_way))
            fprintf(out, "<use href='#%s'%s/></g>\n", shape, facing == CLINCH_FACING_LEFT ? " transform='scale(-1 1)'" : "");
    }
}

static void draw_event(const shot *shots, uint32_t kind, const char *shape)
{
    int shown[FRAMES], left = 0;
    for (int frame = 0; frame < FRAMES; frame++) shown[frame] = left = shots[frame].events & kind ? LINGER : left - (left > 0);
    draw_facing(shots, shown, shape);
}

/* No actor here has two different boxes, or turns while it has one. */
static void draw_box(const shot *shots)
{
    int shown[FRAMES];
    const shot *sample = shots;
    for (int frame = 0; frame < FRAMES; frame++)
        if ((shown[frame] = shots[frame].box_count > 0)) sample = &shots[frame];
    const clinch_active_box *box = &sample->box;
    if (open_when(shown))
        fprintf(out, "<rect class='%s' x='%.0f' y='%.0f' width='%.0f' height='%.0f'/></g>\n", box->solid ? "solid" : "push",
                box->min[0] - sample->body.x, sample->body.y - box->max[1], box->max[0] - box->min[0],
                box->max[1] - box->min[1]);
}

static void draw_bind(const shot *shots, int fight)
{
    int shown[FRAMES], target = 0;
    for (int frame = 0; frame < FRAMES; frame++)
        if ((shown[frame] = shots[frame].bound_to >= 0)) target = shots[frame].bound_to;
    if (!open_when(shown)) return;
    track tether = track_of(reel->shots[target], shots, fight);
    fprintf(out, "<path class='bind' d='M0 0L%g %g'><animate attributeName='d'", tether.at[opening][0] / 10.0,
            tether.at[opening][1] / 10.0);
    write_track(&tether, "M0 0L%g %g");
    fputs("</path></g>\n", out);
}

static void draw_actor(const shot *shots, int fight)
{
    uint32_t type = shots->body.type;
    track path = track_of(shots, NULL, fight);
    fprintf(out, "<g class='%s'>", type == HERO ? "hero" : type == THUG ? "thug" : "magic");
    open_moving(&path);
    draw_box(shots);
    draw_event(shots, CLINCH_EVENT_DUST, "dust");
    for (int pose = 0; pose < POSES; pose++) {
        int shown[FRAMES];
        char shape[] = {'p', (char)('0' + pose), 0};
        for (int frame = 0; frame < FRAMES; frame++) shown[frame] = shots[frame].body.animation == pose;
        draw_facing(shots, shown, shape);
    }
    draw_bind(shots, fight);
    draw_event(shots, CLINCH_EVENT_BLOCKED, "blocked");
    draw_event(shots, CLINCH_EVENT_REACTION, "recoil");
    fputs("<use href='#position'/></g></g>\n", out);
}

/* Each stays until its fight's next one. */
static void draw_captions(int fight)
{
    int end = FRAMES;
    for (int i = reel->caption_count - 1; i >= 0; i--) {
        const caption *line = &reel->captions[i];
        int shown[FRAMES];
        if (line->fight != fight) continue;
        for (int frame = 0; frame < FRAMES; frame++) shown[frame] = frame >= line->frame && frame < end;
        if (open_when(shown)) fprintf(out, "<text x='12' y='%d'>%s</text></g>\n", FLOOR + 27, line->text);
        end = line->frame;
    }
}

static void open_panel(int place, const char *title)
{
    fprintf(out,
            "<g transform='translate(%d %d)'><rect width='%d' height='%d' rx='8' fill='#1b2130'/>"
            "<text class='title' x='12' y='23'>%s</text>\n",
            MARGIN + place % COLUMNS * (FIGHT_WIDTH + MARGIN), MARGIN + place / COLUMNS * (PANEL_HEIGHT + MARGIN),
            FIGHT_WIDTH, PANEL_HEIGHT, title);
}

static void draw_fight(int fight)
{
    open_panel(fight, fight_titles[fight]);
    draw_captions(fight);
    fprintf(out, "<g transform='translate(0 %d)'><rect width='%d' height='5' fill='#39425a'/>\n", FLOOR, FIGHT_WIDTH);
    for (const clinch_footprint *wall = reel->walls; wall < reel->walls + WALLS; wall++)
        if ((int)wall->x / FIGHT_WIDTH == fight)
            fprintf(out, "<rect class='wall' x='%d' y='%g' width='%g' height='%g'/>\n", (int)wall->x % FIGHT_WIDTH,
                    -wall->height, wall->lower_right, wall->height);
    for (int actor = 0; actor < reel->actor_count; actor++)
        if ((int)reel->shots[actor][0].body.x / FIGHT_WIDTH == fight) draw_actor(reel->shots[actor], fight);
    fputs("</g></g>\n", out);
}

static void draw_legend(void)
{
    static const char *const rows[][2] = {
        {"<use href='#position' x='12'/>", "A body's position"},
        {"<rect class='push' y='-7' width='24' height='14'/>", "Push box: moves positions in it"},
        {"<rect class='solid' y='-7' width='24' height='14'/>", "Solid box: parts from another"},
        {"<rect class='wall' y='-7' width='24' height='14'/>", "Wall"},
        {"<path class='bind' d='M0 0h24'/>", "Bind"},
        {"<use href='#blocked' x='12' y='40'/>", "Event: blocked"},
        {"<use href='#recoil' x='-7' y='86'/>", "Event: reaction"},
        {"<use href='#dust' x='12' y='5'/>", "Event: dust"},
    };
    open_panel(FIGHTS, "Legend");
    for (int row = 0; row < (int)(sizeof rows / sizeof *rows); row++)
        fprintf(out, "<g transform='translate(14 %d)'>%s<text x='36' y='4.5'>%s</text></g>\n", 46 + 20 * row, rows[row][0],
                rows[row][1]);
    fputs("</g>\n", out);
}

void write_svg(FILE *file, const film *recording, int first_frame)
{
    int width = MARGIN + COLUMNS * (FIGHT_WIDTH + MARGIN), height = MARGIN + 2 * (PANEL_HEIGHT + MARGIN);
    out = file;
    reel = recording;
    opening = first_frame;
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' role='img'>\n"
            "<title>Seven small fights, resolved by clinch</title>\n%s",
            width, height, width, height, style);
    write_shapes();
    fputs("<rect width='100%' height='100%' rx='12' fill='#11151f'/>\n", out);
    for (int fight = 0; fight < FIGHTS; fight++) draw_fight(fight);
    draw_legend();
    fputs("</svg>\n", out);
}
