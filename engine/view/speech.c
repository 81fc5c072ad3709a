#include "view/view_state.h"

#include "platformer/party/party.h"

#include <string.h>

/* A page is as wide as this many of its lines are high, and no larger than the rest allow. */
#define PAGE_SHAPE 24
#define WIDEST_PAGE 360
#define TALLEST_PAGE 54
#define MOST_LINES 4

/* Time to notice a page, and then twelve characters a second. */
#define NOTICE_TICKS 90
#define CHARACTER_TICKS 5

/* A speech outlasts a jump on the spot. */
#define GRACE_TICKS 60

void ledge_dialogue_free(LedgeDialogue *dialogue) {
    ledge_text_free(&dialogue->spelt);
    ledge_text_free(&dialogue->lines);
}

/* ---- Pages ---- */

static size_t bit_of(uint32_t button) {
    size_t bit = 0;
    while (bit + 1 < LEDGE_BUTTON_LIMIT && button >> (bit + 1)) {
        bit++;
    }
    return bit;
}

void ledge_view_label_button(LedgeView *view, LedgeButton button, const char *label) {
    (void)snprintf(view->dialogue.labels[bit_of(button)], LEDGE_BUTTON_LABEL_SIZE, "%s", label ? label : "");
}

const char *ledge_dialogue_label(const LedgeDialogue *dialogue, uint32_t button) {
    const char *label = dialogue->labels[bit_of(button)];
    return *label ? label : ledge_button_names[bit_of(button)];
}

/* The button whose name in braces starts the text, and the length of that; or 0. */
static uint32_t read_button(const char *text, size_t *length) {
    for (size_t bit = 0; *text == '{' && ledge_button_names[bit]; bit++) {
        *length = strlen(ledge_button_names[bit]) + 2;
        if (strncmp(text + 1, ledge_button_names[bit], *length - 2) == 0 && text[*length - 1] == '}') {
            return 1U << bit;
        }
    }
    return 0;
}

void ledge_text_spell_buttons(const char *text, const char *(*label)(const void *context, uint32_t button),
                              const void *context, LedgeText *spelt) {
    while (*text) {
        size_t length = 0;
        uint32_t button = read_button(text, &length);
        if (button) {
            ledge_text_append(spelt, label(context, button));
        } else if (*text == '{' && read_button(text + 1, &length) && text[length + 1] == '}') {
            ledge_text_append_bytes(spelt, text + 1, length);
            length += 2;
        } else {
            length = 1 + strcspn(text + 1, "{");
            ledge_text_append_bytes(spelt, text, length);
        }
        text += length;
    }
}

static const char *label_of(const void *dialogue, uint32_t button) {
    return ledge_dialogue_label(dialogue, button);
}

static const char *spell(LedgeDialogue *dialogue, const char *text) {
    ledge_text_clear(&dialogue->spelt);
    ledge_text_spell_buttons(text, label_of, dialogue, &dialogue->spelt);
    return ledge_text_string(&dialogue->spelt);
}

LedgePage ledge_dialogue_page(LedgeDialogue *dialogue, LedgeSprites *sprites) {
    const LedgeSpeech *speech = dialogue->speeches;
    int32_t height = ledge_draw_measure_text(&(LedgeDrawList){.sprites = sprites}, (LedgeTextStyle){0}, "").y;
    LedgeTextStyle style = {.wrap_width = ledge_min(PAGE_SHAPE * height, WIDEST_PAGE),
                            .line_limit = ledge_clamp(TALLEST_PAGE / height, 1, MOST_LINES)};
    LedgePage page = {.remark = speech->remarks, .number = dialogue->page};
    int32_t first = 0;
    for (int32_t index = 0; index < speech->remark_count; index++) {
        const LedgeRemark *remark = &speech->remarks[index];
        int32_t count = ledge_text_page(sprites, style, spell(dialogue, remark->text), -1, &dialogue->lines);
        if (count > 0 && page.count <= page.number) {
            page.remark = remark;
            first = page.count;
        }
        page.count += count;
    }
    /* A font that was reloaded may need fewer. */
    page.number = ledge_max(ledge_min(page.number, page.count - 1), 0);
    ledge_text_page(sprites, style, spell(dialogue, page.remark->text), page.number - first,
                    &dialogue->lines);
    page.lines = ledge_text_string(&dialogue->lines);
    return page;
}

/* ---- Whose turn it is ---- */

static void open_first(LedgeDialogue *dialogue) {
    dialogue->page = dialogue->page_ticks = 0;
    dialogue->turned = dialogue->placed = false;
}

static void drop(LedgeDialogue *dialogue, int32_t index) {
    LedgeSpeech *speech = &dialogue->speeches[index];
    memmove(speech, speech + 1, (size_t)(--dialogue->count - index) * sizeof *speech);
    if (index == 0) {
        open_first(dialogue);
    }
}

static bool is_in_view(const LedgeSpeech *speech, const LedgeWorld *world, LedgeRectangle picture) {
    return speech->area == world->state.area && ledge_rectangle_overlaps(speech->source, picture);
}

static int32_t distance_to_player(const LedgeSpeech *speech, const LedgeWorld *world) {
    LedgeVector source = {ledge_fixed_from_int(speech->source.x), ledge_fixed_from_int(speech->source.y)};
    LedgePoint player =
        ledge_point_from_vector(ledge_box_centre(ledge_player_nearest_to(world, source)->body.box));
    return ledge_abs(speech->source.x + speech->source.width / 2 - player.x) +
           ledge_abs(speech->source.y + speech->source.height / 2 - player.y);
}

/* What was said once is shown in its turn, and before what is sustained, which will still be there. */
static bool comes_before(const LedgeSpeech *speech, const LedgeSpeech *other, const LedgeWorld *world) {
    if (!speech->heard || !other->sustained) {
        return false;
    }
    return !speech->sustained || other->silence > 0 ||
           distance_to_player(speech, world) + LEDGE_TILE_PIXELS / 2 < distance_to_player(other, world);
}

static void choose(LedgeDialogue *dialogue, const LedgeWorld *world, LedgeRectangle picture) {
    for (int32_t index = dialogue->count - 1; index >= 0; index--) {
        const LedgeSpeech *speech = &dialogue->speeches[index];
        if (speech->sustained &&
            (!is_in_view(speech, world, picture) || (index > 0 && speech->silence > 0))) {
            drop(dialogue, index);
        }
    }
    int32_t best = 0;
    for (int32_t index = 1; index < dialogue->count; index++) {
        best = comes_before(&dialogue->speeches[index], &dialogue->speeches[best], world) ? index : best;
    }
    if (best > 0) {
        LedgeSpeech chosen = dialogue->speeches[best];
        memmove(dialogue->speeches + 1, dialogue->speeches, (size_t)best * sizeof chosen);
        dialogue->speeches[0] = chosen;
        open_first(dialogue);
    }
}

/* ---- Listening ---- */

static bool says_the_same(const LedgeSpeech *one, const LedgeSpeech *other) {
    bool same = one->entity == other->entity && one->remark_count == other->remark_count;
    for (int32_t index = 0; same && index < one->remark_count; index++) {
        same = strcmp(one->remarks[index].text, other->remarks[index].text) == 0;
    }
    return same;
}

/* Cells with the same words are one speaker, who stays at the first of them while that is in view. */
static void hear(LedgeDialogue *dialogue, const LedgeSpeech *said, const LedgeWorld *world,
                 LedgeRectangle picture) {
    for (LedgeSpeech *speech = dialogue->speeches; speech < dialogue->speeches + dialogue->count; speech++) {
        if (says_the_same(speech, said)) {
            speech->sustained |= speech->silence == 1;
            speech->silence = 0;
            if (!is_in_view(speech, world, picture)) {
                speech->area = said->area;
                speech->source = said->source;
            }
            return;
        }
    }
    if (dialogue->count == LEDGE_SPEECH_LIMIT) {
        return;
    }
    dialogue->speeches[dialogue->count++] = *said;
    if (dialogue->count == 1) {
        open_first(dialogue);
    }
}

static void listen(LedgeDialogue *dialogue, const LedgeWorld *world, LedgeRectangle picture) {
    LedgeSpeech said = {.area = world->state.area};
    LedgeRemark surplus;
    LedgeRemark *remark = &surplus;
    for (uint32_t index = 0; index < world->events.count; index++) {
        const LedgeEvent *event = &world->events.items[index];
        if (event->type == LEDGE_EVENT_SPEAKER) {
            remark->speaker = event->name;
        } else if (event->type == LEDGE_EVENT_PORTRAIT) {
            remark->portrait = event->name;
        } else if (event->type == LEDGE_EVENT_SAY) {
            LedgePoint centre = ledge_point_from_vector(event->place.at);
            LedgeRectangle source = {centre.x - LEDGE_TILE_PIXELS / 2, centre.y - LEDGE_TILE_PIXELS / 2,
                                     LEDGE_TILE_PIXELS, LEDGE_TILE_PIXELS};
            bool goes_on = said.entity == (uint32_t)event->value && said.source.x == source.x &&
                           said.source.y == source.y;
            if (said.remark_count > 0 && !goes_on) {
                hear(dialogue, &said, world, picture);
                said.remark_count = 0;
            }
            said.entity = (uint32_t)event->value;
            said.area = event->place.area;
            said.source = source;
            remark = said.remark_count < LEDGE_REMARK_LIMIT ? &said.remarks[said.remark_count++] : &surplus;
            *remark = (LedgeRemark){.text = event->name};
        }
    }
    if (said.remark_count > 0) {
        hear(dialogue, &said, world, picture);
    }
}

/* ---- Turning pages ---- */

static void turn_to(LedgeDialogue *dialogue, int32_t page) {
    dialogue->page = page;
    dialogue->page_ticks = 0;
}

/* Time turns a page only once its speaker is silent, and never under a player who has stopped to read. */
static void read_on(LedgeDialogue *dialogue, LedgeSprites *sprites, const LedgeWorld *world) {
    const LedgeSpeech *speech = dialogue->speeches;
    uint32_t held = 0;
    uint32_t pressed = 0;
    LEDGE_EACH_PLAYER(player, world) {
        held |= ledge_player_of(world, player)->held;
        pressed |= ledge_player_of(world, player)->pressed;
    }
    LedgePage page = ledge_dialogue_page(dialogue, sprites);
    bool is_last = page.number + 1 >= page.count;
    if (pressed & LEDGE_BUTTON_UP && page.count > 1 && dialogue->page_ticks > 0) {
        dialogue->turned = true;
        turn_to(dialogue, is_last ? 0 : page.number + 1);
        if (is_last && speech->silence > 0) {
            drop(dialogue, 0);
        }
        return;
    }
    int32_t needed =
        NOTICE_TICKS + CHARACTER_TICKS * (int32_t)ledge_utf8_count(page.lines, strlen(page.lines));
    dialogue->page_ticks += dialogue->page_ticks < needed;
    bool waits = held == 0 && !speech->sustained && (!is_last || dialogue->turned);
    if (dialogue->page_ticks < needed || speech->silence < GRACE_TICKS || waits) {
        return;
    }
    if (is_last || speech->sustained) {
        drop(dialogue, 0);
    } else {
        turn_to(dialogue, page.number + 1);
    }
}

void ledge_view_follow_speech(LedgeView *view, const LedgeWorld *world, bool skipped) {
    LedgeDialogue *dialogue = &view->dialogue;
    if (skipped || ledge_hero_has_lost(ledge_view_lead(view))) {
        dialogue->count = 0;
        return;
    }
    if (!view->stepped) {
        return;
    }
    LedgePoint corner = ledge_view_corner(view, LEDGE_ONE);
    LedgeRectangle picture = {corner.x, corner.y, LEDGE_VIEW_WIDTH, LEDGE_VIEW_HEIGHT};
    for (int32_t index = 0; index < dialogue->count; index++) {
        dialogue->speeches[index].silence += dialogue->speeches[index].silence < GRACE_TICKS;
        dialogue->speeches[index].heard = true;
    }
    listen(dialogue, world, picture);
    for (int32_t index = 0; index < dialogue->count; index++) {
        LedgeSpeech *speech = &dialogue->speeches[index];
        const LedgeEntity *entity = speech->entity ? ledge_world_find(world, speech->entity) : NULL;
        speech->source = entity ? ledge_rectangle_from_box(entity->body.box) : speech->source;
    }
    choose(dialogue, world, picture);
    if (dialogue->count > 0) {
        read_on(dialogue, view->stage.sprites, world);
    }
}
