/* Several players in the picture. */
#include "support/show.h"

#include "ledge/party.h"

static void start(Show *show) {
    show_start_room(show, 200, 17, false);
    assert_true(ledge_party_add(show->world, 1, NULL, LEDGE_NEW_PROGRESS));
    ledge_view_start(show->view, show->world);
}

static void each_has_their_own_hero_or_colour(void **state) {
    Show *show = *state;
    start(show);
    show_draw(show, LEDGE_ONE);
    const LedgeDrawCommand *first = show_find_drawn(show, "pip.small.stand");
    assert_int_equal(first->color, LEDGE_WHITE);
    assert_null(show_find_drawn(show, "wren.small.stand"));

    ledge_view_set_hero(show->view, 0, "wren");
    show_draw(show, LEDGE_ONE);
    assert_int_equal(show_find_drawn(show, "wren.small.stand")->color, LEDGE_WHITE);
    assert_int_equal(show_find_drawn(show, "pip.small.stand")->color, LEDGE_WHITE);
}

static void the_picture_glides_when_one_is_brought_along(void **state) {
    Show *show = *state;
    start(show);
    LedgePoint last = ledge_view_corner(show->view, LEDGE_ONE);
    bool towed = false;
    for (int32_t tick = 0; tick < 400; tick++) {
        LedgePoint corner = show_play(show, 1, RUN_RIGHT);
        assert_in_range(corner.x - last.x, 0, 9);
        assert_true(corner.x + LEDGE_VIEW_WIDTH - show_player_x(show) > 90);
        towed |= ledge_party_presence(show->world, 1) == LEDGE_IN_TOW;
        last = corner;
    }
    assert_true(towed);
}

static void only_the_last_death_ends_the_show(void **state) {
    Show *show = *state;
    start(show);
    ledge_player_kill(show->world);
    show_play(show, 110, 0);
    assert_false(ledge_view_is_finished(show->view));
    ledge_entity_strike(show->world, ledge_party_entity(show->world, 1), LEDGE_BLOW_FATAL, 1);
    show_play(show, 60, 0);
    assert_false(ledge_view_is_finished(show->view));
    show_play(show, 60, 0);
    assert_true(ledge_view_is_finished(show->view));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHOW_TEST(each_has_their_own_hero_or_colour),
        SHOW_TEST(the_picture_glides_when_one_is_brought_along),
        SHOW_TEST(only_the_last_death_ends_the_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
