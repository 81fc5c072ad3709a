/* A flood through every cell that is not a lasting wall. */
#include "ledge/proof.h"

#include "ledge/behaviour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct LedgeProver {
    const LedgeLevel *level;
    bool is_plain; /* one room, which only its goals win and nothing teleports in */
    bool *reached;
    LedgeCell *queue;
};

static bool rules_are_plain(const LedgeLevel *level, const LedgeRule *rules, size_t count) {
    for (size_t rule = 0; rule < count; rule++) {
        for (size_t step = 0; step < rules[rule].action_count; step++) {
            if (ledge_action_may(level, rules[rule].actions[step].action,
                                 LEDGE_WINS | LEDGE_TELEPORTS_ACTOR)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_plain(const LedgeLevel *level) {
    bool plain = level->map.area_count == 1 && level->extension_count <= 2 && !level->framing;
    for (uint32_t index = 0; plain && index < level->block_count; index++) {
        const LedgeBlock *block = &level->blocks[index];
        plain = !level->block_is_used[index] || rules_are_plain(level, block->rules, block->rule_count);
    }
    for (uint32_t index = 0; plain && index < level->kind_count; index++) {
        size_t count;
        const LedgeRule *rules = ledge_kind_rules(&level->kinds[index], &count);
        plain = !level->kind_is_used[index] ||
                (!level->kinds[index].type->destination && rules_are_plain(level, rules, count));
    }
    return plain;
}

LedgeProver *ledge_prover_create(const LedgeLevel *level) {
    LedgeProver *prover = malloc(sizeof *prover);
    if (prover) {
        *prover = (LedgeProver){level, is_plain(level), malloc(level->map.cell_count),
                                calloc(level->map.cell_count, sizeof(LedgeCell))};
    }
    if (prover && (!prover->reached || !prover->queue)) {
        ledge_prover_destroy(prover);
        return NULL;
    }
    return prover;
}

void ledge_prover_destroy(LedgeProver *prover) {
    if (prover) {
        free(prover->reached);
        free(prover->queue);
        free(prover);
    }
}

void ledge_prover_find_reach(LedgeProver *prover, const LedgeWorld *world, bool *cells) {
    const LedgeLevel *level = prover->level;
    LedgeBox box = ledge_player_entity(world)->body.box;
    LedgeCell start = ledge_cell_at(ledge_box_centre(box));
    bool claims =
        prover->is_plain && ledge_area_contains(&world->area, start) && !ledge_world_is_solid(world, box);
    size_t count = claims;
    prover->queue[0] = start;
    memset(cells, !claims, level->map.cell_count);
    for (size_t next = 0; next < count; next++) {
        for (int32_t step = 0; step < 9; step++) {
            LedgeCell cell = {prover->queue[next].column + step % 3 - 1,
                              prover->queue[next].row + step / 3 - 1};
            if (cell.row < 0) { /* the sky leads anywhere */
                memset(cells, true, level->map.cell_count);
                return;
            }
            if (ledge_area_contains(&world->area, cell) && !cells[ledge_area_index(&world->area, cell)]) {
                uint32_t index = ledge_area_index(&world->area, cell);
                const LedgeBlock *block = &level->blocks[world->cells[index]];
                cells[index] = true;
                if ((level->map.tiles[world->cells[index]].traits & (LEDGE_SOLID | LEDGE_SLOPE)) !=
                        LEDGE_SOLID ||
                    block->rule_count > 0 || block->while_count > 0) {
                    prover->queue[count++] = cell;
                }
            }
        }
    }
}

bool ledge_prove_impossible(LedgeProver *prover, const LedgeWorld *world, const char *exit,
                            LedgeProof *proof) {
    (void)exit;
    const LedgeLevel *level = prover->level;
    if (!prover->is_plain) {
        return false;
    }
    ledge_prover_find_reach(prover, world, prover->reached);
    LedgeProof found = {.reason = "the level has no goal"};
    for (uint32_t index = 0; index < level->map.spawn_count; index++) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        LedgeCell goal = ledge_cell_nearest(spawn->place);
        if (level->kinds[spawn->kind].type->role == LEDGE_ROLE_GOAL) {
            for (LedgeCell cell = {goal.column, 0}; cell.row < world->area.height; cell.row++) {
                if (!ledge_area_contains(&world->area, cell) ||
                    prover->reached[ledge_area_index(&world->area, cell)]) {
                    return false;
                }
            }
            found = (LedgeProof){.obstacle = LEDGE_OBSTACLE_WALL, .first = goal, .last = goal};
            snprintf(found.reason, sizeof found.reason, "walls shut off the goal at column %d", goal.column);
        }
    }
    if (proof) {
        *proof = found;
    }
    return true;
}
