/* What a game asks of the system that needs no window: the time, and a folder for its saves. */
#include "ledge/text.h"
#include "ledge/window.h"
#include "os/clock.h"
#include "os/paths.h"
#include "os/user_files.h"

#include <stdlib.h>
#include <string.h>

int64_t ledge_time_now(void) {
    return ledge_os_nanoseconds();
}

char *ledge_user_folder(const char *program) {
    char *data_folder = ledge_os_data_folder();
    LedgeText path = {0};
    if (data_folder) {
        bool separated = ledge_os_is_separator(data_folder[strlen(data_folder) - 1]);
        ledge_text_format(&path, "%s%s%s/", data_folder, separated ? "" : "/", program);
    }
    bool made = data_folder && !path.failed && ledge_os_create_private_folder(path.data) == 0;
    free(data_folder);
    if (!made) {
        ledge_text_free(&path);
        return NULL;
    }
    return ledge_text_take(&path);
}
