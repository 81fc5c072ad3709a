/* A world remembers its exit by a hash of the name, so no list's order is part of its state. */
#include "platformer/exits.h"

#include "ledge/hash.h"
#include "platformer/behaviour/behaviour.h"
#include "platformer/layout.h"
#include "platformer/vocabulary/words.h"

#include <string.h>

static bool is_plain(const char *name) {
    return !name || !*name || strcmp(name, LEDGE_PLAIN_EXIT) == 0;
}

static int32_t mark_of(const char *name) {
    return is_plain(name) ? 0 : (int32_t)(ledge_hash_text(LEDGE_HASH_START, name) % INT32_MAX) + 1;
}

void ledge_player_exit(LedgeWorld *world, const char *name) {
    if (ledge_player(world)->outcome == LEDGE_PLAYING) {
        *ledge_world_variable(world, LEDGE_VARIABLE_EXIT) = mark_of(name);
        ledge_player_win(world);
    }
}

typedef struct Exit {
    const char *name;
} Exit;

static void run_exit(const LedgeFiring *firing, const void *arguments) {
    ledge_player_exit(firing->world, ((const Exit *)arguments)->name);
}

const LedgeAction ledge_action_exit = {
    .name = "exit",
    .description = "Wins the level by a named exit, which a pack can lead to a level of its own.",
    LEDGE_TAKES_ONE(Exit, LEDGE_PARAMETER(Exit, name, LEDGE_TEXT), .required = true,
                    .description = "Any name. That of a plain win is \"" LEDGE_PLAIN_EXIT "\"."),
    .run = run_exit,
    .effects = LEDGE_WINS,
};

/* ---- Looking through a level ---- */

typedef struct Search Search;

struct Search {
    const LedgeLevel *level;
    void (*meet_exit)(Search *search, const char *name); /* or NULL */
    const char *previous;                                /* of the exit that is wanted */
    int32_t wanted;                                      /* an exit's mark, or an ability */
    const char *found;
    bool grants;
};

static void meet_exit(Search *search, const char *name) {
    if (search->meet_exit) {
        search->meet_exit(search, is_plain(name) ? LEDGE_PLAIN_EXIT : name);
    }
}

static void read_action(Search *search, const LedgeRuleAction *step) {
    if (step->action == &ledge_action_exit) {
        meet_exit(search, ((const Exit *)step->arguments)->name);
    } else if (step->action == &ledge_action_grant) {
        search->grants |= ledge_word_index(step->arguments) == search->wanted;
    } else if (step->action == &ledge_action_win
                   ? ledge_word_flag(step->arguments)
                   : (ledge_action_effects(search->level, step->action) & LEDGE_WINS) != 0) {
        meet_exit(search, NULL);
    }
}

static void read_rules(Search *search, LedgeRuleList rules) {
    for (size_t index = 0; index < rules.count; index++) {
        for (size_t step = 0; step < rules.items[index].action_count; step++) {
            read_action(search, &rules.items[index].actions[step]);
        }
    }
}

static const char *exit_setting(const LedgeKind *goal) {
    for (const LedgeParameter *field = goal->type->parameters; field && field->name; field++) {
        if (field->type == LEDGE_TEXT && strcmp(field->name, "exit") == 0) {
            return *(const char *const *)ledge_parameter_field(field, goal->settings);
        }
    }
    return NULL;
}

static void read_kind(Search *search, const LedgeKind *kind) {
    const LedgeBehaviour *behaviour = ledge_behaviour_of(kind->type);
    if (behaviour) {
        read_rules(search, behaviour->all_rules);
    } else if (kind->type->role == LEDGE_ROLE_GOAL) {
        meet_exit(search, exit_setting(kind));
    }
}

static Search look_through(Search search) {
    const LedgeLevel *level = search.level;
    for (uint32_t index = 0; index < level->block_count; index++) {
        if (level->block_is_used[index]) {
            read_rules(&search, (LedgeRuleList){level->blocks[index].rules, level->blocks[index].rule_count});
        }
    }
    for (uint32_t index = 0; index < level->kind_count; index++) {
        if (level->kind_is_used[index]) {
            read_kind(&search, &level->kinds[index]);
        }
    }
    return search;
}

static bool comes_before(const char *first, const char *second) {
    return !is_plain(second) && (is_plain(first) || strcmp(first, second) < 0);
}

static void keep_if_next(Search *search, const char *name) {
    if ((!search->previous || comes_before(search->previous, name)) &&
        (!search->found || comes_before(name, search->found))) {
        search->found = name;
    }
}

static void keep_if_marked(Search *search, const char *name) {
    search->found = mark_of(name) == search->wanted ? name : search->found;
}

const char *ledge_level_next_exit(const LedgeLevel *level, const char *previous) {
    const char *next = look_through((Search){level, keep_if_next, .previous = previous}).found;
    return next || previous ? next : LEDGE_PLAIN_EXIT;
}

const char *ledge_world_exit(const LedgeWorld *world) {
    if (ledge_player(world)->outcome != LEDGE_WON) {
        return NULL;
    }
    int32_t mark = *ledge_world_variable(world, LEDGE_VARIABLE_EXIT);
    const char *name =
        mark ? look_through((Search){world->level, keep_if_marked, .wanted = mark}).found : NULL;
    return name ? name : LEDGE_PLAIN_EXIT;
}

bool ledge_level_grants(const LedgeLevel *level, int32_t ability) {
    return look_through((Search){level, .wanted = ability}).grants;
}
