#include "load/definitions/behaviours.h"

#include "load/definitions/extensions.h"
#include "load/loader.h"

#include <string.h>

enum {
    MOST_MOTIONS = 16
};

/* ---- One state ---- */

static const char *advise_on_state_key(const void *context, const char *key) {
    const LevelFile *file = context;
    if (ledge_keys_have(&ledge_rule_keys, key)) {
        return "it goes in a rule: \"rules\": [{\"on\": ..., \"do\": [...]}]";
    }
    if (strcmp(key, "speed") == 0 || strcmp(key, "move") == 0 || strcmp(key, "motion") == 0) {
        return "a state moves by a key such as \"walk\": 0.5, \"fly\": {\"x\": 1} or \"chase\": 1";
    }
    if (ledge_keys_have(&ledge_behaviour_keys, key) ||
        ledge_parameter_find(ledge_behaviour_type.parameters, key)) {
        return "it holds in every state, so it goes outside \"states\"";
    }
    if (ledge_loader_find_action(file, key)) {
        return "it is an action, so it goes in a rule, such as {\"on\": \"enter\", \"do\": [...]}";
    }
    return ledge_loader_find_condition(file, key) ? "it is a condition, so it goes in the \"if\" of a rule"
                                                  : NULL;
}

static void check_state_keys(const LevelFile *file, const LedgeJson *object) {
    const char *names[MOST_MOTIONS + 2] = {"rules"};
    for (size_t index = 0; index < MOST_MOTIONS && ledge_motion_at(index); index++) {
        names[index + 1] = ledge_motion_term(index)->name;
    }
    ledge_json_check_keys_advised(file->document, object, ledge_state_parameters(), names,
                                  advise_on_state_key, file);
}

static void read_motion(LevelFile *file, const LedgeJson *object, LedgeBehaviourState *state) {
    const LedgeJson *first = NULL;
    for (size_t index = 0; ledge_motion_at(index); index++) {
        const LedgeMotion *motion = ledge_motion_at(index);
        const LedgeJson *member = ledge_json_get(object, motion->term.name);
        if (member && first) {
            ledge_json_key_error(file->document, member,
                                 "a state has only one motion, and this one has \"%s\" too",
                                 ledge_json_key(first));
        } else if (member) {
            first = member;
            state->motion = motion;
            state->arguments = (LedgeMotionArguments){0};
            ledge_parameters_initialise(motion->term.parameters, &state->arguments);
            ledge_loader_read_arguments(file, member, motion->term.parameters, &state->arguments);
        }
    }
}

/* What it leaves out stays as it was in the kind that is extended. */
static void read_state(LevelFile *file, const LedgeJson *object, const LedgeKind *kind,
                       LedgeBehaviourState *state) {
    check_state_keys(file, object);
    if (ledge_json_type(object) != LEDGE_JSON_OBJECT) {
        return;
    }
    if (ledge_json_get(object, "sprite")) {
        state->strip.frames = 0;
    }
    ledge_fields_read(&file->fields, object, ledge_state_parameters(), state);
    ledge_loader_check_strip(file, object, state->sprite, state->strip.frames, kind->width / LEDGE_ONE);
    read_motion(file, object, state);
    if (ledge_json_get(object, "rules")) {
        state->rules =
            ledge_loader_read_rules(file, ledge_json_get(object, "rules"), ledge_behaviour_of(kind->type));
    }
}

/* ---- The kind ---- */

/* Copies the inherited states, and adds the new names, so that any rule may name any of them. */
static bool name_states(LevelFile *file, const LedgeJson *const *members, LedgeBehaviour *behaviour) {
    size_t *count = &behaviour->type.state_count;
    size_t room = *count;
    for (const LedgeJson *const *member = members; *member && room < LEDGE_BEHAVIOUR_STATE_LIMIT; member++) {
        room++;
    }
    LedgeBehaviourState *states = ledge_loader_allocate(file->loader, room, sizeof *states);
    if (!states) {
        return false;
    }
    behaviour->states =
        behaviour->states ? memcpy(states, behaviour->states, *count * sizeof *states) : states;
    for (; *members; members++) {
        const char *name = ledge_json_key(*members);
        if (ledge_behaviour_find_state(behaviour, name) != LEDGE_NONE) {
            continue;
        }
        if (*count == room) {
            ledge_json_key_error(file->document, *members, "an entity has at most %d states",
                                 LEDGE_BEHAVIOUR_STATE_LIMIT - 1);
            return false;
        }
        if (!*name) {
            ledge_json_key_error(file->document, *members, "a name cannot be empty");
        }
        states[*count] = (LedgeBehaviourState){.name = ledge_loader_keep(file->loader, name),
                                               .motion = &ledge_motion_fall};
        ledge_parameters_initialise(ledge_state_parameters(), &states[(*count)++]);
    }
    return true;
}

static void read_start(const LevelFile *file, const LedgeJson *object, LedgeBehaviour *behaviour) {
    const uint16_t first = LEDGE_BEHAVIOUR_KNOCKED_OUT + 1;
    const LedgeJson *states = ledge_json_get(object, "states");
    size_t count = behaviour->type.state_count - first;
    if (count == 0) {
        if (ledge_json_type(states) == LEDGE_JSON_OBJECT) {
            ledge_json_error(file->document, states,
                             "an entity needs at least one state, such as {\"go\": {\"walk\": 0.5}}");
        }
    } else if (ledge_json_get(object, "start")) {
        int32_t start = ledge_loader_read_state_name(file, ledge_json_get(object, "start"), behaviour);
        behaviour->start = start == LEDGE_NONE ? first : (uint16_t)start;
    } else if (behaviour->start == LEDGE_BEHAVIOUR_KNOCKED_OUT) {
        behaviour->start = first;
        if (count > 1 && !ledge_keys_have_slip(&ledge_behaviour_keys, object, "start")) {
            ledge_json_key_error(
                file->document, object,
                "\"%s\" has several states, so it needs \"start\" to say which comes first, such as "
                "\"start\": \"%s\"",
                ledge_json_key(object), ledge_json_key(ledge_json_first(states)));
        }
    }
}

static void read_role(const LevelFile *file, const LedgeJson *value, LedgeBehaviour *behaviour) {
    static const LedgeRole roles[] = {LEDGE_ROLE_ENEMY, LEDGE_ROLE_ITEM, LEDGE_ROLE_SHOT, LEDGE_ROLE_FIXTURE};
    int32_t choice = 0;
    if (ledge_json_read_choice(file->document, value, ledge_role_names, &choice)) {
        behaviour->type.role = roles[choice];
    }
}

static void read_counters(LevelFile *file, const LedgeJson *list, LedgeBehaviour *behaviour) {
    static const LedgeParameter name = {.name = "counters", .type = LEDGE_COUNTER};
    if (!ledge_json_expect(file->document, list, LEDGE_JSON_ARRAY)) {
        return;
    }
    behaviour->counter_count = 0;
    LEDGE_JSON_EACH(item, list) {
        if (behaviour->counter_count == LEDGE_BEHAVIOUR_COUNTER_LIMIT) {
            ledge_json_error(file->document, item, "an entity has at most %d counters of its own",
                             LEDGE_BEHAVIOUR_COUNTER_LIMIT);
            return;
        }
        behaviour->counter_count +=
            ledge_loader_read_field(file, &name, item, &behaviour->counters[behaviour->counter_count]);
    }
}

/* One that names no picture of its own looks as it does when it starts, or else has a stand-in. */
static void choose_sprite(const LedgeBehaviour *behaviour, LedgeKind *kind) {
    const LedgeBehaviourState *start = &behaviour->states[behaviour->start];
    if (kind->sprite != ledge_behaviour_type.sprite) {
        return;
    }
    if (start->sprite) {
        kind->sprite = start->sprite;
        kind->frames = start->strip.frames;
    } else if (behaviour->type.role == LEDGE_ROLE_SHOT) {
        kind->sprite = "pellet";
    }
}

static size_t size_of(const LedgeBehaviour *behaviour) {
    return behaviour->type.state_count + ledge_rules_size(behaviour->all_rules);
}

static bool changes_behaviour(const LedgeJson *object) {
    LEDGE_JSON_EACH(member, ledge_json_type(object) == LEDGE_JSON_OBJECT ? object : NULL) {
        const char *key = ledge_json_key(member);
        if (ledge_keys_have(&ledge_behaviour_keys, key) && !ledge_keys_have(&ledge_kind_keys, key)) {
            return true;
        }
    }
    return false;
}

size_t ledge_loader_adjust_behaviour(LevelFile *file, const LedgeJson *object, KindDraft *draft) {
    Loader *loader = file->loader;
    LedgeKind *kind = &draft->kind;
    LedgeBehaviour *behaviour =
        changes_behaviour(object) ? ledge_loader_allocate(loader, 1, sizeof *behaviour) : NULL;
    if (!behaviour) {
        return 0;
    }
    if (kind->type == &ledge_behaviour_type) {
        behaviour->type = ledge_behaviour_type;
        behaviour->type.state_count = LEDGE_BEHAVIOUR_KNOCKED_OUT + 1;
    } else {
        *behaviour = *ledge_behaviour_of(kind->type);
    }
    const LedgeJson *const *states = ledge_loader_members(file, ledge_json_get(object, "states"));
    bool named = name_states(file, states, behaviour);
    if (loader->out_of_memory) {
        return 0;
    }
    kind->type = &behaviour->type;
    read_role(file, ledge_json_get(object, "role"), behaviour);
    read_counters(file, ledge_json_get(object, "counters"), behaviour);
    read_start(file, object, behaviour);

    draft->references.first = loader->references.count;
    if (named && ledge_json_get(object, "rules")) {
        behaviour->own_rules = ledge_loader_read_rules(file, ledge_json_get(object, "rules"), behaviour);
    }
    for (; named && *states; states++) {
        read_state(file, *states, kind,
                   &behaviour->states[ledge_behaviour_find_state(behaviour, ledge_json_key(*states))]);
    }
    draft->references.end = loader->references.count;

    ledge_loader_has_memory(loader, ledge_behaviour_finish(behaviour, &loader->level->arena));
    choose_sprite(behaviour, kind);
    return size_of(behaviour);
}
