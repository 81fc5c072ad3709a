#include "fuzz.h"

#include "ledge/cast.h"

#include <stdlib.h>

enum {
    TICKS_PER_BYTE = 6,
    BYTES_PER_SNAPSHOT = 8,
    ALL_BUTTONS = 2 * LEDGE_BUTTON_ACTION - 1,
};

LedgeLoadOptions fuzz_load_options(void) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    return (LedgeLoadOptions){.extensions = extensions};
}

static bool is_printable(const char *text) {
    while (text && *text) {
        if (ledge_character_is_control(ledge_utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

void fuzz_check_messages(LedgeDiagnostics *diagnostics, bool succeeded) {
    fuzz_require(succeeded == (diagnostics->errors == 0), "a reader fails just if it reports an error");
    for (size_t index = 0; index < diagnostics->count; index++) {
        const LedgeDiagnostic *message = &diagnostics->items[index];
        fuzz_require(message->line > 0 && message->column > 0, "a message has a place");
        fuzz_require(is_printable(message->path) && is_printable(message->text) &&
                         is_printable(message->excerpt),
                     "no control character reaches the terminal");
    }
    LedgeText text = {0};
    ledge_diagnostics_format(diagnostics, &text, true);
    ledge_text_free(&text);
    ledge_diagnostics_free(diagnostics);
}

static void copy_state(LedgeWorld *copy, const LedgeWorld *world) {
    void *snapshot = malloc(ledge_world_snapshot_size(world));
    fuzz_require(snapshot != NULL, "a snapshot fits in memory");
    ledge_world_save(world, snapshot);
    fuzz_require(ledge_world_restore(copy, snapshot), "a snapshot can be restored");
    free(snapshot);
}

/* Returns whether the run goes on. */
static bool hold(LedgeWorld *world, LedgeButtons buttons) {
    bool playing = true;
    for (int tick = 0; tick < TICKS_PER_BYTE; tick++) {
        playing = ledge_world_step(world, buttons) == LEDGE_PLAYING;
    }
    return playing;
}

void fuzz_play(const LedgeLevel *level, LedgeProgress progress, const uint8_t *bytes, size_t length) {
    LedgeWorld *world = ledge_world_create(level, progress);
    LedgeWorld *twin = ledge_world_create(level, progress);
    fuzz_require(world && twin, "a level that loads can be played");
    bool playing = true;
    for (size_t count = 0; playing && count < FUZZ_BUTTON_BYTES; count++) {
        LedgeButtons buttons = count < length ? bytes[length - 1 - count] & ALL_BUTTONS : 0;
        bool compared = count % BYTES_PER_SNAPSHOT == 0;
        if (compared) {
            copy_state(twin, world);
            hold(twin, buttons);
        }
        playing = hold(world, buttons);
        fuzz_require(!compared || ledge_world_hash(world) == ledge_world_hash(twin),
                     "a restored world plays on as the original does");
    }
    ledge_world_destroy(twin);
    ledge_world_destroy(world);
}
