/* One list's picture inside another's. */
#include "ledge/editing.h"

#include "view/fine.h"
#include "view/tint.h"

/* From one axis of a picture to the same of the area that it is stretched over. */
typedef struct Stretch {
    int64_t start, length, picture_length;
} Stretch;

/* `place` is in fixed point. Each edge is rounded by itself, so that neighbours leave no seam. */
static int32_t stretch(Stretch axis, int64_t place) {
    int64_t stretched = place * axis.length / axis.picture_length;
    return (int32_t)(axis.start + ((stretched + LEDGE_ONE / 2) >> LEDGE_FIXED_SHIFT));
}

/* `extra` is in fixed point. */
static LedgeRectangle stretch_rectangle(Stretch across, Stretch down, LedgeRectangle area,
                                        LedgeRectangle extra) {
    int64_t left = (int64_t)area.x * LEDGE_ONE + extra.x;
    int64_t top = (int64_t)area.y * LEDGE_ONE + extra.y;
    int32_t x = stretch(across, left);
    int32_t y = stretch(down, top);
    return (LedgeRectangle){x, y, stretch(across, left + (int64_t)area.width * LEDGE_ONE + extra.width) - x,
                            stretch(down, top + (int64_t)area.height * LEDGE_ONE + extra.height) - y};
}

void ledge_draw_list(LedgeDrawList *list, const LedgeDrawList *picture, LedgeRectangle area,
                     LedgeColor tint) {
    if (picture->width <= 0 || picture->height <= 0 ||
        !LEDGE_LIST_RESERVE(list->commands, list->commands.count + picture->commands.count)) {
        return;
    }
    Stretch across = {area.x + list->origin.x, area.width, picture->width};
    Stretch down = {area.y + list->origin.y, area.height, picture->height};
    uint32_t mark = list->commands.count;
    LedgePoint nudge = {0, 0};
    LedgeRectangle refinement = {0};
    for (uint32_t index = 0; index < picture->commands.count; index++) {
        LedgeDrawCommand command = picture->commands.items[index];
        if (command.sheet == LEDGE_COMMAND_NUDGE) {
            nudge = (LedgePoint){nudge.x + command.source.x, nudge.y + command.source.y};
            continue;
        }
        if (command.sheet == LEDGE_COMMAND_REFINE) {
            refinement = command.source;
            continue;
        }
        refinement.x += nudge.x;
        refinement.y += nudge.y;
        command.target = stretch_rectangle(across, down, command.target, refinement);
        refinement = (LedgeRectangle){0};
        command.clip =
            ledge_rectangle_intersect(stretch_rectangle(across, down, command.clip, refinement), list->clip);
        LedgeRectangle shown = ledge_rectangle_intersect(command.target, command.clip);
        if (shown.width > 0 && shown.height > 0) {
            list->commands.items[list->commands.count++] = command;
        }
    }
    ledge_draw_tint_since(list, mark, tint);
}
