/* Stands in for libFuzzer in an ordinary build: gives a target each file of the folders that are named. */
#include "fuzz.h"

#include "ledge/file.h"

#include <stdlib.h>

static void run_file(const char *path) {
    LedgeDiagnostics diagnostics = {0};
    size_t length = 0;
    char *bytes = ledge_file_read(path, &length, &diagnostics);
    (void)fprintf(stderr, "%s\n", path);
    fuzz_check_messages(&diagnostics, true);
    LLVMFuzzerTestOneInput((const uint8_t *)bytes, length);
    free(bytes);
}

int main(int count, char **arguments) {
    for (int index = 1; index < count; index++) {
        char **names = ledge_folder_list(arguments[index], "");
        fuzz_require(names && names[0], "a folder of inputs has some");
        for (char **name = names; name && *name; name++) {
            char *path = ledge_path_join(arguments[index], *name);
            run_file(path);
            free(path);
        }
        free(names);
    }
    return EXIT_SUCCESS;
}
