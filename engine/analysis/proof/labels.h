/* The steps of a flood that flood.c and leap.c share. */
#ifndef LEDGE_PROOF_LABELS_H
#define LEDGE_PROOF_LABELS_H

#include "analysis/proof/prover.h"

static inline int32_t plus(int32_t first, int32_t second) {
    return ledge_min(first + second, FAR);
}

/* The sideways distance in a time that is in fixed point. */
static inline int32_t distance_in(const Gait *gait, int64_t ticks) {
    return gait->speed >= GAIT_ANY_SPEED ? FAR : eighths(gait->speed * ticks / LEDGE_ONE + 1);
}

static inline void enqueue(LedgeProver *prover, Flood *flood, uint32_t spot) {
    if (!(flood->labels[spot].flags & LABEL_QUEUED)) {
        flood->labels[spot].flags |= LABEL_QUEUED;
        prover_append(prover, &flood->queue, spot);
    }
}

static inline bool fits(const LedgeProver *prover, const Flood *flood, const Room *room, uint32_t spot) {
    return (prover->spots[spot].traits & flood->passable) &&
           (!flood->is_large || ledge_flood_fits(prover, flood, room, spot));
}

static inline void reach(LedgeProver *prover, Flood *flood, uint32_t spot) {
    Label *label = &flood->labels[spot];
    if (!(label->flags & LABEL_REACHED) && LEDGE_LIST_APPEND(flood->reached, spot)) {
        label->flags |= LABEL_REACHED | LABEL_RETOUCH;
        enqueue(prover, flood, spot);
    } else if (!(label->flags & LABEL_REACHED)) {
        prover_give_up(prover);
    }
}

static inline void fall_in(LedgeProver *prover, Flood *flood, uint32_t spot, int32_t left, int32_t right) {
    Label *label = &flood->labels[spot];
    left = ledge_min(left, flood->most_slack);
    right = ledge_min(right, flood->most_slack);
    if (left > label->left || right > label->right) {
        reach(prover, flood, spot);
        if (label->flags & LABEL_REACHED) {
            label->left = (uint16_t)ledge_max(left, label->left);
            label->right = (uint16_t)ledge_max(right, label->right);
            enqueue(prover, flood, spot);
        }
    }
}

/* leap.c: follows whatever leap is new from a spot. */
void ledge_flood_take_off(LedgeProver *prover, Flood *flood, const Room *room, uint32_t spot);

#endif
