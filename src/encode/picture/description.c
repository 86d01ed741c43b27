#include "encode/picture/description.h"

#include "encode/picture/peg_name.h"

/* Writes `count` + `more`. Of too many digits it keeps the last, which tell near steps apart. */
static void write_sum(struct buffer *out, mpz_srcptr count, size_t more, size_t most_digits) {
    mpz_t sum;
    mpz_init(sum);
    mpz_add_ui(sum, count, more);
    char digits[HANOI_MAX_DISKS]; /* the largest count is below 3^1000, which has 478 */
    size_t size = strlen(mpz_get_str(digits, 10, sum));
    size_t left_out = size > most_digits ? size - most_digits : 0;
    buffer_printf(out, "%s%s", left_out > 0 ? "…" : "", digits + left_out);
    mpz_clear(sum);
}

void description_write_steps(struct buffer *out, const struct picture *picture,
                             size_t most_digits) {
    buffer_add_text(out, picture->move_count > 0 ? "steps " : "step ");
    write_sum(out, picture->step, 0, most_digits);
    if (picture->move_count > 0) {
        buffer_add_text(out, " to ");
        write_sum(out, picture->step, picture->move_count, most_digits);
    }
    buffer_add_text(out, " of ");
    write_sum(out, picture->total, 0, most_digits);
}

static void write_title(struct buffer *out, const struct picture *picture) {
    buffer_printf(out, "<title>Tower of Hanoi with %d disk%s: ", picture->disks,
                  picture->disks == 1 ? "" : "s");
    description_write_steps(out, picture, SIZE_MAX);
    buffer_add_text(out, "</title>\n");
}

/* Such as "left: 3 2; mid: empty; right: 1." */
static void write_position(struct buffer *out, const struct picture *picture, const char *lead,
                           const uint8_t *position) {
    buffer_add_text(out, lead);
    for (int peg = 0; peg < picture->names->count; peg++) {
        peg_name_write(out, span_of(picture->names->name[peg]));
        buffer_add_text(out, memchr(position, peg, (size_t)picture->disks) ? ":" : ": empty");
        for (int disk = picture->disks; disk > 0; disk--)
            if (position[disk - 1] == peg)
                buffer_printf(out, " %d", disk);
        buffer_add_text(out, peg + 1 < picture->names->count ? "; " : ".");
    }
}

void description_write(struct buffer *out, const struct picture *picture) {
    write_title(out, picture);
    write_position(out, picture, "<desc>Disks from the bottom up, where 1 is the smallest. ",
                   picture->position);
    if (picture->move_count > 0) {
        uint8_t end[HANOI_MAX_DISKS];
        memcpy(end, picture->position, (size_t)picture->disks);
        for (size_t i = 0; i < picture->move_count; i++)
            end[picture->moves[i].disk - 1] = picture->moves[i].to;
        write_position(out, picture, "\nThe animation ends with ", end);
    }
    write_position(out, picture, "\nThe goal, in outline, is ", picture->goal);
    buffer_add_text(out, "</desc>\n");
}
