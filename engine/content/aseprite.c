/* The JSON that Aseprite writes beside a sprite sheet, as a hash or as an array. Keys that are of no use
 * here, such as layers and slices, are passed over. */
#include "content/sprites.h"

#include "content/poses.h"
#include "ledge/file.h"
#include "ledge/world.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FRAME_LIMIT 4096
#define TAG_LIMIT 256
#define CEL_LIMIT 16384 /* of one tag, with its repeats and its longer frames */
#define LONGEST_DURATION 65535
#define USUAL_DURATION 100

typedef struct Frame {
    LedgeCel cel;
    int32_t width, height; /* before it was trimmed */
    int32_t ticks;
    long number; /* in its key */
} Frame;

typedef enum Direction {
    FORWARD,
    REVERSE,
    PING_PONG,
    PING_PONG_REVERSE,
} Direction;

typedef struct Tag {
    int32_t from, to;
    int32_t direction;
    int32_t passes; /* 0 for no end */
} Tag;

typedef struct Export {
    const LedgeDocument *document;
    const LedgeSheet *picture;
    LEDGE_LIST(Frame) frames;
    void (*take)(void *context, SpriteDraft *draft);
    void *context;
} Export;

bool ledge_is_aseprite(const LedgeJson *root) {
    return ledge_json_get(root, "frames") && ledge_json_get(root, "meta");
}

/* ---- The picture ---- */

static char *find_beside(const char *folder, const char *name) {
    const char *problem = NULL;
    char *path = ledge_path_inside(folder, name, &problem);
    if (path && !ledge_file_exists(path)) {
        free(path);
        return NULL;
    }
    return path;
}

/* Older versions write the whole path on the artist's machine, and people rename both files afterwards. */
char *ledge_aseprite_picture(const LedgeDocument *document) {
    const LedgeJson *meta = ledge_json_get(document->root, "meta");
    const LedgeJson *value = ledge_json_get(meta, "image");
    const char *own_name = ledge_path_name(document->source.path);
    char namesake[LEDGE_SPRITE_NAME_SIZE];
    (void)snprintf(namesake, sizeof namesake, "%.*s.png", (int)(strlen(own_name) - strlen(".json")),
                   own_name);
    const char *written = ledge_json_string(value) ? ledge_json_string(value) : namesake;
    const char *last = ledge_path_name(written);
    last = strrchr(last, '\\') ? strrchr(last, '\\') + 1 : last;

    const char *names[] = {written, last, namesake};
    char *folder = ledge_path_folder(document->source.path);
    char *path = NULL;
    for (size_t index = 0; folder && !path && index < LEDGE_COUNT(names); index++) {
        path = find_beside(folder, names[index]);
    }
    free(folder);
    if (!path) {
        ledge_json_error(document, value ? value : meta,
                         "there is no picture \"%s\" beside this file; export with \"Output File\" ticked",
                         last);
    }
    return path;
}

/* ---- Frames ---- */

static bool read_side(const Export *export, const LedgeJson *object, const char *key, int32_t least,
                      int32_t *result) {
    return ledge_json_read_integer(export->document, ledge_json_require(export->document, object, key), least,
                                   LEDGE_IMAGE_SIDE_LIMIT, result);
}

static bool read_pair(const Export *export, const LedgeJson *object, const char *keys, int32_t least,
                      int32_t *first, int32_t *second) {
    return ledge_json_expect(export->document, object, LEDGE_JSON_OBJECT) &&
           read_side(export, object, (char[]){keys[0], 0}, least, first) &&
           read_side(export, object, (char[]){keys[1], 0}, least, second);
}

static bool read_frame(const Export *export, const LedgeJson *value, Frame *frame) {
    const LedgeDocument *document = export->document;
    LedgeCel *cel = &frame->cel;
    const LedgeJson *place = ledge_json_expect(document, value, LEDGE_JSON_OBJECT)
                                 ? ledge_json_require(document, value, "frame")
                                 : NULL;
    if (!read_pair(export, place, "xy", 0, &cel->x, &cel->y) ||
        !read_pair(export, place, "wh", 0, &cel->width, &cel->height)) {
        return false;
    }
    if (ledge_json_is_true(ledge_json_get(value, "rotated"))) {
        ledge_json_error(document, ledge_json_get(value, "rotated"),
                         "a frame cannot lie on its side; export without rotation");
        return false;
    }
    if (cel->x + cel->width > export->picture->width || cel->y + cel->height > export->picture->height) {
        ledge_json_error(
            document, place, "this frame runs off \"%s\", which is %d x %d pixels; export both again",
            ledge_path_name(export->picture->path), export->picture->width, export->picture->height);
        return false;
    }
    frame->width = ledge_max(cel->width, 1);
    frame->height = ledge_max(cel->height, 1);
    read_pair(export, ledge_json_get(value, "sourceSize"), "wh", 1, &frame->width, &frame->height);
    const LedgeJson *kept = ledge_json_get(value, "spriteSourceSize");
    int32_t kept_width = cel->width;
    int32_t kept_height = cel->height;
    if (read_pair(export, kept, "xy", -LEDGE_IMAGE_SIDE_LIMIT, &cel->left, &cel->top) &&
        read_pair(export, kept, "wh", 0, &kept_width, &kept_height)) {
        /* Inner padding makes a frame larger than what was kept of the drawing. */
        cel->left -= ledge_max(cel->width - kept_width, 0) / 2;
        cel->top -= ledge_max(cel->height - kept_height, 0) / 2;
    }
    int32_t duration = USUAL_DURATION;
    ledge_json_read_integer(document, ledge_json_get(value, "duration"), 0, LONGEST_DURATION, &duration);
    frame->ticks = ledge_max((duration * LEDGE_TICKS_PER_SECOND + 500) / 1000, 1);
    return true;
}

/* The length of what comes before the last number in a key such as "hero 12.aseprite"; or SIZE_MAX. */
static size_t before_number(const char *key) {
    size_t start = SIZE_MAX;
    for (size_t index = 0; key && key[index]; index++) {
        if (isdigit((unsigned char)key[index]) && (index == 0 || !isdigit((unsigned char)key[index - 1]))) {
            start = index;
        }
    }
    return start;
}

static int compare_numbers(const void *first, const void *second) {
    long one = ((const Frame *)first)->number;
    long other = ((const Frame *)second)->number;
    return (one > other) - (one < other);
}

/* A tool that tidies JSON may sort a hash's keys, and put frame 10 before frame 2. */
static void restore_order(Export *export, const LedgeJson *frames) {
    const char *first = ledge_json_key(ledge_json_first(frames));
    size_t start = before_number(first);
    if (start == SIZE_MAX || !export->frames.items) {
        return;
    }
    Frame *frame = export->frames.items;
    LEDGE_JSON_EACH(value, frames) {
        const char *key = ledge_json_key(value);
        if (before_number(key) != start || strncmp(key, first, start) != 0) {
            return;
        }
        frame++->number = strtol(key + start, NULL, 10);
    }
    qsort(export->frames.items, export->frames.count, sizeof *frame, compare_numbers);
}

static bool read_frames(Export *export) {
    const LedgeJson *frames = ledge_json_get(export->document->root, "frames");
    size_t count = ledge_json_count(frames);
    if (count == 0 || count > FRAME_LIMIT) {
        ledge_json_error(export->document, frames, "an export needs from 1 to %d frames", FRAME_LIMIT);
        return false;
    }
    LEDGE_JSON_EACH(value, frames) {
        Frame frame = {0};
        if (!read_frame(export, value, &frame) || !LEDGE_LIST_APPEND(export->frames, frame)) {
            return false;
        }
    }
    restore_order(export, frames);
    return export->frames.items != NULL;
}

/* ---- Tags ---- */

static int32_t common_divisor(int32_t first, int32_t second) {
    return second ? common_divisor(second, first % second) : first;
}

/* A ping-pong shows the frame at which it turns only once. */
static int32_t count_steps(Tag tag) {
    int32_t length = tag.to - tag.from + 1;
    if (tag.direction < PING_PONG) {
        return length * ledge_max(tag.passes, 1);
    }
    return tag.passes ? (length - 1) * tag.passes + 1 : ledge_max(2 * (length - 1), 1);
}

static int32_t frame_at_step(Tag tag, int32_t step) {
    int32_t length = tag.to - tag.from + 1;
    int32_t round = tag.direction < PING_PONG ? length : ledge_max(2 * (length - 1), 1);
    int32_t along = step % round < length ? step % round : round - step % round;
    return tag.direction == REVERSE || tag.direction == PING_PONG_REVERSE ? tag.to - along : tag.from + along;
}

static void offer(const Export *export, const LedgeJson *value, const char *name, Tag tag) {
    SpriteDraft draft = {.sprite = {.name = name, .loop = tag.passes == 0},
                         .origin = export->document->source.path};
    LedgeSprite *sprite = &draft.sprite;
    for (int32_t index = tag.from; index <= tag.to; index++) {
        const Frame *frame = &export->frames.items[index];
        sprite->ticks = common_divisor(frame->ticks, sprite->ticks);
        sprite->width = ledge_max(sprite->width, frame->width);
        sprite->height = ledge_max(sprite->height, frame->height);
    }
    bool fits = sprite->ticks > 0;
    for (int32_t step = 0; fits && step < count_steps(tag); step++) {
        const Frame *frame = &export->frames.items[frame_at_step(tag, step)];
        for (int32_t shown = 0; fits && shown < frame->ticks; shown += sprite->ticks) {
            fits = draft.cut.cels.count < CEL_LIMIT && LEDGE_LIST_APPEND(draft.cut.cels, frame->cel);
        }
    }
    sprite->frames = (int32_t)draft.cut.cels.count;
    if (fits) {
        export->take(export->context, &draft);
    } else {
        ledge_json_error(export->document, value, "this animation is too long; keep it under %d seconds",
                         CEL_LIMIT / LEDGE_TICKS_PER_SECOND);
    }
    free(draft.cut.cels.items);
}

/* Aseprite writes the number as a string. */
static bool read_repeat(const LedgeDocument *document, const LedgeJson *value, int32_t *passes) {
    const char *text = ledge_json_string(value);
    if (!text) {
        return !value || ledge_json_read_integer(document, value, 0, LONGEST_DURATION, passes);
    }
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (*end || number < 0 || number > LONGEST_DURATION) {
        ledge_json_error(document, value, "\"repeat\" must be a number of times, from 0 to %d",
                         LONGEST_DURATION);
        return false;
    }
    *passes = (int32_t)number;
    return true;
}

/* Returns its name; or NULL after reporting why it cannot be used. */
static const char *read_tag(const Export *export, const LedgeJson *value, Tag *tag) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
    const LedgeDocument *document = export->document;
    int32_t last = (int32_t) export->frames.count - 1;
    const char *name = NULL;
    bool sound =
        ledge_json_expect(document, value, LEDGE_JSON_OBJECT) &&
        ledge_json_read_string(document, ledge_json_require(document, value, "name"), &name) &&
        ledge_json_read_integer(document, ledge_json_require(document, value, "from"), 0, last, &tag->from) &&
        ledge_json_read_integer(document, ledge_json_require(document, value, "to"), tag->from, last,
                                &tag->to) &&
        read_repeat(document, ledge_json_get(value, "repeat"), &tag->passes);
    ledge_json_read_choice(document, ledge_json_get(value, "direction"), directions, &tag->direction);
    return sound ? name : NULL;
}

/* A tag "Wall Slide" is NAME.wall_slide too. NAME alone is the tag that is most at rest, or the first. */
static void offer_tags(const Export *export, const char *name, const LedgeJson *tags) {
    Tag resting = {.to = (int32_t) export->frames.count - 1};
    int32_t best = INT32_MAX;
    LEDGE_JSON_EACH(value, tags) {
        Tag tag = {0};
        const char *part = read_tag(export, value, &tag);
        char written[LEDGE_SPRITE_NAME_SIZE];
        char plain[LEDGE_SPRITE_NAME_SIZE];
        if (!part || (size_t)snprintf(written, sizeof written, "%s.%s", name, part) >= sizeof written) {
            continue;
        }
        memcpy(plain, written, strlen(written) + 1);
        ledge_pose_simplify(plain + strlen(name));
        offer(export, value, plain, tag);
        if (strcmp(plain, written) != 0) {
            offer(export, value, written, tag);
        }
        int32_t rank = ledge_pose_restlessness(plain + strlen(name) + 1);
        if (rank < best) {
            best = rank;
            resting = tag;
        }
    }
    offer(export, export->document->root, name, resting);
}

bool ledge_aseprite_read(const LedgeDocument *document, const char *name, const LedgeSheet *picture,
                         void (*take)(void *context, SpriteDraft *draft), void *context) {
    /* `take` may add sheets, which moves them. */
    LedgeSheet copy = *picture;
    Export export = {.document = document, .picture = &copy, .take = take, .context = context};
    const LedgeJson *tags = ledge_json_get(ledge_json_get(document->root, "meta"), "frameTags");
    if (ledge_json_count(tags) > TAG_LIMIT) {
        ledge_json_error(document, tags, "an export can have at most %d tags", TAG_LIMIT);
        return false;
    }
    bool read = read_frames(&export);
    if (read) {
        offer_tags(&export, name, ledge_json_expect(document, tags, LEDGE_JSON_ARRAY) ? tags : NULL);
    }
    free(export.frames.items);
    return read;
}
