#include "load/assets/captions.h"

#include "ledge/file.h"
#include "ledge/pack.h"
#include "load/loader.h"

#include <string.h>

enum {
    LONGEST_CAPTION = 10000 /* characters */
};

/* The pictures' mistakes are reported by whoever reads them to draw. */
static LedgeSprites *read_fonts(Loader *loader) {
    if (!loader->has_read_fonts) {
        loader->has_read_fonts = true;
        const char *index =
            ledge_loader_adopt(loader, ledge_path_join(loader->assets, "sprites/sprites.json"));
        loader->fonts = index ? ledge_sprites_load(index, NULL) : NULL;
        ledge_sprites_set_pack(loader->fonts, loader->main ? loader->main->pack_folder : NULL, NULL);
    }
    return loader->fonts;
}

void ledge_loader_check_lettering(const LevelFile *file, const LedgeJson *value) {
    const char *text = ledge_json_string(value);
    bool is_ascii = !text || ledge_utf8_count(text, strlen(text)) == strlen(text);
    if (!is_ascii) {
        ledge_pack_check_text(read_fonts(file->loader), file->document, value);
    }
}

bool ledge_loader_read_caption(LevelFile *file, const LedgeJson *value, const char **caption) {
    const char *text = NULL;
    if (ledge_json_is_true(value) && strcmp(ledge_json_key(value), "say") == 0) {
        ledge_json_error(file->document, value,
                         "\"say\" must be the words, or {} for the entity's own \"text\"");
        return false;
    }
    if (!ledge_json_read_string(file->document, value, &text)) {
        return false;
    }
    if (ledge_utf8_count(text, strlen(text)) > LONGEST_CAPTION) {
        ledge_json_error(file->document, value, "\"%s\" has more than the limit of 10,000 characters",
                         ledge_json_key(value));
        return false;
    }
    ledge_loader_check_lettering(file, value);
    *caption = ledge_loader_keep(file->loader, text);
    return *caption != NULL;
}
