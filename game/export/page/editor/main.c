/* The editor in a page, which calls these and paces the frames. Those that take a text answer in JSON. */
#include "export/page/page.h"

#include "editor/commands.h"
#include "editor/verdict/badge.h"
#include "editor/window.h"
#include "ledge/ability.h"
#include "ledge/file.h"
#include "link/link.h"
#include "os/page.h"

#include <stdlib.h>
#include <string.h>

PAGE_CALLS const char *page_editor_open(const char *path);
PAGE_CALLS uint32_t page_editor_frame(double milliseconds);
PAGE_CALLS uint32_t page_editor_revision(void);
PAGE_CALLS const char *page_editor_describe(const char *unused);
PAGE_CALLS const char *page_editor_text(void);
PAGE_CALLS const char *page_editor_replace_text(const char *text);
PAGE_CALLS const char *page_editor_add_example(const char *sort);
PAGE_CALLS void page_editor_undo(void);
PAGE_CALLS void page_editor_redo(void);
PAGE_CALLS void page_editor_save(void);
PAGE_CALLS void page_editor_cancel(void);
PAGE_CALLS void page_editor_pinch(int32_t x, int32_t y, int32_t across, int32_t down, double factor);
PAGE_CALLS const char *page_editor_share(const char *page);
PAGE_CALLS const char *page_editor_read_link(const char *link);

static EditorWindow *host;

/* ---- Answers ---- */

/* Takes the tree. The text lasts until the next answer. */
static const char *answer(LedgeJson *root, const LedgeDiagnostics *diagnostics) {
    static LedgeText text;
    LedgeJson *messages = ledge_json_add_array(root, "messages");
    for (size_t index = 0; diagnostics && index < diagnostics->count; index++) {
        const LedgeDiagnostic *found = &diagnostics->items[index];
        LedgeJson *message = ledge_json_add_object(messages, NULL);
        ledge_json_add_string(message, "severity", ledge_severity_name(found->severity));
        ledge_json_add_string(message, "file", ledge_path_name(found->path));
        ledge_json_add_number(message, "line", found->line);
        ledge_json_add_number(message, "column", found->column);
        ledge_json_add_string(message, "text", found->text);
    }
    ledge_text_free(&text);
    ledge_json_format_line(root, &text);
    ledge_json_free(root);
    return ledge_text_string(&text);
}

static LedgeJson *add_if_there(LedgeJson *object, const char *key, const char *string) {
    if (string) {
        ledge_json_add_string(object, key, string);
    }
    return object;
}

/* ---- The document ---- */

static void read_clipboard(void *context, LedgeText *text) {
    (void)context;
    char *held = ledge_page_read_clipboard();
    ledge_text_append(text, held ? held : "");
    free(held);
}

static void write_clipboard(void *context, const char *text) {
    (void)context;
    ledge_page_write_clipboard(text);
}

const char *page_editor_open(const char *path) {
    bool opened = host && editor_open(host->editor, path);
    if (!host) {
        host = editor_window_open(&(EditorRequest){.path = path, .load = page_load_options}, (EditorLoan){0});
        opened = host != NULL;
    }
    if (opened) {
        host->editor->ui.clipboard = (UiClipboard){NULL, read_clipboard, write_clipboard};
        /* It is the page's own copy, and may have been left unfinished. */
        document_unlock(host->editor->document);
    }
    return answer(add_if_there(ledge_json_new_object(), "problem",
                               opened ? NULL
                               : host ? host->editor->notice.text
                                      : "It cannot be read."),
                  NULL);
}

uint32_t page_editor_revision(void) {
    return document_revision(host->editor->document);
}

const char *page_editor_describe(const char *unused) {
    (void)unused;
    Document *document = host->editor->document;
    LedgeJson *root = ledge_json_new_object();
    ledge_json_add_string(root, "path", document_path(document));
    if (document_state(document) != DOCUMENT_BROKEN) {
        const char *name =
            ledge_json_string(document_get(document, (Subject){.type = SUBJECT_LEVEL}, "name"));
        ledge_json_add_string(root, "name", name ? name : "");
    }
    return answer(root, document_messages(document));
}

const char *page_editor_text(void) {
    return ledge_text_string(document_text(host->editor->document));
}

const char *page_editor_replace_text(const char *text) {
    gesture_finish(host->editor);
    playtest_stop(host->editor);
    document_replace_text(host->editor->document, text, true);
    return answer(ledge_json_new_object(), NULL);
}

const char *page_editor_add_example(const char *sort) {
    static const struct {
        const char *name, *table, *definition;
    } examples[] = {
        {"my_block", "blocks",
         "{\"extends\": \"brick\", \"rules\": ["
         "{\"on\": \"land\", \"do\": [{\"coins\": 1}, {\"sound\": \"coin\"}, {\"launch\": {\"y\": -7}}]}]}"},
        {"my_enemy", "entity_types",
         "{\"sprite\": \"walker\", \"health\": 2, \"start\": \"stroll\", \"states\": {"
         "\"stroll\": {\"walk\": 0.5, \"rules\": [{\"on\": \"ledge\", \"do\": [{\"turn\": true}]}, "
         "{\"on\": \"tick\", \"if\": {\"sees_player\": 64}, \"do\": [{\"state\": \"leap\"}]}]}, "
         "\"leap\": {\"rules\": [{\"on\": \"enter\", \"do\": [{\"jump\": {\"x\": 2, \"y\": -4}}]}, "
         "{\"on\": \"tick\", \"if\": {\"after\": 60}, \"do\": [{\"state\": \"stroll\"}]}]}}}"},
    };
    size_t chosen = strcmp(sort, "enemy") == 0;
    Editor *editor = host->editor;
    playtest_stop(editor);
    Subject level = {.type = SUBJECT_LEVEL};
    UiString name = ui_print("%s", examples[chosen].name);
    const LedgeJson *table = document_get(editor->document, level, examples[chosen].table);
    for (int32_t number = 2; ledge_json_get(table, name.text); number++) {
        name = ui_print("%s_%d", examples[chosen].name, number);
    }
    bool added =
        document_set(editor->document, &level, ui_print("%s/%s", examples[chosen].table, name.text).text,
                     examples[chosen].definition);
    if (added) {
        editor_take_tool(editor, &tool_brush);
        hand_take(&editor->hand, name.text, name.text, NULL);
    }
    return answer(add_if_there(ledge_json_new_object(), "name", added ? name.text : NULL), NULL);
}

void page_editor_undo(void) {
    command_run(host->editor, EDITOR_UNDO);
}

void page_editor_redo(void) {
    command_run(host->editor, EDITOR_REDO);
}

void page_editor_save(void) {
    Document *document = host->editor->document;
    if (document_is_modified(document) || !ledge_file_exists(document_path(document))) {
        document_save(document);
    }
}

/* ---- Frames and fingers ---- */

uint32_t page_editor_frame(double milliseconds) {
    LedgeLoop loop = editor_window_loop(host);
    if (!ledge_window_advance(host->window, &loop, (int64_t)(milliseconds * 1e6))) {
        return 0;
    }
    const LedgeWorld *world = host->editor->playtest.world;
    ledge_page_want_text(!world && host->editor->ui.typing.id != 0);
    return PAGE_RUNNING | (world ? PAGE_IN_LEVEL : PAGE_EDITING) |
           (world && ledge_world_uses_button(world, LEDGE_BUTTON_ACTION) ? PAGE_USES_ACTION : 0);
}

void page_editor_cancel(void) {
    gesture_cancel(host->editor);
}

/* A cell's size is whole, so what is left of each step's zoom is kept for the next. */
void page_editor_pinch(int32_t x, int32_t y, int32_t across, int32_t down, double factor) {
    static double remainder;
    Camera *camera = &host->editor->camera;
    if (editor_is_playing(host->editor) || !ui_contains(camera->stage, (LedgePoint){x, y})) {
        return;
    }
    camera->corner = (LedgePoint){camera->corner.x + across, camera->corner.y + down};
    double wanted = (camera->tile + remainder) * factor;
    int32_t tile = (int32_t)(wanted + 0.5);
    camera_set_tile(camera, tile, (LedgePoint){x, y});
    remainder = camera->tile == tile ? wanted - tile : 0;
    ui_redraw_in(&host->editor->ui, 0);
}

/* ---- Links ---- */

const char *page_editor_share(const char *page) {
    Editor *editor = host->editor;
    const char *path = document_path(editor->document);
    page_editor_save();
    LedgeDiagnostics diagnostics = {0};
    char *link = link_make(page, path, NULL, &page_load_options, &diagnostics);
    LedgeJson *root = add_if_there(ledge_json_new_object(), "link", link);
    const Findings *findings = live_findings(editor);
    if (findings->state == VERDICT_IMPOSSIBLE) {
        add_if_there(root, "doubt", ui_print("Nobody can win it. %s", verdict_explain(findings).text).text);
    } else if (findings->state != VERDICT_WON) {
        add_if_there(root, "doubt", "It is not known whether it can be won.");
    }
    const char *result = answer(root, &diagnostics);
    ledge_diagnostics_free(&diagnostics);
    free(link);
    return result;
}

const char *page_editor_read_link(const char *link) {
    LedgeDiagnostics diagnostics = {0};
    char *text = link_open(link, &diagnostics);
    LedgeJson *root = add_if_there(ledge_json_new_object(), "text", text);
    LedgeDocument level = {0};
    if (text && ledge_document_from_string(&level, LINK_NAME, text, &diagnostics)) {
        add_if_there(root, "name", ledge_json_string(ledge_json_get(level.root, "name")));
    }
    const char *result = answer(root, &diagnostics);
    ledge_document_free(&level);
    ledge_diagnostics_free(&diagnostics);
    free(text);
    return result;
}
