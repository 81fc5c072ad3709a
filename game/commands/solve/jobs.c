/* Worker threads take the levels in turn. The main thread alone prints: reports in order, and progress. */
#include "commands/solve/solve.h"

#include "os/files.h"
#include "os/process.h"
#include "os/threads.h"

#include <inttypes.h>
#include <stdlib.h>

#define PROGRESS_MILLISECONDS 200

typedef struct Progress {
    struct Pool *pool;
    int64_t ticks;
    int32_t column;
    uint32_t prizes_left;
    bool won, done;
} Progress;

typedef struct Pool {
    const SolveRequest *request;
    OsMonitor *monitor; /* guards what follows, and tells when a task is done */
    Progress *progress; /* of each task */
    size_t next_task;
} Pool;

static bool keep_going(void *context, const LedgeSolution *so_far) {
    Progress *progress = context;
    ledge_os_lock(progress->pool->monitor);
    progress->ticks = so_far->ticks;
    progress->column = so_far->furthest.cell.column;
    progress->won = so_far->won;
    progress->prizes_left = so_far->prizes.count - so_far->prizes_reached;
    ledge_os_unlock(progress->pool->monitor);
    return !ledge_os_is_interrupted();
}

static void work(void *context) {
    Pool *pool = context;
    const SolveRequest *request = pool->request;
    ledge_os_lock(pool->monitor);
    while (pool->next_task < request->task_count) {
        size_t index = pool->next_task++;
        ledge_os_unlock(pool->monitor);
        LedgeSolveOptions options = request->options;
        options.keep_going = keep_going;
        options.context = &pool->progress[index];
        if (ledge_os_is_interrupted()) {
            request->tasks[index].stopped = true;
        } else {
            solve_run_task(request, &request->tasks[index], options);
        }
        ledge_os_lock(pool->monitor);
        pool->progress[index].done = true;
        ledge_os_notify(pool->monitor);
    }
    ledge_os_unlock(pool->monitor);
}

/* What to call a task. */
static const char *noun(const SolveRequest *request) {
    for (size_t index = 0; index < request->task_count; index++) {
        if (request->tasks[index].exit) {
            return "exit";
        }
    }
    return "level";
}

/* It is short enough for any terminal, since a line that wraps cannot be erased. */
static void show_progress(const Pool *pool, size_t index) {
    const Progress *progress = &pool->progress[index];
    fprintf(stderr, "\r\033[K%s %zu of %zu: %" PRId64 "k ticks, ", noun(pool->request), index + 1,
            pool->request->task_count, progress->ticks / 1000);
    if (progress->won && progress->prizes_left == 0) {
        fputs("won", stderr);
    } else if (progress->won) {
        fprintf(stderr, "won, %u to find", progress->prizes_left);
    } else {
        fprintf(stderr, "at column %d", progress->column);
    }
}

static void wait_for(Pool *pool, size_t index) {
    bool on_terminal = ledge_os_is_terminal(stderr);
    bool shown = false;
    ledge_os_lock(pool->monitor);
    while (!pool->progress[index].done) {
        ledge_os_wait(pool->monitor, PROGRESS_MILLISECONDS);
        if (on_terminal && !pool->progress[index].done) {
            show_progress(pool, index);
            shown = true;
        }
    }
    ledge_os_unlock(pool->monitor);
    if (shown) {
        fputs("\r\033[K", stderr);
    }
}

static CommandStatus print_reports(Pool *pool) {
    const SolveRequest *request = pool->request;
    size_t passed = 0;
    size_t stopped = 0;
    for (size_t index = 0; index < request->task_count; index++) {
        SolveTask *task = &request->tasks[index];
        wait_for(pool, index);
        report_messages(&task->diagnostics);
        fputs(ledge_text_string(&task->report), stdout);
        fflush(stdout);
        passed += task->passed;
        stopped += task->stopped;
    }
    if (stopped > 0) {
        fprintf(stderr, "ledge: interrupted, with %zu of %zu %ss unfinished\n", stopped, request->task_count,
                noun(request));
    } else if (request->task_count > 1 && !request->json) {
        printf("%zu of %zu %ss passed\n", passed, request->task_count, noun(request));
    }
    return passed == request->task_count ? COMMAND_DONE : COMMAND_FAILED;
}

static CommandStatus run_pool(Pool *pool, OsThread **threads) {
    for (size_t index = 0; index < pool->request->task_count; index++) {
        pool->progress[index].pool = pool;
    }
    size_t started = 0;
    for (; started < pool->request->jobs && started < pool->request->task_count; started++) {
        threads[started] = ledge_os_start_thread(work, pool);
        if (!threads[started]) {
            break;
        }
    }
    if (started == 0) {
        work(pool);
    }
    CommandStatus status = print_reports(pool);
    while (started > 0) {
        ledge_os_join_thread(threads[--started]);
    }
    return status;
}

CommandStatus solve_run_jobs(const SolveRequest *request) {
    Pool pool = {.request = request,
                 .monitor = ledge_os_create_monitor(),
                 .progress = calloc(request->task_count, sizeof *pool.progress)};
    OsThread **threads = calloc(request->jobs, sizeof(OsThread *));
    ledge_os_defer_interrupt();
    CommandStatus status =
        pool.monitor && pool.progress && threads ? run_pool(&pool, threads) : command_fail("out of memory");
    ledge_os_destroy_monitor(pool.monitor);
    free(pool.progress);
    free(threads);
    ledge_os_honour_interrupt();
    return status;
}
