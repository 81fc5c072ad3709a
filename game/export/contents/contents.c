/* Checks a game, and gathers all that goes into its export. */
#include "export/contents/survey.h"

#include "ledge/pack.h"
#include "os/files.h"

#include <stdlib.h>

/* A file's name, which may stand in for it, need not be UTF-8. */
static const char *clean_title(Bundle *bundle, const char *title) {
    if (!title[strspn(title, " \t\r\n")]) {
        return "Untitled";
    }
    LedgeText text = {0};
    for (uint32_t character; (character = ledge_utf8_next(&title));) {
        ledge_text_append_character(&text, character < ' ' ? ' ' : character);
    }
    return bundle_keep(bundle, ledge_text_take(&text));
}

static void add_plugins(Contents *contents, const char *const *paths) {
    Bundle *bundle = &contents->bundle;
    for (size_t index = 0; paths && paths[index]; index++) {
        const char *name = bundle_format(bundle, "plugins/%zu-%s", index + 1, ledge_path_name(paths[index]));
        bundle_add_copy(bundle, name, paths[index]);
        bundle_has_memory(bundle, LEDGE_LIST_APPEND(contents->plugins, name));
    }
}

bool contents_gather(Contents *contents, const char *path, const LedgeLoadOptions *options,
                     const char *const *plugins, LedgeDiagnostics *diagnostics) {
    *contents = (Contents){.bundle.diagnostics = diagnostics};
    Bundle *bundle = &contents->bundle;
    if (ledge_os_is_stream(path)) {
        ledge_report_file(diagnostics, LEDGE_ERROR, path, "only a file or a folder can be exported");
        return false;
    }
    Survey survey = {bundle, *options, .needs.bundle = bundle, .game = ledge_pack_find(path),
                     .contents = contents};
    survey.options.record = &survey.record;
    survey.needs.wants_all = plugins && plugins[0];
    if (!plugins) {
        survey_refuse_plugins(&survey, survey.game ? join(&survey, survey.game, LEDGE_PACK_FILE) : path);
    }
    const char *title = bundle_is_sound(bundle) ? survey_load(&survey, path) : NULL;
    contents->title = clean_title(bundle, title ? title : "");
    if (bundle_is_sound(bundle)) {
        survey_gather(&survey, contents, path);
        add_plugins(contents, plugins);
    }
    ledge_sprites_destroy(survey.sprites);
    pack_free(&survey.pack);
    needs_free(&survey.needs);
    ledge_load_record_free(&survey.record);
    free(survey.game);
    return bundle_is_sound(bundle);
}

void contents_free(Contents *contents) {
    bundle_free(&contents->bundle);
    free(contents->plugins.items);
    free(contents->outside.items);
    free(contents->icon.pixels);
}
