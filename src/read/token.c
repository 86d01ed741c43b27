/* Nothing here looks further ahead than a small, fixed number of bytes, so time is linear. */
#include "read/token.h"

#include <utf8proc.h>

enum { MOST_WORD_BYTES = 20, MOST_STRUCK_BYTES = 256, MOST_CELL_BYTES = 256 };

/* Or 0, at the end. */
static int32_t peek(struct span text) {
    return text.size > 0 ? text_take_character(&text) : 0;
}

static bool digit_follows(struct span text, size_t offset) {
    return offset < text.size && is_digit(text.data[offset]);
}

static bool take_digit(struct span *text, int64_t *number) {
    struct span rest = *text;
    int32_t character = rest.size > 0 ? text_take_character(&rest) : 0;
    if (character < '0' || character > '9')
        return false;
    *number = *number < INT_MAX ? *number * 10 + (character - '0') : *number;
    *text = rest;
    return true;
}

/* What stands after the first digits of a date, a time or a section's number. */
static bool take_dotted_rest(struct span *text) {
    size_t size = 0;
    int joints = 0;
    for (bool is_joint = true; is_joint;) {
        is_joint = digit_follows(*text, size + 1) &&
                   (text->data[size] == '.' ||
                    (is_one_of(text->data[size], ":-/") && digit_follows(*text, size + 2)));
        for (size += is_joint; is_joint && digit_follows(*text, size);)
            size++;
        joints += is_joint;
    }
    bool is_dotted = joints >= 2 || (joints == 1 && text->data[0] == '.');
    *text = span_after(*text, is_dotted ? size : 0);
    return is_dotted;
}

static bool is_thousands_group(struct span text) {
    return digit_follows(text, 3) && text.data[0] == ',' && is_digit(text.data[1]) &&
           is_digit(text.data[2]) && !digit_follows(text, 4);
}

/* Each take_ function has `text` at the token's first byte. */
static struct meaning take_number(struct span *text, bool is_after_space) {
    int64_t number = 0;
    while (take_digit(text, &number))
        continue;
    if (text->size > 0 && is_letter(text->data[0]))
        text_take_word(text, WORDS("st", "nd", "rd", "th"));
    while (is_after_space && is_thousands_group(*text))
        for (*text = span_after(*text, 1); take_digit(text, &number);)
            continue;
    /* Spreadsheets and data frames write 2 as "2.0". */
    struct span fraction = *text;
    if (text_take(&fraction, ".0")) {
        while (text_take(&fraction, "0"))
            continue;
        *text = digit_follows(fraction, 0) ? *text : fraction;
    }
    return (struct meaning){take_dotted_rest(text) ? KIND_FILLER : KIND_NUMBER,
                            number < INT_MAX ? (int)number : INT_MAX};
}

struct letters {
    char text[MOST_WORD_BYTES + 4];
    size_t size;
    size_t letters;
    size_t capitals;
};

static void add_character(struct letters *word, int32_t character) {
    int32_t small = character < 0x80 ? lower((char)character) : utf8proc_tolower(character);
    word->letters++;
    word->capitals += small != character;
    if (word->size < MOST_WORD_BYTES && small < 0x80)
        word->text[word->size++] = (char)small;
    else if (word->size < MOST_WORD_BYTES)
        word->size += (size_t)utf8proc_encode_char(small, (uint8_t *)&word->text[word->size]);
}

static bool is_accent(int32_t character) {
    return character >= 0x80 && (utf8proc_category(character) == UTF8PROC_CATEGORY_MN ||
                                 utf8proc_category(character) == UTF8PROC_CATEGORY_MC);
}

static bool is_narrow_letter(int32_t character) {
    return is_alphabetic(character) && !is_wide(character);
}

/* An apostrophe between letters is in the word. "Move" begins one, where line ends were lost. */
static void take_letters(struct span *text, struct letters *word) {
    enum { CURLY_APOSTROPHE = 0x2019 };
    for (struct span rest = *text; rest.size > 0; *text = rest) {
        int32_t character = text_take_character(&rest);
        if ((character == '\'' || character == CURLY_APOSTROPHE) && is_narrow_letter(peek(rest)))
            character = '\'';
        else if (!(is_alphabetic(character) || is_accent(character)) || is_wide(character) ||
                 (character == 'M' && word->size > 0 && text->size > 3 &&
                  memcmp(text->data, "Move", 4) == 0))
            break;
        add_character(word, character);
    }
}

static struct meaning look_up(const struct letters *word, struct span *text, enum kind otherwise) {
    struct meaning meaning = vocabulary_find((struct span){word->text, word->size}, text);
    meaning.kind = meaning.kind == KIND_WORD ? otherwise : meaning.kind;
    return meaning;
}

static struct meaning take_word(struct span *text) {
    struct letters word = {.size = 0};
    take_letters(text, &word);
    int32_t first = peek((struct span){word.text, word.size});
    bool is_numbered = digit_follows(*text, text->size > 0 && text->data[0] == '_');
    /* Planners write "d1" for a disk, and "p3" or "t3" for a peg. */
    if (word.size == 1 && is_numbered && is_one_of(word.text[0], "dpt"))
        return (struct meaning){first == 'd' ? KIND_DISK_NOUN : KIND_PEG_NOUN};
    if (word.letters == 1 && word.capitals == 1)
        return (struct meaning){KIND_LETTER, first};
    struct meaning meaning = look_up(&word, text, word.size == 1 ? KIND_LETTER : KIND_WORD);
    if (meaning.kind == KIND_LETTER || meaning.kind == KIND_ARTICLE)
        meaning.value = first;
    bool is_pair = word.capitals == 2 ? first != 'i' : first <= 'c' && word.text[1] <= 'c';
    if (meaning.kind == KIND_WORD && word.letters == 2 && word.size == 2 && is_pair)
        meaning.kind = KIND_PAIR;
    /* "aux2" is one of several spare pegs, and needs a name. */
    for (int64_t number = 0;
         meaning.kind == KIND_ROLE && meaning.value == MIDDLE && take_digit(text, &number);)
        meaning = (struct meaning){KIND_WORD, (int)number};
    return meaning;
}

/* LaTeX, and the escapes of text that was never decoded. */
static struct meaning take_command(struct span *text) {
    bool may_be_line_end = text->size > 2 && !is_one_of(text->data[2], "eo"); /* not \neq or \not */
    if (text_take(text, "\\\\") || (may_be_line_end && text_take(text, "\\n")))
        return (struct meaning){KIND_STOP};
    if (text->size > 2 && is_space(text->data[2]) && text_take(text, "\\["))
        return (struct meaning){KIND_FILLER};
    if (text_take(text, "\\u2192"))
        return (struct meaning){KIND_ARROW};
    if (text_take(text, "\\begin{") || text_take(text, "\\end{")) {
        while (text->size > 0 && (is_letter(text->data[0]) || is_one_of(text->data[0], "*{}")))
            *text = span_after(*text, 1);
        return (struct meaning){KIND_FILLER};
    }
    struct letters word = {"\\", 1};
    *text = span_after(*text, 1);
    take_letters(text, &word);
    if (word.size == 1 && text->size > 0 && is_one_of(text->data[0], ",;!"))
        *text = span_after(*text, 1); /* a thin space */
    text_take(text, "{");
    return look_up(&word, text, KIND_FILLER);
}

/* An arrow, or a tag. Most tags are filler. */
static struct meaning take_angle(struct span *text) {
    if (text_take(text, "<-")) {
        while (text_take(text, "-"))
            continue;
        return (struct meaning){KIND_BACK_ARROW};
    }
    struct letters word = {"<", 1};
    struct span rest = *text = span_after(*text, 1);
    for (; rest.size > 0 && word.size < MOST_WORD_BYTES - 1 &&
           (is_letter(rest.data[0]) || is_one_of(rest.data[0], "/|_"));
         rest = span_after(rest, 1))
        add_character(&word, rest.data[0]);
    if (word.size < 2 + word.capitals || !text_take(&rest, ">"))
        return (struct meaning){KIND_OPERATOR};
    add_character(&word, '>');
    *text = rest;
    return look_up(&word, text, KIND_FILLER);
}

/* An arrow of any length, or a line with no head. */
static struct meaning take_shaft(struct span *text, int32_t shaft) {
    bool has_head = false;
    for (int32_t next; (next = peek(*text)) == '>' || (next == shaft && !has_head);) {
        has_head = next == '>';
        text_take_character(text);
    }
    return (struct meaning){has_head ? KIND_ARROW : shaft == '=' ? KIND_EQUALS : KIND_DASH};
}

/* What is struck out, and a terminal's colours, are filler as a whole. */
static struct meaning take_hidden(struct span *text) {
    if (text_take(text, "\033[")) {
        while (text->size > 0 && (is_digit(text->data[0]) || text->data[0] == ';'))
            *text = span_after(*text, 1);
        text_take(text, "m");
    } else if (text_take(text, "~~")) {
        struct span line = text_head(*text, MOST_STRUCK_BYTES);
        size_t size = text_size_before(line, '~', '\n', '\r');
        struct span rest = span_after(*text, size);
        if (!text_take(&rest, "~~"))
            return (struct meaning){KIND_DENIAL}; /* as before a pattern's match */
        *text = rest;
    } else {
        *text = span_after(*text, 1);
    }
    return (struct meaning){KIND_FILLER};
}

static struct meaning take_mark(struct span *text, int32_t mark) {
    static const uint8_t kind_of_mark[0x80] = {
        ['('] = KIND_OPEN,  ['['] = KIND_OPEN,     [')'] = KIND_CLOSE,   [']'] = KIND_CLOSE,
        [','] = KIND_COMMA, [';'] = KIND_COMMA,    ['|'] = KIND_COMMA,   [':'] = KIND_COLON,
        ['.'] = KIND_STOP,  ['!'] = KIND_STOP,     ['?'] = KIND_STOP,    ['/'] = KIND_SLASH,
        ['{'] = KIND_OPEN,  ['^'] = KIND_OPERATOR, ['+'] = KIND_OPERATOR};
    if (mark == '.' && text_take(text, "..."))
        return (struct meaning){KIND_ELLIPSIS};
    if (mark == '-' || mark == '=' || mark == '>')
        return take_shaft(text, mark);
    if (text->data[0] == '\\' || text->data[0] == '<')
        return mark == '<' ? take_angle(text) : take_command(text);
    if (text->data[0] == '~' || text->data[0] == '\033')
        return take_hidden(text);
    text_take_character(text);
    /* Only the last few of a long row of brackets can begin anything. */
    while (mark == '[' && text->size > 3 && memcmp(text->data, "[[[[", 4) == 0)
        *text = span_after(*text, 1);
    if (mark < 0x80)
        return (struct meaning){kind_of_mark[mark] ? kind_of_mark[mark] : KIND_FILLER, mark};
    /* Bullets, emoji and curly quotes are filler. */
    struct letters word = {.size = 0};
    add_character(&word, mark);
    struct meaning meaning = look_up(&word, text, is_alphabetic(mark) ? KIND_WORD : KIND_FILLER);
    return meaning.kind == KIND_DASH ? take_shaft(text, mark) : meaning;
}

static struct meaning take_any(struct span *text, bool is_after_space) {
    int32_t first = peek(*text);
    if (first >= '0' && first <= '9')
        return take_number(text, is_after_space);
    if (is_narrow_letter(first))
        return take_word(text);
    struct span rest = span_after(*text, 1);
    if (first == '-' && is_after_space && digit_follows(rest, 0)) {
        struct meaning number = take_number(&rest, false);
        if (peek(rest) != '-') {
            *text = rest;
            return (struct meaning){number.kind, -number.value};
        }
    }
    return take_mark(text, first);
}

static enum family family_of(enum kind kind) {
    static const uint8_t families[KIND_COUNT] = {
        [KIND_NUMBER] = FAMILY_NUMBER,  [KIND_LETTER] = FAMILY_LETTER,
        [KIND_ARTICLE] = FAMILY_LETTER, [KIND_PLACE] = FAMILY_PLACE,
        [KIND_ROLE] = FAMILY_ROLE,      [KIND_SIZE] = FAMILY_SIZE,
        [KIND_ORDINAL] = FAMILY_PLACE,  [KIND_NUMERAL] = FAMILY_NUMBER};
    return families[kind] ? families[kind] : FAMILY_WORD;
}

/* A disk's name that is a letter must match in case, as "a" and "A" may be a disk and a peg. */
static void apply_name(const struct setting *setting, struct token *token) {
    const struct given_name *disk = setting_find_disk(setting, token->text);
    int peg = setting->options.has_names ? setting_find_peg(setting, token->text) : NO_PEG_FOUND;
    bool is_disk = disk && (text_is_same(disk->text, token->text) ||
                            (peg == NO_PEG_FOUND && token->family != FAMILY_LETTER));
    if (is_disk && peg != NO_PEG_FOUND)
        is_disk =
            strncmp(setting->options.names->name[peg], token->text.data, token->text.size) != 0;
    if (!is_disk && peg == NO_PEG_FOUND)
        return;
    token->kinds &= is_disk ? 0 : KIND(FROM) | KIND(TO) | KIND(ARTICLE) | KIND(OPEN);
    token->kinds |= is_disk ? KIND(DISK) : KIND(PEG);
    token->family = FAMILY_NAME;
    token->value = is_disk ? disk->disk : peg;
}

struct token token_take(const struct setting *setting, struct span *text) {
    bool has_names = setting->has_disk_names || setting->options.has_names;
    for (bool is_after_the = false;;) {
        bool is_after_space = text->size > 0 && text->data[0] == ' ';
        while (text->size > 0 && text->data[0] == ' ')
            *text = span_after(*text, 1);
        if (text->size == 0 || is_line_end(text->data[0]))
            return (struct token){text_head(*text, 0), KIND(END)};

        struct span whole = *text;
        struct meaning meaning = take_any(text, is_after_space);
        if (is_after_the && meaning.kind == KIND_WORD)
            meaning.kind = KIND_DESCRIPTION;
        struct token token = {span_between(whole.data, text->data), (kinds)1 << meaning.kind,
                              family_of(meaning.kind), meaning.value};
        size_t name_size = has_names ? setting_name_size(setting, whole) : 0;
        if (name_size >= token.text.size) {
            token.kinds = name_size == token.text.size ? token.kinds : KIND(WORD);
            token.text.size = name_size;
            *text = span_after(whole, name_size);
            apply_name(setting, &token);
        }
        if (!token_is(&token, KIND(FILLER) | KIND(THE)))
            return token;
        is_after_the |= token_is(&token, KIND(THE));
    }
}

size_t tokens_take_line(const struct setting *setting, struct span *text,
                        struct token tokens[MOST_TOKENS + 1]) {
    for (size_t count = 0; count <= MOST_TOKENS; count++) {
        tokens[count] = token_take(setting, text);
        if (token_is(&tokens[count], KIND(END)))
            return count;
    }
    return 0;
}

/* A word, unless it is a single label with its nouns and marks. */
static struct token take_only_label(const struct setting *setting, struct span cell,
                                    struct token whole) {
    struct token label = {cell, KIND(END)};
    for (struct token next; next = token_take(setting, &cell), !token_is(&next, KIND(END));) {
        if (token_is(&next,
                     KIND(PEG_NOUN) | KIND(DISK_NOUN) | KIND(STOP) | KIND(DASH) | KIND(COLON)))
            continue;
        if (!token_is(&label, KIND(END)))
            return token_is(&next, KIND(OPEN)) && label.family != FAMILY_WORD ? label : whole;
        label = next;
    }
    return label;
}

struct token token_of_cell(const struct setting *setting, struct span cell) {
    struct token label = {cell, KIND(NUMBER), FAMILY_NUMBER};
    if (text_to_number(cell, &label.value))
        return label;
    struct token whole = {cell, KIND(WORD), FAMILY_WORD,
                          (int)text_hash(text_head(cell, MOST_CELL_BYTES))};
    int peg = setting->options.has_names && !setting->options.names->numeric
                  ? setting_find_peg(setting, cell)
                  : NO_PEG_FOUND;
    if (peg != NO_PEG_FOUND)
        return (struct token){cell, KIND(PEG), FAMILY_NAME, peg};
    if (cell.size > MOST_CELL_BYTES || (digit_follows(cell, 1) && cell.data[0] == '-'))
        return whole;
    struct setting pegs_alone = *setting;
    pegs_alone.has_disk_names = false;
    label = take_only_label(&pegs_alone, cell, whole);
    if (!setting_find_disk(setting, cell))
        return label;
    label = label.text.size == cell.size ? label : whole;
    label.kinds |= KIND(DISK);
    return label;
}

bool text_has_kind(const struct setting *setting, struct span text, kinds wanted) {
    text = text_head(text, MOST_CELL_BYTES);
    kinds found;
    while (!((found = token_take(setting, &text).kinds) & (wanted | KIND(END))))
        continue;
    return (found & wanted) != 0;
}
