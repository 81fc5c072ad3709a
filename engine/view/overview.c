#include "view/overview.h"

#include "ledge/view.h"
#include "view/census.h"
#include "view/framing.h"
#include "view/hero.h"
#include "view/layers.h"

#include <stdlib.h>

#define TITLE_HEIGHT 16
#define RULER_WIDTH 36
#define RULER_HEIGHT 16
#define RULER_STEP 5

#define PAPER_COLOR LEDGE_RGB(LEDGE_SHADOW)
#define LABEL_COLOR LEDGE_RGB(0xd8d0e8)

struct LedgeOverview {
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

static bool has_titles(const LedgeOverview *overview) {
    return overview->end_area - overview->first_area > 1;
}

static bool is_plan(const LedgeOverview *overview) {
    return overview->scale < LEDGE_TILE_PIXELS;
}

/* Returns whether the picture is within the limit. */
static bool lay_out(LedgeOverview *overview, int32_t scale) {
    overview->scale = scale;
    overview->margin = overview->options.ruler ? (LedgePoint){RULER_WIDTH, RULER_HEIGHT} : (LedgePoint){0, 0};
    overview->margin.y += has_titles(overview) ? TITLE_HEIGHT : 0;
    int32_t width = 0;
    int64_t height = 0;
    for (int32_t index = overview->first_area; index < overview->end_area; index++) {
        const LedgeArea *area = &overview->world->map->areas[index];
        width = ledge_max(width, overview->margin.x + area->width * scale);
        height += overview->margin.y + area->height * scale;
    }
    overview->size = (LedgePoint){width, (int32_t)height};
    return width * height <= LEDGE_RENDER_PIXEL_LIMIT;
}

LedgeOverview *ledge_overview_create(const LedgeLevel *level, LedgeSprites *sprites,
                                     LedgeRenderOptions options) {
    LedgeOverview *overview = calloc(1, sizeof *overview);
    if (!overview) {
        return NULL;
    }
    overview->options = options;
    overview->stage.sprites = sprites;
    overview->stage.coarse = true;
    overview->first_area = options.area ? (int32_t)(options.area - level->map.areas) : 0;
    overview->end_area = options.area ? overview->first_area + 1 : (int32_t)level->map.area_count;
    overview->world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    overview->censuses = calloc(level->map.area_count, sizeof *overview->censuses);
    bool made = overview->world && overview->censuses;
    if (made) {
        /* Before the census takes the player away. */
        ledge_hero_follow(&overview->hero, overview->world, false);
    }
    for (int32_t scale = LEDGE_TILE_PIXELS; made && scale > 0 && !lay_out(overview, scale);) {
        scale /= 2;
    }
    for (int32_t area = overview->first_area; made && area < overview->end_area && !is_plan(overview);
         area++) {
        made = ledge_census_take(&overview->censuses[area], overview->world, area);
    }
    if (!made) {
        ledge_overview_destroy(overview);
        return NULL;
    }
    return overview;
}

void ledge_overview_destroy(LedgeOverview *overview) {
    if (!overview) {
        return;
    }
    for (int32_t area = overview->first_area; overview->censuses && area < overview->end_area; area++) {
        ledge_census_free(&overview->censuses[area]);
    }
    free(overview->censuses);
    ledge_stage_free(&overview->stage);
    ledge_world_destroy(overview->world);
    free(overview);
}

LedgePoint ledge_overview_size(const LedgeOverview *overview) {
    return overview->size;
}

int32_t ledge_overview_scale(const LedgeOverview *overview) {
    return overview->scale;
}

static LedgeRectangle room_rectangle(const LedgeOverview *overview) {
    return (LedgeRectangle){0, 0, overview->stage.area->width * overview->scale,
                            overview->stage.area->height * overview->scale};
}

/* The columns and rows that are within `margin` pixels of what the list can show. */
static LedgeRectangle visible_cells(const LedgeOverview *overview, const LedgeDrawList *list,
                                    int32_t margin) {
    LedgeRectangle visible = ledge_draw_visible(list);
    int32_t column = ledge_max((visible.x - margin) / overview->scale, 0);
    int32_t row = ledge_max((visible.y - margin) / overview->scale, 0);
    return (LedgeRectangle){
        column, row,
        ledge_min((visible.x + visible.width + margin) / overview->scale + 1, overview->stage.area->width) -
            column,
        ledge_min((visible.y + visible.height + margin) / overview->scale + 1, overview->stage.area->height) -
            row};
}

static LedgeColor plan_color(const LedgeOverview *overview, LedgeCell cell) {
    const LedgeBlock *block = ledge_stage_block(&overview->stage, cell);
    if (block->collision != LEDGE_COLLISION_NONE) {
        return block->rule_count > 0 ? LEDGE_RGB(0xd07838) : LEDGE_RGB(0x584038);
    }
    if (block->swim) {
        return LEDGE_RGB(0x3858b8);
    }
    return block->rule_count > 0 || block->climb ? LEDGE_RGB(0xf8d848) : LEDGE_RGB(0xa8d8f0);
}

static void draw_plan_mark(const LedgeOverview *overview, LedgeDrawList *list, const LedgeSpawn *spawn,
                           LedgeColor color) {
    int32_t scale = overview->scale;
    if (&overview->world->map->areas[spawn->place.area] == overview->stage.area) {
        ledge_draw_rectangle(list,
                             (LedgeRectangle){ledge_cell_of(spawn->place.at.x) * scale,
                                              ledge_cell_of(spawn->place.at.y) * scale, scale, scale},
                             color);
    }
}

static void draw_plan(const LedgeOverview *overview, LedgeDrawList *list) {
    LedgeRectangle cells = visible_cells(overview, list, 0);
    int32_t scale = overview->scale;
    int32_t end = cells.x + cells.width;
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        for (int32_t column = cells.x; column < end;) {
            int32_t start = column;
            LedgeColor color = plan_color(overview, (LedgeCell){column, row});
            while (++column < end && plan_color(overview, (LedgeCell){column, row}) == color) {
            }
            ledge_draw_rectangle(
                list, (LedgeRectangle){start * scale, row * scale, (column - start) * scale, scale}, color);
        }
    }
    for (uint32_t index = overview->stage.area->first_spawn; index < overview->stage.area->end_spawn;
         index++) {
        draw_plan_mark(overview, list, &overview->world->map->spawns[index], LEDGE_RGB(0xe02848));
    }
    draw_plan_mark(overview, list, &overview->world->level->start, LEDGE_RGB(0x10a040));
}

static void draw_room(LedgeOverview *overview, LedgeDrawList *list, int32_t area) {
    LedgeStage *stage = &overview->stage;
    LedgeViewpoint viewpoint = {.frame = {room_rectangle(overview).width, room_rectangle(overview).height}};
    LedgeFades fades = {0};
    ledge_stage_draw_backdrops(stage, list, &viewpoint, false);
    ledge_stage_draw_layers(stage, list, &viewpoint, &fades, false);
    ledge_stage_draw_scenery(stage, list);
    ledge_stage_draw_cells(stage, list, false);
    ledge_stage_draw_cells(stage, list, true);
    ledge_stage_draw_hidden(stage, list);
    ledge_census_draw(&overview->censuses[area], stage, list);
    const char *hero = overview->world->level->hero;
    ledge_hero_draw(&overview->hero, stage, list, hero ? hero : LEDGE_DEFAULT_HERO, LEDGE_ONE, false);
    ledge_stage_draw_layers(stage, list, &viewpoint, &fades, true);
    ledge_stage_draw_backdrops(stage, list, &viewpoint, true);
    ledge_framing_draw_marks(stage, list, (LedgePoint){4, 4});
    if (overview->options.overlay) {
        overview->options.overlay(overview->options.context, list, area);
    }
}

/* A line runs along the left edge of each numbered column, and along the top of every fifth row. */
static void draw_ruler(const LedgeOverview *overview, LedgeDrawList *list) {
    LedgeRectangle room = room_rectangle(overview);
    LedgeRectangle cells = visible_cells(overview, list, RULER_WIDTH);
    int32_t scale = overview->scale;
    int32_t step = is_plan(overview) ? 100 : RULER_STEP;
    LedgeColor line = LEDGE_RGBA(0xffffff, 60);
    for (int32_t column = cells.x; column < cells.x + cells.width; column++) {
        if (column % step == 0) {
            ledge_draw_format(list, column * scale + 3, -RULER_HEIGHT + 2,
                              (LedgeTextStyle){.color = LABEL_COLOR}, "%d", column);
            ledge_draw_rectangle(
                list, (LedgeRectangle){column * scale, -RULER_HEIGHT + 2, 1, RULER_HEIGHT - 2}, LABEL_COLOR);
            ledge_draw_rectangle(list, (LedgeRectangle){column * scale, 0, 1, room.height}, line);
        } else if (!is_plan(overview)) {
            ledge_draw_rectangle(list, (LedgeRectangle){column * scale, -3, 1, 3}, LABEL_COLOR);
        }
    }
    for (int32_t row = cells.y; row < cells.y + cells.height; row++) {
        if (row % step == 0 || !is_plan(overview)) {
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

static void draw_section(LedgeOverview *overview, LedgeDrawList *list, int32_t area) {
    ledge_stage_set(&overview->stage, overview->world, area);
    ledge_draw_clip(list, room_rectangle(overview));
    if (is_plan(overview)) {
        draw_plan(overview, list);
    } else {
        draw_room(overview, list, area);
    }
    ledge_draw_unclip(list);
    if (overview->options.ruler) {
        draw_ruler(overview, list);
    }
    if (has_titles(overview)) {
        ledge_draw_text(list, 4 - overview->margin.x, 4 - overview->margin.y, (LedgeTextStyle){0},
                        overview->stage.area->name);
    }
}

void ledge_overview_draw(LedgeOverview *overview, LedgeDrawList *list, LedgeRectangle part) {
    ledge_draw_cover(list, PAPER_COLOR);
    int32_t top = 0;
    for (int32_t area = overview->first_area; area < overview->end_area && top < part.y + part.height;
         area++) {
        int32_t bottom =
            top + overview->margin.y + overview->world->map->areas[area].height * overview->scale;
        if (bottom > part.y) {
            ledge_draw_origin(list, overview->margin.x - part.x, top + overview->margin.y - part.y);
            draw_section(overview, list, area);
        }
        top = bottom;
    }
}
