#include "content/faults.h"

#include "base/aseprite_picture.h"
#include "base/png_picture.h"
#include "ledge/file.h"

#include <stdlib.h>
#include <string.h>

static const char *png_fault(const char *path) {
    return ledge_png_is_whole(path) ? NULL : "is a damaged or unfinished PNG image";
}

static const char *aseprite_fault(const char *path, PictureHeader header) {
    uint32_t *pixels = calloc((size_t)header.width * (size_t)header.height, sizeof *pixels);
    const char *problem = !pixels                                           ? "does not fit in memory"
                          : ledge_aseprite_paint_file(path, header, pixels) ? NULL
                                                                            : "is a damaged Aseprite file";
    free(pixels);
    return problem;
}

const char *ledge_pixels_fault(const char *path, PictureHeader header) {
    return header.format == PICTURE_PNG        ? png_fault(path)
           : header.format == PICTURE_ASEPRITE ? aseprite_fault(path, header)
                                               : NULL;
}

const char *ledge_picture_fault(const char *path) {
    int32_t width = 0;
    int32_t height = 0;
    const char *problem = ledge_png_measure(path, &width, &height);
    if (problem || !ledge_path_has_extension(path, ".png")) {
        return problem ? problem : "needs a name that ends in .png";
    }
    return png_fault(path);
}

const char *ledge_game_path_problem(const char *problem) {
    return strstr(problem, "outside") ? "leads outside the game's folder; only files inside that can be read"
                                      : problem;
}

void ledge_merge_as_warnings(LedgeDiagnostics *diagnostics, LedgeDiagnostics *found) {
    for (size_t index = 0; index < found->count; index++) {
        if (found->items[index].severity == LEDGE_ERROR) {
            found->items[index].severity = LEDGE_WARNING;
        }
    }
    found->warnings += found->errors;
    found->errors = found->repeated_errors = 0;
    ledge_diagnostics_merge(diagnostics, found);
}
