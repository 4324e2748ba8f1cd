/* Bodies of the present header, for a program that is built against the first release's. */
#ifndef NEW_BODY_H
#define NEW_BODY_H

#include <stdint.h>

uint32_t new_body_size(void);

/* A body in a heap block of its own, which the caller frees. */
void *new_body(float margin);

/* Whether the members that the first release lacked are as new_body() left them. */
int new_body_is_intact(const void *body, float margin);

#endif
