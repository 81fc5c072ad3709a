/* The choice of the start and the goal. */
#include "formats/meaning/entities.h"
#include "formats/meaning/internal.h"
#include "load/review/goal_advice.h"

#include <math.h>
#include <string.h>

/* In cells: a door this near to the start is the way in. */
#define ENTRANCE_DISTANCE 4

/* In cells, from one corner of a door to the other. */
#define DOOR_SPAN 3

#define CHOOSE "to choose a place"

static void note(const Meanings *meanings, const char *fact, const char *key, Point example) {
    LedgeText member = {0};
    LedgeText text = {0};
    ledge_text_format(&member, "\"%s\": [%.0f, %.0f]", key, example.column, example.row);
    ledge_text_format(&text, "%s, ", fact);
    ledge_meanings_append_advice(meanings, &text, ledge_text_string(&member));
    ledge_report_file(meanings->document->diagnostics, LEDGE_NOTE, meanings->document->source.path, "%s",
                      ledge_text_string(&text));
    ledge_text_free(&member);
    ledge_text_free(&text);
}

/* A goal is a line up to the sky, which would end the level from any floor above it. */
static void stop_at_ceiling(const Meanings *meanings, LedgeJson *goal, const Grid *grid, Point place) {
    for (int32_t row = (int32_t)floor(place.row) - 1; row >= 0; row--) {
        if (ledge_role_is_terrain(ledge_grid_role(meanings, grid, (int32_t)round(place.column), row))) {
            ledge_json_add_number(goal, "height", floor(place.row) - row);
            return;
        }
    }
}

/* The overlay's "start" or "goal", or else an entity that it lists, takes the place of the map's. */
static bool add_said_end(Meanings *meanings, const char *key, Role role, LedgeJson *room, const Grid *grid) {
    const LedgeDocument *overlay = meanings->overlay;
    const LedgeJson *value = overlay ? ledge_json_get(overlay->root, key) : NULL;
    const LedgeJson *column = ledge_json_type(value) == LEDGE_JSON_ARRAY ? ledge_json_first(value) : NULL;
    const LedgeJson *row = ledge_json_next(column);
    Point place = {ledge_json_number(column), ledge_json_number(row)};
    if (!value) {
        LEDGE_JSON_EACH(entity, overlay ? ledge_json_get(overlay->root, "entities") : NULL) {
            if (ledge_meanings_role(meanings, ledge_json_string(ledge_json_get(entity, "type")),
                                    SUBJECT_OBJECT) == role) {
                return true;
            }
        }
        return false;
    }
    if (ledge_json_type(column) != LEDGE_JSON_NUMBER || ledge_json_type(row) != LEDGE_JSON_NUMBER ||
        ledge_json_next(row)) {
        ledge_json_mismatch(overlay, value, "a place, [column, row]");
    } else if (place.column < 0 || place.column > grid->width - 1 || place.row < -1 ||
               place.row > grid->height - 1) {
        ledge_json_error(overlay, value,
                         "this place is outside the map, whose cells go from [0, 0] to [%d, %d]",
                         grid->width - 1, grid->height - 1);
    } else {
        Meaning meaning = ledge_meaning_from_table(meanings, key, NULL);
        meaning.certainty = MEANING_SAID;
        meaning.role = meaning.name ? ROLE_FIXTURE
                                    : ROLE_NONE; /* so that it is no candidate, and keeps its usual form */
        LedgeJson *entity =
            meaning.name ? ledge_meanings_add_entity(meanings, room, grid, meaning, (Figure){0}, &place)
                         : NULL;
        if (role == ROLE_GOAL) {
            stop_at_ceiling(meanings, entity, grid, place);
        }
    }
    return true;
}

/* "Player 1" comes before "Player 2". */
static bool is_likelier(Meaning one, Meaning other) {
    if (one.rank != other.rank || !one.clue || !other.clue) {
        return one.rank < other.rank;
    }
    size_t stem = strcspn(one.clue, "0123456789");
    return strncmp(one.clue, other.clue, stem) == 0 && strcmp(one.clue, other.clue) < 0;
}

static End *find_likeliest(const Meanings *meanings, Role role) {
    End *best = NULL;
    for (uint32_t index = 0; index < meanings->ends.count; index++) {
        End *end = &meanings->ends.items[index];
        best = end->meaning.role == role && (!best || is_likelier(end->meaning, best->meaning)) ? end : best;
    }
    return best;
}

/* Whether something below would catch the player, as a block or as a platform. */
static bool has_footing(const Meanings *meanings, const End *start, Point place) {
    LEDGE_JSON_EACH(entity, ledge_json_get(start->room, "entities")) {
        Point deck = ledge_entity_place(entity);
        if (deck.row >= place.row && place.column + 1 > deck.column &&
            place.column < deck.column + ledge_json_number(ledge_json_get(entity, "width"))) {
            return true;
        }
    }
    for (int32_t row = (int32_t)fmax(place.row, 0); row < start->grid->height; row++) {
        for (int32_t column = (int32_t)floor(place.column + 0.25); column < place.column + 0.75; column++) {
            Role role = ledge_grid_role(meanings, start->grid, column, row);
            if (role == ROLE_LADDER || ledge_role_is_terrain(role)) {
                return true;
            }
        }
    }
    return false;
}

/* The game that the map was made for may have a boat there, or a hero who flies. */
static void put_on_floor(const Meanings *meanings, const End *start) {
    Point place = ledge_entity_place(start->entity);
    Point tried = place;
    bool inside =
        place.column > -0.5 && place.column < start->grid->width - 0.5 && place.row < start->grid->height;
    if (inside && ledge_grid_find_room(meanings, start->grid, &tried) &&
        has_footing(meanings, start, place)) {
        return;
    }
    if (ledge_grid_nearest_floor(meanings, start->grid, &place) || !inside) {
        place = (Point){fmin(fmax(place.column, 0), start->grid->width - 1),
                        fmin(place.row, start->grid->height - 1)};
        ledge_entity_move(start->entity, place);
        note(meanings, "the map's start has no floor, so the player begins on the nearest; " CHOOSE, "start",
             place);
    }
}

static Point begin_on_floor(Meanings *meanings, LedgeJson *room, const Grid *grid) {
    Point place = {0};
    Meaning player = ledge_meaning_from_table(meanings, "start", NULL);
    bool found = ledge_grid_first_floor(meanings, grid, room, &place);
    player.role = ROLE_FIXTURE;
    if (player.name) {
        ledge_meanings_add_entity(meanings, room, grid, player, (Figure){0}, &place);
    }
    note(meanings,
         found ? "the map has no start, so the player begins on a floor; " CHOOSE
               : "the map has no start, and no floor; " CHOOSE,
         "start", place);
    return place;
}

static void leave_out_other_starts(Meanings *meanings, const End *start) {
    for (uint32_t index = 0; index < meanings->ends.count; index++) {
        const End *end = &meanings->ends.items[index];
        bool is_rival = start && end->meaning.rank == start->meaning.rank;
        /* In an exported map two players are a mistake, which the loader reports. */
        if (end == start || end->meaning.role != ROLE_START ||
            (is_rival && meanings->strict && !end->meaning.inherited)) {
            continue;
        }
        ledge_entity_leave_out(end->entity);
        if ((is_rival || (start && end->meaning.inherited)) &&
            ledge_meanings_is_news(meanings, "start", NULL)) {
            ledge_json_warning(meanings->document, end->entity,
                               "this could be the start too, but another is used");
        }
    }
}

static Point choose_start(Meanings *meanings, LedgeJson *room, const Grid *grid) {
    bool is_said = add_said_end(meanings, "start", ROLE_START, room, grid);
    const End *start = is_said ? NULL : find_likeliest(meanings, ROLE_START);
    leave_out_other_starts(meanings, start);
    if (!start) {
        return is_said ? (Point){-2 * ENTRANCE_DISTANCE, 0} : begin_on_floor(meanings, room, grid);
    }
    if (!meanings->written_for_ledge) {
        put_on_floor(meanings, start);
    }
    ledge_meanings_keep_guess(meanings, start->meaning);
    return ledge_entity_place(start->entity);
}

static double distance_to(const End *end, Point start) {
    Point place = ledge_entity_place(end->entity);
    return fabs(place.column - start.column) + fabs(place.row - start.row);
}

/* Of doubtful goals, only the farthest from the start counts. */
static const End *find_goal(const Meanings *meanings, Point start) {
    const End *best = find_likeliest(meanings, ROLE_GOAL);
    if (!best || best->meaning.rank < RANK_DOUBTFUL) {
        return best;
    }
    for (const End *end = meanings->ends.items; end < meanings->ends.items + meanings->ends.count; end++) {
        best =
            end->meaning.role == ROLE_GOAL && distance_to(end, start) > distance_to(best, start) ? end : best;
    }
    return distance_to(best, start) > ENTRANCE_DISTANCE && !meanings->strict ? best : NULL;
}

/* Of an enemy that only its layer names, nothing says that it walks. It must not end the game as that begins.
 */
static void calm_neighbours(const Meanings *meanings, Point start) {
    const LedgeJson *calm = ledge_meanings_table(meanings, "beside_start");
    for (uint32_t index = 0; index < meanings->ends.count; index++) {
        const End *end = &meanings->ends.items[index];
        bool is_near = end->meaning.word && end->meaning.certainty < MEANING_NAMED &&
                       distance_to(end, start) <= ENTRANCE_DISTANCE;
        LEDGE_JSON_EACH(setting, is_near ? ledge_json_get(calm, end->meaning.word) : NULL) {
            ledge_json_place(ledge_json_add_copy(end->entity, ledge_json_key(setting), setting),
                             ledge_json_offset(end->entity));
        }
    }
}

void ledge_meanings_choose_ends(Meanings *meanings, LedgeJson *room, const Grid *grid) {
    Point start = choose_start(meanings, room, grid);
    calm_neighbours(meanings, start);
    bool is_said = add_said_end(meanings, "goal", ROLE_GOAL, room, grid);
    const End *goal = is_said ? NULL : find_goal(meanings, start);
    for (uint32_t index = 0; index < meanings->ends.count; index++) {
        const End *end = &meanings->ends.items[index];
        bool as_likely =
            goal && goal->meaning.rank < RANK_DOUBTFUL &&
            (end->meaning.rank == goal->meaning.rank ||
             (end->meaning.certainty == goal->meaning.certainty && end->meaning.certainty >= MEANING_NAMED));
        /* A door may be drawn with several tiles. */
        bool is_part = goal && end->room == goal->room && end->meaning.rank == goal->meaning.rank &&
                       distance_to(end, ledge_entity_place(goal->entity)) <= DOOR_SPAN;
        if (end->meaning.role == ROLE_GOAL && (is_part || as_likely)) {
            ledge_meanings_keep_guess(meanings, end->meaning);
        } else if (end->meaning.role == ROLE_GOAL) {
            ledge_entity_leave_out(end->entity);
        }
    }
    if (!goal && !is_said && !meanings->written_for_ledge) {
        Point far = {grid->width - 1, start.row};
        ledge_grid_nearest_floor(meanings, grid, &far);
        note(meanings, GOAL_ADVICE, "goal", far);
    }
}
