#include "ob_array.h"

#include <stdlib.h>
#include <string.h>

#include "ob_report.h"

bool ob_reserve(void *array, uint32_t *capacity, uint32_t count, size_t item_size)
{
    if (count <= *capacity) return true;
    void *items;
    memcpy(&items, array, sizeof items);
    items = realloc(items, 2 * (size_t)count * item_size);
    if (!items) {
        ob_report("memory", NULL, "no room for %u items", (unsigned)count);
        return false;
    }
    memcpy(array, &items, sizeof items);
    *capacity = 2 * count;
    return true;
}
