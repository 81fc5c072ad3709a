#include "view/view_state.h"

#include "platformer/party/party.h"
#include "view/fine.h"

#include <stdlib.h>

#define CURTAIN_TICKS 12

/* A death stops the world and dims it, this much a tick up to a limit. */
#define DIMMING_RATE 10
#define DIMMING_LIMIT 140

/* The camera follows a teleport up to this far, and cuts to one that is further. */
#define CUT_DISTANCE (2 * LEDGE_TILE)

#define BEYOND_WALLS_ALPHA 110

LedgeView *ledge_view_create(LedgeSprites *sprites) {
    LedgeView *view = calloc(1, sizeof *view);
    if (view) {
        view->stage.sprites = sprites;
        ledge_view_set_options(view, (LedgeViewOptions){0});
    }
    return view;
}

void ledge_view_destroy(LedgeView *view) {
    if (view) {
        ledge_stage_free(&view->stage);
        ledge_jump_arc_free(&view->arc);
        ledge_dialogue_free(&view->dialogue);
        ledge_framer_free(&view->framer);
        ledge_grid_destroy(view->grid);
        free(view);
    }
}

void ledge_view_set_options(LedgeView *view, LedgeViewOptions options) {
    view->options = options;
    view->options.hero = options.hero ? options.hero : LEDGE_DEFAULT_HERO;
    view->stage.calm = options.calm;
}

void ledge_view_set_hero(LedgeView *view, int32_t number, const char *hero) {
    if (number >= 0 && number < LEDGE_PLAYER_LIMIT) {
        view->heroes.names[number] = hero;
    }
}

static LedgeSubject subject_of(LedgeView *view, const LedgeWorld *world) {
    const LedgeEntity *player = ledge_heroes_lead_entity(&view->heroes, world);
    uint16_t state = player->machine.state;
    LedgeFixed foot = ledge_box_bottom(player->body.box);
    LedgeSubject subject = {
        .foot = {ledge_box_centre(player->body.box).x, foot},
        .floor = ledge_hero_find_floor(world, player, LEDGE_CAMERA_PROBE, foot + LEDGE_CAMERA_PROBE),
        .vy = player->body.vy,
        .supported = ledge_body_is_standing(&player->body) || state == LEDGE_PLAYER_CLIMB,
        .swimming = state == LEDGE_PLAYER_SWIM,
        .facing = player->facing,
        .room = {ledge_cell_edge(world->area.width), ledge_cell_edge(world->area.height)},
        .window = ledge_world_window(world),
    };
    ledge_heroes_frame(&view->heroes, world, &subject);
    ledge_framer_follow(&view->framer, world, &subject);
    return subject;
}

/* Forgets all that points into the last level. */
static void take_world(LedgeView *view, const LedgeWorld *world) {
    ledge_view_clear_effects(view);
    ledge_jump_arc_free(&view->arc);
    ledge_framer_free(&view->framer);
    view->stage.area = NULL;
    view->stage.faded.count = 0;
    view->dialogue.count = 0;
    view->ghost = (LedgeHero){0};
    view->tick = world->state.tick;
    view->stepped = false;
    view->focus = ledge_players_centre(world);
    ledge_heroes_start(&view->heroes, world);
}

void ledge_view_fade_cell(LedgeView *view, uint32_t index) {
    LedgeStage *stage = &view->stage;
    if (index >= INT32_MAX || !LEDGE_LIST_RESERVE(stage->faded, index + 1)) {
        return;
    }
    while (stage->faded.count <= index) {
        stage->faded.items[stage->faded.count++] = false;
    }
    stage->faded.items[index] = true;
}

static LedgeViewpoint viewpoint_of(const LedgeView *view, const LedgeWorld *world, LedgeFixed fraction) {
    LedgePoint spare = {world->area.width * LEDGE_TILE_PIXELS - LEDGE_VIEW_WIDTH,
                        world->area.height * LEDGE_TILE_PIXELS - LEDGE_VIEW_HEIGHT};
    return (LedgeViewpoint){
        .frame = {LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT},
        .corner = ledge_view_corner(view, fraction),
        .remainder = ledge_vector_remainder(
            ledge_vector_between(view->camera.previous_corner, view->camera.corner, fraction)),
        .first = {ledge_min(spare.x / 2, 0), ledge_min(spare.y, 0)},
        .lowest = spare.y,
        .ticks = view->stage.ticks,
        .has_camera = true,
    };
}

static void follow_fades(LedgeView *view, const LedgeWorld *world, bool at_once) {
    ledge_stage_set(&view->stage, world, world->state.area);
    LedgeViewpoint viewpoint = viewpoint_of(view, world, LEDGE_ONE);
    ledge_fades_follow(&view->fades, &view->stage, &viewpoint,
                       ledge_rectangle_from_box(ledge_heroes_lead_entity(&view->heroes, world)->body.box),
                       at_once);
}

void ledge_view_start(LedgeView *view, const LedgeWorld *world) {
    take_world(view, world);
    view->stage.ticks = 0;
    LedgeSubject subject = subject_of(view, world);
    ledge_camera_cut(&view->camera, &subject);
    follow_fades(view, world, true);
}

void ledge_view_replace(LedgeView *view, const LedgeWorld *world) {
    take_world(view, world);
    LedgeSubject subject = subject_of(view, world);
    ledge_camera_follow(&view->camera, &subject);
    view->camera.previous_corner = view->camera.corner;
    follow_fades(view, world, true);
}

static bool are_far_apart(LedgeVector first, LedgeVector second) {
    return llabs((int64_t)first.x - second.x) > CUT_DISTANCE ||
           llabs((int64_t)first.y - second.y) > CUT_DISTANCE;
}

/* Whether the players have been put far from where they were. A party's focus glides unless they all have. */
static bool has_jumped(const LedgeView *view, const LedgeWorld *world, LedgeVector foot,
                       const LedgeHero *before) {
    if (ledge_is_party(world)) {
        return are_far_apart(ledge_players_centre(world), view->focus);
    }
    return (!view->stepped || ledge_player_entity(world)->body.flags & LEDGE_BODY_TELEPORTED) &&
           are_far_apart(foot, before->foot);
}

static void move_camera(LedgeView *view, const LedgeWorld *world, const LedgeHero *before) {
    LedgeSubject subject = subject_of(view, world);
    if (before->area != world->state.area) {
        ledge_view_clear_effects(view);
        ledge_camera_cut(&view->camera, &subject);
    } else if (before->outcome != LEDGE_PLAYING && ledge_view_lead(view)->outcome != LEDGE_PLAYING) {
        /* It goes down with a winner as far as the wake window allows, and leaves a loser to fall. */
        subject.foot = ledge_view_lead(view)->outcome == LEDGE_WON && !ledge_is_party(world)
                           ? ledge_view_lead(view)->foot
                           : subject.foot;
        subject.foot.y = ledge_view_lead(view)->cheering ? ledge_view_lead(view)->floor : subject.foot.y;
        subject.vy = 0;
        ledge_camera_follow(&view->camera, &subject);
    } else if (has_jumped(view, world, subject.foot, before)) {
        ledge_camera_cut(&view->camera, &subject);
    } else {
        ledge_camera_follow(&view->camera, &subject);
    }
}

void ledge_view_update(LedgeView *view, const LedgeWorld *world) {
    LedgeHero before = *ledge_view_lead(view);
    view->stepped = world->state.tick == view->tick + 1;
    bool skipped = !view->stepped && world->state.tick != view->tick;
    view->tick = world->state.tick;
    view->arc.known = false;
    ledge_view_age_effects(view);
    ledge_heroes_follow(&view->heroes, world, view->stepped);
    move_camera(view, world, &before);
    view->focus = ledge_players_centre(world);
    ledge_view_start_effects(view, world, before.outcome);
    follow_fades(view, world, before.area != world->state.area);
    ledge_view_follow_speech(view, world, skipped);
}

void ledge_view_update_ghost(LedgeView *view, const LedgeWorld *ghost) {
    if (!ghost) {
        view->ghost = (LedgeHero){0};
        return;
    }
    ledge_hero_follow(&view->ghost, ghost, ghost->state.tick == view->ghost_tick + 1);
    view->ghost_tick = ghost->state.tick;
}

bool ledge_view_is_finished(const LedgeView *view) {
    return ledge_hero_is_finished(ledge_view_lead(view));
}

LedgePoint ledge_view_corner(const LedgeView *view, LedgeFixed fraction) {
    LedgePoint corner = ledge_point_between(view->camera.previous_corner, view->camera.corner, fraction);
    /* The picture only jolts upward, so it never shows what is under the level. */
    if (!view->options.calm && view->shake_ticks / 2 % 2 == 1) {
        corner.y -= view->shake_ticks / 5 + 1;
    }
    return corner;
}

LedgePlace ledge_view_place_at(const LedgeView *view, const LedgeWorld *world, LedgePoint pixel) {
    LedgePoint corner = ledge_view_corner(view, LEDGE_ONE);
    int32_t column = ledge_clamp((corner.x + pixel.x) / LEDGE_TILE_PIXELS, 0, world->area.width - 1);
    int32_t row = ledge_clamp((corner.y + pixel.y) / LEDGE_TILE_PIXELS, 0, world->area.height - 1);
    return (LedgePlace){world->state.area, {ledge_cell_edge(column), ledge_cell_edge(row)}};
}

LedgeVector ledge_view_lag(const LedgeView *view, const LedgeEntity *entity, LedgeFixed fraction) {
    const LedgeBody *body = &entity->body;
    if (!view->stepped || body->flags & LEDGE_BODY_TELEPORTED) {
        return (LedgeVector){0, 0};
    }
    LedgeFixed remaining = LEDGE_ONE - fraction;
    return (LedgeVector){
        ledge_fixed_multiply(body->previous_x - body->box.x, remaining),
        ledge_fixed_multiply(body->previous_bottom - ledge_box_bottom(body->box), remaining)};
}

typedef enum Depth {
    DEPTH_BEHIND_CELLS,
    DEPTH_FIXTURES,
    DEPTH_ACTORS,
} Depth;

static Depth depth_of(const LedgeFigure *figure) {
    if (figure->look.behind) {
        return DEPTH_BEHIND_CELLS;
    }
    return ledge_role_is_fixed(figure->kind->type->role) ? DEPTH_FIXTURES : DEPTH_ACTORS;
}

static void draw_entities(LedgeView *view, LedgeDrawList *list, LedgeFixed fraction, Depth depth) {
    const LedgeWorld *world = view->stage.world;
    LedgeRectangle near = ledge_figure_range(list);
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (!ledge_rectangle_overlaps(ledge_rectangle_from_box(entity->body.box), near) ||
            ledge_entity_is_player(world, entity) ||
            (ledge_view_lead(view)->outcome == LEDGE_WON &&
             ledge_kind_is_foe(ledge_entity_kind(world, entity)))) {
            continue;
        }
        LedgeFigure figures[LEDGE_PIECE_LIMIT];
        size_t count = ledge_entity_figures(world, entity, ledge_view_lag(view, entity, fraction), figures);
        for (size_t piece = 0; piece < count && depth_of(&figures[piece]) == depth; piece++) {
            ledge_stage_draw_figure(&view->stage, list, &figures[piece]);
        }
    }
}

static void draw_room(LedgeView *view, LedgeDrawList *list, LedgeFixed fraction) {
    LedgeStage *stage = &view->stage;
    ledge_stage_draw_scenery(stage, list);
    ledge_stage_draw_cells(stage, list, false);
    draw_entities(view, list, fraction, DEPTH_BEHIND_CELLS);
    ledge_heroes_draw(&view->heroes, stage, list, view->options.hero, fraction, true);
    ledge_stage_draw_cells(stage, list, true);
    ledge_stage_draw_beyond_sides(stage, list);
    ledge_framer_draw_sleepers(&view->framer, stage, list);
    draw_entities(view, list, fraction, DEPTH_FIXTURES);
    ledge_hero_draw(&view->ghost, stage, list, view->options.hero, fraction, true);
    draw_entities(view, list, fraction, DEPTH_ACTORS);
    /* Behind the hero, whom no number or smoke should hide. */
    ledge_particles_draw(&view->particles, list, fraction);
}

/* Draws in the room's own pixels, until leave_room. */
static void enter_room(LedgeDrawList *list, const LedgeViewpoint *viewpoint) {
    ledge_draw_origin(list, -viewpoint->corner.x, -viewpoint->corner.y);
    ledge_draw_unnudge(list, viewpoint->remainder);
}

static void leave_room(LedgeDrawList *list, const LedgeViewpoint *viewpoint) {
    ledge_draw_nudge(list, viewpoint->remainder);
    ledge_draw_origin(list, 0, 0);
}

static void draw_heroes(LedgeView *view, LedgeDrawList *list, const LedgeViewpoint *viewpoint,
                        LedgeFixed fraction) {
    enter_room(list, viewpoint);
    ledge_heroes_draw(&view->heroes, &view->stage, list, view->options.hero, fraction, false);
    leave_room(list, viewpoint);
}

/* Dims what is beyond the walls of a room that is narrower than the picture. */
static void draw_margins(const LedgeWorld *world, LedgeDrawList *list, LedgePoint corner) {
    int32_t right = world->area.width * LEDGE_TILE_PIXELS - corner.x;
    LedgeColor dark = LEDGE_RGBA(LEDGE_SHADOW, BEYOND_WALLS_ALPHA);
    ledge_draw_rectangle(list, (LedgeRectangle){0, 0, -corner.x, list->height}, dark);
    ledge_draw_rectangle(list, (LedgeRectangle){right, 0, list->width - right, list->height}, dark);
}

/* The picture dips to black over the middle of a warp. */
static void draw_curtain(const LedgeView *view, const LedgeWorld *world, LedgeDrawList *list) {
    const LedgeMachine *machine = &ledge_heroes_lead_entity(&view->heroes, world)->machine;
    if (ledge_player(world)->outcome == LEDGE_PLAYING &&
        (machine->state == LEDGE_PLAYER_ENTER || machine->state == LEDGE_PLAYER_LEAVE)) {
        int32_t from_cut =
            machine->state == LEDGE_PLAYER_ENTER ? LEDGE_WARP_TICKS - machine->ticks : machine->ticks;
        ledge_draw_cover(list,
                         LEDGE_RGBA(0x000000, ledge_clamp(255 - from_cut * 255 / CURTAIN_TICKS, 0, 255)));
    }
}

void ledge_view_draw(LedgeView *view, const LedgeWorld *world, LedgeDrawList *list, LedgeFixed fraction) {
    LedgeStage *stage = &view->stage;
    LedgeViewpoint viewpoint = viewpoint_of(view, world, fraction);
    viewpoint.frame = (LedgePoint){list->width, list->height};
    bool lost = ledge_hero_has_lost(ledge_view_lead(view));
    ledge_stage_set(stage, world, world->state.area);
    ledge_draw_origin(list, 0, 0);
    ledge_draw_unclip(list);
    ledge_stage_draw_backdrops(stage, list, &viewpoint, false);
    ledge_stage_draw_layers(stage, list, &viewpoint, &view->fades, false);
    if (stage->roof == LEDGE_ROOF_HOLED) {
        ledge_draw_rectangle(list, (LedgeRectangle){0, 0, list->width, -viewpoint.corner.y},
                             LEDGE_RGB(LEDGE_SHADOW));
    }
    enter_room(list, &viewpoint);
    draw_room(view, list, fraction);
    leave_room(list, &viewpoint);
    if (!lost) {
        draw_heroes(view, list, &viewpoint, fraction);
    }
    ledge_stage_draw_layers(stage, list, &viewpoint, &view->fades, true);
    ledge_stage_draw_backdrops(stage, list, &viewpoint, true);
    enter_room(list, &viewpoint);
    ledge_framing_draw(&view->camera, stage, list);
    leave_room(list, &viewpoint);
    if (lost) {
        ledge_draw_cover(
            list, LEDGE_RGBA(LEDGE_SHADOW,
                             ledge_min(ledge_view_lead(view)->ending_ticks * DIMMING_RATE, DIMMING_LIMIT)));
        draw_heroes(view, list, &viewpoint, fraction);
    }
    draw_margins(world, list, viewpoint.corner);
    ledge_view_draw_speech(view, world, list, fraction);
    draw_curtain(view, world, list);
}
