#include "view/atlas.h"

#include "ledge/view.h"
#include "view/census.h"
#include "view/hero.h"

#include <stdlib.h>

#define TITLE_HEIGHT 16
#define RULER_WIDTH 36
#define RULER_HEIGHT 16
#define RULER_STEP 5

#define PAPER_COLOR LEDGE_RGB(LEDGE_SHADOW)
#define LABEL_COLOR LEDGE_RGB(0xd8d0e8)

struct LedgeAtlas {
    LedgeRenderOptions options;
    LedgeWorld *world;
    LedgeStage stage;
    LedgeHero hero;
    LedgeCensus *censuses; /* by area */
    int32_t first_area, end_area;
    int32_t scale;
    LedgePoint margin; /* left of each room, and above it */
    LedgePoint size;
};

static bool has_titles(const LedgeAtlas *atlas) {
    return atlas->end_area - atlas->first_area > 1;
}

static bool is_plan(const LedgeAtlas *atlas) {
    return atlas->scale < LEDGE_TILE_PIXELS;
}

/* Returns whether the picture is within the limit. */
static bool lay_out(LedgeAtlas *atlas, int32_t scale) {
    atlas->scale = scale;
    atlas->margin = atlas->options.ruler ? (LedgePoint){RULER_WIDTH, RULER_HEIGHT} : (LedgePoint){0, 0};
    atlas->margin.y += has_titles(atlas) ? TITLE_HEIGHT : 0;
    int32_t width = 0;
    int64_t height = 0;
    for (int32_t index = atlas->first_area; index < atlas->end_area; index++) {
        const LedgeArea *area = &atlas->world->map->areas[index];
        width = ledge_max(width, atlas->margin.x + area->width * scale);
        height += atlas->margin.y + area->height * scale;
    }
    atlas->size = (LedgePoint){width, (int32_t)height};
    return width * height <= LEDGE_RENDER_PIXEL_LIMIT;
}

LedgeAtlas *ledge_atlas_create(const LedgeLevel *level, LedgeSprites *sprites, LedgeRenderOptions options) {
    LedgeAtlas *atlas = calloc(1, sizeof *atlas);
    if (!atlas) {
        return NULL;
    }
    atlas->options = options;
    atlas->stage.sprites = sprites;
    atlas->first_area = options.area ? (int32_t)(options.area - level->map.areas) : 0;
    atlas->end_area = options.area ? atlas->first_area + 1 : (int32_t)level->map.area_count;
    atlas->world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    atlas->censuses = calloc(level->map.area_count, sizeof *atlas->censuses);
    bool made = atlas->world && atlas->censuses;
    if (made) {
        /* Before the census takes the player away. */
        ledge_hero_follow(&atlas->hero, atlas->world, false);
    }
    for (int32_t scale = LEDGE_TILE_PIXELS; made && scale > 0 && !lay_out(atlas, scale);) {
        scale /= 2;
    }
    for (int32_t area = atlas->first_area; made && area < atlas->end_area && !is_plan(atlas); area++) {
        made = ledge_census_take(&atlas->censuses[area], atlas->world, area);
    }
    if (!made) {
        ledge_atlas_destroy(atlas);
        return NULL;
    }
    return atlas;
}

void ledge_atlas_destroy(LedgeAtlas *atlas) {
    if (!atlas) {
        return;
    }
    for (int32_t area = atlas->first_area; atlas->censuses && area < atlas->end_area; area++) {
        ledge_census_free(&atlas->censuses[area]);
    }
    free(atlas->censuses);
    ledge_stage_free(&atlas->stage);
    ledge_world_destroy(atlas->world);
    free(atlas);
}

LedgePoint ledge_atlas_size(const LedgeAtlas *atlas) {
    return atlas->size;
}

int32_t ledge_atlas_scale(const LedgeAtlas *atlas) {
    return atlas->scale;
}

static LedgeRectangle room_rectangle(const LedgeAtlas *atlas) {
    return (LedgeRectangle){0, 0, atlas->stage.area->width * atlas->scale,
                            atlas->stage.area->height * atlas->scale};
}

/* The columns and rows that are within `margin` pixels of what the list can show. */
static LedgeRectangle visible_cells(const LedgeAtlas *atlas, const LedgeDrawList *list, int32_t margin) {
    LedgeRectangle visible = ledge_draw_visible(list);
    int32_t column = ledge_max((visible.x - margin) / atlas->scale, 0);
    int32_t row = ledge_max((visible.y - margin) / atlas->scale, 0);
    return (LedgeRectangle){
        column, row,
        ledge_min((visible.x + visible.width + margin) / atlas->scale + 1, atlas->stage.area->width) - column,
        ledge_min((visible.y + visible.height + margin) / atlas->scale + 1, atlas->stage.area->height) - row};
}

static LedgeColor plan_color(const LedgeAtlas *atlas, LedgeCell cell) {
    const LedgeWorld *world = atlas->world;
    const LedgeBlock *block =
        &world->level->blocks[ledge_world_tile_at(world, ledge_area_index(atlas->stage.area, cell))];
    if (block->collision != LEDGE_COLLISION_NONE) {
        return block->rule_count > 0 ? LEDGE_RGB(0xd07838) : LEDGE_RGB(0x584038);
    }
    if (block->swim) {
        return LEDGE_RGB(0x3858b8);
    }
    return block->rule_count > 0 || block->climb ? LEDGE_RGB(0xf8d848) : LEDGE_RGB(0xa8d8f0);
}

static void draw_plan_mark(const LedgeAtlas *atlas, LedgeDrawList *list, const LedgeSpawn *spawn,
                           LedgeColor color) {
    int32_t scale = atlas->scale;
    if (&atlas->world->map->areas[spawn->place.area] == atlas->stage.area) {
        ledge_draw_rectangle(list,
                             (LedgeRectangle){ledge_cell_of(spawn->place.at.x) * scale,
                                              ledge_cell_of(spawn->place.at.y) * scale, scale, scale},
                             color);
    }
}

static void draw_plan(const LedgeAtlas *atlas, LedgeDrawList *list) {
    LedgeRectangle cells = visible_cells(atlas, list, 0);
    int32_t scale = atlas->scale;
    int32_t end = cells.x + cells.width;
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < end;) {
            int32_t start = column;
            LedgeColor color = plan_color(atlas, (LedgeCell){column, row});
            while (++column < end && plan_color(atlas, (LedgeCell){column, row}) == color) {
            }
            ledge_draw_rectangle(
                list, (LedgeRectangle){start * scale, row * scale, (column - start) * scale, scale}, color);
        }
    }
    for (uint32_t index = atlas->stage.area->first_spawn; index < atlas->stage.area->end_spawn; index++) {
        draw_plan_mark(atlas, list, &atlas->world->map->spawns[index], LEDGE_RGB(0xe02848));
    }
    draw_plan_mark(atlas, list, &atlas->world->level->start, LEDGE_RGB(0x10a040));
}

static void draw_room(LedgeAtlas *atlas, LedgeDrawList *list, int32_t area) {
    LedgeStage *stage = &atlas->stage;
    ledge_backdrop_draw(list, stage->area->theme, room_rectangle(atlas), (LedgePoint){0, 0}, 0);
    ledge_stage_draw_scenery(stage, list);
    ledge_stage_draw_cells(stage, list, false);
    ledge_stage_draw_cells(stage, list, true);
    ledge_stage_draw_hidden(stage, list);
    ledge_census_draw(&atlas->censuses[area], stage, list);
    ledge_hero_draw(&atlas->hero, stage, list, LEDGE_DEFAULT_HERO, LEDGE_ONE, false);
    if (atlas->options.overlay) {
        atlas->options.overlay(atlas->options.context, list, area);
    }
}

/* A line runs along the left edge of each numbered column, and along the top of every fifth row. */
static void draw_ruler(const LedgeAtlas *atlas, LedgeDrawList *list) {
    LedgeRectangle room = room_rectangle(atlas);
    LedgeRectangle cells = visible_cells(atlas, list, RULER_WIDTH);
    int32_t scale = atlas->scale;
    int32_t step = is_plan(atlas) ? 100 : RULER_STEP;
    LedgeColor line = LEDGE_RGBA(0xffffff, 60);
    for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
        if (column % step == 0) {
            ledge_draw_format(list, column * scale + 3, -RULER_HEIGHT + 2,
                              (LedgeTextStyle){.color = LABEL_COLOR}, "%d", column);
            ledge_draw_rectangle(
                list, (LedgeRectangle){column * scale, -RULER_HEIGHT + 2, 1, RULER_HEIGHT - 2}, LABEL_COLOR);
            ledge_draw_rectangle(list, (LedgeRectangle){column * scale, 0, 1, room.height}, line);
        } else if (!is_plan(atlas)) {
            ledge_draw_rectangle(list, (LedgeRectangle){column * scale, -3, 1, 3}, LABEL_COLOR);
        }
    }
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        if (row % step == 0 || !is_plan(atlas)) {
            ledge_draw_format(list, -4, row * scale + 4,
                              (LedgeTextStyle){.color = LABEL_COLOR, .alignment = LEDGE_ALIGN_RIGHT}, "%d",
                              row);
            ledge_draw_rectangle(list, (LedgeRectangle){-3, row * scale, 3, 1}, LABEL_COLOR);
        }
        if (row % step == 0) {
            ledge_draw_rectangle(list, (LedgeRectangle){0, row * scale, room.width, 1}, line);
        }
    }
}

static void draw_section(LedgeAtlas *atlas, LedgeDrawList *list, int32_t area) {
    ledge_stage_set(&atlas->stage, atlas->world, area);
    ledge_draw_clip(list, room_rectangle(atlas));
    if (is_plan(atlas)) {
        draw_plan(atlas, list);
    } else {
        draw_room(atlas, list, area);
    }
    ledge_draw_unclip(list);
    if (atlas->options.ruler) {
        draw_ruler(atlas, list);
    }
    if (has_titles(atlas)) {
        ledge_draw_text(list, 4 - atlas->margin.x, 4 - atlas->margin.y, (LedgeTextStyle){0},
                        atlas->stage.area->name);
    }
}

void ledge_atlas_draw(LedgeAtlas *atlas, LedgeDrawList *list, LedgeRectangle part) {
    ledge_draw_cover(list, PAPER_COLOR);
    int32_t top = 0;
    for (int32_t area = atlas->first_area; area < atlas->end_area && top < part.y + part.height; area++) {
        int32_t bottom = top + atlas->margin.y + atlas->world->map->areas[area].height * atlas->scale;
        if (bottom > part.y) {
            ledge_draw_origin(list, atlas->margin.x - part.x, top + atlas->margin.y - part.y);
            draw_section(atlas, list, area);
        }
        top = bottom;
    }
}
