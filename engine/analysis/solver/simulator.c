#include "analysis/solver/simulator.h"

#include <stdlib.h>

/* The triggers on which a block gives something, whatever the switches. */
static uint32_t giving_triggers(const LedgeSurvey *survey, int32_t block) {
    const LedgeBlock *type = &survey->level->blocks[block];
    uint32_t triggers = survey->blocks[block].gives;
    for (size_t index = 0; index < type->while_count; index++) {
        triggers |= survey->blocks[type->whiles[index].block].gives;
    }
    return triggers;
}

/* A prize starts with its place, so this also compares two prizes. */
static int compare_with_prize(const void *place, const void *prize) {
    const LedgeRoomCell *first = place;
    const LedgeRoomCell *second = &((const LedgePrize *)prize)->place;
    if (first->area != second->area) {
        return first->area - second->area;
    }
    return first->cell.column != second->cell.column ? first->cell.column - second->cell.column
                                                     : first->cell.row - second->cell.row;
}

bool ledge_simulator_list_prizes(LedgeSimulator *simulator) {
    const LedgeLevel *level = simulator->survey->level;
    LedgeSolution *solution = simulator->solution;
    for (uint32_t index = 0; index < level->map.cell_count; index++) {
        int32_t block = level->map.cells[index];
        if (giving_triggers(simulator->survey, block) &&
            !LEDGE_LIST_APPEND(solution->prizes, (LedgePrize){ledge_home_cell(level, index), block, false})) {
            return false;
        }
    }
    LedgePrize *prizes = solution->prizes.items;
    uint32_t count = solution->prizes.count;
    if (count > 0) {
        qsort(prizes, count, sizeof *prizes, compare_with_prize);
    }
    /* A platform's may start in the place of another, and the two then count as one. */
    solution->prizes.count = 0;
    for (uint32_t index = 0; index < count; index++) {
        if (index == 0 || compare_with_prize(&prizes[index - 1], &prizes[index]) != 0) {
            prizes[solution->prizes.count++] = prizes[index];
        }
    }
    return true;
}

bool ledge_simulator_add_missed(const LedgeSimulator *simulator, const LedgeNavGrid *grid,
                                LedgeSites *sites) {
    for (uint32_t index = 0; index < simulator->solution->prizes.count; index++) {
        const LedgePrize *prize = &simulator->solution->prizes.items[index];
        if (!prize->reached &&
            !ledge_nav_grid_add_contacts(grid, prize->place, giving_triggers(simulator->survey, prize->block),
                                         sites)) {
            return false;
        }
    }
    return true;
}

static bool is_edited(const LedgeWorld *world, uint32_t cell) {
    for (uint32_t index = 0; index < world->edits.count; index++) {
        if (world->edits.items[index].cell == cell) {
            return true;
        }
    }
    return false;
}

/* An event's name is the table's own string, so comparing addresses is enough. */
static uint32_t trigger_named(const char *name) {
    uint32_t trigger = 0;
    while (trigger < LEDGE_TRIGGER_COUNT && ledge_trigger_names[trigger] != name) {
        trigger++;
    }
    return 1U << trigger;
}

/* An event names the trigger and not the rule. Where only some of its rules give, the cell must have changed,
 * or the player must have gained. */
static void note_firing(LedgeSimulator *simulator, const LedgeEvent *event, bool gained) {
    LedgeSolution *solution = simulator->solution;
    const LedgeBlockFacts *facts = &simulator->survey->blocks[event->value];
    uint32_t trigger = facts->gives ? facts->gives & trigger_named(event->name) : 0;
    int32_t cell = trigger ? ledge_world_cell_at(simulator->world, event->place) : LEDGE_NONE;
    if (cell == LEDGE_NONE) {
        return;
    }
    LedgeRoomCell place = ledge_home_cell(simulator->survey->level, (uint32_t)cell);
    LedgePrize *prize =
        bsearch(&place, solution->prizes.items, solution->prizes.count, sizeof *prize, compare_with_prize);
    if (prize && !prize->reached &&
        (!(facts->gives_nothing & trigger) || gained || is_edited(simulator->world, (uint32_t)cell))) {
        prize->reached = true;
        solution->prizes_reached++;
    }
}

LedgeOutcome ledge_simulator_step(LedgeSimulator *simulator, LedgeButtons buttons) {
    LedgeWorld *world = simulator->world;
    LedgeSolution *solution = simulator->solution;
    if (ledge_simulator_is_spent(simulator)) {
        return LEDGE_DIED;
    }
    solution->ticks++;
    simulator->work_left -= world->entities.count;
    int32_t coins = ledge_player(world)->progress.coins;
    LedgeOutcome outcome = ledge_survey_step(simulator->survey, world, buttons);

    LedgeCell cell = ledge_player_cell(world).cell;
    if (ledge_area_contains(&world->area, cell)) {
        bool *visited = &solution->visited[ledge_area_index(&world->area, cell)];
        simulator->cells_visited += !*visited;
        *visited = true;
    }
    for (uint32_t index = 0; index < world->events.count; index++) {
        if (world->events.items[index].type == LEDGE_EVENT_RULE &&
            solution->prizes_reached < solution->prizes.count) {
            note_firing(simulator, &world->events.items[index], ledge_player(world)->progress.coins > coins);
        }
    }
    return outcome;
}
