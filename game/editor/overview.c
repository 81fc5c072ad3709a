/* The overview: all of the room in a strip, with a frame that can be dragged. It looks at no more cells than
 * it has points. */
#include "editor/screen.h"

#define LARGEST_CELL 4

#define SKY_COLOR LEDGE_RGB(0x1e2648)

typedef struct Strip {
    LedgeRectangle area;
    const LedgeArea *room;
} Strip;

static LedgeColor color_of(const LedgeBlock *block) {
    if (block->collision != LEDGE_COLLISION_NONE) {
        return block->rule_count > 0 ? LEDGE_RGB(0xf58a38) : LEDGE_RGB(0xb9a58c);
    }
    if (block->swim) {
        return LEDGE_RGB(0x3f7ad6);
    }
    return block->rule_count > 0 || block->climb ? UI_ACCENT : SKY_COLOR;
}

static LedgeRectangle on_strip(Strip strip, CellBox cells) {
    int64_t width = strip.area.width;
    int64_t height = strip.area.height;
    int32_t x = (int32_t)(cells.column * width / strip.room->width);
    int32_t y = (int32_t)(cells.row * height / strip.room->height);
    return (LedgeRectangle){
        strip.area.x + x, strip.area.y + y,
        ledge_max((int32_t)((cells.column + cells.width) * width / strip.room->width) - x, 1),
        ledge_max((int32_t)((cells.row + cells.height) * height / strip.room->height) - y, 1)};
}

static void draw_cells(Editor *editor, Strip strip) {
    const LedgeLevel *level = editor->level;
    const LedgeArea *room = strip.room;
    int32_t across = (room->width + strip.area.width - 1) / strip.area.width;
    int32_t down = (room->height + strip.area.height - 1) / strip.area.height;
    /* From the bottom, so that the floor is among the rows that are looked at. */
    for (int32_t row = room->height - 1; row >= 0; row -= down) {
        const uint16_t *cells = &level->map.cells[ledge_area_index(room, (LedgeCell){0, row})];
        int32_t top = ledge_max(row + 1 - down, 0);
        for (int32_t column = 0; column < room->width;) {
            int32_t start = column;
            while (column < room->width && cells[column] == cells[start]) {
                column += across;
            }
            LedgeColor color = color_of(&level->blocks[cells[start]]);
            CellBox run = {start, top, ledge_min(column, room->width) - start, row + 1 - top};
            if (color != SKY_COLOR) {
                ledge_draw_rectangle(editor->ui.list, on_strip(strip, run), color);
            }
        }
    }
}

static void draw_spot(Editor *editor, Strip strip, LedgePlace place, int32_t size, LedgeColor color) {
    LedgeCell cell = ledge_cell_nearest(place);
    if (place.area == editor->sheet.room && ledge_area_contains(strip.room, cell)) {
        LedgePoint centre = ui_centre(on_strip(strip, (CellBox){cell.column, cell.row, 1, 1}));
        ledge_draw_rectangle(editor->ui.list, ui_around(centre, size, size), color);
    }
}

static void draw_entities(Editor *editor, Strip strip) {
    const LedgeLevel *level = editor->level;
    uint32_t stride = (strip.room->end_spawn - strip.room->first_spawn) / (uint32_t)strip.area.width + 1;
    for (uint32_t index = strip.room->first_spawn; index < strip.room->end_spawn; index += stride) {
        const LedgeSpawn *spawn = &level->map.spawns[index];
        LedgeRole role = level->kinds[spawn->kind].type->role;
        draw_spot(editor, strip, spawn->place, role == LEDGE_ROLE_GOAL ? 5 : 3,
                  role == LEDGE_ROLE_GOAL    ? UI_GOOD
                  : role == LEDGE_ROLE_ENEMY ? UI_BAD
                                             : UI_INFO);
    }
    draw_spot(editor, strip, level->start.place, 5, LEDGE_WHITE);
}

void overview_show(Editor *editor) {
    Ui *ui = &editor->ui;
    Camera *camera = &editor->camera;
    const LedgeArea *room = &editor->level->map.areas[editor->sheet.room];
    LedgeRectangle space = ui_inset(editor->places.overview, UI_GAP, 0);
    ui_cut_top(&space, 2 * UI_GAP);
    if (space.width == 0 || space.height == 0 || room->width == 0 || room->height == 0) {
        return;
    }
    int32_t cell = ledge_clamp(space.height / room->height, 1, LARGEST_CELL);
    Strip strip = {ui_around(ui_centre(space), ledge_min(room->width * cell, space.width),
                             ledge_min(room->height * cell, space.height)),
                   room};
    CellBox bounds = {0, 0, room->width, room->height};
    if (ui_touch(ui, editor->places.overview).held && !ui->is_drawing) {
        camera_centre(camera, bounds,
                      (LedgeCell){(ui->pointer.x - strip.area.x) * room->width / strip.area.width,
                                  (ui->pointer.y - strip.area.y) * room->height / strip.area.height});
    }
    if (ui->is_drawing) {
        ledge_draw_rectangle(ui->list, strip.area, SKY_COLOR);
        draw_cells(editor, strip);
        draw_entities(editor, strip);
        LedgeRectangle seen = on_strip(strip, camera_visible(camera, bounds));
        ledge_draw_rectangle(ui->list, seen, ui_faded(LEDGE_WHITE, 30));
        ui_outline(ui, ui_inset(seen, -2, -2), UI_ACCENT);
        ui_tooltip(ui, strip.area, "Overview", NULL, "Click or drag to go anywhere in the room.");
    }
}
