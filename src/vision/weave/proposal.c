#include "vision/weave/proposal.h"

#include "line/polyline.h"
#include "maze/maze.h"

enum { MARK_TINGE = 48 }; /* levels of blueness and redness from the floor's */

static const double WALL = 0.05;       /* cells, to each side of its middle */
static const double SOLID_MARK = 0.25; /* of a corridor's width */

/* Where a place lies in its cell: towards which side, how far, and how far across that. */
typedef struct {
    uint32_t cell; /* NO_CELL outside the maze */
    unsigned side;
    double along, across;
} spot;

static spot spot_at(const weave *woven, position pixel)
{
    const position at = place_in_weave(woven, pixel);
    if (!(at.x >= 0 && at.y >= 0 && at.x < woven->grid.columns && at.y < woven->grid.rows))
        return (spot){.cell = NO_CELL};
    const double x = at.x - floor(at.x) - 0.5, y = at.y - floor(at.y) - 0.5;
    return (spot){maze_cell_at(woven->board, pixel_at(at)), side_facing((position){x, y}),
                  fmax(fabs(x), fabs(y)), fmin(fabs(x), fabs(y))};
}

position middle_of_weave_cell(const weave *woven, uint32_t cell)
{
    return pixel_in_weave(woven, centre_of(point_in_rows(&woven->board->cells, cell)));
}

uint32_t cell_at_pixel(const weave *woven, point pixel)
{
    const maze *board = woven->board;
    const spot at = spot_at(woven, centre_of(pixel));
    uint32_t cell = at.cell, next[MOST_SIDES];
    while (at.along > woven->half && is_bridge(board, cell) && has_wall(board, cell, at.side)) {
        square_neighbours(&board->cells, cell, next);
        cell = next[at.side];
    }
    if (is_present(board, cell) && !is_closed(board, cell)) return cell;
    double nearest = INFINITY;
    for (uint32_t each = 0; each < board->cells.count; each++) {
        const double distance =
            distance_between(middle_of_weave_cell(woven, each), centre_of(pixel));
        if (distance < nearest && is_present(board, each) && !is_closed(board, each))
            nearest = distance, cell = each;
    }
    return cell;
}

static bool is_gap(const weave *woven, spot at)
{
    for (size_t i = 0; i < min_size(woven->gaps.count, MOST_CANDIDATES); i++)
        if (woven->gaps.items[i] == SQUARE_SIDES * at.cell + at.side) return true;
    return false;
}

static void paint_pixel(const weave *woven, spot at, floor_plan *plan, point p)
{
    const maze *board = woven->board;
    const double inner = woven->half - WALL;
    const bool is_floor =
                   !is_closed(board, at.cell) && at.across < inner &&
                   (at.along < inner || !is_shut(board, at.cell, at.side) || is_gap(woven, at)),
               is_rail = is_bridge(board, at.cell) && has_wall(board, at.cell, at.side) &&
                         fabs(at.along - woven->half) < WALL;
    plane_set(&plan->inside, p.x, p.y);
    if (is_floor) plane_set(&plan->floor, p.x, p.y);
    if (!is_floor || is_rail) plane_set(&plan->walls, p.x, p.y);
}

static bool paint_plan(const weave *woven, point size, int32_t scale, floor_plan *plan)
{
    if (!plane_create(&plan->floor, size.x, size.y) ||
        !plane_create(&plan->walls, size.x, size.y) || !plane_create(&plan->inside, size.x, size.y))
        return false;
    for (point p = {0, 0}; p.y < size.y; p.y++) {
        for (p.x = 0; p.x < size.x; p.x++) {
            const spot at = spot_at(woven, (position){(p.x + 0.5) * scale, (p.y + 0.5) * scale});
            if (at.cell != NO_CELL) paint_pixel(woven, at, plan, p);
        }
    }
    const double pitch = distance_between(pixel_in_weave(woven, (position){0, 0}),
                                          pixel_in_weave(woven, (position){1, 0})) /
                         scale;
    plan->box = plane_bounds(&plan->inside);
    plan->corridor = max_int((int32_t)lround(2 * (woven->half - WALL) * pitch), 1);
    plan->wall = max_int((int32_t)lround(pitch) - plan->corridor, 1);
    return plane_copy(&plan->main, &plan->floor);
}

/* So many cells from a cell's middle, towards one of its sides. */
static tone tone_in_cell(const weave *woven, const image *picture, rgba paper, uint32_t cell,
                         unsigned side, double length)
{
    const position at = towards_side(point_in_rows(&woven->board->cells, cell), side, length);
    const point p = nearest_in_rect(image_rect(picture), pixel_at(pixel_in_weave(woven, at)));
    return tone_of(rgba_over(image_color(picture, p.x, p.y), paper));
}

static void add_end(proposal *made, int32_t scale, position at, evidence_kind kind, hue color)
{
    point p = {(int32_t)(at.x / scale), (int32_t)(at.y / scale)};
    plane_nearest(&made->plan.floor, p, INFINITY, &p);
    add_candidate(&made->ends, p, kind, 1, 1, color);
}

/* One or two cells with a colour of their own. More are a drawn route or a coloured floor. Only a
 * solid mark outranks two gaps, as a thin one may be a stray stroke. */
static void find_marked_cells(const weave *woven, const image *picture, int32_t scale,
                              proposal *made)
{
    const maze *board = woven->board;
    const rgba paper = image_paper(picture);
    const double radius = woven->gaps.count >= 2 ? SOLID_MARK * woven->half : 0;
    double levels[CHANNELS][LEVELS] = {{0}};
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        const tone color = tone_in_cell(woven, picture, paper, cell, 0, 0);
        for (size_t i = BLUENESS; i < CHANNELS; i++)
            levels[i][clamp_int(color.of[i], 0, UINT8_MAX)] += is_present(board, cell);
    }
    const int32_t blueness = level_at_share(levels[BLUENESS], 0.5),
                  redness = level_at_share(levels[REDNESS], 0.5);
    for (uint32_t cell = 0; cell < board->cells.count && made->ends.count <= 2; cell++) {
        bool is_marked = is_present(board, cell) && !is_closed(board, cell);
        tone color = {{0}};
        for (unsigned look = 0; is_marked && look <= SQUARE_SIDES; look++) {
            color = tone_in_cell(woven, picture, paper, cell, look % SQUARE_SIDES,
                                 look < SQUARE_SIDES ? radius : 0);
            is_marked =
                abs(color.of[BLUENESS] - blueness) + abs(color.of[REDNESS] - redness) > MARK_TINGE;
        }
        if (is_marked)
            add_end(made, scale, middle_of_weave_cell(woven, cell), EVIDENCE_MARK, hue_of(color));
    }
    if (made->ends.count > 2) made->ends.count = 0;
}

/* Two marks say more than gaps do, and a mark stands for the gap of its own cell. */
static void find_ends(const weave *woven, const image *picture, int32_t scale, proposal *made)
{
    candidate_list *ends = &made->ends;
    find_marked_cells(woven, picture, scale, made);
    const size_t marks = ends->count;
    const point mark = {ends->items[0].at.x * scale, ends->items[0].at.y * scale};
    for (size_t i = 0; marks < 2 && i < min_size(woven->gaps.count, MOST_CANDIDATES); i++) {
        const uint32_t cell = woven->gaps.items[i] / SQUARE_SIDES;
        const position gap = towards_side(point_in_rows(&woven->board->cells, cell),
                                          woven->gaps.items[i] % SQUARE_SIDES, 0.5);
        if (!marks || cell != cell_at_pixel(woven, mark))
            add_end(made, scale, pixel_in_weave(woven, gap), EVIDENCE_GAP, HUE_INK);
    }
    ends->gap_count = woven->gaps.count;
    ends->is_typed = ends->count == 2;
}

bool propose_weave(const weave *woven, const image *picture, int32_t scale, proposal *made)
{
    const point size = {(picture->width + scale - 1) / scale,
                        (picture->height + scale - 1) / scale};
    *made = (proposal){.reader = READER_EXACT, .maze_odds = INFINITY};
    if (!paint_plan(woven, size, scale, &made->plan)) return false;
    find_ends(woven, picture, scale, made);
    return true;
}
