#include "editor/verdict/verdict.h"

#include "ledge/stuck.h"
#include "ledge/window.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In simulated ticks. These searches start after every pause, so they must not keep a processor busy for
 * long. */
#define COINS_BUDGET (LEDGE_SOLVE_BUDGET / 8)
#define STUCK_BUDGET (LEDGE_SOLVE_BUDGET / 2)

/* A search that takes this many slices shows how far it has got, and again after as many more. */
#define PROGRESS_SLICES 500

typedef struct HeldLevel {
    DocumentHold *hold;
    const LedgeLevel *level;
} HeldLevel;

/* The search for a win, and the playing of its result for the route. */
typedef struct Attempt {
    LedgeSolver *solver;
    int32_t slices;
    LedgeWorld *world;
    LedgeReplayCursor cursor;
} Attempt;

struct Verdict {
    Findings findings;
    uint32_t changes; /* of the findings */

    const Document *document;
    uint32_t revision;
    char *path;
    HeldLevel held;
    LedgeReplay start; /* of every run, with the abilities that are brought */

    Attempt attempt;
    LedgeSolver *coin_solver;
    LedgeStuckFinder *stuck_finder;
    uint32_t turn; /* those two take turns */

    LedgeReplay last_win; /* of `held` if that is won, and otherwise of `last_won` */
    HeldLevel last_won;
};

Verdict *verdict_create(void) {
    return calloc(1, sizeof(Verdict));
}

static void end_attempt(Attempt *attempt) {
    ledge_solver_destroy(attempt->solver);
    ledge_world_destroy(attempt->world);
    *attempt = (Attempt){0};
}

static void release(HeldLevel *held) {
    if (held->hold) {
        document_release(held->hold);
    }
    *held = (HeldLevel){0};
}

static void forget_win(Verdict *verdict) {
    release(&verdict->last_won);
    ledge_replay_free(&verdict->last_win);
}

/* Keeps only the last win, with its level and its route. */
static void cancel(Verdict *verdict) {
    end_attempt(&verdict->attempt);
    ledge_solver_destroy(verdict->coin_solver);
    ledge_stuck_finder_destroy(verdict->stuck_finder);
    verdict->coin_solver = NULL;
    verdict->stuck_finder = NULL;

    Findings *old = &verdict->findings;
    bool was_won = old->state == VERDICT_WON;
    if (was_won) {
        verdict->last_won = verdict->held;
        verdict->held = (HeldLevel){0};
    }
    release(&verdict->held);
    ledge_replay_free(&verdict->start);
    free(was_won ? old->last_route.items : old->route.items);
    free(old->visited);
    free(old->possible);
    free(old->coins.items);
    free(old->stuck.items);
    *old = (Findings){.last_route = was_won ? old->route : old->last_route};
}

void verdict_destroy(Verdict *verdict) {
    if (verdict) {
        cancel(verdict);
        forget_win(verdict);
        free(verdict->findings.last_route.items);
        free(verdict->path);
        free(verdict);
    }
}

bool verdict_follow(Verdict *verdict, Document *document) {
    if (verdict->document == document && verdict->revision == document_revision(document)) {
        return false;
    }
    verdict->document = document;
    verdict->revision = document_revision(document);
    bool is_playable =
        document_state(document) != DOCUMENT_BROKEN && document_messages(document)->errors == 0;
    const LedgeLevel *level = is_playable ? document_level(document) : NULL;
    bool is_same_file = verdict->path && strcmp(verdict->path, document_path(document)) == 0;
    const char *const *abilities = level ? document_brought_abilities(document) : NULL;
    char brought[sizeof verdict->findings.brought] = "";
    for (const char *const *name = abilities; name && *name; name++) {
        size_t length = strlen(brought);
        (void)snprintf(brought + length, sizeof brought - length, "%s%s", length ? ", " : "", *name);
    }
    if (is_same_file && level && verdict->held.level && level->hash == verdict->held.level->hash &&
        strcmp(brought, verdict->findings.brought) == 0) {
        return false;
    }
    cancel(verdict);
    if (!is_same_file) {
        forget_win(verdict);
        verdict->findings.last_route.count = 0;
        free(verdict->path);
        verdict->path = strdup(document_path(document));
    }
    if (level) {
        verdict->held = (HeldLevel){document_hold(document), level};
        (void)ledge_replay_start_with(&verdict->start, level, LEDGE_NEW_PROGRESS, abilities, 0);
        memcpy(verdict->findings.brought, brought, sizeof brought);
        verdict->findings.state = VERDICT_SEARCHING;
        verdict->findings.level = level;
        verdict->findings.pending = OVERLAY_ROUTE | OVERLAY_REACH | OVERLAY_COINS | OVERLAY_STUCK;
    }
    verdict->changes++;
    return true;
}

/* ---- The state ---- */

static void finish(Verdict *verdict, uint32_t overlays) {
    verdict->findings.pending &= ~overlays;
    verdict->changes++;
}

static void conclude(Verdict *verdict, VerdictState state) {
    end_attempt(&verdict->attempt);
    verdict->findings.state = state;
    verdict->findings.has_furthest = state == VERDICT_NOT_FOUND;
    verdict->findings.last_route.count = 0;
    /* With no win, a coin is the least of the author's worries, and every place is stuck. */
    finish(verdict, OVERLAY_ROUTE | (state == VERDICT_WON ? 0 : OVERLAY_COINS | OVERLAY_STUCK));
}

static LedgeSolver *create_solver(const Verdict *verdict, LedgeSolveOptions options) {
    const LedgeLevel *last =
        verdict->findings.state == VERDICT_WON ? verdict->held.level : verdict->last_won.level;
    LedgeSolveAim aim = {
        .start = &verdict->start, .last_win = last ? &verdict->last_win : NULL, .last_level = last};
    return ledge_solver_create(verdict->held.level, aim, options);
}

static void note_visits(Findings *findings, const LedgeSolution *solution) {
    uint32_t count = findings->level->map.cell_count;
    findings->visited = findings->visited ? findings->visited : calloc(count, sizeof(bool));
    for (uint32_t cell = 0; findings->visited && solution->visited && cell < count; cell++) {
        findings->visited[cell] |= solution->visited[cell];
    }
}

static void take_solution(Verdict *verdict) {
    const LedgeSolution *solution = ledge_solver_solution(verdict->attempt.solver);
    bool won = ledge_solver_result(verdict->attempt.solver) == LEDGE_SOLVED;
    note_visits(&verdict->findings, solution);
    verdict->findings.ticks = solution->replay.ticks;
    verdict->findings.furthest = solution->furthest;
    LedgeReplay win = LEDGE_EMPTY_SCRIPT;
    if (won) {
        (void)ledge_replay_copy(&win, &solution->replay);
    }
    /* The solver still refers to the last level that was won. */
    conclude(verdict, won ? VERDICT_WON : VERDICT_NOT_FOUND);
    if (won) {
        forget_win(verdict);
        verdict->last_win = win;
    }
}

static bool extend_route(RoutePoints *route, const LedgeWorld *world) {
    const LedgeBody *body = &ledge_player_entity(world)->body;
    LedgePoint at = {ledge_fixed_round(ledge_box_centre(body->box).x),
                     ledge_fixed_round(ledge_box_bottom(body->box)) - LEDGE_TILE_PIXELS / 2};
    bool joined = route->count > 0 && !(body->flags & LEDGE_BODY_TELEPORTED);
    return LEDGE_LIST_APPEND(*route, (RoutePoint){world->state.area, at, joined});
}

static void trace_route(Verdict *verdict) {
    Attempt *attempt = &verdict->attempt;
    RoutePoints *route = &verdict->findings.route;
    const LedgeReplay *replay = &ledge_solver_solution(attempt->solver)->replay;
    for (int32_t tick = 0; tick < LEDGE_SOLVE_SLICE; tick++) {
        if (!extend_route(route, attempt->world) || route->count > (uint32_t)replay->ticks) {
            take_solution(verdict);
            return;
        }
        ledge_world_step(attempt->world, ledge_replay_next(replay, &attempt->cursor));
    }
}

static void advance_solver(Verdict *verdict) {
    Attempt *attempt = &verdict->attempt;
    bool goes_on = ledge_solver_advance(attempt->solver, LEDGE_SOLVE_SLICE);
    const LedgeProof *proof = ledge_solver_proof(attempt->solver);
    if (proof) {
        verdict->findings.proof = *proof;
        note_visits(&verdict->findings, ledge_solver_solution(attempt->solver));
        conclude(verdict, VERDICT_IMPOSSIBLE);
    } else if (!goes_on) {
        attempt->world =
            ledge_replay_create_world(&ledge_solver_solution(attempt->solver)->replay, verdict->held.level);
        if (!attempt->world) {
            take_solution(verdict);
        }
    } else if (++attempt->slices % PROGRESS_SLICES == 0) {
        const LedgeSolution *so_far = ledge_solver_solution(attempt->solver);
        verdict->findings.furthest = so_far->furthest;
        verdict->findings.has_furthest = !so_far->won;
        verdict->changes++;
    }
}

static void search(Verdict *verdict) {
    Attempt *attempt = &verdict->attempt;
    if (attempt->world) {
        trace_route(verdict);
    } else if (attempt->solver) {
        advance_solver(verdict);
    } else {
        attempt->solver = create_solver(verdict, (LedgeSolveOptions){0});
        if (!attempt->solver) {
            conclude(verdict, VERDICT_NOT_FOUND);
        }
    }
}

/* ---- The overlays ---- */

static void find_reach(Verdict *verdict) {
    Findings *findings = &verdict->findings;
    LedgeProver *prover = verdict_is_large(findings->level) ? NULL : ledge_prover_create(findings->level);
    LedgeWorld *start = prover ? ledge_replay_create_world(&verdict->start, findings->level) : NULL;
    findings->possible = start ? malloc(findings->level->map.cell_count * sizeof(bool)) : NULL;
    if (findings->possible) {
        ledge_prover_find_reach(prover, start, findings->possible);
    }
    ledge_world_destroy(start);
    ledge_prover_destroy(prover);
    finish(verdict, OVERLAY_REACH);
}

/* Until the search has ended, it lists only those that are proved to be out of reach. Returns whether any
 * other has yet to be reached. */
static bool list_coins(Verdict *verdict, bool has_ended) {
    Findings *findings = &verdict->findings;
    const LedgeSolution *solution = ledge_solver_solution(verdict->coin_solver);
    uint32_t known = findings->coins.count;
    findings->coins.count = 0;
    for (uint32_t index = 0; index < solution->prizes.count; index++) {
        const LedgePrize *prize = &solution->prizes.items[index];
        const LedgeArea *area = &findings->level->map.areas[prize->place.area];
        bool proved = findings->possible && !findings->possible[ledge_area_index(area, prize->place.cell)];
        if (!prize->reached && (proved || has_ended)) {
            (void)LEDGE_LIST_APPEND(findings->coins, (Trouble){prize->place, proved});
        }
    }
    verdict->changes += findings->coins.count != known;
    return solution->prizes.count == 0 ||
           solution->prizes_reached + findings->coins.count < solution->prizes.count;
}

static void find_coins(Verdict *verdict) {
    if (!verdict->coin_solver) {
        verdict->coin_solver = create_solver(verdict, (LedgeSolveOptions){COINS_BUDGET, .prizes = true});
    }
    if (verdict->coin_solver) {
        bool goes_on = ledge_solver_advance(verdict->coin_solver, LEDGE_SOLVE_SLICE);
        if (list_coins(verdict, !goes_on) && goes_on) {
            return;
        }
        note_visits(&verdict->findings, ledge_solver_solution(verdict->coin_solver));
    }
    ledge_solver_destroy(verdict->coin_solver);
    verdict->coin_solver = NULL;
    finish(verdict, OVERLAY_COINS);
}

static void list_stuck_places(Verdict *verdict) {
    const LedgeStuckReport *report = ledge_stuck_finder_report(verdict->stuck_finder);
    Troubles *places = &verdict->findings.stuck;
    verdict->changes += places->count != report->places.count;
    places->count = 0;
    for (uint32_t index = 0; index < report->places.count; index++) {
        const LedgeStuckPlace *found = &report->places.items[index];
        (void)LEDGE_LIST_APPEND(*places, (Trouble){found->place, found->proved});
    }
    if (report->places.count > 0) {
        memcpy(verdict->findings.stuck_cause, report->places.items[0].cause, LEDGE_REASON_SIZE);
    }
}

static void find_stuck_places(Verdict *verdict) {
    if (!verdict->stuck_finder) {
        verdict->stuck_finder =
            ledge_stuck_finder_create(verdict->held.level, (LedgeSolveAim){.start = &verdict->start},
                                      (LedgeSolveOptions){.budget = STUCK_BUDGET});
    }
    if (verdict->stuck_finder) {
        bool goes_on = ledge_stuck_finder_advance(verdict->stuck_finder, LEDGE_SOLVE_SLICE);
        list_stuck_places(verdict);
        if (goes_on) {
            return;
        }
    }
    ledge_stuck_finder_destroy(verdict->stuck_finder);
    verdict->stuck_finder = NULL;
    finish(verdict, OVERLAY_STUCK);
}

bool verdict_advance(Verdict *verdict, uint32_t wanted) {
    /* The coins go by what is possible, and their search adds to what has been visited. */
    if (wanted & (OVERLAY_REACH | OVERLAY_COINS)) {
        wanted |= OVERLAY_REACH | OVERLAY_COINS;
    }
    uint32_t due = verdict->findings.pending & wanted;
    if (verdict->findings.state == VERDICT_SEARCHING) {
        search(verdict);
    } else if (due & OVERLAY_REACH) {
        find_reach(verdict);
    } else if (due & OVERLAY_COINS && (!(due & OVERLAY_STUCK) || verdict->turn++ % 2 == 0)) {
        find_coins(verdict);
    } else if (due & OVERLAY_STUCK) {
        find_stuck_places(verdict);
    } else {
        return false;
    }
    return true;
}

bool verdict_work(Verdict *verdict, uint32_t wanted, int64_t deadline) {
    uint32_t before = verdict->changes;
    while (verdict_advance(verdict, wanted) && ledge_time_now() < deadline) {
    }
    return verdict->changes != before;
}

const Findings *verdict_findings(const Verdict *verdict) {
    return &verdict->findings;
}
