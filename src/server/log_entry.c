#include "server/log_entry.h"

#include <inttypes.h>
#include <stdio.h>

static bool is_safe(char c) {
    return c > ' ' && c <= '~' && c != '"' && c != '\\';
}

void log_entry_copy_safely(char *field, size_t size, const char *text) {
    const char *last_start = field + size - sizeof "%00...";
    for (; *text && field <= last_start; text++) {
        if (is_safe(*text))
            *field++ = *text;
        else
            field += snprintf(field, sizeof "%00", "%%%02X", (unsigned char)*text);
    }
    stpcpy(field, *text ? "..." : "");
}

void log_entry_set_id(struct log_entry *entry, const char *offered, atomic_uint_fast64_t *next_id) {
    size_t size = 0;
    while (offered && is_safe(offered[size]))
        size++;
    if (size > 0 && size < sizeof entry->id && offered[size] == '\0')
        memcpy(entry->id, offered, size + 1);
    else
        snprintf(entry->id, sizeof entry->id, "%016" PRIx64, (uint64_t)(*next_id)++);
}
