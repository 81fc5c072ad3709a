#include "game.h"

#include <stdlib.h>

#define BONUS_PER_SECOND 10
#define BONUS_PER_GEM 1000
#define BONUS_FOR_FLAWLESS 2000

static int32_t add_capped(int32_t first, int64_t second) {
    return first + second > INT32_MAX ? INT32_MAX : (int32_t)(first + second);
}

/* A level played by itself starts as `sim` starts it. A small player gets the level's own form. */
static LedgeProgress arrival_progress(const Game *game) {
    if (game->pack.kind == PACK_SINGLE) {
        return LEDGE_NEW_PROGRESS;
    }
    LedgeProgress progress = game->save.journey.progress;
    if (progress.form == LEDGE_FORM_SMALL || !game->settings.keep_power_ups) {
        progress.form = LEDGE_NONE;
    }
    return progress;
}

bool visit_counts_lives(const Game *game) {
    return game->pack.kind != PACK_SINGLE && game->pack.identity.lives > 0 && !game->settings.endless_lives;
}

static const GemSet *level_gems(const Game *game) {
    return &game->pack.levels.items[game->visit.level].gem_set;
}

int32_t visit_gems_found(const Game *game) {
    const Visit *visit = &game->visit;
    return playfield_is_scripted(visit->playfield) ? gems_in_common(&visit->gems, level_gems(game))
                                                   : save_gems_found(&game->save, visit->level);
}

int32_t visit_gems_for_hud(const Game *game) {
    return game->visit.spends_gems ? 0 : visit_gems_found(game);
}

void visit_collect_gems(Game *game) {
    Visit *visit = &game->visit;
    uint32_t before = visit->gems.count;
    bool kept = gems_collect(&visit->gems, level_gems(game), visit->playfield->world);
    if (visit->gems.count > before && !playfield_is_scripted(visit->playfield)) {
        kept &= save_add_gems(&game->save, visit->level, &visit->gems);
    }
    if (!kept) {
        game_run_out_of_memory(game);
    }
}

void visit_show_gems(Game *game) {
    Visit *visit = &game->visit;
    const LedgeLevel *level = visit->playfield->playback.level;
    const GemSet *gems = level_gems(game);
    visit->spends_gems = gems_are_spent(level);
    bool fades = gems->count > 0 && !playfield_is_scripted(visit->playfield);
    for (uint32_t cell = 0; fades && cell < level->map.cell_count; cell++) {
        bool has_rules = level->blocks[level->map.cells[cell]].rule_count > 0;
        if (has_rules && gems_find(gems, gems_at(level, cell)) &&
            save_has_gem(&game->save, visit->level, gems_at(level, cell))) {
            ledge_view_fade_cell(visit->playfield->view, cell);
        }
    }
}

bool visit_start(Game *game, int32_t level) {
    visit_leave(game);
    seats_move_up(game);
    PackLevel *entry = &game->pack.levels.items[level];
    Playfield *playfield =
        playfield_open(entry->path, game->request.replay, hero_player(game_hero(game)), game->request.players,
                       game->request.load, game->sprites, &game->messages);
    if (!playfield) {
        /* It must not stand in the way of the rest. */
        if (entry->is_broken && save_add_exit(&game->save, level, 0)) {
            game_write_save(game);
        }
        return false;
    }
    LedgeProgress progress = arrival_progress(game);
    game->visit = (Visit){.playfield = playfield,
                          .level = level,
                          .progress = progress,
                          .first_coins = progress.coins_collected,
                          .flawless = true};
    Names *given = &game->visit.given;
    if (!pack_describe(&game->pack, entry, playfield->playback.level) ||
        !names_add_all(given, game->request.abilities, &game->pack.arena)) {
        game_run_out_of_memory(game);
        return false;
    }
    bool known = true;
    for (int32_t index = 0; index < given->count; index++) {
        known &= playback_check_ability(playfield->playback.level, given->items[index], &game->messages);
    }
    return known;
}

/* False if memory runs out. */
static bool bring_what_is_kept(Game *game) {
    const Course *course = &game->pack.course;
    Visit *visit = &game->visit;
    Names saved = visit->given.count > 0 ? visit->given : game->save.abilities;
    const char **abilities = calloc((size_t)saved.count + 1, sizeof *abilities);
    for (int32_t index = 0, count = 0; abilities && index < saved.count; index++) {
        if (visit->given.count > 0 || course_keeps(course, saved.items[index])) {
            abilities[count++] = saved.items[index];
        }
    }
    free(visit->abilities);
    visit->playfield->abilities = visit->abilities = abilities;
    visit->playfield->damage = course->keeps_health ? game->save.journey.damage : 0;
    return abilities != NULL;
}

const char *visit_kind_for(const Game *game, int32_t seat) {
    return hero_player_in(&game->pack.identity.heroes.items[seats_hero(game, seat)],
                          game->visit.playfield->playback.level);
}

static void bring_friends(Game *game) {
    Visit *visit = &game->visit;
    for (int32_t number = 1; number < LEDGE_PLAYER_LIMIT; number++) {
        const Seat *seat = &game->seats.items[number];
        LedgeEntrant entrant = {seat->is_taken ? visit_kind_for(game, number) : NULL, LEDGE_NEW_PROGRESS,
                                visit->abilities, 0};
        entrant.progress.form =
            seat->form == LEDGE_FORM_SMALL || !game->settings.keep_power_ups ? LEDGE_NONE : seat->form;
        visit->playfield->entrants[number] = entrant;
    }
}

void visit_attempt(Game *game) {
    Visit *visit = &game->visit;
    Playfield *playfield = visit->playfield;
    bool brought = bring_what_is_kept(game);
    bring_friends(game);
    if (!brought || !playfield_begin(playfield, visit->progress)) {
        game_run_out_of_memory(game);
        return;
    }
    visit_show_gems(game);
    visit->under_way = true;
    visit->retrying = false;
    if (visit->progress.checkpoint != LEDGE_NONE) {
        visit->flawless = false;
        return;
    }
    visit->earlier_ticks = 0;
    visit->tampered = false;
    LedgeReplay ghost;
    if (game->settings.ghost && !playfield_is_scripted(playfield) &&
        !ledge_world_has_party(playfield->world) &&
        save_read_ghost(&game->save, visit->level, playfield->playback.level, &ghost)) {
        playfield_race(playfield, ghost);
    }
}

static Results count_results(const Game *game) {
    const Visit *visit = &game->visit;
    const Playfield *playfield = visit->playfield;
    LedgeProgress progress = ledge_party_progress(playfield->world);
    int32_t seconds_left = ledge_max(ledge_player_ticks_left(playfield->world), 0) / LEDGE_TICKS_PER_SECOND;
    int32_t gems = gems_in_common(&visit->gems, level_gems(game));
    int64_t bonus = (int64_t)seconds_left * BONUS_PER_SECOND + (int64_t)gems * BONUS_PER_GEM +
                    (visit->flawless ? BONUS_FOR_FLAWLESS : 0);
    return (Results){.ticks = visit->earlier_ticks,
                     .coins = progress.coins_collected - visit->first_coins,
                     .score = progress.score,
                     .bonus = add_capped(progress.score, bonus) - progress.score,
                     .counts = !visit->tampered && !game->request.load.physics && !game->request.abilities};
}

/* A ghost runs from the start without a break, so it may be slower than the best time. */
static void offer_ghost(Game *game) {
    const Visit *visit = &game->visit;
    const LedgeReplay *run = playfield_recording(visit->playfield);
    if (visit->results.counts && run->start.checkpoint == LEDGE_NONE) {
        save_offer_ghost(&game->save, visit->level, visit->playfield->playback.level, run);
    }
}

static void save_journey(Game *game, LedgeProgress progress) {
    Save *save = &game->save;
    const LedgeWorld *world = game->visit.playfield->world;
    save->high_score =
        ledge_max(save->high_score, ledge_max(progress.score, ledge_party_progress(world).score));
    progress.lives = ledge_min(progress.lives, LIVES_LIMIT);
    progress.checkpoint = LEDGE_NONE;
    save->journey.progress = progress.lives > 0 ? progress : save_new_progress(save);
    game_write_save(game);
}

/* An exit that the level has gained since the pack was read counts as its main one. */
static bool keep_exit(Game *game) {
    Visit *visit = &game->visit;
    Names exits = game->pack.levels.items[visit->level].exits;
    if (exits.count == 0) {
        return true;
    }
    visit->results.exit = ledge_max(names_find(exits, ledge_world_exit(visit->playfield->world)), 0);
    visit->results.is_new_exit = !save_has_exit(&game->save, visit->level, visit->results.exit);
    return save_add_exit(&game->save, visit->level, visit->results.exit);
}

/* Those that a level's player has from the start are that level's own. */
static bool keep_abilities(Game *game, const LedgeEntity *self) {
    const LedgeWorld *world = game->visit.playfield->world;
    Save *save = &game->save;
    for (int32_t index = 0; index < (int32_t)world->level->ability_count; index++) {
        const LedgeAbilitySetup *setup = &ledge_player_abilities(world, self)[index];
        const char *name = setup->ability->name;
        if (ledge_player_has_ability(world, self, index) && !setup->from_start &&
            course_keeps(&game->pack.course, name) && names_find(save->abilities, name) == LEDGE_NONE) {
            game->visit.results.ability = game->visit.results.ability ? game->visit.results.ability : name;
            if (!names_add(&save->abilities, name, &save->names)) {
                return false;
            }
        }
    }
    return true;
}

/* What any player has found stays for all. The wounds that stay are the first player's. */
static bool keep_abilities_and_health(Game *game) {
    const LedgeWorld *world = game->visit.playfield->world;
    bool kept = true;
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeEntity *self = ledge_party_entity(world, number);
        kept &= !self || keep_abilities(game, self);
    }
    const LedgeEntity *first = ledge_player_entity(world);
    int32_t health = ledge_player_health(world, first);
    if (game->pack.course.keeps_health && ledge_player_full_health(world, first) > 0) {
        game->save.journey.damage = health > 0 ? ledge_player_full_health(world, first) - health : 0;
    }
    return kept;
}

static bool was_just_taken(const Game *game, const Route *route) {
    return route->from == game->visit.level && route->exit == game->visit.results.exit;
}

int32_t visit_next_level(const Game *game) {
    int32_t next = LEDGE_NONE;
    COURSE_EACH_ROUTE(route, &game->pack.course) {
        if (was_just_taken(game, route) && route->to != ROUTE_END &&
            (next == LEDGE_NONE ||
             (!save_is_open(&game->save, next) && save_is_open(&game->save, route->to)))) {
            next = route->to;
        }
    }
    return next;
}

bool visit_ends_game(const Game *game) {
    bool ends = false;
    COURSE_EACH_ROUTE(route, &game->pack.course) {
        ends |= was_just_taken(game, route) && route->to == ROUTE_END;
    }
    /* The end of a mere list can be come to early, as in a folder. */
    return ends && (!game->pack.course.is_list ||
                    save_totals(&game->save, &game->pack).cleared == (int32_t)game->pack.levels.count);
}

/* On a map the player stays, to walk on from there. After the end of a list comes its start. */
static int32_t level_to_go_on_with(const Game *game) {
    int32_t next = visit_next_level(game);
    if (game->pack.map || (next != LEDGE_NONE && !save_is_open(&game->save, next))) {
        return game->visit.level;
    }
    if (next != LEDGE_NONE) {
        return next;
    }
    return game->pack.course.is_list || visit_ends_game(game) ? 0 : game->visit.level;
}

static void settle_win(Game *game, LedgeProgress progress) {
    Visit *visit = &game->visit;
    Results *results = &visit->results;
    LevelRecord *record = &game->save.records.items[visit->level];
    *results = count_results(game);
    if (!keep_exit(game) || !keep_abilities_and_health(game)) {
        game_run_out_of_memory(game);
    }
    record->cleared = true;
    if (game->pack.kind != PACK_SINGLE && game->pack.identity.story.after.count > 0) {
        playthrough_note_won(&game->playthrough, record->key, &game->messages);
    }
    results->is_best = results->counts && save_offer_time(&game->save, visit->level, results->ticks);
    game->save.journey.level = level_to_go_on_with(game);
    progress.score += results->bonus;
    save_journey(game, progress);
    /* Saving has taken in what other games have done. */
    results->is_best &= save_best_ticks(&game->save, visit->level) == results->ticks;
    results->gems = visit_gems_found(game);
    offer_ghost(game);
}

/* Earlier progress, after a death that the player survives. Lives won since then go back to where they were
 * found, as coins do, but never the last. */
static LedgeProgress after_death(const Game *game, LedgeProgress progress) {
    progress.lives = ledge_max(ledge_min(progress.lives, LIVES_LIMIT) - visit_counts_lives(game), 1);
    progress.form = LEDGE_FORM_SMALL;
    return progress;
}

static void settle_death(Game *game, LedgeProgress progress) {
    Visit *visit = &game->visit;
    visit->flawless = false;
    visit->deaths = add_capped(visit->deaths, 1);
    if (game->pack.kind == PACK_SINGLE) {
        return;
    }
    if (identity_counts_deaths(&game->pack.identity)) {
        game->playthrough.deaths = add_capped(game->playthrough.deaths, 1);
        playthrough_write(&game->playthrough, &game->messages);
    }
    game->save.journey.damage = 0;
    progress.lives -= visit_counts_lives(game);
    visit->retrying = progress.lives > 0;
    visit->progress = visit->retrying ? after_death(game, visit->progress) : progress;
    /* A save goes on from the level's start, so it keeps nothing that was found in the level. */
    save_journey(game, visit->retrying ? after_death(game, game->save.journey.progress) : progress);
}

/* As the first player's, they stay after a win and are lost with a life. */
static void keep_friends_forms(Game *game) {
    const Playfield *playfield = game->visit.playfield;
    LedgeOutcome outcome = playfield_outcome(playfield);
    for (int32_t number = 1; outcome != LEDGE_PLAYING && number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgePlayer *player = ledge_party_player(playfield->world, number);
        bool keeps = player && outcome == LEDGE_WON && game->pack.kind != PACK_SINGLE;
        game->seats.items[number].form = keeps ? player->progress.form : LEDGE_FORM_SMALL;
    }
}

void visit_settle(Game *game) {
    Visit *visit = &game->visit;
    if (!visit->under_way) {
        return;
    }
    visit->under_way = false;
    Playfield *playfield = visit->playfield;
    recorder_offer(&game->recorder, playfield, &game->messages);
    if (playfield_is_scripted(playfield)) {
        return;
    }
    LedgeProgress progress = ledge_party_progress(playfield->world);
    visit->earlier_ticks = add_capped(visit->earlier_ticks, playfield->world->state.tick);
    visit->tampered |= playfield->tampered || ledge_world_has_party(playfield->world);
    keep_friends_forms(game);
    visit->progress = checkpoints_last(&playfield->checkpoints)->start;
    if (playfield_outcome(playfield) == LEDGE_WON) {
        settle_win(game, progress);
    } else if (playfield_outcome(playfield) == LEDGE_DIED) {
        settle_death(game, progress);
    }
    if (game->save.has_new_gems) {
        game_write_save(game);
    }
    visit->progress.form = LEDGE_NONE;
}

void visit_start_over(Game *game) {
    visit_settle(game);
    Visit *visit = &game->visit;
    visit->progress = arrival_progress(game);
    visit->first_coins = visit->progress.coins_collected;
    visit->gems.count = 0;
    visit->deaths = 0;
    visit->flawless = true;
}

void visit_leave(Game *game) {
    visit_settle(game);
    playfield_close(game->visit.playfield);
    free(game->visit.gems.items);
    free(game->visit.abilities);
    game->visit = (Visit){0};
    tools_forget_level(&game->tools);
}
