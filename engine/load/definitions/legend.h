/* Legends, which say what each character of a row stands for. */
#ifndef LOAD_DEFINITIONS_LEGEND_H
#define LOAD_DEFINITIONS_LEGEND_H

#include "base/names.h"
#include "ledge/load.h"
#include "load/files.h"

typedef struct Symbol {
    LedgeSymbol meaning;
    LevelFile *file;
    const LedgeJson *value;
    bool used;
    bool faulty;               /* it means nothing, and that has been reported */
    const LedgeJson *last_row; /* in which it was reported as unknown */
} Symbol;

/* Reads the legends of all the files. */
void ledge_loader_build_legend(Loader *loader);

/* Adds the entries of one legend to a table of indices of the loader's symbols. */
void ledge_loader_read_legend(LevelFile *file, const LedgeJson *object, NameTable *legend);

#endif
