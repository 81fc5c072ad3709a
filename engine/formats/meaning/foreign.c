/* Another game's properties may have Ledge's names and mean something else: a "music" that is a number, a
 * "speed" in pixels a second, a "door" that leads to another map. Only the loader knows what it takes, so the
 * level is tried out on it, in a copy where each doubtful value is alone on a line of a blank source. The
 * line of an error then tells which value to leave out. */
#include "formats/meaning/entities.h"
#include "formats/meaning/internal.h"

#include <stdlib.h>
#include <string.h>

/* Leaving one value out may show up the next. */
#define TRIAL_LIMIT 12

typedef struct Doubt {
    LedgeJson *owner, *value; /* in the real tree; with no owner the value is an entity */
    const char *kind;
    const char *error; /* or NULL */
} Doubt;

typedef struct Trial {
    Meanings *meanings;
    LEDGE_LIST(Doubt) doubts;
} Trial;

static const char *const certain_keys[] = {"type",     "at",    "extends", "tiles",
                                           "entities", "areas", "legend",  NULL};

static void doubt(Trial *trial, LedgeJson *owner, LedgeJson *value, LedgeJson *copy, const char *kind) {
    if (ledge_meanings_have_memory(trial->meanings,
                                   LEDGE_LIST_APPEND(trial->doubts, (Doubt){owner, value, kind, NULL}))) {
        ledge_json_place(copy, trial->doubts.count);
    }
}

static void doubt_members(Trial *trial, LedgeJson *owner, const LedgeJson *copy, const char *kind) {
    LedgeJson *twin = ledge_json_first(copy);
    LEDGE_JSON_EACH(member, ledge_json_type(owner) == LEDGE_JSON_OBJECT ? owner : NULL) {
        const char *key = ledge_json_key(member);
        bool defines = !kind && ledge_json_type(member) == LEDGE_JSON_OBJECT &&
                       (strcmp(key, "blocks") == 0 || strcmp(key, "entity_types") == 0);
        if (!defines && !ledge_name_is_listed(key, certain_keys)) {
            doubt(trial, owner, member, twin, kind);
        }
        twin = ledge_json_next(twin);
    }
}

static void doubt_room(Trial *trial, LedgeJson *room, const LedgeJson *copy) {
    const Meanings *meanings = trial->meanings;
    if (!meanings->strict) {
        doubt_members(trial, room, copy, NULL);
    }
    LedgeJson *twin = ledge_json_first(ledge_json_get(copy, "entities"));
    LEDGE_JSON_EACH(entity, ledge_json_get(room, "entities")) {
        const char *kind = ledge_json_string(ledge_json_get(entity, "type"));
        if (!meanings->strict && ledge_meanings_role(meanings, kind, SUBJECT_OBJECT) != ROLE_START) {
            doubt(trial, NULL, entity, twin, kind);
        }
        doubt_members(trial, ledge_entity_is_left_out(entity) ? NULL : entity, twin, kind);
        twin = ledge_json_next(twin);
    }
}

static void doubt_level(Trial *trial, const LedgeJson *copy) {
    const Meanings *meanings = trial->meanings;
    doubt_room(trial, meanings->level, copy);
    const LedgeJson *twin = ledge_json_first(ledge_json_get(copy, "areas"));
    LEDGE_JSON_EACH(room, ledge_json_get(meanings->level, "areas")) {
        doubt_room(trial, room, twin);
        twin = ledge_json_next(twin);
    }
    twin = ledge_json_first(ledge_json_get(copy, "blocks"));
    LEDGE_JSON_EACH(block, meanings->strict ? NULL : ledge_json_get(meanings->level, "blocks")) {
        const char *base = ledge_json_string(ledge_json_get(block, "extends"));
        doubt_members(trial, base ? block : NULL, twin, base);
        twin = ledge_json_next(twin);
    }
}

static void try_level(Trial *trial, LedgeDiagnostics *found) {
    const Meanings *meanings = trial->meanings;
    LedgeJson *holder = ledge_json_new_array();
    LedgeJson *copy = ledge_json_place(ledge_json_add_copy(holder, NULL, meanings->level), 0);
    doubt_level(trial, copy);
    LedgeText lines = {0};
    ledge_text_append_repeated(&lines, '\n', trial->doubts.count + 1);
    LedgeDocument document;
    ledge_document_start(&document, found);
    if (trial->doubts.count > 0 && !lines.failed &&
        ledge_source_from_bytes(&document.source, ledge_meanings_home(meanings), lines.data, lines.length,
                                found)) {
        LedgeLoadOptions options = {.extensions = meanings->options->extensions,
                                    .assets = meanings->options->assets};
        document.root = ledge_meanings_compose(meanings, copy, true);
        ledge_level_destroy(document.root ? ledge_level_from_document(&document, &options) : NULL);
    }
    ledge_document_free(&document);
    ledge_text_free(&lines);
    ledge_json_free(holder);
}

/* In a map that was exported, only a key that is nothing like one of Ledge's is foreign. */
static bool is_foreign(const Meanings *meanings, const char *error) {
    return !meanings->strict ||
           (strncmp(error, "unknown key", strlen("unknown key")) == 0 && !strstr(error, "did you mean"));
}

/* Whether this is the first of its kind. One that is not is left out too if the errors were too many to list.
 */
static bool is_first(Meanings *meanings, const Doubt *doubt, NameTable *refused, bool remember) {
    LedgeText key = {0};
    ledge_text_format(&key, "%s:%s", doubt->kind ? doubt->kind : "",
                      doubt->owner ? ledge_json_key(doubt->value) : "");
    bool first = ledge_names_find(refused, ledge_text_string(&key)) == LEDGE_NONE;
    if (first && remember) {
        ledge_meanings_have_memory(
            meanings, ledge_names_set(refused, ledge_meanings_keep(meanings, ledge_text_string(&key)), 0));
    }
    ledge_text_free(&key);
    return first;
}

static void warn(const Meanings *meanings, const Doubt *doubt) {
    if (doubt->owner && doubt->kind &&
        ledge_meanings_blame_said(meanings, doubt->kind, ledge_json_key(doubt->value), doubt->error)) {
        return;
    }
    if (!doubt->owner) {
        ledge_json_warning(meanings->document, doubt->value, "this \"%s\" is only drawn: %s", doubt->kind,
                           doubt->error);
    } else if (doubt->kind) {
        ledge_json_warning(meanings->document, doubt->value, "the property \"%s\" of \"%s\" is left out: %s",
                           ledge_json_key(doubt->value), doubt->kind, doubt->error);
    } else {
        ledge_json_warning(meanings->document, doubt->value, "the property \"%s\" is left out: %s",
                           ledge_json_key(doubt->value), doubt->error);
    }
}

/* Returns whether anything was left out. An entity's error may follow from a property's, so those go first.
 */
static bool leave_out_refused(Trial *trial, const LedgeDiagnostics *found, NameTable *refused) {
    Meanings *meanings = trial->meanings;
    bool any = false;
    bool properties = false;
    for (size_t index = 0; index < found->count; index++) {
        const LedgeDiagnostic *item = &found->items[index];
        if (item->severity == LEDGE_ERROR && item->line > 1 && item->line - 2 < trial->doubts.count &&
            strcmp(item->path, ledge_meanings_home(meanings)) == 0 && is_foreign(meanings, item->text)) {
            trial->doubts.items[item->line - 2].error = item->text;
            properties |= trial->doubts.items[item->line - 2].owner != NULL;
            any = true;
        }
    }
    for (uint32_t index = 0; any && index < trial->doubts.count; index++) {
        const Doubt *doubt = &trial->doubts.items[index];
        if ((doubt->owner != NULL) != properties) {
            continue;
        }
        bool first = is_first(meanings, doubt, refused, doubt->error != NULL);
        if (first && doubt->error) {
            warn(meanings, doubt);
        }
        bool goes = doubt->error || (!first && found->errors > LEDGE_DIAGNOSTICS_LIMIT);
        if (goes && doubt->owner) {
            ledge_json_remove(doubt->owner, doubt->value);
        } else if (goes) {
            ledge_entity_leave_out(doubt->value);
        }
    }
    return any;
}

void ledge_meanings_leave_out_foreign(Meanings *meanings) {
    NameTable refused = {0};
    bool changed = ledge_document_is_sound(meanings->document);
    for (int count = 0; changed && count < TRIAL_LIMIT; count++) {
        Trial trial = {.meanings = meanings};
        LedgeDiagnostics found = {0};
        try_level(&trial, &found);
        changed = leave_out_refused(&trial, &found, &refused);
        ledge_diagnostics_free(&found);
        free(trial.doubts.items);
    }
    ledge_names_free(&refused);
}
