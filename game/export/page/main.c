/* The game in a page, which calls these and paces the frames. */
#include "export/page/page.h"

#include "controls.h"
#include "game.h"
#include "ledge/ability.h"
#include "ledge/cast.h"
#include "scenes/scenes.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(LEDGE_BUTTON_ACTION == 1 << 6 && CONTROL_RESTART == 1 << 7 && CONTROL_PAUSE == 1 << 8 &&
                   CONTROL_MENU_LEFT == 1 << 9 && CONTROL_CONFIRM == 1 << 13 && CONTROL_BACK == 1 << 14,
               "touch.js has these bits too");

static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
const LedgeLoadOptions page_load_options = {.extensions = extensions};

PAGE_CALLS Game *page_start(const char *path, bool offers_editor);
PAGE_CALLS uint32_t page_frame(Game *game, double milliseconds);
PAGE_CALLS void page_leave(Game *game);

/* Returns NULL after printing why. */
Game *page_start(const char *path, bool offers_editor) {
    static char *kept_path;
    kept_path = strdup(path);
    return game_open(&(GameRequest){.path = kept_path,
                                    .load = page_load_options,
                                    .user_folder = "/user",
                                    .offers_editor = offers_editor});
}

uint32_t page_frame(Game *game, double milliseconds) {
    LedgeLoop loop = game_loop(game);
    if (!ledge_window_advance(game->window, &loop, (int64_t)(milliseconds * 1e6))) {
        game_settle(game);
        return 0;
    }
    const Playfield *playfield = game->visit.playfield;
    bool wants_editor = game->wants_editor;
    game->wants_editor = false;
    return PAGE_RUNNING | (wants_editor ? PAGE_WANTS_EDITOR : 0) |
           (game->current.scene == &scene_play ? PAGE_IN_LEVEL : 0) |
           (playfield && ledge_world_uses_button(playfield->world, LEDGE_BUTTON_ACTION) ? PAGE_USES_ACTION
                                                                                        : 0) |
           (game->device == LEDGE_DEVICE_PAD ? PAGE_USES_PAD : 0) |
           (game->current.scene == &scene_title ? PAGE_AT_TITLE : 0);
}

/* A hidden page may be closed without notice, so a win or a gem that is not yet saved is saved now. */
void page_leave(Game *game) {
    const Playfield *playfield = game->visit.playfield;
    if (playfield && playfield_outcome(playfield) == LEDGE_WON) {
        visit_settle(game);
    } else if (game->save.has_new_gems) {
        game_write_save(game);
    }
}
