#include "play/transplant.h"

static int32_t same_area(const LedgeWorld *old, int32_t area, const LedgeLevel *level) {
    return ledge_level_find_area(level, old->map->areas[area].name);
}

/* A cell's index depends on the sizes of the rooms, so it goes by its room and place. */
static int32_t same_cell(const LedgeWorld *old, int32_t index, const LedgeLevel *level) {
    if (index < 0 || (uint32_t)index >= old->map->cell_count) {
        return LEDGE_NONE;
    }
    LedgeCell cell;
    int32_t area = same_area(old, ledge_map_locate(old->map, (uint32_t)index, &cell), level);
    return area != LEDGE_NONE && ledge_area_contains(&level->map.areas[area], cell)
               ? (int32_t)ledge_area_index(&level->map.areas[area], cell)
               : LEDGE_NONE;
}

static bool is_blocked(const LedgeWorld *world, LedgePlace place) {
    LedgeBox size = ledge_player_entity(world)->body.box;
    LedgeBox box = ledge_box_at_place(place.at, size.width, size.height);
    return place.area == world->state.area ? ledge_world_is_solid(world, box)
                                           : ledge_map_is_solid(world->map, place.area, box);
}

LedgePlace transplant_clear_place(const LedgeWorld *world, LedgePlace place) {
    const LedgeArea *area = &world->map->areas[place.area];
    LedgeFixed margin = (LEDGE_TILE - ledge_player_entity(world)->body.box.width) / 2;
    place.at.x = ledge_clamp(place.at.x, -margin, ledge_cell_edge(area->width - 1) + margin);
    place.at.y = ledge_min(place.at.y, ledge_cell_edge(area->height - 1));
    while (place.at.y > -LEDGE_TILE && is_blocked(world, place)) {
        place.at.y = ledge_cell_edge(ledge_cell_of(place.at.y - 1));
    }
    return place;
}

/* Only what play has changed is kept, so that an edit of the player's own health or abilities shows. */
static void keep_gains_and_wounds(const LedgeWorld *old, LedgeWorld *world, int32_t number) {
    const LedgeEntity *before = ledge_party_entity(old, number);
    LedgeEntity *player = ledge_party_entity(world, number);
    if (!before || !player) {
        return;
    }
    const LedgeAbilitySetup *setups = ledge_player_abilities(old, before);
    for (int32_t index = 0; index < (int32_t)old->level->ability_count; index++) {
        bool has = ledge_player_has_ability(old, before, index);
        if (has != setups[index].from_start) {
            ledge_player_set_ability(
                world, player, ledge_level_find_ability(world->level, setups[index].ability->name), has);
        }
    }
    int32_t lost = ledge_player_full_health(old, before) - ledge_player_health(old, before);
    if (ledge_party_presence(old, number) != LEDGE_DEAD) {
        ledge_player_set_health(world, player, ledge_player_full_health(world, player) - lost);
    }
}

/* What they have won is the first player's by now. */
static void bring_friends(const LedgeWorld *old, LedgeWorld *world) {
    for (int32_t number = 1; number < LEDGE_PLAYER_LIMIT; number++) {
        const LedgeEntity *friend = ledge_party_entity(old, number);
        if (friend) {
            LedgeProgress progress = LEDGE_NEW_PROGRESS;
            progress.form = ledge_party_player(old, number)->progress.form;
            world->out_of_memory |=
                !ledge_party_add(world, number, ledge_entity_kind(old, friend)->name, progress);
        }
    }
}

LedgeWorld *transplant_world(const LedgeWorld *old, const LedgeLevel *level) {
    LedgeProgress progress = ledge_party_progress(old);
    progress.checkpoint = same_cell(old, progress.checkpoint, level);
    LedgeWorld *world = ledge_world_create(level, progress);
    int32_t area = same_area(old, old->state.area, level);
    if (world) {
        bring_friends(old, world);
    }
    if (world && area != LEDGE_NONE && ledge_player(old)->outcome == LEDGE_PLAYING) {
        const LedgeEntity *player = ledge_party_nearest(old, ledge_player_entity(old));
        LedgeBox box = player->body.box;
        LedgePlace place = {area, {box.x - (LEDGE_TILE - box.width) / 2, ledge_box_bottom(box) - LEDGE_TILE}};
        ledge_world_move_player(world, transplant_clear_place(world, place));
        ledge_player_entity(world)->facing = player->facing;
        for (int32_t number = 0; number < LEDGE_PLAYER_LIMIT; number++) {
            keep_gains_and_wounds(old, world, number);
        }
    }
    return world;
}
