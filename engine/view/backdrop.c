/* A theme's layers, which scroll behind the action. */
#include "ledge/view.h"
#include "view/stage.h"

#define LAYER_LIMIT 8

static int32_t wrap(int64_t value, int32_t period) {
    return (int32_t)((value % period + period) % period);
}

/* Repeats the `part` of a layer across the list, each copy stretched as `band` is. */
static void draw_band(LedgeDrawList *list, const LedgeSprite *layer, LedgeRectangle part, LedgeRectangle band,
                      int32_t ticks) {
    LedgeRectangle visible = ledge_draw_visible(list);
    for (band.x = visible.x - wrap(visible.x - band.x, layer->width); band.x < visible.x + visible.width;
         band.x += layer->width) {
        ledge_draw_sprite_stretched(list, layer, part, band,
                                    (LedgeSpriteStyle){.frame = ledge_sprite_frame(layer, ticks)});
    }
}

/* Above a layer, in a frame that is taller: indoors the layer again, and outdoors more of the sky's top row.
 */
static void draw_above(LedgeDrawList *list, const LedgeSprite *layer, LedgeRectangle band, bool indoors,
                       int32_t ticks) {
    LedgeRectangle visible = ledge_draw_visible(list);
    if (!indoors) {
        band.height = ledge_min(band.y - visible.y, visible.height);
        band.y = visible.y;
        draw_band(list, layer, (LedgeRectangle){0, 0, layer->width, 1}, band, ticks);
        return;
    }
    int32_t end = ledge_min(band.y, visible.y + visible.height);
    for (band.y = visible.y - wrap(visible.y - band.y, layer->height); band.y < end;
         band.y += layer->height) {
        draw_band(list, layer, (LedgeRectangle){0, 0, layer->width, layer->height}, band, ticks);
    }
}

void ledge_backdrop_draw(LedgeDrawList *list, const char *theme, LedgeRectangle frame, LedgePoint scroll,
                         int32_t ticks) {
    const LedgeSprite *layers[LAYER_LIMIT];
    uint32_t count = 0;
    while (count < LAYER_LIMIT &&
           (layers[count] = ledge_sprites_numbered(list->sprites, theme, "backdrop", count))) {
        count++;
    }
    /* Layers that reach the picture's top are walls and roofs, which repeat upward. */
    bool indoors = count > 1 && layers[count - 1]->height >= LEDGE_VIEW_HEIGHT;
    for (uint32_t index = 0; index < count; index++) {
        const LedgeSprite *layer = layers[index];
        int64_t moved =
            ((int64_t)scroll.x * layer->parallax + (int64_t)ticks * layer->drift) >> LEDGE_FIXED_SHIFT;
        int32_t sunk =
            !indoors && index == 0 ? 0 : (int32_t)((int64_t)scroll.y * layer->parallax / LEDGE_ONE / 2);
        LedgeRectangle band = {frame.x - wrap(moved, layer->width),
                               frame.y + frame.height - layer->height + sunk, layer->width, layer->height};
        draw_band(list, layer, (LedgeRectangle){0, 0, layer->width, layer->height}, band, ticks);
        if (indoors || index == 0) {
            draw_above(list, layer, band, indoors, ticks);
        }
    }
}
