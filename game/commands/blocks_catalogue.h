/* The catalogue that `ledge blocks` prints, as a tree: both of its forms are written from this. */
#ifndef COMMANDS_BLOCKS_CATALOGUE_H
#define COMMANDS_BLOCKS_CATALOGUE_H

#include "ledge/load.h"

/* An object of lists: blocks, properties, triggers, conditions, actions and entities. The caller frees it. */
LedgeJson *blocks_catalogue(const LedgeLevel *level, const LedgeLoadRecord *record);

#endif
