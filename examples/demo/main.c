/* Plays a small brawl, says what happened, and draws it as an animated SVG. */
#include "film.h"
#include <stdlib.h>

/* All the fights are at their height. */
enum { POSTER_FRAME = 101 };

static void tell(const film *recording)
{
    for (int fight = 0; fight < FIGHTS; fight++) {
        printf("%s\n", fight_titles[fight]);
        for (int i = 0; i < recording->caption_count; i++) {
            const caption *line = &recording->captions[i];
            if (line->fight == fight) printf("  frame %3d  %s\n", line->frame, line->text);
        }
    }
}

int main(int argc, char **argv)
{
    static film recording;
    char *rest = "";
    long first_frame = argc == 3 ? strtol(argv[2], &rest, 10) : POSTER_FRAME;
    if (argc < 2 || argc > 3 || *rest || first_frame < 0 || first_frame >= FRAMES) {
        fprintf(stderr, "usage: demo PICTURE.svg [FIRST_FRAME, from 0 to %d]\n", FRAMES - 1);
        return 2;
    }
    record_brawl(&recording);
    tell(&recording);

    FILE *file = fopen(argv[1], "wb");
    if (file) write_svg(file, &recording, (int)first_frame);
    if (!file || ferror(file) || fclose(file)) {
        perror(argv[1]);
        return 1;
    }
    printf("The picture is in %s\n", argv[1]);
    return 0;
}
