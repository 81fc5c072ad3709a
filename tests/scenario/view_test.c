/* The view of real runs: joined terrain, effects, endings, moves, health, and what a frame costs. */
#include "support/show.h"

#include "hud.h"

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
    while (show->view->hero.foot.y < 2 * LEDGE_TILE) {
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
        assert_memory_equal(&show->view->hero.foot, &arc.feet[tick], sizeof(LedgeVector));
    }
    assert_true(ledge_body_is_standing(&ledge_player_entity(show->world)->body));
}

/* ---- Abilities and health ---- */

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
    assert_string_equal(show->view->hero.move, "air_jump");
    assert_non_null(show_find_drawn(show, "boss.jump"));
    play(show, 2, LEDGE_BUTTON_ACTION);
    assert_string_equal(show->view->hero.pose, "fall");
    assert_non_null(show_find_drawn(show, "boss.jump"));
    play(show, 120, 0);
    play(show, 2, LEDGE_BUTTON_ACTION);
    assert_string_equal(show->view->hero.move, "dash");
    assert_string_equal(show->view->hero.pose, "run");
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
