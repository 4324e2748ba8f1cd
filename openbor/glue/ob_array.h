/* Growable arrays that the glue keeps between calls. */

#ifndef CLINCH_OB_ARRAY_H
#define CLINCH_OB_ARRAY_H

#include "ob_engine.h"

/* Makes room for `count` items. `array` is the address of the array's pointer. Logs a line and
 * returns false if memory ran out. */
bool ob_reserve(void *array, uint32_t *capacity, uint32_t count, size_t item_size);

#endif
