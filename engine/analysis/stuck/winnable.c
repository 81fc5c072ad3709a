#include "analysis/stuck/winnable.h"

#include <stdlib.h>

enum {
    ZONE_SHIFT = 3, /* a zone is 8 tiles a side */
    ZONE_COUNT = 64 * LEDGE_ZONE_WORDS,
    ROW_STRIDE = 67, /* in bits; these spread a long level, a tall one and their rooms alike */
    ROOM_STRIDE = 211,
    REACH = 3,       /* the tiles round the player that a route depends on */
    SCAN_LIMIT = 32, /* of the wins with one key */
};

uint32_t ledge_zone_of(LedgeRoomCell place) {
    return (uint32_t)((place.cell.column >> ZONE_SHIFT) + (place.cell.row >> ZONE_SHIFT) * ROW_STRIDE +
                      place.area * ROOM_STRIDE) %
           ZONE_COUNT;
}

static bool holds(const LedgeZones *zones, LedgeRoomCell place) {
    uint32_t zone = ledge_zone_of(place);
    return zones->bits[zone / 64] >> zone % 64 & 1;
}

static uint64_t hash_changes_in(const LedgeZones *zones, const LedgeChange *changes, uint32_t first,
                                uint32_t end) {
    uint64_t hash = 0;
    for (uint32_t index = first; index < end; index++) {
        const LedgeChange *change = &changes[index];
        hash += holds(zones, change->home) || holds(zones, change->now) ? change->hash : 0;
    }
    return hash;
}

static LedgeRouteMark mark_of(const LedgeSituation *situation) {
    return (LedgeRouteMark){
        .key = ledge_situation_key(situation),
        .standing = {situation->place, ledge_situation_means(situation), situation->coins, situation->health},
        .end_change = situation->changes.count};
}

/* Whether a win would serve a player who had come to its place. */
static bool serves(const LedgeKnownWin *win, const LedgeRouteMark *mark, const LedgeChange *changes) {
    return mark->standing.means == win->standing.means && mark->standing.coins >= win->standing.coins &&
           mark->standing.health >= win->standing.health &&
           hash_changes_in(&win->route, changes, mark->first_change, mark->end_change) == win->changes;
}

static const LedgeZones *find(LedgeWinnable *winnable, const LedgeRouteMark *mark,
                              const LedgeChange *changes) {
    const uint32_t *latest = ledge_table_at(&winnable->latest, mark->key);
    for (uint32_t number = latest ? *latest : 0, scanned = 0; number > 0 && scanned < SCAN_LIMIT; scanned++) {
        const LedgeKnownWin *win = &winnable->wins.items[number - 1];
        if (serves(win, mark, changes)) {
            return &win->route;
        }
        number = win->next;
    }
    return NULL;
}

const LedgeZones *ledge_winnable_find(LedgeWinnable *winnable, const LedgeSituation *situation) {
    LedgeRouteMark mark = mark_of(situation);
    return find(winnable, &mark, situation->changes.items);
}

bool ledge_winnable_list_sites(const LedgeWinnable *winnable, const LedgeSituation *situation,
                               const LedgeNavGrid *grid, LedgeSites *sites) {
    LedgeRouteMark mark = mark_of(situation);
    bool fits = true;
    for (uint32_t index = 0; fits && index < winnable->wins.count; index++) {
        const LedgeKnownWin *win = &winnable->wins.items[index];
        fits = !serves(win, &mark, situation->changes.items) ||
               LEDGE_LIST_APPEND(*sites, ledge_nav_grid_site(grid, win->standing.place));
    }
    return fits;
}

bool ledge_winnable_mark(LedgeWinnable *winnable, const LedgeSituation *situation) {
    LedgeRouteMark mark = mark_of(situation);
    mark.first_change = winnable->changes.count;
    for (uint32_t index = 0; index < situation->changes.count; index++) {
        if (!LEDGE_LIST_APPEND(winnable->changes, situation->changes.items[index])) {
            return false;
        }
    }
    mark.end_change = winnable->changes.count;
    if (!LEDGE_LIST_APPEND(winnable->marks, mark)) {
        return false;
    }
    ledge_winnable_pass(winnable, situation->place);
    return true;
}

void ledge_winnable_pass(LedgeWinnable *winnable, LedgeRoomCell place) {
    for (int corner = 0; winnable->marks.count > 0 && corner < 4; corner++) {
        LedgeCell cell = {place.cell.column + (corner & 1 ? REACH : -REACH),
                          place.cell.row + (corner & 2 ? REACH : -REACH)};
        uint32_t zone = ledge_zone_of((LedgeRoomCell){place.area, cell});
        winnable->marks.items[winnable->marks.count - 1].onward.bits[zone / 64] |= (uint64_t)1 << zone % 64;
    }
}

bool ledge_winnable_end_route(LedgeWinnable *winnable, LedgeZones rest) {
    const LedgeChange *changes = winnable->changes.items;
    while (winnable->marks.count > 0) {
        const LedgeRouteMark *mark = &winnable->marks.items[--winnable->marks.count];
        for (int word = 0; word < LEDGE_ZONE_WORDS; word++) {
            rest.bits[word] |= mark->onward.bits[word];
        }
        if (find(winnable, mark, changes)) {
            continue;
        }
        uint32_t *latest = ledge_table_at(&winnable->latest, mark->key);
        uint64_t hash = hash_changes_in(&rest, changes, mark->first_change, mark->end_change);
        if (!latest ||
            !LEDGE_LIST_APPEND(winnable->wins, (LedgeKnownWin){rest, hash, mark->standing, *latest})) {
            return false;
        }
        *latest = winnable->wins.count;
    }
    winnable->changes.count = 0;
    return true;
}

void ledge_winnable_free(LedgeWinnable *winnable) {
    ledge_table_free(&winnable->latest);
    free(winnable->wins.items);
    free(winnable->marks.items);
    free(winnable->changes.items);
}
