/* What each edit writes into a level's text. */
#include "support/editing.h"

#include "ledge/file.h"
#include "ledge/image.h"

#include <string.h>

#define ROWS "{'tiles': ['P...F', '#####']"

static bool set(Document *document, Subject subject, const char *key, const char *json) {
    return document_set(document, &subject, key, json);
}

static void painting_changes_only_the_cell(void **state) {
    (void)state;
    Document *document = editing_start(
        "{ // mine\n'legend': {'→': 'walker'}, 'tiles': [\n'\\u006f→o',\n'',\n'P  F' ,'####']}");
    assert_true(editing_paint(document, 2, 0, "brick"));
    assert_true(editing_paint(document, 2, 1, "coin"));
    assert_true(editing_paint(document, 3, 1, THING_EMPTY));
    assert_true(editing_paint(document, 9, 9, "coin"));
    assert_document(
        document, "{ // mine\n'legend': {'→': 'walker'}, 'tiles': [\n'\\u006f→B',\n'  o',\n'P  F' ,'####']}");
    document_close(document, false);
}

static void a_new_thing_gets_a_symbol_for_as_long_as_it_is_used(void **state) {
    (void)state;
    Document *document = editing_start(ROWS "}");
    assert_true(editing_paint(document, 1, 0, "water"));
    assert_document(document, "{'tiles': ['PW..F', '#####'], 'legend': {'W': 'water'}}");
    assert_true(editing_paint(document, 1, 0, THING_EMPTY));
    assert_document(document, ROWS "}");
    assert_false(editing_paint(document, 1, 0, "watre"));
    assert_notice(document, "did you mean \"water\"");
    assert_false(editing_paint(document, 1, 0, "pipe"));
    assert_document(document, ROWS "}");
    document_close(document, false);
}

static void there_are_symbols_for_every_block_at_once(void **state) {
    (void)state;
    LedgeText json = {0};
    ledge_text_append(&json, "{'tiles': ['P");
    ledge_text_append_repeated(&json, '.', 200);
    ledge_text_append(&json, "'], 'blocks': {");
    static char names[200][8];
    Dab dabs[200];
    for (int index = 0; index < 200; index++) {
        (void)snprintf(names[index], sizeof names[index], "b%d", index);
        ledge_text_format(&json, "'%s': {},", names[index]);
        dabs[index] = (Dab){{index + 1, 0}, names[index]};
    }
    ledge_text_append(&json, "}}");
    Document *document = editing_start(json.data);
    assert_true(document_paint(document, MAIN_SHEET, dabs, 200));
    for (int index = 0; index < 200; index++) {
        assert_string_equal(document_cell(document, MAIN_SHEET, dabs[index].cell), names[index]);
    }
    document_close(document, false);
    ledge_text_free(&json);
}

static void a_level_with_no_start_can_still_be_drawn_and_mended(void **state) {
    (void)state;
    Document *document = editing_start(ROWS "}");
    assert_true(editing_paint(document, 0, 0, THING_EMPTY));
    assert_int_equal(document_state(document), DOCUMENT_DRAFT);
    assert_false(document_start(document, &(LedgePlace){0}));
    assert_true(editing_paint(document, 1, 0, "coin"));
    assert_int_equal(document_level(document)->map.cells[1],
                     ledge_level_find_block(document_level(document), "coin"));
    assert_true(editing_paint(document, 2, 0, "player"));
    assert_true(editing_paint(document, 3, 0, "player"));
    assert_int_equal(document_state(document), DOCUMENT_SOUND);
    assert_document(document, "{'tiles': ['.o.PF', '#####']}");
    document_close(document, false);
}

static void a_stroke_is_one_step(void **state) {
    (void)state;
    Document *document = editing_start(ROWS "}");
    document_begin(document, "Line");
    editing_paint(document, 3, 0, "spring");
    document_revert(document);
    editing_paint(document, 1, 0, "coin");
    editing_paint(document, 2, 0, "coin");
    document_end(document);
    assert_string_equal(document_undo_label(document), "Line");
    assert_true(document_undo(document));
    assert_false(document_undo(document) || document_is_modified(document));
    assert_true(document_redo(document));
    assert_document(document, "{'tiles': ['Poo.F', '#####']}");
    document_close(document, false);
}

static void typing_in_one_place_is_one_step(void **state) {
    (void)state;
    Document *document = editing_start("{'tiles': ['P']}");
    assert_true(document_replace_text(document, "{\"tiles\": [\"P\"],\"}", true));
    assert_int_equal(document_state(document), DOCUMENT_BROKEN);
    assert_non_null(document_level(document));
    assert_false(editing_paint(document, 0, 0, "coin"));
    assert_true(document_replace_text(document, "{\"tiles\": [\"P\"],\"time\":9}", true));
    assert_int_equal(document_level(document)->time, 9);
    assert_true(document_undo(document));
    assert_document(document, "{'tiles': ['P']}");
    document_close(document, false);
}

static void a_symbol_is_listed_when_it_gets_a_setting(void **state) {
    (void)state;
    Document *document = editing_start("{\r\n\t'tiles': ['P.w.F', '#####'] // rows\r\n}");
    Subject walker = {SUBJECT_SYMBOL, .cell = {2, 0}};
    assert_false(document_set(document, &walker, "speed", "9999"));
    assert_notice(document, "from 0 to");
    assert_false(document_is_modified(document));
    assert_true(document_set(document, &walker, "speed", "2"));
    assert_true(document_move_entity(document, &walker, CELLS(1.5, 0)));
    assert_document(document, "{\r\n\t'tiles': ['P...F', '#####'], // rows\r\n\t'entities': [\r\n"
                              "\t\t{'type': 'walker', 'at': [1.5, 0], 'speed': 2}\r\n\t]\r\n}");
    assert_false(document_set(document, &walker, "at", NULL));
    assert_true(document_remove_entity(document, walker));
    assert_document(document, "{\r\n\t'tiles': ['P...F', '#####'] // rows\r\n}");
    document_close(document, false);
}

static void keys_come_and_go_at_any_depth(void **state) {
    (void)state;
    Document *document = editing_start("{'format':1,'tiles':['P...F','#####']}");
    Subject room = {.type = SUBJECT_ROOM};
    assert_true(set(document, room, "scroll/x", "0.5") && set(document, room, "time", "60"));
    assert_true(set(document, room, "locks/-", "{\"from\": [0, 0], \"to\": [4, 1]}"));
    assert_false(set(document, room, "locks/0/to", "[5, 1]"));
    assert_false(set(document, room, "tiles", NULL) || set(document, room, "name", "\"a\", 1"));
    assert_document(document, "{'format':1,'time':60,'tiles':['P...F','#####'],'scroll':{'x':0.5},"
                              "'locks':[{'from':[0,0],'to':[4,1]}]}");
    assert_true(set(document, room, "locks/0", NULL) && set(document, room, "scroll", NULL) &&
                set(document, room, "time", NULL));
    assert_false(document_is_modified(document));
    document_close(document, false);
}

static void resizing_moves_every_place_in_the_room_and_no_other(void **state) {
    (void)state;
    Document *document = editing_start(
        "{'tiles': ['P.jdF', '#####'], 'legend': {'j': 'jump', 'd': {'type': 'door', 'to': [0, 0]}},\n"
        "'blocks': {'jump': {'rules': [{'on': 'overlap', 'do': [{'teleport': [1, 0]}, {'teleport': {'to': "
        "[1, 0], 'area': 'b'}}]}]}},\n"
        "'entities': [{'type': 'platform', 'at': [1.50, 0], 'path': [[3, -1]]}, {'type': 'walker', 'at': [1, "
        "0], 'range': [[0, 0], [3, 0]]},\n"
        "{'type': 'door', 'at': [1, 0], 'to': [1, 0], 'area': 'b'}], 'locks': [{'from': [1, 0], 'to': [4, "
        "1]}],\n"
        "'layers': [{'tiles': ['B']}, {'tiles': ['B'], 'parallax': 0.5}, {'sprite': 'coin', 'offset': [1, "
        "2]}],\n"
        "'areas': {'b': {'tiles': ['..', '##'], 'entities': [{'type': 'door', 'at': [0, 0], 'to': [1, 0], "
        "'area': 'main'}]}}}");
    assert_true(document_resize(document, 0, (Margins){.left = 2, .top = 1}));
    assert_document(document, "{'tiles': ['.......', '..P.jdF', '..#####'], 'legend': {'j': 'jump', 'd': "
                              "{'type': 'door', 'to': [2, 1]}},\n"
                              "'blocks': {'jump': {'rules': [{'on': 'overlap', 'do': [{'teleport': [3, 1]}, "
                              "{'teleport': {'to': [1, 0], 'area': 'b'}}]}]}},\n"
                              "'entities': [{'type': 'platform', 'at': [3.5, 1], 'path': [[5, 0]]}, {'type': "
                              "'walker', 'at': [3, 1], 'range': [[2, 1], [5, 1]]},\n"
                              "{'type': 'door', 'at': [3, 1], 'to': [1, 0], 'area': 'b'}], 'locks': "
                              "[{'from': [3, 1], 'to': [6, 2]}],\n"
                              "'layers': [{'tiles': ['...', '..B']}, {'tiles': ['.', 'B'], 'parallax': 0.5, "
                              "'offset': [16, 0]}, {'sprite': 'coin', 'offset': [33, 18]}],\n"
                              "'areas': {'b': {'tiles': ['..', '##'], 'entities': [{'type': 'door', 'at': "
                              "[0, 0], 'to': [3, 1], 'area': 'main'}]}}}");
    assert_null(document_take_notice(document));
    document_close(document, false);
}

static void an_inherited_place_becomes_the_entitys_own(void **state) {
    (void)state;
    loading_write("kinds.json", "{'entity_types': {'lift': {'extends': 'platform', 'path': [[3, 0]]}}}");
    Document *document =
        editing_start("{'include': 'kinds.json', 'tiles': ['P.L.F', '#####'], 'legend': {'L': 'lift'}}");
    assert_true(document_resize(document, 0, (Margins){.left = 1}));
    assert_document(document,
                    "{'include': 'kinds.json', 'tiles': ['.P...F', '.#####'], 'legend': {'L': 'lift'}, "
                    "'entities': [{'type': 'lift', 'at': [3, 0], 'path': [[4, 0]]}]}");
    document_close(document, false);
}

static void shrinking_cuts_entities_and_holds_places_inside(void **state) {
    (void)state;
    Document *document = editing_start(
        ROWS ", 'entities': [{'type': 'walker', 'at': [3, 0]}], 'locks': [{'from': [1, 0], 'to': [4, 1]}]}");
    assert_false(document_resize(document, 0, (Margins){.left = -3, .right = -2}));
    assert_false(document_resize(document, 0, (Margins){.right = INT32_MAX}));
    assert_true(document_resize(document, 0, (Margins){.right = -2}));
    assert_document(document, "{'tiles': ['P..', '###'], 'locks': [{'from': [1, 0], 'to': [2, 1]}]}");
    document_close(document, false);
}

static void tile_art_gives_way_to_paint_and_moves_with_its_cells(void **state) {
    (void)state;
    scratch_folder_write_png_header("t.png", 64, 16);
    Document *document = editing_start(
        ROWS
        ", 'tilesets': [{'image': 't.png'}], 'covered': ['', '..##'], 'layers': [{'grid': ['', '1! 2+3!x4']},"
        " {'objects': [{'tile': 1, 'cells': [2, 1, 2, 1]}, {'tile': 1, 'cells': [0, 1, 1, 1]}], 'origin': "
        "[0, 8]}]}");
    assert_true(editing_paint(document, 2, 1, "brick"));
    assert_true(document_resize(document, 0, (Margins){.left = 1}));
    assert_document(
        document,
        "{'tiles': ['.P...F', '.##B##'], 'tilesets': [{'image': 't.png'}], 'covered': ['', '....#'], "
        "'layers': [{'grid': ['', '1! 2+3! 2 2+3!x2'], 'offset': [16, 0]}, "
        "{'objects': [{'tile': 1, 'cells': [1, 1, 1, 1]}], 'origin': [16, 8], 'offset': [16, 0]}]}");
    document_close(document, false);
}

static void the_part_that_a_layer_is_drawn_within_moves_and_is_cut(void **state) {
    (void)state;
    Document *document =
        editing_start("{'tiles': ['...P'], 'layers': [{'tiles': ['#'], 'within': [1, 0, 3, 1]}]}");
    assert_true(document_resize(document, 0, (Margins){.left = 1, .top = 1}));
    assert_document(
        document,
        "{'tiles': ['.....', '....P'], 'layers': [{'tiles': ['..', '.#'], 'within': [2, 1, 3, 1]}]}");
    assert_true(document_resize(document, 0, (Margins){.left = -3}));
    assert_non_null(strstr(document_text(document)->data, "[0, 1, 2, 1]"));
    document_close(document, false);
}

static void a_slow_layers_offset_gathers_no_stray_digits(void **state) {
    (void)state;
    const char *text =
        "{'tiles': ['P'], 'layers': [{'sprite': 'coin', 'offset': [200, 3], 'parallax': 1.2}]}";
    Document *document = editing_start(text);
    assert_true(document_resize(document, 0, (Margins){.left = 3}));
    assert_true(document_resize(document, 0, (Margins){.left = -3}));
    assert_document(document, text);
    document_close(document, false);
}

static void what_leads_to_a_room_follows_it(void **state) {
    (void)state;
    Document *document = editing_start(ROWS ", 'entities': [{'type': 'door', 'at': [1, 0], 'to': [0, 0], "
                                            "'area': 'b'}], 'areas': {'b': {'tiles': ['.']}}}");
    assert_int_equal(document_rename_room(document, 1, "main"), LEDGE_NONE);
    assert_int_equal(document_rename_room(document, 0, "first"), LEDGE_NONE);
    assert_int_equal(document_rename_room(document, 1, "cave"), 1);
    assert_document(document, ROWS ", 'entities': [{'type': 'door', 'at': [1, 0], 'to': [0, 0], 'area': "
                                   "'cave'}], 'areas': {'cave': {'tiles': ['.']}}}");
    assert_true(document_remove_room(document, 1));
    assert_document(document, ROWS "}");
    document_close(document, false);
}

static void a_copy_carries_its_legend_and_entities_to_another_level(void **state) {
    (void)state;
    Document *document = editing_start("{'tiles': ['P.s.F', '#####'], 'legend': {'s': 'spring'}, 'entities': "
                                       "[{'type': 'platform', 'at': [1, 0], 'path': [[2, 0]]}]}");
    LedgeText plain = {0};
    LedgeText text = {0};
    document_copy(document, MAIN_SHEET, (CellBox){3, 0, 9, 9}, &plain);
    assert_string_equal(plain.data, ".F\n##\n");
    document_copy(document, MAIN_SHEET, (CellBox){0, 0, 3, 1}, &text);
    document_close(document, false);

    document = editing_start("{'tiles': ['P...F', '#s###'], 'legend': {'s': 'ice'}}");
    Clip clip;
    assert_true(document_read_clip(document, MAIN_SHEET, text.data, &clip));
    assert_true(document_paste(document, MAIN_SHEET, &clip, (LedgeCell){1, 0}));
    clip_free(&clip);
    assert_true(
        document_read_clip(document, MAIN_SHEET, "    \"B.\", // a row\r\n    \"\\u006f\"\r\n", &clip));
    assert_true(document_paste(document, MAIN_SHEET, &clip, (LedgeCell){2, 0}));
    clip_free(&clip);
    assert_document(document, "{'tiles': ['P.BSF', '#so##'], 'legend': {'s': 'ice', 'S': 'spring'}, "
                              "'entities': [{'type': 'platform', 'at': [2, 0], 'path': [[3, 0]]}]}");
    assert_false(document_read_clip(document, MAIN_SHEET, "Dear reader,", &clip));
    clip_free(&clip);
    document_close(document, false);
    ledge_text_free(&plain);
    ledge_text_free(&text);
}

static void write_picture(const char *path) {
    LedgeColor pixel = LEDGE_WHITE;
    assert_true(ledge_image_save(&(LedgeImage){.width = 1, .height = 1, .pixels = &pixel}, path, NULL));
}

/* Copies all of a file's first room, and pastes it in a level that the caller is to close. */
static Document *paste_from(const char *path, const char *json, LedgeCell at) {
    Document *document = editing_open(path);
    LedgeText text = {0};
    document_copy(document, MAIN_SHEET, document_bounds(document, MAIN_SHEET), &text);
    document_close(document, false);
    document = editing_start(json);
    Clip clip;
    assert_true(document_read_clip(document, MAIN_SHEET, text.data, &clip));
    assert_true(document_paste(document, MAIN_SHEET, &clip, at));
    assert_int_equal(document_state(document), DOCUMENT_SOUND);
    clip_free(&clip);
    ledge_text_free(&text);
    return document;
}

static void a_copy_brings_the_definitions_that_the_other_level_lacks(void **state) {
    (void)state;
    assert_true(ledge_folder_create("parts", NULL));
    loading_write("parts/own.json", "{'blocks': {'idle': {}, 'lit': {'sprite': 'lit.png'}, 'rock': {}}}");
    write_picture("parts/lit.png");
    loading_write("b.json", "{'include': 'parts/own.json', 'tiles': ['Plrp'], "
                            "'legend': {'l': 'lamp', 'r': 'rock', 'p': 'pet'}, "
                            "'blocks': {'lamp': {'charges': 1, 'spent': 'lit'}}, "
                            "'entity_types': {'pet': {'extends': 'walker'}}}");
    const char *old = "{'tiles': ['P...F'], 'blocks': {'rock': {'swim': true}}}";
    Document *document = paste_from("b.json", old, (LedgeCell){0, 0});
    assert_document(document,
                    "{'tiles': ['PlrpF'], 'legend': {'l': 'lamp', 'r': 'rock', 'p': 'pet'}, "
                    "'blocks': {'rock': {'swim': true}, 'lamp': {'charges': 1, 'spent': 'lit'}, "
                    "'lit': {'sprite': 'parts/lit.png'}}, 'entity_types': {'pet': {'extends': 'walker'}}}");
    assert_true(document_undo(document));
    assert_document(document, old);
    document_close(document, false);
}

static void a_paste_leaves_out_what_the_level_cannot_take_and_says_so(void **state) {
    (void)state;
    assert_true(ledge_folder_create("far", NULL));
    write_picture("far/art.png");
    loading_write("far/b.json",
                  "{'tiles': ['Phao'], 'legend': {'h': 'hole', 'a': 'art'}, "
                  "'areas': {'cave': {'tiles': ['.']}}, 'blocks': {'art': {'sprite': 'art.png'}, "
                  "'hole': {'rules': [{'on': 'overlap', "
                  "'do': [{'teleport': {'to': [0, 0], 'area': 'cave'}}]}]}}}");
    Document *document = paste_from("far/b.json", "{'tiles': ['P...F']}", (LedgeCell){0, 0});
    assert_document(document, "{'tiles': ['P.aoF'], 'legend': {'a': 'art'}, 'blocks': {'art': {}}}");
    assert_notice(document, "\"hole\". Some pictures");
    document_close(document, false);
}

static void pasted_platforms_keep_their_blocks_and_pasted_doors_each_other(void **state) {
    (void)state;
    loading_write("b.json", "{'tiles': ['P..'], 'legend': {'s': 'ice'}, 'entities': ["
                            "{'type': 'platform', 'at': [1, 0], 'tiles': ['s#', '##']}, "
                            "{'type': 'door', 'at': [0, 0], 'to': [2, 0]}]}");
    Document *document =
        paste_from("b.json", "{'tiles': ['P.....F', '#s#####'], 'legend': {'s': 'mud'}}", (LedgeCell){2, 0});
    assert_document(document, "{'tiles': ['P.....F', '#s#####'], 'legend': {'s': 'mud'}, 'entities': ["
                              "{'type': 'platform', 'at': [3, 0], 'tiles': [['ice', 'ground'], '##']}, "
                              "{'type': 'door', 'at': [2, 0], 'to': [4, 0]}]}");
    document_close(document, false);
}

static void what_leads_into_a_box_moves_with_it(void **state) {
    (void)state;
    Document *document = editing_start(
        "{'tiles': ['P.o..', '#####'], 'entities': [{'type': 'door', 'at': [0, 0], 'to': [1, 0]}]}");
    assert_true(document_move(document, MAIN_SHEET, (CellBox){1, 0, 2, 1}, (LedgeCell){2, 0}));
    assert_document(
        document,
        "{'tiles': ['P..o.', '#####'], 'entities': [{'type': 'door', 'at': [0, 0], 'to': [2, 0]}]}");
    document_close(document, false);
}

static void a_new_level_that_nothing_leads_to_says_so(void **state) {
    (void)state;
    loading_write("a.json", "{'tiles': ['PF']}");
    loading_write("pack.json", "{'levels': [{'file': 'a.json', 'exits': {'goal': 'end'}}]}");
    Document *document = editing_open("pack.json");
    assert_true(document_add_level(document, "b"));
    assert_notice(document, "name the new one there");
    assert_true(document_add_level(document, "c"));
    assert_null(document_take_notice(document));
    document_close(document, false);
}

static void a_message_is_found_on_its_cell(void **state) {
    (void)state;
    Document *document = editing_start("{'legend': {'é': 'coin'},\n'tiles': ['P...F', 'é\\u0023Z##']}");
    Sheet sheet;
    LedgeCell cell;
    assert_true(document_locate(document, &document_messages(document)->items[0], &sheet, &cell));
    assert_true(sheet.room == 0 && sheet.layer == LEDGE_NONE && cell.column == 2 && cell.row == 1);
    document_close(document, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(painting_changes_only_the_cell),
        SCRATCH_TEST(a_new_thing_gets_a_symbol_for_as_long_as_it_is_used),
        SCRATCH_TEST(there_are_symbols_for_every_block_at_once),
        SCRATCH_TEST(a_level_with_no_start_can_still_be_drawn_and_mended),
        SCRATCH_TEST(a_stroke_is_one_step),
        SCRATCH_TEST(typing_in_one_place_is_one_step),
        SCRATCH_TEST(a_symbol_is_listed_when_it_gets_a_setting),
        SCRATCH_TEST(keys_come_and_go_at_any_depth),
        SCRATCH_TEST(resizing_moves_every_place_in_the_room_and_no_other),
        SCRATCH_TEST(an_inherited_place_becomes_the_entitys_own),
        SCRATCH_TEST(shrinking_cuts_entities_and_holds_places_inside),
        SCRATCH_TEST(tile_art_gives_way_to_paint_and_moves_with_its_cells),
        SCRATCH_TEST(the_part_that_a_layer_is_drawn_within_moves_and_is_cut),
        SCRATCH_TEST(a_slow_layers_offset_gathers_no_stray_digits),
        SCRATCH_TEST(what_leads_to_a_room_follows_it),
        SCRATCH_TEST(a_copy_carries_its_legend_and_entities_to_another_level),
        SCRATCH_TEST(a_copy_brings_the_definitions_that_the_other_level_lacks),
        SCRATCH_TEST(a_paste_leaves_out_what_the_level_cannot_take_and_says_so),
        SCRATCH_TEST(pasted_platforms_keep_their_blocks_and_pasted_doors_each_other),
        SCRATCH_TEST(what_leads_into_a_box_moves_with_it),
        SCRATCH_TEST(a_new_level_that_nothing_leads_to_says_so),
        SCRATCH_TEST(a_message_is_found_on_its_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
