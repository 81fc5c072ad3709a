#include "editor/verdict/badge.h"

#include "editor/verdict/overlay.h"
#include "ledge/clock.h"

#include <ctype.h>
#include <inttypes.h>

#define COUNT_SIDE 14
#define LARGEST_COUNT 9

static const struct {
    const char *label, *icon;
    LedgeColor color;
} looks[] = {
    [VERDICT_UNPLAYABLE] = {"Has errors", "error", 0},
    [VERDICT_SEARCHING] = {"Not yet known", "search", 0},
    [VERDICT_WON] = {"Can be won", "check", UI_GOOD},
    [VERDICT_IMPOSSIBLE] = {"Impossible", "close", UI_BAD},
    [VERDICT_NOT_FOUND] = {"No win found", "help", UI_ACCENT},
};

static const struct {
    Overlay overlay;
    const char *icon, *title, *key, *detail;
    LedgeColor color;
} toggles[VERDICT_TOGGLE_COUNT] = {
    {OVERLAY_ROUTE, "route", "The route", "Alt+1", "A run that wins, or else the one that got furthest.",
     ROUTE_COLOR},
    {OVERLAY_REACH, "reach", "What can be reached", "Alt+2",
     "Green is where the search has been. What is dark is out of reach for certain.", REACH_COLOR},
    {OVERLAY_COINS, "coin", "Coins out of reach", "Alt+3",
     "A red ring is certain. A yellow one is where the search found no way.", COINS_COLOR},
    {OVERLAY_STUCK, "stuck", "Stuck places", "Alt+4", "Where a player can stay alive, and can no longer win.",
     STUCK_COLOR},
};

static UiString explain_win(const Findings *findings) {
    int32_t tenths = findings->ticks / (LEDGE_TICKS_PER_SECOND / 10);
    UiString run = ui_print("A run of %" PRId32 ".%" PRId32 " seconds wins", tenths / 10, tenths % 10);
    if (findings->brought[0]) {
        run = ui_print("%s, with %s from earlier levels", run.text, findings->brought);
    }
    if (findings->stuck.count > 0) {
        return ui_print("%s, but a player %s get stuck: %s.", run.text,
                        findings->stuck.items[0].proved ? "can" : "may", findings->stuck_cause);
    }
    uint32_t coins = findings->coins.count;
    return coins > 0
               ? ui_print("%s, but no way was found to %" PRIu32 " of the coins and prizes.", run.text, coins)
               : ui_print("%s.", run.text);
}

UiString verdict_explain(const Findings *findings) {
    const char *reason = findings->proof.reason;
    LedgeCell furthest = findings->furthest.cell;
    switch (findings->state) {
    case VERDICT_UNPLAYABLE:
        return ui_print("The level cannot be played until its errors are mended.");
    case VERDICT_SEARCHING:
        return ui_print("The search for a win is under way.");
    case VERDICT_WON:
        return explain_win(findings);
    case VERDICT_IMPOSSIBLE:
        return ui_print("%c%s.", toupper((unsigned char)reason[0]), reason + 1);
    default:
        return ui_print("The search got as far as [%" PRId32 ", %" PRId32 "]. There may still be a way.",
                        furthest.column, furthest.row);
    }
}

bool verdict_locate(const Findings *findings, LedgeRoomCell *place) {
    const LedgeProof *proof = &findings->proof;
    if (findings->state == VERDICT_IMPOSSIBLE) {
        *place = (LedgeRoomCell){
            proof->area,
            {(proof->first.column + proof->last.column) / 2, (proof->first.row + proof->last.row) / 2}};
        return proof->obstacle != LEDGE_OBSTACLE_NO_GOAL;
    }
    const Troubles *troubles = findings->stuck.count > 0 ? &findings->stuck : &findings->coins;
    *place = troubles->count > 0 ? troubles->items[0].place : findings->furthest;
    return troubles->count > 0 || findings->has_furthest;
}

bool verdict_badge(Ui *ui, LedgeRectangle area, const Findings *findings) {
    const char *label = looks[findings->state].label;
    UiString detail = verdict_explain(findings);
    LedgeColor color = looks[findings->state].color;
    /* Good news is quiet, and unlike the button that plays. */
    bool is_quiet = findings->state == VERDICT_WON;
    UiButton button = {label,       looks[findings->state].icon,   label,
                       detail.text, .color = is_quiet ? 0 : color, .icon_color = is_quiet ? color : 0};
    button.label = ui_button_width(ui, button) <= area.width ? label : NULL;
    bool is_pressed = ui_button(ui, area, button);
    if (is_quiet && ui->is_drawing) {
        ui_outline(ui, area, findings->stuck.count > 0 ? STUCK_COLOR : color);
    }
    return is_pressed;
}

static void draw_count(Ui *ui, LedgeRectangle button, uint32_t count, LedgeColor color) {
    LedgeRectangle corner = {button.x + button.width - COUNT_SIDE, button.y, COUNT_SIDE, COUNT_SIDE};
    ui_dot(ui, ui_centre(corner), COUNT_SIDE, color);
    ui_text(ui, corner, LEDGE_ALIGN_CENTRE, UI_INK,
            count > LARGEST_COUNT ? "+" : ui_print("%" PRIu32, count).text);
}

void verdict_toggles(Ui *ui, LedgeRectangle area, const Findings *findings, uint32_t *shown) {
    for (int32_t index = 0; index < VERDICT_TOGGLE_COUNT; index++) {
        uint32_t overlay = toggles[index].overlay;
        LedgeRectangle place = ui_column(area, index, VERDICT_TOGGLE_COUNT);
        bool is_shown = *shown & overlay;
        UiString detail = ui_print("%s%s", toggles[index].detail,
                                   is_shown && findings->pending & overlay ? " Still looking." : "");
        UiButton button = {.icon = toggles[index].icon,
                           .tip = toggles[index].title,
                           .detail = detail.text,
                           .key = toggles[index].key,
                           .icon_color = is_shown ? toggles[index].color : UI_FAINT,
                           .is_flat = !is_shown};
        *shown ^= ui_button(ui, place, button) ? overlay : 0;
        uint32_t count = overlay == OVERLAY_COINS   ? findings->coins.count
                         : overlay == OVERLAY_STUCK ? findings->stuck.count
                                                    : 0;
        if (is_shown && count > 0) {
            draw_count(ui, place, count, toggles[index].color);
        }
    }
}

void verdict_hear_keys(Ui *ui, uint32_t *shown) {
    for (int32_t index = 0; index < VERDICT_TOGGLE_COUNT; index++) {
        *shown ^= ui_key(ui, toggles[index].key) ? (uint32_t)toggles[index].overlay : 0;
    }
}
