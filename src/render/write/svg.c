#include "render/write/writers.h"

#include "base/utf8.h"
#include "image/encode/encode.h"
#include "image/resample.h"
#include "image/svg.h"
#include "render/figure.h"
#include "render/write/numbers.h"

enum { PIECES_PER_PATH = 20000 }; /* XML parsers refuse attributes of many megabytes */

typedef struct {
    sink *out;
    const stroke *line;
    size_t pieces; /* in the open path element */
    position at;
} path_writer;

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

/* Viewers and printers disagree on a line of no length, so a round dot is a shape of its own. */
static void write_dot(path_writer *path, position centre)
{
    sink *out = path->out;
    close_path(path);
    write_number(out, "<circle cx=\"", centre.x);
    write_number(out, "\" cy=\"", centre.y);
    write_number(out, "\" r=\"", path->line->width / 2);
    sink_text(out, "\"");
    write_color(out, "fill", path->line->color);
    sink_text(out, "/>\n");
}

static void add_to_path(void *user, curve line)
{
    path_writer *path = user;
    const bool is_dot = line.from.x == line.to.x && line.from.y == line.to.y;
    if (is_dot && !path->line->square) {
        write_dot(path, line.from);
        return;
    }
    /* Blocks may have too many square dots for each to be an element. */
    if (is_dot) line.to.x += 0.01;
    if (path->pieces == PIECES_PER_PATH) {
        close_path(path);
        pad_svg(path->out);
    }
    if (path->pieces == 0) {
        const bool square = path->line->square;
        sink_text(path->out, "<path fill=\"none\"");
        write_color(path->out, "stroke", path->line->color);
        write_number(path->out, " stroke-width=\"", path->line->width);
        sink_printf(path->out, "\" stroke-linecap=\"%s\" stroke-linejoin=\"%s\" d=\"",
                    square ? "square" : "round", square ? "miter" : "round");
    }
    if (path->pieces++ == 0 || is_dot ||
        length_of(path->at.x - line.from.x, path->at.y - line.from.y) > 0.005)
        write_position(path->out, "M", line.from);
    write_curve(path->out, line);
    path->at = line.to;
}

typedef struct {
    rgba color;
    uint32_t cell;
} colored_cell;

static int compare_cells(const void *first, const void *second)
{
    const colored_cell *a = first, *b = second;
    const int order = memcmp(&a->color, &b->color, sizeof a->color);
    return order ? order : (a->cell > b->cell) - (a->cell < b->cell);
}

static void write_outline(sink *out, const scene *view, uint32_t cell)
{
    curve outline[MOST_SIDES];
    const unsigned sides = cell_outline(view, cell, outline);
    write_position(out, "M", outline[0].from);
    for (unsigned side = 0; side < sides; side++)
        write_curve(out, outline[side]);
    sink_text(out, "Z");
}

/* A path for each colour, as librsvg takes only a million elements. They are not smoothed, or the
 * paper would show through the seams between cells. */
static void write_by_color(sink *out, const scene *view, colored_cell *cells, size_t count)
{
    qsort(cells, count, sizeof *cells, compare_cells);
    for (size_t i = 0; i < count;) {
        const rgba color = cells[i].color;
        sink_text(out, "<path shape-rendering=\"crispEdges\"");
        write_color(out, "fill", color);
        sink_text(out, " d=\"");
        for (; i < count && rgba_key(cells[i].color) == rgba_key(color); i++)
            write_outline(out, view, cells[i].cell);
        sink_text(out, "\"/>\n");
    }
}

static void write_cells(sink *out, const scene *view)
{
    colored_cell *cells = calloc(PIECES_PER_PATH, sizeof *cells);
    if (!cells) {
        sink_out_of_memory(out);
        return;
    }
    size_t count = 0;
    for (uint32_t cell = 0; cell < view->board->cells.count; cell++) {
        cells[count].cell = cell;
        count += cell_color(view, cell, &cells[count].color);
        if (count < PIECES_PER_PATH) continue;
        write_by_color(out, view, cells, count);
        pad_svg(out);
        count = 0;
    }
    write_by_color(out, view, cells, count);
    free(cells);
}

static void move_in_outline(void *out, position to)
{
    write_position(out, "M", to);
}

static void draw_in_outline(void *out, const position *control, position to)
{
    if (control) write_position(out, "Q", *control);
    write_position(out, control ? " " : "L", to);
}

/* As outlines, so that it looks the same without the font; and as a label, for those who listen. */
static void write_caption(sink *out, const caption *words, rgba color)
{
    sink_text(out, "<path role=\"img\" aria-label=\"");
    for (size_t at = 0, length = 0; at < words->length; at += length) {
        const char *c = words->text + at;
        uint32_t character = 0;
        length = decode_utf8(c, &character);
        if (strchr("<>&\"'", *c))
            sink_printf(out, "&#%d;", *c);
        else if (!is_invisible(character))
            sink_write(out, c, length);
    }
    sink_text(out, "\"");
    write_color(out, "fill", color);
    sink_text(out, " d=\"");
    trace_caption(words, &(outline_pen){move_in_outline, draw_in_outline, out});
    sink_text(out, "\"/>\n");
}

static void write_picture(sink *out, const end_picture *shown)
{
    if (!shown->picture) return;
    image copy;
    if (!copy_to_embed(&copy, shown->picture)) sink_out_of_memory(out);
    write_number(out, "<image xmlns:xlink=\"http://www.w3.org/1999/xlink\" x=\"",
                 shown->box.from.x);
    write_number(out, "\" y=\"", shown->box.from.y);
    write_number(out, "\" width=\"", shown->box.to.x - shown->box.from.x);
    write_number(out, "\" height=\"", shown->box.to.y - shown->box.from.y);
    sink_text(out, "\" xlink:href=\"");
    if (out->status == MAZEIMG_OK) encode_data_url(out, &copy);
    sink_text(out, "\"/>\n");
    pad_svg(out);
    image_release(&copy);
}

void write_svg(sink *out, const scene *view)
{
    const position size = view->size;
    write_number(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", size.x);
    write_number(out, "\" height=\"", size.y);
    write_position(out, "\" viewBox=\"0 0 ", size);
    sink_text(out, "\">\n");
    if (has_floor(view)) {
        sink_text(out, "<rect width=\"100%\" height=\"100%\"");
        write_color(out, "fill", view->look.floor);
        sink_text(out, "/>\n");
    }
    write_cells(out, view);
    stroke strokes[STROKE_COUNT];
    list_strokes(view, strokes);
    for (size_t i = 0; i < STROKE_COUNT; i++) {
        path_writer path = {.out = out, .line = &strokes[i]};
        strokes[i].trace(view, &(pen){add_to_path, &path});
        close_path(&path);
    }
    for (size_t i = 0; i < view->caption_count; i++)
        write_caption(out, &view->captions[i], view->look.wall);
    write_picture(out, &view->pictures[START]);
    write_picture(out, &view->pictures[END]);
    end_svg(out);
}

typedef struct {
    path_writer path;
    stroke pen;
    double more_width;
} overlay_writer;

/* A path has one width, so another begins where the line's changes by half a pixel. */
static void add_overlay_piece(void *user, curve piece, double width)
{
    overlay_writer *self = user;
    const double rounded = round(2 * (width + self->more_width)) / 2;
    if (rounded != self->pen.width) close_path(&self->path);
    self->pen.width = rounded;
    add_to_path(&self->path, piece);
}

void write_svg_overlay(sink *out, const overlay *line)
{
    for (int is_casing = line->casing > 0; is_casing >= 0; is_casing--) {
        overlay_writer self = {.pen.color = is_casing ? line->casing_color : line->color,
                               .more_width = 2 * line->casing * is_casing};
        self.path = (path_writer){.out = out, .line = &self.pen};
        trace_overlay(line, add_overlay_piece, &self);
        close_path(&self.path);
    }
}
