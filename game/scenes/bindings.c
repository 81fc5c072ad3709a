/* Rebinding: a row for each control, and a column for each device. The scene's timer runs while a press is
 * awaited, so that someone with only a pad can always get out. */
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>
#include <string.h>

#define LABEL_WIDTH 62
#define COLUMN_WIDTH 150
#define CAPTURE_TICKS (5 * LEDGE_TICKS_PER_SECOND)

static const char *const labels[REBINDABLE_COUNT] = {"Left", "Right",  "Up",    "Down", "Jump",
                                                     "Run",  "Action", "Retry", "Pause"};

/* Only the first player has keys that retry and pause. The row after these resets them all. */
static int32_t row_count(const Game *game) {
    return game->seats.rebound == 0 ? REBINDABLE_COUNT : BUTTON_ROW_COUNT;
}

static Bindings *shown_bindings(Game *game) {
    return seats_bindings(game, game->seats.rebound);
}

static void keep_changes(Game *game) {
    if (game->seats.rebound == 0) {
        game_change_settings(game);
    } else {
        friend_bindings_write(&game->seats.friends, (size_t)game->seats.rebound - 1, &game->messages);
        seats_apply(game);
    }
}

/* What a key or a button cannot be taken from, or NULL. */
static const char *kept_for(const Game *game, LedgeDevice device, const char *name) {
    uint32_t shared =
        game->seats.rebound > 0 ? bindings_controls_with(&game->settings.bindings, device, name) : 0;
    return shared & CONTROL_RESTART ? "retrying"
           : shared & CONTROL_PAUSE ? "pausing"
                                    : bindings_reserved_for(device, name);
}

static void enter(Game *game) {
    const Seat *seat = &game->seats.items[game->seats.rebound];
    game->current.column = seats_count(&game->seats) == 1 ? (int32_t)game->device : seat->pad != LEDGE_NO_PAD;
}

static void await_press(Game *game, bool wanted) {
    game->current.timer = wanted ? CAPTURE_TICKS : 0;
    ledge_input_capture(ledge_window_input(game->window), wanted);
}

/* Escape is the pause control's own key, which it must be able to get back. */
static bool escape_cancels(const Game *game) {
    return game->settings.bindings.rows[game->current.cursor].control != CONTROL_PAUSE ||
           game->current.column != LEDGE_DEVICE_KEYBOARD;
}

static void step_capture(Game *game, const LedgeControls *controls) {
    SceneState *state = &game->current;
    const char *name = controls->captured;
    if (!name && !(controls->pressed & CONTROL_BACK) && --state->timer > 0) {
        return;
    }
    await_press(game, false);
    if (!name || (int32_t)controls->device != state->column ||
        (strcmp(name, "Escape") == 0 && escape_cancels(game))) {
        game_sound(game, "menu_back");
        return;
    }
    const char *purpose = kept_for(game, controls->device, name);
    if (purpose) {
        game_notify(game, "%s is kept for %s. Press another key.", name, purpose);
        game_sound(game, "bump");
        await_press(game, true);
        return;
    }
    bindings_assign(shown_bindings(game), (size_t)state->cursor, controls->device, name);
    keep_changes(game);
    game_sound(game, "menu_select");
}

static void choose(Game *game) {
    if (game->current.cursor == row_count(game)) {
        int32_t seat = game->seats.rebound;
        *shown_bindings(game) = seat == 0 ? default_bindings : friend_default_bindings((size_t)seat - 1);
        keep_changes(game);
    } else if (game->current.column == LEDGE_DEVICE_PAD &&
               ledge_input_pad_count(ledge_window_input(game->window)) == 0) {
        game_notify(game, "No gamepad is plugged in.");
    } else {
        await_press(game, true);
    }
}

static void step(Game *game, const LedgeControls *controls) {
    SceneState *state = &game->current;
    menu_step_background(game);
    if (state->timer > 0) {
        step_capture(game, controls);
        return;
    }
    menu_move(game, controls, row_count(game) + 1);
    if (controls->pressed & (CONTROL_MENU_LEFT | CONTROL_MENU_RIGHT) && state->cursor != row_count(game)) {
        state->column = !state->column;
        game_sound(game, "menu_move");
    }
    if (menu_goes_back(game, controls)) {
        game_pop(game);
    } else if (menu_confirms(game, controls)) {
        choose(game);
    }
}

static void draw_cell(Game *game, LedgeDrawList *list, int32_t row, LedgeDevice device, LedgeRectangle area) {
    bool chosen = row == game->current.cursor && (int32_t)device == game->current.column;
    pointer_mark(&game->pointer, list,
                 (Target){area, .selects = true, row, (int32_t)device, .control = CONTROL_CONFIRM});
    if (chosen) {
        widget_highlight(list, area, game->ticks);
    }
    LedgeTextStyle style =
        text_style_within(chosen ? GOLD : PAPER, LEDGE_ALIGN_LEFT, area.width - ROW_INDENT);
    LedgeText text = {0};
    if (chosen && game->current.timer > 0) {
        style.color = LEDGE_RGB(TEAL);
        ledge_text_format(&text, "Press a %s... %" PRId32, device == LEDGE_DEVICE_PAD ? "button" : "key",
                          (game->current.timer - 1) / LEDGE_TICKS_PER_SECOND + 1);
    } else {
        const char **names = bindings_names(shown_bindings(game), (size_t)row, device);
        for (size_t index = 0; index < LEDGE_BINDING_LIMIT && (index == 0 || names[index]); index++) {
            ledge_text_format(&text, "%s%s", index > 0 ? ", " : "", controls_label(device, names[index]));
        }
    }
    ledge_draw_text(list, area.x + ROW_INDENT, area.y + ROW_TEXT_DROP, style, ledge_text_string(&text));
    ledge_text_free(&text);
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    char heading[24] = "Controls";
    if (seats_count(&game->seats) > 1) {
        snprintf(heading, sizeof heading, "Player %" PRId32, game->seats.rebound + 1);
    }
    LedgeRectangle inside = menu_draw_dialog(game, list, LABEL_WIDTH + 2 * COLUMN_WIDTH,
                                             (row_count(game) + 2) * ROW_HEIGHT + 2, heading);
    for (LedgeDevice device = LEDGE_DEVICE_KEYBOARD; device <= LEDGE_DEVICE_PAD; device++) {
        LedgeRectangle cell = {inside.x + LABEL_WIDTH + (int32_t)device * COLUMN_WIDTH, inside.y,
                               COLUMN_WIDTH, ROW_HEIGHT};
        ledge_draw_text(list, cell.x + ROW_INDENT, cell.y, text_style(TEAL, LEDGE_ALIGN_LEFT),
                        device == LEDGE_DEVICE_PAD ? "Gamepad" : "Keyboard");
        for (int32_t row = 0; row < row_count(game); row++) {
            cell.y = inside.y + (row + 1) * ROW_HEIGHT - 2;
            draw_cell(game, list, row, device, cell);
        }
    }
    LedgeRectangle line = {inside.x, inside.y + ROW_HEIGHT - 2, inside.width, ROW_HEIGHT};
    for (int32_t row = 0; row < row_count(game); row++, line.y += ROW_HEIGHT) {
        ledge_draw_text(list, line.x + 8, line.y + ROW_TEXT_DROP, text_style(MUTED, LEDGE_ALIGN_LEFT),
                        labels[row]);
    }
    line.y += 4;
    menu_mark_row(game, list, line, row_count(game));
    bool resets = game->current.cursor == row_count(game);
    if (resets) {
        widget_highlight(list, line, game->ticks);
    }
    ledge_draw_text(list, CENTRE, line.y + ROW_TEXT_DROP,
                    text_style(resets ? GOLD : PAPER, LEDGE_ALIGN_CENTRE), "Back to the defaults");
    if (game->current.timer > 0) {
        pointer_mark_all(&game->pointer, list, CONTROL_BACK);
        const Prompt prompts[] = {
            {escape_cancels(game) ? "Esc" : "Click", "Cancel"}, {"Wait", "Keep it as it is"}, {0}};
        widget_prompts(list, &game->pointer, prompts, (const uint32_t[]){CONTROL_BACK, CONTROL_BACK});
    } else {
        menu_draw_prompts(game, list, resets ? "Reset" : "Change", "Back");
    }
}

const Scene scene_bindings = {"bindings", enter, step, draw};
