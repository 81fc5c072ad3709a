/* What a picture's first bytes say of it, so that a huge one is refused before it is decoded. */
#ifndef BASE_PICTURE_HEADER_H
#define BASE_PICTURE_HEADER_H

#include <stdbool.h>
#include <stdint.h>

typedef enum PictureFormat {
    PICTURE_UNKNOWN,
    PICTURE_PNG,
    PICTURE_GIF,
    PICTURE_JPEG,
    PICTURE_ASEPRITE,
    PICTURE_BMP, /* only so that a message can name it */
} PictureFormat;

typedef struct PictureHeader {
    PictureFormat format;
    int32_t width, height;
    int32_t left, top; /* of a GIF's first frame, which may fill only a part of it */
    bool is_cmyk;
} PictureHeader;

/* Measures a PNG, a GIF, a JPEG or an Aseprite file. Returns NULL, or words that follow the file's name in a
 * message. */
const char *ledge_picture_measure(const char *path, PictureHeader *header);

#endif
