#include "editor/window.h"

#include "ledge/file.h"
#include "ledge/pack.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define OPENING_WIDTH 1280
#define OPENING_HEIGHT 800
#define NANOSECONDS_PER_MILLISECOND INT64_C(1000000)

/* How far into a frame the verdict may work, and the same if a picture is still to be painted. */
#define IDLE_FRAME_MILLISECONDS 12
#define BUSY_FRAME_MILLISECONDS 5

static void read_clipboard(void *window, LedgeText *text) {
    ledge_window_read_clipboard(window, text);
}

static void write_clipboard(void *window, const char *text) {
    ledge_window_write_clipboard(window, text);
}

/* The device is opened only when a level is first played, since even a silent one costs processor time. */
static void prepare_audio(EditorWindow *host) {
    Playtest *playtest = &host->editor->playtest;
    char *assets = host->has_tried_audio || host->loan.window ? NULL : ledge_data_path("assets");
    if (assets) {
        playtest->audio = ledge_audio_open(assets);
        ledge_audio_set_music_volume(playtest->audio, host->settings.music_volume);
        ledge_audio_set_effects_volume(playtest->audio, host->settings.effects_volume);
    }
    host->has_tried_audio = true;
    char *folder = ledge_pack_find(document_path(host->editor->document));
    ledge_audio_set_pack(playtest->audio, folder);
    free(folder);
    free(assets);
}

static bool step(void *context, const LedgeControls *controls) {
    EditorWindow *host = context;
    playtest_tick(host->editor, controls);
    return true;
}

/* A player may have given Return or P to one of the level's buttons. */
static bool is_for_the_level(const EditorWindow *host, const LedgeDesktopEvent *event) {
    if (event->type != LEDGE_DESKTOP_KEY || event->modifiers & LEDGE_CONTROL ||
        !editor_is_playing(host->editor)) {
        return false;
    }
    for (const LedgeBinding *row = host->settings.bindings.rows; row->control & CONTROL_BUTTONS; row++) {
        for (size_t index = 0; index < LEDGE_BINDING_LIMIT && row->keys[index]; index++) {
            if (strcasecmp(row->keys[index], event->text) == 0) {
                return true;
            }
        }
    }
    return false;
}

static void follow_title(EditorWindow *host) {
    const Document *document = host->editor->document;
    LedgeText name = {0};
    ledge_text_append_printable(&name, ledge_path_name(document_path(document)));
    UiString title =
        ui_print("%s%s - Ledge editor", document_is_modified(document) ? "*" : "", ledge_text_string(&name));
    if (strcmp(title.text, host->title.text) != 0) {
        host->title = title;
        ledge_window_set_title(host->window, title.text);
    }
    ledge_text_free(&name);
}

static void draw(void *context, LedgeDrawList *list, LedgeFixed fraction) {
    EditorWindow *host = context;
    Editor *editor = host->editor;
    host->events.count = 0;
    for (LedgeDesktopEvent event; ledge_window_take_event(host->window, &event);) {
        (void)(is_for_the_level(host, &event) || LEDGE_LIST_APPEND(host->events, event));
    }
    editor->playtest.fraction = fraction;
    int64_t start = ledge_time_now();
    UiInput input = {host->events.items, host->events.count, start / NANOSECONDS_PER_MILLISECOND,
                     ledge_window_density(host->window)};
    editor_frame(editor, &input, list);
    int64_t spare = list->commands.count > 0 ? BUSY_FRAME_MILLISECONDS : IDLE_FRAME_MILLISECONDS;
    live_work(editor, start + spare * NANOSECONDS_PER_MILLISECOND);
    if (list->commands.count > 0) {
        follow_title(host);
    }
    if (editor_is_playing(editor) != host->was_playing) {
        host->was_playing = editor_is_playing(editor);
        ledge_window_want_text(host->window, !host->was_playing);
        if (host->was_playing) {
            prepare_audio(host);
        }
    }
}

LedgeLoop editor_window_loop(EditorWindow *host) {
    return (LedgeLoop){host, step, draw};
}

static LedgeWindow *open_window(LedgeSprites *sprites, LedgeDiagnostics *messages) {
    LedgeWindowSettings settings = {.title = "Ledge editor",
                                    .width = OPENING_WIDTH,
                                    .height = OPENING_HEIGHT,
                                    .sprites = sprites,
                                    .program = "ledge",
                                    .no_display_advice = "a level is JSON, which any text editor can change"};
    return ledge_window_open(&settings, messages);
}

EditorWindow *editor_window_open(const EditorRequest *request, EditorLoan loan) {
    EditorWindow *host = calloc(1, sizeof *host);
    if (!host) {
        report_error("out of memory");
        return NULL;
    }
    LedgeDiagnostics messages = {0};
    host->loan = loan;
    settings_load(&host->settings, request->user_folder, &messages);
    host->sprites = loan.window ? loan.sprites : ledge_sprites_load(NULL, &messages);
    host->editor = host->sprites ? editor_create(request, host->sprites, &messages) : NULL;
    if (host->editor) {
        host->window = loan.window ? loan.window : open_window(host->sprites, &messages);
    }
    report_messages(&messages);
    if (!host->editor || !host->window) {
        editor_window_close(host);
        return NULL;
    }
    ledge_window_set_desktop(host->window, true);
    ledge_input_bind(ledge_window_input(host->window), host->settings.bindings.rows);
    ledge_audio_stop_music(loan.audio);
    Editor *editor = host->editor;
    editor->ui.clipboard = (UiClipboard){host->window, read_clipboard, write_clipboard};
    editor->playtest.audio = loan.audio;
    editor->playtest.bindings = host->settings.bindings.rows;
    editor->playtest.is_calm = !host->settings.shake_and_flash;
    return host;
}

void editor_window_close(EditorWindow *host) {
    if (!host) {
        return;
    }
    LedgeAudio *audio = host->editor ? host->editor->playtest.audio : NULL;
    /* While the window is open, a second signal cannot cut short the keeping of unsaved work. */
    editor_destroy(host->editor);
    if (host->loan.window) {
        ledge_window_set_desktop(host->loan.window, false);
    } else {
        ledge_audio_close(audio);
        ledge_window_close(host->window);
        ledge_sprites_destroy(host->sprites);
    }
    settings_free(&host->settings);
    free(host->events.items);
    free(host);
}
