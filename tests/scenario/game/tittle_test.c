/* The second shipped game, played through the real scenes with its stored replays. */
#include "support/playthrough.h"

#define TITTLE SOURCE_ROOT "/levels/games/tittle"

static void it_plays_from_the_title_to_the_credits(void **state) {
    (void)state;
    /* The secret way, on which the dash must be kept from the level that gives it. */
    static const struct {
        const char *name;
        const char *replay;
        bool has_story;
        const char *turning; /* The key to take at a fork on the map. */
    } route[] = {
        {"Margins", "margins", false, NULL},   {"Pencilled In", "pencilled-in-secret", false, NULL},
        {"Footnote", "footnote", false, NULL}, {"Em Dash", "em-dash", true, NULL},
        {"Ellipsis", "ellipsis", false, NULL}, {"Either/Or", "either-or", true, NULL},
        {"Deadline", "deadline", false, NULL}, {"Erratum", "erratum", true, "Right"},
    };
    const size_t count = sizeof route / sizeof *route;
    Game *game = rig_open((GameRequest){.path = TITTLE});
    assert_scene(game, "title");
    assert_true(confirm_until(game, "map") >= 3);
    for (size_t step = 0; step < count; step++) {
        confirm_until(game, "map");
        come_to_rest(game);
        if (route[step].turning) {
            rig_tap(game, route[step].turning);
            come_to_rest(game);
        }
        assert_int_equal(confirm_until(game, "play") > 0, route[step].has_story);
        assert_string_equal(rig_world(game)->level->name, route[step].name);
        win_with(game, TITTLE, route[step].replay);
    }
    assert_true(confirm_until(game, "ending") > 0);
    confirm_until(game, "credits");
    assert_int_equal(save_totals(&game->save, &game->pack).cleared, count);
    rig_wait_for(game, "title");
    rig_close(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(it_plays_from_the_title_to_the_credits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
