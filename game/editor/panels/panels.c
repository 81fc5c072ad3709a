#include "editor/panels/panels.h"

#include <stddef.h>

const Panel *const panels[] = {NULL};
