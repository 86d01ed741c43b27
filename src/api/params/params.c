#include "api/params/params.h"

const struct word method_words[] = {
    [HANOI_AUTO] = {"auto", HANOI_AUTO},
    [HANOI_RECURSIVE] = {"recursive", HANOI_RECURSIVE},
    [HANOI_STACK] = {"stack", HANOI_STACK},
    [HANOI_SEARCH] = {"search", HANOI_SEARCH},
    [HANOI_APPROXIMATE] = {"approximate", HANOI_APPROXIMATE},
    {"recursion", HANOI_RECURSIVE},
    {"iterative", HANOI_STACK},
    {0},
};

static const struct word report_words[] = {
    {"json", REPORT_JSON}, {"text", REPORT_TEXT}, {"csv", REPORT_CSV}, {0}};

static const struct word switch_words[] = {{"true", 1}, {"1", 1}, {"false", 0}, {"0", 0}, {0}};

#define FIELD(name) offsetof(struct params, name)

const struct param_info param_table[PARAMS_IN_ALL] = {
    [PARAM_N] = {"n", "disks, 0 to 1000", TYPE_NUMBER, .most = HANOI_MAX_DISKS,
                 .miscalled = "disks,discs"},
    [PARAM_RULES] = {"rules", "classic (default), adjacent, cyclic or star", TYPE_WORD},
    [PARAM_ALLOW] = {"allow", "rules of your own: 'A>B,B>C,C>A'", TYPE_LIST},
    [PARAM_PEGS] = {"pegs", "3 (default) to 16", TYPE_NUMBER, .least = HANOI_MIN_PEGS,
                    .most = HANOI_MAX_PEGS},
    [PARAM_NAMES] = {"names", "the pegs' names: left,mid,right", TYPE_LIST},
    [PARAM_FROM] = {"from", "the tower's peg at the start; by default the first", TYPE_TEXT,
                    .miscalled = "source"},
    [PARAM_TO] = {"to", "the tower's peg at the end; by default the last", TYPE_TEXT,
                  .miscalled = "target"},
    [PARAM_START] = {"start", "a position to start from, each peg from the bottom: 3/2,1/",
                     TYPE_POSITION, .miscalled = "position"},
    [PARAM_GOAL] = {"goal", "a position to end in: 2,1/3/", TYPE_POSITION},
    [PARAM_METHOD] = {"method", "auto (default), recursive, stack, search or approximate",
                      TYPE_WORD, FIELD(method), "approximate, recursive, stack, search or auto",
                      method_words, .miscalled = "algorithm"},
    [PARAM_OFFSET] = {"offset", "moves to skip", TYPE_COUNT, FIELD(offset), COUNT_WANTED,
                      .miscalled = "step,skip"},
    [PARAM_LIMIT] = {"limit", "the most moves to write", TYPE_COUNT, FIELD(limit), COUNT_WANTED,
                     .is_harmless = true},
    [PARAM_FORMAT] = {"format", "of the output", TYPE_FORMAT, FIELD(format),
                      "json, object, compact, ndjson, jsonl, sse, svg, csv or text",
                      .is_harmless = true},
    [PARAM_STEP] = {"step", "moves made; by default none", TYPE_COUNT, FIELD(step), COUNT_WANTED,
                    .miscalled = "offset"},
    [PARAM_COUNT] = {"count", "puzzles, 1 (default) to 10000", TYPE_NUMBER, FIELD(count),
                     .least = 1, .most = 10000},
    [PARAM_SEED] = {"seed", "0 (default) to 2^64-1", TYPE_SEED, FIELD(seed),
                    "a whole number from 0 to 2^64-1"},
    [PARAM_DISTANCE] = {"distance", "moves in a shortest solution: 47, or 10-20", TYPE_RANGE,
                        FIELD(least_distance), "a number of moves, or a rising range such as 10-20",
                        .miscalled = "minimum,length"},
    [PARAM_TRACE] = {"trace", "played moves to list, 0 (default) to 100000", TYPE_NUMBER,
                     FIELD(trace), .most = 100000},
    [PARAM_PATTERN] = {"pattern", "how a move is written: 'move({disk}, {from}, {to})'", TYPE_TEXT,
                       FIELD(pattern), .miscalled = "regex,template"},
    [PARAM_DISK_NAMES] = {"disk_names", "the disks' labels, smallest first: a,b,c", TYPE_LIST,
                          FIELD(disk_names)},
    [PARAM_ANSWER_TAG] = {"answer_tag", "read only the last element of this name: answer",
                          TYPE_TEXT, FIELD(answer_tag), .miscalled = "tag,answer_tags"},
    [PARAM_STRICT] = {"strict", "true (default): fail an answer whose reading is in doubt",
                      TYPE_SWITCH, FIELD(is_strict), "true or false", switch_words},
    [PARAM_REPORT] = {"report", "json (default), text or csv", TYPE_WORD, FIELD(report),
                      "json, text or csv", report_words},
    [PARAM_BY] = {"by", "what to group the records by: model,n", TYPE_LIST, FIELD(by),
                  .miscalled = "group,group_by"},
    [PARAM_PASS_AT] = {"pass_at", "k, for the chance that one of k replies solves a puzzle",
                       TYPE_NUMBER, FIELD(pass_at), .least = 1, .most = 1000000},
    [PARAM_REPLY_KEY] = {"reply_key", "where a record has its reply: choices.0.text", TYPE_TEXT,
                         FIELD(reply_key)},
    [PARAM_PUZZLE_KEY] = {"puzzle_key", "where it has its puzzle, or its disks: doc.puzzle",
                          TYPE_TEXT, FIELD(puzzle_key)},
};

enum param param_named(struct span name) {
    enum param param = PARAM_N;
    while (param < PARAMS_IN_ALL && !text_is(name, param_name(param)))
        param++;
    return param;
}

const struct word *word_find(const struct word *words, struct span text) {
    while (words->text && !text_is(text, words->text))
        words++;
    return words->text ? words : NULL;
}

bool params_read_count(mpz_t count, struct span text) {
    enum { MOST_DIGITS = 1000 };
    struct span digits = text_without_leading_zeros(text);
    return text_is_number(digits) && digits.size <= MOST_DIGITS &&
           gmp_sscanf(digits.data, "%Zd", count) == 1;
}

void params_release(struct params *params) {
    hanoi_puzzle_free(params->puzzle);
    for (int param = 0; param < PARAMS_IN_ALL; param++)
        buffer_release(&params->texts[param]);
    if (params->has_counts)
        mpz_clears(params->offset, params->limit, params->step, params->least_distance,
                   params->most_distance, params->last_event, NULL);
}
