/* A box gets an entry in each cell that it covers, and the cells wrap onto a table of slots, each the head of
 * a chain of entries. Boxes go in from last to first, so the rest of an entry's chain is just the later boxes
 * that it might overlap. A box is "loose" instead, and tested against all, if it covers a great many cells or
 * there are too few boxes to repay a table. */
#include "ledge/grid.h"

#include "base/out_of_line.h"
#include "ledge/list.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEW_BOXES = 20,
    MOST_CELLS_A_BOX = 64,
    MOST_CELLS_A_SMALL_BOX = 4,
    FEWEST_COLUMNS_IN_TABLE = 16,
    SLOTS_A_BOX = 2,
    SAMPLES = 16,
    BATCH = 256,
    CELL_OVER_BOX_SHIFT = 2, /* a cell is at least four times as wide as the usual box */
    FEW_BOXES_SHIFT = LEDGE_FIXED_SHIFT + 6,
    LARGEST_SHIFT = 30,
    END_OF_CHAIN = 0, /* so entry 0 is never used */
};

/* Odd, and far from any simple fraction of a power of two: it scatters the columns over the table. */
static const uint32_t SCATTERING_STRIDE = 0x9e3779b1U;

/* In positions or in cells, with both ends included. */
typedef struct Extent {
    int32_t left, top, right, bottom;
} Extent;

typedef struct Entry {
    LedgeBox box;
    uint32_t index, next;
} Entry;

typedef struct Layout {
    int32_t shift; /* from a position to its cell */
    uint32_t column_stride, slot_mask;
} Layout;

struct LedgeGrid {
    Layout layout;
    LEDGE_LIST(uint32_t) slots;
    LEDGE_LIST(Entry) entries;  /* empty when all boxes are loose */
    LEDGE_LIST(Entry) loose;    /* from the last box to the first */
    LEDGE_LIST(uint64_t) found; /* first << 32 | second, in any order and with repeats */
    LEDGE_LIST(LedgePair) pairs;
    LEDGE_LIST(uint32_t) indices;
    bool failed; /* memory ran out during this call */
};

/* Passes on whether a list had room, and remembers if not. */
static inline bool has_room(LedgeGrid *grid, bool had_room) {
    if (!had_room) {
        grid->failed = true;
    }
    return had_room;
}

static inline const LedgeBox *box_at(LedgeBoxes boxes, size_t index) {
    return (const LedgeBox *)((const char *)boxes.first + index * boxes.stride);
}

static inline Extent cells_under(Layout layout, const LedgeBox *box) {
    return (Extent){box->x >> layout.shift, box->y >> layout.shift,
                    (ledge_box_right(*box) - 1) >> layout.shift,
                    (ledge_box_bottom(*box) - 1) >> layout.shift};
}

static inline uint64_t cell_count(Extent cells) {
    return (uint64_t)((int64_t)cells.right - cells.left + 1) *
           (uint64_t)((int64_t)cells.bottom - cells.top + 1);
}

static inline uint32_t slot_of(Layout layout, int32_t column, int32_t row) {
    return ((uint32_t)column * layout.column_stride + (uint32_t)row) & layout.slot_mask;
}

/* ---- Building ---- */

static int32_t bits_to_hold(size_t count) {
    int32_t bits = 0;
    for (int32_t step = 16; step > 0; step /= 2) {
        bits += (count - 1) >> (bits + step - 1) != 0 ? step : 0;
    }
    return bits;
}

/* Guesses from a few boxes, since a bad guess costs only time. Columns as long as the scene is high lie end
 * to end in the table, so neighbours share cache lines and distant boxes seldom share a slot. */
static Layout choose_layout(LedgeBoxes boxes) {
    int32_t sampled = 0;
    int32_t size_bits = 0;
    LedgeFixed top = INT32_MAX;
    LedgeFixed bottom = INT32_MIN;
    for (uint32_t sample = 0; sample < boxes.count && sampled < SAMPLES; sample++) {
        const LedgeBox *box =
            box_at(boxes, (size_t)((uint64_t)(sample * SCATTERING_STRIDE) * boxes.count >> 32));
        if (ledge_box_has_area(*box)) {
            sampled++;
            size_bits += bits_to_hold((size_t)ledge_max(box->width, box->height));
            top = ledge_min(top, box->y);
            bottom = ledge_max(bottom, ledge_box_bottom(*box));
        }
    }
    uint32_t slots = UINT32_C(1) << bits_to_hold(boxes.count * SLOTS_A_BOX);
    if (sampled == 0) {
        return (Layout){FEW_BOXES_SHIFT, SCATTERING_STRIDE, slots - 1};
    }
    int32_t shift = ledge_min((size_bits + sampled / 2) / sampled + CELL_OVER_BOX_SHIFT, LARGEST_SHIFT);
    uint32_t rows = (((uint32_t)bottom - (uint32_t)top) >> shift) + 2;
    return (Layout){shift, rows < slots / FEWEST_COLUMNS_IN_TABLE ? (rows + rows / 8) | 1 : SCATTERING_STRIDE,
                    slots - 1};
}

/* Where entries are going. Held in a local, it stays in registers. */
typedef struct Writer {
    Layout layout;
    uint32_t *slots;
    Entry *entries;
    uint32_t count;
} Writer;

/* An entry that is not `wanted` is written and then left to be overwritten. In a large crowd that is cheaper
 * than a branch, which the processor cannot foresee. */
static inline void add_entry(Writer *writer, int32_t column, int32_t row, const LedgeBox *box, size_t index,
                             bool wanted) {
    uint32_t *slot = &writer->slots[slot_of(writer->layout, column, row)];
    Entry *entry = &writer->entries[writer->count];
    uint32_t head = *slot;
    memcpy(&entry->box, box, sizeof *box);
    entry->index = (uint32_t)index;
    entry->next = head;
    *slot = head + (writer->count - head) * wanted;
    writer->count += wanted;
}

/* For a box no larger than a cell, which is nearly every box. */
static inline void add_small(Writer *writer, const LedgeBox *box, size_t index) {
    Extent cells = cells_under(writer->layout, box);
    add_entry(writer, cells.left, cells.top, box, index, true);
    add_entry(writer, cells.right, cells.top, box, index, cells.right != cells.left);
    if (cells.bottom != cells.top) {
        add_entry(writer, cells.left, cells.bottom, box, index, true);
        add_entry(writer, cells.right, cells.bottom, box, index, cells.right != cells.left);
    }
}

/* Leaves room for the `index` boxes still to come, should they be small. */
static Writer add_large(LedgeGrid *grid, Writer writer, const LedgeBox *box, size_t index) {
    Extent cells = cells_under(writer.layout, box);
    size_t room = writer.count + MOST_CELLS_A_BOX + index * MOST_CELLS_A_SMALL_BOX;
    if (cell_count(cells) > MOST_CELLS_A_BOX) {
        has_room(grid, LEDGE_LIST_APPEND(grid->loose, (Entry){*box, (uint32_t)index, END_OF_CHAIN}));
    } else if (has_room(grid, LEDGE_LIST_RESERVE(grid->entries, room))) {
        writer.entries = grid->entries.items;
        for (int32_t column = cells.left; column <= cells.right; column++) {
            for (int32_t row = cells.top; row <= cells.bottom; row++) {
                add_entry(&writer, column, row, box, index, true);
            }
        }
    }
    return writer;
}

LEDGE_OUT_OF_LINE static void build_table(LedgeGrid *grid, LedgeBoxes boxes) {
    grid->layout = choose_layout(boxes);
    size_t slot_count = (size_t)grid->layout.slot_mask + 1;
    if (!has_room(grid, LEDGE_LIST_RESERVE(grid->slots, slot_count)) ||
        !has_room(grid, LEDGE_LIST_RESERVE(grid->entries, 1 + boxes.count * MOST_CELLS_A_SMALL_BOX))) {
        return;
    }
    memset(grid->slots.items, END_OF_CHAIN, slot_count * sizeof(uint32_t));
    Writer writer = {grid->layout, grid->slots.items, grid->entries.items, 1};
    uint32_t cell_size = (uint32_t)ledge_grid_cell_size(grid);
    for (size_t index = boxes.count; index-- > 0;) {
        const LedgeBox *box = box_at(boxes, index);
        /* Unsigned, a size of zero or less is huge. */
        if ((((uint32_t)box->width - 1) | ((uint32_t)box->height - 1)) < cell_size) {
            add_small(&writer, box, index);
        } else if (ledge_box_has_area(*box)) {
            writer = add_large(grid, writer, box, index);
        }
    }
    grid->entries.count = writer.count;
}

static void build_few(LedgeGrid *grid, LedgeBoxes boxes) {
    Entry *loose = grid->loose.items;
    size_t count = 0;
    for (size_t index = boxes.count; index-- > 0;) {
        const LedgeBox *box = box_at(boxes, index);
        if (ledge_box_has_area(*box)) {
            loose[count].box = *box;
            loose[count++].index = (uint32_t)index;
        }
    }
    grid->loose.count = (uint32_t)count;
    grid->layout.shift = FEW_BOXES_SHIFT;
}

/* ---- Finding ---- */

static void note(LedgeGrid *grid, uint32_t first, uint32_t second) {
    has_room(grid, LEDGE_LIST_APPEND(grid->found, (uint64_t)first << 32 | second));
}

/* Held by value, the edges stay in registers through a search. */
typedef struct Edges {
    LedgeFixed left, top, right, bottom;
} Edges;

static inline Edges edges_of(const LedgeBox *box) {
    return (Edges){box->x, box->y, ledge_box_right(*box), ledge_box_bottom(*box)};
}

/* As ledge_box_overlaps, but both are known to have area. */
static inline void note_overlap(LedgeGrid *grid, Edges edges, uint32_t index, const Entry *entry) {
    const LedgeBox *other = &entry->box;
    if (other->x < edges.right && edges.left < ledge_box_right(*other) && other->y < edges.bottom &&
        edges.top < ledge_box_bottom(*other)) {
        note(grid, index, entry->index);
    }
}

static inline void search_chain(LedgeGrid *grid, const LedgeBox *box, uint32_t index, const Entry *entries,
                                uint32_t chain) {
    for (; chain != END_OF_CHAIN; chain = entries[chain].next) {
        note_overlap(grid, edges_of(box), index, &entries[chain]);
    }
}

/* Searches the first `count` of a list of entries, in ascending order of their boxes. */
static inline void search_list(LedgeGrid *grid, const LedgeBox *box, uint32_t index, const Entry *entries,
                               size_t count) {
    Edges edges = edges_of(box);
    while (count-- > 0) {
        note_overlap(grid, edges, index, &entries[count]);
    }
}

static void search_table(LedgeGrid *grid, const LedgeBox *box, uint32_t index) {
    if (grid->entries.count == 0) {
        return;
    }
    const Entry *entries = grid->entries.items;
    const uint32_t *slots = grid->slots.items;
    Extent cells = cells_under(grid->layout, box);
    if (cell_count(cells) >= grid->entries.count) {
        search_list(grid, box, index, entries + 1, grid->entries.count - 1);
        return;
    }
    for (int32_t column = cells.left; column <= cells.right; column++) {
        for (int32_t row = cells.top; row <= cells.bottom; row++) {
            search_chain(grid, box, index, entries, slots[slot_of(grid->layout, column, row)]);
        }
    }
}

static void search(LedgeGrid *grid, const LedgeBox *box, uint32_t index) {
    if (ledge_box_has_area(*box)) {
        search_table(grid, box, index);
        search_list(grid, box, index, grid->loose.items, grid->loose.count);
    }
}

/* Tests a batch of entries against the rest of their chains. All take one step along their chains together,
 * and those that have not reached the end are gathered for the next, so no branch depends on a length. */
static void search_own_chains(LedgeGrid *grid, uint32_t first, uint32_t end) {
    const Entry *entries = grid->entries.items;
    LedgePair steps[BATCH];
    size_t count = 0;
    while (end-- > first) {
        steps[count] = (LedgePair){end, entries[end].next};
        count += entries[end].next != END_OF_CHAIN;
    }
    while (count > 0) {
        size_t going_on = 0;
        for (size_t position = 0; position < count; position++) {
            LedgePair step = steps[position];
            const Entry *entry = &entries[step.first];
            const Entry *other = &entries[step.second];
            note_overlap(grid, edges_of(&entry->box), entry->index, other);
            steps[going_on] = (LedgePair){step.first, other->next};
            going_on += other->next != END_OF_CHAIN;
        }
        count = going_on;
    }
}

LEDGE_OUT_OF_LINE static void find_table_pairs(LedgeGrid *grid) {
    const Entry *loose = grid->loose.items;
    for (size_t position = 0; position < grid->loose.count; position++) {
        search_table(grid, &loose[position].box, loose[position].index);
    }
    uint64_t *found = grid->found.items;
    for (size_t position = 0; position < grid->found.count; position++) {
        uint64_t turned = found[position] << 32 | found[position] >> 32;
        found[position] = turned < found[position] ? turned : found[position];
    }
    for (uint32_t end = grid->entries.count; end > 1;) {
        uint32_t first = end > BATCH ? end - BATCH : 1;
        search_own_chains(grid, first, end);
        end = first;
    }
}

/* ---- Answering ---- */

/* Shell's sort: quick on what is nearly in order, and unlike qsort it never allocates. */
static void sort(uint64_t *keys, size_t count) {
    size_t gap = 1;
    while (gap < count / 9) {
        gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (size_t position = gap; position < count; position++) {
            uint64_t key = keys[position];
            size_t hole = position;
            for (; hole >= gap && keys[hole - gap] > key; hole -= gap) {
                keys[hole] = keys[hole - gap];
            }
            keys[hole] = key;
        }
    }
}

/* Sorts what was found and drops the repeats, which come from boxes that share several cells. A box whose own
 * cells share a slot also finds itself. Returns how many are left. */
static size_t tidy_found(LedgeGrid *grid, bool drop_selves) {
    uint64_t *keys = grid->found.items;
    sort(keys, grid->found.count);
    size_t kept = 0;
    for (size_t position = 0; position < grid->found.count; position++) {
        uint64_t key = keys[position];
        if ((kept == 0 || key != keys[kept - 1]) && !(drop_selves && key >> 32 == (uint32_t)key)) {
            keys[kept++] = key;
        }
    }
    grid->found.count = 0;
    return kept;
}

/* Ends a call, and says whether its memory sufficed. */
static bool finish(LedgeGrid *grid) {
    bool succeeded = !grid->failed;
    grid->failed = false;
    return succeeded;
}

LEDGE_OUT_OF_LINE static bool answer_pairs(LedgeGrid *grid, bool drop_selves, LedgePairs *answer) {
    size_t count = tidy_found(grid, drop_selves);
    if (grid->failed || !has_room(grid, LEDGE_LIST_RESERVE(grid->pairs, count))) {
        count = 0;
    }
    const uint64_t *keys = grid->found.items;
    LedgePair *pairs = grid->pairs.items;
    for (size_t position = 0; position < count; position++) {
        pairs[position] = (LedgePair){(uint32_t)(keys[position] >> 32), (uint32_t)keys[position]};
    }
    *answer = (LedgePairs){pairs, count};
    return finish(grid);
}

static bool answer_indices(LedgeGrid *grid, LedgeIndices *answer) {
    size_t count = tidy_found(grid, false);
    if (grid->failed || !has_room(grid, LEDGE_LIST_RESERVE(grid->indices, count))) {
        count = 0;
    }
    const uint64_t *keys = grid->found.items;
    uint32_t *indices = grid->indices.items;
    for (size_t position = 0; position < count; position++) {
        indices[position] = (uint32_t)keys[position];
    }
    *answer = (LedgeIndices){indices, count};
    return finish(grid);
}

LedgeGrid *ledge_grid_create(void) {
    LedgeGrid *grid = calloc(1, sizeof *grid);
    if (!grid || !LEDGE_LIST_RESERVE(grid->loose, FEW_BOXES) || !LEDGE_LIST_RESERVE(grid->found, FEW_BOXES) ||
        !LEDGE_LIST_RESERVE(grid->pairs, FEW_BOXES)) {
        ledge_grid_destroy(grid);
        return NULL;
    }
    grid->layout.shift = FEW_BOXES_SHIFT;
    return grid;
}

void ledge_grid_destroy(LedgeGrid *grid) {
    if (grid) {
        free(grid->slots.items);
        free(grid->entries.items);
        free(grid->loose.items);
        free(grid->found.items);
        free(grid->pairs.items);
        free(grid->indices.items);
        free(grid);
    }
}

bool ledge_grid_build(LedgeGrid *grid, LedgeBoxes boxes) {
    grid->entries.count = 0;
    if (boxes.count <= FEW_BOXES) {
        build_few(grid, boxes);
        return true;
    }
    grid->loose.count = 0;
    build_table(grid, boxes);
    if (grid->failed) {
        grid->entries.count = grid->loose.count = 0;
    }
    return finish(grid);
}

bool ledge_grid_pairs(LedgeGrid *grid, LedgePairs *pairs) {
    if (grid->entries.count > 0) {
        find_table_pairs(grid);
    }
    const Entry *loose = grid->loose.items;
    for (size_t position = grid->loose.count; position-- > 1;) {
        search_list(grid, &loose[position].box, loose[position].index, loose, position);
    }
    *pairs = (LedgePairs){0};
    return grid->found.count == 0 ? finish(grid) : answer_pairs(grid, true, pairs);
}

bool ledge_grid_query(LedgeGrid *grid, LedgeBox box, LedgeIndices *found) {
    search(grid, &box, 0);
    return answer_indices(grid, found);
}

bool ledge_grid_query_group(LedgeGrid *grid, LedgeBoxes group, LedgePairs *pairs) {
    for (size_t index = 0; index < group.count; index++) {
        search(grid, box_at(group, index), (uint32_t)index);
    }
    return answer_pairs(grid, false, pairs);
}

bool ledge_grid_near(LedgeGrid *grid, LedgeBox box, LedgeIndices *found) {
    if (ledge_box_has_area(box)) {
        Extent cells = cells_under(grid->layout, &box);
        int64_t size = ledge_grid_cell_size(grid);
        int64_t width = ((int64_t)cells.right - cells.left + 1) * size;
        int64_t height = ((int64_t)cells.bottom - cells.top + 1) * size;
        box = (LedgeBox){(LedgeFixed)(cells.left * size), (LedgeFixed)(cells.top * size),
                         (LedgeFixed)(width < INT32_MAX ? width : INT32_MAX),
                         (LedgeFixed)(height < INT32_MAX ? height : INT32_MAX)};
    }
    return ledge_grid_query(grid, box, found);
}

LedgeFixed ledge_grid_cell_size(const LedgeGrid *grid) {
    return 1 << grid->layout.shift;
}
