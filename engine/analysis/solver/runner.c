#include "analysis/solver/runner.h"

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

bool ledge_runner_list_prizes(LedgeRunner *runner) {
    const LedgeMap *map = runner->world->map;
    for (int32_t room = 0; room < (int32_t)map->area_count; room++) {
        const LedgeArea *area = &map->areas[room];
        for (int32_t index = 0; index < area->width * area->height; index++) {
            LedgeCell cell = {index / area->height, index % area->height};
            int32_t block = map->cells[ledge_area_index(area, cell)];
            if (giving_triggers(runner->survey, block) &&
                !LEDGE_LIST_APPEND(runner->solution->prizes, (LedgePrize){{room, cell}, block, false})) {
                return false;
            }
        }
    }
    return true;
}

bool ledge_runner_add_missed(const LedgeRunner *runner, const LedgeTerrain *terrain, LedgeSites *sites) {
    for (uint32_t index = 0; index < runner->solution->prizes.count; index++) {
        const LedgePrize *prize = &runner->solution->prizes.items[index];
        if (!prize->reached &&
            !ledge_terrain_add_contacts(terrain, prize->place, giving_triggers(runner->survey, prize->block),
                                        sites)) {
            return false;
        }
    }
    return true;
}

static int compare_with_prize(const void *place, const void *prize) {
    const LedgeRoomCell *first = place;
    const LedgeRoomCell *second = &((const LedgePrize *)prize)->place;
    if (first->area != second->area) {
        return first->area - second->area;
    }
    return first->cell.column != second->cell.column ? first->cell.column - second->cell.column
                                                     : first->cell.row - second->cell.row;
}

static bool is_edited(const LedgeWorld *world, LedgeRoomCell place) {
    uint32_t cell = ledge_area_index(&world->map->areas[place.area], place.cell);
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
static void note_firing(LedgeRunner *runner, const LedgeEvent *event, bool gained) {
    LedgeSolution *solution = runner->solution;
    const LedgeBlockFacts *facts = &runner->survey->blocks[event->value];
    uint32_t trigger = facts->gives ? facts->gives & trigger_named(event->name) : 0;
    if (!trigger) {
        return;
    }
    LedgeRoomCell place = {event->place.area, ledge_cell_at(event->place.at)};
    LedgePrize *prize =
        bsearch(&place, solution->prizes.items, solution->prizes.count, sizeof *prize, compare_with_prize);
    if (prize && !prize->reached &&
        (!(facts->withholds & trigger) || gained || is_edited(runner->world, place))) {
        prize->reached = true;
        solution->prizes_reached++;
    }
}

LedgeOutcome ledge_runner_step(LedgeRunner *runner, LedgeButtons buttons) {
    LedgeWorld *world = runner->world;
    LedgeSolution *solution = runner->solution;
    if (ledge_runner_is_spent(runner)) {
        return LEDGE_DIED;
    }
    solution->ticks++;
    runner->work_left -= world->entities.count;
    int32_t coins = ledge_player(world)->progress.coins;
    LedgeOutcome outcome = ledge_world_step(world, buttons);

    LedgeCell cell = ledge_player_cell(world).cell;
    if (ledge_area_contains(&world->area, cell)) {
        solution->visited[ledge_area_index(&world->area, cell)] = true;
    }
    for (uint32_t index = 0; index < world->events.count; index++) {
        if (world->events.items[index].type == LEDGE_EVENT_RULE &&
            solution->prizes_reached < solution->prizes.count) {
            note_firing(runner, &world->events.items[index], ledge_player(world)->progress.coins > coins);
        }
    }
    return outcome;
}
