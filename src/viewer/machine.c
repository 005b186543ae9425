#include "viewer/machine.h"

#include "maze/generate/generate.h"
#include "viewer/edits.h"
#include "viewer/runs.h"
#include "viewer/snapshot.h"

static void generate(viewer *self)
{
    remember_board(self);
    if (take_next_maze(self->context, self, true) != MAZEIMG_OK)
        SET_NOTE(self, "No new maze: %s", mazeimg_context_message(self->context));
}

static void pick_next_generator(viewer *self)
{
    self->recipe.generator = (self->recipe.generator + 1) % (MAZEIMG_GENERATOR_DIVISION + 1);
    SET_NOTE(self, "New mazes are made by %s.", generator_name(self->recipe.generator));
}

static void pick_next_theme(viewer *self)
{
    const int32_t next = ((int32_t)self->theme + 1) % mazeimg_enum_count(MAZEIMG_ENUM_THEME);
    self->theme = (mazeimg_theme)next;
    SET_NOTE(self, "Theme: %s.", mazeimg_enum_name(MAZEIMG_ENUM_THEME, next));
}

static void pick_next_brush(viewer *self)
{
    self->brush = self->brush == 0 ? LIGHT_WEIGHT : self->brush == LIGHT_WEIGHT ? HEAVIEST : 0;
    if (self->brush)
        SET_NOTE(self, "Painting floor that costs %d a step.", self->brush);
    else
        SET_NOTE(self, "Painting walls.");
}

static void toggle_route(viewer *self)
{
    self->hides_route = !self->hides_route;
    if (self->hides_route) advise(self, "The route is hidden.", "h shows it.");
}

static void move_cursor(viewer *self, point by)
{
    const point wanted = point_plus(nearest_in_view(&self->view, self->cursor), by);
    if (rect_contains(board_rect(&self->board), wanted)) self->cursor = wanted;
    self->shows_cursor = true;
    view_reveal(&self->view, self->cursor);
}

static void pan(viewer *self, point half_screens)
{
    const point area = view_area(&self->view); /* a row is two dots */
    view_pan(&self->view, (point){half_screens.x * area.x / 2, half_screens.y * area.y});
    self->cursor = nearest_in_view(&self->view, self->cursor);
}

static void zoom(viewer *self, int32_t change)
{
    view_zoom(&self->view, change, nearest_in_view(&self->view, self->cursor));
}

/* A zoom that the user has not changed goes on fitting the screen. */
static void resize(viewer *self, point screen)
{
    board_view fitted = self->view;
    view_fit(&fitted, fitted.squares);
    self->view.screen = screen;
    if (fitted.zoom == self->view.zoom) view_fit(&self->view, fitted.squares);
    view_reveal(&self->view, self->cursor);
}

static void dispatch(viewer *self, viewer_command order)
{
    switch (order.kind) {
    case DO_NOTHING: break;
    case DO_SOLVE: start_search(self, (mazeimg_solver)order.number); break;
    case DO_SOLVE_ALL: start_all_searches(self); break;
    case DO_GENERATE: generate(self); break;
    case DO_NEXT_GENERATOR: pick_next_generator(self); break;
    case DO_PAUSE: toggle_pause(self); break;
    case DO_STEP: take_step(self, order.number > 0); break;
    case DO_SPEED: change_speed(self, order.number > 0); break;
    case DO_TICK: pass_time(self, order.number); break;
    case DO_CLEAR_RUN: end_run(self); break;
    case DO_PAINT:
    case DO_ERASE:
    case DO_PLACE:
    case DO_ADD_CHECKPOINT: edit_at_cursor(self, order); break;
    case DO_NEXT_BRUSH: pick_next_brush(self); break;
    case DO_CLEAR_BOARD: clear_board(self); break;
    case DO_UNDO: undo(self); break;
    case DO_PRESS:
    case DO_DRAG:
    case DO_HOVER: follow_mouse(self, order); break;
    case DO_CANCEL_DRAG: cancel_drag(self); break;
    case DO_WHEEL:
        follow_mouse(self, order);
        zoom(self, order.number);
        break;
    case DO_MOVE: move_cursor(self, order.at); break;
    case DO_PAN: pan(self, order.at); break;
    case DO_ZOOM: zoom(self, order.number); break;
    case DO_RESIZE: resize(self, order.at); break;
    case DO_TOGGLE_ROUTE: toggle_route(self); break;
    case DO_NEXT_THEME: pick_next_theme(self); break;
    case DO_SAVE: save_snapshot(self); break;
    case DO_HELP: self->shows_help = true; break;
    case DO_QUIT: self->has_quit = true; break;
    }
}

static bool is_deliberate(command_kind kind)
{
    return kind != DO_NOTHING && kind != DO_TICK && kind != DO_HOVER && kind != DO_DRAG &&
           kind != DO_RESIZE;
}

void viewer_obey(viewer *self, viewer_command order)
{
    if (is_deliberate(order.kind)) {
        self->note[0] = '\0';
        if (self->shows_help) { /* it hides the board, so the key only closes it */
            self->shows_help = false;
            return;
        }
    }
    dispatch(self, order);
}
