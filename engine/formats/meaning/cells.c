#include "formats/meaning/cells.h"
#include "formats/meaning/internal.h"

#include <inttypes.h>
#include <string.h>

#define SYMBOL_LIMIT 20000

/* Until a grid is settled, this bit says that a ladder shares the cell. */
#define WITH_LADDER 0x8000U

bool ledge_meanings_new_grid(Meanings *meanings, Grid *grid, int32_t width, int32_t height) {
    *grid = (Grid){width, height,
                   ledge_arena_allocate(&meanings->arena, (size_t)width * (size_t)height, sizeof(uint16_t))};
    return ledge_meanings_have_memory(meanings, grid->cells != NULL);
}

uint16_t ledge_meanings_symbol(Meanings *meanings, Meaning block, const LedgeJson *use) {
    int32_t index = ledge_names_find(&meanings->symbol_indices, block.name);
    if (index == LEDGE_NONE && meanings->symbols.count == SYMBOL_LIMIT) {
        ledge_json_error(meanings->document, meanings->document->root,
                         "the map has more than the limit of 20,000 kinds of block");
        return 0;
    }
    if (index == LEDGE_NONE) {
        index = (int32_t)meanings->symbols.count;
        MapSymbol symbol = {.name = ledge_meanings_keep(meanings, block.name),
                            .role = block.role,
                            .is_liquid =
                                block.role == ROLE_WATER ||
                                ledge_phrase_is_listed(block.name, ledge_meanings_table(meanings, "liquids")),
                            .offset = ledge_json_offset(use)};
        if (!ledge_meanings_have_memory(meanings,
                                        LEDGE_LIST_APPEND(meanings->symbols, symbol) &&
                                            ledge_names_set(&meanings->symbol_indices, symbol.name, index))) {
            return 0;
        }
        ledge_meanings_define(meanings, block.name);
    }
    meanings->symbols.items[index].covers |= meanings->written_for_ledge && block.certainty == MEANING_NAMED;
    return (uint16_t)index;
}

static uint16_t *find_cell(const Grid *grid, int32_t column, int32_t row) {
    bool inside = column >= 0 && column < grid->width && row >= 0 && row < grid->height;
    return inside ? &grid->cells[(size_t)row * (size_t)grid->width + (size_t)column] : NULL;
}

static Role role_in(const Meanings *meanings, uint16_t cell) {
    return cell & ~WITH_LADDER ? meanings->symbols.items[cell & ~WITH_LADDER].role : ROLE_NONE;
}

Role ledge_grid_role(const Meanings *meanings, const Grid *grid, int32_t column, int32_t row) {
    const uint16_t *cell = find_cell(grid, column, row);
    return cell ? role_in(meanings, *cell) : ROLE_NONE;
}

void ledge_meanings_paint(const Meanings *meanings, const Grid *grid, int32_t column, int32_t row,
                          uint16_t symbol) {
    uint16_t *cell = find_cell(grid, column, row);
    if (!cell) {
        return;
    }
    const MapSymbol *upper = &meanings->symbols.items[symbol];
    Role lower = role_in(meanings, *cell);
    bool spares_ground = ledge_role_is_terrain(lower) && (upper->role <= ROLE_LADDER || upper->is_liquid);
    if (!lower || upper->role == ROLE_ERASER || (upper->covers && !spares_ground)) {
        *cell = symbol;
        return;
    }
    bool has_ladder = (*cell & WITH_LADDER) || lower == ROLE_LADDER || upper->role == ROLE_LADDER;
    *cell = (uint16_t)((upper->role >= lower ? symbol : *cell) | (has_ladder ? WITH_LADDER : 0));
}

static Meaning named(const Meanings *meanings, const char *name) {
    return (Meaning){.certainty = MEANING_GUESSED,
                     .role = ledge_meanings_role(meanings, name, SUBJECT_TILE),
                     .name = name};
}

/* A prize that can be climbed, and leaves the ladder behind. */
static uint16_t put_on_ladder(Meanings *meanings, uint16_t prize) {
    const char *ladder = ledge_meaning_from_table(meanings, "ladder", NULL).name;
    LedgeJson *changes = ledge_json_new_object();
    ledge_json_add_boolean(changes, "climb", true);
    ledge_json_add_string(changes, "spent", ladder ? ladder : "");
    Meaning block =
        ledge_meanings_vary(meanings, named(meanings, meanings->symbols.items[prize].name), changes);
    ledge_json_free(changes);
    return ledge_meanings_symbol(meanings, block, meanings->document->root);
}

/* A ladder opens a floor only if it goes on below: the one that merely stands in the ground leads nowhere. */
void ledge_meanings_settle_grid(Meanings *meanings, const Grid *grid) {
    Meaning opening = named(meanings, ledge_json_string(ledge_meanings_table(meanings, "ladder_in_floor")));
    for (int32_t column = 0; column < grid->width; column++) {
        bool climbs_below = false;
        for (int32_t row = grid->height; row-- > 0;) {
            uint16_t *cell = find_cell(grid, column, row);
            Role role = role_in(meanings, *cell);
            bool shared = *cell & WITH_LADDER;
            bool opens =
                shared && opening.role && (role == ROLE_LEDGE || (role == ROLE_SOLID && climbs_below));
            *cell &= (uint16_t)~WITH_LADDER;
            if (opens) {
                *cell = ledge_meanings_symbol(meanings, opening, meanings->document->root);
            } else if (shared && role == ROLE_PRIZE) {
                *cell = put_on_ladder(meanings, *cell);
            }
            climbs_below = opens || role == ROLE_LADDER || (shared && role == ROLE_PRIZE);
        }
    }
}

Meaning ledge_meanings_turn(const Meanings *meanings, Meaning block, Pointing pointing) {
    static const char *const keys[] = {"up", "right", "down", "left"};
    const LedgeJson *forms = ledge_json_get(ledge_meanings_table(meanings, "turned"), block.name);
    const char *turned = ledge_json_string(ledge_json_get(forms, keys[pointing]));
    block.name = ledge_meanings_role(meanings, turned, SUBJECT_TILE) ? turned : block.name;
    return block;
}

Meaning ledge_meanings_vary(Meanings *meanings, Meaning block, const LedgeJson *changes) {
    LedgeText key = {0};
    ledge_text_append(&key, block.name);
    ledge_json_format_line(changes, &key);
    const char *name = ledge_glossary_find(&meanings->variants, ledge_text_string(&key));
    LedgeText fresh = {0};
    for (uint32_t number = meanings->variants.values.count + 1; !name && number < SYMBOL_LIMIT; number++) {
        ledge_text_clear(&fresh);
        ledge_text_format(&fresh, "%s_%" PRIu32, block.name, number);
        if (fresh.failed || ledge_meanings_role(meanings, fresh.data, SUBJECT_TILE)) {
            continue;
        }
        name = ledge_meanings_keep(meanings, fresh.data);
        LedgeJson *definition = ledge_meanings_extend(meanings, name, block.name, block.role);
        LEDGE_JSON_EACH(member, changes) {
            ledge_json_add_copy(definition, ledge_json_key(member), member);
        }
        ledge_glossary_add_exact(meanings, &meanings->variants, ledge_text_string(&key), name);
    }
    ledge_text_free(&key);
    ledge_text_free(&fresh);
    block.name = name ? name : block.name;
    return block;
}
