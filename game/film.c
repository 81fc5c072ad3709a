#include "film.h"

#include "controls.h"
#include "hud.h"
#include "ledge/canvas.h"
#include "ledge/party.h"

#include <stdlib.h>
#include <string.h>

/* Thirty frames a second: browsers slow down a GIF that is faster than fifty. */
#define TICKS_PER_FRAME 2

/* Twice the picture's size is large enough for a file that keeps every frame. */
#define GIF_SHARPNESS_LIMIT 2

struct Film {
    LedgeDiagnostics *diagnostics;
    const char *screenshot_path;
    FilmLook look;
    LedgeSprites *sprites;
    LedgeView *view;
    LedgeCanvas *canvas;
    LedgeDrawList list;
    LedgeGif *gif;
    int32_t gif_sharpness;
    int64_t ticks;
};

static void destroy(Film *film) {
    ledge_draw_free(&film->list);
    ledge_canvas_destroy(film->canvas);
    ledge_view_destroy(film->view);
    ledge_sprites_destroy(film->sprites);
    free(film);
}

static void draw(Film *film, const LedgeWorld *world) {
    ledge_draw_begin(&film->list, film->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    ledge_view_draw(film->view, world, &film->list, LEDGE_ONE);
    hud_draw(&film->list, world, film->look.identity->hud,
             (HudFacts){.options.hero = film->look.hero->sprite, .lives = HUD_NO_LIVES});
}

static bool save_screenshot(Film *film, const LedgeWorld *world) {
    draw(film, world);
    ledge_canvas_set_sharpness(film->canvas, ledge_draw_sharpness(&film->list));
    return ledge_image_save(ledge_canvas_paint(film->canvas, &film->list, film->diagnostics),
                            film->screenshot_path, film->diagnostics);
}

/* The first frame decides how sharp they all are. */
static bool begin_gif(Film *film, const LedgeWorld *world, const char *path) {
    draw(film, world);
    film->gif_sharpness = ledge_min(ledge_draw_sharpness(&film->list), GIF_SHARPNESS_LIMIT);
    film->gif = ledge_gif_begin(path, LEDGE_VIEW_WIDTH * film->gif_sharpness,
                                LEDGE_VIEW_HEIGHT * film->gif_sharpness, film->diagnostics);
    return film->gif != NULL;
}

static void add_frame(Film *film, const LedgeWorld *world) {
    if (film->gif && film->ticks++ % TICKS_PER_FRAME == 0 &&
        ledge_canvas_set_sharpness(film->canvas, film->gif_sharpness)) {
        draw(film, world);
        ledge_gif_add(film->gif, ledge_canvas_paint(film->canvas, &film->list, film->diagnostics),
                      TICKS_PER_FRAME);
    }
}

/* Further players take the game's heroes in turn, as far as those are of their kind. */
static void choose_heroes(Film *film, const LedgeWorld *world) {
    const Identity *identity = film->look.identity;
    int32_t first = (int32_t)(film->look.hero - identity->heroes.items);
    for (int32_t number = 1; number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeEntity *player = ledge_party_entity(world, number);
        if (player) {
            const char *kind = ledge_entity_kind(world, player)->name;
            ledge_view_set_hero(film->view, number,
                                identity_hero_of(identity, first + number, world->level, kind)->sprite);
        }
    }
}

static bool set_up(Film *film, const LedgeWorld *world, const char *gif_path) {
    film->sprites = ledge_sprites_load(NULL, film->diagnostics);
    film->view = ledge_view_create(film->sprites);
    film->canvas = ledge_canvas_create(LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT, false);
    if (!film->sprites || !film->view || !film->canvas) {
        return false;
    }
    ledge_sprites_set_pack(film->sprites, film->look.pack_folder, film->diagnostics);
    ledge_view_set_options(film->view, (LedgeViewOptions){.hero = film->look.hero->sprite});
    ledge_view_hide_gains(film->view, identity_hidden_gains(film->look.identity));
    for (const LedgeBinding *row = default_bindings.rows; row->control & CONTROL_BUTTONS; row++) {
        ledge_view_label_button(film->view, row->control,
                                controls_label(LEDGE_DEVICE_KEYBOARD, row->keys[0]));
    }
    choose_heroes(film, world);
    ledge_view_start(film->view, world);
    return !gif_path || begin_gif(film, world, gif_path);
}

Film *film_begin(const LedgeWorld *world, FilmLook look, const char *screenshot_path, const char *gif_path,
                 LedgeDiagnostics *diagnostics) {
    size_t errors = diagnostics->errors;
    Film *film = malloc(sizeof *film);
    if (film) {
        *film = (Film){.diagnostics = diagnostics, .screenshot_path = screenshot_path, .look = look};
        if (set_up(film, world, gif_path)) {
            add_frame(film, world);
            return film;
        }
        destroy(film);
    }
    if (diagnostics->errors == errors) {
        ledge_report_file(diagnostics, LEDGE_ERROR, gif_path ? gif_path : screenshot_path, "out of memory");
    }
    return NULL;
}

void film_follow(Film *film, const LedgeWorld *world) {
    if (film) {
        choose_heroes(film, world);
        ledge_view_update(film->view, world);
        add_frame(film, world);
    }
}

bool film_finish(Film *film, const LedgeWorld *world) {
    if (!film) {
        return true;
    }
    bool written = !film->screenshot_path || save_screenshot(film, world);
    if (film->gif) {
        while (ledge_player(world)->outcome != LEDGE_PLAYING && !ledge_view_is_finished(film->view)) {
            film_follow(film, world);
        }
        written &= ledge_gif_finish(film->gif, film->diagnostics);
    }
    destroy(film);
    return written;
}
