/* `ledge blocks`: lists all that a level may use. */
#include "commands/blocks_catalogue.h"
#include "commands/command.h"

#include <string.h>

#define NAME_COLUMNS 24
#define LINE_COLUMNS 100

static const char *string_of(const LedgeJson *object, const char *key) {
    const char *string = ledge_json_string(ledge_json_get(object, key));
    return string ? string : "";
}

/* Writes two columns. The second is wrapped at spaces. */
static void write_row(LedgeText *page, size_t indent, const char *label, const char *text) {
    size_t start = page->length;
    ledge_text_append_repeated(page, ' ', indent);
    ledge_text_append_printable(page, label);
    size_t column = page->failed ? 0 : ledge_utf8_count(page->data + start, page->length - start);
    LedgeText words = {0};
    ledge_text_append_printable(&words, text);
    for (const char *word = ledge_text_string(&words); *(word += strspn(word, " "));) {
        size_t length = strcspn(word, " ");
        size_t width = ledge_utf8_count(word, length);
        if (column + 1 + width > LINE_COLUMNS) {
            ledge_text_append(page, "\n");
            column = 0;
        }
        size_t gap = column < NAME_COLUMNS ? NAME_COLUMNS - column : 1;
        ledge_text_append_repeated(page, ' ', gap);
        ledge_text_append_bytes(page, word, length);
        column += gap + width;
        word += length;
    }
    ledge_text_append(page, "\n");
    page->failed |= words.failed;
    ledge_text_free(&words);
}

static void write_value(LedgeText *text, const char *before, const LedgeJson *value) {
    if (value) {
        ledge_text_append(text, before);
        ledge_json_format_line(value, text);
    }
}

static void write_parameter(LedgeText *page, size_t indent, const LedgeJson *parameter) {
    LedgeText text = {0};
    const LedgeJson *choices = ledge_json_get(parameter, "choices");
    ledge_text_format(&text, "(%s", choices ? "" : string_of(parameter, "type"));
    LEDGE_JSON_EACH(choice, choices) {
        ledge_text_format(&text, "%s%s", ledge_json_string(choice), ledge_json_next(choice) ? " | " : "");
    }
    write_value(&text, ", ", ledge_json_get(parameter, "minimum"));
    write_value(&text, " to ", ledge_json_get(parameter, "maximum"));
    write_value(&text, ", default ", ledge_json_get(parameter, "default"));
    ledge_text_format(&text, "%s) %s",
                      ledge_json_is_true(ledge_json_get(parameter, "required")) ? ", required" : "",
                      string_of(parameter, "description"));
    write_row(page, indent, string_of(parameter, "name"), ledge_text_string(&text));
    page->failed |= text.failed;
    ledge_text_free(&text);
}

static void write_entry(LedgeText *page, const LedgeJson *entry) {
    LedgeText label = {0};
    ledge_text_append(&label, string_of(entry, "name"));
    LEDGE_JSON_EACH(symbol, ledge_json_get(entry, "symbols")) {
        write_value(&label, " ", symbol);
    }
    LedgeText text = {0};
    ledge_text_append(&text, string_of(entry, "description"));
    if (ledge_json_get(entry, "only")) {
        ledge_text_format(&text, " Only for %s.", string_of(entry, "only"));
    }
    const LedgeJson *states = ledge_json_get(entry, "states");
    LEDGE_JSON_EACH(state, ledge_json_count(states) > 1 ? states : NULL) {
        ledge_text_format(&text, "%s%s%s", state == ledge_json_first(states) ? " States: " : "",
                          ledge_json_string(state), ledge_json_next(state) ? ", " : ".");
    }
    write_row(page, 2, ledge_text_string(&label), ledge_text_string(&text));
    LEDGE_JSON_EACH(parameter, ledge_json_get(entry, "parameters")) {
        write_parameter(page, 6, parameter);
    }
    page->failed |= label.failed | text.failed;
    ledge_text_free(&text);
    ledge_text_free(&label);
}

static void write_catalogue(LedgeText *page, const LedgeJson *catalogue) {
    static const struct {
        const char *key, *heading;
    } sections[] = {
        {"blocks", "Blocks, with their symbols"},
        {"properties", "Properties of a block"},
        {"triggers", "Triggers: a rule's \"on\""},
        {"conditions", "Conditions: a rule's \"if\""},
        {"actions", "Actions: a rule's \"do\""},
        {"entities", "Entities, with their symbols"},
        {"abilities", "Abilities: the player's \"abilities\", and what \"grant\" gives"},
        {"motions", "Motions of an entity's state"},
        {"state_properties", "Other properties of a state"},
        {"entity_triggers", "Triggers of an entity's rules"},
        {"themes", "Themes: a room's \"theme\""},
    };
    for (size_t index = 0; index < LEDGE_COUNT(sections); index++) {
        ledge_text_format(page, "%s%s\n", index > 0 ? "\n" : "", sections[index].heading);
        LEDGE_JSON_EACH(entry, ledge_json_get(catalogue, sections[index].key)) {
            if (strstr(sections[index].key, "properties")) {
                write_parameter(page, 2, entry);
            } else {
                write_entry(page, entry);
            }
        }
    }
}

/* A file with no tiles is one of definitions, such as a level includes. */
static LedgeLevel *load(const char *path, const LedgeLoadOptions *options, LedgeDiagnostics *diagnostics) {
    if (!path) {
        return ledge_definitions_load(NULL, options, diagnostics);
    }
    LedgeDocument document;
    LedgeLevel *level = NULL;
    if (ledge_level_read_document(&document, path, options, diagnostics)) {
        if (ledge_json_get(document.root, "tiles")) {
            level = ledge_level_from_document(&document, options);
        } else if (ledge_document_is_sound(&document)) {
            level = ledge_definitions_load(path, options, diagnostics);
        }
    }
    ledge_document_free(&document);
    return level;
}

static CommandStatus print_catalogue(const LedgeLevel *level, const LedgeLoadRecord *record, bool as_json) {
    LedgeJson *catalogue = blocks_catalogue(level, record);
    LedgeText page = {0};
    if (as_json) {
        ledge_json_format(catalogue, &page);
    } else {
        write_catalogue(&page, catalogue);
    }
    bool complete = ledge_json_is_complete(catalogue) && !page.failed;
    if (complete) {
        fputs(ledge_text_string(&page), stdout);
    }
    ledge_text_free(&page);
    ledge_json_free(catalogue);
    return complete ? COMMAND_DONE : command_fail("out of memory");
}

static CommandStatus run(const Invocation *invocation) {
    LedgeLoadRecord record = {0};
    LedgeLoadOptions options = invocation_load_options(invocation);
    options.record = &record;
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level =
        load(invocation->operand_count > 0 ? invocation->operands[0] : NULL, &options, &diagnostics);
    report_messages(&diagnostics);
    CommandStatus status =
        level ? print_catalogue(level, &record, invocation_option(invocation, "json") != NULL)
              : COMMAND_FAILED;
    ledge_level_destroy(level);
    ledge_load_record_free(&record);
    return status;
}

const Command command_blocks = {
    .name = "blocks",
    .summary = "List the blocks, entities and words of rules that a level can use",
    .usage = "[LEVEL]",
    .details = "With a level, or a file of definitions, its own blocks and symbols are listed too.",
    .maximum_operands = 1,
    .options = (const CommandOption[]){{"json", NULL, "Print the list as JSON"}, {0}},
    .loads_levels = true,
    .run = run,
};
