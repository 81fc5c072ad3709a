/* Coins, points and lives. */
#include "ledge/level.h"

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
    add(&ledge_player(world)->progress.score, score);
    show(world, NULL, score, at);
}

void ledge_player_add_lives(LedgeWorld *world, int32_t lives, LedgeVector at) {
    add(&ledge_player(world)->progress.lives, lives);
    if (lives > 0) {
        show(world, "life", lives, at);
        ledge_world_sound(world, "life", at);
    }
}

void ledge_player_add_coins(LedgeWorld *world, int32_t coins, LedgeVector at) {
    LedgeProgress *progress = &ledge_player(world)->progress;
    int32_t lives_before = progress->coins_collected / COINS_FOR_A_LIFE;
    add(&progress->coins, coins);
    add(&progress->coins_collected, ledge_max(coins, 0));
    ledge_player_add_lives(world, progress->coins_collected / COINS_FOR_A_LIFE - lives_before, at);
}

void ledge_player_score_chain(LedgeWorld *world, int32_t *chain, LedgeVector at) {
    if ((size_t)*chain < LEDGE_COUNT(CHAIN_SCORES)) {
        ledge_player_add_score(world, CHAIN_SCORES[(*chain)++], at);
    } else {
        ledge_player_add_lives(world, 1, at);
    }
}
