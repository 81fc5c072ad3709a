#include "support/desk.h"

#include "ledge/cast.h"

#include <stdlib.h>
#include <string.h>

#define FRAME_MILLISECONDS 16

Desk *desk_open(const char *path) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    Desk *desk = calloc(1, sizeof *desk);
    assert_non_null(desk);
    desk->size = (LedgePoint){1280, 800};
    desk->sprites = ledge_sprites_load(NULL, NULL);
    LedgeDiagnostics diagnostics = {0};
    EditorRequest request = {.path = path, .load = {.extensions = extensions}, .user_folder = "."};
    desk->editor = editor_create(&request, desk->sprites, &diagnostics);
    ledge_diagnostics_free(&diagnostics);
    assert_non_null(desk->editor);
    assert_true(desk_frame(desk));
    return desk;
}

static char *with_quotes(const char *json) {
    char *text = strdup(json);
    assert_non_null(text);
    for (char *mark = strchr(text, '\''); mark; mark = strchr(mark, '\'')) {
        *mark = '"';
    }
    return text;
}

Desk *desk_start(const char *json) {
    char *text = with_quotes(json);
    scratch_folder_write("a.json", text);
    free(text);
    return desk_open("a.json");
}

void desk_close(Desk *desk) {
    editor_destroy(desk->editor);
    ledge_draw_free(&desk->list);
    ledge_sprites_destroy(desk->sprites);
    free(desk->events.items);
    free(desk);
}

bool desk_frame(Desk *desk) {
    desk->now += FRAME_MILLISECONDS;
    ledge_draw_begin(&desk->list, desk->sprites, desk->size.x, desk->size.y);
    editor_frame(desk->editor, &(UiInput){desk->events.items, desk->events.count, desk->now, 1}, &desk->list);
    desk->events.count = 0;
    return desk->list.commands.count > 0;
}

void desk_send(Desk *desk, LedgeDesktopEventType type, LedgePoint at, uint32_t button) {
    LedgeDesktopEvent event = {
        .type = type, .modifiers = desk->modifiers, .button = button, .at = at, .wheel = at};
    assert_true(LEDGE_LIST_APPEND(desk->events, event));
}

static void send_text(Desk *desk, LedgeDesktopEventType type, const char *text) {
    desk_send(desk, type, (LedgePoint){0, 0}, 0);
    snprintf(desk->events.items[desk->events.count - 1].text, sizeof desk->events.items->text, "%s", text);
}

void desk_drag_between(Desk *desk, LedgePoint from, LedgePoint to, uint32_t button) {
    desk_send(desk, LEDGE_DESKTOP_PRESS, from, button);
    desk_send(desk, LEDGE_DESKTOP_MOVE, to, 0);
    desk_send(desk, LEDGE_DESKTOP_RELEASE, to, button);
}

void desk_type(Desk *desk, const char *text) {
    while (*text) {
        char character[LEDGE_CHARACTER_SIZE];
        ledge_utf8_encode(ledge_utf8_next(&text), character);
        send_text(desk, LEDGE_DESKTOP_TEXT, character);
    }
}

void desk_key(Desk *desk, const char *key) {
    const char *plus = strrchr(key, '+');
    desk->modifiers =
        (strstr(key, "Ctrl+") ? LEDGE_CONTROL : 0U) | (strstr(key, "Shift+") ? LEDGE_SHIFT : 0U);
    send_text(desk, LEDGE_DESKTOP_KEY, plus ? plus + 1 : key);
    desk->modifiers = 0;
    send_text(desk, LEDGE_DESKTOP_KEY_UP, plus ? plus + 1 : key);
    desk_frame(desk);
}

LedgePoint desk_cell(const Desk *desk, int32_t column, int32_t row) {
    return camera_place(&desk->editor->camera, cell_place((LedgeCell){column, row}));
}

void desk_drag(Desk *desk, LedgeCell from, LedgeCell to, uint32_t button) {
    desk_drag_between(desk, desk_cell(desk, from.column, from.row), desk_cell(desk, to.column, to.row),
                      button);
    desk_frame(desk);
}

void desk_click(Desk *desk, int32_t column, int32_t row) {
    desk_drag(desk, (LedgeCell){column, row}, (LedgeCell){column, row}, LEDGE_MOUSE_LEFT);
}

void desk_take(Desk *desk, const char *words) {
    desk_key(desk, "Ctrl+F");
    desk_type(desk, words);
    desk_key(desk, "Return");
}

const char *desk_thing(const Desk *desk, int32_t column, int32_t row) {
    return document_cell(desk->editor->document, desk->editor->sheet, (LedgeCell){column, row});
}

void desk_assert_text_has(const Desk *desk, const char *part, const char *file, int line) {
    const char *text = ledge_text_string(document_text(desk->editor->document));
    char *wanted = with_quotes(part);
    bool has = strstr(text, wanted) != NULL;
    free(wanted);
    if (!has) {
        print_error("%s\nis not in\n%s\n", part, text);
        _fail(file, line);
    }
}
