#ifndef LOAD_DEFINITIONS_THEMES_H
#define LOAD_DEFINITIONS_THEMES_H

#include "content/looks.h"
#include "load/files.h"

/* Builds the "themes" of all the files, after the blocks and kinds that they may name. */
void ledge_loader_build_themes(Loader *loader);

/* Fills in the level's `theme_names`. */
void ledge_loader_list_themes(Loader *loader);

/* Reads a room's "theme" and "music". The first room's are those of any other that leaves them out. */
void ledge_loader_read_room_theme(Loader *loader, const LedgeJson *room, uint32_t area);

#endif
