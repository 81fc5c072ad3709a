/* Words on the player's health and abilities. */
#include "platformer/player/states.h"
#include "platformer/vocabulary/words.h"

static void run_heal(const LedgeFiring *firing, const void *arguments) {
    LedgeWorld *world = firing->world;
    const LedgeEntity *player = ledge_acting_player(world);
    int32_t health = ledge_player_health(world, player);
    if (health > 0 && health < ledge_player_full_health(world, player)) {
        ledge_player_set_health(world, player, health + ledge_word_amount(arguments));
        ledge_world_sound(world, "heal", ledge_player_feet(player));
    }
}

const LedgeAction ledge_action_heal = {
    .name = "heal",
    .description = "Gives the player back lost health.",
    LEDGE_TAKES_AMOUNT("amount", 1, "How much, up to the player's `health`."),
    .run = run_heal,
    .effects = LEDGE_EMPOWERS,
};

static void run_grant(const LedgeFiring *firing, const void *arguments) {
    LedgeEntity *player = ledge_acting_player(firing->world);
    if (!ledge_player_has_ability(firing->world, player, ledge_word_index(arguments))) {
        ledge_player_set_ability(firing->world, player, ledge_word_index(arguments), true);
        ledge_world_sound(firing->world, "grant", ledge_player_feet(player));
    }
}

const LedgeAction ledge_action_grant = {
    .name = "grant",
    .description = "Gives the player an ability.",
    LEDGE_TAKES_NAME("ability", LEDGE_ABILITY, "Its settings are those under the player's \"abilities\"."),
    .run = run_grant,
    .effects = LEDGE_EMPOWERS,
};

static void run_revoke(const LedgeFiring *firing, const void *arguments) {
    ledge_player_set_ability(firing->world, ledge_acting_player(firing->world), ledge_word_index(arguments),
                             false);
}

const LedgeAction ledge_action_revoke = {
    .name = "revoke",
    .description = "Takes an ability from the player.",
    LEDGE_TAKES_NAME("ability", LEDGE_ABILITY, "Which one."),
    .run = run_revoke,
    .effects = LEDGE_EMPOWERS,
};

static bool has_ability(const LedgeFiring *firing, const void *arguments) {
    return ledge_player_has_ability(firing->world, ledge_acting_player(firing->world),
                                    ledge_word_index(arguments));
}

const LedgeCondition ledge_condition_ability = {
    .name = "ability",
    .description = "The player has an ability.",
    LEDGE_TAKES_NAME("name", LEDGE_ABILITY, "Which one."),
    .holds = has_ability,
    .effects = LEDGE_NO_EFFECT,
};

static bool is_wounded(const LedgeFiring *firing, const void *arguments) {
    const LedgeEntity *player = ledge_acting_player(firing->world);
    bool wounded =
        ledge_player_health(firing->world, player) < ledge_player_full_health(firing->world, player);
    return wounded == ledge_word_flag(arguments);
}

const LedgeCondition ledge_condition_wounded = {
    .name = "wounded",
    .description = "The player has lost health.",
    LEDGE_TAKES_FLAG(LEDGE_CONDITION_FLAG_TEXT),
    .holds = is_wounded,
    .effects = LEDGE_NO_EFFECT,
};
