#include "support/loading.h"

#include "ledge/cast.h"
#include "support/messages.h"
#include "support/scratch_folder.h"

LedgeLevel *loading_assert(const char *json, const LedgeLoadOptions *options, const char *messages,
                           const char *file, int line) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    LedgeLoadOptions chosen = options ? *options : (LedgeLoadOptions){0};
    chosen.extensions = chosen.extensions ? chosen.extensions : extensions;
    LedgeDiagnostics diagnostics = {0};
    LedgeText text = {0};
    LedgeLevel *level =
        ledge_level_load_string("a.json", messages_requote(&text, json), &chosen, &diagnostics);
    ledge_text_free(&text);
    bool refused = diagnostics.errors > 0;
    messages_assert(&diagnostics, messages, file, line);
    _assert_true(refused == !level, "there is a level unless there is an error", file, line);
    return level;
}

void loading_assert_cases(const LoadCase *cases, size_t count) {
    for (size_t index = 0; index < count; index++) {
        ledge_level_destroy(assert_load(cases[index].json, NULL, cases[index].messages));
    }
}

void loading_write(const char *path, const char *json) {
    LedgeText text = {0};
    scratch_folder_write(path, messages_requote(&text, json));
    ledge_text_free(&text);
}
