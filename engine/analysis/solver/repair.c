#include "analysis/solver/repair.h"

#include "analysis/solver/rollout.h"
#include "ledge/hash.h"

#include <stdlib.h>

/* In ticks. */
enum {
    PATIENCE = 80000,        /* searched without getting further along the trail */
    DETOUR_PATIENCE = 15000, /* of those, after which it heads for the goal instead */
    OFFER_EVERY = 8,
    PIECE = 256,         /* played in one step */
    REJOIN_SPACING = 16, /* each stretch of the trail this long is rejoined only so often */
    REJOIN_LIMIT = 3,
    BACK_OFF = 40,     /* before the trail was lost, from where a detour starts */
    LEAST_DETOUR = 60, /* along the trail, to the first footstep that a detour heads for */
    LONGEST_DETOUR = 600,
};

/* How near the player must be to the trail to rejoin it, and to be still following it. */
#define REJOIN_RANGE (LEDGE_TILE / 4)
#define REJOIN_SPEED (LEDGE_ONE / 2)
#define FOLLOW_RANGE (3 * LEDGE_TILE)

/* The player after some ticks of the last win, in the level that it won. */
typedef struct Footstep {
    int32_t area;
    LedgeFixed x, bottom, vx;
    LedgeRoomCell place;
    bool has_footing;
    uint64_t stock;  /* a hash of the switches, and the counters that matter */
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
    int32_t followed;    /* the latest tick up to which the trail has been followed */
    uint32_t anchors[2]; /* nodes on the trail: an earlier one, and one that is at least BACK_OFF after it */
    int32_t anchor_tick; /* of the second */
    bool has_sprinted, is_sprinting;
    int32_t steered; /* `followed`, when the last detour began */
};

static Footstep footstep_of(const LedgeSurvey *survey, const LedgeWorld *world) {
    const LedgeBody *body = &ledge_player_entity(world)->body;
    uint64_t stock = ledge_switches_hash(world);
    for (int32_t counter = 0;
         counter < (int32_t)world->level->counter_count && counter < survey->variable_count; counter++) {
        stock = ledge_hash_add(
            stock, ledge_min(*ledge_world_counter(world, counter), survey->counts_wanted[counter]));
    }
    return (Footstep){.area = world->state.area,
                      .x = body->box.x,
                      .bottom = ledge_box_bottom(body->box),
                      .vx = body->vx,
                      .place = ledge_player_cell(world),
                      .has_footing = !ledge_player_is_airborne(world),
                      .stock = stock};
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
                  LEDGE_LIST_APPEND(repair->trail, footstep_of(&repair->search->survey, world)) &&
                  ledge_world_step(world, ledge_replay_next(repair->last_win, &cursor)) == LEDGE_PLAYING;
    }
    int64_t work = ledge_work_of_ticks(world, PIECE);
    if (!goes_on) {
        ledge_world_destroy(world);
        repair->last_world = NULL;
    }
    return work;
}

static int32_t end_of_detour(const LedgeRepair *repair) {
    return ledge_min(repair->followed + LONGEST_DETOUR, (int32_t)repair->trail.count);
}

/* A node is where the last win was after so many ticks. */
static void note_progress(LedgeRepair *repair, uint32_t node, int32_t tick) {
    repair->followed = tick;
    repair->end = repair->search->simulator.solution->ticks + PATIENCE;
    if (tick >= repair->anchor_tick + BACK_OFF) {
        repair->anchors[0] = repair->anchors[1];
        repair->anchors[1] = node;
        repair->anchor_tick = tick;
    }
}

/* Looks for a footstep that matches a new node, from where the trail was lost. */
static void notice(void *context, uint32_t node, const LedgeNoveltyKey *key) {
    LedgeRepair *repair = context;
    if (repair->is_following || repair->is_sprinting || !key->features.has_footing) {
        return;
    }
    Footstep now = footstep_of(&repair->search->survey, repair->search->simulator.world);
    int32_t grid = repair->search->options.reaction;
    int32_t first = repair->rejoin_node != LEDGE_NO_NODE ? repair->rejoin_tick : repair->followed;
    for (int32_t tick = (first / grid + 1) * grid; tick < end_of_detour(repair); tick += grid) {
        Footstep then = repair->trail.items[tick];
        if (then.has_footing && then.stock == now.stock && is_within(now, then, REJOIN_RANGE) &&
            ledge_abs(now.vx - then.vx) <= REJOIN_SPEED &&
            repair->trail.items[tick - tick % REJOIN_SPACING].rejoins < REJOIN_LIMIT) {
            repair->rejoin_node = node;
            repair->rejoin_tick = tick;
            return;
        }
        /* The old buttons may be of no use, as on a platform that is now elsewhere. */
        if (tick >= repair->followed + LEAST_DETOUR && then.has_footing && then.stock == now.stock &&
            is_within(now, then, LEDGE_TILE)) {
            note_progress(repair, node, tick);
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

/* Searches anew from shortly before where the trail was lost. */
static int64_t set_out(LedgeRepair *repair, const LedgeSites *targets) {
    LedgeSearch *search = repair->search;
    int64_t work = ledge_search_head_for(search, targets);
    ledge_frontier_clear(&search->frontier);
    uint32_t anchors[] = {repair->anchors[0], repair->anchors[1]};
    for (size_t index = 0; index < LEDGE_COUNT(anchors) && !search->out_of_memory; index++) {
        work += ledge_search_grow(search, anchors[index], 0);
    }
    return work;
}

/* Heads for where the trail goes on, since the goal may lie in quite another direction. */
static int64_t begin_detour(LedgeRepair *repair) {
    LedgeSearch *search = repair->search;
    uint32_t room[LEAST_DETOUR];
    LedgeSites ahead = {room, 0, LEAST_DETOUR};
    for (int32_t tick = repair->followed + LEAST_DETOUR;
         ahead.count < ahead.capacity && tick < end_of_detour(repair); tick++) {
        const Footstep *step = &repair->trail.items[tick];
        if (step->has_footing && step->area < (int32_t)search->survey.level->map.area_count) {
            room[ahead.count++] = ledge_nav_grid_site(&search->grid, step->place);
        }
    }
    repair->steered = repair->followed;
    return set_out(repair, ahead.count > 0 ? &ahead : &search->grid.goals);
}

/* On most levels, making straight for the goal is quicker than finding the trail again. */
static int64_t sprint(LedgeRepair *repair) {
    LedgeSearch *search = repair->search;
    if (!repair->is_sprinting) {
        ledge_sprint_begin(search, &search->heuristic, repair->anchors[0]);
    }
    int64_t work = ledge_sprint_step(search);
    repair->is_sprinting = work > 0;
    repair->has_sprinted = work == 0;
    /* Its route is then as good as smoothing would make it. */
    search->course = search->simulator.solution->won ? LEDGE_COURSE_BRISK : LEDGE_COURSE_DIRECT;
    return 1 + work;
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
        /* With no trail to go by, being on the ground has to do. */
        if (!ledge_player_is_airborne(world) && repair->tick > repair->followed) {
            note_progress(repair, repair->rollout.parent, repair->tick);
        }
        return true;
    }
    Footstep now = footstep_of(&repair->search->survey, world);
    Footstep then = repair->trail.items[repair->tick];
    if (now.has_footing && now.stock == then.stock && is_within(now, then, REJOIN_RANGE) &&
        repair->tick > repair->followed) {
        note_progress(repair, repair->rollout.parent, repair->tick);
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
                          .end = search->simulator.solution->ticks + last_win->ticks + PATIENCE,
                          .anchors = {LEDGE_ROOT, LEDGE_ROOT},
                          .followed = search->simulator.root_tick,
                          .steered = -LEAST_DETOUR,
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
    if (!repair->has_sprinted) {
        return sprint(repair);
    }
    if (repair->trail.count > 0 && repair->followed >= repair->steered + LEAST_DETOUR) {
        return begin_detour(repair);
    }
    if (!search->heads_for_goal && solution->ticks > repair->end - PATIENCE + DETOUR_PATIENCE) {
        return set_out(repair, &search->grid.goals);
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
