/* What the scenes' menus share. */
#include "os/page.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#define NARROWEST_LABEL (12 * LETTER_WIDTH)
#define ROWS_PER_NOTCH 3

void menu_add(Menu *menu, const char *label, void (*choose)(Game *game)) {
    if (!OS_IS_PAGE || choose != menu_quit) {
        menu->items[menu->count++] = (MenuItem){label, choose};
    }
}

void menu_step_background(Game *game) {
    showcase_step(&game->showcase);
}

void menu_draw_background(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    if (game->visit.playfield) {
        play_draw_level(game, list, LEDGE_ONE);
    } else if (game->waiting_count > 0 && game->waiting[0].scene == &scene_map) {
        map_draw_ground(game, list);
    } else {
        title_draw_backing(game, list, fraction);
    }
    ledge_draw_cover(list, LEDGE_RGBA(INK, 130));
}

static void move_to(Game *game, int32_t row) {
    if (game->current.cursor != row) {
        game->current.cursor = row;
        game_sound(game, "menu_move");
    }
}

/* A key that was already held when the scene began does not repeat in it. */
static int32_t direction_of(const Game *game, const LedgeControls *controls, Control less, Control more) {
    uint32_t active = controls->pressed | (controls->repeated & ~game->stale);
    return !!(active & more) - !!(active & less);
}

static void move_by_keys(Game *game, const LedgeControls *controls, int32_t count) {
    int32_t row = game->current.cursor + direction_of(game, controls, CONTROL_MENU_UP, CONTROL_MENU_DOWN);
    /* A held key stops at the end, and a fresh press goes round. */
    bool wraps = controls->pressed & (CONTROL_MENU_UP | CONTROL_MENU_DOWN);
    move_to(game, wraps ? (row + count) % count : ledge_clamp(row, 0, count - 1));
    game_consume(game, controls, CONTROL_MENU_UP | CONTROL_MENU_DOWN);
}

void menu_move(Game *game, const LedgeControls *controls, int32_t count) {
    move_by_keys(game, controls, count);
    move_to(game, ledge_clamp(game->current.cursor + game->pointer.wheel, 0, count - 1));
}

void menu_move_in_list(Game *game, const LedgeControls *controls, int32_t count, int32_t shown) {
    SceneState *state = &game->current;
    if (count <= shown) {
        menu_move(game, controls, count);
        return;
    }
    int32_t before = state->cursor;
    move_by_keys(game, controls, count);
    move_to(game, ledge_clamp(state->cursor + menu_sideways(game, controls) * shown, 0, count - 1));
    /* Keys keep the cursor in the middle. The pointer must not, or the rows would run away from it. */
    if (state->cursor != before) {
        menu_centre_list(game, count, shown);
    }
    int32_t scroll = ledge_clamp(state->scroll + game->pointer.wheel * ROWS_PER_NOTCH, 0, count - shown);
    move_to(game, state->cursor + scroll - state->scroll);
    state->scroll = scroll;
}

void menu_centre_list(Game *game, int32_t count, int32_t shown) {
    game->current.scroll = ledge_clamp(game->current.cursor - shown / 2, 0, ledge_max(count - shown, 0));
}

void menu_draw_scroll_bar(Game *game, LedgeDrawList *list, LedgeRectangle track, int32_t count,
                          int32_t shown) {
    if (count <= shown) {
        return;
    }
    LedgeRectangle thumb = {track.x + 2, track.y + track.height * game->current.scroll / count, 2,
                            ledge_max(track.height * shown / count, 4)};
    ledge_draw_rectangle(list, thumb, LEDGE_RGB(DIM));
    pointer_mark(&game->pointer, list, (Target){.area = track, .control = CONTROL_MENU_RIGHT});
    track.height = thumb.y + thumb.height - track.y;
    pointer_mark(&game->pointer, list, (Target){.area = track});
    track.height -= thumb.height;
    pointer_mark(&game->pointer, list, (Target){.area = track, .control = CONTROL_MENU_LEFT});
}

void menu_mark_row(Game *game, const LedgeDrawList *list, LedgeRectangle area, int32_t row) {
    pointer_mark(&game->pointer, list,
                 (Target){area, .selects = true, row, game->current.column, .control = CONTROL_CONFIRM});
}

static bool is_pressed(Game *game, const LedgeControls *controls, Control control, const char *sound) {
    bool pressed = controls->pressed & control;
    if (pressed) {
        game_consume(game, controls, control);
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

int32_t menu_sideways(const Game *game, const LedgeControls *controls) {
    return direction_of(game, controls, CONTROL_MENU_LEFT, CONTROL_MENU_RIGHT);
}

const char *menu_label(const Game *game, uint32_t control) {
    if (ledge_os_is_touched()) {
        return controls_touch_label(control);
    }
    return controls_label(game->device,
                          ledge_input_binding(ledge_window_input(game->window), control, game->device, 0));
}

void menu_draw_prompts(Game *game, LedgeDrawList *list, const char *confirm, const char *back) {
    const Prompt prompts[] = {{menu_label(game, CONTROL_CONFIRM), confirm},
                              {back ? menu_label(game, CONTROL_BACK) : NULL, back},
                              {0}};
    widget_prompts(list, &game->pointer, prompts, (const uint32_t[]){CONTROL_CONFIRM, CONTROL_BACK});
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

void menu_draw(Game *game, const Menu *menu, LedgeDrawList *list, int32_t top) {
    int32_t width = NARROWEST_LABEL;
    for (int32_t row = 0; row < menu->count; row++) {
        width = widget_width_for(list, width, menu->items[row].label);
    }
    width += 2 * ROW_INDENT;
    for (int32_t row = 0; row < menu->count; row++) {
        LedgeRectangle area = {CENTRE - width / 2, top + row * ROW_HEIGHT, width, ROW_HEIGHT};
        menu_mark_row(game, list, area, row);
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

void menu_open_players(Game *game) {
    game_push(game, &scene_players);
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

void menu_open_credits(Game *game) {
    game_fade_to(game, &scene_credits);
}

void menu_quit(Game *game) {
    game->quitting = true;
}
