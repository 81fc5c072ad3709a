/* Actions on the rule's own cell, and what comes out of it. */
#include "platformer/behaviour/behaviour.h"
#include "platformer/phases.h"
#include "platformer/vocabulary/words.h"

/* Bounds the work of one firing. */
#define CONNECTED_LIMIT 4096

typedef struct Become {
    int32_t block;
    bool connected, temporary;
} Become;

static void change(LedgeWorld *world, uint32_t index, const Become *become) {
    if (become->temporary) {
        ledge_world_cover_tile(world, index, become->block);
    } else {
        ledge_world_set_tile(world, index, become->block);
    }
}

/* A cell is changed as it is queued, so none is queued twice. */
static void become_connected(const LedgeFiring *firing, const Become *become) {
    static const LedgeCell steps[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    LedgeWorld *world = firing->world;
    int32_t former = world->cells[firing->index];
    LedgeCell queue[CONNECTED_LIMIT];
    size_t count = 0;
    const LedgeArea *area = &world->map->areas[ledge_map_locate(world->map, firing->index, &queue[count++])];
    change(world, firing->index, become);
    for (size_t next = 0; next < count && former != become->block; next++) {
        for (size_t step = 0; step < LEDGE_COUNT(steps) && count < CONNECTED_LIMIT; step++) {
            LedgeCell cell = {queue[next].column + steps[step].column, queue[next].row + steps[step].row};
            if (ledge_area_contains(area, cell) && world->cells[ledge_area_index(area, cell)] == former) {
                change(world, ledge_area_index(area, cell), become);
                queue[count++] = cell;
            }
        }
    }
}

static void run_become(const LedgeFiring *firing, const void *arguments) {
    const Become *become = arguments;
    if (become->connected) {
        become_connected(firing, become);
    } else {
        change(firing->world, firing->index, become);
    }
}

static const LedgeParameter become_parameters[] = {
    {LEDGE_PARAMETER(Become, block, LEDGE_BLOCK), .required = true, .description = "The new block."},
    {LEDGE_PARAMETER(Become, connected, LEDGE_BOOLEAN),
     .description = "Also change the cells of the same block that join it edge to edge, up to 4,096."},
    {LEDGE_PARAMETER(Become, temporary, LEDGE_BOOLEAN), .description = "Remember what it was, for `revert`."},
    {0},
};

const LedgeAction ledge_action_become = {
    .name = "become",
    .description = "Makes the cell a fresh one of a block, with full charges and no timer.",
    LEDGE_TAKES(Become, become_parameters),
    .run = run_become,
    .effects = LEDGE_NEEDS_CELL | LEDGE_CHANGES_CELLS,
};

static void run_revert(const LedgeFiring *firing, const void *arguments) {
    if (ledge_word_flag(arguments)) {
        ledge_world_uncover_tile(firing->world, firing->index);
    }
}

const LedgeAction ledge_action_revert = {
    .name = "revert",
    .description =
        "Makes the cell what it was before a temporary `become`, or else what the level began with.",
    LEDGE_TAKES_FLAG(LEDGE_ACTION_FLAG_TEXT),
    .run = run_revert,
    .effects = LEDGE_NEEDS_CELL | LEDGE_CHANGES_CELLS,
};

static void run_spend(const LedgeFiring *firing, const void *arguments) {
    const LedgeBlock *block = ledge_firing_block(firing);
    if (ledge_world_use_tile(firing->world, firing->index, ledge_word_amount(arguments)) >= block->charges) {
        ledge_world_set_tile(firing->world, firing->index, block->spent == LEDGE_NONE ? 0 : block->spent);
    }
}

const LedgeAction ledge_action_spend = {
    .name = "spend",
    .description = "Uses up charges. With none left, the cell becomes its `spent` block.",
    LEDGE_TAKES_AMOUNT("amount", 0, "How many charges."),
    .run = run_spend,
    .effects = LEDGE_NEEDS_CELL | LEDGE_CHANGES_CELLS,
};

static void run_timer(const LedgeFiring *firing, const void *arguments) {
    ledge_world_start_timer(firing->world, firing->index, ledge_word_amount(arguments));
}

const LedgeAction ledge_action_timer = {
    .name = "timer",
    .description = "Starts the cell's timer, unless it is running. Its end fires `timer`.",
    LEDGE_TAKES_AMOUNT("ticks", 0, "How long it runs; 0 counts as 1."),
    .run = run_timer,
    .effects = LEDGE_NEEDS_CELL | LEDGE_CHANGES_CELLS,
};

typedef enum Heading {
    HEADING_RIGHT,
    HEADING_LEFT,
    HEADING_AWAY,
    HEADING_TOWARD
} Heading;

static const char *const heading_names[] = {"right", "left", "away", "toward", NULL};

typedef struct Spawn {
    int32_t entity;
    int32_t facing; /* a Heading */
} Spawn;

static void run_spawn(const LedgeFiring *firing, const void *arguments) {
    const Spawn *spawn = arguments;
    if (!ledge_firing_is_here(firing)) {
        return;
    }
    int32_t side = ledge_firing_actor_side(firing);
    const int32_t facings[] = {
        [HEADING_RIGHT] = 1, [HEADING_LEFT] = -1, [HEADING_AWAY] = -side, [HEADING_TOWARD] = side};
    if (firing->owner) {
        ledge_behaviour_spawn(firing->world, firing->owner, spawn->entity, facings[spawn->facing]);
    } else if (ledge_firing_is_on_platform(firing)) {
        ledge_entity_spawn_from_platform(firing->world, spawn->entity, firing->index, facings[spawn->facing]);
    } else {
        ledge_entity_spawn_from_cell(firing->world, spawn->entity, firing->cell, facings[spawn->facing]);
    }
}

static const LedgeParameter spawn_parameters[] = {
    {LEDGE_PARAMETER(Spawn, entity, LEDGE_ENTITY), .required = true, .description = "What comes out."},
    {LEDGE_PARAMETER(Spawn, facing, LEDGE_CHOICE), .choices = heading_names,
     .description = "Which way it goes; `away` and `toward` go by where the actor is."},
    {0},
};

const LedgeAction ledge_action_spawn = {
    .name = "spawn",
    .description =
        "Makes an entity come out of the cell, if the player is in its room; or appear at an entity's feet.",
    LEDGE_TAKES(Spawn, spawn_parameters),
    .run = run_spawn,
    .effects = LEDGE_SPAWNS,
};

typedef struct Cue {
    const char *name;
} Cue;

static void run_sound(const LedgeFiring *firing, const void *arguments) {
    if (ledge_firing_is_here(firing)) {
        ledge_world_sound(firing->world, ((const Cue *)arguments)->name, ledge_firing_spot(firing));
    }
}

const LedgeAction ledge_action_sound = {
    .name = "sound",
    .description = "Plays a sound, if the player is in the cell's room.",
    LEDGE_TAKES_ONE(Cue, LEDGE_PARAMETER(Cue, name, LEDGE_SOUND), .required = true,
                    .description = "A shipped sound, or a WAV or OGG file beside the level."),
    .run = run_sound,
    .effects = LEDGE_NO_EFFECT,
};

static const char *const effect_names[] = {"sparkle", "puff",   "dust",  "debris", "coin_pop",
                                           "splash",  "bubble", "shake", NULL};

static void run_effect(const LedgeFiring *firing, const void *arguments) {
    if (ledge_firing_is_here(firing)) {
        ledge_world_effect(firing->world, effect_names[ledge_word_index(arguments)],
                           ledge_firing_spot(firing));
    }
}

const LedgeAction ledge_action_effect = {
    .name = "effect",
    .description = "Shows an effect at the cell or the entity. It never changes a run.",
    LEDGE_TAKES_CHOICE("name", effect_names, "Which effect."),
    .run = run_effect,
    .effects = LEDGE_NO_EFFECT,
};
