/* Checks a game by loading all of it, which records the files that it reads. */
#include "export/contents/survey.h"

#include "ledge/pack.h"

#include <stdlib.h>

const LedgeJson *survey_peek(LedgeDocument *document, const char *path) {
    LedgeDiagnostics ignored = {0};
    *document = (LedgeDocument){0};
    if (ledge_file_stamp(path)) {
        ledge_document_read(document, path, &ignored);
    }
    ledge_diagnostics_free(&ignored);
    return document->root;
}

void survey_refuse_plugins(Survey *survey, const char *path) {
    LedgeDocument pack;
    const LedgeJson *plugin = ledge_json_first(ledge_json_get(survey_peek(&pack, path), "plugins"));
    if (plugin && ledge_json_get(pack.root, "levels")) {
        const char *name = ledge_json_string(ledge_json_get(plugin, "name"));
        pack.diagnostics = survey->bundle->diagnostics;
        ledge_json_error(&pack, plugin, "this game needs the plugin \"%s\", but %s", name ? name : "",
                         EXPORT_NO_PLUGINS);
    }
    ledge_document_free(&pack);
}

static void load_level(Survey *survey, const char *path, const char **title) {
    LedgeDiagnostics found = {0};
    LedgeLevel *level = ledge_level_load(path, &survey->options, &found);
    ledge_diagnostics_merge(survey->bundle->diagnostics, &found);
    if (level) {
        needs_note_level(&survey->needs, level);
        LedgeDocument tree;
        ledge_level_read_document(&tree, path, &survey->options, &found);
        needs_note_tree(&survey->needs, tree.root);
        ledge_document_free(&tree);
    }
    if (level && title && level->name) {
        *title = bundle_format(survey->bundle, "%s", level->name);
    }
    const Identity *identity = &survey->pack.identity;
    for (uint32_t hero = 1; level && hero < identity->heroes.count; hero++) {
        LedgeLevel *other =
            ledge_level_load_as(path, hero_player(&identity->heroes.items[hero]), &survey->options, &found);
        if (other) {
            needs_note_level(&survey->needs, other);
        }
        ledge_level_destroy(other);
    }
    ledge_level_destroy(level);
    ledge_diagnostics_free(&found);
}

/* As against the notes and the data of other programs that a folder may hold. */
static bool resembles_level(const char *path) {
    char *text = ledge_file_read(path, NULL, NULL);
    bool resembles = !text || strstr(text, "\"tiles\"") ||
                     has_extension_of(path, (const char *const[]){".tmj", ".tmx", ".world", ".ldtk", NULL});
    if (!resembles && ledge_path_has_extension(path, ".txt")) {
        size_t width = strcspn(text, "\n");
        resembles = text[width] && width > 1 && strcspn(text + width + 1, "\n") == width &&
                    strcspn(text, " \n") == width;
    }
    free(text);
    return resembles;
}

const char *survey_load(Survey *survey, const char *path) {
    Pack *pack = &survey->pack;
    LedgeDiagnostics messages = {0};
    pack_load(pack, path, &survey->options, &messages);
    /* Playing a folder leaves out a broken level with a warning. An export must not. */
    for (size_t index = 0; pack->kind == PACK_FOLDER && index < messages.count; index++) {
        if (messages.items[index].severity == LEDGE_WARNING && resembles_level(messages.items[index].path)) {
            load_level(survey, messages.items[index].path, NULL);
        }
    }
    if (bundle_is_sound(survey->bundle)) {
        ledge_diagnostics_merge(survey->bundle->diagnostics, &messages);
    }
    ledge_diagnostics_free(&messages);
    const char *title = pack->identity.name;
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        load_level(survey, pack->levels.items[index].path, pack->kind == PACK_SINGLE ? &title : NULL);
    }
    if (pack->identity.title.level && bundle_is_sound(survey->bundle)) {
        load_level(survey, pack->identity.title.level, NULL);
    }
    ledge_load_record_file(pack->file ? &survey->record : NULL, pack->file);
    ledge_pack_check_assets(survey->game, survey->bundle->diagnostics);
    needs_note_pack(&survey->needs, pack);
    return title;
}
