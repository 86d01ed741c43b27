#include "encode/picture/motion.h"

#include <stdlib.h>

/* In milliseconds. Moves are as slow as they can be in a usual loop, within their bounds. */
enum {
    FIRST_PAUSE = 1000,
    LAST_PAUSE = 2000,
    SLOWEST_MOVE = 1000,
    QUICKEST_MOVE = 400,
    USUAL_LOOP = 30000,
};

/* Of a move's time. For the rest, its position stands still. */
#define FLIGHT_SHARE 0.7

static double move_time(const struct picture *picture) {
    size_t time = USUAL_LOOP / picture->move_count;
    return (double)(time > SLOWEST_MOVE    ? SLOWEST_MOVE
                    : time < QUICKEST_MOVE ? QUICKEST_MOVE
                                           : time);
}

static double loop_time(const struct picture *picture) {
    return FIRST_PAUSE + move_time(picture) * (double)picture->move_count + LAST_PAUSE;
}

/* Adds to a list of keyTimes. `moves` is the time since the first began, in moves. */
static void add_time(struct buffer *out, const struct picture *picture, double moves) {
    double share = (FIRST_PAUSE + move_time(picture) * moves) / loop_time(picture);
    buffer_printf(out, ";0.%06d", (int)(share * 1e6));
}

static void end_animation(struct buffer *out, const struct picture *picture) {
    buffer_printf(out, ";1\" dur=\"%.0fms\" repeatCount=\"indefinite\"/>", loop_time(picture));
}

struct flight {
    size_t index; /* of its move */
    int from_x, from_y, to_x, to_y;
};

/* Up, across and down, with the time shared out by distance. */
static void add_flight(struct buffer *places, struct buffer *times, const struct picture *picture,
                       struct flight flight) {
    int top = LAYOUT_MARGIN; /* of the disk, while it passes over the rods */
    buffer_printf(places, ";%d %d;%d %d;%d %d;%d %d", flight.from_x, flight.from_y, flight.from_x,
                  top, flight.to_x, top, flight.to_x, flight.to_y);
    int up = flight.from_y - top;
    int across = abs(flight.to_x - flight.from_x);
    int whole = up + across + flight.to_y - top;
    int covered[] = {0, up, up + across, whole};
    for (size_t i = 0; i < sizeof covered / sizeof *covered; i++)
        add_time(times, picture, (double)flight.index + FLIGHT_SHARE * covered[i] / whole);
}

/* The first and the last place come twice, since the disk waits there. */
void motion_write_disk(struct buffer *out, const struct picture *picture,
                       const struct layout *layout, int disk) {
    int heights[HANOI_MAX_PEGS] = {0};
    for (int i = 0; i < picture->disks; i++)
        heights[picture->position[i]]++;
    struct buffer times = {0};
    struct flight flight = {0};
    for (size_t i = 0; i < picture->move_count; i++) {
        hanoi_move move = picture->moves[i];
        int from_level = --heights[move.from];
        int to_level = heights[move.to]++;
        if (move.disk != disk)
            continue;
        flight = (struct flight){i, layout_x(layout, move.from), layout_y(layout, from_level),
                                 layout_x(layout, move.to), layout_y(layout, to_level)};
        if (times.size == 0)
            buffer_printf(
                out,
                "<animateTransform attributeName=\"transform\" type=\"translate\" values=\"%d %d",
                flight.from_x, flight.from_y);
        add_flight(out, &times, picture, flight);
    }
    if (times.size > 0) {
        buffer_printf(out, ";%d %d\" keyTimes=\"0", flight.to_x, flight.to_y);
        buffer_add(out, buffer_span(&times));
        end_animation(out, picture);
    }
    out->failed |= times.failed;
    buffer_release(&times);
}

void motion_write_progress(struct buffer *out, const struct picture *picture, int width) {
    buffer_printf(out, "<animate attributeName=\"width\" values=\"0;0;%d;%d\" keyTimes=\"0", width,
                  width);
    add_time(out, picture, 0);
    add_time(out, picture, (double)picture->move_count - 1 + FLIGHT_SHARE);
    end_animation(out, picture);
}
