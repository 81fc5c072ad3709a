/* Reading the pack file again when it is saved. */
#include "game.h"
#include "scenes/scenes.h"

#include <stdlib.h>
#include <string.h>

void tools_watch_pack(Game *game) {
    LedgeLoadRecord record = {0};
    if (game->pack.file) {
        ledge_load_record_file(&record, game->pack.file);
    }
    watch_replace(&game->tools.pack_watch, record);
}

/* A pack that fails for a level's or a definition's mistake is tried again when that is mended. */
static bool load_and_watch(Game *game, Pack *fresh, LedgeDiagnostics *problems) {
    LedgeLoadRecord record = {0};
    LedgeLoadOptions options = game->request.load;
    options.record = &record;
    ledge_load_record_file(&record, game->pack.file);
    /* While it is broken enough, a pack file looks like a level. */
    bool loaded = pack_load(fresh, game->request.path, &options, problems) &&
                  fresh->kind == game->pack.kind && fresh->file;
    if (!loaded && problems->errors == 0) {
        LedgeDocument document;
        ledge_document_read(&document, game->pack.file, problems);
        ledge_json_require(&document, document.root, "levels");
        ledge_document_free(&document);
    }
    if (loaded) {
        ledge_load_record_free(&record);
        tools_watch_pack(game);
    } else {
        watch_replace(&game->tools.pack_watch, record);
    }
    return loaded;
}

static bool have_same_levels(const Pack *first, const Pack *second) {
    bool same = first->levels.count == second->levels.count;
    for (uint32_t index = 0; same && index < first->levels.count; index++) {
        same = strcmp(first->levels.items[index].file, second->levels.items[index].file) == 0;
    }
    return same;
}

/* The level watches the pack file too, and reloads itself. */
static void follow_in_level(Game *game, const Pack *old) {
    Visit *visit = &game->visit;
    if (game->pack.kind == PACK_SINGLE) {
        game->pack.levels.items[0] = old->levels.items[0];
    }
    if (visit->results.exit >= game->pack.levels.items[visit->level].exits.count) {
        visit->results.exit = 0;
    }
    visit->playfield->player = hero_player(&game->pack.identity.heroes.items[game->hero]);
}

void tools_reload_pack(Game *game) {
    Tools *tools = &game->tools;
    Pack fresh;
    ledge_diagnostics_free(&tools->pack_problems);
    bool loaded = load_and_watch(game, &fresh, &tools->pack_problems) &&
                  LEDGE_LIST_RESERVE(tools->old_packs, tools->old_packs.count + 1);
    ledge_diagnostics_merge(&game->messages, &tools->pack_problems);
    if (!loaded) {
        game->notice_ticks = 0;
        pack_free(&fresh);
        return;
    }
    /* A save's records go by the order of the levels. */
    bool same_levels = have_same_levels(&game->pack, &fresh);
    if (!same_levels) {
        visit_leave(game);
    }
    Pack old = game->pack;
    tools->old_packs.items[tools->old_packs.count++] = old;
    game->pack = fresh;
    if (!same_levels && !game_load_user_files(game)) {
        return;
    }
    game_recall_hero(game);
    game_dress_window(game);
    if (game->visit.playfield) {
        follow_in_level(game, &old);
    }
    /* Outside a level and its story, a scene's cursor may be on something that has gone. */
    const Scene *scene = game->current.scene;
    bool stays =
        game->visit.playfield || scene == &scene_story || scene == &scene_ending || scene == &scene_credits;
    if (scene == &scene_map) {
        game_cut_to(game, &scene_levels);
    } else if (!same_levels || !stays) {
        game_cut_to(game, &scene_title);
    }
    tools_announce_reload(game, &tools->pack_problems);
}

void tools_free(Tools *tools) {
    watch_free(&tools->pack_watch);
    ledge_diagnostics_free(&tools->pack_problems);
    for (uint32_t index = 0; index < tools->old_packs.count; index++) {
        pack_free(&tools->old_packs.items[index]);
    }
    free(tools->old_packs.items);
}
