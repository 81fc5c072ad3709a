/* What the player has done in one pack: the game under way, and each level's records. Every pack has a folder
 * of its own, which holds save.json, gems.json, course.json and a ghost for each level. Records only ever
 * improve, so a game that writes them first takes in what other games have written. */
#ifndef GAME_SAVES_SAVE_H
#define GAME_SAVES_SAVE_H

#include "ledge/replay.h"
#include "pack/pack.h"
#include "saves/stored_file.h"

/* The game under way. */
typedef struct Journey {
    int32_t level; /* the one to go on with */
    LedgeProgress progress;
    int32_t damage; /* the health that has been lost, if the pack keeps that */
} Journey;

/* What a level is known by when its file has another name: hashes, or 0 if they are not known. */
typedef struct Likeness {
    uint64_t name, content;
} Likeness;

/* The key that the files have for a level's records, and the one that it has now. */
typedef struct Renaming {
    const char *from, *to;
} Renaming;

typedef struct LevelRecord {
    const char *key; /* see saves/level_key.h */
    bool cleared;
    int32_t best_ticks; /* 0 for none */
    int32_t gems;       /* how many have been found: more than `found` has, if release 1.0 counted them */
    GemSet found;
    Names exits; /* those that have been taken */
    Likeness likeness;
    bool claimed; /* by a key of the file that is being read */
} LevelRecord;

typedef struct Save {
    Journey journey;
    int32_t high_score;
    Names abilities;                 /* those that the pack has kept since the last new game */
    LEDGE_LIST(LevelRecord) records; /* the pack's levels in order, then any that have left it */

    const Pack *pack;
    const char
        *player; /* the kind of a hero who plays differently, and has best times and ghosts apart; or NULL */
    Journey unchanged;  /* as it was last read or written */
    bool has_new_gems;  /* since they were last written */
    bool has_restarted; /* since course.json was last written, so its abilities are not taken in */
    LEDGE_LIST(Renaming) renamings; /* until all the files have the new keys */
    StoredFile file, gem_file,
        course_file; /* apart, since release 1.0 would set aside a save with more keys */
    LedgeArena names;
} Save;

/* The progress that a new game starts with. */
LedgeProgress save_new_progress(const Save *save);

/* Starts afresh if the file cannot be read, and fails only without memory. `user_folder` may be NULL. The
 * pack must outlive the save. */
bool save_load(Save *save, const char *user_folder, const Pack *pack, LedgeDiagnostics *diagnostics);

/* Begins a new game. The records stay. It may move them. */
void save_restart(Save *save, LedgeDiagnostics *diagnostics);

/* It may move the records. */
void save_write(Save *save, LedgeDiagnostics *diagnostics);

/* The present hero's kind, if the pack's level at `index` defines it; or else NULL. */
const char *save_player_in(const Save *save, int32_t index);

/* The present hero's best time in the pack's level at `index`, or 0 for none. */
int32_t save_best_ticks(const Save *save, int32_t index);

/* Whether that is within the level's target. */
bool save_meets_target(const Save *save, int32_t index);

/* Makes a time the best, unless it is no better. Returns whether it did. It may move the records. */
bool save_offer_time(Save *save, int32_t index, int32_t ticks);

/* Remembers gems of the pack's level at `index`, whose rooms' names must outlive the save. False if memory
 * runs out. */
bool save_add_gems(Save *save, int32_t index, const GemSet *gems);

/* How many of that level's gems have been found, and whether one has. */
int32_t save_gems_found(const Save *save, int32_t index);
bool save_has_gem(const Save *save, int32_t index, Gem gem);

/* ---- standing.c: `level` is an index of the pack's, and `exit` of that level's. ---- */

/* Remembers an exit. Call it before the level is marked as cleared. False if memory runs out. */
bool save_add_exit(Save *save, int32_t level, int32_t exit);
bool save_has_exit(const Save *save, int32_t level, int32_t exit);
int32_t save_exits_found(const Save *save, int32_t level);
bool save_has_taken(const Save *save, const Route *route);

/* A level is open once it has been reached, and no gems are lacking for its lock. */
bool save_has_reached(const Save *save, int32_t level);
int32_t save_gems_lacking(const Save *save, int32_t level);
bool save_is_open(const Save *save, int32_t level);

/* ---- Totals and ghosts ---- */

typedef struct SaveTotals {
    int32_t cleared, gems_found, gems, exits_found, exits, targets_met, targets;
    int64_t best_ticks; /* 0 unless every level that is cleared has a best time */
} SaveTotals;

SaveTotals save_totals(const Save *save, const Pack *pack);

/* Reads the ghost of the pack's level at `index`. False if there is none, or `level` has changed since. */
bool save_read_ghost(const Save *save, int32_t index, const LedgeLevel *level, LedgeReplay *ghost);

/* Makes a run the level's ghost, unless that is as fast. Call it after save_write, which makes the folder and
 * reports one that cannot be written. */
void save_offer_ghost(const Save *save, int32_t index, const LedgeLevel *level, const LedgeReplay *run);

void save_free(Save *save);

#endif
