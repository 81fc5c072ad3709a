/* After an edit, the last winning run is mostly still good. It is played as far as it goes, and a sprint
 * carries on from shortly before that. If that fails, a search heads for where the old run went next, and
 * whenever it comes back to that trail, the old buttons are tried again. */
#ifndef LEDGE_SOLVER_REPAIR_H
#define LEDGE_SOLVER_REPAIR_H

#include "analysis/solver/search.h"

typedef struct LedgeRepair LedgeRepair;

/* For a search that has just been reset. `last_level` may be NULL. NULL if memory runs out. */
LedgeRepair *ledge_repair_create(LedgeSearch *search, const LedgeReplay *last_win,
                                 const LedgeLevel *last_level);

/* Returns the work done, or 0 once it has won or given up. */
int64_t ledge_repair_step(LedgeRepair *repair);

void ledge_repair_destroy(LedgeRepair *repair);

#endif
