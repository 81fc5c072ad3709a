/* Who is playing: a card for each seat. The scene's column is the card, and its cursor a row of that. A pad
 * that is nobody's joins at any press. */
#include "os/page.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define CARD_WIDTH 110
#define CARD_HEIGHT 169
#define HERO_BOTTOM 54
#define HERO_ROOM ((LedgePoint){CARD_WIDTH - 16, 38})
#define ROWS_TOP (CARD_HEIGHT - ROW_COUNT * ROW_HEIGHT - 2)

/* Of a card that is taken. An empty one has only the first, which joins. */
typedef enum Row {
    ROW_HERO,
    ROW_CONTROLS,
    ROW_LEAVE,
    ROW_COUNT,
} Row;

static const char *key_label(const Bindings *bindings, LedgeButton button) {
    const LedgeBinding *row = bindings->rows;
    while (row->control != (uint32_t)button) {
        row++;
    }
    return controls_label(LEDGE_DEVICE_KEYBOARD, row->keys[0]);
}

void players_introduce(Game *game) {
    LedgeText text = {0};
    for (int32_t seat = 0; seats_count(&game->seats) > 1 && seat < seats_count(&game->seats); seat++) {
        Bindings bindings = seats_bindings_in_effect(game, seat);
        ledge_text_format(&text, "%sPlayer %" PRId32 ": [%s] [%s] move, [%s] jumps, [%s] runs.%s",
                          seat > 0 ? "\n" : "", seat + 1, key_label(&bindings, LEDGE_BUTTON_LEFT),
                          key_label(&bindings, LEDGE_BUTTON_RIGHT), key_label(&bindings, LEDGE_BUTTON_JUMP),
                          key_label(&bindings, LEDGE_BUTTON_RUN), seat == 1 ? " Or use a pad." : "");
    }
    if (text.length > 0) {
        game_notify(game, "%s", ledge_text_string(&text));
    }
    ledge_text_free(&text);
}

const char *players_label(const Game *game, LedgeButton button) {
    bool keys_are_divided =
        seats_count(&game->seats) > 1 && game->device == LEDGE_DEVICE_KEYBOARD && !ledge_os_is_touched();
    for (int32_t seat = 0; keys_are_divided && seat < LEDGE_PLAYER_LIMIT; seat++) {
        if (game->seats.items[seat].uses_keys) {
            Bindings bindings = seats_bindings_in_effect(game, seat);
            return key_label(&bindings, button);
        }
    }
    return menu_label(game, button);
}

/* A hero cannot be exchanged in the middle of a level, and the last player cannot leave. */
static bool is_offered(const Game *game, int32_t seat, Row row) {
    if (!game->seats.items[seat].is_taken) {
        return row == ROW_HERO;
    }
    const Playfield *playfield = game->visit.playfield;
    bool is_in_level = playfield && ledge_party_presence(playfield->world, seat) != LEDGE_ABSENT;
    return row == ROW_HERO ? game->pack.identity.heroes.count > 1 && !is_in_level && (seat > 0 || !playfield)
           : row == ROW_LEAVE ? seats_count(&game->seats) > 1
                              : true;
}

static void move_to_offered_row(Game *game, int32_t step) {
    SceneState *state = &game->current;
    while (!is_offered(game, state->column, (Row)state->cursor)) {
        state->cursor = (state->cursor + ROW_COUNT + step) % ROW_COUNT;
    }
}

static void enter(Game *game) {
    game->current.column = ledge_max(seats_free(&game->seats), 0);
    move_to_offered_row(game, 1);
}

static void join(Game *game, int32_t seat, int32_t pad) {
    seats_join(game, seat, pad);
    game->current.column = seat;
    game->current.cursor = ROW_HERO;
    game_sound(game, "power_up");
}

static void choose(Game *game, int32_t seat, Row row) {
    int32_t next_hero = (seats_hero(game, seat) + 1) % (int32_t)game->pack.identity.heroes.count;
    if (!game->seats.items[seat].is_taken) {
        join(game, seat, LEDGE_NO_PAD);
    } else if (row == ROW_HERO && seat == 0) {
        game_choose_hero(game, next_hero);
    } else if (row == ROW_HERO) {
        game->seats.items[seat].hero = next_hero;
    } else if (row == ROW_LEAVE) {
        seats_leave(game, seat);
    } else {
        game->seats.rebound = seat;
        game_push(game, &scene_bindings);
    }
}

static void step(Game *game, const LedgeControls *controls) {
    SceneState *state = &game->current;
    menu_step_background(game);
    int32_t sideways = menu_sideways(game, controls);
    if (game->new_pad != LEDGE_NO_PAD && seats_free(&game->seats) != LEDGE_NONE) {
        join(game, seats_free(&game->seats), game->new_pad);
    } else if (sideways) {
        state->column = (state->column + LEDGE_PLAYER_LIMIT + sideways) % LEDGE_PLAYER_LIMIT;
        game_sound(game, "menu_move");
    } else if (menu_goes_back(game, controls)) {
        game_pop(game);
    } else if (menu_confirms(game, controls)) {
        choose(game, state->column, (Row)state->cursor);
    } else {
        menu_move(game, controls, ROW_COUNT);
    }
    if (state->scene == &scene_players) {
        move_to_offered_row(game, controls->repeated & CONTROL_MENU_UP ? -1 : 1);
    }
}

/* ---- Drawing ---- */

static void draw_row(Game *game, LedgeDrawList *list, int32_t seat, Row row, LedgeRectangle card,
                     const char *label) {
    LedgeRectangle area = {card.x + 2, card.y + ROWS_TOP + (int32_t)row * ROW_HEIGHT, card.width - 4,
                           ROW_HEIGHT};
    bool is_chosen = seat == game->current.column && (int32_t)row == game->current.cursor;
    bool offered = is_offered(game, seat, row);
    if (offered) {
        pointer_mark(&game->pointer, list,
                     (Target){area, .selects = true, (int32_t)row, seat, .control = CONTROL_CONFIRM});
    }
    if (is_chosen) {
        widget_highlight(list, area, game->ticks);
    }
    ledge_draw_text(list, area.x + ROW_INDENT, area.y + ROW_TEXT_DROP,
                    text_style_within(is_chosen ? GOLD
                                      : offered ? PAPER
                                                : DIM,
                                      LEDGE_ALIGN_LEFT, area.width - ROW_INDENT),
                    label);
}

static void draw_device(const Game *game, LedgeDrawList *list, int32_t seat, LedgePoint top) {
    const Seat *own = &game->seats.items[seat];
    LedgeTextStyle style = text_style_within(MUTED, LEDGE_ALIGN_CENTRE, CARD_WIDTH - 8);
    if (own->pad != LEDGE_NO_PAD) {
        bool is_there = ledge_input_has_pad(ledge_window_input(game->window), own->pad);
        ledge_draw_text(list, top.x, top.y, text_style(is_there ? MUTED : RED, LEDGE_ALIGN_CENTRE),
                        is_there ? "Gamepad" : "Pad unplugged");
        return;
    }
    Bindings bindings = seats_bindings_in_effect(game, seat);
    static const struct {
        const char *label;
        LedgeButton button;
    } lines[] = {{"Left", LEDGE_BUTTON_LEFT},
                 {"Right", LEDGE_BUTTON_RIGHT},
                 {"Jump", LEDGE_BUTTON_JUMP},
                 {"Run", LEDGE_BUTTON_RUN},
                 {"Action", LEDGE_BUTTON_ACTION}};
    for (size_t line = 0; line < LEDGE_COUNT(lines); line++, top.y += LINE_HEIGHT) {
        ledge_draw_format(list, top.x, top.y, style, "%s [%s]", lines[line].label,
                          key_label(&bindings, lines[line].button));
    }
}

static void draw_card(Game *game, LedgeDrawList *list, int32_t seat, LedgeRectangle card) {
    int32_t middle = card.x + card.width / 2;
    bool is_taken = game->seats.items[seat].is_taken;
    ledge_draw_rectangle_outline(list, card, LEDGE_RGB(seat == game->current.column ? GOLD : SLATE));
    LedgeTextStyle style = text_style(DIM, LEDGE_ALIGN_CENTRE);
    style.color = is_taken ? ledge_view_player_color(seat) : style.color;
    ledge_draw_format(list, middle, card.y + 4, style, "Player %" PRId32, seat + 1);
    if (!is_taken) {
        style.wrap_width = card.width - 8;
        ledge_draw_text(list, middle, card.y + HERO_BOTTOM, style, "Press a button on another pad, or");
        draw_row(game, list, seat, ROW_HERO, card, "Join on keys");
        return;
    }
    const Hero *hero = &game->pack.identity.heroes.items[seats_hero(game, seat)];
    widget_hero(list, hero->sprite, (HeroPose){LEDGE_FORM_SMALL, "stand", HERO_ROOM, true, 0},
                (LedgePoint){middle, card.y + HERO_BOTTOM}, game->ticks);
    draw_device(game, list, seat, (LedgePoint){middle, card.y + HERO_BOTTOM + 6});
    draw_row(game, list, seat, ROW_HERO, card, hero->name);
    draw_row(game, list, seat, ROW_CONTROLS, card, "Controls");
    draw_row(game, list, seat, ROW_LEAVE, card, "Leave");
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    menu_draw_background(game, list, fraction);
    LedgeRectangle inside =
        menu_draw_dialog(game, list, LEDGE_PLAYER_LIMIT * CARD_WIDTH, CARD_HEIGHT, "Players");
    for (int32_t seat = 0; seat < LEDGE_PLAYER_LIMIT; seat++) {
        draw_card(game, list, seat,
                  (LedgeRectangle){inside.x + seat * CARD_WIDTH + 2, inside.y, CARD_WIDTH - 4, CARD_HEIGHT});
    }
    menu_draw_prompts(game, list, "Choose", "Done");
}

const Scene scene_players = {"players", enter, step, draw};
