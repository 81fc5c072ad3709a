/* The steps of `ledge export`. A game's contents and a runtime are each gathered into a bundle, the two are
 * made into a page or a program, and only then is anything written. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "export/bundle.h"
#include "ledge/image.h"
#include "ledge/load.h"

#define EXPORT_ICON_SIDE 256

#define EXPORT_NO_PLUGINS                                                                                  \
    "a plugin is compiled for one system, so only --linux can carry it. For a page or for Windows, write " \
    "its behaviour in JSON"

typedef enum ExportTarget {
    TARGET_WEB,
    TARGET_WINDOWS,
    TARGET_LINUX,
    TARGET_COUNT,
} ExportTarget;

/* ---- contents/ ---- */

typedef struct Contents {
    Bundle bundle;                    /* assets/, game/ and any licences/ of the game's own */
    const char *title;                /* any text, but not blank */
    const char *play;                 /* the level, pack or folder in the bundle */
    LEDGE_LIST(const char *) plugins; /* in the bundle, in the order that they load in */
    LEDGE_LIST(const char *) outside; /* the paths of the files that lie outside its folder */
    LedgeImage icon;                  /* EXPORT_ICON_SIDE pixels each way */
    bool is_campaign;
} Contents;

/* Checks a level, a pack or a folder, and gathers what it uses. Free the contents whatever the result.
 * `plugins` are the paths of those in `options`, and end with NULL; it is NULL itself if the target can load
 * none. */
bool contents_gather(Contents *contents, const char *path, const LedgeLoadOptions *options,
                     const char *const *plugins, LedgeDiagnostics *diagnostics);
void contents_free(Contents *contents);

/* ---- names.c ---- */

/* The nearest to a title that every system takes for a file's name. */
const char *name_for_file(Bundle *bundle, const char *title);

/* Plain ASCII, and different for each title: what a game's saves are kept under. */
const char *name_for_saves(Bundle *bundle, const char *title);

/* Reports the files that a target could not hold under their names. */
void names_check(const Bundle *bundle, ExportTarget target);

/* ---- runtime.c ---- */

extern const char *const target_names[TARGET_COUNT];

/* Gathers a runtime's files, from `chosen` unless that is NULL. `game` is for the advice if there is none. */
bool runtime_gather(Bundle *runtime, ExportTarget target, const char *chosen, const char *game);

/* Of the one file that every runtime for that target has. */
const char *runtime_program_name(ExportTarget target);

/* ---- page.c and program.c ---- */

bool page_runtime_has_editor(const Bundle *runtime);

/* The result points into the other two bundles. */
void page_assemble(Bundle *page, const Contents *contents, const Bundle *runtime, bool with_editor);
void program_assemble(Bundle *program, const Contents *contents, const Bundle *runtime, ExportTarget target);

/* ---- folder.c and archive.c ---- */

/* Whether nothing of the user's would be lost. If not, an error says why. */
bool may_write_folder(Bundle *bundle, const char *path);
bool may_write_archive(Bundle *bundle, const char *path);

/* The path itself if it exists, or else the nearest above it that does. */
const char *nearest_folder(Bundle *bundle, const char *path);

/* Each writes all or nothing. An archive unpacks into the one folder `top`. */
bool write_folder(Bundle *bundle, const char *path);
bool write_archive(Bundle *bundle, const char *path, const char *top, ExportTarget target);

#endif
