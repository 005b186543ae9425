/* The line is a string of beads that is pulled taut, but kept nearly as far from the walls as the
 * corridor's middle is. So it is straight between straight walls, follows a ring in an arc, rounds
 * each wall's end in a circle, and takes no notice of side passages or of ragged ink. */
#include "line/smooth.h"

enum {
    ROUNDS = 4,      /* of looking at the walls */
    TAUT_ROUNDS = 2, /* before the string is given some stiffness, which widens its bends */
    PULLS = 24,      /* in each */
    BEADS_PER_BEND = 2,
    BEADS_PER_CORRIDOR = 6,
};

/* In corridors. */
static const double SHORTEST_STRAIGHT = 0.42; /* of a square line: less is a hook or a jog */
static const double EASED_WITHIN = 0.7;       /* of one */
static const double SQUARE_LENGTH = 0.2;      /* of the straight at a gap */
static const double BEYOND_GAP = 0.7;         /* where there is neither floor nor wall */
static const double FURTHEST_WALL = 1.5, STAIR_HEIGHT = 0.1;

/* In pixels. */
static const double LEAST_SPACING = 1.5, LEAST_STAIR_HEIGHT = 1.05, LEAST_REACH = 10;
static const double LEAST_SLACK = 0.55, LEAST_TOLERANCE = 0.5, MOST_TOLERANCE = 1;

/* Of the way from the middle to a wall, and where a narrow place is near. */
static const double SLACK = 0.14, MOST_SLACK = 0.35;
static const double STIFFNESS = 0.325; /* at a third, it would only resist bending and not pull */
static const double OFF_MIDDLE = 0.15; /* of a gap */
static const double LEAST_AHEAD = 0.1; /* the cosine at which the line can turn into one */
static const double OVERSHOOT = 1.6; /* each pull goes this much too far, and so fewer are needed */
static const double LEAST_SIDEWAYS = 0.4; /* the sine below which a wall is ahead or behind */

enum { LEFT, RIGHT };

/* The nearest wall on each side of a point. */
typedef struct {
    double distance[2];
    position apart[2];
} sighting;

typedef struct {
    bool is_fixed;
    position side;      /* to the right */
    double left, right; /* the distances to the nearest walls */
    double narrowest;   /* half the corridor's width, at the narrowest place nearby */
    double room;        /* and that averaged along the line */
    double least, most; /* how far to the right it may move */
    double shift;
} bead;

typedef struct {
    const corridors *maze;
    position *places;
    bead *beads;
    size_t count;
    double spacing;
} bead_string;

static bool is_odd_segment(const corridors *maze, const point_list *corners, size_t segment)
{
    if (segment >= corners->count - 1) return false;
    const point apart = point_minus(corners->items[segment + 1], corners->items[segment]);
    return (apart.x && apart.y) || abs(apart.x + apart.y) < SHORTEST_STRAIGHT * maze->width;
}

static void add_bead(bead_string *line, position at, bool is_fixed)
{
    line->places[line->count] = at;
    line->beads[line->count++].is_fixed = is_fixed;
}

/* Where their pixels leave the line clear. Along a square line's straight, they are needed only
 * near an odd segment. The last corner is left for the next segment. */
static void string_segment(bead_string *line, const point_list *corners, size_t i, bool is_square)
{
    const point a = corners->items[i], b = corners->items[i + 1];
    const bool is_odd = !is_square || is_odd_segment(line->maze, corners, i),
               follows_odd = i > 0 && is_odd_segment(line->maze, corners, i - 1),
               leads_to_odd = is_odd_segment(line->maze, corners, i + 1);
    const double length = point_distance(a, b), eased = EASED_WITHIN * line->maze->width;
    const int32_t parts = (int32_t)lround(length / line->spacing);
    add_bead(line, centre_of(a), i == 0 || !(is_odd || follows_odd));
    for (int32_t part = 1; (is_odd || follows_odd || leads_to_odd) && part < parts; part++) {
        const position at =
            point_along((curve){.from = centre_of(a), .to = centre_of(b)}, part, parts);
        const double from_odd =
            is_odd ? 0
                   : fmin(follows_odd ? length * part / parts : INFINITY,
                          leads_to_odd ? length - length * part / parts : INFINITY);
        const plane *walls = line->maze->walls;
        if (from_odd < eased + 2 * line->spacing &&
            is_clear(walls, pixel_at(line->places[line->count - 1]), pixel_at(at)) &&
            (a.x == b.x || a.y == b.y || is_clear(walls, pixel_at(at), b)))
            add_bead(line, at, from_odd > eased);
    }
}

static bool string_beads(bead_string *line, const point_list *corners, bool is_square)
{
    size_t most = corners->count;
    for (size_t i = 0; i + 1 < corners->count; i++)
        if (!is_square || is_odd_segment(line->maze, corners, i) ||
            is_odd_segment(line->maze, corners, i + 1) ||
            (i > 0 && is_odd_segment(line->maze, corners, i - 1)))
            most +=
                (size_t)(point_distance(corners->items[i], corners->items[i + 1]) / line->spacing);
    line->places = calloc(most, sizeof *line->places);
    line->beads = calloc(most, sizeof *line->beads);
    if (!line->places || !line->beads) return false;
    for (size_t i = 0; i + 1 < corners->count; i++)
        string_segment(line, corners, i, is_square);
    add_bead(line, centre_of(corners->items[corners->count - 1]), true);
    return true;
}

static bool move_bead(bead_string *line, size_t i, position to)
{
    const plane *walls = line->maze->walls;
    const point pixel = pixel_at(to);
    const bool may = same_point(pixel, pixel_at(line->places[i])) ||
                     (plane_has(line->maze->floor, pixel) &&
                      is_clear(walls, pixel_at(line->places[i - 1]), pixel) &&
                      is_clear(walls, pixel, pixel_at(line->places[i + 1])));
    if (may) line->places[i] = to;
    return may;
}

/* Also evens out their spacing. */
static void round_off(bead_string *line)
{
    const position *at = line->places;
    for (size_t i = 1; i + 1 < line->count; i++)
        if (!line->beads[i].is_fixed)
            move_bead(line, i, halfway(at[i], halfway(at[i - 1], at[i + 1])));
}

static position way_at(const bead_string *line, size_t i, size_t span)
{
    return direction_between(line->places[i - min_size(i, span)],
                             line->places[min_size(i + span, line->count - 1)]);
}

/* Only the nearest pixel of each run of wall counts. */
static void look_along_row(const plane *walls, position at, position side, int32_t y,
                           sighting *seen)
{
    const double reach = fmax(seen->distance[LEFT], seen->distance[RIGHT]);
    if (y < 0 || y >= walls->height) return;
    for (int32_t from, to = max_int((int32_t)(at.x - reach), 0);
         (from = plane_find(walls, y, to, true)) < walls->width && from < at.x + reach;) {
        to = plane_find(walls, y, from, false);
        const position apart = {clamp_int((int32_t)at.x, from, to - 1) + 0.5 - at.x,
                                y + 0.5 - at.y};
        const double distance = length_of(apart.x, apart.y), aside = dot_product(apart, side);
        const size_t hand = aside > 0 ? RIGHT : LEFT;
        if (distance >= seen->distance[hand] || fabs(aside) < LEAST_SIDEWAYS * distance) continue;
        seen->distance[hand] = distance;
        seen->apart[hand] = apart;
    }
}

/* Returns false in open space, where a side has no wall within reach. */
static bool look_at_walls(const corridors *maze, position at, position side, sighting *seen)
{
    const double reach = fmax(FURTHEST_WALL * maze->width, LEAST_REACH);
    *seen = (sighting){.distance = {reach, reach}};
    for (int32_t rows = 0; rows < seen->distance[LEFT] + 1 || rows < seen->distance[RIGHT] + 1;
         rows++) {
        look_along_row(maze->walls, at, side, (int32_t)at.y + rows, seen);
        look_along_row(maze->walls, at, side, (int32_t)at.y - rows - 1, seen);
    }
    return fmax(seen->distance[LEFT], seen->distance[RIGHT]) < reach;
}

/* The way straight through the gap or the corridor that a point lies in the middle of, in either
 * direction. It has no length if there is none. */
static position way_through(const corridors *maze, position at)
{
    static const position sides[] = {
        {1, 0}, {0, 1}, {M_SQRT1_2, M_SQRT1_2}, {M_SQRT1_2, -M_SQRT1_2}};
    position way = {0, 0};
    double narrowest = INFINITY;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        sighting seen;
        if (!look_at_walls(maze, at, sides[i], &seen)) continue;
        const double width = distance_between(seen.apart[LEFT], seen.apart[RIGHT]);
        const position middle = halfway(seen.apart[LEFT], seen.apart[RIGHT]);
        if (width >= narrowest || length_of(middle.x, middle.y) > OFF_MIDDLE * width + 1) continue;
        narrowest = width;
        way = to_the_right(direction_between(seen.apart[LEFT], seen.apart[RIGHT]));
    }
    return way;
}

/* Fixes the bead next to an end, so that the line leaves its gap squarely. */
static void square_end(bead_string *line, bool is_last)
{
    const ptrdiff_t inwards = is_last ? -1 : 1, end = is_last ? (ptrdiff_t)line->count - 1 : 0;
    if (line->count <= 2 * BEADS_PER_CORRIDOR || line->beads[end + inwards].is_fixed) return;
    const position at = line->places[end], way = way_through(line->maze, at);
    const double ahead =
        dot_product(way, direction_between(at, line->places[end + inwards * BEADS_PER_CORRIDOR]));
    const double width = copysign(line->maze->width, ahead);
    const point outside = pixel_at(position_along(at, way, -BEYOND_GAP * width));
    const bool is_gap = !plane_has(line->maze->floor, outside) &&
                        is_clear(line->maze->walls, pixel_at(at),
                                 nearest_in_rect(plane_rect(line->maze->walls), outside));
    line->beads[end + inwards].is_fixed =
        is_gap && fabs(ahead) > LEAST_AHEAD &&
        move_bead(line, (size_t)(end + inwards), position_along(at, way, SQUARE_LENGTH * width));
}

/* A corridor is wider at every bend and junction, which must not draw the line in. */
static void measure_room(bead_string *line)
{
    enum { NEARBY = BEADS_PER_CORRIDOR };
    bead *beads = line->beads;
    for (size_t i = 0; i < line->count; i++) {
        sighting seen = {0};
        beads[i].side = to_the_right(way_at(line, i, 2));
        const bool is_walled =
            !beads[i].is_fixed && look_at_walls(line->maze, line->places[i], beads[i].side, &seen);
        beads[i].left = seen.distance[LEFT];
        beads[i].right = seen.distance[RIGHT];
        beads[i].room = (is_walled ? beads[i].left + beads[i].right : line->maze->width + 1) / 2;
    }
    for (size_t i = 0; i < line->count; i++) {
        beads[i].narrowest = INFINITY;
        for (size_t j = i - min_size(i, NEARBY); j <= i + NEARBY && j < line->count; j++)
            if (beads[j].room < beads[i].narrowest) beads[i].narrowest = beads[j].room;
    }
    for (size_t i = 0; i < line->count; i++) {
        const size_t first = i - min_size(i, NEARBY), end = min_size(i + NEARBY + 1, line->count);
        beads[i].room = 0;
        for (size_t j = first; j < end; j++)
            beads[i].room += beads[j].narrowest / (double)(end - first);
    }
}

/* Near an end, the line keeps little further from the walls than that end does, and so goes
 * straight to a mark that lies beside one. */
static void set_limits(bead_string *line, size_t i)
{
    bead *self = &line->beads[i];
    const size_t to_end = min_size(i, line->count - 1 - i);
    const bead *outer = &line->beads[to_end == i ? 1 : line->count - 2];
    const double half = (self->left + self->right) / 2,
                 usual = fmax(self->room - fmax(SLACK * self->room, LEAST_SLACK),
                              (1 - MOST_SLACK) * fmin(half, line->maze->width / 2.0)),
                 near_end = outer->is_fixed ? INFINITY
                                            : fmin(outer->left, outer->right) +
                                                  (double)(to_end - 1) * line->spacing / 4,
                 kept = fmin(fmin(usual, near_end), half);
    self->least = fmin(kept - self->left, self->room);
    self->most = fmax(self->right - kept, -self->room);
    self->shift = 0;
}

static position shifted(const bead_string *line, size_t i)
{
    return position_along(line->places[i], line->beads[i].side, line->beads[i].shift);
}

static void pull_bead(bead_string *line, size_t i, double stiffness)
{
    bead *self = &line->beads[i];
    const position here = shifted(line, i),
                   near = halfway(shifted(line, i - 1), shifted(line, i + 1));
    /* Beyond a fixed bead the next may be far off, except at an end. */
    const bool is_stiff = stiffness > 0 && i >= 2 && i + 2 < line->count &&
                          (!self[-1].is_fixed || i == 2) &&
                          (!self[1].is_fixed || i + 3 == line->count);
    const position far = is_stiff ? halfway(shifted(line, i - 2), shifted(line, i + 2)) : near,
                   middle =
                       position_along(near, (position){near.x - far.x, near.y - far.y}, stiffness);
    const double shift =
        self->shift +
        OVERSHOOT * dot_product((position){middle.x - here.x, middle.y - here.y}, self->side);
    self->shift = shift < self->least ? self->least : shift > self->most ? self->most : shift;
}

static void pull_taut(bead_string *line, double stiffness)
{
    measure_room(line);
    for (size_t i = 1; i + 1 < line->count; i++)
        set_limits(line, i);
    for (int pull = 0; pull < PULLS; pull++)
        for (size_t done = 1; done + 1 < line->count; done++) {
            const size_t i = pull % 2 ? done : line->count - 1 - done;
            if (!line->beads[i].is_fixed) pull_bead(line, i, stiffness);
        }
    for (size_t i = 1; i + 1 < line->count; i++)
        if (!line->beads[i].is_fixed) move_bead(line, i, shifted(line, i));
}

typedef struct {
    stretch_list *list;
    double corridor;
    bool ok;
} stretch_taker;

static void take_stretch(void *user, curve shape)
{
    stretch_taker *taker = user;
    stretch_list *list = taker->list;
    stretch *items = array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    taker->ok &= items != NULL;
    if (!items) return;
    list->items = items;
    items[list->count++] = (stretch){shape, taker->corridor};
}

static bool list_stretches(const bead_string *line, stretch_list *drawn)
{
    const position *at = line->places;
    const bead *beads = line->beads;
    stretch_taker taker = {drawn, .ok = true};
    for (size_t from = 0, to; from + 1 < line->count; from = to) {
        for (to = from + 1; to < from + BEADS_PER_BEND && !beads[to].is_fixed;)
            to++;
        const pose start = {at[from], beads[from].is_fixed
                                          ? direction_between(at[from], at[from + 1])
                                          : way_at(line, from, 1)},
                   end = {at[to], beads[to].is_fixed ? direction_between(at[to - 1], at[to])
                                                     : way_at(line, to, 1)};
        taker.corridor = beads[from].is_fixed && beads[from + 1].is_fixed
                             ? 0
                             : fmax(2 * beads[from].room - 1, 1);
        trace_bend(start, end, &(pen){take_stretch, &taker});
    }
    return taker.ok;
}

/* The polyline has to stay on the drawn line also where that is thinnest. */
static double tolerance_of(const bead_string *line)
{
    double tolerance = MOST_TOLERANCE;
    for (size_t i = 0; i < line->count; i++)
        tolerance = fmin(tolerance, 2 * STAIR_HEIGHT * line->beads[i].room);
    return fmax(tolerance, LEAST_TOLERANCE);
}

bool smooth_line(const corridors *maze, point_list *corners, bool is_square, point_list *points,
                 stretch_list *drawn)
{
    bead_string line = {maze,
                        .spacing = fmax((double)maze->width / BEADS_PER_CORRIDOR, LEAST_SPACING)};
    bool ok =
        (is_square ||
         simplify(maze->walls, fmax(STAIR_HEIGHT * maze->width, LEAST_STAIR_HEIGHT), corners)) &&
        string_beads(&line, corners, is_square);
    for (int round = 0; ok && line.count > 2 && round < ROUNDS; round++) {
        round_off(&line);
        round_off(&line);
        if (round == 1) square_end(&line, false), square_end(&line, true);
        pull_taut(&line, round < TAUT_ROUNDS ? 0 : STIFFNESS);
    }
    if (ok) round_off(&line);
    ok = ok &&
         simplify_positions(maze->walls, tolerance_of(&line), line.places, line.count, points) &&
         list_stretches(&line, drawn);
    free(line.places);
    free(line.beads);
    return ok;
}
