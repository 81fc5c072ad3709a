/* The settings and the rules. */
#include "maze.h"

#include <ledge/geometry.h>

enum {
    FASTEST = 300, /* pixels a second: even head on, two bodies cannot pass each other between ticks */
    BODY_RADIUS = 5 * LEDGE_ONE,
    SHORTEST_TIME = LEDGE_ONE / 4,
    LONGEST_TIME = 3600 * LEDGE_ONE,
    MOST_POINTS = 1000,
};

static const LedgeParameter PARAMETERS[] = {
    {LEDGE_PARAMETER(Settings, player_speed, LEDGE_INTEGER), .minimum = 1, .maximum = FASTEST, .initial = 120,
     .description = "Pixels a second."},
    {LEDGE_PARAMETER(Settings, ghost_speed, LEDGE_INTEGER), .minimum = 1, .maximum = FASTEST, .initial = 100,
     .description = "Pixels a second."},
    {LEDGE_PARAMETER(Settings, frightened_speed, LEDGE_INTEGER), .minimum = 1, .maximum = FASTEST,
     .initial = 70, .description = "Pixels a second."},
    {LEDGE_PARAMETER(Settings, schedule, LEDGE_NUMBERS), .required = true, .minimum = SHORTEST_TIME,
     .maximum = LONGEST_TIME, .description = "Seconds of scatter and of chase in turn. It repeats."},
    {LEDGE_PARAMETER(Settings, frightened_seconds, LEDGE_NUMBER), .minimum = SHORTEST_TIME,
     .maximum = LONGEST_TIME, .initial = LEDGE_FIXED(8), .description = "How long a pellet lasts."},
    {LEDGE_PARAMETER(Settings, rest_seconds, LEDGE_NUMBER), .minimum = SHORTEST_TIME, .maximum = LONGEST_TIME,
     .initial = LEDGE_FIXED(3),
     .description = "How long a caught ghost stays at home after the fright ends."},
    {LEDGE_PARAMETER(Settings, dot_score, LEDGE_INTEGER), .maximum = MOST_POINTS, .initial = 10,
     .description = "Points for a dot."},
    {LEDGE_PARAMETER(Settings, pellet_score, LEDGE_INTEGER), .maximum = MOST_POINTS, .initial = 50,
     .description = "Points for a pellet."},
    {LEDGE_PARAMETER(Settings, ghost_score, LEDGE_INTEGER), .maximum = MOST_POINTS, .initial = 200,
     .description = "Points for a frightened ghost."},
    {LEDGE_PARAMETER(Settings, lives, LEDGE_INTEGER), .minimum = 1, .maximum = 9, .initial = 3,
     .description = "Lives in a game."},
    {LEDGE_PARAMETER(Settings, seed, LEDGE_INTEGER), .maximum = INT32_MAX, .initial = 1,
     .description = "Decides the turns of frightened ghosts."},
    {0},
};

bool settings_load(Settings *settings, const char *path, struct LedgeArena *arena,
                   LedgeDiagnostics *diagnostics) {
    ledge_parameters_initialise(PARAMETERS, settings);
    LedgeDocument document;
    if (ledge_document_read(&document, path, diagnostics) &&
        ledge_document_check_format(&document, 1) == LEDGE_FORMAT_READABLE &&
        ledge_json_read_struct(&document, document.root, PARAMETERS, NULL, settings, arena) &&
        settings->schedule.count == 0) {
        ledge_json_error(&document, ledge_json_get(document.root, "schedule"),
                         "the schedule needs at least one time");
    }
    bool sound = ledge_document_is_sound(&document);
    ledge_document_free(&document);
    return sound;
}

static void start_life(Game *game) {
    game->player = (Walker){game->map.player_home, NOWHERE, 0};
    game->wish = NOWHERE;
    game->caught = false;
    for (int32_t index = 0; index < game->map.ghost_count; index++) {
        ghost_start(game, &game->ghosts[index]);
    }
}

static void eat(Game *game, Cell cell) {
    char *tile = &game->map.tiles[cell.row][cell.column];
    if (*tile != DOT && *tile != PELLET) {
        return;
    }
    game->score += *tile == DOT ? game->settings->dot_score : game->settings->pellet_score;
    game->sound = *tile == DOT ? "tick" : "power_up";
    for (int32_t index = 0; index < game->map.ghost_count && *tile == PELLET; index++) {
        ghost_frighten(game, &game->ghosts[index]);
    }
    *tile = PATH;
    if (--game->map.food == 0) {
        game->result = WON;
        game->sound = "goal";
    }
}

/* The player turns at centres, where the way is open, but may go back from anywhere. */
static void move_player(Game *game) {
    Walker *player = &game->player;
    if (walker_advance(player, &game->map, game->settings->player_speed)) {
        eat(game, player->cell);
        if (map_is_open(&game->map, player->cell, game->wish)) {
            player->direction = game->wish;
        } else if (!map_is_open(&game->map, player->cell, player->direction)) {
            player->progress = 0;
        }
    } else if (game->wish == opposite(player->direction)) {
        *player = (Walker){map_neighbour(&game->map, player->cell, player->direction), game->wish,
                           CELL_LENGTH - player->progress};
    }
}

/* Two who meet in a gap in the map's edge are on opposite sides of it. */
static LedgeFixed shortest_way(LedgeFixed offset, int32_t cells) {
    LedgeFixed around = ledge_fixed_from_int(cells * CELL_SIZE);
    return ledge_min(ledge_abs(offset), ledge_abs(around - ledge_abs(offset)));
}

static bool touches_player(const Game *game, const Ghost *ghost) {
    LedgeVector place = walker_place(ghost->walker);
    LedgeVector player = walker_place(game->player);
    LedgeVector apart = {shortest_way(place.x - player.x, game->map.columns),
                         shortest_way(place.y - player.y, game->map.rows)};
    return ledge_circle_overlaps((LedgeCircle){{0, 0}, BODY_RADIUS}, (LedgeCircle){apart, BODY_RADIUS});
}

static void meet(Game *game, Ghost *ghost) {
    if (ghost->rest > 0 || !touches_player(game, ghost)) {
        return;
    }
    if (ghost->machine.state == FRIGHTENED) {
        game->score += game->settings->ghost_score;
        game->sound = "stomp";
        ghost->rest = ghost_fright_left(game, ghost) + ticks_in(game->settings->rest_seconds);
        ghost_send_home(game, ghost);
    } else {
        game->caught = true;
        game->result = --game->lives > 0 ? PLAYING : LOST;
        game->sound = game->result == LOST ? "game_over" : "shrink";
    }
}

void game_start(Game *game, const Settings *settings, const Map *map) {
    *game = (Game){
        .settings = settings, .map = *map, .random = (LedgeRandom)settings->seed, .lives = settings->lives};
    start_life(game);
}

void game_step(Game *game, Direction wish) {
    game->tick++;
    game->sound = NULL;
    if (game->caught) {
        start_life(game);
        return;
    }
    game->wish = wish != NOWHERE ? wish : game->wish;
    for (int32_t index = 0; index < game->map.ghost_count; index++) {
        ghost_update(game, &game->ghosts[index]);
    }
    move_player(game);
    for (int32_t index = 0; index < game->map.ghost_count && game->result == PLAYING && !game->caught;
         index++) {
        meet(game, &game->ghosts[index]);
    }
}
