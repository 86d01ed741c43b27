/* A move whose parts stand apart, and the titles or keys that tell which is which. */
#include "read/scan.h"

enum { MOST_TITLE_BYTES = 32 };

/* "fromPeg" becomes "from peg". */
static struct span part_words(struct span text, char out[2 * MOST_TITLE_BYTES]) {
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (i > 0 && text.data[i - 1] >= 'a' && lower(text.data[i]) != text.data[i])
            out[size++] = ' ';
        out[size++] = text.data[i];
    }
    return (struct span){out, size};
}

static enum field field_of(const struct token *token) {
    static const kinds words[FIELD_OTHER] = {
        [FIELD_DISK] = KIND(DISK_NOUN), [FIELD_FROM] = KIND(FROM),
        [FIELD_TO] = KIND(TO),          [FIELD_STEP] = KIND(STEP_NOUN),
        [FIELD_MOVE] = KIND(VERB),      [FIELD_TOTAL] = KIND(TOTAL_NOUN) | KIND(MOVES)};
    if (token_is(token, KIND(ROLE)) && token->value != MIDDLE)
        return token->value == FIRST ? FIELD_FROM : FIELD_TO;
    if (text_is(token->text, "action"))
        return FIELD_MOVE;
    enum field field = FIELD_DISK;
    while (field < FIELD_OTHER && !token_is(token, words[field]))
        field++;
    return field;
}

enum field field_titled(const struct setting *setting, struct span title) {
    if (title.size > MOST_TITLE_BYTES)
        return FIELD_OTHER;
    struct setting nameless = *setting; /* since a peg may be called "from" */
    nameless.options.has_names = false;
    nameless.has_disk_names = false;
    char room[2 * MOST_TITLE_BYTES];
    struct span rest = part_words(title, room);
    enum field found = FIELD_OTHER;
    for (struct token token; token = token_take(&nameless, &rest), !token_is(&token, KIND(END));) {
        if (token_is(&token, KIND(PEG_NOUN)) || text_is(token.text, "no"))
            continue;
        /* "Disk moved" is the disk, and "Move from" the source. */
        enum field field = field_of(&token);
        if (field == FIELD_OTHER || (found < FIELD_MOVE && field != FIELD_MOVE && field != found))
            return FIELD_OTHER;
        found = field < found ? field : found;
    }
    return found;
}

static struct label label_of_field(const struct token *token) {
    bool is_present =
        token->kinds && !text_is(token->text, "null") && !text_is(token->text, "none");
    return label_from(is_present ? token : NULL);
}

bool fields_read(const struct token fields[FIELD_MOVE], enum form form, struct written_move *move) {
    struct wording *wording = &move->wording;
    *wording = (struct wording){label_of_field(&fields[FIELD_DISK]),
                                label_of_field(&fields[FIELD_FROM]),
                                label_of_field(&fields[FIELD_TO]),
                                .shape = form,
                                .form = (uint8_t)form,
                                .certainty = CERTAIN,
                                .has_direction = true,
                                .has_step = token_is(&fields[FIELD_STEP], KIND(NUMBER))};
    move->step = wording->has_step ? fields[FIELD_STEP].value : 0;
    move->number = 0;
    return wording->to.family && (wording->from.family || wording->disk.family);
}

bool entry_take_position(const struct setting *setting, struct entry *entry, struct span *text) {
    struct written_position position;
    if (!position_take(setting, text, &position))
        return false;
    entry->position = position;
    entry->has_position = true;
    return true;
}
