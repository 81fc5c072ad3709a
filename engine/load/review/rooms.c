/* The warning about rooms that the player can never enter. */
#include "load/loader.h"
#include "load/review/review.h"

/* A search outward from the start. Each room joins the queue once. */
typedef struct RoomSearch {
    bool *reached;
    int32_t *queue;
    uint32_t count;
} RoomSearch;

static void reach(RoomSearch *search, int32_t area) {
    if (area != LEDGE_NONE && !search->reached[area]) {
        search->reached[area] = true;
        search->queue[search->count++] = area;
    }
}

static void follow_parameter(void *search, const LedgeParameter *parameter, const void *field) {
    if (parameter->type == LEDGE_AREA) {
        reach(search, *(const int32_t *)field);
    }
}

static void follow_reference(Loader *loader, const Reference *reference, const BlockUse *use, void *context) {
    (void)loader;
    (void)use;
    if (reference->switch_index == LEDGE_NONE) {
        reach(context, reference->place.area);
    }
}

/* A block, or a named kind, can appear in play, so it counts as being in every room. */
static void search_rooms(Loader *loader, RoomSearch *search) {
    const LedgeLevel *level = loader->level;
    reach(search, level->start.place.area);
    ledge_loader_visit_references(loader, follow_reference, search);
    ledge_kind_visit_fields(level, &level->kinds[level->start.kind], follow_parameter, search);
    for (uint32_t kind = 0; kind < level->named_kind_count; kind++) {
        if (level->kind_is_used[kind]) {
            ledge_kind_visit_fields(level, &level->kinds[kind], follow_parameter, search);
        }
    }
    for (uint32_t next = 0; next < search->count; next++) {
        const LedgeArea *area = &level->map.areas[search->queue[next]];
        for (uint32_t index = area->first_spawn; index < area->end_spawn; index++) {
            ledge_kind_visit_fields(level, &level->kinds[level->map.spawns[index].kind], follow_parameter,
                                    search);
        }
    }
}

void ledge_loader_warn_of_shut_rooms(Loader *loader) {
    const LedgeMap *map = &loader->level->map;
    RoomSearch search = {
        .reached = ledge_arena_allocate(&loader->scratch, map->area_count, sizeof(bool)),
        .queue = ledge_arena_allocate(&loader->scratch, map->area_count, sizeof(int32_t)),
    };
    if (!search.reached || !search.queue) {
        return;
    }
    search_rooms(loader, &search);
    const LedgeDocument *document = loader->main->document;
    for (uint32_t index = 0; index < map->area_count; index++) {
        if (!search.reached[index]) {
            const LedgeJson *room = index ? loader->rooms[index] : ledge_json_get(document->root, "tiles");
            ledge_report(
                loader->diagnostics, LEDGE_WARNING, &document->source, ledge_json_key_offset(document, room),
                "no pipe, door or teleport leads to the room \"%s\" from the start", map->areas[index].name);
        }
    }
}
