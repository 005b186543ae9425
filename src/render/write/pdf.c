#include "render/write/pdf.h"

#include <inttypes.h>
#include <stdio.h>

#include "render/figure.h"
#include "render/style.h"
#include "render/write/numbers.h"
#include "render/write/writers.h"

enum { PIECES_PER_PATH = 4000 }; /* old printers run out of room for long paths */
enum {
    SMALLEST_PAGE = 1000
}; /* pixels; a smaller picture may have a page's proportions by chance */

static const double MARGIN = 15 * POINTS_A_MILLIMETRE, LARGEST_MARGIN = 0.08; /* of a small page */

typedef struct {
    pdf_file *pdf;
    size_t pieces; /* in the open path */
    position at;
    bool square;
} path_writer;

page_box printable_box(const pdf_file *pdf)
{
    const double margin = fmin(MARGIN, LARGEST_MARGIN * fmin(pdf->paper.x, pdf->paper.y));
    return (page_box){{margin, margin}, {pdf->paper.x - 2 * margin, pdf->paper.y - 2 * margin}};
}

page_box fit_within(page_box room, position size, double down)
{
    const double scale = fmin(room.size.x / size.x, room.size.y / size.y);
    size = (position){size.x * scale, size.y * scale};
    return (page_box){
        {room.corner.x + (room.size.x - size.x) / 2, room.corner.y + (room.size.y - size.y) * down},
        size};
}

static void write_color(sink *out, rgba color, const char *operator)
{
    write_decimal(out, "", color.r / (double)UINT8_MAX, 3);
    write_decimal(out, " ", color.g / (double)UINT8_MAX, 3);
    write_decimal(out, " ", color.b / (double)UINT8_MAX, 3);
    sink_text(out, operator);
}

static void move_to(void *user, position to)
{
    path_writer *path = user;
    write_position(&path->pdf->content, "", path->at = to);
    sink_text(&path->pdf->content, " m\n");
}

static void cubic_to(path_writer *path, position first, position second, position to)
{
    write_position(&path->pdf->content, "", first);
    write_position(&path->pdf->content, " ", second);
    write_position(&path->pdf->content, " ", path->at = to);
    sink_text(&path->pdf->content, " c\n");
}

static position towards(position from, position to, double share)
{
    return (position){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void draw_to(void *user, const position *control, position to)
{
    path_writer *path = user;
    if (control) {
        cubic_to(path, towards(path->at, *control, 2.0 / 3), towards(to, *control, 2.0 / 3), to);
        return;
    }
    write_position(&path->pdf->content, "", path->at = to);
    sink_text(&path->pdf->content, " l\n");
}

/* No arc is over a sixth of a turn, which one cubic follows closely. Its controls lie along the
 * tangents, which meet at `apex`. */
static void follow_curve(path_writer *path, curve line)
{
    if (line.radius == 0) {
        draw_to(path, NULL, line.to);
        return;
    }
    const position middle = halfway(line.from, line.to);
    const double cosine = distance_between(middle, line.centre) / line.radius,
                 share = 4 * cosine / (3 * (1 + cosine));
    const position apex = towards(line.centre, middle, 1 / (cosine * cosine));
    cubic_to(path, towards(line.from, apex, share), towards(line.to, apex, share), line.to);
}

static void end_stroke(path_writer *path)
{
    if (path->pieces) sink_text(&path->pdf->content, "S\n");
    path->pieces = 0;
    pdf_flush_if_full(path->pdf);
}

/* A square dot needs some length, to say which way it is turned. */
static void add_to_stroke(void *user, curve line)
{
    path_writer *path = user;
    const bool is_dot = distance_between(line.from, line.to) == 0;
    if (is_dot && path->square) line.to.x += 0.01;
    if (path->pieces == PIECES_PER_PATH) end_stroke(path);
    if (path->pieces++ == 0 || is_dot || distance_between(path->at, line.from) > 0.005)
        move_to(path, line.from);
    follow_curve(path, line);
}

static void draw_stroke(pdf_file *pdf, const scene *view, const stroke *line)
{
    path_writer path = {pdf, .square = line->square};
    write_color(&pdf->content, line->color, " RG\n");
    write_number(&pdf->content, "", line->width);
    sink_text(&pdf->content, line->square ? " w 2 J 0 j\n" : " w 1 J 1 j\n");
    line->trace(view, &(pen){add_to_stroke, &path});
    end_stroke(&path);
}

/* With the thinnest outline too, or the paper would show through the seams between cells. */
static void draw_cell(pdf_file *pdf, const scene *view, uint32_t cell, rgba color)
{
    path_writer path = {.pdf = pdf};
    curve outline[MOST_SIDES];
    const unsigned sides = cell_outline(view, cell, outline);
    write_color(&pdf->content, color, " rg ");
    write_color(&pdf->content, color, " RG\n");
    move_to(&path, outline[0].from);
    for (unsigned side = 0; side < sides; side++)
        follow_curve(&path, outline[side]);
    sink_text(&pdf->content, "b\n");
    pdf_flush_if_full(pdf);
}

void pdf_draw_caption(pdf_file *pdf, const caption *words, rgba color)
{
    write_color(&pdf->content, color, " rg\n");
    trace_caption(words, &(outline_pen){move_to, draw_to, &(path_writer){.pdf = pdf}});
    sink_text(&pdf->content, "f\n");
}

/* Saves the state, and scales so that `size` fills the box. */
static void enter_box(sink *out, page_box box, position size)
{
    write_decimal(out, "q ", box.size.x / size.x, 8);
    write_decimal(out, " 0 0 ", box.size.y / size.y, 8);
    write_position(out, " ", box.corner);
    sink_text(out, " cm\n");
}

void pdf_draw_scene(pdf_file *pdf, const scene *view, page_box box)
{
    sink *out = &pdf->content;
    enter_box(out, box, view->size);
    write_color(out, view->look.floor, " rg\n");
    write_position(out, "0 0 ", view->size);
    sink_text(out, " re f 0 w\n");
    rgba color;
    for (uint32_t cell = 0; cell < view->board->cells.count; cell++)
        if (cell_color(view, cell, &color)) draw_cell(pdf, view, cell, color);
    stroke strokes[STROKE_COUNT];
    list_strokes(view, strokes);
    for (size_t i = 0; i < STROKE_COUNT; i++)
        draw_stroke(pdf, view, &strokes[i]);
    for (size_t i = 0; i < view->caption_count; i++)
        pdf_draw_caption(pdf, &view->captions[i], view->look.wall);
    sink_text(out, "Q\n");
}

void write_pdf(sink *out, const scene *view)
{
    pdf_file pdf;
    pdf_open(&pdf, out, view->paper);
    pdf_begin_page(&pdf);
    pdf_draw_scene(&pdf, view, fit_within(printable_box(&pdf), view->size, 0.5));
    pdf_end_page(&pdf);
    pdf_close(&pdf, view->title);
}

static void write_palette(sink *out, const image *picture, rgba paper, const char *space)
{
    sink_printf(out, "/BitsPerComponent %u/ColorSpace[/Indexed%s %u<", picture->depth, space,
                picture->palette.count - 1);
    for (unsigned i = 0; i < picture->palette.count; i++) {
        const rgba color = rgba_over(picture->palette.colors[i], paper);
        sink_printf(out, "%02x%02x%02x", color.r, color.g, color.b);
    }
    sink_text(out, ">]");
}

/* Indices are packed as a PDF wants them. */
static void write_samples(pdf_file *pdf, const image *picture, const char *space)
{
    const size_t rows = (size_t)picture->height, count = rows * (size_t)picture->width;
    const rgba paper = image_paper(picture);
    if (image_is_indexed(picture)) {
        write_palette(pdf->out, picture, paper, space);
        pdf_end_with_stream(pdf, picture->pixels, rows * picture->stride);
        return;
    }
    uint8_t *samples = calloc(count, 3);
    if (!samples) sink_out_of_memory(pdf->out);
    for (size_t i = 0; samples && i < count; i++) {
        const rgba color = rgba_over(((const rgba *)picture->pixels)[i], paper);
        memcpy(samples + 3 * i, &color, 3);
    }
    sink_printf(pdf->out, "/BitsPerComponent 8/ColorSpace%s", space);
    pdf_end_with_stream(pdf, samples, 3 * count);
    free(samples);
}

/* A picture with the paper's own proportions is a page already, and has its margins. */
static page_box box_of_picture(const pdf_file *pdf, position size)
{
    const bool is_page = fabs(size.y * pdf->paper.x / pdf->paper.y - size.x) < 2 &&
                         fmin(size.x, size.y) >= SMALLEST_PAGE;
    return fit_within(is_page ? (page_box){.size = pdf->paper} : printable_box(pdf), size, 0.5);
}

void encode_pdf(sink *out, const image *picture)
{
    pdf_file pdf;
    char space[32] = "/DeviceRGB";
    pdf_open(&pdf, out, picture->paper.x > 0 ? picture->paper : A4_PAPER);
    pdf_begin_page(&pdf);
    if (picture->profile.count) {
        snprintf(space, sizeof space, "[/ICCBased %" PRIu32 " 0 R]", pdf_begin_object(&pdf));
        sink_text(out, "<</N 3");
        pdf_end_with_stream(&pdf, picture->profile.items, picture->profile.count);
    }
    pdf.picture = pdf_begin_object(&pdf);
    sink_printf(out, "<</Subtype/Image/Width %d/Height %d", picture->width, picture->height);
    write_samples(&pdf, picture, space);
    enter_box(&pdf.content, box_of_picture(&pdf, (position){picture->width, picture->height}),
              (position){1, 1});
    sink_text(&pdf.content, "1 0 0 -1 0 1 cm /Picture Do Q\n");
    pdf_end_page(&pdf);
    pdf_close(&pdf, NULL);
}
