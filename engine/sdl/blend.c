#include "sdl/blend.h"

#include <string.h>

/* Eight pixels at once, in the vectors that gcc and clang provide on every processor. */
typedef uint32_t Pixels __attribute__((vector_size(32)));
typedef uint16_t Lanes __attribute__((vector_size(32)));

__attribute__((always_inline)) static inline void blend(LedgeColor *target, const LedgeColor *source,
                                                        int32_t count) {
    int32_t index = 0;
    for (; index + 8 <= count; index += 8) {
        Pixels over;
        Lanes under;
        memcpy(&over, source + index, sizeof over);
        memcpy(&under, target + index, sizeof under);
        Pixels clear = ~over & 255;
        Lanes share = (Lanes)(clear | clear << 16);
        Lanes low = (under & 255) * share;
        Lanes high = (under >> 8) * share;
        /* (x + 1 + x / 256) / 256 is x / 255. */
        over += (Pixels)((low + 1 + (low >> 8)) >> 8 | ((high + 1 + (high >> 8)) & 0xff00));
        memcpy(target + index, &over, sizeof over);
    }
    for (; index < count; index++) {
        target[index] = source[index] + ledge_color_fade(target[index], ~source[index] & 255);
    }
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void blend_with_avx2(LedgeColor *target, const LedgeColor *source,
                                                            int32_t count) {
    blend(target, source, count);
}
#endif

void ledge_blend_row(LedgeColor *target, const LedgeColor *source, int32_t count) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        blend_with_avx2(target, source, count);
        return;
    }
#endif
    blend(target, source, count);
}
