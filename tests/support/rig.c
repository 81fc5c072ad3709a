#include "support/rig.h"

#include "ledge/canvas.h"
#include "ledge/cast.h"
#include "ledge/hash.h"
#include "support/messages.h"

#include <SDL.h>

#define TICK (LEDGE_NANOSECONDS_PER_SECOND / LEDGE_TICKS_PER_SECOND + 1)
#define PATIENCE (60 * LEDGE_TICKS_PER_SECOND)

/* Every scene is drawn now and then, for the sanitizers to see; on every tick it would be slow. */
#define DRAW_TICKS 16

static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
const LedgeLoadOptions rig_load_options = {.extensions = extensions};

Game *rig_open(GameRequest request) {
    request.load.extensions = extensions;
    request.user_folder = "user";
    request.hidden = true;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Game *game = game_open(&request);
    assert_non_null(game);
    return game;
}

void rig_close(Game *game) {
    assert_true(game_close(game));
}

void rig_write(const char *path, const char *json) {
    LedgeText text = {0};
    scratch_folder_write(path, messages_requote(&text, json));
    ledge_text_free(&text);
}

static void draw(Game *game, LedgeDrawList *list) {
    ledge_draw_begin(list, game->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    game_loop(game).draw(game, list, LEDGE_ONE);
}

void rig_ticks(Game *game, int32_t ticks) {
    LedgeLoop loop = game_loop(game);
    loop.draw = NULL;
    for (int32_t tick = 0; tick < ticks; tick++) {
        ledge_window_advance(game->window, &loop, TICK);
        if (game->current.ticks % DRAW_TICKS == 0) {
            LedgeDrawList list = {0};
            draw(game, &list);
            ledge_draw_free(&list);
        }
    }
}

void rig_key(const char *name, bool down) {
    SDL_Scancode scancode = SDL_GetScancodeFromName(name);
    assert_int_not_equal(scancode, SDL_SCANCODE_UNKNOWN);
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = scancode}});
}

void rig_hold(Game *game, const char *name, int32_t ticks) {
    rig_key(name, true);
    rig_ticks(game, ticks);
    rig_key(name, false);
}

void rig_tap(Game *game, const char *names) {
    char name[32];
    for (int length; sscanf(names, "%31s%n", name, &length) == 1; names += length) {
        rig_hold(game, name, 1);
        rig_ticks(game, 1);
    }
}

void rig_wait_for(Game *game, const char *scene) {
    for (int32_t tick = 0; tick < PATIENCE && (game->next || strcmp(game->current.scene->name, scene) != 0);
         tick++) {
        rig_ticks(game, 1);
    }
    assert_scene(game, scene);
}

static void change_buttons(LedgeButtons from, LedgeButtons to) {
    for (unsigned button = 0; ledge_button_names[button]; button++) {
        if ((from ^ to) & 1U << button) {
            rig_key(default_bindings.rows[button].keys[0], to & 1U << button);
        }
    }
}

void rig_play(Game *game, const LedgeReplay *replay) {
    LedgeButtons held = 0;
    for (uint32_t index = 0; index < replay->stretches.count; index++) {
        LedgeStretch stretch = replay->stretches.items[index];
        change_buttons(held, stretch.buttons);
        held = stretch.buttons;
        rig_ticks(game, stretch.ticks);
    }
    change_buttons(held, 0);
}

static bool has_letter(const LedgeDrawList *list, const LedgeDrawCommand *letter, LedgePoint offset) {
    for (uint32_t index = 0; index < list->commands.count; index++) {
        const LedgeDrawCommand *command = &list->commands.items[index];
        if (command->sheet == letter->sheet && command->source.x == letter->source.x &&
            command->source.y == letter->source.y && command->target.x == letter->target.x + offset.x &&
            command->target.y == letter->target.y + offset.y) {
            return true;
        }
    }
    return false;
}

bool rig_find(Game *game, const char *words, LedgePoint *place) {
    LedgeDrawList picture = {0};
    LedgeDrawList sought = {0};
    draw(game, &picture);
    ledge_draw_begin(&sought, game->sprites, 2 * LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    const int32_t room_for_accents = 8;
    ledge_draw_text(&sought, 0, room_for_accents, (LedgeTextStyle){0}, words);
    bool found = false;
    for (uint32_t start = 0; start < picture.commands.count && !found; start++) {
        LedgeRectangle first = picture.commands.items[start].target;
        *place = (LedgePoint){first.x + first.width / 2, first.y + first.height / 2};
        found = true;
        for (uint32_t index = 0; index < sought.commands.count && found; index++) {
            found = has_letter(&picture, &sought.commands.items[index],
                               (LedgePoint){first.x, first.y - room_for_accents});
        }
    }
    ledge_draw_free(&picture);
    ledge_draw_free(&sought);
    return found;
}

uint64_t rig_picture(Game *game) {
    LedgeDrawList list = {0};
    draw(game, &list);
    LedgeCanvas *canvas = ledge_canvas_create(list.width, list.height, false);
    const LedgeImage *image = ledge_canvas_paint(canvas, &list, NULL);
    uint64_t hash = LEDGE_HASH_START;
    for (int32_t pixel = 0; pixel < image->width * image->height; pixel++) {
        hash = ledge_hash_add(hash, image->pixels[pixel]);
    }
    ledge_canvas_destroy(canvas);
    ledge_draw_free(&list);
    return hash;
}
