/* One cell in the centre, and rings of 6, 12, 12, 24... round it: the count doubles whenever the
 * radius does, so a cell is between one and two pitches long.
 *
 * The centre's sides are ring 1's cells in order. Other sides: inward, clockwise, anticlockwise,
 * outward, and a second outward one where the next ring has twice the cells. */
#include "maze/grid/grid.h"

enum { INWARD, CLOCKWISE, ANTICLOCKWISE, OUTWARD, FIRST_RING_CELLS = 6 };

static const double FULL_TURN = 6.283185307179586;

/* The greatest power of two that is not above the ring's number. */
static uint64_t octave(int32_t ring)
{
    return UINT64_C(1) << (31 - __builtin_clz((unsigned)ring));
}

static int32_t ring_cells(int32_t ring)
{
    return ring ? FIRST_RING_CELLS * (int32_t)octave(ring) : 1;
}

static uint64_t ring_start(int32_t ring)
{
    if (ring == 0) return 0;
    const uint64_t power = octave(ring);
    return 1 + FIRST_RING_CELLS * ((power * power - 1) / 3 + ((uint64_t)ring - power) * power);
}

static int32_t outward_sides(const grid *cells, int32_t ring)
{
    return ring + 1 < cells->height ? ring_cells(ring + 1) / ring_cells(ring) : 1;
}

/* The rings from a power of two p to the next have 6p cells each, and start at the cell 2p^2 - 1.
 */
static point point_of(uint32_t cell)
{
    if (cell == 0) return (point){0, 0};
    const uint32_t power = 1U << (30 - __builtin_clz(cell + 1)) / 2,
                   past = cell + 1 - 2 * power * power, around = FIRST_RING_CELLS * power;
    return (point){(int32_t)(past % around), (int32_t)(power + past / around)};
}

static unsigned neighbours(const grid *cells, uint32_t cell, uint32_t next[MOST_SIDES])
{
    const point p = point_of(cell);
    const uint32_t x = (uint32_t)p.x, first = cell - x, around = (uint32_t)ring_cells(p.y),
                   outward = (uint32_t)outward_sides(cells, p.y);
    unsigned count = 0;
    if (p.y > 0) {
        const uint32_t inner = (uint32_t)ring_cells(p.y - 1);
        next[count++] = p.y == 1 ? 0 : first - inner + (inner == around ? x : x / 2);
        next[count++] = x + 1 < around ? cell + 1 : first;
        next[count++] = x > 0 ? cell - 1 : first + around - 1;
    }
    for (uint32_t i = 0; i < outward; i++)
        next[count++] = p.y + 1 < cells->height ? first + around + x * outward + i : NO_CELL;
    return count;
}

/* Masks are sampled at these places, so a seed's maze depends on them to the last bit. The C
 * library's sine may differ between machines, and a series in plain arithmetic does not. */
static position polar(const grid *cells, double radius, double turns)
{
    const double angle = (turns - 0.5) * FULL_TURN; /* from south, where the series is best */
    double sine = 0, cosine = 0, term = 1;
    for (int power = 0; power < 28; power += 2) {
        cosine += term;
        term *= angle / (power + 1);
        sine += term;
        term *= -angle / (power + 2);
    }
    return (position){cells->height - radius * sine, cells->height + radius * cosine};
}

/* Where a side begins and ends, in turns. */
static void span_of_side(const grid *cells, point cell, unsigned which, double *from, double *to)
{
    const double around = ring_cells(cell.y), first = cell.x / around, last = (cell.x + 1) / around;
    if (cell.y == 0 || which >= OUTWARD) {
        const double part = (last - first) / outward_sides(cells, cell.y);
        *from = first + part * (cell.y ? which - OUTWARD : which);
        *to = *from + part;
    } else {
        *from = which == ANTICLOCKWISE ? first : last;
        *to = which == CLOCKWISE ? last : first;
    }
}

static edge side(const grid *cells, point cell, unsigned which)
{
    double from, to;
    span_of_side(cells, cell, which, &from, &to);
    const bool outward = cell.y == 0 || which >= OUTWARD;
    return (edge){polar(cells, cell.y + (outward || which == CLOCKWISE), from),
                  polar(cells, cell.y + (outward || which == ANTICLOCKWISE), to)};
}

static unsigned side_after(point cell, unsigned which, unsigned sides)
{
    if (cell.y == 0) return (which + 1) % sides;
    if (which == INWARD) return ANTICLOCKWISE;
    return which == CLOCKWISE ? INWARD : which + 1 < sides ? which + 1 : CLOCKWISE;
}

static double middle_radius(point cell)
{
    return cell.y ? cell.y + 0.5 : 0;
}

static position centre(const grid *cells, point cell)
{
    return polar(cells, middle_radius(cell), (cell.x + 0.5) / ring_cells(cell.y));
}

/* On the ring's middle line, so that a route is made of arcs and radii. */
static position doorstep(const grid *cells, point cell, unsigned which)
{
    double from, to;
    span_of_side(cells, cell, which, &from, &to);
    return polar(cells, middle_radius(cell), (from + to) / 2);
}

static position extent(const grid *cells)
{
    return (position){2.0 * cells->height, 2.0 * cells->height};
}

const grid_shape circle_shape = {.name = "circle",
                                 .round = true,
                                 .row_start = ring_start,
                                 .neighbours = neighbours,
                                 .side = side,
                                 .side_after = side_after,
                                 .centre = centre,
                                 .doorstep = doorstep,
                                 .extent = extent,
                                 .roominess = 1};
