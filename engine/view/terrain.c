/* Cells, and how they join their neighbours. */
#include "content/sprites.h"
#include "view/stage.h"

#include "ledge/view.h"

#define HALF_TILE (LEDGE_TILE_PIXELS / 2)

/* How many cells beyond its own a block's picture may reach. */
#define OVERHANG 3

/* By how many cells the place of an inlay varies. */
#define INLAY_SLACK_COLUMNS 2
#define INLAY_SLACK_ROWS 1

#define HIDDEN_COLOR LEDGE_RGBA(0xffffff, 220)

/* The pictures of a sprite that joins, in their order on the sheet. */
typedef enum Joint {
    JOINT_ALONE,
    JOINT_UPRIGHT,
    JOINT_ACROSS,
    JOINT_INNER_CORNER,
    JOINT_ENCLOSED,
} Joint;

static LedgeCell beside(LedgeCell cell, int32_t across, int32_t down) {
    return (LedgeCell){cell.column + across, cell.row + down};
}

static uint32_t sides_passed(const LedgeArea *area, LedgeCell cell) {
    return (cell.column < 0 ? LEDGE_SOLID_LEFT : 0U) | (cell.column >= area->width ? LEDGE_SOLID_RIGHT : 0U) |
           (cell.row < 0 ? LEDGE_SOLID_TOP : 0U) | (cell.row >= area->height ? LEDGE_SOLID_BOTTOM : 0U);
}

static bool joins(LedgeStage *stage, const LedgeBlockArt *art, LedgeCell neighbour) {
    neighbour = ledge_stage_wrap(stage, neighbour);
    if (!ledge_area_contains(stage->area, neighbour)) {
        return (sides_passed(stage->area, neighbour) & ~stage->joined_sides) == 0;
    }
    if (art->surrounds && ledge_stage_is_covered(stage, neighbour)) {
        return true;
    }
    const LedgeBlockArt *other = ledge_stage_art(stage, neighbour);
    return other->sprite.group == art->sprite.group ||
           (art->surrounds && (other->in_front || ledge_stage_surrounding_art(stage, neighbour)->visible));
}

/* Nothing grows under a block that stays for good, under a solid one that is set into the surface, or
 * under a pool of something that fires rules across its whole width, as lava does. */
static bool is_buried_by(LedgeStage *stage, const LedgeBlockArt *art, LedgeCell above) {
    const LedgeBlockArt *cover = ledge_stage_art(stage, above);
    if (!ledge_area_contains(stage->area, above) || !cover->visible) {
        return false;
    }
    const LedgeBlock *block = ledge_stage_first_block(stage, above);
    if (!cover->in_front) {
        return cover->sprite.joins && !cover->surrounds && block->rule_count > 0 &&
               ledge_block_hitbox(block, above).width == LEDGE_TILE;
    }
    return ledge_block_is_bedrock(block) ||
           (block->collision == LEDGE_COLLISION_SOLID && joins(stage, art, beside(above, -1, 0)) &&
            joins(stage, art, beside(above, 1, 0)));
}

static bool joins_toward(LedgeStage *stage, const LedgeBlockArt *art, LedgeCell cell, int32_t across,
                         int32_t down) {
    LedgeCell neighbour = beside(cell, across, down);
    return joins(stage, art, neighbour) || (down < 0 && is_buried_by(stage, art, neighbour));
}

/* For the quarter of a cell that lies toward `across` and `down`, each -1 or 1. */
static Joint quarter_joint(LedgeStage *stage, const LedgeBlockArt *art, LedgeCell cell, int32_t across,
                           int32_t down) {
    bool sideways = joins_toward(stage, art, cell, across, 0);
    if (!joins_toward(stage, art, cell, 0, down)) {
        return sideways ? JOINT_ACROSS : JOINT_ALONE;
    }
    if (!sideways) {
        return JOINT_UPRIGHT;
    }
    return joins_toward(stage, art, cell, across, down) ? JOINT_ENCLOSED : JOINT_INNER_CORNER;
}

/* Along one axis of an island of three tiles by three. A cell that is open both ways is half of each edge,
 * unless the layout has a fourth line for that. */
static int32_t island_line(LedgeLayout layout, bool near_open, bool far_open, bool near_is_last) {
    if (near_open && far_open && layout == LEDGE_LAYOUT_4X4) {
        return 3;
    }
    if (!near_open && !far_open) {
        return 1;
    }
    return near_open == near_is_last ? 2 : 0;
}

/* The tile that a quarter of a cell comes from, given the joints of all four. */
static LedgeRectangle joined_tile(const LedgeSprites *sprites, const LedgeSprite *sprite,
                                  const Joint joints[4], int32_t quarter) {
    const LedgeCut *cut = ledge_sprite_cut(sprites, sprite);
    LedgeLayout layout = cut ? cut->layout : LEDGE_LAYOUT_STRIP;
    Joint own = joints[quarter];
    Joint across = joints[quarter ^ 1];
    Joint down = joints[quarter ^ 2];
    LedgeCell tile = {layout == LEDGE_LAYOUT_STRIP ? (int32_t)own : 0, 0};
    if (layout == LEDGE_LAYOUT_5X3 && own == JOINT_INNER_CORNER) {
        tile = (LedgeCell){4 - quarter % 2, 1 - quarter / 2};
    } else if (layout != LEDGE_LAYOUT_STRIP && layout != LEDGE_LAYOUT_1X1) {
        tile.column = island_line(layout, own == JOINT_ALONE || own == JOINT_UPRIGHT,
                                  across == JOINT_ALONE || across == JOINT_UPRIGHT, quarter % 2);
        tile.row = island_line(layout, own == JOINT_ALONE || own == JOINT_ACROSS,
                               down == JOINT_ALONE || down == JOINT_ACROSS, quarter / 2);
    }
    return (LedgeRectangle){tile.column * sprite->width, tile.row * sprite->height, sprite->width,
                            sprite->height};
}

static LedgeRectangle enclosed_tile(const LedgeStage *stage, const LedgeSprite *sprite) {
    return joined_tile(stage->sprites, sprite,
                       (Joint[]){JOINT_ENCLOSED, JOINT_ENCLOSED, JOINT_ENCLOSED, JOINT_ENCLOSED}, 0);
}

LedgeRectangle ledge_view_floor_tile(const LedgeSprites *sprites, const LedgeSprite *sprite) {
    const Joint joints[] = {JOINT_ACROSS, JOINT_ACROSS, JOINT_ENCLOSED, JOINT_ENCLOSED};
    return sprite->joins ? joined_tile(sprites, sprite, joints, 0)
                         : (LedgeRectangle){0, 0, sprite->width, sprite->height};
}

static LedgeRectangle quarter_of(LedgeRectangle tile, int32_t quarter) {
    return (LedgeRectangle){tile.x + quarter % 2 * tile.width / 2, tile.y + quarter / 2 * tile.height / 2,
                            tile.width / 2, tile.height / 2};
}

/* Fills in behind a rounded corner that juts into a liquid. */
static void flood_corner(LedgeStage *stage, LedgeDrawList *list, LedgeCell cell, int32_t quarter,
                         LedgeRectangle target) {
    const LedgeBlockArt *side = ledge_stage_art(stage, beside(cell, quarter % 2 * 2 - 1, 0));
    if (quarter >= 2 && side->surrounds && side->sprite.joins &&
        ledge_stage_art(stage, beside(cell, 0, 1))->surrounds) {
        LedgeRectangle part = quarter_of(enclosed_tile(stage, &side->sprite), 0);
        ledge_draw_sprite_stretched(list, &side->sprite, part, target,
                                    (LedgeSpriteStyle){.tint = side->tint});
    }
}

/* Whether a cell of this block has it on every side, and no slope on top. */
static bool is_deep(LedgeStage *stage, const LedgeBlockArt *art, LedgeCell cell) {
    bool deep = ledge_stage_art(stage, cell) == art && !ledge_stage_art(stage, beside(cell, 0, -1))->below;
    for (int32_t quarter = 0; deep && quarter < 4; quarter++) {
        deep = quarter_joint(stage, art, cell, quarter % 2 * 2 - 1, quarter / 2 * 2 - 1) == JOINT_ENCLOSED;
    }
    return deep;
}

static int32_t cells_spanned(int32_t pixels) {
    return ledge_clamp((pixels + LEDGE_TILE_PIXELS - 1) / LEDGE_TILE_PIXELS, 1, OVERHANG + 1);
}

/* The room is divided into plots, each a little larger than an inlay and with one place for it. It is drawn
 * with the last of its cells, at the bottom right, so that it lies over the others. */
static void draw_inlay(LedgeStage *stage, LedgeDrawList *list, const LedgeBlockArt *art, LedgeCell cell) {
    LedgePoint size = ledge_sprite_size(stage->sprites, art->inlay);
    LedgeCell span = {cells_spanned(size.x), cells_spanned(size.y)};
    LedgeCell plot = {span.column + INLAY_SLACK_COLUMNS, span.row + INLAY_SLACK_ROWS};
    /* Each column of plots starts at another height, so that no row is always bare. */
    int32_t row = cell.row + cell.column / plot.column % plot.row;
    uint32_t noise = ledge_cell_noise((LedgeCell){cell.column / plot.column, row / plot.row});
    bool fits = cell.row >= 0 &&
                cell.column % plot.column == span.column - 1 + (int32_t)(noise % (INLAY_SLACK_COLUMNS + 1)) &&
                row % plot.row == span.row - 1 + (int32_t)((noise >> 8) % (INLAY_SLACK_ROWS + 1));
    for (int32_t index = 0; fits && index < span.column * span.row; index++) {
        fits = is_deep(stage, art, beside(cell, -(index % span.column), -(index / span.column)));
    }
    if (fits) {
        LedgeRectangle place = ledge_cell_rectangle(beside(cell, 1 - span.column, 1 - span.row));
        place.width *= span.column;
        place.height *= span.row;
        /* The frames follow in turn along a row of plots, so that neighbours differ. */
        int32_t turn =
            cell.column / plot.column + (int32_t)(ledge_cell_noise((LedgeCell){0, row / plot.row}) >> 16);
        LedgeSpriteStyle style = {.frame = turn % art->inlay->frames, .tint = art->tint};
        ledge_draw_sprite_on(list, art->inlay, place, style);
    }
}

static void draw_joined(LedgeStage *stage, LedgeDrawList *list, const LedgeBlockArt *art, LedgeCell cell,
                        LedgeRectangle place) {
    const LedgeSprite *sprite = &art->sprite;
    LedgeSpriteStyle style = {.frame = ledge_sprite_frame(sprite, stage->ticks), .tint = art->tint};
    const LedgeBlockArt *above = ledge_stage_art(stage, beside(cell, 0, -1));
    const LedgeSprite *slope_foot =
        above->sprite.group == sprite->group && (above->is_own || !art->is_own) ? above->below : NULL;
    Joint joints[4];
    bool enclosed = true;
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        joints[quarter] = quarter_joint(stage, art, cell, quarter % 2 * 2 - 1, quarter / 2 * 2 - 1);
        enclosed &= joints[quarter] == JOINT_ENCLOSED;
    }
    if (enclosed && !slope_foot) {
        /* Variants are accents: most cells stay plain. */
        int32_t variant = (int32_t)(ledge_cell_noise(cell) % (uint32_t)(3 * sprite->variants + 1));
        LedgeRectangle tile = enclosed_tile(stage, sprite);
        tile.x += (variant <= sprite->variants ? variant : 0) * sprite->width;
        ledge_draw_sprite_stretched(list, sprite, tile, place, style);
        if (art->inlay) {
            draw_inlay(stage, list, art, cell);
        }
        return;
    }
    for (int32_t quarter = 0; quarter < 4; quarter++) {
        Joint joint = joints[quarter];
        bool sloped = slope_foot && (quarter < 2 || joint == JOINT_ENCLOSED);
        const LedgeSprite *source = sloped ? slope_foot : sprite;
        LedgeRectangle part = quarter_of(sloped ? (LedgeRectangle){0, 0, source->width, source->height}
                                                : joined_tile(stage->sprites, sprite, joints, quarter),
                                         quarter);
        LedgeRectangle target = quarter_of(place, quarter);
        if (joint == JOINT_ALONE) {
            flood_corner(stage, list, cell, quarter, target);
        }
        ledge_draw_sprite_stretched(list, source, part, target, style);
    }
}

/* A bumped block hops along a parabola. */
int32_t ledge_stage_bump_height(const LedgeStage *stage, LedgeCell cell) {
    for (size_t index = 0; index < LEDGE_BUMP_LIMIT; index++) {
        LedgeBump bump = stage->bumps[index];
        if (bump.ticks_left > 0 && cell.row >= 0 && bump.cell == ledge_area_index(stage->area, cell)) {
            return bump.ticks_left * (LEDGE_BUMP_TICKS + 1 - bump.ticks_left) / 5;
        }
    }
    return 0;
}

static void draw_cell(LedgeStage *stage, LedgeDrawList *list, const LedgeBlockArt *art, LedgeCell cell,
                      int32_t lift) {
    const LedgeSprite *sprite = &art->sprite;
    LedgeRectangle place = ledge_cell_rectangle(cell);
    place.y -= lift;
    LedgeSpriteStyle style = {.frame = ledge_sprite_frame(sprite, stage->ticks), .tint = art->tint};
    if (stage->plain && !art->fitted) {
        /* As on its tile in an exported map. */
        ledge_draw_sprite_on(list, sprite, place, (LedgeSpriteStyle){0});
    } else if (sprite->joins) {
        draw_joined(stage, list, art, cell, place);
    } else if (art->fitted) {
        ledge_draw_sprite_stretched(list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height},
                                    place, style);
    } else {
        ledge_draw_sprite_on(list, sprite, place, style);
    }
}

bool ledge_stage_is_faded(const LedgeStage *stage, LedgeCell cell) {
    if (!ledge_area_contains(stage->area, cell)) {
        return false;
    }
    uint32_t index = ledge_area_index(stage->area, cell);
    return index < stage->faded.count && stage->faded.items[index] &&
           stage->world->cells[index] == stage->world->map->cells[index];
}

static void draw_block(LedgeStage *stage, LedgeDrawList *list, const LedgeBlockArt *art, LedgeCell cell) {
    LedgeBlockArt faded;
    if (ledge_stage_is_faded(stage, cell)) {
        faded = *art;
        faded.tint = LEDGE_FADED_TINT;
        art = &faded;
    }
    draw_cell(stage, list, art, cell, ledge_stage_bump_height(stage, cell));
}

void ledge_stage_draw_cells(LedgeStage *stage, LedgeDrawList *list, bool in_front) {
    LedgeRectangle cells = ledge_stage_cells(stage, list, OVERHANG);
    int32_t top = ledge_draw_visible(list).y;
    for (int32_t row = stage->roof == LEDGE_ROOF_SEALED && top < 0 ? top / LEDGE_TILE_PIXELS - 1 : cells.y;
         row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            LedgeCell cell = {column, row};
            const LedgeBlockArt *art = ledge_stage_art(stage, cell);
            const LedgeBlockArt *behind = ledge_stage_surrounding_art(stage, cell);
            if (!in_front && behind->visible && behind != art) {
                draw_cell(stage, list, behind, cell, 0);
            }
            if (art->visible && art->in_front == in_front) {
                draw_block(stage, list, art, cell);
            }
        }
    }
}

void ledge_stage_draw_layer_cells(LedgeStage *stage, LedgeDrawList *list) {
    LedgeRectangle cells = ledge_stage_cells(stage, list, OVERHANG);
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            const LedgeBlockArt *art = ledge_stage_art(stage, (LedgeCell){column, row});
            if (art->visible) {
                draw_cell(stage, list, art, (LedgeCell){column, row}, 0);
            }
        }
    }
}

/* Repeats a cell at a side of the room out to the picture's edge, if it is of a kind that joins. */
static void draw_outward(LedgeStage *stage, LedgeDrawList *list, LedgeCell edge, int32_t outward) {
    const LedgeBlockArt *art = ledge_stage_art(stage, edge);
    const LedgeSprite *sprite = &art->sprite;
    if (!art->visible || !sprite->joins) {
        return;
    }
    LedgeSpriteStyle style = {.frame = ledge_sprite_frame(sprite, stage->ticks)};
    Joint upper = quarter_joint(stage, art, edge, outward, -1);
    Joint lower = quarter_joint(stage, art, edge, outward, 1);
    for (int32_t half = 0; half < 2; half++) {
        LedgeRectangle part =
            joined_tile(stage->sprites, sprite, (Joint[]){upper, upper, lower, lower}, 2 * half);
        part.y += half * part.height / 2;
        part.height /= 2;
        LedgeRectangle target = ledge_cell_rectangle(beside(edge, outward, 0));
        target.y += half * HALF_TILE;
        target.height = HALF_TILE;
        for (; ledge_rectangle_overlaps(target, ledge_draw_visible(list));
             target.x += outward * LEDGE_TILE_PIXELS) {
            ledge_draw_sprite_stretched(list, sprite, part, target, style);
        }
    }
}

void ledge_stage_draw_beyond_sides(LedgeStage *stage, LedgeDrawList *list) {
    LedgeRectangle visible = ledge_draw_visible(list);
    if (stage->area->width * LEDGE_TILE_PIXELS >= visible.width) {
        return;
    }
    for (int32_t row = visible.y / LEDGE_TILE_PIXELS - 1;
         row * LEDGE_TILE_PIXELS < visible.y + visible.height; row++) {
        draw_outward(stage, list, (LedgeCell){0, row}, -1);
        draw_outward(stage, list, (LedgeCell){stage->area->width - 1, row}, 1);
    }
}

void ledge_stage_draw_hidden(LedgeStage *stage, LedgeDrawList *list) {
    LedgeRectangle cells = ledge_stage_cells(stage, list, 0);
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
            LedgeCell cell = {column, row};
            const LedgeBlock *block = ledge_stage_block(stage, cell);
            if (!block->visible && !ledge_stage_is_covered(stage, cell) &&
                (block->collision != LEDGE_COLLISION_NONE || block->rule_count > 0 ||
                 block->while_count > 0 || block->climb || block->swim)) {
                ledge_draw_rectangle(list, ledge_cell_rectangle(cell), LEDGE_RGBA(0x000000, 70));
                ledge_draw_rectangle_outline(list, ledge_cell_rectangle(cell), HIDDEN_COLOR);
            }
        }
    }
}
