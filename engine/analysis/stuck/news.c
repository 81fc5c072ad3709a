#include "analysis/stuck/news.h"

#include "ledge/hash.h"

#include <stdlib.h>

enum {
    ATTEMPT_LIMIT = 6,
    STUCK_LIMIT = 3, /* attempts */
    NEARBY = 6,      /* tiles */
    NEARBY_LIMIT = 24,
};

static void offer(LedgeNewsLog *log, LedgeNews *news, uint64_t hash) {
    uint32_t *number = ledge_table_at(&log->numbers, hash);
    if (!number || (*number == 0 && !LEDGE_LIST_APPEND(log->records, (LedgeNewsRecord){0}))) {
        log->out_of_memory = true;
        return;
    }
    *number = *number > 0 ? *number : log->records.count;
    const LedgeNewsRecord *record = &log->records.items[*number - 1];
    bool is_open = !record->is_taken && !record->is_stuck && record->attempts < ATTEMPT_LIMIT;
    bool is_spot = news->count == 0;
    news->spot_is_new |= is_spot && is_open;
    news->is_stuck |= record->is_stuck;
    if ((is_open || is_spot) && news->count < LEDGE_NEWS_LIMIT) {
        news->records[news->count++] = *number - 1;
    }
}

/* None, some or enough. */
static int32_t wealth_of(const LedgeSurvey *survey, const LedgeSituation *situation) {
    return (situation->coins > 0) + (situation->coins == survey->coins_wanted);
}

LedgeNews ledge_news_of(LedgeNewsLog *log, const LedgeSurvey *survey, const LedgeSituation *situation) {
    LedgeNews news = {0};
    uint64_t key = ledge_hash_add(ledge_situation_key(situation), situation->health);
    offer(log, &news, ledge_hash_add(key, wealth_of(survey, situation)));
    uint64_t means = ledge_hash_add(ledge_situation_means(situation), situation->health);
    int32_t nearby = 0;
    for (uint32_t index = 0; index < situation->changes.count; index++) {
        const LedgeChange *change = &situation->changes.items[index];
        if (change->kind == LEDGE_CHANGE_CRATE ||
            ledge_cells_are_near(change->home, situation->place, 2 * NEARBY)) {
            offer(log, &news, ledge_hash_add(means, (int64_t)change->hash));
        }
        nearby += ledge_cells_are_near(change->home, situation->place, NEARBY);
    }
    if (nearby > 1) {
        uint64_t zone = ledge_hash_add(means, ledge_zone_of(situation->place));
        offer(log, &news, ledge_hash_add(zone, ledge_min(nearby, NEARBY_LIMIT)));
    }
    return news;
}

/* The player comes back in the level's own form, but to boxes that stay empty. */
LedgeNews ledge_news_of_return(LedgeNewsLog *log, const LedgeSurvey *survey, const LedgeSituation *situation,
                               int32_t checkpoint) {
    int32_t boxes = 0;
    for (uint32_t index = 0; index < situation->changes.count; index++) {
        const LedgeChange *change = &situation->changes.items[index];
        boxes += change->kind == LEDGE_CHANGE_CELL &&
                 survey->blocks[survey->level->map.cells[change->index]].gives_power;
    }
    LedgeNews news = {0};
    uint64_t hash = ledge_hash_add(ledge_hash_add(situation->stock, checkpoint), boxes);
    offer(log, &news, ledge_hash_add(hash, wealth_of(survey, situation)));
    return news;
}

void ledge_news_settle(LedgeNewsLog *log, const LedgeNews *news, LedgeNewsFate fate) {
    for (uint32_t index = !news->spot_is_new; index < news->count; index++) {
        LedgeNewsRecord *record = &log->records.items[news->records[index]];
        record->is_taken = fate == LEDGE_NEWS_TAKEN;
        record->attempts = (uint8_t)(record->attempts + (fate != LEDGE_NEWS_TAKEN));
        record->is_stuck |= (fate == LEDGE_NEWS_STUCK && record->attempts >= STUCK_LIMIT) ||
                            (fate == LEDGE_NEWS_STUCK_SPOT && index == 0);
    }
}

void ledge_news_log_free(LedgeNewsLog *log) {
    ledge_table_free(&log->numbers);
    free(log->records.items);
}
