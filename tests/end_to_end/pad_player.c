/* Plays a level for two in a real window until it is won. The second player is a virtual pad that holds
 * right: only the program that has the window can make one. */
#include "support/rig.h"

#include <SDL.h>

int main(int count, char **arguments) {
    Game *game = count == 2
                     ? game_open(&(GameRequest){.path = arguments[1], .load = rig_load_options, .players = 2})
                     : NULL;
    if (!game) {
        return 2;
    }
    SDL_Joystick *pad = SDL_JoystickOpen(
        SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, 15, 0));
    LedgeLoop loop = game_loop(game);
    while (ledge_window_frame(game->window, &loop) &&
           playfield_outcome(game->visit.playfield) == LEDGE_PLAYING) {
        /* A press counts only once the window has the focus, so it is repeated until it has. */
        bool presses = game->seats.items[1].pad != LEDGE_NO_PAD || game->ticks / 8 % 2;
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, presses);
    }
    bool won = playfield_outcome(game->visit.playfield) == LEDGE_WON;
    SDL_JoystickClose(pad);
    return game_close(game) && won ? 0 : 1;
}
