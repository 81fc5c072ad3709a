/* The editor's tools, worked by a pointer and keys with no window. */
#include "support/desk.h"

#include "editor/tools/warps.h"

#include <stdlib.h>
#include <string.h>

#define LEFT LEDGE_MOUSE_LEFT
#define RIGHT LEDGE_MOUSE_RIGHT
#define AT(column, row) ((LedgeCell){column, row})

#define SKY "'............',"
#define ROWS "'tiles': [" SKY SKY SKY SKY SKY "'P..........F','############']"
#define PLAIN "{" ROWS "}"

static void a_frame_loses_none_of_its_clicks_and_drags(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_drag_between(desk, desk_cell(desk, 1, 1), desk_cell(desk, 6, 1), LEFT);
    desk_drag_between(desk, desk_cell(desk, 8, 1), desk_cell(desk, 8, 1), LEFT);
    desk_drag_between(desk, desk_cell(desk, 3, 1), desk_cell(desk, 4, 1), RIGHT);
    desk_key(desk, "Ctrl+S");
    assert_file("a.json", "{'tiles': [" SKY "'.##..##.#...'," SKY SKY SKY "'P..........F','############']}");
    desk_key(desk, "Ctrl+Z");
    assert_text_has(desk, "'.######.#...'");
    desk_key(desk, "Ctrl+Z");
    desk_key(desk, "Ctrl+Z");
    assert_document(desk->editor->document, PLAIN);
    desk_key(desk, "Ctrl+Shift+Z");
    desk_key(desk, "Ctrl+Y");
    assert_text_has(desk, "'.######.#...'");
    desk_close(desk);
}

static void a_shape_follows_its_drag_and_escape_gives_it_up(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_key(desk, "R");
    desk_send(desk, LEDGE_DESKTOP_PRESS, desk_cell(desk, 2, 0), LEFT);
    desk_send(desk, LEDGE_DESKTOP_MOVE, desk_cell(desk, 9, 3), 0);
    desk_frame(desk);
    assert_string_equal(desk_thing(desk, 9, 3), "ground");
    desk_send(desk, LEDGE_DESKTOP_MOVE, desk_cell(desk, 4, 1), 0);
    desk_frame(desk);
    assert_text_has(desk, "['..###.......','..###.......'," SKY SKY);
    desk_key(desk, "Escape");
    desk_send(desk, LEDGE_DESKTOP_RELEASE, desk_cell(desk, 4, 1), LEFT);
    desk_frame(desk);
    assert_document(desk->editor->document, PLAIN);
    assert_null(document_undo_label(desk->editor->document));
    desk_close(desk);
}

static void a_fill_stays_inside_a_hollow_rectangle(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_key(desk, "R");
    desk->modifiers = LEDGE_SHIFT;
    desk_drag(desk, AT(5, 3), AT(1, 0), LEFT);
    desk_take(desk, "coin");
    desk_key(desk, "F");
    desk_click(desk, 2, 1);
    desk_key(desk, "L");
    desk_drag(desk, AT(7, 0), AT(10, 3), LEFT);
    assert_text_has(desk, "['.#####.o....','.#ooo#..o...','.#ooo#...o..','.#####....o.',");
    desk_close(desk);
}

static void paint_goes_round_the_start_and_a_press_on_it_drags_it(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_drag(desk, AT(2, 5), AT(0, 5), LEFT);
    assert_text_has(desk, "'P##........F'");
    desk_drag(desk, AT(0, 5), AT(4, 5), LEFT);
    assert_text_has(desk, "'.##.P......F'");
    desk_close(desk);
}

static void the_eraser_takes_an_entity_and_leaves_what_is_behind_it(void **state) {
    (void)state;
    Desk *desk = desk_start("{" ROWS ", 'entities': [{'type': 'fire_bar', 'at': [5, 6]}]}");
    desk_drag(desk, AT(5, 6), AT(5, 6), RIGHT);
    desk_drag(desk, AT(11, 2), AT(11, 2), RIGHT);
    assert_text_has(desk, "'P...........','############'");
    assert_int_equal(desk->editor->level->map.spawn_count, 0);
    desk_close(desk);
}

static void pick_takes_a_symbol_with_its_settings(void **state) {
    (void)state;
    Desk *desk =
        desk_start("{'tiles': ['P.f...F', '#######'], 'legend': {'f': {'type': 'walker', 'speed': 2}}}");
    desk_key(desk, "I");
    desk_click(desk, 2, 0);
    desk_click(desk, 4, 0);
    assert_text_has(desk, "'P.f.f.F'");
    desk_close(desk);
}

static void pipes_and_slopes_go_down_whole(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_take(desk, "plain pipe");
    desk_click(desk, 8, 3);
    assert_string_equal(desk_thing(desk, 9, 3), "pipe_top_right");
    assert_string_equal(desk_thing(desk, 8, 5), "pipe_left");
    assert_string_equal(desk_thing(desk, 8, 6), "ground");
    desk_take(desk, "plant");
    desk_click(desk, 9, 2);
    assert_int_equal(desk->editor->level->map.spawns[0].place.at.x, 17 * LEDGE_TILE / 2);
    desk_take(desk, "plain pipe");
    desk_drag(desk, AT(2, 0), AT(5, 0), LEFT);
    assert_string_equal(desk_thing(desk, 2, 1), "pipe_mouth_lower");
    assert_string_equal(desk_thing(desk, 5, 0), "pipe_upper");
    desk_take(desk, "gentle rise");
    desk_drag(desk, AT(2, 5), AT(5, 5), LEFT);
    assert_string_equal(desk_thing(desk, 3, 5), "gentle_up_high");
    assert_string_equal(desk_thing(desk, 4, 4), "gentle_up_low");
    assert_string_equal(desk_thing(desk, 5, 5), "ground");
    desk_key(desk, "Ctrl+Z");
    assert_string_equal(desk_thing(desk, 2, 5), THING_EMPTY);
    desk_close(desk);
}

static void a_box_is_moved_copied_and_pasted_as_rows(void **state) {
    (void)state;
    Desk *desk = desk_start("{'tiles': ['.B?B........'," SKY SKY "'P..........F','############']}");
    desk_key(desk, "S");
    desk_drag(desk, AT(1, 0), AT(3, 0), LEFT);
    desk_drag(desk, AT(2, 0), AT(4, 1), LEFT);
    desk_key(desk, "Left");
    assert_text_has(desk, "[" SKY "'..B?B.......',");
    desk_key(desk, "Ctrl+X");
    LedgeText copied = {0};
    ui_read_clipboard(&desk->editor->ui, &copied);
    assert_string_equal(copied.data, "B?B\n");
    ledge_text_free(&copied);
    desk_key(desk, "Ctrl+V");
    desk_click(desk, 8, 2);
    assert_text_has(desk, "[" SKY SKY "'.......B?B..',");
    desk_close(desk);
}

static void a_platforms_path_is_dragged_out_moved_and_removed(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_take(desk, "platform");
    desk_click(desk, 2, 3);
    desk_drag(desk, AT(2, 1), AT(6, 3), LEFT);
    assert_text_has(desk, "'path': [[6,3]]");
    desk_drag(desk, AT(6, 1), AT(7, 0), LEFT);
    desk_drag(desk, AT(6, 3), AT(6, 4), LEFT);
    assert_text_has(desk, "'path': [[6,4],[7,0]]");
    desk_drag(desk, AT(6, 4), AT(6, 4), RIGHT);
    assert_text_has(desk, "'path': [[7,0]]");
    desk_close(desk);
}

static void an_enemys_range_is_dragged_out(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_take(desk, "walker");
    desk_click(desk, 5, 5);
    assert_text_has(desk, "'P....w.....F'");
    desk_click(desk, 5, 5);
    desk_drag(desk, AT(8, 5), AT(9, 5), LEFT);
    assert_text_has(desk, "'range': [[2,5],[9,5]]");
    desk_close(desk);
}

static void lead_into_the_cellar(Desk *desk, LedgeCell ring) {
    LedgeRectangle rooms = desk->editor->places.rooms;
    desk_send(desk, LEDGE_DESKTOP_PRESS, desk_cell(desk, ring.column, ring.row), LEFT);
    desk_send(desk, LEDGE_DESKTOP_MOVE, (LedgePoint){rooms.x + 80, ui_centre(rooms).y}, 0);
    desk_frame(desk);
    assert_int_equal(desk->editor->sheet.room, 1);
}

/* Neither room has the cell that the pipe leads to in the other. */
static void a_destination_is_dragged_into_another_room_but_not_into_a_wall(void **state) {
    (void)state;
    Desk *desk =
        desk_start("{" ROWS ", 'areas': {'cellar': {'tiles': ['...', '...', '...', '...', '...', '...', "
                   "'...', '...', '...', '###']}}}");
    desk_take(desk, "warp");
    desk_click(desk, 3, 4);
    assert_text_has(desk, "{'type': 'pipe', 'at': [3.5, 3], 'to': [8, 3]}");
    lead_into_the_cellar(desk, AT(8, 3));
    desk_send(desk, LEDGE_DESKTOP_RELEASE, desk_cell(desk, 1, 9), LEFT);
    desk_frame(desk);
    assert_text_has(desk, "'to': [8, 3]}");
    desk_key(desk, "Tab");
    lead_into_the_cellar(desk, AT(8, 3));
    desk_send(desk, LEDGE_DESKTOP_RELEASE, desk_cell(desk, 1, 8), LEFT);
    desk_frame(desk);
    assert_text_has(desk, "'to': [1, 8], 'area': 'cellar'");

    desk_key(desk, "Escape");
    desk_key(desk, "S");
    desk_drag(desk, AT(1, 8), AT(2, 7), LEFT);
    assert_text_has(desk, "'to': [2, 7], 'area': 'cellar'");
    desk_close(desk);
}

static void add_way_back(Desk *desk) {
    Document *document = desk->editor->document;
    const Placed *warp = document_entity(document, (Subject){.type = SUBJECT_ENTITY});
    warp_add_way_back(document, warp, warp->kind->type->destination(warp->kind, (LedgePlace){0, warp->at}));
    assert_int_equal(document_state(document), DOCUMENT_SOUND);
}

static void a_pipes_way_back_is_a_pipe_that_can_be_seen(void **state) {
    (void)state;
    static const char level[] =
        "{" ROWS ", 'entities': [{'type': 'pipe', 'at': [2, 5], 'to': [8, 4], 'enter': 'right'}]}";
    Desk *desk = desk_start(level);
    add_way_back(desk);
    assert_string_equal(desk_thing(desk, 8, 4), "pipe_top_left");
    assert_string_equal(desk_thing(desk, 9, 5), "pipe_right");
    assert_text_has(desk, "'at': [2, 5], 'to': [8.5, 3]");
    assert_text_has(desk, "'at': [8.5, 3], 'to': [2, 5], 'exit': 'left'");
    desk_key(desk, "Ctrl+Z");
    assert_document(desk->editor->document, level);
    desk_close(desk);
}

static void a_way_back_paints_over_nothing(void **state) {
    (void)state;
    Desk *desk = desk_start("{" ROWS ", 'entities': [{'type': 'pipe', 'at': [2, 5], 'to': [10, 5]}]}");
    add_way_back(desk);
    assert_text_has(desk, "'P..........F'");
    assert_text_has(desk, "'at': [10, 5], 'to': [2, 5]");
    desk_close(desk);
}

static void an_entity_that_is_put_on_a_slope_goes_above_it(void **state) {
    (void)state;
    Desk *desk = desk_start("{'tiles': ['......', 'P.<#.F', '######']}");
    desk_take(desk, "walker");
    desk_click(desk, 2, 1);
    assert_text_has(desk, "['..w...', 'P.<#.F'");
    desk_close(desk);
}

static void an_edge_is_dragged_and_the_cells_stay_where_they_were(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    LedgePoint start = desk_cell(desk, 0, 5);
    LedgePoint grip = {desk->editor->camera.corner.x - 8, start.y};
    desk_drag_between(desk, grip, (LedgePoint){grip.x - 2 * desk->editor->camera.tile, grip.y}, LEFT);
    desk_frame(desk);
    assert_text_has(desk, "'..P..........F'");
    assert_int_equal(desk_cell(desk, 2, 5).x, start.x);
    desk_close(desk);
}

static void a_thing_is_dragged_in_from_the_palette(void **state) {
    (void)state;
    Desk *desk = desk_start(PLAIN);
    desk_key(desk, "Ctrl+F");
    desk_type(desk, "spikes");
    desk_frame(desk);
    LedgeRectangle palette = desk->editor->places.palette;
    desk_drag_between(desk, (LedgePoint){palette.x + 30, palette.y + 90}, desk_cell(desk, 4, 5), LEFT);
    desk_frame(desk);
    assert_text_has(desk, "'P...^......F'");
    desk_close(desk);
}

/* It also shows that the palette lists nothing shipped as the level's own. */
static void all_that_the_palette_has_can_be_put_down(void **state) {
    (void)state;
    Desk *desk = desk_start(
        "{" ROWS ", 'blocks': {'mine': {'extends': 'ice'}}, 'entity_types': {'pet': {'extends': 'walker'}}}");
    const Palette *palette = &desk->editor->palette;
    const LedgeLevel *level = desk->editor->level;
    uint32_t count = palette->items.count;
    uint32_t named = level->block_count - 1 + level->named_kind_count;
    for (uint32_t index = 0; index < count; index++) {
        PaletteItem item = palette->items.items[index];
        assert_int_equal(item.group == palette->items.items[0].group, index < 2);
        named -= item.piece == NULL;
        hand_take(&desk->editor->hand, item.name, item.name, item.piece);
        desk_send(desk, LEDGE_DESKTOP_MOVE, desk_cell(desk, 5, 4), 0);
        desk_frame(desk);
        desk_click(desk, 5, 4);
        if (!document_is_modified(desk->editor->document) ||
            document_state(desk->editor->document) != DOCUMENT_SOUND) {
            fail_msg("%s was not put down", desk->editor->hand.name.data);
        }
        desk_key(desk, "Ctrl+Z");
    }
    assert_int_equal(named, 0);
    desk_close(desk);
}

static void the_palette_sets_apart_what_is_made_in_play_and_tells_twins_apart(void **state) {
    (void)state;
    Desk *desk = desk_start(
        "{" ROWS ", 'legend': {'l': 'lamp', 'g': 'gate_west'}, 'blocks': {"
        "'lamp': {'sprite': 'coin', 'charges': 1, 'spent': 'lamp_lit'}, 'lamp_lit': {'sprite': 'coin'}, "
        "'gate_east': {'extends': 'ice', 'charges': 1, 'spent': 'gate_west'}, 'gate_west': {'extends': "
        "'ice'}, "
        "'tick': {'sprite': 'hud.gem', 'charges': 1, 'spent': 'tock'}, 'tock': {'sprite': 'hud.coin', "
        "'charges': 1, 'spent': "
        "'tick'}}, "
        "'entity_types': {'hero': {'extends': 'player'}, 'dart': {'extends': 'walker'}, "
        "'gun': {'extends': 'cannon', 'shot': 'dart'}}}");
    const Palette *palette = &desk->editor->palette;
    LedgeText text = {0};
    for (const PaletteItem *item = palette->items.items; item < palette->items.items + palette->items.count;
         item++) {
        if (item->is_own) {
            ledge_text_format(&text, "%.4s %s (%s), ", item->group, item->name,
                              palette_item_caption(palette, item).text);
        }
    }
    assert_string_equal(
        text.data,
        "This gate_east (east), This gate_west (west), This lamp (lamp), This tick (), This tock (), "
        "This gun (gun), Made lamp_lit (lit), Made dart (dart), Made hero (hero), ");
    ledge_text_free(&text);
    desk_close(desk);
}

static void a_search_takes_a_whole_name_before_a_longer_one(void **state) {
    (void)state;
    Desk *desk = desk_start("{" ROWS ", 'blocks': {'wardens_gate': {'extends': 'wall'}}}");
    desk_take(desk, "Warden");
    assert_string_equal(ledge_text_string(&desk->editor->hand.name), "warden");
    desk_take(desk, "ward");
    assert_string_equal(ledge_text_string(&desk->editor->hand.name), "wardens_gate");
    desk_close(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_frame_loses_none_of_its_clicks_and_drags),
        SCRATCH_TEST(a_shape_follows_its_drag_and_escape_gives_it_up),
        SCRATCH_TEST(a_fill_stays_inside_a_hollow_rectangle),
        SCRATCH_TEST(paint_goes_round_the_start_and_a_press_on_it_drags_it),
        SCRATCH_TEST(the_eraser_takes_an_entity_and_leaves_what_is_behind_it),
        SCRATCH_TEST(pick_takes_a_symbol_with_its_settings),
        SCRATCH_TEST(pipes_and_slopes_go_down_whole),
        SCRATCH_TEST(a_box_is_moved_copied_and_pasted_as_rows),
        SCRATCH_TEST(a_platforms_path_is_dragged_out_moved_and_removed),
        SCRATCH_TEST(an_enemys_range_is_dragged_out),
        SCRATCH_TEST(a_destination_is_dragged_into_another_room_but_not_into_a_wall),
        SCRATCH_TEST(a_pipes_way_back_is_a_pipe_that_can_be_seen),
        SCRATCH_TEST(a_way_back_paints_over_nothing),
        SCRATCH_TEST(an_entity_that_is_put_on_a_slope_goes_above_it),
        SCRATCH_TEST(an_edge_is_dragged_and_the_cells_stay_where_they_were),
        SCRATCH_TEST(a_thing_is_dragged_in_from_the_palette),
        SCRATCH_TEST(the_palette_sets_apart_what_is_made_in_play_and_tells_twins_apart),
        SCRATCH_TEST(a_search_takes_a_whole_name_before_a_longer_one),
        SCRATCH_TEST(all_that_the_palette_has_can_be_put_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
