#include "encode/picture/layout.h"

#include <sys/param.h>

enum {
    THICKEST_DISK = 36,
    THINNEST_NUMBERED_DISK = 14,
    /* A tower of more disks grows no taller, so they get too thin for numbers. */
    MOST_NUMBERED_DISKS = 64,
    THINNEST_PARTED_DISK = 4,
    USUAL_TOWER_HEIGHT = 480,
    FEWEST_DISKS_A_ROD_HOLDS = 3,
    ROD_TIP = 20,
    NARROWEST_DISK = 22,
    NARROWEST_COLUMN = 92,
    NARROWEST_BOARD = 780,
};

/* Whole pixels wherever there are gaps, so that those are even. */
static double thickness_of(int disks) {
    if (disks * THICKEST_DISK <= USUAL_TOWER_HEIGHT)
        return THICKEST_DISK;
    if (disks <= MOST_NUMBERED_DISKS)
        return MAX(THINNEST_NUMBERED_DISK, USUAL_TOWER_HEIGHT / disks);
    double thickness = (double)THINNEST_NUMBERED_DISK * MOST_NUMBERED_DISKS / disks;
    return thickness >= THINNEST_PARTED_DISK ? (int)thickness : thickness;
}

/* Disks too thin to part are drawn tall and overlap, so that even one shows on its peg. */
static int disk_height_of(double thickness) {
    int whole = (int)thickness;
    return whole < THINNEST_PARTED_DISK ? THINNEST_NUMBERED_DISK : whole - (whole > 20 ? 2 : 1);
}

struct layout layout_of(int disks, int pegs) {
    double thickness = thickness_of(disks);
    int tower = (int)(thickness * MAX(disks, FEWEST_DISKS_A_ROD_HOLDS));
    int board = MAX(NARROWEST_BOARD, tower * 16 / 9);
    int column = MAX(NARROWEST_COLUMN, board / pegs / 2 * 2);
    int rod_top = LAYOUT_MARGIN + MAX((int)thickness, disk_height_of(thickness)) + LAYOUT_MARGIN;
    return (struct layout){
        .disks = disks,
        .has_numbers = disks <= MOST_NUMBERED_DISKS,
        .thickness = thickness,
        .disk_height = disk_height_of(thickness),
        .column = column,
        .width = column * pegs + 2 * LAYOUT_MARGIN,
        .rod_top = rod_top,
        .floor = rod_top + ROD_TIP + tower,
    };
}

double layout_disk_width(const struct layout *layout, int disk) {
    double widest = layout->column * 0.92;
    int narrowest = layout->has_numbers ? NARROWEST_DISK : MAX(NARROWEST_DISK, layout->column / 8);
    return narrowest + (widest - narrowest) * (disk + 0.5) / (layout->disks + 0.5);
}
