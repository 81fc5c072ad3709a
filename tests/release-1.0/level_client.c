/* Levels through the API of 1.0.0: loading, playing, recording, solving and showing, with and without a
 * plugin. */
#include "client.h"
#include "plugin.h"

#include <ledge/block.h>
#include <ledge/body.h>
#include <ledge/canvas.h>
#include <ledge/entity.h>
#include <ledge/extension.h>
#include <ledge/level.h>
#include <ledge/map.h>
#include <ledge/physics.h>
#include <ledge/player.h>
#include <ledge/plugin.h>
#include <ledge/render.h>
#include <ledge/replay.h>
#include <ledge/rewind.h>
#include <ledge/solver.h>
#include <ledge/tick.h>
#include <ledge/tiled.h>
#include <ledge/view.h>
#include <ledge/world.h>

#include <string.h>

#define PLAIN_HASH 0x14d07bd0e904c1ca
#define WON_HASH 0x4f035b7ee0b0b505

static const char *plugin_path;

static LedgeOutcome play(LedgeWorld *world, LedgeButtons buttons, int32_t ticks) {
    while (--ticks > 0) {
        ledge_world_step(world, buttons);
    }
    return ledge_world_step(world, buttons);
}

/* Bumps the box, takes the coin, and leaps the pit. */
static LedgeReplay winning_replay(const LedgeLevel *level) {
    LedgeReplay replay;
    ledge_replay_start(&replay, level, LEDGE_NEW_PROGRESS);
    assert_true(ledge_replay_append(&replay, LEDGE_BUTTON_JUMP, 30));
    assert_true(ledge_replay_append(&replay, LEDGE_BUTTON_RIGHT, 50));
    assert_true(ledge_replay_append(&replay, LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_JUMP, 10));
    assert_true(ledge_replay_append(&replay, LEDGE_BUTTON_RIGHT, 60));
    return replay;
}

static void a_level_is_read(void **state) {
    (void)state;
    LedgeLoadRecord record = {0};
    LedgeLevel *level = load(DATA("plain.json"), &(LedgeLoadOptions){.record = &record});
    assert_string_equal(level->name, "Plain");
    assert_string_equal(level->physics_name, "default");
    assert_int_equal(level->physics.jump_speed, LEDGE_FIXED(5));
    assert_int_equal(level->hash, PLAIN_HASH);
    const LedgeArea *area = &level->map.areas[ledge_level_find_area(level, "main")];
    assert_true(area->width == 14 && area->height == 6);
    int32_t box = ledge_level_find_block(level, "coin_box");
    assert_int_equal(level->map.cells[ledge_area_index(area, (LedgeCell){1, 2})], box);
    assert_string_equal(ledge_trigger_names[level->blocks[box].rules[0].trigger], "bump");
    /* A compiled program has these bits, and the next test's offsets, from inline functions. */
    assert_int_equal(ledge_rule_trait(LEDGE_ON_BUMP, true), 1 << 12);
    assert_int_equal(ledge_rule_trait(LEDGE_ON_START, false), 1 << 29);
    assert_int_equal(level->map.tiles[box].traits & (1 << 12 | LEDGE_SOLID), 1 << 12 | LEDGE_SOLID);
    assert_ptr_equal(level->kinds[level->start.kind].type, &ledge_player_type);
    assert_ptr_equal(level->extensions[0], &ledge_platformer_extension);
    assert_string_equal(ledge_button_names[5], "run");
    assert_string_equal(ledge_physics_parameters[0].name, "walk_speed");
    bool recorded = false;
    for (uint32_t index = 0; index < record.files.count; index++) {
        recorded |= strcmp(record.files.items[index], DATA("plain.json")) == 0;
    }
    assert_true(recorded);
    ledge_load_record_free(&record);
    ledge_level_destroy(level);

    LedgeDiagnostics diagnostics = {0};
    assert_null(ledge_level_load_string("bad.json", "{\"tiles\": [\"P\", \"#\"],\n\"time\": true}", NULL,
                                        &diagnostics));
    assert_int_equal(diagnostics.errors, 1);
    ledge_diagnostics_free(&diagnostics);
}

static void a_level_is_played(void **state) {
    (void)state;
    LedgeLevel *level = load(DATA("plain.json"), NULL);
    LedgeWorld *world = ledge_world_create(level, (LedgeProgress){LEDGE_FORM_SMALL, 7, 0, 3, 99, LEDGE_NONE});
    assert_ptr_equal(ledge_player_entity(world), world->entities.items);
    assert_ptr_equal(ledge_player(world), world->variables + world->map->switch_count);
    assert_ptr_equal(ledge_world_counter(world, 0), ledge_player(world) + 1);
    assert_string_equal(ledge_block_underfoot(world, &ledge_player_entity(world)->body)->name, "ground");

    ledge_world_step_moves(world, LEDGE_BUTTON_JUMP);
    assert_int_equal(ledge_world_step_contacts(world), LEDGE_PLAYING);
    assert_int_equal(ledge_player_entity(world)->machine.state, LEDGE_PLAYER_JUMP);
    assert_int_equal(ledge_box_bottom(ledge_player_entity(world)->body.box), LEDGE_FIXED(80 - 5));
    assert_int_equal(world->events.items[0].type, LEDGE_EVENT_SOUND);
    assert_string_equal(world->events.items[0].name, "jump");

    play(world, LEDGE_BUTTON_JUMP, 29);
    assert_int_equal(ledge_world_tile(world, (LedgeCell){1, 2}), ledge_level_find_block(level, "used"));
    assert_int_equal(world->edits.items[0].cell, 2 * 14 + 1);
    assert_true(ledge_player(world)->progress.coins == 8 && ledge_player(world)->progress.lives == 4);
    assert_int_equal(ledge_player_ticks_left(world), 30 * 60 - 30);

    LedgeBody body = {.box = ledge_cell_box((LedgeCell){3, 0}), .vy = LEDGE_SPEED_LIMIT};
    ledge_body_move(world, &body, 0, 0);
    assert_true(body.contacts == LEDGE_CONTACT_FLOOR && body.box.y == 4 * LEDGE_TILE);

    ledge_world_move_player(world, (LedgePlace){0, {12 * LEDGE_TILE, 3 * LEDGE_TILE}});
    assert_int_equal(play(world, 0, 10), LEDGE_WON);
    assert_int_equal(*ledge_world_counter(world, ledge_level_find_counter(level, "exits")), 1);
    assert_true(ledge_world_switch(world, ledge_level_find_switch(level, "out")));
    ledge_world_destroy(world);
    ledge_level_destroy(level);
}

static void a_run_is_saved_rewound_and_replayed(void **state) {
    (void)state;
    LedgeLevel *level = load(DATA("plain.json"), NULL);
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    uint64_t first_hash = ledge_world_hash(world);
    LedgeRewind *history = ledge_rewind_create(1000, 1 << 24);
    LedgeReplay replay = winning_replay(level);
    LedgeReplayCursor cursor = {0};
    for (int32_t tick = 0; tick < replay.ticks; tick++) {
        assert_true(ledge_rewind_push(history, world));
        ledge_world_step(world, ledge_replay_next(&replay, &cursor));
    }
    assert_int_equal(ledge_world_hash(world), WON_HASH);
    ledge_replay_finish(&replay, world);
    assert_true(ledge_replay_write(&replay, "won.txt", NULL));
    ledge_replay_free(&replay);
    void *won = malloc(ledge_world_snapshot_size(world));
    assert_int_equal(ledge_world_save(world, won), ledge_world_snapshot_size(world));

    assert_int_equal(ledge_rewind_count(history), 150);
    while (ledge_rewind_pop(history, world)) {
    }
    assert_int_equal(ledge_world_hash(world), first_hash);
    assert_true(ledge_world_restore(world, won));
    assert_int_equal(ledge_world_hash(world), WON_HASH);
    ledge_world_destroy(world);

    replay = LEDGE_EMPTY_SCRIPT;
    assert_true(ledge_replay_read(&replay, "won.txt", NULL));
    assert_true(replay.level_hash == PLAIN_HASH && replay.final_hash == WON_HASH);
    assert_string_equal(replay.physics_name, "default");
    assert_int_equal(ledge_replay_seek(&replay, 85).stretch, 2);
    assert_true(ledge_replay_prepare(&replay, "won.txt", level, false, NULL));
    world = ledge_world_create(level, replay.start);
    assert_int_equal(ledge_replay_run(&replay, world), LEDGE_WON);
    assert_int_equal(ledge_player(world)->progress.coins, 2);
    remove("won.txt");
    free(won);
    ledge_replay_free(&replay);
    ledge_rewind_destroy(history);
    ledge_world_destroy(world);
    ledge_level_destroy(level);
}

static void assert_solved(const LedgeLevel *level, LedgeSolveOptions options, LedgeSolution *solution) {
    assert_int_equal(ledge_solve(level, options, solution), LEDGE_SOLVED);
    LedgeWorld *world = ledge_world_create(level, solution->replay.start);
    assert_int_equal(ledge_replay_run(&solution->replay, world), LEDGE_WON);
    assert_int_equal(ledge_world_hash(world), solution->replay.final_hash);
    ledge_world_destroy(world);
}

static void a_level_is_solved(void **state) {
    (void)state;
    LedgeLevel *level = load(DATA("plain.json"), NULL);
    LedgeSolution solution;
    assert_solved(level, (LedgeSolveOptions){.prizes = true}, &solution);
    assert_true(solution.won && solution.visited[4 * 14 + 1] && !solution.visited[5 * 14]);
    assert_int_equal(solution.prizes.items[0].block, ledge_level_find_block(level, "coin_box"));
    assert_int_equal(solution.prizes_reached, solution.prizes.count);
    ledge_solution_free(&solution);
    ledge_level_destroy(level);
}

static void mark_corner(void *context, LedgeDrawList *list, int32_t area) {
    assert_int_equal(area, 0);
    ledge_draw_rectangle(list, (LedgeRectangle){0, 0, 1, 1}, *(LedgeColor *)context);
}

static void a_level_is_shown(void **state) {
    (void)state;
    LedgeLevel *level = load(DATA("plain.json"), NULL);
    LedgeWorld *world = ledge_world_create(level, LEDGE_NEW_PROGRESS);
    LedgeSprites *sprites = ledge_sprites_load(NULL, NULL);
    LedgeView *view = ledge_view_create(sprites);
    ledge_view_set_options(view, (LedgeViewOptions){"pip", true});
    ledge_view_start(view, world);
    ledge_world_step(world, 0);
    ledge_view_update(view, world);
    LedgePoint corner = ledge_view_corner(view, LEDGE_ONE);
    LedgePoint hero = {24 - corner.x, 72 - corner.y};
    assert_int_equal(ledge_view_place_at(view, world, hero).at.y, 4 * LEDGE_TILE);

    /* The pixel at the hero's middle changes once the hero has gone. */
    LedgeCanvas *canvas = ledge_canvas_create(LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT, false);
    LedgeDrawList list = {0};
    LedgeColor seen[2];
    for (int turn = 0; turn < 2; turn++) {
        ledge_draw_begin(&list, sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
        ledge_view_draw(view, world, &list, LEDGE_ONE);
        seen[turn] = ledge_canvas_paint(canvas, &list, NULL)->pixels[hero.y * LEDGE_VIEW_WIDTH + hero.x];
        play(world, LEDGE_BUTTON_RIGHT, 30);
        ledge_view_start(view, world);
    }
    assert_int_not_equal(seen[0], seen[1]);
    assert_false(ledge_view_is_finished(view));

    LedgeColor mark = LEDGE_RGB(0x123456);
    LedgeImage image;
    assert_true(ledge_render_level(level, (LedgeRenderOptions){level->map.areas, false, mark_corner, &mark},
                                   "level.png", NULL));
    assert_true(ledge_image_load("level.png", &image, NULL));
    assert_true(image.width == 14 * 16 && image.height == 6 * 16 && image.pixels[0] == mark);
    remove("level.png");
    ledge_image_free(&image);
    ledge_draw_free(&list);
    ledge_canvas_destroy(canvas);
    ledge_view_destroy(view);
    ledge_sprites_destroy(sprites);
    ledge_world_destroy(world);
    ledge_level_destroy(level);
}

static void a_level_is_exported(void **state) {
    (void)state;
    LedgeDiagnostics diagnostics = {0};
    LedgeDocument document;
    assert_true(ledge_level_read_document(&document, DATA("plain.json"), NULL, &diagnostics));
    LedgeLevel *level = ledge_level_from_document(&document, NULL);
    assert_true((uint32_t)ledge_tiled_rows(level) * LEDGE_TILED_COLUMNS >=
                level->block_count + level->named_kind_count);
    LedgeJson *map = ledge_tiled_export(&document, level, &(LedgeLoadOptions){0}, "tiles.png");
    LedgeText text = {0};
    ledge_json_format(map, &text);
    LedgeLevel *back = ledge_level_load_bytes("map.tmj", text.data, text.length, NULL, &diagnostics);
    assert_non_null(back);
    assert_int_equal(back->hash, PLAIN_HASH);

    LedgeJson *schema = ledge_level_schema(NULL, &diagnostics);
    assert_non_null(ledge_json_get(ledge_json_get(schema, "properties"), "tiles"));
    ledge_json_free(schema);
    ledge_level_destroy(back);
    ledge_text_free(&text);
    ledge_json_free(map);
    ledge_level_destroy(level);
    ledge_document_free(&document);
    ledge_diagnostics_free(&diagnostics);
}

/* A run of crabs.json with the frozen plugin. */
typedef struct Crabs {
    LedgePlugin *plugin;
    const LedgeExtension *extensions[2];
    LedgeLevel *level;
    LedgeWorld *world;
} Crabs;

static int open_crabs(void **state) {
    static Crabs crabs;
    crabs.plugin = ledge_plugin_open(plugin_path, NULL);
    assert_non_null(crabs.plugin);
    crabs.extensions[0] = ledge_plugin_extension(crabs.plugin);
    assert_true(ledge_extension_check(crabs.extensions[0], plugin_path, NULL));
    crabs.level = load(DATA("crabs.json"), &(LedgeLoadOptions){.extensions = crabs.extensions});
    crabs.world = ledge_world_create(crabs.level, LEDGE_NEW_PROGRESS);
    *state = &crabs;
    return 0;
}

static int close_crabs(void **state) {
    Crabs *crabs = *state;
    ledge_world_destroy(crabs->world);
    ledge_level_destroy(crabs->level);
    ledge_plugin_close(crabs->plugin);
    return 0;
}

static const Ledger *ledger(const Crabs *crabs) {
    return ledge_extension_state(crabs->world, crabs->extensions[0]);
}

static void a_plugins_parameters_are_filled_and_its_entities_validated(void **state) {
    const Crabs *crabs = *state;
    const LedgeLevel *level = crabs->level;
    const Tally *tally = level->blocks[ledge_level_find_block(level, "till")].rules[0].actions[0].arguments;
    assert_true(tally->amount == 3 && tally->twice && tally->lift == LEDGE_FIXED(1.5) && tally->mood == 1);
    assert_string_equal(tally->label, "first");
    assert_string_equal(tally->sprite, "gem");
    assert_true(tally->weights.count == 2 && tally->weights.values[0] == LEDGE_FIXED(0.25));
    assert_true(tally->route.count == 2 && tally->route.points[1].x == LEDGE_FIXED(40));
    assert_int_equal(tally->entity, ledge_level_find_kind(level, "crab"));
    assert_string_equal(level->map.areas[tally->room].name, "cellar");
    assert_int_equal(level->map.spawns[0].reach.width, 4 * LEDGE_TILE);
    assert_int_equal(level->hash, 0x180464e1568e9966);

    static const char cornered[] = "{\"tiles\": [\"P.c\", \"###\"], \"legend\": {\"c\": \"crab\"}}";
    LedgeDiagnostics diagnostics = {0};
    LedgeText messages = {0};
    assert_null(ledge_level_load_string("a.json", cornered,
                                        &(LedgeLoadOptions){.extensions = crabs->extensions}, &diagnostics));
    ledge_diagnostics_format(&diagnostics, &messages, false);
    assert_non_null(strstr(ledge_text_string(&messages), "a crab cannot be in the last column"));
    ledge_text_free(&messages);
    ledge_diagnostics_free(&diagnostics);
}

static void a_plugins_words_run(void **state) {
    const Crabs *crabs = *state;
    LedgeWorld *world = crabs->world;
    assert_int_equal(play(world, LEDGE_BUTTON_RIGHT, 50), LEDGE_PLAYING);
    assert_int_equal(ledger(crabs)->total, 6);
    assert_int_equal(ledge_player(world)->progress.coins, 6);
    assert_int_equal(*ledge_world_counter(world, ledge_level_find_counter(crabs->level, "takings")), 6);
    assert_true(ledge_world_switch(world, ledge_level_find_switch(crabs->level, "lit")));
    assert_string_equal(ledge_block_at(world, (LedgeCell){2, 2})->name, "empty");
    assert_string_equal(ledge_block_at(world, (LedgeCell){4, 2})->name, "till");
    /* The action made a second crab, and the two have turned each other round. */
    assert_true(ledger(crabs)->starts == 2 && ledger(crabs)->meetings >= 2);
    assert_true(world->entities.items[1].facing == 1 && world->entities.items[2].facing == -1);
    assert_int_equal(play(world, LEDGE_BUTTON_RIGHT, 60), LEDGE_DIED);
    assert_int_equal(ledge_world_hash(world), 0x14cde5fb98d5d7);
}

static void a_plugins_entity_gets_its_callbacks(void **state) {
    const Crabs *crabs = *state;
    LedgeWorld *world = crabs->world;
    play(world, 0, 10);
    const LedgeEntity *crab = &world->entities.items[1];
    uint32_t id = crab->id;
    assert_int_equal(crab->body.box.x, LEDGE_FIXED(12 * 16 + 2 - 5));
    assert_int_equal(crab->data[5], 12 * LEDGE_TILE);
    assert_int_equal(ledger(crabs)->watches, 10);
    LedgeBox pieces[LEDGE_PIECE_LIMIT];
    assert_int_equal(ledge_entity_pieces(world, crab, pieces), 2);
    assert_int_equal(ledge_entity_shape(world, crab, pieces[1]).box.x, crab->body.box.x + LEDGE_FIXED(6));

    ledge_world_move_player(world, (LedgePlace){0, {crab->body.box.x - LEDGE_FIXED(6), LEDGE_TILE}});
    assert_int_equal(play(world, 0, 10), LEDGE_PLAYING);
    assert_string_equal(ledge_entity_state_name(world, ledge_world_find(world, id)), "flat");
    assert_true(ledge_entity_look(world, ledge_world_find(world, id)).upside_down);
    assert_true(ledger(crabs)->enters == 2 && ledger(crabs)->exits == 1);
    assert_int_equal(ledge_player(world)->progress.score, 100);

    LedgeEntity *other = ledge_entity_spawn(world, crabs->level->map.spawns[0].kind,
                                            (LedgeVector){20 * LEDGE_TILE, 3 * LEDGE_TILE}, 1);
    id = other->id;
    assert_false(ledge_entity_strike(world, other, LEDGE_BLOW_FIRE, -1));
    assert_true(ledge_entity_strike(world, other, LEDGE_BLOW_SHELL, -1));
    assert_int_equal(ledger(crabs)->strikes, -2);
    play(world, 0, 1);
    assert_null(ledge_world_find(world, id));
}

static void a_plugins_level_is_solved(void **state) {
    LedgeSolution solution;
    assert_solved(((const Crabs *)*state)->level, (LedgeSolveOptions){.reaction = 4}, &solution);
    assert_int_equal(solution.replay.stretches.items[0].ticks % 4, 0);
    ledge_solution_free(&solution);
}

#define WITH_CRABS(test) cmocka_unit_test_setup_teardown(test, open_crabs, close_crabs)

int main(int count, char **arguments) {
    plugin_path = arguments[count - 1];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_read),
        cmocka_unit_test(a_level_is_played),
        cmocka_unit_test(a_run_is_saved_rewound_and_replayed),
        cmocka_unit_test(a_level_is_solved),
        cmocka_unit_test(a_level_is_shown),
        cmocka_unit_test(a_level_is_exported),
        WITH_CRABS(a_plugins_parameters_are_filled_and_its_entities_validated),
        WITH_CRABS(a_plugins_words_run),
        WITH_CRABS(a_plugins_entity_gets_its_callbacks),
        WITH_CRABS(a_plugins_level_is_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
