/* The inspector: the selected entity's place and settings. */
#include "editor/panels/form.h"

#include "editor/tools/warps.h"

#include <string.h>

#define PORTRAIT_SIZE 40
#define MOST_LISTED 200

static LedgeCell cell_of(LedgeVector at) {
    return ledge_cell_nearest((LedgePlace){.at = at});
}

/* The errors and warnings that are about an entity. */
static void show_messages(Editor *editor, const Placed *entity) {
    LedgeCell own = cell_of(entity->at);
    for (uint32_t index = 0; index < editor->marks.count; index++) {
        const Mark *mark = &editor->marks.items[index];
        LedgeSeverity severity = mark->message->severity;
        if (severity != LEDGE_NOTE && mark->has_cell && mark->sheet.room == entity->subject.room &&
            mark->cell.column == own.column && mark->cell.row == own.row) {
            ui_paragraph(&editor->ui, severity == LEDGE_ERROR ? UI_BAD : UI_ACCENT, mark->message->text);
        }
    }
}

static void show_title(Editor *editor, const Placed *entity) {
    Ui *ui = &editor->ui;
    LedgeRectangle row = ui_row(ui, PORTRAIT_SIZE);
    if (form_side_button(ui, &row, "delete", "Remove it", true)) {
        document_remove_entity(editor->document, entity->subject);
        editor->selected = (Subject){0};
    }
    if (entity->kind) {
        editor_draw_thing(editor, ui_inset(ui_cut_left(&row, PORTRAIT_SIZE), UI_GAP, UI_GAP),
                          entity->kind->name);
    }
    ui_text(ui, ui_inset(row, UI_GAP, 0), LEDGE_ALIGN_LEFT, UI_ACCENT,
            entity->kind ? ui_title(entity->kind->name).text : "Unknown entity");
    if (entity->kind && entity->kind->description) {
        ui_paragraph(ui, UI_DIM, entity->kind->description);
    }
}

/* It moves as a drag would move it, with its path. */
static void show_place(Form form, const Placed *entity, const LedgeJson *properties) {
    Ui *ui = &form.editor->ui;
    Setting setting = setting_of_property(form, ledge_json_get(properties, "at"));
    LedgeRectangle area = ui_labelled(ui, "Column, row", setting.help);
    form_skip_side(&area);
    LedgeVector at = entity->at;
    bool moved = false;
    for (int32_t axis = 0; axis < 2; axis++) {
        LedgeFixed *pixels = axis ? &at.y : &at.x;
        LedgeFixed cells = *pixels / LEDGE_TILE_PIXELS;
        if (ui_number(ui, ui_column(area, axis, 2), setting.range, &cells)) {
            *pixels = cells * LEDGE_TILE_PIXELS;
            moved = true;
        }
    }
    if (moved) {
        document_move_entity(form.editor->document, form.subject, at);
    }
}

/* The first place in a room where the player can stand. */
static bool find_footing(const LedgeLevel *level, int32_t room, LedgeVector *at) {
    const LedgeArea *area = &level->map.areas[room];
    for (int32_t column = ledge_min(2, area->width - 1); column < area->width; column++) {
        for (int32_t row = area->height - 2; row >= 0; row--) {
            LedgeBox cell = ledge_cell_box((LedgeCell){column, row});
            if (!ledge_map_is_solid(&level->map, room, cell) &&
                ledge_map_is_solid(&level->map, room, ledge_cell_box((LedgeCell){column, row + 1}))) {
                *at = (LedgeVector){cell.x, cell.y};
                return true;
            }
        }
    }
    return false;
}

/* A destination means nothing in another room, so it goes to where the player can stand there. */
static void follow_room(Form form, const LedgeParameter *parameters, const char *key) {
    const LedgeLevel *level = form.editor->level;
    const char *name = ledge_json_string(form_get(form, key));
    int32_t room = name ? ledge_level_find_area(level, name) : form.subject->room;
    LedgeVector at;
    for (; room != LEDGE_NONE && parameters->name; parameters++) {
        if (parameters->type == LEDGE_PLACE && find_footing(level, room, &at)) {
            document_set_place(form.editor->document, form.subject, parameters->name, at);
        }
    }
}

static bool is_described(const LedgeKind *kind, const LedgeParameter *parameter) {
    return parameter->type == LEDGE_CAPTION && kind->description &&
           strstr(kind->description, ui_print("`%s`", parameter->name).text);
}

/* A sign's words come first, and not after all that it shares with enemies. */
static void show_parameters(Form form, const LedgeKind *inherited) {
    const LedgeParameter *parameters = inherited->type->parameters;
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        if (is_described(inherited, parameter)) {
            form_parameter(form, parameter, inherited->settings);
        }
    }
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        if (is_described(inherited, parameter)) {
            continue;
        }
        if (parameter->type != LEDGE_AREA) {
            form_parameter(form, parameter, inherited->settings);
            continue;
        }
        document_begin(form.editor->document, "Lead to another room");
        if (form_parameter(form, parameter, inherited->settings)) {
            follow_room(form, parameters, parameter->name);
        }
        document_end(form.editor->document);
    }
}

/* Returns whether the view has turned to where it leads. */
static bool show_warp(Editor *editor, const Placed *entity) {
    Ui *ui = &editor->ui;
    LedgePlace to =
        entity->kind->type->destination(entity->kind, (LedgePlace){entity->subject.room, entity->at});
    bool shows =
        ui_button(ui, ui_row(ui, UI_ROW_HEIGHT), (UiButton){.label = "Show where it leads", .icon = "exit"});
    if (ui_button(ui, ui_row(ui, UI_ROW_HEIGHT),
                  (UiButton){"Add the way back", "plus",
                             .detail = "Another of its kind where it leads, which leads here.",
                             .is_disabled = warp_is_at(editor->document, to)})) {
        warp_add_way_back(editor->document, entity, to);
        shows = true;
    }
    if (shows) {
        editor_show_cell(editor, (Sheet){to.area, LEDGE_NONE}, cell_of(to.at));
    }
    return shows;
}

static void show_looks(Form form, const LedgeKind *inherited, const LedgeJson *properties) {
    LedgeText sprite = {0};
    ledge_text_append_quoted(&sprite, inherited->sprite ? inherited->sprite : "");
    form_property(form, properties, "size",
                  ui_print("[%s, %s]", ledge_fixed_print(inherited->width).text,
                           ledge_fixed_print(inherited->height).text)
                      .text);
    form_property(form, properties, "sprite", ledge_text_string(&sprite));
    form_property(form, properties, "frames", ui_print("%d", inherited->frames).text);
    form_property(form, properties, "frame_ticks", ui_print("%d", inherited->frame_ticks).text);
    form_property(form, properties, "hurt", NULL);
    form_other_properties(
        form, properties,
        (const char *const[]){"type", "at", "facing", "size", "sprite", "frames", "frame_ticks", NULL});
    ledge_text_free(&sprite);
}

static void show_entity(Editor *editor, const Placed *entity) {
    Ui *ui = &editor->ui;
    Form form = {editor, .subject = &editor->selected};
    const LedgeJson *properties = schema_properties(form, "entities");
    show_title(editor, entity);
    show_messages(editor, entity);
    if (!properties || editor->selected.type == SUBJECT_NONE) {
        return;
    }
    show_place(form, entity, properties);
    int32_t named = entity->kind ? ledge_level_find_kind(editor->level, entity->kind->name) : LEDGE_NONE;
    if (named == LEDGE_NONE) {
        form_property(form, properties, "type", NULL);
        return;
    }
    const LedgeKind *inherited = &editor->level->kinds[named];
    form_property(form, properties, "facing",
                  inherited->type->role == LEDGE_ROLE_PLAYER ? "\"right\"" : "\"left\"");
    show_parameters(form, inherited);
    if (entity->is_drawn && inherited->type->destination && show_warp(editor, entity)) {
        return;
    }
    if (form_fold(ui, "Size and picture", &editor->panels.shows_looks)) {
        show_looks(form, inherited, properties);
    }
}

/* With nothing selected, the room's listed entities, some of which are hard to find by eye. */
static void show_list(Editor *editor) {
    Ui *ui = &editor->ui;
    ui_heading(ui, "Nothing is selected");
    ui_paragraph(ui, UI_DIM,
                 "Click an enemy, a platform or the player with the Select tool, to change its settings.");
    size_t count = 0;
    const Placed *entities = document_entities(editor->document, editor->sheet.room, &count);
    if (count > 0) {
        ui_heading(ui, "In this room");
    }
    for (size_t index = 0; index < count && index < MOST_LISTED; index++) {
        Placed entity = entities[index];
        LedgeCell cell = cell_of(entity.at);
        if (ui_list_item(ui, ui_row(ui, UI_ROW_HEIGHT - UI_GAP),
                         entity.kind ? ui_title(entity.kind->name).text : "Unknown",
                         ui_print("%d, %d", cell.column, cell.row).text, false)) {
            editor_show_cell(editor, (Sheet){editor->sheet.room, LEDGE_NONE}, cell);
            selection_choose(editor, entity.subject);
            return;
        }
    }
    if (count > MOST_LISTED) {
        ui_paragraph(ui, UI_DIM, ui_print("And %zu more.", count - MOST_LISTED).text);
    }
}

static void show(Editor *editor) {
    const Placed *entity = document_entity(editor->document, editor->selected);
    if (entity) {
        show_entity(editor, entity);
    } else {
        show_list(editor);
    }
}

const Panel panel_inspector = {"Inspector", "inspector", "1", "The settings of the entity that is selected.",
                               .show = show};
