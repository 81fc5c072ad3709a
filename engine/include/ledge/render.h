/* A picture of a whole level as it starts: its rooms one under another, 16 pixels to a tile. It shows what
 * play hides: invisible blocks, the paths of platforms, and where warps lead. */
#ifndef LEDGE_RENDER_H
#define LEDGE_RENDER_H

#include "ledge/draw.h"
#include "ledge/level.h"

/* A level that would need more pixels than this is drawn smaller, as a plan in flat colours. */
#define LEDGE_RENDER_PIXEL_LIMIT (INT64_C(1) << 27)

/* Zeroed, it shows every room and nothing more. */
typedef struct LedgeRenderOptions {
    const LedgeArea *area; /* one of the level's rooms, or NULL for all */
    bool ruler;            /* numbers the columns and rows */
    /* Draws over a room, in the room's own pixels; or NULL. It is called for each part of the picture, and
     * ledge_draw_visible tells which. A plan has no overlay. */
    void (*overlay)(void *context, LedgeDrawList *list, int32_t area);
    void *context;
} LedgeRenderOptions;

/* Writes the picture as a PNG, with the shipped sprites. Returns false after reporting why. */
bool ledge_render_level(const LedgeLevel *level, LedgeRenderOptions options, const char *path,
                        LedgeDiagnostics *diagnostics);

#endif
