#include "hud_bars.h"

#include "ledge/behaviour.h"

#include <stdlib.h>

/* Health bars stand side by side. */
#define BAR_LIMIT 3
#define BAR_WIDTH 140
#define BAR_HEIGHT 5

/* A bar is divided into its hits if each is then at least this wide. */
#define NOTCH_PITCH 4

#define BAR_COLOR LEDGE_RGB(0xe8503f)
#define BAR_LIGHT_COLOR LEDGE_RGB(0xffc4dc)
#define BAR_SPENT_COLOR LEDGE_RGB(0x5a5880)
#define PLATE_COLOR LEDGE_RGBA(LEDGE_SHADOW, 120)

static const LedgeTextStyle plain = {.shadow = LEDGE_RGB(LEDGE_SHADOW)};

void hud_draw_plate(LedgeDrawList *list, LedgePoint at, LedgePoint size) {
    ledge_draw_rectangle(list, (LedgeRectangle){at.x - 3, at.y - 3, size.x + 6, 1}, PLATE_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x - 4, at.y - 2, size.x + 8, size.y + 3}, PLATE_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x - 3, at.y + size.y + 1, size.x + 6, 1}, PLATE_COLOR);
}

/* Rounded up, so that the last of a great health still shows. */
static int32_t bar_length(int32_t part, int32_t whole) {
    return (int32_t)(((int64_t)part * BAR_WIDTH + whole - 1) / whole);
}

static void draw_bar(LedgeDrawList *list, LedgePoint at, LedgeHealth health) {
    LedgeTextStyle style = plain;
    style.alignment = LEDGE_ALIGN_CENTRE;
    style.wrap_width = BAR_WIDTH;
    style.line_limit = 1;
    int32_t top = at.y + (health.bar[0] ? ledge_draw_measure_text(list, style, health.bar).y + 2 : 1);
    int32_t length = bar_length(health.left, health.full);
    hud_draw_plate(list, at, (LedgePoint){BAR_WIDTH, top - at.y + BAR_HEIGHT + 2});
    ledge_draw_text(list, at.x + BAR_WIDTH / 2, at.y, style, health.bar);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x - 1, top - 1, BAR_WIDTH + 2, BAR_HEIGHT + 2},
                         plain.shadow);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x, top, BAR_WIDTH, BAR_HEIGHT}, BAR_SPENT_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x, top, length, BAR_HEIGHT}, BAR_COLOR);
    ledge_draw_rectangle(list, (LedgeRectangle){at.x, top, length, 1}, BAR_LIGHT_COLOR);
    for (int32_t hit = 1; hit < health.full && health.full <= BAR_WIDTH / NOTCH_PITCH; hit++) {
        ledge_draw_rectangle(list,
                             (LedgeRectangle){at.x + bar_length(hit, health.full) - 1, top, 1, BAR_HEIGHT},
                             plain.shadow);
    }
}

/* Within a picture's width and height, so that a bar stays up across a whole arena. */
static bool is_near_player(const LedgeWorld *world, const LedgeEntity *entity) {
    LedgeVector player = ledge_box_centre(ledge_player_entity(world)->body.box);
    LedgeVector place = ledge_box_centre(entity->body.box);
    return llabs((int64_t)place.x - player.x) < LEDGE_FIXED(LEDGE_VIEW_WIDTH) &&
           llabs((int64_t)place.y - player.y) < LEDGE_FIXED(LEDGE_VIEW_HEIGHT);
}

void hud_draw_bars(LedgeDrawList *list, const LedgeWorld *world, int32_t top) {
    LedgeHealth bars[BAR_LIMIT];
    int32_t count = 0;
    for (uint32_t index = 1; index < world->entities.count && count < BAR_LIMIT; index++) {
        const LedgeEntity *entity = &world->entities.items[index];
        if (ledge_entity_health(world, entity, &bars[count]) && bars[count].bar && bars[count].left > 0 &&
            !(entity->flags & LEDGE_ENTITY_BEATEN) && is_near_player(world, entity)) {
            count++;
        }
    }
    int32_t left = (list->width - count * (BAR_WIDTH + HUD_GAP) + HUD_GAP) / 2;
    for (int32_t index = 0; index < count; index++) {
        draw_bar(list, (LedgePoint){left + index * (BAR_WIDTH + HUD_GAP), top}, bars[index]);
    }
}
