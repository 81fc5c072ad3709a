/* Reads scripts and replays. A mistake ends its line, and the reader goes on with the next. */
#include "analysis/replay_reader.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static bool parse_fixed(const char *text, int64_t *value) {
    const char *end = text;
    *value = ledge_script_take_digits(&end) * LEDGE_ONE;
    if (end != text && *end == '.') {
        int64_t numerator = 0;
        int64_t denominator = 1;
        for (end++; *end >= '0' && *end <= '9' && denominator < INT64_C(1000000000000); end++) {
            numerator = numerator * 10 + (*end - '0');
            denominator *= 10;
        }
        *value += (numerator * LEDGE_ONE + denominator / 2) / denominator;
    }
    return end != text && *end == '\0';
}

/* ---- The header ---- */

static void read_format(Reader *reader) {
    Word word = ledge_script_next_word(reader);
    int64_t format;
    if (!ledge_script_parse_whole(word.text, &format) || format < 1) {
        ledge_script_refuse(reader, word.offset, "expected a format version, such as %d",
                            LEDGE_REPLAY_FORMAT);
    } else if (format > LEDGE_PARTY_REPLAY_FORMAT) {
        ledge_script_refuse(reader, word.offset,
                            "this replay has format %s, from a newer Ledge; this one reads format %d",
                            word.text, LEDGE_PARTY_REPLAY_FORMAT);
        reader->stopped = true;
    }
}

static bool read_hash(Reader *reader, uint64_t *hash) {
    Word word = ledge_script_next_word(reader);
    if (strlen(word.text) != 16 || strspn(word.text, DIGITS "abcdefABCDEF") != 16) {
        ledge_script_refuse(reader, word.offset, "expected a hash of 16 hexadecimal digits");
        return false;
    }
    *hash = strtoumax(word.text, NULL, 16);
    return true;
}

static void read_level_hash(Reader *reader) {
    reader->replay->has_level_hash = read_hash(reader, &reader->replay->level_hash);
}

static void read_final_hash(Reader *reader) {
    reader->replay->has_final_hash = read_hash(reader, &reader->replay->final_hash);
}

static void read_physics_name(Reader *reader) {
    Word name = ledge_script_next_word(reader);
    if (!name.text[0]) {
        ledge_script_refuse(reader, name.offset, "expected the name of a physics profile");
    }
    if (!ledge_replay_set_physics_name(reader->replay, name.text)) {
        ledge_script_run_out_of_memory(reader, name.offset);
    }
    Word rest = ledge_script_next_word(reader);
    reader->replay->physics_chosen = strcasecmp(rest.text, "chosen") == 0;
    if (!reader->replay->physics_chosen) {
        reader->offset = rest.offset;
    }
}

static void read_value(Reader *reader, const LedgeParameter *field, const char *text, size_t offset,
                       int32_t *result) {
    int64_t value;
    if (field->type == LEDGE_CHOICE) {
        *result = ledge_script_find_name(field->choices, text);
        if (*result == LEDGE_NONE) {
            LedgeSuggestion suggestion = {.given = text};
            ledge_suggestion_offer_all(&suggestion, field->choices);
            ledge_script_refuse(reader, offset, "unknown %s \"%s\"%s", field->name, text, suggestion.hint);
        }
    } else if (!(field->type == LEDGE_NUMBER ? parse_fixed(text, &value)
                                             : ledge_script_parse_whole(text, &value))) {
        ledge_script_refuse(reader, offset, "expected a %snumber, 0 or more, for \"%s\"",
                            field->type == LEDGE_NUMBER ? "" : "whole ", field->name);
    } else if (value < field->minimum || value > field->maximum) {
        ledge_script_refuse(reader, offset, "%s is out of range for \"%s\"", text, field->name);
    } else {
        *result = (int32_t)value;
    }
}

/* Reads the rest of a line as NAME=VALUE words. */
static void read_fields(Reader *reader, const LedgeParameter *fields, void *structure) {
    for (Word word = ledge_script_next_word(reader); word.text[0]; word = ledge_script_next_word(reader)) {
        size_t name_length = strcspn(word.text, "=");
        if (!word.text[name_length]) {
            ledge_script_refuse(reader, word.offset, "expected NAME=VALUE, not \"%s\"", word.text);
            return;
        }
        word.text[name_length] = '\0';
        LedgeSuggestion suggestion = {.given = word.text};
        const LedgeParameter *field = fields;
        for (; field->name && strcmp(field->name, word.text) != 0; field++) {
            ledge_suggestion_offer(&suggestion, field->name);
        }
        if (!field->name) {
            ledge_script_refuse(reader, word.offset, "unknown name \"%s\"%s", word.text, suggestion.hint);
            return;
        }
        read_value(reader, field, word.text + name_length + 1, word.offset + name_length + 1,
                   ledge_replay_field(structure, field));
    }
}

static void read_tuning(Reader *reader) {
    LedgeProfile tuning = ledge_replay_tuning(reader->replay);
    read_fields(reader, ledge_profile_parameters, &tuning);
    if (!ledge_replay_set_tuning(reader->replay, tuning)) {
        ledge_script_run_out_of_memory(reader, reader->offset);
    }
}

static void read_start(Reader *reader) {
    read_fields(reader, ledge_replay_start_parameters,
                ledge_replay_entrant_progress(reader->replay, reader->member));
}

/* ---- What a run from a checkpoint starts with ---- */

static bool skip(Reader *reader, const char *expected) {
    size_t length = strlen(expected);
    bool there = strncmp(reader->source->text + reader->offset, expected, length) == 0;
    reader->offset += there ? length : 0;
    return there;
}

static bool expect(Reader *reader, const char *mark, const char *example) {
    if (skip(reader, mark)) {
        return true;
    }
    ledge_script_refuse(reader, reader->offset, "expected \"%s\", as in %s", mark, example);
    return false;
}

/* A number that is followed by the word's end or by `closing`. */
static bool read_integer(Reader *reader, const char *what, int32_t minimum, int32_t maximum, char closing,
                         int32_t *result) {
    size_t offset = reader->offset;
    int64_t sign = skip(reader, "-") ? -1 : 1;
    const char *start = reader->source->text + reader->offset;
    const char *end = start;
    int64_t value = sign * ledge_script_take_digits(&end);
    reader->offset += (size_t)(end - start);
    if (end == start || (ledge_script_is_in_word(reader) && *end != closing) || value < minimum ||
        value > maximum) {
        ledge_script_refuse(reader, offset, "expected %s: a whole number from %" PRId32 " to %" PRId32, what,
                            minimum, maximum);
        return false;
    }
    *result = (int32_t)value;
    return true;
}

static void read_player(Reader *reader) {
    LedgeText buffer = {0};
    const char *name;
    if (ledge_script_read_name(ledge_script_skip_gaps(reader), "a kind of player", &buffer, &name) &&
        !(reader->member ? ledge_replay_set_entrant_kind(reader->replay, reader->member, name)
                         : ledge_replay_set_player(reader->replay, name))) {
        ledge_script_run_out_of_memory(reader, reader->offset);
    }
    ledge_text_free(&buffer);
}

/* A line that is being read, and the names that it points to. */
typedef struct CarriedLine {
    LedgeCarried carried;
    LedgeText room, name, covered;
} CarriedLine;

/* NAME or NAME[INDEX] */
static bool read_indexed_name(Reader *reader, const char *what, CarriedLine *line) {
    return ledge_script_read_name(ledge_script_skip_gaps(reader), what, &line->name, &line->carried.name) &&
           (!skip(reader, "[") ||
            (read_integer(reader, "an index", 0, INT32_MAX, ']', &line->carried.index) &&
             expect(reader, "]", "NAME[2]")));
}

static bool read_place(Reader *reader, CarriedLine *line) {
    LedgeCarried *carried = &line->carried;
    return ledge_script_read_name(ledge_script_skip_gaps(reader), "a room", &line->room, &carried->room) &&
           read_integer(ledge_script_skip_gaps(reader), "a column", 0, INT32_MAX, 0, &carried->cell.column) &&
           read_integer(ledge_script_skip_gaps(reader), "a row", 0, INT32_MAX, 0, &carried->cell.row);
}

static bool read_cell(Reader *reader, CarriedLine *line) {
    LedgeCarried *carried = &line->carried;
    return read_place(reader, line) &&
           ledge_script_read_name(ledge_script_skip_gaps(reader), "a block", &line->name, &carried->name) &&
           (!skip(ledge_script_skip_gaps(reader), "used=") ||
            read_integer(reader, "the charges used", 0, INT32_MAX, 0, &carried->value)) &&
           (!skip(ledge_script_skip_gaps(reader), "covered=") ||
            ledge_script_read_name(reader, "a block", &line->covered, &carried->covered));
}

static bool read_carried_words(Reader *reader, CarriedLine *line) {
    LedgeCarried *carried = &line->carried;
    bool is_switch = carried->kind == LEDGE_CARRIED_SWITCH;
    switch (carried->kind) {
    case LEDGE_CARRIED_CELL:
        return read_cell(reader, line);
    case LEDGE_CARRIED_TIMER:
        return read_place(reader, line) && read_integer(ledge_script_skip_gaps(reader), "the ticks left", 1,
                                                        INT32_MAX, 0, &carried->value);
    case LEDGE_CARRIED_BEATEN:
        return read_place(reader, line) && read_indexed_name(reader, "an entity", line);
    default:
        return read_indexed_name(reader, "a value", line) && expect(reader, "=", "NAME=1") &&
               read_integer(reader, "a value", is_switch ? 0 : INT32_MIN, is_switch ? 1 : INT32_MAX, 0,
                            &carried->value);
    }
}

static bool keep_carried(const Reader *reader, LedgeCarried carried) {
    LedgeReplayExtras *extras = ledge_script_keep_source(reader);
    return extras && ledge_carry_add(&extras->carry, carried);
}

static void read_carried(Reader *reader, LedgeCarriedKind kind) {
    CarriedLine line = {.carried = {.kind = kind,
                                    .player = reader->member,
                                    .offset = ledge_script_skip_gaps(reader)->offset}};
    if (read_carried_words(reader, &line) && !keep_carried(reader, line.carried)) {
        ledge_script_run_out_of_memory(reader, line.carried.offset);
    }
    ledge_text_free(&line.room);
    ledge_text_free(&line.name);
    ledge_text_free(&line.covered);
}

/* ---- Further players ---- */

static bool add_member(Reader *reader, int32_t number) {
    bool added = ledge_replay_entrant_progress(reader->replay, number) ||
                 ledge_replay_set_entrant(reader->replay, NULL, number,
                                          &(LedgeEntrant){.progress = LEDGE_NEW_PROGRESS});
    if (!added) {
        ledge_script_run_out_of_memory(reader, reader->offset);
    }
    return added;
}

static void read_player_count(Reader *reader) {
    int32_t count = 1;
    read_integer(ledge_script_skip_gaps(reader), "a number of players", 1, LEDGE_PLAYER_LIMIT, 0, &count);
    for (int32_t number = 1; number < count; number++) {
        add_member(reader, number);
    }
}

/* `member N`, and perhaps one of the first player's lines. */
static void read_member(Reader *reader) {
    int32_t number;
    if (!read_integer(ledge_script_skip_gaps(reader), "a further player's number", 2, LEDGE_PLAYER_LIMIT, 0,
                      &number) ||
        !add_member(reader, number - 1)) {
        return;
    }
    Word word = ledge_script_next_word(reader);
    int32_t kind = ledge_script_find_name(ledge_carried_kind_names, word.text);
    reader->member = number - 1;
    if (strcasecmp(word.text, "player") == 0) {
        read_player(reader);
    } else if (strcasecmp(word.text, "start") == 0) {
        read_start(reader);
    } else if (kind == LEDGE_CARRIED_ABILITY || kind == LEDGE_CARRIED_VARIABLE) {
        read_carried(reader, (LedgeCarriedKind)kind);
    } else if (word.text[0]) {
        ledge_script_refuse(reader, word.offset,
                            "expected \"player\", \"start\", \"ability\" or \"variable\", not \"%s\"",
                            word.text);
    }
    reader->member = 0;
}

/* ---- Lines ---- */

static const struct {
    const char *name;
    void (*read)(Reader *reader);
    bool repeats;
} keywords[] = {
    {"format", read_format, false},        {"level", read_level_hash, false},
    {"physics", read_physics_name, false}, {"tuning", read_tuning, true},
    {"start", read_start, true},           {"final", read_final_hash, false},
    {"player", read_player, false},        {"players", read_player_count, false},
    {"member", read_member, true},
};

static void refuse_line(Reader *reader, const Word *first) {
    if (first->text[0] == '{' || first->text[0] == '[') {
        ledge_script_refuse(reader, first->offset,
                            "this looks like JSON, but a script has lines such as \"40 right jump\"");
        reader->stopped = true;
        return;
    }
    LedgeSuggestion suggestion = {.given = first->text};
    for (size_t index = 0; index < LEDGE_COUNT(keywords); index++) {
        ledge_suggestion_offer(&suggestion, keywords[index].name);
    }
    ledge_suggestion_offer_all(&suggestion, ledge_carried_kind_names);
    ledge_script_refuse(reader, first->offset,
                        "a line starts with a number of ticks, as in \"40 right jump\", not \"%s\"%s",
                        first->text, suggestion.hint);
}

static void read_keyword(Reader *reader, const Word *first) {
    size_t index = 0;
    while (index < LEDGE_COUNT(keywords) && strcasecmp(keywords[index].name, first->text) != 0) {
        index++;
    }
    if (index == LEDGE_COUNT(keywords)) {
        refuse_line(reader, first);
        return;
    }
    if (reader->keywords_seen & 1U << index && !keywords[index].repeats) {
        ledge_script_refuse(reader, first->offset, "\"%s\" is given twice", first->text);
        return;
    }
    reader->keywords_seen |= 1U << index;
    keywords[index].read(reader);
}

static void read_header_line(Reader *reader, const Word *first) {
    int32_t kind = ledge_script_find_name(ledge_carried_kind_names, first->text);
    if (kind == LEDGE_NONE) {
        read_keyword(reader, first);
    } else {
        read_carried(reader, (LedgeCarriedKind)kind);
    }
    Word rest = ledge_script_next_word(reader);
    if (rest.text[0]) {
        ledge_script_refuse(reader, rest.offset, "unexpected \"%s\" at the end of the line", rest.text);
    }
}

bool ledge_replay_parse(LedgeReplay *replay, const LedgeSource *source, LedgeDiagnostics *diagnostics) {
    *replay = LEDGE_EMPTY_SCRIPT;
    Reader reader = {.replay = replay, .source = source, .diagnostics = diagnostics};
    for (LedgeLine line = {0}; !reader.stopped && ledge_source_next_line(source, &line);) {
        const char *comment = memchr(line.text, '#', line.length);
        reader.offset = line.offset;
        reader.line_end = line.offset + (comment ? (size_t)(comment - line.text) : line.length);
        Word first = ledge_script_next_word(&reader);
        if (strspn(first.text, DIGITS "-.") > 0) {
            /* The mark needs no gap before it. */
            char *mark = strchr(first.text, PART_MARK);
            if (mark) {
                *mark = '\0';
                reader.offset = first.offset + strlen(first.text);
            }
            ledge_script_read_stretch(&reader, &first);
        } else if (first.text[0]) {
            read_header_line(&reader, &first);
        }
    }
    if (reader.failed) {
        ledge_replay_free(replay);
    }
    return !reader.failed;
}

bool ledge_replay_read(LedgeReplay *replay, const char *path, LedgeDiagnostics *diagnostics) {
    *replay = LEDGE_EMPTY_SCRIPT;
    LedgeSource source;
    if (!ledge_source_read(&source, path, diagnostics)) {
        return false;
    }
    bool parsed = ledge_replay_parse(replay, &source, diagnostics);
    ledge_source_free(&source);
    return parsed;
}
