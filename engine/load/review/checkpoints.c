/* Warnings about checkpoints that would return the player to a death, or to a place that they never reached.
 */
#include "load/loader.h"
#include "platformer/vocabulary/words.h"
#include "sim/carrier_cells.h"

#include <inttypes.h>

enum {
    MOST_REVIEWED = 1000, /* each may cost a whole column of cells, and all of its room's entities */
    DETOUR = 4,           /* the columns to either side within which a way round makes a floor a mere ledge */
    MOST_CELLS_ABOVE = 32,
};

typedef enum Saving {
    SAVES_NOT,
    SAVES_BY_CONTACT,
    SAVES_BY_OVERLAP, /* and so through its `cells_above` */
} Saving;

/* A flood through the open cells near a checkpoint, by their height above it and their column. */
typedef struct Flood {
    const LedgeLevel *level;
    const LedgeArea *area;
    LedgeCell source;
    int32_t height;
    bool reached[MOST_CELLS_ABOVE + 1][2 * DETOUR + 1];
} Flood;

static Saving saving_of(const LedgeBlock *block) {
    Saving saving = SAVES_NOT;
    for (const LedgeRule *rule = block->rules; rule && rule < block->rules + block->rule_count; rule++) {
        for (size_t index = 0; index < rule->action_count; index++) {
            const LedgeRuleAction *step = &rule->actions[index];
            if (step->action == &ledge_action_checkpoint && ledge_word_flag(step->arguments)) {
                if (rule->trigger == LEDGE_ON_OVERLAP) {
                    return SAVES_BY_OVERLAP;
                }
                saving = SAVES_BY_CONTACT;
            }
        }
    }
    return saving;
}

static const LedgeBlock *block_in(const LedgeLevel *level, const LedgeArea *area, LedgeCell cell) {
    return &level->blocks[level->map.cells[ledge_area_index(area, cell)]];
}

static bool always_kills(const LedgeBlock *block) {
    for (const LedgeRule *rule = block->rules; rule && rule < block->rules + block->rule_count; rule++) {
        bool certain =
            rule->trigger == LEDGE_ON_OVERLAP && rule->condition_count == 0 && (rule->by & LEDGE_BY_PLAYER);
        for (size_t index = 0; certain && index < rule->action_count; index++) {
            if (rule->actions[index].action == &ledge_action_kill) {
                return block->while_count == 0;
            }
        }
    }
    return false;
}

/* A room as far down as a fall from a cell can be survived: a pit may have lava at its foot. */
static LedgeArea above_death(const LedgeLevel *level, LedgeArea area, LedgeCell cell) {
    while (cell.row < area.height && !always_kills(block_in(level, &area, cell))) {
        cell.row++;
    }
    area.height = cell.row;
    return area;
}

static bool is_open(const Flood *flood, int32_t across, int32_t up) {
    LedgeCell cell = {flood->source.column + across, flood->source.row - up};
    return ledge_area_contains(flood->area, cell) &&
           !ledge_block_has_top(block_in(flood->level, flood->area, cell));
}

static void spread(Flood *flood, int32_t across, int32_t up) {
    if (across < -DETOUR || across > DETOUR || up < 0 || up > flood->height ||
        flood->reached[up][across + DETOUR] || !is_open(flood, across, up)) {
        return;
    }
    flood->reached[up][across + DETOUR] = true;
    spread(flood, across - 1, up);
    spread(flood, across + 1, up);
    spread(flood, across, up - 1);
    spread(flood, across, up + 1);
}

/* The height of the lowest open cell in a checkpoint's reach that a floor cuts off from it, or 0. */
static int32_t height_beyond_floor(const LedgeLevel *level, const LedgeArea *area, LedgeCell cell) {
    Flood flood = {.level = level,
                   .area = area,
                   .source = cell,
                   .height = ledge_min(block_in(level, area, cell)->cells_above, MOST_CELLS_ABOVE)};
    spread(&flood, 0, 0);
    spread(&flood, 0, 1); /* from one that is stood on */
    for (int32_t up = 1; up <= flood.height; up++) {
        if (is_open(&flood, 0, up) && !flood.reached[up][DETOUR]) {
            return up;
        }
    }
    return 0;
}

static Origin origin_of(const Loader *loader, int32_t area, LedgeCell cell) {
    const LedgeJson *row = ledge_json_first(ledge_json_get(loader->rooms[area], "tiles"));
    for (int32_t index = 0; index < cell.row; index++) {
        row = ledge_json_next(row);
    }
    const char *text = ledge_json_string(row);
    const char *cursor = text;
    for (int32_t index = 0; cursor && *cursor && index < cell.column; index++) {
        ledge_utf8_next(&cursor);
    }
    return (Origin){row, text ? (size_t)(cursor - text) : 0};
}

static void review_checkpoint(const Loader *loader, uint32_t index, Saving saving) {
    const LedgeLevel *level = loader->level;
    LedgeCell cell;
    int32_t room = ledge_map_locate(&level->map, index, &cell);
    const LedgeArea *area = &level->map.areas[room];
    const char *name = block_in(level, area, cell)->name;
    const LedgeKind *player = &level->kinds[level->start.kind];
    LedgeVector at = {ledge_cell_edge(cell.column), ledge_cell_edge(cell.row)};
    int32_t height = saving == SAVES_BY_OVERLAP ? height_beyond_floor(level, area, cell) : 0;
    LedgeArea safe = above_death(level, *area, cell);
    if (ledge_loader_is_over_pit(loader, &safe, ledge_box_at_place(at, player->width, player->height))) {
        ledge_loader_report_at(loader, LEDGE_WARNING, origin_of(loader, room, cell),
                               "this %s is over a pit: a player who returns to it has nothing to land on",
                               name);
    } else if (height > 0) {
        ledge_loader_report_at(loader, LEDGE_WARNING, origin_of(loader, room, cell),
                               "this %s reaches through the floor above it: a player who passes [%" PRId32
                               ", %" PRId32
                               "] would return down here; move it, or give it fewer \"cells_above\"",
                               name, cell.column, cell.row - height);
    }
}

void ledge_loader_warn_of_checkpoints(Loader *loader) {
    const LedgeLevel *level = loader->level;
    Saving *savings = ledge_arena_allocate(&loader->scratch, level->block_count, sizeof *savings);
    bool any = false;
    for (uint32_t block = 0; savings && block < level->block_count; block++) {
        savings[block] = level->block_is_used[block] ? saving_of(&level->blocks[block]) : SAVES_NOT;
        any |= savings[block] != SAVES_NOT;
    }
    for (uint32_t index = 0, count = 0;
         any && !ledge_cell_is_carried(&level->map, index) && count < MOST_REVIEWED; index++) {
        Saving saving = savings[level->map.cells[index]];
        if (saving != SAVES_NOT) {
            review_checkpoint(loader, index, saving);
            count++;
        }
    }
}
