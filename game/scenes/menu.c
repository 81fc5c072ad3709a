/* What the scenes' menus share. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <string.h>

#define NARROWEST_LABEL (12 * LETTER_WIDTH)

void menu_step_background(Game *game) {
    showcase_step(&game->showcase);
}

void menu_draw_background(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    if (game->visit.playfield) {
        play_draw_level(game, list, LEDGE_ONE);
    } else {
        showcase_draw(&game->showcase, list, game_view_options(game), fraction);
    }
    ledge_draw_cover(list, LEDGE_RGBA(INK, 130));
}

void menu_move(Game *game, const LedgeControls *controls, int32_t count) {
    int32_t direction = !!(controls->repeated & CONTROL_MENU_DOWN) - !!(controls->repeated & CONTROL_MENU_UP);
    int32_t before = game->current.cursor;
    /* A held key stops at the end, and a fresh press goes round. */
    bool wraps = controls->pressed & (CONTROL_MENU_UP | CONTROL_MENU_DOWN);
    if (direction != 0 && (wraps || !(game->stale & (CONTROL_MENU_UP | CONTROL_MENU_DOWN)))) {
        game->current.cursor =
            wraps ? (before + direction + count) % count : ledge_clamp(before + direction, 0, count - 1);
    }
    if (game->current.cursor != before) {
        game_sound(game, "menu_move");
    }
}

static bool is_pressed(Game *game, const LedgeControls *controls, Control control, const char *sound) {
    bool pressed = controls->pressed & control;
    if (pressed) {
        game_sound(game, sound);
    }
    return pressed;
}

bool menu_confirms(Game *game, const LedgeControls *controls) {
    return is_pressed(game, controls, CONTROL_CONFIRM, "menu_select");
}

bool menu_goes_back(Game *game, const LedgeControls *controls) {
    return is_pressed(game, controls, CONTROL_BACK, "menu_back");
}

bool menu_escapes(Game *game, const LedgeControls *controls) {
    return controls->pressed & CONTROL_PAUSE && menu_goes_back(game, controls);
}

int32_t menu_sideways(const LedgeControls *controls) {
    return !!(controls->repeated & CONTROL_MENU_RIGHT) - !!(controls->repeated & CONTROL_MENU_LEFT);
}

const char *menu_label(const Game *game, uint32_t control) {
    return controls_label(game->device,
                          ledge_input_binding(ledge_window_input(game->window), control, game->device, 0));
}

void menu_draw_prompts(const Game *game, LedgeDrawList *list, const char *confirm, const char *back) {
    const Prompt prompts[] = {{menu_label(game, CONTROL_CONFIRM), confirm},
                              {back ? menu_label(game, CONTROL_BACK) : NULL, back},
                              {0}};
    widget_prompts(list, prompts);
}

void menu_step(Game *game, const Menu *menu, const LedgeControls *controls) {
    game->current.cursor = ledge_min(game->current.cursor, menu->count - 1);
    menu_move(game, controls, menu->count);
    if (menu_escapes(game, controls)) {
        game->current.cursor = menu->count - 1;
    }
    if (menu_confirms(game, controls)) {
        menu->items[game->current.cursor].choose(game);
    }
}

void menu_draw(const Game *game, const Menu *menu, LedgeDrawList *list, int32_t top) {
    int32_t width = NARROWEST_LABEL;
    for (int32_t row = 0; row < menu->count; row++) {
        width = ledge_max(width, (int32_t)strlen(menu->items[row].label) * LETTER_WIDTH);
    }
    width += 2 * ROW_INDENT;
    for (int32_t row = 0; row < menu->count; row++) {
        LedgeRectangle area = {CENTRE - width / 2, top + row * ROW_HEIGHT, width, ROW_HEIGHT};
        bool chosen = row == game->current.cursor;
        if (chosen) {
            widget_highlight(list, area, game->ticks);
        }
        ledge_draw_text(list, CENTRE, area.y + ROW_TEXT_DROP,
                        text_style(chosen ? GOLD : PAPER, LEDGE_ALIGN_CENTRE), menu->items[row].label);
    }
}

void menu_open_options(Game *game) {
    game_push(game, &scene_options);
}

void menu_open_levels(Game *game) {
    game_fade_to(game, &scene_levels);
}

void menu_open_title(Game *game) {
    game_fade_to(game, &scene_title);
}

void menu_play_next(Game *game) {
    game_fade_to(game, &scene_card);
}

void menu_play_over(Game *game) {
    visit_start_over(game);
    game_fade_to(game, &scene_play);
}

void menu_quit(Game *game) {
    game->quitting = true;
}
