#include "export/windows_icon.h"

#include <string.h>

/* Offsets and sizes in the Portable Executable format. */
enum {
    DOS_PE_OFFSET = 60,
    PE_SECTION_COUNT = 6,
    PE_OPTIONAL_SIZE = 20,
    PE_OPTIONAL_HEADER = 24,
    PE_CHECKSUM = PE_OPTIONAL_HEADER + 64,
    SECTION_SIZE = 40,
    SECTION_ADDRESS = 12,
    SECTION_OFFSET = 20,
    DIRECTORY_NAME_COUNT = 12,
    DIRECTORY_ID_COUNT = 14,
    DIRECTORY_ENTRIES = 16,
    ENTRY_SIZE = 8,
    ICON_TYPE = 3,
    BITMAP_WIDTH = 4,
    BITMAP_DEPTH = 14,
    BITMAP_HEADER_SIZE = 40,
    LARGEST_SIDE = 256,
};

typedef struct Program {
    uint8_t *bytes;
    size_t length;
    uint64_t resources, resources_address; /* where their section is in the file, and in memory */
} Program;

static bool holds(const Program *program, uint64_t offset, uint64_t size) {
    return offset <= program->length && size <= program->length - offset;
}

/* 0 beyond the end. */
static uint32_t number_at(const Program *program, uint64_t offset, uint32_t size) {
    uint32_t number = 0;
    for (uint32_t index = 0; index < size && holds(program, offset, size); index++) {
        number |= (uint32_t)program->bytes[offset + index] << 8 * index;
    }
    return number;
}

static bool find_resources(Program *program, uint64_t header) {
    uint64_t section = header + PE_OPTIONAL_HEADER + number_at(program, header + PE_OPTIONAL_SIZE, 2);
    for (uint32_t left = number_at(program, header + PE_SECTION_COUNT, 2); left > 0; left--) {
        if (holds(program, section, SECTION_SIZE) && memcmp(program->bytes + section, ".rsrc", 6) == 0) {
            program->resources = number_at(program, section + SECTION_OFFSET, 4);
            program->resources_address = number_at(program, section + SECTION_ADDRESS, 4);
            return true;
        }
        section += SECTION_SIZE;
    }
    return false;
}

/* Resources are a tree of directories: by type, by number, and by language. */
static uint32_t entry_count(const Program *program, uint64_t directory) {
    return number_at(program, directory + DIRECTORY_NAME_COUNT, 2) +
           number_at(program, directory + DIRECTORY_ID_COUNT, 2);
}

static uint64_t entry_at(uint64_t directory, uint32_t index) {
    return directory + DIRECTORY_ENTRIES + (uint64_t)index * ENTRY_SIZE;
}

static uint64_t follow(const Program *program, uint64_t entry) {
    return program->resources + (number_at(program, entry + 4, 4) & INT32_MAX);
}

/* The mean of a part of an image. Clear pixels lend it no colour. */
static LedgeColor mean_of(const LedgeImage *image, LedgePoint from, LedgePoint to) {
    uint64_t red = 0, green = 0, blue = 0, alpha = 0, count = 0;
    for (int32_t y = from.y; y < ledge_max(to.y, from.y + 1); y++) {
        for (int32_t x = from.x; x < ledge_max(to.x, from.x + 1); x++, count++) {
            LedgeColor pixel = image->pixels[y * image->width + x];
            uint64_t weight = pixel & 0xFF;
            red += weight * (pixel >> 24);
            green += weight * (pixel >> 16 & 0xFF);
            blue += weight * (pixel >> 8 & 0xFF);
            alpha += weight;
        }
    }
    return alpha ? (LedgeColor)(red / alpha << 24 | green / alpha << 16 | blue / alpha << 8 | alpha / count)
                 : 0;
}

/* The icon lies in the middle of the square. It grows by a whole factor, which keeps pixel art even. */
static LedgeColor fitted_pixel(const LedgeImage *icon, int32_t side, int32_t x, int32_t y) {
    int32_t longer = ledge_max(icon->width, icon->height);
    int32_t span = longer > side ? side : side / longer * longer;
    int32_t width = ledge_max(icon->width * span / longer, 1);
    int32_t height = ledge_max(icon->height * span / longer, 1);
    x -= (side - width) / 2;
    y -= (side - height) / 2;
    if (x < 0 || y < 0 || x >= width || y >= height) {
        return 0;
    }
    return mean_of(icon, (LedgePoint){x * icon->width / width, y * icon->height / height},
                   (LedgePoint){(x + 1) * icon->width / width, (y + 1) * icon->height / height});
}

/* A bitmap has rows of BGRA from the bottom up, and then rows of bits that mark the clear pixels. */
static bool paint_bitmap(Program *program, uint64_t bitmap, const LedgeImage *icon) {
    uint64_t side = number_at(program, bitmap + BITMAP_WIDTH, 4);
    uint64_t mask_row = (side + 31) / 32 * 4;
    if (number_at(program, bitmap, 4) != BITMAP_HEADER_SIZE ||
        number_at(program, bitmap + BITMAP_DEPTH, 2) != 32 || side > LARGEST_SIDE ||
        !holds(program, bitmap, BITMAP_HEADER_SIZE + side * (side * 4 + mask_row))) {
        return false;
    }
    uint8_t *pixels = program->bytes + bitmap + BITMAP_HEADER_SIZE;
    uint8_t *mask = memset(pixels + side * side * 4, 0, (size_t)(side * mask_row));
    for (int32_t y = (int32_t)side - 1; y >= 0; y--, mask += mask_row) {
        for (int32_t x = 0; x < (int32_t)side; x++) {
            LedgeColor color = fitted_pixel(icon, (int32_t)side, x, y);
            *pixels++ = (uint8_t)(color >> 8);
            *pixels++ = (uint8_t)(color >> 16);
            *pixels++ = (uint8_t)(color >> 24);
            *pixels++ = (uint8_t)color;
            mask[x / 8] |= (uint8_t)(color & 0xFF ? 0 : 0x80 >> x % 8);
        }
    }
    return true;
}

static bool paint_all(Program *program, uint64_t icons, const LedgeImage *icon) {
    uint32_t count = entry_count(program, icons);
    bool painted = count > 0;
    for (uint32_t index = 0; painted && index < count; index++) {
        uint64_t languages = follow(program, entry_at(icons, index));
        uint64_t address = number_at(program, follow(program, entry_at(languages, 0)), 4);
        painted = paint_bitmap(program, program->resources + address - program->resources_address, icon);
    }
    return painted;
}

bool windows_icon_paint(uint8_t *program, size_t length, const LedgeImage *icon) {
    Program file = {.bytes = program, .length = length};
    uint64_t header = number_at(&file, DOS_PE_OFFSET, 4);
    if (!holds(&file, header, PE_CHECKSUM + 4) || memcmp(program + header, "PE\0", 4) != 0 ||
        !find_resources(&file, header)) {
        return false;
    }
    for (uint32_t index = 0; index < entry_count(&file, file.resources); index++) {
        uint64_t entry = entry_at(file.resources, index);
        if (number_at(&file, entry, 4) == ICON_TYPE) {
            /* Only a driver must have a checksum, and none is better than a wrong one. */
            memset(program + header + PE_CHECKSUM, 0, 4);
            return paint_all(&file, follow(&file, entry), icon);
        }
    }
    return false;
}
