/* What a game asks of the system that needs no window: the time, and a folder for its saves. */
#include "ledge/file.h"
#include "ledge/window.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

int64_t ledge_time_now(void) {
    int64_t count = (int64_t)SDL_GetPerformanceCounter();
    int64_t frequency = (int64_t)SDL_GetPerformanceFrequency();
    return count / frequency * LEDGE_NANOSECONDS_PER_SECOND +
           count % frequency * LEDGE_NANOSECONDS_PER_SECOND / frequency;
}

static bool is_empty(const char *text) {
    return text && !*text;
}

static char *default_user_folder(const char *home, const char *program) {
    LedgeText path = {0};
    ledge_text_format(&path, "%s/.local/share/%s/", home, program);
    if (path.failed || !ledge_folder_create(path.data, NULL)) {
        ledge_text_free(&path);
        return NULL;
    }
    return ledge_text_take(&path);
}

char *ledge_user_folder(const char *program) {
    /* An empty variable counts as unset, where SDL would take it for the root. */
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (is_empty(data_home) || (!data_home && is_empty(home))) {
        return home && *home ? default_user_folder(home, program) : NULL;
    }
    char *found = SDL_GetPrefPath(NULL, program);
    char *folder = found ? strdup(found) : NULL;
    SDL_free(found);
    return folder;
}
