#include "ledge/machine.h"

static void call(LedgeStateCallback *callback, void *context, void *owner) {
    if (callback) {
        callback(context, owner);
    }
}

void ledge_machine_start(LedgeMachine *machine, const LedgeState *states, uint16_t state, void *context,
                         void *owner) {
    machine->state = state;
    machine->ticks = 0;
    call(states[state].enter, context, owner);
}

void ledge_machine_change(LedgeMachine *machine, const LedgeState *states, uint16_t state, void *context,
                          void *owner) {
    call(states[machine->state].exit, context, owner);
    ledge_machine_start(machine, states, state, context, owner);
}

void ledge_machine_interrupt(LedgeMachine *machine, const LedgeState *states, uint16_t state, void *context,
                             void *owner) {
    if (machine->interrupted) {
        ledge_machine_change(machine, states, state, context, owner);
        return;
    }
    machine->interrupted = (uint16_t)(machine->state + 1);
    machine->interrupted_ticks = machine->ticks;
    ledge_machine_start(machine, states, state, context, owner);
}

bool ledge_machine_resume(LedgeMachine *machine, const LedgeState *states, void *context, void *owner) {
    if (!machine->interrupted) {
        return false;
    }
    call(states[machine->state].exit, context, owner);
    *machine =
        (LedgeMachine){.state = (uint16_t)(machine->interrupted - 1), .ticks = machine->interrupted_ticks};
    return true;
}
