/* Where each level's exits lead. */
#include "ledge/file.h"
#include "ledge/tick.h"
#include "pack/course_reader.h"

#include <stdlib.h>
#include <string.h>

void course_add_route(CourseReader *course, Route route) {
    course->out_of_memory |= !LEDGE_LIST_APPEND(course->routes, route);
}

/* A file's name without its folder and extension. */
static const char *short_name(CourseReader *course, const char *file) {
    const char *name = ledge_path_name(file);
    const char *dot = strrchr(name, '.');
    const char *kept = pack_keep(course->pack, strndup(name, dot ? (size_t)(dot - name) : SIZE_MAX));
    course->out_of_memory |= !kept;
    return kept ? kept : name;
}

bool pack_has_short_name(const char *file, const char *wanted) {
    const char *name = ledge_path_name(file);
    size_t length = strlen(wanted);
    return strncmp(name, wanted, length) == 0 && (!name[length] || name + length == strrchr(name, '.'));
}

static void warn_of_unknown_level(CourseReader *course, const LedgeJson *value) {
    const char *name = ledge_json_string(value);
    LedgeSuggestion suggestion = {.given = name};
    ledge_suggestion_offer(&suggestion, END_WORD);
    const char *by_title = NULL;
    for (uint32_t index = 0; index < course->pack->levels.count; index++) {
        const PackLevel *level = &course->pack->levels.items[index];
        ledge_suggestion_offer(&suggestion, level->file);
        ledge_suggestion_offer(&suggestion, short_name(course, level->file));
        by_title = strcmp(level->name, name) == 0 ? level->file : by_title;
    }
    if (by_title) {
        ledge_json_warning(course->document, value, "a level goes by its file here: write \"%s\"", by_title);
    } else {
        ledge_json_warning(course->document, value, "\"levels\" has no level \"%s\"%s", name,
                           suggestion.hint);
    }
}

/* A level, ROUTE_END, or LEDGE_NONE after a message. */
static int32_t read_destination(CourseReader *course, const LedgeJson *value) {
    const PackLevel *levels = course->pack->levels.items;
    const char *name;
    if (!ledge_json_read_string(course->document, value, &name)) {
        return LEDGE_NONE;
    }
    if (strcmp(name, END_WORD) == 0) {
        return ROUTE_END;
    }
    int32_t found = LEDGE_NONE;
    int32_t rival = LEDGE_NONE;
    for (int32_t index = 0; index < (int32_t)course->pack->levels.count; index++) {
        if (strcmp(levels[index].file, name) == 0) {
            return index;
        }
        if (pack_has_short_name(levels[index].file, name)) {
            *(found == LEDGE_NONE ? &found : &rival) = index;
        }
    }
    if (found == LEDGE_NONE) {
        warn_of_unknown_level(course, value);
    } else if (rival != LEDGE_NONE) {
        ledge_json_warning(course->document, value, "\"%s\" could be \"%s\" or \"%s\"; write the whole name",
                           name, levels[found].file, levels[rival].file);
    }
    return found;
}

static Points read_via(CourseReader *course, const LedgeJson *list) {
    Points via = {0};
    if (ledge_json_expect(course->document, list, LEDGE_JSON_ARRAY)) {
        via.items = ledge_arena_allocate(&course->pack->arena, ledge_json_count(list) + 1, sizeof *via.items);
        course->out_of_memory |= !via.items;
        LEDGE_JSON_EACH(item, via.items ? list : NULL) {
            via.count += map_read_place(course->document, item, &via.items[via.count]);
        }
    }
    return via;
}

/* Returns whether it leads anywhere. */
static bool read_route(CourseReader *course, Route route, const LedgeJson *value) {
    if (ledge_json_type(value) == LEDGE_JSON_OBJECT) {
        ledge_json_check_keys(course->document, value, NULL, (const char *const[]){"to", "via", NULL});
        route.via = read_via(course, ledge_json_get(value, "via"));
        value = ledge_json_require(course->document, value, "to");
    } else if (ledge_json_type(value) != LEDGE_JSON_STRING) {
        ledge_json_mismatch(course->document, value, "a level's name, \"" END_WORD "\", or a list of them");
        return false;
    }
    route.to = read_destination(course, value);
    if (route.to != LEDGE_NONE && route.exit != LEDGE_NONE) {
        course_add_route(course, route);
    }
    return route.to != LEDGE_NONE;
}

/* False if all that it names is wrong. An empty list, or null, leads nowhere on purpose. */
static bool read_exit(CourseReader *course, Route route, const LedgeJson *value) {
    if (ledge_json_type(value) != LEDGE_JSON_ARRAY) {
        return ledge_json_type(value) == LEDGE_JSON_NULL || read_route(course, route, value);
    }
    bool leads = ledge_json_count(value) == 0;
    LEDGE_JSON_EACH(item, value) {
        leads |= read_route(course, route, item);
    }
    return leads;
}

static void warn_of_lacking_exit(const CourseReader *course, const PackLevel *level,
                                 const LedgeJson *member) {
    LedgeSuggestion suggestion = {.given = ledge_json_key(member)};
    ledge_suggestion_offer_all(&suggestion, level->exits.items);
    LedgeText others = {0};
    for (int32_t index = 0; index < level->exits.count; index++) {
        ledge_text_format(&others, "%s\"%s\"", index ? ", " : "; it has ", level->exits.items[index]);
    }
    ledge_report(course->reader->diagnostics, LEDGE_WARNING, &course->document->source,
                 ledge_json_key_offset(course->document, member), "\"%s\" has no exit \"%s\"%s", level->file,
                 suggestion.given, suggestion.best ? suggestion.hint : ledge_text_string(&others));
    ledge_text_free(&others);
}

/* The main exit leads on down the list, and any other where the main one does. */
static void lay_usual_routes(CourseReader *course, Route route, uint32_t first_route) {
    if (route.exit == 0) {
        route.to = route.from + 1 < (int32_t)course->pack->levels.count ? route.from + 1 : ROUTE_END;
        course_add_route(course, route);
        return;
    }
    for (uint32_t index = first_route; index < course->routes.count && course->routes.items[index].exit == 0;
         index++) {
        route.to = course->routes.items[index].to;
        route.via = course->routes.items[index].via;
        course_add_route(course, route);
    }
}

static void read_level_routes(CourseReader *course, int32_t from, const LedgeJson *entry) {
    const PackLevel *level = &course->pack->levels.items[from];
    const LedgeJson *exits = ledge_json_get(entry, "exits");
    exits = exits && ledge_json_expect(course->document, exits, LEDGE_JSON_OBJECT) ? exits : NULL;
    uint32_t first_route = course->routes.count;
    for (Route route = {from, .exit = 0}; route.exit < level->exits.count; route.exit++) {
        const char *name = level->exits.items[route.exit];
        const LedgeJson *value = ledge_json_get(exits, name);
        if (!value || !read_exit(course, route, value)) {
            lay_usual_routes(course, route, first_route);
        }
        if (entry && !value && level->exits.count > 1 && strcmp(name, LEDGE_PLAIN_EXIT) != 0) {
            ledge_json_warning(
                course->document, exits ? exits : entry,
                "the exit \"%s\" of \"%s\" has no route, so it leads %s; add \"exits\": {\"%s\": LEVEL}",
                name, level->file, route.exit == 0 ? "down the list" : "where the main exit does", name);
        }
    }
    LEDGE_JSON_EACH(member, exits) {
        if (names_find(level->exits, ledge_json_key(member)) == LEDGE_NONE) {
            warn_of_lacking_exit(course, level, member);
            read_exit(course, (Route){from, .exit = LEDGE_NONE}, member);
        }
    }
}

void course_read_routes(CourseReader *course) {
    for (uint32_t index = 0; index < course->pack->levels.count; index++) {
        read_level_routes(course, (int32_t)index,
                          course->document ? course->entries.items[index].value : NULL);
    }
}
