/* Plays a course through as a player who finds everything would. Wherever that player is stopped, it warns
 * and makes a way on. */
#include "pack/course_reader.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum Stage {
    UNREACHED,
    REACHED, /* some route leads there, but it may be locked */
    PLAYED,
} Stage;

typedef struct Review {
    CourseReader *course;
    PackLevel *levels;
    int32_t count;
    Stage *stages;
    int64_t gems_had, gems_in_all;
    bool knows_gems; /* every level loaded */
    bool has_ended;
} Review;

static void follow(Review *review, const Route *route) {
    if (route->to == ROUTE_END) {
        review->has_ended = true;
    } else if (review->stages[route->to] == UNREACHED) {
        review->stages[route->to] = REACHED;
    }
}

static void play(Review *review, int32_t level) {
    review->stages[level] = PLAYED;
    review->gems_had += review->levels[level].gems;
    for (uint32_t index = 0; index < review->course->routes.count; index++) {
        if (review->course->routes.items[index].from == level) {
            follow(review, &review->course->routes.items[index]);
        }
    }
}

static void add_stand_in(Review *review, int32_t from, int32_t to) {
    Route route = {from, .exit = 0, .to = to};
    course_add_route(review->course, route);
    follow(review, &route);
}

/* Of those that have been reached and not played, or LEDGE_NONE. */
static int32_t find_cheapest(const Review *review) {
    int32_t cheapest = LEDGE_NONE;
    for (int32_t level = 0; level < review->count; level++) {
        if (review->stages[level] == REACHED &&
            (cheapest == LEDGE_NONE || review->levels[level].lock < review->levels[cheapest].lock)) {
            cheapest = level;
        }
    }
    return cheapest;
}

static void lower_lock(const Review *review, int32_t index) {
    PackLevel *level = &review->levels[index];
    const LedgeDocument *document = review->course->document;
    const LedgeJson *value = ledge_json_get(review->course->entries.items[index].value, "gems");
    const char *plural = level->lock == 1 ? "" : "s";
    if (review->knows_gems && level->lock > review->gems_in_all) {
        ledge_json_warning(document, value,
                           "this lock asks for %" PRId32 " gem%s, but the whole game has %" PRId64
                           "; it will open with %" PRId64,
                           level->lock, plural, review->gems_in_all, review->gems_had);
    } else if (review->knows_gems) {
        ledge_json_warning(document, value,
                           "this lock asks for %" PRId32 " gem%s, but only %" PRId64
                           " can be found before it; it will open with that many",
                           level->lock, plural, review->gems_had);
    }
    level->lock = (int32_t)review->gems_had;
}

static bool is_led_to(const Review *review, int32_t level) {
    for (uint32_t index = 0; index < review->course->routes.count; index++) {
        const Route *route = &review->course->routes.items[index];
        if (route->to == level && route->from != level) {
            return true;
        }
    }
    return false;
}

/* One that nothing leads to is the cause, and those that only it leads to follow from it. */
static int32_t find_stray(const Review *review) {
    int32_t stray = LEDGE_NONE;
    for (int32_t level = 0; level < review->count; level++) {
        if (review->stages[level] == UNREACHED && !is_led_to(review, level)) {
            return level;
        }
        stray = stray == LEDGE_NONE && review->stages[level] == UNREACHED ? level : stray;
    }
    return stray;
}

static void join_stray(Review *review, int32_t level) {
    int32_t before = level;
    while (review->stages[before] != PLAYED) {
        before--;
    }
    ledge_json_warning(review->course->document, review->course->entries.items[level].value,
                       "%s \"%s\"; it will open after \"%s\"",
                       is_led_to(review, level) ? "no level that can be reached leads to"
                                                : "nothing leads to",
                       review->levels[level].file, review->levels[before].file);
    add_stand_in(review, before, level);
}

static void play_through(Review *review) {
    review->stages[0] = REACHED;
    for (int32_t played = 0; played < review->count; played++) {
        if (find_cheapest(review) == LEDGE_NONE) {
            join_stray(review, find_stray(review));
        }
        int32_t level = find_cheapest(review);
        if (review->levels[level].lock > review->gems_had) {
            lower_lock(review, level);
        }
        play(review, level);
    }
    if (!review->has_ended) {
        int32_t last = review->count - 1;
        ledge_json_warning(review->course->document, review->course->entries.items[last].value,
                           "the game cannot reach its ending, as no exit leads to \"" END_WORD
                           "\"; it will end after \"%s\"",
                           review->levels[last].file);
        add_stand_in(review, last, ROUTE_END);
    }
}

void course_review(CourseReader *course) {
    Review review = {course, course->pack->levels.items, (int32_t)course->pack->levels.count,
                     calloc(course->pack->levels.count, sizeof(Stage)), .knows_gems = true};
    for (int32_t level = 0; level < review.count; level++) {
        review.gems_in_all += review.levels[level].gems;
        review.knows_gems &= !review.levels[level].is_broken;
    }
    course->out_of_memory |= !review.stages;
    if (!course->out_of_memory) {
        play_through(&review);
    }
    free(review.stages);
}
