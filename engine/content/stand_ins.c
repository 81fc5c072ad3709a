/* Keeping the shipped art from showing through a game's own. */
#include "content/sprites.h"

#include "content/poses.h"
#include "ledge/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define NAME_SIZE 256

/* Shipped sprites that show another in some state or place, though their names have no dot to say so. */
static const struct {
    const char *name, *state;
} other_states[] = {
    {"coin", "coin_pop"},
    {"coin", "hud.coin"},
    {"gem", "hud.gem"},
    {"key", "hud.key"},
    {"heart", "hud.heart"},
    {"spring", "spring_pressed"},
    {"crumbling", "crumbling_shaking"},
    {"checkpoint", "checkpoint_reached"},
    {"ladder", "ladder_top"},
    {"plate", "plate_down"},
    {"timed_switch", "timed_switch_pressed"},
    {"bridge_lever", "bridge_lever_pulled"},
};

static void add_stand_in(LedgeSprites *sprites, const SpriteEntry *source, const char *name) {
    LedgeSprite sprite = source->sprite;
    sprite.name = name;
    if (!ledge_sprite_table_find(&sprites->own, name)) {
        ledge_sprite_table_define(sprites, &sprites->own, &sprite);
    }
}

static bool is_shipped_family(const LedgeSprites *sprites, const char *root) {
    size_t length = strlen(root);
    for (uint32_t index = 0; index < sprites->shipped.count; index++) {
        const char *name = ledge_path_name(sprites->shipped.items[index]->sprite.name);
        if (strncmp(name, root, length) == 0 && (name[length] == '.' || !name[length])) {
            return true;
        }
    }
    return false;
}

/* "bat.fly" alone makes a sprite "bat". "walker.walk" replaces the whole walker, but "walker.squashed" only
 * itself. Where there are several, the one that is most at rest is taken. */
static void add_whole(LedgeSprites *sprites, const SpriteTable *given, uint32_t first) {
    const char *name = given->items[first]->sprite.name;
    const char *dot = strchr(ledge_path_name(name), '.');
    char root[NAME_SIZE];
    (void)snprintf(root, sizeof root, "%.*s", dot ? (int)(dot - name) : 0, name);
    if (!dot || isdigit((unsigned char)dot[1]) || dot - name >= NAME_SIZE ||
        ledge_sprite_table_find(&sprites->own, root)) {
        return;
    }
    size_t length = strlen(root) + 1;
    const SpriteEntry *best = given->items[first];
    for (uint32_t index = first; index < given->count; index++) {
        const SpriteEntry *other = given->items[index];
        if (strncmp(other->sprite.name, name, length) != 0) {
            break;
        }
        if (ledge_pose_restlessness(other->sprite.name + length) <
            ledge_pose_restlessness(best->sprite.name + length)) {
            best = other;
        }
    }
    if (ledge_pose_restlessness(best->sprite.name + length) < LEDGE_POSE_RESTLESS ||
        !is_shipped_family(sprites, ledge_path_name(root))) {
        add_stand_in(sprites, best, root);
    }
}

static void add_other_states(LedgeSprites *sprites, const SpriteEntry *entry) {
    const char *name = entry->sprite.name;
    const char *plain = ledge_path_name(name);
    for (size_t index = 0; index < LEDGE_COUNT(other_states); index++) {
        char state[NAME_SIZE];
        if (strcmp(plain, other_states[index].name) == 0) {
            (void)snprintf(state, sizeof state, "%.*s%s", (int)(plain - name), name,
                           other_states[index].state);
            add_stand_in(sprites, entry, state);
        }
    }
}

void ledge_sprites_add_stand_ins(LedgeSprites *sprites) {
    SpriteTable given = {0};
    for (uint32_t index = 0; index < sprites->own.count; index++) {
        if (sprites->own.items[index]->defined) {
            /* NOLINTNEXTLINE(bugprone-sizeof-expression): it is a list of pointers. */
            (void)LEDGE_LIST_APPEND(given, sprites->own.items[index]);
        }
    }
    for (uint32_t index = 0; index < given.count; index++) {
        add_whole(sprites, &given, index);
        add_other_states(sprites, given.items[index]);
    }
    free(given.items);
}

/* Whether the game has the first `length` bytes of a name, followed by `ending`. */
static bool has_own(const LedgeSprites *sprites, const char *theme, const char *name, size_t length,
                    const char *ending) {
    char themed[NAME_SIZE];
    size_t start = theme ? strlen(theme) + 1 : 0;
    int size = snprintf(themed, sizeof themed, "%s%s%.*s%s", theme ? theme : "", theme ? "/" : "",
                        (int)length, name, ending);
    return (size_t)size < sizeof themed && (ledge_sprite_table_find(&sprites->own, themed) ||
                                            ledge_sprite_table_find(&sprites->own, themed + start));
}

/* These words only sort names: "icon.lock" is no state of a game's "icon". */
static size_t heading_length(const char *name) {
    static const char *const headings[] = {"hud.", "icon.", "map."};
    for (size_t index = 0; index < LEDGE_COUNT(headings); index++) {
        if (strncmp(name, headings[index], strlen(headings[index])) == 0) {
            return strlen(headings[index]);
        }
    }
    return 0;
}

bool ledge_sprites_cover(const LedgeSprites *sprites, const char *theme, const char *name) {
    /* The shipped fonts supply the letters that a game's own lacks. */
    if (!sprites->own.count || strncmp(name, "font.", strlen("font.")) == 0) {
        return false;
    }
    for (const char *dot = strchr(name + heading_length(name), '.'); dot; dot = strchr(dot + 1, '.')) {
        size_t length = (size_t)(dot - name);
        /* A series, such as a backdrop's layers, is all of one hand. */
        if (has_own(sprites, theme, name, length, "") ||
            (isdigit((unsigned char)dot[1]) && has_own(sprites, theme, name, length, ".0"))) {
            return true;
        }
    }
    return false;
}

typedef struct Family {
    LedgeSprites *sprites;
    const char *theme, *name;
} Family;

static const LedgeSprite *find_part(const void *context, const char *part) {
    const Family *family = context;
    char name[LEDGE_SPRITE_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s%s%s", family->name, part ? "." : "", part ? part : "");
    return ledge_sprites_find(family->sprites, family->theme, name);
}

const LedgeSprite *ledge_sprites_find_kin(LedgeSprites *sprites, const char *theme, const char *name) {
    size_t path_length = ledge_sprite_path_length(name);
    const char *dot = strchr(path_length ? name + path_length : ledge_path_name(name), '.');
    if (!dot) {
        return NULL;
    }
    char whole[LEDGE_SPRITE_NAME_SIZE];
    (void)snprintf(whole, sizeof whole, "%.*s", (int)(dot - name), name);
    LedgePoseRequest request = {find_part, &(Family){sprites, theme, whole}, .pose = dot + 1};
    request.form = ledge_pose_take_form(&request.pose);
    bool is_pose = request.pose != dot + 1;
    if (!is_pose && !path_length && !ledge_sprites_cover(sprites, theme, name)) {
        return NULL;
    }
    const LedgeSprite *posed = ledge_pose_find(request).sprite;
    (void)snprintf(whole, sizeof whole, "%.*s", (int)(strrchr(name, '.') - name), name);
    return posed ? posed : ledge_sprites_find(sprites, theme, whole);
}
