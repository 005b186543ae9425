#include "viewer/edits.h"

#include "viewer/runs.h"

void remember_board(viewer *self)
{
    if (!history_add(&self->history, (past_board){self->board, self->seed, self->generator}))
        SET_NOTE(self, "Out of memory: this cannot be undone.");
}

void undo(viewer *self)
{
    past_board past;
    if (!history_take(&self->history, &self->board, &past)) {
        SET_NOTE(self, "There is nothing to undo.");
        return;
    }
    take_board(self, past.board, past.seed);
    self->generator = past.generator;
}

static bool may_edit(viewer *self)
{
    if (self->state == STATE_PAUSED)
        advise(self, "Edits are ignored while paused.", "p resumes, z clears the run.");
    return self->state != STATE_PAUSED;
}

static void edit_square(viewer *self, command_kind kind, unsigned stop, point at)
{
    if (!may_edit(self)) return;
    const uint32_t square = square_at(&self->board, at);
    const bool changed = kind == DO_PAINT && self->brush
                             ? weigh_square(&self->board, square, self->brush)
                         : kind == DO_PAINT ? build_wall_on(&self->board, square)
                         : kind == DO_ERASE ? erase_square(&self->board, square)
                                            : place_stop(&self->board, stop, square);
    if (changed) forget_runs(self);
}

static void add_checkpoint(viewer *self)
{
    unsigned stop = STOP_START + 1;
    while (stop < STOP_END && self->board.stops[stop] != NO_SQUARE)
        stop++;
    if (stop_on(&self->board, square_at(&self->board, self->cursor)) != NO_STOP) return;
    if (stop == STOP_END)
        SET_NOTE(self, "All nine checkpoints are placed. Erase one, or drag it.");
    else
        edit_square(self, DO_PLACE, stop, self->cursor);
}

void edit_at_cursor(viewer *self, viewer_command order)
{
    self->shows_cursor = true;
    self->cursor = nearest_in_view(&self->view, self->cursor); /* never out of sight */
    remember_board(self);
    if (order.kind == DO_ADD_CHECKPOINT)
        add_checkpoint(self);
    else
        edit_square(self, order.kind, (unsigned)order.number, self->cursor);
}

void clear_board(viewer *self)
{
    remember_board(self);
    forget_runs(self);
    empty_board(&self->board);
    self->seed = MAZEIMG_FRESH_SEED;
}

/* A fast mouse reports only some of the squares that it crosses. Each square of the stroke shares
 * a side with the last, so that an erased line can be walked. */
static void stroke(viewer *self, command_kind kind, point from, point to)
{
    const int64_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    point at = from;
    for (int64_t x = 0, y = 0; x < across || y < down;) {
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            at.x += to.x > from.x ? 1 : -1;
            x++;
        } else {
            at.y += to.y > from.y ? 1 : -1;
            y++;
        }
        edit_square(self, kind, NO_STOP, at);
    }
}

static command_kind edit_of_button(int32_t button)
{
    return button == LEFT_BUTTON ? DO_PAINT : DO_ERASE;
}

static void press(viewer *self, int32_t button, point dot)
{
    const point at = square_under(&self->view, dot);
    const unsigned stop = stop_on(&self->board, square_at(&self->board, at));
    self->drag = (mouse_drag){button, dot, button == LEFT_BUTTON ? stop : NO_STOP};
    remember_board(self);
    if (button != MIDDLE_BUTTON) edit_square(self, edit_of_button(button), NO_STOP, at);
}

/* A stop that is carried over walls, weights and other stops leaves them alone. */
static void drag(viewer *self, point dot)
{
    const mouse_drag held = self->drag;
    const point at = square_under(&self->view, dot);
    if (held.button == MIDDLE_BUTTON)
        view_pan(&self->view, point_minus(held.dot, dot));
    else if (held.stop == NO_STOP)
        stroke(self, edit_of_button(held.button), square_under(&self->view, held.dot), at);
    else if (kind_at(&self->board, at) == SQUARE_FLOOR &&
             stop_on(&self->board, square_at(&self->board, at)) == NO_STOP)
        edit_square(self, DO_PLACE, held.stop, at);
    self->drag.dot = dot;
}

void follow_mouse(viewer *self, viewer_command order)
{
    const int32_t rows = view_area(&self->view).y;
    const point dot = {order.at.x, 2 * min_int(order.at.y, rows - 1)};
    if (order.kind == DO_PRESS && order.at.y < rows)
        press(self, order.number, dot);
    else if (order.kind == DO_DRAG && order.number == self->drag.button)
        drag(self, dot);
    else
        self->drag.button = NO_BUTTON;
    self->cursor = nearest_in_view(&self->view, square_under(&self->view, dot));
    self->shows_cursor = true;
}

void cancel_drag(viewer *self)
{
    if (self->drag.button != NO_BUTTON && history_is_behind(&self->history, &self->board))
        undo(self);
    self->drag.button = NO_BUTTON;
}
