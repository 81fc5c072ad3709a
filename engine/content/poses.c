#include "content/poses.h"

#include "base/names.h"
#include "content/sprites.h"

#include <string.h>

#define PART_SIZE 128
#define SYNONYM_LIMIT 6
#define STAND_IN_LIMIT 4

typedef struct Pose {
    const char *names[SYNONYM_LIMIT]; /* the engine's, and then other common ones */
    const char
        *stand_ins[STAND_IN_LIMIT]; /* other poses, the best first; "stand" is the last resort of all */
} Pose;

static const char *const forms[] = {"small", "big", "fire", NULL};

static const Pose poses[] = {
    {{"stand", "idle", "standing"}, {0}},
    {{"walk", "walking", "move"}, {"run"}},
    {{"run", "running", "sprint"}, {"walk"}},
    {{"skid", "turn", "brake"}, {"run", "walk"}},
    {{"jump", "jumping", "rise"}, {"fall"}},
    {{"fall", "falling"}, {"jump"}},
    {{"crouch", "duck", "crouching"}, {0}},
    {{"climb", "climbing", "ladder"}, {"walk", "run"}},
    {{"swim", "swimming"}, {"fall", "jump"}},
    {{"throw", "shoot", "attack"}, {0}},
    {{"win", "victory", "cheer", "celebrate"}, {0}},
    {{"die", "death", "dead", "hurt", "hit"}, {0}},
    {{"wall_slide", "wallslide", "wall_jump", "cling"}, {0}},
    {{"air_jump", "double_jump", "doublejump", "flip"}, {0}},
    {{"dash", "dashing"}, {0}},
    {{"pound", "ground_pound", "slam"}, {0}},
    {{"slide", "sliding"}, {0}},
    {{"carry", "hold"}, {0}},
    {{"portrait"}, {0}},
    {{"icon"}, {0}},
};

static const Pose *pose_named(const char *name) {
    for (size_t index = 0; index < LEDGE_COUNT(poses); index++) {
        if (ledge_name_is_listed(name, poses[index].names)) {
            return &poses[index];
        }
    }
    return NULL;
}

typedef struct Search {
    LedgePoseRequest request;
    int32_t form;
} Search;

/* HERO.FORM.MOVE.NAME. The first form may go unnamed, and the rest may be NULL. */
static const LedgeSprite *find_exactly(const Search *search, const char *move, const char *name) {
    const LedgeSprite *sprite = NULL;
    for (int32_t unnamed = 0; !sprite && unnamed <= (search->form == 0); unnamed++) {
        char part[PART_SIZE];
        (void)snprintf(part, sizeof part, "%s%s%s%s%s%s", unnamed ? "" : ".",
                       unnamed ? "" : forms[search->form], move ? "." : "", move ? move : "", name ? "." : "",
                       name ? name : "");
        sprite = search->request.find(search->request.context, part[0] ? part + 1 : NULL);
    }
    return sprite;
}

/* Under any of its names. */
static const LedgeSprite *find_named(const Search *search, const char *move, const char *name) {
    const LedgeSprite *sprite = find_exactly(search, move, name);
    const Pose *pose = sprite ? NULL : pose_named(name);
    for (size_t index = 0; pose && !sprite && pose->names[index]; index++) {
        sprite = find_exactly(search, move, pose->names[index]);
    }
    return sprite;
}

static const LedgeSprite *find_itself(const Search *search) {
    const char *move = search->request.move;
    const LedgeSprite *sprite = move ? find_named(search, move, search->request.pose) : NULL;
    sprite = sprite || !move ? sprite : find_named(search, NULL, move);
    return sprite ? sprite : find_named(search, NULL, search->request.pose);
}

static const LedgeSprite *find_stand_in(const Search *search) {
    const Pose *pose = pose_named(search->request.pose);
    const LedgeSprite *sprite = NULL;
    for (size_t index = 0; pose && !sprite && pose->stand_ins[index]; index++) {
        sprite = find_named(search, NULL, pose->stand_ins[index]);
    }
    sprite = sprite ? sprite : find_named(search, NULL, "stand");
    return sprite ? sprite : find_exactly(search, NULL, NULL);
}

/* The right size matters more than the right pose, so a form is left for a lesser one only if it has no
 * picture to stand in. A death is the exception. */
LedgePosed ledge_pose_find(LedgePoseRequest request) {
    Search search = {request, 0};
    for (int32_t pass = strcmp(request.pose, "die") != 0; pass < 2; pass++) {
        for (search.form = request.form; search.form >= 0; search.form--) {
            const LedgeSprite *itself = find_itself(&search);
            const LedgeSprite *sprite = itself || pass == 0 ? itself : find_stand_in(&search);
            if (sprite) {
                return (LedgePosed){sprite, search.form, itself != NULL};
            }
        }
    }
    return (LedgePosed){0};
}

int32_t ledge_pose_take_form(const char **part) {
    for (int32_t form = 0; forms[form]; form++) {
        size_t length = strlen(forms[form]);
        if (strncmp(*part, forms[form], length) == 0 && (*part)[length] == '.') {
            *part += length + 1;
            return form;
        }
    }
    return 0;
}

void ledge_pose_simplify(char *part) {
    for (; *part; part++) {
        if (*part == ' ' || *part == '-') {
            *part = '_';
        } else if (*part >= 'A' && *part <= 'Z') {
            *part = (char)(*part - 'A' + 'a');
        }
    }
}

int32_t ledge_pose_restlessness(const char *part) {
    static const char *const resting[] = {"stand",  "idle", "standing", "default",
                                          "middle", "walk", "run",      "fly"};
    int32_t form = ledge_pose_take_form(&part);
    for (int32_t index = 0; index < (int32_t)LEDGE_COUNT(resting); index++) {
        if (strcmp(part, resting[index]) == 0) {
            return form * (int32_t)LEDGE_COUNT(resting) + index;
        }
    }
    return LEDGE_POSE_RESTLESS;
}

/* A pose's name with a slip in it is surely a mistake. Any other may be a plugin's, or kept for later. */
static void check_word(const SpriteEntry *entry, const char *word, LedgeDiagnostics *diagnostics) {
    LedgeSuggestion suggestion = {.given = word};
    ledge_suggestion_offer_all(&suggestion, forms);
    for (size_t index = 0; index < LEDGE_COUNT(poses); index++) {
        ledge_suggestion_offer_all(&suggestion, poses[index].names);
    }
    ledge_report_file(diagnostics, suggestion.best ? LEDGE_WARNING : LEDGE_NOTE, entry->origin,
                      "the hero has no pose or form called \"%s\", so this picture is never shown%s", word,
                      suggestion.hint);
}

static void check_part(const SpriteEntry *entry, const char *part, LedgeDiagnostics *diagnostics) {
    for (size_t length = 0; *part; part += length + (part[length] == '.')) {
        char word[LEDGE_SPRITE_NAME_SIZE];
        length = strcspn(part, ".");
        (void)snprintf(word, sizeof word, "%.*s", (int)length, part);
        if (!pose_named(word) && !ledge_name_is_listed(word, forms)) {
            check_word(entry, word, diagnostics);
            return;
        }
    }
}

void ledge_sprites_check_poses(LedgeSprites *sprites, const char *hero, LedgeDiagnostics *diagnostics) {
    ledge_sprites_find(sprites, NULL, hero);
    const SpriteTable *table = ledge_sprite_path_length(hero) ? &sprites->files : &sprites->own;
    size_t length = strlen(hero);
    for (uint32_t index = 0; index < table->count; index++) {
        const SpriteEntry *entry = table->items[index];
        const char *name = entry->sprite.name;
        if (!entry->defined || !entry->origin || strncmp(name, hero, length) != 0 || name[length] != '.') {
            continue;
        }
        /* A tag is there in its simple spelling too, and is judged by that. */
        char simple[LEDGE_SPRITE_NAME_SIZE];
        (void)snprintf(simple, sizeof simple, "%s", name);
        ledge_pose_simplify(simple + length);
        if (strcmp(simple, name) == 0 || !ledge_sprite_table_find(table, simple)) {
            check_part(entry, name + length + 1, diagnostics);
        }
    }
}
