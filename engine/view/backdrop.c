/* A theme's sky, the pictures that scroll across it, and its weather. */
#include "content/sprites.h"
#include "ledge/view.h"
#include "view/layers.h"

/* A backdrop's edge is carried on in bands of this height. */
#define BAND_HEIGHT 32

/* Carries a backdrop's top row up to the edge of the frame, and its bottom row down. */
static void draw_beyond(LedgeTiling tiling, LedgeDrawList *list, const LedgeSprite *sprite,
                        LedgeSpriteStyle style) {
    LedgeRectangle visible = ledge_draw_visible(list);
    LedgeTiling bands = tiling;
    bands.first.height = BAND_HEIGHT;
    bands.end.y = ledge_min(tiling.first.y, visible.y + visible.height + 1);
    bands.first.y = bands.end.y - (bands.end.y - visible.y + BAND_HEIGHT) / BAND_HEIGHT * BAND_HEIGHT;
    ledge_tiling_draw(bands, list, sprite, (LedgeRectangle){0, 0, sprite->width, 1}, style);
    bands.first.y = ledge_max(tiling.first.y + tiling.first.height, visible.y - 1);
    bands.end.y = visible.y + visible.height + 1;
    ledge_tiling_draw(bands, list, sprite, (LedgeRectangle){0, sprite->height - 1, sprite->width, 1}, style);
}

/* With `is_sky`, nothing lies behind it. */
static void draw_backdrop(const LedgeLayer *layer, const LedgeSprite *sprite, LedgeDrawList *list,
                          const LedgeViewpoint *viewpoint, bool is_sky) {
    LedgeTiling tiling = ledge_layer_tiling(layer, ledge_sprite_size(list->sprites, sprite), viewpoint,
                                            ledge_draw_visible(list));
    LedgeSpriteStyle style = {.frame = ledge_sprite_frame(sprite, viewpoint->ticks), .tint = layer->tint};
    if (layer->tint & 255) {
        ledge_tiling_draw(tiling, list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height}, style);
    }
    if (layer->tint & 255 && is_sky && layer->repeat == LEDGE_REPEAT_X) {
        draw_beyond(tiling, list, sprite, style);
    }
}

static int32_t wrap(int64_t value, int32_t period) {
    return (int32_t)((value % period + period) % period);
}

/* The sprites "THEME/backdrop.N" say for themselves how they move. They sink half as fast as they slide, and
 * the first is the sky, which a colour replaces. */
static void draw_numbered(const LedgeTheme *theme, LedgeDrawList *list, const LedgeViewpoint *viewpoint,
                          bool has_sky) {
    const LedgeSprite *sprites[LEDGE_LAYER_LIMIT];
    uint32_t count = 0;
    while (count < LEDGE_LAYER_LIMIT &&
           (sprites[count] = ledge_theme_numbered(theme, list->sprites, "backdrop", count))) {
        count++;
    }
    /* Layers that reach the picture's top are walls and roofs, which repeat upward. */
    bool indoors = count > 1 && ledge_sprite_size(list->sprites, sprites[count - 1]).y >= LEDGE_VIEW_HEIGHT;
    LedgeViewpoint still = {.frame = viewpoint->frame, .ticks = viewpoint->ticks};
    for (uint32_t index = has_sky; index < count; index++) {
        const LedgeSprite *sprite = sprites[index];
        int64_t moved =
            (int64_t)viewpoint->corner.x * sprite->parallax + (int64_t)viewpoint->ticks * sprite->drift;
        int64_t sunk = !indoors && index == 0 ? 0
                                              : ((int64_t)viewpoint->lowest - viewpoint->corner.y) *
                                                    sprite->parallax / LEDGE_ONE / 2;
        LedgePoint size = ledge_sprite_size(list->sprites, sprite);
        LedgeLayer layer = {
            .type = LEDGE_LAYER_BACKDROP,
            .offset = {LEDGE_ONE / 2 - wrap(moved, size.x * LEDGE_ONE),
                       (indoors ? wrap(sunk, size.y)
                                : (int32_t)(sunk < LEDGE_VIEW_HEIGHT * 8 ? sunk : LEDGE_VIEW_HEIGHT * 8)) *
                           LEDGE_ONE},
            .repeat = indoors ? LEDGE_REPEAT_X | LEDGE_REPEAT_Y : LEDGE_REPEAT_X,
            .tint = LEDGE_WHITE};
        draw_backdrop(&layer, sprite, list, &still, index == 0);
    }
}

/* The sprites "THEME/weather.N" repeat both ways, over the action. Shipped weather belongs to the shipped
 * sky, so it goes when a game paints its own. */
static void draw_weather(const LedgeTheme *theme, LedgeDrawList *list, const LedgeViewpoint *viewpoint) {
    const LedgeSprite *sky = ledge_theme_numbered(theme, list->sprites, "backdrop", 0);
    for (uint32_t index = 0; index < LEDGE_LAYER_LIMIT; index++) {
        const LedgeSprite *sprite = ledge_theme_numbered(theme, list->sprites, "weather", index);
        if (!sprite ||
            (sky && ledge_sprite_is_own(list->sprites, sky) && !ledge_sprite_is_own(list->sprites, sprite))) {
            return;
        }
        LedgeLayer layer = {.type = LEDGE_LAYER_BACKDROP,
                            .parallax = {sprite->parallax, sprite->parallax},
                            .drift = {sprite->drift, ledge_sprite_fall(list->sprites, sprite)},
                            .repeat = LEDGE_REPEAT_X | LEDGE_REPEAT_Y,
                            .tint = LEDGE_WHITE};
        draw_backdrop(&layer, sprite, list, viewpoint, false);
    }
}

void ledge_backdrops_draw(const LedgeTheme *theme, LedgeDrawList *list, const LedgeViewpoint *viewpoint,
                          bool front) {
    LedgeColor sky = 0;
    for (const LedgeTheme *link = theme; link && !sky; link = link->parent) {
        sky = link->sky;
    }
    while (theme->parent && !theme->backdrops.items &&
           !ledge_theme_numbered(theme, list->sprites, "backdrop", 0)) {
        theme = theme->parent;
    }
    if (!front && sky) {
        ledge_draw_cover(list, sky);
    }
    if (!front && !theme->backdrops.items) {
        draw_numbered(theme, list, viewpoint, sky && !theme->defined);
    }
    if (front && !theme->backdrops.items && viewpoint->has_camera) {
        draw_weather(theme, list, viewpoint);
    }
    for (uint32_t index = 0; theme->backdrops.items && index < theme->backdrops.count; index++) {
        const LedgeLayer *layer = &theme->backdrops.items[index];
        if (layer->front == front) {
            draw_backdrop(layer, ledge_art_sprite(list->sprites, &layer->art, false), list, viewpoint,
                          index == 0 && !sky && !front);
        }
    }
}

void ledge_stage_draw_backdrops(const LedgeStage *stage, LedgeDrawList *list, const LedgeViewpoint *viewpoint,
                                bool front) {
    if (!stage->look->background) {
        ledge_backdrops_draw(&stage->theme, list, viewpoint, front);
    } else if (!front) {
        ledge_draw_cover(list, stage->look->background);
    }
}

void ledge_themes_draw_backdrop(const LedgeThemes *themes, const char *theme, LedgeDrawList *list,
                                int32_t scroll, int32_t ticks) {
    LedgeTheme found = ledge_themes_find(themes, theme);
    LedgeViewpoint viewpoint = {.frame = {list->width, list->height}, .corner = {scroll, 0}, .ticks = ticks};
    ledge_backdrops_draw(&found, list, &viewpoint, false);
}

void ledge_view_draw_backdrop(LedgeDrawList *list, const char *theme, int32_t scroll, int32_t ticks) {
    ledge_themes_draw_backdrop(NULL, theme, list, scroll, ticks);
}
