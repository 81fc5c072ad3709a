#include "saves/friend_bindings.h"

#include "saves/bindings_json.h"

#include <string.h>

static const char *const friend_keys[] = {"second", "third", "fourth", NULL};

/* In the order of the buttons. The second player's leave the first their W, A, S and D. None is Ctrl, which
 * would make a browser's shortcut of another player's key. */
static const char *const default_keys[FRIEND_LIMIT][BUTTON_ROW_COUNT] = {
    {"Left", "Right", "Up", "Down", ".", ",", "/"},
    {"J", "L", "I", "K", "H", "G", "Y"},
    {"Keypad 4", "Keypad 6", "Keypad 8", "Keypad 5", "Keypad 0", "Keypad 1", "Keypad 2"},
};

Bindings friend_default_bindings(size_t index) {
    Bindings bindings = default_bindings;
    memset(&bindings.rows[BUTTON_ROW_COUNT], 0,
           (REBINDABLE_COUNT - BUTTON_ROW_COUNT) * sizeof *bindings.rows);
    for (size_t row = 0; row < BUTTON_ROW_COUNT; row++) {
        memset(bindings.rows[row].keys, 0, sizeof bindings.rows[row].keys);
        bindings.rows[row].keys[0] = default_keys[index][row];
    }
    return bindings;
}

static void set_defaults(FriendBindings *friends) {
    for (size_t index = 0; index < FRIEND_LIMIT; index++) {
        friends->items[index] = friend_default_bindings(index);
    }
}

static void read_friends(void *target, const LedgeDocument *document) {
    FriendBindings *friends = target;
    ledge_json_check_keys(document, document->root, NULL, friend_keys);
    for (size_t index = 0; index < FRIEND_LIMIT; index++) {
        const LedgeJson *object = ledge_json_get(document->root, friend_keys[index]);
        ledge_json_check_keys(document, object, NULL, device_keys);
        bindings_read(&friends->items[index], &friends->names, document, object);
    }
}

/* What the file holds, beside the bindings that are in use. */
typedef struct Merge {
    FriendBindings stored; /* first, for read_friends */
    FriendBindings *own;
    size_t changed;
} Merge;

static void write_friends(void *target, LedgeJson *root, bool merging) {
    Merge *merge = target;
    for (size_t index = 0; index < FRIEND_LIMIT; index++) {
        FriendBindings *from = merging && index != merge->changed ? &merge->stored : merge->own;
        bindings_write(&from->items[index], ledge_json_add_object(root, friend_keys[index]));
    }
}

static const StoredFormat format = {"players.json", read_friends, write_friends, NULL};

void friend_bindings_load(FriendBindings *friends, const char *folder, LedgeDiagnostics *diagnostics) {
    *friends = (FriendBindings){0};
    set_defaults(friends);
    if (!stored_file_open(&friends->file, &format, folder, friends, diagnostics)) {
        set_defaults(friends);
    }
}

void friend_bindings_write(FriendBindings *friends, size_t index, LedgeDiagnostics *diagnostics) {
    Merge merge = {.own = friends, .changed = index};
    set_defaults(&merge.stored);
    stored_file_update(&friends->file, &merge, diagnostics);
    ledge_arena_free(&merge.stored.names);
}

void friend_bindings_free(FriendBindings *friends) {
    stored_file_free(&friends->file);
    ledge_arena_free(&friends->names);
}
