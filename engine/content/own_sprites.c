/* A game's sprites/: what sprites.json cuts from sheets, then Aseprite's exports, then the other pictures.
 * A file's name is its sprite's, and a folder there is a theme. */
#include "content/sprites.h"

#include "base/names.h"
#include "content/faults.h"
#include "ledge/file.h"
#include "ledge/hash.h"
#include "ledge/pack.h"

#include <stdlib.h>
#include <string.h>

#define FOLDER "sprites"
#define INDEX "sprites.json"
#define ENTRY_LIMIT 8192

typedef struct Files {
    LEDGE_LIST(const char *) names; /* from sprites/ */
    LedgeArena arena;
} Files;

typedef struct Reader {
    LedgeSprites *sprites;
    LedgeDiagnostics found;
    Files files;
    LedgeDocument index;
    int32_t art_tile;
    LEDGE_LIST(const LedgeJson *) entries;
    NameTable entry_names; /* indices of `entries` */
    NameTable pictures;    /* the names of the PNG files, without that ending */
    NameTable used;        /* the paths of the pictures that have been cut up */
    const char *picture;   /* of the export that is being read */
} Reader;

/* Moves a string from malloc into the arena. Without memory it is empty, which names no file. */
static const char *keep(Files *files, char *text) {
    const char *copy = text ? ledge_arena_copy_text(&files->arena, text) : NULL;
    free(text);
    return copy ? copy : "";
}

static void list_folder(Files *files, const char *top, const char *theme) {
    char **names = ledge_folder_list(theme ? keep(files, ledge_path_join(top, theme)) : top, "");
    for (size_t index = 0; names && names[index]; index++) {
        const char *name = keep(files, ledge_path_join(theme ? theme : ".", names[index]));
        if (!theme && ledge_path_is_folder(keep(files, ledge_path_join(top, name)))) {
            list_folder(files, top, name);
        } else {
            (void)LEDGE_LIST_APPEND(files->names, name);
        }
    }
    free(names);
}

static void free_files(Files *files) {
    free(files->names.items);
    ledge_arena_free(&files->arena);
}

uint64_t ledge_sprites_pack_stamp(const char *folder) {
    Files files = {0};
    const char *top = keep(&files, ledge_path_join(folder, FOLDER));
    uint64_t stamp = ledge_file_stamp(keep(&files, ledge_path_join(folder, LEDGE_PACK_FILE)));
    list_folder(&files, top, NULL);
    for (uint32_t index = 0; index < files.names.count; index++) {
        const char *path = keep(&files, ledge_path_join(top, files.names.items[index]));
        stamp = ledge_hash_add(ledge_hash_text(stamp, path), (int64_t)ledge_file_stamp(path));
    }
    free_files(&files);
    return stamp;
}

static const char *stem(Reader *reader, const char *file) {
    return keep(&reader->files, strndup(file, (size_t)(strrchr(file, '.') - file)));
}

/* The path of a name from sprites/; or NULL after reporting, at `value` if there is one, that it is not in
 * the game. */
static const char *locate(Reader *reader, const char *name, const LedgeJson *value) {
    const char *problem = NULL;
    const char *relative = keep(&reader->files, ledge_path_join(FOLDER, name));
    char *path = ledge_path_inside(reader->sprites->pack, relative, &problem);
    if (!path && value) {
        ledge_json_error(&reader->index, value, "\"%s\" %s", name, ledge_game_path_problem(problem));
    } else if (!path) {
        ledge_report_file(&reader->found, LEDGE_ERROR,
                          keep(&reader->files, ledge_path_join(reader->sprites->pack, relative)), "this %s",
                          ledge_game_path_problem(problem));
    }
    return path ? keep(&reader->files, path) : NULL;
}

/* ---- Settings ---- */

static void add_settings(const Reader *reader, SpriteSettings *settings, const char *key) {
    int32_t index = ledge_names_find(&reader->entry_names, key);
    if (index != LEDGE_NONE && settings->count < SPRITE_SETTINGS_LIMIT) {
        settings->objects[settings->count++] = reader->entries.items[index];
    }
}

/* The shipped sprite of that name; in a new theme, that of none or of the first. */
static const LedgeSprite *find_original(Reader *reader, const char *name) {
    const char *plain = ledge_path_name(name);
    const char *names[] = {name, plain, keep(&reader->files, ledge_path_join("outdoors", plain))};
    const SpriteEntry *entry = NULL;
    for (size_t index = 0; !entry && index < LEDGE_COUNT(names); index++) {
        entry = ledge_sprite_table_find(&reader->sprites->shipped, names[index]);
    }
    return entry ? &entry->sprite : NULL;
}

static const char *const resting_poses[] = {".stand", ".idle", ".standing", NULL};

/* For "hero.big.run": "hero.big" or its standing pose, or else those of "hero". */
static const LedgeSprite *find_resting(const Reader *reader, const char *name) {
    if (ledge_path_has_extension(name, ".portrait") || ledge_path_has_extension(name, ".icon")) {
        return NULL;
    }
    char kin[LEDGE_SPRITE_NAME_SIZE];
    for (size_t length = strlen(name); length > 0; length--) {
        for (size_t pose = 0; name[length] == '.' && pose < LEDGE_COUNT(resting_poses); pose++) {
            (void)snprintf(kin, sizeof kin, "%.*s%s", (int)length, name,
                           resting_poses[pose] ? resting_poses[pose] : "");
            const SpriteEntry *entry = ledge_sprite_table_find(&reader->sprites->own, kin);
            if (entry && entry->sprite.width > 0) {
                return &entry->sprite;
            }
        }
    }
    return NULL;
}

/* For "hero.big.run": its own entry, "hero.big.run.*", "hero.big.*" and "hero.*". */
static SpriteSettings settings_of(Reader *reader, const char *name) {
    SpriteSettings settings = {.document = &reader->index,
                               .original = find_original(reader, name),
                               .resting = find_resting(reader, name)};
    add_settings(reader, &settings, name);
    char pattern[LEDGE_SPRITE_NAME_SIZE];
    for (size_t length = strlen(name); reader->entries.count && length > 0; length--) {
        if (name[length] == '.' || !name[length]) {
            (void)snprintf(pattern, sizeof pattern, "%.*s.*", (int)length, name);
            add_settings(reader, &settings, pattern);
        }
    }
    return settings;
}

static bool is_pattern(const char *name) {
    return ledge_path_has_extension(name, ".*");
}

static void read_index(Reader *reader) {
    const char *path = locate(reader, INDEX, NULL);
    ledge_document_start(&reader->index, &reader->found);
    if (!path || !ledge_file_exists(path) || !ledge_document_read(&reader->index, path, &reader->found)) {
        return;
    }
    const LedgeJson *entries = ledge_sprite_index_entries(&reader->index);
    reader->art_tile = ledge_sprite_read_art_tile(
        &reader->index, ledge_json_get(reader->index.root, "art_tile"), reader->art_tile);
    if (ledge_json_count(entries) > ENTRY_LIMIT) {
        ledge_json_error(&reader->index, entries, "a game can list at most %d sprites", ENTRY_LIMIT);
        return;
    }
    LEDGE_JSON_EACH(entry, entries) {
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers. */
        if (ledge_sprite_entry_check(&reader->index, entry) && LEDGE_LIST_APPEND(reader->entries, entry)) {
            ledge_names_set(&reader->entry_names, ledge_json_key(entry), (int32_t)reader->entries.count - 1);
        }
    }
}

/* The rest of pack.json is for others to check. */
static int32_t read_pack_art_tile(Reader *reader) {
    LedgeDiagnostics ignored = {0};
    LedgeDocument pack;
    ledge_document_read(&pack, keep(&reader->files, ledge_path_join(reader->sprites->pack, LEDGE_PACK_FILE)),
                        &ignored);
    pack.diagnostics = &reader->found;
    int32_t art_tile =
        ledge_sprite_read_art_tile(&pack, ledge_json_get(pack.root, "art_tile"), LEDGE_TILE_PIXELS);
    ledge_document_free(&pack);
    ledge_diagnostics_free(&ignored);
    return art_tile;
}

/* ---- Sprites ---- */

/* What is of no use leaves the shipped picture, or its kin, to stand in; but a whole new name must still be
 * known, or a hero would become the shipped one. */
static void give_up(Reader *reader, const char *name) {
    LedgeSprites *sprites = reader->sprites;
    bool has_stand_in = find_original(reader, name) || (sprites->path && strchr(ledge_path_name(name), '.'));
    if (has_stand_in || ledge_sprite_table_find(&sprites->own, name)) {
        return;
    }
    LedgeSprite placeholder = *ledge_sprites_get(sprites, NULL, "placeholder");
    placeholder.name = name;
    ledge_sprite_table_define(sprites, &sprites->own, &placeholder);
}

/* Negative after reporting why, at `value` if there is one. */
static int32_t open_sheet(Reader *reader, const char *path, const SpriteSettings *settings,
                          const LedgeJson *value) {
    int32_t art_tile = ledge_sprite_read_art_tile(&reader->index, ledge_sprite_setting(settings, "art_tile"),
                                                  reader->art_tile);
    int32_t sheet = ledge_sprites_add_sheet(reader->sprites, path, art_tile);
    const char *problem = ledge_sprites_examine_sheet(reader->sprites, sheet);
    ledge_names_set(&reader->used, path, 0);
    if (problem && value) {
        ledge_json_error(&reader->index, value, "\"%s\" %s%s", ledge_json_string(value), problem,
                         ledge_file_exists(path) ? "" : ledge_path_suggest(path, NULL).hint);
    } else if (problem) {
        ledge_report_file(&reader->found, LEDGE_ERROR, path, "this %s", problem);
    }
    return problem ? -1 : sheet;
}

static void add_sprite(Reader *reader, SpriteDraft *draft, const char *path, const LedgeJson *value) {
    const char *name = draft->sprite.name;
    SpriteSettings settings = settings_of(reader, name);
    draft->sprite.sheet = path ? open_sheet(reader, path, &settings, value) : -1;
    if (draft->sprite.sheet < 0 || !ledge_sprite_draft_finish(reader->sprites, draft, &settings) ||
        !ledge_sprites_add_draft(reader->sprites, &reader->sprites->own, draft)) {
        give_up(reader, name);
    }
}

static void add_picture(Reader *reader, const char *name, const char *path, const LedgeJson *value) {
    SpriteDraft draft = {.sprite.name = name, .origin = value ? reader->index.source.path : path};
    add_sprite(reader, &draft, path, value);
    free(draft.cut.cels.items);
}

static void take_tag(void *context, SpriteDraft *draft) {
    Reader *reader = context;
    add_sprite(reader, draft, reader->picture, NULL);
}

/* Other JSON may be kept among the pictures, unless the index names it as a `sheet`. */
static void add_export(Reader *reader, const char *name, const char *path, const LedgeJson *value) {
    LedgeDocument document;
    bool read = ledge_document_read(&document, path, &reader->found);
    ledge_names_set(&reader->used, path, 0);
    if (read && ledge_is_aseprite(document.root)) {
        SpriteSettings settings = settings_of(reader, name);
        reader->picture = keep(&reader->files, ledge_aseprite_picture(&document));
        int32_t sheet = *reader->picture ? open_sheet(reader, reader->picture, &settings, NULL) : -1;
        if (sheet >= 0) {
            ledge_aseprite_read(&document, name, ledge_sprites_sheet(reader->sprites, sheet), take_tag,
                                reader);
        }
        give_up(reader, name);
    } else if (read && value) {
        ledge_json_error(&reader->index, value, "\"%s\" is not what Aseprite exports",
                         ledge_json_string(value));
        give_up(reader, name);
    }
    ledge_document_free(&document);
}

static bool is_export(const char *file) {
    return ledge_path_has_extension(file, ".json") && strcmp(file, INDEX) != 0;
}

static void add_entry_with_sheet(Reader *reader, const char *name, const LedgeJson *value) {
    const char *file = NULL;
    const char *path =
        ledge_json_read_string(&reader->index, value, &file) ? locate(reader, file, value) : NULL;
    if (path && is_export(file) && ledge_file_exists(path)) {
        add_export(reader, name, path, value);
    } else {
        add_picture(reader, name, path, value);
    }
}

/* Pictures are added in this order, since each is cut like those before it. */
typedef enum Rank {
    RANK_FIGURE,
    RANK_RESTING,
    RANK_OTHER,
    RANK_COUNT,
} Rank;

static Rank rank_of(const char *name) {
    const char *part = strrchr(ledge_path_name(name), '.');
    if (!part) {
        return RANK_FIGURE;
    }
    return ledge_name_is_listed(part, resting_poses) ? RANK_RESTING : RANK_OTHER;
}

/* Those with the extension and rank that nothing has used yet. */
static void add_files(Reader *reader, const char *extension, Rank rank) {
    for (uint32_t index = 0; index < reader->files.names.count; index++) {
        const char *file = reader->files.names.items[index];
        if (!ledge_path_has_extension(file, extension) || strcmp(file, INDEX) == 0) {
            continue;
        }
        const char *name = stem(reader, file);
        const char *path = rank_of(name) == rank ? locate(reader, file, NULL) : NULL;
        bool is_listed = ledge_names_find(&reader->entry_names, name) != LEDGE_NONE && !is_export(file);
        if (!path || ledge_sprite_table_find(&reader->sprites->own, name) ||
            (!is_listed && ledge_names_find(&reader->used, path) != LEDGE_NONE)) {
            continue;
        }
        if (is_export(file)) {
            add_export(reader, name, path, NULL);
        } else {
            add_picture(reader, name, path, NULL);
        }
    }
}

/* An entry is about a picture, which a slip in its name would lose without a word. */
static void check_entry_is_used(Reader *reader, const LedgeJson *entry) {
    const char *key = ledge_json_key(entry);
    size_t length = strlen(key) - (is_pattern(key) ? strlen(".*") : 0);
    LedgeSuggestion suggestion = {.given = keep(&reader->files, strndup(key, length))};
    if (ledge_sprite_table_find(&reader->sprites->own, key) ||
        ledge_names_find(&reader->pictures, key) != LEDGE_NONE ||
        ledge_diagnostics_are_full(&reader->found, LEDGE_ERROR)) {
        return;
    }
    for (uint32_t index = 0; index < reader->sprites->own.count; index++) {
        const SpriteEntry *own = reader->sprites->own.items[index];
        const char *name = own->sprite.name;
        if (own->defined && is_pattern(key) && strncmp(name, key, length) == 0 &&
            (name[length] == '.' || !name[length])) {
            return;
        }
        if (own->defined) {
            ledge_suggestion_offer(&suggestion, name);
        }
    }
    if (is_pattern(key)) {
        ledge_json_key_error(&reader->index, entry, "no picture's name starts with \"%s\"%s",
                             suggestion.given, suggestion.hint);
    } else {
        ledge_json_key_error(&reader->index, entry,
                             "there is no \"%s.png\" beside this file, and no \"sheet\"%s", key,
                             suggestion.hint);
        give_up(reader, key);
    }
}

static void check_file_is_used(Reader *reader, const char *file) {
    static const char *const others[] = {".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".ase", ".aseprite"};
    for (size_t index = 0; index < LEDGE_COUNT(others); index++) {
        const char *name = ledge_path_has_extension(file, others[index]) ? stem(reader, file) : NULL;
        if (name && !ledge_sprite_table_find(&reader->sprites->own, name) &&
            ledge_names_find(&reader->pictures, name) == LEDGE_NONE) {
            const char *path = locate(reader, file, NULL);
            ledge_report_file(path ? &reader->found : NULL, LEDGE_NOTE, path, "this is not used; %s",
                              strstr(others[index], ".ase")
                                  ? "export it as a sprite sheet, with its JSON data"
                                  : "save it as a PNG");
        }
    }
}

static void read_all(Reader *reader) {
    list_folder(&reader->files, keep(&reader->files, ledge_path_join(reader->sprites->pack, FOLDER)), NULL);
    for (uint32_t index = 0; index < reader->files.names.count; index++) {
        const char *file = reader->files.names.items[index];
        if (ledge_path_has_extension(file, ".png")) {
            ledge_names_set(&reader->pictures, stem(reader, file), (int32_t)index);
        }
    }
    read_index(reader);
    for (uint32_t index = 0; index < reader->entries.count; index++) {
        const LedgeJson *entry = reader->entries.items[index];
        SpriteSettings settings = settings_of(reader, ledge_json_key(entry));
        const LedgeJson *sheet = ledge_sprite_setting(&settings, "sheet");
        if (sheet && !is_pattern(ledge_json_key(entry))) {
            add_entry_with_sheet(reader, ledge_json_key(entry), sheet);
        }
    }
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        add_files(reader, ".json", rank);
    }
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        add_files(reader, ".png", rank);
    }
    for (uint32_t index = 0; index < reader->entries.count; index++) {
        SpriteSettings settings = settings_of(reader, ledge_json_key(reader->entries.items[index]));
        if (!ledge_sprite_setting(&settings, "sheet")) {
            check_entry_is_used(reader, reader->entries.items[index]);
        }
    }
    for (uint32_t index = 0; index < reader->files.names.count; index++) {
        check_file_is_used(reader, reader->files.names.items[index]);
    }
}

void ledge_sprites_read_pack(LedgeSprites *sprites, LedgeDiagnostics *diagnostics) {
    Reader reader = {.sprites = sprites};
    sprites->pack_art_tile = reader.art_tile = read_pack_art_tile(&reader);
    read_all(&reader);
    ledge_sprites_add_stand_ins(sprites);
    ledge_merge_as_warnings(diagnostics, &reader.found);
    ledge_diagnostics_free(&reader.found);
    ledge_document_free(&reader.index);
    free(reader.entries.items);
    ledge_names_free(&reader.entry_names);
    ledge_names_free(&reader.pictures);
    ledge_names_free(&reader.used);
    free_files(&reader.files);
}
