/* Where the picture is as the player moves. */
#include "support/show.h"

static void the_camera_looks_ahead_both_ways(void **state) {
    Show *show = *state;
    show_start_room(show, 120, 15, false);
    int32_t corner = show_play(show, 120, RUN_RIGHT).x;
    assert_true(show_player_x(show) - corner < LEDGE_VIEW_WIDTH / 2 - 40);
    corner = show_play(show, 130, LEDGE_BUTTON_LEFT | LEDGE_BUTTON_RUN).x;
    assert_true(show_player_x(show) - corner > LEDGE_VIEW_WIDTH / 2 + 40);
}

static void the_camera_is_calm_in_a_jump_and_never_drifts(void **state) {
    Show *show = *state;
    show_start_room(show, 120, 60, false);
    show_play(show, 30, RUN_RIGHT);
    while (ledge_player_entity(show->world)->body.vx != 0) {
        show_play(show, 1, 0);
    }
    LedgePoint rest = show_play(show, 0, 0);
    for (int32_t tick = 0; tick < 600; tick++) {
        LedgePoint corner = show_play(show, 1, tick % 100 < 60 ? LEDGE_BUTTON_JUMP : 0);
        assert_memory_equal(&corner, &rest, sizeof rest);
    }
}

static void the_camera_keeps_to_the_player_the_room_and_the_wake_window(void **state) {
    Show *show = *state;
    show_start_room(show, 100, 90, true);
    ledge_world_move_player(show->world, (LedgePlace){0, {50 * LEDGE_TILE, 30 * LEDGE_TILE}});
    LedgePoint before = show_play(show, 1, 0);
    LedgeRandom random = 7;
    LedgeButtons buttons = 0;
    for (int32_t tick = 0; tick < 6000; tick++) {
        buttons = tick % 25 ? buttons : (LedgeButtons)(ledge_random_next(&random) & 63);
        LedgePoint corner = show_play(show, 1, buttons);
        LedgeRectangle window = ledge_rectangle_from_box(ledge_world_window(show->world));
        assert_in_range(corner.x, ledge_max(window.x, 0), window.x + window.width - LEDGE_VIEW_WIDTH);
        assert_in_range(corner.y, ledge_max(window.y, 0), window.y + window.height - LEDGE_VIEW_HEIGHT);
        assert_true(ledge_abs(corner.x - before.x) < 9 && ledge_abs(corner.y - before.y) < 11);
        assert_in_range(show_player_x(show) - corner.x, 0, LEDGE_VIEW_WIDTH);
        before = corner;
    }
}

/* Starts the player `drop` tiles above the floor of a tall room. */
static void start_falling(Show *show, int32_t drop) {
    show_start_room(show, 40, 80, false);
    ledge_world_move_player(show->world, (LedgePlace){0, {10 * LEDGE_TILE, (78 - drop) * LEDGE_TILE}});
    ledge_view_start(show->view, show->world);
}

static void a_long_fall_starts_gently_and_shows_the_floor_early(void **state) {
    Show *show = *state;
    start_falling(show, 50);
    int32_t corner = show_play(show, 0, 0).y;
    int32_t speed = 0;
    int32_t ticks_with_floor = 0;
    while (!ledge_body_is_standing(&ledge_player_entity(show->world)->body)) {
        int32_t step = show_play(show, 1, 0).y - corner;
        assert_in_range(step, 0, speed + 2);
        speed = step;
        corner += step;
        ticks_with_floor += corner + LEDGE_VIEW_HEIGHT > 79 * LEDGE_TILE_PIXELS;
    }
    assert_true(ticks_with_floor >= 22);
}

/* A room one cell wide, with the player in row 30 between 30 cells of each of two symbols. */
static void start_column(Show *show, const char *above, const char *below) {
    LedgeText text = {0};
    ledge_text_append(&text, "{\"legend\": {\"~\": \"water\"}, \"tiles\": [");
    for (int32_t row = 0; row <= 60; row++) {
        const char *filling = row < 30 ? above : below;
        ledge_text_append(&text, "\"");
        ledge_text_append(&text, row == 30 ? "P" : filling);
        ledge_text_append(&text, "\",");
    }
    ledge_text_append(&text, "\"#\"]}");
    show_start(show, ledge_text_string(&text));
    ledge_text_free(&text);
}

static void a_swimmer_bobs_under_a_still_camera(void **state) {
    Show *show = *state;
    start_column(show, "~", "~");
    LedgeFixed depth = show->view->heroes.each[0].foot.y;
    int32_t rest = 0;
    for (int32_t tick = 0; tick < 600; tick++) {
        int32_t corner =
            show_play(show, 1, show->view->heroes.each[0].foot.y > depth && tick % 2 ? LEDGE_BUTTON_JUMP : 0)
                .y;
        rest = tick < 200 ? corner : rest;
        assert_true(ledge_abs(corner - rest) <= 2);
    }
    assert_int_equal(ledge_player_entity(show->world)->machine.state, LEDGE_PLAYER_SWIM);
}

static void a_winner_hops_under_a_still_camera(void **state) {
    Show *show = *state;
    start_column(show, ".", "#");
    int32_t rest = show_play(show, 60, 0).y;
    ledge_player_win(show->world);
    LedgeFixed highest = INT32_MAX;
    while (!ledge_view_is_finished(show->view)) {
        assert_int_equal(show_play(show, 1, 0).y, rest);
        highest = ledge_min(highest, show->view->heroes.each[0].foot.y);
    }
    assert_true(highest < 31 * LEDGE_TILE - LEDGE_TILE / 2);
    assert_int_equal(show->view->heroes.each[0].foot.y, 31 * LEDGE_TILE);
}

static void a_small_room_is_centred_and_stands_on_the_bottom(void **state) {
    Show *show = *state;
    show_start_room(show, 10, 5, false);
    LedgePoint corner = show_play(show, 40, RUN_RIGHT | LEDGE_BUTTON_JUMP);
    assert_int_equal(corner.x, (160 - LEDGE_VIEW_WIDTH) / 2);
    assert_int_equal(corner.y, 80 - LEDGE_VIEW_HEIGHT);
    LedgePlace place = ledge_view_place_at(show->view, show->world, (LedgePoint){LEDGE_VIEW_WIDTH / 2, 0});
    assert_true(place.at.x == 5 * LEDGE_TILE && place.at.y == 0);
}

static void the_hero_does_not_jitter_against_a_moving_picture(void **state) {
    Show *show = *state;
    show_start_room(show, 200, 15, false);
    show_play(show, 100, RUN_RIGHT);
    show_draw(show, 0);
    int32_t x = show_find_drawn(show, "pip.small.run")->target.x;
    for (int32_t frame = 0; frame < 100; frame++) {
        show_play(show, 1, RUN_RIGHT);
        show_draw(show, frame * 977 % LEDGE_ONE);
        assert_int_equal(show_find_drawn(show, "pip.small.run")->target.x, x);
    }
}

static void moves_are_interpolated_but_teleports_are_not(void **state) {
    Show *show = *state;
    show_start_room(show, 200, 15, false);
    show_play(show, 100, RUN_RIGHT);
    assert_true(ledge_view_corner(show->view, 0).x < ledge_view_corner(show->view, LEDGE_ONE / 2).x);
    assert_true(ledge_view_corner(show->view, LEDGE_ONE / 2).x < ledge_view_corner(show->view, LEDGE_ONE).x);
    ledge_world_move_player(show->world, (LedgePlace){0, {150 * LEDGE_TILE, 13 * LEDGE_TILE}});
    ledge_view_update(show->view, show->world);
    assert_int_equal(ledge_view_corner(show->view, 0).x, ledge_view_corner(show->view, LEDGE_ONE).x);
    assert_in_range(show_player_x(show) - ledge_view_corner(show->view, 0).x, 150, 330);
}

/* Two screens side by side and two high, with the player near the left of the lower floor. */
static void start_framed(Show *show, const char *keys) {
    LedgeText text = {0};
    ledge_text_format(&text, "{%s, \"tiles\": [", keys);
    for (int32_t row = 0; row < 32; row++) {
        ledge_text_append(&text, "\"\",");
    }
    ledge_text_append(&text, "\".P\", \"############################################################\"]}");
    show_start(show, ledge_text_string(&text));
    ledge_text_free(&text);
}

static void the_picture_scrolls_along_one_axis_and_follows_along_the_other(void **state) {
    Show *show = *state;
    start_framed(show, "\"scroll\": {\"x\": 0.5}");
    assert_int_equal(show_play(show, 100, RUN_RIGHT).x, 50);
    ledge_world_move_player(show->world, (LedgePlace){0, {20 * LEDGE_TILE, 2 * LEDGE_TILE}});
    LedgePoint corner = show_play(show, 2, 0);
    assert_true(corner.x == 51 && corner.y == 0);
}

static void a_screen_stands_still_and_then_slides_or_cuts(void **state) {
    Show *show = *state;
    for (int32_t slide = 0; slide <= 20; slide += 20) {
        start_framed(show, slide ? "\"screens\": {}" : "\"screens\": {\"slide\": 0}");
        LedgePoint corner;
        while ((corner = show_play(show, 1, RUN_RIGHT | (show->world->state.tick & LEDGE_BUTTON_JUMP))).x ==
               0) {
            assert_int_equal(corner.y, 17 * 16 + 1);
        }
        assert_in_range(show_player_x(show), 476, 488);
        assert_int_equal(corner.x, slide ? 3 : 480);
        assert_int_equal(ledge_view_corner(show->view, 0).x, slide ? 0 : 480);
        assert_int_equal(show_play(show, 9, RUN_RIGHT).x, slide ? 240 : 480);
        assert_int_equal(show_play(show, 10, RUN_RIGHT).x, 480);
    }
}

static void the_camera_follows_within_a_listed_screen(void **state) {
    Show *show = *state;
    start_framed(show, "\"screens\": {\"list\": [{\"from\": [0, 17], \"to\": [39, 33]}]}");
    LedgePoint corner = {0};
    while (show_player_x(show) < 39 * 16) {
        corner = show_play(show, 1, RUN_RIGHT);
    }
    assert_int_equal(corner.x, 160);
}

static void what_sleeps_in_a_screen_is_drawn_in_its_place(void **state) {
    Show *show = *state;
    start_framed(show,
                 "\"screens\": {}, \"entities\": [{\"type\": \"door\", \"at\": [31, 32], \"to\": [1, 32]},"
                 "{\"type\": \"door\", \"at\": [58, 32], \"to\": [1, 32], \"sprite\": \"walker\"}]");
    ledge_world_move_player(show->world, (LedgePlace){0, {31 * LEDGE_TILE, 32 * LEDGE_TILE}});
    show_play(show, 20, 0);
    assert_int_equal(show->world->entities.count, 2);
    show_draw(show, LEDGE_ONE);
    assert_non_null(show_find_drawn(show, "walker"));
}

static void the_picture_slides_to_a_lock_without_a_jump(void **state) {
    Show *show = *state;
    start_framed(show,
                 "\"locks\": [{\"from\": [20, 17], \"to\": [49, 33]}], \"entities\": [{\"type\": \"foe\", "
                 "\"at\": [48, 32]}], \"entity_types\": {\"foe\": {\"sprite\": \"walker\", \"states\": "
                 "{\"wait\": {}}}}");
    LedgePoint before = show_play(show, 0, 0);
    for (int32_t tick = 0; tick < 220; tick++) {
        LedgePoint corner = show_play(show, 1, RUN_RIGHT);
        assert_in_range(corner.x - before.x, 0, 9);
        before = corner;
    }
    assert_int_equal(before.x, 320);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHOW_TEST(the_camera_looks_ahead_both_ways),
        SHOW_TEST(the_camera_is_calm_in_a_jump_and_never_drifts),
        SHOW_TEST(the_camera_keeps_to_the_player_the_room_and_the_wake_window),
        SHOW_TEST(a_long_fall_starts_gently_and_shows_the_floor_early),
        SHOW_TEST(a_swimmer_bobs_under_a_still_camera),
        SHOW_TEST(a_winner_hops_under_a_still_camera),
        SHOW_TEST(a_small_room_is_centred_and_stands_on_the_bottom),
        SHOW_TEST(the_hero_does_not_jitter_against_a_moving_picture),
        SHOW_TEST(moves_are_interpolated_but_teleports_are_not),
        SHOW_TEST(the_picture_scrolls_along_one_axis_and_follows_along_the_other),
        SHOW_TEST(a_screen_stands_still_and_then_slides_or_cuts),
        SHOW_TEST(the_camera_follows_within_a_listed_screen),
        SHOW_TEST(what_sleeps_in_a_screen_is_drawn_in_its_place),
        SHOW_TEST(the_picture_slides_to_a_lock_without_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
