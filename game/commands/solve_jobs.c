/* Worker threads take the levels in turn. The main thread alone prints: reports in order, and progress. */
#include "commands/solve.h"

#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define NANOSECONDS 1000000000L
#define PROGRESS_PERIOD (NANOSECONDS / 5)

static atomic_int interruption;

typedef struct Progress {
    struct Pool *pool;
    int64_t ticks;
    int32_t column;
    uint32_t prizes_left;
    bool won, done;
} Progress;

typedef struct Pool {
    const SolveRequest *request;
    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t task_done;
    Progress *progress; /* of each task */
    size_t next_task;
} Pool;

static void interrupt(int number) {
    interruption = number;
}

static bool keep_going(void *context, const LedgeSolution *so_far) {
    Progress *progress = context;
    pthread_mutex_lock(&progress->pool->lock);
    progress->ticks = so_far->ticks;
    progress->column = so_far->furthest.cell.column;
    progress->won = so_far->won;
    progress->prizes_left = so_far->prizes.count - so_far->prizes_reached;
    pthread_mutex_unlock(&progress->pool->lock);
    return !interruption;
}

static void *work(void *context) {
    Pool *pool = context;
    const SolveRequest *request = pool->request;
    pthread_mutex_lock(&pool->lock);
    while (pool->next_task < request->task_count) {
        size_t index = pool->next_task++;
        pthread_mutex_unlock(&pool->lock);
        LedgeSolveOptions options = request->options;
        options.keep_going = keep_going;
        options.context = &pool->progress[index];
        if (interruption) {
            request->tasks[index].stopped = true;
        } else {
            solve_run_task(request, &request->tasks[index], options);
        }
        pthread_mutex_lock(&pool->lock);
        pool->progress[index].done = true;
        pthread_cond_signal(&pool->task_done);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

/* It is short enough for any terminal, since a line that wraps cannot be erased. */
static void show_progress(const Pool *pool, size_t index) {
    const Progress *progress = &pool->progress[index];
    fprintf(stderr, "\r\033[Klevel %zu of %zu: %" PRId64 "k ticks, ", index + 1, pool->request->task_count,
            progress->ticks / 1000);
    if (progress->won) {
        fprintf(stderr, "won, %u to find", progress->prizes_left);
    } else {
        fprintf(stderr, "at column %d", progress->column);
    }
}

static void wait_for(Pool *pool, size_t index) {
    bool on_terminal = isatty(STDERR_FILENO);
    bool shown = false;
    pthread_mutex_lock(&pool->lock);
    while (!pool->progress[index].done) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + PROGRESS_PERIOD) / NANOSECONDS;
        until.tv_nsec = (until.tv_nsec + PROGRESS_PERIOD) % NANOSECONDS;
        pthread_cond_timedwait(&pool->task_done, &pool->lock, &until);
        if (on_terminal && !pool->progress[index].done) {
            show_progress(pool, index);
            shown = true;
        }
    }
    pthread_mutex_unlock(&pool->lock);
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
        fprintf(stderr, "ledge: interrupted, with %zu of %zu levels unfinished\n", stopped,
                request->task_count);
    } else if (request->task_count > 1 && !request->json) {
        printf("%zu of %zu levels passed\n", passed, request->task_count);
    }
    return passed == request->task_count ? COMMAND_DONE : COMMAND_FAILED;
}

static CommandStatus run_pool(Pool *pool, pthread_t *threads) {
    for (size_t index = 0; index < pool->request->task_count; index++) {
        pool->progress[index].pool = pool;
    }
    size_t started = 0;
    while (started < pool->request->jobs && started < pool->request->task_count &&
           pthread_create(&threads[started], NULL, work, pool) == 0) {
        started++;
    }
    if (started == 0) {
        work(pool);
    }
    CommandStatus status = print_reports(pool);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
    return status;
}

CommandStatus solve_run_jobs(const SolveRequest *request) {
    Pool pool = {.request = request,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .task_done = PTHREAD_COND_INITIALIZER,
                 .progress = calloc(request->task_count, sizeof *pool.progress)};
    pthread_t *threads = calloc(request->jobs, sizeof *threads);
    /* A second Ctrl-C ends the program at once. */
    struct sigaction action = {.sa_handler = interrupt, .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
    struct sigaction former;
    sigaction(SIGINT, &action, &former);
    CommandStatus status =
        pool.progress && threads ? run_pool(&pool, threads) : command_fail("out of memory");
    sigaction(SIGINT, &former, NULL);
    free(pool.progress);
    free(threads);
    /* Ending by the signal lets a shell's loop stop too. */
    if (interruption) {
        raise(SIGINT);
    }
    return status;
}
