/* The view shows a world: camera, backdrops, terrain, entities, the hero, particles and speech.
 *
 * It reads the world and its events and never writes to it, and it has its own random numbers, so nothing
 * here can change a run. A frame costs the same in a level of any size.
 *
 *     ledge_view_start(view, world);
 *     each tick:   ledge_world_step(world, buttons);  ledge_view_update(view, world);
 *     each frame:  ledge_view_draw(view, world, list, fraction); */
#ifndef LEDGE_VIEW_H
#define LEDGE_VIEW_H

#include "ledge/draw.h"
#include "ledge/tick.h"

LEDGE_BEGIN_API

/* The picture, in pixels. It is smaller than the window that wakes entities. */
#define LEDGE_VIEW_WIDTH 480
#define LEDGE_VIEW_HEIGHT 270

#define LEDGE_DEFAULT_HERO "pip"

typedef struct LedgeView LedgeView;

typedef struct LedgeViewOptions {
    const char *hero; /* drawn as "HERO.FORM.POSE"; NULL for the default. It must outlive the view */
    bool calm;        /* no shake and no flashing */
} LedgeViewOptions;

/* NULL if memory runs out. `sprites` must outlive the view. */
LedgeView *ledge_view_create(LedgeSprites *sprites);
void ledge_view_destroy(LedgeView *view);

void ledge_view_set_options(LedgeView *view, LedgeViewOptions options);

/* The hero that a player of ledge/party.h is drawn as, or NULL for that of the options. It must outlive the
 * view. In a party each has a marker in their colour, and one who looks like an earlier player is tinted with
 * it. */
void ledge_view_set_hero(LedgeView *view, int32_t number, const char *hero);

LedgeColor ledge_view_player_color(int32_t number);

/* What is told by a rising number or word when the player gains it. */
typedef enum LedgeGain {
    LEDGE_GAIN_POINTS = 1 << 0,
    LEDGE_GAIN_LIVES = 1 << 1,
} LedgeGain;

/* Tells no more of these LedgeGain bits: for a game that has no score, or no lives. */
void ledge_view_hide_gains(LedgeView *view, uint32_t gains);

/* What the player calls one LedgeButton, such as "Space", for speech that names it as {jump}. The label is
 * copied. Until it is given, or if it is NULL, the button goes by its own name. */
void ledge_view_label_button(LedgeView *view, LedgeButton button, const char *label);

/* Draws speech in plain rectangles, and not on the sprite "panel": for a game whose menus are so. */
void ledge_view_flatten_speech(LedgeView *view, bool flat);

/* Appends a text to `spelt` as speech shows it: {jump} becomes that button's label, and {{jump}} becomes
 * {jump}. */
void ledge_text_spell_buttons(const char *text, const char *(*label)(const void *context, uint32_t button),
                              const void *context, LedgeText *spelt);

/* Cuts to a world, of any level. Call it before the first update or draw of each run. */
void ledge_view_start(LedgeView *view, const LedgeWorld *world);

/* The same, but the camera stays where it is: for a level that was reloaded under the player. */
void ledge_view_replace(LedgeView *view, const LedgeWorld *world);

/* Follows a step, or a restored snapshot. Once the run has ended, further calls play the death or the
 * victory, whether or not the world is still stepped. */
void ledge_view_update(LedgeView *view, const LedgeWorld *world);

/* Follows a step of a second world, whose player is drawn as a translucent ghost. NULL removes it. */
void ledge_view_update_ghost(LedgeView *view, const LedgeWorld *ghost);

/* Draws the cell at an index faintly for as long as it has the block that the level gave it: for a prize that
 * was won before. Starting or replacing the world ends this. */
void ledge_view_fade_cell(LedgeView *view, uint32_t index);

/* Whether the run has ended and its death or victory has been played. */
bool ledge_view_is_finished(const LedgeView *view);

/* Draws the world `fraction` of the way through the last update. While paused, pass LEDGE_ONE. It resets
 * the list's origin and clip. */
void ledge_view_draw(LedgeView *view, const LedgeWorld *world, LedgeDrawList *list, LedgeFixed fraction);

/* The room's pixel that is at the picture's top left. */
LedgePoint ledge_view_corner(const LedgeView *view, LedgeFixed fraction);

/* The cell under a pixel of the picture, or the nearest in the room, as ledge_world_move_player takes it. */
LedgePlace ledge_view_place_at(const LedgeView *view, const LedgeWorld *world, LedgePoint pixel);

/* Draws a theme's backdrop alone, `scroll` pixels along and `ticks` in: for menus. */
void ledge_view_draw_backdrop(LedgeDrawList *list, const char *theme, int32_t scroll, int32_t ticks);

/* The part of a sprite to repeat for a floor: of terrain, the tile that joins to the left and right. */
LedgeRectangle ledge_view_floor_tile(const LedgeSprites *sprites, const LedgeSprite *sprite);

/* The "themes" that a level defines or includes, copied into `arena` so that menus can show them when the
 * level has gone. NULL if memory runs out. */
typedef struct LedgeThemes LedgeThemes;
const LedgeThemes *ledge_themes_keep(const LedgeLevel *level, LedgeArena *arena);

/* As ledge_view_draw_backdrop and ledge_sprites_get, which know only the themes that are sprites. So do these
 * if `themes` is NULL. */
void ledge_themes_draw_backdrop(const LedgeThemes *themes, const char *theme, LedgeDrawList *list,
                                int32_t scroll, int32_t ticks);
const LedgeSprite *ledge_themes_get_sprite(const LedgeThemes *themes, const char *theme,
                                           LedgeSprites *sprites, const char *name);

/* ---- The picture of a whole level, which ledge/render.h writes ---- */

/* A level that would need more pixels than this is drawn smaller, as a plan in flat colours. */
#define LEDGE_RENDER_PIXEL_LIMIT (INT64_C(1) << 27)

/* Zeroed, it shows every room and nothing more. */
typedef struct LedgeRenderOptions {
    const LedgeArea *area; /* one of the level's rooms, or NULL for all */
    bool ruler;            /* numbers the columns and rows */
    /* Draws over a room, in the room's own pixels; or NULL. It is called for each part of the picture, and
     * ledge_draw_visible tells which. A plan has no overlay. */
    void (*overlay)(void *context, LedgeDrawList *list, int32_t area);
    void *context;
} LedgeRenderOptions;

/* ---- The debug overlay ---- */

/* What the debug overlay cannot tell from the world. */
typedef struct LedgeDebugFacts {
    LedgePoint mouse;
    bool mouse_inside;
    /* Nanoseconds, in the last tick or frame: ledge_world_step_moves, ledge_world_step_contacts, drawing. */
    int64_t simulation_time, collision_time, drawing_time;
} LedgeDebugFacts;

/* Draws over a frame: hitboxes (cells red, bodies green, the grid's candidates for the player yellow, and
 * flashing on contact), hurt shapes, the probe, states and velocities, the cell under the mouse, the arc of a
 * jump from here, and the times. */
void ledge_view_draw_debug(LedgeView *view, const LedgeWorld *world, LedgeDrawList *list, LedgeFixed fraction,
                           const LedgeDebugFacts *facts);

LEDGE_END_API

#endif
