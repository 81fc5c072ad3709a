#include "editor/document/places.h"

#include "editor/document/state.h"

#include <stdlib.h>
#include <string.h>

#define KEPT_FRACTION 1e9

enum {
    MOST_ANCESTORS = 64
};

/* ---- Numbers ---- */

static int64_t nearest(double number) {
    return (int64_t)(number < 0 ? number - 0.5 : number + 0.5);
}

static double within_limit(double cells) {
    const double limit = LEDGE_LEVEL_SIDE_LIMIT;
    return cells > limit ? limit : cells < -limit ? -limit : cells;
}

static LedgeFixed pixels_of(const LedgeJson *cells) {
    return (LedgeFixed)nearest(within_limit(ledge_json_number(cells)) * LEDGE_TILE);
}

double cells_of(LedgeFixed pixels) {
    double cells = 0;
    for (int32_t scale = 1; nearest(cells * LEDGE_TILE) != pixels; scale *= 10) {
        cells = (double)nearest((double)pixels / LEDGE_TILE * scale) / scale;
    }
    return cells;
}

LedgeVector place_read(const LedgeJson *pair) {
    return (LedgeVector){pixels_of(json_item(pair, 0)), pixels_of(json_item(pair, 1))};
}

void place_add(LedgeJson *parent, const char *key, LedgeVector at) {
    LedgeJson *pair = ledge_json_add_array(parent, key);
    ledge_json_add_number(pair, NULL, cells_of(at.x));
    ledge_json_add_number(pair, NULL, cells_of(at.y));
}

void place_shift(JsonPatch *edit, const LedgeJson *pair, LedgeVector by) {
    for (int32_t axis = 0; axis < 2; axis++) {
        const LedgeJson *number = json_item(pair, axis);
        LedgeFixed pixels = axis ? by.y : by.x;
        if (ledge_json_type(number) != LEDGE_JSON_NUMBER || pixels == 0) {
            continue;
        }
        /* By whole cells, a fraction keeps its digits. */
        double cells = within_limit(ledge_json_number(number)) + (double)pixels / LEDGE_TILE;
        json_replace_number(edit, number,
                            pixels % LEDGE_TILE == 0
                                ? (double)nearest(cells * KEPT_FRACTION) / KEPT_FRACTION
                                : cells_of((LedgeFixed)nearest(within_limit(cells) * LEDGE_TILE)));
    }
}

/* ---- Whose room a place is in ---- */

typedef struct Walk {
    Reading *reading;
    int32_t room;
    PlaceVisitor *visit;
    void *context;
} Walk;

/* What the value in hand is part of. */
typedef struct Owner {
    int32_t room;                /* that it is written in */
    const Placed *entity;        /* a listed one */
    const LedgeJson *definition; /* or an entry of "legend", "blocks" or "entity_types" */
    const LedgeJson *table;      /* that holds that entry */
} Owner;

typedef struct Usage {
    bool here, elsewhere;
} Usage;

static int compare_mentions(const void *first, const void *second) {
    size_t one = ledge_json_offset(((const LedgeMention *)first)->value);
    size_t other = ledge_json_offset(((const LedgeMention *)second)->value);
    return (one > other) - (one < other);
}

static const LedgeMention *mention_of(const Walk *walk, const LedgeJson *value) {
    const LedgeOutline *outline = &walk->reading->outline;
    return bsearch(&(LedgeMention){.value = value}, outline->mentions.items, outline->mentions.count,
                   sizeof(LedgeMention), compare_mentions);
}

static void note_use(const Walk *walk, Usage *usage, int32_t room) {
    usage->here |= room == walk->room;
    usage->elsewhere |= room != walk->room;
}

/* Whether a name's definition is the owner's, or extends that and leaves `key` as it is. */
static bool inherits(Owner owner, const char *name, const char *key) {
    for (int32_t depth = 0; name && depth < MOST_ANCESTORS; depth++) {
        const LedgeJson *definition = ledge_json_get(owner.table, name);
        if (definition == owner.definition) {
            return true;
        }
        if (key && ledge_json_get(definition, key)) {
            return false;
        }
        name = ledge_json_string(ledge_json_get(definition, "extends"));
    }
    return false;
}

static Usage usage_of_block(const Walk *walk, Owner owner) {
    const LedgeLevel *level = walk->reading->level;
    Usage usage = {0};
    for (uint32_t block = 0; block < level->block_count; block++) {
        bool counts = inherits(owner, level->blocks[block].name, "rules");
        for (uint32_t room = 0; counts && room < level->map.area_count; room++) {
            const LedgeArea *area = &level->map.areas[room];
            const uint16_t *cell = level->map.cells + area->first_cell;
            const uint16_t *end = cell + (size_t)area->width * (size_t)area->height;
            while (cell < end && *cell != block) {
                cell++;
            }
            if (cell < end) {
                note_use(walk, &usage, (int32_t)room);
            }
        }
    }
    return usage;
}

/* `key` is that of one of the kind's own parameters, which an entity may override; else NULL. */
static Usage usage_of_kind(const Walk *walk, Owner owner, const char *key, bool is_destination) {
    Usage usage = {0};
    bool is_symbol = strcmp(ledge_json_key(owner.table), "legend") == 0;
    for (int32_t room = 0; room < (int32_t)walk->reading->level->map.area_count; room++) {
        const RoomEntities *entities = reading_entities(walk->reading, room);
        for (size_t index = 0; index < entities->count; index++) {
            const LedgeKind *kind = entities->items[index].kind;
            const LedgeJson *object = entities->objects[index];
            if (is_symbol
                    ? object == owner.definition
                    : kind && !(key && ledge_json_get(object, key)) && inherits(owner, kind->name, key)) {
                note_use(walk, &usage, is_destination ? room_named_by(kind, room) : room);
            }
        }
    }
    return usage;
}

/* A place is in the room that a parameter beside it names, and otherwise in the one where it takes effect. */
static Usage usage_of(const Walk *walk, Owner owner, const LedgeJson *parent, const LedgeMention *mention) {
    Usage usage = {0};
    bool is_place = mention->type == LEDGE_PLACE;
    LEDGE_JSON_EACH(sibling, is_place ? parent : NULL) {
        const LedgeMention *other = mention_of(walk, sibling);
        if (other && other->type == LEDGE_AREA && ledge_json_string(sibling)) {
            note_use(walk, &usage, ledge_level_find_area(walk->reading->level, ledge_json_string(sibling)));
            return usage;
        }
    }
    if (owner.entity) {
        note_use(walk, &usage, is_place ? room_named_by(owner.entity->kind, owner.room) : owner.room);
    } else if (owner.definition && strcmp(ledge_json_key(owner.table), "blocks") == 0) {
        usage = usage_of_block(walk, owner);
    } else if (owner.definition) {
        bool is_own = parent == owner.definition;
        usage =
            usage_of_kind(walk, owner, is_own ? ledge_json_key(mention->value) : NULL, is_own && is_place);
    }
    if (!usage.here && !usage.elsewhere) {
        note_use(walk, &usage, owner.room);
    }
    return usage;
}

static void walk_value(const Walk *walk, Owner owner, const LedgeJson *parent, const LedgeJson *value) {
    const LedgeMention *mention = ledge_json_type(value) == LEDGE_JSON_ARRAY ? mention_of(walk, value) : NULL;
    if (!mention) {
        LEDGE_JSON_EACH(item, value) {
            walk_value(walk, owner, value, item);
        }
        return;
    }
    Usage usage = usage_of(walk, owner, parent, mention);
    bool is_in_rule = owner.definition && parent != owner.definition;
    if (usage.here && mention->type == LEDGE_PLACE) {
        walk->visit(walk->context, (PlaceUse){value, mention, owner.entity, usage.elsewhere, is_in_rule});
    }
    LEDGE_JSON_EACH(pair, usage.here && mention->type == LEDGE_PATH ? value : NULL) {
        walk->visit(walk->context, (PlaceUse){pair, mention, owner.entity, usage.elsewhere, is_in_rule});
    }
}

static void walk_room(const Walk *walk, int32_t room) {
    const LedgeJson *object = reading_room(walk->reading, room);
    const RoomEntities *entities = reading_entities(walk->reading, room);
    for (size_t index = 0; index < entities->listed_count; index++) {
        walk_value(walk, (Owner){room, .entity = &entities->items[index]}, NULL, entities->objects[index]);
    }
    LEDGE_JSON_EACH(member, object) {
        const char *key = ledge_json_key(member);
        if (strcmp(key, "legend") == 0 || strcmp(key, "blocks") == 0 || strcmp(key, "entity_types") == 0) {
            LEDGE_JSON_EACH(definition, member) {
                walk_value(walk, (Owner){room, NULL, definition, member}, member, definition);
            }
        } else if (strcmp(key, "entities") != 0 && strcmp(key, "areas") != 0) {
            walk_value(walk, (Owner){.room = room}, object, member);
        }
    }
}

void visit_places(Reading *reading, int32_t room, PlaceVisitor *visit, void *context) {
    LedgeOutline *outline = &reading->outline;
    if (outline->mentions.count == 0) {
        return;
    }
    qsort(outline->mentions.items, outline->mentions.count, sizeof(LedgeMention), compare_mentions);
    const Walk walk = {reading, room, visit, context};
    for (uint32_t index = 0; index < reading->level->map.area_count; index++) {
        walk_room(&walk, (int32_t)index);
    }
}
