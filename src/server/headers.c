#include "server/headers.h"

#include "base/text.h"

static const char *const names[HEADER_NAMES] = {
    [HEADER_ACCEPT] = "Accept",
    [HEADER_ACCEPT_ENCODING] = "Accept-Encoding",
    [HEADER_CONTENT_ENCODING] = "Content-Encoding",
    [HEADER_FORWARDED_FOR] = "X-Forwarded-For",
    [HEADER_IF_NONE_MATCH] = "If-None-Match",
    [HEADER_TRANSFER_ENCODING] = "Transfer-Encoding",
    [HEADER_CONTENT_LENGTH] = "Content-Length",
    [HEADER_HOST] = "Host",
    [HEADER_LAST_EVENT_ID] = "Last-Event-ID",
    [HEADER_ORIGIN] = "Origin",
    [HEADER_REQUEST_ID] = "X-Request-Id",
};

static void join(struct headers *headers, enum header_name list, const char *line) {
    struct buffer *joined = &headers->joined[list];
    joined->share = headers->share;
    buffer_printf(joined, "%s,%s", joined->size == 0 ? headers->values[list] : "", line);
    headers->values[list] = buffer_span(joined).data;
    headers->has_failed |= joined->failed;
}

static enum MHD_Result add_line(void *context, enum MHD_ValueKind kind, const char *name,
                                const char *value) {
    (void)kind;
    struct headers *headers = context;
    enum header_name known = 0;
    while (known < HEADER_NAMES && strcasecmp(name, names[known]) != 0)
        known++;
    if (known < HEADER_NAMES && !headers->values[known])
        headers->values[known] = value;
    else if (known < HEADER_LISTS && value)
        join(headers, known, value);
    else if (known == HEADER_CONTENT_LENGTH && !text_is(span_of(value), headers->values[known]))
        headers->fault = "it has two different Content-Length headers";
    else if (known == HEADER_HOST)
        headers->fault = "it has two Host headers";
    else if (strpbrk(name, " \t"))
        headers->fault = "a header has a space in its name, or before its colon";
    return MHD_YES;
}

bool headers_gather(struct headers *headers, struct MHD_Connection *mhd,
                    struct budget_share *share) {
    headers->share = share;
    MHD_get_connection_values(mhd, MHD_HEADER_KIND, add_line, headers);
    return !headers->has_failed;
}

void headers_release(struct headers *headers) {
    for (size_t i = 0; i < HEADER_LISTS; i++)
        buffer_release(&headers->joined[i]);
}
