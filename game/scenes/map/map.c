/* The world map. The scene's cursor is the level that the heading describes: the hero's goal, or the one that
 * is pointed at. */
#include "pictures.h"
#include "scenes/map/chart.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define BANNER_HEIGHT 30
#define BANNER_MARGIN 8
#define GAP 8
#define DISCOVERY_DELAY 12 /* ticks, for the fade to lift */
#define DISCOVERY_SOUND_STRIDES 8
#define CAMERA_LAG 8
#define ARROW_REACH 19
#define MARK_REACH 14
#define HERO_ROOM ((LedgePoint){32, 32})

/* How near the hero may come to the edges of what the banner and the prompts leave. */
#define HEADROOM 44
#define FOOTROOM 28
#define ELBOW_ROOM 24

static Chart chart_of(const Game *game, LedgeDrawList *list) {
    return (Chart){list, &game->save, game->traveller.discovery, game->ticks};
}

/* ---- The camera ---- */

/* A map smaller than the picture lies in its middle. */
static int32_t frame_axis(int32_t focus, int32_t start, int32_t length, int32_t view) {
    return length <= view ? start - (view - length) / 2
                          : ledge_clamp(focus - view / 2, start, start + length - view);
}

static LedgePoint camera_goal(const Game *game) {
    LedgeRectangle bounds = chart_bounds(game->pack.map, game->sprites);
    LedgePoint hero = game->traveller.at;
    /* A map that nearly fits is not worth scrolling up and down. */
    bool holds_still = bounds.height <= LEDGE_VIEW_HEIGHT + HEADROOM;
    int32_t middle = holds_still ? bounds.y + bounds.height / 2 : hero.y - BANNER_HEIGHT / 2;
    int32_t top = frame_axis(middle, bounds.y, bounds.height, LEDGE_VIEW_HEIGHT);
    int32_t left = frame_axis(hero.x, bounds.x, bounds.width, LEDGE_VIEW_WIDTH);
    return (LedgePoint){ledge_clamp(left, hero.x + ELBOW_ROOM - LEDGE_VIEW_WIDTH, hero.x - ELBOW_ROOM),
                        ledge_clamp(top, hero.y + FOOTROOM + PROMPTS_HEIGHT - LEDGE_VIEW_HEIGHT,
                                    hero.y - HEADROOM - BANNER_HEIGHT)};
}

static int32_t ease(int32_t from, int32_t to) {
    return ledge_approach(from, to, ledge_max(ledge_abs(to - from) / CAMERA_LAG, MAP_STRIDE));
}

static void follow_hero(Game *game) {
    Traveller *traveller = &game->traveller;
    LedgePoint goal = camera_goal(game);
    traveller->camera_before = traveller->camera;
    traveller->camera = (LedgePoint){ease(traveller->camera.x, goal.x), ease(traveller->camera.y, goal.y)};
}

/* ---- Steps ---- */

static void enter(Game *game) {
    const Visit *visit = &game->visit;
    Traveller *traveller = &game->traveller;
    visit_settle(game);
    *traveller = (Traveller){.discovery = {visit->results.is_new_exit, visit->level, visit->results.exit, 0}};
    visit_leave(game);
    showcase_free(&game->showcase);
    if (!save_has_reached(&game->save, game->save.journey.level)) {
        game->save.journey.level = 0;
    }
    game->current.cursor = game->save.journey.level;
    traveller_put(traveller, &game->pack, game->current.cursor);
    traveller->camera = traveller->camera_before = camera_goal(game);
    game_music(game, game->pack.map->music ? game->pack.map->music : "map");
}

static void set_out(Game *game, int32_t level) {
    game->traveller.goal = game->current.cursor = level;
    game->traveller.enters = false;
}

/* When the new paths are laid, the hero walks down the one that there is. Any press hurries it. */
static void lay_paths(Game *game, const LedgeControls *controls) {
    Discovery *discovery = &game->traveller.discovery;
    const Route *longest = NULL;
    int32_t count = 0;
    COURSE_EACH_ROUTE(route, &game->pack.course) {
        if (route->from == discovery->level && route->exit == discovery->exit && route->trail.count > 0) {
            longest = !longest || route->trail.count > longest->trail.count ? route : longest;
            count++;
        }
    }
    if (game->current.ticks > DISCOVERY_DELAY && discovery->strides++ % DISCOVERY_SOUND_STRIDES == 0) {
        game_sound(game, "tally");
    }
    discovery->under_way = longest && discovery->strides < longest->trail.count && !controls->pressed;
    if (longest && !discovery->under_way) {
        game_sound(game, "unlock");
        set_out(game, count == 1 ? longest->to : discovery->level);
    }
}

/* A press on the way counts from where they are going, and a held key waits until they are there. */
static void steer(Game *game, const LedgeControls *controls) {
    const Traveller *traveller = &game->traveller;
    uint32_t active =
        controls->pressed | (traveller_has_arrived(traveller) ? controls->repeated & ~game->stale : 0);
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        int32_t goal = active & (uint32_t)CONTROL_MENU_LEFT << heading
                           ? traveller_find_goal(&game->save, traveller->goal, heading)
                           : LEDGE_NONE;
        if (goal != LEDGE_NONE) {
            game_sound(game, "menu_move");
            set_out(game, goal);
            return;
        }
    }
}

/* A click on a place walks there, and a second one plays it. */
static void follow_confirm(Game *game, const LedgeControls *controls) {
    Traveller *traveller = &game->traveller;
    const Target *clicked = controls->clicked ? &game->pointer.grabbed : NULL;
    if (clicked && clicked->selects && clicked->row != traveller->goal) {
        set_out(game, clicked->row);
    } else {
        traveller->enters = true;
        game->current.cursor = traveller->goal;
    }
}

static void step(Game *game, const LedgeControls *controls) {
    Traveller *traveller = &game->traveller;
    if (traveller->discovery.under_way) {
        lay_paths(game, controls);
    } else if (controls->pressed & CONTROL_CONFIRM) {
        follow_confirm(game, controls);
    } else {
        steer(game, controls);
    }
    traveller_step(traveller, &game->save);
    follow_hero(game);
    game->save.journey.level = traveller->goal;
    if (traveller->enters && traveller_has_arrived(traveller)) {
        traveller->enters = false;
        levels_choose(game, controls, traveller->level);
    } else if (controls->pressed & CONTROL_RESTART) {
        game_sound(game, "menu_select");
        game_push(game, &scene_checklist);
    } else if (controls->pressed & LEDGE_BUTTON_ACTION) {
        game_sound(game, "menu_select");
        menu_open_players(game);
    } else if (menu_goes_back(game, controls)) {
        game_write_save(game);
        menu_open_title(game);
    }
}

/* ---- Drawing ---- */

static LedgePoint between(LedgePoint from, LedgePoint to, LedgeFixed fraction) {
    return (LedgePoint){from.x + ledge_fixed_round((to.x - from.x) * fraction),
                        from.y + ledge_fixed_round((to.y - from.y) * fraction)};
}

static LedgeRectangle square_round(LedgePoint middle, int32_t reach) {
    return (LedgeRectangle){middle.x - reach, middle.y - reach, 2 * reach, 2 * reach};
}

static void mark_levels(Game *game, const Chart *chart) {
    for (int32_t level = 0; level < (int32_t)game->pack.levels.count; level++) {
        LedgeRectangle area = square_round(game->pack.levels.items[level].place, MARK_REACH);
        if (ledge_rectangle_overlaps(area, ledge_draw_visible(chart->list)) &&
            chart_shows_reached(chart, level)) {
            menu_mark_row(game, chart->list, area, level);
        }
    }
}

/* They show which key takes which path, and take a pointer to a place that is out of sight. */
static void draw_arrows(Game *game, const Chart *chart) {
    const Traveller *traveller = &game->traveller;
    const LedgeSprite *arrows = ledge_sprites_get(game->sprites, NULL, "map.arrow");
    int32_t neighbours[HEADING_COUNT];
    traveller_find_neighbours(&game->save, traveller->level, neighbours);
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        if (neighbours[heading] == LEDGE_NONE) {
            continue;
        }
        LedgePoint step = heading_steps[heading];
        int32_t reach = ARROW_REACH + (int32_t)(game->ticks / 16 % 2);
        LedgePoint middle = {traveller->at.x + step.x * reach, traveller->at.y - 7 + step.y * (reach + 2)};
        LedgePoint size = ledge_sprite_size(game->sprites, arrows);
        ledge_draw_sprite(chart->list, arrows, middle.x - size.x / 2, middle.y - size.y / 2,
                          (LedgeSpriteStyle){.frame = (int32_t)heading % arrows->frames});
        pointer_mark(
            &game->pointer, chart->list,
            (Target){.area = square_round(middle, 7), .control = (uint32_t)CONTROL_MENU_LEFT << heading});
    }
}

static void draw_hero(const Game *game, LedgeDrawList *list, LedgePoint at) {
    const Traveller *traveller = &game->traveller;
    const char *figure = game_hero(game)->sprite;
    const char *pose = traveller->route ? "walk" : "stand";
    const LedgeSprite *own = figure_part(list->sprites, figure, traveller->route ? "map.walk" : "map");
    own = own ? own : figure_part(list->sprites, figure, "map");
    const LedgeSprite *sprite = own ? own : figure_pose(list->sprites, figure, "small", pose);
    if (sprite) {
        LedgePoint size = picture_size_within(list->sprites, sprite, HERO_ROOM);
        ledge_draw_sprite_stretched(list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height},
                                    (LedgeRectangle){at.x - size.x / 2, at.y + 1 - size.y, size.x, size.y},
                                    (LedgeSpriteStyle){.frame = ledge_sprite_frame(sprite, game->ticks),
                                                       .flip_x = traveller->faces_left});
    }
}

/* Returns where it begins. */
static int32_t draw_totals(const Game *game, LedgeDrawList *list) {
    SaveTotals totals = save_totals(&game->save, &game->pack);
    int32_t right = LEDGE_VIEW_WIDTH - BANNER_MARGIN;
    int32_t left =
        right - ledge_draw_format(list, right, 5, text_style(MUTED, LEDGE_ALIGN_RIGHT),
                                  "Cleared %" PRId32 "/%" PRIu32, totals.cleared, game->pack.levels.count)
                    .x;
    if (totals.gems > 0) {
        left -= GAP + ledge_draw_format(list, left - GAP, 5, text_style(PAPER, LEDGE_ALIGN_RIGHT),
                                        "%" PRId32 "/%" PRId32, totals.gems_found, totals.gems)
                          .x;
        widget_gems(list, left, 5, 1, 1);
        left -= 2 * LETTER_WIDTH;
    }
    LedgeText kept = {0};
    for (int32_t index = 0; index < game->save.abilities.count; index++) {
        if (course_keeps(&game->pack.course, game->save.abilities.items[index])) {
            ledge_text_format(&kept, "%s%s", kept.length ? ", " : "",
                              levels_name_for(game->save.abilities.items[index]).text);
        }
    }
    ledge_draw_text(list, right, 17, text_style_within(TEAL, LEDGE_ALIGN_RIGHT, CENTRE - 40),
                    ledge_text_string(&kept));
    ledge_text_free(&kept);
    return left;
}

static int32_t draw_label(LedgeDrawList *list, int32_t left, const char *label) {
    return left + ledge_draw_text(list, left, 17, text_style(MUTED, LEDGE_ALIGN_LEFT), label).x + 3;
}

static int32_t draw_time(LedgeDrawList *list, int32_t left, const char *label, uint32_t rgb, int32_t ticks) {
    left = draw_label(list, left + GAP, label) + 3;
    return left +
           ledge_draw_text(list, left, 17, text_style(rgb, LEDGE_ALIGN_LEFT), widget_time(ticks).text).x;
}

static void draw_facts(const Game *game, LedgeDrawList *list, int32_t level) {
    const PackLevel *entry = &game->pack.levels.items[level];
    int32_t best_ticks = save_best_ticks(&game->save, level);
    int32_t left = BANNER_MARGIN;
    if (save_gems_lacking(&game->save, level) > 0) {
        ledge_draw_format(list, left, 17, text_style(PAPER, LEDGE_ALIGN_LEFT), "Opens with %" PRId32 " %s",
                          entry->lock, entry->lock == 1 ? "gem" : "gems");
        return;
    }
    /* These are drawn up to a right edge, so each is first measured out of sight. */
    left = draw_label(list, left, entry->exits.count > 1 ? "Exits" : "Exit");
    left += levels_draw_exits(game, list, level, 0, -LEDGE_VIEW_HEIGHT);
    levels_draw_exits(game, list, level, left, 17);
    if (entry->gems > 0) {
        left = draw_label(list, left + GAP, "Gems");
        left += entry->gems > GEM_ICON_LIMIT ? 7 * LETTER_WIDTH : entry->gems * 11;
        widget_gems(list, left, 17, save_gems_found(&game->save, level), entry->gems);
    }
    if (best_ticks > 0) {
        left =
            draw_time(list, left, "Best", save_meets_target(&game->save, level) ? GOLD : PAPER, best_ticks);
    }
    if (entry->target_ticks > 0 && game->save.records.items[level].cleared) {
        draw_time(list, left, "Target", PAPER, entry->target_ticks);
    }
}

static void draw_banner(const Game *game, LedgeDrawList *list) {
    int32_t level = game->current.cursor;
    ledge_draw_rectangle(list, (LedgeRectangle){0, 0, LEDGE_VIEW_WIDTH, BANNER_HEIGHT}, LEDGE_RGBA(INK, 220));
    int32_t room = draw_totals(game, list) - BANNER_MARGIN - GAP;
    ledge_draw_text(list, BANNER_MARGIN, 5, text_style_within(GOLD, LEDGE_ALIGN_LEFT, room),
                    game->pack.levels.items[level].name);
    draw_facts(game, list, level);
}

static void look_through_camera(const Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    LedgePoint camera = between(game->traveller.camera_before, game->traveller.camera, fraction);
    ledge_draw_origin(list, -camera.x, -camera.y);
}

void map_draw_ground(const Game *game, LedgeDrawList *list) {
    Chart chart = chart_of(game, list);
    look_through_camera(game, list, LEDGE_ONE);
    chart_draw(&chart);
    ledge_draw_origin(list, 0, 0);
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    const Traveller *traveller = &game->traveller;
    Chart chart = chart_of(game, list);
    look_through_camera(game, list, fraction);
    chart_draw(&chart);
    mark_levels(game, &chart);
    draw_hero(game, list, between(traveller->before, traveller->at, fraction));
    chart_draw_locks(&chart);
    if (traveller_has_arrived(traveller) && !traveller->discovery.under_way) {
        draw_arrows(game, &chart);
    }
    ledge_draw_origin(list, 0, 0);
    draw_banner(game, list);
    const Prompt prompts[] = {{menu_label(game, CONTROL_CONFIRM), "Play"},
                              {menu_label(game, CONTROL_RESTART), "What is left"},
                              {menu_label(game, LEDGE_BUTTON_ACTION), "Players"},
                              {menu_label(game, CONTROL_BACK), "Title"},
                              {0}};
    widget_prompts(list, &game->pointer, prompts,
                   (const uint32_t[]){CONTROL_CONFIRM, CONTROL_RESTART, LEDGE_BUTTON_ACTION, CONTROL_BACK});
}

const Scene scene_map = {"map", enter, step, draw};
