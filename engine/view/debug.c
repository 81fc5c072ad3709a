/* The debug overlay. */
#include "view/view_state.h"

#define STATIC_COLOR LEDGE_RGB(0xff3838)
#define MOVING_COLOR LEDGE_RGB(0x38ff58)
#define CANDIDATE_COLOR LEDGE_RGB(0xffe818)
#define SHAPE_COLOR LEDGE_RGB(0xff60ff)
#define PROBE_COLOR LEDGE_RGB(0x30e8ff)
#define PANEL_COLOR LEDGE_RGBA(0x000000, 170)
#define PANEL_PADDING 3

/* A velocity's line shows where it leads in this many ticks. */
#define VELOCITY_TICKS 6

typedef struct Overlay {
    LedgeView *view;
    const LedgeWorld *world;
    LedgeDrawList *list;
    LedgeFixed fraction;
    LedgeColor contact; /* the fill of whatever touches the player */
    LedgeVector corner; /* of the platform whose cells are being drawn, or zero for the room */
} Overlay;

static LedgeColor with_alpha(LedgeColor color, uint32_t alpha) {
    return LEDGE_RGBA(color >> 8, alpha);
}

/* Whether a box is against a side of the player, or overlaps them. */
static bool touches_player(const LedgeWorld *world, LedgeBox box) {
    LedgeBox player = ledge_player_entity(world)->body.box;
    return ledge_box_overlaps(box, (LedgeBox){player.x - 1, player.y, player.width + 2, player.height}) ||
           ledge_box_overlaps(box, (LedgeBox){player.x, player.y - 1, player.width, player.height + 2});
}

/* Draws the sides that stop a body, and leaves out those that are buried in a solid neighbour. */
static void draw_sides(const Overlay *overlay, LedgeCell cell, uint32_t traits) {
    static const struct {
        uint32_t traits;
        LedgeCell toward;
        LedgeRectangle line;
    } sides[] = {
        {LEDGE_SOLID_TOP | LEDGE_ONE_WAY | LEDGE_STACK_TOP, {0, -1}, {0, 0, LEDGE_TILE_PIXELS, 1}},
        {LEDGE_SOLID_BOTTOM, {0, 1}, {0, LEDGE_TILE_PIXELS - 1, LEDGE_TILE_PIXELS, 1}},
        {LEDGE_SOLID_LEFT, {-1, 0}, {0, 0, 1, LEDGE_TILE_PIXELS}},
        {LEDGE_SOLID_RIGHT, {1, 0}, {LEDGE_TILE_PIXELS - 1, 0, 1, LEDGE_TILE_PIXELS}},
    };
    LedgeRectangle place = ledge_cell_rectangle(cell);
    for (size_t index = 0; index < LEDGE_COUNT(sides); index++) {
        LedgeCell neighbour = {cell.column + sides[index].toward.column, cell.row + sides[index].toward.row};
        uint32_t beyond = ledge_world_traits(overlay->world, neighbour);
        bool buried = (beyond & LEDGE_SOLID) == LEDGE_SOLID || beyond & traits & LEDGE_STACK_TOP;
        LedgeRectangle line = sides[index].line;
        if (traits & sides[index].traits) {
            ledge_draw_rectangle(
                overlay->list, (LedgeRectangle){place.x + line.x, place.y + line.y, line.width, line.height},
                with_alpha(STATIC_COLOR, buried ? 70 : 255));
        }
    }
}

static void draw_cell(const Overlay *overlay, LedgeCell cell) {
    const LedgeWorld *world = overlay->world;
    int32_t index = ledge_world_tile(world, cell);
    const LedgeTile *tile = &world->map->tiles[index];
    const LedgeBlock *block = &world->level->blocks[index];
    LedgeBox box = ledge_cell_box(cell);
    if (tile->traits & LEDGE_SLOPE) {
        LedgePoint foot = ledge_point_from_vector((LedgeVector){box.x, ledge_box_bottom(box)});
        ledge_draw_line(overlay->list, (LedgePoint){foot.x, foot.y - tile->left_height},
                        (LedgePoint){foot.x + LEDGE_TILE_PIXELS, foot.y - tile->right_height}, STATIC_COLOR);
    } else if (block->collision != LEDGE_COLLISION_NONE || block->climb) {
        draw_sides(overlay, cell, tile->traits);
    } else if (block->rule_count > 0) {
        box = ledge_block_hitbox(block, cell);
        ledge_draw_rectangle_outline(overlay->list, ledge_rectangle_from_box(box),
                                     with_alpha(STATIC_COLOR, 170));
    } else {
        return;
    }
    if (touches_player(
            world, (LedgeBox){box.x + overlay->corner.x, box.y + overlay->corner.y, box.width, box.height})) {
        ledge_draw_rectangle(overlay->list, ledge_rectangle_from_box(box), overlay->contact);
    }
}

static void draw_cells(const Overlay *overlay, LedgeStage *stage) {
    ledge_stage_draw_hidden(stage, overlay->list);
    LedgeRectangle cells = ledge_stage_cells(stage, overlay->list, 0);
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            draw_cell(overlay, (LedgeCell){column, row});
        }
    }
}

static void draw_mask(LedgeDrawList *list, const LedgePlacedMask *mask) {
    LedgePoint corner = ledge_point_from_vector(mask->at);
    for (int32_t row = 0; row < mask->pixels.height; row++) {
        int32_t run = 0;
        for (int32_t x = 0; x <= mask->pixels.width; x++) {
            if (ledge_mask_get(mask->pixels, mask->mirrored ? mask->pixels.width - 1 - x : x, row)) {
                run++;
            } else if (run > 0) {
                ledge_draw_rectangle(list, (LedgeRectangle){corner.x + x - run, corner.y + row, run, 1},
                                     with_alpha(SHAPE_COLOR, 130));
                run = 0;
            }
        }
    }
}

static void draw_shape(LedgeDrawList *list, const LedgeShape *shape) {
    LedgePoint points[LEDGE_POLYGON_POINTS];
    switch (shape->kind) {
    case LEDGE_SHAPE_BOX:
        ledge_draw_rectangle_outline(list, ledge_rectangle_from_box(shape->box), SHAPE_COLOR);
        break;
    case LEDGE_SHAPE_CIRCLE:
        ledge_draw_circle_outline(list, ledge_point_from_vector(shape->circle.centre),
                                  ledge_fixed_round(shape->circle.radius), SHAPE_COLOR);
        break;
    case LEDGE_SHAPE_POLYGON:
        for (int32_t index = 0; index < shape->polygon.count; index++) {
            points[index] = ledge_point_from_vector(shape->polygon.points[index]);
        }
        ledge_draw_polygon_outline(list, points, (size_t)shape->polygon.count, SHAPE_COLOR);
        break;
    case LEDGE_SHAPE_MASK:
        draw_mask(list, &shape->mask);
        break;
    }
}

static LedgeBox shown_box(const Overlay *overlay, const LedgeEntity *entity, LedgeBox box) {
    LedgeVector lag = ledge_view_lag(overlay->view, entity, overlay->fraction);
    return (LedgeBox){box.x + lag.x, box.y + lag.y, box.width, box.height};
}

static void draw_hurt_shapes(const Overlay *overlay, const LedgeEntity *entity) {
    const LedgeKind *kind = ledge_entity_kind(overlay->world, entity);
    LedgeBox pieces[LEDGE_PIECE_LIMIT];
    size_t count = kind->hurt || kind->type->pieces ? ledge_entity_pieces(overlay->world, entity, pieces) : 0;
    for (size_t index = 0; index < count; index++) {
        LedgeShape shape =
            ledge_entity_shape(overlay->world, entity, shown_box(overlay, entity, pieces[index]));
        draw_shape(overlay->list, &shape);
    }
}

static void draw_platform_cells(Overlay overlay, const LedgeEntity *platform, LedgeRectangle body) {
    LedgeStage stage = overlay.view->stage;
    LedgeWorld frame = *overlay.world;
    stage.area = ledge_entity_cells(overlay.world, platform);
    frame.area = *stage.area;
    overlay.world = &frame;
    overlay.corner = (LedgeVector){platform->body.box.x, platform->body.box.y};
    LedgePoint origin = overlay.list->origin;
    ledge_draw_origin(overlay.list, origin.x + body.x, origin.y + body.y);
    draw_cells(&overlay, &stage);
    ledge_draw_origin(overlay.list, origin.x, origin.y);
}

static void draw_entity(const Overlay *overlay, const LedgeEntity *entity) {
    const LedgeWorld *world = overlay->world;
    LedgeBox box = shown_box(overlay, entity, entity->body.box);
    LedgeRectangle body = ledge_rectangle_from_box(box);
    if (!ledge_rectangle_overlaps(body, ledge_draw_visible(overlay->list))) {
        return;
    }
    if (ledge_entity_cells(world, entity)) {
        draw_platform_cells(*overlay, entity, body);
    } else if (entity != ledge_player_entity(world) && touches_player(world, entity->body.box)) {
        ledge_draw_rectangle(overlay->list, body, overlay->contact);
    }
    ledge_draw_rectangle_outline(overlay->list, body, MOVING_COLOR);
    draw_hurt_shapes(overlay, entity);
    LedgePoint centre = ledge_point_from_vector(ledge_box_centre(box));
    ledge_draw_line(overlay->list, centre,
                    (LedgePoint){centre.x + ledge_fixed_round(entity->body.vx * VELOCITY_TICKS),
                                 centre.y + ledge_fixed_round(entity->body.vy * VELOCITY_TICKS)},
                    LEDGE_WHITE);
    if (ledge_entity_kind(world, entity)->type->state_count > 1) {
        LedgeTextStyle style = {.shadow = LEDGE_BLACK, .alignment = LEDGE_ALIGN_CENTRE};
        const char *state = ledge_entity_state_name(world, entity);
        LedgeHealth health;
        if (ledge_entity_health(world, entity, &health) && health.full > 1) {
            ledge_draw_format(overlay->list, centre.x, body.y - 12, style, "%s %d/%d", state, health.left,
                              health.full);
        } else {
            ledge_draw_text(overlay->list, centre.x, body.y - 12, style, state);
        }
    }
}

/* The world's grid is from before entities left and it cannot be asked without writing to it, so this builds
 * another of the same kind. */
static void draw_candidates(const Overlay *overlay) {
    const LedgeWorld *world = overlay->world;
    LedgeView *view = overlay->view;
    LedgeIndices near;
    view->grid = view->grid ? view->grid : ledge_grid_create();
    if (!view->grid ||
        !ledge_grid_build(view->grid, LEDGE_BOXES(world->entities.items, body.box, world->entities.count)) ||
        !ledge_grid_near(view->grid, ledge_player_entity(world)->body.box, &near)) {
        return;
    }
    for (size_t index = 0; index < near.count; index++) {
        const LedgeEntity *entity = &world->entities.items[near.items[index]];
        if (entity != ledge_player_entity(world)) {
            ledge_draw_rectangle_outline(
                overlay->list, ledge_rectangle_from_box(shown_box(overlay, entity, entity->body.box)),
                CANDIDATE_COLOR);
        }
    }
}

static void draw_probe(const Overlay *overlay) {
    const LedgeEntity *player = ledge_player_entity(overlay->world);
    LedgeRectangle body = ledge_rectangle_from_box(shown_box(overlay, player, player->body.box));
    ledge_draw_rectangle(overlay->list, (LedgeRectangle){body.x, body.y + body.height, body.width, 1},
                         with_alpha(PROBE_COLOR, ledge_body_is_standing(&player->body) ? 255 : 90));
}

static void draw_arc(const Overlay *overlay) {
    LedgeJumpArc *arc = &overlay->view->arc;
    ledge_jump_arc_find(arc, overlay->world);
    for (size_t index = 0; index < arc->count; index++) {
        LedgePoint foot = ledge_point_from_vector(arc->feet[index]);
        ledge_draw_rectangle(overlay->list, (LedgeRectangle){foot.x, foot.y, 2, 2}, LEDGE_BLACK);
        ledge_draw_rectangle(overlay->list, (LedgeRectangle){foot.x - 1, foot.y - 1, 2, 2},
                             arc->fatal ? STATIC_COLOR : LEDGE_WHITE);
    }
}

/* Keeps the note inside the picture. */
static void draw_note(LedgeDrawList *list, LedgePoint place, const char *text) {
    LedgeTextStyle style = {.wrap_width = list->width - 2 * PANEL_PADDING};
    LedgePoint size = ledge_draw_measure_text(list, style, text);
    LedgeRectangle panel = {.width = size.x + 2 * PANEL_PADDING, .height = size.y + 2 * PANEL_PADDING};
    panel.x = ledge_clamp(place.x, 0, list->width - panel.width);
    panel.y = ledge_clamp(place.y, 0, list->height - panel.height);
    ledge_draw_rectangle(list, panel, PANEL_COLOR);
    ledge_draw_text(list, panel.x + PANEL_PADDING, panel.y + PANEL_PADDING, style, text);
}

static void draw_pointed_cell(const Overlay *overlay, LedgePoint mouse, LedgePoint corner) {
    LedgeCell cell = {ledge_cell_of(ledge_fixed_from_int(corner.x + mouse.x)),
                      ledge_cell_of(ledge_fixed_from_int(corner.y + mouse.y))};
    const LedgeBlock *block = ledge_block_at(overlay->world, cell);
    if (!block) {
        return;
    }
    LedgeRectangle place = ledge_cell_rectangle(cell);
    place.x -= corner.x;
    place.y -= corner.y;
    ledge_draw_rectangle_outline(overlay->list, place, LEDGE_WHITE);
    char text[256];
    (void)snprintf(text, sizeof text, "[%d, %d] %s", cell.column, cell.row, block->name);
    draw_note(overlay->list, (LedgePoint){place.x + place.width + 2, place.y - place.height}, text);
}

static double in_pixels(LedgeFixed value) {
    return (double)value / LEDGE_ONE;
}

static void draw_readout(const Overlay *overlay, const LedgeDebugFacts *facts) {
    const int64_t times[] = {facts->simulation_time, facts->collision_time, facts->drawing_time};
    double microseconds[LEDGE_COUNT(times)];
    for (size_t index = 0; index < LEDGE_COUNT(times); index++) {
        int64_t *average = &overlay->view->average_times[index];
        *average = *average ? *average + (times[index] - *average) / 16 : times[index];
        microseconds[index] = (double)*average / 1000;
    }
    const LedgeWorld *world = overlay->world;
    const LedgeEntity *player = ledge_player_entity(world);
    const LedgeBody *body = &player->body;
    char text[320];
    (void)snprintf(text, sizeof text,
                   "tick %d  %s%s\nx %9.3f  vx %7.3f\ny %9.3f  vy %7.3f\nawake      %9u\n"
                   "simulation %9.1f us\ncollision  %9.1f us\ndrawing    %9.1f us",
                   world->state.tick, ledge_entity_state_name(world, player),
                   ledge_body_is_standing(body) ? ", grounded" : "", in_pixels(body->box.x),
                   in_pixels(body->vx), in_pixels(body->box.y), in_pixels(body->vy),
                   world->entities.count - 1, microseconds[0], microseconds[1], microseconds[2]);
    draw_note(overlay->list, (LedgePoint){4, 22}, text);
}

void ledge_view_draw_debug(LedgeView *view, const LedgeWorld *world, LedgeDrawList *list, LedgeFixed fraction,
                           const LedgeDebugFacts *facts) {
    bool bright = !view->options.calm && view->stage.ticks / 6 % 2 == 0;
    Overlay overlay = {view, world, list, fraction, with_alpha(LEDGE_WHITE, bright ? 120 : 50), {0, 0}};
    LedgePoint corner = ledge_view_corner(view, fraction);
    ledge_stage_set(&view->stage, world, world->state.area);
    ledge_draw_origin(list, -corner.x, -corner.y);
    draw_cells(&overlay, &view->stage);
    ledge_framing_draw_marks(&view->stage, list, (LedgePoint){corner.x + 4, corner.y + list->height - 14});
    draw_arc(&overlay);
    for (uint32_t index = 0; index < world->entities.count; index++) {
        draw_entity(&overlay, &world->entities.items[index]);
    }
    draw_candidates(&overlay);
    draw_probe(&overlay);
    ledge_draw_origin(list, 0, 0);
    draw_readout(&overlay, facts);
    if (facts->mouse_inside) {
        draw_pointed_cell(&overlay, facts->mouse, corner);
    }
}
