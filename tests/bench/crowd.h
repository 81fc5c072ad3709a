/* The crowd: rooms of ten walkers that turn at the walls and at each other. */
#ifndef TESTS_BENCH_CROWD_H
#define TESTS_BENCH_CROWD_H

#include <stdbool.h>
#include <stdint.h>

/* In tiles. A room's first column is a wall, and its last row the floor. */
enum {
    ROOM_COLUMNS = 32,
    ROOM_ROWS = 4,
    WALKERS_IN_A_ROOM = 10,
    ROOMS_ACROSS = 50,
};

typedef struct CrowdWalker {
    int32_t column, row;
    bool faces_right;
} CrowdWalker;

CrowdWalker crowd_walker(int32_t index);

/* The same crowd in Chipmunk2D, indexed by its tree or by its spatial hash. */
typedef struct Peer Peer;
Peer *peer_create(int32_t walkers, bool spatial_hash);
void peer_step(void *context);
int64_t peer_turns(const Peer *peer);
void peer_destroy(Peer *peer);

#endif
