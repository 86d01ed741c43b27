#include "api/params/position_text.h"

struct position_parser {
    struct given_position *given;
    struct span whole;
    const char *parameter;
    struct problem *problem;
    bool seen[HANOI_MAX_DISKS + 1];
};

static bool refuse_form(const struct position_parser *parser) {
    return refuse(
        parser->problem, PROBLEM_INVALID_PARAMETER, parser->parameter,
        "`%s` must list the disks of %d to %d pegs, each from bottom to top, as 3/2,1/ or "
        "[[3],[2,1],[]], not \"%s\"",
        parser->parameter, HANOI_MIN_PEGS, HANOI_MAX_PEGS, excerpt_of(parser->whole).text);
}

static bool refuse_disk(const struct position_parser *parser, int disk, const char *fault) {
    return refuse(parser->problem, PROBLEM_INVALID_PARAMETER, parser->parameter,
                  "in `%s`, disk %d %s", parser->parameter, disk, fault);
}

/* Reads "2,1", or nothing. */
static bool read_peg(struct position_parser *parser, struct span list) {
    struct given_position *given = parser->given;
    if (given->pegs == HANOI_MAX_PEGS)
        return refuse_form(parser);
    int below = HANOI_MAX_DISKS;
    bool is_empty = text_trim(list).size == 0;
    for (struct span field; !is_empty && text_next_field(&list, ',', &field);) {
        int disk;
        if (!text_to_number(field, &disk))
            return refuse_form(parser);
        if (disk < 1 || disk > HANOI_MAX_DISKS)
            return refuse(parser->problem, PROBLEM_INVALID_PARAMETER, parser->parameter,
                          "in `%s`, disks must be numbered from 1 to %d", parser->parameter,
                          HANOI_MAX_DISKS);
        if (parser->seen[disk])
            return refuse_disk(parser, disk, "is there twice");
        if (disk > below)
            return refuse_disk(parser, disk,
                               "lies on a smaller one; list a peg's disks from the bottom, largest "
                               "first");
        below = disk;
        parser->seen[disk] = true;
        given->peg_of[disk - 1] = (uint8_t)given->pegs;
        given->disks = disk > given->disks ? disk : given->disks;
    }
    given->pegs++;
    return true;
}

/* Reads "[3],[2,1],[]]", which is what follows the first bracket. */
static bool read_brackets(struct position_parser *parser, struct span rest) {
    do {
        struct span list;
        text_next_field(&rest, ']', &list);
        if (!rest.data || !text_take(&list, "["))
            return refuse_form(parser);
        if (!read_peg(parser, list))
            return false;
        rest = text_trim_start(rest);
    } while (text_take(&rest, ","));
    return text_is(rest, "]") || refuse_form(parser);
}

bool position_text_read(struct given_position *given, struct span text, const char *parameter,
                        struct problem *problem) {
    struct position_parser parser = {given, text, parameter, problem};
    *given = (struct given_position){.has_slashes = !text_take(&text, "[")};
    bool ok = given->has_slashes || read_brackets(&parser, text);
    for (struct span list; ok && given->has_slashes && text_next_field(&text, '/', &list);)
        ok = read_peg(&parser, list);
    ok = ok && (given->pegs >= HANOI_MIN_PEGS || refuse_form(&parser));
    for (int disk = 1; ok && disk <= given->disks; disk++)
        ok =
            parser.seen[disk] ||
            refuse_disk(&parser, disk, "is missing; every disk up to the largest must be on a peg");
    return ok;
}
