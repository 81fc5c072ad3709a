/* The project's pictures as the level's tilesets. Only what is used is listed. */
#include "base/picture_header.h"
#include "base/reach.h"
#include "content/faults.h"
#include "formats/ldtk/reader.h"
#include "ledge/file.h"

#include <math.h>
#include <stdlib.h>

/* The numbers that each tileset is given. */
#define NUMBER_RANGE (UINT32_C(1) << 18)

/* Each of thousands of levels may name a picture. Beyond so many pixels, damage is left to the loader. */
#define CHECKED_PIXEL_LIMIT (INT64_C(1) << 25)

static const char *follow_move(LdtkProject *project, const char *name, const LedgeJson *place) {
    bool has_moved = false;
    char *way = ledge_art_find_picture(project->folder, ".", name, &has_moved);
    if (has_moved) {
        ledge_art_warn_of_move(&project->meanings, name, way, place);
        name = ledge_meanings_keep(&project->meanings, way);
    }
    free(way);
    return name;
}

/* The loader would warn too, but then the tiles would hide Ledge's own blocks. */
const char *ledge_ldtk_picture(LdtkProject *project, const char *name, const LedgeJson *place) {
    name = follow_move(project, name, place);
    const char *problem = NULL;
    char *path = ledge_path_reach(project->folder, name, &problem);
    if (path) {
        PictureHeader header;
        problem = ledge_file_exists(path) ? ledge_picture_measure(path, &header) : "is not there";
        ledge_load_record_file(!problem || ledge_file_is_blank(path) ? project->options->record : NULL, path);
        project->pixel_count += problem ? 0 : (int64_t)header.width * header.height;
        if (!problem && project->pixel_count <= CHECKED_PIXEL_LIMIT) {
            problem = ledge_pixels_fault(path, header);
        }
    }
    free(path);
    if (problem && ledge_meanings_is_news(&project->meanings, "picture", name)) {
        ledge_json_warning(project->document, place, "the picture \"%s\" %s; Ledge's own stand in", name,
                           problem);
    }
    return problem ? NULL : name;
}

/* One with no file is LDtk's own icons, which are no part of a game. */
bool ledge_ldtk_is_shown(LdtkProject *project, LdtkTileset *tileset) {
    if (tileset && !tileset->is_checked) {
        const char *name = ledge_ldtk_text(tileset->value, "relPath");
        bool fits =
            ledge_max(tileset->size, ledge_max(tileset->spacing, tileset->padding)) <= LEDGE_IMAGE_SIDE_LIMIT;
        tileset->image = name && fits
                             ? ledge_ldtk_picture(project, name, ledge_json_get(tileset->value, "relPath"))
                             : NULL;
        tileset->is_checked = true;
    }
    return tileset && tileset->image;
}

int32_t ledge_ldtk_tile_id(const LdtkTileset *tileset, const LedgeJson *tile) {
    double step = tileset->size + tileset->spacing;
    double column = floor((ledge_ldtk_item(tile, "src", 0) - tileset->padding) / step);
    double row = floor((ledge_ldtk_item(tile, "src", 1) - tileset->padding) / step);
    return (int32_t)fmin(fmax(row * tileset->columns + column, 0), NUMBER_RANGE - 1);
}

/* Returns its entry, with `*first` set; or NULL. */
static LedgeJson *add_tileset(LdtkProject *project, LdtkNumbers *numbers, const LedgeJson *place,
                              uint32_t *first) {
    if (numbers->last + NUMBER_RANGE > LEDGE_TILE_NUMBER_LIMIT) {
        return NULL;
    }
    *first = numbers->last + 1;
    numbers->last += NUMBER_RANGE;
    LedgeJson *list = ledge_json_ensure_array(project->meanings.level, "tilesets");
    LedgeJson *entry = ledge_json_place(ledge_json_add_object(list, NULL), ledge_json_offset(place));
    ledge_json_add_number(entry, "first", *first);
    ledge_json_add_number(entry, "art_tile", ledge_min(project->cell_size, LEDGE_IMAGE_SIDE_LIMIT));
    return entry;
}

uint32_t ledge_ldtk_number_tile(LdtkProject *project, LdtkNumbers *numbers, LdtkTileset *tileset,
                                const LedgeJson *tile) {
    LedgeJson *entry = tileset->first ? NULL : add_tileset(project, numbers, tileset->value, &tileset->first);
    if (entry) {
        ledge_json_add_string(entry, "image", tileset->image);
        ledge_json_add_number(entry, "size", tileset->size);
        ledge_json_add_number(entry, "columns", ledge_min(tileset->columns, LEDGE_IMAGE_SIDE_LIMIT));
    }
    if (entry && (tileset->padding || tileset->spacing)) {
        ledge_json_add_number(entry, "margin", tileset->padding);
        ledge_json_add_number(entry, "spacing", tileset->spacing);
    }
    return tileset->first ? tileset->first + (uint32_t)ledge_ldtk_tile_id(tileset, tile) : 0;
}

static double side(double pixels, double least) {
    return fmin(fmax(round(pixels), least), LEDGE_IMAGE_SIDE_LIMIT);
}

uint32_t ledge_ldtk_number_part(LdtkProject *project, LdtkNumbers *numbers, const char *image, PixelBox part,
                                const LedgeJson *place) {
    if (!numbers->parts) {
        numbers->parts =
            ledge_json_add_array(add_tileset(project, numbers, place, &numbers->first_part), "tiles");
    }
    const double sides[] = {side(part.x, 0), side(part.y, 0), side(part.width, 1), side(part.height, 1)};
    LedgeText key = {0};
    ledge_text_format(&key, "%.0f %.0f %.0f %.0f %s", sides[0], sides[1], sides[2], sides[3], image);
    int32_t id = ledge_names_find(&numbers->known_parts, ledge_text_string(&key));
    if (id == LEDGE_NONE && numbers->parts && numbers->known_parts.count < LEDGE_TILE_IMAGE_LIMIT) {
        id = (int32_t)numbers->known_parts.count;
        const char *kept = ledge_meanings_keep(&project->meanings, ledge_text_string(&key));
        ledge_meanings_have_memory(&project->meanings, ledge_names_set(&numbers->known_parts, kept, id));
        LedgeJson *entry =
            ledge_json_place(ledge_json_add_object(numbers->parts, NULL), ledge_json_offset(place));
        ledge_json_add_number(entry, "id", id);
        ledge_json_add_string(entry, "image", image);
        for (size_t index = 0; index < LEDGE_COUNT(sides); index++) {
            ledge_json_add_number(ledge_json_ensure_array(entry, "part"), NULL, sides[index]);
        }
    }
    ledge_text_free(&key);
    return id == LEDGE_NONE ? 0 : numbers->first_part + (uint32_t)id;
}
