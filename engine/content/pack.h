/* Paths inside a game's folder. Each result is the caller's to free. */
#ifndef CONTENT_PACK_H
#define CONTENT_PACK_H

#include "ledge/pack.h"

/* The way from a game's folder down to one inside it: "." if they are the same. */
char *ledge_pack_way_down(const char *top, const char *folder);

/* As ledge_path_inside, but in a game the name may lead anywhere in that. */
char *ledge_pack_path_inside(const char *folder, const char *name, const char **problem);

/* The pack.json of the game that holds a file or a folder, or NULL. */
char *ledge_pack_file_of(const char *path);

#endif
