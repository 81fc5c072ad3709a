/* The level's rooms, and the look and camera of the one in view. */
#include "editor/panels/form.h"

#define NEW_LOCK ((LedgePoint){30, 17}) /* one picture */

static void add_room(Editor *editor) {
    UiString name;
    int32_t number = 2;
    do {
        name = ui_print("room %d", number++);
    } while (ledge_level_find_area(editor->level, name.text) != LEDGE_NONE);
    int32_t room = document_add_room(editor->document, name.text);
    if (room != LEDGE_NONE) {
        editor_show_sheet(editor, (Sheet){room, LEDGE_NONE});
        editor->panels.is_naming = true;
    }
}

/* Each of these two returns whether it has changed the rooms, or which is in view. */
static bool show_list(Editor *editor) {
    Ui *ui = &editor->ui;
    const LedgeMap *map = &editor->level->map;
    for (int32_t room = 0; room < (int32_t)map->area_count; room++) {
        const LedgeArea *area = &map->areas[room];
        if (ui_list_item(ui, ui_row(ui, UI_ROW_HEIGHT - UI_GAP), area->name,
                         ui_print("%d x %d", area->width, area->height).text, room == editor->sheet.room)) {
            editor_show_sheet(editor, (Sheet){room, LEDGE_NONE});
            return true;
        }
    }
    LedgeRectangle row = ui_row(ui, UI_ROW_HEIGHT);
    if (ui_button(ui, ui_column(row, 0, 2),
                  (UiButton){.label = "Add",
                             .icon = "plus",
                             .tip = "Add a room",
                             .detail = "A pipe or a door leads to it: choose it as their Room."})) {
        add_room(editor);
        return true;
    }
    if (ui_button(ui, ui_column(row, 1, 2),
                  (UiButton){.label = "Remove",
                             .icon = "delete",
                             .tip = "Remove this room",
                             .detail = "The pipes and doors that lead to it go too.",
                             .is_disabled = editor->sheet.room == 0}) &&
        document_remove_room(editor->document, editor->sheet.room)) {
        editor_show_sheet(editor, (Sheet){0, LEDGE_NONE});
        return true;
    }
    return false;
}

static bool show_name(Editor *editor) {
    Ui *ui = &editor->ui;
    LedgeRectangle area = ui_labelled(ui, "Name", "Whatever leads to the room follows its name.");
    form_skip_side(&area);
    const char *name = ui_text_field(ui, area, editor->level->map.areas[editor->sheet.room].name,
                                     (UiField){.takes_keys = editor->panels.is_naming});
    editor->panels.is_naming = false;
    int32_t room = name ? document_rename_room(editor->document, editor->sheet.room, name) : LEDGE_NONE;
    if (room != LEDGE_NONE) {
        editor_keep_to_room(editor, name);
    }
    return room != LEDGE_NONE;
}

static void show_theme(Form form, const LedgeJson *properties) {
    const LedgeLevel *level = form.editor->level;
    LedgeJson *usual = ledge_json_new_array();
    Setting setting = setting_of_property(form, ledge_json_get(properties, "theme"));
    setting.control = CONTROL_CHOICE;
    setting.names.count = 0;
    for (uint32_t index = 0; index < level->theme_count; index++) {
        (void)LEDGE_LIST_APPEND(setting.names, level->theme_names[index]);
    }
    const char *inherited = form.subject->room > 0 ? level->map.areas[0].theme : "outdoors";
    setting.fallback = ledge_json_add_string(usual, NULL, inherited);
    form_row(form, &setting);
    ledge_json_free(usual);
}

/* A switch that gives a key its first value or takes it away. Returns whether the room has the key. */
static bool show_switch(Form form, const LedgeJson *properties, const char *key, const char *first) {
    Ui *ui = &form.editor->ui;
    bool is_on = form_get(form, key) != NULL;
    const char *help = ledge_json_string(ledge_json_get(ledge_json_get(properties, key), "description"));
    if (ui_toggle(ui, ui_labelled(ui, ui_title(key).text, help), &is_on)) {
        form_set(form, key, is_on ? first : NULL);
    }
    return form_get(form, key) != NULL;
}

/* The selected cells, or else a picture's worth in the middle of the view. */
static void add_lock(Form form) {
    Editor *editor = form.editor;
    const LedgeArea *area = &editor->level->map.areas[form.subject->room];
    CellBox box = editor->box;
    if (box.width <= 0) {
        LedgeCell middle = camera_cell_at(&editor->camera, ui_centre(editor->camera.stage));
        box =
            (CellBox){ledge_clamp(middle.column - NEW_LOCK.x / 2, 0, ledge_max(area->width - NEW_LOCK.x, 0)),
                      ledge_clamp(middle.row - NEW_LOCK.y / 2, 0, ledge_max(area->height - NEW_LOCK.y, 0)),
                      NEW_LOCK.x, NEW_LOCK.y};
    }
    form_set(form, "locks/-",
             ui_print("{\"from\": [%d, %d], \"to\": [%d, %d]}", ledge_max(box.column, 0),
                      ledge_max(box.row, 0), ledge_min(box.column + box.width, area->width) - 1,
                      ledge_min(box.row + box.height, area->height) - 1)
                 .text);
}

static void show_locks(Form form, const LedgeJson *properties) {
    Ui *ui = &form.editor->ui;
    const LedgeJson *keys = schema_properties(form, "locks");
    const char *help = ledge_json_string(ledge_json_get(ledge_json_get(properties, "locks"), "description"));
    if (ui_button(ui, ui_labelled(ui, "Locks", help),
                  (UiButton){.label = "Add a lock",
                             .icon = "plus",
                             .detail = "Round the selected cells, or else round the middle of the view."})) {
        add_lock(form);
    }
    for (int32_t index = 0; form_get(form, ui_print("locks/%d", index).text); index++) {
        LedgeRectangle row = ui_row(ui, UI_ROW_HEIGHT);
        if (form_side_button(ui, &row, "close", "Remove this lock", true)) {
            form_set(form, ui_print("locks/%d", index).text, NULL);
            return;
        }
        ui_text(ui, row, LEDGE_ALIGN_LEFT, UI_TEXT, ui_print("Lock %d", index + 1).text);
        UiString prefix = ui_print("locks/%d/", index);
        Form lock = {form.editor, form.subject, prefix.text};
        LEDGE_JSON_EACH(property, keys) {
            Setting setting = setting_of_property(lock, property);
            setting.is_required = setting.control == CONTROL_PAIR;
            form_row(lock, &setting);
        }
    }
}

static void show_camera(Form form, const LedgeJson *properties) {
    ui_heading(&form.editor->ui, "Camera");
    if (show_switch(form, properties, "scroll", "{\"x\": 0.5}")) {
        Form scroll = {form.editor, form.subject, "scroll/"};
        const LedgeJson *keys = schema_properties(form, "scroll");
        form_property(scroll, keys, "x", "0");
        form_property(scroll, keys, "y", "0");
        form_property(scroll, keys, "delay", "0");
        form_other_properties(scroll, keys, (const char *const[]){"x", "y", "delay", NULL});
    }
    if (show_switch(form, properties, "screens", "{}")) {
        Form screens = {form.editor, form.subject, "screens/"};
        const LedgeJson *keys = schema_properties(form, "screens");
        form_other_properties(screens, keys, (const char *const[]){NULL});
        if (form_get(screens, "list")) {
            form_property(screens, keys, "list", NULL);
        }
    }
    show_locks(form, properties);
}

static void show(Editor *editor) {
    if (show_list(editor)) {
        return;
    }
    Form form = {editor, .subject = &(Subject){SUBJECT_ROOM, .room = editor->sheet.room}};
    const LedgeJson *properties = schema_properties(form, NULL);
    ui_heading(&editor->ui, "This room");
    if (!properties || (editor->sheet.room > 0 && show_name(editor))) {
        return;
    }
    show_theme(form, properties);
    static const char *const looks[] = {"music", "background"};
    for (size_t index = 0; index < LEDGE_COUNT(looks); index++) {
        Setting setting = setting_of_property(form, ledge_json_get(properties, looks[index]));
        setting.absence = "Theme's";
        form_row(form, &setting);
    }
    show_camera(form, properties);
}

const Panel panel_rooms = {"Rooms", "rooms", "3", "Add rooms, and give each its theme, music and camera.",
                           .show = show};
