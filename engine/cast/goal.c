/* The goal is a line that goes up from the foot of a flagpole. The pole's own height only sets the score. */
#include "cast/motion.h"
#include "cast/types.h"
#include "platformer/exits.h"

#include <string.h>

#define DEEPEST (1 << 30)

typedef struct Settings {
    LedgeFixed height; /* in tiles */
    bool any_height;
    LedgeNumbers scores;
    const char *exit;
} Settings;

enum {
    WAIT,
    REACHED
};

static LedgeBox reach(const LedgeKind *kind, LedgePlace place) {
    LedgeBox pole = ledge_box_at_place(place.at, kind->width, kind->height);
    return (LedgeBox){pole.x, 0, pole.width, DEEPEST};
}

static LedgeBox finish_line(const Settings *settings, LedgeBox pole) {
    LedgeFixed foot = ledge_box_bottom(pole);
    LedgeFixed top = LEDGE_SKY_LIMIT - LEDGE_SIZE_LIMIT;
    if (settings->height > 0) {
        top = ledge_max(top, foot - settings->height * LEDGE_TILE_PIXELS);
    }
    return (LedgeBox){pole.x, top, pole.width, (settings->any_height ? DEEPEST : foot) - top};
}

/* The whole of the tick's move counts, so no speed skips the line. */
static bool crosses(const LedgeBody *player, LedgeBox line) {
    LedgeBox to = player->box;
    if (player->flags & LEDGE_BODY_TELEPORTED) {
        return ledge_box_overlaps(to, line);
    }
    LedgeBox from = {player->previous_x, player->previous_bottom - to.height, to.width, to.height};
    return ledge_max(from.x, to.x) + to.width > line.x && ledge_min(from.x, to.x) < ledge_box_right(line) &&
           ledge_box_sweep(from, (LedgeVector){to.x - from.x, to.y - from.y}, line, NULL);
}

static int32_t score_at(LedgeNumbers scores, LedgeBox pole, LedgeFixed feet) {
    int64_t climbed = ledge_clamp(ledge_box_bottom(pole) - feet, 0, pole.height - 1);
    return ledge_fixed_round(scores.values[climbed * (int64_t)scores.count / pole.height]);
}

static void watch_player(LedgeWorld *world, LedgeEntity *self, const LedgeEntity *player) {
    const Settings *settings = ledge_entity_settings(world, self);
    if (!crosses(&player->body, finish_line(settings, self->body.box)) ||
        ledge_player(world)->outcome != LEDGE_PLAYING || player->machine.state == LEDGE_PLAYER_ENTER ||
        player->machine.state == LEDGE_PLAYER_LEAVE) {
        return;
    }
    LedgeEntity *before = ledge_act_begin(world, player);
    if (settings->scores.count > 0) {
        LedgeFixed feet = ledge_box_bottom(player->body.box);
        ledge_player_add_score(world, score_at(settings->scores, self->body.box, feet),
                               ledge_entity_centre(player));
    }
    ledge_entity_change(world, self, REACHED);
    ledge_player_exit(world, settings->exit);
    ledge_act_end(world, before);
}

static void watch(LedgeWorld *world, LedgeEntity *self) {
    LEDGE_EACH_PLAYER(player, world) {
        watch_player(world, self, player);
    }
}

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    (void)world;
    look->upright = true;
    /* The flag belongs to the shipped pole. */
    look->overlay = look->sprite && strcmp(look->sprite, "goal") == 0 ? "goal.flag" : NULL;
    look->overlay_offset = (LedgeVector){LEDGE_FIXED(9), LEDGE_FIXED(20) - self->body.box.height / 2};
}

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(Settings, height, LEDGE_NUMBER), .maximum = LEDGE_FIXED(16384),
     .description = "Tiles above its foot within which passing counts; 0 for no limit."},
    {LEDGE_PARAMETER(Settings, any_height, LEDGE_BOOLEAN),
     .description = "Whether passing below its foot counts too."},
    {LEDGE_PARAMETER(Settings, scores, LEDGE_NUMBERS), .maximum = LEDGE_FIXED(100000),
     .description = "Points for equal stretches of the pole, from its foot to its top."},
    {LEDGE_PARAMETER(Settings, exit, LEDGE_TEXT),
     .description = "The name of the exit that it is, for a pack to lead somewhere; \"goal\" if left out."},
    {0},
};

static const LedgeState states[] = {
    [WAIT] = {.name = "wait"},
    [REACHED] = {.name = "reached"},
};

const LedgeEntityType goal_type = {
    .name = "goal",
    .description = "A flagpole. Touching it or passing over it wins the level.",
    .role = LEDGE_ROLE_GOAL,
    .width = 4,
    .height = 144,
    .embedded = true,
    .parameters = parameters,
    .settings_size = sizeof(Settings),
    LEDGE_STATES(states),
    .start = motion_start_free,
    .watch = watch,
    .look = look,
    .reach = reach,
};
