/* A game as a program for Windows or Linux, with its files beside it. */
#include "export/export.h"

#include <string.h>

static void add_manifest(Bundle *program, const Contents *contents) {
    LedgeJson *root = ledge_json_new_object();
    ledge_json_add_number(root, "format", EXPORT_FORMAT);
    ledge_json_add_string(root, "name", contents->title);
    ledge_json_add_string(root, "id", name_for_saves(program, contents->title));
    ledge_json_add_string(root, "play", contents->play);
    LedgeText text = {.failed = !ledge_json_is_complete(root)};
    ledge_json_format(root, &text);
    bundle_add_text(program, EXPORT_MANIFEST, &text);
    ledge_json_free(root);
}

void program_assemble(Bundle *program, const Contents *contents, const Bundle *runtime, ExportTarget target) {
    const char *own_name = runtime_program_name(target);
    for (uint32_t index = 0; index < runtime->files.count; index++) {
        BundleFile file = runtime->files.items[index];
        /* The program, and any other form of it, such as ledge.com. */
        if (strncmp(file.name, "ledge.", strlen("ledge.")) == 0 || strcmp(file.name, own_name) == 0) {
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
