/* The level's own settings. */
#include "editor/panels/form.h"

#include <stdlib.h>
#include <string.h>

#define TIME_STEP 50
#define PHYSICS_STEP (LEDGE_ONE / 16)

static const char *profile_of(Form form) {
    const LedgeJson *physics = form_get(form, "physics");
    const char *name =
        ledge_json_string(ledge_json_string(physics) ? physics : ledge_json_get(physics, "extends"));
    return name ? name : "default";
}

static void show_profile(Form form, const LedgeJson *properties) {
    bool has_changes = ledge_json_type(form_get(form, "physics")) == LEDGE_JSON_OBJECT;
    LedgeJson *usual = ledge_json_new_array();
    Setting setting = {
        has_changes ? "physics/extends" : "physics",
        ledge_json_string(ledge_json_get(ledge_json_get(properties, "physics"), "description")), "Physics",
        CONTROL_CHOICE, .fallback = ledge_json_add_string(usual, NULL, "default")};
    const LedgeLoadRecord *record = document_record(form.editor->document);
    for (uint32_t index = 0; record && index < record->profiles.count; index++) {
        (void)LEDGE_LIST_APPEND(setting.names, record->profiles.items[index]);
    }
    form_row(form, &setting);
    ledge_json_free(usual);
}

/* A profile's name becomes an object that extends it when the first of its numbers changes. */
static void show_change(Form form, const LedgeJson *property, const LedgeJson *now) {
    Ui *ui = &form.editor->ui;
    Form inner = {form.editor, form.subject, "physics/"};
    Setting setting = setting_of_property(inner, property);
    const LedgeJson *given = form_get(inner, setting.key);
    setting.range.step = setting.range.is_fixed ? PHYSICS_STEP : 1;
    LedgeRectangle area = ui_labelled(ui, ui_title(setting.key).text, setting.help);
    bool resets = given && form_side_button(ui, &area, "undo", "Back to the profile's", true);
    if (!given) {
        form_skip_side(&area);
    }
    LedgeText change = {0};
    form_control(ui, area, &setting, given ? given : ledge_json_get(now, setting.key), &change);
    if (resets || change.length > 0) {
        LedgeText object = {0};
        ledge_text_append(&object, "{\"extends\": ");
        ledge_text_append_quoted(&object, profile_of(form));
        ledge_text_append(&object, "}");
        document_begin(form.editor->document, "Change the physics");
        if ((ledge_json_string(form_get(form, "physics")) &&
             !form_set(form, "physics", ledge_text_string(&object))) ||
            !form_set(inner, setting.key, resets ? NULL : change.data)) {
            document_revert(form.editor->document);
        }
        document_end(form.editor->document);
        ledge_text_free(&object);
    }
    ledge_text_free(&change);
    free(setting.names.items);
}

static void show_changes(Form form) {
    LedgeJson *now = ledge_json_new_object();
    ledge_json_add_struct(now, ledge_physics_parameters, &form.editor->level->physics);
    LEDGE_JSON_EACH(property, schema_properties(form, "profile")) {
        if (strcmp(ledge_json_key(property), "extends") != 0) {
            show_change(form, property, now);
        }
    }
    ledge_json_free(now);
}

static void show(Editor *editor) {
    Ui *ui = &editor->ui;
    Form form = {editor, .subject = &(Subject){.type = SUBJECT_LEVEL}};
    const LedgeJson *properties = schema_properties(form, NULL);
    if (!properties) {
        return;
    }
    form_property(form, properties, "name", NULL);
    Setting time = setting_of_property(form, ledge_json_get(properties, "time"));
    time.label = "Time limit";
    time.range.step = TIME_STEP;
    form_row(form, &time);
    form_property(form, properties, "awake", "false");
    form_other_properties(form, properties,
                          (const char *const[]){"$schema", "name", "time", "awake", "physics", "theme",
                                                "music", "background", "include", "map", "start", "goal",
                                                NULL});
    show_profile(form, properties);
    if (form_fold(ui, "Tune the physics", &editor->panels.shows_physics)) {
        show_changes(form);
    }
}

const Panel panel_level = {"Level", "settings", "2", "The level's name, time limit and physics.",
                           .show = show};
