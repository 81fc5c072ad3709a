/* What the steps of contents_gather share. */
#ifndef EXPORT_CONTENTS_SURVEY_H
#define EXPORT_CONTENTS_SURVEY_H

#include "export/contents/needs.h"
#include "export/export.h"
#include "ledge/file.h"

#include <string.h>

typedef struct Survey {
    Bundle *bundle;
    LedgeLoadOptions options;
    LedgeLoadRecord record;
    Needs needs;
    Pack pack;
    LedgeSprites *sprites;
    char *game;         /* its folder, if it is a whole game or in one */
    const char *root;   /* the folder that holds all its files */
    const char *prefix; /* what that becomes in the bundle */
    const char *way; /* from there down to the root, with a "/" before each name: "" unless a map leads up */
    Contents *contents;
} Survey;

static inline const char *join(Survey *survey, const char *folder, const char *name) {
    return bundle_keep(survey->bundle, ledge_path_join(folder, name));
}

static inline bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static inline bool has_extension_of(const char *path, const char *const *extensions) {
    while (*extensions && !ledge_path_has_extension(path, *extensions)) {
        extensions++;
    }
    return *extensions != NULL;
}

/* ---- check.c ---- */

/* Whatever is wrong with it has been said, or does not matter. Free the document. */
const LedgeJson *survey_peek(LedgeDocument *document, const char *path);

/* It comes first, as the loader would tell the author to allow them. */
void survey_refuse_plugins(Survey *survey, const char *path);

/* Returns the game's name. */
const char *survey_load(Survey *survey, const char *path);

/* ---- paths.c ---- */

/* NULL if it is outside the root. Links count only until the path is in the root: from there the game asks
 * for a file by the name that it has, wherever that leads. */
const char *survey_name_of(Survey *survey, const char *path);

void survey_choose_root(Survey *survey, const char *path);

/* A map may reach its tilesets and pictures by "../", so the bundle keeps as many of the folders above the
 * root as that takes. */
void survey_make_room_for(Survey *survey, const char *path);

/* ---- files.c ---- */

void survey_gather(Survey *survey, Contents *contents, const char *path);

#endif
