#include "vision/extract/moves.h"

#include "vision/extract/trace.h"
#include "vision/shapes/morphology.h"

enum {
    WIDEST_EXACT = 2,   /* pixels of corridor, up to which the posts are single pixels */
    WORKING_WIDTH = 40, /* wider corridors are traced at a scale where they are about this */
    SAMPLES_A_CELL = 8,
};

/* A lattice in a plane that is `scale` times smaller than the area at `origin`. */
typedef struct {
    traced_maze traced; /* with no maze if its walls are single pixels of `floor`, or blocks */
    const plane *floor;
    bool is_of_blocks, turns_back;
    int32_t scale;
    point origin, corner; /* the corner of a lattice of single pixels, in `floor` */
    point_list cells;     /* of the route so far */
    bool has_strayed;
} follower;

static int32_t cell_along(const wall_lines *lines, double at)
{
    return (int32_t)fmin(fmax(floor((at - lines->first) / lines->pitch), 0), lines->cells - 1);
}

static point cell_under(const follower *self, position pixel)
{
    position at = {(pixel.x - self->origin.x) / self->scale,
                   (pixel.y - self->origin.y) / self->scale};
    unproject_all(&self->traced.map, &at, 1);
    return (point){cell_along(&self->traced.columns, at.x), cell_along(&self->traced.rows, at.y)};
}

static point pixel_of(const follower *self, position cell)
{
    const position at =
        project(&self->traced.map, (position){line_at(&self->traced.columns, cell.x),
                                              line_at(&self->traced.rows, cell.y)});
    return point_plus(pixel_at((position){at.x * self->scale, at.y * self->scale}), self->origin);
}

/* On a lattice of single pixels, at a place that is counted in half cells. */
static bool is_floor(const follower *self, point halves)
{
    const int32_t pitch = (int32_t)self->traced.columns.pitch;
    return plane_has(self->floor, (point){self->corner.x + (halves.x * pitch + 1) / 2,
                                          self->corner.y + (halves.y * pitch + 1) / 2});
}

/* SQUARE_SIDES unless they are neighbours. */
static unsigned side_between(point from, point to)
{
    unsigned side = 0;
    while (side < SQUARE_SIDES && !same_point(point_plus(from, side_moves[side]), to))
        side++;
    return side;
}

/* Between single pixels, a passage is floor with a post at each hand. */
static bool is_open(const follower *self, point from, point to)
{
    const unsigned side = side_between(from, to);
    if (side == SQUARE_SIDES) return false;
    if (self->traced.board) return mazeimg_maze_move(self->traced.board, &from, (int32_t)side);
    const point door = {from.x + to.x + 1, from.y + to.y + 1},
                aside = {side_moves[side].y, side_moves[side].x};
    return is_floor(self, door) && !is_floor(self, point_plus(door, aside)) &&
           !is_floor(self, point_minus(door, aside));
}

static bool is_cell(const follower *self, point cell)
{
    return !self->traced.board || mazeimg_maze_walls(self->traced.board, &cell) >= 0;
}

/* A line along the edge between two cells wavers from one to the other, which is no move. */
static bool step_to(follower *self, point cell)
{
    point_list *cells = &self->cells;
    if (!cells->count) return point_list_push(cells, cell);
    self->has_strayed |=
        !self->is_of_blocks && !is_open(self, cells->items[cells->count - 1], cell);
    if (self->turns_back || cells->count < 2 || !same_point(cells->items[cells->count - 2], cell))
        return point_list_push(cells, cell);
    cells->count--;
    return true;
}

/* Where the line cuts a corner, the route takes the cell beside it that is open. */
static bool enter(follower *self, point cell)
{
    if (!is_cell(self, cell)) return true;
    if (!self->cells.count) return step_to(self, cell);
    const point last = self->cells.items[self->cells.count - 1], across = {cell.x, last.y};
    if (same_point(last, cell)) return true;
    if (last.x == cell.x || last.y == cell.y) return step_to(self, cell);
    const bool goes_across = is_open(self, last, across) && is_open(self, across, cell);
    return step_to(self, goes_across ? across : (point){last.x, cell.y}) && step_to(self, cell);
}

static bool follow_line(follower *self, const point_list *line)
{
    const double pitch = fmin(self->traced.columns.pitch, self->traced.rows.pitch) * self->scale,
                 stride = fmax(pitch / SAMPLES_A_CELL, fmin(pitch, WIDEST_EXACT));
    bool ok = enter(self, cell_under(self, centre_of(line->items[0])));
    for (size_t i = 1; i < line->count && !self->has_strayed; i++) {
        const curve part = {.from = centre_of(line->items[i - 1]), .to = centre_of(line->items[i])};
        const int32_t samples = (int32_t)ceil(distance_between(part.from, part.to) / stride);
        for (int32_t done = 1; ok && done <= samples; done++)
            ok = enter(self, cell_under(self, point_along(part, done, samples)));
    }
    return ok;
}

static bool spell_moves(const follower *self, mazeimg_route *route)
{
    const point *cells = self->cells.items;
    const size_t count = self->cells.count;
    if (self->has_strayed || count == 0) return true;
    char *path = route->path = calloc(count, 1);
    for (size_t i = 0; path && i < count; i++) {
        if (i + 1 < count) path[i] = "NESW"[side_between(cells[i], cells[i + 1])];
        if ((i == 0 || path[i] != path[i - 1]) &&
            !point_list_push(&route->waypoints, pixel_of(self, centre_of(cells[i]))))
            return false;
    }
    return path != NULL;
}

/* Lines of one pixel at this pitch from the box's corner; at a pitch of 1, each pixel is a cell. */
static void set_exact_lattice(follower *self, rect box, int32_t pitch)
{
    const int32_t wall = pitch > 1;
    self->corner = (point){box.x, box.y};
    self->traced.map = projection_of_box(box);
    self->traced.columns =
        (wall_lines){(box.width - wall) / pitch, wall / 2.0, pitch, pitch - wall};
    self->traced.rows = (wall_lines){(box.height - wall) / pitch, wall / 2.0, pitch, pitch - wall};
    self->cells.count = 0;
    self->has_strayed = false;
}

static bool follow_exactly(follower *self, rect box, const point_list *line)
{
    bool ok = true;
    for (int32_t pitch = 2; ok && self->has_strayed && pitch <= WIDEST_EXACT + 1; pitch++) {
        if ((box.width - 1) % pitch || (box.height - 1) % pitch || shorter_side(box) < pitch)
            continue;
        set_exact_lattice(self, box, pitch);
        ok = follow_line(self, line);
    }
    return ok;
}

/* Only the walls matter here, so they are traced as small as they can be, which is quick. */
static bool trace_small(follower *self, const floor_plan *plan)
{
    const int32_t factor = max_int(plan->corridor / WORKING_WIDTH, 1);
    const rect whole = plane_rect(&plan->floor);
    floor_plan small = {.box = whole, .wall = max_int(plan->wall / factor, 1)};
    self->scale *= factor;
    const bool ok =
        shrink_plane(&small.walls, &plan->walls, whole, factor) &&
        (!plan->inside.words || (shrink_plane(&small.inside, &plan->inside, whole, factor) &&
                                 shrink_plane(&small.main, &plan->main, whole, factor))) &&
        trace_lattice(NULL, &small, &self->traced) != MAZEIMG_NO_MEMORY;
    plan_release(&small);
    return ok;
}

bool add_moves(const mazeimg_reading *reading, const findings *found, mazeimg_route *route)
{
    const floor_plan *plan = &found->maze.best.maze->plan;
    follower self = {.floor = &plan->floor,
                     .is_of_blocks = reading->typed.blocks.pixels,
                     .turns_back = found->stops.count > 2,
                     .scale = reading->found.scale,
                     .origin = found->origin,
                     .has_strayed = true};
    bool ok = true;
    if (found->diagonal) return true;
    if (self.is_of_blocks) {
        set_exact_lattice(&self, plan->box, 1);
        ok = follow_line(&self, &route->points);
    } else if (plan->corridor <= WIDEST_EXACT && !plan->inside.words) {
        ok = follow_exactly(&self, plan->box, &route->points);
    } else {
        ok = trace_small(&self, plan);
        self.has_strayed = !self.traced.board;
        ok = ok && (self.has_strayed || follow_line(&self, &route->points));
    }
    ok = ok && spell_moves(&self, route);
    mazeimg_maze_free(self.traced.board);
    free(self.cells.items);
    return ok;
}
