#include "server/log.h"

#include "server/address.h"
#include "server/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { MOST_WAITING_BYTES = 1024 * 1024, LINE_SIZE = 1024, LAST_WRITE_SECONDS = 1 };

#define TEXT_LINE                                                \
    "%s.%03ldZ %s %s status=%u moves=%" PRIu64 " bytes=%" PRIu64 \
    " duration_ms=%.3f cut=%s request_id=%s client=%s\n"
#define JSON_LINE                                                                                  \
    "{\"time\":\"%s.%03ldZ\",\"method\":\"%s\",\"target\":\"%s\",\"status\":%u,\"moves\":%" PRIu64 \
    ",\"bytes\":%" PRIu64                                                                          \
    ",\"duration_ms\":%.3f,\"cut\":%s,\"request_id\":\"%s\",\"client\":\"%s\"}\n"

/* Returns what could not be written. */
static struct span write_all(struct span text) {
    while (text.size > 0) {
        ssize_t size = write(STDOUT_FILENO, text.data, text.size);
        if (size >= 0)
            text = span_after(text, (size_t)size);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            break;
    }
    return text;
}

static void *write_lines(void *context) {
    struct log *log = context;
    char lines[64 * LINE_SIZE];
    for (ssize_t size; (size = read(log->waiting[0], lines, sizeof lines)) > 0;)
        log->lines_dropped += text_count_line_ends(write_all((struct span){lines, (size_t)size}));
    return NULL;
}

void log_start(struct log *log, const char *style) {
    log->is_on = !text_is(span_of(style), "off");
    log->as_json = text_is(span_of(style), "json");
    if (!log->is_on)
        return;
    if (pipe2(log->waiting, O_CLOEXEC) != 0)
        system_fail_to_start();
    fcntl(log->waiting[1], F_SETFL, O_NONBLOCK);
    fcntl(log->waiting[1], F_SETPIPE_SZ, MOST_WAITING_BYTES);
    log->thread = system_start_thread("log", write_lines, log);
}

void log_finish(struct log *log) {
    if (!log->is_on)
        return;
    close(log->waiting[1]);
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += LAST_WRITE_SECONDS;
    pthread_timedjoin_np(log->thread, NULL, &deadline);
}

void log_write(struct log *log, const struct log_entry *entry) {
    struct timespec now;
    struct tm utc;
    char date[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &utc));
    char line[LINE_SIZE];
    snprintf(line, sizeof line, log->as_json ? JSON_LINE : TEXT_LINE, date, now.tv_nsec / 1000000,
             entry->method, entry->target, entry->status, entry->moves, entry->bytes,
             (double)entry->microseconds / 1000, entry->is_cut ? "true" : "false", entry->id,
             address_to_text(entry->client).text);
    if (write(log->waiting[1], line, strlen(line)) < 0)
        log->lines_dropped++;
}
