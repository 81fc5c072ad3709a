/* The view of real runs: the camera, joined terrain, endings, and what a frame costs. */
#include "support/test.h"

#include "ledge/load.h"
#include "view/view_state.h"

#include <stdlib.h>
#include <string.h>

#define RUN_RIGHT (LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_RUN)

typedef struct Show {
    LedgeSprites *sprites;
    LedgeView *view;
    LedgeDrawList list;
    LedgeLevel *level;
    LedgeWorld *world;
} Show;

static int set_up(void **state) {
    Show *show = calloc(1, sizeof *show);
    assert_non_null(show);
    show->sprites = ledge_sprites_load(NULL, NULL);
    show->view = ledge_view_create(show->sprites);
    *state = show;
    return 0;
}

static int tear_down(void **state) {
    Show *show = *state;
    ledge_world_destroy(show->world);
    ledge_level_destroy(show->level);
    ledge_view_destroy(show->view);
    ledge_draw_free(&show->list);
    ledge_sprites_destroy(show->sprites);
    free(show);
    return 0;
}

static void start(Show *show, const char *text) {
    ledge_world_destroy(show->world);
    ledge_level_destroy(show->level);
    LedgeDiagnostics diagnostics = {0};
    show->level = ledge_level_load_string("view.json", text, NULL, &diagnostics);
    if (!show->level) {
        ledge_diagnostics_print(&diagnostics, stderr, false);
    }
    ledge_diagnostics_free(&diagnostics);
    assert_non_null(show->level);
    show->world = ledge_world_create(show->level, LEDGE_NEW_PROGRESS);
    ledge_view_start(show->view, show->world);
}

/* A room with a floor, and the player on it in column 30 or at the left. `ledges` adds scattered ones. */
static void start_room(Show *show, int32_t width, int32_t height, bool ledges) {
    LedgeText text = {0};
    ledge_text_append(&text, "{\"tiles\": [");
    for (int32_t row = 0; row < height; row++) {
        ledge_text_append(&text, "\"");
        for (int32_t column = 0; column < width; column++) {
            const char *symbol =
                ledges && row % 3 == 0 && ledge_cell_noise((LedgeCell){column / 4, row}) % 2 ? "=" : ".";
            symbol = row == height - 2 && column == (width > 60 ? 30 : 1) ? "P" : symbol;
            ledge_text_append(&text, row == height - 1 ? "#" : symbol);
        }
        ledge_text_append(&text, "\",");
    }
    ledge_text_append(&text, "]}");
    start(show, ledge_text_string(&text));
    ledge_text_free(&text);
}

static LedgePoint play(Show *show, int32_t ticks, LedgeButtons buttons) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        ledge_world_step(show->world, buttons);
        ledge_view_update(show->view, show->world);
    }
    return ledge_view_corner(show->view, LEDGE_ONE);
}

static uint32_t draw(Show *show, LedgeFixed fraction) {
    ledge_draw_begin(&show->list, show->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    ledge_view_draw(show->view, show->world, &show->list, fraction);
    return show->list.commands.count;
}

/* The last command that draws from a sprite, or NULL. */
static const LedgeDrawCommand *find_drawn(const Show *show, const char *name) {
    const LedgeSprite *sprite = ledge_sprites_find(show->sprites, NULL, name);
    LedgeRectangle frames = {sprite->x, sprite->y, sprite->frames * ledge_sprite_frame_width(sprite),
                             sprite->height};
    for (uint32_t index = show->list.commands.count; index-- > 0;) {
        const LedgeDrawCommand *command = &show->list.commands.items[index];
        if (command->sheet == sprite->sheet && ledge_rectangle_overlaps(command->source, frames)) {
            return command;
        }
    }
    return NULL;
}

static int32_t player_x(const Show *show) {
    return ledge_fixed_round(ledge_box_centre(ledge_player_entity(show->world)->body.box).x);
}

static void the_camera_looks_ahead_both_ways(void **state) {
    Show *show = *state;
    start_room(show, 120, 15, false);
    int32_t corner = play(show, 120, RUN_RIGHT).x;
    assert_true(player_x(show) - corner < LEDGE_VIEW_WIDTH / 2 - 40);
    corner = play(show, 130, LEDGE_BUTTON_LEFT | LEDGE_BUTTON_RUN).x;
    assert_true(player_x(show) - corner > LEDGE_VIEW_WIDTH / 2 + 40);
}

static void the_camera_is_calm_in_a_jump_and_never_drifts(void **state) {
    Show *show = *state;
    start_room(show, 120, 60, false);
    play(show, 30, RUN_RIGHT);
    while (ledge_player_entity(show->world)->body.vx != 0) {
        play(show, 1, 0);
    }
    LedgePoint rest = play(show, 0, 0);
    for (int32_t tick = 0; tick < 600; tick++) {
        LedgePoint corner = play(show, 1, tick % 100 < 60 ? LEDGE_BUTTON_JUMP : 0);
        assert_memory_equal(&corner, &rest, sizeof rest);
    }
}

static void the_camera_keeps_to_the_player_the_room_and_the_wake_window(void **state) {
    Show *show = *state;
    start_room(show, 100, 90, true);
    ledge_world_move_player(show->world, (LedgePlace){0, {50 * LEDGE_TILE, 30 * LEDGE_TILE}});
    LedgePoint before = play(show, 1, 0);
    LedgeRandom random = 7;
    LedgeButtons buttons = 0;
    for (int32_t tick = 0; tick < 6000; tick++) {
        buttons = tick % 25 ? buttons : (LedgeButtons)(ledge_random_next(&random) & 63);
        LedgePoint corner = play(show, 1, buttons);
        LedgeRectangle window = ledge_rectangle_from_box(ledge_world_window(show->world));
        assert_in_range(corner.x, ledge_max(window.x, 0), window.x + window.width - LEDGE_VIEW_WIDTH);
        assert_in_range(corner.y, ledge_max(window.y, 0), window.y + window.height - LEDGE_VIEW_HEIGHT);
        assert_true(ledge_abs(corner.x - before.x) < 9 && ledge_abs(corner.y - before.y) < 11);
        assert_in_range(player_x(show) - corner.x, 0, LEDGE_VIEW_WIDTH);
        before = corner;
    }
}

static void a_small_room_is_centred_and_stands_on_the_bottom(void **state) {
    Show *show = *state;
    start_room(show, 10, 5, false);
    LedgePoint corner = play(show, 40, RUN_RIGHT | LEDGE_BUTTON_JUMP);
    assert_int_equal(corner.x, (160 - LEDGE_VIEW_WIDTH) / 2);
    assert_int_equal(corner.y, 80 - LEDGE_VIEW_HEIGHT);
    LedgePlace place = ledge_view_place_at(show->view, show->world, (LedgePoint){LEDGE_VIEW_WIDTH / 2, 0});
    assert_true(place.at.x == 5 * LEDGE_TILE && place.at.y == 0);
}

static void the_hero_does_not_jitter_against_a_moving_picture(void **state) {
    Show *show = *state;
    start_room(show, 200, 15, false);
    play(show, 100, RUN_RIGHT);
    draw(show, 0);
    int32_t x = find_drawn(show, "pip.small.run")->target.x;
    for (int32_t frame = 0; frame < 100; frame++) {
        play(show, 1, RUN_RIGHT);
        draw(show, frame * 977 % LEDGE_ONE);
        assert_int_equal(find_drawn(show, "pip.small.run")->target.x, x);
    }
}

static void moves_are_interpolated_but_teleports_are_not(void **state) {
    Show *show = *state;
    start_room(show, 200, 15, false);
    play(show, 100, RUN_RIGHT);
    assert_true(ledge_view_corner(show->view, 0).x < ledge_view_corner(show->view, LEDGE_ONE / 2).x);
    assert_true(ledge_view_corner(show->view, LEDGE_ONE / 2).x < ledge_view_corner(show->view, LEDGE_ONE).x);
    ledge_world_move_player(show->world, (LedgePlace){0, {150 * LEDGE_TILE, 13 * LEDGE_TILE}});
    ledge_view_update(show->view, show->world);
    assert_int_equal(ledge_view_corner(show->view, 0).x, ledge_view_corner(show->view, LEDGE_ONE).x);
    assert_in_range(player_x(show) - ledge_view_corner(show->view, 0).x, 150, 330);
}

/* Which of the ground's pictures covers a pixel of the room. */
static int32_t joint_at(Show *show, int32_t x, int32_t y) {
    const LedgeSprite *ground = ledge_sprites_find(show->sprites, NULL, "ground");
    LedgePoint corner = ledge_view_corner(show->view, LEDGE_ONE);
    for (uint32_t index = draw(show, LEDGE_ONE); index-- > 0;) {
        const LedgeDrawCommand *command = &show->list.commands.items[index];
        if (ledge_rectangle_overlaps(command->target, (LedgeRectangle){x - corner.x, y - corner.y, 1, 1})) {
            return ledge_min((command->source.x - ground->x) / ground->width, LEDGE_JOIN_PICTURES - 1);
        }
    }
    return -1;
}

static void terrain_joins_quarter_by_quarter(void **state) {
    Show *show = *state;
    start(show, "{\"tiles\": [\"......P\", \".#..#..\", \"....#..\", \"#######\"]}");
    assert_int_equal(joint_at(show, 16, 16), 0);
    assert_int_equal(joint_at(show, 64, 16), 0);
    assert_int_equal(joint_at(show, 64, 24), 1);
    assert_int_equal(joint_at(show, 0, 48), 2);
    assert_int_equal(joint_at(show, 64, 48), 3);
    assert_int_equal(joint_at(show, 0, 56), 4);
}

static void ground_has_no_seams_at_any_fraction(void **state) {
    Show *show = *state;
    start_room(show, 200, 15, false);
    for (int32_t frame = 0; frame < 40; frame++) {
        play(show, 3, RUN_RIGHT);
        draw(show, frame * 977 % LEDGE_ONE);
        bool covered[LEDGE_VIEW_WIDTH] = {0};
        for (uint32_t index = 0; index < show->list.commands.count; index++) {
            LedgeRectangle target = show->list.commands.items[index].target;
            for (int32_t x = ledge_max(target.x, 0); target.y == LEDGE_VIEW_HEIGHT - 8 &&
                                                     x < ledge_min(target.x + target.width, LEDGE_VIEW_WIDTH);
                 x++) {
                assert_false(covered[x]);
                covered[x] = true;
            }
        }
        assert_null(memchr(covered, false, sizeof covered));
    }
}

static void a_frame_is_the_same_in_a_level_fifty_times_as_long(void **state) {
    Show *show = *state;
    start_room(show, 200, 15, true);
    play(show, 30, RUN_RIGHT);
    uint32_t commands = draw(show, 0);
    start_room(show, 10000, 15, true);
    play(show, 30, RUN_RIGHT);
    assert_int_equal(draw(show, 0), commands);
}

static void a_bumped_box_hops_and_pops_a_coin(void **state) {
    Show *show = *state;
    start(show, "{\"tiles\": [\"?\", \".\", \".\", \"P\", \"#\"]}");
    while (ledge_player(show->world)->progress.coins == 0) {
        play(show, 1, LEDGE_BUTTON_JUMP);
    }
    int32_t rest = -play(show, 3, 0).y;
    draw(show, 0);
    assert_true(find_drawn(show, "used")->target.y < rest);
    assert_non_null(find_drawn(show, "coin_pop"));
    play(show, 60, 0);
    draw(show, 0);
    assert_int_equal(find_drawn(show, "used")->target.y, rest);
    assert_null(find_drawn(show, "coin_pop"));
}

static void a_coin_under_water_leaves_no_hole(void **state) {
    Show *show = *state;
    start(show, "{\"legend\": {\"~\": \"water\"}, \"tiles\": [\"P\", \"~\", \"o\", \"#\"]}");
    for (int32_t coins = 0; coins < 2; coins++) {
        draw(show, 0);
        assert_int_equal(ledge_player(show->world)->progress.coins, coins);
        /* It is drawn down to the floor, and behind that too, whose top edge is ragged. */
        assert_int_equal(find_drawn(show, "water")->target.y, LEDGE_VIEW_HEIGHT - LEDGE_TILE_PIXELS);
        play(show, 200, 0);
    }
}

static void the_hero_sinks_behind_a_pipe_and_the_picture_fades(void **state) {
    Show *show = *state;
    start(show, "{\"tiles\": [\"P..\", \"B..\", \"###\"],"
                "\"entities\": [{\"type\": \"pipe\", \"at\": [0, 0], \"enter\": \"down\", \"to\": [2, 1]}]}");
    draw(show, 0);
    int32_t top = find_drawn(show, "pip.small.stand")->target.y;
    play(show, LEDGE_WARP_TICKS - 4, LEDGE_BUTTON_DOWN);
    uint32_t count = draw(show, 0);
    const LedgeDrawCommand *last = &show->list.commands.items[count - 1];
    assert_true(find_drawn(show, "pip.small.stand")->target.y > top + 12);
    assert_true(find_drawn(show, "pip.small.stand") < find_drawn(show, "brick"));
    assert_true(last->target.width == LEDGE_VIEW_WIDTH && last->sheet < 0 && (last->color & 255) > 100);
}

static void endings_play_after_the_run_has_ended(void **state) {
    Show *show = *state;
    for (int won = 0; won < 2; won++) {
        start_room(show, 40, 15, false);
        play(show, 15, LEDGE_BUTTON_JUMP);
        (won ? ledge_player_win : ledge_player_kill)(show->world);
        play(show, 50, 0);
        draw(show, 0);
        assert_non_null(find_drawn(show, won ? "pip.small.win" : "pip.small.die"));
        assert_false(ledge_view_is_finished(show->view));
        play(show, 100, 0);
        assert_true(ledge_view_is_finished(show->view));
    }
}

static void a_calm_view_neither_shakes_nor_blinks(void **state) {
    Show *show = *state;
    for (int calm = 0; calm < 2; calm++) {
        start_room(show, 40, 15, false);
        ledge_view_set_options(show->view, (LedgeViewOptions){.hero = "wren", .calm = calm});
        LedgePoint rest = play(show, 1, 0);
        ledge_player(show->world)->invulnerable = 100;
        ledge_world_step(show->world, 0);
        ledge_world_effect(show->world, "shake", (LedgeVector){0, 0});
        ledge_view_update(show->view, show->world);
        draw(show, 0);
        LedgeColor first = find_drawn(show, "wren.small.stand")->color;
        bool shook = false;
        bool blinked = false;
        for (int32_t tick = 0; tick < 20; tick++) {
            shook |= play(show, 1, 0).y != rest.y;
            draw(show, 0);
            blinked |= find_drawn(show, "wren.small.stand")->color != first;
        }
        assert_true(shook != calm && blinked != calm);
    }
}

static void a_ghost_is_translucent_until_it_is_removed(void **state) {
    Show *show = *state;
    start_room(show, 40, 15, false);
    LedgeWorld *ghost = ledge_world_create(show->level, LEDGE_NEW_PROGRESS);
    ledge_world_step(ghost, LEDGE_BUTTON_JUMP);
    ledge_view_update_ghost(show->view, ghost);
    ledge_world_destroy(ghost);
    draw(show, 0);
    assert_in_range(find_drawn(show, "pip.small.jump")->color & 255, 50, 150);
    ledge_view_update_ghost(show->view, NULL);
    draw(show, 0);
    assert_null(find_drawn(show, "pip.small.jump"));
}

static void the_debug_arc_foretells_a_jump_and_changes_nothing(void **state) {
    Show *show = *state;
    start_room(show, 120, 15, true);
    play(show, 40, RUN_RIGHT);
    uint64_t hash = ledge_world_hash(show->world);
    uint32_t plain = draw(show, 0);
    ledge_view_draw_debug(show->view, show->world, &show->list, 0,
                          &(LedgeDebugFacts){{200, 260}, .mouse_inside = true});
    assert_true(show->list.commands.count > plain);
    assert_int_equal(ledge_world_hash(show->world), hash);

    LedgeJumpArc arc = show->view->arc;
    assert_true(arc.count > 20);
    for (size_t tick = 0; tick < arc.count; tick++) {
        play(show, 1, RUN_RIGHT | LEDGE_BUTTON_JUMP);
        assert_memory_equal(&show->view->hero.foot, &arc.feet[tick], sizeof(LedgeVector));
    }
    assert_true(ledge_body_is_standing(&ledge_player_entity(show->world)->body));
}

#define SHOW_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SHOW_TEST(the_camera_looks_ahead_both_ways),
        SHOW_TEST(the_camera_is_calm_in_a_jump_and_never_drifts),
        SHOW_TEST(the_camera_keeps_to_the_player_the_room_and_the_wake_window),
        SHOW_TEST(a_small_room_is_centred_and_stands_on_the_bottom),
        SHOW_TEST(the_hero_does_not_jitter_against_a_moving_picture),
        SHOW_TEST(moves_are_interpolated_but_teleports_are_not),
        SHOW_TEST(terrain_joins_quarter_by_quarter),
        SHOW_TEST(ground_has_no_seams_at_any_fraction),
        SHOW_TEST(a_frame_is_the_same_in_a_level_fifty_times_as_long),
        SHOW_TEST(a_bumped_box_hops_and_pops_a_coin),
        SHOW_TEST(a_coin_under_water_leaves_no_hole),
        SHOW_TEST(the_hero_sinks_behind_a_pipe_and_the_picture_fades),
        SHOW_TEST(endings_play_after_the_run_has_ended),
        SHOW_TEST(a_calm_view_neither_shakes_nor_blinks),
        SHOW_TEST(a_ghost_is_translucent_until_it_is_removed),
        SHOW_TEST(the_debug_arc_foretells_a_jump_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
