/* What a pack file's strings name: files, pictures, tunes, themes, kinds, counters and its own levels. */
#include "ledge/file.h"
#include "pack/keys.h"
#include "pictures.h"

#include <stdlib.h>
#include <string.h>

static const char *copy(const KeyReader *from, const LedgeJson *string) {
    const char *text = ledge_arena_copy_text(&from->reader->pack->arena, ledge_json_string(string));
    if (!text) {
        ledge_json_error(from->document, string, "out of memory");
    }
    return text;
}

/* Offers the names of a folder's files up to their last dot, or with `stems` their first. Returns whether one
 * is the very name. */
static bool offer_folder(LedgeSuggestion *suggestion, const char *top, const char *name, bool stems) {
    char *folder = top ? ledge_path_join(top, name) : NULL;
    char **files = folder ? ledge_folder_list(folder, "") : NULL;
    bool found = false;
    for (size_t index = 0; files && files[index]; index++) {
        char *dot = stems ? strchr(files[index], '.') : strrchr(files[index], '.');
        if (dot) {
            *dot = '\0';
            found |= strcmp(files[index], suggestion->given) == 0;
            ledge_suggestion_offer(suggestion, files[index]);
        }
    }
    /* The hint has its own copy. */
    suggestion->best = suggestion->best ? "" : NULL;
    free(files);
    free(folder);
    return found;
}

/* A file that the game can do without. One outside the pack is still an error. */
static const char *resolve_file(const KeyReader *from, const LedgeJson *string) {
    const char *name = ledge_json_string(string);
    const char *problem = "cannot be kept: out of memory";
    const char *path = pack_keep(from->reader->pack, ledge_path_inside(from->reader->folder, name, &problem));
    if (!path) {
        ledge_json_error(from->document, string, "\"%s\" %s", name, problem);
    } else if (!ledge_file_exists(path)) {
        ledge_json_warning(from->document, string, "there is no file \"%s\" in the pack's folder%s", name,
                           ledge_path_suggest(path, NULL).hint);
        path = NULL;
    } else {
        ledge_load_record_file(from->reader->options.record, path);
    }
    return path;
}

static const char *resolve_picture(const KeyReader *from, const LedgeJson *string, bool is_figure) {
    const char *name = ledge_json_string(string);
    LedgeSprites *sprites = from->sprites;
    if (ledge_path_has_extension(name, ".png")) {
        const char *path = resolve_file(from, string);
        const char *problem = path ? ledge_png_measure(path, &(int32_t){0}, &(int32_t){0}) : NULL;
        if (problem) {
            ledge_json_warning(from->document, string, "\"%s\" %s", name, problem);
        }
        return problem ? NULL : path;
    }
    if (ledge_path_has_extension(name, ".json")) {
        return resolve_file(from, string);
    }
    if (!sprites ||
        (is_figure ? figure_exists(sprites, name) : ledge_sprites_find(sprites, NULL, name) != NULL)) {
        return copy(from, string);
    }
    LedgeSuggestion suggestion = {.given = name};
    offer_folder(&suggestion, from->reader->folder, "sprites", is_figure);
    ledge_json_warning(from->document, string, "there is no sprite \"%s\"%s", name,
                       suggestion.best ? suggestion.hint
                                       : "; give the name of one in sprites/, or a PNG's path");
    return NULL;
}

static const char *resolve_tune(const KeyReader *from, const LedgeJson *string) {
    LedgeSuggestion suggestion = {.given = ledge_json_string(string)};
    if (strpbrk(suggestion.given, "./")) {
        return resolve_file(from, string);
    }
    char *assets = ledge_data_path("assets");
    bool found = offer_folder(&suggestion, from->reader->folder, "music", false) ||
                 offer_folder(&suggestion, assets, "music", false);
    free(assets);
    if (!found) {
        ledge_json_warning(from->document, string, "there is no tune \"%s\"%s", suggestion.given,
                           suggestion.best ? suggestion.hint
                                           : "; give the name of one in music/, or a file's path");
    }
    return found ? copy(from, string) : NULL;
}

LedgeLevel *pack_probe(const KeyReader *from, const char *theme, LedgeDiagnostics *own_errors) {
    LedgeText text = {0};
    ledge_text_append(
        &text, "{\"tiles\": [\".\"], \"entities\": [{\"type\": \"player\", \"at\": [0, 0]}], \"theme\": ");
    ledge_text_append_quoted(&text, theme);
    ledge_text_append(&text, "}");
    char *path = ledge_path_join(from->reader->folder, "(menus)");
    LedgeLoadOptions options = from->reader->options;
    options.record = NULL;
    LedgeDiagnostics messages = {0};
    LedgeLevel *level =
        path ? ledge_level_load_string(path, ledge_text_string(&text), &options, &messages) : NULL;
    for (size_t index = 0; own_errors && path && index < messages.count; index++) {
        const LedgeDiagnostic *message = &messages.items[index];
        if (message->severity == LEDGE_ERROR && strcmp(message->path, path) == 0 &&
            strstr(message->text, "theme")) {
            ledge_report_file(own_errors, LEDGE_ERROR, path, "%s", message->text);
        }
    }
    ledge_diagnostics_free(&messages);
    ledge_text_free(&text);
    free(path);
    return level;
}

/* Only the loader knows what themes there are. */
static const char *resolve_theme(const KeyReader *from, const LedgeJson *string) {
    LedgeDiagnostics errors = {0};
    ledge_level_destroy(pack_probe(from, ledge_json_string(string), &errors));
    bool known = errors.count == 0;
    if (!known) {
        ledge_json_warning(from->document, string, "%s", errors.items[0].text);
    }
    ledge_diagnostics_free(&errors);
    return known ? copy(from, string) : NULL;
}

/* One of the pack's levels, loaded in silence; or NULL. */
static LedgeLevel *sample_level(const KeyReader *from, uint32_t index) {
    const Pack *pack = from->reader->pack;
    LedgeDiagnostics ignored = {0};
    LedgeLevel *level = index < pack->levels.count ? ledge_level_load(pack->levels.items[index].path,
                                                                      &from->reader->options, &ignored)
                                                   : NULL;
    ledge_diagnostics_free(&ignored);
    return level;
}

/* In a level that does not define the kind, its hero is a plain player. */
static const char *resolve_player(const KeyReader *from, const LedgeJson *string) {
    const Pack *pack = from->reader->pack;
    LedgeSuggestion suggestion = {.given = ledge_json_string(string)};
    bool may_exist = pack->levels.count == 0;
    for (uint32_t index = 0; !may_exist && index < pack->levels.count; index++) {
        const PackLevel *level = &pack->levels.items[index];
        may_exist = level->is_broken || names_find(level->players, suggestion.given) != LEDGE_NONE;
        for (int32_t kind = 0; kind < level->players.count; kind++) {
            ledge_suggestion_offer(&suggestion, level->players.items[kind]);
        }
    }
    if (!may_exist) {
        ledge_json_error(from->document, string, "no level has a kind of player \"%s\"%s", suggestion.given,
                         suggestion.best
                             ? suggestion.hint
                             : "; define one that extends \"player\" in a file that the pack includes");
    }
    return may_exist ? copy(from, string) : NULL;
}

/* One that no level has is shown all the same, at zero. */
static const char *resolve_counter(const KeyReader *from, const LedgeJson *string) {
    const Pack *pack = from->reader->pack;
    LedgeSuggestion suggestion = {.given = ledge_json_string(string)};
    LedgeArena names = {0};
    bool found = pack->levels.count == 0;
    for (uint32_t index = 0; !found && index < pack->levels.count; index++) {
        LedgeLevel *level = sample_level(from, index);
        found = !level || ledge_level_find_counter(level, suggestion.given) != LEDGE_NONE;
        for (uint32_t counter = 0; !found && counter < level->counter_count; counter++) {
            const char *name = ledge_arena_copy_text(&names, level->counter_names[counter]);
            ledge_suggestion_offer(&suggestion, name ? name : "");
        }
        ledge_level_destroy(level);
    }
    if (!found) {
        ledge_json_warning(from->document, string, "no level has a counter \"%s\"%s", suggestion.given,
                           suggestion.hint);
    }
    ledge_arena_free(&names);
    return copy(from, string);
}

const char *pack_resolve_name(const KeyReader *from, const LedgeJson *string, PackType type) {
    switch (type) {
    case PACK_PATH:
        return pack_read_path(from->reader, from->document, string);
    case PACK_OPTIONAL_PATH:
        return resolve_file(from, string);
    case PACK_PICTURE:
    case PACK_FIGURE:
        return resolve_picture(from, string, type == PACK_FIGURE);
    case PACK_TUNE:
        return resolve_tune(from, string);
    case PACK_THEME:
        return resolve_theme(from, string);
    case PACK_PLAYER:
        return resolve_player(from, string);
    case PACK_COUNTER:
        return resolve_counter(from, string);
    default:
        return copy(from, string);
    }
}

const char *pack_resolve_level(const KeyReader *from, const LedgeJson *member) {
    const Pack *pack = from->reader->pack;
    LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
    char *path = ledge_path_join(from->reader->folder, suggestion.given);
    const char *found = NULL;
    for (uint32_t index = 0; path && !found && index < pack->levels.count; index++) {
        const PackLevel *entry = &pack->levels.items[index];
        found = ledge_path_is_same_file(entry->path, path) ? entry->file : NULL;
        ledge_suggestion_offer(&suggestion, entry->file);
    }
    free(path);
    for (uint32_t index = 0; !found && index < pack->levels.count; index++) {
        const char *file = pack->levels.items[index].file;
        found = pack_has_short_name(file, suggestion.given) ? file : NULL;
    }
    if (!found && pack->levels.count > 0) {
        ledge_report(from->document->diagnostics, LEDGE_WARNING, &from->document->source,
                     ledge_json_key_offset(from->document, member),
                     "\"%s\" is not among the pack's \"levels\", so these pages are never shown%s",
                     suggestion.given, suggestion.hint);
    }
    return found;
}
