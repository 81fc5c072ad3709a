/* The JSON Schema of a pack file, for editors. */
#ifndef GAME_PACK_SCHEMA_H
#define GAME_PACK_SCHEMA_H

#include "ledge/json.h"

/* Free it with ledge_json_free. NULL after an error. */
LedgeJson *pack_schema(LedgeDiagnostics *diagnostics);

#endif
