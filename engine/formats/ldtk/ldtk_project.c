#include "formats/ldtk/ldtk_project.h"

#include "formats/ldtk/reader.h"
#include "ledge/file.h"

#include <stdlib.h>

bool ledge_is_ldtk_project(const LedgeJson *root) {
    return !ledge_json_get(root, "tiles") &&
           (ledge_json_get(root, "jsonVersion") ||
            (ledge_json_get(root, "defs") &&
             (ledge_json_get(root, "levels") || ledge_json_get(root, "worlds"))));
}

bool ledge_is_ldtk_level(const LedgeJson *root) {
    return !ledge_json_get(root, "tiles") && ledge_json_get(root, "layerInstances");
}

static void write_rooms(LdtkProject *project) {
    Meanings *meanings = &project->meanings;
    for (int32_t index = 0; index < project->room_count; index++) {
        const LdtkRoom *room = &project->rooms[index];
        ledge_regions_fill_void(meanings, project->regions, index, room->grid, room->marks);
        ledge_meanings_settle_grid(meanings, room->grid);
    }
    ledge_meanings_choose_characters(meanings);
    for (int32_t index = 0; index < project->room_count; index++) {
        const LdtkRoom *room = &project->rooms[index];
        ledge_meanings_write_room(meanings, room->tree, room->grid, ledge_json_offset(room->tree));
        ledge_regions_add_screens(project->regions, index, room->tree);
    }
}

static LedgeJson *translate(LdtkProject *project, const LedgeDocument *overlay) {
    const LedgeDocument *document = project->document;
    Meanings *meanings = &project->meanings;
    if (!ledge_meanings_start(meanings, document, overlay, project->options) ||
        !ledge_meanings_have_memory(meanings, project->folder && project->scratch) ||
        !ledge_meanings_learn_names(meanings)) {
        return NULL;
    }
    ledge_ldtk_gather(project);
    if (!ledge_document_is_sound(document)) {
        return NULL;
    }
    ledge_ldtk_survey(project);
    ledge_ldtk_interpret_entities(project);
    if (!ledge_ldtk_lay_out(project)) {
        return NULL;
    }
    ledge_ldtk_link_rooms(project);
    EACH(LdtkLayer, layer, project->layers) {
        ledge_ldtk_paint_layer(project, layer);
    }
    ledge_ldtk_paint_entities(project);
    if (!ledge_document_is_sound(document)) {
        return NULL;
    }
    write_rooms(project);
    ledge_ldtk_add_entities(project);
    ledge_ldtk_add_art(project);
    ledge_meanings_have_memory(meanings, ledge_json_is_complete(project->scratch));
    return ledge_meanings_finish(meanings);
}

bool ledge_import_ldtk_project(LedgeDocument *document, const LedgeDocument *overlay,
                               const LedgeLoadOptions *options) {
    if (!ledge_is_ldtk_project(document->root)) {
        ledge_json_error(document, document->root,
                         "this is one level of an LDtk project, and has none of its definitions; give the "
                         "project's .ldtk file");
        return false;
    }
    LdtkProject project = {.document = document,
                           .options = options,
                           .folder = ledge_path_folder(document->source.path),
                           .scratch = ledge_json_new_array()};
    LedgeJson *tree = translate(&project, overlay);
    EACH(LdtkLevel, level, project.levels) {
        ledge_json_free(level->external);
    }
    free(project.levels.items);
    free(project.layers.items);
    free(project.entities.items);
    free(project.folder);
    ledge_json_free(project.scratch);
    ledge_meanings_free(&project.meanings);
    ledge_json_free(document->root);
    document->root = tree;
    return tree != NULL;
}
