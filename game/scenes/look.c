/* How a pack dresses the menus. The scenes draw in the colours of widgets.h, and a pack's own are swapped in
 * afterwards, as in a palette. */
#include "pictures.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#define ALPHA_BITS 8
#define ALPHA_MASK 0xffU

static const uint32_t usual_colors[MENU_COLOR_COUNT] = {
    [MENU_BACKGROUND] = INK, [MENU_HIGHLIGHT] = SLATE, [MENU_DIM] = DIM,     [MENU_MUTED] = MUTED,
    [MENU_TEXT] = PAPER,     [MENU_ACCENT] = GOLD,     [MENU_WARNING] = RED, [MENU_GOOD] = TEAL};

/* How far the shades that a pack leaves out lie from its background toward its text, in percent. */
static const uint32_t shades[MENU_COLOR_COUNT] = {[MENU_HIGHLIGHT] = 18, [MENU_DIM] = 48, [MENU_MUTED] = 72};

static uint32_t blend(uint32_t from, uint32_t to, uint32_t percent) {
    uint32_t rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        rgb |= ((from >> shift & 0xff) * (100 - percent) + (to >> shift & 0xff) * percent) / 100 << shift;
    }
    return rgb;
}

static uint32_t given_or_usual(const MenuLook *look, MenuColor role) {
    return look->colors[role] ? look->colors[role] >> ALPHA_BITS : usual_colors[role];
}

static uint32_t color_of(const MenuLook *look, MenuColor role) {
    if (!look->colors[role] && shades[role] && (look->colors[MENU_BACKGROUND] || look->colors[MENU_TEXT])) {
        return blend(given_or_usual(look, MENU_BACKGROUND), given_or_usual(look, MENU_TEXT), shades[role]);
    }
    return given_or_usual(
        look, role == MENU_GOOD && !look->colors[role] && look->colors[MENU_ACCENT] ? MENU_ACCENT : role);
}

void menu_swap_colors(const Game *game, LedgeDrawList *list) {
    uint32_t own[MENU_COLOR_COUNT];
    bool differs = false;
    for (MenuColor role = 0; role < MENU_COLOR_COUNT; role++) {
        own[role] = color_of(&game->pack.identity.menu, role);
        differs |= own[role] != usual_colors[role];
    }
    for (uint32_t index = 0; differs && index < list->commands.count; index++) {
        LedgeColor *color = &list->commands.items[index].color;
        MenuColor role = 0;
        while (role < MENU_COLOR_COUNT && usual_colors[role] != *color >> ALPHA_BITS) {
            role++;
        }
        *color = role < MENU_COLOR_COUNT ? LEDGE_RGBA(own[role], *color & ALPHA_MASK) : *color;
    }
}

static bool is_flat(const Game *game) {
    const MenuLook *look = &game->pack.identity.menu;
    /* The shipped sprite suits only the shipped colours. */
    return look->panel == LEDGE_NONE
               ? look->colors[MENU_BACKGROUND] && !picture_is_own(game->sprites, "panel")
               : look->panel == PANEL_FLAT;
}

void menu_dress_speech(const Game *game) {
    if (game->visit.playfield) {
        ledge_view_flatten_speech(game->visit.playfield->view, is_flat(game));
    }
    if (game->showcase.view) {
        ledge_view_flatten_speech(game->showcase.view, is_flat(game));
    }
}

void menu_draw_panel(const Game *game, LedgeDrawList *list, LedgeRectangle area) {
    if (!is_flat(game)) {
        ledge_draw_panel(list, area, 0);
        return;
    }
    ledge_draw_rectangle(list, area, LEDGE_RGB(INK));
    ledge_draw_rectangle_outline(
        list, (LedgeRectangle){area.x + 2, area.y + 2, area.width - 4, area.height - 4}, LEDGE_RGB(DIM));
}

LedgeRectangle menu_draw_dialog(const Game *game, LedgeDrawList *list, int32_t width, int32_t height,
                                const char *heading) {
    LedgeRectangle panel = {.width = width + 2 * PANEL_MARGIN,
                            .height = height + HEADING_HEIGHT + 2 * PANEL_MARGIN};
    panel.x = CENTRE - panel.width / 2;
    panel.y = (LEDGE_VIEW_HEIGHT - PROMPTS_HEIGHT - panel.height) / 2;
    menu_draw_panel(game, list, panel);
    widget_heading(list, CENTRE, panel.y + PANEL_MARGIN, width, GOLD, heading);
    return (LedgeRectangle){panel.x + PANEL_MARGIN, panel.y + PANEL_MARGIN + HEADING_HEIGHT, width, height};
}

void menu_draw_backing(const Game *game, LedgeDrawList *list, Backing backing, const PackLevel *usual) {
    int32_t ticks = game->current.ticks;
    if (backing.theme) {
        ledge_themes_draw_backdrop(game->pack.identity.themes, backing.theme, list, ticks / 2, ticks);
    } else if (usual) {
        ledge_themes_draw_backdrop(usual->themes, usual->theme, list, ticks / 2, ticks);
    } else {
        ledge_draw_cover(list, LEDGE_RGB(INK));
    }
    if (backing.picture) {
        picture_cover(list, backing.picture, game->ticks);
    }
}
