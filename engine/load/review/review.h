/* What can be told only of a finished level: a few errors, and warnings about what is surely not meant. */
#ifndef LOAD_REVIEW_REVIEW_H
#define LOAD_REVIEW_REVIEW_H

#include "load/definitions/catalogue.h"
#include "load/level/placement.h"

/* The first place in which a level has a block. */
typedef struct BlockUse {
    const Definition *definition;
    Origin origin;
    int32_t area;
    bool in_many_areas;
    bool suits_platforms; /* that has been checked, and of all that it can turn into */
} BlockUse;

void ledge_loader_find_late_errors(Loader *loader);
void ledge_loader_warn(Loader *loader);

typedef void ReferenceVisitor(Loader *loader, const Reference *reference, const BlockUse *use, void *context);

/* Visits each reference in a used block or kind once, however many inherit it. A kind's use has no place. */
void ledge_loader_visit_references(Loader *loader, ReferenceVisitor *visit, void *context);

typedef void FieldVisitor(void *context, const LedgeParameter *parameter, const void *field);

/* Visits each field of a kind's settings, and of its abilities'. */
void ledge_kind_visit_fields(const LedgeLevel *level, const LedgeKind *kind, FieldVisitor *visit,
                             void *context);

/* Whether a body in a room has nothing below it that could stop its fall. */
bool ledge_loader_is_over_pit(const Loader *loader, const LedgeArea *area, LedgeBox box);

/* Whether something can stand on a block. */
bool ledge_block_has_top(const LedgeBlock *block);

#define LOADER_SHADOWED_RULE                                                                                \
    "an earlier one has the same trigger and no condition, and only the first that matches fires; put the " \
    "actions in one \"do\""

/* `toggled` says, for each switch, whether something in the level sets it. */
LedgeSuggestion ledge_loader_suggest_toggled(const Loader *loader, const bool *toggled, int32_t idle);
void ledge_loader_note_lock_toggles(const LedgeLevel *level, bool *toggled);
void ledge_loader_warn_of_framing(const Loader *loader, const bool *toggled);

/* ---- The warnings that have a file each ---- */

void ledge_loader_warn_of_checkpoints(Loader *loader);
void ledge_loader_warn_of_shut_rooms(Loader *loader);
void ledge_loader_warn_of_idle_switches(Loader *loader);
void ledge_loader_warn_of_idle_rules(const Loader *loader);
void ledge_loader_warn_of_idle_states(Loader *loader);
void ledge_loader_warn_of_idle_words(const Loader *loader);

#endif
