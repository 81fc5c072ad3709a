#include "ledge/canvas.h"

#include "sdl/png.h"

#include <stdlib.h>

typedef struct Texture {
    SDL_Texture *handle; /* NULL if the sheet could not be read */
    uint32_t revision;
} Texture;

struct LedgeCanvas {
    SDL_Surface *surface; /* in the layout that SDL blends fastest */
    SDL_Renderer *renderer;
    LedgeImage image;
    bool transparent;
    LEDGE_LIST(Texture) textures; /* by sheet */
};

LedgeCanvas *ledge_canvas_create(int32_t width, int32_t height, bool transparent) {
    LedgeCanvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        return NULL;
    }
    canvas->transparent = transparent;
    canvas->surface = SDL_CreateRGBSurfaceWithFormat(
        0, width, height, 32, transparent ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_XRGB8888);
    if (canvas->surface) {
        canvas->renderer = SDL_CreateSoftwareRenderer(canvas->surface);
        canvas->image =
            (LedgeImage){width, height, calloc((size_t)width * (size_t)height, sizeof(LedgeColor))};
    }
    if (!canvas->renderer || !canvas->image.pixels) {
        ledge_canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

void ledge_canvas_destroy(LedgeCanvas *canvas) {
    if (!canvas) {
        return;
    }
    if (canvas->renderer) {
        SDL_DestroyRenderer(canvas->renderer);
    }
    SDL_FreeSurface(canvas->surface);
    ledge_image_free(&canvas->image);
    free(canvas->textures.items);
    free(canvas);
}

static void load_texture(LedgeCanvas *canvas, Texture *texture, const LedgeSheet *sheet,
                         LedgeDiagnostics *diagnostics) {
    texture->revision = sheet->revision;
    SDL_Surface *surface = ledge_png_read(sheet->path, SDL_PIXELFORMAT_ARGB8888, diagnostics);
    if (texture->handle) {
        SDL_DestroyTexture(texture->handle);
    }
    texture->handle = surface ? SDL_CreateTextureFromSurface(canvas->renderer, surface) : NULL;
    if (texture->handle) {
        SDL_SetTextureBlendMode(texture->handle, SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture->handle, SDL_ScaleModeNearest);
    }
    SDL_FreeSurface(surface);
}

static SDL_Texture *find_texture(LedgeCanvas *canvas, const LedgeSprites *sprites, int32_t index,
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
        load_texture(canvas, texture, sheet, diagnostics);
    }
    return texture->handle;
}

static SDL_Rect to_sdl(LedgeRectangle area) {
    return (SDL_Rect){area.x, area.y, area.width, area.height};
}

static void fill(SDL_Renderer *renderer, LedgeRectangle area, LedgeColor color) {
    SDL_Rect target = to_sdl(area);
    SDL_SetRenderDrawBlendMode(renderer, (color & 255) == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, (Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8),
                           (Uint8)color);
    SDL_RenderFillRect(renderer, &target);
}

static void copy(SDL_Renderer *renderer, SDL_Texture *texture, const LedgeDrawCommand *command) {
    SDL_Rect source = to_sdl(command->source);
    SDL_Rect target = to_sdl(command->target);
    LedgeColor tint = command->color;
    SDL_SetTextureColorMod(texture, (Uint8)(tint >> 24), (Uint8)(tint >> 16), (Uint8)(tint >> 8));
    SDL_SetTextureAlphaMod(texture, (Uint8)tint);
    int flip = (command->flip_x ? SDL_FLIP_HORIZONTAL : 0) | (command->flip_y ? SDL_FLIP_VERTICAL : 0);
    SDL_RenderCopyEx(renderer, texture, &source, &target, 0, NULL, (SDL_RendererFlip)flip);
}

/* From the surface's ARGB to the image's RGBA. */
static void read_pixels(LedgeCanvas *canvas) {
    const SDL_Surface *surface = canvas->surface;
    LedgeColor opaque = canvas->transparent ? 0 : 255;
    LedgeColor *pixel = canvas->image.pixels;
    for (int y = 0; y < surface->h; y++) {
        const Uint32 *row =
            (const Uint32 *)surface->pixels + (size_t)y * (size_t)surface->pitch / sizeof *row;
        for (int x = 0; x < surface->w; x++) {
            *pixel++ = row[x] << 8 | row[x] >> 24 | opaque;
        }
    }
}

const LedgeImage *ledge_canvas_paint(LedgeCanvas *canvas, const LedgeDrawList *list,
                                     LedgeDiagnostics *diagnostics) {
    SDL_Renderer *renderer = canvas->renderer;
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, canvas->transparent ? 0 : 255);
    SDL_RenderClear(renderer);
    for (size_t index = 0; index < list->commands.count; index++) {
        const LedgeDrawCommand *command = &list->commands.items[index];
        SDL_Rect clip = to_sdl(command->clip);
        SDL_RenderSetClipRect(renderer, &clip);
        if (command->sheet < 0) {
            fill(renderer, command->target, command->color);
            continue;
        }
        SDL_Texture *texture = find_texture(canvas, list->sprites, command->sheet, diagnostics);
        if (texture) {
            copy(renderer, texture, command);
        } else {
            fill(renderer, command->target, LEDGE_PLACEHOLDER_COLOR);
        }
    }
    SDL_RenderFlush(renderer);
    read_pixels(canvas);
    return &canvas->image;
}
