/* The level itself. */
#include "hud.h"
#include "play/tune.h"
#include "scenes/scenes.h"
#include "scenes/widgets.h"

#include <ctype.h>
#include <string.h>

/* How long the last frame of a watched replay stays. */
#define REPLAY_LINGER_TICKS 30

/* How long a new player is shown the controls. */
#define HINT_TICKS (8 * LEDGE_TICKS_PER_SECOND)

#define HURRY_TICKS (HUD_HURRY_SECONDS * LEDGE_TICKS_PER_SECOND)

/* Someone who is still pressing jump should see how the attempt ended. */
#define SKIP_AFTER_TICKS 30

/* How long a death is shown in a game without lives. */
#define INSTANT_RETRY_TICKS 30

static void enter(Game *game) {
    showcase_free(&game->showcase);
    visit_attempt(game);
}

/* The name of an ability of the player's that uses the action button, or NULL. */
static const char *ability_on_action(const LedgeWorld *world) {
    for (uint32_t index = 0; index < world->level->ability_count; index++) {
        const LedgeAbility *ability = world->level->abilities[index].ability;
        for (const LedgeButtons *move = ability->moves; move && *move; move++) {
            if ((*move & LEDGE_BUTTON_ACTION) &&
                ledge_player_has_ability(world, ledge_player_entity(world), (int32_t)index)) {
                return ability->name;
            }
        }
    }
    return NULL;
}

static void advance(Game *game, LedgePartyInput input) {
    Playfield *playfield = game->visit.playfield;
    ledge_view_hide_gains(playfield->view, identity_hidden_gains(&game->pack.identity));
    playfield_step(playfield, input);
    const LedgeWorld *world = playfield->world;
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        game->visit.has_used_action |=
            (input.buttons[number] & LEDGE_BUTTON_ACTION) && ability_on_action(world);
    }
    recorder_follow(&game->recorder, playfield);
    visit_collect_gems(game);
    for (uint32_t index = 0; index < world->events.count; index++) {
        const LedgeEvent *event = &world->events.items[index];
        if (event->type == LEDGE_EVENT_SOUND &&
            (game->pack.identity.lives > 0 || strcmp(event->name, "life") != 0)) {
            game_sound(game, event->name);
        }
    }
    if (ledge_player_ticks_left(world) == HURRY_TICKS && playfield_outcome(playfield) == LEDGE_PLAYING) {
        game_sound(game, "hurry");
    }
    game_music(game, play_tune_for(world));
    if (world->out_of_memory) {
        game_run_out_of_memory(game);
    }
}

void play_follow_death(Game *game) {
    if (game->pack.identity.lives == 0) {
        game_cut_to(game, &scene_play);
    } else if (game->pack.kind == PACK_SINGLE || (game->visit.retrying && !visit_counts_lives(game))) {
        game_fade_to(game, &scene_play);
    } else {
        game_fade_to(game, game->visit.retrying ? &scene_card : &scene_game_over);
    }
}

static void conclude(Game *game) {
    const Playfield *playfield = game->visit.playfield;
    visit_settle(game);
    if (playfield_outcome(playfield) == LEDGE_WON) {
        game_cut_to(game, &scene_results);
    } else if (ledge_player_ticks_left(playfield->world) == 0) {
        game_cut_to(game, &scene_time_up);
    } else {
        play_follow_death(game);
    }
}

/* The animation of a death or a win can be skipped. The scene's timer counts its ticks. */
static void follow_ending(Game *game, const LedgeControls *controls) {
    const Playfield *playfield = game->visit.playfield;
    if (playfield_outcome(playfield) == LEDGE_PLAYING) {
        game->current.timer = 0;
        return;
    }
    /* There is nothing left to pause, so the next attempt waits instead. */
    game->unattended |= (controls->pressed & CONTROL_PAUSE) != 0;
    uint32_t skipping = CONTROL_RESTART;
    if (++game->current.timer > SKIP_AFTER_TICKS) {
        skipping |= CONTROL_CONFIRM | LEDGE_BUTTON_JUMP;
    }
    bool retries = game->pack.identity.lives == 0 && playfield_outcome(playfield) == LEDGE_DIED &&
                   game->current.timer >= INSTANT_RETRY_TICKS;
    if (retries || controls->pressed & skipping || ledge_view_is_finished(playfield->view)) {
        conclude(game);
    }
}

/* A watched replay closes the window when it is over, unless the tools are out to look back through it. */
static void step_script(Game *game, bool goes_on) {
    Playfield *playfield = game->visit.playfield;
    bool playing = playfield_outcome(playfield) == LEDGE_PLAYING;
    bool over = playing ? playfield_script_has_ended(playfield) : ledge_view_is_finished(playfield->view);
    if (goes_on && !over) {
        advance(game, (LedgePartyInput){0});
    }
    game->still = over || !goes_on;
    game->current.timer = over && !game->tools.shown ? game->current.timer + 1 : 0;
    if (game->current.timer == REPLAY_LINGER_TICKS) {
        game->quitting = true;
    }
}

static bool waits_unattended(const Game *game) {
    const Playfield *playfield = game->visit.playfield;
    return game->unattended && !game->tools.frozen && !playfield_is_scripted(playfield) &&
           playfield_outcome(playfield) == LEDGE_PLAYING;
}

static void step(Game *game, const LedgeControls *controls) {
    Playfield *playfield = game->visit.playfield;
    LedgeOutcome outcome = playfield_outcome(playfield);
    bool scripted = playfield_is_scripted(playfield);
    game->still = true;
    /* An author who turns to the editor wants to see the level, so a single one waits without a menu. */
    if ((controls->pressed & CONTROL_PAUSE && (outcome == LEDGE_PLAYING || scripted)) ||
        (waits_unattended(game) && (game->pack.kind != PACK_SINGLE || seats_lost(game) != LEDGE_NONE))) {
        game_push(game, &scene_pause);
        return;
    }
    if (controls->pressed & CONTROL_RESTART && (outcome == LEDGE_PLAYING || scripted)) {
        /* With no fade, in which the next press would be lost. */
        visit_settle(game);
        game_cut_to(game, &scene_play);
        return;
    }
    bool goes_on = tools_step(game, controls) && !waits_unattended(game);
    if (scripted) {
        step_script(game, goes_on);
    } else if (goes_on) {
        game->still = false;
        advance(game, seats_input(game));
        follow_ending(game, controls);
    } else {
        ledge_audio_pause_music(game->audio);
    }
}

/* In a watched replay nobody is seated, so the heroes go round. */
static void dress_friends(const Game *game, const Playfield *playfield) {
    const LedgeWorld *world = playfield->world;
    for (int32_t seat = 1; seat < LEDGE_PLAYER_LIMIT; seat++) {
        const LedgeEntity *player = ledge_party_entity(world, seat);
        int32_t chosen = game->seats.items[seat].is_taken ? seats_hero(game, seat) : game->hero + seat;
        if (player) {
            const char *kind = ledge_entity_kind(world, player)->name;
            ledge_view_set_hero(playfield->view, seat,
                                identity_hero_of(&game->pack.identity, chosen, world->level, kind)->sprite);
        }
    }
}

void play_draw_level(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    Playfield *playfield = game->visit.playfield;
    int32_t lives =
        game->pack.kind == PACK_SINGLE || game->pack.identity.lives == 0 ? HUD_NO_LIVES : HUD_ENDLESS_LIVES;
    if (visit_counts_lives(game)) {
        lives = ledge_min(ledge_party_progress(playfield->world).lives, LIVES_LIMIT);
    }
    ledge_view_set_options(playfield->view, game_view_options(game));
    dress_friends(game, playfield);
    for (uint32_t button = 1; button & CONTROL_BUTTONS; button <<= 1) {
        ledge_view_label_button(playfield->view, button, players_label(game, button));
    }
    ledge_view_draw(playfield->view, playfield->world, list, fraction);
    const Visit *visit = &game->visit;
    /* A settled attempt has been added to the earlier ones. */
    int32_t settled_ticks =
        visit->under_way || playfield_is_scripted(playfield) ? 0 : playfield->world->state.tick;
    hud_draw(list, playfield->world, game->pack.identity.hud,
             (HudFacts){.options = game_view_options(game),
                        .lives = lives,
                        .gems = visit_gems_for_hud(game),
                        .deaths = game->pack.kind == PACK_SINGLE ? visit->deaths : game->playthrough.deaths,
                        .earlier_ticks = visit->earlier_ticks - settled_ticks});
    tools_draw(game, list, fraction);
}

static void draw_hints(const Game *game, LedgeDrawList *list) {
    char move[80];
    snprintf(move, sizeof move, "%s/%s", menu_label(game, LEDGE_BUTTON_LEFT),
             menu_label(game, LEDGE_BUTTON_RIGHT));
    const LedgePhysics *physics = &game->visit.playfield->world->level->physics;
    Prompt prompts[6] = {{move, "Move"}, {menu_label(game, LEDGE_BUTTON_JUMP), "Jump"}};
    size_t count = 2;
    if (physics->run_speed > physics->walk_speed) {
        prompts[count++] = (Prompt){menu_label(game, LEDGE_BUTTON_RUN), "Run"};
    }
    prompts[count++] = (Prompt){menu_label(game, CONTROL_RESTART), "Retry"};
    prompts[count] = (Prompt){menu_label(game, CONTROL_PAUSE), "Pause"};
    widget_hints(list, prompts, LEDGE_ALIGN_CENTRE);
}

/* Nobody can guess the key of a new ability, so it shows until it has been used. */
static void draw_action_hint(const Game *game, LedgeDrawList *list) {
    const char *ability = ability_on_action(game->visit.playfield->world);
    if (ability) {
        char label[40];
        snprintf(label, sizeof label, "%c%s", toupper((unsigned char)*ability), ability + 1);
        widget_hints(list, (const Prompt[]){{players_label(game, LEDGE_BUTTON_ACTION), label}, {0}},
                     LEDGE_ALIGN_CENTRE);
    }
}

static void draw(Game *game, LedgeDrawList *list, LedgeFixed fraction) {
    play_draw_level(game, list, game->still || game->tools.frozen ? LEDGE_ONE : fraction);
    const Playfield *playfield = game->visit.playfield;
    pointer_mark_all(&game->pointer, list, CONTROL_CONFIRM);
    if (waits_unattended(game)) {
        widget_hints(list, (const Prompt[]){{"Paused", "Move or jump to go on"}, {0}}, LEDGE_ALIGN_CENTRE);
    } else if (game->tools.shown) {
        tools_draw_keys(&game->tools, list);
    } else if (playfield_is_scripted(playfield)) {
        ledge_draw_text(list, LEDGE_VIEW_WIDTH - 6, LEDGE_VIEW_HEIGHT - 14,
                        text_style(PAPER, LEDGE_ALIGN_RIGHT), "Replay");
    } else if (game->visit.level == 0 && !game->save.records.items[0].cleared && game->visit.flawless &&
               game->current.ticks < HINT_TICKS && seats_count(&game->seats) == 1) {
        draw_hints(game, list);
    } else if (!game->visit.has_used_action) {
        draw_action_hint(game, list);
    }
}

const Scene scene_play = {"play", enter, step, draw};
