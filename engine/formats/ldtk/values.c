/* Reading LDtk's values, and from its pixels to cells. */
#include "formats/ldtk/reader.h"

#include <math.h>
#include <stdlib.h>

typedef struct LdtkIndexEntry {
    double uid;
    const LedgeJson *definition;
} LdtkIndexEntry;

void *ledge_ldtk_allocate(LdtkProject *project, size_t count, size_t item_size) {
    void *memory = ledge_arena_allocate(&project->meanings.arena, count + !count, item_size);
    ledge_meanings_have_memory(&project->meanings, memory != NULL);
    return memory;
}

const LedgeJson *ledge_ldtk_get(const LedgeJson *object, const char *key) {
    const LedgeJson *value = ledge_json_get(object, key);
    return ledge_json_type(value) == LEDGE_JSON_NULL ? NULL : value;
}

const LedgeJson *ledge_ldtk_list(const LedgeDocument *document, const LedgeJson *object, const char *key) {
    const LedgeJson *value = ledge_ldtk_get(object, key);
    return ledge_json_expect(document, value, LEDGE_JSON_ARRAY) ? value : NULL;
}

int32_t ledge_ldtk_integer(const LedgeDocument *document, const LedgeJson *object, const char *key,
                           int32_t least, int32_t otherwise) {
    ledge_json_read_integer(document, ledge_ldtk_get(object, key), least, LDTK_PIXEL_LIMIT, &otherwise);
    return otherwise;
}

const char *ledge_ldtk_text(const LedgeJson *object, const char *key) {
    const char *text = ledge_json_string(ledge_json_get(object, key));
    return text && *text ? text : NULL;
}

static double limited(const LedgeJson *value, double otherwise) {
    return ledge_json_type(value) == LEDGE_JSON_NUMBER
               ? fmax(fmin(ledge_json_number(value), LDTK_PIXEL_LIMIT), -LDTK_PIXEL_LIMIT)
               : otherwise;
}

double ledge_ldtk_number(const LedgeJson *object, const char *key, double otherwise) {
    return limited(ledge_json_get(object, key), otherwise);
}

double ledge_ldtk_item(const LedgeJson *object, const char *key, int index) {
    const LedgeJson *item = ledge_json_first(ledge_json_get(object, key));
    for (; index > 0; index--) {
        item = ledge_json_next(item);
    }
    return limited(item, 0);
}

static int compare_uids(const void *first, const void *second) {
    double one = ((const LdtkIndexEntry *)first)->uid;
    double other = ((const LdtkIndexEntry *)second)->uid;
    return (one > other) - (one < other);
}

/* Two with one uid stay in the file's order on every system. */
static int compare_entries(const void *first, const void *second) {
    size_t one = ledge_json_offset(((const LdtkIndexEntry *)first)->definition);
    size_t other = ledge_json_offset(((const LdtkIndexEntry *)second)->definition);
    int order = compare_uids(first, second);
    return order ? order : (one > other) - (one < other);
}

void ledge_ldtk_index(LdtkProject *project, LdtkIndex *index, const LedgeJson *definitions) {
    index->entries = ledge_ldtk_allocate(project, ledge_json_count(definitions), sizeof *index->entries);
    if (!index->entries) {
        return;
    }
    LEDGE_JSON_EACH(definition, definitions) {
        index->entries[index->count++] =
            (LdtkIndexEntry){ledge_ldtk_number(definition, "uid", -1), definition};
    }
    qsort(index->entries, index->count, sizeof *index->entries, compare_entries);
}

int32_t ledge_ldtk_position(const LdtkIndex *index, const LedgeJson *object, const char *key) {
    double uid = ledge_ldtk_number(object, key, -2);
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (index->entries[middle].uid < uid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < index->count && index->entries[low].uid == uid ? (int32_t)low : LEDGE_NONE;
}

const LedgeJson *ledge_ldtk_definition(const LdtkIndex *index, int32_t position) {
    return position == LEDGE_NONE ? NULL : index->entries[position].definition;
}

Figure ledge_ldtk_figure(const LdtkProject *project, const LdtkLevel *level, PixelBox box) {
    double size = project->cell_size;
    LedgeCell corner = level->region->corner;
    return (Figure){.corner = {corner.column + box.x / size, corner.row + box.y / size},
                    .size = {box.width / size, box.height / size}};
}

/* Of cells, along one axis. */
typedef struct Span {
    int32_t first, count;
} Span;

static Span span_of(double start, double length, int32_t least, int32_t count) {
    double first = round(start);
    double end = round(start + length);
    if (end <= first) {
        first = floor(start + length / 2);
        end = first + 1;
    }
    first = fmin(fmax(first, least), least + count);
    end = fmin(fmax(end, first), least + count);
    return (Span){(int32_t)first, (int32_t)(end - first)};
}

LedgePart ledge_ldtk_cells(const LdtkProject *project, const LdtkLevel *level, PixelBox box) {
    const Region *region = level->region;
    Figure figure = ledge_ldtk_figure(project, level, box);
    Span across = span_of(figure.corner.column, figure.size.column, region->corner.column, region->width);
    Span down = span_of(figure.corner.row, figure.size.row, region->corner.row, region->height);
    return (LedgePart){across.first, down.first, across.count, down.count};
}
