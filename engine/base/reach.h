/* The files of a map: tilesets, templates and pictures. Projects keep them in other folders, so their names
 * may lead up by "..". Whoever opens one must first see from its content that it is of the sort that was
 * asked for, and until then neither quote it nor put it in a load's record, whose files are copied. */
#ifndef BASE_REACH_H
#define BASE_REACH_H

#include <stdbool.h>

/* A relative path with no "." and no "NAME/..", and with "/" between its names. The caller frees it. */
char *ledge_path_tidy(const char *path);

/* On any system, since a map may come from another. */
bool ledge_path_is_absolute(const char *name);

/* As ledge_path_inside, but the name may lead out of the folder. It still cannot be an absolute path. */
char *ledge_path_reach(const char *folder, const char *name, const char **problem);

/* Whether a file is missing, or has nothing in it yet. The system's own files, which may block, say so too.
 */
bool ledge_file_is_blank(const char *path);

#endif
