#include "saves/playthrough.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Playthrough, hero, LEDGE_TEXT)},
    {LEDGE_PARAMETER(Playthrough, last_won, LEDGE_TEXT)},
    {LEDGE_PARAMETER(Playthrough, deaths, LEDGE_INTEGER), .maximum = INT32_MAX},
    {0},
};

/* What the file holds, beside the one that is in use. */
typedef struct Merge {
    Playthrough stored; /* first, for read_playthrough */
    const Playthrough *own;
} Merge;

static void read_playthrough(void *target, const LedgeDocument *document) {
    Playthrough *playthrough = target;
    ledge_json_read_struct(document, document->root, parameters, (const char *const[]){"told", NULL},
                           playthrough, &playthrough->names);
    const LedgeJson *told = ledge_json_get(document->root, "told");
    LEDGE_JSON_EACH(item, ledge_json_expect(document, told, LEDGE_JSON_ARRAY) ? told : NULL) {
        const char *chapter;
        if (ledge_json_read_string(document, item, &chapter) &&
            !playthrough_note_told(playthrough, chapter)) {
            ledge_json_error(document, item, "out of memory");
        }
    }
}

static void write_playthrough(void *target, LedgeJson *root, bool merging) {
    (void)merging;
    const Playthrough *playthrough = ((const Merge *)target)->own;
    ledge_json_add_struct(root, parameters, playthrough);
    LedgeJson *told = ledge_json_add_array(root, "told");
    for (uint32_t index = 0; index < playthrough->told.count; index++) {
        ledge_json_add_string(told, NULL, playthrough->told.items[index]);
    }
}

static const StoredFormat format = {"playthrough.json", read_playthrough, write_playthrough, NULL};

void playthrough_load(Playthrough *playthrough, const StoredFile *save_file, LedgeDiagnostics *diagnostics) {
    *playthrough = (Playthrough){0};
    char *folder = save_file->path ? ledge_path_folder(save_file->path) : NULL;
    if (!stored_file_open(&playthrough->file, &format, folder, playthrough, diagnostics)) {
        playthrough->hero = playthrough->last_won = NULL;
        playthrough->deaths = 0;
        playthrough->told.count = 0;
    }
    free(folder);
}

void playthrough_write(Playthrough *playthrough, LedgeDiagnostics *diagnostics) {
    Merge merge = {.own = playthrough};
    stored_file_update(&playthrough->file, &merge, diagnostics);
    playthrough_free(&merge.stored);
}

void playthrough_restart(Playthrough *playthrough, LedgeDiagnostics *diagnostics) {
    if (playthrough->deaths > 0 || playthrough->told.count > 0 || playthrough->last_won) {
        playthrough->last_won = NULL;
        playthrough->deaths = 0;
        playthrough->told.count = 0;
        playthrough_write(playthrough, diagnostics);
    }
}

void playthrough_note_won(Playthrough *playthrough, const char *level, LedgeDiagnostics *diagnostics) {
    playthrough->last_won = ledge_arena_copy_text(&playthrough->names, level);
    playthrough_write(playthrough, diagnostics);
}

bool playthrough_was_told(const Playthrough *playthrough, const char *chapter) {
    for (uint32_t index = 0; index < playthrough->told.count; index++) {
        if (strcmp(playthrough->told.items[index], chapter) == 0) {
            return true;
        }
    }
    return false;
}

bool playthrough_note_told(Playthrough *playthrough, const char *chapter) {
    const char *copy = ledge_arena_copy_text(&playthrough->names, chapter);
    return copy && LEDGE_LIST_APPEND(playthrough->told, copy);
}

void playthrough_free(Playthrough *playthrough) {
    stored_file_free(&playthrough->file);
    free(playthrough->told.items);
    ledge_arena_free(&playthrough->names);
}
