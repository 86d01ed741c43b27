/*
 * The playground's board, for any page or slide. The background is clear and all text lies on a
 * solid shape, so it reads on light and dark alike. It keeps to attributes and sRGB colours, since
 * slide programs know little CSS, and a page's security policy may forbid it.
 */
#include "encode/picture/picture.h"

#include "encode/picture/description.h"
#include "encode/picture/motion.h"
#include "encode/picture/peg_name.h"

#define INK "#1b1c26"
#define WOOD "#cfc8b8"
#define FAINT "#8d8c98"
#define ACCENT "#4a4fd0"

enum { ROD_WIDTH = 8, BASE_PADDING = 8, PROGRESS_HEIGHT = 3, MOST_CAPTION_DIGITS = 20 };

/* Where a font's baseline lies below the middle of its digits, and how far apart its lines are. */
#define BASELINE_EMS 0.35
#define LINE_EMS 1.2

/* The playground's: from amber for the smallest disk, through rose, to blue for the largest. */
static const uint8_t disk_colours[][3] = {
    {243, 186, 68},  {255, 167, 85},  {255, 150, 115}, {255, 139, 148}, {246, 134, 181},
    {223, 134, 210}, {194, 137, 232}, {158, 143, 244}, {115, 150, 245},
};

static unsigned colour_of(int disk, int disks) {
    enum { GAPS = sizeof disk_colours / sizeof *disk_colours - 1 };
    double along = disks > 1 ? GAPS * (disk - 1.0) / (disks - 1) : 0;
    int gap = along < GAPS ? (int)along : GAPS - 1;
    unsigned colour = 0;
    for (int i = 0; i < 3; i++) {
        int from = disk_colours[gap][i];
        colour = colour << 8 | (unsigned)(from + (disk_colours[gap + 1][i] - from) * (along - gap));
    }
    return colour;
}

/* The slab under the rods, which carries their names. */
struct base {
    int font_size;
    double ems;         /* that fit under a peg */
    int caption_height; /* of a last line, or 0 */
    int height;
};

/* An animation that leaves out some of the solution says so. */
static bool has_caption(const struct picture *picture) {
    return picture->move_count > 0 && mpz_cmp_ui(picture->total, picture->move_count) > 0;
}

static int most_lines(const struct names *names, double ems) {
    int most = 0;
    for (int peg = 0; peg < names->count; peg++) {
        int lines = peg_name_wrap(names->name[peg], ems).line_count;
        most = lines > most ? lines : most;
    }
    return most;
}

/* Long names first shrink the font, and then wrap. */
static struct base base_of(const struct layout *layout, const struct picture *picture) {
    enum { EMS_ACROSS_BOARD = 40, FEWEST_EMS = 3, SMALLEST_FONT = 13 };
    const struct names *names = picture->names;
    int font_size = layout->width / EMS_ACROSS_BOARD;
    double room = layout->column - BASE_PADDING;
    while (font_size > SMALLEST_FONT &&
           (room / font_size < FEWEST_EMS || most_lines(names, room / font_size) > 1))
        font_size--;
    int text_height = (int)(most_lines(names, room / font_size) * LINE_EMS * font_size);
    int caption_height = has_caption(picture) ? layout->width / EMS_ACROSS_BOARD : 0;
    return (struct base){font_size, room / font_size, caption_height,
                         text_height + caption_height + 2 * BASE_PADDING};
}

static void write_wood(struct buffer *out, int x, int y, int width, int height, int radius) {
    buffer_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"/>\n", x, y,
                  width, height, radius);
}

static void write_board(struct buffer *out, int pegs, const struct layout *layout,
                        struct base base) {
    buffer_add_text(out, "<g class=\"board\" fill=\"" WOOD "\">\n");
    for (int peg = 0; peg < pegs; peg++)
        write_wood(out, layout_x(layout, peg) - ROD_WIDTH / 2, layout->rod_top, ROD_WIDTH,
                   layout->floor - layout->rod_top + ROD_WIDTH, ROD_WIDTH / 2);
    write_wood(out, LAYOUT_MARGIN, layout->floor, layout->column * pegs, base.height, BASE_PADDING);
    buffer_add_text(out, "</g>\n");
}

/* A bar along the foot of the base. */
static void write_progress(struct buffer *out, const struct picture *picture,
                           const struct layout *layout, struct base base) {
    int inset = LAYOUT_MARGIN + BASE_PADDING;
    buffer_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"0\" height=\"%d\" fill=\"" ACCENT "\">",
                  inset, layout->floor + base.height - PROGRESS_HEIGHT, PROGRESS_HEIGHT);
    motion_write_progress(out, picture, layout->width - 2 * inset);
    buffer_add_text(out, "</rect>\n");
}

static void write_caption(struct buffer *out, const struct picture *picture,
                          const struct layout *layout, struct base base) {
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">", layout->width / 2,
                  layout->floor + base.height - BASE_PADDING, base.caption_height * 2 / 3);
    description_write_steps(out, picture, MOST_CAPTION_DIGITS);
    buffer_add_text(out, "</text>\n");
}

static void write_names(struct buffer *out, const struct names *names, const struct layout *layout,
                        struct base base) {
    buffer_printf(out, "<g class=\"names\" font-size=\"%d\" font-weight=\"500\">\n",
                  base.font_size);
    for (int peg = 0; peg < names->count; peg++) {
        struct wrapped_name wrapped = peg_name_wrap(names->name[peg], base.ems);
        buffer_add_text(out, "<text>");
        for (int line = 0; line < wrapped.line_count; line++) {
            double ems = (line + 0.5) * LINE_EMS + BASELINE_EMS;
            buffer_printf(out, "<tspan x=\"%d\" y=\"%d\">", layout_x(layout, peg),
                          layout->floor + BASE_PADDING + (int)(ems * base.font_size));
            peg_name_write(out, wrapped.lines[line]);
            buffer_add_text(out, "</tspan>");
        }
        buffer_add_text(out, "</text>\n");
    }
    buffer_add_text(out, "</g>\n");
}

/* Up the left side of a peg's goal for -1, or the right for 1, and then down inside its rod. */
static void write_goal_side(struct buffer *out, const struct picture *picture,
                            const struct layout *layout, int peg, int side) {
    int x = layout_x(layout, peg);
    int level = 0;
    for (int disk = picture->disks; disk > 0; disk--) {
        if (picture->goal[disk - 1] != peg)
            continue;
        buffer_printf(out, "%c%d %dV%d", level == 0 ? 'M' : 'L',
                      x + side * (int)(layout_disk_width(layout, disk) / 2),
                      level == 0 ? layout->floor : layout_y(layout, level - 1),
                      layout_y(layout, level));
        level++;
    }
    if (level > 0)
        buffer_printf(out, "H%dV%d", x, layout->floor);
}

static void write_goal(struct buffer *out, const struct picture *picture,
                       const struct layout *layout) {
    buffer_add_text(out, "<path fill=\"" FAINT "\" fill-opacity=\"0.1\" stroke=\"" FAINT
                         "\" stroke-dasharray=\"3 4\" d=\"");
    for (int peg = 0; peg < picture->names->count; peg++) {
        write_goal_side(out, picture, layout, peg, -1);
        write_goal_side(out, picture, layout, peg, 1);
    }
    buffer_add_text(out, "\"/>\n");
}

static void write_disks(struct buffer *out, const struct picture *picture,
                        const struct layout *layout) {
    int height = layout->disk_height;
    int font_size = (int)layout->thickness / 4 + 9;
    int levels[HANOI_MAX_PEGS] = {0};
    buffer_printf(out, "<g class=\"disks\" font-size=\"%d\" font-weight=\"600\">\n", font_size);
    for (int disk = picture->disks; disk > 0; disk--) {
        int peg = picture->position[disk - 1];
        double width = layout_disk_width(layout, disk);
        buffer_printf(out,
                      "<g transform=\"translate(%d %d)\"><rect x=\"%.1f\" width=\"%.1f\" "
                      "height=\"%d\" rx=\"%d\" fill=\"#%06x\"/>",
                      layout_x(layout, peg), layout_y(layout, levels[peg]++), -width / 2, width,
                      height, height * 2 / 5, colour_of(disk, picture->disks));
        if (layout->has_numbers)
            buffer_printf(out, "<text y=\"%.0f\">%d</text>",
                          height / 2.0 + BASELINE_EMS * font_size, disk);
        motion_write_disk(out, picture, layout, disk);
        buffer_add_text(out, "</g>\n");
    }
    buffer_add_text(out, "</g>\n");
}

void picture_write(struct buffer *out, const struct picture *picture) {
    struct layout layout = layout_of(picture->disks, picture->names->count);
    struct base base = base_of(&layout, picture);
    int height = layout.floor + base.height + LAYOUT_MARGIN;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" role=\"img\" fill=\"" INK "\" text-anchor=\"middle\" "
                  "font-family=\"system-ui, 'Segoe UI', Helvetica, Arial, sans-serif\">\n",
                  layout.width, height, layout.width, height);
    description_write(out, picture);
    write_goal(out, picture, &layout);
    write_board(out, picture->names->count, &layout, base);
    if (picture->move_count > 0)
        write_progress(out, picture, &layout, base);
    if (has_caption(picture))
        write_caption(out, picture, &layout, base);
    write_names(out, picture->names, &layout, base);
    write_disks(out, picture, &layout);
    buffer_add_text(out, "</svg>\n");
}
