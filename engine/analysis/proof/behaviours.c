/* The gait of a kind whose states are written in JSON. */
#include "analysis/proof/gait.h"
#include "platformer/vocabulary/words.h"

#include <string.h>

/* A swing's steps are at most this many times its amplitude over its period. */
enum {
    SWING_FACTOR = 7
};

typedef struct Study {
    const LedgeLevel *level;
    const Extremes *extremes;
    const LedgeBehaviour *behaviour;
    KindFacts *facts;
    Gait *gait;
    bool falls;     /* in some state */
    bool floats;    /* in some state it keeps whatever velocity it has */
    bool follows;   /* its path, or goes home */
    bool cruises;   /* straight ahead */
    bool roams;     /* in some other way through the air */
    bool is_thrown; /* by a rule of its own */
    bool strays;    /* sideways or up, as it falls */
    bool coasts;    /* it may leave a flight with its velocity */
    bool appears;
} Study;

static bool needs_footing(const LedgeRule *rule) {
    LedgeEntityTrigger trigger = (LedgeEntityTrigger)rule->trigger;
    bool needs = trigger == LEDGE_ENTITY_ON_LAND || trigger == LEDGE_ENTITY_ON_LEDGE;
    for (size_t index = 0; index < rule->condition_count; index++) {
        const LedgeRuleCondition *test = &rule->conditions[index];
        needs |= test->condition == &ledge_condition_grounded && ledge_word_flag(test->arguments);
    }
    return needs;
}

int32_t ledge_proof_next_state(const LedgeBehaviour *behaviour, const LedgeRuleAction *step) {
    return step->action == &ledge_action_state
               ? ledge_behaviour_find_state(behaviour, *(const char *const *)step->arguments)
               : LEDGE_NONE;
}

/* Marks the states to which a rule leads, and all that follow those in the air. */
static void follow_in_air(const LedgeBehaviour *behaviour, const LedgeRule *rule, bool *follows) {
    for (size_t index = 0; index < rule->action_count; index++) {
        int32_t next = ledge_proof_next_state(behaviour, &rule->actions[index]);
        if (next != LEDGE_NONE && !follows[next]) {
            follows[next] = true;
            const LedgeRuleList lists[] = {behaviour->states[next].rules, behaviour->own_rules};
            for (const LedgeRuleList *list = lists; list < lists + LEDGE_COUNT(lists); list++) {
                for (size_t later = 0; later < list->count; later++) {
                    if (!needs_footing(&list->items[later])) {
                        follow_in_air(behaviour, &list->items[later], follows);
                    }
                }
            }
        }
    }
}

/* Whether a rule of a state, or with LEDGE_NONE of the kind, may fire again before it has landed. */
static bool repeats_in_air(const LedgeBehaviour *behaviour, const LedgeRule *rule, int32_t state) {
    bool follows[LEDGE_BEHAVIOUR_STATE_LIMIT + 1] = {false};
    follow_in_air(behaviour, rule, follows);
    return state == LEDGE_NONE || follows[state] || !memchr(follows, true, sizeof follows);
}

static void study_jump(Study *study, const LedgeRule *rule, int32_t state, LedgeVector velocity) {
    Gait *gait = study->gait;
    study->is_thrown = true;
    study->strays |=
        (velocity.x != LEDGE_UNSET && velocity.x != 0) || (velocity.y != LEDGE_UNSET && velocity.y < 0);
    ledge_proof_walk(study->extremes, gait, velocity.x == LEDGE_UNSET ? 0 : ledge_abs(velocity.x));
    if (velocity.y == LEDGE_UNSET) {
        return;
    }
    gait->jump = ledge_max(gait->jump, -velocity.y);
    if (!needs_footing(rule)) {
        gait->air_jump = ledge_max(gait->air_jump, -velocity.y);
        gait->air_jumps += repeats_in_air(study->behaviour, rule, state) ? GAIT_AIR_JUMP_LIMIT + 1 : 1;
    }
}

/* Whether a rule may end a flight without stopping it, as a ceiling or a `jump` of no speed would. */
static bool may_coast(const LedgeBehaviour *behaviour, const LedgeRule *rule, int32_t state) {
    bool leaves = false;
    bool stops = (LedgeEntityTrigger)rule->trigger == LEDGE_ENTITY_ON_CEILING;
    for (size_t index = 0; index < rule->action_count; index++) {
        const LedgeRuleAction *step = &rule->actions[index];
        leaves |= step->action == &ledge_action_state;
        stops |= step->action == &ledge_action_jump && ledge_proof_argument(step, "y") == 0;
    }
    return leaves && !stops && (state == LEDGE_NONE || behaviour->states[state].motion->flies);
}

static void study_rule(Study *study, const LedgeRule *rule, int32_t state) {
    Gait *gait = study->gait;
    LedgeEntityTrigger trigger = (LedgeEntityTrigger)rule->trigger;
    gait->flags &= trigger == LEDGE_ENTITY_ON_BEATEN ? ~(uint32_t)GAIT_MORTAL : UINT32_MAX;
    study->facts->has_deeds |= ledge_proof_rule_matters(study->level, rule);
    gait->bounce =
        ledge_max(gait->bounce, trigger == LEDGE_ENTITY_ON_STOMP ? study->level->physics.stomp_speed : 0);
    study->coasts |= may_coast(study->behaviour, rule, state);
    for (const LedgeRuleAction *step = rule->actions; step && step < rule->actions + rule->action_count;
         step++) {
        if (step->action == &ledge_action_jump) {
            study_jump(study, rule, state, *(const LedgeVector *)step->arguments);
        } else if (step->action == &ledge_action_hit_blocks) {
            gait->blast = ledge_max(gait->blast, ledge_proof_argument(step, "within") + 1);
        } else if (step->action == &ledge_action_launch && ledge_proof_argument(step, "y") != LEDGE_UNSET) {
            gait->bounce = ledge_max(gait->bounce, ledge_max(-ledge_proof_argument(step, "y"), 1));
            gait->flags |= GAIT_LAUNCHES;
        } else if (step->action == &ledge_action_appear) {
            study->appears = true;
        } else if (step->action == &ledge_action_lunge) {
            study->roams = true;
        }
        /* States that only set each other off never get to steer. */
        study->roams |= trigger == LEDGE_ENTITY_ON_ENTER && step->action == &ledge_action_state;
        study->facts->beats_itself |= step->action == &ledge_action_damage;
    }
}

static void study_motion(Study *study, const LedgeBehaviourState *state) {
    Gait *gait = study->gait;
    const LedgeMotionArguments *arguments = &state->arguments;
    const char *name = state->motion->term.name ? state->motion->term.name : "";
    bool is_shot = study->behaviour->type.role == LEDGE_ROLE_SHOT;
    bool swims = strcmp(name, "swim") == 0;
    if (state->motion == &ledge_motion_follow || strcmp(name, "return") == 0) {
        study->follows = true;
    } else if (strcmp(name, "fly") == 0 && arguments->down == 0 && arguments->amplitude == 0) {
        study->cruises = true;
    } else if (is_shot || (state->gravity != LEDGE_UNSET && state->gravity < 0) ||
               !(swims || state->motion == &ledge_motion_walk || state->motion == &ledge_motion_fall)) {
        study->roams = true;
    } else if (state->gravity == 0) {
        *(state->motion == &ledge_motion_fall ? &study->floats : &study->roams) = true;
    } else {
        study->falls = true;
        study->strays |= state->motion != &ledge_motion_fall;
        gait->gravity =
            state->gravity == LEDGE_UNSET ? gait->gravity : ledge_min(gait->gravity, state->gravity);
        gait->rise_gravity = gait->gravity;
        ledge_proof_walk(study->extremes, gait, ledge_abs(arguments->speed));
    }
    if (swims) {
        int64_t swing = (int64_t)SWING_FACTOR * ledge_abs(arguments->amplitude) / arguments->period;
        gait->flags |= GAIT_SWIMS;
        gait->jump = ledge_max(gait->jump, gait_speed(ledge_abs(arguments->speed) + swing + 1));
        /* Its velocity turns only so fast, and what was upward may go sideways meanwhile. */
        ledge_proof_walk(study->extremes, gait, arguments->accel > 0 ? gait->jump : 0);
    }
}

static void study_state(Study *study, const LedgeBehaviourState *state) {
    Gait *gait = study->gait;
    study_motion(study, state);
    gait->flags |= state->through_walls ? GAIT_GHOST : 0;
    gait->flags |= state->collision != LEDGE_COLLISION_NONE ? GAIT_CARRIES : 0;
    gait->flags |= state->collision == LEDGE_COLLISION_SOLID ? GAIT_SOLID : 0;
    gait->flags |= state->harms >= LEDGE_HARMS_ENEMIES ? GAIT_STRIKES : 0;
    gait->flags &= state->intangible ? ~(uint32_t)GAIT_MORTAL : UINT32_MAX;
    study->facts->is_portable |= state->portable;
}

/* One that only hangs, follows a path, cruises or is tied up keeps to a box. */
static void choose_flight(const Study *study, const LedgeKind *kind) {
    KindFacts *facts = study->facts;
    Gait *gait = study->gait;
    const LedgeBehaviourSettings *settings = kind->settings;
    int32_t ways = study->falls + study->floats + study->follows + study->cruises;
    bool is_wild = study->roams || ways > 1 || (study->is_thrown && !study->falls);
    /* A press falls and goes home. It rises by `return` alone, and never past its place. */
    bool drops = !study->roams && !study->strays && !study->cruises && !study->coasts &&
                 settings->path.count == 0 && settings->tether == 0 && !(gait->flags & GAIT_CARRIES);
    if (study->appears) {
        gait->flags |= GAIT_FLIES | GAIT_GHOST;
    } else if (settings->tether > 0 && !(gait->flags & GAIT_CARRIES)) {
        gait->flags |= GAIT_HOVERS;
        facts->above = facts->below = facts->besides = settings->tether + LEDGE_TILE;
    } else if (study->falls && is_wild && drops) {
        gait->flags |= GAIT_HOVERS | GAIT_DROPS;
    } else if (is_wild || settings->tether > 0 || gait->air_jumps > GAIT_AIR_JUMP_LIMIT ||
               (study->falls && (gait->flags & GAIT_GHOST))) {
        gait->flags |= GAIT_FLIES;
    } else if (!study->falls) {
        gait->flags |= GAIT_HOVERS;
        facts->hover = study->follows ? HOVER_ON_PATH : study->cruises ? HOVER_IN_LANE : HOVER_IN_PLACE;
        facts->path = settings->path;
        gait->flags |= !study->floats && (gait->flags & GAIT_CARRIES) ? GAIT_SHOVES : 0;
    }
    gait->air_jumps = gait->flags & (GAIT_FLIES | GAIT_HOVERS) ? 0 : gait->air_jumps;
}

void ledge_proof_behaviour_facts(const LedgeLevel *level, const Extremes *extremes, const LedgeKind *kind,
                                 KindFacts *facts) {
    const LedgeBehaviour *behaviour = ledge_behaviour_of(kind->type);
    Study study = {
        .level = level, .extremes = extremes, .behaviour = behaviour, .facts = facts, .gait = facts->gaits};
    Gait *gait = study.gait;
    ledge_proof_walk(extremes, gait, 0);
    gait->bounce = kind->type->role == LEDGE_ROLE_ENEMY ? level->physics.stomp_speed : 0;
    for (size_t state = LEDGE_BEHAVIOUR_KNOCKED_OUT + 1; state < kind->type->state_count; state++) {
        study_state(&study, &behaviour->states[state]);
        for (size_t index = 0; index < behaviour->states[state].rules.count; index++) {
            study_rule(&study, &behaviour->states[state].rules.items[index], (int32_t)state);
        }
    }
    for (size_t index = 0; index < behaviour->own_rules.count; index++) {
        study_rule(&study, &behaviour->own_rules.items[index], LEDGE_NONE);
    }
    choose_flight(&study, kind);
    /* The player's shot, and all that it makes, is on the player's side. */
    int32_t shot = level->kinds[level->start.kind].type == &ledge_player_type
                       ? ledge_proof_setting(&level->kinds[level->start.kind], "shot")
                       : LEDGE_NONE;
    gait->flags |= shot != LEDGE_NONE && ledge_behaviour_of(level->kinds[shot].type) ? GAIT_STRIKES : 0;
    if ((gait->flags & GAIT_STRIKES) || gait->blast) {
        gait->hitter = gait->actor | LEDGE_BY_PLAYER | (gait->actor == LEDGE_BY_OTHER ? 0 : LEDGE_BY_ENEMY);
    }
    facts->beats_itself |= (gait->flags & (GAIT_STRIKES | GAIT_SOLID)) != 0;
    facts->victory_switch = ((const LedgeBehaviourSettings *)kind->settings)->victory_switch;
}
