/* Actions on whoever set the rule off. */
#include "platformer/vocabulary/words.h"

static void run_launch(const LedgeFiring *firing, const void *arguments) {
    ledge_entity_launch(firing->world, firing->actor, *(const LedgeVector *)arguments);
}

static const LedgeParameter launch_parameters[] = {
    {LEDGE_PARAMETER(LedgeVector, y, LEDGE_NUMBER), LEDGE_SPEED_RANGE, .initial = LEDGE_UNSET,
     .description = "Pixels per tick; negative is up."},
    {LEDGE_PARAMETER(LedgeVector, x, LEDGE_NUMBER), LEDGE_SPEED_RANGE, .initial = LEDGE_UNSET,
     .description = "Pixels per tick; negative is left."},
    {0},
};

const LedgeAction ledge_action_launch = {
    .name = "launch",
    .description = "Sets the named parts of the actor's velocity. A player who holds jump rises higher.",
    LEDGE_TAKES(LedgeVector, launch_parameters),
    .run = run_launch,
    .effects = LEDGE_MOVES_ACTOR,
};

static void run_push(const LedgeFiring *firing, const void *arguments) {
    ledge_body_shift_x(firing->world, &firing->actor->body, ((const LedgeVector *)arguments)->x);
}

const LedgeAction ledge_action_push = {
    .name = "push",
    .description = "Moves the actor sideways as far as walls allow, and leaves its velocity alone.",
    LEDGE_TAKES_ONE(LedgeVector, LEDGE_PARAMETER(LedgeVector, x, LEDGE_NUMBER), LEDGE_SPEED_RANGE,
                    .required = true, .description = "Pixels; negative is left."),
    .run = run_push,
    .effects = LEDGE_MOVES_ACTOR,
};

static void run_hurt(const LedgeFiring *firing, const void *arguments) {
    if (ledge_word_flag(arguments)) {
        ledge_entity_strike(firing->world, firing->actor, LEDGE_BLOW_HAZARD, ledge_firing_actor_side(firing));
    }
}

const LedgeAction ledge_action_hurt = {
    .name = "hurt",
    .description = "Hurts the actor: a big player shrinks, a small one dies, and most others are beaten.",
    LEDGE_TAKES_FLAG(LEDGE_ACTION_FLAG_TEXT),
    .run = run_hurt,
    .effects = LEDGE_HARMS,
};

static void run_kill(const LedgeFiring *firing, const void *arguments) {
    if (ledge_word_flag(arguments)) {
        ledge_entity_strike(firing->world, firing->actor, LEDGE_BLOW_FATAL, ledge_firing_actor_side(firing));
    }
}

const LedgeAction ledge_action_kill = {
    .name = "kill",
    .description = "Kills the actor, whatever its form, and even with a star.",
    LEDGE_TAKES_FLAG(LEDGE_ACTION_FLAG_TEXT),
    .run = run_kill,
    .effects = LEDGE_HARMS,
};

typedef struct Teleport {
    LedgeVector to;
    int32_t area;
} Teleport;

static void run_teleport(const LedgeFiring *firing, const void *arguments) {
    const Teleport *teleport = arguments;
    int32_t area = teleport->area == LEDGE_NONE ? firing->area : teleport->area;
    ledge_entity_teleport(firing->world, firing->actor, (LedgePlace){area, teleport->to});
}

static const LedgeParameter teleport_parameters[] = {
    {LEDGE_PARAMETER(Teleport, to, LEDGE_PLACE), .required = true,
     .description = "The cell that it stands in."},
    {LEDGE_PARAMETER(Teleport, area, LEDGE_AREA),
     .description = "The room; by default the block's own. Only the player arrives in another."},
    {0},
};

const LedgeAction ledge_action_teleport = {
    .name = "teleport",
    .description = "Moves the actor to a place. It keeps its velocity.",
    LEDGE_TAKES(Teleport, teleport_parameters),
    .run = run_teleport,
    .effects = LEDGE_TELEPORTS_ACTOR,
};

/* The cells of one block in one room. */
typedef struct Search {
    const LedgeWorld *world;
    const LedgeArea *area;
    int32_t block;
} Search;

static bool matches(const Search *search, int32_t column, int32_t row) {
    LedgeCell cell = {column, row};
    return ledge_area_contains(search->area, cell) &&
           ledge_world_tile_at(search->world, ledge_area_index(search->area, cell)) == search->block;
}

/* A patch of cells counts once, by its bottom left corner. */
static LedgeCell corner_of_patch(const Search *search, LedgeCell cell) {
    while (matches(search, cell.column, cell.row)) {
        if (matches(search, cell.column, cell.row + 1)) {
            cell.row++;
        } else if (matches(search, cell.column - 1, cell.row)) {
            cell.column--;
        } else {
            break;
        }
    }
    return cell;
}

/* Tries `count` cells after `cell`, down each column and round the room, and leaves it at the first corner.
 */
static bool find_corner(const Search *search, LedgeCell *cell, int32_t count) {
    for (; count > 0; count--) {
        if (++cell->row == search->area->height) {
            *cell = (LedgeCell){(cell->column + 1) % search->area->width, 0};
        }
        if (matches(search, cell->column, cell->row) && !matches(search, cell->column, cell->row + 1) &&
            !matches(search, cell->column - 1, cell->row)) {
            return true;
        }
    }
    return false;
}

static void run_teleport_to_next(const LedgeFiring *firing, const void *arguments) {
    LedgeWorld *world = firing->world;
    int32_t block = ledge_word_index(arguments);
    Search search = {world, NULL, block == LEDGE_NONE ? ledge_world_tile_at(world, firing->index) : block};
    for (uint32_t turn = 0; turn < world->map->area_count; turn++) {
        uint32_t area = ((uint32_t)firing->area + turn) % world->map->area_count;
        search.area = &world->map->areas[area];
        int32_t count = search.area->width * search.area->height;
        LedgeCell cell = turn == 0 ? corner_of_patch(&search, firing->cell) : (LedgeCell){0, -1};
        if (find_corner(&search, &cell, turn == 0 ? count - 1 : count)) {
            /* Whoever is sent to something solid arrives on top of it. */
            bool solid =
                world->map->tiles[search.block].traits & (LEDGE_SOLID_TOP | LEDGE_ONE_WAY | LEDGE_SLOPE);
            while (solid && matches(&search, cell.column, cell.row)) {
                cell.row--;
            }
            LedgeVector at = {ledge_cell_edge(cell.column), ledge_cell_edge(cell.row)};
            ledge_entity_teleport(world, firing->actor, (LedgePlace){(int32_t)area, at});
            return;
        }
    }
}

const LedgeAction ledge_action_teleport_to_next = {
    .name = "teleport_to_next",
    .description = "Moves the actor to the next patch of a block, going right and round the room, or else in "
                   "the following rooms.",
    LEDGE_TAKES_ONE(LedgeWordIndex, .name = "block", .type = LEDGE_BLOCK,
                    .description =
                        "The block to arrive in, or on if it is solid; by default the cell's own."),
    .run = run_teleport_to_next,
    .effects = LEDGE_NEEDS_CELL | LEDGE_TELEPORTS_ACTOR,
};
