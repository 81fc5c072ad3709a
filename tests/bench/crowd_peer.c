#include "bench/crowd.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

/* In pixels and ticks, as in Ledge. */
static const cpFloat TILE = 16, SIZE = 14, SPEED = 0.4, GRAVITY = 0.3758;

typedef struct Walker {
    cpBody *body;
    cpShape *shape;
    cpFloat facing;
} Walker;

struct Peer {
    cpSpace *space;
    Walker *walkers;
    cpShape **walls;
    int32_t walker_count, wall_count;
    int64_t turns;
};

static void turn_from(Peer *peer, const cpBody *body, cpFloat side) {
    Walker *walker = cpBodyGetUserData(body);
    if (walker && walker->facing * side > 0.5) {
        walker->facing = -walker->facing;
        peer->turns++;
    }
}

static cpBool begin_contact(cpArbiter *arbiter, cpSpace *space, cpDataPointer peer) {
    (void)space;
    CP_ARBITER_GET_BODIES(arbiter, first, second);
    turn_from(peer, first, cpArbiterGetNormal(arbiter).x);
    turn_from(peer, second, -cpArbiterGetNormal(arbiter).x);
    return cpTrue;
}

static void add_wall(Peer *peer, cpBB box) {
    cpShape *wall = cpBoxShapeNew2(cpSpaceGetStaticBody(peer->space), box, 0);
    peer->walls[peer->wall_count++] = cpSpaceAddShape(peer->space, wall);
}

static void add_room(Peer *peer, int32_t room) {
    int32_t across = room % ROOMS_ACROSS;
    int32_t down = room / ROOMS_ACROSS;
    cpFloat left = across * ROOM_COLUMNS * TILE;
    cpFloat top = down * ROOM_ROWS * TILE;
    cpFloat right = left + ROOM_COLUMNS * TILE;
    cpFloat floor = top + (ROOM_ROWS - 1) * TILE;
    add_wall(peer, cpBBNew(left, floor, right, floor + TILE));
    add_wall(peer, cpBBNew(left, top, left + TILE, floor));
    if (across == ROOMS_ACROSS - 1) {
        add_wall(peer, cpBBNew(right, top, right + TILE, floor));
    }
}

static void add_walker(Peer *peer, int32_t index) {
    CrowdWalker place = crowd_walker(index);
    Walker *walker = &peer->walkers[index];
    walker->facing = place.faces_right ? 1 : -1;
    walker->body = cpSpaceAddBody(peer->space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(walker->body, cpv((place.column + 0.5) * TILE, (place.row + 1) * TILE - SIZE / 2));
    cpBodySetUserData(walker->body, walker);
    walker->shape = cpSpaceAddShape(peer->space, cpBoxShapeNew(walker->body, SIZE, SIZE, 0));
}

Peer *peer_create(int32_t walkers, bool spatial_hash) {
    Peer *peer = calloc(1, sizeof *peer);
    if (!peer) {
        abort();
    }
    peer->space = cpSpaceNew();
    peer->walkers = calloc((size_t)walkers, sizeof(Walker));
    peer->walls = calloc((size_t)walkers, sizeof(cpShape *));
    peer->walker_count = walkers;
    if (!peer->walkers || !peer->walls) {
        abort();
    }
    cpSpaceSetGravity(peer->space, cpv(0, GRAVITY));
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(peer->space);
    handler->beginFunc = begin_contact;
    handler->userData = peer;
    if (spatial_hash) {
        cpSpaceUseSpatialHash(peer->space, 2 * TILE, 10 * walkers);
    }
    for (int32_t room = 0; room < walkers / WALKERS_IN_A_ROOM; room++) {
        add_room(peer, room);
    }
    for (int32_t index = 0; index < walkers; index++) {
        add_walker(peer, index);
    }
    return peer;
}

void peer_step(void *context) {
    Peer *peer = context;
    for (int32_t index = 0; index < peer->walker_count; index++) {
        const Walker *walker = &peer->walkers[index];
        cpBodySetVelocity(walker->body, cpv(walker->facing * SPEED, cpBodyGetVelocity(walker->body).y));
    }
    cpSpaceStep(peer->space, 1);
}

int64_t peer_turns(const Peer *peer) {
    return peer->turns;
}

void peer_destroy(Peer *peer) {
    cpSpaceFree(peer->space);
    for (int32_t index = 0; index < peer->walker_count; index++) {
        cpShapeFree(peer->walkers[index].shape);
        cpBodyFree(peer->walkers[index].body);
    }
    for (int32_t index = 0; index < peer->wall_count; index++) {
        cpShapeFree(peer->walls[index]);
    }
    free(peer->walkers);
    free(peer->walls);
    free(peer);
}
