#include <stddef.h>

/* A game prints only the world's message, before it exits. The page reads that message itself. */
#define stderr NULL

static inline int fprintf(void *stream, const char *format, ...)
{
    (void)stream;
    (void)format;
    return 0;
}
