/* The part of a tile that its picture fills, which shows a slope that has no collision shape. */
#include "base/png_picture.h"
#include "formats/tiled/reader.h"

#include <math.h>
#include <stdlib.h>

/* Of all the pictures that are looked at. Past it, tiles are squares. */
#define PIXEL_LIMIT (INT64_C(1) << 25)

typedef struct Silhouette {
    PictureHeader header;
    bool *opaque; /* NULL if the picture does not say */
} Silhouette;

static Silhouette read_silhouette(TiledMap *map, const char *folder, const LedgeJson *owner) {
    Silhouette silhouette = {0};
    PictureHeader *header = &silhouette.header;
    char *path = ledge_tiled_picture_path(map, folder, owner);
    if (path && !ledge_picture_measure(path, header) && header->format == PICTURE_PNG) {
        int64_t pixels = (int64_t)header->width * header->height;
        map->silhouette_pixels += pixels;
        bool *opaque = map->silhouette_pixels <= PIXEL_LIMIT
                           ? ledge_tiled_allocate(map, (size_t)pixels, sizeof *opaque)
                           : NULL;
        silhouette.opaque = opaque && ledge_png_read_opacity(path, *header, opaque) ? opaque : NULL;
    }
    free(path);
    return silhouette;
}

/* `owner` is a tileset or a tile. NULL if it has no picture. */
static const Silhouette *find_silhouette(TiledMap *map, const char *folder, const LedgeJson *owner) {
    const char *name = ledge_json_string(ledge_json_get(owner, "image"));
    LedgeText key = {0};
    ledge_text_format(&key, "%s/%s", folder, name ? name : "");
    const Silhouette *known = ledge_glossary_find(&map->silhouettes, ledge_text_string(&key));
    if (!known && name) {
        Silhouette silhouette = read_silhouette(map, folder, owner);
        known = ledge_arena_copy(&map->arena, &silhouette, sizeof silhouette);
        ledge_glossary_add_exact(&map->meanings, &map->silhouettes, ledge_text_string(&key), known);
    }
    ledge_text_free(&key);
    return known;
}

/* Of a tile in its tileset's picture, in pixels. */
static Point corner_in_sheet(const Thing *thing, PictureHeader sheet, Point size) {
    const Tileset *tileset = thing->tileset;
    double margin = ledge_json_number(ledge_json_get(tileset->value, "margin"));
    double spacing = fmax(ledge_json_number(ledge_json_get(tileset->value, "spacing")), 0);
    double columns = fmax(floor((sheet.width - margin + spacing) / (size.column + spacing)), 1);
    double id = (double)(thing->gid & TILED_ID_MASK) - tileset->first_id;
    return (Point){margin + fmod(id, columns) * (size.column + spacing),
                   margin + floor(id / columns) * (size.row + spacing)};
}

static bool is_opaque(const Silhouette *silhouette, double x, double y) {
    PictureHeader header = silhouette->header;
    return x >= 0 && y >= 0 && x < header.width && y < header.height &&
           silhouette->opaque[(size_t)y * (size_t)header.width + (size_t)x];
}

CellMask ledge_tiled_silhouette(TiledMap *map, const Thing *thing) {
    const Tileset *tileset = thing->tileset;
    if (!tileset || !tileset->value || tileset->exported || thing->rotation != 0) {
        return 0;
    }
    const LedgeJson *own =
        thing->tile && ledge_json_get(thing->tile->value, "image") ? thing->tile->value : NULL;
    const Silhouette *silhouette = find_silhouette(map, tileset->folder, own ? own : tileset->value);
    if (!silhouette || !silhouette->opaque) {
        return 0;
    }
    Point size = ledge_tiled_tile_size(map, tileset, thing->tile);
    size = (Point){round(size.column * map->tile_width), round(size.row * map->tile_height)};
    Point corner = own ? (Point){ledge_json_number(ledge_json_get(own, "x")),
                                 ledge_json_number(ledge_json_get(own, "y"))}
                       : corner_in_sheet(thing, silhouette->header, size);
    CellMask mask = 0;
    for (int32_t column = 0; column < MASK_SAMPLES; column++) {
        for (int32_t row = 0; row < MASK_SAMPLES; row++) {
            Point share = {(column + 0.5) / MASK_SAMPLES, (row + 0.5) / MASK_SAMPLES};
            Point shown = ledge_tiled_flip(share, thing->gid);
            mask |= (CellMask)is_opaque(silhouette, corner.column + share.column * size.column,
                                        corner.row + share.row * size.row)
                    << ((int32_t)(shown.column * MASK_SAMPLES) * MASK_SAMPLES +
                        (int32_t)(shown.row * MASK_SAMPLES));
        }
    }
    return mask;
}
