#include "view/heroes.h"

#include "ledge/view.h"
#include "platformer/party/party.h"
#include "view/fine.h"

#include <string.h>

/* A rise of more than this takes the footing along. */
#define JUMP_HEIGHT LEDGE_FIXED(86)

/* Sizes are in pixels. */
enum {
    MARKER_GAP = 8, /* above the hitbox, which a picture overlaps */
    MARKER_SIZE = 3,
    MARKER_ALPHA = 190,
    BUBBLE_MARGIN = 6,
    BUBBLE_ALPHA = 60,
};

static const struct {
    uint32_t marker, tint;
} COLORS[LEDGE_PLAYER_LIMIT] = {
    {0xff7860, 0xffffff}, {0x60c8ff, 0x88c8ff}, {0x80e868, 0x90ff88}, {0xe890ff, 0xe890ff}};

LedgeColor ledge_view_player_color(int32_t number) {
    return LEDGE_RGB(COLORS[ledge_clamp(number, 0, LEDGE_PLAYER_LIMIT - 1)].marker);
}

/* ---- Following ---- */

static bool is_better_lead(const LedgeHeroes *heroes, const LedgeWorld *world, int32_t number) {
    LedgePresence own = ledge_party_presence(world, number);
    LedgePresence leads = ledge_party_presence(world, heroes->lead);
    if (own == LEDGE_DEAD && leads == LEDGE_DEAD) {
        return heroes->each[number].ending_ticks < ledge_heroes_lead(heroes)->ending_ticks;
    }
    return own != LEDGE_ABSENT && (leads == LEDGE_ABSENT || own < leads);
}

static void follow_footing(LedgeFixed *footing, const LedgeEntity *player, bool stepped) {
    LedgeFixed foot = ledge_box_bottom(player->body.box);
    bool flies = stepped && !ledge_body_is_standing(&player->body) &&
                 player->machine.state != LEDGE_PLAYER_CLIMB && !(player->body.flags & LEDGE_BODY_TELEPORTED);
    *footing = flies ? ledge_clamp(*footing, foot, foot + JUMP_HEIGHT) : foot;
}

void ledge_heroes_follow(LedgeHeroes *heroes, const LedgeWorld *world, bool stepped) {
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        ledge_hero_follow(&heroes->each[number], world, stepped);
    }
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        heroes->lead = is_better_lead(heroes, world, number) ? number : heroes->lead;
    }
    LEDGE_EACH_PLAYER(player, world) {
        follow_footing(&heroes->footings[ledge_entity_number(player)], player, stepped);
    }
}

void ledge_heroes_start(LedgeHeroes *heroes, const LedgeWorld *world) {
    for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
        heroes->each[number] = (LedgeHero){.number = number};
    }
    heroes->lead = 0;
    ledge_heroes_follow(heroes, world, false);
}

const LedgeEntity *ledge_heroes_lead_entity(const LedgeHeroes *heroes, const LedgeWorld *world) {
    const LedgeEntity *entity = ledge_party_entity(world, heroes->lead);
    return entity ? entity : ledge_player_entity(world);
}

void ledge_heroes_frame(const LedgeHeroes *heroes, const LedgeWorld *world, LedgeSubject *subject) {
    if (!ledge_is_party(world)) {
        return;
    }
    subject->foot.x = ledge_party(world)->focus.x;
    if (!ledge_party_extent(world, &subject->group)) {
        /* The run is lost, and the picture stays on the last to die. */
        subject->group = ledge_heroes_lead_entity(heroes, world)->body.box;
    }
    LedgeFixed highest = INT32_MAX;
    LedgeFixed lowest = INT32_MIN;
    int32_t count = 0;
    LEDGE_EACH_PLAYER(player, world) {
        highest = ledge_min(highest, heroes->footings[ledge_entity_number(player)]);
        lowest = ledge_max(lowest, heroes->footings[ledge_entity_number(player)]);
        count++;
    }
    if (count > 1) {
        /* Nearer the lower one, since the picture shows more above a footing than below. */
        subject->foot.y = lowest - (lowest - highest) / 4;
        subject->supported = true;
        subject->swimming = false;
    }
}

/* ---- Drawing ---- */

static const char *chosen_name(const LedgeHeroes *heroes, int32_t number, const char *name) {
    return heroes->names[number] ? heroes->names[number] : name;
}

static bool has_earlier_double(const LedgeHeroes *heroes, const LedgeStage *stage, const char *name,
                               int32_t number) {
    for (int32_t earlier = 0; earlier < number; earlier++) {
        if (heroes->each[earlier].present &&
            strcmp(ledge_hero_name(&heroes->each[earlier], stage, chosen_name(heroes, earlier, name)),
                   ledge_hero_name(&heroes->each[number], stage, chosen_name(heroes, number, name))) == 0) {
            return true;
        }
    }
    return false;
}

static void draw_bubble(LedgeDrawList *list, LedgePoint foot, int32_t height, int32_t number) {
    LedgePoint centre = {foot.x, foot.y - height / 2 - 1};
    int32_t radius = height / 2 + BUBBLE_MARGIN;
    ledge_draw_circle(list, centre, radius, LEDGE_RGBA(COLORS[number].marker, BUBBLE_ALPHA));
    ledge_draw_circle_outline(list, centre, radius + 1, LEDGE_RGB(LEDGE_SHADOW));
    ledge_draw_circle_outline(list, centre, radius, ledge_view_player_color(number));
}

/* Their number on a tag that points down at them. */
static void draw_marker(LedgeDrawList *list, LedgePoint tip, int32_t number) {
    LedgeTextStyle style = {.color = ledge_view_player_color(number), .alignment = LEDGE_ALIGN_CENTRE};
    LedgeColor dark = LEDGE_RGBA(LEDGE_SHADOW, MARKER_ALPHA);
    LedgePoint size = ledge_draw_measure_text(list, style, "2");
    int32_t half = size.x / 2 + 2;
    LedgeRectangle tag = {tip.x - half, tip.y - MARKER_SIZE - size.y, 2 * half + 1, size.y + 1};
    ledge_draw_rectangle(list, tag, dark);
    for (int32_t row = 0; row < MARKER_SIZE; row++) {
        ledge_draw_rectangle(list, (LedgeRectangle){tip.x - row, tip.y - row, 2 * row + 1, 1}, dark);
    }
    ledge_draw_format(list, tip.x + 1, tag.y + 1, style, "%d", (int)number + 1);
}

static void draw_marks(const LedgeHero *hero, const LedgeStage *stage, LedgeDrawList *list,
                       LedgeFixed fraction) {
    LedgeVector place = ledge_vector_between(hero->previous_foot, hero->foot, fraction);
    LedgePoint foot = ledge_point_from_vector(place);
    int32_t height = ledge_fixed_round(stage->world->level->kinds[hero->kind].height) *
                     (hero->form == LEDGE_FORM_SMALL ? 1 : 2);
    ledge_draw_nudge(list, ledge_vector_remainder(place));
    if (hero->in_tow) {
        draw_bubble(list, foot, height, hero->number);
    }
    draw_marker(list, (LedgePoint){foot.x, foot.y - height - MARKER_GAP}, hero->number);
    ledge_draw_unnudge(list, ledge_vector_remainder(place));
}

/* Backward, so that the first is in front. */
void ledge_heroes_draw(const LedgeHeroes *heroes, const LedgeStage *stage, LedgeDrawList *list,
                       const char *name, LedgeFixed fraction, bool behind) {
    for (int32_t number = LEDGE_PLAYER_LIMIT - 1; number >= 0; number--) {
        LedgeHero hero = heroes->each[number];
        bool has_fallen_away = number != heroes->lead && ledge_hero_has_lost(&hero) &&
                               (ledge_hero_is_finished(&hero) || hero.area != stage->world->state.area);
        if (!hero.present || hero.behind != behind || has_fallen_away) {
            continue;
        }
        hero.tint = has_earlier_double(heroes, stage, name, number) ? LEDGE_RGB(COLORS[number].tint) : 0;
        ledge_hero_draw(&hero, stage, list, chosen_name(heroes, number, name), fraction, false);
        if (ledge_is_party(stage->world) && hero.outcome == LEDGE_PLAYING && !behind) {
            draw_marks(&hero, stage, list, fraction);
        }
    }
}
