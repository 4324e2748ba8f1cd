/* One call of a script function, and the reading of its arguments. */

#ifndef CLINCH_OB_SCRIPT_H
#define CLINCH_OB_SCRIPT_H

#include "ob_engine.h"

typedef struct {
    const char *name;
    unsigned variant;
    const ob_value *arguments;
    int count, next;
    struct entity *subject; /* The entity that the call acts on, and that a log line names. */
    bool has_result;        /* If false, the script gets 1, or 0 after a mistake. */
    ob_value result;
} ob_call;

/* A handler, and each reader below, returns false once it has reported a mistake. */
#define OB_DECLARE_HANDLER(name, handler, variant, most) bool handler(ob_call *call);
OB_FUNCTIONS(OB_DECLARE_HANDLER)

ob_value_kind ob_next_kind(const ob_call *call);
/* Steps over the next argument if it is NULL() or was omitted. */
bool ob_skip_null(ob_call *call);
/* Steps over the next argument if it is this text. */
bool ob_skip_word(ob_call *call, const char *word);

bool ob_read_integer(ob_call *call, const char *what, int32_t *value);
/* Any 32 bits, from a signed or an unsigned integer. */
bool ob_read_mask(ob_call *call, const char *what, uint32_t *value);
bool ob_read_number(ob_call *call, const char *what, float *value);
bool ob_read_text(ob_call *call, const char *what, const char **value);
/* An integer from 0 to `greatest`. NULL() leaves `value` as it is. */
bool ob_read_choice(ob_call *call, const char *what, uint32_t greatest, uint32_t *value);
/* As ob_read_number(), but NULL() leaves `value` as it is. */
bool ob_read_optional_number(ob_call *call, const char *what, float *value);
/* A combination of `known` flags. NULL() leaves `value` as it is. */
bool ob_read_flags(ob_call *call, const char *what, uint32_t known, uint32_t *value);
/* A living entity. The first one read becomes the call's subject. */
bool ob_read_entity(ob_call *call, const char *what, struct entity **entity);
/* Reads the call's subject: an entity, or NULL() for the script's `self`. */
bool ob_read_subject(ob_call *call);
/* Makes the script's `self` the subject, and gives its handle. */
bool ob_find_self(ob_call *call, clinch_entity *handle);

/* Logs a line about a call that goes through, but cannot do what its author meant. */
void ob_warn(ob_call *call, const char *cause);
/* Logs a mistake in the call, and returns false. */
bool ob_mistake(ob_call *call, const char *cause);
/* Returns true if the world accepted a call, and otherwise logs its refusal as a mistake. */
bool ob_accepted(ob_call *call, clinch_status status);
bool ob_return(ob_call *call, ob_value result);

#endif
