/* The palette: all that a level can hold, in groups. And the hand, which holds one of them. */
#ifndef GAME_EDITOR_PALETTE_H
#define GAME_EDITOR_PALETTE_H

#include "editor/tools/pieces.h"
#include "editor/ui/paint.h"

#define PALETTE_QUERY_SIZE 64

typedef struct Hand {
    LedgeText thing;    /* as edits.h has it */
    LedgeText name;     /* of its block, kind or piece */
    const Piece *piece; /* instead of a thing; or NULL */
} Hand;

typedef struct PaletteItem {
    const char *group, *name, *description;
    const Piece *piece; /* or NULL */
    const char *sprite; /* empty if it has none */
    bool is_own;
} PaletteItem;

/* Zeroed, it is empty. */
typedef struct Palette {
    LEDGE_LIST(PaletteItem) items; /* group by group. Their strings are the level's */
    bool is_current;
    char query[PALETTE_QUERY_SIZE];
    bool wants_keys;
    UiScroll scroll;
} Palette;

/* Lists the level's own names and its plugins' first, and then the shipped ones. */
void palette_list(Palette *palette, const LedgeLevel *level, const LedgeOutline *outline);

/* A few letters that tell one of the level's own things from others with the same picture; else empty. */
UiString palette_item_caption(const Palette *palette, const PaletteItem *item);

/* Whether each word of a query is in an item's name, group or description. */
bool palette_item_matches(const PaletteItem *item, const char *query);

void hand_take(Hand *hand, const char *name, const char *thing, const Piece *piece);
void hand_free(Hand *hand);

#endif
