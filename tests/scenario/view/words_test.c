/* `say`, signs and speakers: what is on show, for how long, and where. */
#include "support/show.h"

#include <string.h>

#define FLOOR "\"########################################################################\""
#define OPEN "\"........................................................................\", "

/* The player is in column 4 of row 5, under a "?", and `keys` are JSON with ' for ". */
static void start(Show *show, const char *keys) {
    LedgeText text = {0};
    ledge_text_format(&text, "{%s, \"tiles\": [" OPEN OPEN "\"....?\", " OPEN OPEN "\"....P\", " FLOOR "]}",
                      keys);
    for (char *quote = text.data; (quote = strchr(quote, '\'')); quote++) {
        *quote = '"';
    }
    show_start(show, text.data);
    ledge_text_free(&text);
}

static void start_at_sign(Show *show, const char *words) {
    LedgeText keys = {0};
    ledge_text_format(&keys, "'entities': [{'type': 'sign', 'at': [4, 5], 'text': '%s'}]", words);
    start(show, keys.data);
    ledge_text_free(&keys);
    show_play(show, 3, 0);
}

static void start_and_bump(Show *show, const char *actions) {
    LedgeText keys = {0};
    ledge_text_format(
        &keys,
        "'legend': {'?': 'bell'}, 'blocks': {'bell': {'extends': 'ground', 'rules': [{'on': 'bump', "
        "'do': [%s]}]}}",
        actions);
    start(show, keys.data);
    ledge_text_free(&keys);
    show_play(show, 2, 0);
    show_play(show, 20, LEDGE_BUTTON_JUMP);
}

static const char *shown(Show *show) {
    LedgeDialogue *dialogue = &show->view->dialogue;
    return dialogue->count > 0 ? ledge_dialogue_page(dialogue, show->sprites).lines : "";
}

static void turn_page(Show *show) {
    show_play(show, 5, LEDGE_BUTTON_UP);
    show_play(show, 1, 0);
}

/* All that is drawn from the sprite "panel". */
static LedgeRectangle bubble(Show *show) {
    const LedgeSprite *panel = ledge_sprites_find(show->sprites, NULL, "panel");
    LedgeRectangle area = {0};
    for (uint32_t index = 0, count = show_draw(show, LEDGE_ONE); index < count; index++) {
        const LedgeDrawCommand *command = &show->list.commands.items[index];
        if (command->sheet == panel->sheet &&
            ledge_rectangle_overlaps(command->source,
                                     (LedgeRectangle){panel->x, panel->y, panel->width, panel->height})) {
            area = area.width ? area : command->target;
            area.width = command->target.x + command->target.width - area.x;
            area.height = command->target.y + command->target.height - area.y;
        }
    }
    return area;
}

static void a_sign_is_steady_and_its_pages_wait(void **state) {
    Show *show = *state;
    start_at_sign(show, "One\\nline\\n\\nTwo");
    LedgeRectangle first = bubble(show);
    assert_true(first.width > 0);
    for (int32_t tick = 0; tick < 600; tick++) {
        show_play(show, 1, 0);
        LedgeRectangle now = bubble(show);
        assert_memory_equal(&now, &first, sizeof now);
    }
    assert_string_equal(shown(show), "One\nline");
    turn_page(show);
    assert_string_equal(shown(show), "Two");
    turn_page(show);
    assert_string_equal(shown(show), "One\nline");
    show_play(show, 150, LEDGE_BUTTON_RIGHT);
    assert_string_equal(shown(show), "");
}

static void what_is_said_once_stays_to_be_read(void **state) {
    Show *show = *state;
    start_and_bump(show, "{'say': 'Twenty-four characters!!'}");
    show_play(show, 180, 0);
    assert_string_equal(shown(show), "Twenty-four characters!!");
    show_play(show, 40, 0);
    assert_string_equal(shown(show), "");
}

static void a_conversation_waits_for_a_reader_and_goes_on_for_a_runner(void **state) {
    Show *show = *state;
    start_and_bump(show, "{'say': 'A'}, {'say': {'text': 'B', 'speaker': 'Bo'}}, {'say': 'C'}");
    show_play(show, 1000, 0);
    assert_string_equal(shown(show), "A");
    show_play(show, 10, LEDGE_BUTTON_RIGHT);
    assert_string_equal(shown(show), "B");
    assert_string_equal(ledge_dialogue_page(&show->view->dialogue, show->sprites).remark->speaker, "Bo");
    turn_page(show);
    show_play(show, 1000, 0);
    assert_string_equal(shown(show), "C");
    turn_page(show);
    assert_string_equal(shown(show), "");
}

static void the_nearest_speaker_has_the_word(void **state) {
    Show *show = *state;
    start(show,
          "'entities': [{'type': 'sign', 'at': [4, 5], 'text': 'Left'}, {'type': 'villager', 'at': [6, 5], "
          "'text': 'Right'}]");
    show_play(show, 30, 0);
    assert_string_equal(shown(show), "Left");
    while (show_player_x(show) < 6 * LEDGE_TILE_PIXELS - 4) {
        show_play(show, 1, LEDGE_BUTTON_RIGHT);
    }
    assert_string_equal(shown(show), "Right");
}

static void only_a_buttons_name_in_braces_is_replaced(void **state) {
    Show *show = *state;
    start_at_sign(show, "{jump} {run} {{up}} {x} {{ %n {jump");
    ledge_view_label_button(show->view, LEDGE_BUTTON_JUMP, "{run}");
    assert_string_equal(shown(show), "{run} run {up} {x} {{ %n {jump");
}

static void words_change_no_hash(void **state) {
    Show *show = *state;
    uint64_t hashes[2][4];
    for (size_t language = 0; language < 2; language++) {
        start_at_sign(show, language ? "Hello" : "Xin chào\\n\\n!', 'speaker': 'Bà', 'portrait': 'coin");
        turn_page(show);
        hashes[language][0] = show->level->hash;
        hashes[language][1] = ledge_world_hash(show->world);
        start_and_bump(show, language ? "{'say': 'Ouch'}" : "{'say': {'text': 'Aïe', 'speaker': 'Bloc'}}");
        hashes[language][2] = show->level->hash;
        hashes[language][3] = ledge_world_hash(show->world);
    }
    assert_memory_equal(hashes[0], hashes[1], sizeof hashes[0]);
}

static void a_bubble_never_hides_the_hero_or_leaves_the_picture(void **state) {
    Show *show = *state;
    LedgeRandom random = 7;
    for (int32_t row = 0; row < 6; row += 5) {
        LedgeText keys = {0};
        ledge_text_format(
            &keys,
            "'entity_types': {'crier': {'role': 'fixture', 'states': {'cry': {'gravity': 0, 'rules': "
            "[{'on': 'tick', 'do': [{'say': {}}]}]}}}}, 'entities': [{'type': 'crier', 'at': [1, %d], "
            "'speaker': 'Crier', 'portrait': 'boss', 'text': '%0288d'}]",
            row, 0);
        start(show, keys.data);
        ledge_text_free(&keys);
        show_play(show, 3, 0);
        LedgeButtons buttons = 0;
        for (int32_t tick = 0; tick < 2000; tick++) {
            buttons = tick % 20 ? buttons : ledge_random_next(&random) % 64;
            LedgePoint corner = show_play(show, 1, show_player_x(show) > 120 ? LEDGE_BUTTON_LEFT : buttons);
            LedgeRectangle hero = ledge_rectangle_from_box(ledge_player_entity(show->world)->body.box);
            LedgeRectangle area = bubble(show);
            assert_true(area.width > 200 && area.x >= 0 && area.x + area.width <= LEDGE_VIEW_WIDTH);
            assert_true(area.y >= 0 && area.y + area.height <= LEDGE_VIEW_HEIGHT);
            assert_false(ledge_rectangle_overlaps(
                area, (LedgeRectangle){hero.x - corner.x, hero.y - corner.y, hero.width, hero.height}));
        }
    }
}

static void assert_page(Show *show, const char *text, int32_t number, int32_t count, const char *lines) {
    LedgeText page = {0};
    LedgeTextStyle style = {.wrap_width = 6 * 5, .line_limit = 2};
    assert_int_equal(ledge_text_page(show->sprites, style, text, number, &page), count);
    assert_string_equal(ledge_text_string(&page), lines);
    ledge_text_free(&page);
}

static void text_is_wrapped_and_paged(void **state) {
    Show *show = *state;
    assert_page(show, " \n", 0, 0, "");
    assert_page(show, "a bb ccc dddd", 0, 2, "a bb\nccc");
    assert_page(show, "a bb ccc dddd", 1, 2, "dddd");
    assert_page(show, "a bb ccc dddd", 2, 2, "");
    assert_page(show, "abcde \nf", 0, 1, "abcde\nf");
    assert_page(show, "a\r\n\r\n\nb", 1, 2, "b");
    assert_page(show, "abcde\u0301fg", 0, 1, "abcde\u0301\nfg");
    assert_page(show, "ab c\u00a0de", 0, 1, "ab\nc\u00a0de");
    assert_page(show, "a あいう。えお", 0, 1, "a あい\nう。えお");
    assert_page(show, "abc\u200bdef", 0, 1, "abc\u200b\ndef");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHOW_TEST(a_sign_is_steady_and_its_pages_wait),
        SHOW_TEST(what_is_said_once_stays_to_be_read),
        SHOW_TEST(a_conversation_waits_for_a_reader_and_goes_on_for_a_runner),
        SHOW_TEST(the_nearest_speaker_has_the_word),
        SHOW_TEST(only_a_buttons_name_in_braces_is_replaced),
        SHOW_TEST(words_change_no_hash),
        SHOW_TEST(a_bubble_never_hides_the_hero_or_leaves_the_picture),
        SHOW_TEST(text_is_wrapped_and_paged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
