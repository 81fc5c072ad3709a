#include "scenes/scenes.h"
#include "scenes/widgets.h"

#define SHOWN_TICKS 90
#define DIALOG_WIDTH 140

static void step(Game *game, const LedgeControls *controls) {
    if (game->current.ticks >= SHOWN_TICKS || controls->pressed & (CONTROL_CONFIRM | CONTROL_RESTART)) {
        play_follow_death(game);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    pointer_mark_all(&game->pointer, list, CONTROL_CONFIRM);
    LedgeRectangle inside = menu_draw_dialog(game, list, DIALOG_WIDTH, LINE_HEIGHT, "Time up");
    widget_icon(list, "hud.clock", CENTRE - 12, inside.y - 1, 0);
    ledge_draw_text(list, CENTRE + 4, inside.y, text_style(RED, LEDGE_ALIGN_LEFT), "0");
}

const Scene scene_time_up = {"time_up", NULL, step, draw};
