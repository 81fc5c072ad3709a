/* Rows that the level's schema describes. */
#include "editor/panels/form.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

static const LedgeJson *definition_named(Form form, const char *name) {
    return ledge_json_get(ledge_json_get(document_schema(form.editor->document), "definitions"), name);
}

static const LedgeJson *resolve(Form form, const LedgeJson *node) {
    for (const char *reference; (reference = ledge_json_string(ledge_json_get(node, "$ref"))) != NULL;) {
        node = definition_named(form, ledge_path_name(reference));
    }
    return node;
}

const LedgeJson *schema_properties(Form form, const char *definition) {
    const LedgeJson *node =
        definition ? definition_named(form, definition) : document_schema(form.editor->document);
    const LedgeJson *item = ledge_json_get(node, "items");
    return ledge_json_get(resolve(form, item ? item : node), "properties");
}

static int32_t bound_of(const LedgeJson *node, const char *key, double unit, int32_t otherwise) {
    double bound = ledge_json_number(ledge_json_get(node, key)) * unit;
    return ledge_json_get(node, key) && bound > -INT32_MAX && bound < INT32_MAX ? (int32_t)bound : otherwise;
}

static UiRange range_of(const LedgeJson *node, bool is_fixed) {
    double unit = is_fixed ? LEDGE_ONE : 1;
    int32_t above = bound_of(node, "exclusiveMinimum", unit, INT32_MIN) + 1;
    return form_range(bound_of(node, "minimum", unit, above), bound_of(node, "maximum", unit, INT32_MAX),
                      is_fixed);
}

static bool has_type(const LedgeJson *node, const char *type) {
    const char *own = ledge_json_string(ledge_json_get(node, "type"));
    return own && strcmp(own, type) == 0;
}

/* Fits the setting to one of the forms that a value may take, and returns that form's type. */
static LedgeJsonType fit(Form form, const LedgeJson *node, Setting *setting) {
    const LedgeJson *item = resolve(form, ledge_json_get(node, "items"));
    if (ledge_json_get(node, "enum") || has_type(node, "string")) {
        LEDGE_JSON_EACH(name, ledge_json_get(node, "enum")) {
            (void)(ledge_json_string(name) && LEDGE_LIST_APPEND(setting->names, ledge_json_string(name)));
        }
        setting->control = has_type(node, "string") ? CONTROL_TEXT : CONTROL_CHOICE;
        return LEDGE_JSON_STRING;
    }
    if (has_type(node, "boolean")) {
        setting->control = CONTROL_TOGGLE;
        return LEDGE_JSON_BOOLEAN;
    }
    bool is_pair = ledge_json_number(ledge_json_get(node, "maxItems")) == 2;
    node = is_pair ? item : node;
    if (has_type(node, "number") || has_type(node, "integer")) {
        setting->control = is_pair ? CONTROL_PAIR : CONTROL_NUMBER;
        setting->range = range_of(node, has_type(node, "number"));
        return is_pair ? LEDGE_JSON_ARRAY : LEDGE_JSON_NUMBER;
    }
    return LEDGE_JSON_MISSING;
}

Setting setting_of_property(Form form, const LedgeJson *property) {
    Setting setting = {ledge_json_key(property),
                       .help = ledge_json_string(ledge_json_get(property, "description"))};
    const LedgeJson *node = resolve(form, property);
    const LedgeJson *forms = ledge_json_get(node, "anyOf");
    LedgeJsonType given = ledge_json_type(form_get(form, setting.key));
    LedgeJsonType fitted = fit(form, resolve(form, forms ? ledge_json_first(forms) : node), &setting);
    /* The form in use is the one to show; and a list of names may go with any string. */
    for (const LedgeJson *other = ledge_json_next(ledge_json_first(forms)); other;
         other = ledge_json_next(other)) {
        bool is_wrong = given != LEDGE_JSON_MISSING && given != fitted;
        if (is_wrong || (fitted == LEDGE_JSON_STRING && has_type(other, "string"))) {
            fitted = fit(form, resolve(form, other), &setting);
        }
    }
    setting.control = given != LEDGE_JSON_MISSING && given != fitted ? CONTROL_JSON : setting.control;
    return setting;
}

bool form_property(Form form, const LedgeJson *properties, const char *key, const char *fallback) {
    const LedgeJson *property = ledge_json_get(properties, key);
    if (!property) {
        return false;
    }
    LedgeDiagnostics ignored = {0};
    LedgeDocument parsed = {0};
    if (fallback) {
        ledge_document_from_string(&parsed, key, ui_print("[%s]", fallback).text, &ignored);
    }
    Setting setting = setting_of_property(form, property);
    setting.fallback = ledge_json_first(parsed.root);
    bool changed = form_row(form, &setting);
    ledge_document_free(&parsed);
    ledge_diagnostics_free(&ignored);
    return changed;
}

void form_other_properties(Form form, const LedgeJson *properties, const char *const *except) {
    LEDGE_JSON_EACH(property, properties) {
        const char *const *name = except;
        while (*name && strcmp(*name, ledge_json_key(property)) != 0) {
            name++;
        }
        Setting setting = *name ? (Setting){0} : setting_of_property(form, property);
        if (setting.control != CONTROL_JSON) {
            form_row(form, &setting);
        }
        free(setting.names.items);
    }
}
