#include "ob_factions.h"

#include "ob_world.h"

static struct {
    struct entity *actor; /* NULL while bodies are read as they are. */
    uint32_t type;
    bool damages_own_type;
} view;

/* Bodies of the actor's own type cannot be marked, or they would count as of another type. They
 * share one answer: whether it can damage any of them. */
static bool damages_own_type(void)
{
    uint32_t length;
    struct entity *const *list = ob_engine_list(&length);
    for (uint32_t at = 0; at < length; at++) {
        struct entity *other = list[at];
        if (other == view.actor || !ob_handle_of(other) || !ob_engine_can_damage(view.actor, other)) continue;
        if (ob_body_of(other).type == view.type) return true;
    }
    return false;
}

void ob_factions_view_from(struct entity *actor)
{
    view.actor = actor && ob_engine_uses_factions() ? actor : NULL;
    if (!view.actor) return;
    view.type = ob_body_of(actor).type;
    view.damages_own_type = damages_own_type();
}

void ob_factions_adjust(void *const *entities, clinch_body *bodies, uint32_t stride, uint32_t count)
{
    for (uint32_t at = 0; view.actor && at < count; at++) {
        clinch_body *body = CLINCH_AT(clinch_body, bodies, stride, at);
        if (entities[at] == view.actor) {
            body->can_damage = OB_TYPE_FOE | (view.damages_own_type ? view.type : 0);
            continue;
        }
        /* A solid box has to admit the actor in turn, so the other body's mask counts too. */
        body->can_damage = ob_engine_can_damage(entities[at], view.actor) ? view.type : 0;
        if (body->type != view.type && ob_engine_can_damage(view.actor, entities[at])) body->type |= OB_TYPE_FOE;
    }
}
