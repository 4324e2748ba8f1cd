#include "ob_report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "ob_world.h"

#define REMEMBERED 256

/* Hashes of the latest distinct lines and topics. */
static uint64_t logged[REMEMBERED];
static unsigned logged_count;

static uint64_t hash_of(const char *text)
{
    uint64_t hash = 0xCBF29CE484222325u; /* FNV-1a */
    for (; *text; text++) hash = (hash ^ (unsigned char)*text) * 0x100000001B3u;
    return hash;
}

bool ob_was_reported(const char *topic)
{
    uint64_t hash = hash_of(topic);
    for (unsigned at = 0; at < REMEMBERED && at < logged_count; at++) {
        if (logged[at] == hash) return true;
    }
    return false;
}

void ob_mark_reported(const char *topic)
{
    logged[logged_count++ % REMEMBERED] = hash_of(topic);
}

void ob_report_at(const char *where, struct entity *subject, ob_playhead at, const char *cause)
{
    char whose[200] = "", line[700];
    if (subject) {
        char animation[OB_NAME_CAPACITY];
        ob_engine_animation_name(at.animation, animation, sizeof animation);
        snprintf(whose, sizeof whose, "model %.80s, animation %s, frame %d: ", ob_engine_model_name(subject), animation,
                 (int)at.frame);
    }
    snprintf(line, sizeof line, "clinch: %.60s: %s%.400s\n", where, whose, cause);
    if (ob_was_reported(line)) return;
    ob_mark_reported(line);
    ob_engine_log(line);
}

void ob_report(const char *where, struct entity *subject, const char *format, ...)
{
    char cause[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    clinch_body body = subject ? ob_body_of(subject) : (clinch_body){0};
    ob_report_at(where, subject, (ob_playhead){body.animation, body.frame}, cause);
}

void ob_report_open_box(struct entity *entity)
{
    const ob_record *record = ob_entities_find(entity);
    if (!record) return;
    ob_report_at("dc_space_start", entity, record->opened_at,
                 "this box has no dc_space_end(), so the entity does not push until its next box, and this one "
                 "is dropped");
}

const char *ob_world_cause(void)
{
    /* The message starts with the C function's name, which means nothing to a script's author. */
    const char *message = clinch_world_message(ob.world);
    const char *colon = strstr(message, ": ");
    return colon && strncmp(message, "clinch_", 7) == 0 ? colon + 2 : message;
}

bool ob_check(const char *where, struct entity *subject, clinch_status status)
{
    if (status == CLINCH_ERROR_DECLARATION_OPEN && subject) {
        ob_report_open_box(subject);
    } else if (status < 0) {
        ob_report(where, subject, "%s", ob_world_cause());
    }
    return status >= 0;
}

void ob_report_forget(void)
{
    logged_count = 0;
}
