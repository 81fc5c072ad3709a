/* What stands for the window, its input and the PNG decoder in a build without SDL. No window opens there, so
 * whatever needs one is never called. */
#include "ledge/desktop.h"
#include "ledge/image.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

bool ledge_image_load(const char *path, LedgeImage *image, LedgeDiagnostics *diagnostics) {
    *image = (LedgeImage){0};
    ledge_report_file(diagnostics, LEDGE_ERROR, path,
                      "this build of Ledge has no SDL, and so reads no image");
    return false;
}

LedgeWindow *ledge_window_open(const LedgeWindowSettings *settings, LedgeDiagnostics *diagnostics) {
    ledge_report_program(diagnostics, LEDGE_ERROR, settings->program ? settings->program : "window",
                         "this build of Ledge has no SDL, and so opens no window");
    return NULL;
}

bool ledge_window_run(const LedgeWindowSettings *settings, const LedgeLoop *loop,
                      LedgeDiagnostics *diagnostics) {
    return ledge_window_open(settings, diagnostics) != NULL;
}

/* No name can be told to be wrong, and so none is dropped from the settings. */
bool ledge_input_is_name(LedgeDevice device, const char *name) {
    return true;
}

void ledge_window_close(LedgeWindow *window) {
}

bool ledge_window_frame(LedgeWindow *window, const LedgeLoop *loop) {
    return false;
}

bool ledge_window_advance(LedgeWindow *window, const LedgeLoop *loop, int64_t nanoseconds) {
    return false;
}

void ledge_window_report(LedgeWindow *window, LedgeDiagnostics *diagnostics) {
}

LedgeInput *ledge_window_input(LedgeWindow *window) {
    return NULL;
}

void ledge_window_set_title(LedgeWindow *window, const char *title) {
}

void ledge_window_set_icon(LedgeWindow *window, const char *sprite) {
}

void ledge_window_set_speed(LedgeWindow *window, LedgeFixed speed) {
}

void ledge_window_set_full_screen(LedgeWindow *window, bool full_screen) {
}

bool ledge_window_is_full_screen(const LedgeWindow *window) {
    return false;
}

int64_t ledge_window_drawing_time(const LedgeWindow *window) {
    return 0;
}

void ledge_window_set_desktop(LedgeWindow *window, bool desktop) {
}

bool ledge_window_take_event(LedgeWindow *window, LedgeDesktopEvent *event) {
    return false;
}

int32_t ledge_window_density(const LedgeWindow *window) {
    return 1;
}

void ledge_window_want_text(LedgeWindow *window, bool wanted) {
}

void ledge_window_read_clipboard(LedgeWindow *window, LedgeText *text) {
}

void ledge_window_write_clipboard(LedgeWindow *window, const char *text) {
}

bool ledge_input_bind(LedgeInput *input, const LedgeBinding *table) {
    return false;
}

const char *ledge_input_binding(const LedgeInput *input, uint32_t control, LedgeDevice device, size_t index) {
    return NULL;
}

void ledge_input_capture(LedgeInput *input, bool wanted) {
}

LedgeControls ledge_input_take(LedgeInput *input) {
    return (LedgeControls){0};
}

bool ledge_input_key_held(const LedgeInput *input, const char *name) {
    return false;
}

bool ledge_input_key_pressed(const LedgeInput *input, const char *name) {
    return false;
}

LedgeMouse ledge_input_mouse(const LedgeInput *input) {
    return (LedgeMouse){0};
}

size_t ledge_input_pad_count(const LedgeInput *input) {
    return 0;
}

bool ledge_input_bind_seat(LedgeInput *input, size_t seat, const LedgeBinding *table, int32_t pad) {
    return false;
}

uint32_t ledge_input_seat_held(const LedgeInput *input, size_t seat) {
    return 0;
}

bool ledge_input_has_pad(const LedgeInput *input, int32_t pad) {
    return false;
}

int32_t ledge_input_pressed_pad(const LedgeInput *input) {
    return LEDGE_NO_PAD;
}
/* NOLINTEND(misc-unused-parameters) */
