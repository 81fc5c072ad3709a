/* A stage is a room with its theme's pictures looked up: what play and the picture of a level both draw.
 * Its functions draw in the room's own pixels, and only the part that the list can show. */
#ifndef LEDGE_VIEW_STAGE_H
#define LEDGE_VIEW_STAGE_H

#include "ledge/behaviour.h"
#include "ledge/draw.h"
#include "ledge/level.h"
#include "view/theme.h"

#define LEDGE_BUMP_LIMIT 8
#define LEDGE_BUMP_TICKS 10
#define LEDGE_FADED_TINT LEDGE_RGBA(0x9098b0, 120)

typedef struct LedgeBlockArt {
    LedgeSprite sprite;
    const LedgeSprite *below; /* replaces the joining cell underneath, or NULL */
    const LedgeSprite *inlay; /* its frames are scattered over a mass of this block, or NULL */
    bool known, visible;
    bool fitted; /* a user's square picture, stretched to the tile */
    bool is_own; /* it is not a shipped picture */
    bool in_front, surrounds;
    bool was_shown;  /* on the last tick, a cell of this block read as something visible */
    LedgeColor tint; /* the backdrop shows through what can be swum in */
} LedgeBlockArt;

typedef struct LedgeBump {
    uint32_t cell;
    int32_t ticks_left;
} LedgeBump;

/* What the top row makes of the space above it, which shows when a room is lower than the picture. */
typedef enum LedgeRoof {
    LEDGE_ROOF_NONE,   /* open sky */
    LEDGE_ROOF_HOLED,  /* mostly solid: it is dark up there, but a body may get there and be seen */
    LEDGE_ROOF_SEALED, /* nothing gets through, so the row is drawn as going on upward */
} LedgeRoof;

/* Zeroed, it is ready to be set. */
typedef struct LedgeStage {
    LedgeSprites *sprites;
    const LedgeWorld *world;
    const LedgeArea *area; /* need not be the world's current one */
    int32_t ticks;         /* for animation */
    bool calm;
    bool coarse; /* only art that says how sharp it is may add pixels: `render` is otherwise 16 to a tile */
    bool plain;  /* tile layers are drawn as a map's editor has them, whatever their blocks do */
    LedgeRoof roof;
    const LedgeLayer *layer; /* whose cells `area` measures, or NULL */
    uint32_t joined_sides;   /* the LEDGE_SOLID_ bits of the sides beyond which terrain goes on */
    LedgeBump bumps[LEDGE_BUMP_LIMIT];
    LEDGE_LIST(bool) faded; /* by a cell's index, as far as the last that is */

    uint32_t revision;
    const LedgeArea *room; /* which `area` is, unless that is a layer's or a platform's */
    const LedgeRoomLook *look;
    LEDGE_LIST(int32_t) tile_sheets; /* by the index of a tileset's picture */
    LedgeTheme theme;
    LEDGE_LIST(LedgeBlockArt) blocks; /* each is looked up when it is first drawn */
    const LedgeSprite *scenery[LEDGE_LAYER_LIMIT];
    uint32_t scenery_count;
    bool has_own_scenery; /* which is meant for the theme's ground, whether or not that joins */
} LedgeStage;

/* Call it before drawing; it is cheap while nothing changes. Clear `area` first if the level may have. */
void ledge_stage_set(LedgeStage *stage, const LedgeWorld *world, int32_t area);
void ledge_stage_free(LedgeStage *stage);

/* The block that a cell of the room had when the level began. */
static inline const LedgeBlock *ledge_stage_first_block(const LedgeStage *stage, LedgeCell cell) {
    const uint16_t *cells = stage->layer ? stage->layer->cells : stage->world->map->cells;
    return &stage->world->level->blocks[cells[ledge_area_index(stage->area, cell)]];
}

/* The block that it reads as now. */
static inline const LedgeBlock *ledge_stage_block(const LedgeStage *stage, LedgeCell cell) {
    return &stage->world->level
                ->blocks[ledge_world_tile_at(stage->world, ledge_area_index(stage->area, cell))];
}

/* Whether a cell of the room began with a block, and still reads as that. */
static inline bool ledge_stage_keeps_first_block(const LedgeStage *stage, LedgeCell cell) {
    const LedgeBlock *block = ledge_stage_first_block(stage, cell);
    return block != stage->world->level->blocks && block == ledge_stage_block(stage, cell);
}

/* Whether tile art shows the block that a cell began with. */
static inline bool ledge_stage_is_covered(const LedgeStage *stage, LedgeCell cell) {
    return stage->look->covered && stage->area == stage->room && ledge_area_contains(stage->area, cell) &&
           stage->look->covered[ledge_area_index(stage->area, cell) - stage->area->first_cell];
}

/* Whether a block fills its cell and does nothing that could change that. */
static inline bool ledge_block_is_bedrock(const LedgeBlock *block) {
    return block->visible && block->collision == LEDGE_COLLISION_SOLID && block->rule_count == 0 &&
           block->while_count == 0;
}

/* The cell that a neighbour just beyond the edge stands for: in a layer that repeats, or above a sealed roof.
 */
static inline LedgeCell ledge_stage_wrap(const LedgeStage *stage, LedgeCell cell) {
    int32_t repeat = stage->layer ? stage->layer->repeat : 0;
    cell.column =
        repeat & LEDGE_REPEAT_X ? (cell.column + stage->area->width) % stage->area->width : cell.column;
    cell.row = repeat & LEDGE_REPEAT_Y ? (cell.row + stage->area->height) % stage->area->height : cell.row;
    cell.row = stage->roof == LEDGE_ROOF_SEALED ? ledge_max(cell.row, 0) : cell.row;
    return cell;
}

/* The art of what a cell reads as. Outside the room it is not visible, unless that is above a sealed roof. */
const LedgeBlockArt *ledge_stage_art(LedgeStage *stage, LedgeCell cell);

/* The same for what the cell stands in, such as the water round a coin. */
const LedgeBlockArt *ledge_stage_surrounding_art(LedgeStage *stage, LedgeCell cell);

/* A sprite as a definition gives it: a user's strip may be cut into `frames` that last `ticks`. */
LedgeSprite ledge_stage_sprite(const LedgeStage *stage, const char *name, int32_t frames, int32_t ticks);

/* "NAME", or "NAME.PART", in the room's theme; or NULL. */
const LedgeSprite *ledge_stage_find(const LedgeStage *stage, const char *name);
const LedgeSprite *ledge_stage_part(const LedgeStage *stage, const char *name, const char *part);

/* The same as ledge_stage_find, but with the placeholder instead of NULL. */
const LedgeSprite *ledge_stage_get(const LedgeStage *stage, const char *name);

/* The name by which to look up a block's or a kind's picture: its own, if the theme lists that. */
const char *ledge_stage_block_sprite(const LedgeStage *stage, const LedgeBlock *block);
const char *ledge_stage_kind_sprite(const LedgeStage *stage, const LedgeKind *kind);

/* A PNG that is squeezed into a tile's width is art of that many pixels to a tile. */
void ledge_stage_fit_to_tile(const LedgeStage *stage, LedgeSprite *sprite);

/* A number that depends only on where a cell is, to vary what is drawn there. */
static inline uint32_t ledge_cell_noise(LedgeCell cell) {
    LedgeRandom random = (uint32_t)cell.column * 0x10001U + (uint32_t)cell.row * 0x7f4a7c15U;
    return ledge_random_next(&random);
}

/* The columns and rows of the room that are within `margin` cells of what the list can show. */
LedgeRectangle ledge_stage_cells(const LedgeStage *stage, const LedgeDrawList *list, int32_t margin);

static inline LedgeRectangle ledge_cell_rectangle(LedgeCell cell) {
    return (LedgeRectangle){cell.column * LEDGE_TILE_PIXELS, cell.row * LEDGE_TILE_PIXELS, LEDGE_TILE_PIXELS,
                            LEDGE_TILE_PIXELS};
}

/* ---- scenery.c ---- */

void ledge_stage_draw_scenery(LedgeStage *stage, LedgeDrawList *list);

/* ---- terrain.c ---- */

/* The pixels by which a block that was bumped has hopped. */
int32_t ledge_stage_bump_height(const LedgeStage *stage, LedgeCell cell);

/* Whether a cell holds something that was collected on an earlier run. */
bool ledge_stage_is_faded(const LedgeStage *stage, LedgeCell cell);

/* Draws the cells that are behind bodies, or those that hide a body which is inside them. */
void ledge_stage_draw_cells(LedgeStage *stage, LedgeDrawList *list, bool in_front);

/* Draws all the cells of a stage that is a layer. */
void ledge_stage_draw_layer_cells(LedgeStage *stage, LedgeDrawList *list);

/* Carries the terrain on past the sides of a room that is narrower than the picture. */
void ledge_stage_draw_beyond_sides(LedgeStage *stage, LedgeDrawList *list);

/* Outlines the blocks that do something but are not drawn. */
void ledge_stage_draw_hidden(LedgeStage *stage, LedgeDrawList *list);

/* ---- figure.c ---- */

static inline bool ledge_role_is_fixed(LedgeRole role) {
    return role == LEDGE_ROLE_FIXTURE || role == LEDGE_ROLE_GOAL;
}

static inline bool ledge_kind_is_foe(const LedgeKind *kind) {
    return kind->type->role == LEDGE_ROLE_ENEMY || kind->type->role == LEDGE_ROLE_SHOT;
}

/* One piece of an entity, as it is to be drawn. */
typedef struct LedgeFigure {
    const LedgeKind *kind;
    LedgeLook look;
    LedgeRectangle body;
    int32_t facing;
    int32_t ticks; /* in its state */
    LedgeStrip strip;
    const LedgeArea *cells;         /* that it is made of, or NULL */
    LedgeVector remainder;          /* what `body` rounds away */
    const LedgeTileObject *picture; /* that it was placed with, or NULL */
    bool turned;                    /* it faces the other way than it was placed */
} LedgeFigure;

/* The places in which a hitbox may have a picture or a label that reaches into what the list can show. */
LedgeRectangle ledge_figure_range(const LedgeDrawList *list);

/* Writes a figure for each piece of an entity, moved by `shift`, and returns their number. */
size_t ledge_entity_figures(const LedgeWorld *world, const LedgeEntity *entity, LedgeVector shift,
                            LedgeFigure figures[LEDGE_PIECE_LIMIT]);

/* Has `draw` draw the cells that a figure is made of, as it would a room's. */
void ledge_stage_draw_figure_cells(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure,
                                   void (*draw)(LedgeStage *stage, LedgeDrawList *list));

void ledge_stage_draw_figure(const LedgeStage *stage, LedgeDrawList *list, const LedgeFigure *figure);

#endif
