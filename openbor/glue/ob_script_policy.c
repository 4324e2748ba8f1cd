/* Script functions for the fields that a box inherits from its entity, and that from the module. */

#include <stdio.h>
#include <string.h>

#include "ob_lasting.h"
#include "ob_models.h"
#include "ob_roster.h"
#include "ob_script.h"
#include "ob_world.h"

/* Calls the setter of the open box or of the defaults, whichever this function is for. */
#define STORE(call, setter, ...) \
    ob_accepted(call,            \
                ((call)->variant & OB_ON_BOX ? clinch_box_##setter : clinch_defaults_##setter)(ob.world, __VA_ARGS__))

static bool find_owner(ob_call *call, clinch_owner *owner)
{
    if (call->variant & OB_ON_BOX) return ob_find_self(call, owner);
    *owner = CLINCH_WORLD;
    if (call->variant & OB_ON_WORLD) return true;
    if (!ob_read_subject(call)) return false;
    *owner = ob_enlist(call->subject);
    return true;
}

/* Follows a setter that went through. The fields' values go to the member at `offset` of a draft, if one is open. */
static bool note_fields(ob_call *call, uint32_t fields, size_t offset, const void *values, size_t size)
{
    if (call->variant & OB_ON_ENTITY) ob_models_default_set(call->subject, fields);
    clinch_box *draft = call->variant & OB_ON_BOX ? ob_lasting_draft(call->subject) : NULL;
    if (draft) {
        memcpy((char *)draft + offset, values, size);
        draft->inherit &= ~fields;
    }
    return true;
}

#define NOTE(call, field, member, value) note_fields(call, field, offsetof(clinch_box, member), &(value), sizeof(value))

typedef struct {
    clinch_owner owner;
    uint32_t axis;
    float values[3];
    uint32_t fields, inherited; /* CLINCH_FIELD_ flags */
} triplet;

/* Reads the arguments less, same and greater. `first_field` is the CLINCH_FIELD_ flag of "less" on
 * X; the flags of the other relations and axes are the next eight bits. */
static bool read_triplet(ob_call *call, uint32_t first_field, triplet *read)
{
    static const char *const names[] = {"less", "same", "greater"};
    *read = (triplet){.axis = call->variant & OB_DETAIL};
    read->fields = (7 * first_field) << (3 * read->axis);
    if (!find_owner(call, &read->owner)) return false;
    for (uint32_t relation = 0; relation < 3; relation++) {
        if (ob_skip_null(call)) {
            read->inherited |= first_field << (3 * read->axis + relation);
        } else if (!ob_read_number(call, names[relation], &read->values[relation])) {
            return false;
        }
    }
    return true;
}

static bool inherit(ob_call *call, clinch_owner owner, uint32_t fields)
{
    if (fields && !STORE(call, inherit, owner, fields)) return false;
    clinch_box *draft = call->variant & OB_ON_BOX ? ob_lasting_draft(call->subject) : NULL;
    if (draft) draft->inherit |= fields;
    return true;
}

static bool note_triplet(ob_call *call, const triplet *t, size_t offset)
{
    return note_fields(call, t->fields, offset + t->axis * sizeof t->values, t->values, sizeof t->values) &&
           inherit(call, t->owner, t->inherited);
}

bool ob_attempt(ob_call *call)
{
    triplet t;
    return read_triplet(call, CLINCH_FIELD_ATTEMPT_X_LESS, &t) &&
           STORE(call, attempt, t.owner, t.axis, t.values[0], t.values[1], t.values[2]) &&
           note_triplet(call, &t, offsetof(clinch_box, attempt));
}

bool ob_rebound(ob_call *call)
{
    triplet t;
    return read_triplet(call, CLINCH_FIELD_REBOUND_X_LESS, &t) &&
           STORE(call, rebound, t.owner, t.axis, t.values[0], t.values[1], t.values[2]) &&
           note_triplet(call, &t, offsetof(clinch_box, rebound));
}

bool ob_direction(ob_call *call)
{
    clinch_owner owner;
    uint32_t reference;
    if (!find_owner(call, &owner)) return false;
    if (ob_skip_null(call)) return inherit(call, owner, CLINCH_FIELD_REFERENCE);
    return ob_read_choice(call, "direction", CLINCH_REFERENCE_LEFT, &reference) &&
           STORE(call, reference, owner, reference) && NOTE(call, CLINCH_FIELD_REFERENCE, reference, reference);
}

/* A target must pass all seven groups, so a group with neither of its two flags refuses everybody. */
static void warn_of_empty_groups(ob_call *call, uint32_t permissions)
{
    static const struct {
        uint32_t flags;
        const char *name;
    } groups[] = {
        {CLINCH_TARGET_ANY_PLATFORM, "PLATFORM"},
        {CLINCH_TARGET_ANY_DAMAGE, "DAMAGE"},
        {CLINCH_TARGET_ANY_INVINCIBILITY, "INVINCIBILITY"},
        {CLINCH_TARGET_ANY_AIR, "AIR"},
        {CLINCH_TARGET_ANY_VULNERABILITY, "VULNERABILITY"},
        {CLINCH_TARGET_ANY_DOWN, "DOWN"},
        {CLINCH_TARGET_ANY_TYPE, "TYPE"},
    };
    char cause[320];
    int used = 0;
    for (size_t at = 0; at < sizeof groups / sizeof *groups; at++) {
        if (permissions & groups[at].flags) continue;
        const char *lead = used ? "," : "these permissions admit nobody: they have no flag of";
        used += snprintf(cause + used, sizeof cause - (size_t)used, "%s DC_SPACE_TARGET_ANY_%s", lead, groups[at].name);
    }
    if (used) ob_warn(call, cause);
}

bool ob_permissions(ob_call *call)
{
    clinch_owner owner;
    uint32_t permissions;
    if (!find_owner(call, &owner)) return false;
    if (ob_skip_null(call)) return inherit(call, owner, CLINCH_FIELD_PERMISSIONS);
    if (!ob_read_flags(call, "permissions", CLINCH_TARGET_ALL, &permissions) ||
        !STORE(call, permissions, owner, permissions)) {
        return false;
    }
    warn_of_empty_groups(call, permissions);
    return NOTE(call, CLINCH_FIELD_PERMISSIONS, permissions, permissions);
}

/* Sets a type filter. NULL() lifts the filter, whereas for every other field it means "inherit". */
bool ob_filter(ob_call *call)
{
    bool excludes = (call->variant & OB_DETAIL) == OB_EXCLUDE;
    clinch_owner owner;
    uint64_t types = CLINCH_TYPES_UNRESTRICTED;
    if (!find_owner(call, &owner)) return false;
    if (ob_skip_word(call, "inherit")) {
        return inherit(call, owner, excludes ? CLINCH_FIELD_EXCLUDE : CLINCH_FIELD_INCLUDE);
    }
    if (!ob_skip_null(call)) {
        uint32_t mask;
        if (!ob_read_mask(call, "types", &mask)) return false;
        types = mask;
    }
    if (excludes) return STORE(call, exclude, owner, types) && NOTE(call, CLINCH_FIELD_EXCLUDE, exclude, types);
    return STORE(call, include, owner, types) && NOTE(call, CLINCH_FIELD_INCLUDE, include, types);
}

bool ob_weight(ob_call *call)
{
    clinch_owner owner;
    float weight;
    if (!find_owner(call, &owner)) return false;
    if (ob_skip_null(call)) return inherit(call, owner, CLINCH_FIELD_WEIGHT);
    return ob_read_number(call, "weight", &weight) && STORE(call, weight, owner, weight) &&
           NOTE(call, CLINCH_FIELD_WEIGHT, weight, weight);
}

bool ob_priority(ob_call *call)
{
    clinch_owner owner;
    int32_t priority;
    if (!find_owner(call, &owner)) return false;
    if (ob_skip_null(call)) return inherit(call, owner, CLINCH_FIELD_PRIORITY);
    return ob_read_integer(call, "priority", &priority) && STORE(call, priority, owner, priority) &&
           NOTE(call, CLINCH_FIELD_PRIORITY, priority, priority);
}
