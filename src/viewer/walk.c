#include "viewer/walk.h"

static const double LEAST_ALIGNED = 0.35; /* the cosine between a heading and a way */
enum { LONGEST_STRIDE = 4 };              /* cells, for one move of a finger */

mazeimg_status walk_open(mazeimg_context *context, walk *self, const maze *board,
                         const mazeimg_style *style)
{
    scene_release(&self->view);
    self->trail.count = 0;
    return scene_create(context, &self->view, board, NULL, style);
}

position middle_of_cell(const scene *view, uint32_t cell)
{
    const grid *cells = &view->board->cells;
    return scene_place(view, cells->shape->centre(cells, grid_point_of(cells, cell)));
}

bool begin_walk(walk *self)
{
    self->trail.count = self->moves = 0;
    self->left = NO_CELL;
    self->is_tentative = false;
    return index_list_push(&self->trail, self->view.ends[START].cell);
}

static uint32_t where_is(const walk *self)
{
    return self->trail.items[self->trail.count - 1];
}

/* A finger that trembles between two cells has not walked there and back. */
static bool step_to(walk *self, uint32_t cell, bool by_finger)
{
    index_list *trail = &self->trail;
    const bool takes_back = by_finger && self->is_tentative && cell == self->left;
    self->moves = takes_back ? self->moves - 1 : self->moves + 1;
    self->is_tentative = by_finger && !takes_back;
    self->left = where_is(self);
    if (trail->count < 2 || trail->items[trail->count - 2] != cell)
        return index_list_push(trail, cell);
    trail->count--;
    return true;
}

/* Where two ways suit a key, the one that was just left is the second choice, so that both can be
 * taken. */
bool walk_along(walk *self, position heading)
{
    const position here = middle_of_cell(&self->view, where_is(self));
    uint32_t next[MOST_LINKS], best = NO_CELL;
    double most = 0;
    for (unsigned i = maze_links(self->view.board, where_is(self), next); i-- > 0;) {
        const position there = middle_of_cell(&self->view, next[i]);
        const double aligned = ((there.x - here.x) * heading.x + (there.y - here.y) * heading.y) /
                               (distance_between(here, there) * length_of(heading.x, heading.y));
        const double worth = next[i] == self->left ? aligned / 2 : aligned;
        if (aligned > LEAST_ALIGNED && worth > most) most = worth, best = next[i];
    }
    return best == NO_CELL || has_arrived(self) || step_to(self, best, false);
}

bool walk_towards(walk *self, position target)
{
    for (int stride = 0; stride < LONGEST_STRIDE && !has_arrived(self); stride++) {
        uint32_t next[MOST_LINKS], best = where_is(self);
        for (unsigned i = maze_links(self->view.board, best, next); i-- > 0;)
            if (distance_between(middle_of_cell(&self->view, next[i]), target) <
                distance_between(middle_of_cell(&self->view, best), target))
                best = next[i];
        if (best == where_is(self)) break;
        if (!step_to(self, best, true)) return false;
    }
    return true;
}
