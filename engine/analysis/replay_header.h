/* The fields of a replay's header, for the code that reads, writes and applies them. */
#ifndef LEDGE_ANALYSIS_REPLAY_HEADER_H
#define LEDGE_ANALYSIS_REPLAY_HEADER_H

#include "ledge/replay.h"
#include "platformer/checkpoint.h"
#include "platformer/profile.h"

/* In a name, this and two hexadecimal digits stand for a byte that would end the word or mean more. */
#define LEDGE_REPLAY_ESCAPE '%'

typedef struct LedgeReplayEntrant {
    bool plays;
    const char *kind; /* kept among the carry's names, or NULL */
    LedgeProgress progress;
} LedgeReplayEntrant;

/* Where a script first has a part for a player who has not joined on an earlier line. */
typedef struct LedgeReplayPart {
    bool used;
    size_t offset;
} LedgeReplayPart;

/* What the public struct has no room for. */
typedef struct LedgeReplayExtras {
    LedgeCarry carry;
    LedgeSource source;            /* that the carry was read from, to place messages; else zeroed */
    const char *long_physics_name; /* one that `physics_name` cannot hold, kept among the carry's names */
    const char *player;            /* the level's, kept there too */
    bool has_handling;
    LedgeHandling handling;

    LedgeReplayEntrant entrants[LEDGE_PLAYER_LIMIT]; /* by number, but for the first */
    LedgeReplayPart parts[LEDGE_PLAYER_LIMIT];
    /* By stretch. It ends with the last that has more in it than the first player's buttons. */
    LEDGE_LIST(LedgePartyInput) inputs;
} LedgeReplayExtras;

/* A replay's extras, which are made if it has none. NULL if memory runs out. */
LedgeReplayExtras *ledge_replay_extras(LedgeReplay *replay);

/* False if memory runs out. */
bool ledge_replay_set_physics_name(LedgeReplay *replay, const char *name);

/* NULL changes nothing. False if memory runs out. */
bool ledge_replay_set_player(LedgeReplay *replay, const char *player);

/* The numbers of its `tuning` lines, with LEDGE_UNSET for each that they leave out. */
LedgeProfile ledge_replay_tuning(const LedgeReplay *replay);

/* False if memory runs out, which leaves it with no tuning. */
bool ledge_replay_set_tuning(LedgeReplay *replay, LedgeProfile tuning);

/* ---- replay_party.c ---- */

/* The whole input of a stretch. */
LedgePartyInput ledge_replay_input(const LedgeReplay *replay, uint32_t stretch);

/* Each is false if memory runs out. */
bool ledge_replay_set_entrant_kind(LedgeReplay *replay, int32_t number, const char *kind);
bool ledge_replay_copy_entrants(LedgeReplay *replay, const LedgeReplay *model);
bool ledge_replay_resume_entrants(LedgeReplay *replay, const LedgeWorld *world);
bool ledge_replay_add_entrants(const LedgeReplay *replay, LedgeWorld *world);

/* Reports the first part of a script that is for a player who is not in the run. */
bool ledge_replay_check_parts(const LedgeReplay *replay, LedgeDiagnostics *diagnostics);

/* The fields of LedgeProgress that a `start` line may give. */
extern const LedgeParameter ledge_replay_start_parameters[];

/* Every field of a header's structs is 32 bits wide. */
static inline int32_t *ledge_replay_field(void *structure, const LedgeParameter *parameter) {
    return (int32_t *)(void *)((char *)structure + parameter->offset);
}

#endif
