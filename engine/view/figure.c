/* Entities other than the player. */
#include "content/sprites.h"
#include "view/fine.h"
#include "view/tile_art.h"

#define FLASH_TINT LEDGE_RGBA(0xff9090, 150)

/* Pictures and labels may reach this many pixels beyond a hitbox. */
#define OVERHANG 160

LedgeRectangle ledge_figure_range(const LedgeDrawList *list) {
    LedgeRectangle visible = ledge_draw_visible(list);
    return (LedgeRectangle){visible.x - OVERHANG, visible.y - OVERHANG, visible.width + 2 * OVERHANG,
                            visible.height + 2 * OVERHANG};
}

size_t ledge_entity_figures(const LedgeWorld *world, const LedgeEntity *entity, LedgeVector shift,
                            LedgeFigure figures[LEDGE_PIECE_LIMIT]) {
    LedgeLook look = ledge_entity_look(world, entity);
    LedgeBox boxes[LEDGE_PIECE_LIMIT];
    size_t count = ledge_entity_pieces(world, entity, boxes);
    const LedgeSpawn *spawn = entity->spawn == LEDGE_NONE ? NULL : &world->map->spawns[entity->spawn];
    const LedgeTileObject *picture = spawn && spawn->kind == entity->kind && world->level->looks
                                         ? ledge_tile_art_picture(world->level->looks->art, spawn)
                                         : NULL;
    for (size_t index = 0; index < count; index++) {
        boxes[index].x += shift.x + look.offset.x;
        boxes[index].y += shift.y + look.offset.y;
        figures[index] = (LedgeFigure){ledge_entity_kind(world, entity),
                                       look,
                                       ledge_rectangle_from_box(boxes[index]),
                                       entity->facing,
                                       entity->machine.ticks,
                                       ledge_entity_strip(world, entity),
                                       ledge_entity_cells(world, entity),
                                       ledge_vector_remainder((LedgeVector){boxes[index].x, boxes[index].y}),
                                       picture,
                                       spawn && spawn->facing != entity->facing};
    }
    return count;
}

static LedgeSprite figure_sprite(const LedgeStage *stage, const LedgeFigure *figure, const char *part) {
    const char *name = figure->look.sprite == figure->kind->sprite
                           ? ledge_stage_kind_sprite(stage, figure->kind)
                           : figure->look.sprite;
    const LedgeSprite *posed = ledge_stage_part(stage, name, part);
    return posed ? *posed : ledge_stage_sprite(stage, name, figure->strip.frames, figure->strip.frame_ticks);
}

static void draw_strip(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure,
                       LedgeColor tint) {
    LedgeRectangle body = figure->body;
    for (int32_t x = 0; x < body.width; x += LEDGE_TILE_PIXELS) {
        int32_t width = ledge_min(body.width - x, LEDGE_TILE_PIXELS);
        /* Each cell is drawn in halves, so that a strip of one cell has both its ends. */
        for (int32_t half = 0; half < 2; half++) {
            const char *end = half == 0 ? "left" : "right";
            bool at_end = half == 0 ? x == 0 : x + width == body.width;
            LedgeSprite sprite = figure_sprite(stage, figure, at_end ? end : "middle");
            ledge_stage_fit_to_tile(stage, &sprite);
            int32_t length = half == 0 ? width / 2 : width - width / 2;
            int32_t source_length = ledge_max(length * sprite.width / LEDGE_TILE_PIXELS, 1);
            LedgeRectangle part = {half * (sprite.width - source_length), 0, source_length, sprite.height};
            LedgeRectangle target = {body.x + x + half * (width - length), body.y, length,
                                     sprite.height * LEDGE_TILE_PIXELS / sprite.width};
            ledge_draw_sprite_stretched(
                list, &sprite, part, target,
                (LedgeSpriteStyle){.frame = ledge_sprite_frame(&sprite, figure->ticks), .tint = tint});
        }
    }
}

static void draw_overlay(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure,
                         LedgeSpriteStyle style) {
    /* A game's own goal does not fly the shipped flag. */
    if (!ledge_stage_find(stage, figure->look.overlay) &&
        ledge_sprites_cover(stage->sprites, stage->area->theme, figure->look.overlay)) {
        return;
    }
    const LedgeSprite *sprite = ledge_stage_get(stage, figure->look.overlay);
    LedgePoint size = ledge_sprite_size(stage->sprites, sprite);
    LedgeRectangle body = figure->body;
    LedgePoint offset = ledge_point_from_vector(figure->look.overlay_offset);
    style.frame = ledge_sprite_frame(sprite, stage->ticks);
    /* A flag at the room's right edge flies inward, where it can be seen. */
    int32_t right = body.x + (body.width + size.x) / 2 + offset.x;
    style.flip_x |= figure->look.upright && right > stage->area->width * LEDGE_TILE_PIXELS;
    ledge_draw_sprite(list, sprite,
                      body.x + (body.width - size.x) / 2 + (style.flip_x ? -offset.x : offset.x),
                      body.y + (body.height - size.y) / 2 + (style.flip_y ? -offset.y : offset.y), style);
}

/* From the body inward, so that the end lies over the links. */
static void draw_tether(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure) {
    const LedgeLook *look = &figure->look;
    const LedgeSprite *link = ledge_stage_get(stage, look->tether);
    int32_t pitch = ledge_sprite_size(stage->sprites, link).x;
    const LedgeSprite *end = ledge_stage_part(stage, look->tether, "end");
    LedgeVector span = {ledge_fixed_from_int(figure->body.x + figure->body.width / 2) - look->anchor.x,
                        ledge_fixed_from_int(figure->body.y + figure->body.height / 2) - look->anchor.y};
    int32_t length = ledge_fixed_round(ledge_vector_length(span));
    for (int32_t along = (length - 1) / pitch * pitch; length > 0 && along >= 0; along -= pitch) {
        const LedgeSprite *sprite = along == 0 && end ? end : link;
        LedgePoint place = {ledge_fixed_round(look->anchor.x + span.x / length * along),
                            ledge_fixed_round(look->anchor.y + span.y / length * along)};
        LedgePoint size = ledge_sprite_size(stage->sprites, sprite);
        ledge_draw_sprite(list, sprite, place.x - size.x / 2, place.y - size.y / 2,
                          (LedgeSpriteStyle){.frame = ledge_sprite_frame(sprite, stage->ticks)});
    }
}

void ledge_stage_draw_figure_cells(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure,
                                   void (*draw)(LedgeStage *stage, LedgeDrawList *list)) {
    LedgeStage platform = *stage;
    platform.area = figure->cells;
    platform.roof = LEDGE_ROOF_NONE;
    platform.joined_sides = 0;
    LedgePoint origin = list->origin;
    ledge_draw_origin(list, origin.x + figure->body.x, origin.y + figure->body.y);
    draw(&platform, list);
    ledge_draw_origin(list, origin.x, origin.y);
}

static void draw_all_cells(LedgeStage *stage, LedgeDrawList *list) {
    ledge_stage_draw_cells(stage, list, false);
    ledge_stage_draw_cells(stage, list, true);
}

static void draw_body(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure) {
    const LedgeLook *look = &figure->look;
    LedgeColor tint = look->flashing && (stage->calm || stage->ticks / 4 % 2 == 0) ? FLASH_TINT : 0;
    if (figure->picture) {
        ledge_stage_draw_entity_picture(stage, list, figure, tint);
        return;
    }
    if (figure->cells) {
        ledge_stage_draw_figure_cells(stage, list, figure, draw_all_cells);
        return;
    }
    if (look->strip) {
        draw_strip(stage, list, figure, tint);
        return;
    }
    LedgeSprite sprite = figure_sprite(stage, figure, look->pose);
    LedgeSpriteStyle style = {.frame =
                                  ledge_sprite_frame(&sprite, sprite.loop ? stage->ticks : figure->ticks),
                              .flip_x = figure->facing < 0 && !look->upright,
                              .flip_y = look->upside_down,
                              .tint = tint};
    ledge_draw_sprite_on(list, &sprite, figure->body, style);
    if (look->overlay) {
        draw_overlay(stage, list, figure, style);
    }
}

void ledge_stage_draw_figure(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure) {
    if (figure->look.hidden) {
        return;
    }
    if (figure->look.tether) {
        draw_tether(stage, list, figure);
    }
    ledge_draw_nudge(list, figure->remainder);
    draw_body(stage, list, figure);
    ledge_draw_unnudge(list, figure->remainder);
}
