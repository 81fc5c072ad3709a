#include "ledge/canvas.h"

#include "content/sprites.h"
#include "sdl/blend.h"
#include "sdl/stamps.h"
#include "view/fine.h"

#include <stdlib.h>
#include <string.h>

/* The image is painted a band at a time, which stays in the processor's cache under all that covers it. */
#define BAND_HEIGHT 32

typedef struct Texture {
    LedgeImage image; /* premultiplied; it has no pixels if the sheet could not be read */
    uint32_t revision;
} Texture;

/* Part of the image, by its edges. */
typedef struct Region {
    int64_t left, top, right, bottom;
} Region;

/* A stamp or a fill, in the image's pixels. */
typedef struct Stroke {
    Region shown;
    const LedgeStamp *stamp; /* or NULL */
    int64_t x, y;            /* of the stamp */
    LedgeColor color;        /* premultiplied */
} Stroke;

/* What the commands before a picture have said of it. */
typedef struct Extras {
    LedgeRectangle refinement; /* in the image's pixels */
    LedgeStampTurn turn;
} Extras;

struct LedgeCanvas {
    LedgePoint size; /* of the picture */
    int32_t sharpness;
    LedgeImage image;
    bool transparent;
    LEDGE_LIST(Texture) textures; /* by sheet */
    LedgeStamps stamps;
    LEDGE_LIST(Stroke) strokes; /* of this frame */
};

LedgeCanvas *ledge_canvas_create(int32_t width, int32_t height, bool transparent) {
    LedgeCanvas *canvas = width > 0 && height > 0 ? calloc(1, sizeof *canvas) : NULL;
    if (!canvas) {
        return NULL;
    }
    canvas->size = (LedgePoint){width, height};
    canvas->transparent = transparent;
    if (!ledge_canvas_set_sharpness(canvas, 1)) {
        ledge_canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

void ledge_canvas_destroy(LedgeCanvas *canvas) {
    if (!canvas) {
        return;
    }
    for (uint32_t index = 0; index < canvas->textures.count; index++) {
        ledge_image_free(&canvas->textures.items[index].image);
    }
    ledge_stamps_free(&canvas->stamps);
    ledge_image_free(&canvas->image);
    free(canvas->textures.items);
    free(canvas->strokes.items);
    free(canvas);
}

bool ledge_canvas_set_sharpness(LedgeCanvas *canvas, int32_t sharpness) {
    int64_t width = (int64_t)canvas->size.x * sharpness;
    int64_t height = (int64_t)canvas->size.y * sharpness;
    if (sharpness < 1 || width > INT32_MAX || height > INT32_MAX) {
        return false;
    }
    if (sharpness == canvas->sharpness) {
        return true;
    }
    LedgeColor *pixels = calloc((size_t)height, (size_t)width * sizeof *pixels);
    if (pixels) {
        ledge_image_free(&canvas->image);
        canvas->image = (LedgeImage){(int32_t)width, (int32_t)height, pixels};
        canvas->sharpness = sharpness;
    }
    return pixels != NULL;
}

static void load_texture(Texture *texture, const LedgeSheet *sheet, LedgeColor transparent,
                         LedgeDiagnostics *diagnostics) {
    LedgeImage *image = &texture->image;
    texture->revision = sheet->revision;
    ledge_image_free(image);
    if (ledge_image_load(sheet->path, image, diagnostics)) {
        for (size_t index = 0; index < (size_t)image->width * (size_t)image->height; index++) {
            LedgeColor pixel = image->pixels[index];
            image->pixels[index] = (pixel | 255) == transparent ? 0 : ledge_color_premultiply(pixel);
        }
    }
}

static const Texture *find_texture(LedgeCanvas *canvas, const LedgeSprites *sprites, int32_t index,
                                   LedgeDiagnostics *diagnostics) {
    const LedgeSheet *sheet = ledge_sprites_sheet(sprites, index);
    if (!sheet) {
        return NULL;
    }
    while (canvas->textures.count <= (uint32_t)index) {
        if (!LEDGE_LIST_APPEND(canvas->textures, (Texture){0})) {
            return NULL;
        }
    }
    Texture *texture = &canvas->textures.items[index];
    if (texture->revision != sheet->revision) {
        load_texture(texture, sheet, sprites->sheets.items[index].transparent, diagnostics);
    }
    return texture->image.pixels ? texture : NULL;
}

static Region intersect(Region first, Region second) {
    return (Region){first.left > second.left ? first.left : second.left,
                    first.top > second.top ? first.top : second.top,
                    first.right < second.right ? first.right : second.right,
                    first.bottom < second.bottom ? first.bottom : second.bottom};
}

static bool is_empty(Region region) {
    return region.left >= region.right || region.top >= region.bottom;
}

static LedgeColor *pixel_at(const LedgeCanvas *canvas, int64_t x, int64_t y) {
    return &canvas->image.pixels[y * canvas->image.width + x];
}

static void paint_row(LedgeColor *target, const LedgeColor *source, int64_t count, bool opaque) {
    if (opaque) {
        memcpy(target, source, (size_t)count * sizeof *target);
    } else {
        ledge_blend_row(target, source, (int32_t)count);
    }
}

/* `color` is premultiplied, and replaces what is there if it is `opaque`. */
static void fill(LedgeCanvas *canvas, Region region, LedgeColor color, bool opaque) {
    LedgeColor run[LEDGE_STAMP_SIDE];
    int32_t width = is_empty(region) ? 0 : (int32_t)(region.right - region.left);
    for (int32_t index = 0; index < ledge_min(width, LEDGE_STAMP_SIDE); index++) {
        run[index] = color;
    }
    for (int64_t y = region.top; y < region.bottom; y++) {
        for (int32_t x = 0; x < width; x += LEDGE_STAMP_SIDE) {
            paint_row(pixel_at(canvas, region.left + x, y), run, ledge_min(width - x, LEDGE_STAMP_SIDE),
                      opaque);
        }
    }
}

static void press(LedgeCanvas *canvas, const LedgeStamp *stamp, int64_t x, int64_t y, Region shown) {
    for (int64_t line = shown.top; line < shown.bottom; line++) {
        LedgeStampRow row = stamp->rows[line - y];
        Region span = intersect((Region){x + row.start, line, x + row.end, line + 1}, shown);
        if (!is_empty(span)) {
            paint_row(pixel_at(canvas, span.left, line),
                      &stamp->pixels[(line - y) * stamp->width + span.left - x], span.right - span.left,
                      row.opaque);
        }
    }
}

static void paint_band(LedgeCanvas *canvas, Region band) {
    fill(canvas, band, canvas->transparent ? 0 : LEDGE_BLACK, true);
    for (uint32_t index = 0; index < canvas->strokes.count; index++) {
        const Stroke *stroke = &canvas->strokes.items[index];
        if (stroke->shown.top >= band.bottom || stroke->shown.bottom <= band.top) {
            continue;
        }
        if (stroke->stamp) {
            press(canvas, stroke->stamp, stroke->x, stroke->y, intersect(stroke->shown, band));
        } else {
            fill(canvas, intersect(stroke->shown, band), stroke->color, (stroke->color & 255) == 255);
        }
    }
}

static void add_fill(LedgeCanvas *canvas, Region shown, LedgeColor color) {
    Stroke stroke = {.shown = shown, .color = ledge_color_premultiply(color)};
    (void)LEDGE_LIST_APPEND(canvas->strokes, stroke);
}

static void add_sprite(LedgeCanvas *canvas, const LedgeSprites *sprites, const LedgeDrawCommand *command,
                       const Extras *extras, Region target, Region clip, LedgeDiagnostics *diagnostics) {
    Region shown = intersect(target, clip);
    const Texture *texture = find_texture(canvas, sprites, command->sheet, diagnostics);
    if (!texture) {
        add_fill(canvas, shown, LEDGE_PLACEHOLDER_COLOR);
        return;
    }
    if (is_empty(shown) || command->source.width <= 0 || command->source.height <= 0 ||
        target.right - target.left > INT32_MAX / 2 || target.bottom - target.top > INT32_MAX / 2) {
        return;
    }
    bool smooth = ledge_sprites_art_tile(sprites, command->sheet) != LEDGE_TILE_PIXELS;
    LedgeStampKey key = {
        .sheet = command->sheet,
        .revision = texture->revision,
        .source = command->source,
        .size = {(int32_t)(target.right - target.left), (int32_t)(target.bottom - target.top)},
        .turn = extras->turn,
        .tint = command->color,
        .flip_x = command->flip_x,
        .flip_y = command->flip_y};
    for (int64_t y = shown.top - (shown.top - target.top) % LEDGE_STAMP_SIDE; y < shown.bottom;
         y += LEDGE_STAMP_SIDE) {
        for (int64_t x = shown.left - (shown.left - target.left) % LEDGE_STAMP_SIDE; x < shown.right;
             x += LEDGE_STAMP_SIDE) {
            key.corner = (LedgePoint){(int32_t)(x - target.left), (int32_t)(y - target.top)};
            const LedgeStamp *stamp = ledge_stamps_get(&canvas->stamps, &key, &texture->image, smooth);
            if (stamp) {
                Stroke stroke = {intersect((Region){x, y, x + stamp->width, y + stamp->height}, shown), stamp,
                                 x, y, 0};
                (void)LEDGE_LIST_APPEND(canvas->strokes, stroke);
            }
        }
    }
}

/* The image's pixels in a fraction of the picture's. A half goes toward zero, so opposite nudges cancel, and
 * at a sharpness of 1 none moves anything. */
static int32_t fine_pixels(const LedgeCanvas *canvas, LedgeFixed fraction) {
    int32_t pixels = (ledge_abs(fraction) * canvas->sharpness + LEDGE_ONE / 2 - 1) >> LEDGE_FIXED_SHIFT;
    return fraction < 0 ? -pixels : pixels;
}

static LedgeRectangle fine_rectangle(const LedgeCanvas *canvas, LedgeRectangle fractions) {
    return (LedgeRectangle){fine_pixels(canvas, fractions.x), fine_pixels(canvas, fractions.y),
                            fine_pixels(canvas, fractions.width), fine_pixels(canvas, fractions.height)};
}

static int32_t fine_edge(const LedgeCanvas *canvas, LedgeFixed fraction) {
    return (fraction * canvas->sharpness + LEDGE_ONE / 2) >> LEDGE_FIXED_SHIFT;
}

/* Returns whether the command only bears on the next picture. */
static bool take_extra(const LedgeCanvas *canvas, const LedgeDrawCommand *command, Extras *extras) {
    LedgeRectangle given = command->source;
    if (command->sheet == LEDGE_COMMAND_REFINE) {
        extras->refinement = fine_rectangle(canvas, given);
    } else if (command->sheet == LEDGE_COMMAND_EDGES) {
        LedgePoint first = {fine_edge(canvas, given.x), fine_edge(canvas, given.y)};
        extras->refinement = (LedgeRectangle){first.x, first.y, fine_edge(canvas, given.width) - first.x,
                                              fine_edge(canvas, given.height) - first.y};
    } else if (command->sheet == LEDGE_COMMAND_TURN) {
        extras->turn = (LedgeStampTurn){given.x, given.y, {given.width, given.height}, canvas->sharpness};
    } else {
        return false;
    }
    return true;
}

/* `extra` is in the image's pixels. */
static Region region_of(const LedgeCanvas *canvas, LedgeRectangle area, LedgeRectangle extra) {
    int64_t scale = canvas->sharpness;
    int64_t left = area.x * scale + extra.x;
    int64_t top = area.y * scale + extra.y;
    return (Region){left, top, left + area.width * scale + extra.width,
                    top + area.height * scale + extra.height};
}

/* The list has cut a fill at the clip, so there it goes on reaching the clip however it is nudged. */
static Region reach_clip(Region target, const LedgeDrawCommand *command, Region clip) {
    LedgeRectangle area = command->target;
    LedgeRectangle limit = command->clip;
    return (Region){area.x == limit.x ? clip.left : target.left, area.y == limit.y ? clip.top : target.top,
                    area.x + area.width == limit.x + limit.width ? clip.right : target.right,
                    area.y + area.height == limit.y + limit.height ? clip.bottom : target.bottom};
}

const LedgeImage *ledge_canvas_paint(LedgeCanvas *canvas, const LedgeDrawList *list,
                                     LedgeDiagnostics *diagnostics) {
    Region whole = {0, 0, canvas->image.width, canvas->image.height};
    canvas->strokes.count = 0;
    LedgePoint nudge = {0, 0};
    Extras extras = {0};
    for (size_t index = 0; index < list->commands.count; index++) {
        const LedgeDrawCommand *command = &list->commands.items[index];
        if (command->sheet == LEDGE_COMMAND_NUDGE) {
            nudge.x += fine_pixels(canvas, command->source.x);
            nudge.y += fine_pixels(canvas, command->source.y);
            continue;
        }
        if (take_extra(canvas, command, &extras)) {
            continue;
        }
        LedgeRectangle refinement = extras.refinement;
        Region clip = intersect(region_of(canvas, command->clip, (LedgeRectangle){0}), whole);
        Region target = region_of(canvas, command->target,
                                  (LedgeRectangle){nudge.x + refinement.x, nudge.y + refinement.y,
                                                   refinement.width, refinement.height});
        if (command->sheet < 0) {
            add_fill(canvas, intersect(reach_clip(target, command, clip), clip), command->color);
        } else {
            add_sprite(canvas, list->sprites, command, &extras, target, clip, diagnostics);
        }
        extras = (Extras){0};
    }
    for (int64_t top = 0; top < whole.bottom; top += BAND_HEIGHT) {
        paint_band(canvas, intersect((Region){0, top, whole.right, top + BAND_HEIGHT}, whole));
    }
    ledge_stamps_end_frame(&canvas->stamps);
    return &canvas->image;
}
