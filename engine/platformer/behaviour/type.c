/* The entity type of a behaviour: its parameters, its look, and its table of states. */
#include "platformer/behaviour/interpreter.h"
#include "platformer/knock_out.h"

#include <string.h>

/* A round of twice as many legs still fits its slot. */
enum {
    MOST_WAYPOINTS = 10000
};

const LedgeTerm *ledge_entity_trigger_term(size_t index) {
    static const LedgeTerm triggers[LEDGE_ENTITY_TRIGGER_COUNT] = {
        [LEDGE_ENTITY_ON_ENTER] = {"enter", "The state begins.", NULL},
        [LEDGE_ENTITY_ON_TICK] = {"tick", "Each tick, after it has moved.", NULL},
        [LEDGE_ENTITY_ON_WALL] = {"wall", "A wall stops it. For a shot, any surface does.", NULL},
        [LEDGE_ENTITY_ON_CEILING] = {"ceiling", "A ceiling stops it.", NULL},
        [LEDGE_ENTITY_ON_LEDGE] = {"ledge", "It is about to walk off a ledge.", NULL},
        [LEDGE_ENTITY_ON_LAND] = {"land", "It comes down on something.", NULL},
        [LEDGE_ENTITY_ON_ARRIVE] = {"arrive", "`follow` or `return` has brought it to a place.", NULL},
        [LEDGE_ENTITY_ON_TOUCH] = {"touch", "Each tick that the player touches it.", NULL},
        [LEDGE_ENTITY_ON_STOMP] = {"stomp", "The player comes down on it, and bounces off.", NULL},
        [LEDGE_ENTITY_ON_HIT] = {"hit", "A shell, a shot, a thrown thing, a star or a block strikes it.",
                                 NULL},
        [LEDGE_ENTITY_ON_MEET] = {"meet", "It comes to overlap an entity other than the player.", NULL},
        [LEDGE_ENTITY_ON_BEATEN] = {"beaten",
                                    "Its last health goes, a block kills it, or it falls out of the room.",
                                    NULL},
    };
    return index < LEDGE_COUNT(triggers) ? &triggers[index] : NULL;
}

#define STATE_FLAG(field, text) \
    { LEDGE_PARAMETER(LedgeBehaviourState, field, LEDGE_BOOLEAN), .description = (text) }

const LedgeParameter *ledge_state_parameters(void) {
    static const char *const collisions[] = {"none", "solid", "one_way", NULL};
    static const char *const harmed[] = {"nobody", "player", "enemies", "all", NULL};
    static const LedgeParameter parameters[] = {
        {LEDGE_PARAMETER(LedgeBehaviourState, gravity, LEDGE_NUMBER), .minimum = -LEDGE_FIXED(16),
         .maximum = LEDGE_FIXED(16), .initial = LEDGE_UNSET,
         .description =
             "Pixels a tick, each tick, when it falls; by default the level's, and none for a shot."},
        {LEDGE_PARAMETER(LedgeBehaviourState, harms, LEDGE_CHOICE), .choices = harmed,
         .initial = LEDGE_HARMS_BY_ROLE,
         .description = "Whom its touch hurts. By default an enemy or a shot hurts the player, and the "
                        "player's shot hurts enemies."},
        {LEDGE_PARAMETER(LedgeBehaviourState, collision, LEDGE_CHOICE), .choices = collisions,
         .description = "Whether others can stand on it, and whether it blocks them too."},
        STATE_FLAG(through_walls, "It passes through blocks, and they cannot harm it."),
        STATE_FLAG(intangible, "Nothing touches it, and it fires no block's rules."),
        STATE_FLAG(portable, "A hero who has `carry` can pick it up and throw it."),
        {LEDGE_PARAMETER(LedgeBehaviourState, sprite, LEDGE_SPRITE),
         .description = "Its picture in this state: a shipped sprite's name, or a PNG beside the level."},
        {.name = "frames",
         .type = LEDGE_INTEGER,
         .offset = offsetof(LedgeBehaviourState, strip.frames),
         .maximum = 8192,
         .description = "The frames that lie side by side in that PNG; by default they are square."},
        {.name = "frame_ticks",
         .type = LEDGE_INTEGER,
         .offset = offsetof(LedgeBehaviourState, strip.frame_ticks),
         .minimum = 1,
         .maximum = 3600,
         .initial = LEDGE_UNSET,
         .description = "How long each frame shows; by default as the kind says."},
        {LEDGE_PARAMETER(LedgeBehaviourState, visible, LEDGE_BOOLEAN), .initial = true,
         .description = "With false, it is not drawn."},
        STATE_FLAG(behind, "It is drawn behind the blocks."),
        STATE_FLAG(shakes, "Its picture trembles, as a warning."),
        STATE_FLAG(flashes, "Its picture flashes."),
        STATE_FLAG(upside_down, "Its picture is upside down."),
        {0},
    };
    return parameters;
}

static const LedgeParameter parameters[] = {
    {LEDGE_PARAMETER(LedgeBehaviourSettings, health, LEDGE_INTEGER), .minimum = 1,
     .maximum = LEDGE_BEHAVIOUR_VALUE_LIMIT, .initial = 1, .description = "The stomps or hits that beat it."},
    {LEDGE_PARAMETER(LedgeBehaviourSettings, safe_ticks, LEDGE_INTEGER), .minimum = 1, .maximum = 3600,
     .initial = 15, .description = "How long it flashes after losing health, safe from stomps and hits."},
    {LEDGE_PARAMETER(LedgeBehaviourSettings, health_bar, LEDGE_CAPTION),
     .description = "A title under which to show its health, as for a boss."},
    {.name = "switch",
     .type = LEDGE_SWITCH,
     .offset = offsetof(LedgeBehaviourSettings, victory_switch),
     .description = "A switch to turn on when it is beaten."},
    LEDGE_RANGE_PARAMETER(LedgeBehaviourSettings),
    {LEDGE_PARAMETER(LedgeBehaviourSettings, path, LEDGE_PATH),
     .description = "The places that `follow` goes to."},
    {LEDGE_PARAMETER(LedgeBehaviourSettings, loop, LEDGE_BOOLEAN),
     .description = "From the end of its path it goes straight to its place, and not back along the path."},
    {LEDGE_PARAMETER(LedgeBehaviourSettings, tether, LEDGE_NUMBER), .maximum = LEDGE_SIZE_LIMIT,
     .description = "The pixels of a chain that ties it to its place, and whose end is a wall to it."},
    LEDGE_SAYING_PARAMETERS(offsetof(LedgeBehaviourSettings, saying)),
    {0},
};

static void look(const LedgeWorld *world, const LedgeEntity *self, LedgeLook *look) {
    const LedgeBehaviourState *state = state_of(world, self);
    look->sprite = state->sprite ? state->sprite : look->sprite;
    look->hidden = !state->visible;
    look->behind = state->behind;
    look->upside_down = state->upside_down != is_marked(self, MARK_GRIPS_CEILING);
    look->flashing = state->flashes || (slot(self, SLOT_SAFETY) > 0 && is_marked(self, MARK_WOUNDED));
    look->offset.x = !state->shakes ? 0 : self->machine.ticks / 2 % 2 ? LEDGE_ONE : -LEDGE_ONE;
    if (settings_of(world, self)->tether > 0 && self->machine.state != LEDGE_BEHAVIOUR_KNOCKED_OUT) {
        look->tether = "chain";
        look->anchor = ledge_box_centre(ledge_behaviour_home(world, self));
    }
}

LedgeStrip ledge_entity_strip(const LedgeWorld *world, const LedgeEntity *entity) {
    const LedgeKind *kind = ledge_entity_kind(world, entity);
    LedgeStrip strip = {kind->frames, kind->frame_ticks};
    if (ledge_behaviour_of(kind->type) && !entity->emerging) {
        const LedgeBehaviourState *state = state_of(world, entity);
        strip.frames = state->sprite ? state->strip.frames : strip.frames;
        strip.frame_ticks = state->strip.frame_ticks > 0 ? state->strip.frame_ticks : strip.frame_ticks;
    }
    return strip;
}

static const char *validate(const LedgeLevel *level, const LedgeKind *kind, LedgePlace place) {
    (void)level;
    (void)place;
    const LedgeBehaviourSettings *settings = kind->settings;
    const LedgeBehaviour *behaviour = ledge_behaviour_of(kind->type);
    for (size_t index = 0; index < kind->type->state_count; index++) {
        if (behaviour->states[index].motion == &ledge_motion_follow && settings->path.count == 0) {
            return "it has a state with \"follow\", so it needs a \"path\", such as [[9, 4], [9, 1]]";
        }
    }
    return settings->path.count > MOST_WAYPOINTS ? "\"path\" has more than the limit of 10,000 places"
                                                 : ledge_range_check(settings->range);
}

const LedgeEntityType ledge_behaviour_type = {
    .name = "with_states",
    .role = LEDGE_ROLE_ENEMY,
    .width = 14,
    .height = 14,
    .sprite = "creature",
    .parameters = parameters,
    .settings_size = sizeof(LedgeBehaviourSettings),
    .start = ledge_behaviour_start,
    .watch = ledge_behaviour_watch,
    .meet_player = ledge_behaviour_meet_player,
    .strike = ledge_behaviour_strike,
    .look = look,
    .validate = validate,
};

int32_t ledge_behaviour_find_state(const LedgeBehaviour *behaviour, const char *name) {
    for (size_t index = LEDGE_BEHAVIOUR_KNOCKED_OUT + 1; index < behaviour->type.state_count; index++) {
        if (strcmp(behaviour->states[index].name, name) == 0) {
            return (int32_t)index;
        }
    }
    return LEDGE_NONE;
}

const LedgeRule *ledge_kind_rules(const LedgeKind *kind, size_t *count) {
    const LedgeBehaviour *behaviour = ledge_behaviour_of(kind->type);
    *count = behaviour ? behaviour->all_rules.count : 0;
    return behaviour ? behaviour->all_rules.items : NULL;
}

/* Appends to a list that has room, and returns a bit for each trigger. */
static uint32_t gather_rules(LedgeRuleList rules, LedgeRule *all, size_t *count) {
    uint32_t triggers = 0;
    for (size_t index = 0; index < rules.count; index++) {
        all[(*count)++] = rules.items[index];
        triggers |= 1U << rules.items[index].trigger;
    }
    return triggers;
}

bool ledge_behaviour_finish(LedgeBehaviour *behaviour, LedgeArena *arena) {
    LedgeEntityType *type = &behaviour->type;
    size_t count = behaviour->own_rules.count;
    for (size_t index = LEDGE_BEHAVIOUR_KNOCKED_OUT + 1; index < type->state_count; index++) {
        count += behaviour->states[index].rules.count;
    }
    LedgeRule *all = ledge_arena_allocate(arena, count, sizeof *all);
    LedgeState *table = ledge_arena_allocate(arena, type->state_count, sizeof *table);
    if (!all || !table) {
        return false;
    }
    table[LEDGE_BEHAVIOUR_KNOCKED_OUT] = (LedgeState)LEDGE_ENEMY_KNOCKED_OUT_STATE;
    behaviour->states[LEDGE_BEHAVIOUR_KNOCKED_OUT] = (LedgeBehaviourState){
        .name = table->name, .motion = &ledge_motion_fall, .visible = true, .upside_down = true};
    behaviour->all_rules = (LedgeRuleList){all, 0};
    type->states = table;

    uint32_t own_triggers = gather_rules(behaviour->own_rules, all, &behaviour->all_rules.count);
    bool meets = type->role != LEDGE_ROLE_ENEMY;
    bool carries = false;
    for (size_t index = LEDGE_BEHAVIOUR_KNOCKED_OUT + 1; index < type->state_count; index++) {
        LedgeBehaviourState *state = &behaviour->states[index];
        table[index] = (LedgeState){state->name, ledge_behaviour_enter, ledge_behaviour_update, NULL};
        state->triggers = own_triggers | gather_rules(state->rules, all, &behaviour->all_rules.count);
        meets |= has_trigger(state, LEDGE_ENTITY_ON_MEET) || state->harms >= LEDGE_HARMS_ENEMIES;
        carries |= state->collision != LEDGE_COLLISION_NONE;
    }
    /* The cast's walkers turn at an enemy that takes notice of others, and pass any other. */
    type->meet = meets ? ledge_behaviour_meet : NULL;
    /* No cell would ever stop a carrier that is embedded. */
    type->embedded = behaviour->states[behaviour->start].through_walls && !carries;
    return true;
}
