/* Entities, rules and physics at the ends of their legal ranges, drawn from the loader's own tables. */
#include "fuzz.h"

#include "ledge/cast.h"
#include "platformer/behaviour/behaviour.h"
#include "platformer/profile.h"

#include <string.h>

#define ANY_OF(random, array) (array)[ledge_random_next(random) % LEDGE_COUNT(array)]

/* Those of the standard symbols, so that a change to one shows in any level. */
static const char *const blocks[] = {"empty", "ground", "brick", "coin_box", "coin", "one_way", "slope_up"};

static bool one_in(LedgeRandom *random, uint32_t chances) {
    return ledge_random_next(random) % chances == 0;
}

static int32_t extreme(LedgeRandom *random, int32_t minimum, int32_t maximum) {
    const int32_t values[] = {minimum, maximum, maximum, ledge_random_between(random, minimum, maximum),
                              ledge_clamp(ledge_random_between(random, -1, 2), minimum, maximum)};
    return ANY_OF(random, values);
}

/* Points `item` at a random one of a list that ends with NULL. */
#define CHOOSE(random, item, list)                   \
    for (uint32_t seen = 0; (list)[seen]; seen++) {  \
        if (seen == 0 || one_in(random, seen + 1)) { \
            (item) = (list)[seen];                   \
        }                                            \
    }

static const LedgeEntityType *any_type(LedgeRandom *random) {
    const LedgeExtension *extension = one_in(random, 3) ? &ledge_platformer_extension : &ledge_cast_extension;
    const LedgeEntityType *type = ledge_cast_extension.entity_types[0];
    CHOOSE(random, type, extension->entity_types)
    return type;
}

static const char *any_name(LedgeRandom *random, const char *const *names) {
    const char *name = "";
    CHOOSE(random, name, names)
    return name;
}

static void add_place(LedgeJson *parent, const char *key, LedgeRandom *random) {
    LedgeJson *place = ledge_json_add_array(parent, key);
    for (int axis = 0; axis < 2; axis++) {
        ledge_json_add_number(place, NULL,
                              one_in(random, 5) ? extreme(random, -4096, LEDGE_LEVEL_SIDE_LIMIT)
                                                : ledge_random_between(random, 0, 8) / 2.0);
    }
}

static void add_list(LedgeJson *object, const LedgeParameter *parameter, LedgeRandom *random) {
    LedgeJson *list = ledge_json_add_array(object, parameter->name);
    for (int32_t count = ledge_random_between(random, 0, 4); count > 0; count--) {
        if (parameter->type == LEDGE_PATH) {
            add_place(list, NULL, random);
        } else {
            ledge_json_add_fixed(list, NULL, extreme(random, parameter->minimum, parameter->maximum));
        }
    }
}

static const LedgeAbility *any_ability(LedgeRandom *random) {
    int32_t count = 0;
    while (ledge_cast_extension.abilities[count]) {
        count++;
    }
    return ledge_cast_extension.abilities[ledge_random_between(random, 0, count - 1)];
}

static void set_parameters(LedgeJson *object, const LedgeParameter *parameters, uint32_t chances,
                           LedgeRandom *random);

static void add_abilities(LedgeJson *object, LedgeRandom *random) {
    for (const LedgeAbility *const *ability = ledge_cast_extension.abilities; *ability; ability++) {
        if (one_in(random, 2)) {
            set_parameters(ledge_json_add_object(object, (*ability)->name), (*ability)->parameters, 2,
                           random);
        }
    }
}

static const char *name_for(const LedgeParameter *parameter, LedgeRandom *random) {
    switch (parameter->type) {
    case LEDGE_CHOICE:
        return any_name(random, parameter->choices);
    case LEDGE_BLOCK:
        return ANY_OF(random, blocks);
    case LEDGE_ENTITY:
        return any_type(random)->name;
    case LEDGE_ABILITY:
        return any_ability(random)->name;
    case LEDGE_AREA:
        return "main";
    default:
        return "coin"; /* a sound, a sprite, and as good a switch or counter as any */
    }
}

static void set_parameter(LedgeJson *object, const LedgeParameter *parameter, LedgeRandom *random) {
    const char *key = parameter->name;
    ledge_json_remove(object, ledge_json_get(object, key));
    if (parameter->type == LEDGE_BOOLEAN) {
        ledge_json_add_boolean(object, key, one_in(random, 2));
    } else if (parameter->type == LEDGE_INTEGER) {
        ledge_json_add_number(object, key, extreme(random, parameter->minimum, parameter->maximum));
    } else if (parameter->type == LEDGE_NUMBER) {
        ledge_json_add_fixed(object, key, extreme(random, parameter->minimum, parameter->maximum));
    } else if (parameter->type == LEDGE_PLACE) {
        add_place(object, key, random);
    } else if (parameter->type == LEDGE_TILES) {
        static const char *const rows[] = {"#", "", "?B=", "o.^", "#.#.....M"};
        LedgeJson *list = ledge_json_add_array(object, key);
        for (int32_t count = one_in(random, 8) ? 64 : ledge_random_between(random, 0, 3); count > 0;
             count--) {
            ledge_json_add_string(list, NULL, ANY_OF(random, rows));
        }
    } else if (parameter->type == LEDGE_ABILITIES) {
        add_abilities(ledge_json_add_object(object, key), random);
    } else if (parameter->type == LEDGE_PATH || parameter->type == LEDGE_NUMBERS) {
        add_list(object, parameter, random);
    } else {
        ledge_json_add_string(object, key, name_for(parameter, random));
    }
}

/* Sets the required ones, and each other with a chance of one in `chances`. */
static void set_parameters(LedgeJson *object, const LedgeParameter *parameters, uint32_t chances,
                           LedgeRandom *random) {
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        if (parameter->required || one_in(random, chances)) {
            set_parameter(object, parameter, random);
        }
    }
}

/* The member of that key and type, which is made if need be. */
static LedgeJson *provide(LedgeJson *object, const char *key, LedgeJsonType type) {
    LedgeJson *member = ledge_json_get(object, key);
    if (ledge_json_type(member) == type) {
        return member;
    }
    ledge_json_remove(object, member);
    return type == LEDGE_JSON_ARRAY ? ledge_json_add_array(object, key) : ledge_json_add_object(object, key);
}

static void set_body(LedgeJson *object, const LedgeEntityType *type, LedgeRandom *random) {
    set_parameters(object, type->parameters, 2, random);
    if (one_in(random, 4) && !ledge_json_get(object, "size")) {
        LedgeJson *size = ledge_json_add_array(object, "size");
        ledge_json_add_fixed(size, NULL, extreme(random, LEDGE_ONE, LEDGE_SIZE_LIMIT));
        ledge_json_add_fixed(size, NULL, extreme(random, LEDGE_ONE, LEDGE_SIZE_LIMIT));
    }
}

static void add_entity(LedgeJson *root, LedgeRandom *random) {
    const LedgeEntityType *type = any_type(random);
    if (type->role == LEDGE_ROLE_PLAYER || !ledge_json_get(root, "tiles") || one_in(random, 4)) {
        LedgeJson *kinds = provide(root, "entity_types", LEDGE_JSON_OBJECT);
        set_body(provide(kinds, type->name, LEDGE_JSON_OBJECT), type, random);
        return;
    }
    LedgeJson *entity = ledge_json_add_object(provide(root, "entities", LEDGE_JSON_ARRAY), NULL);
    ledge_json_add_string(entity, "type", type->name);
    add_place(entity, "at", random);
    set_body(entity, type, random);
}

static const char *const states[] = {"coin", "other"};

static void add_word(LedgeJson *parent, const char *name, const LedgeParameter *parameters,
                     LedgeRandom *random) {
    LedgeJson *arguments = ledge_json_add_object(parent, name);
    set_parameters(arguments, parameters, 2, random);
    if (strcmp(name, "state") == 0) {
        ledge_json_remove(arguments, ledge_json_first(arguments));
        ledge_json_add_string(arguments, "name", ANY_OF(random, states));
    }
}

/* `foreign` is the effect of the words that its owner cannot have. */
static void add_rule(LedgeJson *rules, const char *trigger, uint32_t foreign, LedgeRandom *random) {
    LedgeJson *rule = ledge_json_add_object(rules, NULL);
    ledge_json_add_string(rule, "on", trigger);
    LedgeJson *conditions = ledge_json_add_object(rule, "if");
    if (foreign != LEDGE_NEEDS_CELL) {
        ledge_json_add_string(conditions, "by", one_in(random, 2) ? "any" : "player");
    }
    const LedgeCondition *condition = NULL;
    CHOOSE(random, condition, ledge_platformer_extension.conditions)
    if (condition && !(condition->effects & foreign) && one_in(random, 2)) {
        add_word(conditions, condition->name, condition->parameters, random);
    }
    LedgeJson *actions = ledge_json_add_array(rule, "do");
    for (int32_t count = ledge_random_between(random, 1, 4); count > 0; count--) {
        const LedgeAction *action = ledge_platformer_extension.actions[0];
        CHOOSE(random, action, ledge_platformer_extension.actions)
        if (!(action->effects & foreign)) {
            add_word(ledge_json_add_object(actions, NULL), action->name, action->parameters, random);
        }
    }
}

static const LedgeTerm *any_term(LedgeRandom *random, const LedgeTerm *(*term_at)(size_t index)) {
    uint32_t count = 1;
    while (term_at(count)) {
        count++;
    }
    return term_at(ledge_random_next(random) % count);
}

/* Gives states to a kind that the standard symbols place, or that their boxes and the player make. */
static void add_states(LedgeJson *root, LedgeRandom *random) {
    static const char *const names[] = {"walker", "shellback", "mushroom", "fireball"};
    static const char *const roles[] = {"enemy", "enemy", "item", "shot", "fixture"};
    const char *name = ANY_OF(random, names);
    LedgeJson *kinds = provide(root, "entity_types", LEDGE_JSON_OBJECT);
    ledge_json_remove(kinds, ledge_json_get(kinds, name));
    LedgeJson *kind = ledge_json_add_object(kinds, name);
    ledge_json_add_string(kind, "role", ANY_OF(random, roles));
    ledge_json_add_string(kind, "start", states[0]);
    ledge_json_add_string(ledge_json_add_array(kind, "counters"), NULL, "coin");
    set_body(kind, &ledge_behaviour_type, random);
    LedgeJson *table = ledge_json_add_object(kind, "states");
    for (size_t index = 0; index < LEDGE_COUNT(states); index++) {
        LedgeJson *state = ledge_json_add_object(table, states[index]);
        const LedgeTerm *motion = any_term(random, ledge_motion_term);
        if (!one_in(random, 4)) {
            add_word(state, motion->name, motion->parameters, random);
        }
        set_parameters(state, ledge_state_parameters(), 6, random);
        LedgeJson *rules = ledge_json_add_array(state, "rules");
        add_rule(rules, any_term(random, ledge_entity_trigger_term)->name, LEDGE_NEEDS_CELL, random);
        add_rule(rules, "tick", LEDGE_NEEDS_CELL, random);
    }
}

static void change_block(LedgeJson *root, LedgeRandom *random) {
    const char *name = ANY_OF(random, blocks);
    LedgeJson *block = provide(provide(root, "blocks", LEDGE_JSON_OBJECT), name, LEDGE_JSON_OBJECT);
    if (!ledge_json_get(block, "extends")) {
        ledge_json_add_string(block, "extends", name);
    }
    set_parameters(block, ledge_block_parameters, 10, random);
    add_rule(provide(block, "rules", LEDGE_JSON_ARRAY), any_name(random, ledge_trigger_names),
             LEDGE_NEEDS_OWNER, random);
}

static void change_physics(LedgeJson *root, LedgeRandom *random) {
    LedgeJson *profile = ledge_json_get(root, "tiles") ? provide(root, "physics", LEDGE_JSON_OBJECT)
                                                       : provide(provide(root, "profiles", LEDGE_JSON_OBJECT),
                                                                 "default", LEDGE_JSON_OBJECT);
    set_parameters(profile, ledge_profile_parameters, 4, random);
}

void fuzz_add_extreme(LedgeJson *root, LedgeRandom *random) {
    static void (*const ways[])(LedgeJson *, LedgeRandom *) = {
        add_entity, add_entity, change_block, change_block, change_physics, add_states, add_states};
    ANY_OF(random, ways)(root, random);
}
