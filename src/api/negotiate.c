/* The rules are those of RFC 9110, section 12.5. */
#include "api/negotiate.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>

/* How closely an item of a header names something. The closest decides its weight. */
enum closeness { UNNAMED, BY_WILDCARD, BY_TYPE, BY_NAME };

struct preference {
    enum closeness match;
    double weight; /* the q-value */
    int place;     /* of the item in the header */
};

/* Takes the next trimmed field off `rest`. A separator inside quotes does not end it. */
static struct span take_field(struct span *rest, char separator) {
    size_t size = 0;
    for (bool is_quoted = false; size < rest->size; size++) {
        char c = rest->data[size];
        if (c == separator && !is_quoted)
            break;
        is_quoted ^= c == '"';
        size += is_quoted && c == '\\' && size + 1 < rest->size;
    }
    struct span field = {rest->data, size};
    *rest = span_after(*rest, size + (size < rest->size));
    return text_trim(field);
}

static double weight_of(struct span parameters) {
    while (parameters.size > 0) {
        struct span parameter = take_field(&parameters, ';');
        if (text_take(&parameter, "q="))
            return fmin(fmax(strtod(parameter.data, NULL), 0), 1);
    }
    return 1;
}

typedef enum closeness matcher(struct span item, struct span name);

static struct preference preference_for(const char *header, struct span name, matcher *match) {
    struct preference best = {UNNAMED};
    struct span rest = span_of(header);
    for (int place = 0; rest.size > 0; place++) {
        struct span item = take_field(&rest, ',');
        struct preference given = {match(take_field(&item, ';'), name), .place = place};
        given.weight = given.match == UNNAMED ? 0 : weight_of(item);
        if (given.match > best.match || (given.match == best.match && given.weight > best.weight))
            best = given;
    }
    return best;
}

static enum closeness match_media_type(struct span range, struct span media_type) {
    size_t type_size = strcspn(media_type.data, "/") + 1;
    if (range.size == type_size + 1 && range.data[type_size] == '*' &&
        text_equals((struct span){range.data, type_size},
                    (struct span){media_type.data, type_size}))
        return BY_TYPE;
    return text_equals(range, media_type) ? BY_NAME : text_is(range, "*/*") ? BY_WILDCARD : UNNAMED;
}

static bool is_better(struct preference a, struct preference b) {
    if (a.weight != b.weight)
        return a.weight > b.weight;
    if (a.weight == 0) /* what is not named comes before what is refused */
        return a.match == UNNAMED && b.match != UNNAMED;
    return a.match != b.match ? a.match > b.match : a.place < b.place;
}

const struct format *negotiate_format(const char *accept) {
    const struct format *best = NULL;
    struct preference best_preference;
    for (const struct format *format = formats; format < formats + FORMAT_COUNT; format++) {
        struct span media_type = {format->content_type, strcspn(format->content_type, ";")};
        struct preference preference = preference_for(accept, media_type, match_media_type);
        if (!best || is_better(preference, best_preference)) {
            best = format;
            best_preference = preference;
        }
    }
    return best;
}

/* A client that says `*` may be older than zstd, so it gets zstd only by name. */
static enum closeness match_coding(struct span item, struct span name) {
    if (text_equals(text_is(item, "x-gzip") ? span_of("gzip") : item, name))
        return BY_NAME;
    return text_is(item, "*") && !text_is(name, "zstd") ? BY_WILDCARD : UNNAMED;
}

static double weight_of_coding(const char *accept_encoding, enum coding coding) {
    return preference_for(accept_encoding, span_of(coding_names[coding]), match_coding).weight;
}

/* Among equals, either compression comes before none, and zstd before gzip for a small body. */
struct coding_choice negotiate_codings(const char *accept_encoding) {
    double plain = weight_of_coding(accept_encoding, CODING_PLAIN);
    double gzip = weight_of_coding(accept_encoding, CODING_GZIP);
    double zstd = weight_of_coding(accept_encoding, CODING_ZSTD);
    double best = fmax(gzip, zstd);
    if (best == 0 || best < plain)
        return (struct coding_choice){CODING_PLAIN, CODING_PLAIN};
    return (struct coding_choice){.if_small = zstd == best ? CODING_ZSTD : CODING_GZIP,
                                  .otherwise = gzip == best ? CODING_GZIP : CODING_ZSTD};
}
