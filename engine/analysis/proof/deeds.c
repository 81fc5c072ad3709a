/* What may come of meeting a body: its rules, its switch, and its second gait. */
#include "analysis/proof/prover.h"

enum {
    PIT_ROWS = 10 /* a fall of so many beats the boss */
};

static uint32_t met_by(const LedgeProver *prover, const Flood *flood) {
    uint32_t met = flood->met;
    for (const Flood *other = prover->floods; other < prover->floods + prover->flood_count; other++) {
        met |= other->met & flood->bit ? other->bit : 0;
    }
    return met & ~flood->bit;
}

static void fire_rules(LedgeProver *prover, Flood *flood, LedgeRuleList rules, uint32_t triggers) {
    const LedgeBehaviour *behaviour = ledge_behaviour_of(prover->level->kinds[flood->kind].type);
    for (const LedgeRule *rule = rules.items; rule && rule < rules.items + rules.count; rule++) {
        Deed deed = {.rule = rule, .site = {.area = flood->area}, .owner = flood};
        if ((triggers & 1U << rule->trigger) && ledge_words_may_hold(prover, &deed)) {
            ledge_words_act(prover, &deed);
            for (size_t index = 0; index < rule->action_count; index++) {
                int32_t next = ledge_proof_next_state(behaviour, &rule->actions[index]);
                if (next != LEDGE_NONE && !flood->states[next]) {
                    flood->states[next] = prover->has_news = true;
                }
            }
        }
    }
    prover_work(prover, (int64_t)rules.count);
}

static void do_deeds(LedgeProver *prover, Flood *flood, uint32_t met) {
    const KindFacts *facts = &prover->kinds[flood->kind];
    const LedgeBehaviour *behaviour = ledge_behaviour_of(prover->level->kinds[flood->kind].type);
    bool is_touched = (met & prover->floods->bit) || (flood->gait.flags & GAIT_CARRIES);
    bool is_struck =
        met || flood->is_exposed || facts->beats_itself || flood->bottom_row - flood->top_row >= PIT_ROWS - 1;
    uint32_t triggers =
        ~((is_touched ? 0 : 1U << LEDGE_ENTITY_ON_TOUCH | 1U << LEDGE_ENTITY_ON_STOMP) |
          (is_struck || is_touched ? 0 : 1U << LEDGE_ENTITY_ON_HIT | 1U << LEDGE_ENTITY_ON_BEATEN));
    ledge_words_set_switch(prover, facts->victory_switch, is_struck || is_touched ? MAY_BE_ON : 0);
    if (facts->shot != LEDGE_NONE) {
        ledge_spawns_make(prover, facts->shot, (Site){.area = flood->area}, true);
    }
    for (size_t state = 0; behaviour && state < behaviour->type.state_count; state++) {
        fire_rules(prover, flood, flood->states[state] ? behaviour->states[state].rules : (LedgeRuleList){0},
                   triggers);
    }
    fire_rules(prover, flood, behaviour ? behaviour->own_rules : (LedgeRuleList){0}, triggers);
}

/* Only a stomp takes an enemy's wings off, or sends it into its shell. */
static void change_where_met(LedgeProver *prover, Flood *flood) {
    const Flood *first = flood->parent;
    for (uint32_t index = 0; index < first->reached.count; index++) {
        uint32_t spot = first->reached.items[index];
        const Spot *body = &prover->spots[spot];
        int32_t stride = ledge_spots_room(prover, spot)->stride;
        for (int32_t row = 0; row <= first->body_rows && !(body->traits & SPOT_BORDER);
             row++, body -= stride) {
            if (body->presence & prover->floods->bit) {
                ledge_flood_seed(prover, flood, spot, (Takeoff){CELL - 1, 0});
            }
        }
    }
    prover_work(prover, first->reached.count / 2);
}

void ledge_deeds_review(LedgeProver *prover) {
    for (Flood *flood = prover->floods + 1;
         flood < prover->floods + prover->flood_count && prover_is_busy(prover); flood++) {
        if (flood->parent && !flood_adopts(prover, flood)) {
            change_where_met(prover, flood);
        }
        if (flood->kind != LEDGE_NONE) {
            do_deeds(prover, flood, met_by(prover, flood));
        }
    }
}
