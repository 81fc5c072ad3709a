/* A PNG's size, from its first bytes. */
#include "base/big_endian.h"
#include "ledge/file.h"
#include "os/files.h"

#include <errno.h>
#include <string.h>

static const char *name_other_format(const unsigned char *header) {
    static const struct {
        const char *signature, *problem;
    } formats[] = {
        {"\xFF\xD8\xFF", "is a JPEG image; save it as a PNG"},
        {"GIF8", "is a GIF image; save it as a PNG"},
        {"BM", "is a BMP image; save it as a PNG"},
        {"\x89PNG", "is a damaged PNG image"},
    };
    for (size_t index = 0; index < LEDGE_COUNT(formats); index++) {
        if (memcmp(header, formats[index].signature, strlen(formats[index].signature)) == 0) {
            return formats[index].problem;
        }
    }
    return "is not a PNG image";
}

const char *ledge_png_measure(const char *path, int32_t *width, int32_t *height) {
    /* The signature, then the length and name of the first chunk, which opens with the size. */
    static const char start[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    unsigned char header[24] = {0};
    OsFileStatus status;
    FILE *stream = ledge_os_open_to_read(path, &status);
    if (!stream) {
        return errno == ENOENT ? "does not exist" : "cannot be read";
    }
    bool whole = status.type == OS_ORDINARY_FILE && fread(header, 1, sizeof header, stream) == sizeof header;
    (void)fclose(stream);
    if (!whole || memcmp(header, start, sizeof start - 1) != 0) {
        return name_other_format(header);
    }
    if (status.size > LEDGE_FILE_SIZE_LIMIT) {
        return "is larger than the limit of 64 MiB";
    }
    uint32_t columns = read_big_endian(header + 16);
    uint32_t rows = read_big_endian(header + 20);
    if (columns > LEDGE_IMAGE_SIDE_LIMIT || rows > LEDGE_IMAGE_SIDE_LIMIT) {
        return "is larger than the limit of 8192 pixels a side";
    }
    *width = (int32_t)columns;
    *height = (int32_t)rows;
    return columns && rows ? NULL : "is a damaged PNG image";
}
