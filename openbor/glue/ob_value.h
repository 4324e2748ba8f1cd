/* A script's value, in a form that does not depend on the engine's version. */

#ifndef CLINCH_OB_VALUE_H
#define CLINCH_OB_VALUE_H

#include <stdint.h>

/* OB_UNKNOWN is any kind that a later engine adds. Every argument refuses it. */
typedef enum { OB_EMPTY, OB_INTEGER, OB_DECIMAL, OB_POINTER, OB_TEXT, OB_UNKNOWN } ob_value_kind;

typedef struct {
    ob_value_kind kind;
    union {
        int32_t integer;
        double decimal;
        void *pointer;
        const char *text;
    } as;
} ob_value;

static inline ob_value ob_integer(int32_t integer)
{
    return (ob_value){OB_INTEGER, {.integer = integer}};
}

static inline ob_value ob_decimal(double decimal)
{
    return (ob_value){OB_DECIMAL, {.decimal = decimal}};
}

/* A 64-bit integer, signed or not. A double holds it exactly up to 2^53, far beyond any integer argument. */
static inline ob_value ob_wide_integer(double whole)
{
    return whole >= INT32_MIN && whole <= INT32_MAX ? ob_integer((int32_t)whole) : ob_decimal(whole);
}

static inline ob_value ob_pointer(void *pointer)
{
    return (ob_value){pointer ? OB_POINTER : OB_EMPTY, {.pointer = pointer}};
}

static inline ob_value ob_text(const char *text)
{
    return (ob_value){OB_TEXT, {.text = text}};
}

#endif
