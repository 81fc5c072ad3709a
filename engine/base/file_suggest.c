#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_COMPARED_FILES = 10000,
};

static size_t stem_length(const char *name) {
    const char *extension = strrchr(name, '.');
    return extension ? (size_t)(extension - name) : strlen(name);
}

static bool has_same_stem(const char *first, const char *second) {
    return stem_length(first) == stem_length(second) && strncmp(first, second, stem_length(first)) == 0;
}

LedgeSuggestion ledge_path_suggest(const char *path, const char *except) {
    const char *name = ledge_path_name(path);
    const char *extension = strrchr(name, '.');
    LedgeSuggestion suggestion = {.given = name};
    char *folder = ledge_path_folder(path);
    char **neighbours = folder ? ledge_folder_list(folder, "") : NULL;
    for (size_t index = 0; neighbours && neighbours[index] && index < MOST_COMPARED_FILES; index++) {
        const char *neighbour = neighbours[index];
        bool same_stem = has_same_stem(name, neighbour);
        if (strcmp(neighbour, name) == 0 || (except && strcmp(neighbour, except) == 0)) {
            continue;
        }
        /* A name that lacks only its extension is as near as any can be. */
        suggestion.given = same_stem && !extension ? neighbour : name;
        if (!extension || same_stem || ledge_path_has_extension(neighbour, extension)) {
            ledge_suggestion_offer(&suggestion, neighbour);
        }
    }
    suggestion.given = name;
    suggestion.best = NULL;
    free(neighbours);
    free(folder);
    return suggestion;
}
