/* The abilities that stay from level to level: which a player is sure to have, and whether those that an exit
 * needs can be gained in time. */
#include "commands/solve/solve.h"

#include <stdlib.h>
#include <string.h>

/* The part of the budget that goes into looking for a way round an ability. */
#define DETOUR_SHARE 8

#define EVERYTHING UINT64_MAX

LedgeSolver *solve_with(const LedgeLevel *level, const SolveGame *game, AbilitySet abilities,
                        LedgeSolveAim aim, LedgeSolveOptions options) {
    const char *names[ABILITY_LIMIT + 1] = {0};
    size_t count = 0;
    for (int32_t index = 0; index < game->abilities.count; index++) {
        if (abilities & ability_bit(index)) {
            names[count++] = game->abilities.items[index];
        }
    }
    LedgeReplay start;
    if (!ledge_replay_start_with(&start, level, LEDGE_NEW_PROGRESS, names, 0)) {
        return NULL;
    }
    aim.start = &start;
    LedgeSolver *solver = ledge_solver_create(level, aim, options);
    ledge_replay_free(&start);
    if (solver) {
        ledge_solver_advance(solver, INT64_MAX);
    }
    return solver;
}

AbilitySet solve_grants(const SolveGame *game, int32_t level) {
    AbilitySet grants = 0;
    for (int32_t index = 0; index < (int32_t)game->pack.levels.count; index++) {
        Names names =
            level == LEDGE_NONE || level == index ? game->pack.levels.items[index].grants : (Names){0};
        for (int32_t name = 0; name < names.count; name++) {
            grants |= ability_bit(names_find(game->abilities, names.items[name]));
        }
    }
    return grants;
}

void solve_append_abilities(LedgeText *text, const SolveGame *game, AbilitySet abilities) {
    for (int32_t index = 0; abilities; index++) {
        if (abilities & ability_bit(index)) {
            abilities &= ~ability_bit(index);
            ledge_text_append_printable(text, game->abilities.items[index]);
            ledge_text_append(text, !abilities ? "" : abilities & (abilities - 1) ? ", " : " and ");
        }
    }
}

/* ---- Asking the solver ---- */

typedef struct Question {
    int32_t level;
    const char *exit;
    AbilitySet has;
    const char *shunning, *gaining; /* an ability that the run never has, or one that it wins with; or NULL */
} Question;

static bool has(const LedgeWorld *world, const int32_t *ability) {
    return ledge_player_has_ability(world, ledge_player_entity(world), *ability);
}

static bool shuns(void *ability, const LedgeWorld *world) {
    return !has(world, ability);
}

static bool gains(void *ability, const LedgeWorld *world) {
    return ledge_player(world)->outcome != LEDGE_WON || has(world, ability);
}

static bool can_win(const SolveRequest *request, const SolveGame *game, Question question) {
    LedgeDiagnostics ignored = {0};
    LedgeLevel *level =
        invocation_read_level(request->invocation, game->pack.levels.items[question.level].path, &ignored);
    ledge_diagnostics_free(&ignored);
    if (!level) {
        return false;
    }
    const char *name = question.shunning ? question.shunning : question.gaining;
    int32_t ability = name ? ledge_level_find_ability(level, name) : LEDGE_NONE;
    LedgeSolveAim aim = {
        .exit = question.exit, .allows = question.gaining ? gains : NULL, .context = &ability};
    LedgeSolveOptions options = {request->options.budget, .reaction = request->options.reaction};
    if (question.shunning) {
        aim.allows = shuns;
        options.budget = (options.budget ? options.budget : LEDGE_SOLVE_BUDGET) / DETOUR_SHARE + 1;
    }
    LedgeSolver *solver = solve_with(level, game, question.has, aim, options);
    bool won = solver && ledge_solver_result(solver) == LEDGE_SOLVED;
    ledge_solver_destroy(solver);
    ledge_level_destroy(level);
    return won;
}

/* ---- What is sure ---- */

/* What they came with, and whatever the solver finds no way round. */
static AbilitySet sure_on_leaving(const SolveRequest *request, const SolveGame *game, const Route *route) {
    const PackLevel *level = &game->pack.levels.items[route->from];
    Question question = {route->from, level->exits.items[route->exit], .has = game->sure[route->from]};
    AbilitySet sure = question.has;
    for (int32_t index = 0; index < level->grants.count; index++) {
        question.shunning = level->grants.items[index];
        AbilitySet bit = ability_bit(names_find(game->abilities, question.shunning));
        if (bit & game->sure[route->to] & ~sure && !can_win(request, game, question)) {
            sure |= bit;
        }
    }
    return sure;
}

/* Each route can only take abilities from what is sure at its end, so this comes to rest. */
static void narrow(const SolveRequest *request, SolveGame *game, bool *is_stale) {
    for (int32_t level = 0; level < (int32_t)game->pack.levels.count;) {
        if (!is_stale[level]) {
            level++;
            continue;
        }
        is_stale[level] = false;
        COURSE_EACH_ROUTE(route, &game->pack.course) {
            if (route->from == level && route->to != ROUTE_END) {
                AbilitySet sure = game->sure[route->to] & sure_on_leaving(request, game, route);
                is_stale[route->to] |= sure != game->sure[route->to];
                game->sure[route->to] = sure;
            }
        }
        level = 0;
    }
}

bool solve_follow_abilities(const SolveRequest *request, SolveGame *game) {
    Pack *pack = &game->pack;
    bool fits = true;
    for (uint32_t level = 0; level < pack->levels.count; level++) {
        Names grants = pack->levels.items[level].grants;
        for (int32_t index = 0; index < grants.count && game->abilities.count < ABILITY_LIMIT - 1; index++) {
            fits &= names_add(&game->abilities, grants.items[index], &pack->arena);
        }
    }
    if (!fits || !(solve_grants(game, LEDGE_NONE) & ~game->given)) {
        return fits;
    }
    game->sure = ledge_arena_allocate(&pack->arena, pack->levels.count, sizeof *game->sure);
    bool *is_stale = calloc(pack->levels.count + 1, sizeof *is_stale);
    fits = game->sure && is_stale;
    if (fits) {
        for (uint32_t level = 0; level < pack->levels.count; level++) {
            game->sure[level] = level == 0 ? game->given : EVERYTHING;
        }
        is_stale[0] = true;
        narrow(request, game, is_stale);
    }
    free(is_stale);
    return fits;
}

/* ---- Playing the game through ---- */

typedef struct Tour {
    const SolveRequest *request;
    const SolveGame *game;
    bool *is_reached, *is_played; /* for each level */
    AbilitySet owned;
    int64_t gems;
} Tour;

static bool is_waiting(const Tour *tour, const SolveTask *task) {
    return task->game == tour->game && tour->is_played[task->level] && task->needs & ~tour->owned;
}

static bool is_barred(const Tour *tour, const Route *route) {
    const char *exit = tour->game->pack.levels.items[route->from].exits.items[route->exit];
    for (size_t index = 0; index < tour->request->task_count; index++) {
        const SolveTask *task = &tour->request->tasks[index];
        if (is_waiting(tour, task) && task->level == route->from &&
            (!task->exit || strcmp(task->exit, exit) == 0)) {
            return true;
        }
    }
    return false;
}

/* Each of these three takes a step forward, and returns whether there was one to take. */
static bool go_further(Tour *tour) {
    const Pack *pack = &tour->game->pack;
    COURSE_EACH_ROUTE(route, &pack->course) {
        if (route->to != ROUTE_END && tour->is_played[route->from] && !is_barred(tour, route)) {
            tour->is_reached[route->to] = true;
        }
    }
    for (uint32_t level = 0; level < pack->levels.count; level++) {
        if (tour->is_reached[level] && !tour->is_played[level] &&
            pack->levels.items[level].lock <= tour->gems) {
            tour->is_played[level] = true;
            tour->gems += pack->levels.items[level].gems;
            return true;
        }
    }
    return false;
}

static bool gain_ability(Tour *tour) {
    const SolveGame *game = tour->game;
    for (int32_t level = 0; level < (int32_t)game->pack.levels.count; level++) {
        AbilitySet offered = tour->is_played[level] ? solve_grants(game, level) & ~tour->owned : 0;
        for (int32_t index = 0; index < game->abilities.count; index++) {
            Question question = {level, .has = tour->owned, .gaining = game->abilities.items[index]};
            if (offered & ability_bit(index) && can_win(tour->request, game, question)) {
                tour->owned |= ability_bit(index);
                return true;
            }
        }
    }
    return false;
}

/* An exit may yield to other abilities than those that its task settled on. */
static bool make_do(const Tour *tour) {
    for (size_t index = 0; index < tour->request->task_count; index++) {
        SolveTask *task = &tour->request->tasks[index];
        if (is_waiting(tour, task) && tour->owned & ~task->has &&
            can_win(tour->request, tour->game, (Question){task->level, task->exit, .has = tour->owned})) {
            task->needs = tour->owned & ~task->has;
            return true;
        }
    }
    return false;
}

static bool report_waiting(const Tour *tour, LedgeDiagnostics *diagnostics) {
    bool none = true;
    for (size_t index = 0; index < tour->request->task_count; index++) {
        const SolveTask *task = &tour->request->tasks[index];
        if (is_waiting(tour, task)) {
            LedgeText names = {0};
            solve_append_abilities(&names, tour->game, task->needs & ~tour->owned);
            ledge_report_file(diagnostics, LEDGE_ERROR, task->path,
                              "the exit \"%s\" needs %s, and no way was found to gain that without it",
                              task->exit ? task->exit : LEDGE_PLAIN_EXIT, ledge_text_string(&names));
            ledge_text_free(&names);
            none = false;
        }
    }
    return none;
}

bool solve_check_order(const SolveRequest *request, const SolveGame *game, LedgeDiagnostics *diagnostics) {
    AbilitySet needs = 0;
    for (size_t index = 0; index < request->task_count; index++) {
        needs |= request->tasks[index].game == game ? request->tasks[index].needs : 0;
    }
    if (!needs) {
        return true;
    }
    uint32_t count = game->pack.levels.count;
    bool *flags = calloc(2 * (size_t)count + 1, sizeof *flags);
    if (!flags) {
        ledge_report_program(diagnostics, LEDGE_ERROR, "ledge", "out of memory");
        return false;
    }
    Tour tour = {request, game, flags, flags + count, .owned = game->given};
    tour.is_reached[0] = true;
    while (go_further(&tour) || (needs & ~tour.owned && (gain_ability(&tour) || make_do(&tour)))) {
    }
    bool in_order = report_waiting(&tour, diagnostics);
    free(flags);
    return in_order;
}
