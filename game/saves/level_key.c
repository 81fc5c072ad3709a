#include "saves/level_key.h"

#include <string.h>

#define REPLACEMENT "\xef\xbf\xbd"
#define MARK "//"

static bool is_utf8(const char *name) {
    uint32_t character;
    size_t size = 1;
    for (size_t left = strlen(name); left > 0 && size > 0; left -= size, name += size) {
        size = ledge_utf8_decode(name, left, &character);
    }
    return size > 0;
}

const char *level_key(const char *name, LedgeArena *arena) {
    if (is_utf8(name)) {
        return name;
    }
    LedgeText text = {0};
    ledge_text_append(&text, "/");
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++) {
        if (*byte > '~' || *byte == '%') {
            ledge_text_format(&text, "%%%02X", *byte);
        } else {
            ledge_text_append_bytes(&text, byte, 1);
        }
    }
    const char *key = text.failed ? NULL : ledge_arena_copy_text(arena, text.data);
    ledge_text_free(&text);
    return key;
}

void level_key_mark_old(LedgeText *text) {
    const char *rest = ledge_text_string(text);
    const char *end = rest + text->length;
    LedgeText marked = {0};
    for (const char *found; (found = strstr(rest, REPLACEMENT));) {
        while (*found && *found != '"') {
            found += found[0] == '\\' && found[1] ? 2 : 1;
        }
        ledge_text_append_bytes(&marked, rest, (size_t)(found - rest));
        if (*found && found[1] == ':') {
            ledge_text_format(&marked, MARK "%zu", marked.length);
        }
        rest = found;
    }
    ledge_text_append_bytes(&marked, rest, (size_t)(end - rest));
    marked.failed |= text->failed;
    ledge_text_free(text);
    *text = marked;
}

void level_key_unmark(char *key) {
    char *slash = strstr(key, REPLACEMENT) ? strrchr(key, '/') : NULL;
    if (slash && slash > key && slash[-1] == '/') {
        slash[-1] = '\0';
    }
}

bool level_key_was(const char *key, const char *name) {
    while (*key && *name) {
        if (ledge_utf8_next(&key) != ledge_utf8_next(&name)) {
            return false;
        }
    }
    return !*key && !*name;
}
