#include "game.h"

#include "ledge/file.h"
#include "ledge/pack.h"
#include "os/user_files.h"
#include "report.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FADE_TICKS 8
#define NOTICE_TICKS 90
#define NOTICE_TICKS_PER_LETTER 3

/* ---- Scenes ---- */

static void show(Game *game, SceneState state) {
    game->current = state;
    game->stale = game->held;
    game->withheld |= game->held & CONTROL_SUDDEN_BUTTONS;
    game->pointer = (Pointer){.notch = LEDGE_NONE};
}

static void enter(Game *game, const Scene *scene) {
    show(game, (SceneState){.scene = scene});
    if (scene->enter) {
        scene->enter(game);
    }
}

void game_fade_to(Game *game, const Scene *scene) {
    game->next = scene;
}

void game_cut_to(Game *game, const Scene *scene) {
    game->waiting_count = 0;
    game->next = NULL;
    enter(game, scene);
}

void game_push(Game *game, const Scene *scene) {
    game->waiting[game->waiting_count++] = game->current;
    enter(game, scene);
}

void game_pop(Game *game) {
    show(game, game->waiting[--game->waiting_count]);
}

/* ---- Buttons ---- */

void game_consume(Game *game, const LedgeControls *controls, uint32_t control) {
    game->withheld |= controls_pressed_with(ledge_window_input(game->window), controls, control);
}

/* ---- Services ---- */

void game_notify(Game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->notice, sizeof game->notice, format, arguments);
    va_end(arguments);
    game->notice_ticks = NOTICE_TICKS + (int32_t)strlen(game->notice) * NOTICE_TICKS_PER_LETTER;
}

static void report_sound_problem(Game *game, const char *sound, const char *problem) {
    if (problem) {
        ledge_report_file(&game->messages, LEDGE_WARNING, sound, "cannot play %s", problem);
    }
}

void game_sound(Game *game, const char *sound) {
    report_sound_problem(game, sound, ledge_audio_play_effect(game->audio, sound));
}

void game_music(Game *game, const char *tune) {
    if (tune && tune[0]) {
        report_sound_problem(game, tune, ledge_audio_play_music(game->audio, tune));
    } else {
        ledge_audio_stop_music(game->audio);
    }
}

static void notify_of_file(Game *game, const StoredFile *file, const char *what) {
    if (file->status == STORED_SET_ASIDE) {
        game_notify(game, "The %s file was damaged, and has been set aside.", what);
    } else if (file->status == STORED_NEWER) {
        game_notify(game, "The %s file is from a newer Ledge and is left alone: changes will not be kept.",
                    what);
    } else if (file->status == STORED_UNREADABLE) {
        game_notify(game, "The %s file cannot be read and is left alone: changes will not be kept.", what);
    } else if (file->status == STORED_UNWRITABLE) {
        game_notify(game, "The %s file cannot be written: changes will not be kept.", what);
    }
}

static void apply_settings(Game *game) {
    const Settings *settings = &game->settings;
    ledge_audio_set_music_volume(game->audio, settings->music_volume);
    ledge_audio_set_effects_volume(game->audio, settings->effects_volume);
    ledge_input_bind(ledge_window_input(game->window), settings->bindings.rows);
    seats_apply(game);
    if (ledge_window_is_full_screen(game->window) != settings->full_screen) {
        ledge_window_set_full_screen(game->window, settings->full_screen);
    }
}

void game_change_settings(Game *game) {
    apply_settings(game);
    StoredStatus before = game->settings.file.status;
    settings_write(&game->settings, &game->messages);
    if (game->settings.file.status != before) {
        notify_of_file(game, &game->settings.file, "settings");
    }
}

void game_write_save(Game *game) {
    StoredStatus before = game->save.file.status;
    save_write(&game->save, &game->messages);
    if (game->save.file.status != before) {
        notify_of_file(game, &game->save.file, "save");
    }
}

void game_run_out_of_memory(Game *game) {
    report_error("out of memory");
    game->quitting = game->failed = true;
}

/* ---- The loop ---- */

/* The window has keys of its own for this. */
static void follow_full_screen(Game *game) {
    bool full_screen = ledge_window_is_full_screen(game->window);
    if (full_screen != game->was_full_screen && full_screen != game->settings.full_screen) {
        game->settings.full_screen = full_screen;
        game_change_settings(game);
    }
    game->was_full_screen = full_screen;
}

static void follow_warnings(Game *game) {
    LedgeDiagnostics warnings = {0};
    ledge_window_report(game->window, &warnings);
    if (warnings.count > 0) {
        const char *text = warnings.items[0].text;
        game_notify(game, "%c%s", toupper((unsigned char)text[0]), text + 1);
    }
    ledge_diagnostics_merge(&game->messages, &warnings);
    ledge_diagnostics_free(&warnings);
}

/* Returns the controls with the pointer's presses among them. */
static LedgeControls follow_pointer(Game *game, LedgeControls controls) {
    const Target *target =
        pointer_step(&game->pointer, ledge_input_mouse(ledge_window_input(game->window)), &controls);
    SceneState *state = &game->current;
    if (target && !game->next && (target->row != state->cursor || target->column != state->column)) {
        state->cursor = target->row;
        state->column = target->column;
        game_sound(game, "menu_move");
    }
    return controls;
}

static bool is_in_level(const Game *game) {
    return game->current.scene == &scene_play && !game->next;
}

static void step_scene(Game *game, const LedgeControls *controls) {
    bool was_in_level = is_in_level(game);
    if (!game->next) {
        game->current.ticks += game->current.ticks < INT32_MAX;
        game->current.scene->step(game, controls);
    } else if (game->darkness == FADE_TICKS) {
        game_cut_to(game, story_intercept(game, game->next));
    }
    /* Even where nothing listens, as in a fade, confirming is only ever meant to hurry things on. */
    if (!was_in_level || !is_in_level(game)) {
        game_consume(game, controls, CONTROL_CONFIRM);
    }
}

static bool step(void *context, const LedgeControls *controls) {
    Game *game = context;
    game->ticks++;
    game->device = controls->device;
    game->held = controls->held;
    game->stale &= controls->held;
    game->withheld &= controls->held;
    game->notice_ticks = ledge_max(game->notice_ticks - 1, 0);
    ledge_audio_begin_tick(game->audio);
    follow_full_screen(game);
    follow_warnings(game);
    tools_watch(game);
    game->new_pad = seats_follow_pads(game, game->current.scene == &scene_players);
    LedgeControls all = follow_pointer(game, *controls);

    game->darkness = ledge_approach(game->darkness, game->next ? FADE_TICKS : 0, 1);
    game->unattended |= controls->focus_lost || controls->pad_lost;
    game->unattended &= all.pressed == 0 && !all.clicked;
    step_scene(game, &all);

    /* The assist slows the level, and not the menus. */
    int32_t speed = game->current.scene == &scene_play ? game->settings.speed : FULL_SPEED;
    ledge_window_set_speed(game->window, LEDGE_ONE * speed / FULL_SPEED);
    report_messages(&game->messages);
    return !game->quitting;
}

static void draw(void *context, LedgeDrawList *list, LedgeFixed fraction) {
    Game *game = context;
    game->pointer.count = 0;
    menu_dress_speech(game);
    game->current.scene->draw(game, list, game->next ? LEDGE_ONE : fraction);
    if (game->darkness > 0) {
        ledge_draw_cover(list, LEDGE_RGBA(INK, 255 * game->darkness / FADE_TICKS));
    }
    tools_draw_problems(game, list);
    if (game->notice_ticks > 0) {
        widget_notice(list, game->notice);
    }
    menu_swap_colors(game, list);
}

LedgeLoop game_loop(Game *game) {
    return (LedgeLoop){game, step, draw};
}

/* ---- Opening and closing ---- */

/* All that can be wrong with the files is found before a window opens. */
static bool load_files(Game *game) {
    const GameRequest *request = &game->request;
    if (!pack_load(&game->pack, request->path, &request->load, &game->messages)) {
        return false;
    }
    if (request->hero &&
        identity_require_hero(&game->pack.identity, request->hero, request->path ? request->path : "ledge",
                              &game->messages) == LEDGE_NONE) {
        return false;
    }
    game_recall_hero(game);
    tools_watch_pack(game);
    game->sprites = ledge_sprites_load(NULL, &game->messages);
    game->folder = ledge_pack_find(request->path ? request->path : game->pack.file);
    ledge_sprites_set_pack(game->sprites, game->folder, &game->messages);
    return game->sprites && (game->pack.kind != PACK_SINGLE || visit_start(game, 0)) &&
           recorder_start(&game->recorder, request->record, &game->messages);
}

bool game_load_user_files(Game *game) {
    playthrough_free(&game->playthrough);
    save_free(&game->save);
    settings_free(&game->settings);
    friend_bindings_free(&game->seats.friends);
    game->pack.is_exported = game->request.exported_name != NULL;
    char *own_folder = game->request.user_folder ? NULL : ledge_user_folder("ledge");
    const char *folder = game->request.user_folder ? game->request.user_folder : own_folder;
    if (!folder) {
        ledge_report_program(&game->messages, LEDGE_WARNING, "ledge",
                             "no folder for saves can be made in %s; playing without saving",
                             OS_DATA_FOLDER_NAME);
    }
    settings_load(&game->settings, folder, &game->messages);
    friend_bindings_load(&game->seats.friends, folder, &game->messages);
    bool loaded = save_load(&game->save, folder, &game->pack, &game->messages);
    playthrough_load(&game->playthrough, &game->save.file, &game->messages);
    game_recall_hero(game);
    notify_of_file(game, &game->settings.file, "settings");
    notify_of_file(game, &game->seats.friends.file, "players");
    notify_of_file(game, &game->save.gem_file, "gems");
    notify_of_file(game, &game->save.course_file, "exits");
    notify_of_file(game, &game->save.file, "save");
    free(own_folder);
    if (!loaded) {
        game_run_out_of_memory(game);
    }
    return loaded;
}

static bool open_window(Game *game) {
    LedgeWindowSettings settings = {
        .title = game_title(game),
        .width = LEDGE_VIEW_WIDTH,
        .height = LEDGE_VIEW_HEIGHT,
        .bindings = menu_bindings,
        .sprites = game->sprites,
        .hidden = game->request.hidden,
        .program = "ledge",
        .no_display_advice =
            "`ledge sim LEVEL` runs a level without one, and its --screenshot saves a picture"};
    report_messages(&game->messages);
    game->window = ledge_window_open(&settings, &game->messages);

    char *assets = game->window ? ledge_data_path("assets") : NULL;
    game->audio = assets ? ledge_audio_open(assets) : NULL;
    ledge_audio_set_pack(game->audio, game->folder);
    free(assets);
    return game->window != NULL;
}

Game *game_open(const GameRequest *request) {
    Game *game = calloc(1, sizeof *game);
    if (!game) {
        report_error("out of memory");
        return NULL;
    }
    game->request = *request;
    game->tools.shown = request->debug;
    if (!load_files(game) || !open_window(game) || !game_load_user_files(game)) {
        game_close(game);
        return NULL;
    }
    seats_start(game, ledge_max(request->players, 1));
    apply_settings(game);
    game_dress_window(game);
    players_introduce(game);
    game->darkness = game->pack.kind == PACK_SINGLE ? 0 : FADE_TICKS;
    game_cut_to(game, game->pack.kind == PACK_SINGLE ? &scene_play : &scene_title);
    report_messages(&game->messages);
    if (game->failed) {
        game_close(game);
        return NULL;
    }
    return game;
}

void game_return_from_editor(Game *game) {
    game->wants_editor = false;
    /* The press that left the editor is not for the title. */
    ledge_input_take(ledge_window_input(game->window));
    ledge_sprites_set_pack(game->sprites, game->folder, NULL);
    ledge_audio_set_pack(game->audio, game->folder);
    game_dress_window(game);
    game_cut_to(game, &scene_title);
}

bool game_settle(Game *game) {
    visit_leave(game);
    bool succeeded = (!game->window || recorder_finish(&game->recorder, &game->messages)) && !game->failed;
    report_messages(&game->messages);
    return succeeded;
}

bool game_close(Game *game) {
    /* While the window is open, a second signal cannot cut this short. */
    bool succeeded = game_settle(game);
    recorder_free(&game->recorder);
    showcase_free(&game->showcase);
    ledge_audio_close(game->audio);
    ledge_window_close(game->window);
    ledge_sprites_destroy(game->sprites);
    free(game->folder);
    playthrough_free(&game->playthrough);
    save_free(&game->save);
    tools_free(&game->tools);
    settings_free(&game->settings);
    friend_bindings_free(&game->seats.friends);
    pack_free(&game->pack);
    free(game);
    return succeeded;
}
