/* The keys of themes and layers. */
#ifndef LOAD_LOOK_KEYS_H
#define LOAD_LOOK_KEYS_H

#include "load/keys.h"

/* Either way from 0. */
#define LOADER_PARALLAX_LIMIT LEDGE_FIXED(4)
#define LOADER_DRIFT_LIMIT LEDGE_FIXED(16)
#define LOADER_OFFSET_LIMIT LEDGE_FIXED(262144)

/* The parameters are fields of a LedgeArt, and the first is its sprite. */
extern const KeySet ledge_art_keys, ledge_backdrop_keys, ledge_layer_keys;
extern const KeySet ledge_theme_keys;

/* In the order of LedgeAnchor, and by LedgeRepeat bits. Each ends with NULL. */
extern const char *const ledge_anchor_names[];
extern const char *const ledge_repeat_names[];

#endif
