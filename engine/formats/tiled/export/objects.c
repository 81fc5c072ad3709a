/* Entities as tile objects. A place or a path is an object of its own, which a property refers to. */
#include "content/looks.h"
#include "formats/art.h"
#include "formats/tiled/export/writer.h"
#include "load/level/placement.h"

#include <string.h>

typedef struct Placing {
    MapWriter *writer;
    const LedgeSpawn *spawn;
    const LedgeKind *kind;
    LedgeJson *object;
    double column, row;
    int32_t destination;      /* the room that its places are in */
    const char *implied_area; /* the parameter that a place in another room makes needless, or NULL */
} Placing;

LedgeJson *ledge_tiled_add_object(MapWriter *writer, LedgeJson *list, const char *name, const char *type,
                                  double column, double row) {
    LedgeJson *object = ledge_json_add_object(list, NULL);
    ledge_json_add_number(object, "id", writer->next_object++);
    ledge_json_add_string(object, "name", name);
    ledge_json_add_string(object, "type", type);
    ledge_json_add_number(object, "x", column * LEDGE_TILE_PIXELS);
    ledge_json_add_number(object, "y", row * LEDGE_TILE_PIXELS);
    ledge_json_add_boolean(object, "visible", true);
    return object;
}

void ledge_tiled_add_size(LedgeJson *object, double columns, double rows) {
    ledge_json_add_number(object, "width", columns * LEDGE_TILE_PIXELS);
    ledge_json_add_number(object, "height", rows * LEDGE_TILE_PIXELS);
}

static double column_of(const LedgeJson *place) {
    return ledge_json_number(ledge_json_first(place));
}

static double row_of(const LedgeJson *place) {
    return ledge_json_number(ledge_json_next(ledge_json_first(place)));
}

static LedgeJson *add_referred(const Placing *placing, int32_t area, const char *key, double column,
                               double row) {
    MapWriter *writer = placing->writer;
    ledge_json_add_number(ledge_tiled_start_property(placing->object, key, "object"), "value",
                          writer->next_object);
    /* The colon keeps its name from being taken for an entity's. */
    LedgeText name = {0};
    ledge_text_format(&name, "%s: %s", placing->kind->name, key);
    LedgeJson *object =
        ledge_tiled_add_object(writer, writer->objects[area], ledge_text_string(&name), "", column, row);
    ledge_text_free(&name);
    return object;
}

static void add_point(LedgeJson *line, double columns, double rows) {
    LedgeJson *point = ledge_json_add_object(line, NULL);
    ledge_json_add_number(point, "x", ledge_places_shorten(columns) * LEDGE_TILE_PIXELS);
    ledge_json_add_number(point, "y", ledge_places_shorten(rows) * LEDGE_TILE_PIXELS);
}

static void add_line(const Placing *placing, const LedgeJson *places) {
    bool is_route = strcmp(ledge_json_key(places), TILED_ROUTE_KEY) == 0;
    LedgeJson *object = add_referred(placing, placing->spawn->place.area, ledge_json_key(places),
                                     placing->column, placing->row);
    LedgeJson *line = ledge_json_add_array(object, "polyline");
    if (is_route) {
        add_point(line, 0, 0);
    }
    LEDGE_JSON_EACH(place, places) {
        add_point(line, column_of(place) - placing->column, row_of(place) - placing->row);
    }
}

static void add_setting(const Placing *placing, const LedgeJson *member) {
    const char *key = ledge_json_key(member);
    const LedgeParameter *parameter = ledge_parameter_find(placing->kind->type->parameters, key);
    if (parameter && parameter->type == LEDGE_PLACE) {
        ledge_tiled_add_size(
            add_referred(placing, placing->destination, key, column_of(member), row_of(member)), 1, 1);
    } else if (parameter && parameter->type == LEDGE_PATH && ledge_json_first(member)) {
        add_line(placing, member);
    } else if (!placing->implied_area || strcmp(key, placing->implied_area) != 0) {
        ledge_tiled_add_property(placing->object, member, parameter);
    }
}

static bool differs(const LedgeJson *own, const LedgeJson *usual, const char *key) {
    return !ledge_tiled_values_equal(ledge_json_get(own, key), ledge_json_get(usual, key));
}

/* Giving a size drops the inherited shape, so those two go together. */
static bool is_own(const LedgeJson *own, const LedgeJson *usual, const char *key) {
    if (strcmp(key, "size") == 0 || strcmp(key, "hurt") == 0) {
        return differs(own, usual, "size") || differs(own, usual, "hurt");
    }
    return differs(own, usual, key);
}

static void find_destination(Placing *placing, const LedgeJson *own, const LedgeJson *usual) {
    const LedgeParameter *parameters = placing->kind->type->parameters;
    const char *name = ledge_json_string(ledge_json_get(own, "area"));
    int32_t area = name ? ledge_level_find_area(placing->writer->level, name) : LEDGE_NONE;
    placing->destination = area == LEDGE_NONE ? placing->spawn->place.area : area;
    LEDGE_JSON_EACH(member, placing->destination != placing->spawn->place.area ? own : NULL) {
        const LedgeParameter *parameter = ledge_parameter_find(parameters, ledge_json_key(member));
        if (parameter && parameter->type == LEDGE_PLACE && is_own(own, usual, ledge_json_key(member))) {
            placing->implied_area = "area";
        }
    }
}

static void add_settings(Placing *placing, const LedgeJson *own, const LedgeJson *usual) {
    const char *stretched = ledge_tiled_stretched_key(placing->writer, placing->kind);
    find_destination(placing, own, usual);
    LEDGE_JSON_EACH(member, own) {
        if (is_own(own, usual, ledge_json_key(member)) &&
            !(stretched && strcmp(ledge_json_key(member), stretched) == 0)) {
            add_setting(placing, member);
        }
    }
}

static void add_picture(const Placing *placing) {
    const LedgeTileObject *picture =
        ledge_tile_art_picture(placing->writer->level->looks->art, placing->spawn);
    if (picture) {
        LedgeJson *holder = ledge_json_add_object(placing->writer->scratch, NULL);
        ArtObject object = {
            .code = picture->code,
            .corner = {(double)picture->at.x / LEDGE_TILE, (double)picture->at.y / LEDGE_TILE},
            .size = {(double)picture->size.x / LEDGE_TILE, (double)picture->size.y / LEDGE_TILE},
            .rotation = (double)picture->rotation / LEDGE_ONE,
            .opacity = picture->alpha / 255.0};
        ledge_art_add_object(holder, "picture", &object);
        ledge_tiled_add_property(placing->object, ledge_json_first(holder), NULL);
    }
}

void ledge_tiled_add_spawn(MapWriter *writer, const LedgeSpawn *spawn) {
    const LedgeLevel *level = writer->level;
    const LedgeKind *kind = &level->kinds[spawn->kind];
    bool named = (uint32_t)spawn->kind < level->named_kind_count;
    int32_t model = named ? spawn->kind : ledge_level_find_kind(level, kind->name);
    Placing placing = {.writer = writer,
                       .spawn = spawn,
                       .kind = kind,
                       .column = ledge_places_shorten((double)spawn->place.at.x / LEDGE_TILE),
                       .row = ledge_places_shorten((double)spawn->place.at.y / LEDGE_TILE)};
    placing.object = ledge_tiled_add_object(writer, writer->objects[spawn->place.area], "", kind->name,
                                            placing.column, placing.row + 1);
    uint32_t flip = spawn->facing == ledge_kind_facing(kind) ? 0 : TILED_FLIPPED_ACROSS;
    ledge_json_add_number(placing.object, "gid", (level->block_count + (uint32_t)model + 1) | flip);
    LedgeJson *own = writer->kinds[model];
    if (!named) {
        own = ledge_json_add_object(writer->scratch, NULL);
        ledge_describe_kind(&writer->describer, own, kind);
    }
    const char *stretched = ledge_tiled_stretched_key(writer, kind);
    ledge_tiled_add_size(placing.object, stretched ? ledge_json_number(ledge_json_get(own, stretched)) : 1,
                         1);
    add_picture(&placing);
    if (!named && ledge_json_is_complete(own)) {
        add_settings(&placing, own, writer->kinds[model]);
        ledge_json_remove(writer->scratch, own);
    }
}
