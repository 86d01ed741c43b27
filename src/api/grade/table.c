#include "api/grade/table.h"

#include "api/json/echo.h"
#include "api/verify/report.h"

#include <math.h>
#include <stdlib.h>
#include <utf8proc.h>

static void add_object(struct buffer *out, const struct params *query, const struct tally *group) {
    struct figures figures = group_figures(group, query->pass_at);
    buffer_add_text(out, "{\"by\":{");
    struct span key = group->key;
    struct span value;
    for (int i = 0; i < query->by_count && text_next_field(&key, '\n', &value); i++) {
        buffer_add_text(out, i > 0 ? "," : "");
        echo_string(out, query->by_names[i]);
        buffer_add_text(out, ":");
        buffer_add(out, value);
    }
    buffer_add_text(out, "}");
    for (const struct figure *one = figures.list; one < figures.list + figures.count; one++) {
        buffer_printf(out, ",\"%s\":%s", one->name, isnan(one->value) ? "null" : "");
        report_add_number(out, one->value);
    }
    buffer_add_text(out, group->next ? "}," : "}");
}

static void add_figure_as_text(struct buffer *out, const struct figure *figure) {
    enum { BAR_WIDTH = 10, EIGHTHS = 8 };
    static const char *const blocks[] = {"·", "▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    if (isnan(figure->value))
        buffer_add_text(out, "-");
    else if (figure->style == AS_NUMBER)
        buffer_printf(out, "%.*f", figure->decimals, figure->value);
    else
        buffer_printf(out, "%.*f%%", figure->decimals, figure->value * 100);
    for (long cell = 0; figure->style == WITH_BAR && cell < BAR_WIDTH; cell++) {
        long left = lround(fmax(figure->value, 0) * BAR_WIDTH * EIGHTHS) - cell * EIGHTHS;
        buffer_add_text(out, cell == 0 ? "  " : "");
        buffer_add_text(out, blocks[left < 0 ? 0 : left < EIGHTHS ? left : EIGHTHS]);
    }
}

static void add_figure(struct buffer *out, const struct params *query, const struct figure *figure,
                       bool is_header) {
    if (query->report == REPORT_CSV && is_header)
        buffer_add_text(out, figure->name);
    else if (query->report == REPORT_CSV)
        report_add_number(out, figure->value);
    else if (!is_header)
        add_figure_as_text(out, figure);
    else if (strcmp(figure->name, "pass_at") == 0)
        buffer_printf(out, "%s %d", figure->heading, query->pass_at);
    else /* it stands over the number, and not over the bar */
        buffer_printf(out, "%s%*s", figure->heading, figure->style == WITH_BAR ? 12 : 0, "");
}

static int width_on_terminal(struct span text) {
    int width = 0;
    int32_t character;
    for (const char *c = text.data; c < span_end(text); width += utf8proc_charwidth(character))
        c += utf8proc_iterate((const uint8_t *)c, span_end(text) - c, &character);
    return width;
}

/*
 * With no group, it is the header. Text is padded to `widths`, which grow to fit; but a very wide
 * cell does not widen its column, and so spoils only its own row.
 */
static void add_row(struct buffer *out, const struct params *query, const struct tally *group,
                    int *widths) {
    enum { MOST_WIDTH = 100 };
    struct figures figures = group_figures(group, query->pass_at);
    struct span key = group ? group->key : (struct span){0};
    struct buffer cell = {.share = out->share};
    for (int column = 0; column < query->by_count + figures.count; column++, cell.size = 0) {
        bool is_name = column < query->by_count;
        struct span value;
        if (!is_name)
            add_figure(&cell, query, &figures.list[column - query->by_count], !group);
        else if (text_next_field(&key, '\n', &value))
            report_add_value(&cell, query->report, value);
        else
            report_add_text(&cell, query->report, query->by_names[column]);
        int width = query->report == REPORT_TEXT ? width_on_terminal(buffer_span(&cell)) : 0;
        if (width > widths[column] && width <= MOST_WIDTH)
            widths[column] = width;
        int padding = width < widths[column] ? widths[column] - width : 0;
        buffer_add_text(out, column == 0 ? "" : query->report == REPORT_CSV ? "," : "  ");
        buffer_printf(out, "%*s", is_name ? 0 : padding, "");
        buffer_add(out, buffer_span(&cell));
        buffer_printf(out, "%*s", is_name ? padding : 0, "");
    }
    buffer_add_text(out, "\n");
    out->failed |= cell.failed;
    buffer_release(&cell);
}

/* A JSON value, which a line end follows. A count too large for a double is in quotes. */
static double number_of(struct span value) {
    char *end;
    double number = strtod(value.data + (value.data[0] == '"'), &end);
    return end + (value.data[0] == '"') == span_end(value) ? number : NAN;
}

/* Numbers come first, in their order, and then the other values as text. */
static int compare_groups(const void *first, const void *second) {
    struct span keys[] = {(*(struct tally *const *)first)->key,
                          (*(struct tally *const *)second)->key};
    int order = 0;
    for (struct span a, b; order == 0 && text_next_field(&keys[0], '\n', &a) && a.size > 0;) {
        text_next_field(&keys[1], '\n', &b);
        double x = number_of(a);
        double y = number_of(b);
        order = isnan(x) != isnan(y) ? (isnan(x) ? 1 : -1) : (x > y) - (x < y);
        if (order == 0)
            order = text_compare_folded(a, b);
    }
    return order;
}

void table_write(struct buffer *out, const struct tallies *groups, const struct params *query) {
    int widths[MOST_BY + MOST_FIGURES] = {0};
    struct buffer list = {.share = out->share};
    for (const struct tally *group = groups->first; group; group = group->next)
        buffer_add(&list, (struct span){(const char *)&group, sizeof(struct tally *)});
    const struct tally **rows = (const struct tally **)list.data;
    size_t count = list.size / sizeof(struct tally *);
    bool is_text = query->report == REPORT_TEXT;
    if (is_text && count > 0)
        qsort(rows, count, sizeof(struct tally *), compare_groups);
    /* Text is laid out twice, and the first time only finds the columns' widths. */
    size_t start = out->size;
    for (int pass = 0; pass < (is_text ? 2 : 1); pass++) {
        out->size = start;
        if (query->report != REPORT_JSON)
            add_row(out, query, NULL, widths);
        for (size_t i = 0; i < count; i++) {
            if (query->report == REPORT_JSON)
                add_object(out, query, rows[i]);
            else
                add_row(out, query, rows[i], widths);
        }
    }
    out->failed |= list.failed;
    buffer_release(&list);
}
