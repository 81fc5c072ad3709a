/* A plugin as it was written against 1.0.0. It is frozen: if it fails, mend the library. */
#include "plugin.h"

#include <ledge/level.h>
#include <ledge/plugin.h>

static Ledger *ledger(const LedgeWorld *world) {
    return ledge_extension_state(world, &ledge_plugin);
}

static void run_tally(const LedgeFiring *firing, const void *arguments) {
    const Tally *tally = arguments;
    LedgeWorld *world = firing->world;
    int32_t amount = tally->twice ? 2 * tally->amount : tally->amount;
    ledger(world)->total += amount;
    *ledge_world_counter(world, tally->counter) += amount;
    ledge_player_add_coins(world, amount, tally->place);
    ledge_world_set_switch(world, tally->lamp, true);
    ledge_world_set_tile(world, firing->index, tally->block);
    ledge_world_sound(world, tally->sound, ledge_box_centre(ledge_cell_box(firing->cell)));
    ledge_entity_spawn(world, tally->entity, tally->place, 1);
    ledge_entity_launch(world, firing->actor, (LedgeVector){LEDGE_UNSET, -tally->lift});
}

static const LedgeParameter tally_parameters[] = {
    {LEDGE_PARAMETER(Tally, amount, LEDGE_INTEGER), .required = true, .minimum = 1, .maximum = 9},
    {LEDGE_PARAMETER(Tally, twice, LEDGE_BOOLEAN), .initial = true},
    {LEDGE_PARAMETER(Tally, lift, LEDGE_NUMBER), .maximum = LEDGE_FIXED(8)},
    {LEDGE_PARAMETER(Tally, mood, LEDGE_CHOICE), .choices = (const char *const[]){"calm", "cross", NULL}},
    {LEDGE_PARAMETER(Tally, label, LEDGE_TEXT)},
    {LEDGE_PARAMETER(Tally, weights, LEDGE_NUMBERS)},
    {LEDGE_PARAMETER(Tally, place, LEDGE_PLACE)},
    {LEDGE_PARAMETER(Tally, route, LEDGE_PATH)},
    {LEDGE_PARAMETER(Tally, sound, LEDGE_SOUND)},
    {LEDGE_PARAMETER(Tally, sprite, LEDGE_SPRITE)},
    {LEDGE_PARAMETER(Tally, block, LEDGE_BLOCK)},
    {LEDGE_PARAMETER(Tally, entity, LEDGE_ENTITY)},
    {LEDGE_PARAMETER(Tally, lamp, LEDGE_SWITCH)},
    {LEDGE_PARAMETER(Tally, counter, LEDGE_COUNTER)},
    {LEDGE_PARAMETER(Tally, room, LEDGE_AREA)},
    {0},
};

/* These descriptors give their fields by place, as a user may. */
static const LedgeAction tally = {"tally", "Adds to the ledger.", tally_parameters, sizeof(Tally), run_tally};

typedef struct Below {
    int32_t limit;
} Below;

static bool holds_total_below(const LedgeFiring *firing, const void *arguments) {
    return ledger(firing->world)->total < ((const Below *)arguments)->limit;
}

static const LedgeCondition total_below = {
    "total_below", "The ledger holds less than this.",
    (const LedgeParameter[]){{LEDGE_PARAMETER(Below, limit, LEDGE_INTEGER)}, {0}}, sizeof(Below),
    holds_total_below};

typedef struct Crab {
    LedgeFixed speed;
} Crab;

enum {
    SCUTTLE,
    FLAT
};

static void enter(void *world, void *self) {
    ledger(world)->enters++;
    ((LedgeEntity *)self)->body.vx = 0;
}

static void scuttle(void *world, void *self) {
    ledge_entity_walk(world, self, ((const Crab *)ledge_entity_settings(world, self))->speed);
}

static void leave(void *world, void *self) {
    (void)self;
    ledger(world)->exits++;
}

static void start(LedgeWorld *world, LedgeEntity *self) {
    ledger(world)->starts++;
    self->data[LEDGE_ENTITY_DATA_WORDS - 1] = ledge_entity_home(world, self).x;
}

static void watch(LedgeWorld *world, LedgeEntity *self) {
    (void)self;
    ledger(world)->watches++;
}

static LedgeMeeting meet_player(LedgeWorld *world, LedgeEntity *self, bool from_above) {
    if (!from_above) {
        return LEDGE_MEETING_HURTS;
    }
    self->flags |= LEDGE_ENTITY_INTANGIBLE;
    ledge_entity_change(world, self, FLAT);
    return LEDGE_MEETING_STOMPED;
}

static void meet(LedgeWorld *world, LedgeEntity *self, LedgeEntity *other) {
    ledger(world)->meetings++;
    self->facing = self->body.box.x < other->body.box.x ? -1 : 1;
}

static bool strike(LedgeWorld *world, LedgeEntity *self, LedgeBlow blow, int32_t direction) {
    ledger(world)->strikes += direction;
    if (blow != LEDGE_BLOW_FIRE) {
        ledge_world_remove(world, self);
    }
    return blow != LEDGE_BLOW_FIRE;
}

static size_t pieces(const LedgeWorld *world, const LedgeEntity *self, LedgeBox *boxes) {
    (void)world;
    boxes[0] = boxes[1] = self->body.box;
    boxes[0].width = boxes[1].width = self->body.box.width / 2;
    boxes[1].x += boxes[0].width;
    return 2;
}

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *result) {
    (void)world;
    result->upside_down = self->machine.state == FLAT;
}

static LedgeBox reach(const LedgeKind *kind, LedgePlace place) {
    return ledge_box_at_place(place.at, 4 * LEDGE_TILE, kind->height);
}

static LedgePlace destination(const LedgeKind *kind, LedgePlace place) {
    (void)kind;
    return (LedgePlace){place.area, {LEDGE_TILE, place.at.y}};
}

static const char *validate(const LedgeLevel *level, const LedgeKind *kind, LedgePlace place) {
    (void)kind;
    bool last = ledge_cell_nearest(place).column == level->map.areas[place.area].width - 1;
    return last ? "a crab cannot be in the last column" : NULL;
}

static const LedgeState states[] = {
    [SCUTTLE] = {"scuttle", enter, scuttle, leave},
    [FLAT] = {"flat", enter, NULL, NULL},
};

static const LedgeEntityType crab = {
    .name = "crab",
    .description = "Has every callback.",
    .role = LEDGE_ROLE_ENEMY,
    .width = 12,
    .height = 10,
    .sprite = "walker",
    .parameters = (const LedgeParameter[]){{LEDGE_PARAMETER(Crab, speed, LEDGE_NUMBER),
                                            .maximum = LEDGE_FIXED(4), .initial = LEDGE_FIXED(0.5)},
                                           {0}},
    .settings_size = sizeof(Crab),
    LEDGE_STATES(states),
    .start = start,
    .watch = watch,
    .meet_player = meet_player,
    .meet = meet,
    .strike = strike,
    .pieces = pieces,
    .look = look,
    .reach = reach,
    .destination = destination,
    .validate = validate,
};

/* The version is the number that a compiled 1.0 plugin holds, whatever LEDGE_API_VERSION has become. */
const LedgeExtension ledge_plugin = {1,
                                     "ledger",
                                     (const LedgeAction *const[]){&tally, NULL},
                                     (const LedgeCondition *const[]){&total_below, NULL},
                                     (const LedgeEntityType *const[]){&crab, NULL},
                                     sizeof(Ledger)};
