/* The editor round its tools: opening, the camera, playing, messages, closing and the user's own levels. */
#include "support/desk.h"

#include "controls.h"
#include "ledge/ability.h"
#include "ledge/file.h"
#include "ledge/random.h"
#include "link/link.h"

#include <stdlib.h>
#include <string.h>

#define SKY "'............',"
#define PLAIN "{'tiles': [" SKY SKY "'P..........F','############']}"

/* An empty room with a floor, a goal and the start in one cell. */
static Desk *start_sized(int32_t width, int32_t height, LedgeCell start) {
    LedgeText text = {0};
    ledge_text_append(&text, "{'tiles': [");
    for (int32_t row = 0; row < height; row++) {
        ledge_text_append(&text, "'");
        ledge_text_append_repeated(&text, row == height - 1 ? '#' : '.', (size_t)width);
        ledge_text_append(&text, "',\n");
    }
    ledge_text_format(&text,
                      "], 'entities': [{'type': 'player', 'at': [%d, %d]}, {'type': 'goal', 'at': [5, %d]}]}",
                      start.column, start.row, height - 2);
    Desk *desk = desk_start(text.data);
    ledge_text_free(&text);
    return desk;
}

static void it_opens_with_the_start_in_view_and_the_level_in_the_middle(void **state) {
    (void)state;
    static const struct {
        int32_t width, height;
        LedgeCell start;
    } rooms[] = {
        {8, 3, {0, 1}}, {300, 15, {1, 13}}, {300, 15, {299, 13}}, {10, 200, {2, 198}}, {200, 200, {100, 0}}};
    static const LedgePoint windows[] = {{1280, 800}, {1920, 1080}, {960, 540}, {640, 360}, {390, 600}};
    for (size_t room = 0; room < LEDGE_COUNT(rooms); room++) {
        Desk *desk = start_sized(rooms[room].width, rooms[room].height, rooms[room].start);
        Editor *editor = desk->editor;
        for (size_t window = 0; window < LEDGE_COUNT(windows); window++) {
            desk->size = windows[window];
            desk_frame(desk);
            LedgePoint middle = {desk->size.x / 2, desk->size.y / 2};
            assert_true(ui_contains(editor->camera.stage,
                                    desk_cell(desk, rooms[room].start.column, rooms[room].start.row)));
            assert_true(ui_contains(editor->camera.stage, middle));
            assert_true(cell_box_contains(editor_bounds(editor), camera_cell_at(&editor->camera, middle)));
        }
        desk_close(desk);
    }
}

static void an_idle_editor_draws_nothing_and_a_large_level_no_more_than_a_small_one(void **state) {
    (void)state;
    Desk *desk = start_sized(100, 50, (LedgeCell){1, 48});
    uint32_t commands = desk->list.commands.count;
    desk_frame(desk);
    assert_false(desk_frame(desk));
    desk_close(desk);
    desk = start_sized(2000, 200, (LedgeCell){1, 198});
    assert_in_range(desk->list.commands.count, 1, commands * 5 / 4);
    desk_close(desk);
}

static void zooming_keeps_the_cell_under_the_pointer_and_the_overview_goes_anywhere(void **state) {
    (void)state;
    Desk *desk = start_sized(300, 15, (LedgeCell){1, 13});
    const Camera *camera = &desk->editor->camera;
    LedgePoint pointer = desk_cell(desk, 20, 7);
    desk_send(desk, LEDGE_DESKTOP_MOVE, pointer, 0);
    desk->modifiers = LEDGE_CONTROL;
    desk_send(desk, LEDGE_DESKTOP_WHEEL, (LedgePoint){0, -1}, 0);
    desk_frame(desk);
    assert_int_equal(camera->tile, 48);
    assert_true(cells_are_equal(camera_cell_at(camera, pointer), (LedgeCell){20, 7}));
    LedgePoint middle = ui_centre(desk->editor->places.overview);
    desk_drag_between(desk, middle, middle, LEDGE_MOUSE_LEFT);
    desk_frame(desk);
    assert_in_range(camera_cell_at(camera, ui_centre(camera->stage)).column, 148, 152);
    desk_click(desk, 150, 7);
    desk_drag_between(desk, ui_centre(camera->stage), (LedgePoint){-5000, ui_centre(camera->stage).y},
                      LEDGE_MOUSE_MIDDLE);
    desk_frame(desk);
    assert_false(ui_contains(camera->stage, desk_cell(desk, 150, 7)));
    desk_key(desk, "Ctrl+Z");
    assert_true(ui_contains(camera->stage, desk_cell(desk, 150, 7)));
    desk_close(desk);
}

static void a_win_comes_back_to_editing_and_leaves_a_trail(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    Editor *editor = desk->editor;
    desk_key(desk, "Return");
    for (int32_t tick = 0; editor_is_playing(editor); tick++) {
        assert_true(tick < 600);
        playtest_tick(editor, &(LedgeControls){.held = LEDGE_BUTTON_RIGHT});
    }
    const Playtest *playtest = &editor->playtest;
    assert_int_equal(playtest->outcome, LEDGE_WON);
    assert_int_equal(ledge_cell_of(playtest->trail.items[0].at.x), 0);
    assert_in_range(ledge_cell_of(playtest->trail.items[playtest->trail.count - 1].at.x), 10, 11);
    assert_non_null(strstr(editor->notice.text, "Won in"));
    desk_close(desk);
}

static void one_key_plays_from_the_pointer_and_comes_back(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_send(desk, LEDGE_DESKTOP_MOVE, desk_cell(desk, 7, 3), 0);
    desk_key(desk, "P");
    LedgeBox body = ledge_player_entity(desk->editor->playtest.world)->body.box;
    assert_int_equal(ledge_cell_of(body.x), 7);
    assert_int_equal(body.y + body.height, 3 * LEDGE_TILE);
    desk_click(desk, 4, 0);
    desk_key(desk, "P");
    assert_false(editor_is_playing(desk->editor));
    assert_document(desk->editor->document, PLAIN);
    desk_close(desk);
}

static void play_from_a_ceiling_begins_under_it(void **state) {
    (void)state;
    Desk *desk = desk_start("{'tiles': ['#####', '#####', '.....', 'P...F', '#####']}");
    desk_send(desk, LEDGE_DESKTOP_MOVE, desk_cell(desk, 2, 0), 0);
    desk_key(desk, "P");
    assert_int_equal(ledge_box_bottom(ledge_player_entity(desk->editor->playtest.world)->body.box),
                     3 * LEDGE_TILE);
    desk_close(desk);
}

static void a_short_window_has_its_tools_in_the_top_bar_if_they_fit(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    const Places *places = &desk->editor->places;
    desk->size = (LedgePoint){770, 340};
    desk_frame(desk);
    assert_int_equal(places->tools.y, places->play.y);
    assert_false(ledge_rectangle_overlaps(places->tools, places->badge));
    desk->size.x = 500;
    desk_frame(desk);
    assert_true(places->tools.y > places->play.y);
    desk_close(desk);
}

static void a_level_whose_map_is_missing_has_just_that_message(void **state) {
    (void)state;
    Desk *desk = desk_start("{'map': 'gone.tmx'}");
    const LedgeDiagnostics *messages = document_messages(desk->editor->document);
    assert_int_equal(messages->count, 1);
    assert_non_null(strstr(messages->items[0].text, "gone.tmx"));
    desk_close(desk);
}

static VerdictState judge(Desk *desk) {
    desk_frame(desk);
    while (live_findings(desk->editor)->state == VERDICT_SEARCHING) {
        verdict_advance(desk->editor->verdict, 0);
    }
    return live_findings(desk->editor)->state;
}

static bool plays_with_air_jump(Desk *desk) {
    desk_key(desk, "Return");
    const LedgeWorld *world = desk->editor->playtest.world;
    bool has = ledge_player_has_ability(world, ledge_player_entity(world),
                                        ledge_level_find_ability(world->level, "air_jump"));
    desk_key(desk, "Return");
    return has;
}

static void a_level_is_judged_and_played_with_what_earlier_levels_grant(void **state) {
    (void)state;
    const char *wall = "{'tiles': ['......', '......', '.....F', '....##', '....##', '....##', '....##', "
                       "'....##', 'P...##', '######']}";
    loading_write("pack.json", "{'include': [], 'levels': ['before.json', 'gift.json', 'after.json']}");
    loading_write("before.json", wall);
    loading_write("after.json", wall);
    loading_write("gift.json", "{'tiles': ['Pg.F', '####'], 'legend': {'g': 'gift'}, 'blocks': "
                               "{'gift': {'rules': [{'on': 'overlap', 'do': [{'grant': 'air_jump'}]}]}}}");
    Desk *desk = desk_open("pack.json");
    Document *document = desk->editor->document;
    assert_int_equal(judge(desk), VERDICT_IMPOSSIBLE);
    assert_false(plays_with_air_jump(desk));
    assert_true(document_choose_level(document, 2));
    assert_int_equal(judge(desk), VERDICT_WON);
    assert_string_equal(live_findings(desk->editor)->brought, "air_jump");
    assert_true(plays_with_air_jump(desk));
    assert_true(document_choose_level(document, 1) && document_add_level(document, "New"));
    assert_true(plays_with_air_jump(desk));
    assert_true(document_undo(document));
    desk_close(desk);

    desk = desk_open("after.json");
    assert_int_equal(judge(desk), VERDICT_WON);
    loading_write("pack.json", "{'keep': ['dash'], 'levels': ['gift.json', 'after.json']}");
    assert_false(plays_with_air_jump(desk));
    desk_close(desk);
}

static void a_file_with_errors_opens_on_its_messages_and_is_not_touched(void **state) {
    (void)state;
    static const char *const texts[] = {"{'tiles': ['P..%..F', '#######']}",
                                        "{'tiles': ['P.....F' '#######'"};
    for (size_t index = 0; index < LEDGE_COUNT(texts); index++) {
        Desk *desk = desk_start(texts[index]);
        Editor *editor = desk->editor;
        assert_string_equal(editor->panel->name, "Messages");
        assert_true(editor->marks.count > 0);
        assert_true(index > 0 || cells_are_equal(editor->marks.items[0].cell, (LedgeCell){3, 0}));
        desk_key(desk, "Ctrl+S");
        assert_string_equal(editor->notice.text, "a.json has no changes to save.");
        desk_click(desk, 2, 0);
        desk_key(desk, "Ctrl+S");
        desk_key(desk, "Return");
        assert_false(editor_is_playing(editor));
        assert_file("a.json", texts[index]);
        scratch_folder_write("a.json", "{\"tiles\": [\"P.o.F\", \"#####\"]}");
        for (int32_t frame = 0; frame < 100; frame++) {
            desk_frame(desk);
        }
        assert_string_equal(desk_thing(desk, 2, 0), "coin");
        desk_close(desk);
    }
}

static void closing_asks_about_unsaved_work(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_click(desk, 4, 0);
    desk_send(desk, LEDGE_DESKTOP_CLOSE, (LedgePoint){0, 0}, 0);
    desk_click(desk, 1, 0);
    desk_key(desk, "Escape");
    assert_false(desk->editor->is_closed);
    assert_file("a.json", PLAIN);
    desk_key(desk, "Ctrl+Q");
    desk_key(desk, "Return");
    assert_true(desk->editor->is_closed);
    assert_file("a.json", "{'tiles': ['....#.......'," SKY "'P..........F','############']}");
    desk_close(desk);
}

static void work_that_was_not_answered_for_is_offered_again(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_click(desk, 4, 0);
    desk_close(desk);
    desk_close(desk_open("a.json"));
    desk = desk_open("a.json");
    desk_key(desk, "Return");
    assert_string_equal(desk_thing(desk, 4, 0), "ground");
    desk_key(desk, "Ctrl+Q");
    desk_key(desk, "D");
    desk_close(desk);
    desk = desk_open("a.json");
    assert_int_equal(document_question(desk->editor->document, NULL), DOCUMENT_ASKS_NOTHING);
    assert_file("a.json", PLAIN);
    desk_close(desk);
}

static void with_no_file_it_goes_on_with_the_users_last_level(void **state) {
    (void)state;
    Desk *desk = desk_open(NULL);
    desk_click(desk, 8, 8);
    desk_key(desk, "Ctrl+S");
    assert_true(ledge_file_exists("levels/level-01.json"));
    desk_key(desk, "Ctrl+O");
    assert_int_equal(desk->editor->my_levels.entries.count, 1);
    LedgePoint name_field = {780, 373};
    desk_drag_between(desk, name_field, name_field, LEDGE_MOUSE_LEFT);
    desk_key(desk, "Ctrl+A");
    desk_type(desk, "Hills");
    desk_key(desk, "Return");
    assert_text_has(desk, "'name': 'Hills'");
    assert_true(document_save(desk->editor->document));
    desk_key(desk, "N");
    desk_click(desk, 9, 9);
    desk_key(desk, "Ctrl+S");
    desk_close(desk);
    desk = desk_open(NULL);
    assert_string_equal(document_path(desk->editor->document), "levels/level-02.json");
    assert_string_equal(desk_thing(desk, 9, 9), "ground");
    assert_string_equal(desk_thing(desk, 8, 8), THING_EMPTY);
    desk_close(desk);
}

static void a_level_that_cannot_be_saved_is_kept_as_a_copy_that_stands_alone(void **state) {
    (void)state;
    assert_true(ledge_folder_create("game", NULL));
    scratch_folder_write("game/own.json", "{\"legend\": {\"i\": \"ice\"}}");
    scratch_folder_write("game/a.json", "{\"include\": \"own.json\", \"tiles\": [\"P..F\", \"iiii\"]}");
    Desk *desk = desk_open("game/a.json");
    desk_click(desk, 1, 0);
    desk_key(desk, "Ctrl+O");
    desk_key(desk, "C");
    /* Permissions would not stop root. */
    assert_int_equal(rename("game", "moved"), 0);
    scratch_folder_write("game", "");
    desk_key(desk, "Ctrl+S");
    assert_non_null(strstr(desk->editor->notice.text, "a.json was not saved"));
    assert_non_null(strstr(desk->editor->notice.text, "can keep a copy"));
    desk_close(desk);
    desk = desk_open("levels/level-01.json");
    assert_string_equal(desk_thing(desk, 1, 0), "ground");
    assert_string_equal(desk_thing(desk, 1, 1), "ice");
    desk_close(desk);
}

static void a_tooltip_goes_at_a_click_until_the_pointer_has_been_elsewhere(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    const Ui *ui = &desk->editor->ui;
    LedgePoint badge = ui_centre(desk->editor->places.badge);
    desk_send(desk, LEDGE_DESKTOP_MOVE, badge, 0);
    desk_frame(desk);
    assert_true(ui->has_tip);
    desk_drag_between(desk, badge, badge, LEDGE_MOUSE_LEFT);
    desk_frame(desk);
    assert_false(ui->has_tip);
    desk_send(desk, LEDGE_DESKTOP_MOVE, (LedgePoint){badge.x, badge.y + 100}, 0);
    desk_send(desk, LEDGE_DESKTOP_MOVE, badge, 0);
    desk_frame(desk);
    assert_true(ui->has_tip);
    desk_close(desk);
}

static void a_field_is_edited_by_characters_and_keeps_the_keys_from_the_tools(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_key(desk, "Ctrl+F");
    desk_type(desk, "né雪x");
    desk_key(desk, "E");
    desk_key(desk, "Left");
    desk_key(desk, "Backspace");
    desk_key(desk, "Shift+Home");
    desk_key(desk, "Ctrl+X");
    desk_key(desk, "End");
    desk_key(desk, "Ctrl+V");
    assert_string_equal(desk->editor->palette.query, "xné");
    assert_ptr_equal(desk->editor->tool, &tool_brush);
    desk_close(desk);
}

static void act_at_random(Desk *desk, LedgeRandom *random) {
    static const char *const keys[] = {"S",      "B",      "L",      "R",      "F",      "E",      "I",
                                       "X",      "1",      "2",      "3",      "4",      "5",      "M",
                                       "P",      "Tab",    "Left",   "Delete", "Escape", "Escape", "Return",
                                       "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+Z", "Ctrl+Y"};
    static const char *const things[] = {"warp",  "door",   "platform", "walker",
                                         "ghost", "player", "gentle",   "coin"};
    static const LedgeDesktopEventType types[] = {LEDGE_DESKTOP_PRESS, LEDGE_DESKTOP_RELEASE,
                                                  LEDGE_DESKTOP_MOVE};
    LedgePoint at = {ledge_random_between(random, 0, desk->size.x), 0};
    at.y = ledge_random_between(random, 48, desk->size.y);
    uint32_t choice = ledge_random_next(random) % 16;
    uint32_t which = ledge_random_next(random);
    if (choice < 4) {
        desk_key(desk, keys[which % LEDGE_COUNT(keys)]);
    } else if (choice == 4) {
        desk_take(desk, things[which % LEDGE_COUNT(things)]);
    } else if (choice < 10) {
        desk_drag_between(desk, at, at, LEDGE_MOUSE_LEFT);
    } else {
        desk_send(desk, types[choice % LEDGE_COUNT(types)], at,
                  which % 4 ? LEDGE_MOUSE_LEFT : LEDGE_MOUSE_RIGHT);
        desk_frame(desk);
    }
    playtest_tick(desk->editor, &(LedgeControls){0});
}

static void whatever_is_pressed_can_all_be_undone(void **state) {
    (void)state;
    const char *seeds = getenv("LEDGE_SEEDS");
    for (long seed = 1; seed <= (seeds ? strtol(seeds, NULL, 10) : 2); seed++) {
        Desk *desk = desk_start(PLAIN);
        LedgeRandom random = (LedgeRandom)seed;
        desk->size = seed % 2 ? desk->size : (LedgePoint){500, 640};
        for (int32_t step = 0; step < 400; step++) {
            act_at_random(desk, &random);
        }
        gesture_finish(desk->editor);
        assert_non_null(document_undo_label(desk->editor->document));
        while (document_undo(desk->editor->document)) {
        }
        assert_document(desk->editor->document, PLAIN);
        desk->editor->is_closed = true;
        desk_close(desk);
    }
}

static void share_copies_a_link_to_the_level_as_it_is_now(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_click(desk, 4, 2);
    desk_key(desk, "Ctrl+L");
    LedgeText link = {0};
    ui_read_clipboard(&desk->editor->ui, &link);
    char *text = link_open(ledge_text_string(&link), NULL);
    assert_non_null(text);
    assert_string_equal(text, ledge_text_string(document_text(desk->editor->document)));
    free(text);
    ledge_text_free(&link);
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_opens_with_the_start_in_view_and_the_level_in_the_middle),
        SCRATCH_TEST(an_idle_editor_draws_nothing_and_a_large_level_no_more_than_a_small_one),
        SCRATCH_TEST(zooming_keeps_the_cell_under_the_pointer_and_the_overview_goes_anywhere),
        SCRATCH_TEST(a_win_comes_back_to_editing_and_leaves_a_trail),
        SCRATCH_TEST(one_key_plays_from_the_pointer_and_comes_back),
        SCRATCH_TEST(play_from_a_ceiling_begins_under_it),
        SCRATCH_TEST(a_short_window_has_its_tools_in_the_top_bar_if_they_fit),
        SCRATCH_TEST(a_level_whose_map_is_missing_has_just_that_message),
        SCRATCH_TEST(a_level_is_judged_and_played_with_what_earlier_levels_grant),
        SCRATCH_TEST(a_file_with_errors_opens_on_its_messages_and_is_not_touched),
        SCRATCH_TEST(closing_asks_about_unsaved_work),
        SCRATCH_TEST(work_that_was_not_answered_for_is_offered_again),
        SCRATCH_TEST(with_no_file_it_goes_on_with_the_users_last_level),
        SCRATCH_TEST(a_level_that_cannot_be_saved_is_kept_as_a_copy_that_stands_alone),
        SCRATCH_TEST(a_tooltip_goes_at_a_click_until_the_pointer_has_been_elsewhere),
        SCRATCH_TEST(a_field_is_edited_by_characters_and_keeps_the_keys_from_the_tools),
        SCRATCH_TEST(share_copies_a_link_to_the_level_as_it_is_now),
        SCRATCH_TEST(whatever_is_pressed_can_all_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
