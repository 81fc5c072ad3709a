/* Who is in a party: making one, joining and leaving. */
#include "platformer/checkpoint.h"
#include "platformer/party/party.h"
#include "platformer/phases.h"
#include "platformer/player/states.h"
#include "platformer/vocabulary/words.h"

#include <string.h>

#define PLAIN_KIND "player"

/* ---- Their variables ---- */

static uint32_t words_of_each(const LedgeLevel *level) {
    return ledge_layout_words(sizeof(LedgeFurtherPlayer)) +
           ledge_layout_ability_start(level, level->ability_count) - ledge_layout_ability_start(level, 0);
}

uint32_t ledge_party_word_count(const LedgeLevel *level) {
    return ledge_layout_words(sizeof(LedgeParty)) + (LEDGE_PLAYER_LIMIT - 1) * words_of_each(level);
}

void ledge_players_locate(LedgeWorld *world) {
    int32_t *words = world->variables + world->map->variable_count;
    world->players[0] = ledge_player(world);
    world->player_extras[0] = (LedgePlayerExtras *)words - 1;
    words += ledge_layout_words(sizeof(LedgeParty));
    for (int32_t number = 1; number < LEDGE_PLAYER_LIMIT; number++, words += words_of_each(world->level)) {
        LedgeFurtherPlayer *further = (LedgeFurtherPlayer *)words;
        world->players[number] = &further->player;
        world->player_extras[number] = &further->extras;
    }
}

static void begin_party(LedgeWorld *world) {
    const LedgeEntity *first = ledge_player_entity(world);
    LedgeVector centre = ledge_box_centre(first->body.box);
    world->appended_count = ledge_party_word_count(world->level);
    /* A snapshot from before the party leaves these words as they were. */
    memset(ledge_party(world), 0, world->appended_count * sizeof *world->variables);
    *ledge_party(world) = (LedgeParty){
        .members = {{.id = first->id, .presence = LEDGE_IN_PLAY, .refuge = ledge_player_feet(first)}},
        .focus = centre,
        .entry = centre};
}

/* ---- Joining ---- */

/* A plugin's states read the first player's buttons, so only the standard ones will do for another. */
static bool suits(const LedgeLevel *level, int32_t kind) {
    return kind != LEDGE_NONE && level->kinds[kind].type->role == LEDGE_ROLE_PLAYER &&
           level->kinds[kind].type->states == ledge_player_states;
}

/* If the placed player has settings of their own, the loader has ended the kinds with each hero's copy. */
static int32_t as_placed(const LedgeLevel *level, int32_t kind) {
    bool has_settings = level->start.kind >= (int32_t)level->named_kind_count;
    for (int32_t copy = (int32_t)level->kind_count - 1; has_settings && copy >= level->start.kind; copy--) {
        if (strcmp(level->kinds[copy].name, level->kinds[kind].name) == 0) {
            return copy;
        }
    }
    return kind;
}

/* As in the loader, a hero takes the place of "player" only, and is that in a level which lacks their kind.
 */
static int32_t choose_kind(const LedgeLevel *level, const char *name) {
    const char *placed = level->kinds[level->start.kind].name;
    bool is_open = strcmp(placed, level->player ? level->player : PLAIN_KIND) == 0;
    int32_t kind = name && is_open ? ledge_level_find_kind(level, name) : level->start.kind;
    if (!suits(level, kind)) {
        kind = ledge_level_find_kind(level, PLAIN_KIND);
    }
    return suits(level, kind) && strcmp(level->kinds[kind].name, placed) != 0 ? as_placed(level, kind)
                                                                              : level->start.kind;
}

/* Gives a player an entity and a fresh state, at a friend's feet. NULL if memory runs out. */
static LedgeEntity *enrol(LedgeWorld *world, int32_t number, int32_t kind, LedgeProgress progress) {
    if (!ledge_is_party(world)) {
        begin_party(world);
    }
    const LedgeEntity *friend = ledge_player_nearest_to(world, ledge_party(world)->focus);
    LedgeVector feet = ledge_player_feet(friend);
    LedgeVector refuge = ledge_member_of(world, friend)->refuge;
    LedgeEntity *self = ledge_player_entity(world);
    if (number == 0) {
        *self = (LedgeEntity){.id = self->id, .kind = kind, .spawn = LEDGE_NONE, .facing = friend->facing};
    } else if ((self = ledge_world_add_regardless(world, kind, friend->facing)) != NULL) {
        self->flags = (uint16_t)(LEDGE_ENTITY_RESIDENT | number << LEDGE_NUMBER_SHIFT);
    } else {
        return NULL;
    }
    *ledge_member_of(world, self) =
        (LedgeMember){.id = self->id, .presence = LEDGE_IN_PLAY, .refuge = refuge};
    *ledge_player_of(world, self) = (LedgePlayer){.progress = progress, .next_area = LEDGE_NONE};
    *ledge_player_extras(world, self) = (LedgePlayerExtras){0};
    *ledge_player_damage(world, self) = 0;
    int32_t *words = ledge_player_ability_words(world, self, 0);
    memset(words, 0,
           (size_t)(ledge_player_ability_words(world, self, world->level->ability_count) - words) *
               sizeof *words);
    ledge_body_teleport(&self->body, ledge_player_box_at(world, self, feet));
    return self;
}

bool ledge_party_add_carrying(LedgeWorld *world, int32_t number, const char *kind, LedgeProgress progress,
                              const LedgeCarry *carry) {
    if (number < 1 || number >= LEDGE_PLAYER_LIMIT || world->state.tick > 0 ||
        ledge_party_entity(world, number)) {
        return false;
    }
    progress.checkpoint = LEDGE_NONE;
    LedgeEntity *self = enrol(world, number, choose_kind(world->level, kind), progress);
    if (!self) {
        return false;
    }
    if (carry) {
        ledge_carry_apply_to_player(carry, world, self);
    }
    ledge_player_start(world, self);
    const LedgeEntity *first = ledge_player_entity(world);
    LedgeBox box = self->body.box;
    LedgePlace place = {world->state.area, ledge_entity_home(world, first)};
    if (ledge_party_find_landing(world, self, ledge_player_feet(first), -first->facing, &box) ||
        ledge_entity_find_room(world, place, &box)) {
        ledge_body_teleport(&self->body, box);
        ledge_player_arrive(world, self);
        if (ledge_player(world)->progress.checkpoint != LEDGE_NONE) {
            ledge_arrival_begin(world, self);
        }
    } else {
        ledge_party_withdraw(world, self, LEDGE_IN_TOW);
    }
    world->events.count = 0;
    return !world->out_of_memory;
}

bool ledge_party_add(LedgeWorld *world, int32_t number, const char *kind, LedgeProgress progress) {
    return ledge_party_add_carrying(world, number, kind, progress, NULL);
}

/* The way on may need what the others were granted before they came. */
static void share_grants(LedgeWorld *world, LedgeEntity *self) {
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeEntity *friend = ledge_party_entity(world, number);
        for (uint32_t ability = 0; friend && ability < world->level->ability_count; ability++) {
            if (ledge_player_ability_words(world, friend, ability)[LEDGE_ABILITY_GRANTED] > 0) {
                ledge_player_set_ability(world, self, (int32_t)ability, true);
            }
        }
    }
}

/* A pickup that goes as it is taken would otherwise leave the others unable to follow. */
void ledge_party_share_gift(LedgeWorld *world, const LedgeRule *rule) {
    uint32_t effects = 0;
    for (size_t step = 0; step < rule->action_count; step++) {
        effects |= ledge_action_effects(world->level, rule->actions[step].action);
    }
    bool may_be_last =
        effects & (LEDGE_CHANGES_CELLS | LEDGE_CHANGES_OWNER | LEDGE_SETS_SWITCHES | LEDGE_SETS_COUNTERS);
    for (size_t step = 0; may_be_last && step < rule->action_count; step++) {
        const LedgeRuleAction *grant = &rule->actions[step];
        for (int32_t number = 0; grant->action == &ledge_action_grant && number < LEDGE_PLAYER_LIMIT;
             number++) {
            LedgeEntity *friend = ledge_party_entity(world, number);
            if (friend) {
                ledge_player_set_ability(world, friend, ledge_word_index(grant->arguments), true);
            }
        }
    }
}

/* What a player had won stays theirs while they are away, so the party's total never drops. */
static void join(LedgeWorld *world, int32_t number, const char *kind) {
    LedgeProgress progress = ledge_is_party(world) ? world->players[number]->progress : LEDGE_NEW_PROGRESS;
    progress.form = LEDGE_NONE;
    progress.checkpoint = number == 0 ? progress.checkpoint : LEDGE_NONE;
    LedgeEntity *self = enrol(world, number, choose_kind(world->level, kind), progress);
    if (self) {
        ledge_player_start(world, self);
        share_grants(world, self);
        ledge_party_withdraw(world, self, LEDGE_IN_TOW);
    }
}

/* ---- Leaving ---- */

static int32_t count_members(const LedgeWorld *world) {
    int32_t count = 0;
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        count += ledge_party_presence(world, number) != LEDGE_ABSENT;
    }
    return count;
}

/* The first entity always stays, unseen. */
static void leave(LedgeWorld *world, LedgeEntity *self) {
    ledge_world_effect(world, "puff", ledge_box_centre(self->body.box));
    ledge_party_withdraw(world, self, LEDGE_ABSENT);
    if (self != ledge_player_entity(world)) {
        ledge_member_of(world, self)->id = 0;
        self->flags &= (uint16_t)~LEDGE_ENTITY_RESIDENT;
        ledge_world_remove(world, self);
    }
    /* The run is not lost by leaving it to the dead. */
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT && !ledge_party_next(world, 0); number++) {
        if (ledge_party_presence(world, number) == LEDGE_DEAD) {
            ledge_party_revive(world, ledge_party_entity(world, number));
        }
    }
}

/* ---- A tick's input ---- */

/* Keeps the tick from moving those who are out of play, and what they hold. */
static void hold_still(LedgeWorld *world) {
    for (uint32_t index = 0; index < world->entities.count; index++) {
        LedgeEntity *entity = &world->entities.items[index];
        if ((ledge_entity_is_player(world, entity) || (entity->flags & LEDGE_ENTITY_CARRIED)) &&
            !ledge_player_is_in_play(world, entity)) {
            entity->body.flags |= LEDGE_BODY_MOVED;
        }
    }
}

void ledge_party_take_input(LedgeWorld *world, const LedgePartyInput *input) {
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        if (input->joins[number] && !input->leaves[number] && !ledge_party_entity(world, number)) {
            join(world, number, input->kinds[number]);
        }
    }
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        LedgeEntity *self = ledge_party_entity(world, number);
        if (self && input->leaves[number] && count_members(world) > 1) {
            leave(world, self);
        } else if (self) {
            ledge_player_read_buttons(world, self, input->buttons[number]);
        }
    }
    if (ledge_is_party(world)) {
        hold_still(world);
    }
}
