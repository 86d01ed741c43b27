#include "server/record.h"

#include "server/system.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/random.h>

static bool is_safe(char c) {
    return c > ' ' && c <= '~' && c != '"' && c != '\\';
}

void record_copy_safely(char *field, size_t size, const char *text) {
    const char *last_start = field + size - sizeof "%00...";
    for (; *text && field <= last_start; text++) {
        if (is_safe(*text))
            *field++ = *text;
        else
            field += snprintf(field, sizeof "%00", "%%%02X", (unsigned char)*text);
    }
    stpcpy(field, *text ? "..." : "");
}

static atomic_uint_fast64_t next_id;

/* Counting from a random start keeps replicas and restarts apart. */
static void seed_ids(void) {
    uint64_t seed;
    if (getrandom(&seed, sizeof seed, GRND_NONBLOCK) != sizeof seed)
        seed = (uint64_t)system_now() << 24;
    next_id = seed;
}

void record_set_id(struct record *record, const char *offered) {
    static pthread_once_t seeded = PTHREAD_ONCE_INIT;
    size_t size = 0;
    while (offered && is_safe(offered[size]))
        size++;
    if (size > 0 && size < sizeof record->id && offered[size] == '\0') {
        memcpy(record->id, offered, size + 1);
        return;
    }
    pthread_once(&seeded, seed_ids);
    snprintf(record->id, sizeof record->id, "%016" PRIx64, (uint64_t)next_id++);
}
