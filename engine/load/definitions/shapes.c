/* An entity's hurt shape. */
#include "load/loader.h"

#include <string.h>

enum {
    LARGEST_SIDE = LEDGE_SIZE_LIMIT / LEDGE_ONE
};

static bool read_box(LevelFile *file, const LedgeJson *value, LedgeShape *shape) {
    LedgeFixed numbers[4];
    if (!ledge_loader_read_tuple(file, value, "[x, y, width, height]", 0, LEDGE_SIZE_LIMIT, numbers,
                                 LEDGE_COUNT(numbers))) {
        return false;
    }
    *shape = (LedgeShape){.kind = LEDGE_SHAPE_BOX, .box = {numbers[0], numbers[1], numbers[2], numbers[3]}};
    return true;
}

static bool read_circle(LevelFile *file, const LedgeJson *value, LedgeShape *shape) {
    LedgeFixed numbers[3];
    if (!ledge_loader_read_tuple(file, value, "[x, y, radius]", 0, LEDGE_SIZE_LIMIT, numbers,
                                 LEDGE_COUNT(numbers))) {
        return false;
    }
    *shape = (LedgeShape){.kind = LEDGE_SHAPE_CIRCLE, .circle = {{numbers[0], numbers[1]}, numbers[2]}};
    return true;
}

static bool is_list_of(const LedgeJson *value, size_t fewest, size_t most) {
    size_t count = ledge_json_count(value);
    return ledge_json_type(value) == LEDGE_JSON_ARRAY && count >= fewest && count <= most;
}

static bool read_polygon(LevelFile *file, const LedgeJson *list, LedgeShape *shape) {
    if (!is_list_of(list, 3, LEDGE_POLYGON_POINTS)) {
        ledge_json_mismatch(file->document, list, "a list of 3 to 8 corners");
        return false;
    }
    *shape = (LedgeShape){.kind = LEDGE_SHAPE_POLYGON};
    bool sound = true;
    LEDGE_JSON_EACH(item, list) {
        LedgeFixed point[2] = {0};
        sound &=
            ledge_loader_read_tuple(file, item, "[x, y]", 0, LEDGE_SIZE_LIMIT, point, LEDGE_COUNT(point));
        shape->polygon.points[shape->polygon.count++] = (LedgeVector){point[0], point[1]};
    }
    if (sound && !ledge_polygon_is_convex(&shape->polygon)) {
        ledge_json_error(file->document, list,
                         "the polygon must be convex: its corners go round once, with no dent");
        return false;
    }
    return sound;
}

static bool read_mask_row(const LevelFile *file, const LedgeJson *value, const char **row) {
    if (!ledge_json_read_string(file->document, value, row)) {
        return false;
    }
    const char *fault = ledge_mask_row_fault(*row);
    if (fault) {
        ledge_report(file->document->diagnostics, LEDGE_ERROR, &file->document->source,
                     ledge_json_character_offset(file->document, value, (size_t)(fault - *row)),
                     "a mask's pixels are '%c' and '%c'", LEDGE_MASK_SET, LEDGE_MASK_CLEAR);
    } else if (strlen(*row) > LARGEST_SIDE) {
        ledge_json_error(file->document, value, "a mask is at most %d pixels wide", LARGEST_SIDE);
        return false;
    }
    return !fault;
}

static bool read_mask(LevelFile *file, const LedgeJson *list, LedgeShape *shape) {
    if (!is_list_of(list, 1, LARGEST_SIDE)) {
        ledge_json_mismatch(file->document, list, "a list of 1 to 1024 rows");
        return false;
    }
    const char *rows[LARGEST_SIDE];
    int32_t width = 1;
    int32_t height = 0;
    bool sound = true;
    LEDGE_JSON_EACH(item, list) {
        if (read_mask_row(file, item, &rows[height])) {
            width = ledge_max(width, (int32_t)strlen(rows[height++]));
        } else {
            sound = false;
        }
    }
    uint64_t *storage =
        sound ? ledge_loader_allocate(file->loader, ledge_mask_words(width, height), sizeof *storage) : NULL;
    if (storage) {
        *shape = (LedgeShape){.kind = LEDGE_SHAPE_MASK,
                              .mask.pixels = ledge_mask_from_rows(storage, rows, width, height)};
    }
    return storage != NULL;
}

const LedgeShape *ledge_loader_read_shape(LevelFile *file, const LedgeJson *object) {
    static const struct {
        const char *key;
        bool (*read)(LevelFile *file, const LedgeJson *value, LedgeShape *shape);
    } readers[] = {
        {"box", read_box}, {"circle", read_circle}, {"polygon", read_polygon}, {"mask", read_mask}};
    if (!ledge_keys_check(file->document, object, &ledge_shape_keys, NULL)) {
        return NULL;
    }
    if (ledge_json_count(object) != 1) {
        ledge_json_error(file->document, object,
                         "a shape has just one of \"box\", \"circle\", \"polygon\" and \"mask\"");
        return NULL;
    }
    LedgeShape *shape = ledge_loader_allocate(file->loader, 1, sizeof *shape);
    for (size_t index = 0; shape && index < LEDGE_COUNT(readers); index++) {
        const LedgeJson *value = ledge_json_get(object, readers[index].key);
        if (value && readers[index].read(file, value, shape)) {
            return shape;
        }
    }
    return NULL;
}
