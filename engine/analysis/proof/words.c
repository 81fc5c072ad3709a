/* What the words of rules may do. A condition that is not about a switch, a counter, a form or an ability may
 * always hold. A plugin's action is followed only if the effects that it declares need no more knowledge. */
#include "platformer/vocabulary/words.h"
#include "analysis/proof/prover.h"
#include "base/references.h"
#include "ledge/tick.h"
#include "platformer/exits.h"
#include "sim/contacts.h"

#include <string.h>

static int32_t coins_of(const LedgeLevel *level) {
    return (int32_t)level->counter_count;
}

Demand ledge_words_demand(const LedgeLevel *level, const LedgeRuleCondition *test) {
    const LedgeCondition *condition = test->condition;
    Demand demand = {.counter = LEDGE_NONE, .switch_index = LEDGE_NONE};
    if (condition == &ledge_condition_counter) {
        int32_t least = ledge_proof_number(condition->parameters, test->arguments, "at_least");
        bool has_most = ledge_proof_number(condition->parameters, test->arguments, "at_most") != LEDGE_UNSET;
        demand.amount = least != LEDGE_UNSET ? least : !has_most;
        demand.counter = demand.amount > 0
                             ? ledge_proof_number(condition->parameters, test->arguments, "name")
                             : LEDGE_NONE;
    } else if (condition == &ledge_condition_coins) {
        demand.amount = ledge_word_amount(test->arguments);
        demand.counter = coins_of(level);
    } else if (condition == &ledge_condition_switch || condition == &ledge_condition_switch_off) {
        demand.switch_index = ledge_word_index(test->arguments);
        demand.position = condition == &ledge_condition_switch ? MAY_BE_ON : MAY_BE_OFF;
    }
    return demand;
}

int32_t ledge_words_gain(const LedgeLevel *level, const LedgeRuleAction *step, int32_t counter) {
    if (step->action == &ledge_action_coins) {
        return counter == coins_of(level) ? ledge_word_amount(step->arguments) : 0;
    }
    if (step->action == &ledge_action_count && ledge_proof_argument(step, "name") == counter) {
        int32_t add = ledge_proof_argument(step, "add");
        int32_t set = ledge_proof_argument(step, "set");
        return set == LEDGE_UNSET ? (add == LEDGE_UNSET ? 1 : add) : set + ledge_max(add, 0);
    }
    if (ledge_proof_is_standard(step->action)) {
        return 0;
    }
    bool may_add = counter == coins_of(level) ? ledge_action_may(level, step->action, LEDGE_REWARDS)
                                              : ledge_action_may(level, step->action, LEDGE_SETS_COUNTERS) &&
                                                    ledge_refers_to(step->action->parameters, step->arguments,
                                                                    LEDGE_COUNTER, counter);
    return may_add ? INT32_MAX : 0;
}

bool ledge_words_may_gain(const LedgeProver *prover, const LedgeRuleAction *step) {
    bool gains = false;
    for (int32_t counter = 0; counter <= coins_of(prover->level); counter++) {
        gains |= prover->counters[counter].is_read && ledge_words_gain(prover->level, step, counter) > 0;
    }
    return gains;
}

int32_t ledge_words_price(const LedgeLevel *level, const LedgeRule *rule, int32_t counter, int32_t *asked) {
    int32_t taken = 0;
    *asked = 0;
    for (size_t index = 0; index < rule->condition_count; index++) {
        Demand demand = ledge_words_demand(level, &rule->conditions[index]);
        *asked = ledge_max(*asked, demand.counter == counter ? demand.amount : 0);
    }
    for (size_t index = 0; *asked > 0 && index < rule->action_count; index++) {
        taken = ledge_max(taken, -ledge_words_gain(level, &rule->actions[index], counter));
    }
    return ledge_min(taken, *asked);
}

bool ledge_words_is_exit(const char *name, const char *wanted) {
    return !wanted ||
           strcmp(name && *name ? name : LEDGE_PLAIN_EXIT, *wanted ? wanted : LEDGE_PLAIN_EXIT) == 0;
}

bool ledge_words_wins(const LedgeLevel *level, const LedgeRuleAction *step, const char *exit) {
    if (step->action == &ledge_action_win) {
        return ledge_word_flag(step->arguments) && ledge_words_is_exit(NULL, exit);
    }
    return step->action == &ledge_action_exit
               ? ledge_words_is_exit(*(const char *const *)step->arguments, exit)
               : ledge_action_may(level, step->action, LEDGE_WINS);
}

bool ledge_words_follows(const LedgeLevel *level, const LedgeRule *rule, const LedgeRuleAction *step,
                         uint32_t effects) {
    bool follows = false;
    for (const LedgeRuleAction *earlier = rule->actions; earlier < step; earlier++) {
        follows |=
            earlier->action != &ledge_action_timer && ledge_action_may(level, earlier->action, effects);
    }
    return follows;
}

static bool may_hold(LedgeProver *prover, const Deed *deed, const LedgeRuleCondition *test) {
    const LedgeLevel *level = prover->level;
    Demand demand = ledge_words_demand(level, test);
    if (demand.counter != LEDGE_NONE) {
        const LedgeBehaviour *owner =
            deed->owner ? ledge_behaviour_of(level->kinds[deed->owner->kind].type) : NULL;
        return prover->totals[demand.counter] >= demand.amount || (owner && owner->counter_count > 0);
    }
    if (demand.switch_index != LEDGE_NONE) {
        return prover->switches[demand.switch_index] & demand.position;
    }
    if (test->condition == &ledge_condition_form) {
        return (int32_t)prover->form >= ledge_word_index(test->arguments);
    }
    if (test->condition == &ledge_condition_ability) {
        return prover->abilities[ledge_word_index(test->arguments)];
    }
    if (ledge_condition_effects(level, test->condition) == LEDGE_EFFECTS_UNKNOWN) {
        prover_give_up(prover);
    }
    return true;
}

/* A run's n-th payment is for a cell that the first n - 1 have put within reach, and must be afforded besides
 * those. So when nothing else is left to do, all such cells are paid for at once, at the price of one. */
static bool may_afford(LedgeProver *prover, const Deed *deed) {
    int32_t asked;
    Spot *spot = &prover->spots[deed->spot];
    if (deed->owner || prover->budgeted == LEDGE_NONE || (spot->traits & SPOT_PAID) ||
        ledge_words_price(prover->level, deed->rule, prover->budgeted, &asked) == 0) {
        return true;
    }
    if (prover->is_paying && prover->totals[prover->budgeted] >= prover->spent + asked) {
        spot->traits |= SPOT_PAID;
        prover->has_paid = true;
    }
    return spot->traits & SPOT_PAID;
}

bool ledge_words_may_hold(LedgeProver *prover, const Deed *deed) {
    bool holds = true;
    for (size_t index = 0; index < deed->rule->condition_count; index++) {
        holds &= may_hold(prover, deed, &deed->rule->conditions[index]);
    }
    return holds && may_afford(prover, deed);
}

void ledge_words_set_switch(LedgeProver *prover, int32_t switch_index, uint8_t positions) {
    if (switch_index != LEDGE_NONE && (positions & ~prover->switches[switch_index])) {
        prover->switches[switch_index] |= positions;
        prover->has_news = true;
    }
}

void ledge_words_add(LedgeProver *prover, int32_t counter, int32_t amount) {
    if (amount > 0 && prover->totals[counter] < ENDLESS_TOTAL) {
        prover->totals[counter] = amount == INT32_MAX ? ENDLESS_TOTAL : prover->totals[counter] + amount;
        prover->has_news = true;
    }
}

void ledge_words_give_form(LedgeProver *prover, LedgeForm form) {
    if (form > prover->form) {
        prover->form = form;
        prover->has_news = true;
        int32_t shot = ledge_proof_setting(&prover->level->kinds[prover->level->start.kind], "shot");
        if (form == LEDGE_FORM_FIRE && shot != LEDGE_NONE) {
            ledge_bodies_follow_hero(prover, shot);
        }
    }
}

/* Where the feet of a body that sets a cell's rule off may be. */
static Site feet_round(const LedgeProver *prover, const Deed *deed) {
    Site site = deed->site;
    const LedgeBlock *block = &prover->level->blocks[deed->block];
    bool is_on_top = deed->rule->trigger == LEDGE_ON_LAND || deed->rule->trigger == LEDGE_ON_STAND;
    if (is_on_top) {
        site.box.height =
            deed->is_carried || (prover->blocks[deed->block].traits & SPOT_SLOPE) ? site.box.height : 0;
        return site;
    }
    LedgeFixed above = ledge_cell_edge(1 + block->cells_above);
    return (Site){site.area,
                  {site.box.x - LEDGE_TILE, site.box.y - above, site.box.width + 2 * LEDGE_TILE,
                   site.box.height + above + prover->extremes.tallest}};
}

/* Speed sideways is part of every gait already. */
static void launch(LedgeProver *prover, const Deed *deed, LedgeFixed vy) {
    LedgeTrigger trigger = deed->rule->trigger;
    bool is_touched = deed->owner ? (LedgeEntityTrigger)trigger == LEDGE_ENTITY_ON_TOUCH ||
                                        (LedgeEntityTrigger)trigger == LEDGE_ENTITY_ON_STOMP
                                  : trigger <= LEDGE_ON_HIT;
    if (vy != LEDGE_UNSET && !is_touched) {
        ledge_flood_let_fly(prover, prover->floods);
    }
    if (deed->owner || !is_touched) {
        return;
    }
    Site feet = feet_round(prover, deed);
    bool moves_others = deed->rule->by != LEDGE_BY_PLAYER || trigger == LEDGE_ON_HIT;
    for (int32_t who = FOR_HERO; vy != LEDGE_UNSET && who <= (moves_others ? FOR_OTHERS : FOR_HERO); who++) {
        ledge_spots_offer(prover, feet, who, ledge_max(-vy, 0), false);
    }
    if (moves_others) {
        ledge_words_note_throw(prover, deed);
    }
}

void ledge_words_note_throw(LedgeProver *prover, const Deed *deed) {
    Site feet = feet_round(prover, deed);
    feet.box = ledge_box_grown(feet.box, 1);
    ledge_spots_add_traits_in(prover, feet, SPOT_THROWS);
    /* A blast hits from afar, and is the actor. */
    for (Flood *flood = prover->floods;
         deed->rule->trigger == LEDGE_ON_HIT && flood < prover->floods + prover->flood_count; flood++) {
        if (flood->gait.blast) {
            ledge_flood_let_fly(prover, flood);
        }
    }
}

/* An ability that is lost and found again is unused, and a pound that is lost has stopped the fall. Either is
 * as good as a foothold, wherever the player may be at the time. */
static void renew_abilities(LedgeProver *prover, const Deed *deed) {
    const LedgeRule *rule = deed->rule;
    if (deed->owner ||
        (rule->trigger != LEDGE_ON_START && (rule->trigger >= LEDGE_ON_HIT || rule->by != LEDGE_BY_PLAYER))) {
        ledge_flood_let_fly(prover, prover->floods);
    } else if (rule->trigger != LEDGE_ON_START) {
        launch(prover, deed, 0);
    }
}

static void change_ability(LedgeProver *prover, const Deed *deed, const LedgeRuleAction *step) {
    const Gait *hero = &prover->floods->gait;
    bool grants = step->action == &ledge_action_grant;
    bool *has = &prover->abilities[ledge_word_index(step->arguments)];
    prover->must_restart |= grants && !*has;
    *has |= grants;
    if (grants ? prover->extremes.revokes : (hero->flags & GAIT_POUNDS) != 0) {
        renew_abilities(prover, deed);
    }
}

static void act_as_declared(LedgeProver *prover, const LedgeRuleAction *step) {
    const uint32_t followed = LEDGE_NO_EFFECT | LEDGE_NEEDS_CELL | LEDGE_NEEDS_OWNER | LEDGE_WINS |
                              LEDGE_REWARDS | LEDGE_SETS_SWITCHES | LEDGE_SETS_COUNTERS;
    if (ledge_action_may(prover->level, step->action, ~followed)) {
        prover_give_up(prover);
    }
    for (LedgeReferences walk = ledge_references(step->action->parameters, step->arguments);
         ledge_next_reference(&walk);) {
        if (walk.type == LEDGE_SWITCH) {
            ledge_words_set_switch(prover, walk.index, MAY_BE_ON | MAY_BE_OFF);
        }
    }
}

/* Returns whether it depends on which floods there are. */
static bool act(LedgeProver *prover, const Deed *deed, const LedgeRuleAction *step) {
    const LedgeAction *action = step->action;
    if (action == &ledge_action_toggle || action == &ledge_action_hold || action == &ledge_action_switch_on ||
        action == &ledge_action_switch_off) {
        ledge_words_set_switch(prover, ledge_word_index(step->arguments),
                               (action == &ledge_action_switch_off ? 0 : MAY_BE_ON) |
                                   (action == &ledge_action_switch_on ? 0 : MAY_BE_OFF));
    } else if (action == &ledge_action_launch || action == &ledge_action_push) {
        launch(prover, deed, action == &ledge_action_launch ? ledge_proof_argument(step, "y") : LEDGE_UNSET);
        return !deed->owner && deed->rule->trigger == LEDGE_ON_HIT;
    } else if (action == &ledge_action_spawn || action == &ledge_action_shoot) {
        ledge_spawns_make(prover, ledge_proof_argument(step, "entity"), deed->site, deed->owner != NULL);
    } else if (action == &ledge_action_form) {
        ledge_words_give_form(prover, (LedgeForm)ledge_word_index(step->arguments));
    } else if (action == &ledge_action_grant || action == &ledge_action_revoke) {
        change_ability(prover, deed, step);
    } else if (action == &ledge_action_teleport || action == &ledge_action_teleport_to_next ||
               action == &ledge_action_checkpoint) {
        ledge_teleports_act(prover, deed, step);
        return action != &ledge_action_checkpoint;
    } else if (!ledge_proof_is_standard(action)) {
        act_as_declared(prover, step);
    }
    return false;
}

bool ledge_words_act(LedgeProver *prover, const Deed *deed) {
    bool repeats = false;
    for (size_t index = 0; index < deed->rule->action_count; index++) {
        const LedgeRuleAction *step = &deed->rule->actions[index];
        repeats |= act(prover, deed, step);
        if (ledge_words_wins(prover->level, step, prover->exit)) {
            prover_note_win(prover);
        }
        /* Nothing bounds how often an entity's rule fires. */
        for (int32_t counter = 0; deed->owner && counter <= coins_of(prover->level); counter++) {
            ledge_words_add(prover, counter,
                            ledge_words_gain(prover->level, step, counter) > 0 ? INT32_MAX : 0);
        }
    }
    return repeats;
}
