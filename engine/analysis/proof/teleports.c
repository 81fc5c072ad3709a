/* Where teleports, warps and checkpoints may put a body. */
#include "analysis/proof/futures.h"
#include "platformer/vocabulary/words.h"
#include "sim/contacts.h"

void ledge_teleports_arrive(LedgeProver *prover, Flood *flood, LedgePlace place, bool is_warp) {
    const Gait *gait = &flood->gait;
    const LedgeArea *area = &prover->level->map.areas[place.area];
    LedgeFixed height =
        flood == prover->floods ? prover->level->kinds[prover->level->start.kind].height : gait->height;
    LedgeCell cell = ledge_cell_nearest(place);
    /* A teleport keeps the velocity. A warp keeps nothing, unless coyote time outlasts it. */
    bool is_at_rest = is_warp && prover->level->physics.coyote_ticks < 2 * LEDGE_WARP_TICKS;
    LedgeFixed speed = is_at_rest ? 0 : gait->launch;
    /* It is shifted until it has room, but goes on covering the cell's centre. */
    LedgeFixed across = gait->width > LEDGE_TILE ? gait->width : 0;
    LedgeFixed down = height > LEDGE_TILE ? height : 0;
    for (bool is_in_wall = true; is_in_wall; place.at.y = ledge_cell_edge(--cell.row)) {
        LedgeBox near = ledge_cell_box(cell);
        near = (LedgeBox){near.x - across, near.y - down, near.width + 2 * across, near.height + 2 * down};
        LedgeBox feet = ledge_box_at_place(place.at, gait->width, 1);
        ledge_flood_seed_box(prover, flood, (Site){place.area, ledge_box_union(near, feet)}, speed,
                             is_at_rest ? 0 : LABEL_FIRM);
        if (!is_at_rest) {
            ledge_spots_offer_late(prover, (Site){place.area, ledge_box_union(near, feet)}, gait->from_water);
        }
        /* One who is sent into a wall arrives on top of it. */
        uint32_t index = ledge_area_index(area, cell);
        is_in_wall = !is_warp && ledge_area_contains(area, cell) &&
                     (prover->blocks[prover->world->cells[index]].may_be_wall ||
                      prover->blocks[prover->level->map.cells[index]].may_be_wall);
    }
}

static void send(LedgeProver *prover, Flood *flood, const Deed *deed, const LedgeRuleAction *step) {
    if (step->action == &ledge_action_teleport) {
        int32_t area = ledge_proof_argument(step, "area");
        const LedgeVector *to = ledge_proof_field(step->action->parameters, step->arguments, "to");
        LedgePlace place = {area == LEDGE_NONE ? deed->site.area : area, *to};
        if (!LEDGE_LIST_APPEND(prover->sendings, (Sending){flood, LEDGE_NONE, place})) {
            prover_give_up(prover);
        }
        return;
    }
    int32_t block = ledge_word_index(step->arguments);
    /* By default it is the cell's own, which an earlier action may have changed. */
    if (block == LEDGE_NONE &&
        ledge_words_follows(prover->level, deed->rule, step, LEDGE_CHANGES_CELLS | LEDGE_SETS_SWITCHES)) {
        prover_give_up(prover);
    }
    block = block == LEDGE_NONE ? deed->block : block;
    for (uint32_t index = 0; index < prover->sent_blocks.count; index++) {
        if (prover->sent_blocks.items[index].flood == flood &&
            prover->sent_blocks.items[index].block == block) {
            return;
        }
    }
    Sending sending = {.flood = flood, .block = block};
    if (!LEDGE_LIST_APPEND(prover->sent_blocks, sending) || !LEDGE_LIST_APPEND(prover->sendings, sending)) {
        prover_give_up(prover);
    }
}

void ledge_teleports_act(LedgeProver *prover, const Deed *deed, const LedgeRuleAction *step) {
    const LedgeRule *rule = deed->rule;
    if (step->action == &ledge_action_checkpoint) {
        /* The player may start there after a death. */
        Site feet = deed->site;
        feet.box.y -= prover->blocks[deed->block].traits & SPOT_FLOOR ? 1 : 0;
        ledge_flood_seed_box(prover, prover->floods, feet, 0, 0);
        return;
    }
    bool is_touched = !deed->owner && rule->trigger <= LEDGE_ON_HIT;
    uint64_t fired =
        is_touched ? prover->spots[deed->spot].fired >> (TRIGGER_SHIFT * rule->trigger) : LEDGE_BY_PLAYER;
    if (is_touched && (rule->by != LEDGE_BY_PLAYER || rule->trigger == LEDGE_ON_HIT)) {
        ledge_words_note_throw(prover, deed);
    }
    for (Flood *flood = prover->floods; flood < prover->floods + prover->flood_count; flood++) {
        const Gait *gait = &flood->gait;
        uint32_t actors = gait->actor;
        if (is_touched && rule->trigger == LEDGE_ON_HIT) {
            actors = gait->flags & GAIT_POUNDS ? LEDGE_BY_PLAYER | LEDGE_BY_ENEMY : gait->hitter;
        }
        bool stays = (gait->flags & (GAIT_HOVERS | GAIT_FLIES)) == GAIT_HOVERS;
        if (flood->ground == flood && !stays && (fired & actors & (is_touched ? rule->by : LEDGE_BY_ANY))) {
            send(prover, flood, deed, step);
        }
    }
}

static void send_to_block(LedgeProver *prover, Flood *flood, int32_t block) {
    const LedgeMap *map = &prover->level->map;
    bool is_stood_on = prover->blocks[block].traits & SPOT_FLOOR;
    for (int32_t area = 0; area < (int32_t)map->area_count; area++) {
        LedgeSpan all = {0, 0, map->areas[area].width - 1, map->areas[area].height - 1};
        FOR_CELLS(cell, all) {
            uint32_t index = ledge_area_index(&map->areas[area], cell);
            bool matches = prover->world->cells[index] == block;
            if (!matches && (prover->spots[room_spot(&prover->rooms[area], cell)].traits & SPOT_LIVE)) {
                Futures futures = ledge_futures_of_cell(prover, index);
                ledge_futures_complete(&futures);
                matches = ledge_futures_include(&futures, block);
            }
            for (int32_t above = 0; matches && above <= is_stood_on; above++) {
                LedgePlace place = {area, {ledge_cell_edge(cell.column), ledge_cell_edge(cell.row - above)}};
                ledge_teleports_arrive(prover, flood, place, false);
            }
        }
    }
    prover_work(prover, map->cell_count / 8);
}

void ledge_teleports_send(LedgeProver *prover) {
    for (uint32_t index = 0; index < prover->sendings.count && prover_is_busy(prover); index++) {
        Sending sending = prover->sendings.items[index];
        if (sending.block == LEDGE_NONE) {
            ledge_teleports_arrive(prover, sending.flood, sending.place, false);
        } else {
            send_to_block(prover, sending.flood, sending.block);
        }
    }
    prover->sendings.count = 0;
}
