/* The types of parameter that have a meaning only in a level. */
#include "load/fields.h"

#include "load/assets/captions.h"
#include "load/definitions/abilities.h"
#include "load/loader.h"
#include "load/outline.h"

#include <math.h>

bool ledge_loader_read_tuple(const LevelFile *file, const LedgeJson *list, const char *wanted,
                             LedgeFixed minimum, LedgeFixed maximum, LedgeFixed *numbers, size_t count) {
    if (ledge_json_type(list) != LEDGE_JSON_ARRAY || ledge_json_count(list) != count) {
        ledge_json_mismatch(file->document, list, wanted);
        return false;
    }
    bool sound = true;
    LEDGE_JSON_EACH(item, list) {
        sound &= ledge_json_read_fixed(file->document, item, minimum, maximum, numbers++);
    }
    return sound;
}

bool ledge_loader_read_place(const LevelFile *file, const LedgeJson *value, LedgeVector *place) {
    LedgeFixed cells[2];
    if (!ledge_loader_read_tuple(file, value, "[column, row]", LOADER_LEAST_PLACE, LOADER_GREATEST_PLACE,
                                 cells, LEDGE_COUNT(cells))) {
        return false;
    }
    /* A pixel has finer steps than a LedgeFixed number of cells would give it. */
    const LedgeJson *column = ledge_json_first(value);
    place->x = (LedgeFixed)round(ledge_json_number(column) * LEDGE_TILE);
    place->y = (LedgeFixed)round(ledge_json_number(ledge_json_next(column)) * LEDGE_TILE);
    return true;
}

static bool read_path(const LevelFile *file, const LedgeJson *list, LedgePath *path) {
    if (ledge_json_type(list) != LEDGE_JSON_ARRAY ||
        ledge_json_type(ledge_json_first(list)) == LEDGE_JSON_NUMBER) {
        ledge_json_mismatch(file->document, list, "a list of places, such as [[4, 2], [9, 2]]");
        return false;
    }
    LedgeVector *points = ledge_loader_allocate(file->loader, ledge_json_count(list), sizeof *points);
    if (!points) {
        return false;
    }
    bool sound = true;
    size_t count = 0;
    LEDGE_JSON_EACH(item, list) {
        sound &= ledge_loader_read_place(file, item, &points[count++]);
    }
    *path = (LedgePath){points, count};
    return sound;
}

int32_t ledge_loader_variable(Loader *loader, Variables *variables, const char *name) {
    int32_t index = ledge_names_find(&variables->indices, name);
    if (index != LEDGE_NONE) {
        return index;
    }
    index = (int32_t)variables->names.count;
    bool added = LOADER_APPEND(loader, variables->names, ledge_loader_keep(loader, name)) &&
                 ledge_loader_has_memory(loader, ledge_names_set(&variables->indices, name, index));
    return added ? index : LEDGE_NONE;
}

static int32_t read_variable(const LevelFile *file, Variables *variables, const LedgeJson *value) {
    const char *name = ledge_json_string(value);
    if (!name || !*name) {
        ledge_json_mismatch(file->document, value, "a name");
        return LEDGE_NONE;
    }
    return ledge_loader_variable(file->loader, variables, name);
}

static int32_t read_area(const LevelFile *file, const LedgeJson *value) {
    const Loader *loader = file->loader;
    const char *name = NULL;
    if (!ledge_json_read_string(file->document, value, &name)) {
        return LEDGE_NONE;
    }
    /* Definitions that are read without a level may name any room. */
    int32_t area = loader->level->map.area_count ? ledge_names_find(&loader->areas, name) : 0;
    if (area == LEDGE_NONE) {
        LedgeSuggestion suggestion = {.given = name};
        for (uint32_t index = 0;
             index < loader->level->map.area_count && !ledge_loader_errors_are_full(loader); index++) {
            ledge_suggestion_offer(&suggestion, loader->level->map.areas[index].name);
        }
        ledge_json_error(file->document, value, "unknown area \"%s\"%s", name,
                         suggestion.best ? suggestion.hint
                                         : "; the first room is \"main\", and others go in \"areas\"");
    }
    return area;
}

static bool has_tiles(const KindDraft *draft) {
    const LedgeParameter *parameters = draft->kind.type->parameters;
    uint64_t given = draft->given;
    for (; parameters && parameters->name; parameters++, given >>= 1) {
        if (parameters->type == LEDGE_TILES && (given & 1)) {
            return true;
        }
    }
    return false;
}

/* An entity that is made in play has no settings but its kind's, so those must be whole. */
static int32_t read_made_kind(LevelFile *file, const LedgeJson *value) {
    const Definition *definition = ledge_loader_read_kind_name(file, value);
    if (!definition) {
        return LEDGE_NONE;
    }
    bool unfit = definition->type->role == LEDGE_ROLE_PLAYER || ledge_kind_draft_lacks(&definition->kind);
    if (unfit && file->yields) {
        return LEDGE_NONE; /* the level has taken the name for something else */
    }
    if (definition->type->role == LEDGE_ROLE_PLAYER) {
        ledge_json_error(file->document, value, "\"%s\" is a player, and a level has only one",
                         definition->name);
        return LEDGE_NONE;
    }
    if (has_tiles(&definition->kind)) {
        ledge_json_error(
            file->document, value,
            "\"%s\" has \"tiles\", so it must be placed in the level, and cannot be made in play",
            definition->name);
        return LEDGE_NONE;
    }
    return ledge_loader_check_complete(file, value, &definition->kind) ? definition->index : LEDGE_NONE;
}

static int32_t read_index(LevelFile *file, LedgeParameterType type, const LedgeJson *value) {
    Loader *loader = file->loader;
    if (type == LEDGE_BLOCK) {
        const Definition *definition = ledge_catalogue_read_name(file, &loader->blocks, value);
        return definition ? definition->index : LEDGE_NONE;
    }
    if (type == LEDGE_ENTITY) {
        return read_made_kind(file, value);
    }
    if (type == LEDGE_ABILITY) {
        return ledge_loader_read_ability_name(file, value);
    }
    if (type == LEDGE_AREA) {
        return read_area(file, value);
    }
    return read_variable(file, type == LEDGE_SWITCH ? &loader->switches : &loader->counters, value);
}

bool ledge_loader_read_field(void *context, const LedgeParameter *parameter, const LedgeJson *value,
                             void *field) {
    LevelFile *file = context;
    if (parameter->type == LEDGE_PLACE || parameter->type == LEDGE_PATH || parameter->type == LEDGE_AREA) {
        ledge_loader_mention(file, (LedgeMention){.type = parameter->type, .value = value});
    }
    switch (parameter->type) {
    case LEDGE_PLACE:
        return ledge_loader_read_place(file, value, field);
    case LEDGE_PATH:
        return read_path(file, value, field);
    case LEDGE_TILES:
        return ledge_loader_measure_platform_tiles(file, value, field);
    case LEDGE_ABILITIES:
        return ledge_loader_read_abilities(file, value, field);
    case LEDGE_CAPTION:
        return ledge_loader_read_caption(file, value, field);
    case LEDGE_SOUND:
        return ledge_loader_read_sound(file, value, field);
    case LEDGE_SPRITE:
        return ledge_loader_read_sprite(file, value, field);
    default:
        *(int32_t *)field = read_index(file, parameter->type, value);
        return *(int32_t *)field != LEDGE_NONE;
    }
}

bool ledge_loader_read_tested_field(void *context, const LedgeParameter *parameter, const LedgeJson *value,
                                    void *field) {
    if (parameter->type != LEDGE_ENTITY) {
        return ledge_loader_read_field(context, parameter, value, field);
    }
    const Definition *definition = ledge_loader_read_kind_name(context, value);
    *(int32_t *)field = definition ? definition->index : LEDGE_NONE;
    return definition != NULL;
}
