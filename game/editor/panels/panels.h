/* The panels at the right of the editor, each behind a tab. */
#ifndef GAME_EDITOR_PANELS_PANELS_H
#define GAME_EDITOR_PANELS_PANELS_H

#include <stdbool.h>

struct Editor;

typedef struct Panel {
    const char *name, *icon, *key;
    const char *detail; /* a sentence for its tab's tooltip */
    /* Fills a scrolling panel that is already begun, row by row. It is called only while there is a level. */
    void (*show)(struct Editor *editor);
    bool (*applies)(struct Editor *editor); /* whether it has a tab just now; NULL for always */
} Panel;

/* It ends with NULL. The first is the one that opens when an entity is selected. */
extern const Panel *const panels[];

/* What panels remember from frame to frame. It is zeroed for each document, and nothing frees it. */
typedef struct PanelsState {
    bool shows_looks, shows_physics; /* the parts that fold away */
    bool is_naming;                  /* a new room's name has yet to get the keys */
} PanelsState;

extern const Panel panel_inspector, panel_level, panel_rooms, panel_layers, panel_size, panel_pack;

#endif
