/* The JSON Lines that `sim` prints. Numbers are exact, and the same in every locale. */
#ifndef COMMANDS_TRACE_H
#define COMMANDS_TRACE_H

#include "ledge/text.h"
#include "ledge/tick.h"

/* Appends the line for the tick that the world has just stepped. */
void trace_append_tick(LedgeText *line, const LedgeWorld *world);

/* Appends the closing line. */
void trace_append_result(LedgeText *line, const LedgeWorld *world);

#endif
