/* Block rules: finding what each body has touched, and firing the rule that matches.
 *
 * An action never fires another rule, and each body fires each trigger once a tick, so rules that set each
 * other off take a tick for each step and cannot hang the game. */
#include "platformer/behaviour/behaviour.h"
#include "platformer/checkpoint.h"
#include "platformer/fixtures/mechanisms.h"
#include "platformer/phases.h"
#include "platformer/vocabulary/words.h"
#include "sim/carrier_cells.h"
#include "sim/cells.h"
#include "sim/internals.h"

const LedgeBlock *ledge_block_at(const LedgeWorld *world, LedgeCell cell) {
    int32_t tile = ledge_world_tile(world, cell);
    return tile == LEDGE_NONE ? NULL : &world->level->blocks[tile];
}

const LedgeBlock *ledge_block_underfoot(const LedgeWorld *world, const LedgeBody *body) {
    if (!ledge_body_is_standing(body) || (body->carrier && !world->level->mechanisms)) {
        return NULL;
    }
    LedgeContacts contacts;
    contacts.count = 0;
    (body->carrier ? ledge_contacts_add_carried : ledge_contacts_list)(world, body, LEDGE_TOUCH_FEET,
                                                                       UINT32_MAX, &contacts);
    if (contacts.count == 0) {
        return NULL;
    }
    uint32_t index = ledge_contacts_index(world, contacts.items[0].carrier, contacts.items[0].cell);
    return &world->level->blocks[ledge_world_tile_at(world, index)];
}

/* The LedgeActor bits that an entity answers to. */
static uint32_t actor_bits(const LedgeWorld *world, const LedgeEntity *actor) {
    static const uint32_t by_role[] = {
        [LEDGE_ROLE_FIXTURE] = 0,
        [LEDGE_ROLE_PLAYER] = LEDGE_BY_PLAYER,
        [LEDGE_ROLE_ENEMY] = LEDGE_BY_ENEMY,
        [LEDGE_ROLE_ITEM] = LEDGE_BY_ITEM,
        [LEDGE_ROLE_SHOT] = LEDGE_BY_OTHER,
        [LEDGE_ROLE_GOAL] = 0,
    };
    return by_role[ledge_entity_kind(world, actor)->type->role];
}

static bool matches(const LedgeRule *rule, const LedgeFiring *firing) {
    uint32_t by = actor_bits(firing->world, firing->actor);
    if (firing->trigger == LEDGE_ON_HIT) {
        /* An ability's blow, such as a pound, does what a shell's would. */
        bool by_ability = by == LEDGE_BY_PLAYER && ledge_player_is_in_ability(firing->world, firing->actor);
        /* So does that of anything with states but a shot, such as a blast. */
        bool by_blast =
            by != LEDGE_BY_OTHER && ledge_behaviour_of(ledge_entity_kind(firing->world, firing->actor)->type);
        by |= LEDGE_BY_PLAYER | (by_ability || by_blast ? LEDGE_BY_ENEMY : 0);
    }
    bool untouched = firing->trigger == LEDGE_ON_TIMER || firing->trigger == LEDGE_ON_START;
    return rule->trigger == firing->trigger && (untouched || (rule->by & by)) &&
           ledge_rule_holds(rule, firing);
}

/* What a level gives the player as it starts, it gives to each. */
static void run_action(const LedgeFiring *firing, const LedgeRuleAction *step) {
    LedgeWorld *world = firing->world;
    if (firing->trigger != LEDGE_ON_START ||
        !(ledge_action_effects(world->level, step->action) & LEDGE_EMPOWERS)) {
        step->action->run(firing, step->arguments);
        return;
    }
    LedgeFiring own = *firing;
    LEDGE_EACH_PLAYER(player, world) {
        LedgeEntity *before = ledge_act_begin(world, player);
        own.actor = player;
        step->action->run(&own, step->arguments);
        ledge_act_end(world, before);
    }
}

static bool fire(const LedgeFiring *firing) {
    LedgeWorld *world = firing->world;
    int32_t tile = ledge_world_tile_at(world, firing->index);
    const LedgeBlock *block = &world->level->blocks[tile];
    for (size_t index = 0; index < block->rule_count; index++) {
        const LedgeRule *rule = &block->rules[index];
        if (matches(rule, firing)) {
            LedgePlace centre = {firing->area, ledge_box_centre(ledge_firing_box(firing))};
            ledge_world_emit(
                world, (LedgeEvent){LEDGE_EVENT_RULE, ledge_trigger_names[rule->trigger], tile, centre});
            for (size_t step = 0; step < rule->action_count; step++) {
                if (firing->trigger != LEDGE_ON_START ||
                    !ledge_checkpoint_skips(world, &rule->actions[step])) {
                    run_action(firing, &rule->actions[step]);
                }
            }
            if (ledge_is_party(world) && firing->trigger != LEDGE_ON_START) {
                ledge_party_share_gift(world, rule);
            }
            ledge_nearby_note_move(world, firing->actor);
            return true;
        }
    }
    return false;
}

bool ledge_rules_fire_cell(LedgeWorld *world, LedgeEntity *actor, LedgeTrigger trigger, uint32_t index) {
    LedgePlace place = ledge_world_cell_place(world, index);
    LedgeEntity *before = ledge_act_begin(world, actor);
    bool fired =
        fire(&(LedgeFiring){world, actor, trigger, place.area, ledge_cell_nearest(place), index, NULL});
    ledge_act_end(world, before);
    return fired;
}

bool ledge_block_fire(LedgeWorld *world, LedgeEntity *actor, LedgeTrigger trigger, LedgeCell cell) {
    return ledge_area_contains(&world->area, cell) &&
           ledge_rules_fire_cell(world, actor, trigger, ledge_area_index(&world->area, cell));
}

/* Fires a trigger that nothing touches off. */
static void fire_untouched(LedgeWorld *world, LedgeTrigger trigger, uint32_t index) {
    LedgeEntity *nearest = ledge_player_nearest_to(world, ledge_world_cell_place(world, index).at);
    ledge_rules_fire_cell(world, nearest, trigger, index);
}

static void fire_starts(LedgeWorld *world) {
    uint32_t trait = ledge_rule_trait(LEDGE_ON_START, true) | ledge_rule_trait(LEDGE_ON_START, false);
    for (uint32_t index = 0; (world->traits & trait) && index < world->map->cell_count; index++) {
        if (world->tiles[world->cells[index]].traits & trait) {
            fire_untouched(world, LEDGE_ON_START, index);
        }
    }
}

void ledge_rules_run_timers(LedgeWorld *world) {
    if (world->state.tick == 1) {
        fire_starts(world);
    }
    for (LedgeTimerCursor cursor = {0};
         world->timers.count > 0 && ledge_cells_take_due_timer(world, &cursor);) {
        fire_untouched(world, LEDGE_ON_TIMER, cursor.next_cell - 1);
    }
    ledge_cell_lists_keep_tidy(world);
}

/* What a bump does to whatever was on top of the block: the first `count` entities, and the cell above. */
static void jolt(LedgeWorld *world, const LedgeTouchedCell *bumped, uint32_t count) {
    LedgeVector at =
        ledge_world_cell_place(world, ledge_contacts_index(world, bumped->carrier, bumped->cell)).at;
    LedgeBox top = {at.x, at.y - 1, LEDGE_TILE, 1};
    for (uint32_t index = 1; index < count; index++) {
        LedgeEntity *entity = &world->entities.items[index];
        LedgeVector centre = ledge_box_centre(entity->body.box);
        int32_t chain = 0;
        if (ledge_body_is_standing(&entity->body) &&
            !(entity->flags & (LEDGE_ENTITY_INTANGIBLE | LEDGE_ENTITY_RESIDENT)) &&
            ledge_box_overlaps(entity->body.box, top) &&
            ledge_entity_strike(world, entity, LEDGE_BLOW_BUMP,
                                centre.x < ledge_box_centre(top).x ? -1 : 1)) {
            ledge_player_score_chain(world, &chain, centre);
        }
    }
    LedgeCell above = {bumped->cell.column, bumped->cell.row - 1};
    if (above.row >= 0) {
        ledge_rules_fire_cell(world, ledge_acting_player(world), LEDGE_ON_JOLT,
                              ledge_contacts_index(world, bumped->carrier, above));
    }
}

/* A body and how its move ended, which the rules that it fires may go on to change. */
typedef struct Toucher {
    LedgeEntity *entity;
    LedgeBody body;
    bool is_player;
} Toucher;

/* A rule may have removed the entity, or sent it away from all that it was touching. */
static bool is_still_there(const LedgeWorld *world, const Toucher *toucher) {
    const LedgeEntity *entity = toucher->entity;
    bool sent_away = (entity->body.flags & LEDGE_BODY_TELEPORTED) &&
                     (entity->body.box.x != toucher->body.box.x ||
                      ledge_box_bottom(entity->body.box) != ledge_box_bottom(toucher->body.box));
    return !sent_away && ledge_entity_is_tangible(entity) &&
           !(toucher->is_player && !ledge_player_is_present(world, toucher->entity));
}

/* One block fires for a contact: of those with a matching rule, the one with the best claim. */
static void fire_contact(LedgeWorld *world, const Toucher *toucher, LedgeTouch touch, LedgeTrigger trigger) {
    uint32_t trait = ledge_rule_trait(trigger, toucher->is_player);
    if (!(world->traits & trait) || !is_still_there(world, toucher)) {
        return;
    }
    LedgeContacts contacts;
    ledge_contacts_list(world, &toucher->body, touch, trait, &contacts);
    if (world->level->mechanisms) {
        ledge_contacts_add_carried(world, &toucher->body, touch, trait, &contacts);
    }
    uint32_t entity_count = world->entities.count;
    for (size_t index = 0; index < contacts.count; index++) {
        const LedgeTouchedCell *touched = &contacts.items[index];
        if (ledge_rules_fire_cell(world, toucher->entity, trigger,
                                  ledge_contacts_index(world, touched->carrier, touched->cell))) {
            if (trigger == LEDGE_ON_BUMP && toucher->is_player) {
                jolt(world, touched, entity_count);
            }
            return;
        }
    }
}

/* `body` is the toucher's, in the frame of the area's cells. */
static inline void fire_overlaps_in(LedgeWorld *world, const Toucher *toucher, const LedgeArea *area,
                                    const LedgeBody *body, uint32_t trait) {
    LedgeBox space = ledge_body_passage(body);
    space.height += ledge_cell_edge(world->level->most_cells_above);
    LedgeSpan span = ledge_span_inside(area, space);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            LedgeCell cell = {column, row};
            uint32_t index = ledge_area_index(area, cell);
            if ((world->tiles[world->cells[index]].traits & trait) && is_still_there(world, toucher) &&
                ledge_body_passed(
                    body,
                    ledge_block_hitbox(&world->level->blocks[ledge_world_tile_at(world, index)], cell))) {
                ledge_rules_fire_cell(world, toucher->entity, LEDGE_ON_OVERLAP, index);
            }
        }
    }
}

static void fire_overlaps_on_platforms(LedgeWorld *world, const Toucher *toucher, uint32_t trait) {
    for (uint32_t position = 0; position < world->carriers.count; position++) {
        const LedgeEntity *carrier = &world->entities.items[world->carriers.items[position]];
        if (ledge_body_has_cells(&carrier->body)) {
            LedgeBody local = ledge_carrier_local_body(carrier, &toucher->body);
            fire_overlaps_in(world, toucher, ledge_carrier_area(world, carrier), &local, trait);
        }
    }
}

static void fire_overlaps(LedgeWorld *world, const Toucher *toucher) {
    uint32_t trait = ledge_rule_trait(LEDGE_ON_OVERLAP, toucher->is_player);
    if (!(world->traits & trait)) {
        return;
    }
    fire_overlaps_in(world, toucher, &world->area, &toucher->body, trait);
    if (world->level->mechanisms) {
        fire_overlaps_on_platforms(world, toucher, trait);
    }
}

static void fire_rules_of(LedgeWorld *world, LedgeEntity *entity, bool is_player) {
    const Toucher toucher = {entity, entity->body, is_player};
    if (toucher.body.contacts & LEDGE_CONTACT_WALL) {
        fire_contact(world, &toucher, LEDGE_TOUCH_WALL, LEDGE_ON_SIDE);
        if (entity->flags & LEDGE_ENTITY_HITS_BLOCKS) {
            fire_contact(world, &toucher, LEDGE_TOUCH_WALL, LEDGE_ON_HIT);
        }
    }
    if (toucher.body.contacts & LEDGE_CONTACT_CEILING) {
        fire_contact(world, &toucher, LEDGE_TOUCH_HEAD, LEDGE_ON_BUMP);
    }
    if (ledge_body_is_standing(&toucher.body)) {
        fire_contact(world, &toucher, LEDGE_TOUCH_NEW_FEET, LEDGE_ON_LAND);
    }
    if (ledge_body_is_standing(&entity->body)) {
        fire_contact(world, &toucher, LEDGE_TOUCH_FEET, LEDGE_ON_STAND);
    }
    fire_overlaps(world, &toucher);
}

static inline void fire_rules_of_player(LedgeWorld *world, LedgeEntity *self) {
    fire_rules_of(world, self, true);
}

static inline void watch(LedgeWorld *world, LedgeEntity *entity) {
    if ((entity->flags & (LEDGE_ENTITY_WATCHES | LEDGE_ENTITY_GONE)) == LEDGE_ENTITY_WATCHES &&
        ledge_player(world)->next_area == LEDGE_NONE) {
        ledge_entity_kind(world, entity)->type->watch(world, entity);
    }
}

void ledge_rules_fire_all(LedgeWorld *world) {
    /* With no rule of these three, an entity that has met no wall or ceiling has nothing to fire. */
    const uint32_t everyday = ledge_rule_trait(LEDGE_ON_LAND, false) |
                              ledge_rule_trait(LEDGE_ON_STAND, false) |
                              ledge_rule_trait(LEDGE_ON_OVERLAP, false);
    LedgeEntity *end = world->entities.items + world->entities.count;
    ledge_players_run(world, fire_rules_of_player);
    watch(world, ledge_player_entity(world));
    for (LedgeEntity *entity = world->entities.items + 1; entity < end; entity++) {
        if ((entity->body.contacts || (world->traits & everyday)) &&
            (actor_bits(world, entity) & ~(uint32_t)LEDGE_BY_PLAYER)) {
            fire_rules_of(world, entity, false);
        }
        watch(world, entity);
    }
}
