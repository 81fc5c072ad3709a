/* Pictures, sounds, music and themes: each is a shipped one's name, or a file beside the level. */
#include "load/assets/assets.h"

#include "content/faults.h"
#include "content/sprites.h"
#include "ledge/file.h"
#include "load/assets/check.h"
#include "load/loader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    OVERHANG = 4 /* the pixels by which a picture is often wider than its body */
};

/* What to say of one sort of thing, and how to check a file of that sort. */
typedef struct AssetSort {
    const char *noun;
    const char *alternative; /* for a message about an unknown name */
    const char *in_game;     /* the same in a game */
    const char *(*find_fault)(const char *path);
    void (*warn)(const LevelFile *file, const LedgeJson *value, const char *path); /* or NULL */
} AssetSort;

static void add_name(Loader *loader, ShippedNames *shipped, const char *name, size_t length) {
    const char *copy = ledge_loader_adopt(loader, strndup(name, length));
    if (ledge_names_find(&shipped->table, copy) == LEDGE_NONE) {
        ledge_loader_has_memory(loader, ledge_names_set(&shipped->table, copy, 0));
    }
}

/* "castle/backdrop.0" makes "castle" a theme. "platform.left" is a part of the sprite "platform". */
static void add_sprite_name(Loader *loader, const char *key) {
    const char *name = ledge_path_name(key);
    if (name != key && strcmp(name, "backdrop.0") == 0) {
        add_name(loader, &loader->themes, key, (size_t)(name - 1 - key));
    }
    add_name(loader, &loader->sprites, name, strlen(name));
    if (ledge_path_has_extension(name, ".middle")) {
        add_name(loader, &loader->sprites, name, strlen(name) - strlen(".middle"));
    }
    if (name != key) {
        add_name(loader, &loader->sprites, key, strlen(key));
    }
}

/* Adds the name of each file in a folder that has the extension. */
static void read_folder(Loader *loader, ShippedNames *names, const char *root, const char *folder,
                        const char *extension) {
    char **files =
        root ? ledge_folder_list(ledge_loader_adopt(loader, ledge_path_join(root, folder)), extension) : NULL;
    for (size_t index = 0; files && files[index]; index++) {
        add_name(loader, names, files[index], strlen(files[index]) - strlen(extension));
    }
    free(files);
}

static const char *game_folder(const Loader *loader) {
    return loader->main ? loader->main->pack_folder : NULL;
}

static void read_own_sprite_names(Loader *loader) {
    LedgeSprites *sprites = game_folder(loader) ? ledge_sprites_list(game_folder(loader)) : NULL;
    for (uint32_t index = 0; sprites && index < sprites->own.count; index++) {
        add_sprite_name(loader, sprites->own.items[index]->sprite.name);
    }
    ledge_sprites_destroy(sprites);
}

/* In the table of themes, where a game's own have 0. */
#define SHIPPED_THEME 1

static void read_sprite_index(Loader *loader) {
    if (loader->sprites.read) {
        return;
    }
    loader->sprites.read = true;
    const char *path = ledge_loader_adopt(loader, ledge_path_join(loader->assets, "sprites/sprites.json"));
    LedgeDocument index = {0};
    if (ledge_file_exists(path) && ledge_document_read(&index, path, loader->diagnostics)) {
        const LedgeJson *sprites = ledge_json_get(index.root, "sprites");
        LEDGE_JSON_EACH(sprite, ledge_json_type(sprites) == LEDGE_JSON_OBJECT ? sprites : NULL) {
            add_sprite_name(loader, ledge_json_key(sprite));
        }
    }
    ledge_document_free(&index);
    for (const NameEntry *entry = ledge_loader_sorted(loader, &loader->themes.table); entry->name; entry++) {
        ledge_loader_has_memory(loader, ledge_names_set(&loader->themes.table, entry->name, SHIPPED_THEME));
    }
    read_own_sprite_names(loader);
}

static void read_audio_names(Loader *loader, ShippedNames *names, const char *folder, const char *extension) {
    if (!names->read) {
        names->read = true;
        read_folder(loader, names, loader->assets, folder, extension);
        read_folder(loader, names, game_folder(loader), folder, ".wav");
        read_folder(loader, names, game_folder(loader), folder, ".ogg");
    }
}

static void read_sound_names(Loader *loader) {
    read_audio_names(loader, &loader->sounds, "sounds", ".wav");
}

static void read_tune_names(Loader *loader) {
    read_audio_names(loader, &loader->tunes, "music", ".ogg");
}

void ledge_loader_read_shipped_names(Loader *loader) {
    read_sprite_index(loader);
    read_sound_names(loader);
    read_tune_names(loader);
}

static void report(const LevelFile *file, LedgeSeverity severity, const LedgeJson *value, const char *format,
                   ...) LEDGE_PRINTF(4, 5);
static void report(const LevelFile *file, LedgeSeverity severity, const LedgeJson *value, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    ledge_report_list(file->document->diagnostics, severity, &file->document->source,
                      ledge_json_offset(value), format, arguments);
    va_end(arguments);
}

static void warn_of_effect(const LevelFile *file, const LedgeJson *value, const char *path) {
    AudioFormat format = ledge_audio_file_format(path);
    if (format.name && !format.extension) {
        report(file, LEDGE_WARNING, value, "\"%s\" is %s, which cannot play; encode it as Ogg Vorbis",
               ledge_json_string(value), format.name);
    } else if (format.name && strcmp(format.name, "Opus") == 0) {
        report(file, LEDGE_NOTE, value,
               "\"%s\" is Opus, which cannot play where SDL_mixer was built without it; Ogg Vorbis is safer",
               ledge_json_string(value));
    }
}

/* The mixer tells an effect's format by its content, but music's by these extensions. */
static void warn_of_music(const LevelFile *file, const LedgeJson *value, const char *path) {
    AudioFormat format = ledge_audio_file_format(path);
    bool by_extension = ledge_path_has_extension(path, ".ogg") || ledge_path_has_extension(path, ".wav") ||
                        ledge_path_has_extension(path, ".opus");
    if (format.extension && by_extension && !ledge_path_has_extension(path, format.extension)) {
        report(file, LEDGE_WARNING, value,
               "\"%s\" is %s, and cannot play under that name; encode it as its name says, or end the name "
               "in %s",
               ledge_json_string(value), format.name, format.extension);
    } else {
        warn_of_effect(file, value, path);
    }
}

static const AssetSort pictures = {"sprite", "; a picture of your own needs its file's name, ending in .png",
                                   "; the game's sprites/ has no picture of that name", ledge_picture_fault,
                                   NULL};
static const AssetSort effects = {
    "sound", "; a sound of your own needs its file's name, ending in .wav or .ogg",
    "; the game's sounds/ has no WAV or OGG file of that name", ledge_audio_file_fault, warn_of_effect};
static const AssetSort music_tracks = {
    "tune", "; music of your own needs its file's name, ending in .ogg or .wav",
    "; the game's music/ has no OGG or WAV file of that name", ledge_audio_file_fault, warn_of_music};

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
    } else if (sort->warn) {
        sort->warn(file, value, path);
    }
    return !problem;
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
        *result = ledge_loader_keep(loader, name);
        return true;
    }
    /* In a game, "bat.fly" is more likely a slip than a file. */
    bool like_file = strpbrk(name, "/\\") || ledge_sprite_path_length(name) || sort != &pictures;
    if (like_path && (like_file || !game_folder(loader))) {
        return read_file_name(file, sort, value, result);
    }
    LedgeSuggestion suggestion = {.given = name};
    if (!ledge_loader_errors_are_full(loader)) {
        for (const NameEntry *entry = ledge_loader_sorted(loader, &shipped->table); entry->name; entry++) {
            ledge_suggestion_offer(&suggestion, entry->name);
        }
    }
    ledge_json_error(file->document, value, "unknown %s \"%s\"%s", sort->noun, name,
                     suggestion.best       ? suggestion.hint
                     : game_folder(loader) ? sort->in_game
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
    if (file->shipped || !game_folder(file->loader)) {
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

void ledge_loader_check_strip(const LevelFile *file, const LedgeJson *object, const char *sprite,
                              int32_t frames, int32_t body_width) {
    const LedgeJson *value = ledge_json_get(object, frames > 0 ? "frames" : "sprite");
    int32_t width = 0;
    int32_t height = 0;
    char path[LEDGE_SPRITE_NAME_SIZE];
    (void)snprintf(path, sizeof path, "%.*s", sprite ? (int)ledge_sprite_path_length(sprite) : 0,
                   sprite ? sprite : "");
    if (!value || frames == 1 || !ledge_path_has_extension(path, ".png") ||
        ledge_png_measure(path, &width, &height)) {
        return;
    }
    body_width = file->art_tile ? body_width * file->art_tile / LEDGE_TILE_PIXELS : body_width;
    if (frames > 0 && width % frames != 0) {
        ledge_json_error(file->document, value,
                         "the picture is %" PRId32 " pixels wide, which does not divide into %" PRId32
                         " frames",
                         width, frames);
    }
    /* One wide picture may well be meant, unless it is given a pace; and surely is if it suits the body. */
    bool animated = ledge_json_get(object, "frame_ticks") != NULL;
    if (frames == 0 && width > height && width % height != 0 && (animated || width > body_width + OVERHANG)) {
        report(file, animated ? LEDGE_WARNING : LEDGE_NOTE, value,
               "the picture is %" PRId32 " by %" PRId32
               " pixels, which is not a whole number of square frames, "
               "so it is drawn whole; say how many it has with \"frames\"",
               width, height);
    }
}
