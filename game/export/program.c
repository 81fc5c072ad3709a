/* A game as a program for Windows or Linux, with its files beside it. */
#include "export/export.h"

#include "export/windows_icon.h"

#include <string.h>

static void add_manifest(Bundle *program, const Contents *contents) {
    LedgeJson *root = ledge_json_new_object();
    ledge_json_add_number(root, "format", EXPORT_FORMAT);
    ledge_json_add_string(root, "name", contents->title);
    ledge_json_add_string(root, "id", name_for_saves(program, contents->title));
    ledge_json_add_string(root, "play", contents->play);
    LedgeJson *plugins = ledge_json_add_array(root, "plugins");
    for (uint32_t index = 0; index < contents->plugins.count; index++) {
        ledge_json_add_string(plugins, NULL, contents->plugins.items[index]);
    }
    LedgeText text = {.failed = !ledge_json_is_complete(root)};
    ledge_json_format(root, &text);
    bundle_add_text(program, EXPORT_MANIFEST, &text);
    ledge_json_free(root);
}

static void paint_icon(Bundle *program, BundleFile *file, const LedgeImage *icon) {
    uint8_t *copy = ledge_arena_copy(&program->arena, file->bytes, file->size + 1);
    if (bundle_has_memory(program, copy != NULL) && windows_icon_paint(copy, file->size, icon)) {
        file->bytes = (const char *)copy;
    } else if (copy) {
        ledge_report_file(program->diagnostics, LEDGE_WARNING, file->source,
                          "this has no room for the game's icon");
    }
}

void program_assemble(Bundle *program, const Contents *contents, const Bundle *runtime, ExportTarget target) {
    const char *own_name = runtime_program_name(target);
    for (uint32_t index = 0; index < runtime->files.count; index++) {
        BundleFile file = runtime->files.items[index];
        if (strcmp(file.name, own_name) == 0) {
            if (target == TARGET_WINDOWS) {
                paint_icon(program, &file, &contents->icon);
            }
            file.is_program = true;
            file.name = bundle_format(program, "%s%s", name_for_file(program, contents->title),
                                      file.name + strlen("ledge"));
        }
        bundle_add(program, file);
    }
    for (uint32_t index = 0; index < contents->bundle.files.count; index++) {
        bundle_add(program, contents->bundle.files.items[index]);
    }
    add_manifest(program, contents);
}
