/* Drawing a part of a sheet at any place, size and angle. */
#include "view/fine.h"

#define QUARTER_TURN LEDGE_FIXED(90)
#define NUDGE_MARGIN (2 * LEDGE_ONE)

LedgeSpan ledge_draw_visible_span(const LedgeDrawList *list) {
    LedgeRectangle visible = ledge_draw_visible(list);
    LedgeSpan span = {-NUDGE_MARGIN, -NUDGE_MARGIN, (int64_t)visible.width * LEDGE_ONE + NUDGE_MARGIN,
                      (int64_t)visible.height * LEDGE_ONE + NUDGE_MARGIN};
    return ledge_span_moved(span, (int64_t)visible.x * LEDGE_ONE, (int64_t)visible.y * LEDGE_ONE);
}

/* Flips give a quarter turn with no pixel blurred. */
static uint32_t turn_a_quarter(uint32_t flips) {
    return (flips & LEDGE_TILE_SWAP ? 0 : LEDGE_TILE_SWAP) |
           (flips & LEDGE_TILE_FLIP_Y ? 0 : LEDGE_TILE_FLIP_X) |
           (flips & LEDGE_TILE_FLIP_X ? LEDGE_TILE_FLIP_Y : 0);
}

static int32_t whole_below(int64_t length) {
    return (int32_t)ledge_floor_divide(length, LEDGE_ONE);
}

static int32_t rest_of(int64_t length, int32_t whole) {
    return (int32_t)(length - (int64_t)whole * LEDGE_ONE);
}

void ledge_draw_placed(LedgeDrawList *list, const LedgePlacedPart *placed) {
    LedgeFixed rotation = placed->rotation;
    LedgeSpan span = rotation ? ledge_span_turned(placed->span, rotation) : placed->span;
    if (!ledge_span_overlaps(span, ledge_draw_visible_span(list))) {
        return;
    }
    uint32_t flips = placed->flips;
    for (rotation += rotation < 0 ? 4 * QUARTER_TURN : 0; rotation && rotation % QUARTER_TURN == 0;
         rotation -= QUARTER_TURN) {
        flips = turn_a_quarter(flips);
    }
    LedgePoint first = {whole_below(span.left), whole_below(span.top)};
    LedgePoint end = {-whole_below(-span.right), -whole_below(-span.bottom)};
    LedgeRectangle edges = {rest_of(span.left, first.x), rest_of(span.top, first.y),
                            rest_of(span.right, end.x), rest_of(span.bottom, end.y)};
    LedgeDrawCommand before[2];
    uint32_t count = 0;
    if (edges.x || edges.y || edges.width || edges.height) {
        before[count++] = (LedgeDrawCommand){.sheet = LEDGE_COMMAND_EDGES, .source = edges};
    }
    if (rotation || flips & LEDGE_TILE_SWAP) {
        before[count++] = (LedgeDrawCommand){.sheet = LEDGE_COMMAND_TURN,
                                             .source = {rotation, (flips & LEDGE_TILE_SWAP) != 0,
                                                        (int32_t)(placed->span.right - placed->span.left),
                                                        (int32_t)(placed->span.bottom - placed->span.top)}};
    }
    LedgePart part = placed->part;
    ledge_draw_append(list,
                      (LedgeDrawCommand){.sheet = placed->sheet,
                                         .source = {part.x, part.y, part.width, part.height},
                                         .target = {first.x, first.y, end.x - first.x, end.y - first.y},
                                         .color = placed->tint,
                                         .flip_x = (flips & LEDGE_TILE_FLIP_X) != 0,
                                         .flip_y = (flips & LEDGE_TILE_FLIP_Y) != 0},
                      before, count);
}
