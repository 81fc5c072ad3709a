#include "game.h"
#include "ledge/file.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <inttypes.h>

#define WATCH_TICKS 6
#define SPRITE_WATCH_TICKS 15
#define STEP_REPEAT_DELAY 20
#define STEP_REPEAT_INTERVAL 4

/* ---- Reloading ---- */

static const LedgeDiagnostic *first_of(const LedgeDiagnostics *diagnostics, LedgeSeverity severity) {
    for (size_t index = 0; index < diagnostics->count; index++) {
        if (diagnostics->items[index].severity == severity) {
            return &diagnostics->items[index];
        }
    }
    return NULL;
}

void tools_announce_reload(Game *game, const LedgeDiagnostics *messages) {
    const LedgeDiagnostic *warning = first_of(messages, LEDGE_WARNING);
    if (warning) {
        game_notify(game, "Reloaded. %s, line %" PRIu32 ": %s", ledge_path_name(warning->path), warning->line,
                    warning->text);
    } else {
        game_notify(game, "Reloaded");
    }
}

static void reload_level(Game *game) {
    Visit *visit = &game->visit;
    LedgeDiagnostics *problems = &game->tools.problems;
    ledge_diagnostics_free(problems);
    bool reloaded = playfield_reload(visit->playfield, problems);
    ledge_diagnostics_merge(&game->messages, problems);
    if (!reloaded) {
        game->notice_ticks = 0;
        return;
    }
    tools_announce_reload(game, problems);
    ledge_diagnostics_free(problems);
    ledge_audio_drop_cache(game->audio);
    if (!pack_describe(&game->pack, &game->pack.levels.items[visit->level],
                       visit->playfield->playback.level)) {
        game_run_out_of_memory(game);
        return;
    }
    visit_show_gems(game);
}

void tools_watch(Game *game) {
    if (game->ticks % SPRITE_WATCH_TICKS == 0) {
        ledge_sprites_refresh(game->sprites, &game->messages);
    }
    if (game->ticks % WATCH_TICKS == 0 && !game->next && watch_poll(&game->tools.pack_watch)) {
        tools_reload_pack(game);
    }
    Visit *visit = &game->visit;
    if (game->ticks % WATCH_TICKS != 0 || !visit->playfield || !watch_poll(&visit->playfield->watch)) {
        return;
    }
    if (visit->under_way) {
        reload_level(game);
    } else if (game->current.scene == &scene_results && game->pack.kind == PACK_SINGLE && !game->next) {
        visit_start_over(game);
        game_fade_to(game, &scene_play);
    }
}

void tools_forget_level(Tools *tools) {
    ledge_diagnostics_free(&tools->problems);
    tools->frozen = false;
}

/* ---- The debug keys ---- */

/* A key that the player has bound to a control is not a tool's as well. */
static bool is_held(const Game *game, const char *key) {
    return ledge_input_key_held(ledge_window_input(game->window), key) &&
           !bindings_have(&game->settings.bindings, LEDGE_DEVICE_KEYBOARD, key);
}

static bool is_pressed(const Game *game, const char *key) {
    return ledge_input_key_pressed(ledge_window_input(game->window), key) && is_held(game, key);
}

static bool step_key_fires(Game *game) {
    Tools *tools = &game->tools;
    tools->step_ticks = is_held(game, "F3") ? tools->step_ticks + 1 : 0;
    return tools->step_ticks == 1 ||
           (tools->step_ticks > STEP_REPEAT_DELAY && tools->step_ticks % STEP_REPEAT_INTERVAL == 0);
}

bool tools_step(Game *game, const LedgeControls *controls) {
    Tools *tools = &game->tools;
    Playfield *playfield = game->visit.playfield;
    tools->shown ^= is_pressed(game, "F1");
    if (!tools->shown) {
        tools->frozen = tools->rewinding = false;
        return true;
    }
    playfield->facts.mouse = controls->mouse;
    playfield->facts.mouse_inside = controls->mouse_inside;
    if (controls->clicked && playfield_outcome(playfield) == LEDGE_PLAYING) {
        playfield_move_player(playfield,
                              ledge_view_place_at(playfield->view, playfield->world, controls->mouse));
    }
    bool steps = step_key_fires(game);
    tools->frozen = steps || tools->frozen != is_pressed(game, "F2");
    /* Backspace may have just closed a menu. */
    tools->rewinding = is_held(game, "F4") || (is_held(game, "Backspace") && !(game->stale & CONTROL_BACK));
    playfield->tampered |= tools->frozen;
    if (tools->rewinding) {
        playfield_step_back(playfield);
        return false;
    }
    return !tools->frozen || steps;
}

/* ---- Drawing ---- */

/* The part of the source line around the caret. */
static void draw_excerpt(LedgeDrawList *list, const LedgeDiagnostic *problem, LedgePoint at,
                         int32_t columns) {
    const char *rest = problem->excerpt;
    int32_t caret = (int32_t)problem->caret;
    for (; caret > columns * 2 / 3 && *rest; caret--) {
        ledge_utf8_next(&rest);
    }
    ledge_draw_clip(list, (LedgeRectangle){at.x, at.y, columns * LETTER_WIDTH, LINE_HEIGHT});
    ledge_draw_text(list, at.x, at.y, text_style(MUTED, LEDGE_ALIGN_LEFT), rest);
    ledge_draw_unclip(list);
    ledge_draw_text(list, at.x + caret * LETTER_WIDTH, at.y + LINE_HEIGHT - 2,
                    text_style(GOLD, LEDGE_ALIGN_LEFT), "^");
}

void tools_draw_problems(const Game *game, LedgeDrawList *list) {
    const Tools *tools = &game->tools;
    const LedgeDiagnostics *problems = tools->problems.errors > 0 ? &tools->problems : &tools->pack_problems;
    const LedgeDiagnostic *problem = first_of(problems, LEDGE_ERROR);
    if (!problem) {
        return;
    }
    LedgeRectangle area = {8, HINTS_TOP + PROMPTS_HEIGHT + 3, LEDGE_VIEW_WIDTH - 16, 0};
    LedgeTextStyle style = text_style(PAPER, LEDGE_ALIGN_LEFT);
    style.wrap_width = area.width - 2 * PANEL_MARGIN;
    style.line_limit = 4;
    int32_t text_height = ledge_draw_measure_text(list, style, problem->text).y + 2;
    area.height = 2 * PANEL_MARGIN + text_height + LINE_HEIGHT * (problem->excerpt ? 4 : 2) - 2;
    menu_draw_panel(game, list, area);

    LedgePoint at = {area.x + PANEL_MARGIN, area.y + PANEL_MARGIN};
    ledge_draw_format(list, at.x, at.y, text_style_within(RED, LEDGE_ALIGN_LEFT, style.wrap_width),
                      "%s:%" PRIu32 ":%" PRIu32 ": error", ledge_path_name(problem->path), problem->line,
                      problem->column);
    ledge_draw_text(list, at.x, at.y += LINE_HEIGHT, style, problem->text);
    at.y += text_height;
    if (problem->excerpt) {
        draw_excerpt(list, problem, at, style.wrap_width / LETTER_WIDTH);
        at.y += 2 * LINE_HEIGHT;
    }
    ledge_draw_text(list, at.x, at.y, text_style(DIM, LEDGE_ALIGN_LEFT), "The last good version plays on.");
    if (problems->errors > 1) {
        ledge_draw_format(list, at.x + style.wrap_width, at.y, text_style(DIM, LEDGE_ALIGN_RIGHT),
                          "%zu more in the terminal", problems->errors - 1);
    }
}

void tools_draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    const Tools *tools = &game->tools;
    Playfield *playfield = game->visit.playfield;
    if (tools->shown) {
        playfield->facts.drawing_time = ledge_window_drawing_time(game->window);
        ledge_view_draw_debug(playfield->view, playfield->world, list, fraction, &playfield->facts);
    }
}

void tools_draw_keys(const Tools *tools, LedgeDrawList *list) {
    const Prompt prompts[] = {
        {"F2", tools->frozen ? "Go on" : "Freeze"}, {"F3", "Step"}, {"F4", "Rewind"}, {"Click", "Move"}, {0}};
    widget_hints(list, prompts, LEDGE_ALIGN_RIGHT);
}
