#include "view/hero.h"

#include "content/poses.h"
#include "content/sprites.h"
#include "platformer/party/party.h"
#include "view/fine.h"
#include "view/tint.h"

#include <string.h>

#define CHANGING_TICKS 30
#define THROW_POSE_TICKS 8

/* To gain more upward speed than this in one tick is to jump. */
#define JUMP_KICK LEDGE_ONE

#define ENDING_GRAVITY LEDGE_FIXED(0.2)

#define DEATH_PAUSE_TICKS 24
#define DEATH_TICKS 105
#define DEATH_HOP LEDGE_FIXED(4.5)

#define VICTORY_TICKS 135
#define VICTORY_BEAT 36
#define VICTORY_SLIDE LEDGE_FIXED(2.5)
#define VICTORY_HOP LEDGE_FIXED(2.6)
#define VICTORY_DROP_LIMIT (14 * LEDGE_TILE)

#define TOW_HEIGHT (2 * LEDGE_TILE)
#define TOW_SPACING LEDGE_TILE
#define TOW_EASING_TICKS 6
#define LONGEST_FLIGHT (30 * LEDGE_TILE)

#define GHOST_TINT 0xc0f0ff

/* What is done to a picture that stands in for another form's or pose's. */
#define BIG_SCALE LEDGE_FIXED(1.5)
#define CROUCH_SCALE LEDGE_FIXED(0.65)
#define FIRE_TINT LEDGE_RGB(0xffb080)

static const char *standing_pose(const LedgeWorld *world, const LedgeEntity *entity) {
    const LedgePlayer *player = ledge_player_of(world, entity);
    LedgeFixed speed = ledge_abs(entity->body.vx);
    if (player->skidding) {
        return "skid";
    }
    if (speed == 0) {
        return "stand";
    }
    return speed > world->level->physics.walk_speed ? "run" : "walk";
}

static LedgeDirection warp_direction(const LedgeWorld *world, const LedgeEntity *entity) {
    const LedgeWarp *warp = &ledge_player_of(world, entity)->warp;
    return (LedgeDirection)(entity->machine.state == LEDGE_PLAYER_ENTER ? warp->enter : warp->exit);
}

static const char *choose_pose(const LedgeWorld *world, const LedgeEntity *entity, bool throwing) {
    if (ledge_player_of(world, entity)->crouching) {
        return "crouch";
    }
    switch (entity->machine.state) {
    case LEDGE_PLAYER_ABILITY:
        if (ledge_body_is_standing(&entity->body)) {
            return standing_pose(world, entity);
        }
        return entity->body.vy < 0 ? "jump" : "fall";
    case LEDGE_PLAYER_CLIMB:
        return "climb";
    case LEDGE_PLAYER_ENTER:
    case LEDGE_PLAYER_LEAVE:
        return warp_direction(world, entity) >= LEDGE_LEFTWARD ? "walk" : "stand";
    case LEDGE_PLAYER_SWIM:
        return ledge_body_is_standing(&entity->body) ? standing_pose(world, entity) : "swim";
    case LEDGE_PLAYER_JUMP:
        return throwing ? "throw" : "jump";
    case LEDGE_PLAYER_FALL:
        return throwing ? "throw" : "fall";
    default:
        return throwing ? "throw" : standing_pose(world, entity);
    }
}

/* Feet keep up with the ground, and hands with the ladder. */
static LedgeFixed pose_rate(const LedgeEntity *entity) {
    const LedgeBody *body = &entity->body;
    if (entity->machine.state == LEDGE_PLAYER_CLIMB) {
        return body->vx || body->vy ? LEDGE_ONE : 0;
    }
    if (entity->machine.state == LEDGE_PLAYER_WALK) {
        return ledge_min(LEDGE_FIXED(0.4) + ledge_abs(body->vx) / 3, LEDGE_FIXED(1.2));
    }
    return LEDGE_ONE;
}

static void set_pose(LedgeHero *hero, const char *pose, LedgeFixed rate) {
    bool goes_on = hero->move[0] ? hero->move_ticks > 0 : hero->pose && strcmp(hero->pose, pose) == 0;
    hero->phase = goes_on ? hero->phase + rate : 0;
    hero->pose = pose;
}

/* A move starts again with each jump, so that two somersaults in a row are two. */
static void follow_move(LedgeHero *hero, const LedgeWorld *world, const LedgeEntity *entity,
                        const char *asked) {
    const LedgeMachine *machine = &entity->machine;
    bool is_move = asked && (machine->state == LEDGE_PLAYER_ABILITY ||
                             strcmp(asked, ledge_entity_state_name(world, entity)) != 0);
    const char *move = is_move ? asked : "";
    bool jumped = machine->state == LEDGE_PLAYER_JUMP && entity->body.vy < hero->body_vy - JUMP_KICK;
    bool goes_on = is_move && !jumped && strncmp(hero->move, move, sizeof hero->move - 1) == 0;
    hero->move_ticks = goes_on ? hero->move_ticks + 1 : 0;
    hero->body_vy = entity->body.vy;
    (void)snprintf(hero->move, sizeof hero->move, "%s", move);
}

static void follow_warp(LedgeHero *hero, const LedgeEntity *entity) {
    const LedgeMachine *machine = &entity->machine;
    bool warping = machine->state == LEDGE_PLAYER_ENTER || machine->state == LEDGE_PLAYER_LEAVE;
    hero->alpha = 255;
    if (warping && !hero->behind) {
        int32_t progress = ledge_min(machine->ticks * 255 / LEDGE_WARP_TICKS, 255);
        hero->alpha = machine->state == LEDGE_PLAYER_ENTER ? 255 - progress : progress;
    }
}

/* In tow, the hitbox is at a friend's feet already. The hero flies to a place above them. */
static void fly(LedgeHero *hero, bool goes_on) {
    hero->foot.x += (2 * hero->number - (LEDGE_PLAYER_LIMIT - 1)) * TOW_SPACING / 2;
    hero->foot.y -= TOW_HEIGHT;
    LedgeVector way = {hero->foot.x - hero->previous_foot.x, hero->foot.y - hero->previous_foot.y};
    if (goes_on && ledge_abs(way.x) < LONGEST_FLIGHT && ledge_abs(way.y) < LONGEST_FLIGHT) {
        hero->foot = (LedgeVector){hero->previous_foot.x + way.x / TOW_EASING_TICKS,
                                   hero->previous_foot.y + way.y / TOW_EASING_TICKS};
    }
}

static void follow_play(LedgeHero *hero, const LedgeWorld *world, const LedgeEntity *entity, bool stepped) {
    const LedgePlayer *player = ledge_player_of(world, entity);
    LedgeLook look = ledge_entity_look(world, entity);
    hero->foot = (LedgeVector){ledge_box_centre(entity->body.box).x + look.offset.x,
                               ledge_box_bottom(entity->body.box) + look.offset.y};
    hero->behind = look.behind;
    hero->kind = entity->kind;
    hero->in_tow = ledge_party_presence(world, hero->number) == LEDGE_IN_TOW &&
                   ledge_player(world)->outcome == LEDGE_PLAYING;
    bool goes_on = stepped && hero->present && hero->area == world->state.area;
    if (hero->in_tow) {
        fly(hero, goes_on);
    }
    if (!goes_on || (!hero->in_tow && (entity->body.flags & LEDGE_BODY_TELEPORTED))) {
        hero->previous_foot = hero->foot;
    }
    if (hero->form != player->progress.form) {
        hero->old_form = hero->form;
        hero->changing_ticks = hero->present && stepped ? CHANGING_TICKS : 0;
    }
    hero->present = true;
    hero->cheering = false;
    hero->area = world->state.area;
    hero->faces_left = entity->facing < 0;
    hero->form = player->progress.form;
    hero->star = player->star > 0;
    hero->invulnerable = player->invulnerable > 0;
    hero->throw_ticks =
        player->throwing > hero->reloading ? THROW_POSE_TICKS : ledge_max(hero->throw_ticks - 1, 0);
    hero->reloading = player->throwing;
    follow_move(hero, world, entity, look.pose);
    set_pose(hero, choose_pose(world, entity, hero->throw_ticks > 0), pose_rate(entity));
    follow_warp(hero, entity);
}

LedgeFixed ledge_hero_find_floor(const LedgeWorld *world, const LedgeEntity *player, LedgeFixed reach,
                                 LedgeFixed otherwise) {
    LedgeBody body = player->body;
    if (!ledge_player_is_in_play(world, player)) {
        body.flags &= (uint16_t)~LEDGE_BODY_FREE;
    }
    LedgeFixed start = ledge_box_bottom(body.box);
    while (ledge_box_bottom(body.box) - start < reach) {
        body.previous_bottom = ledge_box_bottom(body.box);
        if (!ledge_body_shift_y(world, &body, LEDGE_TILE / 2)) {
            return ledge_box_bottom(body.box);
        }
    }
    return otherwise;
}

static void begin_ending(LedgeHero *hero, const LedgeWorld *world, const LedgeEntity *entity) {
    hero->star = hero->invulnerable = hero->behind = false;
    hero->alpha = 255;
    hero->changing_ticks = hero->ending_ticks = 0;
    hero->move[0] = '\0';
    /* A winner comes down; with nothing below, they stay where they are. */
    hero->floor = ledge_hero_find_floor(world, entity, VICTORY_DROP_LIMIT, hero->foot.y);
    /* Whoever fell out of the level does not hop back into it. */
    bool hops = hero->outcome != LEDGE_WON && hero->foot.y < ledge_cell_edge(world->area.height);
    hero->vy = hops ? -DEATH_HOP : VICTORY_SLIDE;
}

/* A winner comes down, then hops for joy for as long as there is time to land again. */
static void play_victory(LedgeHero *hero) {
    bool down = hero->foot.y == hero->floor;
    if (down && hero->ending_ticks + 2 * VICTORY_HOP / ENDING_GRAVITY + 2 < VICTORY_TICKS) {
        hero->vy = hero->ending_ticks % VICTORY_BEAT == VICTORY_BEAT / 3 ? -VICTORY_HOP : 0;
    }
    hero->cheering |= down;
    hero->foot.y = ledge_min(hero->foot.y + hero->vy, hero->floor);
    hero->vy = ledge_min(hero->vy + ENDING_GRAVITY, VICTORY_SLIDE);
    set_pose(hero, hero->cheering ? "win" : "fall", LEDGE_ONE);
}

static void play_ending(LedgeHero *hero) {
    if (ledge_hero_is_finished(hero)) {
        hero->phase += LEDGE_ONE;
        return;
    }
    hero->ending_ticks++;
    if (hero->outcome == LEDGE_WON) {
        play_victory(hero);
        return;
    }
    set_pose(hero, "die", LEDGE_ONE);
    if (hero->ending_ticks > DEATH_PAUSE_TICKS) {
        hero->foot.y += hero->vy;
        hero->vy += ENDING_GRAVITY;
    }
}

void ledge_hero_follow(LedgeHero *hero, const LedgeWorld *world, bool stepped) {
    const LedgeEntity *entity = ledge_party_entity(world, hero->number);
    if (!entity) {
        *hero = (LedgeHero){.number = hero->number};
        return;
    }
    bool is_dead = ledge_party_presence(world, hero->number) == LEDGE_DEAD;
    LedgeOutcome outcome = is_dead ? LEDGE_DIED : (LedgeOutcome)ledge_player(world)->outcome;
    hero->previous_foot = hero->foot;
    hero->changing_ticks = ledge_max(hero->changing_ticks - 1, 0);
    if (outcome != LEDGE_PLAYING && outcome == hero->outcome) {
        play_ending(hero);
        return;
    }
    follow_play(hero, world, entity, stepped);
    hero->outcome = outcome;
    if (outcome != LEDGE_PLAYING) {
        begin_ending(hero, world, entity);
    }
}

bool ledge_hero_is_finished(const LedgeHero *hero) {
    return hero->outcome != LEDGE_PLAYING &&
           hero->ending_ticks >= (hero->outcome == LEDGE_WON ? VICTORY_TICKS : DEATH_TICKS);
}

static LedgeColor choose_tint(const LedgeHero *hero, const LedgeStage *stage, bool ghost) {
    static const uint32_t star_tints[] = {0xffe860, 0xffffff, 0x90f0ff, 0xffffff, 0xff98e0, 0xffffff};
    if (ghost) {
        return LEDGE_RGBA(GHOST_TINT, hero->alpha * 4 / 7);
    }
    uint32_t color = hero->star
                         ? star_tints[stage->calm ? 0 : stage->ticks / 4 % (int32_t)LEDGE_COUNT(star_tints)]
                         : 0xffffff;
    if (hero->invulnerable && stage->calm) {
        return LEDGE_RGBA(color, hero->alpha * 3 / 5);
    }
    return LEDGE_RGBA(color, hero->invulnerable && stage->ticks / 4 % 2 ? hero->alpha * 2 / 5 : hero->alpha);
}

typedef struct Figure {
    const LedgeStage *stage;
    const char *name;
} Figure;

/* A picture, and what makes it pass for the one that was wanted. */
typedef struct Picture {
    LedgeSprite sprite;
    LedgeVector scale;
    LedgeColor tint;
    bool upside_down;
} Picture;

static const LedgeSprite *find_part(const void *context, const char *part) {
    const Figure *figure = context;
    return part ? ledge_stage_part(figure->stage, figure->name, part)
                : ledge_stage_find(figure->stage, figure->name);
}

/* The player must be able to tell a form, a crouch and a death, whichever pictures the hero lacks. */
static void disguise(Picture *picture, LedgePosed posed, LedgePoseRequest wanted) {
    if (wanted.form > LEDGE_FORM_SMALL && posed.form == LEDGE_FORM_SMALL) {
        picture->scale = (LedgeVector){BIG_SCALE, BIG_SCALE};
    }
    if (wanted.form == LEDGE_FORM_FIRE && posed.form != LEDGE_FORM_FIRE) {
        picture->tint = FIRE_TINT;
    }
    if (!posed.is_pose && strcmp(wanted.pose, "crouch") == 0) {
        picture->scale.y = ledge_fixed_multiply(picture->scale.y, CROUCH_SCALE);
    }
    picture->upside_down = !posed.is_pose && strcmp(wanted.pose, "die") == 0;
}

const char *ledge_hero_name(const LedgeHero *hero, const LedgeStage *stage, const char *name) {
    const char *own = ledge_stage_kind_sprite(stage, &stage->world->level->kinds[hero->kind]);
    return ledge_stage_find(stage, own) ? own : name;
}

static Picture choose_picture(const LedgeHero *hero, const LedgeStage *stage, const char *name) {
    const LedgeKind *kind = &stage->world->level->kinds[hero->kind];
    Figure figure = {stage, ledge_hero_name(hero, stage, name)};
    bool flickers = !stage->calm && hero->changing_ticks / 5 % 2 == 1;
    LedgePoseRequest wanted = {find_part, &figure, flickers ? hero->old_form : hero->form,
                               hero->move[0] ? hero->move : NULL, hero->pose};
    LedgePosed posed = ledge_pose_find(wanted);
    bool is_whole = !posed.sprite || posed.sprite == ledge_stage_find(stage, figure.name);
    Picture picture = {is_whole ? ledge_stage_sprite(stage, figure.name, kind->frames, kind->frame_ticks)
                                : *posed.sprite,
                       {LEDGE_ONE, LEDGE_ONE},
                       LEDGE_WHITE,
                       false};
    if (ledge_sprite_is_own(stage->sprites, &picture.sprite) && !ledge_sprite_is_loose(&picture.sprite)) {
        disguise(&picture, posed, wanted);
    }
    return picture;
}

static void draw_picture(LedgeDrawList *list, const Picture *picture, LedgePoint foot,
                         LedgeSpriteStyle style) {
    const LedgeSprite *sprite = &picture->sprite;
    if (picture->scale.x == LEDGE_ONE && picture->scale.y == LEDGE_ONE && !picture->upside_down) {
        ledge_draw_sprite_on(list, sprite, (LedgeRectangle){foot.x, foot.y, 0, 0}, style);
        return;
    }
    LedgePoint size = ledge_sprite_size(list->sprites, sprite);
    int32_t width = ledge_fixed_round(size.x * picture->scale.x);
    int32_t height = ledge_fixed_round(size.y * picture->scale.y);
    LedgePoint offset = {sprite->offset_x * width / sprite->width,
                         sprite->offset_y * height / sprite->height};
    LedgeRectangle area = {foot.x - width / 2 + (style.flip_x ? -offset.x : offset.x),
                           foot.y - (sprite->centred ? height / 2 : height) + offset.y, width, height};
    ledge_draw_sprite_stretched(list, sprite, (LedgeRectangle){0, 0, sprite->width, sprite->height}, area,
                                style);
}

void ledge_hero_draw(const LedgeHero *hero, const LedgeStage *stage, LedgeDrawList *list, const char *name,
                     LedgeFixed fraction, bool ghost) {
    if (!hero->present || &stage->world->map->areas[hero->area] != stage->area) {
        return;
    }
    Picture picture = choose_picture(hero, stage, name);
    picture.tint = hero->tint ? ledge_color_multiply(picture.tint, hero->tint) : picture.tint;
    LedgeVector place = ledge_vector_between(hero->previous_foot, hero->foot, fraction);
    LedgeSpriteStyle style = {.frame = ledge_sprite_frame(&picture.sprite, hero->phase / LEDGE_ONE),
                              .flip_x = hero->faces_left,
                              .flip_y = picture.upside_down,
                              .tint = ledge_color_multiply(choose_tint(hero, stage, ghost), picture.tint)};
    ledge_draw_nudge(list, ledge_vector_remainder(place));
    draw_picture(list, &picture, ledge_point_from_vector(place), style);
    ledge_draw_unnudge(list, ledge_vector_remainder(place));
}
