/* The tables in assets/import, which name the blocks and entities that other formats' codes stand for. */
#ifndef FORMATS_TABLE_H
#define FORMATS_TABLE_H

#include "ledge/load.h"

/* Reads one, such as "text.json": a game's own if its assets have it, else the shipped one. Free the
 * document whatever the result. */
bool ledge_import_read_table(LedgeDocument *table, const char *name, const LedgeLoadOptions *options,
                             LedgeDiagnostics *diagnostics);

#endif
