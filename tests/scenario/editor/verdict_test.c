/* The editor's live verdict, with no window. */
#include "editor/document/edits.h"
#include "editor/verdict/verdict.h"
#include "ledge/cast.h"
#include "support/loading.h"
#include "support/scratch_folder.h"

#define ALL_OVERLAYS (OVERLAY_ROUTE | OVERLAY_REACH | OVERLAY_COINS | OVERLAY_STUCK)
#define MAIN_ROOM ((Sheet){0, LEDGE_NONE})

/* Its roof lets a column of ground wall the goal off. */
#define CORRIDOR                         \
    "{'tiles': ['####################'," \
    "           '....................'," \
    "           '....................'," \
    "           '....................'," \
    "           '.P...o............F.'," \
    "           '####################']}"

typedef struct Bench {
    Document *document;
    Verdict *verdict;
    const Findings *findings;
} Bench;

static Bench open_level(const char *json) {
    static const LedgeExtension *const extensions[] = {&ledge_cast_extension, NULL};
    loading_write("level.json", json);
    LedgeDiagnostics diagnostics = {0};
    Bench bench = {.verdict = verdict_create()};
    bench.document =
        document_open("level.json", &(DocumentOptions){.load.extensions = extensions}, &diagnostics);
    ledge_diagnostics_free(&diagnostics);
    assert_true(bench.document && bench.verdict);
    assert_true(verdict_follow(bench.verdict, bench.document));
    bench.findings = verdict_findings(bench.verdict);
    return bench;
}

static void close_level(Bench *bench) {
    verdict_destroy(bench->verdict);
    document_close(bench->document, false);
}

/* Returns the slices that it took. */
static int32_t settle(Bench *bench, uint32_t wanted) {
    verdict_follow(bench->verdict, bench->document);
    int32_t slices = 0;
    while (verdict_advance(bench->verdict, wanted)) {
        slices++;
    }
    return slices;
}

static void paint_column(Bench *bench, int32_t column, int32_t top, int32_t bottom, const char *thing) {
    document_begin(bench->document, "Paint");
    for (int32_t row = top; row <= bottom; row++) {
        assert_true(document_paint(bench->document, MAIN_ROOM, &(Dab){{column, row}, thing}, 1));
    }
    document_end(bench->document);
}

static bool is_marked(const Findings *findings, const bool *cells, int32_t column, int32_t row) {
    assert_non_null(cells);
    return cells[ledge_area_index(findings->level->map.areas, (LedgeCell){column, row})];
}

static void a_win_comes_with_its_route(void **state) {
    (void)state;
    Bench bench = open_level(CORRIDOR);
    assert_int_equal(bench.findings->state, VERDICT_SEARCHING);
    settle(&bench, ALL_OVERLAYS);
    const RoutePoints *route = &bench.findings->route;
    assert_int_equal(bench.findings->state, VERDICT_WON);
    assert_int_equal(route->count, bench.findings->ticks + 1);
    assert_int_equal(route->items[0].at.x / LEDGE_TILE_PIXELS, 1);
    assert_in_range(route->items[route->count - 1].at.x / LEDGE_TILE_PIXELS, 17, 18);
    assert_int_equal(bench.findings->coins.count + bench.findings->stuck.count + bench.findings->pending, 0);
    close_level(&bench);
}

static void a_change_takes_the_verdict_back_at_once(void **state) {
    (void)state;
    Bench bench = open_level(CORRIDOR);
    settle(&bench, ALL_OVERLAYS);
    paint_column(&bench, 10, 1, 4, "ground");
    assert_true(verdict_follow(bench.verdict, bench.document));
    assert_int_equal(bench.findings->state, VERDICT_SEARCHING);
    assert_int_equal(bench.findings->route.count, 0);
    assert_true(bench.findings->last_route.count > 0 && !bench.findings->visited);

    settle(&bench, ALL_OVERLAYS);
    assert_int_equal(bench.findings->state, VERDICT_IMPOSSIBLE);
    assert_int_equal(bench.findings->proof.obstacle, LEDGE_OBSTACLE_WALL);
    assert_true(is_marked(bench.findings, bench.findings->possible, 8, 4));
    assert_false(is_marked(bench.findings, bench.findings->possible, 14, 4));
    assert_int_equal(bench.findings->last_route.count, 0);

    assert_true(document_undo(bench.document));
    settle(&bench, 0);
    assert_int_equal(bench.findings->state, VERDICT_WON);
    close_level(&bench);
}

static void a_change_that_no_run_could_notice_keeps_the_verdict(void **state) {
    (void)state;
    Bench bench = open_level(CORRIDOR);
    settle(&bench, ALL_OVERLAYS);
    assert_true(document_set(bench.document, &(Subject){.type = SUBJECT_LEVEL}, "name", "\"Corridor\""));
    assert_false(verdict_follow(bench.verdict, bench.document));
    assert_int_equal(settle(&bench, ALL_OVERLAYS), 0);
    assert_int_equal(bench.findings->state, VERDICT_WON);
    close_level(&bench);
}

static void a_level_with_errors_has_no_verdict(void **state) {
    (void)state;
    Bench bench = open_level(CORRIDOR);
    settle(&bench, ALL_OVERLAYS);
    paint_column(&bench, 1, 4, 4, THING_EMPTY);
    assert_int_equal(settle(&bench, ALL_OVERLAYS), 0);
    assert_int_equal(bench.findings->state, VERDICT_UNPLAYABLE);
    assert_true(document_replace_text(bench.document, "{", false));
    assert_int_equal(settle(&bench, ALL_OVERLAYS), 0);
    assert_true(bench.findings->state == VERDICT_UNPLAYABLE && !bench.findings->level);
    close_level(&bench);
}

static void a_level_in_another_format_has_a_verdict_too(void **state) {
    (void)state;
    Bench bench = open_level("----------\n-M------F-\nXXXXXXXXXX\n");
    settle(&bench, 0);
    assert_int_equal(document_state(bench.document), DOCUMENT_LOCKED);
    assert_int_equal(bench.findings->state, VERDICT_WON);
    close_level(&bench);
}

/* Under the sanitizers, this also shows that no search outlives its level. */
static void work_is_cancelled_at_any_stage(void **state) {
    (void)state;
    Bench bench = open_level(CORRIDOR);
    for (int32_t slices = 0; slices < 24; slices++) {
        paint_column(&bench, 8 + slices % 8, 4, 4, slices / 8 % 2 ? THING_EMPTY : "brick");
        assert_true(verdict_follow(bench.verdict, bench.document));
        assert_int_equal(bench.findings->state, VERDICT_SEARCHING);
        for (int32_t slice = 0; slice < slices; slice++) {
            verdict_advance(bench.verdict, ALL_OVERLAYS);
        }
    }
    settle(&bench, 0);
    assert_int_equal(bench.findings->state, VERDICT_WON);
    close_level(&bench);
}

static int32_t highest_point(const RoutePoints *route) {
    int32_t highest = INT32_MAX;
    for (uint32_t index = 0; index < route->count; index++) {
        highest = ledge_min(highest, route->items[index].at.y);
    }
    return highest;
}

/* A fresh search would have no reason to jump so high. */
static void the_last_win_is_tried_first(void **state) {
    (void)state;
    Bench bench = open_level(CORRIDOR);
    settle(&bench, 0);
    int32_t plain = highest_point(&bench.findings->route);
    paint_column(&bench, 10, 3, 4, "ground");
    settle(&bench, 0);
    int32_t over_wall = highest_point(&bench.findings->route);
    assert_true(over_wall < plain);
    document_undo(bench.document);
    settle(&bench, 0);
    assert_int_equal(bench.findings->state, VERDICT_WON);
    assert_int_equal(highest_point(&bench.findings->route), over_wall);
    close_level(&bench);
}

static void a_coin_that_is_walled_in_is_marked_if_that_is_wanted(void **state) {
    (void)state;
    Bench bench = open_level("{'tiles': ['##############',"
                             "           '.P..o........F',"
                             "           '##############',"
                             "           '##############',"
                             "           '###########o##',"
                             "           '##############']}");
    settle(&bench, OVERLAY_ROUTE);
    assert_true(bench.findings->pending & OVERLAY_COINS);
    settle(&bench, OVERLAY_COINS);
    const Trouble *coin = bench.findings->coins.items;
    assert_int_equal(bench.findings->coins.count, 1);
    assert_true(coin->place.cell.column == 11 && coin->place.cell.row == 4 && coin->proved);
    assert_true(is_marked(bench.findings, bench.findings->visited, 1, 1));
    close_level(&bench);
}

static void a_pit_that_cannot_be_left_is_marked(void **state) {
    (void)state;
    Bench bench =
        open_level("{'tiles': ['..........', '.P......F.', '####..####', '####..####', '####..####',"
                   "           '####..####', '####..####', '####..####', '####..####', '##########']}");
    while (bench.findings->stuck.count == 0) {
        assert_true(verdict_advance(bench.verdict, OVERLAY_STUCK));
    }
    assert_int_equal(bench.findings->state, VERDICT_WON);
    assert_int_equal(bench.findings->stuck.items[0].place.cell.row, 8);
    paint_column(&bench, 4, 2, 2, "ground");
    paint_column(&bench, 5, 2, 2, "ground");
    settle(&bench, OVERLAY_STUCK);
    assert_int_equal(bench.findings->stuck.count, 0);
    close_level(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_win_comes_with_its_route),
        SCRATCH_TEST(a_change_takes_the_verdict_back_at_once),
        SCRATCH_TEST(a_change_that_no_run_could_notice_keeps_the_verdict),
        SCRATCH_TEST(a_level_with_errors_has_no_verdict),
        SCRATCH_TEST(a_level_in_another_format_has_a_verdict_too),
        SCRATCH_TEST(work_is_cancelled_at_any_stage),
        SCRATCH_TEST(the_last_win_is_tried_first),
        SCRATCH_TEST(a_coin_that_is_walled_in_is_marked_if_that_is_wanted),
        SCRATCH_TEST(a_pit_that_cannot_be_left_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
