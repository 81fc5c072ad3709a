#include "saves/settings.h"

#include "ledge/audio.h"
#include "saves/bindings_json.h"

#include <stdlib.h>
#include <string.h>

const char *const hero_names[] = {"pip", "wren", NULL};

/* Each field but the bindings. */
static const LedgeParameter settings_parameters[] = {
    {LEDGE_PARAMETER(Settings, hero, LEDGE_CHOICE), .choices = hero_names},
    {LEDGE_PARAMETER(Settings, music_volume, LEDGE_INTEGER), .maximum = LEDGE_AUDIO_FULL_VOLUME,
     .initial = 80},
    {LEDGE_PARAMETER(Settings, effects_volume, LEDGE_INTEGER), .maximum = LEDGE_AUDIO_FULL_VOLUME,
     .initial = 80},
    {LEDGE_PARAMETER(Settings, full_screen, LEDGE_BOOLEAN)},
    {LEDGE_PARAMETER(Settings, shake_and_flash, LEDGE_BOOLEAN), .initial = true},
    {LEDGE_PARAMETER(Settings, ghost, LEDGE_BOOLEAN), .initial = true},
    {LEDGE_PARAMETER(Settings, keep_power_ups, LEDGE_BOOLEAN), .initial = true},
    {LEDGE_PARAMETER(Settings, speed, LEDGE_INTEGER), .minimum = SLOWEST_SPEED, .maximum = FULL_SPEED,
     .initial = FULL_SPEED},
    {LEDGE_PARAMETER(Settings, endless_lives, LEDGE_BOOLEAN)},
    {0},
};

static void set_defaults(Settings *settings) {
    ledge_parameters_initialise(settings_parameters, settings);
    settings->bindings = default_bindings;
}

static void read_settings(void *target, const LedgeDocument *document) {
    Settings *settings = target;
    ledge_json_read_struct(document, document->root, settings_parameters, device_keys, settings,
                           &settings->names);
    bindings_read(&settings->bindings, &settings->names, document, document->root);
    for (LedgeDevice device = 0; device_keys[device]; device++) {
        const LedgeJson *object = ledge_json_get(document->root, device_keys[device]);
        /* Release 1.0 had no such button, so its files may use the default keys for something else. */
        if (!ledge_json_get(object, control_names[ACTION_ROW])) {
            bindings_give_free(&settings->bindings, ACTION_ROW, device);
        }
    }
}

static void take_if_changed(Settings *merged, const Settings *settings, const LedgeParameter *field) {
    size_t size = field->type == LEDGE_BOOLEAN ? sizeof(bool) : sizeof(int32_t);
    const void *value = ledge_parameter_field(field, settings);
    if (memcmp(value, ledge_parameter_field(field, settings->unchanged), size) != 0) {
        memcpy((char *)merged + field->offset, value, size);
    }
}

static bool are_same_names(const char *const *first, const char *const *second) {
    size_t index = 0;
    while (index < LEDGE_BINDING_LIMIT && first[index] && second[index] &&
           strcmp(first[index], second[index]) == 0) {
        index++;
    }
    return index == LEDGE_BINDING_LIMIT || (!first[index] && !second[index]);
}

/* If both games have given one key to different controls, this game's bindings stand whole. */
static void take_changed_bindings(Bindings *merged, Settings *settings, LedgeDevice device) {
    const size_t size = LEDGE_BINDING_LIMIT * sizeof(const char *);
    bool changed[REBINDABLE_COUNT];
    for (size_t row = 0; row < REBINDABLE_COUNT; row++) {
        changed[row] = !are_same_names(bindings_names(&settings->bindings, row, device),
                                       bindings_names(&settings->unchanged->bindings, row, device));
        if (changed[row]) {
            memset(bindings_names(merged, row, device), 0, size);
        }
    }
    bool clash = false;
    for (size_t row = 0; row < REBINDABLE_COUNT; row++) {
        const char **names = bindings_names(&settings->bindings, row, device);
        for (size_t index = 0; changed[row] && index < LEDGE_BINDING_LIMIT && names[index]; index++) {
            clash |= bindings_have(merged, device, names[index]);
        }
    }
    for (size_t row = 0; row < REBINDABLE_COUNT; row++) {
        if (changed[row] || clash) {
            memcpy(bindings_names(merged, row, device), bindings_names(&settings->bindings, row, device),
                   size);
        }
    }
}

/* What the file holds, beside the settings that are in use. */
typedef struct Merge {
    Settings stored; /* first, for read_settings */
    Settings *own;
} Merge;

static Settings *merge_changes(Merge *merge) {
    for (const LedgeParameter *field = settings_parameters; field->name; field++) {
        take_if_changed(&merge->stored, merge->own, field);
    }
    for (LedgeDevice device = 0; device_keys[device]; device++) {
        take_changed_bindings(&merge->stored.bindings, merge->own, device);
    }
    return &merge->stored;
}

static void write_settings(void *target, LedgeJson *root, bool merging) {
    Merge *merge = target;
    Settings *settings = merging && merge->own->unchanged ? merge_changes(merge) : merge->own;
    ledge_json_add_struct(root, settings_parameters, settings);
    bindings_write(&settings->bindings, root);
}

static const StoredFormat settings_format = {"settings.json", read_settings, write_settings, NULL};

static void note_unchanged(Settings *settings) {
    if (settings->unchanged) {
        *settings->unchanged = *settings;
    }
}

void settings_load(Settings *settings, const char *folder, LedgeDiagnostics *diagnostics) {
    *settings = (Settings){.unchanged = malloc(sizeof *settings)};
    set_defaults(settings);
    if (!stored_file_open(&settings->file, &settings_format, folder, settings, diagnostics)) {
        set_defaults(settings);
    }
    note_unchanged(settings);
}

void settings_write(Settings *settings, LedgeDiagnostics *diagnostics) {
    Merge merge = {.own = settings};
    set_defaults(&merge.stored);
    if (stored_file_update(&settings->file, &merge, diagnostics)) {
        note_unchanged(settings);
    }
    ledge_arena_free(&merge.stored.names);
}

void settings_free(Settings *settings) {
    stored_file_free(&settings->file);
    free(settings->unchanged);
    ledge_arena_free(&settings->names);
}
