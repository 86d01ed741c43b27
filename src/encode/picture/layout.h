/* Where things are in a picture, in pixels. It is the same at every step of a puzzle. */
#pragma once

#include <stdbool.h>

enum { LAYOUT_MARGIN = 8 };

struct layout {
    int disks;
    bool has_numbers; /* on the disks */
    double thickness; /* of a disk, with the gap above it */
    int disk_height;  /* as drawn: without that gap, or more than `thickness` where disks overlap */
    int column;       /* the width that each peg has */
    int width;
    int rod_top;
    int floor;
};

struct layout layout_of(int disks, int pegs);

double layout_disk_width(const struct layout *layout, int disk);

static inline int layout_x(const struct layout *layout, int peg) {
    return LAYOUT_MARGIN + layout->column * peg + layout->column / 2;
}

/* The top of a disk that lies on `level` others. */
static inline int layout_y(const struct layout *layout, int level) {
    double overlap = layout->disk_height - layout->thickness;
    return layout->floor - (int)(layout->thickness * (level + 1) + (overlap > 0 ? overlap : 0));
}
