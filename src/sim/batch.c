#include "sim/batch.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    LOTS_A_JOB = 200, // enough that no thread is left long with the last of the work
    LARGEST_LOT = 128,
    STACK_SIZE = 8 * 1024 * 1024, // as the main thread has; some systems give far less
};

typedef struct {
    const Batch *batch;
    int lot; // how many games a thread takes at once
    atomic_int taken;
    atomic_int played;
} Queue;

typedef struct {
    Queue *queue;
    Runner *runner;
    Totals *totals;
    pthread_t thread;
    bool has_thread;
} Worker;

// False when none was left.
static bool play_lot(const Worker *worker)
{
    Queue *queue = worker->queue;
    int first = atomic_fetch_add(&queue->taken, queue->lot);
    int count = min_int(queue->lot, queue->batch->games - first);
    if (count <= 0) {
        return false;
    }

    for (int i = 1; i <= count; i++) {
        totals_add_game(worker->totals, worker->runner, first + i);
    }
    atomic_fetch_add(&queue->played, count);
    return true;
}

static void *work(void *worker)
{
    while (play_lot(worker)) {
    }
    return NULL;
}

// If the system refuses a thread, the others do its share.
static void start_thread(Worker *worker)
{
    pthread_attr_t attributes;

    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_SIZE);
        worker->has_thread = pthread_create(&worker->thread, &attributes, work, worker) == 0;
        pthread_attr_destroy(&attributes);
    }
}

Totals *batch_play(Arena *arena, const Trial *trial, const Batch *batch, Diagnostics *diags)
{
    int wanted = batch->jobs > 0 ? batch->jobs : (int)sysconf(_SC_NPROCESSORS_ONLN);
    int jobs = clamp_int(wanted, 1, batch->games);
    Queue queue = {batch, clamp_int(batch->games / jobs / LOTS_A_JOB, 1, LARGEST_LOT)};
    Worker *workers = NEW_ARRAY(arena, Worker, jobs);

    for (int i = 0; i < jobs; i++) {
        Runner *runner = runner_open(arena, trial, diags);
        if (!runner) {
            return NULL;
        }
        workers[i] = (Worker){&queue, runner, totals_new(runner->start->arena, runner->start)};
    }

    for (int i = 1; i < jobs; i++) {
        start_thread(&workers[i]);
    }
    while (play_lot(&workers[0])) {
        if (batch->progress) {
            batch->progress(batch->context, atomic_load(&queue.played));
        }
    }
    for (int i = 1; i < jobs; i++) {
        if (workers[i].has_thread) {
            pthread_join(workers[i].thread, NULL);
        }
        totals_merge(workers[0].totals, workers[i].totals);
    }
    return workers[0].totals;
}
