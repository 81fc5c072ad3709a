/* Rows that a parameter table describes. */
#include "editor/panels/form.h"

#include "editor/document/places.h"

#include <string.h>

#define NEXT_STOP_COLUMNS 3

static void add_name(Setting *setting, const char *name) {
    (void)LEDGE_LIST_APPEND(setting->names, name);
}

/* What a parameter that holds an index may name, in the order of those indices. */
static void list_names(const LedgeLevel *level, const LedgeParameter *parameter, Setting *setting) {
    LedgeParameterType type = parameter->type;
    for (const char *const *choice = parameter->choices; type == LEDGE_CHOICE && *choice; choice++) {
        add_name(setting, *choice);
    }
    for (uint32_t index = 0; type == LEDGE_BLOCK && index < level->block_count; index++) {
        add_name(setting, level->blocks[index].name);
    }
    for (uint32_t index = 0; type == LEDGE_ENTITY && index < level->named_kind_count; index++) {
        add_name(setting, level->kinds[index].name);
    }
    for (uint32_t index = 0; type == LEDGE_SWITCH && index < level->switch_count; index++) {
        add_name(setting, level->switch_names[index]);
    }
    for (uint32_t index = 0; type == LEDGE_COUNTER && index < level->counter_count; index++) {
        add_name(setting, level->counter_names[index]);
    }
    for (uint32_t index = 0; type == LEDGE_AREA && index < level->map.area_count; index++) {
        add_name(setting, level->map.areas[index].name);
    }
    for (uint32_t index = 0; type == LEDGE_ABILITY && index < level->ability_count; index++) {
        add_name(setting, level->abilities[index].ability->name);
    }
}

static Setting setting_of_schema(Form form, const char *definition, const char *key) {
    LedgeJson *object = ledge_json_new_object();
    ledge_json_add_string(ledge_json_add_object(object, key), "$ref", definition);
    Setting setting =
        ledge_json_first(object) ? setting_of_property(form, ledge_json_first(object)) : (Setting){0};
    ledge_json_free(object);
    setting.key = key;
    return setting;
}

static void fit_number(const LedgeParameter *parameter, Setting *setting) {
    bool has_range = parameter->minimum != 0 || parameter->maximum != 0;
    setting->range =
        form_range(has_range ? parameter->minimum : -INT32_MAX,
                   has_range && parameter->maximum >= parameter->minimum ? parameter->maximum : INT32_MAX,
                   parameter->type != LEDGE_INTEGER);
}

static bool is_pair(const LedgeParameter *parameter) {
    const char *const *names = parameter->choices;
    return names && names[0] && names[1] && !names[2] && strcmp(names[1], "...") != 0;
}

/* Adds what the field holds to `values`, if it holds anything. */
static Setting describe(Form form, const LedgeParameter *parameter, const void *field, LedgeJson *values) {
    Setting setting = {.key = parameter->name};
    const int32_t *number = field;
    switch (parameter->type) {
    case LEDGE_BOOLEAN:
        setting.control = CONTROL_TOGGLE;
        ledge_json_add_boolean(values, NULL, *(const bool *)field);
        break;
    case LEDGE_INTEGER:
    case LEDGE_NUMBER:
        setting.control = CONTROL_NUMBER;
        fit_number(parameter, &setting);
        if (*number >= setting.range.minimum && parameter->type == LEDGE_NUMBER) {
            ledge_json_add_fixed(values, NULL, *number);
        } else if (*number >= setting.range.minimum) {
            ledge_json_add_number(values, NULL, *number);
        }
        break;
    case LEDGE_NUMBERS: {
        const LedgeNumbers *numbers = field;
        LedgeJson *list = numbers->count ? ledge_json_add_array(values, NULL) : NULL;
        for (size_t index = 0; index < numbers->count; index++) {
            ledge_json_add_fixed(list, NULL, numbers->values[index]);
        }
        setting.control = is_pair(parameter) ? CONTROL_PAIR : CONTROL_JSON;
        fit_number(parameter, &setting);
        break;
    }
    case LEDGE_PLACE:
        setting = setting_of_schema(form, "place", parameter->name);
        if (*number != LEDGE_UNSET) {
            place_add(values, NULL, *(const LedgeVector *)field);
        }
        break;
    case LEDGE_SOUND:
    case LEDGE_SPRITE:
    case LEDGE_TEXT:
    case LEDGE_CAPTION:
        if (parameter->type == LEDGE_SOUND || parameter->type == LEDGE_SPRITE) {
            setting =
                setting_of_schema(form, parameter->type == LEDGE_SOUND ? "sound" : "sprite", parameter->name);
        }
        setting.control = CONTROL_TEXT;
        if (*(const char *const *)field) {
            ledge_json_add_string(values, NULL, *(const char *const *)field);
        }
        break;
    case LEDGE_TILES:
        break;
    default:
        list_names(form.editor->level, parameter, &setting);
        setting.control = parameter->type == LEDGE_SWITCH || parameter->type == LEDGE_COUNTER
                              ? CONTROL_TEXT
                              : CONTROL_CHOICE;
        int32_t index = parameter->type == LEDGE_AREA && *number == LEDGE_NONE ? form.subject->room : *number;
        if ((uint32_t)index < setting.names.count) {
            ledge_json_add_string(values, NULL, setting.names.items[index]);
        }
    }
    setting.label = parameter->type == LEDGE_AREA && strcmp(parameter->name, "area") == 0 ? "Room" : NULL;
    setting.help = parameter->description;
    setting.is_required = parameter->required;
    return setting;
}

/* ---- Paths ---- */

static bool set_tree(Form form, const char *key, const LedgeJson *value) {
    LedgeText json = {0};
    ledge_json_format_line(value, &json);
    bool changed = form_set(form, key, ledge_text_string(&json));
    ledge_text_free(&json);
    return changed;
}

/* A path that is inherited becomes the entity's own, in the same step as its first change. */
static bool change_stop(Form form, const char *key, const LedgeJson *stops, const char *stop,
                        const char *json) {
    document_begin(form.editor->document, "Change a path");
    bool changed = (form_get(form, key) || !ledge_json_first(stops) || set_tree(form, key, stops)) &&
                   form_set(form, ui_print("%s/%s", key, stop).text, json);
    document_end(form.editor->document);
    return changed;
}

/* The number of places that a path's table names, as a range's does; 0 if it may have any number. */
static int32_t count_named_stops(const LedgeParameter *parameter) {
    int32_t count = 0;
    while (parameter->choices && parameter->choices[count]) {
        count++;
    }
    return count > 0 && strcmp(parameter->choices[count - 1], "...") == 0 ? 0 : count;
}

static bool show_stop(Form form, const LedgeParameter *parameter, const LedgeJson *stops, int32_t index) {
    Ui *ui = &form.editor->ui;
    bool is_named = index < count_named_stops(parameter);
    UiString label = is_named ? ui_title(parameter->choices[index]) : ui_print("Stop %d", index + 1);
    LedgeRectangle area = ui_labelled(ui, ui_print("   %s", label.text).text, NULL);
    bool removes = !is_named && form_side_button(ui, &area, "close", "Remove this stop", true);
    if (is_named) {
        form_skip_side(&area);
    }
    Setting setting = setting_of_schema(form, "place", "at");
    LedgeText change = {0};
    form_control(ui, area, &setting, json_item(stops, index), &change);
    bool changed =
        (removes || change.length > 0) &&
        change_stop(form, parameter->name, stops, ui_print("%d", index).text, removes ? NULL : change.data);
    ledge_text_free(&change);
    return changed;
}

/* One more stop to the right of the last, or all the named ones to either side of the entity. */
static bool add_stops(Form form, const LedgeParameter *parameter, const LedgeJson *stops) {
    const Placed *entity = document_entity(form.editor->document, *form.subject);
    const LedgeJson *last = json_item(stops, (int32_t)ledge_json_count(stops) - 1);
    LedgeVector from = last || !entity ? place_read(last) : entity->at;
    int32_t named = count_named_stops(parameter);
    LedgeJson *added = ledge_json_new_array();
    for (int32_t index = 0; index < ledge_max(named, 1); index++) {
        int32_t columns = (named ? 2 * index - named + 1 : 1) * NEXT_STOP_COLUMNS;
        place_add(added, NULL, (LedgeVector){from.x + ledge_cell_edge(columns), from.y});
    }
    LedgeText json = {0};
    ledge_json_format_line(named ? added : ledge_json_first(added), &json);
    bool changed = named ? form_set(form, parameter->name, ledge_text_string(&json))
                         : change_stop(form, parameter->name, stops, "-", ledge_text_string(&json));
    ledge_text_free(&json);
    ledge_json_free(added);
    return changed;
}

static bool show_path(Form form, const LedgeParameter *parameter, const LedgePath *inherited) {
    Ui *ui = &form.editor->ui;
    LedgeJson *usual = ledge_json_new_array();
    for (size_t index = 0; index < inherited->count; index++) {
        place_add(usual, NULL, inherited->points[index]);
    }
    const LedgeJson *given = form_get(form, parameter->name);
    const LedgeJson *stops = given ? given : usual;
    LedgeRectangle area = ui_labelled(ui, ui_title(parameter->name).text, parameter->description);
    bool changed = given && !parameter->required &&
                   form_side_button(ui, &area, "undo", "Back to the default", true) &&
                   form_set(form, parameter->name, NULL);
    if (!given || parameter->required) {
        form_skip_side(&area);
    }
    bool is_named = count_named_stops(parameter) > 0;
    if ((!is_named || !ledge_json_first(stops)) &&
        ui_button(ui, area, (UiButton){.label = is_named ? "Set" : "Add a stop", .icon = "plus"})) {
        changed |= add_stops(form, parameter, stops);
    }
    for (int32_t index = 0; !changed && json_item(stops, index); index++) {
        changed = show_stop(form, parameter, stops, index);
    }
    ledge_json_free(usual);
    return changed;
}

/* ---- Abilities ---- */

/* An entity's own list replaces its kind's, so it starts as a copy of that. */
static void own_abilities(Form form, const char *key, const LedgeAbilitySetup *inherited) {
    if (form_get(form, key)) {
        return;
    }
    LedgeJson *list = ledge_json_new_object();
    for (uint32_t index = 0; index < form.editor->level->ability_count; index++) {
        const LedgeAbility *ability = inherited[index].ability;
        LedgeJson *settings = inherited[index].from_start ? ledge_json_add_object(list, ability->name) : NULL;
        if (settings && ability->parameters &&
            memcmp(inherited[index].settings, form.editor->level->abilities[index].settings,
                   ability->settings_size) != 0) {
            ledge_json_add_struct(settings, ability->parameters, inherited[index].settings);
        }
    }
    set_tree(form, key, list);
    ledge_json_free(list);
}

static bool show_abilities(Form form, const LedgeParameter *parameter, const LedgeAbilitySetup *inherited) {
    Ui *ui = &form.editor->ui;
    const LedgeLevel *level = form.editor->level;
    const LedgeJson *given = form_get(form, parameter->name);
    inherited = inherited ? inherited : level->abilities;
    bool changed = false;
    ui_heading(ui, ui_title(parameter->name).text);
    for (uint32_t index = 0; index < level->ability_count; index++) {
        const LedgeAbility *ability = inherited[index].ability;
        const LedgeJson *own = ledge_json_get(given, ability->name);
        bool has = given ? ledge_json_type(own) == LEDGE_JSON_OBJECT || ledge_json_is_true(own)
                         : inherited[index].from_start;
        UiString key = ui_print("%s/%s", parameter->name, ability->name);
        if (ui_toggle(ui, ui_labelled(ui, ui_title(ability->name).text, ability->description), &has)) {
            document_begin(form.editor->document, "Change an ability");
            own_abilities(form, parameter->name, inherited);
            changed |= form_set(form, key.text, has ? "{}" : NULL);
            document_end(form.editor->document);
        }
        UiString prefix = ui_print("%s/", key.text);
        const LedgeParameter *setting =
            ledge_json_type(own) == LEDGE_JSON_OBJECT ? ability->parameters : NULL;
        for (; setting && setting->name; setting++) {
            changed |= form_parameter((Form){form.editor, form.subject, prefix.text}, setting,
                                      level->abilities[index].settings);
        }
    }
    return changed;
}

bool form_parameter(Form form, const LedgeParameter *parameter, const void *inherited) {
    const void *field = ledge_parameter_field(parameter, inherited);
    if (parameter->type == LEDGE_PATH) {
        return show_path(form, parameter, field);
    }
    if (parameter->type == LEDGE_ABILITIES) {
        return show_abilities(form, parameter, *(const LedgeAbilitySetup *const *)field);
    }
    LedgeJson *values = ledge_json_new_array();
    Setting setting = describe(form, parameter, field, values);
    setting.fallback = ledge_json_first(values);
    bool changed = form_row(form, &setting);
    ledge_json_free(values);
    return changed;
}
