#include "formats/meaning/entities.h"
#include "formats/meaning/internal.h"
#include "formats/places.h"

#include <math.h>

#define LEFT_OUT_KEY "$left_out"

/* In cells. */
#define HIGHEST_LIFT 2
#define BODY_MARGIN (1.0 / LEDGE_TILE_PIXELS)
#define LONGEST_DECK 4
#define LARGE_PICTURE 1.5
#define LARGEST_BODY 4.0
#define LARGEST_GOAL 64.0
#define POINT_GOAL_HEIGHT 3

/* A picture has a margin round the body that it shows. */
#define BODY_SHARE 0.8

void ledge_entity_leave_out(LedgeJson *entity) {
    ledge_json_ensure_object(entity, LEFT_OUT_KEY);
}

bool ledge_entity_is_left_out(const LedgeJson *entity) {
    return ledge_json_get(entity, LEFT_OUT_KEY) != NULL;
}

Point ledge_entity_place(const LedgeJson *entity) {
    const LedgeJson *column = ledge_json_first(ledge_json_get(entity, "at"));
    return (Point){ledge_json_number(column), ledge_json_number(ledge_json_next(column))};
}

void ledge_entity_move(LedgeJson *entity, Point place) {
    if (ledge_json_get(entity, "at")) {
        ledge_json_remove(entity, ledge_json_get(entity, "at"));
    }
    ledge_places_add(entity, "at", place.column, place.row);
}

static bool is_clear(const Meanings *meanings, const Grid *grid, Point place) {
    if (fmax(fabs(place.column), fabs(place.row)) > LEDGE_LEVEL_SIDE_LIMIT) {
        return true;
    }
    for (int32_t row = (int32_t)floor(place.row + 2 * BODY_MARGIN); row < place.row + 1; row++) {
        for (int32_t column = (int32_t)floor(place.column + BODY_MARGIN);
             column < place.column + 1 - BODY_MARGIN; column++) {
            if (ledge_grid_role(meanings, grid, column, row) == ROLE_SOLID) {
                return false;
            }
        }
    }
    return true;
}

bool ledge_grid_find_room(const Meanings *meanings, const Grid *grid, Point *place) {
    const double rows[] = {place->row, floor(place->row), ceil(place->row), floor(place->row) - 1,
                           floor(place->row) - HIGHEST_LIFT};
    const double columns[] = {place->column, round(place->column)};
    for (size_t index = 0; index < LEDGE_COUNT(rows) * LEDGE_COUNT(columns); index++) {
        Point tried = {columns[index % LEDGE_COUNT(columns)], rows[index / LEDGE_COUNT(columns)]};
        if (is_clear(meanings, grid, tried)) {
            *place = tried;
            return true;
        }
    }
    return false;
}

Meaning ledge_meanings_track(const Meanings *meanings, Meaning meaning, Figure figure) {
    const LedgeJson *model =
        meaning.word ? ledge_json_get(ledge_meanings_table(meanings, "tracks"), meaning.word) : NULL;
    bool is_long = figure.size.column > LONGEST_DECK || figure.size.row > fmax(figure.size.column, 1);
    if (!model || !(meaning.moves || ledge_role_is_entity(meaning.role)) || figure.has_picture || !is_long) {
        return (Meaning){0};
    }
    Meaning mover = ledge_meaning_from_model(meanings, model, SUBJECT_OBJECT);
    mover.certainty = meaning.certainty;
    mover.clue = meaning.clue;
    mover.follows_track = true;
    return mover;
}

/* From end to end of the figure, along its middle. A platform's own width stays within a level track. */
static Point lay_track(LedgeJson *entity, Meaning meaning, Figure figure) {
    double width = fmax(ledge_json_number(ledge_json_get(meaning.model, "width")), 1);
    double rise = meaning.role == ROLE_FIXTURE ? 0 : 0.5;
    Point from = {figure.corner.column, figure.corner.row + (figure.size.row - 1) * rise};
    Point to = {figure.corner.column + figure.size.column - width, from.row};
    if (figure.size.row > figure.size.column) {
        from = (Point){figure.corner.column + (figure.size.column - width) / 2, figure.corner.row};
        to = (Point){from.column, figure.corner.row + figure.size.row - 2 * rise};
    }
    ledge_places_add(ledge_json_add_array(entity, "path"), NULL, to.column, to.row);
    return from;
}

static void add_size(LedgeJson *entity, Point size, double largest) {
    LedgeJson *pair = ledge_json_get(entity, "size") ? NULL : ledge_json_add_array(entity, "size");
    ledge_json_add_number(pair, NULL, fmax(round(fmin(size.column, largest) * LEDGE_TILE_PIXELS), 1));
    ledge_json_add_number(pair, NULL, fmax(round(fmin(size.row, largest) * LEDGE_TILE_PIXELS), 1));
}

/* Ledge's own goal is a line up to the sky, which would end someone else's level from any floor above it. */
static void fit_to_figure(LedgeJson *entity, Meaning meaning, Figure figure) {
    bool has_area = figure.size.column > 0 && figure.size.row > 0;
    if (meaning.role == ROLE_GOAL && !ledge_json_get(entity, "height")) {
        double height = has_area ? fmin(ceil(figure.size.row), LEDGE_LEVEL_SIDE_LIMIT) : POINT_GOAL_HEIGHT;
        ledge_json_add_number(entity, "height", height);
        if (has_area) {
            add_size(entity, figure.size, LARGEST_GOAL);
        }
    } else if (meaning.role == ROLE_CREATURE && figure.has_picture && meaning.certainty != MEANING_NAMED &&
               fmin(figure.size.column, figure.size.row) >= LARGE_PICTURE) {
        add_size(entity, (Point){figure.size.column * BODY_SHARE, figure.size.row * BODY_SHARE},
                 LARGEST_BODY);
    } else if (ledge_meaning_is(meaning, "enemy") && !figure.has_picture &&
               figure.size.column > LARGEST_BODY) {
        /* A long rectangle is where it patrols. */
        LedgeJson *range = ledge_json_get(entity, "range") ? NULL : ledge_json_add_array(entity, "range");
        double row = ledge_entity_place(entity).row;
        ledge_places_add(range, NULL, figure.corner.column, row);
        ledge_places_add(range, NULL, figure.corner.column + figure.size.column - 1, row);
    }
}

static bool is_exact(const Meanings *meanings, Meaning meaning) {
    return meanings->written_for_ledge && meaning.certainty == MEANING_NAMED;
}

void ledge_meanings_shorten_goals(const Meanings *meanings) {
    for (uint32_t index = 0; index < meanings->ends.count; index++) {
        const End *end = &meanings->ends.items[index];
        if (!is_exact(meanings, end->meaning) && !ledge_json_get(end->entity, "sprite")) {
            const LedgeJson *sprite =
                ledge_json_get(ledge_meanings_table(meanings, "short_sprites"), end->meaning.name);
            ledge_json_place(ledge_json_add_copy(end->entity, "sprite", sprite),
                             ledge_json_offset(end->entity));
        }
    }
}

LedgeJson *ledge_meanings_add_entity(Meanings *meanings, LedgeJson *room, const Grid *grid, Meaning meaning,
                                     Figure figure, const Point *at) {
    LedgeJson *entity = ledge_json_place(
        ledge_json_add_object(ledge_json_ensure_array(room, "entities"), NULL), figure.offset);
    Point place = at ? *at
                     : (Point){figure.corner.column + (figure.size.column - 1) / 2,
                               figure.corner.row + figure.size.row - 1};
    ledge_meanings_define(meanings, meaning.name);
    ledge_json_add_string(entity, "type", meaning.name);
    if (meaning.follows_track) {
        place = lay_track(entity, meaning, figure);
    } else if (!is_exact(meanings, meaning) && !at && meaning.role != ROLE_GOAL) {
        ledge_grid_find_room(meanings, grid, &place);
    }
    ledge_entity_move(entity, place);
    LEDGE_JSON_EACH(member, meaning.model) {
        if (!ledge_json_get(entity, ledge_json_key(member))) {
            ledge_json_place(ledge_json_add_copy(entity, ledge_json_key(member), member), figure.offset);
        }
    }
    if (!is_exact(meanings, meaning)) {
        fit_to_figure(entity, meaning, figure);
    }
    if (entity && (meaning.role >= ROLE_START || (meaning.role == ROLE_CREATURE && meaning.inherited))) {
        ledge_meanings_have_memory(meanings,
                                   LEDGE_LIST_APPEND(meanings->ends, (End){entity, room, grid, meaning}));
    }
    return entity;
}
