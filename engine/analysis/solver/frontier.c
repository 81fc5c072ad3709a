#include "analysis/solver/frontier.h"

#include <stdlib.h>

/* Each is a little under a size at which its arrays would double. */
enum {
    NODE_LIMIT = 2000000,
    SEEN_LIMIT = 6000000,
    SPOT_LIMIT = 750000,
};

enum {
    SOONER = 8, /* the ticks by which an arrival must beat the earliest to count as new */
    PROGRESS_LIMIT = 4096,
    /* To the explorer nothing is further than this, or it would never look into what seems a dead end. */
    EXPLORER_HORIZON = 512 * LEDGE_STRIDE,
};

/* What each thing adds to a spot's rank. A tile of distance is LEDGE_STRIDE times `distance`. */
typedef struct Blend {
    uint32_t distance, spot_try, patch_try, progress, second;
} Blend;

static const Blend blends[LEDGE_QUEUE_COUNT] = {
    [LEDGE_QUEUE_DIVER] = {.distance = 4, .spot_try = 32, .patch_try = 2},
    [LEDGE_QUEUE_ACHIEVER] = {.distance = 1, .spot_try = 1024, .patch_try = 256, .progress = 4096},
    [LEDGE_QUEUE_EXPLORER] = {.distance = 1, .spot_try = 1024, .patch_try = 16},
    [LEDGE_QUEUE_WALKER] = {.distance = 4, .spot_try = 64, .patch_try = 4},
    [LEDGE_QUEUE_RACER] = {.distance = 4, .spot_try = 32, .patch_try = 1, .second = 30},
    [LEDGE_QUEUE_ERRAND] = {.distance = 4, .spot_try = 32, .patch_try = 2},
};

static const LedgeQueue turns[] = {LEDGE_QUEUE_DIVER, LEDGE_QUEUE_ACHIEVER, LEDGE_QUEUE_ERRAND,
                                   LEDGE_QUEUE_DIVER, LEDGE_QUEUE_EXPLORER, LEDGE_QUEUE_WALKER,
                                   LEDGE_QUEUE_ERRAND};

static uint32_t distance_of(const LedgeField *field, const LedgeTerrain *terrain, LedgeBearing bearing) {
    int32_t here = (int32_t)ledge_field_distance(field, terrain, bearing.site, bearing.lift);
    int32_t ahead = (int32_t)ledge_field_distance(field, terrain, bearing.site_ahead, bearing.lift);
    /* Speed counts for or against, by where it leads. */
    return (uint32_t)(here + 3 * LEDGE_STRIDE +
                      bearing.pace * ledge_clamp(ahead - here, -LEDGE_STRIDE, LEDGE_STRIDE));
}

static uint32_t rank_of(const LedgeFrontier *frontier, const LedgeSpot *spot, LedgeQueue queue) {
    const Blend *blend = &blends[queue];
    const LedgeField *field = queue == LEDGE_QUEUE_ERRAND ? frontier->errand_field : frontier->field;
    LedgeBearing bearing = spot->bearing;
    uint64_t rank = queue == LEDGE_QUEUE_ACHIEVER && bearing.lure > 0
                        ? (uint64_t)bearing.lure * blend->patch_try
                        : (uint64_t)distance_of(field, frontier->terrain, bearing) * blend->distance;
    rank = queue == LEDGE_QUEUE_EXPLORER && rank > EXPLORER_HORIZON ? EXPLORER_HORIZON : rank;
    rank += ((uint64_t)spot->first_tick * blend->second << frontier->haste) / LEDGE_TICKS_PER_SECOND;
    rank += (uint64_t)spot->tries * blend->spot_try;
    rank += (uint64_t)frontier->patch_tries.items[spot->patch] * blend->patch_try;
    rank += (uint64_t)ledge_max(0, PROGRESS_LIMIT - bearing.progress) * blend->progress;
    return rank < UINT32_MAX ? (uint32_t)rank : UINT32_MAX;
}

static bool admits(const LedgeFrontier *frontier, LedgeQueue queue, LedgeBearing bearing) {
    if (queue == LEDGE_QUEUE_ERRAND) {
        return frontier->errand_field && bearing.situation == frontier->errand_situation;
    }
    if (queue == LEDGE_QUEUE_RACER) {
        return frontier->is_hurried && (frontier->haste > 0 || bearing.is_steady);
    }
    return queue != LEDGE_QUEUE_WALKER || bearing.is_steady;
}

static void enqueue_in(LedgeFrontier *frontier, LedgeQueue queue, uint32_t number) {
    LedgeSpot *spot = &frontier->spots.items[number];
    if (!(spot->queued & 1 << queue) && admits(frontier, queue, spot->bearing)) {
        LedgeRanked entry = {rank_of(frontier, spot, queue), number};
        frontier->out_of_memory |= !ledge_heap_push(&frontier->queues[queue], entry);
        spot->queued |= (uint8_t)(1 << queue);
    }
}

static void enqueue(LedgeFrontier *frontier, uint32_t number) {
    for (LedgeQueue queue = 0; queue < LEDGE_QUEUE_COUNT; queue++) {
        enqueue_in(frontier, queue, number);
    }
}

/* The tables hold one more than each index, so that 0 is a new entry. */
static LedgeSpot *find_spot(LedgeFrontier *frontier, const LedgeSignature *signature) {
    uint32_t *number = ledge_table_at(&frontier->spot_numbers, signature->spot);
    if (number && *number == 0) {
        uint32_t *patch = ledge_table_at(&frontier->patch_numbers, signature->patch);
        if (!patch || (*patch == 0 && !LEDGE_LIST_APPEND(frontier->patch_tries, 0))) {
            return NULL;
        }
        *patch = *patch > 0 ? *patch : frontier->patch_tries.count;
        LedgeSpot spot = {.bearing = signature->bearing,
                          .patch = *patch - 1,
                          .earliest = INT32_MAX,
                          .first_tick = INT32_MAX};
        if (!LEDGE_LIST_APPEND(frontier->spots, spot)) {
            return NULL;
        }
        *number = frontier->spots.count;
    }
    return number ? &frontier->spots.items[*number - 1] : NULL;
}

/* Marks a state as seen. Returns the coarsest grain at which it was new, or LEDGE_GRAIN_COUNT. */
static int mark_seen(LedgeFrontier *frontier, const LedgeSignature *signature) {
    int newest = LEDGE_GRAIN_COUNT;
    for (int grain = LEDGE_GRAIN_COUNT - 1; grain >= 0; grain--) {
        uint32_t *seen = ledge_table_at(&frontier->seen, signature->grains[grain]);
        frontier->out_of_memory |= !seen;
        if (!seen || *seen) {
            break;
        }
        *seen = 1;
        newest = grain;
    }
    return newest;
}

uint32_t ledge_frontier_offer(LedgeFrontier *frontier, LedgeNode node, const LedgeSignature *signature,
                              int32_t tick, bool urgent) {
    int grain = mark_seen(frontier, signature);
    LedgeSpot *spot = find_spot(frontier, signature);
    if (!spot) {
        frontier->out_of_memory = true;
        return LEDGE_NO_NODE;
    }
    bool is_race = node.since > 0 || frontier->terrain->survey->level->time > 0;
    bool is_sooner = tick - node.since < spot->earliest - SOONER;
    if (grain == LEDGE_GRAIN_COUNT && !(is_race && is_sooner)) {
        return LEDGE_NO_NODE;
    }
    if (is_sooner || urgent) {
        spot->earliest = ledge_min(spot->earliest, tick - node.since);
        grain = LEDGE_GRAIN_COARSE;
    }
    if (frontier->haste > 0 && tick < spot->first_tick - SOONER) {
        /* What was tried from here was tried too late. */
        spot->tries = 0;
        spot->queued &= (uint8_t) ~(1 << LEDGE_QUEUE_RACER);
    }
    spot->first_tick = ledge_min(spot->first_tick, tick);
    if (!LEDGE_LIST_APPEND(frontier->tree->nodes, node)) {
        frontier->out_of_memory = true;
        return LEDGE_NO_NODE;
    }
    /* A spot's earliest arrival keeps its place at the head. */
    uint32_t added = frontier->tree->nodes.count - 1;
    uint32_t *link = &spot->waiting[grain];
    if (grain == LEDGE_GRAIN_COARSE && !is_sooner && !urgent && *link != LEDGE_NO_NODE) {
        link = &frontier->tree->nodes.items[*link].next;
    }
    frontier->tree->nodes.items[added].next = *link;
    *link = added;
    enqueue(frontier, (uint32_t)(spot - frontier->spots.items));
    return added;
}

static uint32_t *first_list(LedgeSpot *spot) {
    for (int grain = 0; grain < LEDGE_GRAIN_COUNT; grain++) {
        if (spot->waiting[grain] != LEDGE_NO_NODE) {
            return &spot->waiting[grain];
        }
    }
    return NULL;
}

/* Ranks seldom shrink, so a queue's entries are brought up to date as they come to its head. */
static uint32_t take_from(LedgeFrontier *frontier, LedgeQueue queue, uint32_t *tries) {
    frontier->last_queue = queue;
    LedgeHeap *heap = &frontier->queues[queue];
    while (heap->count > 0) {
        LedgeRanked first = heap->items[0];
        LedgeSpot *spot = &frontier->spots.items[first.item];
        uint32_t *list = first_list(spot);
        if (!list) {
            ledge_heap_pop(heap);
            spot->queued &= (uint8_t) ~(1 << queue);
            continue;
        }
        uint32_t rank = rank_of(frontier, spot, queue);
        if (rank > first.rank) {
            ledge_heap_replace_first(heap, (LedgeRanked){rank, first.item});
            continue;
        }
        if (queue == LEDGE_QUEUE_RACER) {
            frontier->latest_race = ledge_max(frontier->latest_race, spot->first_tick);
        }
        uint32_t node = *list;
        *list = frontier->tree->nodes.items[node].next;
        *tries = spot->tries++;
        frontier->patch_tries.items[spot->patch]++;
        return node;
    }
    return LEDGE_NO_NODE;
}

uint32_t ledge_frontier_take(LedgeFrontier *frontier, uint32_t *tries) {
    uint32_t turn = frontier->turn++;
    bool races = frontier->is_hurried && turn % 2 == 1;
    uint32_t node = take_from(frontier, races ? LEDGE_QUEUE_RACER : turns[turn % LEDGE_COUNT(turns)], tries);
    /* This queue holds every spot. */
    return node != LEDGE_NO_NODE ? node : take_from(frontier, LEDGE_QUEUE_DIVER, tries);
}

void ledge_frontier_rerank(LedgeFrontier *frontier) {
    for (int queue = 0; queue < LEDGE_QUEUE_COUNT; queue++) {
        frontier->queues[queue].count = 0;
    }
    for (uint32_t patch = 0; patch < frontier->patch_tries.count; patch++) {
        frontier->patch_tries.items[patch] = 0;
    }
    for (uint32_t number = 0; number < frontier->spots.count; number++) {
        frontier->spots.items[number].queued = 0;
        enqueue(frontier, number);
    }
}

void ledge_frontier_send_on_errand(LedgeFrontier *frontier, const LedgeField *field, uint16_t situation) {
    frontier->errand_field = field;
    frontier->errand_situation = situation;
    frontier->queues[LEDGE_QUEUE_ERRAND].count = 0;
    for (uint32_t number = 0; number < frontier->spots.count; number++) {
        frontier->spots.items[number].queued &= (uint8_t) ~(1 << LEDGE_QUEUE_ERRAND);
        enqueue_in(frontier, LEDGE_QUEUE_ERRAND, number);
    }
}

bool ledge_frontier_is_full(const LedgeFrontier *frontier) {
    return frontier->tree->nodes.count >= NODE_LIMIT || frontier->seen.count >= SEEN_LIMIT ||
           frontier->spots.count >= SPOT_LIMIT;
}

void ledge_frontier_clear(LedgeFrontier *frontier) {
    ledge_table_free(&frontier->seen);
    ledge_table_free(&frontier->spot_numbers);
    ledge_table_free(&frontier->patch_numbers);
    free(frontier->spots.items);
    free(frontier->patch_tries.items);
    for (int queue = 0; queue < LEDGE_QUEUE_COUNT; queue++) {
        free(frontier->queues[queue].items);
    }
    *frontier = (LedgeFrontier){.tree = frontier->tree,
                                .terrain = frontier->terrain,
                                .field = frontier->field,
                                .is_hurried = frontier->is_hurried,
                                .haste = frontier->haste};
}
