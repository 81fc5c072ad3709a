/* The root of a pack file. The library's loader reads "include" and "means", as it loads each level. */
#include "pack/keys.h"

#define PACK_FORMAT 1

/* Those that are not its identity's. */
static const char *const keys[] = {"include", "plugins", "art_tile", "levels", "keep", "map", "means", NULL};

static bool open_file(const PackReader *reader, const char *path, LedgeDocument *document) {
    reader->pack->file = path;
    return ledge_document_read(document, path, reader->diagnostics) &&
           ledge_document_check_format(document, PACK_FORMAT) == LEDGE_FORMAT_READABLE;
}

static bool close_file(LedgeDocument *document) {
    bool sound = ledge_document_is_sound(document);
    ledge_document_free(document);
    return sound;
}

bool pack_read_file(const PackReader *reader, const char *path) {
    reader->pack->kind = PACK_FILE;
    LedgeDocument document;
    if (open_file(reader, path, &document) && ledge_pack_check_plugins(&document, &reader->options)) {
        pack_read_course(reader, &document);
        pack_read_identity(reader, &document, keys);
    }
    return close_file(&document);
}

bool pack_read_identity_alone(const PackReader *reader, const char *path) {
    LedgeDocument document;
    if (open_file(reader, path, &document)) {
        pack_read_identity(reader, &document, keys);
    }
    return close_file(&document);
}
