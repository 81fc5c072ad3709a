/* The credits, which roll up the screen. The scene's scroll is how far, and its timer how tall they are. */
#include "pictures.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#define TEXT_WIDTH 360
#define PICTURE_HEIGHT 120
#define SECTION_GAP 18
#define LINE_GAP 3
#define SCREEN_HEIGHT (LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT)
#define TICKS_PER_PIXEL 2
#define HURRIED_PIXELS 3

static void step(Game *game, const LedgeControls *controls) {
    SceneState *state = &game->current;
    if (controls->held & ~game->stale & (CONTROL_CONFIRM | CONTROL_MENU_DOWN)) {
        state->scroll += HURRIED_PIXELS;
    } else {
        state->scroll += state->ticks % TICKS_PER_PIXEL == 0;
    }
    if (state->scroll > SCREEN_HEIGHT + state->timer || menu_goes_back(game, controls)) {
        menu_open_title(game);
    }
}

/* Each returns the y that follows what it draws. */
static int32_t draw_line(LedgeDrawList *list, int32_t y, uint32_t rgb, const char *text) {
    LedgeTextStyle style = text_style(rgb, LEDGE_ALIGN_CENTRE);
    style.wrap_width = TEXT_WIDTH;
    return y + ledge_max(ledge_draw_text(list, CENTRE, y, style, text).y, LINE_HEIGHT - 2) + LINE_GAP;
}

static int32_t draw_credit(const Game *game, LedgeDrawList *list, int32_t y, const Credit *credit) {
    if (credit->picture) {
        LedgeSprite picture = picture_whole(list->sprites, credit->picture);
        LedgePoint size =
            picture_size_within(list->sprites, &picture, (LedgePoint){TEXT_WIDTH, PICTURE_HEIGHT});
        picture_draw(list, &picture, (LedgeRectangle){CENTRE - size.x / 2, y, size.x, size.y}, game->ticks,
                     0);
        y += size.y + 2 * LINE_GAP;
    }
    if (credit->heading) {
        y = draw_line(list, y, GOLD, credit->heading);
    }
    for (uint32_t index = 0; index < credit->names.count; index++) {
        y = draw_line(list, y, PAPER, credit->names.items[index]);
    }
    return y + SECTION_GAP;
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    (void)fraction;
    const Identity *identity = &game->pack.identity;
    menu_draw_backing(game, list, identity->ending.backing, ending_level(game));
    ledge_draw_cover(list, LEDGE_RGBA(INK, 190));
    int32_t top = SCREEN_HEIGHT - game->current.scroll;
    int32_t y = title_draw_logo(game, list, top) + SECTION_GAP;
    for (uint32_t index = 0; index < identity->credits.count; index++) {
        y = draw_credit(game, list, y, &identity->credits.items[index]);
    }
    game->current.timer = y - top;
    menu_draw_prompts(game, list, "Hold to hurry", "Title");
}

const Scene scene_credits = {"credits", ending_enter, step, draw};
