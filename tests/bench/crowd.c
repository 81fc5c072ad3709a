/* Times a crowd of awake walkers in Ledge and in Chipmunk2D. */
#include "bench/crowd.h"

#include "bench/stopwatch.h"
#include "ledge/random.h"
#include "support/scenario.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    CROWD = 10000,
    WARM_UP_TICKS = 100,
    ROUNDS = 9,
    TICKS_IN_A_ROUND = 50,
};

CrowdWalker crowd_walker(int32_t index) {
    LedgeRandom random = (uint32_t)index * 7919;
    int32_t room = index / WALKERS_IN_A_ROOM;
    int32_t column = 1 + index % WALKERS_IN_A_ROOM * 3 + ledge_random_between(&random, 0, 2);
    return (CrowdWalker){room % ROOMS_ACROSS * ROOM_COLUMNS + column,
                         room / ROOMS_ACROSS * ROOM_ROWS + ROOM_ROWS - 2,
                         ledge_random_between(&random, 0, 1)};
}

/* The player stands in a row of rooms of their own, underneath. */
static LedgeLevel *crowd_level(int32_t walkers) {
    enum {
        WIDTH = ROOMS_ACROSS * ROOM_COLUMNS
    };
    size_t height = (size_t)(walkers / WALKERS_IN_A_ROOM / ROOMS_ACROSS + 1) * ROOM_ROWS;
    char(*cells)[WIDTH + 1] = calloc(height, sizeof *cells);
    const char **rows = calloc(height + 1, sizeof *rows);
    if (!cells || !rows) {
        abort();
    }
    for (size_t row = 0; row < height; row++) {
        for (size_t column = 0; column < WIDTH; column++) {
            cells[row][column] = row % ROOM_ROWS == ROOM_ROWS - 1 || column % ROOM_COLUMNS == 0 ? '#' : '.';
        }
        rows[row] = cells[row];
    }
    for (int32_t index = 0; index < walkers; index++) {
        CrowdWalker walker = crowd_walker(index);
        cells[walker.row][walker.column] = walker.faces_right ? 'r' : 'w';
    }
    cells[height - 2][2] = 'P';
    LedgeLevel *level =
        scenario_level(rows, "'awake': true, 'legend': {'r': {'type': 'walker', 'facing': 'right'}}");
    free(rows);
    free(cells);
    return level;
}

static void ledge_step(void *world) {
    ledge_world_step(world, 0);
}

typedef struct Contender {
    const char *name;
    int32_t walkers;
    void (*step)(void *);
    void *subject;
    double costs[ROUNDS]; /* nanoseconds for a walker and a tick */
} Contender;

static double time_ticks(const Contender *contender, int32_t ticks) {
    double start = stopwatch_now();
    for (int32_t tick = 0; tick < ticks; tick++) {
        contender->step(contender->subject);
    }
    return (stopwatch_now() - start) / ticks / contender->walkers;
}

static int compare(const void *first, const void *second) {
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

int main(void) {
    LedgeLevel *levels[] = {crowd_level(CROWD), crowd_level(10 * CROWD)};
    LedgeWorld *worlds[] = {ledge_world_create(levels[0], LEDGE_NEW_PROGRESS),
                            ledge_world_create(levels[1], LEDGE_NEW_PROGRESS)};
    Peer *peers[] = {peer_create(CROWD, false), peer_create(CROWD, true)};
    Contender contenders[] = {{"Ledge", CROWD, ledge_step, worlds[0], {0}},
                              {"Ledge", 10 * CROWD, ledge_step, worlds[1], {0}},
                              {"Chipmunk2D, tree", CROWD, peer_step, peers[0], {0}},
                              {"Chipmunk2D, hash", CROWD, peer_step, peers[1], {0}}};
    double medians[LEDGE_COUNT(contenders)];

    /* They take turns, so that a busy spell on the machine slows them all. */
    for (int32_t round = -1; round < ROUNDS; round++) {
        for (size_t index = 0; index < LEDGE_COUNT(contenders); index++) {
            contenders[index].costs[ledge_max(round, 0)] =
                time_ticks(&contenders[index], round < 0 ? WARM_UP_TICKS : TICKS_IN_A_ROUND);
        }
    }
    for (size_t index = 0; index < LEDGE_COUNT(contenders); index++) {
        qsort(contenders[index].costs, ROUNDS, sizeof(double), compare);
        medians[index] = contenders[index].costs[ROUNDS / 2];
        printf("%-18s %6d walkers  %7.1f ns each a tick\n", contenders[index].name, contenders[index].walkers,
               medians[index]);
    }
    printf("Ledge is %.1f times as fast as the faster Chipmunk2D (%lld turns there)\n",
           (medians[2] < medians[3] ? medians[2] : medians[3]) / medians[0], (long long)peer_turns(peers[0]));
    printf("At ten times the crowd, each costs %.2f times as much\n", medians[1] / medians[0]);

    bool all_there = true;
    for (size_t index = 0; index < LEDGE_COUNT(worlds); index++) {
        all_there &= worlds[index]->entities.count == (uint32_t)contenders[index].walkers + 1 &&
                     ledge_player(worlds[index])->outcome == LEDGE_PLAYING;
        ledge_world_destroy(worlds[index]);
        ledge_level_destroy(levels[index]);
        peer_destroy(peers[index]);
    }
    return all_there ? EXIT_SUCCESS : EXIT_FAILURE;
}
