/* Free text, a sentence at a time: its moves, and the lists and positions that interrupt it. */
#include "read/scan.h"

#define ANY_MARK (KIND(COMMA) | KIND(COLON) | KIND(EQUALS) | KIND(DASH))

struct sentence {
    struct scan *scan;
    bool begins_line;
    size_t count;
    struct token tokens[MOST_TOKENS + 1];
};

/* The token so many before the next, or one of KIND_END. */
static const struct token *earlier(const struct sentence *sentence, size_t distance) {
    static const struct token none = {.kinds = KIND(END)};
    return distance <= sentence->count ? &sentence->tokens[sentence->count - distance] : &none;
}

static bool earlier_is(const struct sentence *sentence, size_t distance, kinds wanted) {
    return token_is(earlier(sentence, distance), wanted);
}

/* "7", as a judge's first line or as a program's last. */
static bool is_bare_total(const struct scan *scan, const struct token *token) {
    bool echoes_input = token->value == scan->setting->disks && scan->findings->moves == 0;
    if (!token_is(token, KIND(NUMBER)) || scan->lead.depth > 0 || echoes_input)
        return false;
    struct span after = span_between(span_end(token->text), span_end(scan->text.span));
    struct span line = text_head(after, text_size_before(text_head(after, 8), '\n', '\r', '\r'));
    bool is_first_or_last = scan->findings->moves == 0 || after.size <= strlen("\r\n");
    return text_trim(line).size == 0 && is_first_or_last;
}

static void add_line_with_no_move(struct scan *scan, const struct sentence_view *sentence) {
    const struct token *first = sentence->tokens;
    const char *place = first->text.data;
    bool is_empty_row = token_is(first, KIND(COMMA)) && !(sentence->present & ~ANY_MARK);
    bool is_dots = (sentence->present & KIND(ELLIPSIS)) && !token_is(first, ANY_WORD);
    if (is_bare_total(scan, first))
        scan_add(scan, FOUND_TOTAL, place, first->value);
    else if (is_empty_row || sentence->present == KIND(SLASH)) /* "|---|---|"; "or" */
        scan_add(scan, FOUND_FRAME, place, 0);
    else if (!(sentence->present & ~(ANY_MARK | KIND(MOVES))))
        scan_add(scan, FOUND_TITLE, place, 0);
    else if (!is_dots)
        scan_add(scan, FOUND_PROSE, place, 0);
}

/* Adds the moves of the clauses, and the remarks of the tokens up to `end`, in their order. */
static void add_clauses(struct scan *scan, const struct sentence_view *sentence,
                        const struct clauses *clauses, size_t count, const struct token *end) {
    const struct token *token = sentence->tokens;
    for (size_t i = 0; i < count; i++) {
        struct written_move move;
        if (clause_read(clauses, i, scan->lead, &move))
            scan_add(scan, FOUND_PROSE, token->text.data, 0);
        for (; token < clauses->each[i].match.begin; token++)
            remark_note(scan, sentence, token);
        scan_add_move(scan, &move);
    }
    for (; token < end; token++)
        remark_note(scan, sentence, token);
}

enum ending { AT_STOP, AT_LINE_END, AT_LIST, AT_POSITION_OR_OBJECT, AT_LIMIT };

/* Reads the tokens that were gathered, which end at `place`. Gives them, with phrases joined. */
static struct sentence_view finish(struct sentence *sentence, const char *place,
                                   enum ending ending) {
    struct scan *scan = sentence->scan;
    struct token *tokens = sentence->tokens;
    tokens[sentence->count] = (struct token){{place, 0}, KIND(END)};
    const struct token *end = phrases_join(tokens);
    struct sentence_view view = {tokens, kinds_among(tokens, end)};
    struct clauses clauses;
    clauses_find(&clauses, scan->is_in_program ? end : tokens);
    size_t count = clauses.count;
    if (ending == AT_LIMIT && count > 1) { /* the last may be incomplete, so it is read again */
        end = clauses.each[--count].begin;
        scan_go_to(scan, end->text.data);
    }
    /* Before a list, words are prose wherever they stand; "moves = [" is none. */
    bool is_prose = ending == AT_LIST ? view.present & (ANY_WORD | KIND(ROLE))
                                      : sentence->begins_line && ending != AT_POSITION_OR_OBJECT;
    if (count == 0 && is_prose)
        add_line_with_no_move(scan, &view);
    add_clauses(scan, &view, &clauses, count, end);
    if (ending == AT_STOP || ending == AT_LIMIT)
        scan->awaits_answer = false;
    return view;
}

/* "1.", "1)" and "(1)" number a move at the start of a sentence; and "2." after a move. */
static bool take_step(struct sentence *sentence, const struct token *mark) {
    if (!token_is(mark, KIND(STOP) | KIND(CLOSE)) || !earlier_is(sentence, 1, KIND(NUMBER)))
        return false;
    bool has_opener = sentence->count == 2 && earlier_is(sentence, 2, KIND(OPEN));
    bool is_first = has_opener || earlier_is(sentence, 2, KIND(END) | KIND(BOX) | KIND(FINAL));
    bool follows_move = mark->value == '.' && earlier_is(sentence, 2, ANY_PEG | KIND(CLOSE));
    struct span after = sentence->scan->rest;
    if (!(is_first || follows_move) ||
        token_take(sentence->scan->setting, &after).kinds == KIND(END))
        return false;
    struct token *last = &sentence->tokens[sentence->count - 1];
    if (has_opener) { /* "(1)" may be a disk too, as "1:" may */
        last[-1] = *last;
        *last = (struct token){mark->text, KIND(COLON)};
    } else {
        last->kinds = KIND(STEP);
    }
    return true;
}

enum { NO_POSITION = -1 };

/* At the first slash of "3,2//1": how many tokens its first stack has. */
static int stack_before_slash(const struct sentence *sentence) {
    size_t count = 0;
    while (earlier_is(sentence, count + 1, KIND(NUMBER) | KIND(DISK)) ||
           text_is(earlier(sentence, count + 1)->text, ","))
        count++;
    return earlier_is(sentence, count + 1, KIND(SLASH)) ? NO_POSITION : (int)count;
}

/* At the colon of "A:", "Peg A:", "left peg:" or "A (source):": how many tokens the label has. */
static int label_before_colon(const struct sentence *sentence) {
    size_t count = earlier_is(sentence, 1, KIND(CLOSE)) ? 4 : 1;
    count += earlier_is(sentence, count, KIND(PEG_NOUN));
    if (!earlier_is(sentence, count, ANY_LABEL))
        return NO_POSITION;
    /* In "A to C: 2 1", C is the move's destination. In "A to C -> A: 2 1", it has had one. */
    if (earlier_is(sentence, count + 1, KIND(TO) | KIND(ARROW))) {
        const struct token *last_direction = earlier(sentence, count + 1);
        if (!(kinds_among(sentence->tokens, last_direction) & (KIND(TO) | KIND(ARROW))))
            return NO_POSITION;
    }
    return (int)count + earlier_is(sentence, count + 1, KIND(PEG_NOUN));
}

/* A position shows at its first bracket, slash or colon, which may follow its first tokens. */
static bool take_position(struct sentence *sentence, const struct token *mark) {
    struct scan *scan = sentence->scan;
    int before = token_is(mark, KIND(OPEN))    ? 0
                 : token_is(mark, KIND(SLASH)) ? stack_before_slash(sentence)
                                               : label_before_colon(sentence);
    if (before == NO_POSITION)
        return false;
    const char *place = (before > 0 ? earlier(sentence, (size_t)before) : mark)->text.data;
    struct span rest = span_between(place, span_end(scan->rest));
    struct written_position position;
    if (!scan_take_position(scan, &rest, &position))
        return false;
    /* A colon before it makes no heading. */
    sentence->count -= (size_t)before + earlier_is(sentence, (size_t)before + 1, KIND(COLON));
    size_t moves = scan->findings->moves;
    struct sentence_view lead_in = finish(sentence, place, AT_POSITION_OR_OBJECT);
    if (scan->findings->moves == moves && !remark_is_label(&lead_in))
        position.flags |= POSITION_IS_IN_PROSE;
    scan_add_position(scan, place, &position);
    scan->rest = rest;
    return true;
}

static bool take_list(struct sentence *sentence, const struct token *bracket) {
    struct scan *scan = sentence->scan;
    struct span text = span_between(bracket->text.data, span_end(scan->rest));
    bool is_named =
        earlier_is(sentence, 1, KIND(COLON) | KIND(EQUALS)) && earlier_is(sentence, 2, KIND(MOVES));
    bool is_empty = text_is(text_head(text, 2), "[]") &&
                    (is_named || earlier_is(sentence, 1, KIND(END) | KIND(FINAL)));
    if (!is_empty && !list_begins(scan, text))
        return false;
    finish(sentence, text.data, AT_LIST);
    if (is_empty && scan->awaits_answer && scan->findings->moves > 0) /* "Final answer: []" */
        scan_note(scan, (struct gap){.declines = true});
    scan->rest = text;
    list_scan(scan, is_named ? RANK_NAMED : RANK_FRAMED);
    return true;
}

/* An object outside a list: a line of NDJSON, an event, or a tool call. */
static bool take_object(struct sentence *sentence, const struct token *bracket) {
    struct scan *scan = sentence->scan;
    struct span text = span_between(bracket->text.data, span_end(scan->rest));
    struct element element;
    if (text.data[0] != '{')
        return false;
    bool is_object = scan_try_element(scan, text, &element) && !element.wraps_moves &&
                     memchr(element.text.data, ':', element.text.size);
    bool is_in_ndjson = scan->text.may_be_a_program && scan->text.span.data[0] == '{' &&
                        scan->findings->moves > 0 && sentence->count == 0;
    bool is_broken_line = is_in_ndjson && element.fault && element.text.size > 0 &&
                          !is_letter(text.data[text.size > 1]);
    if (!is_object && !is_broken_line)
        return false;
    finish(sentence, text.data, AT_POSITION_OR_OBJECT);
    if (is_object)
        scan_add_element(scan, &element);
    else
        scan_add_fault(scan, element.fault, element.text);
    scan_go_to(scan, span_end(element.text));
    return true;
}

/* "def hanoi(n):", but not "Procedure:". */
static bool begins_program(const struct sentence *sentence, const struct token *token) {
    return sentence->begins_line && token_is(token, KIND(OPEN)) && sentence->count > 1 &&
           token_is(sentence->tokens, KIND(PROGRAM));
}

void sentence_scan(struct scan *scan, bool begins_line) {
    struct sentence sentence; /* not zeroed, since it is large */
    sentence.scan = scan;
    sentence.begins_line = begins_line;
    sentence.count = 0;
    for (;;) {
        struct token token = token_take(scan->setting, &scan->rest);
        if (token_is(&token, KIND(OPEN) | KIND(COLON) | KIND(EQUALS) | KIND(SLASH)) &&
            take_position(&sentence, &token))
            return;
        if (token_is(&token, KIND(OPEN)) &&
            (take_list(&sentence, &token) || take_object(&sentence, &token)))
            return;
        scan->is_in_program |= begins_program(&sentence, &token);
        if (take_step(&sentence, &token))
            continue;
        if (token_is(&token, KIND(END) | KIND(STOP))) {
            finish(&sentence, token.text.data, token_is(&token, KIND(END)) ? AT_LINE_END : AT_STOP);
            return;
        }
        if (sentence.count == MOST_TOKENS) {
            scan_go_to(scan, token.text.data);
            finish(&sentence, token.text.data, AT_LIMIT);
            return;
        }
        sentence.tokens[sentence.count++] = token;
    }
}
