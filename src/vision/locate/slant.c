/* Seen upright, a lattice's edges pile up in a few rows and columns. The view is tuned to make
 * those piles sharpest, first near the middle, where a small error cannot skip a line, and then
 * ever further out. */
#include "vision/locate/slant.h"

enum { TURN_ACROSS, TURN_DOWN, LEAN_ACROSS, LEAN_DOWN, DIALS };
enum { SAMPLES = 3000, BINS = 512, STAGES = 4, TRIALS = 4 /* each way */ };

typedef struct {
    position middle;
    point size;
    double dials[DIALS];
} view;

static projection projection_of_view(const view *pose)
{
    const double *dials = pose->dials, width = pose->size.x, height = pose->size.y;
    const position middle = pose->middle,
                   across = {width * cos(dials[TURN_ACROSS]), width * sin(dials[TURN_ACROSS])},
                   down = {-height * sin(dials[TURN_DOWN]), height * cos(dials[TURN_DOWN])},
                   lean = {dials[LEAN_ACROSS] * width, dials[LEAN_DOWN] * height};
    const double depth = 1 - (lean.x + lean.y) / 2;
    return (projection){
        pose->size,
        {middle.x - (across.x + down.x) / 2 / depth, middle.y - (across.y + down.y) / 2 / depth},
        {(middle.x * lean.x + across.x) / depth, (middle.y * lean.x + across.y) / depth},
        {(middle.x * lean.y + down.x) / depth, (middle.y * lean.y + down.y) / depth},
        {lean.x / depth, lean.y / depth}};
}

static size_t sample_edges(position points[SAMPLES], const plane *edges, rect box)
{
    size_t count = 0;
    for (uint32_t i = 0; i < 32 * SAMPLES && count < SAMPLES && box.width; i++) {
        const point p = scattered_point(box, i);
        if (plane_get(edges, p.x, p.y)) points[count++] = centre_of(p);
    }
    return count;
}

VECTORISED static double sharpness_of(const view *pose, const position *points, size_t count,
                                      double bin)
{
    const projection map = projection_of_view(pose);
    float piles[2][BINS + 1] = {{0}};
    position seen[SAMPLES];
    unproject_all(&map, memcpy(seen, points, count * sizeof *seen), count);
    for (size_t i = 0; i < count; i++)
        seen[i] = (position){(seen[i].x - pose->size.x / 2.0) / bin + BINS / 2.0,
                             (seen[i].y - pose->size.y / 2.0) / bin + BINS / 2.0};
    for (size_t i = 0; i < count; i++) {
        const double places[] = {seen[i].x, seen[i].y};
        for (size_t axis = 0; axis < 2; axis++) {
            if (!(places[axis] >= 0 && places[axis] < BINS)) continue;
            const int32_t whole = (int32_t)places[axis];
            piles[axis][whole] += (float)((double)whole + 1 - places[axis]);
            piles[axis][whole + 1] += (float)(places[axis] - (double)whole);
        }
    }
    double sum = 0;
    for (size_t axis = 0; axis < 2; axis++)
        for (size_t i = 2; i <= BINS; i++)
            sum += (piles[axis][i] - piles[axis][i - 2]) * (piles[axis][i] - piles[axis][i - 2]);
    return sum;
}

/* Each step moves the furthest point by about one bin. */
static void tune(view *pose, const position *points, size_t count, double reach)
{
    const double bin = fmax(1, 3 * reach / BINS);
    for (size_t round = 0; round < 2 * (size_t)DIALS; round++) {
        const size_t dial = round % DIALS;
        const double step =
            bin / (dial < LEAN_ACROSS ? reach : reach * reach) / (round < DIALS ? 1 : 2);
        view trial = *pose;
        double best = sharpness_of(pose, points, count, bin);
        for (int i = -TRIALS; i <= TRIALS; i++) {
            const double start = trial.dials[dial];
            trial.dials[dial] += i * step;
            const double sharpness = i ? sharpness_of(&trial, points, count, bin) : 0;
            if (sharpness > best) best = sharpness, *pose = trial;
            trial.dials[dial] = start;
        }
    }
}

bool find_slant(projection *map, const place *where, const plane *edges)
{
    const rect box = where->box;
    view pose = {centre_of(rect_middle(box)),
                 {box.width + box.width / 8, box.height + box.height / 8},
                 {where->tilt, where->tilt, 0, 0}};
    position points[SAMPLES];
    double reach = longer_side(box) / 2.0;
    for (int stage = 1; stage < STAGES; stage++)
        reach /= 1.5;
    for (int stage = 0; stage < STAGES; stage++) {
        const point middle = rect_middle(box);
        tune(&pose, points,
             sample_edges(
                 points, edges,
                 rect_overlap(box, rect_grown((rect){middle.x, middle.y, 1, 1}, (int32_t)reach))),
             reach);
        reach *= 1.5;
    }
    *map = projection_of_view(&pose);
    const double half = longer_side(box) / 2.0, *dials = pose.dials;
    const double lean = half * (fabs(dials[LEAN_ACROSS]) + fabs(dials[LEAN_DOWN]));
    return lean < 0.4 &&
           half * (fmax(fabs(dials[TURN_ACROSS]), fabs(dials[TURN_DOWN])) + lean) > 1.5;
}
