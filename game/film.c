#include "film.h"

#include "hud.h"
#include "ledge/canvas.h"

#include <stdlib.h>

/* Thirty frames a second: browsers slow down a GIF that is faster than fifty. */
#define TICKS_PER_FRAME 2

struct Film {
    LedgeDiagnostics *diagnostics;
    const char *screenshot_path;
    FilmLook look;
    LedgeSprites *sprites;
    LedgeView *view;
    LedgeCanvas *canvas;
    LedgeDrawList list;
    LedgeGif *gif;
    int64_t ticks;
};

static void destroy(Film *film) {
    ledge_draw_free(&film->list);
    ledge_canvas_destroy(film->canvas);
    ledge_view_destroy(film->view);
    ledge_sprites_destroy(film->sprites);
    free(film);
}

static const LedgeImage *paint(Film *film, const LedgeWorld *world) {
    ledge_draw_begin(&film->list, film->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    ledge_view_draw(film->view, world, &film->list, LEDGE_ONE);
    hud_draw(&film->list, world, film->look.identity->hud,
             (HudFacts){.options.hero = film->look.hero->sprite, .lives = HUD_NO_LIVES});
    return ledge_canvas_paint(film->canvas, &film->list, film->diagnostics);
}

static void add_frame(Film *film, const LedgeWorld *world) {
    if (film->gif && film->ticks++ % TICKS_PER_FRAME == 0) {
        ledge_gif_add(film->gif, paint(film, world), TICKS_PER_FRAME);
    }
}

static bool set_up(Film *film, const char *gif_path) {
    film->sprites = ledge_sprites_load(NULL, film->diagnostics);
    film->view = ledge_view_create(film->sprites);
    film->canvas = ledge_canvas_create(LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT, false);
    if (!film->sprites || !film->view || !film->canvas) {
        return false;
    }
    film->gif =
        gif_path ? ledge_gif_begin(gif_path, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT, film->diagnostics) : NULL;
    return film->gif || !gif_path;
}

Film *film_begin(const LedgeWorld *world, FilmLook look, const char *screenshot_path, const char *gif_path,
                 LedgeDiagnostics *diagnostics) {
    size_t errors = diagnostics->errors;
    Film *film = malloc(sizeof *film);
    if (film) {
        *film = (Film){.diagnostics = diagnostics, .screenshot_path = screenshot_path, .look = look};
        if (set_up(film, gif_path)) {
            ledge_sprites_set_pack(film->sprites, look.pack_folder, diagnostics);
            ledge_view_set_options(film->view, (LedgeViewOptions){.hero = look.hero->sprite});
            ledge_view_hide_gains(film->view, identity_hidden_gains(look.identity));
            ledge_view_start(film->view, world);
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
        ledge_view_update(film->view, world);
        add_frame(film, world);
    }
}

bool film_finish(Film *film, const LedgeWorld *world) {
    if (!film) {
        return true;
    }
    bool written = !film->screenshot_path ||
                   ledge_image_save(paint(film, world), film->screenshot_path, film->diagnostics);
    if (film->gif) {
        while (ledge_player(world)->outcome != LEDGE_PLAYING && !ledge_view_is_finished(film->view)) {
            film_follow(film, world);
        }
        written &= ledge_gif_finish(film->gif, film->diagnostics);
    }
    destroy(film);
    return written;
}
