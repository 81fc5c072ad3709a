/* The state machine that serves the player, enemies, items and anything else with modes.
 *
 * The states are a const table, and the machine is a few integers that index it, so it fits in a snapshot.
 * Every change of state goes through ledge_machine_change. A state can be interrupted by another and resumed
 * later with the time that it had already spent.
 *
 * Callbacks get the two pointers that the caller passed: in a level, the LedgeWorld and the LedgeEntity. */
#ifndef LEDGE_MACHINE_H
#define LEDGE_MACHINE_H

#include "ledge/api.h"

#include <stdbool.h>
#include <stdint.h>

LEDGE_BEGIN_API

typedef void LedgeStateCallback(void *context, void *owner);

/* Any callback may be NULL. */
typedef struct LedgeState {
    const char *name;
    LedgeStateCallback *enter, *update, *exit;
} LedgeState;

/* Zeroed, it is in the table's first state. */
typedef struct LedgeMachine {
    uint16_t state;
    uint16_t interrupted;      /* one more than the state to resume, or 0 */
    int32_t ticks;             /* updates in this state, the running one included */
    int32_t interrupted_ticks; /* the same, for the state to resume */
} LedgeMachine;

/* Enters `state` without leaving another. */
void ledge_machine_start(LedgeMachine *machine, const LedgeState *states, uint16_t state, void *context,
                         void *owner);

/* Leaves the current state and enters `state`, even if they are the same. */
void ledge_machine_change(LedgeMachine *machine, const LedgeState *states, uint16_t state, void *context,
                          void *owner);

/* Sets the current state aside, without its `exit`, and enters `state`. During an interruption it replaces
 * the interrupting state, and the one set aside first is still the one to resume. */
void ledge_machine_interrupt(LedgeMachine *machine, const LedgeState *states, uint16_t state, void *context,
                             void *owner);

/* Leaves the current state and goes on with the interrupted one, without its `enter`. Returns false, and
 * does nothing, if none was interrupted. */
bool ledge_machine_resume(LedgeMachine *machine, const LedgeState *states, void *context, void *owner);

/* Counts a tick and runs the current state's `update`. */
static inline void ledge_machine_update(LedgeMachine *machine, const LedgeState *states, void *context,
                                        void *owner) {
    machine->ticks++;
    LedgeStateCallback *update = states[machine->state].update;
    if (update) {
        update(context, owner);
    }
}

LEDGE_END_API

#endif
