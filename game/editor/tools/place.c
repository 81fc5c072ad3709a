/* Putting down one entity or one piece, which follows the drag. The tools that paint hand over to these. */
#include "editor/editor.h"

#include <stdlib.h>
#include <string.h>

#define PLATFORM_WIDTH 3

const LedgeKind *place_held_kind(const Editor *editor) {
    const char *name = ledge_text_string(&editor->hand.name);
    bool is_block = editor->hand.piece || ledge_level_find_block(editor->level, name) != LEDGE_NONE;
    int32_t kind = is_block ? LEDGE_NONE : ledge_level_find_kind(editor->level, name);
    return kind == LEDGE_NONE ? NULL : &editor->level->kinds[kind];
}

bool place_is_listed(const LedgeKind *kind) {
    bool has_required = false;
    for (const LedgeParameter *parameter = kind->type->parameters; parameter && parameter->name;
         parameter++) {
        has_required |= parameter->required;
    }
    return has_required || kind->type->role == LEDGE_ROLE_FIXTURE;
}

/* A new warp leads to itself, where its handle would be hard to tell from it. */
static void lead_somewhere(Editor *editor, const Placed *placed) {
    static const LedgeCell ways[] = {{4, 0}, {-4, 0}, {0, -2}, {2, 0}, {-2, 0}};
    LedgeVector home = cell_place(ledge_cell_nearest((LedgePlace){0, placed->at}));
    const LedgeKind *player = &editor->level->kinds[editor->level->start.kind];
    for (size_t index = 0; index < LEDGE_COUNT(ways); index++) {
        LedgeVector at = {home.x + ledge_cell_edge(ways[index].column),
                          home.y + ledge_cell_edge(ways[index].row)};
        if (cell_box_contains(editor_bounds(editor), ledge_cell_at(at)) &&
            !ledge_map_is_solid(&editor->level->map, editor->sheet.room,
                                ledge_box_at_place(at, player->width, player->height))) {
            document_set_place(editor->document, &editor->gesture.subject, "to", at);
            break;
        }
    }
    editor_notify(editor, "Drag the ring to where it leads.");
}

static void select_placed(Editor *editor) {
    const Placed *placed = document_entity(editor->document, editor->gesture.subject);
    if (!placed) {
        return;
    }
    if (placed->kind && placed->kind->type->destination &&
        document_get(editor->document, placed->subject, "to")) {
        lead_somewhere(editor, placed);
    } else if (placed->kind && selection_deck_size(placed->kind).x > 0) {
        editor_notify(editor, "Drag the plus to give it a path.");
    }
    selection_choose(editor, editor->gesture.subject);
}

/* An entity that is put on a slope goes above it, and leaves no step in the hillside. */
static LedgeCell above_slope(Editor *editor, LedgeCell cell) {
    const char *thing = document_cell(editor->document, editor->sheet, cell);
    int32_t block = thing ? ledge_level_find_block(editor->level, thing) : LEDGE_NONE;
    cell.row -= block != LEDGE_NONE && editor->level->blocks[block].collision >= LEDGE_COLLISION_SLOPE_UP;
    return cell;
}

static void place_entity(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    document_revert(editor->document);
    gesture->subject = (Subject){0};
    const LedgeKind *kind = editor_follow(editor) ? place_held_kind(editor) : NULL;
    LedgeCell cell = kind ? above_slope(editor, gesture->last) : gesture->last;
    const char *under = document_cell(editor->document, editor->sheet, cell);
    if (!kind || !under) {
        return;
    }
    /* A symbol would take the place of the ladder or the wall behind it. */
    int32_t block = ledge_level_find_block(editor->level, under);
    bool has_backing = block > 0 && editor->level->blocks[block].collision == LEDGE_COLLISION_NONE;
    const char *thing = ledge_text_string(&editor->hand.thing);
    /* A platform is one cell wide unless it says otherwise, which is hard to land on. */
    UiString wider = ui_print("{\"type\": \"%s\", \"width\": %d}", kind->name, PLATFORM_WIDTH);
    bool is_narrow = strcmp(thing, kind->type->name) == 0 && selection_deck_size(kind).x == 1;
    thing = is_narrow ? wider.text : thing;
    LedgeVector at =
        kind->type->carrier ? cell_place(cell) : piece_place_over(editor->document, editor->sheet, cell);
    if (editor->sheet.layer != LEDGE_NONE) {
        editor_notify(editor, "A layer holds only blocks.");
    } else if (place_is_listed(kind) || has_backing || at.x % LEDGE_TILE != 0) {
        document_add_entity(editor->document, (LedgePlace){editor->sheet.room, at}, thing,
                            place_is_listed(kind) ? &gesture->subject : NULL);
    } else {
        document_paint(editor->document, editor->sheet, &(Dab){cell, thing}, 1);
    }
}

const Tool tool_entity = {.name = "Place", .apply = place_entity, .finish = select_placed};

static void lay_piece(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    const Piece *piece = editor->hand.piece;
    document_revert(editor->document);
    gesture->subject = (Subject){0};
    if (!piece || !cell_box_contains(editor_bounds(editor), gesture->first)) {
        return;
    }
    Dabs dabs = {0};
    Mouth mouth =
        piece->lay(piece, (Drag){editor->document, editor->sheet, gesture->first, gesture->last}, &dabs);
    if (document_paint(editor->document, editor->sheet, dabs.items, dabs.count) && piece->warps &&
        editor->sheet.layer == LEDGE_NONE) {
        bool is_usual = strcmp(mouth.direction, "down") == 0;
        document_add_entity(
            editor->document, (LedgePlace){editor->sheet.room, mouth.at},
            is_usual ? "pipe" : ui_print("{\"type\": \"pipe\", \"enter\": \"%s\"}", mouth.direction).text,
            &gesture->subject);
    }
    free(dabs.items);
}

const Tool tool_piece = {.name = "Place", .apply = lay_piece, .finish = select_placed};
