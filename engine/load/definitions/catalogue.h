/* What profiles, blocks, kinds and themes share: a definition has a name, replaces an earlier one of that
 * name, and may extend another. */
#ifndef LOAD_DEFINITIONS_CATALOGUE_H
#define LOAD_DEFINITIONS_CATALOGUE_H

#include "base/names.h"
#include "ledge/list.h"
#include "load/definitions/blocks.h"
#include "load/definitions/kinds.h"
#include "platformer/profile.h"

/* One entry of "profiles", "blocks", "entity_types" or "themes"; or a registered entity type, which has no
 * file. */
typedef struct Definition {
    const char *name;
    LevelFile *file;
    const LedgeJson *value;
    int32_t earlier, parent; /* the definitions that it replaces and extends, or LEDGE_NONE */
    int32_t index;           /* in the level, if it is the latest of its name; else LEDGE_NONE */
    uint32_t visit;          /* for finding cycles */
    bool orphaned;           /* what it extends is missing, and that has been reported */
    bool faulty;             /* it has an error, or extends one that has */
    const LedgeEntityType *type;
    union {
        LedgeProfile profile;
        BlockDraft block;
        KindDraft kind;
        struct LedgeTheme *theme;
    };
} Definition;

/* Whether it comes with the game, in a shipped file or as a registered type, and not with the level. */
static inline bool is_shipped(const Definition *definition) {
    return !definition->file || definition->file->shipped;
}

/* All the definitions of one sort. */
typedef struct Catalogue {
    const char *noun, *key;
    bool adjusts; /* one with no "extends" starts from the earlier one of its name */
    bool has_states;
    LEDGE_LIST(Definition) definitions;
    NameTable latest;
    LEDGE_LIST(int32_t) order; /* each after the one that it extends */
} Catalogue;

void ledge_catalogue_add(Loader *loader, Catalogue *catalogue, Definition definition);

/* Adds every file's definitions. */
void ledge_catalogue_gather(Loader *loader, Catalogue *catalogue);

/* Settles what each extends, and the order in which to build them. */
void ledge_catalogue_link(Loader *loader, Catalogue *catalogue);

bool ledge_definition_starts_afresh(const Catalogue *catalogue, const Definition *definition);

/* The latest definition of a name, or NULL. */
Definition *ledge_catalogue_find(const Catalogue *catalogue, const char *name);

/* The one that a definition extends, or NULL. */
const Definition *ledge_catalogue_parent(const Catalogue *catalogue, const Definition *definition);

void ledge_catalogue_suggest(const Loader *loader, const Catalogue *catalogue, LedgeSuggestion *suggestion);

/* The definition that a string names, or NULL after reporting why. */
Definition *ledge_catalogue_read_name(LevelFile *file, const Catalogue *catalogue, const LedgeJson *value);

#endif
