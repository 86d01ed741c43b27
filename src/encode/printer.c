#include "encode/printer.h"

#include "base/least.h"
#include "hanoi/plan/cursor.h"

#include <sys/param.h>

#define NUMBER_LABEL "id: "

enum { DISK_DIGITS = 4, BATCH_MOVES = 256 };

static void move_text_add(struct move_text *part, const char *text) {
    struct span span = span_of(text);
    memcpy(part->text + part->size, span.data, span.size);
    part->size += span.size;
}

static void start_numbering(struct printer *printer, mpz_srcptr moves_before) {
    char digits[MOVE_NUMBER_DIGITS + 2];
    size_t size = strlen(mpz_get_str(digits, 10, moves_before));
    printer->number_start = sizeof printer->number - size;
    memset(printer->number, '0', printer->number_start);
    memcpy(printer->number + printer->number_start, digits, size);
    /* No stream lives for 10^20 moves. */
    printer->widest += strlen(NUMBER_LABEL) + MAX(size, 20) + 1;
}

void printer_init(struct printer *printer, hanoi_cursor *cursor, const struct format *format,
                  const struct names *names, mpz_srcptr moves_before) {
    printer->cursor = cursor;
    printer->walk = cursor_walk(cursor);
    printer->numbered = format->numbered;
    move_text_add(&printer->lead, format->separator);
    move_text_add(&printer->lead, format->before_disk);

    size_t widest_from = 0;
    size_t widest_to = 0;
    for (int peg = 0; peg < names->count; peg++) {
        char name[SPELLED_NAME_SIZE];
        names_spell(names, peg, format->spelling, name);
        move_text_add(&printer->from[peg], format->before_from);
        move_text_add(&printer->from[peg], name);
        move_text_add(&printer->to[peg], format->before_to);
        move_text_add(&printer->to[peg], name);
        move_text_add(&printer->to[peg], format->after_to);
        widest_from = MAX(widest_from, printer->from[peg].size);
        widest_to = MAX(widest_to, printer->to[peg].size);
    }
    printer->widest = printer->lead.size + DISK_DIGITS + widest_from + widest_to;
    if (format->numbered)
        start_numbering(printer, moves_before);
    printer->most_moves = least(BATCH_MOVES, MOST_PIECE_BYTES / printer->widest);
}

/* A copy of a fixed size is one instruction; a copy of the exact size would be a call. */
static inline char *put_text(char *out, const struct move_text *part) {
    size_t size = part->size;
    memcpy(out, part->text, MOVE_TEXT_STRIDE);
    if (size > MOVE_TEXT_STRIDE)
        memcpy(out, part->text, size);
    return out + size;
}

static inline char *put_disk(char *out, unsigned disk) {
    if (disk < 10) {
        *out = (char)('0' + disk);
        return out + 1;
    }
    char *end = out + (disk < 100 ? 2 : disk < 1000 ? 3 : DISK_DIGITS);
    for (char *digit = end; digit > out; disk /= 10)
        *--digit = (char)('0' + disk % 10);
    return end;
}

static char *put_next_number(char *out, struct printer *printer) {
    size_t digit = sizeof printer->number - 1;
    for (; printer->number[digit] == '9'; digit--)
        printer->number[digit] = '0';
    printer->number[digit]++;
    if (digit < printer->number_start)
        printer->number_start = digit;

    out = mempcpy(out, NUMBER_LABEL, strlen(NUMBER_LABEL));
    return mempcpy(out, printer->number + printer->number_start,
                   sizeof printer->number - printer->number_start);
}

struct piece printer_print(struct printer *printer, uint64_t max_moves) {
    hanoi_move moves[BATCH_MOVES];
    size_t count =
        hanoi_cursor_read(printer->cursor, moves, (size_t)least(printer->most_moves, max_moves));
    char *end = printer->text;
    bool numbered = printer->numbered;
    for (size_t i = 0; i < count; i++) {
        hanoi_move move = moves[i];
        if (numbered)
            end = put_next_number(end, printer);
        end = put_text(end, &printer->lead);
        end = put_disk(end, move.disk);
        end = put_text(end, &printer->from[move.from]);
        end = put_text(end, &printer->to[move.to]);
    }
    printer->printed_bytes += (size_t)(end - printer->text);
    return (struct piece){span_between(printer->text, end), count};
}
