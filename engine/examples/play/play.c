/* Plays level.json, or the level that is named, in a window. Exiting frees everything. */
#include <ledge/ledge.h>

static const LedgeBinding keys[] = {
    {LEDGE_BUTTON_LEFT, .keys = {"Left"}},   {LEDGE_BUTTON_UP, .keys = {"Up"}},
    {LEDGE_BUTTON_RIGHT, .keys = {"Right"}}, {LEDGE_BUTTON_DOWN, .keys = {"Down"}},
    {LEDGE_BUTTON_JUMP, .keys = {"Space"}},  {LEDGE_BUTTON_RUN, .keys = {"X"}},
    {LEDGE_BUTTON_ACTION, .keys = {"C"}},    {0}};
static LedgeView *view;

static bool step(void *world, const LedgeControls *controls) {
    ledge_world_step(world, (LedgeButtons)controls->held);
    ledge_view_update(view, world);
    return !ledge_view_is_finished(view);
}

static void draw(void *world, LedgeDrawList *list, LedgeFixed fraction) {
    ledge_view_draw(view, world, list, fraction);
}

int main(int count, char **arguments) {
    LedgeDiagnostics log = {0};
    LedgeLoadOptions options = {.extensions = (const LedgeExtension *const[]){&ledge_cast_extension, NULL}};
    LedgeLevel *level = ledge_level_load(count > 1 ? arguments[1] : "level.json", &options, &log);
    LedgeSprites *sprites = ledge_sprites_load(NULL, &log);
    LedgeWorld *world = level && sprites ? ledge_world_create(level, LEDGE_NEW_PROGRESS) : NULL;
    view = world ? ledge_view_create(sprites) : NULL;
    if (view) {
        LedgeWindowSettings window = {level->name, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT, keys,
                                      .sprites = sprites};
        ledge_view_start(view, world);
        ledge_window_run(&window, &(LedgeLoop){world, step, draw}, &log);
    }
    ledge_diagnostics_print(&log, stderr, false);
    return world && ledge_player(world)->outcome == LEDGE_WON ? 0 : 1;
}
