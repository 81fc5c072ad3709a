/* What a running command asks of its command line, and how it reports. */
#include "commands/help.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

const char *invocation_option(const Invocation *invocation, const char *name) {
    const CommandOption *options = invocation->command->options;
    for (size_t index = 0; options && options[index].name; index++) {
        if (strcmp(options[index].name, name) == 0) {
            return invocation->values[index];
        }
    }
    assert(false && "the command has no such option");
    return NULL;
}

bool invocation_integer(const Invocation *invocation, const char *name, int64_t minimum, int64_t maximum,
                        int64_t *result) {
    const char *text = invocation_option(invocation, name);
    if (!text) {
        return true;
    }
    char *end;
    errno = 0;
    intmax_t value = strtoimax(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || value < minimum || value > maximum) {
        invocation_misuse(invocation, "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                          name, minimum, maximum, text);
        return false;
    }
    *result = value;
    return true;
}

CommandStatus command_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_error_list(format, arguments);
    va_end(arguments);
    return COMMAND_FAILED;
}

CommandStatus invocation_misuse(const Invocation *invocation, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report_error_list(format, arguments);
    va_end(arguments);
    help_print_usage(invocation->command, stderr);
    fprintf(stderr, "`ledge help %s` tells more.\n", invocation->command->name);
    return COMMAND_MISUSED;
}

int32_t invocation_hero(const Invocation *invocation, const Identity *identity, const char *path,
                        LedgeDiagnostics *diagnostics) {
    return invocation->hero ? identity_require_hero(identity, invocation->hero, path, diagnostics) : 0;
}

LedgeLevel *invocation_read_level(const Invocation *invocation, const char *path,
                                  LedgeDiagnostics *diagnostics) {
    LedgeLoadOptions options = invocation_load_options(invocation);
    if (!invocation->hero) {
        return ledge_level_load(path, &options, diagnostics);
    }
    Pack pack;
    pack_load_around(&pack, path, diagnostics);
    int32_t hero = invocation_hero(invocation, &pack.identity, path, diagnostics);
    LedgeLevel *level = NULL;
    if (hero != LEDGE_NONE) {
        level =
            ledge_level_load_as(path, hero_player(&pack.identity.heroes.items[hero]), &options, diagnostics);
    }
    if (level) {
        level->hero = ledge_arena_copy_text(&level->arena, pack.identity.heroes.items[hero].sprite);
    }
    pack_free(&pack);
    return level;
}

LedgeLevel *invocation_load_level(const Invocation *invocation, const char *path) {
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = invocation_read_level(invocation, path, &diagnostics);
    report_messages(&diagnostics);
    return level;
}
