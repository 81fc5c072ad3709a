#include "saves/bindings_json.h"

#include <string.h>

const char *const device_keys[] = {[LEDGE_DEVICE_KEYBOARD] = "keyboard", [LEDGE_DEVICE_PAD] = "pad", NULL};

static void read_binding(Bindings *bindings, LedgeArena *arena, const LedgeDocument *document,
                         const LedgeJson *array, size_t row, LedgeDevice device) {
    if (!ledge_json_expect(document, array, LEDGE_JSON_ARRAY)) {
        return;
    }
    const char **names = bindings_names(bindings, row, device);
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
            names[count++] = ledge_arena_copy_text(arena, name);
        }
    }
}

void bindings_read(Bindings *bindings, LedgeArena *arena, const LedgeDocument *document,
                   const LedgeJson *object) {
    for (LedgeDevice device = 0; device_keys[device]; device++) {
        const LedgeJson *rows = ledge_json_get(object, device_keys[device]);
        ledge_json_check_keys(document, rows, NULL, control_names);
        for (size_t row = 0; row < REBINDABLE_COUNT; row++) {
            read_binding(bindings, arena, document, ledge_json_get(rows, control_names[row]), row, device);
        }
    }
}

void bindings_write(Bindings *bindings, LedgeJson *object) {
    for (LedgeDevice device = 0; device_keys[device]; device++) {
        LedgeJson *rows = ledge_json_add_object(object, device_keys[device]);
        for (size_t row = 0; row < REBINDABLE_COUNT; row++) {
            LedgeJson *array = ledge_json_add_array(rows, control_names[row]);
            const char **names = bindings_names(bindings, row, device);
            for (size_t index = 0; index < LEDGE_BINDING_LIMIT && names[index]; index++) {
                ledge_json_add_string(array, NULL, names[index]);
            }
        }
    }
}
