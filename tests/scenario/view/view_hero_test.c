/* The view of the hero's moves, and of health on the HUD. */
#include "support/show.h"

#include "hud.h"

#include <string.h>

#define BAR_COLOR LEDGE_RGB(0xe8503f)

/* Starts a level whose JSON has ' for ". */
static void start(Show *show, const char *json) {
    char text[1024];
    assert_true((size_t)snprintf(text, sizeof text, "%s", json) < sizeof text);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    show_start(show, text);
}

static void start_hero(Show *show, const char *player) {
    char json[512];
    (void)snprintf(json, sizeof json,
                   "{'entity_types': {'player': {%s}}, 'tiles': ['#.............', '#.............', "
                   "'#.............', '#.............', '#P............', '##############']}",
                   player);
    start(show, json);
}

static void play(Show *show, int32_t ticks, LedgeButtons buttons) {
    show_play(show, ticks, buttons);
    show_draw(show, LEDGE_ONE);
}

static void draw_hud(Show *show) {
    ledge_draw_begin(&show->list, show->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    hud_draw(&show->list, show->world, hud_usual_layout, (HudFacts){.lives = HUD_NO_LIVES});
}

static int32_t count_drawn(const Show *show, const char *name) {
    const LedgeSprite *sprite = ledge_sprites_find(show->sprites, NULL, name);
    int32_t count = 0;
    for (uint32_t index = 0; index < show->list.commands.count; index++) {
        const LedgeDrawCommand *command = &show->list.commands.items[index];
        count += command->sheet == sprite->sheet && command->source.x == sprite->x &&
                 command->source.y == sprite->y;
    }
    return count;
}

/* Whether the words' letters were drawn one after another. */
static bool shows_text(const Show *show, const char *words) {
    LedgeDrawList sought = {0};
    ledge_draw_begin(&sought, show->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    ledge_draw_text(&sought, 0, 0, (LedgeTextStyle){0}, words);
    uint32_t matched = 0;
    for (uint32_t index = 0; index < show->list.commands.count && matched < sought.commands.count; index++) {
        const LedgeDrawCommand *drawn = &show->list.commands.items[index];
        const LedgeDrawCommand *letter = &sought.commands.items[matched];
        if (drawn->color == letter->color) {
            matched = drawn->sheet == letter->sheet && drawn->source.x == letter->source.x ? matched + 1 : 0;
        }
    }
    bool found = matched == sought.commands.count;
    ledge_draw_free(&sought);
    return found;
}

/* The filled length of every bar, added up. */
static int32_t bar_pixels(Show *show) {
    draw_hud(show);
    int32_t length = 0;
    for (uint32_t index = 0; index < show->list.commands.count; index++) {
        const LedgeDrawCommand *command = &show->list.commands.items[index];
        assert_in_range(command->target.x, 0, LEDGE_VIEW_WIDTH - command->target.width);
        length += command->sheet < 0 && command->color == BAR_COLOR ? command->target.width : 0;
    }
    return length;
}

static void a_dash_leaves_streaks_behind(void **state) {
    Show *show = *state;
    start_hero(show, "'abilities': {'dash': {}}");
    play(show, 6, LEDGE_BUTTON_ACTION);
    assert_non_null(show_find_drawn(show, "pip.small.dash"));
    assert_non_null(show_find_drawn(show, "streak"));
    play(show, 90, 0);
    assert_non_null(show_find_drawn(show, "pip.small.stand"));
    assert_null(show_find_drawn(show, "streak"));
}

static void a_pound_streaks_only_once_it_drops(void **state) {
    Show *show = *state;
    start_hero(show, "'abilities': {'ground_pound': {}}");
    play(show, 20, LEDGE_BUTTON_JUMP);
    play(show, 3, LEDGE_BUTTON_DOWN);
    assert_non_null(show_find_drawn(show, "pip.small.pound"));
    assert_null(show_find_drawn(show, "streak.upright"));
    for (int32_t tick = 0; tick < 60 && !ledge_body_is_standing(&ledge_player_entity(show->world)->body);
         tick++) {
        play(show, 1, LEDGE_BUTTON_DOWN);
    }
    assert_non_null(show_find_drawn(show, "streak.upright"));
    assert_non_null(show_find_drawn(show, "dust"));
}

static void a_wall_slide_faces_the_wall(void **state) {
    Show *show = *state;
    start_hero(show, "'abilities': {'wall_jump': {}}");
    play(show, 45, LEDGE_BUTTON_JUMP | LEDGE_BUTTON_LEFT);
    assert_non_null(show_find_drawn(show, "pip.small.wall_slide"));
    assert_true(show_find_drawn(show, "pip.small.wall_slide")->flip_x);
    assert_non_null(show_find_drawn(show, "dust"));
}

static void each_air_jump_is_a_whole_somersault(void **state) {
    Show *show = *state;
    start_hero(show, "'abilities': {'air_jump': {'count': 2}}");
    play(show, 15, LEDGE_BUTTON_JUMP);
    for (int32_t jump = 0; jump < 2; jump++) {
        play(show, 1, 0);
        play(show, 1, LEDGE_BUTTON_JUMP);
        assert_int_equal(count_drawn(show, "pip.small.air_jump"), 1);
        assert_int_equal(count_drawn(show, "air_ring"), 1);
        play(show, 10, LEDGE_BUTTON_JUMP);
        assert_non_null(show_find_drawn(show, "pip.small.air_jump"));
        assert_int_equal(count_drawn(show, "pip.small.air_jump"), 0);
    }
}

static void a_carrier_walks_stands_jumps_and_dies(void **state) {
    Show *show = *state;
    start(show, "{'entity_types': {'player': {'abilities': {'carry': {}}}}, 'legend': {'c': 'crate'}, "
                "'tiles': ['Pc..................', '####################']}");
    play(show, 8, RUN_RIGHT);
    assert_non_null(show_find_drawn(show, "pip.small.carry.walk"));
    play(show, 60, LEDGE_BUTTON_RUN);
    assert_non_null(show_find_drawn(show, "pip.small.carry"));
    play(show, 5, LEDGE_BUTTON_RUN | LEDGE_BUTTON_JUMP);
    assert_non_null(show_find_drawn(show, "pip.small.carry.jump"));
    ledge_player_kill(show->world);
    play(show, 5, LEDGE_BUTTON_RUN);
    assert_non_null(show_find_drawn(show, "pip.small.die"));
}

/* The Kiln has a picture for a jump, and none for a dash or a pound. */
static void a_move_with_no_picture_is_drawn_as_the_body_moves(void **state) {
    Show *show = *state;
    start_hero(show, "'sprite': 'boss', 'abilities': {'air_jump': {}, 'dash': {}}");
    play(show, 15, LEDGE_BUTTON_JUMP);
    play(show, 1, 0);
    play(show, 2, LEDGE_BUTTON_JUMP);
    assert_string_equal(show->view->heroes.each[0].move, "air_jump");
    assert_non_null(show_find_drawn(show, "boss.jump"));
    play(show, 2, LEDGE_BUTTON_ACTION);
    assert_string_equal(show->view->heroes.each[0].pose, "fall");
    assert_non_null(show_find_drawn(show, "boss.jump"));
    play(show, 120, 0);
    play(show, 2, LEDGE_BUTTON_ACTION);
    assert_string_equal(show->view->heroes.each[0].move, "dash");
    assert_string_equal(show->view->heroes.each[0].pose, "run");
}

static void hearts_show_what_is_left_of_any_health(void **state) {
    Show *show = *state;
    for (int32_t full = 1; full <= 99; full++) {
        char text[32];
        (void)snprintf(text, sizeof text, "'health': %d", full);
        start_hero(show, text);
        int32_t left = (full + 1) / 2;
        ledge_player_set_health(show->world, ledge_player_entity(show->world), left);
        draw_hud(show);
        (void)snprintf(text, sizeof text, "%d/%d", left, full);
        assert_int_equal(shows_text(show, text), full > 10);
        assert_int_equal(count_drawn(show, "hud.heart"), full > 10 ? 1 : left);
        assert_int_equal(count_drawn(show, "hud.heart.empty"), full > 10 ? 0 : full - left);
        assert_in_range(show_find_drawn(show, "hud.coin")->target.y, 0, 14);
    }
    start_hero(show, "");
    draw_hud(show);
    assert_int_equal(count_drawn(show, "hud.heart") + count_drawn(show, "hud.heart.empty"), 0);
}

static void start_ogres(Show *show, const char *keys, const char *row) {
    char json[1024];
    (void)snprintf(json, sizeof json,
                   "{'entity_types': {'ogre': {%s, 'start': 'idle', 'states': {'idle': {}}}}, "
                   "'legend': {'O': 'ogre'}, 'tiles': ['%s', '########################################']}",
                   keys, row);
    start(show, json);
    play(show, 2, 0);
}

static void a_bar_empties_and_goes(void **state) {
    Show *show = *state;
    start_ogres(show, "'health': 4, 'health_bar': '100%s <Ogre>'",
                "P....O..................................");
    for (int32_t left = 4; left > 0; left--) {
        assert_int_equal(bar_pixels(show), 35 * left);
        assert_true(shows_text(show, "100%s <Ogre>"));
        ledge_entity_strike(show->world, &show->world->entities.items[1], LEDGE_BLOW_SHELL, 1);
        play(show, 20, 0);
    }
    assert_int_equal(bar_pixels(show), 0);
    assert_false(shows_text(show, "Ogre"));
}

static void only_a_few_near_entities_that_ask_have_bars(void **state) {
    Show *show = *state;
    start_ogres(show, "'health': 4", "P....O..................................");
    assert_int_equal(bar_pixels(show), 0);
    start_ogres(show, "'health_bar': 'Ogre'", "P.....................................O.");
    assert_int_equal(bar_pixels(show), 0);
    start_ogres(show, "'health_bar': 'An ogre whose title is far too long for the bar beneath it'",
                "P..O.O.O.O.O............................");
    assert_int_equal(bar_pixels(show), 3 * 140);
    assert_false(shows_text(show, "beneath"));
    ledge_player_win(show->world);
    assert_int_equal(bar_pixels(show), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHOW_TEST(a_dash_leaves_streaks_behind),
        SHOW_TEST(a_pound_streaks_only_once_it_drops),
        SHOW_TEST(a_wall_slide_faces_the_wall),
        SHOW_TEST(each_air_jump_is_a_whole_somersault),
        SHOW_TEST(a_carrier_walks_stands_jumps_and_dies),
        SHOW_TEST(a_move_with_no_picture_is_drawn_as_the_body_moves),
        SHOW_TEST(hearts_show_what_is_left_of_any_health),
        SHOW_TEST(a_bar_empties_and_goes),
        SHOW_TEST(only_a_few_near_entities_that_ask_have_bars),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
