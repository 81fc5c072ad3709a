/* Seeded random play with two and four players, who also join and leave, through every shipped level: nobody
 * is left in a wall or off the picture, and snapshots and replays give the same run. An argument is how many
 * seeds to try on each level. */
#include "ledge/cast.h"
#include "ledge/file.h"
#include "ledge/load.h"
#include "ledge/replay.h"
#include "ledge/view.h"
#include "sim/cells.h"
#include "support/random_play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_SEEDS = 6,
    TICKS = 600,
    SNAPSHOT_TICKS = 50,
    CHANGE_TICKS = 400, /* on average, between a player's joining and leaving */
    EDGE_PIXELS = 8,    /* by which a scrolling edge may pass over a player, or a door draw them past it */
};

typedef struct Trial {
    const char *path;
    uint32_t seed;
    LedgeView *view;
    LedgeWorld *world, *copy;
    RandomHands hands[LEDGE_PLAYER_LIMIT];
    LedgeRandom random;
} Trial;

static void require(const Trial *trial, bool holds, int32_t number, const char *problem) {
    if (!holds) {
        const LedgeEntity *player = ledge_party_entity(trial->world, number);
        LedgePoint corner = ledge_view_corner(trial->view, LEDGE_ONE);
        LedgeBox box = player ? player->body.box : (LedgeBox){0};
        fail_msg("%s, seed %u, tick %d: player %d at (%d, %d) %s; the picture is at (%d, %d)", trial->path,
                 trial->seed, trial->world->state.tick, number, box.x / LEDGE_ONE, box.y / LEDGE_ONE, problem,
                 corner.x, corner.y);
    }
}

/* One who has just been put down was not there to be brought to. */
static bool has_friend(const LedgeWorld *world, int32_t own) {
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        if (number != own && ledge_party_presence(world, number) == LEDGE_IN_PLAY &&
            !(ledge_party_entity(world, number)->body.flags & LEDGE_BODY_TELEPORTED)) {
            return true;
        }
    }
    return false;
}

static int32_t count_in_play(const LedgeWorld *world) {
    int32_t count = 0;
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        count += ledge_party_presence(world, number) == LEDGE_IN_PLAY;
    }
    return count;
}

/* As for one player, the sky above a room and the pit below it are out of sight. */
static bool is_in_picture(const Trial *trial, LedgeBox box) {
    LedgePoint corner = ledge_view_corner(trial->view, LEDGE_ONE);
    LedgeRectangle area = ledge_rectangle_from_box(box);
    int32_t floor = trial->world->area.height * LEDGE_TILE_PIXELS;
    return area.x >= corner.x - EDGE_PIXELS &&
           area.x + area.width <= corner.x + LEDGE_VIEW_WIDTH + EDGE_PIXELS &&
           ledge_max(area.y + area.height, LEDGE_TILE_PIXELS) > corner.y &&
           ledge_min(area.y, floor - LEDGE_TILE_PIXELS) <= corner.y + LEDGE_VIEW_HEIGHT;
}

static void check_players(const Trial *trial) {
    const LedgeWorld *world = trial->world;
    require(trial, count_in_play(world) > 0, 0, "has nobody in play");
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        LedgePresence presence = ledge_party_presence(world, number);
        const LedgeEntity *player = ledge_party_entity(world, number);
        require(trial, (presence == LEDGE_ABSENT) == !player, number, "has lost their entity");
        if (!player) {
            continue;
        }
        if (presence == LEDGE_IN_TOW) {
            LedgeBox friend = ledge_party_nearest(world, player)->body.box;
            require(trial, ledge_box_overlaps(player->body.box, friend), number, "is in tow of nobody");
        } else if (presence == LEDGE_IN_PLAY) {
            require(trial, is_in_picture(trial, player->body.box), number, "is off the picture");
        }
        if (presence == LEDGE_IN_PLAY &&
            ledge_cells_are_solid(&world->area, world->cells, world->tiles, player->body.box)) {
            /* With no friend to be brought to, they walk out of a block that has closed round them. */
            require(trial, !has_friend(world, number) && entity_was_closed_in(world, player), number,
                    "is in a wall");
        }
    }
}

static void copy_by_snapshot(const Trial *trial) {
    void *snapshot = malloc(ledge_world_snapshot_size(trial->world));
    ledge_world_save(trial->world, snapshot);
    assert_true(ledge_world_restore(trial->copy, snapshot));
    free(snapshot);
}

static void check_copy(const Trial *trial) {
    size_t size = ledge_world_snapshot_size(trial->world);
    require(trial, size == ledge_world_snapshot_size(trial->copy), 0, "is in a snapshot of another size");
    char *bytes = malloc(2 * size);
    ledge_world_save(trial->world, bytes);
    ledge_world_save(trial->copy, bytes + size);
    require(trial, memcmp(bytes, bytes + size, size) == 0, 0, "went differently after a restore");
    free(bytes);
}

static LedgePartyInput random_input(Trial *trial, int32_t count) {
    LedgePartyInput input = {.kinds = {"wren", "player", NULL, "wren"}};
    for (int32_t number = 0; number < count; number++) {
        bool changes =
            trial->seed % 3 == 2 && ledge_random_between(&trial->random, 0, CHANGE_TICKS / count) == 0;
        input.buttons[number] = random_buttons(&trial->hands[number]);
        input.joins[number] = changes && !ledge_party_entity(trial->world, number);
        input.leaves[number] = changes && !input.joins[number];
    }
    return input;
}

static void check_replay(const Trial *trial, const LedgeReplay *replay) {
    LedgeText text = {0};
    LedgeSource source;
    LedgeReplay read;
    ledge_replay_format(replay, &text);
    assert_true(ledge_source_from_bytes(&source, "run", text.data, text.length, NULL));
    assert_true(ledge_replay_parse(&read, &source, NULL));
    LedgeWorld *world = ledge_replay_create_world(&read, trial->world->level);
    ledge_replay_run(&read, world);
    require(trial, ledge_world_hash(world) == ledge_world_hash(trial->world), 0,
            "went differently in the replay");
    ledge_world_destroy(world);
    ledge_replay_free(&read);
    ledge_source_free(&source);
    ledge_text_free(&text);
}

static void play(Trial *trial, const LedgeLevel *level) {
    int32_t count = trial->seed % 2 ? LEDGE_PLAYER_LIMIT : 2;
    LedgeProgress progress = LEDGE_NEW_PROGRESS;
    LedgeReplay replay;
    trial->random = trial->seed;
    /* Random buttons seldom get far, so most runs start as if at a checkpoint in a random open cell. */
    progress.checkpoint = trial->seed < 2 ? LEDGE_NONE : random_open_cell(&level->map, &trial->random);
    ledge_replay_start(&replay, level, progress);
    for (int32_t number = 0; number < count; number++) {
        progress.form = ledge_random_between(&trial->random, LEDGE_NONE, LEDGE_FORM_FIRE);
        LedgeEntrant entrant = {.kind = number % 2 ? "wren" : NULL, .progress = progress};
        assert_true(number == 0 || ledge_replay_set_entrant(&replay, level, number, &entrant));
        trial->hands[number] = (RandomHands){.random = trial->seed * LEDGE_PLAYER_LIMIT + (uint32_t)number};
    }
    trial->world = ledge_replay_create_world(&replay, level);
    ledge_view_start(trial->view, trial->world);
    for (LedgeOutcome outcome = LEDGE_PLAYING; outcome == LEDGE_PLAYING && replay.ticks < TICKS;) {
        if (replay.ticks % SNAPSHOT_TICKS == 0) {
            copy_by_snapshot(trial);
        }
        LedgePartyInput input = random_input(trial, count);
        assert_true(ledge_replay_append_party(&replay, &input, 1));
        outcome = ledge_party_step(trial->world, &input);
        ledge_party_step(trial->copy, &input);
        ledge_view_update(trial->view, trial->world);
        check_copy(trial);
        if (outcome == LEDGE_PLAYING) {
            check_players(trial);
        }
    }
    check_replay(trial, &replay);
    ledge_replay_free(&replay);
    ledge_world_destroy(trial->world);
}

static void play_level(const char *path, uint32_t seeds, LedgeView *view) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load(path, &(LedgeLoadOptions){.extensions = extensions}, &diagnostics);
    ledge_diagnostics_free(&diagnostics);
    assert_non_null(level);
    Trial trial = {.path = path, .view = view, .copy = ledge_world_create(level, LEDGE_NEW_PROGRESS)};
    for (; trial.seed < seeds; trial.seed++) {
        play(&trial, level);
    }
    ledge_world_destroy(trial.copy);
    ledge_level_destroy(level);
}

static void a_party_stays_together_and_repeats(void **state) {
    static const char *const folders[] = {SOURCE_ROOT "/levels/campaign", SOURCE_ROOT "/levels/examples",
                                          SOURCE_ROOT "/levels/games/tittle/levels"};
    LedgeSprites *sprites = ledge_sprites_load(NULL, NULL);
    LedgeView *view = ledge_view_create(sprites);
    ledge_view_set_options(view, (LedgeViewOptions){.calm = true});
    for (size_t index = 0; index < LEDGE_COUNT(folders); index++) {
        char **names = ledge_folder_list(folders[index], ".json");
        assert_non_null(names[0]);
        for (char **name = names; *name; name++) {
            char *path = ledge_path_join(folders[index], *name);
            if (strcmp(*name, "pack.json") != 0) {
                play_level(path, *(const uint32_t *)*state, view);
            }
            free(path);
        }
        free(names);
    }
    ledge_view_destroy(view);
    ledge_sprites_destroy(sprites);
}

int main(int count, char **arguments) {
    uint32_t seeds = count > 1 ? (uint32_t)strtoul(arguments[1], NULL, 10) : USUAL_SEEDS;
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(a_party_stays_together_and_repeats, &seeds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
