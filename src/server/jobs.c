#include "server/jobs.h"

#include "server/system.h"

#include <sys/resource.h>
#include <unistd.h>

enum { NICENESS = 10 };

static _Noreturn void *work(void *context) {
    struct jobs *jobs = context;
    /* On Linux, each thread has a priority of its own. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, 0) + NICENESS);

    pthread_mutex_lock(&jobs->lock);
    for (;;) {
        while (list_is_empty(&jobs->waiting))
            pthread_cond_wait(&jobs->has_work, &jobs->lock);
        struct job *job = LIST_ITEM(jobs->waiting.next, struct job);
        list_remove(&job->link);
        pthread_mutex_unlock(&jobs->lock);
        job->run(job->context);
        pthread_mutex_lock(&jobs->lock);
        jobs->count--;
    }
}

void jobs_start(struct jobs *jobs, size_t threads, size_t capacity) {
    *jobs =
        (struct jobs){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, .capacity = capacity};
    list_init(&jobs->waiting);
    for (size_t i = 0; i < threads; i++)
        system_start_thread("job", work, jobs);
}

bool jobs_submit(struct jobs *jobs, struct job *job) {
    pthread_mutex_lock(&jobs->lock);
    bool has_room = jobs->count < jobs->capacity;
    if (has_room) {
        list_append(&jobs->waiting, &job->link);
        jobs->count++;
        pthread_cond_signal(&jobs->has_work);
    }
    pthread_mutex_unlock(&jobs->lock);
    return has_room;
}

bool jobs_cancel(struct jobs *jobs, struct job *job) {
    pthread_mutex_lock(&jobs->lock);
    bool is_waiting = !list_is_empty(&job->link);
    if (is_waiting) {
        list_remove(&job->link);
        jobs->count--;
    }
    pthread_mutex_unlock(&jobs->lock);
    return is_waiting;
}
