/* The regular expressions with which a Tiled world picks its maps by their names. They are Perl's, without
 * lookaround and back references. No system has those in its C library. */
#ifndef FORMATS_TILED_WORLD_PATTERN_H
#define FORMATS_TILED_WORLD_PATTERN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PATTERN_LENGTH_LIMIT 255
#define PATTERN_CAPTURES 2

typedef enum PatternNodeType {
    PATTERN_SET,    /* any one of its children, which are ranges; or if `negated`, none of them */
    PATTERN_RANGE,  /* characters from `least` to `most`; or if `negated`, the others */
    PATTERN_WORD,   /* letters, digits and "_"; or if `negated`, the others */
    PATTERN_GROUP,  /* its children are the alternatives; `least` is the number of its capture, or 0 */
    PATTERN_BRANCH, /* its children, one after another */
    PATTERN_REPEAT, /* its child, from `least` to `most` times; as few as will do if `negated` */
    PATTERN_START,
    PATTERN_END,
} PatternNodeType;

typedef struct PatternNode {
    PatternNodeType type;
    uint32_t least, most;
    bool negated;
    struct PatternNode *child, *next;
} PatternNode;

typedef struct Pattern {
    PatternNode nodes[2 * PATTERN_LENGTH_LIMIT + 2]; /* no character makes more than two */
    size_t node_count;
    uint32_t capture_count;
    bool ignores_case;
} Pattern;

typedef struct Capture {
    const char *start, *end; /* NULL if its group took no part */
} Capture;

/* Returns NULL, or what is wrong with the expression. */
const char *ledge_pattern_compile(Pattern *pattern, const char *expression);

/* Whether it matches some part of a text. Each step uses up one of `*budget`, and at 0 the search fails. */
bool ledge_pattern_search(const Pattern *pattern, const char *text, Capture captures[PATTERN_CAPTURES],
                          size_t *budget);

#endif
