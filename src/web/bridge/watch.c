/* The viewer's state machine, on a screen that its board exactly fills at two dots to a square. */

#include "viewer/looks.h"
#include "viewer/machine.h"
#include "viewer/status.h"
#include "web/bridge/bridge.h"

static viewer self;

static void obey(command_kind kind, int32_t number, point at)
{
    viewer_obey(&self, (viewer_command){kind, number, at});
}

static void end_call(void)
{
    if (self.view.zoom == 0) view_zoom(&self.view, 1, self.cursor); /* a pointer needs whole rows */
    self.shows_help = self.has_quit = false;
    begin_report();
    finish_report(MAZEIMG_OK);
}

EXPORT(open_board, int32_t width, int32_t height, bool is_dark)
{
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.width = width, recipe.height = height;
    const point squares = block_of_cell((point){width, height});
    const play_request request = {.recipe = &recipe,
                                  .theme = is_dark ? MAZEIMG_THEME_DARK : MAZEIMG_THEME_LIGHT};
    viewer_release(&self);
    begin_report();
    finish_report(
        viewer_open(bridge_context(), &self, &request,
                    (board_view){{2 * squares.x, squares.y + STATUS_ROWS}, .has_halves = true}));
}

/* Saving is the page's own business. */
EXPORT(press_key, int32_t character)
{
    const viewer_command order = command_of_character(character);
    if (order.kind != DO_SAVE) viewer_obey(&self, order);
    end_call();
}

EXPORT(press_arrow, int32_t x, int32_t y, bool pans)
{
    obey(pans ? DO_PAN : DO_MOVE, 0, (point){x, y});
    end_call();
}

/* As an xterm reports it, but in dots. */
EXPORT(move_pointer, int32_t code, int32_t x, int32_t y)
{
    viewer_obey(&self, command_of_mouse(code, (point){x + 1, y / 2 + 1}, false));
    end_call();
}

EXPORT(place_checkpoint, void)
{
    int32_t stop = STOP_START + 1;
    while (stop + 1 < STOP_END && self.board.stops[stop] != NO_SQUARE)
        stop++;
    obey(DO_PLACE, stop, self.cursor);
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
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_legend(json_writer *json, const rgba colors[LOOK_COUNT])
{
    json_open_array(json, "legend");
    for (const legend_entry *each = legend; each->name; each++) {
        const rgba color = colors[each->look];
        json_open_object(json, NULL);
        json_put_text(json, "name", each->name);
        json_put_format(json, "color", "\"#%02x%02x%02x\"", color.r, color.g, color.b);
        json_close_object(json);
    }
    json_close_array(json);
}

static void put_dot(json_writer *json, const char *key, point square)
{
    const point dot = dot_of_square(&self.view, square);
    json_put_point(json, key, &dot);
}

static void put_stops(json_writer *json)
{
    json_open_array(json, "stops");
    for (unsigned stop = 0; stop < STOP_COUNT; stop++) {
        if (self.board.stops[stop] == NO_SQUARE) continue;
        const point square = point_of_square(&self.board, self.board.stops[stop]);
        json_open_object(json, NULL);
        json_put_text(json, "label", (char[]){label_at(&self, square), 0});
        put_dot(json, "at", square);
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

/* The data is a pixel for each dot. */
EXPORT(draw_board, void)
{
    const point size = {view_area(&self.view).x, 2 * view_area(&self.view).y};
    const uint32_t head = recording_head(&self.run);
    rgba colors[LOOK_COUNT];
    look_colors(self.theme, colors);
    json_writer *json = begin_report();
    rgba *dots = room_for_data((size_t)size.x * (size_t)size.y * sizeof *dots);
    for (int32_t i = 0; dots && i < size.x * size.y; i++)
        dots[i] = color_at(&self, colors, head,
                           square_under(&self.view, (point){i % size.x, i / size.x}));
    json_put_optional(json, "width", size.x);
    json_put_optional(json, "height", size.y);
    json_put_optional(json, "square", square_dots(&self.view).x);
    if (self.shows_cursor) put_dot(json, "cursor", self.cursor);
    put_status(json);
    put_stops(json);
    put_solvers(json);
    put_legend(json, colors);
    finish_report(memory_status(dots != NULL));
}
