#include "analysis/solver/frontier.h"

#include <stdlib.h>

/* Each is a little under a size at which its arrays would double. */
enum {
    NODE_LIMIT = 2000000,
    SEEN_LIMIT = 6000000,
    BUCKET_LIMIT = 750000,
};

enum {
    SOONER = 8, /* the ticks by which an arrival must beat the earliest to count as new */
    PROGRESS_LIMIT = 4096,
    /* To the novelty queue nothing is further than this, or it would never look into what seems a dead end.
     */
    NOVELTY_HORIZON = 512 * LEDGE_TILE_COST,
};

/* What each thing adds to a bucket's rank. A tile of distance is LEDGE_TILE_COST times `distance`. */
typedef struct Weights {
    uint32_t distance, bucket_visit, region_visit, progress, second;
} Weights;

static const Weights queue_weights[LEDGE_QUEUE_COUNT] = {
    [LEDGE_QUEUE_GREEDY] = {.distance = 4, .bucket_visit = 32, .region_visit = 2},
    [LEDGE_QUEUE_PROGRESS] = {.distance = 1, .bucket_visit = 1024, .region_visit = 256, .progress = 4096},
    [LEDGE_QUEUE_NOVELTY] = {.distance = 1, .bucket_visit = 1024, .region_visit = 16},
    [LEDGE_QUEUE_GROUNDED] = {.distance = 4, .bucket_visit = 64, .region_visit = 4},
    [LEDGE_QUEUE_TIMED] = {.distance = 4, .bucket_visit = 32, .region_visit = 1, .second = 30},
    [LEDGE_QUEUE_SUBGOAL] = {.distance = 4, .bucket_visit = 32, .region_visit = 2},
};

static const LedgeQueue turns[] = {LEDGE_QUEUE_GREEDY, LEDGE_QUEUE_PROGRESS, LEDGE_QUEUE_SUBGOAL,
                                   LEDGE_QUEUE_GREEDY, LEDGE_QUEUE_NOVELTY,  LEDGE_QUEUE_GROUNDED,
                                   LEDGE_QUEUE_SUBGOAL};

static uint32_t distance_of(const LedgeHeuristic *heuristic, const LedgeNavGrid *grid,
                            LedgeFeatures features) {
    int32_t here = (int32_t)ledge_heuristic_distance(heuristic, grid, features.site, features.rise);
    int32_t ahead = (int32_t)ledge_heuristic_distance(heuristic, grid, features.site_ahead, features.rise);
    /* Speed counts for or against, by where it leads. */
    return (uint32_t)(here + 3 * LEDGE_TILE_COST +
                      features.speed * ledge_clamp(ahead - here, -LEDGE_TILE_COST, LEDGE_TILE_COST));
}

static uint32_t rank_of(const LedgeFrontier *frontier, const LedgeBucket *bucket, LedgeQueue queue) {
    const Weights *weights = &queue_weights[queue];
    const LedgeHeuristic *heuristic =
        queue == LEDGE_QUEUE_SUBGOAL ? frontier->subgoal_heuristic : frontier->heuristic;
    LedgeFeatures features = bucket->features;
    uint64_t rank = queue == LEDGE_QUEUE_PROGRESS && features.item_distance > 0
                        ? (uint64_t)features.item_distance * weights->region_visit
                        : (uint64_t)distance_of(heuristic, frontier->grid, features) * weights->distance;
    rank = queue == LEDGE_QUEUE_NOVELTY && rank > NOVELTY_HORIZON ? NOVELTY_HORIZON : rank;
    rank +=
        ((uint64_t)bucket->first_tick * weights->second << frontier->time_weight) / LEDGE_TICKS_PER_SECOND;
    rank += (uint64_t)bucket->visits * weights->bucket_visit;
    rank += (uint64_t)frontier->region_visits.items[bucket->region] * weights->region_visit;
    rank += (uint64_t)ledge_max(0, PROGRESS_LIMIT - features.progress) * weights->progress;
    return rank < UINT32_MAX ? (uint32_t)rank : UINT32_MAX;
}

static bool admits(const LedgeFrontier *frontier, LedgeQueue queue, LedgeFeatures features) {
    if (queue == LEDGE_QUEUE_SUBGOAL) {
        return frontier->subgoal_heuristic && features.flags == frontier->subgoal_flags;
    }
    if (queue == LEDGE_QUEUE_TIMED) {
        return frontier->is_timed && (frontier->time_weight > 0 || features.has_footing);
    }
    return queue != LEDGE_QUEUE_GROUNDED || features.has_footing;
}

static void enqueue_in(LedgeFrontier *frontier, LedgeQueue queue, uint32_t number) {
    LedgeBucket *bucket = &frontier->buckets.items[number];
    if (!(bucket->queued & 1 << queue) && admits(frontier, queue, bucket->features)) {
        LedgeRanked entry = {rank_of(frontier, bucket, queue), number};
        frontier->out_of_memory |= !ledge_heap_push(&frontier->queues[queue], entry);
        bucket->queued |= (uint8_t)(1 << queue);
    }
}

static void enqueue(LedgeFrontier *frontier, uint32_t number) {
    for (LedgeQueue queue = 0; queue < LEDGE_QUEUE_COUNT; queue++) {
        enqueue_in(frontier, queue, number);
    }
}

/* The tables hold one more than each index, so that 0 is a new entry. */
static LedgeBucket *find_bucket(LedgeFrontier *frontier, const LedgeNoveltyKey *key) {
    uint32_t *number = ledge_table_at(&frontier->bucket_numbers, key->bucket);
    if (number && *number == 0) {
        uint32_t *region = ledge_table_at(&frontier->region_numbers, key->region);
        if (!region || (*region == 0 && !LEDGE_LIST_APPEND(frontier->region_visits, 0))) {
            return NULL;
        }
        *region = *region > 0 ? *region : frontier->region_visits.count;
        LedgeBucket bucket = {
            .features = key->features, .region = *region - 1, .earliest = INT32_MAX, .first_tick = INT32_MAX};
        if (!LEDGE_LIST_APPEND(frontier->buckets, bucket)) {
            return NULL;
        }
        *number = frontier->buckets.count;
    }
    return number ? &frontier->buckets.items[*number - 1] : NULL;
}

/* Marks a state as seen. Returns the coarsest resolution at which it was new, or LEDGE_RESOLUTION_COUNT. */
static int mark_seen(LedgeFrontier *frontier, const LedgeNoveltyKey *key) {
    int newest = LEDGE_RESOLUTION_COUNT;
    for (int resolution = LEDGE_RESOLUTION_COUNT - 1; resolution >= 0; resolution--) {
        uint32_t *seen = ledge_table_at(&frontier->seen, key->resolutions[resolution]);
        frontier->out_of_memory |= !seen;
        if (!seen || *seen) {
            break;
        }
        *seen = 1;
        newest = resolution;
    }
    return newest;
}

uint32_t ledge_frontier_offer(LedgeFrontier *frontier, LedgeNode node, const LedgeNoveltyKey *key,
                              int32_t tick, bool urgent) {
    int resolution = mark_seen(frontier, key);
    LedgeBucket *bucket = find_bucket(frontier, key);
    if (!bucket) {
        frontier->out_of_memory = true;
        return LEDGE_NO_NODE;
    }
    bool time_matters = node.since > 0 || frontier->grid->survey->level->time > 0;
    bool is_sooner = tick - node.since < bucket->earliest - SOONER;
    if (resolution == LEDGE_RESOLUTION_COUNT && !(time_matters && is_sooner)) {
        return LEDGE_NO_NODE;
    }
    if (is_sooner || urgent) {
        bucket->earliest = ledge_min(bucket->earliest, tick - node.since);
        resolution = LEDGE_RESOLUTION_COARSE;
    }
    if (frontier->time_weight > 0 && tick < bucket->first_tick - SOONER) {
        /* What was tried from here was tried too late. */
        bucket->visits = 0;
        bucket->queued &= (uint8_t) ~(1 << LEDGE_QUEUE_TIMED);
    }
    bucket->first_tick = ledge_min(bucket->first_tick, tick);
    if (!LEDGE_LIST_APPEND(frontier->tree->nodes, node)) {
        frontier->out_of_memory = true;
        return LEDGE_NO_NODE;
    }
    /* A bucket's earliest arrival keeps its place at the head. */
    uint32_t added = frontier->tree->nodes.count - 1;
    uint32_t *link = &bucket->waiting[resolution];
    if (resolution == LEDGE_RESOLUTION_COARSE && !is_sooner && !urgent && *link != LEDGE_NO_NODE) {
        link = &frontier->tree->nodes.items[*link].next;
    }
    frontier->tree->nodes.items[added].next = *link;
    *link = added;
    enqueue(frontier, (uint32_t)(bucket - frontier->buckets.items));
    return added;
}

static uint32_t *first_list(LedgeBucket *bucket) {
    for (int resolution = 0; resolution < LEDGE_RESOLUTION_COUNT; resolution++) {
        if (bucket->waiting[resolution] != LEDGE_NO_NODE) {
            return &bucket->waiting[resolution];
        }
    }
    return NULL;
}

/* Ranks seldom shrink, so a queue's entries are brought up to date as they come to its head. */
static uint32_t take_from(LedgeFrontier *frontier, LedgeQueue queue, uint32_t *visits) {
    frontier->last_queue = queue;
    LedgeHeap *heap = &frontier->queues[queue];
    while (heap->count > 0) {
        LedgeRanked first = heap->items[0];
        LedgeBucket *bucket = &frontier->buckets.items[first.item];
        uint32_t *list = first_list(bucket);
        if (!list) {
            ledge_heap_pop(heap);
            bucket->queued &= (uint8_t) ~(1 << queue);
            continue;
        }
        uint32_t rank = rank_of(frontier, bucket, queue);
        if (rank > first.rank) {
            ledge_heap_replace_first(heap, (LedgeRanked){rank, first.item});
            continue;
        }
        if (queue == LEDGE_QUEUE_TIMED) {
            frontier->latest_timed_tick = ledge_max(frontier->latest_timed_tick, bucket->first_tick);
        }
        uint32_t node = *list;
        *list = frontier->tree->nodes.items[node].next;
        *visits = bucket->visits++;
        frontier->region_visits.items[bucket->region]++;
        return node;
    }
    return LEDGE_NO_NODE;
}

uint32_t ledge_frontier_take(LedgeFrontier *frontier, uint32_t *visits) {
    uint32_t turn = frontier->turn++;
    bool is_timed_turn = frontier->is_timed && turn % 2 == 1;
    uint32_t node =
        take_from(frontier, is_timed_turn ? LEDGE_QUEUE_TIMED : turns[turn % LEDGE_COUNT(turns)], visits);
    /* This queue holds every bucket. */
    return node != LEDGE_NO_NODE ? node : take_from(frontier, LEDGE_QUEUE_GREEDY, visits);
}

void ledge_frontier_rerank(LedgeFrontier *frontier) {
    for (int queue = 0; queue < LEDGE_QUEUE_COUNT; queue++) {
        frontier->queues[queue].count = 0;
    }
    for (uint32_t region = 0; region < frontier->region_visits.count; region++) {
        frontier->region_visits.items[region] = 0;
    }
    for (uint32_t number = 0; number < frontier->buckets.count; number++) {
        frontier->buckets.items[number].queued = 0;
        enqueue(frontier, number);
    }
}

void ledge_frontier_set_subgoal(LedgeFrontier *frontier, const LedgeHeuristic *heuristic, uint16_t flags) {
    frontier->subgoal_heuristic = heuristic;
    frontier->subgoal_flags = flags;
    frontier->queues[LEDGE_QUEUE_SUBGOAL].count = 0;
    for (uint32_t number = 0; number < frontier->buckets.count; number++) {
        frontier->buckets.items[number].queued &= (uint8_t) ~(1 << LEDGE_QUEUE_SUBGOAL);
        enqueue_in(frontier, LEDGE_QUEUE_SUBGOAL, number);
    }
}

bool ledge_frontier_is_full(const LedgeFrontier *frontier) {
    return frontier->tree->nodes.count >= NODE_LIMIT || frontier->seen.count >= SEEN_LIMIT ||
           frontier->buckets.count >= BUCKET_LIMIT;
}

void ledge_frontier_clear(LedgeFrontier *frontier) {
    ledge_table_free(&frontier->seen);
    ledge_table_free(&frontier->bucket_numbers);
    ledge_table_free(&frontier->region_numbers);
    free(frontier->buckets.items);
    free(frontier->region_visits.items);
    for (int queue = 0; queue < LEDGE_QUEUE_COUNT; queue++) {
        free(frontier->queues[queue].items);
    }
    *frontier = (LedgeFrontier){.tree = frontier->tree,
                                .grid = frontier->grid,
                                .heuristic = frontier->heuristic,
                                .is_timed = frontier->is_timed,
                                .time_weight = frontier->time_weight};
}
