/* Warnings about an entity's states that nothing leads to, and its rules that can never fire. */
#include "load/loader.h"
#include "load/review/review.h"
#include "platformer/vocabulary/words.h"

typedef struct Reached {
    bool states[LEDGE_BEHAVIOUR_STATE_LIMIT];
} Reached;

static void reach(const LedgeBehaviour *behaviour, int32_t state, Reached *reached);

static void follow_rules(const LedgeBehaviour *behaviour, LedgeRuleList rules, Reached *reached) {
    for (size_t index = 0; index < rules.count; index++) {
        for (size_t step = 0; step < rules.items[index].action_count; step++) {
            const LedgeRuleAction *action = &rules.items[index].actions[step];
            if (action->action->parameters == ledge_state_name_parameters) {
                reach(behaviour,
                      ledge_behaviour_find_state(behaviour, *(const char *const *)action->arguments),
                      reached);
            }
        }
    }
}

static void reach(const LedgeBehaviour *behaviour, int32_t state, Reached *reached) {
    if (state != LEDGE_NONE && !reached->states[state]) {
        reached->states[state] = true;
        follow_rules(behaviour, behaviour->states[state].rules, reached);
    }
}

/* What is wrong if a condition asks about the cause of another trigger; else NULL. */
static const char *misplaced_condition(const LedgeRule *rule) {
    LedgeEntityTrigger trigger = (LedgeEntityTrigger)rule->trigger;
    for (size_t index = 0; index < rule->condition_count; index++) {
        const LedgeCondition *condition = rule->conditions[index].condition;
        if (condition == &ledge_condition_blow && trigger != LEDGE_ENTITY_ON_HIT) {
            return "\"blow\" holds only on \"hit\"";
        }
        if (condition == &ledge_condition_other && trigger != LEDGE_ENTITY_ON_MEET) {
            return "\"other\" holds only on \"meet\"";
        }
    }
    return NULL;
}

static void review_rules(const LedgeDocument *document, const LedgeJson *list, LedgeRuleList rules) {
    bool taken[LEDGE_ENTITY_TRIGGER_COUNT] = {0};
    const LedgeJson *value = ledge_json_first(list);
    for (size_t index = 0; value && index < rules.count; index++, value = ledge_json_next(value)) {
        const LedgeRule *rule = &rules.items[index];
        const char *reason = taken[rule->trigger] ? LOADER_SHADOWED_RULE : misplaced_condition(rule);
        if (reason) {
            ledge_json_warning(document, ledge_json_get(value, "on"), "this rule never fires: %s", reason);
        }
        taken[rule->trigger] |= rule->condition_count == 0;
    }
}

static void review_definition(const Definition *definition, const LedgeBehaviour *behaviour,
                              const Reached *reached) {
    const LedgeDocument *document = definition->file->document;
    review_rules(document, ledge_json_get(definition->value, "rules"), behaviour->own_rules);
    LEDGE_JSON_EACH(member, ledge_json_get(definition->value, "states")) {
        int32_t state = ledge_behaviour_find_state(behaviour, ledge_json_key(member));
        if (!reached->states[state]) {
            ledge_report(document->diagnostics, LEDGE_WARNING, &document->source,
                         ledge_json_key_offset(document, member),
                         "nothing reaches the state \"%s\"; a rule needs {\"state\": \"%s\"}",
                         ledge_json_key(member), ledge_json_key(member));
        }
        review_rules(document, ledge_json_get(member, "rules"), behaviour->states[state].rules);
    }
}

/* A state keeps its index in the kinds that inherit it, and one of those may be the first to reach it. */
void ledge_loader_warn_of_idle_states(Loader *loader) {
    const Catalogue *kinds = &loader->kinds;
    Reached *reached = ledge_arena_allocate(&loader->scratch, kinds->definitions.count, sizeof *reached);
    for (uint32_t position = kinds->order.count; reached && position-- > 0;) {
        int32_t index = kinds->order.items[position];
        const Definition *definition = &kinds->definitions.items[index];
        const Definition *parent = ledge_catalogue_parent(kinds, definition);
        const LedgeBehaviour *behaviour =
            definition->type ? ledge_behaviour_of(definition->kind.kind.type) : NULL;
        if (!behaviour || is_shipped(definition) || definition->faulty) {
            continue;
        }
        Reached own = {0};
        if (!parent || parent->kind.kind.type != &behaviour->type) {
            reach(behaviour, behaviour->start, &own);
            follow_rules(behaviour, behaviour->own_rules, &own);
        }
        for (size_t state = 0; state < behaviour->type.state_count; state++) {
            reached[index].states[state] |= own.states[state];
            if (parent) {
                reached[definition->parent].states[state] |= reached[index].states[state];
            }
        }
        review_definition(definition, behaviour, &reached[index]);
    }
}
