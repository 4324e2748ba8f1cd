/* The body properties that scripts have set for types and for models, and which of them holds for an entity. */

#ifndef CLINCH_OB_RULES_H
#define CLINCH_OB_RULES_H

#include "ob_entities.h"

#define OB_EVERY_TYPE UINT32_MAX

static inline bool ob_is_given(const ob_properties *properties, ob_body_property property)
{
    return properties->given & (1u << property);
}

static inline void ob_give(ob_properties *properties, ob_body_property property, float value)
{
    properties->given |= 1u << property;
    properties->values[property] = value;
}

/* The properties for a model's name, or for a mask of types if the name is "". They are blank at first, and
 * their address holds until the next call. Returns NULL if memory ran out. */
ob_properties *ob_rules_for(const char *model, uint32_t types);
/* Takes each property from the first that has it: the entity, its model, the model that it spawned with, its
 * type, and OB_EVERY_TYPE. */
ob_properties ob_rules_resolve(const ob_record *record, uint32_t type);
void ob_rules_free(void);

#endif
