#include "ob_dispatch.h"

#include <stdio.h>

#include "ob_script.h"
#include "ob_world.h"

typedef struct {
    const char *name;
    bool (*handler)(ob_call *);
    unsigned variant;
    int most;
} function_row;

#define ROW(name, handler, variant, most) {#name, handler, variant, most},
static const function_row functions[] = {OB_FUNCTIONS(ROW)};

ob_value ob_script_call(ob_function function, const ob_value *arguments, int count)
{
    const function_row *row = &functions[function];
    ob_call call = {.name = row->name, .variant = row->variant, .arguments = arguments};
    call.count = count;
    bool done;
    if (!ob.world) {
        done = ob_mistake(&call, "clinch is not running");
    } else if (count > row->most) {
        char cause[64];
        snprintf(cause, sizeof cause, "it takes at most %d arguments, not %d", row->most, count);
        done = ob_mistake(&call, cause);
    } else {
        done = row->handler(&call);
    }
    return call.has_result ? call.result : ob_integer(done);
}
