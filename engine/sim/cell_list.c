#include "sim/internals.h"
#include "sim/sorted.h"

#include <stdlib.h>

/* A list up to this long is tidied after every change. */
enum {
    SHORT_LIST = 256
};

/* Either list, without its type. */
typedef struct List {
    char *items;
    uint32_t count;
    size_t item_size;
    LedgeCellIndex *index;
    bool (*is_spent)(const LedgeWorld *world, const void *item);
} List;

static bool edit_is_spent(const LedgeWorld *world, const void *item) {
    const LedgeEdit *edit = item;
    return edit->tile == world->map->cells[edit->cell] && edit->used == 0 && edit->covered == LEDGE_NONE;
}

static bool timer_is_spent(const LedgeWorld *world, const void *item) {
    (void)world;
    return ((const LedgeTimer *)item)->due == LEDGE_TIMER_SPENT;
}

static List edits_of(const LedgeWorld *world) {
    return (List){(char *)world->edits.items, world->edits.count, sizeof(LedgeEdit), &world->internals->edits,
                  edit_is_spent};
}

static List timers_of(const LedgeWorld *world) {
    return (List){(char *)world->timers.items, world->timers.count, sizeof(LedgeTimer),
                  &world->internals->timers, timer_is_spent};
}

static inline char *item_at(List list, uint32_t position) {
    return list.items + position * list.item_size;
}

static inline bool holds_at(List list, uint32_t position, uint32_t cell) {
    return position < list.count && ledge_sorted_key(list.items, list.item_size, position) == cell;
}

/* Sets `*position` to where the cell's item is, or would go among those that are in order. */
static inline bool find(List list, uint32_t cell, uint32_t *position) {
    LedgeCellIndex *index = list.index;
    if (holds_at(list, index->last_found, cell) || holds_at(list, ++index->last_found, cell)) {
        *position = index->last_found;
        return true;
    }
    if (index->waiting > 0 && holds_at(list, index->positions[cell], cell)) {
        *position = index->last_found = index->positions[cell];
        return true;
    }
    uint32_t ordered = list.count - index->waiting;
    if (ordered == 0 || ledge_sorted_key(list.items, list.item_size, ordered - 1) < cell) {
        *position = index->last_found = ordered;
        return false;
    }
    bool found = ledge_sorted_find(list.items, ordered, list.item_size, cell, position);
    index->last_found = *position;
    return found;
}

static int compare_cells(const void *first, const void *second) {
    uint32_t first_cell = ledge_sorted_key(first, 0, 0);
    uint32_t second_cell = ledge_sorted_key(second, 0, 0);
    return (first_cell > second_cell) - (first_cell < second_cell);
}

/* From the end, through a copy of the waiting items in the spare room that `put` has left after them. */
static void merge_waiting(List list) {
    uint32_t waiting = list.index->waiting;
    uint32_t ordered = list.count - waiting;
    qsort(item_at(list, ordered), waiting, list.item_size, compare_cells);
    memcpy(item_at(list, list.count), item_at(list, ordered), waiting * list.item_size);
    while (waiting > 0) {
        const char *last_waiting = item_at(list, list.count + waiting - 1);
        char *hole = item_at(list, ordered + waiting - 1);
        if (ordered > 0 && compare_cells(item_at(list, ordered - 1), last_waiting) > 0) {
            memcpy(hole, item_at(list, --ordered), list.item_size);
        } else {
            memcpy(hole, last_waiting, list.item_size);
            waiting--;
        }
    }
    list.index->waiting = 0;
}

/* Returns the new count. */
static uint32_t tidy(const LedgeWorld *world, List list) {
    if (list.index->waiting > 0) {
        merge_waiting(list);
    }
    uint32_t kept = 0;
    for (uint32_t position = 0; position < list.count; position++) {
        if (!list.is_spent(world, item_at(list, position))) {
            memmove(item_at(list, kept++), item_at(list, position), list.item_size);
        }
    }
    list.index->untidy = false;
    return kept;
}

static bool add_waiting(const LedgeWorld *world, List list, uint32_t cell) {
    LedgeCellIndex *index = list.index;
    if (!index->positions) {
        index->positions = calloc(world->map->cell_count, sizeof *index->positions);
    }
    if (index->positions) {
        index->positions[cell] = list.count;
        index->waiting++;
        index->untidy = true;
    }
    return index->positions;
}

/* The list has room for the item, and then for a copy of all that wait. */
static inline bool put(const LedgeWorld *world, List list, uint32_t *count, const void *item) {
    uint32_t cell = ledge_sorted_key(item, 0, 0);
    uint32_t position;
    bool listed = find(list, cell, &position);
    bool spent = list.is_spent(world, item);
    bool at_once = !list.index->untidy && (list.count <= SHORT_LIST || !world->mid_tick);
    char *place = item_at(list, position);
    if (spent && !listed) {
        return true;
    }
    if (spent && at_once) {
        memmove(place, place + list.item_size, (--*count - position) * list.item_size);
        return true;
    }
    if (!listed && (at_once || position == list.count)) {
        memmove(place + list.item_size, place, ((*count)++ - position) * list.item_size);
    } else if (!listed) {
        if (!add_waiting(world, list, cell)) {
            return false;
        }
        place = item_at(list, (*count)++);
    }
    list.index->untidy |= spent;
    memcpy(place, item, list.item_size);
    return true;
}

const LedgeEdit *ledge_edits_find(const LedgeWorld *world, uint32_t cell) {
    uint32_t position;
    return find(edits_of(world), cell, &position) ? &world->edits.items[position] : NULL;
}

const LedgeTimer *ledge_timers_find(const LedgeWorld *world, uint32_t cell) {
    uint32_t position;
    return find(timers_of(world), cell, &position) ? &world->timers.items[position] : NULL;
}

bool ledge_edits_put(LedgeWorld *world, LedgeEdit edit) {
    return LEDGE_LIST_RESERVE(world->edits, world->edits.count + world->internals->edits.waiting + 2) &&
           put(world, edits_of(world), &world->edits.count, &edit);
}

bool ledge_timers_put(LedgeWorld *world, LedgeTimer timer) {
    return LEDGE_LIST_RESERVE(world->timers, world->timers.count + world->internals->timers.waiting + 2) &&
           put(world, timers_of(world), &world->timers.count, &timer);
}

void ledge_cell_lists_tidy(LedgeWorld *world) {
    if (world->internals->edits.untidy) {
        world->edits.count = tidy(world, edits_of(world));
    }
    if (world->internals->timers.untidy) {
        world->timers.count = tidy(world, timers_of(world));
    }
}
