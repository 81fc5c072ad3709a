#include "commands/trace.h"

#include "ledge/behaviour.h"
#include "ledge/party.h"

#include <inttypes.h>
#include <string.h>

/* Each `put` takes the punctuation and the key that come before its value. */

static void put_integer(LedgeText *line, const char *before, int64_t value) {
    char digits[24];
    char *first = digits + sizeof digits;
    int64_t rest = value < 0 ? -value : value;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0) {
        *--first = '-';
    }
    ledge_text_append(line, before);
    ledge_text_append_bytes(line, first, (size_t)(digits + sizeof digits - first));
}

/* A binary fraction has a finite decimal form, with at most a digit for each of its bits. */
static void put_fixed(LedgeText *line, const char *before, LedgeFixed value) {
    int64_t magnitude = value < 0 ? -(int64_t)value : value;
    ledge_text_append(line, before);
    put_integer(line, value < 0 ? "-" : "", magnitude / LEDGE_ONE);
    char digits[LEDGE_FIXED_SHIFT + 1] = {'.'};
    size_t length = 1;
    for (int64_t rest = magnitude % LEDGE_ONE; rest > 0; rest = rest * 10 % LEDGE_ONE) {
        digits[length++] = (char)('0' + rest * 10 / LEDGE_ONE);
    }
    if (length > 1) {
        ledge_text_append_bytes(line, digits, length);
    }
}

static void put_string(LedgeText *line, const char *before, const char *value) {
    ledge_text_append(line, before);
    ledge_text_append_quoted(line, value ? value : "");
}

static void put_boolean(LedgeText *line, const char *before, bool value) {
    ledge_text_append(line, before);
    ledge_text_append(line, value ? "true" : "false");
}

static void put_entity(LedgeText *line, const LedgeWorld *world, const LedgeEntity *entity) {
    const LedgeBody *body = &entity->body;
    put_string(line, ", \"state\": ", ledge_entity_state_name(world, entity));
    put_fixed(line, ", \"x\": ", body->box.x);
    put_fixed(line, ", \"y\": ", body->box.y);
    put_fixed(line, ", \"w\": ", body->box.width);
    put_fixed(line, ", \"h\": ", body->box.height);
    put_fixed(line, ", \"vx\": ", body->vx);
    put_fixed(line, ", \"vy\": ", body->vy);
    put_boolean(line, ", \"grounded\": ", ledge_body_is_standing(body));
    put_string(line, ", \"facing\": ", entity->facing < 0 ? "left" : "right");
}

/* Left out if the player has none. */
static void put_abilities(LedgeText *line, const LedgeWorld *world, const LedgeEntity *self) {
    bool any = false;
    for (uint32_t index = 0; index < world->level->ability_count; index++) {
        if (ledge_player_has_ability(world, self, (int32_t)index)) {
            put_string(line, any ? ", " : ", \"abilities\": [", world->level->abilities[index].ability->name);
            any = true;
        }
    }
    ledge_text_append(line, any ? "]" : "");
}

static void put_player(LedgeText *line, const LedgeWorld *world, const LedgeEntity *self,
                       const LedgePlayer *player) {
    put_entity(line, world, self);
    put_string(line, ", \"form\": ", ledge_form_names[player->progress.form]);
    put_boolean(line, ", \"crouching\": ", player->crouching != 0);
    put_integer(line, ", \"invulnerable\": ", player->invulnerable);
    put_integer(line, ", \"star\": ", player->star);
    put_integer(line, ", \"coins\": ", player->progress.coins);
    put_integer(line, ", \"score\": ", player->progress.score);
    put_integer(line, ", \"lives\": ", player->progress.lives);
    put_string(line, ", \"area\": ", world->area.name);
    if (ledge_player_full_health(world, self) > 0) {
        put_integer(line, ", \"health\": ", ledge_player_health(world, self));
    }
    put_abilities(line, world, self);
}

static void put_players(LedgeText *line, const LedgeWorld *world) {
    const char *opening = "{\"player\": ";
    ledge_text_append(line, ", \"players\": [");
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeEntity *self = ledge_party_entity(world, number);
        if (self) {
            put_integer(line, opening, number + 1);
            put_string(line, ", \"type\": ", ledge_entity_kind(world, self)->name);
            put_player(line, world, self, ledge_party_player(world, number));
            ledge_text_append(line, "}");
            opening = ", {\"player\": ";
        }
    }
    ledge_text_append(line, "]");
}

/* Only the switches that are on and the counters that are not zero, so unused definitions do not show. */
static void put_variables(LedgeText *line, const LedgeWorld *world) {
    const LedgeLevel *level = world->level;
    ledge_text_append(line, ", \"switches\": [");
    const char *separator = "";
    for (uint32_t index = 0; index < level->switch_count; index++) {
        if (ledge_world_switch(world, (int32_t)index)) {
            put_string(line, separator, level->switch_names[index]);
            separator = ", ";
        }
    }
    ledge_text_append(line, "], \"counters\": {");
    separator = "";
    for (uint32_t index = 0; index < level->counter_count; index++) {
        int32_t value = *ledge_world_counter(world, (int32_t)index);
        if (value != 0) {
            put_string(line, separator, level->counter_names[index]);
            put_integer(line, ": ", value);
            separator = ", ";
        }
    }
    ledge_text_append(line, "}");
}

static void put_event_names(LedgeText *line, const char *before, const LedgeWorld *world,
                            LedgeEventType type) {
    ledge_text_append(line, before);
    const char *separator = "";
    for (uint32_t index = 0; index < world->events.count; index++) {
        if (world->events.items[index].type == type) {
            put_string(line, separator, world->events.items[index].name);
            separator = ", ";
        }
    }
}

static void put_events(LedgeText *line, const LedgeWorld *world) {
    ledge_text_append(line, ", \"events\": [");
    const char *opening = "{\"type\": ";
    for (uint32_t index = 0; index < world->events.count; index++) {
        const LedgeEvent *event = &world->events.items[index];
        if (event->type == LEDGE_EVENT_RULE) {
            put_string(line, opening, event->name);
            put_string(line, ", \"block\": ", world->level->blocks[event->value].name);
            put_integer(line, ", \"at\": [", ledge_cell_of(event->place.at.x));
            put_integer(line, ", ", ledge_cell_of(event->place.at.y));
            ledge_text_append(line, "]}");
            opening = ", {\"type\": ";
        }
    }
    put_event_names(line, "], \"sounds\": [", world, LEDGE_EVENT_SOUND);
    put_event_names(line, "], \"says\": [", world, LEDGE_EVENT_SAY);
    ledge_text_append(line, "]");
}

void trace_append_tick(LedgeText *line, const LedgeWorld *world) {
    put_integer(line, "{\"tick\": ", world->state.tick);
    put_player(line, world, ledge_player_entity(world), ledge_player(world));
    if (ledge_world_has_party(world)) {
        put_players(line, world);
    }
    put_variables(line, world);
    put_events(line, world);
    ledge_text_append(line, ", \"entities\": [");
    const char *opening = "{\"id\": ";
    for (uint32_t index = 1; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (ledge_party_number(world, entity) != LEDGE_NONE) {
            continue;
        }
        put_integer(line, opening, entity->id);
        opening = ", {\"id\": ";
        put_string(line, ", \"type\": ", ledge_entity_kind(world, entity)->name);
        put_entity(line, world, entity);
        LedgeHealth health;
        if (ledge_entity_health(world, entity, &health)) {
            put_integer(line, ", \"health\": ", health.left);
        }
        ledge_text_append(line, "}");
    }
    ledge_text_append(line, "]}\n");
}

void trace_append_result(LedgeText *line, const LedgeWorld *world) {
    static const char *const results[] = {
        [LEDGE_PLAYING] = "stopped", [LEDGE_WON] = "won", [LEDGE_DIED] = "died"};
    ledge_text_format(line, "{\"result\": \"%s\", \"ticks\": %" PRId32 ", \"hash\": \"%016" PRIx64 "\"",
                      results[ledge_player(world)->outcome], world->state.tick, ledge_world_hash(world));
    const char *exit = ledge_world_exit(world);
    if (exit && strcmp(exit, LEDGE_PLAIN_EXIT) != 0) {
        ledge_text_append(line, ", \"exit\": ");
        ledge_text_append_quoted(line, exit);
    }
    ledge_text_append(line, "}\n");
}
