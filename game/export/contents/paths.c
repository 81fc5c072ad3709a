/* The names that a game's files get in the bundle. */
#include "export/contents/survey.h"

#include "os/files.h"

#include <stdlib.h>

/* Follows "." and "..". False if that leads above the start. */
static bool append_path(LedgeText *name, const char *path) {
    for (size_t length = 0; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        if (length == 2 && starts_with(path, "..")) {
            if (name->length == 0) {
                return false;
            }
            name->length = (size_t)(strrchr(name->data, '/') - name->data);
            name->data[name->length] = '\0';
        } else if (length > 1 || (length == 1 && *path != '.')) {
            ledge_text_format(name, "/%.*s", (int)length, path);
        }
    }
    return true;
}

const char *survey_name_of(Survey *survey, const char *path) {
    const char *found = NULL;
    size_t root_length = strcmp(survey->root, "/") == 0 ? 0 : strlen(survey->root);
    for (size_t end = path[0] == '/'; !found && end <= strlen(path); end++) {
        if (end > 0 && path[end] && path[end - 1] != '/') {
            continue;
        }
        char *real = ledge_os_real_path(end ? bundle_format(survey->bundle, "%.*s", (int)end, path) : ".");
        LedgeText name = {0};
        ledge_text_append(&name, survey->way);
        if (real && strncmp(real, survey->root, root_length) == 0 &&
            (!real[root_length] || real[root_length] == '/') && append_path(&name, real + root_length) &&
            append_path(&name, path + end)) {
            found = bundle_format(survey->bundle, "%s%s", survey->prefix, ledge_text_string(&name));
        }
        bundle_has_memory(survey->bundle, !name.failed);
        ledge_text_free(&name);
        free(real);
    }
    return found;
}

void survey_choose_root(Survey *survey, const char *path) {
    Bundle *bundle = survey->bundle;
    const char *folder = survey->game                 ? survey->game
                         : ledge_path_is_folder(path) ? path
                                                      : bundle_keep(bundle, ledge_path_folder(path));
    survey->root = bundle_keep(bundle, ledge_os_real_path(folder));
    /* A game that takes its name from its folder keeps that folder. */
    LedgeDocument file = {0};
    bool is_named = survey->pack.file ? ledge_json_get(survey_peek(&file, survey->pack.file), "name") != NULL
                                      : survey->pack.kind == PACK_SINGLE;
    survey->prefix =
        is_named ? "game"
                 : bundle_format(bundle, "game/%s", name_for_file(bundle, ledge_path_name(survey->root)));
    survey->way = "";
    ledge_document_free(&file);
}

void survey_make_room_for(Survey *survey, const char *path) {
    const char *prefix = survey->prefix;
    const char *way = survey->way;
    for (size_t start = strlen(survey->root) - strlen(way); !survey_name_of(survey, path);) {
        if (start == 0) {
            survey->prefix = prefix;
            survey->way = way;
            return;
        }
        while (start > 0 && survey->root[--start] != '/') {
        }
        survey->prefix = "game";
        survey->way = survey->root + start;
    }
}
