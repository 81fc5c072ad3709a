/* The editor's verdict on each campaign level: when it is opened, and after a wall is drawn across its route.
 * Times are processor time. The editor gives the verdict most of each frame, so a person waits a little
 * longer. */
#include "editor/verdict/verdict.h"

#include "bench/stopwatch.h"
#include "editor/document/edits.h"
#include "editor/document/levels.h"
#include "ledge/cast.h"

#include <stdlib.h>

#define EDITS 5
#define AIM_MILLISECONDS 500
#define PATIENCE_MILLISECONDS 4000
#define MILLISECOND 1e6

typedef LEDGE_LIST(double) Times;

typedef struct Measures {
    Times opened, edited, overlays, slices;
} Measures;

/* Returns the milliseconds until there was no more to do, or patience ran out. */
static double settle(Verdict *verdict, Document *document, uint32_t wanted, Times *slices) {
    double start = stopwatch_now(), last = start;
    verdict_follow(verdict, document);
    while (last - start < PATIENCE_MILLISECONDS * MILLISECOND && verdict_advance(verdict, wanted)) {
        double now = stopwatch_now();
        (void)LEDGE_LIST_APPEND(*slices, (now - last) / MILLISECOND);
        last = now;
    }
    return (last - start) / MILLISECOND;
}

static void measure_level(Verdict *verdict, Document *document, Measures *measures) {
    const Findings *findings = verdict_findings(verdict);
    double opened = settle(verdict, document, 0, &measures->slices);
    double overlays = settle(verdict, document, ~UINT32_C(0), &measures->slices);
    (void)LEDGE_LIST_APPEND(measures->opened, opened);
    (void)LEDGE_LIST_APPEND(measures->overlays, overlays);
    printf("%-28s %6.0f %8.0f  ", document_level_file(document, document_current_level(document)), opened,
           overlays);
    for (uint32_t edit = 1; edit <= EDITS && findings->state == VERDICT_WON; edit++) {
        RoutePoint point = findings->route.items[findings->route.count * edit / (EDITS + 1)];
        LedgeCell cell = {point.at.x / LEDGE_TILE_PIXELS, point.at.y / LEDGE_TILE_PIXELS};
        Dab wall[] = {{cell, "ground"}, {{cell.column, cell.row - 1}, "ground"}};
        if (document_paint(document, (Sheet){point.area, LEDGE_NONE}, wall, LEDGE_COUNT(wall))) {
            double edited = settle(verdict, document, 0, &measures->slices);
            (void)LEDGE_LIST_APPEND(measures->edited, edited);
            printf(" %6.0f%s", edited, findings->state == VERDICT_WON ? " " : "*");
            document_undo(document);
            settle(verdict, document, 0, &measures->slices);
        }
    }
    putchar('\n');
    fflush(stdout);
}

static int compare(const void *first, const void *second) {
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

/* Returns the median, and frees the times. */
static double summarise(const char *what, Times *times) {
    if (!times->items) {
        return PATIENCE_MILLISECONDS;
    }
    qsort(times->items, times->count, sizeof *times->items, compare);
    double median = times->items[times->count / 2];
    printf("%s: median %.1f ms, 9 in 10 within %.1f ms, longest %.1f ms\n", what, median,
           times->items[times->count * 9 / 10], times->items[times->count - 1]);
    free(times->items);
    return median;
}

/* A floor with a step now and then, under open sky. */
static void measure_large(Verdict *verdict, Document *document, int32_t width, int32_t height) {
    LedgeText text = {0};
    ledge_text_append(&text, "{\"tiles\": [");
    for (int32_t row = 0; row < height; row++) {
        ledge_text_append(&text, row > 0 ? ",\n\"" : "\"");
        for (int32_t column = 0; column < width; column++) {
            const char *thing = column == 1           ? "P"
                                : column == width - 2 ? "F"
                                : column % 20 == 9    ? "#"
                                : column % 20 == 5    ? "o"
                                                      : ".";
            ledge_text_append(&text, row == height - 1 ? "#" : row == height - 2 ? thing : ".");
        }
        ledge_text_append(&text, "\"");
    }
    ledge_text_append(&text, "]}");
    document_replace_text(document, ledge_text_string(&text), false);
    ledge_text_free(&text);
    Times slices = {0};
    printf("%d x %d: %.0f ms", width, height, settle(verdict, document, 0, &slices));
    settle(verdict, document, ~UINT32_C(0), &slices);
    summarise(verdict_findings(verdict)->state == VERDICT_WON ? ". A slice" : ", no win. A slice", &slices);
}

int main(void) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    LedgeDiagnostics diagnostics = {0};
    Document *document = document_open(SOURCE_ROOT "/levels/campaign",
                                       &(DocumentOptions){.load.extensions = extensions}, &diagnostics);
    Verdict *verdict = verdict_create();
    if (!document || !verdict) {
        return EXIT_FAILURE;
    }
    Measures measures = {0};
    printf("%-28s %6s %8s   %s\n", "In milliseconds", "opened", "overlays", "after each wall (* no win)");
    for (int32_t index = 0; index < document_level_count(document); index++) {
        document_choose_level(document, index);
        measure_level(verdict, document, &measures);
    }
    bool is_within = summarise("When opened", &measures.opened) <= AIM_MILLISECONDS;
    is_within &= summarise("After an edit", &measures.edited) <= AIM_MILLISECONDS;
    summarise("Every overlay", &measures.overlays);
    summarise("A slice", &measures.slices);
    measure_large(verdict, document, 2000, 15);
    measure_large(verdict, document, 1000, 1000);
    verdict_destroy(verdict);
    document_close(document, false);
    ledge_diagnostics_free(&diagnostics);
    return is_within ? EXIT_SUCCESS : EXIT_FAILURE;
}
