/* A pack's course: its levels, the routes by which their exits lead from one to another, their locks, and
 * what the player keeps on the way. Whatever pack.json gets wrong has been given a stand-in, so every level
 * can be reached from the first, and every lock can be paid. */
#ifndef GAME_PACK_COURSE_H
#define GAME_PACK_COURSE_H

#include "ledge/draw.h"
#include "ledge/view.h"
#include "play/gems.h"

/* Where a route leads that ends the game. */
#define ROUTE_END (-2)

/* Each name once. The list also ends with NULL. */
typedef struct Names {
    const char **items;
    int32_t count;
} Names;

/* Its index, or LEDGE_NONE. */
int32_t names_find(Names names, const char *name);

/* Adds a copy, unless it is there. All lies in `arena`. False if memory runs out. */
bool names_add(Names *names, const char *name, LedgeArena *arena);

/* The same for each of the names that commas separate in `list`, which may be NULL. */
bool names_add_all(Names *names, const char *list, LedgeArena *arena);

typedef struct Points {
    LedgePoint *items;
    int32_t count;
} Points;

typedef struct PackLevel {
    const char *file; /* as the pack lists it */
    const char *path;
    const char *name, *theme;
    const LedgeThemes *themes; /* where that may be defined, or NULL */
    uint64_t content_hash;
    bool is_broken; /* it did not load, so only its file is known */
    GemSet gem_set;
    int32_t gems;         /* how many that has */
    Names exits;          /* at least one; the first is its main exit */
    Names grants;         /* the abilities that it gives, of those that the pack keeps */
    Names players;        /* the kinds of player that it defines */
    int32_t lock;         /* the gems that must have been found */
    int32_t target_ticks; /* a time to beat, or 0 */

    /* On the map. */
    bool has_place;
    LedgePoint place;   /* in pixels */
    const char *sprite; /* or NULL */
} PackLevel;

/* An exit has one for each place that it leads to. */
typedef struct Route {
    int32_t from, exit; /* a level, and one of its exits */
    int32_t to;         /* a level, or ROUTE_END */
    Points via;         /* what the author has it pass through on the map */
    Points trail;       /* its whole way there, a stride at a time */
} Route;

typedef struct Course {
    Route *routes; /* in order of `from`, but for stand-ins */
    int32_t route_count;
    bool is_list; /* the pack gives only its levels' files, as in release 1.0 */
    bool keeps_health, keeps_all_abilities;
    Names kept_abilities;  /* if not all */
    Names known_abilities; /* to any level */
} Course;

#define COURSE_EACH_ROUTE(route, course)                                                                    \
    for (Route * (route) = (course)->routes; (route) && (route) < (course)->routes + (course)->route_count; \
         (route)++)

static inline bool course_keeps(const Course *course, const char *ability) {
    return course->keeps_all_abilities || names_find(course->kept_abilities, ability) != LEDGE_NONE;
}

#endif
