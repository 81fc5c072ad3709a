/* What an editor feels of the solver, on each level of the campaign: the longest slices, a verdict after an
 * edit with and without the last win, and the look for stuck places. Times are the processor's. */
#include "ledge/stuck.h"
#include "stopwatch.h"
#include "support/scenario.h"

#include <stdlib.h>

enum {
    EDITS = 5,
    SLICE_LIMIT = 1 << 16,
};

static const char *const names[] = {"01-lantern-meadow",   "02-snailback-downs",  "03-bouncing-boughs",
                                    "04-copper-ducts",     "05-drowned-gallery",  "06-the-long-way-up",
                                    "07-windmill-ferries", "08-nothing-holds",    "09-frost-signals",
                                    "10-the-foundry",      "11-the-haunted-wing", "12-the-great-stove"};

/* In milliseconds. */
typedef struct Slices {
    double each[SLICE_LIMIT], total;
    size_t count;
} Slices;

static int compare(const void *first, const void *second) {
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

static double percentile(double *values, size_t count, size_t percent) {
    qsort(values, count, sizeof *values, compare);
    return values[(count - 1) * percent / 100];
}

static bool advance_solver(void *solver, int64_t work) {
    return ledge_solver_advance(solver, work);
}

static bool advance_finder(void *finder, int64_t work) {
    return ledge_stuck_finder_advance(finder, work);
}

static void run(Slices *slices, bool (*advance)(void *subject, int64_t work), void *subject) {
    slices->total = 0;
    slices->count = 0;
    for (bool goes_on = true; goes_on;) {
        double start = stopwatch_now();
        goes_on = advance(subject, LEDGE_SOLVE_SLICE);
        double spent = (stopwatch_now() - start) / 1e6;
        slices->total += spent;
        slices->each[slices->count] = spent;
        slices->count += slices->count < SLICE_LIMIT - 1;
    }
}

static void print_slices(const char *what, Slices *slices) {
    printf("  %s %6.0f ms, slices %.1f/%.1f/%4.1f", what, slices->total,
           percentile(slices->each, slices->count, 50), percentile(slices->each, slices->count, 99),
           percentile(slices->each, slices->count, 100));
}

/* The level with a block of ground where the player is after some ticks of a run. */
static LedgeLevel *load_edited(const char *path, const LedgeReplay *win, int32_t ticks) {
    LedgeLevel *level = scenario_level_file(path);
    LedgeWorld *world = ledge_replay_create_world(win, level);
    LedgeReplayCursor cursor = {0};
    while (world->state.tick < ticks) {
        ledge_world_step(world, ledge_replay_next(win, &cursor));
    }
    LedgeCell cell = ledge_cell_at(ledge_box_centre(ledge_player_entity(world)->body.box));
    if (ledge_area_contains(&world->area, cell)) {
        level->map.cells[ledge_area_index(&world->area, cell)] =
            (uint16_t)ledge_level_find_block(level, "ground");
    }
    ledge_world_destroy(world);
    return level;
}

static double time_verdict(Slices *slices, const LedgeLevel *level, LedgeSolveAim aim) {
    LedgeSolver *solver = ledge_solver_create(level, aim, (LedgeSolveOptions){.budget = 3000000});
    run(slices, advance_solver, solver);
    ledge_solver_destroy(solver);
    return slices->total;
}

static void measure(Slices *slices, const char *name, bool with_stuck) {
    char path[128];
    (void)snprintf(path, sizeof path, "levels/campaign/%s.json", name);
    LedgeLevel *level = scenario_level_file(path);
    LedgeSolver *solver = ledge_solver_create(level, (LedgeSolveAim){0}, (LedgeSolveOptions){0});
    run(slices, advance_solver, solver);
    printf("%-20s", name);
    print_slices("solve", slices);

    const LedgeReplay *win = &ledge_solver_solution(solver)->replay;
    LedgeSolveAim repairing = {.last_win = win, .last_level = level};
    printf("  unchanged %4.1f", time_verdict(slices, level, repairing));
    double afresh[EDITS];
    double repaired[EDITS];
    for (int32_t edit = 0; edit < EDITS; edit++) {
        LedgeLevel *edited = load_edited(path, win, win->ticks * (edit + 1) / (EDITS + 1));
        afresh[edit] = time_verdict(slices, edited, (LedgeSolveAim){0});
        repaired[edit] = time_verdict(slices, edited, repairing);
        ledge_level_destroy(edited);
    }
    printf("  afresh %5.0f  repaired %5.0f", percentile(afresh, EDITS, 50), percentile(repaired, EDITS, 50));
    ledge_solver_destroy(solver);

    if (with_stuck) {
        LedgeStuckFinder *finder =
            ledge_stuck_finder_create(level, (LedgeSolveAim){0}, (LedgeSolveOptions){0});
        run(slices, advance_finder, finder);
        print_slices("stuck", slices);
        printf(", %u found", ledge_stuck_finder_report(finder)->places.count);
        ledge_stuck_finder_destroy(finder);
    }
    putchar('\n');
    ledge_level_destroy(level);
}

/* Any argument leaves out the stuck places, which take longest. */
int main(int count, char **arguments) {
    (void)arguments;
    static Slices slices;
    puts("Slices are median/99th percentile/longest. An edit is a block in the winning run's way: the median "
         "of 5.");
    for (size_t index = 0; index < LEDGE_COUNT(names); index++) {
        measure(&slices, names[index], count == 1);
    }
    return 0;
}
