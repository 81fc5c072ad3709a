/* The way that a win would take if there were no gravity, and walls could be dug through at a price. It only
 * chooses which obstacle to name, so a poor choice gives a poor reason and never a wrong proof. */
#include "analysis/proof/futures.h"
#include "analysis/proof/reason.h"
#include "platformer/vocabulary/words.h"

#include <stdlib.h>

typedef enum Passage {
    THROUGH_AIR,
    THROUGH_DOOR, /* a wall that has rules, or follows a switch */
    THROUGH_WALL,
    THROUGH_ROOF, /* a wall in a room's top row: a way over the room is seldom the one that was meant */
    PASSAGE_COUNT,
} Passage;

static const uint32_t COSTS[PASSAGE_COUNT] = {1, 3, 1000, 100000};

typedef struct Step {
    uint32_t cost; /* from 1; 0 until it is queued */
    uint32_t from;
    bool wins, warps;
} Step;

/* A spot's cost depends on the spot alone, so with a queue for each cost, each is queued once. */
typedef struct Search {
    LedgeProver *prover;
    Step *steps;
    SpotList queues[PASSAGE_COUNT];
    uint32_t heads[PASSAGE_COUNT];
    bool *is_destination; /* for each block, whether its cells have been gone to */
} Search;

static Passage passage_of(LedgeProver *prover, uint32_t spot) {
    const Room *room = ledge_spots_room(prover, spot);
    if (ledge_flood_fits(prover, prover->floods, room, spot)) {
        return THROUGH_AIR;
    }
    if ((prover->spots[spot].traits & (SPOT_LIVE | SPOT_OPEN)) == SPOT_LIVE &&
        ledge_route_may_be(prover, spot, SPOT_OPEN)) {
        return THROUGH_DOOR;
    }
    return room_cell(room, spot).row == 0 ? THROUGH_ROOF : THROUGH_WALL;
}

static void go(Search *search, uint32_t from, uint32_t spot) {
    LedgeProver *prover = search->prover;
    if (search->steps[spot].cost == 0 && !(prover->spots[spot].traits & (SPOT_BORDER | SPOT_PIT))) {
        Passage passage = passage_of(prover, spot);
        search->steps[spot].cost = search->steps[from].cost + COSTS[passage];
        search->steps[spot].from = from;
        prover_append(prover, &search->queues[passage], spot);
    }
}

bool ledge_route_may_be(LedgeProver *prover, uint32_t spot, uint32_t trait) {
    uint32_t index;
    ledge_blocks_deed(prover, spot, &index);
    Futures futures = ledge_futures_of_cell(prover, index);
    ledge_futures_complete(&futures);
    bool found = false;
    for (uint32_t each = 0; each < futures.count; each++) {
        found |= (prover->blocks[prover->pending[each]].traits & trait) != 0;
    }
    return found;
}

static uint32_t spot_at(const LedgeProver *prover, LedgePlace place) {
    LedgeSpan span = ledge_spots_span(prover, (Site){place.area, ledge_cell_box(ledge_cell_nearest(place))});
    return room_spot(&prover->rooms[place.area], (LedgeCell){span.left, span.top});
}

static void go_to_block(Search *search, uint32_t from, int32_t block) {
    const LedgeProver *prover = search->prover;
    for (uint32_t index = 0; !search->is_destination[block] && index < prover->level->map.cell_count;
         index++) {
        uint32_t spot =
            prover->world->cells[index] == block ? ledge_spots_of_cell(prover, index) : UINT32_MAX;
        if (spot < prover->rooms[prover->level->map.area_count - 1].end) {
            go(search, from, spot);
        }
    }
    search->is_destination[block] = true;
}

static void go_by_rules(Search *search, uint32_t spot) {
    const LedgeProver *prover = search->prover;
    uint32_t index;
    int32_t here = ledge_blocks_deed(prover, spot, &index).site.area;
    int32_t own = ledge_world_tile_at(prover->world, index);
    const LedgeBlock *block = &prover->level->blocks[own];
    for (const LedgeRule *rule = block->rules; rule && rule < block->rules + block->rule_count; rule++) {
        for (const LedgeRuleAction *step = rule->actions; step && step < rule->actions + rule->action_count;
             step++) {
            if (step->action == &ledge_action_teleport) {
                int32_t area = ledge_proof_argument(step, "area");
                const LedgeVector *to = ledge_proof_field(step->action->parameters, step->arguments, "to");
                go(search, spot, spot_at(prover, (LedgePlace){area == LEDGE_NONE ? here : area, *to}));
            } else if (step->action == &ledge_action_teleport_to_next) {
                go_to_block(search, spot,
                            ledge_word_index(step->arguments) == LEDGE_NONE
                                ? own
                                : ledge_word_index(step->arguments));
            }
        }
    }
}

static void go_on(Search *search, uint32_t spot) {
    LedgeProver *prover = search->prover;
    const LedgeMap *map = &prover->level->map;
    const Room *room = ledge_spots_room(prover, spot);
    const LedgeArea *area = &map->areas[room - prover->rooms];
    go(search, spot, spot + 1);
    go(search, spot, spot - 1);
    go(search, spot, spot + (uint32_t)room->stride);
    go(search, spot, spot - (uint32_t)room->stride);
    if (prover->spots[spot].traits & SPOT_LIVE) {
        go_by_rules(search, spot);
    }
    for (uint32_t index = area->first_spawn; search->steps[spot].warps && index < area->end_spawn; index++) {
        const LedgeKind *kind = &prover->level->kinds[map->spawns[index].kind];
        if (prover->kinds[map->spawns[index].kind].part == KIND_WARP &&
            spot_at(prover, map->spawns[index].place) == spot) {
            go(search, spot, spot_at(prover, kind->type->destination(kind, map->spawns[index].place)));
        }
    }
}

static bool rules_win(const LedgeProver *prover, const LedgeRule *rules, size_t count) {
    bool wins = false;
    for (const LedgeRule *rule = rules; rule && rule < rules + count; rule++) {
        for (const LedgeRuleAction *step = rule->actions; step && step < rule->actions + rule->action_count;
             step++) {
            wins |= ledge_words_wins(prover->level, step, prover->exit) ||
                    (step->action == &ledge_action_spawn &&
                     ledge_spawns_is_goal(prover, ledge_proof_argument(step, "entity")));
        }
    }
    return wins;
}

bool ledge_route_block_wins(LedgeProver *prover, int32_t block) {
    Futures futures = ledge_futures_of_block(prover, block);
    ledge_futures_complete(&futures);
    bool wins = false;
    for (uint32_t each = 0; each < futures.count; each++) {
        const LedgeBlock *future = &prover->level->blocks[prover->pending[each]];
        wins |= rules_win(prover, future->rules, future->rule_count);
    }
    return wins;
}

bool ledge_route_kind_wins(const LedgeProver *prover, int32_t kind) {
    size_t count;
    const LedgeRule *rules = ledge_kind_rules(&prover->level->kinds[kind], &count);
    return ledge_spawns_is_goal(prover, kind) || rules_win(prover, rules, count);
}

static void mark_wins_in(Search *search, Site site) {
    LedgeSpan span = ledge_spots_span(search->prover, site);
    FOR_CELLS(cell, span) {
        search->steps[room_spot(&search->prover->rooms[site.area], cell)].wins = true;
    }
}

/* Returns the room of one of them, or LEDGE_NONE. */
static int32_t mark_wins(Search *search) {
    LedgeProver *prover = search->prover;
    const LedgeLevel *level = prover->level;
    int32_t area = LEDGE_NONE;
    for (const LedgeSpawn *spawn = level->map.spawns;
         spawn && spawn < level->map.spawns + level->map.spawn_count; spawn++) {
        search->steps[spot_at(prover, spawn->place)].warps |= prover->kinds[spawn->kind].part == KIND_WARP;
        if (ledge_route_kind_wins(prover, spawn->kind)) {
            mark_wins_in(search, ledge_spawns_range(prover, spawn));
            area = spawn->place.area;
        }
    }
    for (int32_t block = 0; block < (int32_t)level->block_count; block++) {
        bool wins = level->block_is_used[block] && ledge_route_block_wins(prover, block);
        for (uint32_t index = 0; wins && index < level->map.cell_count; index++) {
            uint32_t same;
            Site site = prover->world->cells[index] == block
                            ? ledge_blocks_deed(prover, ledge_spots_of_cell(prover, index), &same).site
                            : (Site){0};
            if (site.box.width > 0) {
                mark_wins_in(search, site);
                area = site.area;
            }
        }
    }
    return area;
}

bool ledge_route_is_footing(const LedgeProver *prover, uint32_t spot) {
    const Room *room = ledge_spots_room(prover, spot);
    const Spot *at = &prover->spots[spot];
    bool is_on_crate = (at->traits & (SPOT_CRATE | SPOT_SHOVES | SPOT_WATER | SPOT_LADDER)) == SPOT_CRATE &&
                       !(at[room->stride].traits & SPOT_FLOOR);
    return !is_on_crate && (ledge_flood_footing(prover, prover->floods, room, spot).flags & LABEL_FIRM);
}

static void start_from_footings(Search *search) {
    LedgeProver *prover = search->prover;
    const Flood *hero = prover->floods;
    for (uint32_t index = 0; index < hero->reached.count; index++) {
        uint32_t spot = hero->reached.items[index];
        /* The first is where the player is. */
        if (index == 0 || ledge_route_is_footing(prover, spot)) {
            go(search, spot, spot);
        }
    }
}

/* UINT32_MAX when there is none left. */
static uint32_t take_cheapest(Search *search) {
    uint32_t best = UINT32_MAX;
    uint32_t *head = NULL;
    for (int32_t passage = 0; passage < PASSAGE_COUNT; passage++) {
        const SpotList *queue = &search->queues[passage];
        uint32_t spot =
            search->heads[passage] < queue->count ? queue->items[search->heads[passage]] : UINT32_MAX;
        if (spot != UINT32_MAX && (!head || search->steps[spot].cost < search->steps[best].cost)) {
            best = spot;
            head = &search->heads[passage];
        }
    }
    if (head) {
        ++*head;
    }
    return best;
}

int32_t ledge_route_find(LedgeProver *prover, SpotList *route) {
    Search search = {.prover = prover,
                     .steps = calloc(prover->spot_count, sizeof *search.steps),
                     .is_destination = calloc(prover->level->block_count, sizeof *search.is_destination)};
    int32_t area = search.steps && search.is_destination ? mark_wins(&search) : LEDGE_NONE;
    if (area != LEDGE_NONE) {
        start_from_footings(&search);
    }
    uint32_t spot = take_cheapest(&search);
    for (; spot != UINT32_MAX && !search.steps[spot].wins; spot = take_cheapest(&search)) {
        go_on(&search, spot);
    }
    for (; spot != UINT32_MAX;
         spot = search.steps[spot].from == spot ? UINT32_MAX : search.steps[spot].from) {
        prover_append(prover, route, spot);
    }
    for (uint32_t index = 0; index < route->count / 2; index++) {
        uint32_t first = route->items[index];
        route->items[index] = route->items[route->count - 1 - index];
        route->items[route->count - 1 - index] = first;
    }
    for (int32_t passage = 0; passage < PASSAGE_COUNT; passage++) {
        free(search.queues[passage].items);
    }
    free(search.steps);
    free(search.is_destination);
    return area;
}
