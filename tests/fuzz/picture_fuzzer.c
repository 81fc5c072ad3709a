/* The header of a picture, which is read before any decoder sees the file; and the engine's own decoders. */
#include "fuzz.h"

#include "base/aseprite_picture.h"
#include "base/png_picture.h"
#include "ledge/file.h"

#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *temporary = getenv("TMPDIR");
    char *path = ledge_path_join(temporary ? temporary : "/tmp", "ledge_fuzz_XXXXXX");
    int file = path ? mkstemp(path) : -1;
    fuzz_require(file >= 0 && write(file, bytes, length) == (ssize_t)length && close(file) == 0,
                 "the input is saved");
    PictureHeader header;
    if (!ledge_picture_measure(path, &header)) {
        fuzz_require(header.width > 0 && header.width <= LEDGE_IMAGE_SIDE_LIMIT && header.height > 0 &&
                         header.height <= LEDGE_IMAGE_SIDE_LIMIT && header.left <= header.width &&
                         header.top <= header.height,
                     "a picture that passes is within the limits");
        uint32_t *pixels = header.format == PICTURE_ASEPRITE
                               ? calloc((size_t)header.width * (size_t)header.height, sizeof *pixels)
                               : NULL;
        if (pixels) {
            (void)ledge_aseprite_paint(bytes, length, header, pixels);
        }
        free(pixels);
        bool *opaque =
            header.format == PICTURE_PNG ? calloc((size_t)header.width, (size_t)header.height) : NULL;
        fuzz_require(!opaque || !ledge_png_read_opacity(path, header, opaque) || ledge_png_is_whole(path),
                     "only a whole PNG has a silhouette");
        free(opaque);
    }
    fuzz_require(unlink(path) == 0, "the input is removed");
    free(path);
    return 0;
}
