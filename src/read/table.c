/* Rows under a header that tells their columns: CSV, Markdown, or columns lined up with spaces. */
#include "read/scan.h"

enum { MOST_HEADER_BYTES = 1024, MOST_CELL_BYTES = 2 * NAME_MOST_BYTES };

/* RFC 4180. The text goes to `room` if it fits, as any label does. */
static struct span take_quoted(struct span *rest, char room[MOST_CELL_BYTES]) {
    const char *begin = rest->data + 1;
    const char *end = span_end(*rest);
    const char *c = begin;
    size_t size = 0;
    for (; c < end && (*c != '"' || (c + 1 < end && c[1] == '"')); c += *c == '"' ? 2 : 1)
        room[size++ % MOST_CELL_BYTES] = *c;
    *rest = span_between(c, end);
    return size <= MOST_CELL_BYTES ? (struct span){room, size} : span_between(begin, c);
}

/* After the last cell, `rest` has no data. */
static struct span take_cell(struct span *rest, char separator, char room[MOST_CELL_BYTES]) {
    while (rest->size > 0 && rest->data[0] == ' ')
        *rest = span_after(*rest, 1);
    bool is_quoted = separator != '|' && rest->size > 0 && rest->data[0] == '"';
    struct span cell = is_quoted ? take_quoted(rest, room) : *rest;
    size_t size = text_size_before(*rest, separator, separator, separator);
    *rest = size < rest->size ? span_after(*rest, size + 1) : (struct span){0};
    return is_quoted ? cell : text_trim(text_head(cell, size));
}

static bool has_field(const struct table *table, enum field field) {
    return table->has_fields >> field & 1;
}

static bool has_moves(const struct table *table) {
    return has_field(table, FIELD_TO) &&
           (has_field(table, FIELD_FROM) || has_field(table, FIELD_DISK));
}

/* The last titles that are pegs, if they name each once, head the pegs' disks. */
static void find_stacks(const struct setting *setting, struct table *table,
                        const struct token *titles) {
    struct label labels[HANOI_MAX_PEGS];
    size_t columns[HANOI_MAX_PEGS];
    int pegs[HANOI_MAX_PEGS];
    int count = 0;
    for (size_t column = table->column_count; column-- > 0 && count < setting->pegs;) {
        labels[count] = label_from(&titles[column]);
        columns[count] = column;
        count += token_is(&titles[column], ANY_LABEL);
    }
    table->has_stacks = count == setting->pegs && position_order(setting, labels, pegs);
    for (int i = 0; table->has_stacks && i < count; i++)
        table->stack_pegs[columns[i]] = pegs[i] + 1;
}

/* The start of what follows a line, past any blank ones. */
static struct span look_below(struct scan *scan, struct span line) {
    memo_note_reach(scan, span_end(scan->rest));
    return text_trim_start(
        text_head(span_between(span_end(line), span_end(scan->rest)), MOST_HEADER_BYTES));
}

/* "source,target" is a header only where it follows no move, and other labels follow it. */
static bool is_move_by_roles(struct scan *scan, struct span line) {
    struct span next = look_below(scan, line);
    return next.size == 0 || text_has_kind(scan->setting, next, KIND(ROLE)) ||
           scan_follows_move(scan);
}

/* Only Markdown's rule shows that "| Step | 1 | 2 | 3 |" is a header. */
static bool is_before_rule(struct scan *scan, struct span line) {
    struct span next = look_below(scan, line);
    while (next.size > 0 && is_one_of(next.data[0], "|: "))
        next = span_after(next, 1);
    return text_take(&next, "--");
}

static bool is_doubled(const struct table *table, const struct token *titles) {
    for (size_t column = 0; column < table->column_count; column++)
        for (size_t other = 0; other < column && table->fields[column] == FIELD_TO; other++)
            if (text_equals(titles[other].text, titles[column].text))
                return true;
    return false;
}

bool table_scan_header(struct scan *scan, struct span line) {
    if (line.size > MOST_HEADER_BYTES || text_size_before(line, '{', '[', ':') < line.size)
        return false;
    const char *separator = "|\t;, ";
    while (separator[1] && !memchr(line.data, *separator, line.size))
        separator++;
    if (*separator == ' ' && text_size_before(line, '1', '2', '>') < line.size)
        return false; /* at once, for most lines of moves */
    struct table table = {*separator};
    struct token titles[MOST_COLUMNS];
    char rooms[MOST_COLUMNS][MOST_CELL_BYTES];
    bool has_role = false;
    for (struct span rest = line; rest.data && table.column_count < MOST_COLUMNS;
         table.column_count++) {
        size_t column = table.column_count;
        struct span cell = take_cell(&rest, table.separator, rooms[column]);
        bool is_numbered = cell.size > 0 && is_digit(cell.data[0]);
        if (cell.size > MOST_CELL_BYTES ||
            (is_numbered && (table.separator != '|' || !is_before_rule(scan, line))))
            return false;
        table.fields[column] = field_titled(scan->setting, cell);
        if (table.separator == ' ' && table.fields[column] > FIELD_MOVE)
            return false;
        titles[column] = token_of_cell(scan->setting, cell);
        has_role |= token_is(&titles[column], KIND(ROLE));
    }
    table.is_doubled = table.separator == '|' && is_doubled(&table, titles);
    if (!text_is(line, "disk,from,to")) /* as /solve writes it, whatever the pegs are called */
        find_stacks(scan->setting, &table, titles);
    for (size_t column = 0; column < table.column_count; column++) {
        enum field *field = &table.fields[column];
        *field = table.stack_pegs[column] || (*field < FIELD_MOVE && has_field(&table, *field))
                     ? FIELD_OTHER
                     : *field;
        table.has_fields |= 1U << *field;
    }
    bool tells_play = has_moves(&table) || table.has_stacks;
    table.is_of_sizes = !tells_play && table.separator == '|' &&
                        text_has_kind(scan->setting, titles[line.data[0] == '|'].text, KIND(DISKS));
    if ((!tells_play && !table.is_of_sizes) || (has_role && is_move_by_roles(scan, line)))
        return false;
    scan->table = table;
    scan->context++;
    scan->list_rank = RANK_FRAMED;
    scan_note_edge(scan);
    scan_add(scan, FOUND_FRAME, line.data, 0);
    return true;
}

void table_end(struct scan *scan) {
    if (!scan->table.separator)
        return;
    scan->table.separator = 0;
    scan->context++;
    scan->list_rank = RANK_LOOSE;
    scan_note_edge(scan);
}

struct row {
    struct token fields[FIELD_MOVE];
    size_t cells;
    char rooms[FIELD_MOVE + 1][MOST_CELL_BYTES];
    struct entry entry;
};

/* Any other cell may hold the position, or the move in words. */
static void read_other_cell(const struct scan *scan, struct entry *entry, struct span cell) {
    struct span rest = cell;
    if (!scan->table.has_stacks)
        entry_take_position(scan->setting, entry, &rest);
    if (!has_moves(&scan->table) && !entry->has_move)
        entry->has_move = clause_read_text(scan->setting, cell, &entry->move);
}

static void read_cells(const struct scan *scan, struct row *row, struct span rest) {
    const struct table *table = &scan->table;
    for (; rest.data && row->cells < table->column_count; row->cells++) {
        enum field field = table->fields[row->cells];
        struct span cell =
            take_cell(&rest, table->separator, row->rooms[field < FIELD_MOVE ? field : FIELD_MOVE]);
        if (table->stack_pegs[row->cells])
            position_add_cell(scan->setting, &row->entry.position,
                              table->stack_pegs[row->cells] - 1, cell);
        else if (field < FIELD_MOVE || (field == FIELD_MOVE && text_is_number(cell)))
            row->fields[field < FIELD_MOVE ? field : FIELD_STEP] =
                token_of_cell(scan->setting, cell);
        else if (cell.size > 0 && !text_is_number(cell))
            read_other_cell(scan, &row->entry, cell);
    }
    row->entry.has_position |= table->has_stacks && row->entry.position.disks > 0;
}

/* A word is a peg only in a row that is whole, since a sentence may have commas too. */
static bool is_peg(const struct table *table, const struct row *row, enum field field) {
    const struct token *cell = &row->fields[field];
    return token_is(cell, ANY_LABEL) ||
           (token_is(cell, KIND(WORD) | KIND(PAIR) | KIND(DISK)) &&
            row->cells == table->column_count && !memchr(cell->text.data, ' ', cell->text.size));
}

/*
 * Between spaces, a row may have a cell more than the header: a data frame's index, which is taken
 * off. With still more, or with no separator at all, the line is a sentence.
 */
static bool take_row(const struct table *table, struct span *line) {
    if (table->separator != ' ')
        return memchr(line->data, table->separator, line->size);
    char room[MOST_CELL_BYTES];
    struct span rest = *line;
    bool has_index = text_is_number(take_cell(&rest, ' ', room));
    struct span after_first = rest;
    size_t cells = 1;
    for (; rest.data; cells++)
        take_cell(&rest, ' ', room);
    if (has_index && cells == table->column_count + 1 && !is_one_of(span_end(*line)[-1], ")]"))
        *line = after_first;
    return cells > 1 && (has_index || cells <= table->column_count);
}

static bool has_whole_move(const struct table *table, struct row *row) {
    bool lacks_source =
        !has_field(table, FIELD_FROM) || token_is(&row->fields[FIELD_FROM], KIND(END));
    return is_peg(table, row, FIELD_TO) && (lacks_source || is_peg(table, row, FIELD_FROM)) &&
           fields_read(row->fields, FORM_TABLE, &row->entry.move);
}

bool table_scan_row(struct scan *scan, struct span line) {
    const struct table *table = &scan->table;
    if (!table->separator)
        return false;
    struct span cells = line;
    bool is_row = take_row(table, &cells);
    if (is_row && table->is_of_sizes) {
        scan_add(scan, FOUND_PROSE, line.data, 0);
        return true;
    }
    struct row row;
    struct entry *entry = &row.entry;
    memset(&row, 0, offsetof(struct row, rooms));
    entry->has_move = entry->has_position = false;
    position_begin(scan->setting, &entry->position);
    if (is_row)
        read_cells(scan, &row, cells);
    if (entry->has_move && token_is(&row.fields[FIELD_DISK], KIND(NUMBER)))
        entry->move.wording.disk = label_from(&row.fields[FIELD_DISK]);
    entry->has_move = entry->has_move || has_whole_move(table, &row);
    if (entry->has_move && table->is_doubled)
        entry->move.wording.has_more_pegs = true;

    bool has_peg =
        token_is(&row.fields[FIELD_FROM], ANY_LABEL) || token_is(&row.fields[FIELD_TO], ANY_LABEL);
    if (entry->has_move || (entry->has_position && !has_peg)) {
        scan_add_entry(scan, entry, line.data);
    } else if (look_below(scan, line).size == 0 &&
               (has_peg || text_is_number(line) || (is_row && is_digit(line.data[0])))) {
        scan_add(scan, FOUND_REMNANT, line.data, 0);
    } else if (has_peg && table->separator != ' ') {
        scan_add_fault(scan, FAULT_NO_MOVE, line);
    } else {
        if (!is_row)
            table_end(scan);
        return false;
    }
    return true;
}
