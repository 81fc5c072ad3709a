/* Solving one level, and the words for what came of it. */
#include "commands/solve/solve.h"

#include "playback.h"

#include <inttypes.h>
#include <string.h>

typedef struct Findings {
    const LedgeLevel *level;
    const LedgeSolution *solution;
} Findings;

/* ---- JSON ---- */

static void append_json_place(LedgeText *text, const LedgeLevel *level, LedgeRoomCell place) {
    ledge_text_append(text, "\"area\": ");
    ledge_text_append_quoted(text, level->map.areas[place.area].name);
    ledge_text_format(text, ", \"at\": [%d, %d]", place.cell.column, place.cell.row);
}

static void append_json_prizes(LedgeText *text, Findings findings) {
    const LedgeSolution *solution = findings.solution;
    const char *separator = "";
    ledge_text_format(text, ", \"prizes\": %u, \"missed\": [", solution->prizes.count);
    for (uint32_t index = 0; index < solution->prizes.count; index++) {
        const LedgePrize *prize = &solution->prizes.items[index];
        if (!prize->reached) {
            ledge_text_format(text, "%s{\"block\": ", separator);
            ledge_text_append_quoted(text, findings.level->blocks[prize->block].name);
            ledge_text_append(text, ", ");
            append_json_place(text, findings.level, prize->place);
            ledge_text_append(text, "}");
            separator = ", ";
        }
    }
    ledge_text_append(text, "]");
}

static void append_json_abilities(LedgeText *text, const char *key, const SolveGame *game,
                                  AbilitySet abilities) {
    if (!abilities) {
        return;
    }
    const char *separator = "";
    ledge_text_format(text, ", \"%s\": [", key);
    for (int32_t index = 0; index < game->abilities.count; index++) {
        if (abilities & ability_bit(index)) {
            ledge_text_append(text, separator);
            ledge_text_append_quoted(text, game->abilities.items[index]);
            separator = ", ";
        }
    }
    ledge_text_append(text, "]");
}

static void append_json(LedgeText *text, const SolveTask *task, Findings findings) {
    const LedgeSolution *solution = findings.solution;
    ledge_text_append(text, "{\"level\": ");
    ledge_text_append_quoted(text, task->path);
    if (task->exit) {
        ledge_text_append(text, ", \"exit\": ");
        ledge_text_append_quoted(text, task->exit);
    }
    ledge_text_format(text, ", \"result\": \"%s\", \"ticks\": %" PRId64,
                      solution->won ? "solved" : "not_found", solution->ticks);
    if (solution->won) {
        ledge_text_format(text, ", \"replay_ticks\": %d", solution->replay.ticks);
    } else {
        ledge_text_format(text, ", \"exhausted\": %s, \"furthest\": {",
                          solution->exhausted ? "true" : "false");
        append_json_place(text, findings.level, solution->furthest);
        ledge_text_append(text, "}");
    }
    append_json_abilities(text, "abilities", task->game, task->has);
    append_json_abilities(text, "needs", task->game, task->needs);
    if (task->prizes) {
        append_json_prizes(text, findings);
    }
    ledge_text_append(text, "}\n");
}

/* ---- Words ---- */

static void append_place(LedgeText *text, const LedgeLevel *level, LedgeRoomCell place) {
    ledge_text_format(text, "[%d, %d]", place.cell.column, place.cell.row);
    if (level->map.area_count > 1) {
        ledge_text_append(text, " in ");
        ledge_text_append_printable(text, level->map.areas[place.area].name);
    }
}

static void append_prizes(LedgeText *text, Findings findings) {
    const LedgeSolution *solution = findings.solution;
    ledge_text_format(text, "  reached %u of %u coins and boxes\n", solution->prizes_reached,
                      solution->prizes.count);
    for (uint32_t index = 0; index < solution->prizes.count; index++) {
        const LedgePrize *prize = &solution->prizes.items[index];
        if (!prize->reached) {
            ledge_text_append(text, "  missed ");
            ledge_text_append_printable(text, findings.level->blocks[prize->block].name);
            ledge_text_append(text, " at ");
            append_place(text, findings.level, prize->place);
            ledge_text_append(text, "\n");
        }
    }
}

static void append_needs(LedgeText *text, const SolveTask *task) {
    const SolveGame *game = task->game;
    const char *separator = ", from ";
    ledge_text_append(text, "  needs ");
    solve_append_abilities(text, game, task->needs);
    for (int32_t level = 0; level < (int32_t)game->pack.levels.count; level++) {
        if (solve_grants(game, level) & task->needs) {
            ledge_text_append(text, separator);
            ledge_text_append_printable(text, game->pack.levels.items[level].file);
            separator = ", ";
        }
    }
    ledge_text_append(text, ": a player may arrive without that, and have to come back\n");
}

static void append_words(LedgeText *text, const SolveTask *task, Findings findings) {
    const LedgeSolution *solution = findings.solution;
    ledge_text_append_printable(text, task->path);
    if (task->exit) {
        ledge_text_append(text, ", exit ");
        ledge_text_append_printable(text, task->exit);
    }
    if (task->has) {
        ledge_text_append(text, ", with ");
        solve_append_abilities(text, task->game, task->has);
    }
    if (solution->won) {
        int32_t tenths = (solution->replay.ticks + 3) / 6;
        ledge_text_format(text, ": solved: a run of %d.%d s", tenths / 10, tenths % 10);
    } else {
        ledge_text_append(text, ": not_found: the furthest place reached is ");
        append_place(text, findings.level, solution->furthest);
    }
    ledge_text_format(text, " (%" PRId64 " ticks searched", solution->ticks);
    if (solution->exhausted) {
        ledge_text_append(text, "; nothing new was left to try");
    } else if (!solution->won || solution->prizes_reached < solution->prizes.count) {
        ledge_text_append(text, "; a larger --budget searches longer");
    }
    ledge_text_append(text, ")\n");
    if (task->needs) {
        append_needs(text, task);
    }
    if (task->prizes) {
        append_prizes(text, findings);
    }
}

static bool write_files(const SolveRequest *request, SolveTask *task, const LedgeLevel *level,
                        LedgeSolution *solution) {
    const char *replay_path = task->outputs[SOLVE_REPLAY];
    const char *map_path = task->outputs[SOLVE_MAP];
    bool written = true;
    if (replay_path && solution->won) {
        solution->replay.physics_chosen = request->invocation->physics != NULL;
        written = ledge_replay_write(&solution->replay, replay_path, &task->diagnostics);
    }
    return (!map_path || solve_draw_map(level, solution, map_path, &task->diagnostics)) && written;
}

/* Puts a win with these abilities in the place of `solution`. Returns the search's result. */
static LedgeSolveResult try_with(const LedgeLevel *level, SolveTask *task, AbilitySet needs,
                                 LedgeSolveOptions options, LedgeSolution *solution) {
    LedgeSolution other;
    LedgeSolveResult result = solve_with(level, task->game, task->has | needs,
                                         (LedgeSolveAim){.exit = task->exit}, options, &other);
    if (result == LEDGE_SOLVED) {
        LedgeSolution former = *solution;
        *solution = other;
        other = former;
        task->needs = needs;
    }
    ledge_solution_free(&other);
    return result;
}

/* With all that a player could come back with, and then without each of those in turn. */
static LedgeSolveResult come_back(const LedgeLevel *level, SolveTask *task, LedgeSolveOptions options,
                                  LedgeSolution *solution) {
    LedgeSolveResult result = try_with(level, task, task->could_have & ~task->has, options, solution);
    for (int32_t index = 0; result == LEDGE_SOLVED && index < ABILITY_LIMIT; index++) {
        AbilitySet fewer = task->needs & ~ability_bit(index);
        if (fewer && fewer != task->needs) {
            LedgeSolveResult without = try_with(level, task, fewer, options, solution);
            result = without == LEDGE_NOT_FOUND ? result : without;
        }
    }
    return result;
}

/* A prize also counts if it can be had on coming back. */
static LedgeSolveResult come_back_for_prizes(const LedgeLevel *level, const SolveTask *task,
                                             LedgeSolveOptions options, LedgeSolution *solution) {
    LedgeSolution other;
    LedgeSolveResult result =
        solve_with(level, task->game, task->has | task->could_have, (LedgeSolveAim){0}, options, &other);
    for (uint32_t index = 0; other.prizes.count == solution->prizes.count && index < other.prizes.count;
         index++) {
        bool is_new = other.prizes.items[index].reached && !solution->prizes.items[index].reached;
        solution->prizes.items[index].reached |= is_new;
        solution->prizes_reached += is_new;
    }
    ledge_solution_free(&other);
    return result == LEDGE_NOT_FOUND ? LEDGE_SOLVED : result;
}

static LedgeSolveResult search(const LedgeLevel *level, SolveTask *task, LedgeSolveOptions options,
                               LedgeSolution *solution) {
    options.prizes = task->prizes;
    LedgeSolveResult result =
        solve_with(level, task->game, task->has, (LedgeSolveAim){.exit = task->exit}, options, solution);
    if (result == LEDGE_NOT_FOUND && task->could_have & ~task->has) {
        result = come_back(level, task, options, solution);
    }
    if (result == LEDGE_SOLVED && solution->prizes_reached < solution->prizes.count &&
        task->could_have & ~(task->has | task->needs)) {
        result = come_back_for_prizes(level, task, options, solution);
    }
    return result;
}

static bool check_exit(const LedgeLevel *level, SolveTask *task) {
    LedgeSuggestion suggestion = {.given = task->exit};
    LedgeText all = {0};
    const char *name = NULL;
    while ((name = ledge_level_next_exit(level, name)) && strcmp(name, task->exit) != 0) {
        ledge_suggestion_offer(&suggestion, name);
        ledge_text_format(&all, "%s\"%s\"", all.length ? ", " : "; it has ", name);
    }
    if (!name) {
        ledge_report_file(&task->diagnostics, LEDGE_ERROR, task->path, "the level has no exit \"%s\"%s",
                          task->exit, suggestion.best ? suggestion.hint : ledge_text_string(&all));
    }
    ledge_text_free(&all);
    return name != NULL;
}

static bool check_given(const LedgeLevel *level, SolveTask *task) {
    bool known = true;
    for (int32_t index = 0; task->game->given & ability_bit(index); index++) {
        known &= playback_check_ability(level, task->game->abilities.items[index], &task->diagnostics);
    }
    return known;
}

void solve_run_task(const SolveRequest *request, SolveTask *task, LedgeSolveOptions options) {
    LedgeLevel *level = invocation_read_level(request->invocation, task->path, &task->diagnostics);
    if (!level || (task->exit && !check_exit(level, task)) || !check_given(level, task)) {
        ledge_level_destroy(level);
        return;
    }
    LedgeSolution solution;
    LedgeSolveResult result = search(level, task, options, &solution);
    if (result == LEDGE_SOLVED || result == LEDGE_NOT_FOUND) {
        (request->json ? append_json : append_words)(&task->report, task, (Findings){level, &solution});
        task->passed = write_files(request, task, level, &solution) && solution.won &&
                       solution.prizes_reached == solution.prizes.count;
    }
    if (result == LEDGE_SOLVE_OUT_OF_MEMORY || task->report.failed) {
        task->passed = false;
        ledge_report_file(&task->diagnostics, LEDGE_ERROR, task->path,
                          "the search ran out of memory; try fewer --jobs or a smaller --budget");
    } else if (result == LEDGE_SOLVE_UNREPEATABLE) {
        ledge_report_file(&task->diagnostics, LEDGE_ERROR, task->path,
                          "a winning run did not win again from the start; a plugin must keep all its state "
                          "in the world");
    }
    task->stopped = result == LEDGE_SOLVE_STOPPED;
    ledge_solution_free(&solution);
    ledge_level_destroy(level);
}
