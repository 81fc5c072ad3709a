/* An overlay is a small level that names a map in place of "tiles", and says more about it:
 *
 *     {"map": "forest.tmx", "means": {"Fruit": "coin"}, "start": [2, 9], "physics": "agile"}
 *
 * The level that is loaded is the map's, with the overlay's other keys added. */
#ifndef FORMATS_MEANING_OVERLAY_H
#define FORMATS_MEANING_OVERLAY_H

#include "ledge/load.h"

#define OVERLAY_MAP_KEY "map"

bool ledge_is_overlay(const LedgeJson *root);

#endif
