/* The abilities that a player may bring to the level in hand, by the game's other levels as they are saved.
 */
#include "editor/document/levels.h"
#include "editor/document/state.h"

#include "ledge/file.h"
#include "ledge/pack.h"
#include "pack/pack.h"

#include <stdlib.h>
#include <string.h>

struct SavedGame {
    Pack pack; /* with no levels if it keeps nothing, or cannot be read */
    char *path;
    uint64_t stamp;
    uint64_t *stamps; /* of each level's file */
    Names *brought;   /* to each level */
    Names *taken;     /* from each: that, and what it grants */
};

void saved_game_free(SavedGame *game) {
    if (game) {
        pack_free(&game->pack);
        free(game->path);
        free(game);
    }
}

/* Such a pack need not have all its levels loaded. */
static bool keeps_nothing(const char *path) {
    LedgeDiagnostics ignored = {0};
    LedgeDocument json;
    ledge_document_read(&json, path, &ignored);
    const LedgeJson *keep = ledge_json_get(json.root, "keep");
    bool is_empty = ledge_json_type(keep) == LEDGE_JSON_ARRAY && !ledge_json_first(keep);
    ledge_document_free(&json);
    ledge_diagnostics_free(&ignored);
    return is_empty;
}

static void add_names(Names *names, Names more, LedgeArena *arena) {
    for (int32_t index = 0; index < more.count; index++) {
        (void)names_add(names, more.items[index], arena);
    }
}

/* Goes along every way from the first level that has not come to `level` yet. */
static void find_brought(SavedGame *game, int32_t level, bool *is_reached) {
    Pack *pack = &game->pack;
    memset(is_reached, 0, pack->levels.count * sizeof *is_reached);
    is_reached[0] = true;
    for (bool goes_on = level > 0; goes_on;) {
        goes_on = false;
        COURSE_EACH_ROUTE(route, &pack->course) {
            if (route->from != level && route->to >= 0 && is_reached[route->from] && !is_reached[route->to]) {
                goes_on = is_reached[route->to] = true;
            }
        }
    }
    /* Of those, only the ones that lead here, or a way round would lend what comes later. */
    bool *leads_here = is_reached + pack->levels.count;
    memset(leads_here, 0, pack->levels.count * sizeof *leads_here);
    leads_here[level] = true;
    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        COURSE_EACH_ROUTE(route, &pack->course) {
            if (route->to >= 0 && leads_here[route->to] && is_reached[route->from] &&
                !leads_here[route->from]) {
                goes_on = leads_here[route->from] = true;
                add_names(&game->brought[level], pack->levels.items[route->from].grants, &pack->arena);
            }
        }
    }
    add_names(&game->taken[level], game->brought[level], &pack->arena);
    add_names(&game->taken[level], pack->levels.items[level].grants, &pack->arena);
}

static void read_levels(SavedGame *game, const LedgeLoadOptions *options) {
    Pack *pack = &game->pack;
    LedgeDiagnostics ignored = {0};
    pack_load(pack, game->path, options, &ignored);
    ledge_diagnostics_free(&ignored);
    size_t count = pack->levels.count;
    game->stamps = ledge_arena_allocate(&pack->arena, count, sizeof *game->stamps);
    game->brought = ledge_arena_allocate(&pack->arena, count, sizeof(Names));
    game->taken = ledge_arena_allocate(&pack->arena, count, sizeof(Names));
    bool *flags = ledge_arena_allocate(&pack->arena, count, 2 * sizeof(bool));
    pack->levels.count = game->stamps && game->brought && game->taken && flags ? pack->levels.count : 0;
    for (uint32_t level = 0; level < pack->levels.count; level++) {
        game->stamps[level] = ledge_file_stamp(pack->levels.items[level].path);
        find_brought(game, (int32_t)level, flags);
    }
}

static SavedGame *read_game(const Document *document) {
    SavedGame *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    char *folder = document->kind == DOCUMENT_LEVEL ? ledge_pack_find(document_path(document)) : NULL;
    game->path = document->kind == DOCUMENT_PACK ? strdup(ledge_text_string(&document->files.items[0]->path))
                 : folder                        ? ledge_path_join(folder, LEDGE_PACK_FILE)
                                                 : NULL;
    free(folder);
    game->stamp = game->path ? ledge_file_stamp(game->path) : 0;
    if (game->path && !keeps_nothing(game->path)) {
        read_levels(game, &document->load);
    }
    return game;
}

static int32_t find_level(const SavedGame *game, const TextFile *file) {
    for (uint32_t level = 0; level < game->pack.levels.count; level++) {
        if (ledge_path_is_same_file(game->pack.levels.items[level].path,
                                    ledge_text_string(&file->disk_path))) {
            return (int32_t)level;
        }
    }
    return LEDGE_NONE;
}

/* What a level grants is nothing to itself, so saving the one in hand costs no new reading. */
static bool is_stale(const SavedGame *game, const TextFile *in_hand) {
    bool stale = game->path && game->stamp != ledge_file_stamp(game->path);
    int32_t own = find_level(game, in_hand);
    for (uint32_t level = 0; level < game->pack.levels.count; level++) {
        stale |= (int32_t)level != own &&
                 game->stamps[level] != ledge_file_stamp(game->pack.levels.items[level].path);
    }
    return stale;
}

const char *const *document_brought_abilities(Document *document) {
    if (!document->game || is_stale(document->game, current_file(document))) {
        saved_game_free(document->game);
        document->game = read_game(document);
    }
    const SavedGame *game = document->game;
    if (!game || game->pack.levels.count == 0) {
        return NULL;
    }
    int32_t level = find_level(game, current_file(document));
    if (level != LEDGE_NONE) {
        return game->brought[level].items;
    }
    /* One that is not saved yet follows the level before it. */
    for (int32_t index = document_current_level(document); level == LEDGE_NONE && index-- > 0;) {
        level = find_level(game, document->files.items[document->levels.items[index].file]);
    }
    return level == LEDGE_NONE ? NULL : game->taken[level].items;
}
