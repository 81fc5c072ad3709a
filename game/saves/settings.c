#include "saves/settings.h"

#include "ledge/audio.h"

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

static const char *const device_keys[] = {
    [LEDGE_DEVICE_KEYBOARD] = "keyboard", [LEDGE_DEVICE_PAD] = "pad", NULL};

static void set_defaults(Settings *settings) {
    ledge_parameters_initialise(settings_parameters, settings);
    settings->bindings = default_bindings;
}

static void read_binding(Settings *settings, const LedgeDocument *document, const LedgeJson *array,
                         size_t row, LedgeDevice device) {
    if (!ledge_json_expect(document, array, LEDGE_JSON_ARRAY)) {
        return;
    }
    const char **names = bindings_names(&settings->bindings, row, device);
    memset(names, 0, LEDGE_BINDING_LIMIT * sizeof *names);
    size_t count = 0;
    LEDGE_JSON_EACH(item, array) {
        const char *name;
        if (!ledge_json_read_string(document, item, &name)) {
            continue;
        }
        if (!ledge_input_is_name(device, name)) {
            ledge_json_error(document, item, "unknown %s \"%s\"",
                             device == LEDGE_DEVICE_PAD ? "button" : "key", name);
        } else if (count == LEDGE_BINDING_LIMIT) {
            ledge_json_error(document, item, "a control has at most %d bindings", LEDGE_BINDING_LIMIT);
        } else {
            names[count++] = ledge_arena_copy_text(&settings->names, name);
        }
    }
}

static void read_settings(void *target, const LedgeDocument *document) {
    Settings *settings = target;
    ledge_json_read_struct(document, document->root, settings_parameters, device_keys, settings,
                           &settings->names);
    for (LedgeDevice device = 0; device_keys[device]; device++) {
        const LedgeJson *object = ledge_json_get(document->root, device_keys[device]);
        ledge_json_check_keys(document, object, NULL, control_names);
        for (size_t row = 0; row < REBINDABLE_COUNT; row++) {
            read_binding(settings, document, ledge_json_get(object, control_names[row]), row, device);
        }
        /* Release 1.0 had no such button, so its files may use the default keys for something else. */
        if (!ledge_json_get(object, control_names[ACTION_ROW])) {
            bindings_give_free(&settings->bindings, ACTION_ROW, device);
        }
    }
}

void settings_load(Settings *settings, const char *folder, LedgeDiagnostics *diagnostics) {
    *settings = (Settings){0};
    set_defaults(settings);
    if (!stored_file_open(&settings->file, folder, "settings.json", read_settings, settings, diagnostics)) {
        set_defaults(settings);
    }
}

void settings_write(Settings *settings, LedgeDiagnostics *diagnostics) {
    LedgeJson *root = stored_file_new_root();
    ledge_json_add_struct(root, settings_parameters, settings);
    for (LedgeDevice device = 0; device_keys[device]; device++) {
        LedgeJson *object = ledge_json_add_object(root, device_keys[device]);
        for (size_t row = 0; row < REBINDABLE_COUNT; row++) {
            LedgeJson *array = ledge_json_add_array(object, control_names[row]);
            const char **names = bindings_names(&settings->bindings, row, device);
            for (size_t index = 0; index < LEDGE_BINDING_LIMIT && names[index]; index++) {
                ledge_json_add_string(array, NULL, names[index]);
            }
        }
    }
    stored_file_write(&settings->file, root, diagnostics);
}

void settings_free(Settings *settings) {
    stored_file_free(&settings->file);
    ledge_arena_free(&settings->names);
}
