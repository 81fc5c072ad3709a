/* What no level's load looks at: the files of a game that lie over the shipped ones by their names alone. */
#include "content/faults.h"
#include "content/pack.h"
#include "content/poses.h"
#include "content/sprites.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

/* A picture that is this many times as high as the one that it replaces has not said how fine it is. */
#define SUSPECT_ENLARGEMENT 2

static bool is_playable_name(const char *name) {
    return ledge_path_has_extension(name, ".wav") || ledge_path_has_extension(name, ".ogg");
}

/* Whether another file of the same stem is the one that plays: OGG goes before WAV. */
static bool has_rival(char *const *names, const char *name) {
    size_t stem = (size_t)(strrchr(name, '.') - name) + 1;
    for (size_t index = 0; names[index]; index++) {
        const char *other = names[index];
        if (other != name && strncmp(other, name, stem) == 0 && strlen(other) == stem + strlen("ogg") &&
            is_playable_name(other) && !ledge_path_has_extension(name, ".ogg")) {
            return true;
        }
    }
    return false;
}

static void check_sound(const char *path, bool is_music, bool outdone, LedgeDiagnostics *diagnostics) {
    static const char *const others[] = {".mp3", ".flac", ".m4a", ".aif", ".aiff", ".mid", ".opus"};
    if (!is_playable_name(path)) {
        for (size_t index = 0; !outdone && index < LEDGE_COUNT(others); index++) {
            if (ledge_path_has_extension(path, others[index])) {
                ledge_report_file(diagnostics, LEDGE_NOTE, path,
                                  "this is not used; save it as WAV or Ogg Vorbis");
            }
        }
        return;
    }
    const char *problem = outdone ? NULL : ledge_audio_file_fault(path);
    AudioDoubt doubt = outdone ? (AudioDoubt){LEDGE_NOTE, "is not used, as there is an OGG file of its name"}
                       : problem ? (AudioDoubt){LEDGE_WARNING, ""}
                                 : ledge_audio_file_doubt(path, is_music);
    if (problem || doubt.text[0]) {
        ledge_report_file(diagnostics, doubt.severity, path, "this %s", problem ? problem : doubt.text);
    }
}

static void check_sounds(const char *game, const char *name, LedgeDiagnostics *diagnostics) {
    char *folder = ledge_path_join(game, name);
    char **names = folder ? ledge_folder_list(folder, "") : NULL;
    for (size_t index = 0; names && names[index]; index++) {
        const char *problem = NULL;
        char *relative = ledge_path_join(name, names[index]);
        char *path = ledge_path_join(folder, names[index]);
        char *inside = relative && path ? ledge_path_inside(game, relative, &problem) : NULL;
        if (inside && strchr(names[index], '.')) {
            check_sound(path, strcmp(name, "music") == 0, has_rival(names, names[index]), diagnostics);
        } else if (problem && is_playable_name(names[index])) {
            ledge_report_file(diagnostics, LEDGE_WARNING, path, "this %s", ledge_game_path_problem(problem));
        }
        free(inside);
        free(path);
        free(relative);
    }
    free(names);
    free(folder);
}

/* Case is easily missed, and on some systems matters only once the game is elsewhere. */
static void check_case(const LedgeSprites *sprites, const SpriteEntry *entry, LedgeDiagnostics *diagnostics) {
    char simple[LEDGE_SPRITE_NAME_SIZE];
    (void)snprintf(simple, sizeof simple, "%s", entry->sprite.name);
    ledge_pose_simplify(simple);
    if (ledge_sprite_table_find(&sprites->shipped, simple) &&
        !ledge_sprite_table_find(&sprites->own, simple)) {
        ledge_report_file(diagnostics, LEDGE_NOTE, entry->origin,
                          "\"%s\" is a new sprite; to replace the shipped one, call it \"%s\"",
                          entry->sprite.name, simple);
    }
}

static void check_size(const LedgeSprites *sprites, const SpriteEntry *entry, LedgeDiagnostics *diagnostics) {
    const LedgeSprite *sprite = &entry->sprite;
    const SpriteEntry *original = ledge_sprite_table_find(&sprites->shipped, sprite->name);
    if (original && original->sprite.height == LEDGE_TILE_PIXELS && !sprite->joins &&
        ledge_sprites_art_tile(sprites, sprite->sheet) == LEDGE_TILE_PIXELS &&
        sprite->width == sprite->height && sprite->height >= SUSPECT_ENLARGEMENT * LEDGE_TILE_PIXELS) {
        ledge_report_file(
            diagnostics, LEDGE_NOTE, entry->origin,
            "\"%s\" is %d pixels high, so it is drawn larger than a tile; if it is meant to fill "
            "one, put \"art_tile\": %d in " LEDGE_PACK_FILE,
            sprite->name, sprite->height, sprite->height);
    }
}

/* The rest of pack.json is for the program that plays it to check. */
static void check_pack_file(LedgeSprites *sprites, const char *game, LedgeDiagnostics *diagnostics) {
    char *path = ledge_path_join(game, LEDGE_PACK_FILE);
    LedgeDiagnostics ignored = {0};
    LedgeDocument pack = {0};
    if (path && ledge_document_read(&pack, path, &ignored)) {
        LEDGE_JSON_EACH(hero, ledge_json_get(pack.root, "heroes")) {
            const char *name = ledge_json_string(ledge_json_get(hero, "sprite"));
            if (name && !ledge_sprite_path_length(name)) {
                ledge_sprites_check_poses(sprites, name, diagnostics);
            }
        }
    }
    ledge_document_free(&pack);
    ledge_diagnostics_free(&ignored);
    free(path);
}

void ledge_pack_check_assets(const char *folder, LedgeDiagnostics *diagnostics) {
    LedgeSprites *sprites = folder ? ledge_sprites_load(NULL, diagnostics) : NULL;
    if (!sprites) {
        return;
    }
    ledge_sprites_set_pack(sprites, folder, diagnostics);
    for (uint32_t index = 0; index < sprites->own.count; index++) {
        const SpriteEntry *entry = sprites->own.items[index];
        if (entry->origin) {
            check_case(sprites, entry, diagnostics);
            check_size(sprites, entry, diagnostics);
        }
    }
    check_pack_file(sprites, folder, diagnostics);
    check_sounds(folder, "sounds", diagnostics);
    check_sounds(folder, "music", diagnostics);
    ledge_sprites_destroy(sprites);
}
