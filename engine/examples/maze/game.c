/* The files, the rules and the log. */
#include "maze.h"

#include <ledge/json.h>

#ifndef DATA_FOLDER
#define DATA_FOLDER "."
#endif

/* At 300 pixels a second, two bodies still cannot pass each other between ticks. */
#define SPEED(field) LEDGE_PARAMETER(Settings, field, LEDGE_INTEGER), .minimum = 1, .maximum = 300
#define POINTS(field) LEDGE_PARAMETER(Settings, field, LEDGE_INTEGER), .maximum = 1000
#define SECONDS .minimum = LEDGE_FIXED(0.25), .maximum = LEDGE_FIXED(3600)

static const LedgeParameter PARAMETERS[] = {
    {SPEED(player_speed), .initial = 120},
    {SPEED(ghost_speed), .initial = 100},
    {SPEED(frightened_speed), .initial = 70},
    {LEDGE_PARAMETER(Settings, schedule, LEDGE_NUMBERS), SECONDS},
    {LEDGE_PARAMETER(Settings, frightened_seconds, LEDGE_NUMBER), SECONDS, .initial = LEDGE_FIXED(8)},
    {LEDGE_PARAMETER(Settings, rest_seconds, LEDGE_NUMBER), SECONDS, .initial = LEDGE_FIXED(3)},
    {POINTS(dot_score), .initial = 10},
    {POINTS(pellet_score), .initial = 50},
    {POINTS(ghost_score), .initial = 200},
    {LEDGE_PARAMETER(Settings, lives, LEDGE_INTEGER), .minimum = 1, .maximum = 9, .initial = 3},
    {LEDGE_PARAMETER(Settings, seed, LEDGE_INTEGER), .maximum = INT32_MAX, .initial = 1},
    {0},
};

static const LedgeFixed USUAL_SCHEDULE[] = {LEDGE_FIXED(7), LEDGE_FIXED(20)};

static const LedgeBoardSymbol LEGEND[] = {
    {"#", .name = "hedge"},
    {"P", "player", .required = true, .most = 1},
    {"G", "ghost", .most = MOST_GHOSTS},
    {".o", "dot or pellet", .required = true, .reached_from = "P"},
    {0},
};

static void log_pawn(FILE *log, LedgePawn pawn) {
    LedgeVector place = ledge_pawn_place(pawn);
    fprintf(log, "\"x\": %s, \"y\": %s, \"cell\": [%d, %d], \"heading\": \"%s\"}",
            ledge_fixed_print(place.x).text, ledge_fixed_print(place.y).text, pawn.cell.column, pawn.cell.row,
            ledge_way_name(pawn.way));
}

static void log_tick(FILE *log, const Game *game) {
    if (!log) {
        return;
    }
    fprintf(log, "{\"tick\": %d, \"score\": %d, \"lives\": %d, \"player\": {", game->arcade.tick,
            game->arcade.score, game->arcade.lives);
    log_pawn(log, game->player);
    fputs(", \"ghosts\": [", log);
    for (const Ghost *ghost = game->ghosts; ghost < game->ghosts + game->ghost_count; ghost++) {
        fprintf(log, "%s{\"mode\": \"%s\", \"target\": [%d, %d], \"rest\": %d, ",
                ghost > game->ghosts ? ", " : "", MODES[ghost->machine.state].name, ghost->target.column,
                ghost->target.row, ghost->rest);
        log_pawn(log, ghost->pawn);
    }
    fputs("]}\n", log);
}

static void start_life(Game *game) {
    game->player = (LedgePawn){game->home, .way = LEDGE_WAY_NONE};
    game->wish = LEDGE_WAY_NONE;
    game->caught = false;
    game->arcade.prompt = "Gather every spark\nPress an arrow key to fly";
    for (int32_t index = 0; index < game->ghost_count; index++) {
        game->ghosts[index] = (Ghost){.pawn = {game->ghost_homes[index], .way = LEDGE_WAY_NONE}};
    }
}

static bool start(void *context, const char *const *paths, LedgeArena *arena, LedgeDiagnostics *diagnostics) {
    Game *game = context;
    if (!ledge_json_load_struct(paths[0], PARAMETERS, &game->settings, arena, diagnostics) ||
        !ledge_board_read(&game->board, paths[1], LEGEND, LEDGE_BOARD_SIDE, LEDGE_BOARD_SIDE, diagnostics)) {
        return false;
    }
    if (game->settings.schedule.count == 0) {
        game->settings.schedule = (LedgeNumbers){USUAL_SCHEDULE, LEDGE_COUNT(USUAL_SCHEDULE)};
    }
    ledge_board_find(&game->board, "P", &game->home, 1);
    game->ghost_count = ledge_board_find(&game->board, "G", game->ghost_homes, MOST_GHOSTS);
    game->random = (LedgeRandom)game->settings.seed;
    game->arcade.lives = game->settings.lives;
    game->arcade.width = ledge_max(game->board.columns, 15) * LEDGE_TILE_PIXELS; /* room for the words */
    game->arcade.height = LEDGE_ARCADE_HEADER + ledge_max(game->board.rows, 3) * LEDGE_TILE_PIXELS;
    start_life(game);
    log_tick(game->arcade.log, game);
    return true;
}

static void eat(Game *game, char *tile) {
    if (*tile != '.' && *tile != 'o') {
        return;
    }
    game->arcade.score += *tile == '.' ? game->settings.dot_score : game->settings.pellet_score;
    game->arcade.sound = *tile == '.' ? "tick" : "power_up";
    for (int32_t index = 0; index < game->ghost_count && *tile == 'o'; index++) {
        ghost_frighten(game, &game->ghosts[index]);
    }
    *tile = ' ';
    game->arcade.result =
        ledge_board_find(&game->board, ".o", NULL, 0) ? LEDGE_ARCADE_PLAYING : LEDGE_ARCADE_WON;
}

static void move(Game *game, LedgeWay wish) {
    game->wish = wish != LEDGE_WAY_NONE ? wish : game->wish;
    for (int32_t index = 0; index < game->ghost_count; index++) {
        ledge_machine_update(&game->ghosts[index].machine, MODES, game, &game->ghosts[index]);
    }
    if (ledge_pawn_steer(&game->player, &game->board, game->settings.player_speed, game->wish)) {
        eat(game, &game->board.tiles[game->player.cell.row][game->player.cell.column]);
    }
    for (int32_t index = 0; index < game->ghost_count && game->arcade.result == LEDGE_ARCADE_PLAYING;
         index++) {
        ghost_meet_player(game, &game->ghosts[index]);
    }
}

static void step(void *context, const LedgeControls *controls) {
    Game *game = context;
    if (game->caught) {
        start_life(game);
    } else {
        move(game, game->arcade.autoplay ? pilot_choose(game) : ledge_arcade_way(controls->pressed));
    }
    log_tick(game->arcade.log, game);
}

int main(int count, char **arguments) {
    const LedgeArcadeGame maze = {
        .name = "maze",
        .size = sizeof(Game),
        .headless_seconds = 600,
        .folder = DATA_FOLDER,
        .files = {{"settings", "settings.json"}, {"map", "garden.txt"}},
        .start = start,
        .step = step,
        .draw = view_draw,
    };
    return ledge_arcade_run(&maze, count, arguments, stdout, stderr);
}
