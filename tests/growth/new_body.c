#include "new_body.h"
#include "../../include/clinch.h"
#include <stdlib.h>

uint32_t new_body_size(void)
{
    return sizeof(clinch_body);
}

void *new_body(float margin)
{
    clinch_body *body = malloc(sizeof *body);
    if (clinch_body_init(body, sizeof *body) != CLINCH_OK) abort();
    body->margin = margin;
    body->scale = 2;
    return body;
}

int new_body_is_intact(const void *body, float margin)
{
    const clinch_body *whole = body;
    return whole->size == sizeof *whole && !whole->link && whole->margin == margin && whole->scale == 2;
}
