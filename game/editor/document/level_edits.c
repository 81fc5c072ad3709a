/* Adding, renaming, reordering and removing a pack's levels. */
#include "editor/document/levels.h"
#include "editor/document/state.h"

#include "ledge/file.h"
#include "pack/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What a pack's exits write for its ending, which no level can then go by. */
#define END_NAME "end"

static const LedgeJson *entries_of(const Document *document) {
    return ledge_json_get(document->pack->json.root, "levels");
}

static bool can_edit_pack(Document *document) {
    if (document->kind == DOCUMENT_LEVEL) {
        return notify(document, "This level was opened alone; open its pack to change the list.");
    }
    return document->is_pack_sound || notify(document, "The pack's file has errors; mend those first.");
}

/* "Ice cave" beside "levels/hills.json" is "levels/ice-cave.json". */
static void append_file_name(LedgeText *name, const char *beside, const char *title, const char *extension) {
    ledge_text_append_bytes(name, beside, (size_t)(ledge_path_name(beside) - beside));
    size_t start = name->length;
    const char *end =
        title + strlen(title) - (ledge_path_has_extension(title, extension) ? strlen(extension) : 0);
    bool has_gap = false;
    while (title < end) {
        uint32_t character = ledge_utf8_next(&title);
        bool is_ascii = character < ASCII_COUNT;
        if (is_ascii ? !isalnum((int)character) && character != '_' : ledge_character_is_control(character)) {
            has_gap |= character != '\'';
            continue;
        }
        ledge_text_append(name, has_gap && name->length > start ? "-" : "");
        ledge_text_append_character(name, is_ascii ? (uint32_t)tolower((int)character) : character);
        has_gap = false;
    }
    ledge_text_append(name, extension);
}

static void append_short_name(LedgeText *text, const char *file) {
    const char *name = ledge_path_name(file);
    const char *dot = strrchr(name, '.');
    ledge_text_append_bytes(text, name, dot ? (size_t)(dot - name) : strlen(name));
}

/* The path for a name that no other level or file has; NULL after a notice. `own` is its file, or 0. */
static char *claim_name(Document *document, const char *name, uint32_t own) {
    LedgeText short_name = {0};
    append_short_name(&short_name, name);
    char *path = path_in_pack(document, name);
    bool is_taken =
        !path || strcmp(ledge_text_string(&short_name), END_NAME) == 0 ||
        strcmp(path, ledge_text_string(&document->files.items[0]->path)) == 0 ||
        (ledge_file_exists(path) &&
         !(own && ledge_path_is_same_file(path, ledge_text_string(&document->files.items[own]->disk_path))));
    for (uint32_t index = 0; index < document->levels.count; index++) {
        const ListedLevel *level = &document->levels.items[index];
        is_taken |= level->file != own && pack_has_short_name(level->name, ledge_text_string(&short_name));
    }
    if (short_name.length == 0 || is_taken) {
        if (short_name.length == 0) {
            notify(document, "A level's name needs a letter or a digit.");
        } else {
            notify(document, "The name %s is taken.", ledge_path_name(name));
        }
        free(path);
        path = NULL;
    }
    ledge_text_free(&short_name);
    return path;
}

static bool commit_pack(Document *document, JsonPatch *edit) {
    return apply_patch(document, 0, &edit->patch);
}

/* ---- References ---- */

typedef struct Renaming {
    JsonPatch edit;
    const char *old, *new;
    LedgeText name;
} Renaming;

/* The new spelling of a reference to the level, whole or short as the old one was; NULL for any other. */
static const char *respell(Renaming *renaming, const char *reference) {
    const char *old = renaming->old + (strncmp(renaming->old, "./", 2) == 0 ? 2 : 0);
    if (!reference || strcmp(reference, END_NAME) == 0) {
        return NULL;
    }
    if (strcmp(reference + (strncmp(reference, "./", 2) == 0 ? 2 : 0), old) == 0) {
        return renaming->new;
    }
    if (!pack_has_short_name(old, reference)) {
        return NULL;
    }
    if (strcmp(reference, ledge_path_name(old)) == 0) {
        return ledge_path_name(renaming->new);
    }
    ledge_text_clear(&renaming->name);
    append_short_name(&renaming->name, renaming->new);
    return ledge_text_string(&renaming->name);
}

/* An exit leads to a name, to an object with a "to", or to a list of those. */
static void rename_in_value(Renaming *renaming, const LedgeJson *value) {
    const char *name = respell(renaming, ledge_json_string(value));
    if (name) {
        json_replace_string(&renaming->edit, value, name);
    } else if (ledge_json_type(value) == LEDGE_JSON_OBJECT) {
        rename_in_value(renaming, ledge_json_get(value, "to"));
    } else {
        LEDGE_JSON_EACH(item, value) {
            rename_in_value(renaming, item);
        }
    }
}

static void rename_references(Renaming *renaming, const LedgeJson *root) {
    LEDGE_JSON_EACH(entry, ledge_json_get(root, "levels")) {
        const char *file = ledge_json_string(file_of_entry(entry));
        if (file && strcmp(file, renaming->old) == 0) {
            json_replace_string(&renaming->edit, file_of_entry(entry), renaming->new);
        }
        LEDGE_JSON_EACH(exit, ledge_json_get(entry, "exits")) {
            rename_in_value(renaming, exit);
        }
    }
    const LedgeJson *story = ledge_json_get(root, "story");
    const LedgeJson *chapters[] = {ledge_json_get(story, "before"), ledge_json_get(story, "after")};
    for (size_t index = 0; index < LEDGE_COUNT(chapters); index++) {
        LEDGE_JSON_EACH(chapter, chapters[index]) {
            const char *name = respell(renaming, ledge_json_key(chapter));
            if (name) {
                json_replace_key(&renaming->edit, chapter, name);
            }
        }
    }
    /* The title and its like show a level by its path. */
    LEDGE_JSON_EACH(member, root) {
        const LedgeJson *level = ledge_json_get(member, "level");
        if (respell(renaming, ledge_json_string(level)) == renaming->new) {
            json_replace_string(&renaming->edit, level, renaming->new);
        }
    }
}

bool relist_level(Document *document, uint32_t file, const char *path) {
    const char *old = NULL;
    for (uint32_t index = 0; index < document->levels.count; index++) {
        old = document->levels.items[index].file == file ? document->levels.items[index].name : old;
    }
    if (!old || !can_edit_pack(document)) {
        return false;
    }
    LedgeText new = {0};
    ledge_text_format(&new, "%.*s%s", (int)(ledge_path_name(old) - old), old, ledge_path_name(path));
    Renaming renaming = {patch_of(document->pack), old, .new = ledge_text_string(&new)};
    rename_references(&renaming, document->pack->json.root);
    ledge_text_free(&renaming.name);
    ledge_text_free(&new);
    return commit_pack(document, &renaming.edit);
}

/* ---- The edits ---- */

bool document_rename_level(Document *document, int32_t index, const char *name) {
    const char *old = document_level_file(document, index);
    if (!can_edit_pack(document) || !old) {
        return false;
    }
    uint32_t file = document->levels.items[index].file;
    const char *extension = strrchr(ledge_path_name(old), '.');
    LedgeText new = {0};
    append_file_name(&new, old, name, extension ? extension : ".json");
    char *path = claim_name(document, ledge_text_string(&new), file);
    TextFile *text = document->files.items[file];
    if (path && !text->is_read) {
        text_file_read(text, NULL);
        text->is_locked = true;
    }
    document_begin(document, "Rename a level");
    bool renamed = path && relist_level(document, file, path) && apply_path(document, file, path);
    document_end(document);
    free(path);
    ledge_text_free(&new);
    return renamed;
}

bool document_add_level(Document *document, const char *name) {
    int32_t current = ledge_max(document_current_level(document), 0);
    if (!can_edit_pack(document) || !document_level_file(document, current)) {
        return false;
    }
    LedgeText new = {0};
    append_file_name(&new, document_level_file(document, current), name, ".json");
    char *path = claim_name(document, ledge_text_string(&new), 0);
    int32_t file = path ? add_file(document, path) : LEDGE_NONE;
    bool added = file != LEDGE_NONE;
    if (added) {
        text_file_read(document->files.items[file], ledge_path_has_extension(name, ".json") ? NULL : name);
        /* Even while it is blank it must be saved, since the pack names it. */
        ledge_text_clear(&document->files.items[file]->disk.text);
        const LedgeJson *after = json_item(entries_of(document), document->levels.items[current].position);
        LedgeJson *additions = ledge_json_new_array();
        bool has_objects = ledge_json_type(after) == LEDGE_JSON_OBJECT;
        ledge_json_add_string(has_objects ? ledge_json_add_object(additions, NULL) : additions,
                              has_objects ? "file" : NULL, ledge_text_string(&new));
        if (ledge_json_get(ledge_json_get(after, "exits"), LEDGE_PLAIN_EXIT)) {
            notify(document, "The level before it has \"exits\" in pack.json, so name the new one there.");
        }
        JsonPatch edit = patch_of(document->pack);
        json_insert(&edit, entries_of(document), after, additions);
        ledge_json_free(additions);
        document_begin(document, "Add a level");
        added = commit_pack(document, &edit);
        turn_to_file(document, added ? (uint32_t)file : document->current);
        document_end(document);
    }
    free(path);
    ledge_text_free(&new);
    return added;
}

bool document_move_level(Document *document, int32_t index, int32_t to) {
    if (!can_edit_pack(document) || !document_level_file(document, index) ||
        !document_level_file(document, to)) {
        return false;
    }
    if (document->kind == DOCUMENT_FOLDER) {
        return notify(document, "A folder's levels are in order of name; rename them, or add a pack.json.");
    }
    JsonPatch edit = patch_of(document->pack);
    json_move(&edit, entries_of(document), document->levels.items[index].position,
              document->levels.items[to].position);
    document_begin(document, "Move a level");
    bool moved = commit_pack(document, &edit);
    document_end(document);
    return moved;
}

/* Whether anything but its own entry names a level: renaming it would change that too. */
static bool is_named_elsewhere(Document *document, const ListedLevel *level, const LedgeJson *entry) {
    Renaming renaming = {patch_of(document->pack), level->name, .new = "?"};
    rename_references(&renaming, document->pack->json.root);
    bool is_named = false;
    for (uint32_t index = 0; index < renaming.edit.patch.splices.count; index++) {
        is_named |= !json_contains(renaming.edit.json, entry, renaming.edit.patch.splices.items[index].start);
    }
    patch_free(&renaming.edit.patch);
    ledge_text_free(&renaming.name);
    return is_named;
}

bool document_remove_level(Document *document, int32_t index) {
    if (!can_edit_pack(document) || !document_level_file(document, index)) {
        return false;
    }
    const ListedLevel *level = &document->levels.items[index];
    const LedgeJson *entry = json_item(entries_of(document), level->position);
    if (document->kind == DOCUMENT_FOLDER) {
        return notify(document, "A folder's levels are its files; move the file out of the folder.");
    }
    if (document->levels.count == 1) {
        return notify(document, "A pack needs at least one level.");
    }
    if (is_named_elsewhere(document, level, entry)) {
        return notify(document, "An exit, a story page or the title still names %s.",
                      ledge_path_name(level->name));
    }
    JsonPatch edit = patch_of(document->pack);
    json_remove(&edit, entries_of(document), &entry, 1);
    document_begin(document, "Take out a level");
    bool removed = commit_pack(document, &edit);
    document_end(document);
    return removed;
}
