/*
 * A program whose input is piped leaves its prompt on the line of its first move:
 *
 *     Enter a number from 1 to 10: 1 3
 *     1 2
 *
 * A prompt may say anything, in any language. It shows in that the line ends as the next is
 * written; or else by a word such as "enter", and a colon.
 */
#include "read/scan.h"

/* What a prompt ends in: "n = ", "How many? ", "Enter n (1-9) ", "Enter the number of disks ". */
#define PROMPT_END                                                                          \
    (KIND(COLON) | KIND(EQUALS) | KIND(ARROW) | KIND(STOP) | KIND(ELLIPSIS) | KIND(CLOSE) | \
     KIND(DISKS))

static bool are_alike(const struct token *a, const struct token *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bool are_labels = token_is(&a[i], ANY_LABEL) && a[i].family == b[i].family;
        if (a[i].kinds != b[i].kinds && !are_labels)
            return false;
    }
    return true;
}

/* "For example:", "Goal:" and "Solving 3 disks:" say something of the move, and are no prompts. */
static bool is_caption(const struct token *begin, const struct token *end) {
    int words = 0;
    for (const struct token *token = begin; token < end; token++) {
        words += token_is(token, ANY_WORD);
        if (token_is(token, KIND(NUMBER)) && token_is(token + 1, KIND(DISKS)))
            return !token_is(begin, KIND(ASKING));
    }
    kinds present = kinds_among(begin, end);
    return words <= 2 && !(present & KIND(DISKS)) &&
           (present & (ANY_ASIDE | ANY_DENIAL | KIND(ROLE) | KIND(FINAL)));
}

/* The prompt's last token, if the rest of the line is written as the move on the next is. */
static const struct token *find_by_next_line(const struct setting *setting,
                                             const struct token *tokens, size_t count,
                                             struct span next_line) {
    struct token next[MOST_TOKENS + 1];
    struct span rest = next_line;
    size_t next_count = tokens_take_line(setting, &rest, next);
    if (count <= next_count)
        return NULL;
    const struct token *move = &tokens[count - next_count];
    bool has_end = token_is(move - 1, PROMPT_END) || token_is(tokens, KIND(ASKING));
    struct written_move unused;
    bool is_prompt = has_end && are_alike(move, next, next_count) && !is_caption(tokens, move) &&
                     clause_read_text(setting, next_line, &unused);
    return is_prompt ? move - 1 : NULL;
}

static const struct token *find_by_words(const struct token *tokens, size_t count) {
    bool is_asking = false;
    for (const struct token *token = tokens; token < tokens + count; token++) {
        is_asking |= token_is(token, KIND(ASKING));
        if (token_is(token, KIND(COLON) | KIND(ELLIPSIS)) || text_is(token->text, "?"))
            return is_asking ? token : NULL;
    }
    return NULL;
}

size_t prompt_size(const struct setting *setting, struct span line, struct span next_line) {
    struct token tokens[MOST_TOKENS + 1];
    struct span rest = line;
    size_t count = tokens_take_line(setting, &rest, tokens);
    const struct token *last = find_by_next_line(setting, tokens, count, next_line);
    if (!last)
        last = find_by_words(tokens, count);
    return last ? (size_t)(span_end(last->text) - line.data) : 0;
}
