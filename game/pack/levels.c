/* A pack's list of levels, and what the player keeps from one to the next. */
#include "ledge/file.h"
#include "ledge/pack.h"
#include "ledge/tick.h"
#include "pack/course_reader.h"

#include <stdlib.h>
#include <string.h>

#define LOCK_LIMIT 1000000
#define TARGET_LIMIT 3599 /* seconds */

bool pack_describe(Pack *pack, PackLevel *entry, const LedgeLevel *level) {
    const char *file = ledge_path_name(entry->file);
    const char *dot = strrchr(file, '.');
    const char *name =
        pack_keep(pack, level->name && level->name[0] ? strdup(level->name)
                                                      : strndup(file, dot ? (size_t)(dot - file) : SIZE_MAX));
    const char *theme = ledge_arena_copy_text(&pack->arena, level->map.areas[level->start.place.area].theme);
    if (!name || !theme || !gems_in_level(&entry->gem_set, level, &pack->arena)) {
        return false;
    }
    entry->name = name;
    entry->content_hash = level->content_hash;
    entry->is_broken = false;
    entry->theme = theme;
    entry->themes = ledge_themes_keep(level, &pack->arena);
    entry->gems = (int32_t)entry->gem_set.count;
    bool fits = true;
    for (uint32_t kind = 0; fits && kind < level->named_kind_count; kind++) {
        fits = level->kinds[kind].type->role != LEDGE_ROLE_PLAYER ||
               names_add(&entry->players, level->kinds[kind].name, &pack->arena);
    }
    return fits;
}

/* Unlike the rest, these are not looked at again, since the routes rest on them. */
static bool list_exits_and_grants(Pack *pack, PackLevel *entry, const LedgeLevel *level) {
    bool fits = true;
    for (const char *exit = NULL; fits && (exit = ledge_level_next_exit(level, exit));) {
        fits = names_add(&entry->exits, exit, &pack->arena);
    }
    for (int32_t index = 0; fits && index < (int32_t)level->ability_count; index++) {
        const char *name = level->abilities[index].ability->name;
        fits = names_add(&pack->course.known_abilities, name, &pack->arena) &&
               (!course_keeps(&pack->course, name) || !ledge_level_grants(level, index) ||
                names_add(&entry->grants, name, &pack->arena));
    }
    return fits;
}

bool pack_add_level(const PackReader *reader, const char *file, const char *path, LedgeDiagnostics *errors) {
    Pack *pack = reader->pack;
    LedgeDiagnostics messages = {0};
    LedgeLevel *level = ledge_level_load(path, &reader->options, &messages);
    PackLevel entry = {.file = ledge_arena_copy_text(&pack->arena, file), .path = path};
    bool added = level && entry.file && pack_describe(pack, &entry, level) &&
                 list_exits_and_grants(pack, &entry, level) && LEDGE_LIST_APPEND(pack->levels, entry);
    if (!level) {
        ledge_diagnostics_merge(errors, &messages);
    } else if (!added) {
        ledge_report_file(errors, LEDGE_ERROR, path, "out of memory");
    }
    ledge_diagnostics_free(&messages);
    ledge_level_destroy(level);
    return added;
}

static bool is_listed(const Pack *pack, const char *path) {
    for (uint32_t index = 0; index < pack->levels.count; index++) {
        if (strcmp(pack->levels.items[index].path, path) == 0) {
            return true;
        }
    }
    return false;
}

/* It holds the level's place in the game, with the exits that its entry names. */
static bool add_broken_level(CourseReader *course, const LedgeJson *entry, const char *file,
                             const char *path) {
    Pack *pack = course->pack;
    PackLevel level = {ledge_arena_copy_text(&pack->arena, file), path, .theme = "outdoors",
                       .is_broken = true};
    const LedgeJson *exits = ledge_json_get(entry, "exits");
    exits = ledge_json_type(exits) == LEDGE_JSON_OBJECT ? exits : NULL;
    bool fits = level.file && ((ledge_json_first(exits) && !ledge_json_get(exits, LEDGE_PLAIN_EXIT)) ||
                               names_add(&level.exits, LEDGE_PLAIN_EXIT, &pack->arena));
    LEDGE_JSON_EACH(member, exits) {
        fits = fits && names_add(&level.exits, ledge_json_key(member), &pack->arena);
    }
    level.name = fits ? ledge_path_name(level.file) : NULL;
    fits = fits && LEDGE_LIST_APPEND(pack->levels, level);
    course->out_of_memory |= !fits;
    return fits;
}

/* The path of a file that need not be there, or NULL after an error. */
static const char *read_any_path(const CourseReader *course, const LedgeJson *file) {
    const char *problem;
    const char *name = ledge_json_string(file);
    const char *path =
        name ? pack_keep(course->pack, ledge_path_inside(course->reader->folder, name, &problem)) : NULL;
    return path ? path : pack_read_path(course->reader, course->document, file);
}

static bool add_listed_level(CourseReader *course, const LedgeJson *entry, const LedgeJson *file) {
    const PackReader *reader = course->reader;
    const char *name = ledge_json_string(file);
    const char *path =
        course->forgives ? read_any_path(course, file) : pack_read_path(reader, course->document, file);
    if (!path) {
        return false;
    }
    if (is_listed(course->pack, path)) {
        ledge_json_error(course->document, file, "\"%s\" is listed twice", name);
        return false;
    }
    if (pack_add_level(reader, name, path, course->forgives ? NULL : reader->diagnostics)) {
        return true;
    }
    if (course->forgives) {
        ledge_json_warning(course->document, file, "\"%s\" %s, so players will be let past it", name,
                           ledge_file_exists(path) ? "does not load" : "is missing");
    }
    return course->forgives && add_broken_level(course, entry, name, path);
}

/* An entry is a file's name, or an object that has it as "file". */
static void read_entry(CourseReader *course, const LedgeJson *entry) {
    static const char *const keys[] = {"file", "exits", "gems", "target", "at", "sprite", NULL};
    const LedgeDocument *document = course->document;
    const LedgeJson *file = entry;
    if (ledge_json_type(entry) == LEDGE_JSON_OBJECT) {
        bool all_known = ledge_json_check_keys(document, entry, NULL, keys);
        file = all_known ? ledge_json_require(document, entry, "file") : ledge_json_get(entry, "file");
    }
    if (!add_listed_level(course, entry, file)) {
        return;
    }
    course->out_of_memory |= !LEDGE_LIST_APPEND(course->entries, (LevelEntry){entry});
    PackLevel *level = &course->pack->levels.items[course->pack->levels.count - 1];
    ledge_json_read_integer(document, ledge_json_get(entry, "gems"), 0, LOCK_LIMIT, &level->lock);
    int32_t seconds = 0;
    ledge_json_read_integer(document, ledge_json_get(entry, "target"), 1, TARGET_LIMIT, &seconds);
    level->target_ticks = seconds * LEDGE_TICKS_PER_SECOND;
    level->has_place = map_read_place(document, ledge_json_get(entry, "at"), &level->place);
}

static bool has_object(const LedgeJson *list) {
    LEDGE_JSON_EACH(item, list) {
        if (ledge_json_type(item) == LEDGE_JSON_OBJECT) {
            return true;
        }
    }
    return false;
}

static void read_levels(CourseReader *course, const LedgeJson *list) {
    if (!ledge_json_expect(course->document, list, LEDGE_JSON_ARRAY)) {
        return;
    }
    if (ledge_json_count(list) == 0) {
        ledge_json_error(course->document, list, "a pack needs at least one level");
    }
    char *game_folder = ledge_pack_find(course->document->source.path);
    course->pack->course.is_list = !has_object(list) && !ledge_json_get(course->document->root, "map");
    course->forgives = game_folder || !course->pack->course.is_list;
    free(game_folder);
    LEDGE_JSON_EACH(item, list) {
        read_entry(course, item);
    }
}

static void read_keep(CourseReader *reader, const LedgeJson *list) {
    Course *course = &reader->pack->course;
    course->keeps_all_abilities = !list;
    LEDGE_JSON_EACH(item, ledge_json_expect(reader->document, list, LEDGE_JSON_ARRAY) ? list : NULL) {
        const char *name;
        if (!ledge_json_read_string(reader->document, item, &name)) {
            continue;
        }
        if (strcmp(name, "health") == 0) {
            course->keeps_health = true;
        } else if (strcmp(name, "abilities") == 0) {
            course->keeps_all_abilities = true;
        } else {
            reader->out_of_memory |= !names_add(&course->kept_abilities, name, &reader->pack->arena);
        }
    }
}

/* Only the levels know which abilities there are. */
static void check_keep(const CourseReader *reader, const LedgeJson *list) {
    const Course *course = &reader->pack->course;
    LEDGE_JSON_EACH(item, course->known_abilities.count > 0 ? list : NULL) {
        LedgeSuggestion suggestion = {.given = ledge_json_string(item)};
        if (suggestion.given && names_find(course->kept_abilities, suggestion.given) != LEDGE_NONE &&
            names_find(course->known_abilities, suggestion.given) == LEDGE_NONE) {
            ledge_suggestion_offer_all(&suggestion, (const char *const[]){"health", "abilities", NULL});
            ledge_suggestion_offer_all(&suggestion, course->known_abilities.items);
            ledge_json_warning(reader->document, item, "\"%s\" cannot be kept%s", suggestion.given,
                               suggestion.best ? suggestion.hint
                                               : "; give \"health\", \"abilities\" or an ability's name");
        }
    }
}

static void keep_routes(CourseReader *course) {
    Route *routes = ledge_arena_allocate(&course->pack->arena, course->routes.count + 1, sizeof *routes);
    course->out_of_memory |= !routes;
    for (uint32_t index = 0; routes && index < course->routes.count; index++) {
        routes[course->pack->course.route_count++] = course->routes.items[index];
    }
    course->pack->course.routes = routes;
    free(course->routes.items);
}

void pack_read_course(const PackReader *reader, const LedgeDocument *document) {
    CourseReader course = {reader, reader->pack, .document = document};
    const LedgeJson *levels = ledge_json_require(document, document->root, "levels");
    read_keep(&course, ledge_json_get(document->root, "keep"));
    read_levels(&course, levels);
    check_keep(&course, ledge_json_get(document->root, "keep"));
    /* With a level left out, all that followed would be false alarms. */
    if (course.entries.count > 0 && course.entries.count == ledge_json_count(levels)) {
        course_read_routes(&course);
        course_review(&course);
        keep_routes(&course);
        map_read(&course, ledge_json_get(document->root, "map"));
    }
    if (course.out_of_memory) {
        ledge_json_error(document, document->root, "out of memory");
    }
    free(course.entries.items);
}

bool pack_lay_usual_course(const PackReader *reader) {
    CourseReader course = {reader, .pack = reader->pack};
    reader->pack->course.is_list = true;
    course_read_routes(&course);
    keep_routes(&course);
    return !course.out_of_memory;
}
