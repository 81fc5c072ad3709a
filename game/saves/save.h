/* What the player has done in one pack: the game under way, and each level's records. Every pack has a folder
 * of its own, which holds save.json and a ghost for each level. */
#ifndef GAME_SAVES_SAVE_H
#define GAME_SAVES_SAVE_H

#include "ledge/replay.h"
#include "pack.h"
#include "saves/stored_file.h"

#define STARTING_LIVES 5
#define LIVES_LIMIT 99

/* The game under way. */
typedef struct Journey {
    int32_t level; /* the one to go on with */
    LedgeProgress progress;
} Journey;

typedef struct LevelRecord {
    const char *name; /* as the pack lists it */
    bool cleared;
    int32_t best_ticks; /* 0 for none */
    int32_t gems;
} LevelRecord;

typedef struct Save {
    Journey journey;
    int32_t high_score;
    LEDGE_LIST(LevelRecord) records; /* the pack's levels in order, then any that have left it */

    StoredFile file;
    LedgeArena names;
} Save;

/* The progress that a new game starts with. */
LedgeProgress save_new_progress(void);

/* Starts afresh if the file cannot be read, and fails only without memory. `user_folder` may be NULL. */
bool save_load(Save *save, const char *user_folder, const Pack *pack, LedgeDiagnostics *diagnostics);

void save_write(Save *save, LedgeDiagnostics *diagnostics);

typedef struct SaveTotals {
    int32_t cleared, gems_found, gems;
    int64_t best_ticks; /* 0 unless every level has a best time */
} SaveTotals;

SaveTotals save_totals(const Save *save, const Pack *pack);

/* Reads the ghost of the pack's level at `index`. False if there is none, or `level` has changed since. */
bool save_read_ghost(const Save *save, int32_t index, const LedgeLevel *level, LedgeReplay *ghost);

/* Call it after save_write, which makes the folder and reports one that cannot be written. */
void save_write_ghost(const Save *save, int32_t index, const LedgeReplay *ghost);

void save_free(Save *save);

#endif
