#include "load/review/review.h"

#include "base/take_note.h"
#include "load/loader.h"
#include "load/review/goal_advice.h"
#include "platformer/player/player.h"
#include "platformer/vocabulary/words.h"

#include <inttypes.h>
#include <stdlib.h>

static Origin origin_of(const Loader *loader, const LedgeSpawn *spawn) {
    return loader->origins.items[spawn->origin];
}

static LedgeBox box_of(const LedgeLevel *level, const LedgeSpawn *spawn) {
    return ledge_kind_box_at(&level->map, &level->kinds[spawn->kind], spawn->place);
}

/* By the middle of the cell. The top is open, so above it is not outside. */
static bool is_outside(const LedgeArea *area, LedgeVector at) {
    int32_t column = ledge_cell_of(at.x + LEDGE_TILE / 2);
    return column < 0 || column >= area->width || ledge_cell_of(at.y) >= area->height;
}

static const char *advise_on_place(const LedgeArea *area, LedgeVector at) {
    if (at.x >= 0 && at.y >= 0 && !is_outside(area, (LedgeVector){at.y, at.x})) {
        return "; the column comes first";
    }
    bool in_pixels = at.x > 2 * (int64_t)ledge_cell_edge(area->width) &&
                     at.y >= ledge_cell_edge(area->height) &&
                     !is_outside(area, (LedgeVector){at.x / 16, at.y / 16});
    return in_pixels ? "; a place counts cells, not pixels" : "";
}

static void report_outside(const Loader *loader, LedgeSeverity severity, const LedgeSpawn *spawn) {
    const LedgeArea *area = &loader->level->map.areas[spawn->place.area];
    ledge_loader_report_at(loader, severity, origin_of(loader, spawn),
                           "this %s is outside the level, whose cells go from [0, 0] to [%" PRId32
                           ", %" PRId32 "]%s",
                           loader->level->kinds[spawn->kind].name, area->width - 1, area->height - 1,
                           advise_on_place(area, spawn->place.at));
}

static void validate_spawn(const Loader *loader, const LedgeSpawn *spawn) {
    const LedgeKind *kind = &loader->level->kinds[spawn->kind];
    const char *problem =
        kind->type->validate ? kind->type->validate(loader->level, kind, spawn->place) : NULL;
    if (problem) {
        ledge_loader_report_at(loader, LEDGE_ERROR, origin_of(loader, spawn), "%s: %s", kind->name, problem);
    }
}

/* With no room named, a place is in the block's own. For a block that is in several, that is LEDGE_NONE. */
static int32_t room_of(const LedgeMap *map, const Reference *reference, const BlockUse *use) {
    bool in_one = (use->origin.value && !use->in_many_areas) || map->area_count == 1;
    return reference->place.area == LEDGE_NONE && in_one ? use->area : reference->place.area;
}

static void check_destination(const Loader *loader, const Reference *reference, const BlockUse *use) {
    const LedgeMap *map = &loader->level->map;
    int32_t area = room_of(map, reference, use);
    for (uint32_t index = 0; area == LEDGE_NONE && index < map->area_count; index++) {
        if (!is_outside(&map->areas[index], reference->place.at)) {
            return;
        }
    }
    const LedgeDocument *document = reference->file->document;
    if (area == LEDGE_NONE) {
        ledge_json_error(document, reference->value, "this place is outside every room of the level");
    } else if (is_outside(&map->areas[area], reference->place.at)) {
        ledge_json_error(document, reference->value,
                         "this place is outside the room \"%s\", whose cells go from [0, 0] to [%" PRId32
                         ", %" PRId32 "]",
                         map->areas[area].name, map->areas[area].width - 1, map->areas[area].height - 1);
    }
}

static void visit_span(Loader *loader, ReferenceSpan span, const BlockUse *use, ReferenceVisitor *visit,
                       void *context) {
    for (uint32_t index = span.first; index < span.end && !loader->references.items[index].reviewed;
         index++) {
        loader->references.items[index].reviewed = true;
        visit(loader, &loader->references.items[index], use, context);
    }
}

void ledge_loader_visit_references(Loader *loader, ReferenceVisitor *visit, void *context) {
    for (uint32_t index = 0; index < loader->references.count; index++) {
        loader->references.items[index].reviewed = false;
    }
    for (uint32_t block = 0; block < loader->level->block_count; block++) {
        const BlockUse *use = &loader->block_uses[block];
        if (loader->level->block_is_used[block]) {
            visit_span(loader, use->definition->block.rule_references, use, visit, context);
            visit_span(loader, use->definition->block.while_references, use, visit, context);
        }
    }
    /* From each kind to those that it extends. */
    const Catalogue *kinds = &loader->kinds;
    for (uint32_t position = kinds->order.count; position-- > 0;) {
        Definition *definition = &kinds->definitions.items[kinds->order.items[position]];
        const LedgeBehaviour *behaviour =
            definition->type ? ledge_behaviour_of(definition->kind.kind.type) : NULL;
        if (behaviour && (behaviour->is_used || definition->kind.is_inherited)) {
            visit_span(loader, definition->kind.references, &(BlockUse){.definition = definition}, visit,
                       context);
            if (definition->parent != LEDGE_NONE) {
                kinds->definitions.items[definition->parent].kind.is_inherited = true;
            }
        }
    }
}

static void visit_fields(const LedgeParameter *parameters, const void *settings, FieldVisitor *visit,
                         void *context) {
    for (const LedgeParameter *parameter = parameters; parameter && parameter->name; parameter++) {
        visit(context, parameter, ledge_parameter_field(parameter, settings));
    }
}

void ledge_kind_visit_fields(const LedgeLevel *level, const LedgeKind *kind, FieldVisitor *visit,
                             void *context) {
    visit_fields(kind->type->parameters, kind->settings, visit, context);
    const LedgeAbilitySetup *setups = ledge_kind_abilities(level, kind);
    for (uint32_t index = 0; kind->type->role == LEDGE_ROLE_PLAYER && index < level->ability_count; index++) {
        visit_fields(setups[index].ability->parameters, setups[index].settings, visit, context);
    }
}

static void visit_place(Loader *loader, const Reference *reference, const BlockUse *use, void *context) {
    (void)context;
    if (reference->switch_index == LEDGE_NONE && !reference->file->shipped) {
        check_destination(loader, reference, use);
    }
}

void ledge_loader_find_late_errors(Loader *loader) {
    const LedgeLevel *level = loader->level;
    if (is_outside(&level->map.areas[level->start.place.area], level->start.place.at)) {
        report_outside(loader, LEDGE_ERROR, &level->start);
    }
    validate_spawn(loader, &level->start);
    for (uint32_t index = 0; index < level->map.spawn_count; index++) {
        validate_spawn(loader, &level->map.spawns[index]);
    }
    ledge_loader_visit_references(loader, visit_place, NULL);
}

/* Whether the player starts with an ability that declares one of these effects. */
static bool starts_with_ability(const LedgeLevel *level, uint32_t effects) {
    const LedgeAbilitySetup *setups = ledge_kind_abilities(level, &level->kinds[level->start.kind]);
    for (uint32_t index = 0; index < level->ability_count; index++) {
        if (setups[index].from_start && (setups[index].ability->effects & effects)) {
            return true;
        }
    }
    return false;
}

static bool has_way_to_win(const Loader *loader) {
    const LedgeLevel *level = loader->level;
    if (starts_with_ability(level, LEDGE_WINS)) {
        return true;
    }
    for (uint32_t kind = 0; kind < level->kind_count; kind++) {
        if (level->kind_is_used[kind] && level->kinds[kind].type->role == LEDGE_ROLE_GOAL) {
            return true;
        }
    }
    for (uint32_t block = 0; block < level->block_count; block++) {
        if (level->block_is_used[block] && loader->block_uses[block].definition->block.wins) {
            return true;
        }
    }
    for (uint32_t kind = 0; kind < level->named_kind_count; kind++) {
        const LedgeBehaviour *behaviour = ledge_behaviour_of(level->kinds[kind].type);
        if (behaviour && behaviour->is_used && ledge_rules_may(level, behaviour->all_rules, LEDGE_WINS)) {
            return true;
        }
    }
    return false;
}

static void warn_of_no_goal(const Loader *loader) {
    const LedgeDocument *document = loader->main->document;
    char *advice = ledge_diagnostics_take_note(loader->diagnostics, GOAL_ADVICE);
    if (!has_way_to_win(loader)) {
        ledge_report(loader->diagnostics, LEDGE_WARNING, &document->source,
                     ledge_json_key_offset(document, ledge_json_get(document->root, "tiles")),
                     "the level has no goal, so it cannot be won%s%s", advice ? "; " : "",
                     advice ? advice : "");
    }
    free(advice);
}

bool ledge_block_has_top(const LedgeBlock *block) {
    return block->collision == LEDGE_COLLISION_SOLID ? (block->sides & LEDGE_SOLID_TOP) != 0
                                                     : block->collision != LEDGE_COLLISION_NONE;
}

/* Whether a block could hold up one who falls into it, or has a rule that might save them. */
static bool catches(const BlockDraft *draft) {
    const LedgeBlock *block = &draft->block;
    return ledge_block_has_top(block) || block->climb || block->swim || block->while_count > 0 ||
           draft->wins || draft->carries;
}

static bool has_cell_below(const Loader *loader, const LedgeArea *area, LedgeBox box) {
    int32_t first_column = ledge_max(ledge_cell_of(box.x), 0);
    int32_t last_column = ledge_min(ledge_cell_of(ledge_box_right(box) - 1), area->width - 1);
    for (int32_t row = ledge_max(ledge_cell_of(ledge_box_bottom(box) - 1), 0); row < area->height; row++) {
        for (int32_t column = first_column; column <= last_column; column++) {
            uint16_t block = loader->level->map.cells[ledge_area_index(area, (LedgeCell){column, row})];
            if (catches(&loader->block_uses[block].definition->block)) {
                return true;
            }
        }
    }
    return false;
}

static bool has_fixture_below(const LedgeLevel *level, const LedgeArea *area, LedgeBox box) {
    for (uint32_t index = area->first_spawn; index < area->end_spawn; index++) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        const LedgeEntityType *type = level->kinds[spawn->kind].type;
        if (type->role == LEDGE_ROLE_FIXTURE && !type->destination && spawn->reach.x < ledge_box_right(box) &&
            box.x < ledge_box_right(spawn->reach) && ledge_box_bottom(spawn->reach) > ledge_box_bottom(box)) {
            return true;
        }
    }
    return false;
}

bool ledge_loader_is_over_pit(const Loader *loader, const LedgeArea *area, LedgeBox box) {
    return !has_cell_below(loader, area, box) && !has_fixture_below(loader->level, area, box);
}

static void warn_of_start(const Loader *loader) {
    const LedgeLevel *level = loader->level;
    const LedgeArea *area = &level->map.areas[level->start.place.area];
    LedgeBox box = box_of(level, &level->start);
    Origin origin = origin_of(loader, &level->start);
    if (is_outside(area, level->start.place.at)) {
        return;
    }
    if (ledge_map_is_solid(&level->map, level->start.place.area, box)) {
        ledge_loader_report_at(loader, LEDGE_WARNING, origin, "the player starts inside a wall");
    } else if (ledge_loader_is_over_pit(loader, area, box) &&
               !starts_with_ability(level, LEDGE_MOVES_ACTOR)) {
        ledge_loader_report_at(loader, LEDGE_WARNING, origin,
                               "the player starts over a pit, with nothing below to land on");
    }
}

static void warn_of_spawn(const Loader *loader, const LedgeSpawn *spawn) {
    const LedgeLevel *level = loader->level;
    const LedgeKind *kind = &level->kinds[spawn->kind];
    const LedgeArea *area = &level->map.areas[spawn->place.area];
    /* One that keeps to a path may come in from outside. */
    LedgeBox room = {0, LEDGE_SKY_LIMIT, ledge_cell_edge(area->width),
                     ledge_cell_edge(area->height) - LEDGE_SKY_LIMIT};
    if (is_outside(area, spawn->place.at)) {
        if (!kind->type->reach || !ledge_box_overlaps(spawn->reach, room)) {
            report_outside(loader, LEDGE_WARNING, spawn);
        }
    } else if (!kind->type->embedded &&
               ledge_map_is_solid(&level->map, spawn->place.area, box_of(level, spawn))) {
        ledge_loader_report_at(loader, LEDGE_WARNING, origin_of(loader, spawn),
                               "this %s is inside a solid block", kind->name);
    }
}

static bool is_teleport(const Reference *reference) {
    return reference->parameters == ledge_action_teleport.parameters;
}

static void visit_landing(Loader *loader, const Reference *reference, const BlockUse *use, void *context) {
    (void)context;
    const LedgeLevel *level = loader->level;
    LedgeSpawn player = {.kind = level->start.kind, .place = reference->place};
    int32_t area = room_of(&level->map, reference, use);
    if (is_teleport(reference) && area != LEDGE_NONE &&
        !is_outside(&level->map.areas[area], player.place.at) &&
        ledge_map_is_solid(&level->map, area, box_of(level, &player))) {
        ledge_json_warning(reference->file->document, reference->value,
                           "this place is inside a solid block; give the open cell in which to arrive");
    }
}

/* An included legend serves many levels, so only the level's own is held to this. */
static void warn_of_unused_symbols(const Loader *loader) {
    const LedgeDocument *document = loader->main->document;
    for (uint32_t index = 0; index < loader->symbols.count; index++) {
        const Symbol *symbol = &loader->symbols.items[index];
        if (symbol->file == loader->main && !symbol->used && !symbol->faulty) {
            ledge_report(loader->diagnostics, LEDGE_WARNING, &document->source,
                         ledge_json_key_offset(document, symbol->value),
                         "the legend's \"%s\" is unused: no row has it", symbol->meaning.character);
        }
    }
}

void ledge_loader_warn(Loader *loader) {
    warn_of_no_goal(loader);
    warn_of_start(loader);
    ledge_loader_warn_of_checkpoints(loader);
    for (uint32_t index = 0; index < loader->level->map.spawn_count; index++) {
        warn_of_spawn(loader, &loader->level->map.spawns[index]);
    }
    ledge_loader_visit_references(loader, visit_landing, NULL);
    ledge_loader_warn_of_shut_rooms(loader);
    warn_of_unused_symbols(loader);
    ledge_loader_warn_of_idle_switches(loader);
    ledge_loader_warn_of_idle_rules(loader);
    ledge_loader_warn_of_idle_states(loader);
    ledge_loader_warn_of_idle_words(loader);
}
