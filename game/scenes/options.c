#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define DIALOG_WIDTH 290
#define PERCENT_STEP 10
#define BAR_PITCH 6
#define BAR_COUNT (100 / PERCENT_STEP)
#define ARROW_WIDTH 12
#define NUMBER_WIDTH 28

typedef enum OptionKind {
    OPTION_PERCENT,
    OPTION_SWITCH,
    OPTION_PAGE,
} OptionKind;

typedef struct Option {
    const char *label;
    OptionKind kind;
    size_t offset; /* in Settings */
    int32_t minimum;
    const char *help;
} Option;

static const Option options[] = {
    {"Music", OPTION_PERCENT, offsetof(Settings, music_volume), 0, "How loud the tunes are."},
    {"Effects", OPTION_PERCENT, offsetof(Settings, effects_volume), 0, "How loud everything else is."},
    {"Full screen", OPTION_SWITCH, offsetof(Settings, full_screen), 0, "F11 does the same at any time."},
    {"Shake and flashing", OPTION_SWITCH, offsetof(Settings, shake_and_flash), 0,
     "Turn it off for a calm picture."},
    {"Ghost", OPTION_SWITCH, offsetof(Settings, ghost), 0, "Race your best run, from the next start."},
    {"Keep power-ups", OPTION_SWITCH, offsetof(Settings, keep_power_ups), 0,
     "Bring them along to the next level."},
    {"Game speed", OPTION_PERCENT, offsetof(Settings, speed), SLOWEST_SPEED,
     "An assist: more time for every jump."},
    {"Endless lives", OPTION_SWITCH, offsetof(Settings, endless_lives), 0,
     "An assist: the game is never over."},
    {"Controls", OPTION_PAGE, 0, 0, "Choose your own keys and buttons."},
};

/* A game without lives leaves out the row for endless ones, which is the last but one. */
static int32_t row_count(const Game *game) {
    return (int32_t)LEDGE_COUNT(options) - (game->pack.identity.lives == 0);
}

static const Option *option_at(const Game *game, int32_t row) {
    return &options[row + 1 >= row_count(game) ? (int32_t)LEDGE_COUNT(options) - 1 : row];
}

static void *field_of(Game *game, const Option *option) {
    return (char *)&game->settings + option->offset;
}

/* Returns whether the setting changed. Confirming a percentage steps up and goes round. */
static bool adjust(Game *game, const Option *option, const LedgeControls *controls) {
    bool confirms = controls->pressed & CONTROL_CONFIRM;
    if (option->kind == OPTION_SWITCH) {
        bool flips = confirms || controls->pressed & (CONTROL_MENU_LEFT | CONTROL_MENU_RIGHT);
        *(bool *)field_of(game, option) ^= flips;
        return flips;
    }
    int32_t *value = field_of(game, option);
    int32_t before = *value;
    int32_t wanted = before + menu_sideways(game, controls) * PERCENT_STEP;
    if (game->pointer.notch != LEDGE_NONE) {
        wanted = game->pointer.notch * PERCENT_STEP;
    } else if (confirms) {
        wanted = before == 100 ? 0 : before + PERCENT_STEP;
    }
    *value = ledge_clamp(wanted, option->minimum, 100);
    return *value != before;
}

static void step(Game *game, const LedgeControls *controls) {
    menu_step_background(game);
    menu_move(game, controls, row_count(game));
    const Option *option = option_at(game, game->current.cursor);
    /* A paused tune plays while its volume is being set. */
    if (option->offset == offsetof(Settings, music_volume)) {
        ledge_audio_resume_music(game->audio);
    }
    if (menu_goes_back(game, controls)) {
        game_pop(game);
    } else if (option->kind == OPTION_PAGE) {
        if (menu_confirms(game, controls)) {
            game->seats.rebound = 0;
            game_push(game, &scene_bindings);
        }
    } else if (adjust(game, option, controls)) {
        game_change_settings(game);
        game_sound(game, "menu_move");
    }
}

static void draw_arrow(Game *game, LedgeDrawList *list, Target target, Control control) {
    target.area.width = ARROW_WIDTH;
    target.control = control;
    pointer_mark(&game->pointer, list, target);
    ledge_draw_text(list, target.area.x + ARROW_WIDTH / 2, target.area.y + ROW_TEXT_DROP,
                    text_style(target.row == game->current.cursor ? PAPER : DIM, LEDGE_ALIGN_CENTRE),
                    control == CONTROL_MENU_LEFT ? "<" : ">");
}

/* Bars between two arrows, ending at `right`. The gap before the first bar is the notch for nothing. */
static void draw_slider(Game *game, LedgeDrawList *list, Target target, int32_t right, int32_t value) {
    /* The rest of the row only selects: a click there would be a surprising way to change the volume. */
    pointer_mark(&game->pointer, list, target);
    target.area.x = right - ARROW_WIDTH;
    draw_arrow(game, list, target, CONTROL_MENU_RIGHT);
    target.area.width = (BAR_COUNT + 1) * BAR_PITCH;
    target.area.x -= target.area.width + ARROW_WIDTH;
    draw_arrow(game, list, target, CONTROL_MENU_LEFT);
    target.area.x += ARROW_WIDTH;
    target.notches = BAR_COUNT;
    pointer_mark(&game->pointer, list, target);
    for (int32_t bar = 0; bar < BAR_COUNT; bar++) {
        LedgeRectangle area = {target.area.x + (bar + 1) * BAR_PITCH, target.area.y + ROW_TEXT_DROP,
                               BAR_PITCH - 2, 8};
        ledge_draw_rectangle(list, area, bar * PERCENT_STEP < value ? LEDGE_RGB(TEAL) : LEDGE_RGB(INK));
    }
}

static void draw_value(Game *game, LedgeDrawList *list, int32_t index, LedgeRectangle row) {
    const Option *option = option_at(game, index);
    int32_t right = row.x + row.width - 6;
    int32_t y = row.y + ROW_TEXT_DROP;
    menu_mark_row(game, list, row, index);
    if (option->kind == OPTION_PERCENT) {
        int32_t value = *(const int32_t *)field_of(game, option);
        ledge_draw_format(list, right, y, text_style(PAPER, LEDGE_ALIGN_RIGHT), "%" PRId32 "%%", value);
        draw_slider(game, list, (Target){row, .selects = true, .row = index}, right - NUMBER_WIDTH, value);
    } else if (option->kind == OPTION_SWITCH) {
        bool on = *(const bool *)field_of(game, option);
        ledge_draw_text(list, right, y, text_style(on ? TEAL : DIM, LEDGE_ALIGN_RIGHT), on ? "On" : "Off");
    } else {
        ledge_draw_text(list, right, y, text_style(MUTED, LEDGE_ALIGN_RIGHT), "...");
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    LedgeRectangle row =
        menu_draw_dialog(game, list, DIALOG_WIDTH, (row_count(game) + 1) * ROW_HEIGHT + 2, "Options");
    row.height = ROW_HEIGHT;
    for (int32_t index = 0; index < row_count(game); index++, row.y += ROW_HEIGHT) {
        bool chosen = index == game->current.cursor;
        if (chosen) {
            widget_highlight(list, row, game->ticks);
        }
        ledge_draw_text(list, row.x + ROW_INDENT, row.y + ROW_TEXT_DROP,
                        text_style(chosen ? GOLD : PAPER, LEDGE_ALIGN_LEFT), option_at(game, index)->label);
        draw_value(game, list, index, row);
    }
    const Option *option = option_at(game, game->current.cursor);
    ledge_draw_text(list, CENTRE, row.y + 7, text_style(MUTED, LEDGE_ALIGN_CENTRE), option->help);
    bool is_page = option->kind == OPTION_PAGE;
    const Prompt prompts[] = {
        {is_page ? menu_label(game, CONTROL_CONFIRM) : "Left/Right", is_page ? "Open" : "Change"},
        {menu_label(game, CONTROL_BACK), "Back"},
        {0}};
    widget_prompts(list, &game->pointer, prompts,
                   (const uint32_t[]){is_page ? CONTROL_CONFIRM : 0, CONTROL_BACK});
}

const Scene scene_options = {"options", NULL, step, draw};
