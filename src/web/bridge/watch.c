/* The viewer's state machine, on a screen that its board exactly fills at two columns and a row to
 * a square. The page zooms and pans by itself. */

#include "viewer/looks.h"
#include "viewer/machine.h"
#include "viewer/runs.h"
#include "viewer/status.h"
#include "web/bridge/bridge.h"

/* The share of dead ends that are opened. With loops, walls and weights change the route. */
static const double BRAID = 0.7;

static viewer self;

static void obey(command_kind kind, int32_t number, point at)
{
    viewer_obey(&self, (viewer_command){kind, number, at});
}

static void end_call(void)
{
    self.shows_help = self.has_quit = false;
    begin_report();
    finish_report(MAZEIMG_OK);
}

EXPORT(open_board, int32_t width, int32_t height, bool is_dark)
{
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.width = width, recipe.height = height;
    recipe.loops = MAZEIMG_LOOPS_BRAID, recipe.braid = BRAID;
    const point squares = block_of_cell((point){width, height});
    const play_request request = {.recipe = &recipe,
                                  .theme = is_dark ? MAZEIMG_THEME_DARK : MAZEIMG_THEME_LIGHT};
    viewer_release(&self);
    begin_report();
    finish_report(
        viewer_open(bridge_context(), &self, &request,
                    (board_view){{2 * squares.x, squares.y + STATUS_ROWS}, .has_halves = true}));
}

EXPORT(press_key, int32_t character)
{
    const viewer_command order = command_of_character(character);
    if (order.kind != DO_SAVE && order.kind != DO_ZOOM) viewer_obey(&self, order);
    end_call();
}

EXPORT(press_arrow, int32_t x, int32_t y)
{
    obey(DO_MOVE, 0, (point){x, y});
    end_call();
}

/* Each of these three takes a square. */
EXPORT(press_pointer, int32_t x, int32_t y, bool erases)
{
    obey(DO_PRESS, erases ? RIGHT_BUTTON : LEFT_BUTTON, (point){2 * x, y});
    end_call();
}

EXPORT(drag_pointer, int32_t x, int32_t y)
{
    obey(DO_DRAG, self.drag.button, (point){2 * x, y});
    end_call();
}

EXPORT(lift_pointer, int32_t x, int32_t y)
{
    obey(DO_HOVER, NO_BUTTON, (point){2 * x, y});
    end_call();
}

EXPORT(cancel_pointer, void)
{
    obey(DO_CANCEL_DRAG, 0, self.cursor);
    end_call();
}

/* Walls are 0, and then come the weights from the lightest. */
static int32_t brush_number(void)
{
    return (self.brush > 0) + (self.brush > LIGHT_WEIGHT);
}

EXPORT(choose_brush, int32_t number)
{
    for (int tries = 0; tries < 2 && brush_number() != number; tries++)
        obey(DO_NEXT_BRUSH, 0, self.cursor);
    end_call();
}

EXPORT(let_time_pass, int32_t milliseconds)
{
    obey(DO_TICK, milliseconds, self.cursor);
    end_call();
}

static void put_solvers(json_writer *json)
{
    json_open_array(json, "solvers");
    for (mazeimg_solver solver = 0; solver_name(solver); solver++) {
        const search_outcome *last = &self.last[solver];
        json_open_object(json, NULL);
        json_put_text(json, "title", solvers[solver].title);
        json_put_text(json, "key", (char[]){key_of_solver(solver), 0});
        json_put_optional(json, "visited", last->known ? (int64_t)last->visited : -1);
        json_put_optional(json, "cost", last->found ? (int64_t)last->cost : -1);
        json_put_truth(json, "visitedLeast", visited_least(&self, solver));
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_swatch(json_writer *json, swatch shown, rgba color)
{
    json_open_object(json, NULL);
    json_put_text(json, "label", (char[]){shown.label, 0});
    json_put_format(json, "color", "\"#%02x%02x%02x\"", color.r, color.g, color.b);
    json_put_truth(json, "isDark", rgba_luma(color) <= UINT8_MAX / 2);
    json_close_object(json);
}

static void put_legend(json_writer *json, const rgba colors[LOOK_COUNT])
{
    json_open_array(json, "legend");
    for (const legend_entry *each = legend; each->name; each++) {
        swatch swatches[MOST_SWATCHES];
        const size_t count = list_swatches(&self, each->look, swatches);
        json_open_object(json, NULL);
        json_put_text(json, "name", each->name);
        json_open_array(json, "swatches");
        for (size_t i = 0; i < count; i++)
            put_swatch(json, swatches[i], colors[swatches[i].look]);
        json_close_array(json);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_stops(json_writer *json)
{
    json_open_array(json, "stops");
    for (unsigned stop = 0; stop < STOP_COUNT; stop++) {
        if (self.board.stops[stop] == NO_SQUARE) continue;
        const point square = point_of_square(&self.board, self.board.stops[stop]);
        json_open_object(json, NULL);
        json_put_text(json, "label", (char[]){label_at(&self, square), 0});
        json_put_point(json, "at", &square);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_status(json_writer *json)
{
    viewer wide = self;
    status_lines lines;
    wide.view.screen.x = STATUS_CAPACITY;
    describe_viewer(&wide, &lines);
    json_put_text(json, "run", lines.run);
    json_put_text(json, "cursorText", lines.cursor);
    json_put_text(json, "note", self.note);
    json_put_text(json, "generator",
                  mazeimg_enum_name(MAZEIMG_ENUM_GENERATOR, (int32_t)self.recipe.generator));
    json_put_truth(json, "isRunning", self.state == STATE_RUNNING);
    json_put_truth(json, "isPaused", self.state == STATE_PAUSED);
    json_put_optional(json, "brush", brush_number());
}

/* The data is a pixel for each square. */
EXPORT(draw_board, void)
{
    const uint32_t head = recording_head(&self.run);
    rgba colors[LOOK_COUNT];
    look_colors(self.theme, colors);
    json_writer *json = begin_report();
    rgba *pixels = room_for_data(board_size(&self.board) * sizeof *pixels);
    for (uint32_t square = 0; pixels && square < board_size(&self.board); square++)
        pixels[square] = color_at(&self, colors, head, point_of_square(&self.board, square));
    json_put_optional(json, "width", self.board.width);
    json_put_optional(json, "height", self.board.height);
    if (self.shows_cursor) json_put_point(json, "cursor", &self.cursor);
    put_status(json);
    put_stops(json);
    put_solvers(json);
    put_legend(json, colors);
    finish_report(memory_status(pixels != NULL));
}
