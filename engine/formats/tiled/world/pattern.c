#include "formats/tiled/world/pattern.h"

#include "ledge/text.h"

#include <stdlib.h>
#include <string.h>

#define UNBOUNDED UINT32_MAX
#define DEPTH_LIMIT 400
#define DIGITS "0123456789"

typedef struct Parser {
    Pattern *pattern;
    const char *cursor;
    const char *problem;
} Parser;

static PatternNode *add_node(Parser *parser, PatternNodeType type, uint32_t least, uint32_t most) {
    PatternNode *node = &parser->pattern->nodes[parser->pattern->node_count++];
    *node = (PatternNode){.type = type, .least = least, .most = most};
    return node;
}

static bool consume(Parser *parser, const char *text) {
    bool is_there = strncmp(parser->cursor, text, strlen(text)) == 0;
    parser->cursor += is_there ? strlen(text) : 0;
    return is_there;
}

static void require(Parser *parser, bool holds, const char *problem) {
    parser->problem = parser->problem || holds ? parser->problem : problem;
}

static bool is_word(uint32_t character) {
    return (character >= '0' && character <= '9') || character == '_' ||
           ((character | ' ') >= 'a' && (character | ' ') <= 'z');
}

/* One character, or a class such as \d. */
static PatternNode *parse_character(Parser *parser) {
    bool escaped = consume(parser, "\\");
    require(parser, *parser->cursor, "it ends too early");
    uint32_t character = *parser->cursor ? ledge_utf8_next(&parser->cursor) : 0;
    if (!escaped || !is_word(character) || character == '_') {
        return add_node(parser, PATTERN_RANGE, character, character);
    }
    uint32_t letter = character | ' ';
    require(parser, strchr("dsw", (int)letter),
            "of escaped letters, only \\d, \\s, \\w and their opposites are read");
    PatternNode *node = letter == 'd'   ? add_node(parser, PATTERN_RANGE, '0', '9')
                        : letter == 's' ? add_node(parser, PATTERN_RANGE, ' ', ' ')
                                        : add_node(parser, PATTERN_WORD, 0, 0);
    node->negated = letter != character;
    return node;
}

static PatternNode *parse_set(Parser *parser) {
    PatternNode *set = add_node(parser, PATTERN_SET, 0, 0);
    set->negated = consume(parser, "^");
    while (!parser->problem && (!set->child || !consume(parser, "]"))) {
        require(parser, *parser->cursor, "a \"[\" is not closed");
        require(parser, !consume(parser, "[:"), "classes such as [:digit:] are not read");
        PatternNode *range = parse_character(parser);
        if (parser->cursor[0] == '-' && parser->cursor[1] != ']' && range->type == PATTERN_RANGE &&
            range->least == range->most && consume(parser, "-")) {
            range->most = parse_character(parser)->least;
        }
        range->next = set->child;
        set->child = range;
    }
    return set;
}

static PatternNode *parse_alternatives(Parser *parser, uint32_t capture);

static PatternNode *parse_group(Parser *parser) {
    bool captures = !consume(parser, "?:");
    if (captures && (consume(parser, "?<") || consume(parser, "?P<"))) {
        while (is_word((unsigned char)*parser->cursor)) {
            parser->cursor++;
        }
        require(parser, consume(parser, ">"), "lookaround is not read");
    }
    require(parser, *parser->cursor != '?',
            "of groups that start \"(?\", only \"(?:\" and named ones are read");
    PatternNode *group = parse_alternatives(parser, captures ? ++parser->pattern->capture_count : 0);
    require(parser, consume(parser, ")"), "a \"(\" is not closed");
    return group;
}

static PatternNode *parse_atom(Parser *parser) {
    require(parser, !strchr("*+?", *parser->cursor), "a \"*\", \"+\" or \"?\" has nothing to repeat");
    return consume(parser, "(")   ? parse_group(parser)
           : consume(parser, "[") ? parse_set(parser)
           : consume(parser, ".") ? add_node(parser, PATTERN_RANGE, 0, UNBOUNDED)
           : consume(parser, "^") ? add_node(parser, PATTERN_START, 0, 0)
           : consume(parser, "$") ? add_node(parser, PATTERN_END, 0, 0)
                                  : parse_character(parser);
}

static uint32_t parse_count(const char **cursor, uint32_t otherwise) {
    size_t digits = strspn(*cursor, DIGITS);
    uint32_t count = digits == 0 ? otherwise : digits > 4 ? UINT16_MAX : (uint32_t)strtoul(*cursor, NULL, 10);
    *cursor += digits;
    return count;
}

/* {2}, {2,} or {2,5}. Any other brace stands for itself. */
static PatternNode *parse_braces(Parser *parser) {
    const char *cursor = parser->cursor + 1;
    if (*parser->cursor != '{' || strspn(cursor, DIGITS) == 0) {
        return NULL;
    }
    uint32_t least = parse_count(&cursor, 0);
    uint32_t most = least;
    if (*cursor == ',') {
        cursor++;
        most = parse_count(&cursor, UNBOUNDED);
    }
    if (*cursor != '}') {
        return NULL;
    }
    parser->cursor = cursor + 1;
    return add_node(parser, PATTERN_REPEAT, least, most);
}

static PatternNode *parse_piece(Parser *parser) {
    PatternNode *atom = parse_atom(parser);
    PatternNode *repeat = consume(parser, "*")   ? add_node(parser, PATTERN_REPEAT, 0, UNBOUNDED)
                          : consume(parser, "+") ? add_node(parser, PATTERN_REPEAT, 1, UNBOUNDED)
                          : consume(parser, "?") ? add_node(parser, PATTERN_REPEAT, 0, 1)
                                                 : parse_braces(parser);
    if (repeat) {
        repeat->child = atom;
        repeat->negated = consume(parser, "?");
    }
    return repeat ? repeat : atom;
}

static PatternNode *parse_alternatives(Parser *parser, uint32_t capture) {
    PatternNode *group = add_node(parser, PATTERN_GROUP, capture, 0);
    PatternNode **branch = &group->child;
    do {
        *branch = add_node(parser, PATTERN_BRANCH, 0, 0);
        for (PatternNode **piece = &(*branch)->child; !parser->problem && !strchr("|)", *parser->cursor);
             piece = &(*piece)->next) {
            *piece = parse_piece(parser);
        }
        branch = &(*branch)->next;
    } while (!parser->problem && consume(parser, "|"));
    return group;
}

const char *ledge_pattern_compile(Pattern *pattern, const char *expression) {
    Parser parser = {.pattern = pattern, .cursor = expression};
    pattern->node_count = pattern->capture_count = 0;
    pattern->ignores_case = consume(&parser, "(?i)");
    require(&parser, strlen(expression) < PATTERN_LENGTH_LIMIT, "it is longer than the limit of 254 bytes");
    parse_alternatives(&parser, 0);
    require(&parser, !*parser.cursor, "a \")\" has no \"(\"");
    return parser.problem;
}

/* A group or a repeat that is under way, with what it is a part of. */
typedef struct Frame {
    const PatternNode *node;
    const char *start;
    uint32_t count;
    const struct Frame *outer;
} Frame;

typedef struct Matcher {
    const Pattern *pattern;
    const char *text;
    Capture *captures;
    size_t budget;
    int depth;
} Matcher;

static bool contains(const PatternNode *node, uint32_t character, uint32_t other_case) {
    bool found = node->type == PATTERN_WORD && is_word(character);
    if (node->type == PATTERN_RANGE) {
        found = (character >= node->least && character <= node->most) ||
                (other_case >= node->least && other_case <= node->most);
    }
    for (const PatternNode *range = node->child; range && !found; range = range->next) {
        found = contains(range, character, other_case);
    }
    return found != node->negated;
}

/* Moves past a character if the node matches it. */
static bool take(const Matcher *matcher, const PatternNode *node, const char **place) {
    uint32_t character = **place ? ledge_utf8_next(place) : 0;
    bool has_case = matcher->pattern->ignores_case && (character | ' ') >= 'a' && (character | ' ') <= 'z';
    return character && contains(node, character, has_case ? character ^ ' ' : character);
}

static bool match(Matcher *matcher, const PatternNode *node, const char *place, const Frame *frame);

static bool repeat(Matcher *matcher, Frame turn) {
    const PatternNode *node = turn.node;
    bool may_end = turn.count >= node->least;
    return (may_end && node->negated && match(matcher, node->next, turn.start, turn.outer)) ||
           (turn.count < node->most && match(matcher, node->child, turn.start, &turn)) ||
           (may_end && !node->negated && match(matcher, node->next, turn.start, turn.outer));
}

/* Goes on after the inside of a group or a repeat has matched. */
static bool leave(Matcher *matcher, const Frame *frame, const char *place) {
    const PatternNode *node = frame->node;
    if (node->type == PATTERN_REPEAT) {
        return place == frame->start ? match(matcher, node->next, place, frame->outer)
                                     : repeat(matcher, (Frame){node, place, frame->count + 1, frame->outer});
    }
    Capture unused = {0};
    Capture *capture =
        node->least && node->least <= PATTERN_CAPTURES ? &matcher->captures[node->least - 1] : &unused;
    Capture before = *capture;
    *capture = (Capture){frame->start, place};
    bool matches = match(matcher, node->next, place, frame->outer);
    *capture = matches ? *capture : before;
    return matches;
}

static bool match_from(Matcher *matcher, const PatternNode *node, const char *place, const Frame *frame) {
    for (; node; node = node->next) {
        if (node->type == PATTERN_REPEAT) {
            return repeat(matcher, (Frame){node, place, 0, frame});
        }
        if (node->type == PATTERN_GROUP) {
            const PatternNode *branch = node->child;
            while (branch && !match(matcher, branch->child, place, &(Frame){node, place, 0, frame})) {
                branch = branch->next;
            }
            return branch != NULL;
        }
        if (node->type == PATTERN_START ? place != matcher->text
            : node->type == PATTERN_END ? *place != '\0'
                                        : !take(matcher, node, &place)) {
            return false;
        }
    }
    return !frame || leave(matcher, frame, place);
}

static bool match(Matcher *matcher, const PatternNode *node, const char *place, const Frame *frame) {
    if (matcher->budget == 0 || matcher->depth == DEPTH_LIMIT) {
        matcher->budget = 0;
        return false;
    }
    matcher->budget--;
    matcher->depth++;
    bool matches = match_from(matcher, node, place, frame);
    matcher->depth--;
    return matches;
}

bool ledge_pattern_search(const Pattern *pattern, const char *text, Capture captures[PATTERN_CAPTURES],
                          size_t *budget) {
    Matcher matcher = {.pattern = pattern, .text = text, .captures = captures, .budget = *budget};
    memset(captures, 0, PATTERN_CAPTURES * sizeof *captures);
    bool found = match(&matcher, pattern->nodes, text, NULL);
    while (!found && *text) {
        ledge_utf8_next(&text);
        found = match(&matcher, pattern->nodes, text, NULL);
    }
    *budget = matcher.budget;
    return found;
}
