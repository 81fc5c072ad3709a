#include "commands/convert_pictures.h"

#include "ledge/file.h"
#include "ledge/tiled.h"

#include <stdlib.h>
#include <string.h>

#define UP "../"

typedef struct Planner {
    ConvertedPictures *pictures;
    const LedgeLevel *level;
    const char *out;
    char *from, *to; /* the second is NULL if nothing moves */
    size_t highest;  /* of the folders that any picture's path leads up by */
    bool failed;
} Planner;

const char *convert_way_from(const char *folder, const char *path) {
    size_t length = strcmp(folder, ".") == 0 ? 0 : strlen(folder);
    if (strncmp(folder, path, length) != 0) {
        return NULL;
    }
    return length == 0 || folder[length - 1] == '/' ? path + length
           : path[length] == '/'                    ? path + length + 1
                                                    : NULL;
}

static size_t climb_of(const char *way) {
    size_t climb = 0;
    while (strncmp(way + climb * strlen(UP), UP, strlen(UP)) == 0) {
        climb++;
    }
    return climb;
}

/* The picture that a tileset or a tile names, and the way to it from the level; or NULL. */
static const char *find_picture(const Planner *planner, const LedgeJson *owner, const char **way) {
    const char *name = ledge_json_string(ledge_json_get(owner, "image"));
    const char *source = name ? ledge_level_tileset_picture(planner->level, name) : NULL;
    *way = source ? convert_way_from(planner->from, source) : NULL;
    return *way ? source : NULL;
}

static void measure(Planner *planner, LedgeJson *owner) {
    const char *way = NULL;
    if (find_picture(planner, owner, &way) && climb_of(way) > planner->highest) {
        planner->highest = climb_of(way);
    }
}

/* "../a.png" and "../../a.png" must not meet, so all but the highest get a folder for how high they were. */
static void append_new_name(const Planner *planner, LedgeText *name, const char *way) {
    const char *file = ledge_path_name(planner->out);
    size_t climb = climb_of(way);
    if (climb > 0) {
        ledge_text_format(name, "%.*s" CONVERT_ART_SUFFIX "/", (int)(strrchr(file, '.') - file), file);
    }
    if (climb > 0 && climb < planner->highest) {
        ledge_text_format(name, "up-%zu/", climb);
    }
    ledge_text_append(name, way + climb * strlen(UP));
}

static bool is_listed(const ConvertedPictures *pictures, const char *source) {
    for (uint32_t index = 0; index < pictures->count; index++) {
        if (strcmp(pictures->items[index].source, source) == 0) {
            return true;
        }
    }
    return false;
}

static void plan(Planner *planner, LedgeJson *owner) {
    const char *way = NULL;
    ConvertedPicture picture = {.source = find_picture(planner, owner, &way)};
    if (!picture.source) {
        return;
    }
    picture.is_outside = climb_of(way) > 0;
    if (planner->to) {
        LedgeText name = {0};
        append_new_name(planner, &name, way);
        ledge_json_remove(owner, ledge_json_get(owner, "image"));
        ledge_json_add_string(owner, "image", name.failed ? NULL : name.data);
        picture.target = name.failed ? NULL : ledge_path_join(planner->to, name.data);
        planner->failed |= !picture.target;
        ledge_text_free(&name);
    }
    if (is_listed(planner->pictures, picture.source)) {
        free(picture.target);
    } else if (!LEDGE_LIST_APPEND(*planner->pictures, picture)) {
        free(picture.target);
        planner->failed = true;
    }
}

static void visit_images(Planner *planner, LedgeJson *tree,
                         void (*visit)(Planner *planner, LedgeJson *owner)) {
    LEDGE_JSON_EACH(tileset, ledge_json_get(tree, "tilesets")) {
        visit(planner, tileset);
        LEDGE_JSON_EACH(tile, ledge_json_get(tileset, "tiles")) {
            visit(planner, tile);
        }
    }
}

bool convert_plan_pictures(ConvertedPictures *pictures, const LedgeLevel *level, LedgeJson *tree,
                           const char *in, const char *out) {
    char *to = out ? ledge_path_folder(out) : NULL;
    Planner planner = {pictures, level, out, .from = ledge_path_folder(in)};
    planner.failed = !planner.from || (out && !to);
    if (!planner.failed) {
        planner.to = to && !ledge_path_is_same_file(planner.from, to) ? to : NULL;
        visit_images(&planner, tree, measure);
        visit_images(&planner, tree, plan);
    }
    free(planner.from);
    free(to);
    return !planner.failed;
}

void convert_free_pictures(ConvertedPictures *pictures) {
    for (uint32_t index = 0; index < pictures->count; index++) {
        free(pictures->items[index].target);
    }
    free(pictures->items);
}
