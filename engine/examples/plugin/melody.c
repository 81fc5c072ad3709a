/* A new action: blocks that play the notes of a tune, and turn a switch on once they are struck in order. */
#include "hopper.h"

#include <ledge/level.h>
#include <ledge/plugin.h>

/* Each world keeps one of these, so snapshots, rewinding and the solver cover it. A static would not do. */
typedef struct State {
    int32_t played; /* the notes struck in order so far */
} State;

typedef struct Note {
    int32_t number, of, opens;
} Note;

static void play_note(const LedgeFiring *firing, const void *arguments) {
    const Note *note = arguments;
    State *state = ledge_extension_state(firing->world, &ledge_plugin);
    LedgeVector centre = ledge_box_centre(ledge_cell_box(firing->cell));

    /* The first note always starts the tune again. */
    bool in_order = note->number == 1 || note->number == state->played + 1;
    state->played = in_order ? note->number : 0;
    ledge_world_sound(firing->world, in_order ? "note" : "bump", centre);
    if (state->played == note->of) {
        ledge_world_set_switch(firing->world, note->opens, true);
        ledge_world_effect(firing->world, "sparkle", centre);
    }
}

static const LedgeParameter note_parameters[] = {
    {LEDGE_PARAMETER(Note, number, LEDGE_INTEGER), .required = true, .minimum = 1, .maximum = 100,
     .description = "Its place in the tune."},
    {LEDGE_PARAMETER(Note, of, LEDGE_INTEGER), .minimum = 1, .maximum = 100, .initial = 3,
     .description = "The length of the tune."},
    {LEDGE_PARAMETER(Note, opens, LEDGE_SWITCH), .required = true,
     .description = "The switch that the whole tune turns on."},
    {0},
};

static const LedgeAction note_action = {
    .name = "note",
    .description = "Plays a note of a tune. A note out of order starts the tune over.",
    .parameters = note_parameters,
    .arguments_size = sizeof(Note),
    .run = play_note,
    .effects = LEDGE_NEEDS_CELL | LEDGE_SETS_SWITCHES,
};

const LedgeExtension ledge_plugin = {
    .api_version = LEDGE_API_VERSION,
    .name = "melody",
    .actions = (const LedgeAction *const[]){&note_action, NULL},
    .entity_types = (const LedgeEntityType *const[]){&hopper_type, NULL},
    .state_size = sizeof(State),
};
