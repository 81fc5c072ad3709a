/* A level under a view, for tests that play it and look at what is drawn. */
#ifndef LEDGE_TEST_SHOW_H
#define LEDGE_TEST_SHOW_H

#include "support/test.h"

#include "view/view_state.h"

#define RUN_RIGHT (LEDGE_BUTTON_RIGHT | LEDGE_BUTTON_RUN)

typedef struct Show {
    LedgeSprites *sprites;
    LedgeView *view;
    LedgeDrawList list;
    LedgeLevel *level;
    LedgeWorld *world;
} Show;

int show_set_up(void **state);

int show_tear_down(void **state);

void show_start(Show *show, const char *text);

/* A room with a floor, and the player on it in column 30 or at the left. `ledges` adds scattered ones. */
void show_start_room(Show *show, int32_t width, int32_t height, bool ledges);

LedgePoint show_play(Show *show, int32_t ticks, LedgeButtons buttons);

uint32_t show_draw(Show *show, LedgeFixed fraction);

/* The last command that draws from a sprite, or NULL. */
const LedgeDrawCommand *show_find_drawn(const Show *show, const char *name);

int32_t show_player_x(const Show *show);

#define SHOW_TEST(test) cmocka_unit_test_setup_teardown(test, show_set_up, show_tear_down)

#endif
