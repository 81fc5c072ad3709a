/* A stamp is a piece of a sprite as a canvas needs it: scaled, flipped, turned and tinted. Stamps are kept
 * from frame to frame, so painting is only copying and blending rows. */
#ifndef LEDGE_SDL_STAMPS_H
#define LEDGE_SDL_STAMPS_H

#include "ledge/image.h"

/* A larger sprite is cut into several, of which only those in view are made. */
#define LEDGE_STAMP_SIDE 256

/* Zeroed, it leaves a sprite upright. */
typedef struct LedgeStampTurn {
    LedgeFixed degrees; /* clockwise, about the middle */
    int32_t swapped;    /* whether its axes are, before it is flipped */
    LedgeVector size;   /* before it is turned, in the picture's pixels */
    int32_t sharpness;  /* the canvas's pixels in one of those */
} LedgeStampTurn;

/* It has no padding, so it is compared as bytes. */
typedef struct LedgeStampKey {
    int32_t sheet;
    uint32_t revision; /* of the sheet */
    LedgeRectangle source;
    LedgePoint size;   /* of the whole sprite, in the canvas's pixels */
    LedgePoint corner; /* of this piece, within that */
    LedgeStampTurn turn;
    LedgeColor tint;
    uint16_t flip_x, flip_y;
} LedgeStampKey;

/* The part of a row that is not clear. */
typedef struct LedgeStampRow {
    int16_t start, end;
    bool opaque;
} LedgeStampRow;

typedef struct LedgeStamp {
    LedgeStampKey key;
    struct LedgeStamp *next; /* in its bucket */
    uint32_t last_frame;
    int32_t width, height;
    LedgeStampRow *rows;
    LedgeColor pixels[]; /* premultiplied */
} LedgeStamp;

/* Zeroed, it is empty. */
typedef struct LedgeStamps {
    LedgeStamp *buckets[4096];
    size_t bytes;
    uint32_t frame;
} LedgeStamps;

/* `sheet` is premultiplied. With `smooth` a pixel is the mean of those that it covers, and otherwise the one
 * at its centre. NULL if memory runs out. */
const LedgeStamp *ledge_stamps_get(LedgeStamps *stamps, const LedgeStampKey *key, const LedgeImage *sheet,
                                   bool smooth);

/* If the stamps have grown too many, drops those that this frame did not use. */
void ledge_stamps_end_frame(LedgeStamps *stamps);

void ledge_stamps_free(LedgeStamps *stamps);

#endif
