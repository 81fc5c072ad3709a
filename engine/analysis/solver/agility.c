#include "analysis/solver/agility.h"

#include "ledge/references.h"

/* A trial takes place in a shaft, which is carved in the corner of a room. In tiles. */
enum {
    SHAFT_WIDTH = 4,
    SHAFT_HEIGHT = 4,
    START_ROW = 1,
};

/* In ticks. */
enum {
    SETTLING = 3, /* of falling against the wall, before a trial */
    LONGEST_TRIAL = 180,
};

static bool may_have(const LedgeSurvey *survey, int32_t ability) {
    const LedgeLevel *level = survey->level;
    bool may = survey->starts_with[ability];
    for (uint32_t block = 0; block < level->block_count; block++) {
        for (size_t number = 0; survey->blocks[block].advances && number < level->blocks[block].rule_count;
             number++) {
            const LedgeRule *rule = &level->blocks[block].rules[number];
            for (const LedgeRuleAction *step = rule->actions;
                 rule->action_count > 0 && step < rule->actions + rule->action_count; step++) {
                may |= ledge_refers_to(step->action->parameters, step->arguments, LEDGE_ABILITY, ability);
            }
        }
    }
    return may;
}

static int32_t plain_solid_block(const LedgeLevel *level) {
    for (int32_t block = 0; block < (int32_t)level->block_count; block++) {
        if (level->map.tiles[block].traits == LEDGE_SOLID) {
            return block;
        }
    }
    return 0;
}

/* Leaves the player falling beside the shaft's left side, which is made of `wall`, with one ability only. */
static void start_trial(const LedgeSurvey *survey, int32_t ability, int32_t wall) {
    LedgeWorld *world = survey->world;
    ledge_world_restore(world, survey->start);
    for (int32_t index = 0; index < SHAFT_WIDTH * SHAFT_HEIGHT; index++) {
        LedgeCell cell = {index % SHAFT_WIDTH, index / SHAFT_WIDTH};
        if (ledge_area_contains(&world->area, cell)) {
            ledge_world_set_tile(world, ledge_area_index(&world->area, cell), cell.column == 0 ? wall : 0);
        }
    }
    ledge_world_move_player(world, (LedgePlace){world->state.area, {LEDGE_TILE, START_ROW * LEDGE_TILE}});
    for (int32_t other = 0; other < (int32_t)survey->level->ability_count; other++) {
        ledge_player_set_ability(world, ledge_player_entity(world), other, other == ability);
    }
    for (int32_t tick = 0; tick < SETTLING; tick++) {
        ledge_world_step(world, LEDGE_BUTTON_LEFT);
    }
}

/* Makes a move again at the top of each rise, for as long as that lifts the player. Returns the height
 * gained. */
static LedgeFixed climb(LedgeWorld *world, LedgeButtons move) {
    LedgeFixed start = ledge_player_entity(world)->body.box.y;
    LedgeFixed top = start;
    bool is_pressed = false;
    for (int32_t tick = 0; tick < LONGEST_TRIAL; tick++) {
        bool was_pressed = is_pressed;
        is_pressed = !is_pressed || ledge_player_entity(world)->body.vy < 0;
        bool is_alive = ledge_world_step(world, is_pressed ? move : 0) == LEDGE_PLAYING;
        const LedgeBody *body = &ledge_player_entity(world)->body;
        if (!is_alive || ledge_body_is_standing(body) || (is_pressed && !was_pressed && body->vy >= 0)) {
            break;
        }
        top = ledge_min(top, body->box.y);
    }
    return start - top;
}

LedgeAgility ledge_agility_measure(const LedgeSurvey *survey) {
    const LedgeLevel *level = survey->level;
    LedgeAgility agility = {0};
    for (int32_t ability = 0; ability < (int32_t)level->ability_count; ability++) {
        const LedgeButtons *move =
            may_have(survey, ability) ? level->abilities[ability].ability->moves : NULL;
        for (; move && *move; move++) {
            start_trial(survey, ability, 0);
            LedgeFixed height = climb(survey->world, *move);
            if (height > agility.in_air) {
                agility.in_air = height;
                agility.air_move = *move;
            } else if (height == 0) {
                start_trial(survey, ability, plain_solid_block(level));
                agility.from_wall = ledge_max(agility.from_wall, climb(survey->world, *move));
            }
        }
    }
    return agility;
}
