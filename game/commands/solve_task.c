/* Solving one level, and the words for what came of it. */
#include "commands/solve.h"

#include <inttypes.h>

typedef struct Findings {
    const LedgeLevel *level;
    const LedgeSolution *solution;
    bool has_prizes;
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

static void append_json(LedgeText *text, const char *path, Findings findings) {
    const LedgeSolution *solution = findings.solution;
    ledge_text_append(text, "{\"level\": ");
    ledge_text_append_quoted(text, path);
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
    if (findings.has_prizes) {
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

static void append_words(LedgeText *text, const char *path, Findings findings) {
    const LedgeSolution *solution = findings.solution;
    ledge_text_append_printable(text, path);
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
    if (findings.has_prizes) {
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

void solve_run_task(const SolveRequest *request, SolveTask *task, LedgeSolveOptions options) {
    LedgeLevel *level = invocation_read_level(request->invocation, task->path, &task->diagnostics);
    if (!level) {
        return;
    }
    LedgeSolution solution;
    LedgeSolveResult result = ledge_solve(level, options, &solution);
    if (result == LEDGE_SOLVED || result == LEDGE_NOT_FOUND) {
        (request->json ? append_json : append_words)(&task->report, task->path,
                                                     (Findings){level, &solution, options.prizes});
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
