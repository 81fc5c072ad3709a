#include "support/show.h"

#include "ledge/load.h"
#include "support/rig.h"

#include <stdlib.h>

int show_set_up(void **state) {
    Show *show = calloc(1, sizeof *show);
    assert_non_null(show);
    show->sprites = ledge_sprites_load(NULL, NULL);
    show->view = ledge_view_create(show->sprites);
    *state = show;
    return 0;
}

int show_tear_down(void **state) {
    Show *show = *state;
    ledge_world_destroy(show->world);
    ledge_level_destroy(show->level);
    ledge_view_destroy(show->view);
    ledge_draw_free(&show->list);
    ledge_sprites_destroy(show->sprites);
    free(show);
    return 0;
}

void show_start(Show *show, const char *text) {
    ledge_world_destroy(show->world);
    ledge_level_destroy(show->level);
    LedgeDiagnostics diagnostics = {0};
    show->level = ledge_level_load_string("view.json", text, &rig_load_options, &diagnostics);
    if (!show->level) {
        ledge_diagnostics_print(&diagnostics, stderr, false);
    }
    ledge_diagnostics_free(&diagnostics);
    assert_non_null(show->level);
    show->world = ledge_world_create(show->level, LEDGE_NEW_PROGRESS);
    ledge_view_start(show->view, show->world);
}

void show_start_room(Show *show, int32_t width, int32_t height, bool ledges) {
    LedgeText text = {0};
    ledge_text_append(&text, "{\"tiles\": [");
    for (int32_t row = 0; row < height; row++) {
        ledge_text_append(&text, "\"");
        for (int32_t column = 0; column < width; column++) {
            const char *symbol =
                ledges && row % 3 == 0 && ledge_cell_noise((LedgeCell){column / 4, row}) % 2 ? "=" : ".";
            symbol = row == height - 2 && column == (width > 60 ? 30 : 1) ? "P" : symbol;
            ledge_text_append(&text, row == height - 1 ? "#" : symbol);
        }
        ledge_text_append(&text, "\",");
    }
    ledge_text_append(&text, "]}");
    show_start(show, ledge_text_string(&text));
    ledge_text_free(&text);
}

LedgePoint show_play(Show *show, int32_t ticks, LedgeButtons buttons) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        ledge_world_step(show->world, buttons);
        ledge_view_update(show->view, show->world);
    }
    return ledge_view_corner(show->view, LEDGE_ONE);
}

uint32_t show_draw(Show *show, LedgeFixed fraction) {
    ledge_draw_begin(&show->list, show->sprites, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT);
    ledge_view_draw(show->view, show->world, &show->list, fraction);
    return show->list.commands.count;
}

const LedgeDrawCommand *show_find_drawn(const Show *show, const char *name) {
    const LedgeSprite *sprite = ledge_sprites_find(show->sprites, NULL, name);
    LedgeRectangle frames = {sprite->x, sprite->y, sprite->frames * ledge_sprite_frame_width(sprite),
                             sprite->height};
    for (uint32_t index = show->list.commands.count; index-- > 0;) {
        const LedgeDrawCommand *command = &show->list.commands.items[index];
        if (command->sheet == sprite->sheet && ledge_rectangle_overlaps(command->source, frames)) {
            return command;
        }
    }
    return NULL;
}

int32_t show_player_x(const Show *show) {
    return ledge_fixed_round(ledge_box_centre(ledge_player_entity(show->world)->body.box).x);
}
