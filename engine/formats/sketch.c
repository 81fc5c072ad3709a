#include "formats/sketch.h"

#include "formats/table.h"
#include "json/build.h"

#include <math.h>
#include <string.h>

/* A level's keys, in the order in which a person would write them. */
static const char *const key_order[] = {"format", "name",   "theme",    "physics",
                                        "tiles",  "legend", "entities", "areas"};

static bool is_sound(const Sketch *sketch) {
    return ledge_diagnostics_error_mark(sketch->document->diagnostics) == sketch->error_mark;
}

static void report_no_memory(const Sketch *sketch) {
    ledge_report_file(sketch->document->diagnostics, LEDGE_ERROR, sketch->document->source.path,
                      "out of memory");
}

bool ledge_sketch_start(Sketch *sketch, LedgeDocument *document, const char *table,
                        const LedgeLoadOptions *options) {
    *sketch = (Sketch){
        .document = document,
        .root = ledge_json_new_object(),
        .error_mark = ledge_diagnostics_error_mark(document->diagnostics),
    };
    if (!ledge_import_read_table(&sketch->palette, "palette.json", options, document->diagnostics) ||
        !ledge_import_read_table(&sketch->table, table, options, document->diagnostics)) {
        return false;
    }
    sketch->blank = ledge_sketch_characters(&sketch->palette, "blank", 1)[0];
    sketch->solids = ledge_sketch_characters(&sketch->palette, "solids", 0);
    sketch->ledges = ledge_sketch_characters(&sketch->palette, "ledges", 0);
    ledge_json_add_number(sketch->root, "format", LEDGE_LEVEL_FORMAT);
    ledge_json_add_string(sketch->root, "physics", ledge_sketch_characters(&sketch->palette, "physics", 1));
    return is_sound(sketch);
}

static void add_legend(Sketch *sketch) {
    const char *standard = ledge_sketch_characters(&sketch->palette, "standard", 0);

    LEDGE_JSON_EACH(meaning, ledge_json_get(sketch->palette.root, "legend")) {
        const char *key = ledge_json_key(meaning);
        if (key && sketch->used[(uint8_t)key[0] % SKETCH_CHARACTER_COUNT] &&
            !ledge_character_is_among(key[0], standard)) {
            LedgeJson *legend = ledge_json_ensure_object(sketch->root, "legend");
            ledge_json_place(ledge_json_add_copy(legend, key, meaning), 0);
        }
    }
}

static LedgeJson *copy_in_order(const LedgeJson *root) {
    LedgeJson *ordered = ledge_json_new_object();
    for (size_t index = 0; index < LEDGE_COUNT(key_order); index++) {
        const LedgeJson *member = ledge_json_get(root, key_order[index]);
        if (member) {
            ledge_json_add_copy(ordered, key_order[index], member);
        }
    }
    return ordered;
}

bool ledge_sketch_finish(Sketch *sketch) {
    LedgeDocument *document = sketch->document;
    ledge_json_free(document->root);
    document->root = NULL;
    if (is_sound(sketch)) {
        add_legend(sketch);
        document->root = ledge_json_is_complete(sketch->root) ? copy_in_order(sketch->root) : NULL;
        if (!document->root) {
            report_no_memory(sketch);
        }
    }
    ledge_json_free(sketch->root);
    ledge_document_free(&sketch->palette);
    ledge_document_free(&sketch->table);
    ledge_arena_free(&sketch->arena);
    return document->root != NULL;
}

void *ledge_sketch_allocate(Sketch *sketch, size_t count, size_t item_size) {
    void *memory = ledge_arena_allocate(&sketch->arena, count, item_size);
    if (!memory) {
        report_no_memory(sketch);
    }
    return memory;
}

const char *ledge_sketch_characters(const LedgeDocument *table, const char *key, size_t length) {
    const LedgeJson *value = ledge_json_require(table, table->root, key);
    const char *characters = NULL;
    if (ledge_json_read_string(table, value, &characters) && strlen(characters) < length) {
        ledge_json_error(table, value, "\"%s\" needs %zu characters", key, length);
        characters = NULL;
    }
    return characters ? characters : "????";
}

bool ledge_sketch_new_drawing(Sketch *sketch, Drawing *drawing, size_t width, size_t height, size_t offset) {
    if (width > LEDGE_LEVEL_SIDE_LIMIT || height > LEDGE_LEVEL_SIDE_LIMIT ||
        width * height > LEDGE_LEVEL_CELL_LIMIT) {
        ledge_report(sketch->document->diagnostics, LEDGE_ERROR, &sketch->document->source, offset,
                     "this is %zu by %zu tiles, and the limits are 16,384 tiles a side and 16 million cells",
                     width, height);
        return false;
    }
    char *cells = ledge_sketch_allocate(sketch, width * height, 1);
    if (cells) {
        *drawing = (Drawing){(int32_t)width, (int32_t)height, memset(cells, sketch->blank, width * height)};
    }
    return cells != NULL;
}

static char *find_cell(const Drawing *drawing, int32_t column, int32_t row) {
    bool inside = column >= 0 && column < drawing->width && row >= 0 && row < drawing->height;
    return inside ? &drawing->cells[(size_t)row * (size_t)drawing->width + (size_t)column] : NULL;
}

char ledge_drawing_get(const Drawing *drawing, int32_t column, int32_t row) {
    const char *cell = find_cell(drawing, column, row);
    return *(cell ? cell : "");
}

void ledge_drawing_set(Drawing *drawing, int32_t column, int32_t row, char character) {
    char *cell = find_cell(drawing, column, row);
    if (cell) {
        *cell = character;
    }
}

bool ledge_character_is_among(char character, const char *characters) {
    return character != '\0' && strchr(characters, character) != NULL;
}

bool ledge_sketch_is_solid(const Sketch *sketch, const Drawing *drawing, int32_t column, int32_t row) {
    return ledge_character_is_among(ledge_drawing_get(drawing, column, row), sketch->solids);
}

bool ledge_sketch_has_footing(const Sketch *sketch, const Drawing *drawing, int32_t column, int32_t row) {
    return !ledge_sketch_is_solid(sketch, drawing, column, row) &&
           (ledge_sketch_is_solid(sketch, drawing, column, row + 1) ||
            ledge_character_is_among(ledge_drawing_get(drawing, column, row + 1), sketch->ledges));
}

LedgeJson *ledge_sketch_add_tiles(Sketch *sketch, LedgeJson *room, const Drawing *drawing) {
    LedgeJson *rows = ledge_json_add_array(room, "tiles");
    char *line = ledge_sketch_allocate(sketch, (size_t)drawing->width + 1, 1);
    for (int32_t row = 0; line && row < drawing->height; row++) {
        for (int32_t column = 0; column < drawing->width; column++) {
            line[column] = ledge_drawing_get(drawing, column, row);
            sketch->used[(uint8_t)line[column] % SKETCH_CHARACTER_COUNT] = true;
        }
        ledge_json_add_string(rows, NULL, line);
    }
    return rows;
}

void ledge_sketch_add_place(LedgeJson *parent, const char *key, double column, double row) {
    LedgeJson *place = ledge_json_add_array(parent, key);
    ledge_json_add_number(place, NULL, floor(column * 1000 + 0.5) / 1000);
    ledge_json_add_number(place, NULL, floor(row * 1000 + 0.5) / 1000);
}

LedgeJson *ledge_sketch_add_entity(LedgeJson *room, const LedgeJson *model, double column, double row,
                                   size_t offset) {

    LedgeJson *entity = ledge_json_add_object(ledge_json_ensure_array(room, "entities"), NULL);
    const LedgeJson *type = ledge_json_get(model, "type");
    const char *name = ledge_json_string(type ? type : model);
    ledge_json_add_string(entity, "type", name ? name : "");
    ledge_sketch_add_place(entity, "at", column, row);
    LEDGE_JSON_EACH(member, type ? model : NULL) {
        if (member != type) {
            ledge_json_add_copy(entity, ledge_json_key(member), member);
        }
    }
    return ledge_json_place(entity, offset);
}

const LedgeJson *ledge_sketch_meaning(const Sketch *sketch, char character) {
    return ledge_json_get(ledge_json_get(sketch->palette.root, "legend"), (char[]){character, '\0'});
}
