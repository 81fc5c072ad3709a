#include "view/layers.h"

#include "ledge/editing.h"
#include "ledge/view.h"
#include "view/fine.h"
#include "view/tile_art.h"
#include "view/tint.h"

#define FADE_TICKS 12
#define FADED_ALPHA 80

/* How far a block's picture may reach out of its layer. */
#define OVERHANG (3 * LEDGE_TILE_PIXELS)

/* One axis of a layer. */
typedef struct Axis {
    int64_t shift; /* of the camera, as the layer follows it, in fixed point */
    int32_t home;  /* where the layer starts when that is 0 */
    int32_t length;
    bool repeats;
} Axis;

typedef struct Run {
    int32_t start, end;
    LedgeFixed nudge;
} Run;

/* `rest` is where the camera is when parallax has moved the layer nowhere. */
static int64_t follow(int32_t corner, LedgeFixed remainder, int32_t rest, LedgeFixed parallax) {
    int64_t moved = ((int64_t)corner - rest) * LEDGE_ONE + remainder;
    return (int64_t)rest * LEDGE_ONE + (moved * parallax >> LEDGE_FIXED_SHIFT);
}

static LedgePoint rest_of(const LedgeLayer *layer, const LedgeViewpoint *viewpoint) {
    if (layer->has_origin && viewpoint->has_camera) {
        LedgePoint origin = ledge_point_from_vector(layer->origin);
        return (LedgePoint){origin.x - viewpoint->frame.x / 2, origin.y - viewpoint->frame.y / 2};
    }
    /* The anchor counts halves of the way up. */
    return (LedgePoint){viewpoint->first.x,
                        viewpoint->lowest - (viewpoint->lowest - viewpoint->first.y) * layer->anchor / 2};
}

/* The place in a layer that is at the frame's top left. */
static LedgeFinePoint shift_of(const LedgeLayer *layer, const LedgeViewpoint *viewpoint) {
    LedgePoint rest = rest_of(layer, viewpoint);
    int64_t ticks = viewpoint->ticks;
    return (LedgeFinePoint){follow(viewpoint->corner.x, viewpoint->remainder.x, rest.x, layer->parallax.x) -
                                layer->offset.x - ticks * layer->drift.x,
                            follow(viewpoint->corner.y, viewpoint->remainder.y, rest.y, layer->parallax.y) -
                                layer->offset.y - ticks * layer->drift.y};
}

/* It rounds as the camera does, so a layer with a parallax of 1 keeps exactly in step with the room. */
static int64_t whole_pixels(int64_t shift) {
    return (shift + LEDGE_ONE / 2) >> LEDGE_FIXED_SHIFT;
}

static Run lay(Axis axis, int32_t from, int32_t to) {
    int64_t whole = whole_pixels(axis.shift);
    LedgeFixed nudge = (LedgeFixed)(whole * LEDGE_ONE - axis.shift);
    int64_t start = axis.home - whole;
    if (axis.repeats) {
        return (Run){from - (int32_t)(((from - start) % axis.length + axis.length) % axis.length), to, nudge};
    }
    /* One that has drifted far off waits just out of sight. */
    start = start < from - axis.length ? from - axis.length : start > to ? to : start;
    return (Run){(int32_t)start, (int32_t)start + 1, nudge};
}

LedgeTiling ledge_layer_tiling(const LedgeLayer *layer, LedgePoint size, const LedgeViewpoint *viewpoint,
                               LedgeRectangle visible) {
    LedgePoint rest = rest_of(layer, viewpoint);
    LedgePoint home = {0, 0};
    if (layer->type == LEDGE_LAYER_BACKDROP) {
        home = (LedgePoint){rest.x,
                            rest.y + (viewpoint->frame.y - size.y) * (LEDGE_ANCHOR_TOP - layer->anchor) / 2};
    }
    LedgeFinePoint shift = shift_of(layer, viewpoint);
    Axis across = {shift.x, home.x, size.x, layer->repeat & LEDGE_REPEAT_X};
    Axis down = {shift.y, home.y, size.y, layer->repeat & LEDGE_REPEAT_Y};
    int32_t margin = layer->type == LEDGE_LAYER_BLOCKS ? OVERHANG : 1;
    Run x = lay(across, visible.x - margin, visible.x + visible.width + margin);
    Run y = lay(down, visible.y - margin, visible.y + visible.height + margin);
    return (LedgeTiling){{x.start, y.start, size.x, size.y}, {x.end, y.end}, {x.nudge, y.nudge}};
}

void ledge_tiling_draw(LedgeTiling tiling, LedgeDrawList *list, const LedgeSprite *sprite,
                       LedgeRectangle part, LedgeSpriteStyle style) {
    LedgeRectangle copy = tiling.first;
    ledge_draw_nudge(list, tiling.nudge);
    for (; copy.y < tiling.end.y; copy.y += copy.height) {
        for (copy.x = tiling.first.x; copy.x < tiling.end.x; copy.x += copy.width) {
            ledge_draw_sprite_stretched(list, sprite, part, copy, style);
        }
    }
    ledge_draw_unnudge(list, tiling.nudge);
}

static bool is_tile_art(const LedgeLayer *layer) {
    return layer->type == LEDGE_LAYER_GRID || layer->type == LEDGE_LAYER_OBJECTS ||
           layer->type == LEDGE_LAYER_TILE;
}

static LedgePoint size_of(const LedgeStage *stage, const LedgeLayer *layer) {
    if (layer->type == LEDGE_LAYER_BLOCKS) {
        return (LedgePoint){layer->grid.width * LEDGE_TILE_PIXELS, layer->grid.height * LEDGE_TILE_PIXELS};
    }
    return ledge_sprite_size(stage->sprites, ledge_art_sprite(stage->sprites, &layer->art, false));
}

/* The stage on which a layer's cells are drawn as a room's are. Where the layer reaches the room's edge, its
 * terrain goes on. */
static LedgeStage stage_of(const LedgeStage *room, const LedgeLayer *layer) {
    LedgeStage stage = *room;
    LedgePoint offset = ledge_point_from_vector(layer->offset);
    LedgePoint size = size_of(room, layer);
    bool keeps_pace = layer->parallax.x <= LEDGE_ONE && layer->drift.x == 0;
    bool fills_view = room->area->height * LEDGE_TILE_PIXELS >= LEDGE_VIEW_HEIGHT;
    stage.area = &layer->grid;
    stage.layer = layer;
    stage.roof = LEDGE_ROOF_NONE;
    stage.joined_sides =
        (keeps_pace && offset.x <= 0 ? LEDGE_SOLID_LEFT : 0) |
        (keeps_pace && offset.x + size.x >= room->area->width * LEDGE_TILE_PIXELS ? LEDGE_SOLID_RIGHT : 0) |
        (fills_view && offset.y <= 0 ? LEDGE_SOLID_TOP : 0) |
        (offset.y + size.y >= room->area->height * LEDGE_TILE_PIXELS ? LEDGE_SOLID_BOTTOM : 0);
    return stage;
}

static void draw_blocks(const LedgeStage *room, LedgeDrawList *list, const LedgeLayer *layer,
                        LedgeTiling tiling, LedgeColor tint) {
    LedgeStage stage = stage_of(room, layer);
    LedgePoint origin = list->origin;
    uint32_t mark = list->commands.count;
    ledge_draw_nudge(list, tiling.nudge);
    for (int32_t y = tiling.first.y; y < tiling.end.y; y += tiling.first.height) {
        for (int32_t x = tiling.first.x; x < tiling.end.x; x += tiling.first.width) {
            ledge_draw_origin(list, origin.x + x, origin.y + y);
            ledge_stage_draw_layer_cells(&stage, list);
        }
    }
    ledge_draw_origin(list, origin.x, origin.y);
    ledge_draw_unnudge(list, tiling.nudge);
    ledge_draw_tint_since(list, mark, tint);
}

/* The offset is no part of the nudge, which would round it one way or the other as the camera moves. */
static void draw_tile_art(const LedgeStage *stage, LedgeDrawList *list, const LedgeLayer *layer,
                          const LedgeViewpoint *viewpoint, LedgeColor tint) {
    LedgeFinePoint shift = shift_of(layer, viewpoint);
    shift = (LedgeFinePoint){shift.x + layer->offset.x, shift.y + layer->offset.y};
    LedgeFinePoint whole = {whole_pixels(shift.x) * LEDGE_ONE, whole_pixels(shift.y) * LEDGE_ONE};
    LedgeVector nudge = {(LedgeFixed)(whole.x - shift.x), (LedgeFixed)(whole.y - shift.y)};
    ledge_draw_nudge(list, nudge);
    ledge_stage_draw_tile_layer(stage, list, layer,
                                (LedgeFinePoint){layer->offset.x - whole.x, layer->offset.y - whole.y}, tint);
    ledge_draw_unnudge(list, nudge);
}

static void draw_unclipped(LedgeStage *stage, LedgeDrawList *list, const LedgeLayer *layer,
                           const LedgeViewpoint *viewpoint, uint32_t faded_ticks) {
    uint32_t alpha = (layer->tint & 255) * (255 - (255 - FADED_ALPHA) * faded_ticks / FADE_TICKS) / 255;
    LedgeColor tint = LEDGE_RGBA(layer->tint >> 8, alpha);
    if (alpha == 0) {
        return;
    }
    if (is_tile_art(layer)) {
        draw_tile_art(stage, list, layer, viewpoint, tint);
        return;
    }
    LedgeTiling tiling =
        ledge_layer_tiling(layer, size_of(stage, layer), viewpoint, ledge_draw_visible(list));
    if (layer->type == LEDGE_LAYER_BLOCKS) {
        draw_blocks(stage, list, layer, tiling, tint);
    } else {
        const LedgeSprite *sprite = ledge_art_sprite(stage->sprites, &layer->art, false);
        ledge_tiling_draw(
            tiling, list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height},
            (LedgeSpriteStyle){.frame = ledge_sprite_frame(sprite, viewpoint->ticks), .tint = tint});
    }
}

static void draw_layer(LedgeStage *stage, LedgeDrawList *list, const LedgeLayer *layer,
                       const LedgeViewpoint *viewpoint, uint32_t faded_ticks) {
    LedgeRectangle clip = list->clip;
    LedgePart cells = layer->within;
    if (cells.width > 0) {
        LedgeRectangle area = {cells.x * LEDGE_TILE_PIXELS - viewpoint->corner.x,
                               cells.y * LEDGE_TILE_PIXELS - viewpoint->corner.y,
                               cells.width * LEDGE_TILE_PIXELS, cells.height * LEDGE_TILE_PIXELS};
        ledge_draw_clip(list, ledge_rectangle_intersect(area, ledge_draw_visible(list)));
    }
    if (list->clip.width > 0 && list->clip.height > 0) {
        draw_unclipped(stage, list, layer, viewpoint, faded_ticks);
    }
    list->clip = clip;
}

void ledge_stage_draw_layers(LedgeStage *stage, LedgeDrawList *list, const LedgeViewpoint *viewpoint,
                             const LedgeFades *fades, bool front) {
    LedgeLayers layers = stage->look->layers;
    for (uint32_t index = 0; index < layers.count; index++) {
        if (layers.items[index].front == front) {
            draw_layer(stage, list, &layers.items[index], viewpoint, fades->ticks[index]);
        }
    }
}

void ledge_stage_draw_plain(LedgeStage *stage, LedgeDrawList *list) {
    LedgeLayers layers = stage->look->layers;
    bool has_art = stage->look->art != NULL;
    for (int32_t front = 0; front <= !has_art; front++) {
        if (front) {
            ledge_stage_draw_cells(stage, list, false);
            ledge_stage_draw_cells(stage, list, true);
        }
        /* With no action between them, a map's layers keep its order. */
        for (uint32_t index = 0; index < layers.count; index++) {
            const LedgeLayer *layer = &layers.items[index];
            if ((layer->type == LEDGE_LAYER_GRID || layer->type == LEDGE_LAYER_BLOCKS) &&
                (has_art || layer->front == front)) {
                draw_layer(stage, list, layer, &(LedgeViewpoint){0}, 0);
            }
        }
    }
}

/* Whether a layer has anything at a pixel of the frame. */
static bool covers(LedgeStage *room, const LedgeLayer *layer, const LedgeViewpoint *viewpoint,
                   LedgePoint pixel) {
    if (is_tile_art(layer)) {
        LedgeFinePoint shift = shift_of(layer, viewpoint);
        return ledge_tile_layer_covers(layer, (LedgeFinePoint){shift.x + (int64_t)pixel.x * LEDGE_ONE,
                                                               shift.y + (int64_t)pixel.y * LEDGE_ONE});
    }
    LedgeRectangle spot = {pixel.x, pixel.y, 1, 1};
    LedgeRectangle copy = ledge_layer_tiling(layer, size_of(room, layer), viewpoint, spot).first;
    LedgePoint inside = {pixel.x - copy.x, pixel.y - copy.y};
    inside.x = layer->repeat & LEDGE_REPEAT_X ? inside.x % copy.width : inside.x;
    inside.y = layer->repeat & LEDGE_REPEAT_Y ? inside.y % copy.height : inside.y;
    if (inside.x < 0 || inside.y < 0 || inside.x >= copy.width || inside.y >= copy.height) {
        return false;
    }
    LedgeStage stage = stage_of(room, layer);
    return layer->type != LEDGE_LAYER_BLOCKS ||
           ledge_stage_art(&stage, (LedgeCell){inside.x / LEDGE_TILE_PIXELS, inside.y / LEDGE_TILE_PIXELS})
               ->visible;
}

void ledge_fades_follow(LedgeFades *fades, LedgeStage *stage, const LedgeViewpoint *viewpoint,
                        LedgeRectangle hero, bool at_once) {
    LedgeLayers layers = stage->look->layers;
    LedgePoint middle = {hero.x + hero.width / 2 - viewpoint->corner.x,
                         hero.y + hero.height / 2 - viewpoint->corner.y};
    for (uint32_t index = 0; index < layers.count; index++) {
        const LedgeLayer *layer = &layers.items[index];
        int32_t goal =
            layer->front && layer->fades && covers(stage, layer, viewpoint, middle) ? FADE_TICKS : 0;
        fades->ticks[index] = (uint8_t)(at_once ? goal : ledge_approach(fades->ticks[index], goal, 1));
    }
}
