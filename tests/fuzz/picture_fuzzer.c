/* The header of a PNG, a GIF or a JPEG, which is read before any decoder sees the file. */
#include "fuzz.h"

#include "base/picture_header.h"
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
    }
    fuzz_require(unlink(path) == 0, "the input is removed");
    free(path);
    return 0;
}
