#include "editor/playtest.h"

#include "controls.h"
#include "editor/screen.h"
#include "hud.h"
#include "ledge/replay.h"
#include "play/tune.h"

#include <stdlib.h>

#define TRAIL_STEP 3 /* ticks between its dots */
#define LONGEST_TRAIL 20000
#define TRAIL_COLOR LEDGE_RGB(0xffffff)

/* How long the end of a run is shown. */
#define DEATH_TICKS 45
#define WIN_TICKS 80

/* A whole scale is kept, for its even pixels, while it gives this percentage of the largest size. */
#define WHOLE_SCALE_SHARE 80

static LedgePlace middle_of_player(const LedgeWorld *world) {
    LedgeBox box = ledge_player_entity(world)->body.box;
    return (LedgePlace){world->state.area, {box.x + box.width / 2, box.y + box.height / 2}};
}

static bool fits_at(const LedgeWorld *world, LedgePlace place) {
    LedgeBox body = ledge_player_entity(world)->body.box;
    return !ledge_map_is_solid(world->map, place.area, ledge_box_at_place(place.at, body.width, body.height));
}

/* The first cell at or above a place in which the player fits. From a ceiling it is the first below, since
 * nobody could see them on the roof. */
static LedgePlace find_room_to_stand(const LedgeWorld *world, LedgePlace place) {
    const LedgeArea *room = &world->map->areas[place.area];
    LedgeFixed bottom = ledge_cell_edge(room->height - 1);
    place.at.x = ledge_clamp(place.at.x, 0, ledge_cell_edge(room->width - 1));
    place.at.y = ledge_clamp(place.at.y, 0, bottom);
    LedgePlace below = place;
    while (place.at.y >= 0 && !fits_at(world, place)) {
        place.at.y -= LEDGE_TILE;
    }
    while (place.at.y < 0 && below.at.y <= bottom && !fits_at(world, below)) {
        below.at.y += LEDGE_TILE;
    }
    return place.at.y < 0 && below.at.y <= bottom ? below : place;
}

static bool begin_attempt(Editor *editor, const LedgeLevel *level) {
    Playtest *playtest = &editor->playtest;
    LedgeReplay start;
    LedgeWorld *world = ledge_replay_start_with(&start, level, LEDGE_NEW_PROGRESS,
                                                document_brought_abilities(editor->document), 0)
                            ? ledge_replay_create_world(&start, level)
                            : NULL;
    ledge_replay_free(&start);
    if (!world) {
        return false;
    }
    if (!playtest->is_from_start) {
        ledge_world_move_player(world, find_room_to_stand(world, playtest->from));
    }
    ledge_view_start(playtest->view, world);
    ledge_world_destroy(playtest->world);
    playtest->world = world;
    playtest->ending_ticks = 0;
    playtest->outcome = LEDGE_PLAYING;
    playtest->trail.count = 0;
    return true;
}

static void end_attempt(Playtest *playtest) {
    ledge_audio_stop_music(playtest->audio);
    ledge_view_destroy(playtest->view);
    ledge_world_destroy(playtest->world);
    document_release(playtest->hold);
    playtest->view = NULL;
    playtest->world = NULL;
    playtest->hold = NULL;
}

void playtest_start(Editor *editor, const LedgePlace *from) {
    Playtest *playtest = &editor->playtest;
    if (!editor_follow(editor) || playtest->world) {
        return;
    }
    if (document_messages(editor->document)->errors > 0) {
        editor->panel = &panel_messages;
        editor_notify(editor, "The level cannot be played until its errors are mended.");
        return;
    }
    selection_stop_pasting(editor);
    editor->notice_until = 0;
    playtest->is_from_start = !from;
    playtest->from = from ? *from : (LedgePlace){0};
    playtest->hides_trail = false;
    playtest->hold = document_hold(editor->document);
    playtest->view = ledge_view_create(editor->sprites);
    if (!playtest->view || !begin_attempt(editor, editor->level)) {
        end_attempt(playtest);
        editor_notify(editor, "There is not enough memory to play the level.");
    }
}

void playtest_stop(Editor *editor) {
    Playtest *playtest = &editor->playtest;
    if (!playtest->world) {
        return;
    }
    LedgePlace last = middle_of_player(playtest->world);
    LedgeCell cell = ledge_cell_at(last.at);
    cell.row = ledge_clamp(cell.row, 0, ledge_max(playtest->world->area.height - 2, 0));
    if (playtest->outcome == LEDGE_WON) {
        int32_t tenths = playtest->world->state.tick * 10 / LEDGE_TICKS_PER_SECOND;
        editor_notify(editor, "Won in %d.%d seconds!", tenths / 10, tenths % 10);
    }
    end_attempt(playtest);
    editor_show_cell(editor, last.area == editor->sheet.room ? editor->sheet : (Sheet){last.area, LEDGE_NONE},
                     cell);
    ui_redraw_in(&editor->ui, 0);
}

static void play_sounds(Playtest *playtest) {
    const LedgeWorld *world = playtest->world;
    ledge_audio_begin_tick(playtest->audio);
    for (uint32_t index = 0; index < world->events.count; index++) {
        if (world->events.items[index].type == LEDGE_EVENT_SOUND) {
            ledge_audio_play_effect(playtest->audio, world->events.items[index].name);
        }
    }
    const char *tune = play_tune_for(world);
    if (tune && tune[0]) {
        ledge_audio_play_music(playtest->audio, tune);
    } else {
        ledge_audio_stop_music(playtest->audio);
    }
}

void playtest_tick(Editor *editor, const LedgeControls *controls) {
    Playtest *playtest = &editor->playtest;
    if (!playtest->world ||
        (controls->pressed & CONTROL_RESTART && begin_attempt(editor, playtest->world->level))) {
        return;
    }
    bool was_playing = playtest->outcome == LEDGE_PLAYING;
    playtest->outcome = ledge_world_step(playtest->world, (LedgeButtons)(controls->held & CONTROL_BUTTONS));
    ledge_view_update(playtest->view, playtest->world);
    play_sounds(playtest);
    LedgePlace place = middle_of_player(playtest->world);
    const LedgePlace *last =
        playtest->trail.count > 0 ? &playtest->trail.items[playtest->trail.count - 1] : NULL;
    bool has_moved = !last || last->at.x != place.at.x || last->at.y != place.at.y;
    bool is_due = playtest->outcome != LEDGE_PLAYING || playtest->world->state.tick % TRAIL_STEP == 0;
    if (was_playing && is_due && has_moved && playtest->trail.count < LONGEST_TRAIL) {
        (void)LEDGE_LIST_APPEND(playtest->trail, place);
    }
    playtest->ending_ticks += !was_playing;
    if (playtest->ending_ticks >= (playtest->outcome == LEDGE_WON ? WIN_TICKS : DEATH_TICKS) ||
        playtest->world->out_of_memory ||
        (controls->pressed & CONTROL_PAUSE && controls->device == LEDGE_DEVICE_PAD)) {
        playtest_stop(editor);
    }
}

const char *playtest_key(const Playtest *playtest, uint32_t control) {
    const LedgeBinding *row = playtest->bindings ? playtest->bindings : default_bindings.rows;
    while (row->control && row->control != control) {
        row++;
    }
    return row->keys[0] ? controls_label(LEDGE_DEVICE_KEYBOARD, row->keys[0]) : "No key";
}

void playtest_draw(Editor *editor, LedgeRectangle area) {
    Playtest *playtest = &editor->playtest;
    Ui *ui = &editor->ui;
    if (!ui->is_drawing) {
        return;
    }
    LedgeViewOptions options = {.hero = playtest->world->level->hero, .calm = playtest->is_calm};
    ledge_view_set_options(playtest->view, options);
    for (uint32_t button = 1; button & CONTROL_BUTTONS; button <<= 1) {
        ledge_view_label_button(playtest->view, (LedgeButton)button, playtest_key(playtest, button));
    }
    ledge_draw_begin(&editor->scratch, editor->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    ledge_draw_cover(&editor->scratch, LEDGE_BLACK);
    ledge_view_draw(playtest->view, playtest->world, &editor->scratch, playtest->fraction);
    hud_draw(&editor->scratch, playtest->world, hud_usual_layout,
             (HudFacts){.options = options, .lives = HUD_NO_LIVES});
    int32_t width = ledge_min(area.width, area.height * LEDGE_VIEW_WIDTH / LEDGE_VIEW_HEIGHT);
    int32_t whole = width / LEDGE_VIEW_WIDTH * LEDGE_VIEW_WIDTH;
    width = whole * 100 >= width * WHOLE_SCALE_SHARE ? whole : width;
    ledge_draw_rectangle(ui->list, area, UI_DESK);
    ledge_draw_list(ui->list, &editor->scratch,
                    ui_around(ui_centre(area), width, width * LEDGE_VIEW_HEIGHT / LEDGE_VIEW_WIDTH),
                    LEDGE_WHITE);
    ui_redraw_in(ui, 0);
}

void playtest_draw_trail(Editor *editor) {
    const Playtest *playtest = &editor->playtest;
    Ui *ui = &editor->ui;
    const Camera *camera = &editor->camera;
    int32_t size = ledge_clamp(camera->tile / 5, 2, 6);
    for (uint32_t index = 0; index < playtest->trail.count && !playtest->hides_trail; index++) {
        LedgePlace place = playtest->trail.items[index];
        if (place.area != editor->sheet.room) {
            continue;
        }
        /* A fall ends below the room, where it could not be seen. */
        place.at.y = ledge_min(place.at.y, ledge_cell_edge(editor->level->map.areas[place.area].height));
        LedgePoint point = camera_point(camera, ledge_point_from_vector(place.at));
        if (!ui_contains(camera->stage, point)) {
            continue;
        }
        ui_dot(ui, point, size + 2, ui_faded(UI_INK, 150));
        ui_dot(ui, point, size, TRAIL_COLOR);
        if (index + 1 == playtest->trail.count && playtest->outcome != LEDGE_PLAYING) {
            LedgeRectangle badge = ui_around(point, UI_ICON_SIZE, UI_ICON_SIZE);
            ui_box(ui, badge, playtest->outcome == LEDGE_WON ? UI_GOOD : UI_BAD);
            ui_icon(ui, badge, playtest->outcome == LEDGE_WON ? "check" : "close", UI_INK);
        }
    }
}

void playtest_free(Playtest *playtest) {
    end_attempt(playtest);
    free(playtest->trail.items);
    *playtest = (Playtest){0};
}
