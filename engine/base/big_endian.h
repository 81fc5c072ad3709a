/* The order in which a PNG stores the bytes of a number. */
#ifndef LEDGE_BASE_BIG_ENDIAN_H
#define LEDGE_BASE_BIG_ENDIAN_H

#include <stdint.h>

static inline uint32_t read_big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static inline void write_big_endian(uint8_t *bytes, uint32_t number) {
    for (int index = 0; index < 4; index++) {
        bytes[index] = (uint8_t)(number >> (24 - 8 * index));
    }
}

#endif
