#include "ob_rules.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ob_array.h"
#include "ob_world.h"

typedef struct {
    char model[OB_NAME_CAPACITY];
    uint32_t types;
    ob_properties properties;
} rule;

/* In the order in which scripts first named them. */
static struct {
    rule *items;
    uint32_t count, capacity;
} rules;

/* The engine ignores case in the names of models. */
static bool same_name(const char *one, const char *other)
{
    while (*one && tolower((unsigned char)*one) == tolower((unsigned char)*other)) one++, other++;
    return !*one && !*other;
}

ob_properties *ob_rules_for(const char *model, uint32_t types)
{
    for (uint32_t at = 0; at < rules.count; at++) {
        rule *known = &rules.items[at];
        if (known->types == types && same_name(known->model, model)) return &known->properties;
    }
    if (!ob_reserve(&rules.items, &rules.capacity, rules.count + 1, sizeof(rule))) return NULL;
    rule *added = &rules.items[rules.count++];
    *added = (rule){.types = types};
    snprintf(added->model, sizeof added->model, "%s", model);
    return &added->properties;
}

static void fill_gaps(ob_properties *properties, const ob_properties *from)
{
    for (ob_body_property property = 0; property < OB_BODY_PROPERTIES; property++) {
        if (ob_is_given(from, property) && !ob_is_given(properties, property)) {
            ob_give(properties, property, from->values[property]);
        }
    }
}

static void fill_from_model(ob_properties *properties, const char *model)
{
    for (uint32_t at = 0; at < rules.count; at++) {
        const rule *known = &rules.items[at];
        if (!known->types && same_name(known->model, model)) fill_gaps(properties, &known->properties);
    }
}

ob_properties ob_rules_resolve(const ob_record *record, uint32_t type)
{
    ob_properties found = record->own_properties;
    fill_from_model(&found, ob_engine_model_name(record->entity));
    fill_from_model(&found, ob_engine_first_model_name(record->entity));
    const rule *for_all = NULL;
    for (uint32_t at = rules.count; at-- > 0;) {
        const rule *known = &rules.items[at];
        if (known->types == OB_EVERY_TYPE) {
            for_all = known;
        } else if (known->types & type) {
            fill_gaps(&found, &known->properties);
        }
    }
    if (for_all) fill_gaps(&found, &for_all->properties);
    return found;
}

void ob_rules_free(void)
{
    free(rules.items);
    memset(&rules, 0, sizeof rules);
}
