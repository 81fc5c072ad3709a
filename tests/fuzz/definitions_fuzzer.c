/* A file of definitions: alone, and then included by a level that has every standard symbol. */
#include "fuzz.h"

#include "ledge/file.h"

#include <stdlib.h>
#include <unistd.h>

static const char level_text[] = "{\"include\": \"input.json\", \"tiles\": ["
                                 "\"..o.........\","
                                 "\"?BMH..==....\","
                                 "\"............\","
                                 "\".Po.<#>wk^.F\","
                                 "\"##B#########\"]}";

static void load(const char *path, const char *level_path, const uint8_t *bytes, size_t length) {
    LedgeLoadOptions options = fuzz_load_options();
    LedgeDiagnostics diagnostics = {0};
    LedgeLevel *definitions = ledge_definitions_load(path, &options, &diagnostics);
    fuzz_check_messages(&diagnostics, definitions != NULL);
    if (!definitions) {
        return;
    }
    ledge_level_destroy(definitions);
    LedgeLevel *level = ledge_level_load_string(level_path, level_text, &options, &diagnostics);
    fuzz_check_messages(&diagnostics, level != NULL);
    if (level) {
        fuzz_play(level, LEDGE_NEW_PROGRESS, bytes, length);
    }
    ledge_level_destroy(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const char *temporary = getenv("TMPDIR");
    char *folder = ledge_path_join(temporary ? temporary : "/tmp", "ledge_fuzz_XXXXXX");
    fuzz_require(folder && mkdtemp(folder), "there is a temporary folder");
    char *path = ledge_path_join(folder, "input.json");
    char *level_path = ledge_path_join(folder, "level.json");
    /* Not ledge_file_write, which waits for the disk. */
    FILE *file = path && level_path ? fopen(path, "wb") : NULL;
    fuzz_require(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0, "the input is saved");
    load(path, level_path, bytes, length);
    fuzz_require(unlink(path) == 0 && rmdir(folder) == 0, "a load leaves no file behind");
    free(level_path);
    free(path);
    free(folder);
    return 0;
}
