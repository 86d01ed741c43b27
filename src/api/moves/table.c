#include "api/moves/table.h"

enum { CELL_SIZE = sizeof((struct row *)NULL)->text[0] };

static const struct {
    const char *title;
    enum column column;
} titles[] = {
    {"disk", COLUMN_DISK},   {"disc", COLUMN_DISK}, {"from", COLUMN_FROM},
    {"source", COLUMN_FROM}, {"to", COLUMN_TO},     {"destination", COLUMN_TO},
    {"target", COLUMN_TO},
};

/* Takes a cell off `line`, and writes it to `text` without its quotes (RFC 4180). */
static bool take_cell(struct span *line, char separator, char text[CELL_SIZE], struct span *cell) {
    if (!line->data)
        return false;
    const char *end = span_end(*line);
    const char *c = line->data;
    while (c < end && *c == ' ')
        c++;
    bool is_quoted = c < end && *c == '"';
    size_t size = 0;
    for (c += is_quoted; c < end && (is_quoted || *c != separator); c++) {
        if (is_quoted && *c == '"') {
            is_quoted = c + 1 < end && c[1] == '"';
            if (!is_quoted)
                continue;
            c++;
        }
        if (size < CELL_SIZE)
            text[size++] = *c;
    }
    *line = c < end ? span_between(c + 1, end) : (struct span){0};
    *cell = text_trim((struct span){text, size});
    return true;
}

/* "from", and also "From peg" or "disk_id". */
static bool has_title(struct span text, const char *title) {
    static const char *const suffixes[] = {"", "peg", "rod", "number", "id", "moved", "#"};
    if (!text_take(&text, title))
        return false;
    if (text.size > 0 && is_one_of(text.data[0], " _-"))
        text = span_after(text, 1);
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++)
        if (text_is(text, suffixes[i]))
            return true;
    return false;
}

enum column column_titled(struct span title) {
    while (title.size > 1 && title.data[0] == '*' && span_end(title)[-1] == '*')
        title = (struct span){title.data + 1, title.size - 2};
    for (size_t i = 0; i < sizeof titles / sizeof *titles; i++)
        if (has_title(title, titles[i].title))
            return titles[i].column;
    return COLUMN_OTHER;
}

static bool read_titles(struct table *table, struct span line) {
    char text[CELL_SIZE];
    struct span cell;
    for (size_t index = 1; take_cell(&line, table->separator, text, &cell); index++) {
        enum column column = column_titled(cell);
        if (column != COLUMN_OTHER && !table->index[column])
            table->index[column] = index;
    }
    return table->index[COLUMN_FROM] && table->index[COLUMN_TO];
}

bool table_read_header(struct table *table, struct span line) {
    for (const char *separator = ",;\t|"; *separator; separator++) {
        *table = (struct table){.separator = *separator};
        if (memchr(line.data, *separator, line.size) && read_titles(table, line))
            return true;
    }
    return false;
}

/* Markdown rules off its header with dashes and colons. */
static bool is_blank(struct span cell) {
    while (cell.size > 0 && is_one_of(cell.data[0], "-:"))
        cell = span_after(cell, 1);
    return cell.size == 0;
}

bool table_read_row(const struct table *table, struct span line, struct row *row) {
    for (int column = 0; column < COLUMN_COUNT; column++)
        row->cells[column] = span_of("");
    bool has_content = false;
    char text[CELL_SIZE];
    struct span cell;
    for (size_t index = 1; take_cell(&line, table->separator, text, &cell); index++) {
        has_content = has_content || !is_blank(cell);
        for (int column = 0; column < COLUMN_COUNT; column++)
            if (table->index[column] == index)
                row->cells[column] =
                    (struct span){memcpy(row->text[column], cell.data, cell.size), cell.size};
    }
    return has_content;
}
