#include "analysis/replay_header.h"
#include "ledge/file.h"

#include <inttypes.h>
#include <string.h>

#define LINE_WIDTH 80

const LedgeParameter ledge_replay_start_parameters[] = {
    {LEDGE_PARAMETER(LedgeProgress, form, LEDGE_CHOICE), .choices = ledge_form_names, .initial = LEDGE_NONE},
    {LEDGE_PARAMETER(LedgeProgress, coins, LEDGE_INTEGER), .maximum = INT32_MAX},
    {LEDGE_PARAMETER(LedgeProgress, score, LEDGE_INTEGER), .maximum = INT32_MAX},
    {LEDGE_PARAMETER(LedgeProgress, lives, LEDGE_INTEGER), .maximum = INT32_MAX},
    {LEDGE_PARAMETER(LedgeProgress, coins_collected, LEDGE_INTEGER), .maximum = INT32_MAX},
    {LEDGE_PARAMETER(LedgeProgress, checkpoint, LEDGE_INTEGER), .maximum = INT32_MAX, .initial = LEDGE_NONE},
    {0},
};

/* Writes lines of `KEYWORD NAME=VALUE ...` for the fields that are set, or with `changes_only`, for those
 * that are not at their initial value. */
static void format_fields(LedgeText *text, const char *keyword, const LedgeParameter *fields, void *structure,
                          bool changes_only) {
    size_t line_start = text->length;
    for (const LedgeParameter *field = fields; field->name; field++) {
        int32_t value = *ledge_replay_field(structure, field);
        if (value == (changes_only ? field->initial : LEDGE_UNSET)) {
            continue;
        }
        ledge_text_format(text, "%s %s=", text->length == line_start ? keyword : "", field->name);
        if (field->type == LEDGE_CHOICE) {
            ledge_text_append(text, field->choices[value]);
        } else if (field->type == LEDGE_NUMBER) {
            ledge_text_append(text, ledge_fixed_print(value).text);
        } else {
            ledge_text_format(text, "%" PRId32, value);
        }
        if (text->length - line_start > LINE_WIDTH) {
            ledge_text_append(text, "\n");
            line_start = text->length;
        }
    }
    if (text->length > line_start) {
        ledge_text_append(text, "\n");
    }
}

/* A profile may have any name, but here it has to be one word. */
static void format_physics_name(const LedgeReplay *replay, LedgeText *text) {
    ledge_text_append(text, replay->physics_name[0] ? "physics " : "physics unnamed");
    for (const char *letter = ledge_replay_physics_name(replay); *letter; letter++) {
        bool plain = *letter > ' ' && *letter <= '~' && !strchr("#,+", *letter);
        ledge_text_append_bytes(text, plain ? letter : "_", 1);
    }
    ledge_text_append(text, replay->physics_chosen ? " chosen\n" : "\n");
}

/* A name as one word, from which it reads back exactly. An empty one is its escaped NUL. */
static void format_name(LedgeText *text, const char *before, const char *name) {
    ledge_text_append(text, before);
    const unsigned char *letter = (const unsigned char *)name;
    do {
        if (*letter > ' ' && *letter <= '~' && *letter != LEDGE_REPLAY_ESCAPE && !strchr("#,+=[|", *letter)) {
            ledge_text_append_bytes(text, letter, 1);
        } else {
            ledge_text_format(text, "%c%02X", LEDGE_REPLAY_ESCAPE, *letter);
        }
    } while (*letter && *++letter);
}

static void format_carried(const LedgeCarried *carried, LedgeText *text) {
    ledge_text_append(text, ledge_carried_kind_names[carried->kind]);
    if (carried->room) {
        format_name(text, " ", carried->room);
        ledge_text_format(text, " %" PRId32 " %" PRId32, carried->cell.column, carried->cell.row);
    }
    if (carried->name) {
        format_name(text, " ", carried->name);
    }
    if (carried->index > 0) {
        ledge_text_format(text, "[%" PRId32 "]", carried->index);
    }
    if (!carried->room) {
        ledge_text_format(text, "=%" PRId32, carried->value);
    } else if (carried->value != 0) {
        ledge_text_format(text, " %s%" PRId32, carried->kind == LEDGE_CARRIED_CELL ? "used=" : "",
                          carried->value);
    }
    if (carried->covered) {
        format_name(text, " covered=", carried->covered);
    }
    ledge_text_append(text, "\n");
}

static void format_carry(const LedgeReplay *replay, int32_t player, const char *prefix, LedgeText *text) {
    for (uint32_t index = 0; replay->extras && index < replay->extras->carry.list.count; index++) {
        if (replay->extras->carry.list.items[index].player == player) {
            ledge_text_append(text, prefix);
            format_carried(&replay->extras->carry.list.items[index], text);
        }
    }
}

/* A further player's lines are the first's, each after `member N`. */
static void format_entrant(const LedgeReplay *replay, int32_t number, LedgeText *text) {
    LedgeReplayEntrant entrant = replay->extras->entrants[number];
    char prefix[32];
    char start[sizeof prefix + sizeof "start"];
    (void)snprintf(prefix, sizeof prefix, "member %" PRId32 " ", number + 1);
    (void)snprintf(start, sizeof start, "%sstart", prefix);
    ledge_text_format(text, "member %" PRId32, number + 1);
    if (entrant.kind) {
        format_name(text, " player ", entrant.kind);
    }
    ledge_text_append(text, "\n");
    format_fields(text, start, ledge_replay_start_parameters, &entrant.progress, true);
    format_carry(replay, number, prefix, text);
}

static void format_header(const LedgeReplay *replay, LedgeText *text) {
    ledge_text_format(text, "# A Ledge replay. To watch it: ledge play LEVEL --replay FILE\nformat %d\n",
                      ledge_replay_has_party(replay) ? LEDGE_PARTY_REPLAY_FORMAT : LEDGE_REPLAY_FORMAT);
    if (replay->has_level_hash) {
        ledge_text_format(text, "level %016" PRIx64 "\n", replay->level_hash);
    }
    if (replay->extras && replay->extras->player) {
        format_name(text, "player ", replay->extras->player);
        ledge_text_append(text, "\n");
    }
    if (replay->has_physics || replay->physics_name[0]) {
        format_physics_name(replay, text);
    }
    LedgeProfile tuning = ledge_replay_tuning(replay);
    format_fields(text, "tuning", ledge_profile_parameters, &tuning, false);
    LedgeProgress start = replay->start;
    format_fields(text, "start", ledge_replay_start_parameters, &start, true);
    format_carry(replay, 0, "", text);
    for (int32_t number = 1; replay->extras && number < LEDGE_PLAYER_LIMIT; number++) {
        if (replay->extras->entrants[number].plays) {
            format_entrant(replay, number, text);
        }
    }
    if (replay->has_final_hash) {
        ledge_text_format(text, "final %016" PRIx64 "\n", replay->final_hash);
    }
}

static void format_buttons(LedgeButtons buttons, LedgeText *text) {
    for (unsigned button = 0; ledge_button_names[button]; button++) {
        if (buttons & 1U << button) {
            ledge_text_format(text, " %s", ledge_button_names[button]);
        }
    }
}

/* `known` says who has been in the run. The input of any other does nothing, and would not read back. */
static void format_parts(const LedgePartyInput *input, bool *known, LedgeText *text) {
    int32_t written = 0;
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        known[number] |= input->joins[number];
        if (!known[number] || !(input->buttons[number] || input->joins[number] || input->leaves[number])) {
            continue;
        }
        for (; written < number; written++) {
            ledge_text_append(text, " |");
        }
        ledge_text_append(text, input->joins[number] ? " join" : "");
        if (input->kinds[number]) {
            format_name(text, "=", input->kinds[number]);
        }
        ledge_text_append(text, input->leaves[number] ? " leave" : "");
        format_buttons(input->buttons[number], text);
    }
}

void ledge_replay_format(const LedgeReplay *replay, LedgeText *text) {
    bool has_party = ledge_replay_has_party(replay);
    bool known[LEDGE_PLAYER_LIMIT] = {true};
    for (int32_t number = 1; has_party && number < LEDGE_PLAYER_LIMIT; number++) {
        known[number] = replay->extras->entrants[number].plays;
    }
    format_header(replay, text);
    ledge_text_append(text, "\n");
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        LedgePartyInput input = ledge_replay_input(replay, index);
        ledge_text_format(text, "%" PRId32, replay->stretches.items[index].ticks);
        if (has_party) {
            format_parts(&input, known, text);
        } else {
            format_buttons(input.buttons[0], text);
        }
        ledge_text_append(text, "\n");
    }
}

bool ledge_replay_write(const LedgeReplay *replay, const char *path, LedgeDiagnostics *diagnostics) {
    LedgeText text = {0};
    ledge_replay_format(replay, &text);
    if (text.failed) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "out of memory");
    }
    bool written = !text.failed && ledge_file_write(path, text.data, text.length, diagnostics);
    ledge_text_free(&text);
    return written;
}
