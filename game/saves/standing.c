/* How far the records have brought the player along the pack's course. */
#include "saves/save.h"

static bool has_named_exit(const LevelRecord *record, const PackLevel *level) {
    for (int32_t exit = 0; exit < level->exits.count; exit++) {
        if (names_find(record->exits, level->exits.items[exit]) != LEDGE_NONE) {
            return true;
        }
    }
    return false;
}

/* A level that was cleared by none of its present exits, as in release 1.0, counts as left by its main one.
 */
bool save_has_exit(const Save *save, int32_t level, int32_t exit) {
    const LevelRecord *record = &save->records.items[level];
    const PackLevel *entry = &save->pack->levels.items[level];
    return names_find(record->exits, entry->exits.items[exit]) != LEDGE_NONE ||
           (exit == 0 && record->cleared && !has_named_exit(record, entry));
}

bool save_add_exit(Save *save, int32_t level, int32_t exit) {
    Names *found = &save->records.items[level].exits;
    const char **names = save->pack->levels.items[level].exits.items;
    return (!save_has_exit(save, level, 0) || names_add(found, names[0], &save->names)) &&
           names_add(found, names[exit], &save->names);
}

int32_t save_exits_found(const Save *save, int32_t level) {
    int32_t found = 0;
    for (int32_t exit = 0; exit < save->pack->levels.items[level].exits.count; exit++) {
        found += save_has_exit(save, level, exit);
    }
    return found;
}

bool save_has_taken(const Save *save, const Route *route) {
    return save_has_exit(save, route->from, route->exit);
}

bool save_has_reached(const Save *save, int32_t level) {
    if (save->pack->kind == PACK_FOLDER || level == 0 || save->records.items[level].cleared) {
        return true;
    }
    COURSE_EACH_ROUTE(route, &save->pack->course) {
        if (route->to == level && save_has_taken(save, route)) {
            return true;
        }
    }
    return false;
}

int32_t save_gems_lacking(const Save *save, int32_t level) {
    int32_t lock = save->records.items[level].cleared ? 0 : save->pack->levels.items[level].lock;
    return lock > 0 ? ledge_max(lock - save_totals(save, save->pack).gems_found, 0) : 0;
}

bool save_is_open(const Save *save, int32_t level) {
    return save_has_reached(save, level) && save_gems_lacking(save, level) == 0;
}
