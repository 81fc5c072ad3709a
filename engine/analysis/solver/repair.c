#include "analysis/solver/repair.h"

#include "analysis/solver/rollout.h"

#include <stdlib.h>

/* In ticks. */
enum {
    BUDGET = 60000, /* besides what playing the last win takes */
    OFFER_EVERY = 8,
    PIECE = 256,         /* played in one step */
    REJOIN_SPACING = 16, /* each stretch of the trail this long is rejoined only so often */
    REJOIN_LIMIT = 3,
};

/* How near the player must be to the trail to rejoin it, and to be still following it. */
#define REJOIN_RANGE (LEDGE_TILE / 4)
#define REJOIN_SPEED (LEDGE_ONE / 2)
#define FOLLOW_RANGE (3 * LEDGE_TILE)

/* The player after some ticks of the last win, in the level that it won. */
typedef struct Footstep {
    int32_t area;
    LedgeFixed x, bottom, vx;
    bool is_standing;
    uint64_t switches;
    uint8_t rejoins; /* at this step and the next few */
} Footstep;

struct LedgeRepair {
    LedgeSearch *search;
    const LedgeReplay *last_win;
    int64_t end; /* a count of ticks */

    LedgeWorld *last_world; /* while the trail is laid */
    LEDGE_LIST(Footstep) trail;

    /* The old buttons are played from `tick` on, for as long as that goes well. */
    bool is_following, has_begun;
    LedgeRollout rollout;
    int32_t tick;

    uint32_t rejoin_node; /* the best chance to rejoin that has come up, or LEDGE_NO_NODE */
    int32_t rejoin_tick;
    int32_t followed; /* the latest tick up to which the trail has been followed */
};

static Footstep footstep_of(const LedgeWorld *world) {
    const LedgeBody *body = &ledge_player_entity(world)->body;
    return (Footstep){.area = world->state.area,
                      .x = body->box.x,
                      .bottom = ledge_box_bottom(body->box),
                      .vx = body->vx,
                      .is_standing = ledge_body_is_standing(body),
                      .switches = ledge_switches_hash(world)};
}

static bool is_within(Footstep first, Footstep second, LedgeFixed range) {
    return first.area == second.area && ledge_abs(first.x - second.x) <= range &&
           ledge_abs(first.bottom - second.bottom) <= range;
}

static int64_t lay_trail(LedgeRepair *repair) {
    LedgeWorld *world = repair->last_world;
    LedgeReplayCursor cursor = ledge_replay_seek(repair->last_win, world->state.tick);
    bool goes_on = true;
    for (int32_t tick = 0; goes_on && tick < PIECE; tick++) {
        goes_on = world->state.tick < repair->last_win->ticks &&
                  LEDGE_LIST_APPEND(repair->trail, footstep_of(world)) &&
                  ledge_world_step(world, ledge_replay_next(repair->last_win, &cursor)) == LEDGE_PLAYING;
    }
    int64_t work = ledge_work_of_ticks(world, PIECE);
    if (!goes_on) {
        ledge_world_destroy(world);
        repair->last_world = NULL;
    }
    return work;
}

/* Looks for a footstep that matches a new node, from shortly before where the trail was lost. */
static void notice(void *context, uint32_t node, const LedgeNoveltyKey *key) {
    LedgeRepair *repair = context;
    if (repair->is_following || !key->features.has_footing) {
        return;
    }
    Footstep now = footstep_of(repair->search->simulator.world);
    int32_t grid = repair->search->options.reaction;
    int32_t first = repair->rejoin_node != LEDGE_NO_NODE ? repair->rejoin_tick : repair->followed;
    for (int32_t tick = (first / grid + 1) * grid; tick < (int32_t)repair->trail.count; tick += grid) {
        Footstep then = repair->trail.items[tick];
        if (then.is_standing && then.switches == now.switches && is_within(now, then, REJOIN_RANGE) &&
            ledge_abs(now.vx - then.vx) <= REJOIN_SPEED &&
            repair->trail.items[tick - tick % REJOIN_SPACING].rejoins < REJOIN_LIMIT) {
            repair->rejoin_node = node;
            repair->rejoin_tick = tick;
            return;
        }
    }
}

static void begin_following(LedgeRepair *repair, uint32_t node, int32_t tick) {
    LedgeSearch *search = repair->search;
    repair->is_following = ledge_search_return_to(search, node);
    repair->rollout = (LedgeRollout){
        .search = search, .parent = node, .switches = ledge_switches_hash(search->simulator.world)};
    repair->tick = tick;
}

/* Plays the old buttons for a few ticks, and offers the state that they lead to. */
static bool follow(LedgeRepair *repair) {
    LedgeSearch *search = repair->search;
    const LedgeWorld *world = search->simulator.world;
    const LedgeReplay *last_win = repair->last_win;
    LedgeReplayCursor cursor = ledge_replay_seek(last_win, repair->tick);
    if (cursor.stretch == last_win->stretches.count) {
        return false;
    }
    LedgeStretch stretch = last_win->stretches.items[cursor.stretch];
    int32_t before = world->state.tick;
    ledge_rollout_hold(&repair->rollout, stretch.buttons, 0);
    if (!ledge_rollout_play(&repair->rollout, ledge_min(stretch.ticks - cursor.ticks, OFFER_EVERY))) {
        return false;
    }
    repair->tick += world->state.tick - before;
    ledge_rollout_offer(&repair->rollout, false);
    if (repair->tick >= (int32_t)repair->trail.count) {
        return true;
    }
    Footstep now = footstep_of(world);
    Footstep then = repair->trail.items[repair->tick];
    if (now.is_standing && is_within(now, then, REJOIN_RANGE)) {
        repair->followed = ledge_max(repair->followed, repair->tick);
    }
    return is_within(now, then, FOLLOW_RANGE);
}

LedgeRepair *ledge_repair_create(LedgeSearch *search, const LedgeReplay *last_win,
                                 const LedgeLevel *last_level) {
    LedgeRepair *repair = malloc(sizeof *repair);
    if (repair) {
        *repair =
            (LedgeRepair){.search = search,
                          .last_win = last_win,
                          .end = search->simulator.solution->ticks + last_win->ticks + BUDGET,
                          .last_world = last_level ? ledge_replay_create_world(last_win, last_level) : NULL};
        search->observer = (LedgeObserver){notice, repair};
    }
    return repair;
}

int64_t ledge_repair_step(LedgeRepair *repair) {
    LedgeSearch *search = repair->search;
    const LedgeSolution *solution = search->simulator.solution;
    if (solution->won || solution->ticks >= repair->end || search->out_of_memory ||
        search->frontier.out_of_memory || ledge_simulator_is_spent(&search->simulator)) {
        return 0;
    }
    if (repair->last_world) {
        return lay_trail(repair);
    }
    if (!repair->has_begun) {
        repair->has_begun = true;
        begin_following(repair, LEDGE_ROOT, search->simulator.root_tick);
    } else if (!repair->is_following && repair->rejoin_node != LEDGE_NO_NODE) {
        repair->trail.items[repair->rejoin_tick - repair->rejoin_tick % REJOIN_SPACING].rejoins++;
        begin_following(repair, repair->rejoin_node, repair->rejoin_tick);
        repair->rejoin_node = LEDGE_NO_NODE;
    }
    if (repair->is_following) {
        repair->is_following = follow(repair);
        return ledge_work_of_ticks(search->simulator.world, OFFER_EVERY);
    }
    uint32_t visits;
    uint32_t node = ledge_search_take(search, &visits);
    return node != LEDGE_NO_NODE ? ledge_search_grow(search, node, visits) : 0;
}

void ledge_repair_destroy(LedgeRepair *repair) {
    if (repair) {
        repair->search->observer = (LedgeObserver){0};
        ledge_world_destroy(repair->last_world);
        free(repair->trail.items);
        free(repair);
    }
}
