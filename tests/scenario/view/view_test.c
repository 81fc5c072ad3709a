/* The view of real runs: joined terrain, effects, endings, and what a frame costs. */
#include "support/show.h"

#include <string.h>

/* Which of the ground's pictures covers a pixel of the room. */
static int32_t joint_at(Show *show, int32_t x, int32_t y) {
    const LedgeSprite *ground = ledge_sprites_find(show->sprites, NULL, "ground");
    LedgePoint corner = ledge_view_corner(show->view, LEDGE_ONE);
    for (uint32_t index = show_draw(show, LEDGE_ONE); index-- > 0;) {
        const LedgeDrawCommand *command = &show->list.commands.items[index];
        if (ledge_rectangle_overlaps(command->target, (LedgeRectangle){x - corner.x, y - corner.y, 1, 1})) {
            return ledge_min((command->source.x - ground->x) / ground->width, LEDGE_JOIN_PICTURES - 1);
        }
    }
    return -1;
}

static void terrain_joins_quarter_by_quarter(void **state) {
    Show *show = *state;
    show_start(show, "{\"tiles\": [\"......P\", \".#..#..\", \"....#..\", \"#######\"]}");
    assert_int_equal(joint_at(show, 16, 16), 0);
    assert_int_equal(joint_at(show, 64, 16), 0);
    assert_int_equal(joint_at(show, 64, 24), 1);
    assert_int_equal(joint_at(show, 0, 48), 2);
    assert_int_equal(joint_at(show, 64, 48), 3);
    assert_int_equal(joint_at(show, 0, 56), 4);
}

static void a_platforms_blocks_join_each_other_and_nothing_else(void **state) {
    Show *show = *state;
    show_start(show,
               "{\"tiles\": [\"......P\", \"\", \"\", \"#######\"], \"entities\": [{\"type\": \"platform\", "
               "\"at\": [1.5, 1], \"tiles\": [\"##\", \"#\"]}]}");
    assert_int_equal(joint_at(show, 24, 16), 0);
    assert_int_equal(joint_at(show, 32, 16), 2);
    assert_int_equal(joint_at(show, 32, 24), 3);
    assert_int_equal(joint_at(show, 24, 40), 0);
}

static void grass_grows_only_where_it_can_be_seen(void **state) {
    Show *show = *state;
    show_start(show, "{\"legend\": {\"I\": \"ice\", \"J\": \"spring\"}, \"tiles\": [\"P.........\", "
                     "\"III..J.#J#\", \"##########\"]}");
    assert_int_equal(joint_at(show, 16, 32), 4);
    assert_int_equal(joint_at(show, 80, 32), 2);
    assert_int_equal(joint_at(show, 128, 32), 4);
    show_start(show, "{\"legend\": {\"~\": \"lava\"}, \"tiles\": [\"P..\", \"#~#\", \"###\"]}");
    assert_int_equal(joint_at(show, 16, 32), 4);
}

static void only_a_sealed_roof_goes_on_upward(void **state) {
    Show *show = *state;
    show_start(show, "{\"tiles\": [\"####\", \"P...\", \"####\"]}");
    assert_int_equal(joint_at(show, 16, 0), 4);
    assert_int_equal(joint_at(show, 16, 48 - LEDGE_VIEW_HEIGHT), 4);
    show_start(show, "{\"tiles\": [\"###.\", \"P...\", \"####\"]}");
    assert_int_equal(joint_at(show, 16, 0), 2);
    assert_int_equal(show->view->stage.roof, LEDGE_ROOF_HOLED);
}

static void a_circling_platform_is_chained_to_its_centre(void **state) {
    Show *show = *state;
    show_start(show, "{\"tiles\": [\"P.........\", \"#.........\", \"##########\"], \"entities\": "
                     "[{\"type\": \"circling_platform\", \"at\": [5, 0], \"width\": 1, \"radius\": 1}]}");
    for (int32_t turn = 0; turn < 4; turn++) {
        LedgePoint corner = show_play(show, 70, 0);
        show_draw(show, LEDGE_ONE);
        LedgeRectangle hub = show_find_drawn(show, "chain.end")->target;
        assert_int_equal(corner.x + hub.x + hub.width / 2, 88);
        assert_int_equal(corner.y + hub.y + hub.height / 2, 4);
        assert_non_null(show_find_drawn(show, "chain"));
    }
}

static void a_row_of_coins_shows_one_total(void **state) {
    Show *show = *state;
    show_start(show, "{\"tiles\": [\"Poooo...\", \"########\"]}");
    while (ledge_player(show->world)->progress.coins < 4) {
        show_play(show, 1, RUN_RIGHT);
    }
    int32_t numbers = 0;
    for (size_t index = 0; index < LEDGE_PARTICLE_LIMIT; index++) {
        const LedgeParticle *particle = &show->view->particles.items[index];
        if (!particle->sprite && particle->ticks < particle->lifetime) {
            assert_string_equal(particle->text, "400");
            numbers++;
        }
    }
    assert_int_equal(numbers, 1);
}

static void debris_matches_the_block_that_broke(void **state) {
    Show *show = *state;
    show_start(show, "{\"legend\": {\"c\": \"crumbling\"}, \"tiles\": [\"P\", \"c\", \".\", \"#\"]}");
    while (show->view->heroes.each[0].foot.y < 2 * LEDGE_TILE) {
        show_play(show, 1, 0);
    }
    show_draw(show, 0);
    assert_non_null(show_find_drawn(show, "crumbling.debris"));
    assert_null(show_find_drawn(show, "debris"));
}

static void a_bridge_falls_to_pieces_once(void **state) {
    Show *show = *state;
    show_start(
        show,
        "{\"legend\": {\"-\": \"bridge\", \"L\": \"bridge_lever\"}, \"tiles\": [\"P.L#...\", \"####---\"]}");
    for (int32_t tick = 0; tick < 60 && (tick == 0 || show_find_drawn(show, "bridge")); tick++) {
        show_play(show, 1, LEDGE_BUTTON_RIGHT);
        show_draw(show, 0);
    }
    assert_non_null(show_find_drawn(show, "bridge.debris"));
    show_play(show, 80, 0);
    show_draw(show, 0);
    assert_null(show_find_drawn(show, "bridge.debris"));
}

static void ground_has_no_seams_at_any_fraction(void **state) {
    Show *show = *state;
    show_start_room(show, 200, 15, false);
    for (int32_t frame = 0; frame < 40; frame++) {
        show_play(show, 3, RUN_RIGHT);
        show_draw(show, frame * 977 % LEDGE_ONE);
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
    show_start_room(show, 200, 15, true);
    show_play(show, 30, RUN_RIGHT);
    uint32_t commands = show_draw(show, 0);
    show_start_room(show, 10000, 15, true);
    show_play(show, 30, RUN_RIGHT);
    assert_int_equal(show_draw(show, 0), commands);
}

static void a_bumped_box_hops_and_pops_a_coin(void **state) {
    Show *show = *state;
    show_start(show, "{\"tiles\": [\"?\", \".\", \".\", \"P\", \"#\"]}");
    while (ledge_player(show->world)->progress.coins == 0) {
        show_play(show, 1, LEDGE_BUTTON_JUMP);
    }
    int32_t rest = -show_play(show, 3, 0).y;
    show_draw(show, 0);
    assert_true(show_find_drawn(show, "used")->target.y < rest);
    assert_non_null(show_find_drawn(show, "coin_pop"));
    show_play(show, 60, 0);
    show_draw(show, 0);
    assert_int_equal(show_find_drawn(show, "used")->target.y, rest);
    assert_null(show_find_drawn(show, "coin_pop"));
}

static void the_ground_goes_on_past_a_narrow_room(void **state) {
    Show *show = *state;
    show_start(show, "{\"tiles\": [\"P..\", \"###\"]}");
    show_draw(show, 0);
    LedgeRectangle last = show_find_drawn(show, "ground")->target;
    assert_true(last.x + last.width >= LEDGE_VIEW_WIDTH);
}

static void a_coin_under_water_leaves_no_hole(void **state) {
    Show *show = *state;
    show_start(show, "{\"legend\": {\"~\": \"water\"}, \"tiles\": [\"P\", \"~\", \"o\", "
                     "\"##############################\"]}");
    for (int32_t coins = 0; coins < 2; coins++) {
        show_draw(show, 0);
        assert_int_equal(ledge_player(show->world)->progress.coins, coins);
        /* It is drawn down to the floor, and behind that too, whose top edge is ragged. */
        LedgeRectangle lowest = show_find_drawn(show, "water")->target;
        assert_int_equal(lowest.y + lowest.height, LEDGE_VIEW_HEIGHT);
        show_play(show, 200, 0);
    }
}

static void the_hero_sinks_behind_a_pipe_and_the_picture_fades(void **state) {
    Show *show = *state;
    show_start(show,
               "{\"tiles\": [\"P..\", \"B..\", \"###\"],"
               "\"entities\": [{\"type\": \"pipe\", \"at\": [0, 0], \"enter\": \"down\", \"to\": [2, 1]}]}");
    show_draw(show, 0);
    int32_t top = show_find_drawn(show, "pip.small.stand")->target.y;
    show_play(show, LEDGE_WARP_TICKS - 4, LEDGE_BUTTON_DOWN);
    uint32_t count = show_draw(show, 0);
    const LedgeDrawCommand *last = &show->list.commands.items[count - 1];
    assert_true(show_find_drawn(show, "pip.small.stand")->target.y > top + 12);
    assert_true(show_find_drawn(show, "pip.small.stand") < show_find_drawn(show, "brick"));
    assert_true(last->target.width == LEDGE_VIEW_WIDTH && last->sheet < 0 && (last->color & 255) > 100);
}

static void endings_play_after_the_run_has_ended(void **state) {
    Show *show = *state;
    for (int won = 0; won < 2; won++) {
        show_start_room(show, 40, 15, false);
        show_play(show, 15, LEDGE_BUTTON_JUMP);
        (won ? ledge_player_win : ledge_player_kill)(show->world);
        show_play(show, 50, 0);
        show_draw(show, 0);
        assert_non_null(show_find_drawn(show, won ? "pip.small.win" : "pip.small.die"));
        /* A loser is drawn over a veil, and the world behind it has stopped. */
        const LedgeDrawCommand *behind = show_find_drawn(show, won ? "pip.small.win" : "pip.small.die") - 1;
        assert_int_equal(behind->sheet < 0 && behind->target.width == LEDGE_VIEW_WIDTH, !won);
        assert_int_equal(show->view->stage.ticks < 20, !won);
        assert_false(ledge_view_is_finished(show->view));
        show_play(show, 100, 0);
        assert_true(ledge_view_is_finished(show->view));
    }
}

static void a_calm_view_neither_shakes_nor_blinks(void **state) {
    Show *show = *state;
    for (int calm = 0; calm < 2; calm++) {
        show_start_room(show, 40, 15, false);
        ledge_view_set_options(show->view, (LedgeViewOptions){.hero = "wren", .calm = calm});
        LedgePoint rest = show_play(show, 1, 0);
        ledge_player(show->world)->invulnerable = 100;
        ledge_world_step(show->world, 0);
        ledge_world_effect(show->world, "shake", (LedgeVector){0, 0});
        ledge_view_update(show->view, show->world);
        show_draw(show, 0);
        LedgeColor first = show_find_drawn(show, "wren.small.stand")->color;
        bool shook = false;
        bool blinked = false;
        for (int32_t tick = 0; tick < 20; tick++) {
            shook |= show_play(show, 1, 0).y != rest.y;
            show_draw(show, 0);
            blinked |= show_find_drawn(show, "wren.small.stand")->color != first;
        }
        assert_true(shook != calm && blinked != calm);
    }
}

static void a_ghost_is_translucent_until_it_is_removed(void **state) {
    Show *show = *state;
    show_start_room(show, 40, 15, false);
    LedgeWorld *ghost = ledge_world_create(show->level, LEDGE_NEW_PROGRESS);
    ledge_world_step(ghost, LEDGE_BUTTON_JUMP);
    ledge_view_update_ghost(show->view, ghost);
    ledge_world_destroy(ghost);
    show_draw(show, 0);
    assert_in_range(show_find_drawn(show, "pip.small.jump")->color & 255, 50, 150);
    ledge_view_update_ghost(show->view, NULL);
    show_draw(show, 0);
    assert_null(show_find_drawn(show, "pip.small.jump"));
}

static void the_debug_arc_foretells_a_jump_and_changes_nothing(void **state) {
    Show *show = *state;
    show_start_room(show, 120, 15, true);
    show_play(show, 40, RUN_RIGHT);
    uint64_t hash = ledge_world_hash(show->world);
    uint32_t plain = show_draw(show, 0);
    ledge_view_draw_debug(show->view, show->world, &show->list, 0,
                          &(LedgeDebugFacts){{200, 260}, .mouse_inside = true});
    assert_true(show->list.commands.count > plain);
    assert_int_equal(ledge_world_hash(show->world), hash);

    LedgeJumpArc arc = show->view->arc;
    assert_true(arc.count > 20);
    for (size_t tick = 0; tick < arc.count; tick++) {
        show_play(show, 1, RUN_RIGHT | LEDGE_BUTTON_JUMP);
        assert_memory_equal(&show->view->heroes.each[0].foot, &arc.feet[tick], sizeof(LedgeVector));
    }
    assert_true(ledge_body_is_standing(&ledge_player_entity(show->world)->body));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHOW_TEST(terrain_joins_quarter_by_quarter),
        SHOW_TEST(a_platforms_blocks_join_each_other_and_nothing_else),
        SHOW_TEST(grass_grows_only_where_it_can_be_seen),
        SHOW_TEST(only_a_sealed_roof_goes_on_upward),
        SHOW_TEST(a_circling_platform_is_chained_to_its_centre),
        SHOW_TEST(a_row_of_coins_shows_one_total),
        SHOW_TEST(debris_matches_the_block_that_broke),
        SHOW_TEST(a_bridge_falls_to_pieces_once),
        SHOW_TEST(ground_has_no_seams_at_any_fraction),
        SHOW_TEST(a_frame_is_the_same_in_a_level_fifty_times_as_long),
        SHOW_TEST(a_bumped_box_hops_and_pops_a_coin),
        SHOW_TEST(the_ground_goes_on_past_a_narrow_room),
        SHOW_TEST(a_coin_under_water_leaves_no_hole),
        SHOW_TEST(the_hero_sinks_behind_a_pipe_and_the_picture_fades),
        SHOW_TEST(endings_play_after_the_run_has_ended),
        SHOW_TEST(a_calm_view_neither_shakes_nor_blinks),
        SHOW_TEST(a_ghost_is_translucent_until_it_is_removed),
        SHOW_TEST(the_debug_arc_foretells_a_jump_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
