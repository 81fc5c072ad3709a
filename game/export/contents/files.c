/* Puts the game's own files in the bundle, and the shipped ones that it needs. */
#include "export/contents/survey.h"

#include "export/icon.h"

#include <stdlib.h>
#include <strings.h>

static void add_file(Survey *survey, const char *path, bool is_tune) {
    const char *name = survey_name_of(survey, path);
    if (!name) {
        ledge_report_file(survey->bundle->diagnostics, LEDGE_ERROR, path,
                          "the game uses this, but it is outside \"%s\"", survey->root);
        return;
    }
    if (!starts_with(name, bundle_format(survey->bundle, "%s%s/", survey->prefix, survey->way)) &&
        !bundle_find(survey->bundle, name)) {
        bundle_has_memory(survey->bundle, LEDGE_LIST_APPEND(survey->contents->outside,
                                                            bundle_format(survey->bundle, "%s", path)));
    }
    bundle_add_copy(survey->bundle, name, path);
    BundleFile *file = bundle_find(survey->bundle, name);
    if (file) {
        file->is_tune = is_tune;
    }
}

static bool is_aseprite(const LedgeJson *root) {
    return ledge_json_get(root, "frames") && ledge_json_get(root, "meta");
}

static void record_if_there(Survey *survey, const char *folder, const char *name) {
    char *path = ledge_path_inside(survey->game, join(survey, folder, name), &(const char *){NULL});
    ledge_load_record_file(path ? &survey->record : NULL, path);
    free(path);
}

/* What says which sprites the game has. Their pictures are the library's sheets. */
static void record_indexes(Survey *survey, const char *folder, bool with_themes) {
    char **names = ledge_folder_list(join(survey, survey->game, folder), "");
    for (size_t index = 0; names && names[index]; index++) {
        const char *name = join(survey, folder, names[index]);
        const char *path = join(survey, survey->game, name);
        LedgeDocument document = {0};
        const LedgeJson *root = ledge_path_has_extension(name, ".json") ? survey_peek(&document, path) : NULL;
        bool is_index = strcmp(name, "sprites/sprites.json") == 0;
        if (is_index || is_aseprite(root)) {
            record_if_there(survey, ".", name);
        } else if (with_themes && ledge_path_is_folder(path)) {
            record_indexes(survey, name, false);
        }
        LEDGE_JSON_EACH(sprite, is_index ? ledge_json_get(root, "sprites") : NULL) {
            const char *sheet = ledge_json_string(ledge_json_get(sprite, "sheet"));
            if (sheet) {
                record_if_there(survey, folder, sheet);
            }
        }
        ledge_document_free(&document);
    }
    free(names);
}

static bool is_picture(const char *path) {
    return has_extension_of(path, (const char *const[]){".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp",
                                                        ".svg", ".ase", ".aseprite", NULL});
}

static bool is_audio(const char *path) {
    return has_extension_of(path, (const char *const[]){".wav", ".ogg", NULL});
}

static void note_words(Survey *survey, const char *path) {
    LedgeDocument document = {0};
    const LedgeJson *root = is_picture(path) || is_audio(path) ? NULL : survey_peek(&document, path);
    if (is_aseprite(root)) {
        (void)ledge_sprites_find(survey->sprites, NULL, path);
    } else if (!ledge_json_get(root, "tilewidth")) {
        needs_note_tree(&survey->needs, root);
    }
    ledge_document_free(&document);
}

static void add_recorded(Survey *survey) {
    const char *assets = bundle_keep(survey->bundle, ledge_data_path("assets/"));
    Words own = {0};
    for (uint32_t index = 0; index < survey->record.files.count; index++) {
        const char *path = survey->record.files.items[index];
        if (ledge_file_exists(path) &&
            (!starts_with(path, assets) || starts_with(survey->pack.real_path, assets)) &&
            bundle_has_memory(survey->bundle, LEDGE_LIST_APPEND(own, path))) {
            note_words(survey, path);
        }
    }
    uint32_t count = 0;
    for (uint32_t index = 0; index < own.count; index++) {
        const char *name = ledge_path_name(own.items[index]);
        /* A picture that nothing names is that of a tile which no map uses. */
        if (!is_picture(name) || needs_names_file(&survey->needs, name)) {
            survey_make_room_for(survey, own.items[index]);
            own.items[count++] = own.items[index];
        }
    }
    for (uint32_t index = 0; index < count; index++) {
        const char *name = ledge_path_name(own.items[index]);
        add_file(survey, own.items[index], is_audio(name) && needs_tune(&survey->needs, name));
    }
    free(own.items);
    const LedgeSheet *sheet = NULL;
    for (int32_t index = 0; (sheet = ledge_sprites_sheet(survey->sprites, index)); index++) {
        if (!starts_with(sheet->path, assets) && ledge_file_exists(sheet->path)) {
            add_file(survey, sheet->path, false);
        }
    }
}

static void mark_levels(Survey *survey) {
    for (uint32_t index = 0; index < survey->pack.levels.count; index++) {
        const char *name = survey_name_of(survey, survey->pack.levels.items[index].path);
        BundleFile *file = name ? bundle_find(survey->bundle, name) : NULL;
        if (file) {
            file->is_level = true;
        }
    }
}

/* Adds the game's own sound or tune of a name such as "sounds/jump", if it has one. */
static bool add_own_audio(void *context, const char *name) {
    static const char *const extensions[] = {"ogg", "wav", "OGG", "WAV"};
    Survey *survey = context;
    bool found = false;
    for (size_t index = 0; survey->game && !found && index < LEDGE_COUNT(extensions); index++) {
        const char *file = bundle_format(survey->bundle, "%s.%s", name, extensions[index]);
        char *path = ledge_path_inside(survey->game, file, &(const char *){NULL});
        found = path && ledge_file_exists(path);
        if (found) {
            add_file(survey, path, starts_with(name, "music/"));
        }
        free(path);
    }
    return found;
}

/* Those under new names. */
static void add_named_audio(Survey *survey, const char *folder,
                            bool (*is_needed)(Needs *needs, const char *name)) {
    char **names = ledge_folder_list(join(survey, survey->game, folder), "");
    for (size_t index = 0; names && names[index]; index++) {
        if (is_audio(names[index])) {
            *strrchr(names[index], '.') = '\0';
            if (is_needed(&survey->needs, names[index])) {
                add_own_audio(survey, join(survey, folder, names[index]));
            }
        }
    }
    free(names);
}

static void add_licences(Survey *survey, const char *folder) {
    char **names = ledge_folder_list(join(survey, survey->root, folder), "");
    bool at_top = strcmp(folder, ".") == 0;
    for (size_t index = 0; names && names[index]; index++) {
        const char *name = join(survey, folder, names[index]);
        if (at_top && strncasecmp(name, "licen", strlen("licen")) != 0 && !starts_with(name, "COPYING")) {
            continue;
        }
        char *path = ledge_path_inside(survey->root, name, &(const char *){NULL});
        if (path && ledge_file_exists(path)) {
            bundle_add_copy(survey->bundle, join(survey, "licences/game", names[index]), path);
        } else if (at_top) {
            add_licences(survey, name);
        }
        free(path);
    }
    free(names);
}

void survey_gather(Survey *survey, Contents *contents, const char *path) {
    survey_choose_root(survey, path);
    const Pack *pack = &survey->pack;
    contents->is_campaign = pack->is_campaign;
    survey->sprites = ledge_sprites_load(NULL, survey->bundle->diagnostics);
    if (!survey->sprites) {
        return;
    }
    if (survey->game) {
        ledge_sprites_set_pack(survey->sprites, survey->game, NULL);
        record_indexes(survey, "sprites", true);
    }
    add_recorded(survey);
    contents->play = survey_name_of(survey, pack->kind == PACK_FILE && pack->file ? pack->file : path);
    bundle_has_memory(survey->bundle, contents->play != NULL);
    mark_levels(survey);
    needs_add_shipped(&survey->needs, add_own_audio, survey);
    if (survey->game) {
        add_named_audio(survey, "sounds", needs_word);
        add_named_audio(survey, "music", needs_tune);
    }
    if (survey->game || pack->kind != PACK_SINGLE) {
        add_licences(survey, ".");
    }
    bundle_has_memory(survey->bundle, icon_paint(&contents->icon, survey->sprites, pack));
}
