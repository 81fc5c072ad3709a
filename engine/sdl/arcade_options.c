#include "sdl/arcade_options.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

/* An option sets either a flag or a value. */
typedef struct Option {
    const char *name;
    bool *flag;
    const char **value;
} Option;

static size_t count_files(const LedgeArcadeGame *game) {
    size_t count = 0;
    while (count < LEDGE_ARCADE_FILE_LIMIT && game->files[count].name) {
        count++;
    }
    return count;
}

static bool is_option(const char *word, const char *name) {
    size_t length = strlen(name);
    return strncmp(word, "--", 2) == 0 && strncmp(word + 2, name, length) == 0 &&
           (word[2 + length] == '\0' || word[2 + length] == '=');
}

static Option find_option(LedgeArcadeOptions *options, const LedgeArcadeGame *game, const char *word) {
    const Option common[] = {
        {"autoplay", .flag = &options->autoplay}, {"headless", .flag = &options->headless},
        {"log", .flag = &options->log},           {"help", .flag = &options->help},
        {"keys", .value = &options->keys},
    };
    for (size_t index = 0; index < LEDGE_COUNT(common); index++) {
        if (is_option(word, common[index].name)) {
            return common[index];
        }
    }
    for (size_t index = 0; index < count_files(game); index++) {
        if (is_option(word, game->files[index].option)) {
            return (Option){game->files[index].option, .value = &options->paths[index]};
        }
    }
    return (Option){0};
}

static bool refuse(const LedgeArcadeGame *game, const char *word, const char *problem, FILE *errors) {
    LedgeText shown = {0};
    ledge_text_append_printable(&shown, word);
    (void)fprintf(errors, "%s: error: %s %s\n", game->name, ledge_text_string(&shown), problem);
    ledge_text_free(&shown);
    ledge_arcade_write_usage(game, errors);
    return false;
}

bool ledge_arcade_read_options(LedgeArcadeOptions *options, const LedgeArcadeGame *game, int count,
                               char **arguments, FILE *errors) {
    for (int index = 1; index < count; index++) {
        const char *word = arguments[index];
        const char *equals = strchr(word, '=');
        Option option = find_option(options, game, word);
        if (option.flag && !equals) {
            *option.flag = true;
        } else if (!option.value) {
            return refuse(game, word, "is not an option", errors);
        } else if (!equals && index + 1 == count) {
            return refuse(game, word, "needs a value", errors);
        } else {
            *option.value = equals ? equals + 1 : arguments[++index];
        }
    }
    if (options->keys && options->keys[strspn(options->keys, LEDGE_ARCADE_LETTERS)] != '\0') {
        return refuse(game, "--keys", "takes only the letters u, l, d, r, a and .", errors);
    }
    return true;
}

void ledge_arcade_write_usage(const LedgeArcadeGame *game, FILE *stream) {
    (void)fprintf(stream,
                  "usage: %s [OPTION]...\n"
                  "  --autoplay       let the computer play\n"
                  "  --headless       no window: play to the end, or for %d seconds of game time\n"
                  "  --keys LETTERS   play one letter a tick, then stop: u, l, d, r, a (action) or . (none)\n"
                  "  --log            print what happens, as lines of JSON\n",
                  game->name, game->headless_seconds);
    for (size_t index = 0; index < count_files(game); index++) {
        const LedgeArcadeFile *file = &game->files[index];
        int padding = ledge_max((int32_t)strlen("settings") - (int32_t)strlen(file->option), 0);
        (void)fprintf(stream, "  --%s FILE%*s  in place of %s\n", file->option, padding, "", file->name);
    }
}

/* A file that is nowhere keeps its bare name, and reading it then says that it is missing. */
static const char *find_file(const char *const *folders, size_t count, const char *name, LedgeArena *arena) {
    const char *found = NULL;
    for (size_t index = 0; index < count && !found; index++) {
        char *path = folders[index] ? ledge_path_join(folders[index], name) : NULL;
        found = path && ledge_file_exists(path) ? ledge_arena_copy_text(arena, path) : NULL;
        free(path);
    }
    return found ? found : name;
}

void ledge_arcade_find_files(LedgeArcadeOptions *options, const LedgeArcadeGame *game, const char *program,
                             LedgeArena *arena) {
    char *beside = program && ledge_path_name(program) != program ? ledge_path_folder(program) : NULL;
    char *above = beside ? ledge_path_join(beside, "..") : NULL;
    const char *const folders[] = {game->folder, beside, above};
    for (size_t index = 0; index < count_files(game); index++) {
        if (!options->paths[index]) {
            options->paths[index] = find_file(folders, LEDGE_COUNT(folders), game->files[index].name, arena);
        }
    }
    free(above);
    free(beside);
}
