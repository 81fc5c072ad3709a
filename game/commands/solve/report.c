/* What came of a task, as JSON or in words. */
#include "commands/solve/solve.h"

#include <inttypes.h>

/* The deadliest places that are named in words. */
#define DANGERS_TOLD 3

void solve_append_deaths(LedgeText *text, int32_t deaths) {
    ledge_text_format(text, "%d.%03d", deaths / LEDGE_DIFFICULTY_WINS, deaths % LEDGE_DIFFICULTY_WINS);
}

/* ---- JSON ---- */

static void append_json_place(LedgeText *text, const LedgeLevel *level, LedgeRoomCell place) {
    ledge_text_append(text, "\"area\": ");
    ledge_text_append_quoted(text, level->map.areas[place.area].name);
    ledge_text_format(text, ", \"at\": [%d, %d]", place.cell.column, place.cell.row);
}

static void append_json_prizes(LedgeText *text, const SolveFindings *findings) {
    const LedgeSolution *solution = findings->solution;
    const char *separator = "";
    ledge_text_format(text, ", \"prizes\": %u, \"missed\": [", solution->prizes.count);
    for (uint32_t index = 0; index < solution->prizes.count; index++) {
        const LedgePrize *prize = &solution->prizes.items[index];
        if (!prize->reached) {
            ledge_text_format(text, "%s{\"block\": ", separator);
            ledge_text_append_quoted(text, findings->level->blocks[prize->block].name);
            ledge_text_append(text, ", ");
            append_json_place(text, findings->level, prize->place);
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

/* The buttons, after a line for each ability that the player arrives with. */
static void append_script(LedgeText *text, const SolveTask *task, const LedgeReplay *replay) {
    for (int32_t index = 0; index < task->game->abilities.count; index++) {
        if ((task->has | task->needs) & ability_bit(index)) {
            ledge_text_format(text, "ability %s=1\n", task->game->abilities.items[index]);
        }
    }
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        LedgeStretch stretch = replay->stretches.items[index];
        ledge_text_format(text, "%s%" PRId32, index > 0 ? "\n" : "", stretch.ticks);
        for (unsigned button = 0; ledge_button_names[button]; button++) {
            if (stretch.buttons & 1U << button) {
                ledge_text_format(text, " %s", ledge_button_names[button]);
            }
        }
    }
}

static void append_json_text(LedgeText *text, const char *key, const char *value) {
    ledge_text_format(text, ", \"%s\": ", key);
    ledge_text_append_quoted(text, value);
}

static void append_json_stuck(LedgeText *text, const SolveTask *task, const SolveFindings *findings) {
    LedgeText script = {0};
    ledge_text_append(text, ", \"stuck\": [");
    for (uint32_t index = 0; index < findings->stuck->places.count; index++) {
        const LedgeStuckPlace *place = &findings->stuck->places.items[index];
        ledge_text_append(text, index > 0 ? ", {" : "{");
        append_json_place(text, findings->level, place->place);
        ledge_text_format(text, ", \"proved\": %s", place->proved ? "true" : "false");
        append_json_text(text, "cause", place->cause);
        if (place->proved) {
            append_json_text(text, "reason", place->proof.reason);
        }
        ledge_text_clear(&script);
        append_script(&script, task, &place->replay);
        append_json_text(text, "script", ledge_text_string(&script));
        ledge_text_append(text, "}");
    }
    ledge_text_append(text, findings->stuck->is_cut_short ? "], \"stuck_cut_short\": true" : "]");
    text->failed |= script.failed;
    ledge_text_free(&script);
}

static void append_json_difficulty(LedgeText *text, const SolveFindings *findings) {
    const LedgeDifficulty *difficulty = findings->difficulty;
    ledge_text_append(text, ", \"difficulty\": ");
    solve_append_deaths(text, difficulty->deaths);
    ledge_text_append(text, ", \"deaths\": [");
    for (uint32_t index = 0; index < difficulty->dangers.count; index++) {
        ledge_text_append(text, index > 0 ? ", {" : "{");
        append_json_place(text, findings->level, difficulty->dangers.items[index].place);
        ledge_text_append(text, ", \"deaths\": ");
        solve_append_deaths(text, difficulty->dangers.items[index].deaths);
        ledge_text_append(text, "}");
    }
    ledge_text_append(text, "]");
    LedgeRhythm rhythm = difficulty->rhythm;
    if (rhythm.period > 0) {
        ledge_text_format(text, ", \"rhythm\": {\"period\": %d, \"hold\": %d, \"delay\": %d, \"run\": %s}",
                          rhythm.period, rhythm.hold, rhythm.delay, rhythm.runs ? "true" : "false");
    }
}

void solve_append_json(LedgeText *text, const SolveTask *task, const SolveFindings *findings) {
    const LedgeSolution *solution = findings->solution;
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
        append_json_place(text, findings->level, solution->furthest);
        ledge_text_append(text, "}");
    }
    if (findings->proof) {
        ledge_text_append(text, ", \"impossible\": true");
        append_json_text(text, "reason", findings->proof->reason);
    }
    append_json_abilities(text, "abilities", task->game, task->has);
    append_json_abilities(text, "needs", task->game, task->needs);
    if (task->prizes) {
        append_json_prizes(text, findings);
    }
    if (findings->stuck) {
        append_json_stuck(text, task, findings);
    }
    if (findings->difficulty) {
        append_json_difficulty(text, findings);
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

static void append_prizes(LedgeText *text, const SolveFindings *findings) {
    const LedgeSolution *solution = findings->solution;
    ledge_text_format(text, "  reached %u of %u coins and boxes\n", solution->prizes_reached,
                      solution->prizes.count);
    for (uint32_t index = 0; index < solution->prizes.count; index++) {
        const LedgePrize *prize = &solution->prizes.items[index];
        if (!prize->reached) {
            ledge_text_append(text, "  missed ");
            ledge_text_append_printable(text, findings->level->blocks[prize->block].name);
            ledge_text_append(text, " at ");
            append_place(text, findings->level, prize->place);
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

static void append_stuck(LedgeText *text, const SolveTask *task, const SolveFindings *findings) {
    const LedgeStuckReport *stuck = findings->stuck;
    for (uint32_t index = 0; index < stuck->places.count; index++) {
        const LedgeStuckPlace *place = &stuck->places.items[index];
        ledge_text_format(text, "  stuck %u at ", index + 1);
        append_place(text, findings->level, place->place);
        ledge_text_append(text, ": ");
        ledge_text_append_printable(text, place->cause);
        ledge_text_append(text, place->proved ? "\n    proved: " : "\n    suspected: ");
        ledge_text_append_printable(text, place->proved ? place->proof.reason
                                                        : "a long search found no win from there");
        ledge_text_append(text, "\n");
    }
    if (stuck->places.count > 0 && !task->outputs[SOLVE_REPLAY]) {
        ledge_text_append(text, "  --out also writes a replay that leads to each\n");
    }
    if (stuck->is_cut_short) {
        ledge_text_append(text, "  the look for stuck places was cut short, so there may be more\n");
    } else if (stuck->result == LEDGE_SOLVED && stuck->places.count == 0) {
        ledge_text_append(text, "  found nowhere to get stuck\n");
    }
}

static void append_rhythm(LedgeText *text, LedgeRhythm rhythm) {
    ledge_text_format(text, "  it falls to %s: hold right%s",
                      rhythm.hold > 0 ? "a fixed rhythm" : "no skill at all", rhythm.runs ? " and run" : "");
    if (rhythm.hold > 0) {
        ledge_text_format(text, ", and jump for the %s %d ticks of every %d",
                          rhythm.delay > 0 ? "last" : "first", rhythm.hold, rhythm.period);
    }
    ledge_text_append(text, "\n");
}

static void append_difficulty(LedgeText *text, const SolveFindings *findings) {
    const LedgeDifficulty *difficulty = findings->difficulty;
    ledge_text_append(text, "  difficulty: ");
    solve_append_deaths(text, difficulty->deaths);
    ledge_text_append(text, " deaths for each win\n");
    for (uint32_t index = 0; index < difficulty->dangers.count && index < DANGERS_TOLD; index++) {
        ledge_text_append(text, "    ");
        solve_append_deaths(text, difficulty->dangers.items[index].deaths);
        ledge_text_append(text, " at ");
        append_place(text, findings->level, difficulty->dangers.items[index].place);
        ledge_text_append(text, "\n");
    }
    if (difficulty->rhythm.period > 0) {
        append_rhythm(text, difficulty->rhythm);
    }
}

void solve_append_words(LedgeText *text, const SolveTask *task, const SolveFindings *findings) {
    const LedgeSolution *solution = findings->solution;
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
        append_place(text, findings->level, solution->furthest);
    }
    ledge_text_format(text, " (%" PRId64 " ticks searched", solution->ticks);
    if (!(solution->won || findings->proof) || solution->prizes_reached < solution->prizes.count) {
        ledge_text_append(text, solution->exhausted ? "; nothing new was left to try"
                                                    : "; a larger --budget searches longer");
    }
    ledge_text_append(text, ")\n");
    if (findings->proof) {
        ledge_text_append(text, "  it cannot be won: ");
        ledge_text_append_printable(text, findings->proof->reason);
        ledge_text_append(text, "\n");
    }
    if (task->needs) {
        append_needs(text, task);
    }
    if (task->prizes) {
        append_prizes(text, findings);
    }
    if (findings->stuck) {
        append_stuck(text, task, findings);
    }
    if (findings->difficulty) {
        append_difficulty(text, findings);
    }
}
