#include "analysis/difficulty/rhythm.h"

/* In ticks. */
enum {
    SHORTEST_PERIOD = 4,
    LONGEST_PERIOD = 90,
    PATIENCE = 4 * LEDGE_TICKS_PER_SECOND,
    RUN_LIMIT = 10 * 60 * LEDGE_TICKS_PER_SECOND,
};

/* In ticks of one entity, for all the rhythms together. */
#define WORK_LIMIT 60000000

typedef struct Drummer {
    const LedgeSurvey *survey;
    LedgeWorld *world;
    int64_t work_left;
} Drummer;

/* A run is given up once it has long come no further right. */
static bool wins(Drummer *drummer, LedgeRhythm rhythm) {
    LedgeWorld *world = drummer->world;
    if (!ledge_world_restore(world, drummer->survey->start)) {
        return false;
    }
    LedgeButtons onward = LEDGE_BUTTON_RIGHT | (rhythm.runs ? LEDGE_BUTTON_RUN : 0);
    LedgeRoomCell furthest = ledge_player_cell(world);
    LedgeOutcome outcome = LEDGE_PLAYING;
    for (int32_t tick = 0, deadline = PATIENCE; outcome == LEDGE_PLAYING && tick < deadline; tick++) {
        bool jumps = tick >= rhythm.delay && (tick - rhythm.delay) % rhythm.period < rhythm.hold;
        outcome = ledge_survey_step(drummer->survey, world, jumps ? onward | LEDGE_BUTTON_JUMP : onward);
        drummer->work_left -= world->entities.count + 2;
        LedgeRoomCell now = ledge_player_cell(world);
        if (now.area != furthest.area || now.cell.column > furthest.cell.column) {
            furthest = now;
            deadline = ledge_min(tick + PATIENCE, RUN_LIMIT);
        }
    }
    return outcome == LEDGE_WON;
}

/* At a run and at a walk, and with the jump at the start of each period and at its end. */
static bool wins_somehow(Drummer *drummer, LedgeRhythm *rhythm) {
    for (int way = 0; way < 4 && drummer->work_left > 0; way++) {
        rhythm->runs = way < 2;
        rhythm->delay = way % 2 ? rhythm->period - rhythm->hold : 0;
        if (wins(drummer, *rhythm)) {
            return true;
        }
    }
    return false;
}

LedgeRhythm ledge_find_rhythm(const LedgeSurvey *survey, LedgeWorld *world) {
    Drummer drummer = {survey, world, WORK_LIMIT};
    LedgeRhythm rhythm = {.period = 1};
    if (wins_somehow(&drummer, &rhythm)) {
        return rhythm;
    }
    for (rhythm.period = SHORTEST_PERIOD; rhythm.period <= LONGEST_PERIOD; rhythm.period++) {
        for (rhythm.hold = rhythm.period - 1; rhythm.hold > 0; rhythm.hold--) {
            if (wins_somehow(&drummer, &rhythm)) {
                return rhythm;
            }
        }
    }
    return (LedgeRhythm){0};
}
