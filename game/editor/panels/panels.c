#include "editor/panels/panels.h"

#include <stddef.h>

const Panel *const panels[] = {&panel_inspector, &panel_level, &panel_rooms, &panel_layers,
                               &panel_size,      &panel_pack,  NULL};
