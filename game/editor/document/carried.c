/* The definitions that go along with a copy, so that a level's own blocks and kinds can be pasted in another.
 */
#include "editor/document/state.h"

#include "link/link.h"

#include <string.h>

static const char *const tables[] = {"blocks", "entity_types"};

static bool has_name(const LedgeLevel *level, const char *name) {
    return ledge_level_find_block(level, name) != LEDGE_NONE ||
           ledge_level_find_kind(level, name) != LEDGE_NONE;
}

bool thing_is_known(const LedgeLevel *level, const char *thing) {
    return *thing == '{' ? kind_of_thing(level, thing) != NULL : has_name(level, thing);
}

/* Pictures and sounds often go by a block's name. */
static bool is_look(const LedgeJson *member) {
    const char *key = ledge_json_key(member);
    return key && (strcmp(key, "sprite") == 0 || strcmp(key, "sound") == 0);
}

/* Definitions on their way from one set of tables to another. */
typedef struct Picking {
    const LedgeJson *from;
    LedgeJson *to;
    const LedgeLevel *level; /* whose own names are passed over, or NULL */
} Picking;

/* Takes each definition that a value names, and all that those name in turn. */
static void pick_named(Picking picking, const LedgeJson *value) {
    const char *name = ledge_json_string(value);
    for (size_t index = 0; name && index < LEDGE_COUNT(tables); index++) {
        const LedgeJson *definition = ledge_json_get(ledge_json_get(picking.from, tables[index]), name);
        LedgeJson *table = ledge_json_get(picking.to, tables[index]);
        if (definition && !ledge_json_get(table, name) && !(picking.level && has_name(picking.level, name)) &&
            ledge_json_add_copy(table ? table : ledge_json_add_object(picking.to, tables[index]), name,
                                definition)) {
            pick_named(picking, definition);
        }
    }
    LEDGE_JSON_EACH(item, value) {
        if (!is_look(item)) {
            pick_named(picking, item);
        }
    }
}

void carry_definitions(const Reading *reading, LedgeJson *extra) {
    LedgeJson *all = link_gather_definitions(&reading->json);
    pick_named((Picking){all, extra, NULL}, ledge_json_get(extra, "legend"));
    pick_named((Picking){all, extra, NULL}, ledge_json_get(extra, "entities"));
    ledge_json_free(all);
}

/* ---- Pasting ---- */

static bool add_table(Document *document, const LedgeJson *additions) {
    const Reading *reading = parsed_reading(document);
    if (!reading) {
        return false;
    }
    const LedgeJson *table = ledge_json_get(reading->json.root, ledge_json_key(additions));
    JsonPatch edit = patch_of(reading);
    if (ledge_json_type(table) == LEDGE_JSON_OBJECT) {
        json_append(&edit, table, additions);
    } else if (!table) {
        json_set(&edit, reading->json.root, ledge_json_key(additions), additions);
    }
    return commit(document, &edit);
}

/* All of them, unless that would bring an error. */
static bool try_adding(Document *document, const LedgeJson *picked) {
    size_t errors = document_messages(document)->errors;
    Edit edit;
    if (!edit_begin(&edit, document, "Paste")) {
        return false;
    }
    bool added = true;
    LEDGE_JSON_EACH(table, picked) {
        added = added && add_table(document, table);
    }
    return edit_end(&edit, added && loaded_reading(document) && document_state(document) != DOCUMENT_BROKEN &&
                               document_messages(document)->errors <= errors);
}

static void remove_sprites(LedgeJson *value) {
    ledge_json_remove(value, ledge_json_get(value, "sprite"));
    LEDGE_JSON_EACH(item, value) {
        remove_sprites(item);
    }
}

typedef struct Adoption {
    Document *document;
    const LedgeJson *extra;
    LedgeJson *refused; /* an object with their names as its keys */
    bool has_lost_sprites;
} Adoption;

/* `entry` is a legend's value, or a listed entity. */
static void adopt_for(Adoption *adoption, const LedgeJson *entry) {
    Document *document = adoption->document;
    const char *name = ledge_json_string(ledge_json_string(entry) ? entry : ledge_json_get(entry, "type"));
    if (!name || ledge_json_get(adoption->refused, name)) {
        return;
    }
    LedgeJson *picked = ledge_json_new_object();
    pick_named((Picking){adoption->extra, picked, document_level(document)}, entry);
    if (ledge_json_first(picked) && !try_adding(document, picked)) {
        /* The pictures may be files of another folder. */
        remove_sprites(picked);
        adoption->has_lost_sprites |= try_adding(document, picked);
    }
    if (!has_name(document_level(document), name)) {
        ledge_json_add_boolean(adoption->refused, name, true);
    }
    ledge_json_free(picked);
}

void adopt_definitions(Document *document, const LedgeJson *extra) {
    Adoption adoption = {document, extra, ledge_json_new_object(), false};
    LEDGE_JSON_EACH(entry, ledge_json_get(extra, "legend")) {
        adopt_for(&adoption, entry);
    }
    LEDGE_JSON_EACH(entry, ledge_json_get(extra, "entities")) {
        adopt_for(&adoption, entry);
    }
    LedgeText names = {0};
    LEDGE_JSON_EACH(member, adoption.refused) {
        ledge_text_format(&names, "%s\"%s\"", names.length ? ", " : "", ledge_json_key(member));
    }
    if (names.length > 0) {
        notify(document, "Left out, for want of a room, a file or a plugin of the other level's: %s.",
               names.data);
    }
    if (adoption.has_lost_sprites) {
        notify(document, "Some pictures are files that this level cannot reach, so they were left out.");
    }
    ledge_text_free(&names);
    ledge_json_free(adoption.refused);
}
