/* A level in any format: Ledge's own, text, PythonSuperMario or Tiled. The seeds decide which is explored. */
#include "fuzz.h"

/* The input may name the files beside this path. */
#define LEVEL_PATH SOURCE_ROOT "/tests/fuzz/inputs/level/input"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    LedgeLoadOptions options = fuzz_load_options();
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *level = ledge_level_load_bytes(LEVEL_PATH, bytes, length, &options, &diagnostics);
    fuzz_check_messages(&diagnostics, level != NULL);
    if (level) {
        fuzz_play(level, LEDGE_NEW_PROGRESS, bytes, length);
    }
    ledge_level_destroy(level);
    return 0;
}
