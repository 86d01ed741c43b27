/*
 * What a clause says beside its pegs: its disk, its step, and how surely it is a move. It has a
 * caption, a body that ends with the last peg, and a tail:
 *
 *     Step 2:    Move disk 2 from A to B    (the spare peg)
 */
#include "read/clause.h"

struct gathered {
    const struct clause *clause;
    struct wording *wording;
    const struct token *disk;
    const struct token *number;        /* the last that is bare */
    const struct token *number_before; /* and the one before that */
    bool has_verb;
    bool has_count; /* in the caption: "Two disks:", "Steps 1-3:" */
};

static void add_to_shape(struct wording *wording, uint64_t part) {
    wording->shape = (uint32_t)(((wording->shape ^ part) * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

static void add_disk(struct gathered *parts, const struct token *disk) {
    if (!parts->disk)
        parts->disk = disk;
    else if (parts->disk->family == disk->family && parts->disk->value != disk->value)
        parts->wording->is_plan = true; /* "disk 1 and disk 2" */
}

static void add_number(struct gathered *parts, const struct token *number) {
    parts->number_before = parts->number;
    parts->number = number;
    if (parts->disk && parts->disk->family == FAMILY_NUMBER && parts->disk + 1 == number)
        parts->wording->is_plan = true; /* "disk 1 and 2" */
}

static void add_word(struct gathered *parts, const struct token *word) {
    parts->wording->unknown_words++;
    parts->wording->has_prose |= token_is(word, ANY_PROSE | ANY_ASIDE);
    add_to_shape(parts->wording, (uint32_t)word->value);
}

/* Its words do not count against the move, unless they call it an aside: "Note:", "Example:". */
static bool read_caption(struct gathered *parts, const struct token *end) {
    const struct token *begin = parts->clause->begin;
    int words = 0;
    for (const struct token *token = begin; token < end; token++)
        words += token_is(token, ANY_WORD | KIND(DISKS) | KIND(TOTAL) | KIND(EQUALS));
    for (const struct token *token = begin; token < end; token++) {
        if (token_is(token, ANY_ASIDE))
            add_word(parts, token);
        else if (token_is(token, KIND(DISKS)) && token->family == FAMILY_NUMBER)
            parts->has_count = true;
        else if (token_is(token, KIND(DISK)) && words <= 2)
            add_disk(parts, token);
        else if (token_is(token, KIND(NUMBER)) && words <= 1)
            add_number(parts, token);
    }
    return words > 0 && !(kinds_among(begin, end) & KIND(STEP));
}

/* A token of the body that is no peg of the move. */
static void read_other_token(struct gathered *parts, const struct token *token, bool follows_verb) {
    struct wording *wording = parts->wording;
    if (token_is(token, KIND(DISK)) || (follows_verb && token_is(token, KIND(LETTER)))) {
        add_disk(parts, token); /* "disk 1", or the S of "Move S from A to C" */
    } else if (token_is(token, KIND(NUMBER))) {
        add_number(parts, token);
        add_to_shape(wording, parts->clause->form->condition == WITHOUT_DIRECTION);
    } else if (token_is(token, ANY_WORD | ANY_PEG | KIND(TOTAL) | KIND(PAIR))) {
        add_word(parts, token);
    } else if (token_is(token, KIND(VERB))) {
        parts->has_verb = true;
        wording->is_command |= !parts->disk;
        add_to_shape(wording, (uint32_t)token->value);
    } else if (!token_is(token, KIND(PEG_NOUN) | KIND(DISK_NOUN) | KIND(FINAL) | KIND(BOX))) {
        add_to_shape(wording, token->kinds);
    }
}

static void read_body(struct gathered *parts, const struct token *begin) {
    const struct match *match = &parts->clause->match;
    kinds present = kinds_among(begin, match->end);
    parts->wording->has_arrow = present & (KIND(ARROW) | KIND(BACK_ARROW));
    parts->wording->is_plan |= (present & KIND(DISKS)) != 0;
    parts->wording->is_negated = present & ANY_NEGATION;
    for (const struct token *token = begin; token < match->end; token++) {
        if (token != match->kept[CAPTURE_FROM] && token != match->kept[CAPTURE_TO])
            read_other_token(parts, token, token > begin && token_is(token - 1, KIND(VERB)));
        else if (token == match->begin && token->role) /* "Goal: A to C" */
            add_word(parts, &(struct token){.value = token->role});
    }
}

/* "A to C (disk 1)", "A C 1": what alone follows the pegs may be the disk. */
static void read_last_disk(struct gathered *parts) {
    const kinds marks = KIND(OPEN) | KIND(CLOSE) | KIND(COMMA) | KIND(COLON) | KIND(DASH);
    const struct token *end = parts->clause->end;
    const struct token *token = parts->clause->match.end;
    while (token < end && token_is(token, marks))
        token++;
    bool is_alone = token + 1 == end || (token + 1 < end && token_is(token + 1, marks));
    if (parts->disk || !is_alone)
        return;
    if (token_is(token, KIND(DISK)))
        parts->disk = token;
    else if (token_is(token, KIND(NUMBER)) && !parts->number)
        add_number(parts, token);
}

bool goes_on_to_peg(const struct token *begin, const struct token *end, const struct token *to) {
    const struct token *link = begin;
    while (link < end && token_is(link, KIND(COMMA) | KIND(OPEN) | KIND(VERB)))
        link++;
    if (link + 1 >= end || token_is(link, KIND(ON)))
        return false;
    const struct token *peg = link + 1;
    return token_is(link, KIND(TO) | KIND(ARROW) | KIND(SLASH)) && token_is(peg, ANY_LABEL) &&
           peg->family == to->family && peg->value != to->value;
}

/*
 * In "A to C is the goal", the words after the pegs count against the move. After a mark, or after
 * a whole command, they are a remark on it. Only "A to C (for example)" counts even then.
 */
static void read_tail(struct gathered *parts) {
    const struct clause *clause = parts->clause;
    const kinds telling_in_remark = parts->has_verb ? 0 : ANY_ASIDE;
    bool is_remark = parts->wording->is_command && parts->disk;
    for (const struct token *token = clause->match.end; token < clause->end; token++) {
        is_remark |= !token_is(token, ANY_WORD | KIND(PEG_NOUN));
        if (token_is(token, is_remark ? telling_in_remark : ANY_WORD))
            add_word(parts, token);
    }
    const struct token *to = clause->match.kept[CAPTURE_TO];
    parts->wording->has_more_pegs = to && goes_on_to_peg(clause->match.end, clause->end, to);
}

/* "Step 2"; the first of two bare numbers; or a bare one before a colon or beside a named disk. */
static const struct token *find_step(const struct gathered *parts) {
    for (const struct token *token = parts->clause->match.begin; token > parts->clause->begin;)
        if (token_is(--token, KIND(STEP)))
            return token;
    if (parts->number_before || !parts->number)
        return parts->number_before;
    return parts->disk || token_is(parts->number + 1, KIND(COLON)) ? parts->number : NULL;
}

/* Whether a bare number is the disk is settled later, for the whole answer. */
static void read_numbers(const struct gathered *parts, struct written_move *move) {
    struct wording *wording = parts->wording;
    const struct token *step = find_step(parts);
    const struct token *number = parts->number;
    wording->has_step = step != NULL;
    move->step = step ? step->value : 0;
    if (!number || parts->disk)
        return;
    bool has_noun = token_is(number + 1, KIND(DISK_NOUN));
    wording->has_number = true;
    wording->number_may_count = parts->has_verb && has_noun && text_is(number->text, "1");
    wording->number_is_object = has_noun || (parts->has_verb && token_is(number + 1, KIND(FROM)));
    move->number = number->value;
}

/* One token may hold both pegs, as "AC" does. */
static struct label label_of_peg(const struct token *token, size_t index_in_pair) {
    if (token && token_is(token, KIND(PAIR))) {
        const char *letter = &token->text.data[index_in_pair * (token->text.size - 1)];
        return label_from(
            &(struct token){{letter, 1}, KIND(LETTER), FAMILY_LETTER, lower(*letter)});
    }
    struct label label = label_from(token);
    label.is_disk = token && token_is(token, KIND(DISK));
    return label;
}

static enum certainty certainty_of(const struct wording *wording, enum certainty of_form) {
    if (wording->is_plan)
        return CERTAINLY_NOT;
    /* "Move disk 1 from A to support", where only one label is unknown. */
    if (of_form == ONLY_IF_REPEATED && wording->from.family != wording->to.family)
        return LIKELY;
    bool is_clean = wording->unknown_words == 0 && (!wording->is_heading || wording->has_step);
    return of_form == CERTAIN && !is_clean ? LIKELY : of_form;
}

static bool is_explanation(const struct clause *clause, const struct token *body) {
    bool has_prose = kinds_among(body, clause->end) & ANY_PROSE;
    return (kinds_among(clause->begin, clause->end) & KIND(SUPPOSITION)) ||
           (has_prose && !clause->match.kept[CAPTURE_FROM]);
}

static const struct token *find_body(const struct clause *clause) {
    const kinds caption_end = KIND(COLON) | KIND(COMMA) | KIND(STEP) | KIND(PHASE) | KIND(BOX);
    const struct token *body = clause->match.begin;
    for (const struct token *token = clause->begin; token < body; token++)
        if (token_is(token, KIND(DISK)) && token_is(token + 1, KIND(MOVES)))
            body = token; /* "Disk 3 moves just once:" is no caption */
    while (body > clause->begin && !token_is(body - 1, caption_end))
        body--;
    return body;
}

bool clause_read(const struct clauses *clauses, size_t index, struct lead lead,
                 struct written_move *move) {
    const struct clause *clause = &clauses->each[index];
    const struct form_rule *form = clause->form;
    const struct token *body = find_body(clause);
    *move = (struct written_move){0};
    struct wording *wording = &move->wording;
    struct gathered parts = {clause, wording};
    bool has_caption = read_caption(&parts, body);
    read_body(&parts, body);
    read_last_disk(&parts);
    read_tail(&parts);
    read_numbers(&parts, move);

    move->place = (has_caption ? body : clause->begin)->text.data;
    wording->disk = label_from(parts.disk);
    wording->size = (uint8_t)(parts.disk ? parts.disk->size : 0);
    wording->from = label_of_peg(clause->match.kept[CAPTURE_FROM], 0);
    wording->to = label_of_peg(clause->match.kept[CAPTURE_TO], 1);
    wording->has_direction =
        form->condition != WITHOUT_DIRECTION && form->condition != ALONE_IN_SENTENCE;
    wording->depth = lead.depth;
    bool is_only_move = clauses->count == 1;
    wording->is_plan |= parts.has_count && is_only_move && !parts.disk;
    wording->is_explanation = is_explanation(clause, body);
    wording->is_heading =
        (lead.is_heading && is_only_move) || token_is(clause->end - 1, KIND(COLON));
    wording->certainty = (uint8_t)certainty_of(wording, form->certainty);
    /* "Phase 1: A to B" may head the moves below it, and is no less certain for that. */
    wording->is_heading |= is_only_move && (kinds_among(clause->begin, body) & KIND(PHASE));
    add_to_shape(wording, (uint64_t)wording->is_heading << 9 | (uint64_t)(parts.disk != NULL) << 8 |
                              (uint64_t)form->certainty << 4 | form->condition);
    return has_caption;
}

bool clause_read_text(const struct setting *setting, struct span text, struct written_move *move) {
    struct token tokens[MOST_TOKENS + 1];
    if (!tokens_take_line(setting, &text, tokens) || text_trim_start(text).size > 0)
        return false;
    phrases_join(tokens);
    struct clauses clauses;
    clauses_find(&clauses, tokens);
    if (clauses.count != 1)
        return false;
    clause_read(&clauses, 0, (struct lead){0}, move);
    struct wording *wording = &move->wording;
    bool is_move =
        wording->certainty != CERTAINLY_NOT && (wording->has_direction || !wording->has_prose);
    wording->certainty = CERTAIN;
    wording->is_heading = false;
    return is_move;
}
