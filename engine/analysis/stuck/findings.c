#include "analysis/stuck/findings.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDEST_PIT = 16 /* columns */
};

static bool region_holds(const LedgeLevel *level, const bool *region, LedgeRoomCell place) {
    const LedgeArea *area = &level->map.areas[place.area];
    LedgeCell cell = {ledge_clamp(place.cell.column, 0, area->width - 1),
                      ledge_clamp(place.cell.row, 0, area->height - 1)};
    return region[ledge_area_index(area, cell)];
}

/* A ledge in a pit's wall is part of that pit. But where a player with no key is stuck anywhere beyond a
 * drop, a pit there that holds a player who has the key is another matter. */
static bool is_same_region(const LedgeLevel *level, const LedgeFinding *known, const LedgeFinding *suspect) {
    bool leads_there = region_holds(level, known->region, suspect->place);
    bool leads_back = region_holds(level, suspect->region, known->place);
    return known->stock == suspect->stock ? leads_there || leads_back : leads_there && leads_back;
}

static bool is_among(const LedgeDifferences *differences, LedgeDifference known) {
    for (uint32_t index = 0; index < differences->count; index++) {
        if (ledge_differences_agree(known, differences->items[index])) {
            return true;
        }
    }
    return false;
}

const LedgeFinding *ledge_findings_match(const LedgeFindings *findings, const LedgeLevel *level,
                                         const LedgeFinding *suspect, const LedgeDifferences *differences) {
    for (uint32_t index = 0; index < findings->list.count; index++) {
        const LedgeFinding *known = &findings->list.items[index];
        if (known->blame == LEDGE_BLAME_PLACE        ? is_same_region(level, known, suspect)
            : known->blame == LEDGE_BLAME_DIFFERENCE ? is_among(differences, known->difference)
                                                     : known->checkpoint == suspect->checkpoint) {
            return known;
        }
    }
    return NULL;
}

/* Whether a region lies within a few columns of one room. */
static bool is_narrow(const LedgeLevel *level, const LedgeFinding *finding) {
    int32_t first = finding->place.cell.column;
    int32_t last = first;
    for (uint32_t index = 0; index < level->map.cell_count; index++) {
        if (finding->region[index]) {
            LedgeRoomCell place = ledge_home_cell(level, index);
            first = ledge_min(first, place.cell.column);
            last = place.area == finding->place.area ? ledge_max(last, place.cell.column) : INT16_MAX;
        }
    }
    return last - first <= WIDEST_PIT;
}

static void tell_cause(LedgeText *text, const LedgeLevel *level, const LedgeFinding *finding,
                       const LedgeDifferences *differences, LedgeRoomCell from) {
    if (finding->blame == LEDGE_BLAME_CHECKPOINT) {
        LedgeCell cell = ledge_home_cell(level, (uint32_t)finding->checkpoint).cell;
        ledge_text_format(text, "no win after coming back to the checkpoint at [%d, %d]", cell.column,
                          cell.row);
    } else if (finding->blame == LEDGE_BLAME_PLACE) {
        bool is_pit =
            differences->count == 0 && finding->place.cell.row > from.cell.row && is_narrow(level, finding);
        ledge_text_append(text, from.area != finding->place.area ? "a room with no way back"
                                : is_pit                         ? "a pit too deep to leave"
                                                                 : "a place with no way back");
    }
    if (differences->count > 0) {
        ledge_text_append(text, finding->blame == LEDGE_BLAME_DIFFERENCE ? "" : ", as ");
        ledge_differences_tell(differences, level, text);
    }
}

/* A text that is too long is cut between characters. */
static void copy_words(char words[LEDGE_REASON_SIZE], const char *text) {
    const char *end = text;
    for (const char *next = text; ledge_utf8_next(&next) && next - text < LEDGE_REASON_SIZE;) {
        end = next;
    }
    memcpy(words, text, (size_t)(end - text));
    words[end - text] = 0;
}

bool ledge_findings_add(LedgeFindings *findings, const LedgeLevel *level, LedgeFinding finding,
                        LedgeStuckPlace place, const LedgeDifferences *differences, LedgeRoomCell from) {
    LedgeText cause = {0};
    tell_cause(&cause, level, &finding, differences, from);
    copy_words(place.cause, ledge_text_string(&cause));
    size_t size = level->map.cell_count * sizeof *finding.region;
    bool *region = finding.blame == LEDGE_BLAME_PLACE ? malloc(size + 1) : NULL;
    bool fits = !cause.failed && (region || finding.blame != LEDGE_BLAME_PLACE) &&
                LEDGE_LIST_RESERVE(findings->list, findings->list.count + 1) &&
                LEDGE_LIST_APPEND(findings->report.places, place);
    ledge_text_free(&cause);
    if (!fits) {
        free(region);
        ledge_replay_free(&place.replay);
        return false;
    }
    finding.region = region ? memcpy(region, finding.region, size) : NULL;
    findings->list.items[findings->list.count++] = finding;
    return true;
}

void ledge_findings_free(LedgeFindings *findings) {
    for (uint32_t index = 0; index < findings->list.count; index++) {
        free(findings->list.items[index].region);
        ledge_replay_free(&findings->report.places.items[index].replay);
    }
    free(findings->list.items);
    free(findings->report.places.items);
}
