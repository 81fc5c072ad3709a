/* A game's title and its files' names, where other systems are stricter than this one. */
#include "export/export.h"

#include "ledge/hash.h"

#include <ctype.h>
#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wctype.h>

enum {
    /* The name stands twice in the program's path, of which Windows allows 260 characters. */
    FILE_NAME_BYTES = 60,
    SAVE_NAME_BYTES = 40,
};

static bool is_forbidden(uint32_t character) {
    return character < ' ' || (character < 0x80 && strchr("<>:\"/\\|?*", (int)character));
}

/* Whether the part of a name before any dot is one of `words`, in either case. '#' stands for a digit. */
static bool has_stem(const char *name, const char *const *words) {
    size_t length = strcspn(name, "./");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    bool found = false;
    for (; *words && !found; words++) {
        size_t letters = strcspn(*words, "#");
        found = length == strlen(*words) && strncasecmp(name, *words, letters) == 0 &&
                (letters == length || isdigit((unsigned char)name[letters]));
    }
    return found;
}

static bool is_device(const char *name) {
    return has_stem(
        name, (const char *const[]){"con", "prn", "aux", "nul", "com#", "lpt#", "conin$", "conout$", NULL});
}

const char *name_for_file(Bundle *bundle, const char *title) {
    /* A program lies beside these. */
    static const char *const neighbours[] = {"assets", "game", "licences", "export", NULL};
    LedgeText name = {0};
    bool gap = false;
    for (uint32_t character; name.length < FILE_NAME_BYTES && (character = ledge_utf8_next(&title));) {
        if (character == ' ' || is_forbidden(character) || ledge_character_is_control(character) ||
            character == LEDGE_REPLACEMENT_CHARACTER) {
            gap = name.length > 0;
        } else if (name.length > 0 || (character != '.' && character != '-')) {
            ledge_text_append(&name, gap ? " " : "");
            ledge_text_append_character(&name, character);
            gap = false;
        }
    }
    while (name.length > 0 && strchr(". ", name.data[name.length - 1])) {
        name.data[--name.length] = '\0';
    }
    const char *text = name.length > 0 ? name.data : "Untitled";
    const char *result =
        bundle_format(bundle, "%s%s", is_device(text) || has_stem(text, neighbours) ? "Play " : "", text);
    ledge_text_free(&name);
    return result;
}

const char *name_for_saves(Bundle *bundle, const char *title) {
    char stem[SAVE_NAME_BYTES + 1] = "";
    size_t length = 0;
    for (const unsigned char *next = (const unsigned char *)title; *next && length < SAVE_NAME_BYTES;
         next++) {
        if (*next < 0x80 && isalnum(*next)) {
            stem[length++] = (char)tolower(*next);
        } else if (length > 0 && stem[length - 1] != '-') {
            stem[length++] = '-';
        }
    }
    length -= length > 0 && stem[length - 1] == '-';
    return bundle_format(bundle, "%.*s%s-%08" PRIx32, (int)length, stem, length ? "" : "game",
                         (uint32_t)ledge_hash_text(LEDGE_HASH_START, title));
}

/* NULL, or words that follow "its name". */
static const char *find_fault(const char *name, ExportTarget target) {
    for (const char *next = name; *next;) {
        uint32_t character = 0;
        size_t size = ledge_utf8_decode(next, strlen(next), &character);
        if (size == 0) {
            return "is not in UTF-8";
        }
        if (target == TARGET_WINDOWS && character != '/' && is_forbidden(character)) {
            return "has a character that Windows forbids: one of < > : \" \\ | ? *, or a control character";
        }
        if (target == TARGET_WINDOWS && (next == name || next[-1] == '/') && is_device(next)) {
            return "is one that Windows keeps for a device, as it does CON, PRN, AUX, NUL, COM1 and LPT1";
        }
        next += size;
        if (target == TARGET_WINDOWS && (character == '.' || character == ' ') && (!*next || *next == '/')) {
            return "has a part that ends in a dot or a space, which Windows drops";
        }
    }
    return NULL;
}

static bool differ_only_in_case(const char *first, const char *second) {
    uint32_t one = 0;
    uint32_t other = 0;
    do {
        one = ledge_utf8_next(&first);
        other = ledge_utf8_next(&second);
    } while (one && (one == other ||
                     (one <= 0xFFFF && other <= 0xFFFF && towupper((wint_t)one) == towupper((wint_t)other))));
    return one == other;
}

void names_check(const Bundle *bundle, ExportTarget target) {
    /* Windows folds the case of every script. */
    (void)setlocale(LC_CTYPE, "C.UTF-8");
    for (uint32_t index = 0; index < bundle->files.count; index++) {
        const BundleFile *file = &bundle->files.items[index];
        const char *source = file->source ? file->source : file->name;
        const char *fault = find_fault(file->name, target);
        if (fault) {
            ledge_report_file(bundle->diagnostics, LEDGE_ERROR, source,
                              "rename this to export it: its name %s", fault);
        }
        for (uint32_t earlier = 0; target == TARGET_WINDOWS && earlier < index; earlier++) {
            const BundleFile *other = &bundle->files.items[earlier];
            if (differ_only_in_case(other->name, file->name)) {
                ledge_report_file(bundle->diagnostics, LEDGE_ERROR, source,
                                  "rename this to export it: its name differs from \"%s\" only in case, so "
                                  "Windows would take the two for one file",
                                  other->source ? other->source : other->name);
            }
        }
    }
    (void)setlocale(LC_CTYPE, "C");
}
