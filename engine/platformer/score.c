/* Coins, points and lives. Each player has their own, and a party spends its coins together. */
#include "platformer/party/party.h"

enum {
    COINS_FOR_A_LIFE = 100,
    LARGEST_TOTAL = 999999999,
};

static const int32_t CHAIN_SCORES[] = {100, 200, 400, 800, 1000, 2000, 4000, 8000};

static void add(int32_t *total, int32_t amount) {
    int64_t sum = (int64_t)*total + amount;
    *total = sum < 0 ? 0 : sum > LARGEST_TOTAL ? LARGEST_TOTAL : (int32_t)sum;
}

static void show(LedgeWorld *world, const char *name, int32_t amount, LedgeVector at) {
    if (amount != 0) {
        ledge_world_emit(world, (LedgeEvent){LEDGE_EVENT_SCORE, name, amount, {world->state.area, at}});
    }
}

void ledge_player_add_score(LedgeWorld *world, int32_t score, LedgeVector at) {
    add(&ledge_acting_state(world)->progress.score, score);
    show(world, NULL, score, at);
}

void ledge_player_add_lives(LedgeWorld *world, int32_t lives, LedgeVector at) {
    add(&ledge_acting_state(world)->progress.lives, lives);
    if (lives > 0) {
        show(world, "life", lives, at);
        ledge_world_sound(world, "life", at);
    }
}

/* Those who have left count too. */
static int32_t purse_count(const LedgeWorld *world) {
    return ledge_is_party(world) ? LEDGE_PLAYER_LIMIT : 1;
}

LedgeProgress ledge_party_progress(const LedgeWorld *world) {
    LedgeProgress total = ledge_player(world)->progress;
    for (int32_t number = 1; number < purse_count(world); number++) {
        const LedgeProgress *own = &world->players[number]->progress;
        add(&total.coins, own->coins);
        add(&total.score, own->score);
        add(&total.lives, own->lives);
        add(&total.coins_collected, own->coins_collected);
    }
    return total;
}

/* Friends pay what the actor cannot. */
static void borrow(const LedgeWorld *world, int64_t owed) {
    for (int32_t number = 0; number < purse_count(world) && owed > 0; number++) {
        int32_t *coins = &world->players[number]->progress.coins;
        int32_t paid = owed < *coins ? (int32_t)owed : *coins;
        *coins -= paid;
        owed -= paid;
    }
}

void ledge_player_add_coins(LedgeWorld *world, int32_t coins, LedgeVector at) {
    LedgeProgress *progress = &ledge_acting_state(world)->progress;
    int32_t lives_before = ledge_party_progress(world).coins_collected / COINS_FOR_A_LIFE;
    int64_t owed = -(int64_t)coins - progress->coins;
    add(&progress->coins, coins);
    add(&progress->coins_collected, ledge_max(coins, 0));
    borrow(world, owed);
    ledge_player_add_lives(world,
                           ledge_party_progress(world).coins_collected / COINS_FOR_A_LIFE - lives_before, at);
}

void ledge_player_score_chain(LedgeWorld *world, int32_t *chain, LedgeVector at) {
    if ((size_t)*chain < LEDGE_COUNT(CHAIN_SCORES)) {
        ledge_player_add_score(world, CHAIN_SCORES[(*chain)++], at);
    } else {
        ledge_player_add_lives(world, 1, at);
    }
}
