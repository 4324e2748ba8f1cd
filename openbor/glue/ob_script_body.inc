/* The script function that changes what a preset makes of an entity, a model, a type or everybody. */

#include <stdio.h>
#include <string.h>

#include "ob_roster.h"
#include "ob_rules.h"
#include "ob_script.h"
#include "ob_world.h"

/* Whom a call is for: its subject, unless one of these is set. */
typedef struct {
    const char *model;
    uint32_t types;
} addressee;

static bool check_model(ob_call *call, const char *model)
{
    if (strlen(model) >= OB_NAME_CAPACITY) return ob_mistake(call, "the model's name is over 63 bytes long");
    if (ob_engine_knows_model(model)) return true;
    char cause[2 * OB_NAME_CAPACITY];
    snprintf(cause, sizeof cause, "models.txt lists no model named \"%s\"", model);
    return ob_mistake(call, cause);
}

static bool read_addressee(ob_call *call, addressee *who)
{
    *who = (addressee){"", 0};
    switch (ob_next_kind(call)) {
    case OB_TEXT:
        if (!ob_read_text(call, "model", &who->model)) return false;
        return check_model(call, who->model);
    case OB_INTEGER:
    case OB_DECIMAL:
        return ob_read_mask(call, "types", &who->types) && (who->types || ob_mistake(call, "the types are 0"));
    default: return ob_read_subject(call);
    }
}

static bool read_value(ob_call *call, ob_body_property property, float *value)
{
    uint32_t choice = 0;
    int32_t priority;
    switch (property) {
    case OB_BODY_WIDTH:
    case OB_BODY_HEIGHT:
    case OB_BODY_DEPTH:
    case OB_BODY_WEIGHT:
    case OB_BODY_MARGIN:
    case OB_BODY_SCALE:
        if (!ob_read_number(call, "value", value)) return false;
        return (*value >= 0 && *value <= CLINCH_BOUND_MAX) || ob_mistake(call, "the value must be from 0 to 16383");
    case OB_BODY_PRIORITY:
        if (!ob_read_integer(call, "value", &priority)) return false;
        *value = (float)priority;
        return (priority >= CLINCH_BOUND_MIN && priority <= CLINCH_BOUND_MAX) ||
               ob_mistake(call, "the priority must be from -16384 to 16383");
    default:
        if (!ob_read_choice(call, "value", property == OB_BODY_ROLE ? OB_ROLE_SOLID : 1, &choice)) return false;
        *value = (float)choice;
        return true;
    }
}

bool ob_body(ob_call *call)
{
    addressee who;
    uint32_t property = OB_BODY_PROPERTIES;
    float value = 0;
    if (!read_addressee(call, &who) || !ob_read_choice(call, "property", OB_BODY_PROPERTIES - 1, &property)) {
        return false;
    }
    if (property == OB_BODY_PROPERTIES) return ob_mistake(call, "the property is missing");
    bool withdraws = ob_skip_null(call);
    if (!withdraws && !read_value(call, (ob_body_property)property, &value)) return false;

    if (call->subject) ob_enlist(call->subject);
    ob_properties *properties =
        call->subject ? &ob_entities_find(call->subject)->own_properties : ob_rules_for(who.model, who.types);
    if (!properties) return false;
    ob_give(properties, (ob_body_property)property, value);
    if (withdraws) properties->given &= ~(1u << property);
    return true;
}
