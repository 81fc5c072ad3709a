#include "support/random_play.h"

#include "sim/cells.h"
#include "sim/contacts.h"
#include "support/scenario.h"

#include <string.h>

enum {
    WIDTH = 70,
    HEIGHT = 16
};

static char pick(LedgeRandom *random, const char *symbols) {
    return symbols[ledge_random_between(random, 0, (int32_t)strlen(symbols) - 1)];
}

static void add_platforms(LedgeText *keys, LedgeRandom *random, bool solid) {
    static const char *const modes[] = {"bounce", "loop", "wrap"};
    static const char *const extras[] = {"", "", ", 'switch': 'plate'", ", 'tiles': ['o?lB', '..l.', 'p%=s']",
                                         ", 'tiles': ['S.G', 'i0#'], 'switch': 'on_off'"};
    for (int32_t index = 0; index < 5; index++) {
        int32_t values[7];
        const int32_t highest[] = {WIDTH - 4, HEIGHT - 1, WIDTH - 4, HEIGHT - 1, 3, 6, 2};
        for (size_t value = 0; value < LEDGE_COUNT(values); value++) {
            values[value] = ledge_random_between(random, 0, highest[value]);
        }
        ledge_text_format(
            keys,
            "{'type': 'platform', 'at': [%d, %d], 'path': [[%d, %d]], 'width': %d, 'speed': %d.3,"
            "'mode': '%s', 'solid': %s%s},",
            values[0], values[1], values[2], values[3], values[4] + 1, values[5] * values[5],
            modes[values[6]], solid && index % 2 ? "true" : "false", solid ? extras[index] : "");
    }
}

LedgeLevel *random_level(uint32_t seed, bool changing) {
    static const char *const physics[] = {
        "'classic'", "'default'",
        ("{'extends': 'default', 'run_speed': 37, 'run_accel': 9, "
         "'jump_speed': 19, 'gravity': 3, 'max_fall': 77}"),
        "'agile'",
        ("{'extends': 'agile', 'run_speed': 37, 'air_run_accel': 9, 'air_brake': 128, 'jump_cut': 1, "
         "'slope_pull': 11, 'slope_speed': 0.75, 'swim_run_speed': 50, 'swim_vertical_speed': 50}")};
    static const char *const heroes[] = {"",
                                         ("'health': 9, 'abilities': {'air_jump': {}, 'wall_jump': {}, "
                                          "'dash': {}, 'ground_pound': {}, 'carry': {}, 'slope_slide': {}}"),
                                         ("'abilities': {'air_jump': {'count': 9, 'strength': 2}, "
                                          "'wall_jump': {'push': 40}, 'dash': {'speed': 70, 'cooldown': 0},"
                                          "'ground_pound': {'speed': 128}, 'carry': {'speed': 90, 'lift': "
                                          "30}, 'slope_slide': {'speed': 60, 'accel': 20}}")};
    LedgeRandom random = seed;
    char cells[HEIGHT][WIDTH + 1] = {{0}};
    const char *rows[HEIGHT + 1] = {0};
    for (int32_t row = 0; row < HEIGHT; row++) {
        for (int32_t column = 0; column < WIDTH; column++) {
            bool filled = ledge_random_between(&random, 0, 99) < 6 + row * 2;
            const char *things = changing ? "###BB?M=<>abcdowkSsil~x%!01pG" : "###BB?M=<>abcdowkSsil~x";
            cells[row][column] = pick(&random, row == HEIGHT - 1 ? "#####=<>i" : filled ? things : ".");
        }
        rows[row] = cells[row];
    }
    cells[2][2] = '.';

    LedgeText keys = {0};
    ledge_text_format(
        &keys,
        "'physics': %s, 'legend': {'a': 'gentle_up_low', 'b': 'gentle_up_high',"
        "'c': 'gentle_down_high', 'd': 'gentle_down_low', 'S': 'spring', 's': 'conveyor_left', 'i': 'ice',"
        "'l': 'ladder', '~': 'water', '%%': 'crumbling', '!': 'switch', '0': 'off_block', '1': 'on_block',"
        "'x': 'crate', 'p': 'plate', 'G': 'plate_gate'},"
        "'entities': [",
        physics[seed % LEDGE_COUNT(physics)]);
    add_platforms(&keys, &random, changing);
    ledge_text_format(&keys,
                      "{'type': 'player', 'at': [2, 2], 'form': 'fire', 'invulnerable_ticks': 900, %s}]",
                      heroes[seed % LEDGE_COUNT(heroes)]);
    LedgeLevel *level = scenario_level(rows, ledge_text_string(&keys));
    ledge_text_free(&keys);
    return level;
}

LedgeButtons random_buttons(RandomHands *hands) {
    if (ledge_random_between(&hands->random, 0, 9) == 0) {
        uint32_t bits = ledge_random_next(&hands->random);
        uint32_t seldom =
            ledge_random_next(&hands->random) | LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_JUMP | LEDGE_BUTTON_RUN;
        hands->buttons = (LedgeButtons)(bits & seldom & (2 * LEDGE_BUTTON_ACTION - 1));
    }
    return hands->buttons;
}

const LedgeEntity *entity_inside_solid(const LedgeWorld *world) {
    for (uint32_t index = 0; index < world->entities.count; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        uint16_t exempt = entity->body.flags & LEDGE_BODY_GENTLE ? 0 : LEDGE_BODY_CARRIER;
        bool collides = !(entity->body.flags & (LEDGE_BODY_FREE | exempt));
        if ((collides || (entity->flags & LEDGE_ENTITY_CARRIED)) &&
            ledge_cells_are_solid(&world->area, world->cells, world->tiles, entity->body.box)) {
            return entity;
        }
    }
    return NULL;
}

bool entity_was_closed_in(const LedgeWorld *world, const LedgeEntity *entity) {
    LedgeSpan span = ledge_span_inside(&world->area, entity->body.box);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            uint32_t index = ledge_area_index(&world->area, (LedgeCell){column, row});
            if (world->cells[index] != world->map->cells[index] ||
                (ledge_cells_tile(world, (LedgeCell){column, row})->traits & LEDGE_SWITCHABLE)) {
                return true;
            }
        }
    }
    return false;
}

int32_t random_open_cell(const LedgeMap *map, LedgeRandom *random) {
    for (int32_t attempt = 0; attempt < 100; attempt++) {
        LedgeCell cell;
        int32_t index = ledge_random_between(random, 0, (int32_t)map->cell_count - 1);
        int32_t area = ledge_map_locate(map, (uint32_t)index, &cell);
        if ((uint32_t)area < map->area_count && !ledge_map_is_solid(map, area, ledge_cell_box(cell))) {
            return index;
        }
    }
    return LEDGE_NONE;
}
