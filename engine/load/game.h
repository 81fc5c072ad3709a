/* What a game's pack.json means to the loader of one of its levels. */
#ifndef LOAD_GAME_H
#define LOAD_GAME_H

#include "load/loader.h"

#define LOADER_PLAYER "player"

/* Takes the first hero for the player, unless another has been asked for, and checks for the plugins. */
void ledge_loader_read_game(Loader *loader, const LedgeDocument *pack);

/* Call it once the kinds are numbered. False after reporting that there is no such player as was asked for.
 */
bool ledge_loader_choose_player(Loader *loader);

/* As ledge_level_from_document, with a kind to take the place of "player", or NULL. */
LedgeLevel *ledge_level_from_document_as(const LedgeDocument *document, const char *player,
                                         const LedgeLoadOptions *options);

#endif
