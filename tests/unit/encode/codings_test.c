#include "base/least.h"
#include "encode/zstd_frame.h"
#include "support/decoder.h"
#include "unit/api/asking.h"

#include <stdio.h>

#define LONG_NAMES                                                                                           \
    "names=左左左左左左左左左左,\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"," \
    "c"

static const char *const compressions[] = {"gzip", "zstd"};

static struct stream *open_stream(const char *target, const char *coding,
                                  struct budget_share *share, struct response *response) {
    struct request request = {.accept_encoding = coding, .share = share};
    free(local_open(span_of(target), request, response).body);
    REQUIRE(response->stream, "%s got %u", target, response->status);
    return response->stream;
}

struct sizes {
    uint64_t plain;
    uint64_t coded;
    uint64_t most_in_a_read; /* of the plain text */
};

static struct sizes assert_decodes_to_plain(const char *target, const char *coding,
                                            size_t buffer_size) {
    static char expected[1 << 17];
    struct response responses[2];
    struct stream *plain = open_stream(target, NULL, NULL, &responses[0]);
    struct stream *coded = open_stream(target, coding, NULL, &responses[1]);
    ck_assert_msg(strcmp(coding_names[stream_coding(coded)], coding) == 0, "%s is not %s", target,
                  coding);

    struct decoder *decoder = decoder_new(coding);
    char *bytes = malloc(buffer_size);
    struct sizes sizes = {0};
    for (struct span input = {bytes}; (input.size = stream_read(coded, bytes, buffer_size)) > 0;
         input.data = bytes) {
        uint64_t before = sizes.plain;
        sizes.coded += input.size;
        for (struct span text; (text = decoder_read(decoder, &input)).size > 0;) {
            REQUIRE(stream_read(plain, expected, text.size) == text.size &&
                        memcmp(text.data, expected, text.size) == 0,
                    "%s differs in %s", target, coding);
            sizes.plain += text.size;
        }
        if (sizes.plain - before > sizes.most_in_a_read)
            sizes.most_in_a_read = sizes.plain - before;
    }
    ck_assert(decoder_has_ended(decoder));
    ck_assert_uint_eq(stream_read(plain, expected, 1), 0);
    ck_assert_uint_eq(stream_moves_read(coded), stream_moves_read(plain));
    free(bytes);
    decoder_free(decoder);
    response_release(&responses[0]);
    response_release(&responses[1]);
    return sizes;
}

static const char *const puzzles[] = {
    "n=17",
    "n=11&rules=adjacent",
    ("n=1000&rules=cyclic&" LONG_NAMES),
    "start=17,12,9,8,3/16,15,11,7,4,1/14,13,10,6,5,2&allow=0>1,1>2,2>0,1>0",
    "n=90&pegs=4",
    "n=400&pegs=5",
    "n=1000&pegs=8",
    "n=16&method=stack",
    "n=1000&pegs=4&rules=star",
};

START_TEST(windows_inside_tasks_decode_to_the_plain_bytes) {
    static const size_t buffer_sizes[] = {1, 100, 4096, 65536};
    static const unsigned spreads[] = {50, 5000, 70000};
    uint64_t seed = _i;
    for (const struct format *format = formats; format < formats + FORMAT_COUNT; format++) {
        for (int i = 0; i < COUNT_OF(spreads) && !format->numbered; i++) {
            unsigned offset = random_below(&seed, 4) == 0 ? 0 : random_below(&seed, 40000);
            char *target = format_text("/solve?%s&format=%s&offset=%u&limit=%u", puzzles[_i / 2],
                                       format->name, offset, 200 + random_below(&seed, spreads[i]));
            assert_decodes_to_plain(target, compressions[_i % 2],
                                    buffer_sizes[random_below(&seed, COUNT_OF(buffer_sizes))]);
            free(target);
        }
    }
}
END_TEST

/* Each with how many times smaller it must come out, in either coding. */
static const struct {
    const char *target;
    unsigned shrinks;
} wholes[] = {
    {"/solve?n=5", 1},
    {"/solve?n=10", 20},
    {"/solve?n=14", 40},
    {"/solve?n=21&offset=1", 80}, /* its halves and quarters are longer than zstd's window */
    {"/solve?n=12&rules=adjacent&" LONG_NAMES, 60},
    {"/solve?n=1000&pegs=6&format=csv", 1},
    {"/solve?n=1000&pegs=16", 8},
    {"/solve?n=15&method=stack", 50},
    {"/solve?n=30&pegs=4&rules=adjacent&method=approximate", 12},
    {"/solve?n=20&pegs=8&rules=cyclic&method=approximate&offset=999&limit=300000", 12},
    {"/solve?n=7&pegs=4&rules=adjacent&method=search", 8},
    {"/solve?n=10&format=svg", 3},
    {"/state?n=1000&format=svg", 3},
};

START_TEST(whole_answers_decode_and_shrink) {
    struct sizes sizes =
        assert_decodes_to_plain(wholes[_i / 2].target, compressions[_i % 2], 49152);
    ck_assert_uint_gt(sizes.plain, sizes.coded * wholes[_i / 2].shrinks);
}
END_TEST

static const char *const long_puzzles[] = {
    "n=30",
    "n=30&rules=adjacent&format=compact",
    "n=1000&pegs=4",
    "n=1000&pegs=5",
    "n=1000&pegs=6",
    "n=1000&pegs=6&format=csv",
    "n=1000&pegs=8",
    "n=30&pegs=4&rules=cyclic&method=approximate",
    "n=40&pegs=5&rules=cyclic&method=approximate&format=csv",
};

/* The limits lie just past the sizes at which one way to make zstd gives way to the other. */
START_TEST(zstd_which_is_preferred_is_no_larger_than_gzip) {
    for (unsigned moves = 1 << 10; moves <= 1 << 19; moves *= 8) {
        char *target = format_text("/solve?%s&limit=%u", long_puzzles[_i], moves + 1);
        uint64_t zstd = assert_decodes_to_plain(target, "zstd", 49152).coded;
        uint64_t gzip = assert_decodes_to_plain(target, "gzip", 49152).coded;
        ck_assert_msg(zstd <= gzip, "%s: %lu bytes, and %lu in gzip", target, zstd, gzip);
        free(target);
    }
}
END_TEST

START_TEST(a_stream_decodes_past_4_gib) {
    struct sizes sizes =
        assert_decodes_to_plain("/solve?n=27&limit=114000000", compressions[_i], 65536);
    ck_assert_uint_gt(sizes.plain, UINT32_MAX);
    ck_assert_uint_gt(sizes.plain / sizes.coded, _i == 0 ? 80 : 4000);
}
END_TEST

START_TEST(a_read_compresses_only_a_turns_text) {
    static const char *const targets[] = {"/solve?n=16&method=stack", "/state?n=1000&format=svg"};
    struct sizes sizes = assert_decodes_to_plain(targets[_i / 2], compressions[_i % 2], 49152);
    ck_assert_uint_lt(sizes.most_in_a_read, 80 * 1024);
}
END_TEST

START_TEST(a_stream_cut_anywhere_does_not_end) {
    static const char *const targets[] = {"/solve?n=7", "/solve?n=14", "/solve?n=12&method=stack"};
    const char *coding = compressions[_i % 2];
    struct local_answer answer =
        local_call(targets[_i / 2], (struct request){.accept_encoding = coding}, 4096);
    struct decoder *decoder = decoder_new(coding);
    for (size_t i = 0; i < answer.size; i++) {
        REQUIRE(!decoder_has_ended(decoder), "it ends after %zu of %zu bytes", i, answer.size);
        for (struct span input = {answer.body + i, 1}; decoder_read(decoder, &input).size > 0;)
            continue;
    }
    ck_assert(decoder_has_ended(decoder));
    decoder_free(decoder);
    free(answer.body);
}
END_TEST

/* Sizes around every power of two meet each code, and each way of splitting a long copy. */
START_TEST(zstd_copies_have_any_size_and_distance) {
    struct buffer coded = {0};
    struct buffer expected = {0};
    struct zstd_frame frame = zstd_frame_begin(&coded);
    uint64_t seed = 1;
    for (uint32_t size = 3; size < 1 << 19; size++) {
        if (size > 300 && __builtin_popcount((size + 8) / 16) > 1)
            continue;
        char letter = (char)random_below(&seed, 256);
        zstd_frame_add_text(&frame, (struct span){&letter, 1});
        buffer_add(&expected, (struct span){&letter, 1});
        uint32_t farthest = least(expected.size, ZSTD_FRAME_WINDOW - 1);
        uint32_t distance = size % 2 ? farthest : 1 + random_below(&seed, farthest);
        zstd_frame_add_copy(&frame, distance, size);
        char *end = buffer_reserve(&expected, size);
        for (uint32_t i = 0; i < size; i++)
            end[i] = *(end + i - distance);
        expected.size += size;
    }
    zstd_frame_end(&frame);
    ck_assert_uint_gt(expected.size, ZSTD_FRAME_WINDOW);

    struct decoder *decoder = decoder_new("zstd");
    struct span rest = buffer_span(&expected);
    for (struct span text, input = buffer_span(&coded); (text = decoder_read(decoder, &input)).size;
         rest = span_after(rest, text.size))
        REQUIRE(text.size <= rest.size && memcmp(text.data, rest.data, text.size) == 0, "differs");
    ck_assert(decoder_has_ended(decoder) && rest.size == 0);
    decoder_free(decoder);
    buffer_release(&coded);
    buffer_release(&expected);
}
END_TEST

static const struct {
    const char *target;
    const char *accept_encoding;
    const char *coding;
} choices[] = {
    {"/solve?n=11", "gzip, deflate, br, zstd", "zstd"},
    {"/solve?n=11", "ZSTD, gzip", "zstd"},
    {"/solve?n=11", "zstd;q=0.9, gzip", "gzip"},
    {"/solve?n=11", "zstd;q=0, *", "gzip"},
    {"/solve?n=11", "deflate, GZip;q=0.001, br", "gzip"},
    {"/solve?n=11", "*", "gzip"},
    {"/solve?n=11", "x-gzip", "gzip"},
    {"/solve?n=11", "identity;q=0.5, gzip ; q=0.6", "gzip"},
    {"/solve?n=11", NULL, "identity"},
    {"/solve?n=11", "", "identity"},
    {"/solve?n=11", "br", "identity"},
    {"/solve?n=11", "gzip;q=0", "identity"},
    {"/solve?n=11", "*, gzip; Q=0.000", "identity"},
    {"/solve?n=11", "gzip;q=0.5, zstd;q=0.5, identity", "identity"},
    {"/solve?n=26", "gzip, deflate, zstd", "gzip"},
    {"/solve?n=64", "zstd;q=0.5, gzip;q=0.5", "gzip"},
    {"/solve?n=26", "zstd, *", "gzip"},
    {"/solve?n=26&limit=1000", "gzip, zstd", "zstd"},
    {"/solve?n=26&offset=67100000", "gzip, zstd", "zstd"},
    {"/solve?n=26", "zstd", "zstd"},
    {"/solve?n=26", "zstd, identity, br", "zstd"},
    {"/solve?n=26", "zstd, gzip;q=0.9", "zstd"},
    {"/solve?n=26", "zstd;q=0.5, gzip;q=0", "zstd"},
    {"/solve?n=10&format=svg", "gzip, zstd", "zstd"},
    {"/solve?n=4", "gzip, zstd", "identity"},
    {"/solve?n=11&format=sse", "gzip, zstd", "identity"},
};

START_TEST(accept_encoding_chooses_the_coding) {
    struct response response;
    struct stream *stream =
        open_stream(choices[_i].target, choices[_i].accept_encoding, NULL, &response);
    ck_assert_str_eq(coding_names[stream_coding(stream)], choices[_i].coding);
    response_release(&response);
}
END_TEST

static bool gets_zstd_among_equals(const char *target) {
    struct response response;
    bool is_zstd = stream_coding(open_stream(target, "gzip, zstd", NULL, &response)) == CODING_ZSTD;
    response_release(&response);
    return is_zstd;
}

static void assert_zstd_ends_near_32_mib(const char *puzzle, const char *format) {
    char target[256];
    unsigned most_moves = 0;
    for (unsigned step = 1U << 23; step > 0; step /= 2) {
        snprintf(target, sizeof target, "/solve?%s&format=%s&limit=%u", puzzle, format,
                 most_moves + step);
        most_moves += gets_zstd_among_equals(target) ? step : 0;
    }
    snprintf(target, sizeof target, "/solve?%s&format=%s&limit=%u", puzzle, format, most_moves);
    uint64_t size = assert_decodes_to_plain(target, "zstd", 65536).plain;
    ck_assert_msg(size > 8 * MIB && size < 32 * MIB, "%s has %lu bytes", target, size);
}

START_TEST(zstd_among_equals_stays_under_32_mib) {
    for (const struct format *format = formats; format < formats + FORMAT_COUNT; format++)
        if (!format->numbered)
            assert_zstd_ends_near_32_mib(_i == 0 ? "n=40" : "n=1000&rules=cyclic&" LONG_NAMES,
                                         format->name);
}
END_TEST

START_TEST(the_default_budget_holds_1024_streams) {
    static const char *const targets[] = {"/solve?n=32", "/solve?n=32&method=stack",
                                          "/solve?n=300&pegs=4", "/solve?n=500&pegs=8"};
    struct budget budget = {.limit = (256 << 20) / 1024};
    struct budget_share share = {&budget};
    struct response response;
    struct stream *stream = open_stream(targets[_i / 2], compressions[_i % 2], &share, &response);
    ck_assert_str_eq(coding_names[stream_coding(stream)], compressions[_i % 2]);
    response_release(&response);
    ck_assert_uint_eq(share.held, 0);
}
END_TEST

START_TEST(a_short_answer_passes_plain_when_the_budget_is_spent) {
    struct budget budget = {.limit = 0};
    struct budget_share share = {&budget};
    struct response response;
    struct stream *stream = open_stream("/solve?n=10&method=stack", "zstd", &share, &response);
    ck_assert_int_eq(stream_coding(stream), CODING_PLAIN);
    response_release(&response);
}
END_TEST

SUITE(codings) {
    TCase *tests = suite_begin(runner, "codings");
    tcase_add_loop_test(tests, windows_inside_tasks_decode_to_the_plain_bytes, 0,
                        2 * COUNT_OF(puzzles));
    tcase_add_loop_test(tests, whole_answers_decode_and_shrink, 0, 2 * COUNT_OF(wholes));
    tcase_add_loop_test(tests, zstd_which_is_preferred_is_no_larger_than_gzip, 0,
                        COUNT_OF(long_puzzles));
    tcase_add_loop_test(tests, a_stream_decodes_past_4_gib, 0, 2);
    tcase_add_loop_test(tests, a_read_compresses_only_a_turns_text, 0, 4);
    tcase_add_loop_test(tests, a_stream_cut_anywhere_does_not_end, 0, 6);
    tcase_add_test(tests, zstd_copies_have_any_size_and_distance);
    tcase_add_loop_test(tests, accept_encoding_chooses_the_coding, 0, COUNT_OF(choices));
    tcase_add_loop_test(tests, zstd_among_equals_stays_under_32_mib, 0, 2);
    tcase_add_loop_test(tests, the_default_budget_holds_1024_streams, 0, 8);
    tcase_add_test(tests, a_short_answer_passes_plain_when_the_budget_is_spent);
}
