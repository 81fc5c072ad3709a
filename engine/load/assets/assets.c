/* Pictures, sounds, music and themes: each is a shipped one's name, or a file beside the level. */
#include "load/assets/assets.h"

#include "content/faults.h"
#include "content/sprites.h"
#include "ledge/file.h"
#include "load/loader.h"
#include "json/skim.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* What to say of one sort of thing, and how to check a file of that sort. */
typedef struct AssetSort {
    const char *noun;
    const char *alternative; /* for a message about an unknown name */
    const char *in_game;     /* the same in a game */
    const char *(*find_fault)(const char *path);
} AssetSort;

/* What a table of names holds. Only among themes and audio is a shipped one told from a game's own. */
typedef enum Presence {
    PRESENT,
    SHIPPED_THEME,
    SHIPPED_AUDIO,
    LEFT_OUT, /* of an exported game, whose program must still load any level */
} Presence;

static void add_name(Loader *loader, ShippedNames *shipped, const char *name, size_t length,
                     Presence presence) {
    const char *copy = ledge_loader_adopt(loader, strndup(name, length));
    if (ledge_names_find(&shipped->table, copy) == LEDGE_NONE) {
        ledge_loader_has_memory(loader, ledge_names_set(&shipped->table, copy, (int32_t)presence));
    }
}

/* "castle/backdrop.0" makes "castle" a theme. "platform.left" is a part of the sprite "platform". */
static void add_sprite_name(Loader *loader, const char *key, Presence presence) {
    const char *name = ledge_path_name(key);
    if (name != key && strcmp(name, "backdrop.0") == 0) {
        add_name(loader, &loader->themes, key, (size_t)(name - 1 - key), presence);
    }
    add_name(loader, &loader->sprites, name, strlen(name), presence);
    if (ledge_path_has_extension(name, ".middle")) {
        add_name(loader, &loader->sprites, name, strlen(name) - strlen(".middle"), presence);
    }
    if (name != key) {
        add_name(loader, &loader->sprites, key, strlen(key), presence);
    }
}

/* Adds the name of each file in a folder that has the extension. */
static void read_folder(Loader *loader, ShippedNames *names, const char *root, const char *folder,
                        const char *extension, Presence presence) {
    char **files =
        root ? ledge_folder_list(ledge_loader_adopt(loader, ledge_path_join(root, folder)), extension) : NULL;
    for (size_t index = 0; files && files[index]; index++) {
        add_name(loader, names, files[index], strlen(files[index]) - strlen(extension), presence);
    }
    free(files);
}

static void read_own_sprite_names(Loader *loader) {
    LedgeSprites *sprites = ledge_loader_game(loader) ? ledge_sprites_list(ledge_loader_game(loader)) : NULL;
    for (uint32_t index = 0; sprites && index < sprites->own.count; index++) {
        add_sprite_name(loader, sprites->own.items[index]->sprite.name, PRESENT);
    }
    ledge_sprites_destroy(sprites);
}

/* It comes last, so that whatever is here under the same name wins. */
static void read_left_out(Loader *loader, ShippedNames *names, const char *folder) {
    const char *path = ledge_loader_adopt(loader, ledge_path_join(loader->assets, "left_out.json"));
    LedgeDocument lists = {0};
    if (ledge_file_exists(path) && ledge_document_read(&lists, path, loader->diagnostics)) {
        LEDGE_JSON_EACH(item, ledge_json_get(lists.root, folder)) {
            const char *name = ledge_json_string(item);
            if (name && names == &loader->sprites) {
                add_sprite_name(loader, name, LEFT_OUT);
            } else if (name) {
                add_name(loader, names, name, strlen(name), LEFT_OUT);
            }
        }
    }
    ledge_document_free(&lists);
}

static void warn_if_left_out(const LevelFile *file, const char *noun, const ShippedNames *names,
                             const LedgeJson *value) {
    const char *name = ledge_json_string(value);
    if (!file->shipped && ledge_names_find(&names->table, name) == LEFT_OUT) {
        ledge_json_warning(file->document, value, "this game was exported without the %s \"%s\"", noun, name);
    }
}

static void add_shipped_sprite_name(void *loader, const char *key) {
    add_sprite_name(loader, key, PRESENT);
}

/* Parsing the index would be most of the time that a level takes to load. */
static void read_shipped_sprite_names(Loader *loader, const char *path) {
    LedgeDiagnostics ignored = {0};
    char *text = ledge_file_read(path, NULL, &ignored);
    bool skimmed = text && ledge_json_skim_keys(text, "sprites", add_shipped_sprite_name, loader);
    free(text);
    ledge_diagnostics_free(&ignored);
    LedgeDocument index = {0};
    if (!skimmed && ledge_document_read(&index, path, loader->diagnostics)) {
        const LedgeJson *sprites = ledge_json_get(index.root, "sprites");
        LEDGE_JSON_EACH(sprite, ledge_json_type(sprites) == LEDGE_JSON_OBJECT ? sprites : NULL) {
            add_shipped_sprite_name(loader, ledge_json_key(sprite));
        }
    }
    ledge_document_free(&index);
}

static void read_sprite_index(Loader *loader) {
    if (loader->sprites.read) {
        return;
    }
    loader->sprites.read = true;
    const char *path = ledge_loader_adopt(loader, ledge_path_join(loader->assets, "sprites/sprites.json"));
    if (ledge_file_exists(path)) {
        read_shipped_sprite_names(loader, path);
    }
    for (const NameEntry *entry = ledge_loader_sorted(loader, &loader->themes.table); entry->name; entry++) {
        ledge_loader_has_memory(loader, ledge_names_set(&loader->themes.table, entry->name, SHIPPED_THEME));
    }
    read_own_sprite_names(loader);
    read_left_out(loader, &loader->sprites, "sprites");
}

static void read_audio_names(Loader *loader, ShippedNames *names, const char *folder, const char *extension) {
    if (!names->read) {
        names->read = true;
        read_folder(loader, names, ledge_loader_game(loader), folder, ".wav", PRESENT);
        read_folder(loader, names, ledge_loader_game(loader), folder, ".ogg", PRESENT);
        read_folder(loader, names, loader->assets, folder, extension, SHIPPED_AUDIO);
        read_left_out(loader, names, folder);
    }
}

static void read_sound_names(Loader *loader) {
    read_audio_names(loader, &loader->sounds, "sounds", ".wav");
}

static void read_tune_names(Loader *loader) {
    read_audio_names(loader, &loader->tunes, "music", ".ogg");
}

bool ledge_loader_game_has_tune(Loader *loader, const char *name) {
    read_tune_names(loader);
    return ledge_names_find(&loader->tunes.table, name) == PRESENT;
}

void ledge_loader_read_shipped_names(Loader *loader) {
    read_sprite_index(loader);
    read_sound_names(loader);
    read_tune_names(loader);
}

static const AssetSort pictures = {"sprite", "; a picture of your own needs its file's name, ending in .png",
                                   "; the game's sprites/ has no picture of that name", ledge_picture_fault};
static const AssetSort effects = {
    "sound", "; a sound of your own needs its file's name, ending in .wav or .ogg",
    "; the game's sounds/ has no WAV or OGG file of that name", ledge_audio_file_fault};
static const AssetSort music_tracks = {
    "tune", "; music of your own needs its file's name, ending in .ogg or .wav",
    "; the game's music/ has no OGG or WAV file of that name", ledge_audio_file_fault};

/* An export's mistakes are placed in it, and its picture is one of the level's files too. */
static bool check_export(const LevelFile *file, const char *path) {
    Loader *loader = file->loader;
    LedgeDiagnostics *diagnostics = file->document->diagnostics;
    size_t mark = ledge_diagnostics_error_mark(diagnostics);
    LedgeSprites *sprites = ledge_sprites_list(NULL);
    if (ledge_loader_has_memory(loader, sprites != NULL)) {
        ledge_sprites_read_file(sprites, path, diagnostics);
    }
    const LedgeSheet *picture = sprites ? ledge_sprites_sheet(sprites, 0) : NULL;
    const char *problem = picture && !picture->problem ? ledge_picture_fault(picture->path) : NULL;
    if (picture) {
        ledge_load_record_file(loader->options.record, picture->path);
    }
    if (problem) {
        ledge_report_file(diagnostics, LEDGE_ERROR, picture->path, "this %s", problem);
    }
    ledge_sprites_destroy(sprites);
    return ledge_diagnostics_error_mark(diagnostics) == mark;
}

static bool check_file(const LevelFile *file, const AssetSort *sort, const LedgeJson *value,
                       const char *path) {
    if (sort == &pictures && ledge_path_has_extension(path, ".json")) {
        return check_export(file, path);
    }
    const char *problem = sort->find_fault(path);
    if (problem) {
        ledge_json_error(file->document, value, "\"%s\" %s", ledge_json_string(value), problem);
        return false;
    }
    AudioDoubt doubt =
        sort == &pictures ? (AudioDoubt){0} : ledge_audio_file_doubt(path, sort == &music_tracks);
    if (doubt.text[0]) {
        ledge_report(file->document->diagnostics, doubt.severity, &file->document->source,
                     ledge_json_offset(value), "\"%s\" %s", ledge_json_string(value), doubt.text);
    }
    return true;
}

/* A picture's name carries the pixels to a tile that its file of definitions gives. */
static const char *keep_path(const LevelFile *file, const AssetSort *sort, const char *path) {
    LedgeText name = {0};
    ledge_text_append(&name, path);
    if (sort == &pictures && file->art_tile) {
        ledge_text_format(&name, "%c%" PRId32, LEDGE_ART_TILE_MARK, file->art_tile);
    }
    return ledge_loader_keep(file->loader, ledge_loader_adopt(file->loader, ledge_text_take(&name)));
}

/* Many entities may name one file, which is looked at only for the first. */
static bool read_file_name(LevelFile *file, const AssetSort *sort, const LedgeJson *value,
                           const char **result) {
    Loader *loader = file->loader;
    LedgeText key = {0};
    ledge_text_format(&key, "%s:%" PRId32 ":%s/%s", sort->noun, file->art_tile, file->folder,
                      ledge_json_string(value));
    int32_t known = ledge_names_find(&loader->asset_files, ledge_text_string(&key));
    if (known != LEDGE_NONE) {
        ledge_text_free(&key);
        *result = loader->asset_paths.items[known];
        return true;
    }
    const char *name = ledge_loader_adopt(loader, ledge_text_take(&key));
    const char *path = ledge_loader_locate(file, value);
    if (!path || !check_file(file, sort, value, path)) {
        return false;
    }
    *result = keep_path(file, sort, path);
    int32_t index = (int32_t)loader->asset_paths.count;
    return LOADER_APPEND(loader, loader->asset_paths, *result) &&
           ledge_loader_has_memory(loader, ledge_names_set(&loader->asset_files, name, index));
}

/* A program whose assets have none of this sort may use any name. */
static bool find_asset(LevelFile *file, const AssetSort *sort, const ShippedNames *shipped,
                       const LedgeJson *value, const char **result) {
    Loader *loader = file->loader;
    const char *name = ledge_json_string(value);
    bool like_path = strpbrk(name, "./\\") != NULL;
    if (file->shipped || ledge_names_find(&shipped->table, name) != LEDGE_NONE ||
        (!shipped->table.count && !like_path)) {
        warn_if_left_out(file, sort->noun, shipped, value);
        *result = ledge_loader_keep(loader, name);
        return true;
    }
    /* In a game, "bat.fly" is more likely a slip than a file. */
    bool like_file = strpbrk(name, "/\\") || ledge_sprite_path_length(name) || sort != &pictures;
    if (like_path && (like_file || !ledge_loader_game(loader))) {
        return read_file_name(file, sort, value, result);
    }
    LedgeSuggestion suggestion = {.given = name};
    if (!ledge_loader_errors_are_full(loader)) {
        for (const NameEntry *entry = ledge_loader_sorted(loader, &shipped->table); entry->name; entry++) {
            ledge_suggestion_offer(&suggestion, entry->name);
        }
    }
    ledge_json_error(file->document, value, "unknown %s \"%s\"%s", sort->noun, name,
                     suggestion.best             ? suggestion.hint
                     : ledge_loader_game(loader) ? sort->in_game
                                                 : sort->alternative);
    return false;
}

/* A game goes on without a picture or a sound: the name that leads nowhere gets the placeholder, or silence.
 */
static bool read_asset(LevelFile *file, const AssetSort *sort, const ShippedNames *shipped,
                       const LedgeJson *value, const char **result) {
    const char *name = NULL;
    if (!ledge_json_read_string(file->document, value, &name)) {
        return false;
    }
    if (file->shipped || !ledge_loader_game(file->loader)) {
        return find_asset(file, sort, shipped, value, result);
    }
    LedgeDiagnostics found = {0};
    LedgeDocument document = *file->document;
    LevelFile lenient = *file;
    document.diagnostics = &found;
    lenient.document = &document;
    if (!find_asset(&lenient, sort, shipped, value, result)) {
        bool is_name = !strpbrk(name, "/\\") &&
                       (sort == &pictures ? !ledge_sprite_path_length(name) : !strchr(name, '.'));
        *result = ledge_loader_keep(file->loader, is_name ? name : sort == &pictures ? "placeholder" : "");
    }
    ledge_merge_as_warnings(file->document->diagnostics, &found);
    ledge_diagnostics_free(&found);
    return true;
}

/* A test holds the shipped definitions to the shipped names, so most loads need not read those. */
static bool needs_checking(const LevelFile *file, const LedgeJson *value) {
    return value && !file->shipped;
}

bool ledge_loader_read_sprite(LevelFile *file, const LedgeJson *value, const char **sprite) {
    if (needs_checking(file, value)) {
        read_sprite_index(file->loader);
    }
    return read_asset(file, &pictures, &file->loader->sprites, value, sprite);
}

bool ledge_loader_read_sound(LevelFile *file, const LedgeJson *value, const char **sound) {
    if (needs_checking(file, value)) {
        read_sound_names(file->loader);
    }
    return read_asset(file, &effects, &file->loader->sounds, value, sound);
}

bool ledge_loader_read_music(LevelFile *file, const LedgeJson *value, const char **music) {
    if (needs_checking(file, value)) {
        read_tune_names(file->loader);
    }
    return read_asset(file, &music_tracks, &file->loader->tunes, value, music);
}

bool ledge_loader_read_theme(LevelFile *file, const LedgeJson *value, const char **theme) {
    Loader *loader = file->loader;
    const char *name = ledge_json_string(value);
    if (needs_checking(file, value)) {
        read_sprite_index(file->loader);
    }
    size_t count = loader->themes.table.count;
    if (name && (!count || ledge_names_find(&loader->themes.table, name) != LEDGE_NONE)) {
        warn_if_left_out(file, "theme", &loader->themes, value);
        *theme = ledge_loader_keep(loader, name);
        return true;
    }
    const char **choices = value ? ledge_arena_allocate(&loader->scratch, count + 1, sizeof *choices) : NULL;
    if (choices && count) {
        size_t filled = 0;
        for (const NameEntry *entry = ledge_loader_sorted(loader, &loader->themes.table); entry->name;
             entry++) {
            choices[filled++] = entry->name;
        }
        int32_t chosen = 0;
        return ledge_json_read_choice(file->document, value, choices, &chosen);
    }
    ledge_json_mismatch(file->document, value, "a theme's name");
    return false;
}

bool ledge_loader_theme_is_shipped(Loader *loader, const char *name) {
    read_sprite_index(loader);
    return ledge_names_find(&loader->themes.table, name) == SHIPPED_THEME;
}
