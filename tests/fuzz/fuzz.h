/* What the fuzz targets share. A target aborts when a promise is broken; the sanitizers catch the rest. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "ledge/load.h"
#include "ledge/tick.h"

#include <stdlib.h>

/* libFuzzer's names. Each target defines the first, and mutator.c the second. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t capacity);

/* An input's last bytes are also its buttons: this many, each held for a few ticks. */
#define FUZZ_BUTTON_BYTES 40

static inline void fuzz_require(bool kept, const char *promise) {
    if (!kept) {
        (void)fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

/* With the game's cast. */
LedgeLoadOptions fuzz_load_options(void);

/* Checks that a reader failed just if it gave an error, and that its messages can be shown. Frees them. */
void fuzz_check_messages(LedgeDiagnostics *diagnostics, bool succeeded);

/* Plays a level by an input's last bytes, and checks that a restored snapshot plays on in the same way. */
void fuzz_play(const LedgeLevel *level, LedgeProgress progress, const uint8_t *bytes, size_t length);

/* Adds something legal but extreme to the tree of a level, or of a file of definitions. */
void fuzz_add_extreme(LedgeJson *root, LedgeRandom *random);

#endif
