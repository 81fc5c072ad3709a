#include "ledge/editing.h"

#include "view/census.h"
#include "view/framing.h"
#include "view/hero.h"
#include "view/layers.h"
#include "view/tint.h"

#include <stdlib.h>

#define FRONT_TINT LEDGE_RGBA(0xffffff, 170)

struct LedgeStill {
    LedgeWorld *world;
    LedgeStage stage;
    LedgeHero hero;
    LedgeCensus census;
    int32_t counted_area; /* or LEDGE_NONE */
    LedgeRectangle counted;
};

LedgeStill *ledge_still_create(const LedgeLevel *level, LedgeSprites *sprites) {
    LedgeStill *still = calloc(1, sizeof *still);
    LedgeWorld *world = still ? ledge_world_create(level, LEDGE_NEW_PROGRESS) : NULL;
    if (!world) {
        free(still);
        return NULL;
    }
    *still = (LedgeStill){.world = world, .stage.sprites = sprites, .counted_area = LEDGE_NONE};
    /* Before a census takes the player away. */
    ledge_hero_follow(&still->hero, world, false);
    return still;
}

void ledge_still_destroy(LedgeStill *still) {
    if (still) {
        ledge_census_free(&still->census);
        ledge_stage_free(&still->stage);
        ledge_world_destroy(still->world);
        free(still);
    }
}

/* Takes the census again unless it covers what the list can show. */
static void count_figures(LedgeStill *still, const LedgeDrawList *list, int32_t area) {
    LedgeRectangle visible = ledge_draw_visible(list);
    LedgeRectangle known = ledge_rectangle_intersect(visible, still->counted);
    if (area != still->counted_area || known.width < visible.width || known.height < visible.height) {
        LedgeRectangle range = ledge_figure_range(list);
        still->counted = visible;
        still->counted_area =
            ledge_census_take_within(&still->census, still->world, area, &range) ? area : LEDGE_NONE;
    }
}

static void draw_hero(const LedgeStill *still, const LedgeHero *hero, LedgeDrawList *list) {
    const char *name = still->world->level->hero;
    ledge_hero_draw(hero, &still->stage, list, name ? name : LEDGE_DEFAULT_HERO, LEDGE_ONE, false);
}

void ledge_still_draw_room(LedgeStill *still, LedgeDrawList *list, int32_t area) {
    LedgeStage *stage = &still->stage;
    count_figures(still, list, area);
    ledge_stage_set(stage, still->world, area);
    LedgeViewpoint viewpoint = {
        .frame = {stage->area->width * LEDGE_TILE_PIXELS, stage->area->height * LEDGE_TILE_PIXELS}};
    LedgeFades fades = {0};
    ledge_backdrops_draw(&stage->theme, list, &viewpoint, false);
    ledge_stage_draw_layers(stage, list, &viewpoint, &fades, false);
    ledge_stage_draw_scenery(stage, list);
    ledge_stage_draw_cells(stage, list, false);
    ledge_stage_draw_cells(stage, list, true);
    ledge_stage_draw_hidden(stage, list);
    ledge_census_draw_figures(&still->census, stage, list);
    draw_hero(still, &still->hero, list);
    /* What lies in front is seen through, so that the cells under it can be worked on. */
    uint32_t mark = list->commands.count;
    ledge_stage_draw_layers(stage, list, &viewpoint, &fades, true);
    ledge_backdrops_draw(&stage->theme, list, &viewpoint, true);
    ledge_draw_tint_since(list, mark, FRONT_TINT);
    ledge_framing_draw_marks(stage, list, (LedgePoint){4, 4});
}

void ledge_still_draw_blocks(LedgeStill *still, LedgeDrawList *list, int32_t area, LedgeTiles tiles) {
    ledge_stage_set(&still->stage, still->world, area);
    /* A layer's cells are only read. */
    LedgeLayer layer = {.grid = {.width = tiles.width, .height = tiles.height},
                        .cells = (uint16_t *)tiles.blocks};
    LedgeStage stage = still->stage;
    stage.area = &layer.grid;
    stage.layer = &layer;
    stage.roof = LEDGE_ROOF_NONE;
    stage.joined_sides = 0;
    ledge_stage_draw_layer_cells(&stage, list);
}

void ledge_still_draw_kind(LedgeStill *still, LedgeDrawList *list, int32_t area, int32_t kind,
                           int32_t facing) {
    const LedgeKind *shown = &still->world->level->kinds[kind];
    ledge_stage_set(&still->stage, still->world, area);
    if (shown->type->role == LEDGE_ROLE_PLAYER) {
        LedgeHero hero = still->hero;
        hero.area = area;
        hero.foot = hero.previous_foot = (LedgeVector){LEDGE_TILE / 2, LEDGE_TILE};
        hero.faces_left = facing < 0;
        draw_hero(still, &hero, list);
        return;
    }
    /* No callback of its type is asked, as it has had no start. */
    const char *sprite = ledge_stage_kind_sprite(&still->stage, shown);
    bool strip = sprite && ledge_stage_part(&still->stage, sprite, "middle");
    LedgeBox box = ledge_box_at_place((LedgeVector){0, 0}, shown->width, shown->height);
    LedgeFigure figure = {.kind = shown,
                          .look = {.sprite = shown->sprite, .strip = strip},
                          .body = ledge_rectangle_from_box(box),
                          .facing = facing,
                          .strip = {shown->frames, shown->frame_ticks}};
    if (sprite && (strip || ledge_stage_find(&still->stage, sprite))) {
        ledge_stage_draw_figure(&still->stage, list, &figure);
    }
}
