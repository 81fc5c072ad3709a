#include "support/obstacle_course.h"

#include "ledge/cast.h"
#include "ledge/load.h"
#include "ledge/random.h"
#include "support/messages.h"

#include <string.h>

enum {
    WIDTH = 56,
    HEIGHT = 20,
    MOST_FEATURES = 4,
};

/* Blocks go in, on or above the ground, or anywhere. In an entity's keys, @ is a place near its own. */
typedef struct Feature {
    const char *in_ground, *on_ground, *in_air, *in_walls;
    const char *entity;
} Feature;

static const Feature FEATURES[] = {
    {.in_air = "#=#="},
    {.in_air = "BB?MH", .in_walls = "B"},
    {.in_air = "H#"},
    {.on_ground = "<>abcd"},
    {.on_ground = "<>", .in_ground = "S"},
    {.in_ground = "S"},
    {.in_air = "N"},
    {.in_ground = "ijsrU"},
    {.in_ground = "%", .in_air = "%"},
    {.in_air = "l"},
    {.in_air = "~"},
    {.in_ground = "LX", .on_ground = "L^"},
    {.on_ground = "K", .in_walls = "D"},
    {.on_ground = "KKo", .in_walls = "DC"},
    {.in_air = "!1", .in_walls = "0"},
    {.in_ground = "t", .in_air = "2", .in_walls = "3"},
    {.in_ground = "p", .in_walls = "G", .entity = "'crate'"},
    {.on_ground = "T"},
    {.in_air = "TY"},
    {.in_air = "fWe"},
    {.in_air = "qzn"},
    {.on_ground = "ghuv"},
    {.on_ground = "c+", .in_walls = "|"},
    {.in_air = "Zy"},
    {.entity = "'walker'"},
    {.entity = "'shellback'", .in_walls = "B"},
    {.entity = "'winged_shellback'", .in_ground = "S"},
    {.entity = "'winged_walker'"},
    {.entity = "'walker', 'wings': 'patrol'"},
    {.entity = "'shellback', 'wings': 'patrol', 'range': [@, @]"},
    {.entity = "'spiky'", .in_ground = "p", .in_walls = "G"},
    {.entity = "'cannon'"},
    {.entity = "'cannon', 'shot': 'shellback'"},
    {.entity = "'crate'"},
    {.entity = "'crate'", .in_ground = "Ss"},
    {.entity = "'fire_flower'", .in_walls = "Q"},
    {.entity = "'mushroom'", .in_air = "B"},
    {.entity = "'boss', 'switch': 'on_off', 'hits': 1", .in_walls = "0", .on_ground = "L"},
    {.entity = "'platform', 'path': [@], 'width': 2, 'speed': 1.5"},
    {.entity = "'platform', 'path': [@, @], 'solid': true, 'speed': 5, 'mode': 'wrap'"},
    {.entity = "'platform', 'path': [@], 'switch': 'on_off', 'speed': 3", .in_air = "!"},
    {.entity = "'platform', 'path': [@], 'tiles': ['K~l', 'S=?'], 'speed': 1", .in_walls = "D"},
    {.entity = "'circling_platform', 'radius': 2, 'period': 90"},
    {.entity = "'falling_platform', 'width': 2"},
    {.entity = "'pipe', 'to': @"},
    {.entity = "'door', 'to': [2, 1], 'area': 'cave'"},
    {.entity = "'charger'"},
    {.entity = "'hopper'"},
    {.entity = "'thrower'"},
    {.entity = "'turret'"},
    {.entity = "'bomb'", .in_walls = "B"},
    {.entity = "'fish'", .in_air = "~"},
    {.entity = "'swooper'"},
    {.entity = "'drop_trap'", .in_walls = "B"},
    {.entity = "'warden', 'health': 1, 'switch': 'on_off'", .in_walls = "0"},
    {.entity = "'ferry', 'path': [@]"},
    {.entity = "'bumper'"},
    {.entity = "'chained', 'tether': 40"},
    {.entity = "'bird'"},
    {.entity = "'keeper'", .in_walls = "D"},
};

static const char *const DEFINITIONS =
    "'legend': {'a': 'gentle_up_low', 'b': 'gentle_up_high', 'c': 'gentle_down_high', 'd': 'gentle_down_low',"
    "'S': 'spring', 'N': 'note_block', 'i': 'ice', 'j': 'mud', 's': 'conveyor_left', 'r': 'conveyor_right', "
    "'U': 'fast',"
    "'%': 'crumbling', 'l': 'ladder', '~': 'water', 'L': 'lava', 'X': 'deadly', 'K': 'key', 'D': "
    "'locked_door', 'C': 'toll',"
    "'!': 'switch', '0': 'off_block', '1': 'on_block', 't': 'timed_switch', '2': 'timed_block', '3': "
    "'timed_gate',"
    "'p': 'plate', 'G': 'plate_gate', 'T': 'teleporter', 'Y': 'home', 'f': 'fan', 'W': 'wind', 'e': "
    "'kicker', 'q': 'left_only',"
    "'z': 'blinker', 'n': 'closer', 'g': 'gift_air', 'h': 'gift_dash', 'u': 'gift_wall', 'v': 'gift_size', "
    "'+': 'checkpoint',"
    "'|': 'fuse', 'Z': 'nest', 'y': 'prize', 'Q': 'target'},\n"
    "'blocks': {'fast': {'extends': 'ground', 'top_speed': 1.5},"
    "'deadly': {'extends': 'ground', 'rules': [{'on': 'stand', 'if': {'by': 'any'}, 'do': [{'kill': "
    "true}]}]},"
    "'toll': {'extends': 'ground', 'rules': [{'on': 'side', 'if': {'coins': 2}, 'do': [{'coins': -2}, "
    "{'become': {'block': 'empty', 'connected': true}}]}]},"
    "'home': {'collision': 'none', 'rules': [{'on': 'overlap', 'if': {'by': 'any'}, 'do': [{'teleport': "
    "{'to': [30, 12]}}]}]},"
    "'fan': {'collision': 'none', 'cells_above': 2, 'rules': [{'on': 'overlap', 'if': {'by': 'any'}, 'do': "
    "[{'launch': {'y': -3}}]}]},"
    "'wind': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'push': 0.25}]}]},"
    "'kicker': {'extends': 'ground', 'rules': [{'on': 'side', 'do': [{'launch': {'x': 4.5, 'y': -6}}]}]},"
    "'left_only': {'extends': 'ground', 'sides': ['left', 'top']},"
    "'blinker': {'collision': 'none', 'rules': [{'on': 'start', 'do': [{'timer': 50}]}, {'on': 'timer', "
    "'do': [{'become': 'ground'}]}]},"
    "'closer': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'become': {'block': 'ground', "
    "'connected': true}}]}]},"
    "'gift_air': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'grant': 'air_jump'}]}]},"
    "'gift_dash': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'grant': 'dash'}]}]},"
    "'gift_wall': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'grant': 'wall_jump'}]}]},"
    "'gift_size': {'collision': 'none', 'rules': [{'on': 'overlap', 'do': [{'form': 'fire'}]}]},"
    "'fuse': {'extends': 'ground', 'rules': [{'on': 'side', 'do': [{'timer': 9}]}, {'on': 'timer', 'do': "
    "[{'spend': 1}]}]},"
    "'nest': {'extends': 'ground', 'rules': [{'on': 'bump', 'do': [{'spawn': 'winged_walker'}]}]},"
    "'prize': {'collision': 'none', 'rules': [{'on': 'overlap', 'if': {'form': 'big'}, 'do': [{'exit': "
    "'secret'}]}]},"
    "'target': {'extends': 'ground', 'rules': [{'on': 'hit', 'if': {'by': 'shot'}, 'do': [{'become': "
    "{'block': 'empty', 'connected': true}}]}]}},\n"
    "'areas': {'cave': {'tiles': ['..........', '..........', '#####..K.#', '##########'],"
    "'entities': [{'type': 'door', 'at': [5, 2], 'to': [40, 0], 'area': 'main'}]}},\n";

static const char *const KINDS =
    "'ferry': {'role': 'fixture', 'size': [32, 8], 'states': {'go': {'follow': 1, 'collision': 'one_way'}}},"
    "'bumper': {'role': 'fixture', 'states': {'wait': {'gravity': 0, 'rules': [{'on': 'touch', 'do': "
    "[{'launch': {'y': -6}}]}]}}},"
    "'chained': {'health': 99, 'states': {'bite': {'chase': 1}}},"
    "'bird': {'health': 99, 'states': {'go': {'fly': {'x': 1}}}},"
    "'keeper': {'states': {'go': {'walk': 0.5}}, 'rules': [{'on': 'beaten', 'do': [{'count': 'keys'}]}]}";

static const char *const HEROES[] = {
    "",
    "",
    "",
    "'form': 'big',",
    "'form': 'fire', 'abilities': {'ground_pound': {}, 'slope_slide': {}},",
    "'abilities': {'air_jump': {}},",
    "'abilities': {'dash': {}},",
    ("'abilities': {'dash': {'speed': 9, 'ticks': 4, 'cooldown': 0}, 'air_jump': {'count': 2, 'strength': "
     "0.5}},"),
    "'abilities': {'wall_jump': {}},",
    "'abilities': {'carry': {}},",
    "'size': [20, 24],",
    "'size': [8, 8],",
};

typedef struct Course {
    LedgeRandom random;
    char cells[HEIGHT][WIDTH + 1];
    int32_t ground[WIDTH]; /* the row of each column's top, or HEIGHT */
    LedgeText json;
} Course;

static int32_t between(Course *course, int32_t lowest, int32_t highest) {
    return ledge_random_between(&course->random, lowest, highest);
}

#define PICK(course, list) (list)[between(course, 0, (int32_t)LEDGE_COUNT(list) - 1)]

static char pick(Course *course, const char *symbols) {
    return symbols[between(course, 0, (int32_t)strlen(symbols) - 1)];
}

static void fill(Course *course, int32_t column, int32_t row, int32_t columns, int32_t rows, char symbol) {
    for (int32_t y = ledge_max(row, 0); y < ledge_min(row + rows, HEIGHT); y++) {
        for (int32_t x = ledge_max(column, 3); x < ledge_min(column + columns, WIDTH - 2); x++) {
            course->cells[y][x] = symbol;
        }
    }
}

static void lay_ground(Course *course) {
    int32_t row = between(course, 11, HEIGHT - 2);
    for (int32_t column = 0; column < WIDTH;) {
        int32_t end = column + (column == 0 ? between(course, 8, 16) : between(course, 1, 9));
        int32_t gap = between(course, 0, 2) == 0 ? 0 : between(course, between(course, 1, 10), 20);
        int32_t depth = between(course, 0, 3) == 0 ? between(course, 1, 2) : HEIGHT;
        for (; column < ledge_min(end + gap, WIDTH); column++) {
            course->ground[column] = column < end || column >= WIDTH - 3 ? row : HEIGHT;
            for (int32_t y = 0; y < HEIGHT; y++) {
                course->cells[y][column] = y >= course->ground[column] && y < row + depth ? '#' : '.';
            }
        }
        row = column < WIDTH - 3 ? ledge_clamp(row + between(course, gap ? -6 : -10, 4), 3, HEIGHT - 1) : row;
    }
}

/* A column that has ground. */
static int32_t some_column(Course *course) {
    int32_t column = between(course, 3, between(course, 12, WIDTH - 4));
    while (course->ground[column] == HEIGHT) {
        column--;
    }
    return column;
}

static void add_entity(Course *course, const char *keys) {
    int32_t column = between(course, 0, 2) ? some_column(course) : between(course, 4, WIDTH - 6);
    int32_t row = ledge_max(0, ledge_min(course->ground[column], HEIGHT - 4) - 1 -
                                   between(course, 0, 1) * between(course, 0, 4));
    row = between(course, 0, 1) && course->ground[column] < HEIGHT ? course->ground[column] - 1 : row;
    ledge_text_format(&course->json, "{'at': [%d, %d], 'facing': '%s', 'type': ", column, row,
                      between(course, 0, 1) ? "left" : "right");
    for (; *keys; keys++) {
        int32_t to = ledge_clamp(column + between(course, -6, 12), 0, WIDTH - 4);
        if (*keys == '@') {
            ledge_text_format(&course->json, "[%d, %d]", to,
                              ledge_clamp(row + between(course, -5, 3), 0, course->ground[to] - 1));
        } else {
            ledge_text_append_bytes(&course->json, keys, 1);
        }
    }
    ledge_text_append(&course->json, "},\n");
}

static void add_feature(Course *course, const Feature *feature) {
    for (int32_t count = between(course, 1, 4); count > 0; count--) {
        int32_t column = some_column(course);
        if (feature->in_ground) {
            fill(course, column, course->ground[column], between(course, 1, 3), 1,
                 pick(course, feature->in_ground));
        }
        column = some_column(course);
        if (feature->on_ground) {
            fill(course, column, course->ground[column] - 1, 1, 1, pick(course, feature->on_ground));
        }
        column = between(course, 3, WIDTH - 12);
        if (feature->in_air) {
            char symbol = pick(course, feature->in_air);
            int32_t rows = strchr("l~", symbol) ? between(course, 1, 5) : 1;
            fill(course, column, course->ground[column] - between(course, rows, 9), between(course, 1, 4),
                 rows, symbol);
        }
        column = some_column(course);
        if (feature->in_walls && count > 1) {
            fill(course, column, 0, between(course, 1, 2), course->ground[column],
                 pick(course, feature->in_walls));
        }
        if (feature->entity && count < 3) {
            add_entity(course, feature->entity);
        }
    }
}

static void add_physics(Course *course) {
    static const char *const profiles[] = {"default", "classic", "agile"};
    static const struct {
        const char *name;
        int32_t lowest, highest; /* in hundredths */
    } numbers[] = {{"run_speed", 150, 700},   {"jump_speed", 250, 650}, {"jump_gravity", 10, 60},
                   {"gravity", 8, 120},       {"max_fall", 150, 1500},  {"stomp_speed", 200, 700},
                   {"corner_nudge", 0, 900},  {"run_accel", 10, 200},   {"swim_stroke", 100, 500},
                   {"climb_speed", 100, 600}, {"bump_speed", 1, 400}};
    ledge_text_format(&course->json, "'physics': {'extends': '%s'", PICK(course, profiles));
    bool is_own = between(course, 0, 1);
    for (size_t index = 0; is_own && index < LEDGE_COUNT(numbers); index++) {
        int32_t value = between(course, numbers[index].lowest, numbers[index].highest);
        if (between(course, 0, 2) == 0) {
            ledge_text_format(&course->json, ", '%s': %d.%02d", numbers[index].name, value / 100,
                              value % 100);
        }
    }
    ledge_text_format(&course->json, is_own ? ", 'coyote_ticks': %d},\n" : "},\n", between(course, 0, 16));
}

LedgeLevel *obstacle_course(uint32_t seed, LedgeText *text) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    static const char *const framings[] = {"'scroll': {'x': 1},", "'scroll': {'y': 0.5},",
                                           "'scroll': {'x': 5},"};
    static const char *const goals[] = {"", ", 'height': 2", ", 'any_height': true"};
    Course course = {.random = seed};
    lay_ground(&course);
    ledge_text_format(&course.json, "{%s%s", DEFINITIONS,
                      between(&course, 0, 15) ? "" : PICK(&course, framings));
    add_physics(&course);
    ledge_text_format(&course.json, "'entity_types': {'player': {%s 'health': 20}, %s},\n'entities': [",
                      PICK(&course, HEROES), KINDS);
    for (int32_t count = between(&course, 0, MOST_FEATURES); count > 0; count--) {
        add_feature(&course, &PICK(&course, FEATURES));
    }
    int32_t goal = between(&course, 0, 1) ? WIDTH - 2 : ledge_max(some_column(&course), 6);
    ledge_text_format(&course.json,
                      "{'type': 'player', 'at': [1, %d]}, {'type': 'goal', 'at': [%d, %d]%s}],\n'tiles': [\n",
                      course.ground[1] - 1, goal,
                      ledge_max(0, course.ground[goal] - 1 - between(&course, 0, 1) * between(&course, 0, 9)),
                      PICK(&course, goals));
    for (int32_t row = 0; row < HEIGHT; row++) {
        ledge_text_format(&course.json, "'%s'%s\n", course.cells[row], row < HEIGHT - 1 ? "," : "]}");
    }
    ledge_text_clear(text);
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level =
        ledge_level_load_string("course.json", messages_requote(text, ledge_text_string(&course.json)),
                                &(LedgeLoadOptions){.extensions = extensions}, &diagnostics);
    ledge_diagnostics_free(&diagnostics);
    ledge_text_free(&course.json);
    return level;
}
