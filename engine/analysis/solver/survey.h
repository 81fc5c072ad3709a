/* What a level's blocks and kinds do, found by experiment: each rule is tried in a scratch world, and the
 * survey notes what changed. It only guides the search, so a wrong guess costs time and never gives a wrong
 * answer. */
#ifndef LEDGE_SOLVER_SURVEY_H
#define LEDGE_SOLVER_SURVEY_H

#include "ledge/solver.h"

/* Each mask of triggers has the bit 1 << LedgeTrigger for those with a rule that does the thing. */
typedef struct LedgeBlockFacts {
    uint32_t wins, teleports, gives, opens; /* masks of triggers */
    uint32_t by_player;                     /* triggers with a rule for the player */
    uint32_t random;                        /* triggers with a condition that draws a random number */
    uint32_t gives_nothing;                 /* triggers with a rule that gives nothing */
    uint32_t hurts, kills;                  /* triggers whose first rule does so unconditionally */
    uint32_t ever, always;                  /* the traits of any, and of all, that it can turn into */
    LedgeFixed launch;                      /* the fastest that it throws the player up */
    bool has_price;                         /* some rule asks for coins, or for a counter */
    bool gives_power;                       /* it gives an item, a form or a star */
    bool builds;                            /* the player's touch turns it into something to stand on */
    bool gives_coins;                       /* it gives coins */
    bool advances; /* it takes coins, or changes a switch or a variable that something reads */
} LedgeBlockFacts;

typedef struct LedgeKindFacts {
    int32_t hit_word; /* of a C kind that works a switch, the word of `data` that counts its hits; or
                         LEDGE_NONE */
    bool wins;        /* a rule of its may win, or make something that does */
    bool advances;    /* it may win, work a switch, or give something that is needed */
} LedgeKindFacts;

typedef struct LedgeSurvey {
    const LedgeLevel *level;
    LedgeSolveAim aim; /* it has a `start` */
    LedgeWorld *world; /* the scratch one */
    void *start;       /* its snapshot at tick 0 */
    LedgeArena arena;

    bool *starts_with; /* each ability */
    LedgeBlockFacts *blocks;
    LedgeKindFacts *kinds;
    bool has_useful_spawns; /* some kind advances */
    int32_t coins_wanted;   /* more coins than this make no difference */
    int32_t *counts_wanted; /* the same for each variable: 0 for one that nothing reads */
    int32_t variable_count, first_extension_variable;
    uint32_t buttons_read; /* by some condition */
    bool reads_clock;      /* some condition goes by the tick */
    bool reads_luck;       /* a lever or a win needs luck, so it is worth trying again */
} LedgeSurvey;

/* False if memory runs out. Free the survey either way. */
bool ledge_survey_make(LedgeSurvey *survey, const LedgeLevel *level, LedgeSolveAim aim);
void ledge_survey_free(LedgeSurvey *survey);

/* Whether a world has been won, and by the exit that is aimed at. */
bool ledge_survey_is_won(const LedgeSurvey *survey, const LedgeWorld *world);

/* Steps a world. A run that no longer serves the aim counts as dead. */
static inline LedgeOutcome ledge_survey_step(const LedgeSurvey *survey, LedgeWorld *world,
                                             LedgeButtons buttons) {
    LedgeOutcome outcome = ledge_world_step(world, buttons);
    bool strays = (outcome == LEDGE_WON && !ledge_survey_is_won(survey, world)) ||
                  (survey->aim.allows && !survey->aim.allows(survey->aim.context, world));
    return strays ? LEDGE_DIED : outcome;
}

/* What a level counts lies together in a world's variables: the counters, the engine's own, and then the
 * state of the extensions. */
static inline int32_t *ledge_survey_variables(const LedgeWorld *world) {
    return ledge_world_counter(world, 0);
}

/* Whether one of those is the engine's own, such as the damage, and so no achievement. */
static inline bool ledge_survey_is_engines(const LedgeSurvey *survey, int32_t variable) {
    return variable >= (int32_t)survey->level->counter_count && variable < survey->first_extension_variable;
}

/* Whether the level is won by being in this cell, by any exit. It leaves the scratch world so. */
bool ledge_survey_wins_at(const LedgeSurvey *survey, LedgeRoomCell place);

/* Runs a rule's actions as if the cell were this block. Returns whether they sent the player somewhere. */
bool ledge_survey_destination(const LedgeSurvey *survey, LedgeRoomCell place, int32_t block,
                              const LedgeRule *rule, LedgeRoomCell *destination);

/* The entity that woke from a spawn, unless it is asleep or beaten. */
static inline const LedgeEntity *ledge_spawn_entity(const LedgeWorld *world, uint32_t spawn) {
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (entity->spawn == (int32_t)spawn && !(entity->flags & LEDGE_ENTITY_BEATEN)) {
            return entity;
        }
    }
    return NULL;
}

/* The cell that holds the middle of a box's lowest half tile. It may be outside the room. */
static inline LedgeCell ledge_foot_cell(LedgeBox box) {
    return (LedgeCell){ledge_cell_of(box.x + box.width / 2),
                       ledge_cell_of(ledge_box_bottom(box) - LEDGE_TILE / 4)};
}

static inline LedgeRoomCell ledge_place_cell(LedgePlace place) {
    return (LedgeRoomCell){place.area, ledge_foot_cell(ledge_box_at_place(place.at, LEDGE_TILE, LEDGE_TILE))};
}

/* A solid item, such as a crate. */
static inline bool ledge_is_pushable(const LedgeWorld *world, const LedgeEntity *entity) {
    return (entity->body.flags & LEDGE_BODY_SOLID) &&
           ledge_entity_kind(world, entity)->type->role == LEDGE_ROLE_ITEM;
}

/* Whether a body rests on a cell that it has changed, and that sets a switch or the like: a plate. */
bool ledge_survey_is_on_plate(const LedgeSurvey *survey, const LedgeWorld *world, const LedgeBody *body);

/* Where the level has the cell at an index, which may be one of a platform's. */
static inline LedgeRoomCell ledge_home_cell(const LedgeLevel *level, uint32_t index) {
    LedgePlace place = ledge_level_cell_place(level, index);
    const LedgeArea *room = &level->map.areas[place.area];
    LedgeCell cell = ledge_cell_nearest(place);
    return (LedgeRoomCell){
        place.area,
        {ledge_clamp(cell.column, 0, room->width - 1), ledge_clamp(cell.row, 0, room->height - 1)}};
}

static inline LedgeRoomCell ledge_player_cell(const LedgeWorld *world) {
    return (LedgeRoomCell){world->state.area, ledge_foot_cell(ledge_player_entity(world)->body.box)};
}

#endif
