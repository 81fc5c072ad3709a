/* Reads the lines of a script that give input: ticks, and then each player's buttons. */
#include "analysis/replay_reader.h"

#include <string.h>
#include <strings.h>

#define JOIN_AS "join="

static void refuse_button(Reader *reader, const Word *word) {
    LedgeSuggestion suggestion = {.given = word->text};
    ledge_suggestion_offer_all(&suggestion, ledge_button_names);
    ledge_suggestion_offer_all(&suggestion, (const char *const[]){"join", "leave", NULL});
    if (strspn(word->text, DIGITS) > 0) {
        ledge_script_refuse(reader, word->offset,
                            "expected a button, not \"%s\"; each number of ticks starts a new line",
                            word->text);
    } else {
        ledge_script_refuse(reader, word->offset, "unknown button \"%s\"%s", word->text,
                            suggestion.best
                                ? suggestion.hint
                                : "; the buttons are left, right, up, down, jump, run and action");
    }
}

/* One player's words, up to the reader's `line_end`. The name of a kind is kept in `kind`. */
static bool read_part(Reader *reader, int32_t number, LedgePartyInput *input, LedgeText *kind) {
    for (Word word = ledge_script_next_word(reader); word.text[0]; word = ledge_script_next_word(reader)) {
        int32_t button = ledge_script_find_name(ledge_button_names, word.text);
        if (button != LEDGE_NONE) {
            input->buttons[number] |= (LedgeButtons)(1U << button);
        } else if (strcasecmp(word.text, "leave") == 0) {
            input->leaves[number] = true;
        } else if (strcasecmp(word.text, "join") == 0) {
            input->joins[number] = true;
        } else if (strncasecmp(word.text, JOIN_AS, strlen(JOIN_AS)) == 0) {
            input->joins[number] = true;
            reader->offset = word.offset + strlen(JOIN_AS);
            ledge_text_clear(kind);
            if (!ledge_script_read_name(reader, "a kind of player", kind, &input->kinds[number])) {
                return false;
            }
        } else {
            refuse_button(reader, &word);
            return false;
        }
    }
    return true;
}

/* Notes the mark before a part, in case its player turns out not to be in the run. */
static void note_part(Reader *reader, int32_t number, size_t offset) {
    LedgeReplayExtras *extras = ledge_script_keep_source(reader);
    if (!extras) {
        ledge_script_run_out_of_memory(reader, offset);
    } else if (!reader->joined[number] && !extras->parts[number].used) {
        extras->parts[number] = (LedgeReplayPart){true, offset};
    }
}

static bool read_parts(Reader *reader, LedgePartyInput *input, LedgeText *kinds) {
    const char *text = reader->source->text;
    size_t line_end = reader->line_end;
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        size_t start = reader->offset;
        const char *mark = memchr(text + start, PART_MARK, line_end - start);
        reader->line_end = mark ? (size_t)(mark - text) : line_end;
        bool is_empty = !ledge_script_is_in_word(ledge_script_skip_gaps(reader));
        if (!read_part(reader, number, input, &kinds[number])) {
            return false;
        }
        reader->joined[number] |= input->joins[number];
        /* An empty part may only hold a place for a later one. */
        if (number > 0 && !(is_empty && mark)) {
            note_part(reader, number, start - 1);
        }
        if (!mark) {
            return true;
        }
        reader->offset = reader->line_end + 1;
    }
    ledge_script_refuse(reader, reader->line_end,
                        "too many parts: \"%c\" parts the buttons of at most %d players", PART_MARK,
                        LEDGE_PLAYER_LIMIT);
    return false;
}

void ledge_script_read_stretch(Reader *reader, const Word *first) {
    int64_t ticks;
    if (!ledge_script_parse_whole(first->text, &ticks)) {
        ledge_script_refuse(reader, first->offset, "expected a whole number of ticks, 0 or more, not \"%s\"",
                            first->text);
        return;
    }
    if (ticks > LEDGE_REPLAY_TICK_LIMIT - reader->replay->ticks) {
        ledge_script_refuse(reader, first->offset, "too many ticks: a run lasts at most %d",
                            LEDGE_REPLAY_TICK_LIMIT);
        return;
    }
    LedgePartyInput input = {0};
    LedgeText kinds[LEDGE_PLAYER_LIMIT] = {0};
    if (read_parts(reader, &input, kinds) &&
        !ledge_replay_append_party(reader->replay, &input, (int32_t)ticks)) {
        ledge_script_run_out_of_memory(reader, first->offset);
    }
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        ledge_text_free(&kinds[number]);
    }
}
