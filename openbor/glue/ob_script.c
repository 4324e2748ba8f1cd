#include "ob_script.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

#include "ob_report.h"
#include "ob_roster.h"
#include "ob_world.h"

static struct entity *entity_in(ob_value value)
{
    return value.kind == OB_POINTER && ob_entities_find(value.as.pointer) ? value.as.pointer : NULL;
}

/* The script's local `self`, or the script's owner once clearlocalvar() has wiped that. */
static struct entity *living_self(void)
{
    ob_value self = ob_engine_local("self");
    return entity_in(self.kind == OB_EMPTY ? ob_pointer(ob_engine_script_owner()) : self);
}

void ob_warn(ob_call *call, const char *cause)
{
    ob_report(call->name, call->subject ? call->subject : living_self(), "%s", cause);
}

bool ob_mistake(ob_call *call, const char *cause)
{
    ob_warn(call, cause);
    return false;
}

bool ob_accepted(ob_call *call, clinch_status status)
{
    if (status == CLINCH_ERROR_NO_DECLARATION) {
        return ob_mistake(call, "no box is open; dc_space_start() comes first");
    }
    return status >= 0 || ob_mistake(call, ob_world_cause());
}

bool ob_return(ob_call *call, ob_value result)
{
    call->has_result = true;
    call->result = result;
    return true;
}

static ob_value peek(const ob_call *call)
{
    return call->next < call->count ? call->arguments[call->next] : ob_pointer(NULL);
}

/* Reports that the next argument is not what it should be. */
static bool refuse(ob_call *call, const char *what, const char *wanted)
{
    ob_value value = peek(call);
    char given[80], cause[240];
    switch (value.kind) {
    case OB_INTEGER: snprintf(given, sizeof given, "%d", (int)value.as.integer); break;
    case OB_DECIMAL: snprintf(given, sizeof given, "%.15g", value.as.decimal); break;
    case OB_TEXT: snprintf(given, sizeof given, "\"%.70s\"", value.as.text); break;
    case OB_POINTER: strcpy(given, "a pointer to something else"); break;
    case OB_UNKNOWN: strcpy(given, "of a kind that clinch does not know"); break;
    case OB_EMPTY: strcpy(given, call->next < call->count ? "NULL()" : "missing"); break;
    }
    snprintf(cause, sizeof cause, "argument %d (%s) is %s, but must be %s", call->next + 1, what, given, wanted);
    return ob_mistake(call, cause);
}

ob_value_kind ob_next_kind(const ob_call *call)
{
    return peek(call).kind;
}

static bool step_if(ob_call *call, bool matches)
{
    call->next += matches;
    return matches;
}

bool ob_skip_null(ob_call *call)
{
    ob_value value = peek(call);
    return step_if(call, value.kind == OB_EMPTY || (value.kind == OB_POINTER && !value.as.pointer));
}

bool ob_skip_word(ob_call *call, const char *word)
{
    ob_value value = peek(call);
    return step_if(call, value.kind == OB_TEXT && strcmp(value.as.text, word) == 0);
}

/* Script arithmetic turns integers into decimals freely, so a whole decimal will do. */
static bool peek_integer(const ob_call *call, int32_t *integer)
{
    ob_value value = peek(call);
    if (value.kind == OB_DECIMAL && value.as.decimal >= INT32_MIN && value.as.decimal <= INT32_MAX &&
        value.as.decimal == (int32_t)value.as.decimal) {
        value = ob_integer((int32_t)value.as.decimal);
    }
    if (value.kind == OB_INTEGER) *integer = value.as.integer;
    return value.kind == OB_INTEGER;
}

bool ob_read_integer(ob_call *call, const char *what, int32_t *value)
{
    return step_if(call, peek_integer(call, value)) || refuse(call, what, "an integer of 32 bits");
}

bool ob_read_mask(ob_call *call, const char *what, uint32_t *value)
{
    /* A mask with its top bit set is negative as a 32-bit integer, and positive as a 64-bit one. */
    ob_value given = peek(call);
    if (given.kind == OB_DECIMAL && given.as.decimal > INT32_MAX && given.as.decimal <= UINT32_MAX &&
        given.as.decimal == (uint32_t)given.as.decimal) {
        *value = (uint32_t)given.as.decimal;
        return step_if(call, true);
    }
    int32_t narrow;
    if (!ob_read_integer(call, what, &narrow)) return false;
    *value = (uint32_t)narrow;
    return true;
}

bool ob_read_number(ob_call *call, const char *what, float *value)
{
    ob_value given = peek(call);
    if (given.kind == OB_INTEGER) given = ob_decimal(given.as.integer);
    bool fits = given.kind == OB_DECIMAL && given.as.decimal >= -FLT_MAX && given.as.decimal <= FLT_MAX;
    if (fits) *value = (float)given.as.decimal;
    return step_if(call, fits) || refuse(call, what, "a finite number");
}

bool ob_read_optional_number(ob_call *call, const char *what, float *value)
{
    return ob_skip_null(call) || ob_read_number(call, what, value);
}

bool ob_read_text(ob_call *call, const char *what, const char **value)
{
    ob_value given = peek(call);
    if (given.kind == OB_TEXT) *value = given.as.text;
    return step_if(call, given.kind == OB_TEXT) || refuse(call, what, "a string");
}

bool ob_read_choice(ob_call *call, const char *what, uint32_t greatest, uint32_t *value)
{
    if (ob_skip_null(call)) return true;
    int32_t given;
    if (step_if(call, peek_integer(call, &given) && given >= 0 && (uint32_t)given <= greatest)) {
        *value = (uint32_t)given;
        return true;
    }
    char wanted[48];
    snprintf(wanted, sizeof wanted, "an integer from 0 to %u", (unsigned)greatest);
    return refuse(call, what, wanted);
}

bool ob_read_flags(ob_call *call, const char *what, uint32_t known, uint32_t *value)
{
    if (ob_skip_null(call)) return true;
    int32_t given;
    if (!step_if(call, peek_integer(call, &given) && !((uint32_t)given & ~known))) {
        return refuse(call, what, "a combination of its DC_SPACE_ flags");
    }
    *value = (uint32_t)given;
    return true;
}

bool ob_read_entity(ob_call *call, const char *what, struct entity **entity)
{
    *entity = entity_in(peek(call));
    if (!call->subject) call->subject = *entity;
    return step_if(call, *entity != NULL) || refuse(call, what, "an entity that exists");
}

static bool take_self(ob_call *call)
{
    call->subject = living_self();
    return call->subject || ob_mistake(call, "the script's local \"self\" is not a living entity");
}

bool ob_read_subject(ob_call *call)
{
    struct entity *entity;
    return ob_skip_null(call) ? take_self(call) : ob_read_entity(call, "entity", &entity);
}

bool ob_find_self(ob_call *call, clinch_entity *handle)
{
    if (!take_self(call)) return false;
    *handle = ob_enlist(call->subject);
    return true;
}
