/* The panels, worked by pointer and keys, on an entity type that only a plugin's parameter table describes.
 */
#include "support/editing.h"

#include "editor/editor.h"
#include "ledge/cast.h"

#include <stdio.h>

typedef struct Settings {
    bool loud;
    int32_t count, mood, room;
    LedgeVector target;
    LedgePath route;
} Settings;

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Settings, loud, LEDGE_BOOLEAN), .description = "a"},
    {LEDGE_PARAMETER(Settings, count, LEDGE_INTEGER), .minimum = 1, .maximum = 9, .initial = 3,
     .description = "a"},
    {LEDGE_PARAMETER(Settings, mood, LEDGE_CHOICE), .choices = (const char *const[]){"calm", "cross", NULL},
     .description = "a"},
    {LEDGE_PARAMETER(Settings, target, LEDGE_PLACE), .required = true, .description = "a"},
    {LEDGE_PARAMETER(Settings, room, LEDGE_AREA), .description = "a"},
    {LEDGE_PARAMETER(Settings, route, LEDGE_PATH), .description = "a"},
    {0},
};

static const LedgeState states[] = {{.name = "idle"}};
static const LedgeEntityType gadget = {"gadget",
                                       .width = 8,
                                       .height = 8,
                                       .parameters = parameters,
                                       .settings_size = sizeof(Settings),
                                       LEDGE_STATES(states)};
static const LedgeExtension plugin = {LEDGE_API_VERSION, "gadgets",
                                      .entity_types = (const LedgeEntityType *const[]){&gadget, NULL}};
static const LedgeExtension *const extensions[] = {&ledge_cast_extension, &plugin, NULL};

/* A panel alone in the window, 300 points wide, with its rows counted from `top`. */
enum {
    WIDTH = 300,
    CONTROL_X = 150,
    FIELD_X = 180,
    SIDE_X = WIDTH - UI_MARGIN - 10,
    PITCH = UI_ROW_HEIGHT + UI_GAP,
    INSPECTOR_TITLE = 44,
};

static Editor *editor;
static int32_t top;

static void show_panel(void *context, Ui *ui) {
    (void)context;
    editor_follow(editor);
    ui_panel_begin(ui, (LedgeRectangle){0, 0, WIDTH, ui->size.y}, &editor->panel_scroll);
    editor->panel->show(editor);
    ui_panel_end(ui);
}

static void send(LedgeDesktopEvent event) {
    LedgeDrawList list = {0};
    ledge_draw_begin(&list, editor->sprites, 2 * WIDTH, 1200);
    ui_frame(&editor->ui, &(UiInput){&event, 1, .density = 1}, &list, show_panel, NULL);
    ledge_draw_free(&list);
}

static void click(int32_t x, int32_t row) {
    LedgePoint at = {x, top + row * PITCH + PITCH / 2};
    send((LedgeDesktopEvent){LEDGE_DESKTOP_MOVE, .at = at});
    send((LedgeDesktopEvent){LEDGE_DESKTOP_PRESS, .button = LEDGE_MOUSE_LEFT, .at = at});
    send((LedgeDesktopEvent){LEDGE_DESKTOP_RELEASE, .button = LEDGE_MOUSE_LEFT, .at = at});
}

static void type(const char *text) {
    LedgeDesktopEvent event = {.type = LEDGE_DESKTOP_TEXT};
    (void)snprintf(event.text, sizeof event.text, "%s", text);
    send(event);
    send((LedgeDesktopEvent){LEDGE_DESKTOP_KEY, .text = "Return"});
}

static void start(const char *json, const Panel *panel) {
    loading_write("a.json", json);
    editor = editor_create(&(EditorRequest){"a.json", .load.extensions = extensions},
                           ledge_sprites_load(NULL, &(LedgeDiagnostics){0}), &(LedgeDiagnostics){0});
    editor->panel = panel;
    top = 0;
}

static void stop(void) {
    LedgeSprites *sprites = editor->sprites;
    editor_destroy(editor);
    ledge_sprites_destroy(sprites);
}

#define ROOMS "{'tiles': ['P...F', '#####'], 'areas': {'b': {'tiles': ['...', '###']}}"

static void a_plugins_parameters_each_have_a_control(void **state) {
    (void)state;
    enum {
        PLACE,
        FACING,
        LOUD,
        COUNT,
        MOOD,
        TARGET,
        ROOM,
        ROUTE,
        FIRST_STOP
    };
    start(ROOMS "}", &panel_inspector);
    top = INSPECTOR_TITLE;
    assert_true(
        document_add_entity(editor->document, (LedgePlace){0, CELLS(1, 0)}, "gadget", &editor->selected));
    click(CONTROL_X, LOUD);
    click(FIELD_X, COUNT);
    type("40");
    click(CONTROL_X, MOOD);
    click(CONTROL_X, MOOD + 2);
    click(CONTROL_X, ROUTE);
    click(CONTROL_X, PLACE);
    type("0.5");
    assert_document(editor->document,
                    ROOMS ", 'entities': [{'type': 'gadget', 'at': [0.5, 0], 'target': [1, 0], "
                          "'loud': true, 'count': 9, 'mood': 'cross', 'route': [[3.5, 0]]}]}");
    click(CONTROL_X, LOUD);
    click(SIDE_X, COUNT);
    click(SIDE_X, MOOD);
    click(SIDE_X, FIRST_STOP);
    click(CONTROL_X, ROOM);
    click(CONTROL_X, ROOM + 2);
    assert_document(editor->document, ROOMS
                    ", 'entities': [{'type': 'gadget', 'at': [0.5, 0], 'target': [2, 0], 'room': 'b'}]}");
    assert_true(document_resize(editor->document, 1, (Margins){.left = 4}));
    assert_int_equal(ledge_json_number(document_get(editor->document, editor->selected, "target/0")), 6);
    stop();
}

static void a_signs_first_setting_is_its_text(void **state) {
    (void)state;
    start("{'tiles': ['P...F']}", &panel_inspector);
    top = INSPECTOR_TITLE + 2 * UI_LINE_HEIGHT;
    assert_true(document_add_entity(editor->document, (LedgePlace){0, CELLS(1, 0)},
                                    "{\"type\": \"sign\", \"text\": \"a\"}", &editor->selected));
    click(FIELD_X, 2);
    send((LedgeDesktopEvent){LEDGE_DESKTOP_KEY, .text = "A", .modifiers = LEDGE_CONTROL});
    type("Hi");
    assert_document(editor->document,
                    "{'tiles': ['P...F'], 'entities': [{'type': 'sign', 'at': [1, 0], 'text': 'Hi'}]}");
    stop();
}

static void a_new_room_is_named_at_once(void **state) {
    (void)state;
    start("{'tiles': ['P...F', '#####']}", &panel_rooms);
    click(UI_MARGIN * 2, 1);
    type("Cellar");
    assert_int_equal(editor->sheet.room, 1);
    assert_string_equal(editor_follow(editor)->map.areas[1].name, "Cellar");
    stop();
}

static void a_renamed_room_stays_in_view(void **state) {
    (void)state;
    start("{'tiles': ['P...F', '#####'], 'areas': {'a': {'tiles': ['#']}, 'b': {'tiles': ['##']}}}",
          &panel_rooms);
    editor_show_sheet(editor, (Sheet){1, LEDGE_NONE});
    editor->wants_framing = false;
    editor->panels.is_naming = true;
    send((LedgeDesktopEvent){.type = LEDGE_DESKTOP_REDRAW});
    type("c");
    assert_string_equal(editor_follow(editor)->map.areas[2].name, "c");
    assert_int_equal(editor->sheet.room, 2);
    assert_false(editor->wants_framing);
    stop();
}

static void the_level_takes_a_name_and_a_time(void **state) {
    (void)state;
    start("{'format': 1, 'tiles': ['P']}", &panel_level);
    click(FIELD_X, 0);
    type("A \"b\"");
    click(FIELD_X, 1);
    type("90");
    assert_document(editor->document, "{'format': 1, 'name': 'A \\'b\\'', 'time': 90, 'tiles': ['P']}");
    stop();
}

static void a_room_grows_at_the_right_and_the_top(void **state) {
    (void)state;
    start("{'tiles': ['P', '#']}", &panel_size);
    click(FIELD_X, 0);
    type("3");
    click(FIELD_X, 1);
    type("3");
    assert_document(editor->document, "{'tiles': ['...', 'P..', '#..']}");
    stop();
}

static void a_layer_that_is_in_error_is_left_out_of_the_picture(void **state) {
    (void)state;
    start("{'tiles': ['P'], 'layers': [{'tiles': null}]}", &panel_layers);
    LedgeDrawList list = {0};
    ledge_draw_begin(&list, editor->sprites, 1280, 760);
    editor_frame(editor, &(UiInput){.density = 1}, &list);
    assert_true(editor->level && list.commands.count > 0);
    ledge_draw_free(&list);
    stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_plugins_parameters_each_have_a_control),
        SCRATCH_TEST(a_signs_first_setting_is_its_text),
        SCRATCH_TEST(a_new_room_is_named_at_once),
        SCRATCH_TEST(a_renamed_room_stays_in_view),
        SCRATCH_TEST(the_level_takes_a_name_and_a_time),
        SCRATCH_TEST(a_room_grows_at_the_right_and_the_top),
        SCRATCH_TEST(a_layer_that_is_in_error_is_left_out_of_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
