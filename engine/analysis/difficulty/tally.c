#include "analysis/difficulty/tally.h"

#include <stdlib.h>

enum {
    SAME_PLACE = 2,        /* tiles */
    DEATH_LIMIT = 1000000, /* for each win: beyond it, a figure says nothing more */
};

static bool is_same_place(LedgeRoomCell one, LedgeRoomCell other) {
    return one.area == other.area && ledge_abs(one.cell.column - other.cell.column) <= SAME_PLACE &&
           ledge_abs(one.cell.row - other.cell.row) <= SAME_PLACE;
}

static int64_t limited(int64_t deaths) {
    const int64_t limit = (int64_t)DEATH_LIMIT * LEDGE_CERTAIN;
    return deaths < limit ? deaths : limit;
}

static void add_deaths(LedgeTally *tally, LedgeDeaths deaths) {
    for (uint32_t index = 0; index < tally->deaths.count; index++) {
        LedgeDeaths *known = &tally->deaths.items[index];
        if (is_same_place(known->place, deaths.place)) {
            known->count = limited(known->count + deaths.count);
            return;
        }
    }
    tally->out_of_memory |= !LEDGE_LIST_APPEND(tally->deaths, deaths);
}

void ledge_tally_checkpoint(LedgeTally *tally) {
    int64_t passes = LEDGE_CERTAIN; /* the runs that get past the mishap in hand */
    while (tally->mishaps.count > 0) {
        const LedgeMishap *mishap = &tally->mishaps.items[--tally->mishaps.count];
        int64_t deaths = passes * mishap->chance / (LEDGE_CERTAIN - mishap->chance);
        add_deaths(tally, (LedgeDeaths){mishap->place, deaths});
        passes = limited(passes + deaths);
    }
}

static int32_t rounded(int64_t deaths) {
    const int64_t unit = LEDGE_CERTAIN / LEDGE_DIFFICULTY_WINS;
    return (int32_t)((limited(deaths) + unit / 2) / unit);
}

bool ledge_tally_finish(LedgeTally *tally, LedgeDifficulty *difficulty) {
    ledge_tally_checkpoint(tally);
    if (tally->out_of_memory || !LEDGE_LIST_RESERVE(difficulty->dangers, tally->deaths.count)) {
        return false;
    }
    int64_t total = 0;
    LedgeDanger *dangers = difficulty->dangers.items;
    for (uint32_t index = 0; index < tally->deaths.count; index++) {
        const LedgeDeaths *deaths = &tally->deaths.items[index];
        LedgeDanger danger = {deaths->place, rounded(deaths->count)};
        total = limited(total + deaths->count);
        if (danger.deaths > 0) {
            /* An insertion sort, since qsort orders ties differently from one system to another. */
            uint32_t rank = difficulty->dangers.count++;
            for (; rank > 0 && dangers[rank - 1].deaths < danger.deaths; rank--) {
                dangers[rank] = dangers[rank - 1];
            }
            dangers[rank] = danger;
        }
    }
    difficulty->deaths = rounded(total);
    return true;
}

void ledge_tally_free(LedgeTally *tally) {
    free(tally->mishaps.items);
    free(tally->deaths.items);
}
