/* The engine's script values, and a native entry point for each script function. */

#include "ob_version.h"

/* The numbers of VT_INTEGER64 and VT_UINTEGER64. Older engines leave them unused and lack the names,
 * which the preprocessor cannot test for. */
enum { SIGNED_64_BITS = 3, UNSIGNED_64_BITS = 4 };

static ob_value from_wide_variant(const ScriptVariant *variant)
{
    union {
        int64_t with_sign;
        uint64_t without_sign;
    } bits;
    memcpy(&bits, (const char *)variant + offsetof(ScriptVariant, dblVal), sizeof bits);
    return ob_wide_integer((int)variant->vt == SIGNED_64_BITS ? (double)bits.with_sign : (double)bits.without_sign);
}

static ob_value from_variant(const ScriptVariant *variant)
{
    switch (variant ? (int)variant->vt : VT_EMPTY) {
    case VT_EMPTY: return ob_pointer(NULL);
    case SIGNED_64_BITS:
    case UNSIGNED_64_BITS: return from_wide_variant(variant);
    case VT_INTEGER: return ob_integer(variant->lVal);
    case VT_DECIMAL: return ob_decimal(variant->dblVal);
    case VT_PTR: return ob_pointer(variant->ptrVal);
    case VT_STR: return ob_text(StrCache_Get(variant->strVal));
    default: return (ob_value){.kind = OB_UNKNOWN};
    }
}

static void to_variant(ob_value value, ScriptVariant *variant)
{
    static const VARTYPE types[] = {VT_EMPTY, VT_INTEGER, VT_DECIMAL, VT_PTR, VT_STR};
    ScriptVariant_Clear(variant);
    ScriptVariant_ChangeType(variant, types[value.kind]);
    if (value.kind == OB_INTEGER) variant->lVal = value.as.integer;
    if (value.kind == OB_DECIMAL) variant->dblVal = value.as.decimal;
    if (value.kind == OB_POINTER) variant->ptrVal = value.as.pointer;
    if (value.kind == OB_TEXT) variant->strVal = StrCache_CreateNewFrom(value.as.text);
}

ob_value ob_engine_local(const char *name)
{
    Varlist *locals = pcurrentscript ? pcurrentscript->varlist : NULL;
    return from_variant(locals ? Varlist_GetByName(locals, (char *)name) : NULL);
}

/* An entity's `scripts` holds nothing but script pointers, whose number differs between versions. */
static bool owns_running_script(const entity *e)
{
    Script *scripts[sizeof *e->scripts / sizeof(Script *)];
    if (!e->exists || !e->scripts) return false;
    memcpy(scripts, e->scripts, sizeof scripts);
    for (size_t at = 0; at < sizeof scripts / sizeof *scripts; at++) {
        if (scripts[at] == pcurrentscript) return true;
    }
    return false;
}

entity *ob_engine_script_owner(void)
{
    for (int at = 0; pcurrentscript && ent_list && at < ent_list_size; at++) {
        if (owns_running_script(ent_list[at])) return ent_list[at];
    }
    return NULL;
}

bool ob_engine_in_animation_script(const entity *e)
{
    return e->scripts && e->scripts->animation_script == pcurrentscript;
}

static ob_script_entry *run_function;

/* A native function always returns S_OK, since the engine answers a failure by shutting down. */
static HRESULT dispatch(ob_function function, ScriptVariant **given, ScriptVariant **result, int count)
{
    ob_value arguments[OB_MAX_ARGUMENTS];
    for (int at = 0; at < count && at < OB_MAX_ARGUMENTS; at++) {
        arguments[at] = from_variant(given[at]);
    }
    to_variant(run_function(function, arguments, count), *result);
    return S_OK;
}

#define ENTRY_POINT(name, handler, variant, most)                                 \
    static HRESULT name(ScriptVariant **given, ScriptVariant **result, int count) \
    {                                                                             \
        return dispatch(OB_ID_##name, given, result, count);                      \
    }
OB_FUNCTIONS(ENTRY_POINT)

void ob_engine_register_functions(ob_script_entry *entry)
{
    run_function = entry;
#define REGISTER(name, handler, variant, most) List_InsertAfter(&theFunctionList, (void *)name, #name);
    OB_FUNCTIONS(REGISTER)
}
