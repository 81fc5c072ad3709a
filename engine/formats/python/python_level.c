#include "formats/python/python_level.h"

#include "formats/python/reader.h"

bool ledge_is_python_level(const LedgeJson *root) {
    static const char *const own_keys[] = {"image_name", "ground", "maps", "step", "checkpoint", "flagpole"};
    bool found = false;
    for (size_t index = 0; index < LEDGE_COUNT(own_keys); index++) {
        found |= ledge_json_get(root, own_keys[index]) != NULL;
    }
    return found && !ledge_json_get(root, "tiles");
}

static void note_pictures(const LedgeDocument *document) {
    const LedgeJson *picture = ledge_json_get(document->root, "image_name");
    picture = picture ? picture : ledge_json_get(document->root, "flagpole");
    if (picture) {
        ledge_report(
            document->diagnostics, LEDGE_NOTE, &document->source, ledge_json_key_offset(document, picture),
            "the painted scenery and the enemies' colours are not carried over: each room gets a theme");
    }
}

static void translate(PythonLevel *level) {
    if (!ledge_python_read_entries(level) || !ledge_python_lay_out_rooms(level)) {
        return;
    }
    ledge_python_find_fortresses(level);
    if (!ledge_python_draw_terrain(level)) {
        return;
    }
    ledge_python_add_actors(level);
    ledge_python_add_triggers(level);
    ledge_python_furnish_fortresses(level);
    ledge_python_cut_rooms(level);
    note_pictures(level->document);
}

bool ledge_import_python_level(LedgeDocument *document, const LedgeLoadOptions *options) {
    PythonLevel level = {.document = document};
    if (ledge_sketch_start(&level.sketch, document, "python_super_mario.json", options)) {
        translate(&level);
    }
    /* A slip in the JSON itself was reported before the sketch began. */
    bool sound = ledge_document_is_sound(document);
    return ledge_sketch_finish(&level.sketch) && sound;
}
