#include "ob_entities.h"

#include <stdlib.h>

/* Open addressing with linear probing, never more than half full. */
static ob_record *slots;
static size_t capacity, used;

static size_t home_of(const struct entity *entity)
{
    return (size_t)(((uint64_t)(uintptr_t)entity * 0x9E3779B97F4A7C15u) >> 32) & (capacity - 1);
}

static ob_record *slot_for(const struct entity *entity)
{
    size_t at = home_of(entity);
    while (slots[at].entity && slots[at].entity != entity) at = (at + 1) & (capacity - 1);
    return &slots[at];
}

static bool grow(void)
{
    ob_record *old = slots;
    size_t old_capacity = capacity;
    size_t larger = capacity ? 2 * capacity : 256;
    ob_record *fresh = calloc(larger, sizeof *fresh);
    if (!fresh) return false;
    slots = fresh;
    capacity = larger;
    for (size_t at = 0; at < old_capacity; at++) {
        if (old[at].entity) *slot_for(old[at].entity) = old[at];
    }
    free(old);
    return true;
}

ob_record *ob_entities_find(const struct entity *entity)
{
    if (!entity || !used) return NULL;
    ob_record *slot = slot_for(entity);
    return slot->entity ? slot : NULL;
}

ob_record *ob_entities_insert(struct entity *entity)
{
    if (2 * (used + 1) > capacity && !grow()) return NULL;
    ob_record *slot = slot_for(entity);
    *slot = (ob_record){.entity = entity};
    used++;
    return slot;
}

void ob_entities_erase(ob_record *record)
{
    size_t mask = capacity - 1, hole = (size_t)(record - slots);
    free(record->lasting);
    /* Shifts back each later record that the hole would cut off from its home. */
    for (size_t at = (hole + 1) & mask; slots[at].entity; at = (at + 1) & mask) {
        if (((at - home_of(slots[at].entity)) & mask) >= ((at - hole) & mask)) {
            slots[hole] = slots[at];
            hole = at;
        }
    }
    slots[hole].entity = NULL;
    used--;
}

bool ob_entities_has_boxes(const struct entity *entity)
{
    const ob_record *record = ob_entities_find(entity);
    return record && (record->has_boxes || record->has_body_box);
}

void ob_entities_free(void)
{
    for (size_t at = 0; at < capacity; at++) {
        if (slots[at].entity) free(slots[at].lasting);
    }
    free(slots);
    slots = NULL;
    capacity = used = 0;
}
