#ifndef LOAD_SCHEMA_LOOKS_H
#define LOAD_SCHEMA_LOOKS_H

#include "ledge/json.h"

/* Adds the forms of themes and layers to a schema's "definitions". */
void ledge_schema_define_looks(LedgeJson *definitions);

#endif
