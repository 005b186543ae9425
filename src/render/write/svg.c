#include "render/write/writers.h"

#include <inttypes.h>

#include "render/figure.h"

enum { PIECES_PER_PATH = 20000 }; /* XML parsers refuse attributes of many megabytes */

typedef struct {
    sink *out;
    const stroke *line;
    size_t pieces; /* in the open path element */
    position at;
} path_writer;

/* By hand, because printf's decimal point depends on the caller's locale. */
static void write_number(sink *out, const char *before, double value)
{
    const int64_t hundredths = llround(fabs(value) * 100), fraction = hundredths % 100;
    sink_printf(out, "%s%s%" PRId64, before, value < 0 && hundredths ? "-" : "", hundredths / 100);
    if (fraction)
        sink_printf(out, ".%0*d", fraction % 10 ? 2 : 1,
                    (int)(fraction % 10 ? fraction : fraction / 10));
}

static void write_position(sink *out, const char *before, position at)
{
    write_number(out, before, at.x);
    write_number(out, " ", at.y);
}

static void write_color(sink *out, const char *attribute, rgba color)
{
    sink_printf(out, " %s=\"#%02x%02x%02x\"", attribute, color.r, color.g, color.b);
}

static void write_curve(sink *out, curve line)
{
    if (line.radius > 0) {
        write_position(out, "A", (position){line.radius, line.radius});
        write_position(out, turns_clockwise(line) ? " 0 0 1 " : " 0 0 0 ", line.to);
    } else if (line.from.y == line.to.y) {
        write_number(out, "H", line.to.x);
    } else if (line.from.x == line.to.x) {
        write_number(out, "V", line.to.y);
    } else {
        write_position(out, "L", line.to);
    }
}

static void close_path(path_writer *path)
{
    if (path->pieces) sink_text(path->out, "\"/>\n");
    path->pieces = 0;
}

/* Viewers and printers disagree on a line of no length, so a dot is a shape of its own. */
static void write_dot(path_writer *path, position centre)
{
    sink *out = path->out;
    const double width = path->line->width;
    close_path(path);
    if (path->line->square) {
        write_number(out, "<rect x=\"", centre.x - width / 2);
        write_number(out, "\" y=\"", centre.y - width / 2);
        write_number(out, "\" width=\"", width);
        write_number(out, "\" height=\"", width);
    } else {
        write_number(out, "<circle cx=\"", centre.x);
        write_number(out, "\" cy=\"", centre.y);
        write_number(out, "\" r=\"", width / 2);
    }
    sink_text(out, "\"");
    write_color(out, "fill", path->line->color);
    sink_text(out, "/>\n");
}

static void add_to_path(void *user, curve line)
{
    path_writer *path = user;
    if (line.from.x == line.to.x && line.from.y == line.to.y) {
        write_dot(path, line.from);
        return;
    }
    if (path->pieces == PIECES_PER_PATH) close_path(path);
    if (path->pieces == 0) {
        const bool square = path->line->square;
        sink_text(path->out, "<path fill=\"none\"");
        write_color(path->out, "stroke", path->line->color);
        write_number(path->out, " stroke-width=\"", path->line->width);
        sink_printf(path->out, "\" stroke-linecap=\"%s\" stroke-linejoin=\"%s\" d=\"",
                    square ? "square" : "round", square ? "miter" : "round");
    }
    if (path->pieces++ == 0 ||
        length_of(path->at.x - line.from.x, path->at.y - line.from.y) > 0.005)
        write_position(path->out, "M", line.from);
    write_curve(path->out, line);
    path->at = line.to;
}

/* Without smoothing, or the paper would show through the seams between cells. */
static void write_cell(sink *out, const scene *view, uint32_t cell, rgba color)
{
    curve outline[MOST_SIDES];
    const unsigned sides = cell_outline(view, cell, outline);
    sink_text(out, "<path shape-rendering=\"crispEdges\"");
    write_color(out, "fill", color);
    write_position(out, " d=\"M", outline[0].from);
    for (unsigned side = 0; side < sides; side++)
        write_curve(out, outline[side]);
    sink_text(out, "Z\"/>\n");
}

void write_svg(sink *out, const scene *view)
{
    const position size = scene_size(view);
    write_number(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", size.x);
    write_number(out, "\" height=\"", size.y);
    write_position(out, "\" viewBox=\"0 0 ", size);
    sink_text(out, view->is_answer ? "\">\n<!-- " ANSWER_MARK " -->" : "\">");
    sink_text(out, "\n<rect width=\"100%\" height=\"100%\"");
    write_color(out, "fill", view->look.floor);
    sink_text(out, "/>\n");
    rgba color;
    for (uint32_t cell = 0; cell < view->board->cells.count; cell++)
        if (cell_color(view, cell, &color)) write_cell(out, view, cell, color);
    stroke strokes[STROKE_COUNT];
    list_strokes(view, strokes);
    for (size_t i = 0; i < STROKE_COUNT; i++) {
        path_writer path = {.out = out, .line = &strokes[i]};
        strokes[i].trace(view, &(pen){add_to_path, &path});
        close_path(&path);
    }
    sink_text(out, "</svg>\n");
}
