/* The ways in which a situation can be new, and what has become of each. A situation is new by its spot with
 * that stock, by each change nearby, and by how many of those there are, which leads probes on to break a
 * whole row of bricks. Other combinations of changes are not, or there would be no end to them. */
#ifndef LEDGE_STUCK_NEWS_H
#define LEDGE_STUCK_NEWS_H

#include "analysis/stuck/winnable.h"

#define LEDGE_NEWS_LIMIT 4

/* What is new in one situation. */
typedef struct LedgeNews {
    uint32_t records[LEDGE_NEWS_LIMIT]; /* indices; the first is that of its spot, new or not */
    uint32_t count;
    bool spot_is_new;
    bool is_stuck; /* something in it is known to be, so probes go no further */
} LedgeNews;

typedef struct LedgeNewsRecord {
    uint8_t attempts; /* that came to nothing */
    bool is_taken;    /* some state stands for it */
    bool is_stuck;
} LedgeNewsRecord;

/* Zeroed, it is empty. */
typedef struct LedgeNewsLog {
    LedgeTable numbers; /* one more than an index */
    LEDGE_LIST(LedgeNewsRecord) records;
    bool out_of_memory;
} LedgeNewsLog;

LedgeNews ledge_news_of(LedgeNewsLog *log, const LedgeSurvey *survey, const LedgeSituation *situation);

/* The same for coming back to a checkpoint that is touched in this situation. */
LedgeNews ledge_news_of_return(LedgeNewsLog *log, const LedgeSurvey *survey, const LedgeSituation *situation,
                               int32_t checkpoint);

static inline bool ledge_news_is_any(const LedgeNews *news) {
    return news->spot_is_new || news->count > 1;
}

typedef enum LedgeNewsFate {
    LEDGE_NEWS_TAKEN,
    LEDGE_NEWS_DROPPED,    /* no state came of it, so it may be tried again a few times */
    LEDGE_NEWS_STUCK,      /* likewise, since it may not be to blame */
    LEDGE_NEWS_STUCK_SPOT, /* its spot is to blame */
} LedgeNewsFate;

void ledge_news_settle(LedgeNewsLog *log, const LedgeNews *news, LedgeNewsFate fate);

void ledge_news_log_free(LedgeNewsLog *log);

#endif
