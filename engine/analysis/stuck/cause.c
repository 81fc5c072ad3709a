#include "analysis/stuck/cause.h"

#include <stdlib.h>

enum {
    SAME_MISTAKE_RANGE = 4 /* tiles */
};

/* Keeps the list in order of kind. */
static bool insert(LedgeDifferences *differences, LedgeDifference difference) {
    if (!LEDGE_LIST_APPEND(*differences, difference)) {
        return false;
    }
    uint32_t index = differences->count - 1;
    for (; index > 0 && differences->items[index - 1].kind > difference.kind; index--) {
        differences->items[index] = differences->items[index - 1];
    }
    differences->items[index] = difference;
    return true;
}

static bool add_if(LedgeDifferences *differences, bool differs, LedgeDifferenceKind kind, int32_t index,
                   int32_t value) {
    return !differs || insert(differences, (LedgeDifference){.kind = kind, .index = index, .value = value});
}

static bool has_change(const LedgeSituation *situation, uint64_t hash) {
    for (uint32_t index = 0; index < situation->changes.count; index++) {
        if (situation->changes.items[index].hash == hash) {
            return true;
        }
    }
    return false;
}

static LedgeDifference difference_of(const LedgeChange *change, const LedgeSurvey *survey,
                                     const LedgeWorld *world) {
    LedgeDifference difference = {LEDGE_DIFFERENCE_BEATEN, (int32_t)change->index, 0, change->home,
                                  change->now};
    if (change->kind == LEDGE_CHANGE_CELL) {
        const LedgeBlockFacts *facts = &survey->blocks[world->map->cells[change->index]];
        difference.kind = facts->has_price ? LEDGE_DIFFERENCE_PURCHASE
                          : facts->gives   ? LEDGE_DIFFERENCE_PRIZE
                                           : LEDGE_DIFFERENCE_CELL;
        difference.value = world->cells[change->index];
    } else if (change->kind == LEDGE_CHANGE_CRATE) {
        difference.kind = LEDGE_DIFFERENCE_CRATE;
        difference.value = ledge_sign(change->now.cell.column - change->home.cell.column);
    }
    return difference;
}

static bool list_changes(LedgeDifferences *differences, const LedgeSurvey *survey, const LedgeWorld *before,
                         const LedgeWorld *after) {
    LedgeSituation then = {0};
    LedgeSituation now = {0};
    bool fits = ledge_situation_describe(&then, survey, before) &&
                ledge_situation_describe(&now, survey, after) &&
                add_if(differences, now.coins < then.coins, LEDGE_DIFFERENCE_COINS, 0, 0);
    /* The nearest first: of a door's cells, that is the one which was touched. */
    for (int near = 1; near >= 0; near--) {
        for (uint32_t index = now.changes.count; fits && index-- > 0;) {
            const LedgeChange *change = &now.changes.items[index];
            if (ledge_cells_are_near(change->now, now.place, SAME_MISTAKE_RANGE) == near &&
                !has_change(&then, change->hash)) {
                fits = insert(differences, difference_of(change, survey, after));
            }
        }
    }
    free(then.changes.items);
    free(now.changes.items);
    return fits;
}

static bool list_stock(LedgeDifferences *differences, const LedgeSurvey *survey, const LedgeWorld *before,
                       const LedgeWorld *after) {
    const LedgeLevel *level = survey->level;
    bool fits = true;
    for (int32_t index = 0; index < (int32_t)level->switch_count; index++) {
        bool is_on = ledge_world_switch(after, index);
        fits &= add_if(differences, is_on != ledge_world_switch(before, index), LEDGE_DIFFERENCE_SWITCH,
                       index, is_on);
    }
    for (int32_t index = 0; index < (int32_t)level->counter_count; index++) {
        bool is_less = *ledge_world_counter(after, index) < *ledge_world_counter(before, index);
        fits &= add_if(differences, is_less && survey->counts_wanted[index] > 0, LEDGE_DIFFERENCE_COUNTER,
                       index, 0);
    }
    for (int32_t index = 0; index < (int32_t)level->ability_count; index++) {
        bool is_lost = ledge_player_has_ability(before, ledge_player_entity(before), index) &&
                       !ledge_player_has_ability(after, ledge_player_entity(after), index);
        fits &= add_if(differences, is_lost, LEDGE_DIFFERENCE_ABILITY, index, 0);
    }
    return fits;
}

static bool has_kind(const LedgeWorld *world, int32_t kind) {
    for (uint32_t index = 1; index < world->entities.count; index++) {
        if (world->entities.items[index].kind == kind) {
            return true;
        }
    }
    return false;
}

static bool list_escapes(LedgeDifferences *differences, const LedgeSurvey *survey, const LedgeWorld *before,
                         const LedgeWorld *after) {
    bool fits = true;
    for (uint32_t index = 1; index < before->entities.count; index++) {
        const LedgeEntity *entity = &before->entities.items[index];
        fits &=
            add_if(differences, ledge_is_summoned(survey, before, entity) && !has_kind(after, entity->kind),
                   LEDGE_DIFFERENCE_ESCAPE, entity->kind, 0);
    }
    return fits;
}

bool ledge_differences_list(LedgeDifferences *differences, const LedgeSurvey *survey,
                            const LedgeWorld *before, const LedgeWorld *after) {
    int32_t form = ledge_player(after)->progress.form;
    int32_t former_form = ledge_player(before)->progress.form;
    int32_t item = ledge_loose_item(before);
    bool is_item_lost = item != LEDGE_NONE && ledge_loose_item(after) == LEDGE_NONE && form <= former_form;
    bool is_hurt = ledge_player_health(after, ledge_player_entity(after)) <
                   ledge_player_health(before, ledge_player_entity(before));
    differences->count = 0;
    return list_changes(differences, survey, before, after) &&
           list_stock(differences, survey, before, after) &&
           list_escapes(differences, survey, before, after) &&
           add_if(differences, form != former_form, LEDGE_DIFFERENCE_FORM, 0, form) &&
           add_if(differences, is_item_lost, LEDGE_DIFFERENCE_ESCAPE, item, 0) &&
           add_if(differences, is_hurt, LEDGE_DIFFERENCE_HEALTH, 0, 0);
}

bool ledge_differences_agree(LedgeDifference first, LedgeDifference second) {
    bool is_in_line = first.home.cell.column == second.home.cell.column;
    bool is_neighbour =
        (first.kind == LEDGE_DIFFERENCE_CELL || (first.kind == LEDGE_DIFFERENCE_PURCHASE && is_in_line)) &&
        ledge_cells_are_near(first.home, second.home, SAME_MISTAKE_RANGE);
    return first.kind == second.kind && first.value == second.value &&
           (first.index == second.index || is_neighbour);
}

/* ---- Words ---- */

static void tell_cell(LedgeText *text, LedgeRoomCell place) {
    ledge_text_format(text, "[%d, %d]", place.cell.column, place.cell.row);
}

static void tell_thing(LedgeText *text, const LedgeLevel *level, const LedgeDifference *difference) {
    bool is_cell = difference->kind != LEDGE_DIFFERENCE_CRATE && difference->kind != LEDGE_DIFFERENCE_BEATEN;
    ledge_text_format(text, is_cell ? "the %s at " : "the %s from ",
                      is_cell ? level->blocks[level->map.cells[difference->index]].name
                              : level->kinds[level->map.spawns[difference->index].kind].name);
    tell_cell(text, difference->home);
}

static const char *currency_of(const LedgeDifferences *differences, const LedgeLevel *level) {
    for (uint32_t index = 0; index < differences->count; index++) {
        const LedgeDifference *difference = &differences->items[index];
        if (difference->kind == LEDGE_DIFFERENCE_COUNTER || difference->kind == LEDGE_DIFFERENCE_COINS) {
            return difference->kind == LEDGE_DIFFERENCE_COINS ? "coins"
                                                              : level->counter_names[difference->index];
        }
    }
    return NULL;
}

void ledge_differences_tell(const LedgeDifferences *differences, const LedgeLevel *level, LedgeText *text) {
    const LedgeDifference *first = &differences->items[0];
    const char *currency = currency_of(differences, level);
    if (first->kind == LEDGE_DIFFERENCE_PURCHASE && currency) {
        ledge_text_format(text, "%s have been spent on ", currency);
        tell_thing(text, level, first);
        return;
    }
    switch (first->kind) {
    case LEDGE_DIFFERENCE_PURCHASE:
    case LEDGE_DIFFERENCE_CELL:
    case LEDGE_DIFFERENCE_BEATEN:
    case LEDGE_DIFFERENCE_PRIZE:
        tell_thing(text, level, first);
        ledge_text_append(text, first->value == 0 ? " is gone" : " has been used");
        break;
    case LEDGE_DIFFERENCE_CRATE:
        tell_thing(text, level, first);
        ledge_text_append(text, " is stranded at ");
        tell_cell(text, first->now);
        break;
    case LEDGE_DIFFERENCE_SWITCH:
        ledge_text_format(text, "the switch \"%s\" is left %s", level->switch_names[first->index],
                          first->value ? "on" : "off");
        break;
    case LEDGE_DIFFERENCE_COUNTER:
    case LEDGE_DIFFERENCE_COINS:
        ledge_text_format(text, "the player has too few %s", currency);
        break;
    case LEDGE_DIFFERENCE_ABILITY:
        ledge_text_format(text, "the player is without %s", level->abilities[first->index].ability->name);
        break;
    case LEDGE_DIFFERENCE_FORM:
        ledge_text_format(text, "the player's form is %s", ledge_form_names[first->value]);
        break;
    case LEDGE_DIFFERENCE_ESCAPE:
        ledge_text_format(text, "the %s has got away", level->kinds[first->index].name);
        break;
    case LEDGE_DIFFERENCE_HEALTH:
        ledge_text_append(text, "the player has too little health");
        break;
    }
}
