#include "commands/blocks_catalogue.h"

#include "ledge/behaviour.h"

#include <string.h>

static const char *const type_names[] = {
    [LEDGE_BOOLEAN] = "boolean", [LEDGE_INTEGER] = "integer",  [LEDGE_NUMBER] = "number",
    [LEDGE_CHOICE] = "choice",   [LEDGE_TEXT] = "text",        [LEDGE_NUMBERS] = "numbers",
    [LEDGE_PLACE] = "place",     [LEDGE_PATH] = "path",        [LEDGE_SOUND] = "sound",
    [LEDGE_SPRITE] = "sprite",   [LEDGE_BLOCK] = "block",      [LEDGE_ENTITY] = "entity",
    [LEDGE_SWITCH] = "switch",   [LEDGE_COUNTER] = "counter",  [LEDGE_AREA] = "area",
    [LEDGE_ABILITY] = "ability", [LEDGE_ABILITIES] = "object", [LEDGE_CAPTION] = "text",
    [LEDGE_TILES] = "rows",
};

static const char *const trigger_descriptions[LEDGE_TRIGGER_COUNT] = {
    [LEDGE_ON_BUMP] = "It is struck from below.",
    [LEDGE_ON_LAND] = "Something arrives on top, from the air or from the next block.",
    [LEDGE_ON_STAND] = "Each tick that something stands on it.",
    [LEDGE_ON_SIDE] = "Each tick that it stops something moving sideways.",
    [LEDGE_ON_OVERLAP] = "Each tick that something overlaps it.",
    [LEDGE_ON_HIT] = "A shell or a fireball strikes its side.",
    [LEDGE_ON_TIMER] = "Its timer ends. The player is the actor.",
    [LEDGE_ON_JOLT] = "The player bumps the block under it.",
    [LEDGE_ON_START] = "The first tick of the level. The player is the actor.",
};

/* The loader reads these keys itself, so no table of the engine has them. */
static const struct {
    const char *name, *type, *description;
} structural_properties[] = {
    {"extends", "block", "The block to start from. A property given here replaces that block's."},
    {"sides", "list", "The sides of a solid block that stop a body: top, bottom, left and right."},
    {"while", "object", "{SWITCH: BLOCK}: it acts as that block while the switch is on."},
    {"rules", "list",
     "Each is {\"on\": TRIGGER, \"if\": {...}, \"do\": [...]}. The first that matches fires."},
};

static const LedgeParameter by_parameters[] = {
    {.name = "who",
     .type = LEDGE_CHOICE,
     .choices = (const char *const[]){"player", "enemy", "item", "shot", "any", NULL},
     .description = "One of these, or a list of them."},
    {0},
};

static LedgeJson *add_entry(LedgeJson *list, const char *name, const char *description) {
    LedgeJson *entry = ledge_json_add_object(list, NULL);
    ledge_json_add_string(entry, "name", name);
    ledge_json_add_string(entry, "description", description ? description : "");
    return entry;
}

static void add_value(LedgeJson *entry, const char *key, const LedgeParameter *parameter, int32_t value) {
    if (parameter->type == LEDGE_BOOLEAN) {
        ledge_json_add_boolean(entry, key, value != 0);
    } else if (parameter->type == LEDGE_CHOICE && value >= 0) {
        ledge_json_add_string(entry, key, parameter->choices[value]);
    } else if (parameter->type == LEDGE_INTEGER && value != LEDGE_UNSET) {
        ledge_json_add_number(entry, key, value);
    } else if (parameter->type == LEDGE_NUMBER && value != LEDGE_UNSET) {
        ledge_json_add_fixed(entry, key, value);
    }
}

/* `settings` is a kind's struct, whose definition may have changed the table's own default; or NULL. */
static int32_t default_of(const LedgeParameter *parameter, const char *settings) {
    int32_t value = parameter->initial;
    if (settings && parameter->type == LEDGE_BOOLEAN) {
        value = *(const bool *)ledge_parameter_field(parameter, settings);
    } else if (settings) {
        memcpy(&value, ledge_parameter_field(parameter, settings), sizeof value);
    }
    return value;
}

static void add_parameters(LedgeJson *list, const LedgeParameter *table, const void *settings) {
    for (const LedgeParameter *parameter = table; parameter && parameter->name; parameter++) {
        LedgeJson *entry = add_entry(list, parameter->name, parameter->description);
        ledge_json_add_string(entry, "type", type_names[parameter->type]);
        ledge_json_add_boolean(entry, "required", parameter->required);
        if (parameter->type == LEDGE_INTEGER || parameter->type == LEDGE_NUMBER) {
            add_value(entry, "minimum", parameter, parameter->minimum);
            add_value(entry, "maximum", parameter, parameter->maximum);
        } else if (parameter->type == LEDGE_CHOICE) {
            LedgeJson *choices = ledge_json_add_array(entry, "choices");
            for (const char *const *choice = parameter->choices; *choice; choice++) {
                ledge_json_add_string(choices, NULL, *choice);
            }
        }
        if (!parameter->required) {
            add_value(entry, "default", parameter, default_of(parameter, settings));
        }
    }
}

/* A later extension's word replaces an earlier one's. */
static void add_word(LedgeJson *list, const char *name, const char *description, const LedgeParameter *table,
                     uint32_t effects) {
    LEDGE_JSON_EACH(earlier, list) {
        const char *earlier_name = ledge_json_string(ledge_json_get(earlier, "name"));
        if (earlier_name && strcmp(earlier_name, name) == 0) {
            ledge_json_remove(list, earlier);
            break;
        }
    }
    LedgeJson *entry = add_entry(list, name, description);
    if (effects & (LEDGE_NEEDS_CELL | LEDGE_NEEDS_OWNER)) {
        ledge_json_add_string(entry, "only", effects & LEDGE_NEEDS_CELL ? "blocks" : "entities");
    }
    add_parameters(ledge_json_add_array(entry, "parameters"), table, NULL);
}

static void add_words(LedgeJson *catalogue, const LedgeLevel *level) {
    LedgeJson *triggers = ledge_json_add_array(catalogue, "triggers");
    for (size_t trigger = 0; trigger < LEDGE_TRIGGER_COUNT; trigger++) {
        add_entry(triggers, ledge_trigger_names[trigger], trigger_descriptions[trigger]);
    }
    LedgeJson *conditions = ledge_json_add_array(catalogue, "conditions");
    LedgeJson *actions = ledge_json_add_array(catalogue, "actions");
    add_word(conditions, "by", "Who may set the rule off, and so be its actor.", by_parameters,
             LEDGE_NEEDS_CELL);
    for (uint32_t index = 0; index < level->extension_count; index++) {
        const LedgeExtension *extension = level->extensions[index];
        for (const LedgeCondition *const *word = extension->conditions; word && *word; word++) {
            add_word(conditions, (*word)->name, (*word)->description, (*word)->parameters,
                     ledge_condition_effects(level, *word));
        }
        for (const LedgeAction *const *word = extension->actions; word && *word; word++) {
            add_word(actions, (*word)->name, (*word)->description, (*word)->parameters,
                     ledge_action_effects(level, *word));
        }
    }
}

static void add_blocks(LedgeJson *catalogue, const LedgeLevel *level, const LedgeLoadRecord *record) {
    LedgeJson *blocks = ledge_json_add_array(catalogue, "blocks");
    for (uint32_t index = 0; index < level->block_count; index++) {
        const LedgeBlock *block = &level->blocks[index];
        LedgeJson *symbols =
            ledge_json_add_array(add_entry(blocks, block->name, block->description), "symbols");
        for (uint32_t place = 0; place < record->symbols.count; place++) {
            if (record->symbols.items[place].block == (int32_t)index) {
                ledge_json_add_string(symbols, NULL, record->symbols.items[place].character);
            }
        }
    }
    LedgeJson *properties = ledge_json_add_array(catalogue, "properties");
    for (size_t index = 0; index < LEDGE_COUNT(structural_properties); index++) {
        LedgeJson *entry = add_entry(properties, structural_properties[index].name,
                                     structural_properties[index].description);
        ledge_json_add_string(entry, "type", structural_properties[index].type);
        ledge_json_add_boolean(entry, "required", false);
    }
    add_parameters(properties, ledge_block_parameters, NULL);
}

static void add_entities(LedgeJson *catalogue, const LedgeLevel *level, const LedgeLoadRecord *record) {
    LedgeJson *entities = ledge_json_add_array(catalogue, "entities");
    for (uint32_t index = 0; index < level->named_kind_count; index++) {
        const LedgeKind *kind = &level->kinds[index];
        LedgeJson *entry =
            add_entry(entities, kind->name, kind->description ? kind->description : kind->type->description);
        LedgeJson *symbols = ledge_json_add_array(entry, "symbols");
        for (uint32_t place = 0; place < record->symbols.count; place++) {
            const LedgeSymbol *symbol = &record->symbols.items[place];
            if (symbol->kind != LEDGE_NONE && strcmp(level->kinds[symbol->kind].name, kind->name) == 0) {
                ledge_json_add_string(symbols, NULL, symbol->character);
            }
        }
        add_parameters(ledge_json_add_array(entry, "parameters"), kind->type->parameters, kind->settings);
        LedgeJson *states = ledge_json_add_array(entry, "states");
        for (size_t state = 0; state < kind->type->state_count; state++) {
            ledge_json_add_string(states, NULL, kind->type->states[state].name);
        }
    }
}

static void add_terms(LedgeJson *list, const LedgeTerm *(*term_at)(size_t index)) {
    for (size_t index = 0; term_at(index); index++) {
        add_word(list, term_at(index)->name, term_at(index)->description, term_at(index)->parameters, 0);
    }
}

static void add_abilities(LedgeJson *catalogue, const LedgeLevel *level) {
    LedgeJson *abilities = ledge_json_add_array(catalogue, "abilities");
    for (uint32_t index = 0; index < level->ability_count; index++) {
        const LedgeAbility *ability = level->abilities[index].ability;
        add_word(abilities, ability->name, ability->description, ability->parameters, 0);
    }
}

static void add_themes(LedgeJson *catalogue, const LedgeLevel *level) {
    LedgeJson *themes = ledge_json_add_array(catalogue, "themes");
    for (uint32_t index = 0; index < level->theme_count; index++) {
        add_entry(themes, level->theme_names[index], NULL);
    }
}

LedgeJson *blocks_catalogue(const LedgeLevel *level, const LedgeLoadRecord *record) {
    LedgeJson *catalogue = ledge_json_new_object();
    ledge_json_add_number(catalogue, "format", 1);
    add_blocks(catalogue, level, record);
    add_words(catalogue, level);
    add_entities(catalogue, level, record);
    add_abilities(catalogue, level);
    add_terms(ledge_json_add_array(catalogue, "motions"), ledge_motion_term);
    add_parameters(ledge_json_add_array(catalogue, "state_properties"), ledge_state_parameters(), NULL);
    add_terms(ledge_json_add_array(catalogue, "entity_triggers"), ledge_entity_trigger_term);
    add_themes(catalogue, level);
    return catalogue;
}
