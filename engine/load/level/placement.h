/* Entities as a level places them, by a character or in a list. */
#ifndef LOAD_LEVEL_PLACEMENT_H
#define LOAD_LEVEL_PLACEMENT_H

#include "load/definitions/kinds.h"

/* Where something is written in the level's own document: a value, or a character of a row. */
typedef struct Origin {
    const LedgeJson *value;
    size_t index;
} Origin;

/* An entry that gives a player settings of its own, and the kind that it makes. */
typedef struct PlayerEntry {
    int32_t kind;
    LevelFile *file;
    const LedgeJson *object;
} PlayerEntry;

/* Reads an entity's type, facing and settings. Returns false after reporting why not. */
bool ledge_loader_read_entity(LevelFile *file, const LedgeJson *object, const KeySet *keys,
                              LedgeSpawn *spawn);

/* The way that a kind faces unless it is told otherwise. */
int32_t ledge_kind_facing(const LedgeKind *kind);

/* Reports, at `value`, a required parameter that an entity lacks. Returns whether it lacks none. */
bool ledge_loader_check_complete(const LevelFile *file, const LedgeJson *value, const KindDraft *draft);

/* Adds an entity, or the player, to the level. */
void ledge_loader_place(Loader *loader, LedgeSpawn spawn, Origin origin);

/* Once all is placed: if the player has settings of their own, adds a copy with those of each other kind that
 * a friend could be. These are the level's last kinds. */
void ledge_loader_add_friend_kinds(Loader *loader);

void ledge_loader_report_at(const Loader *loader, LedgeSeverity severity, Origin origin, const char *format,
                            ...) LEDGE_PRINTF(4, 5);

#endif
