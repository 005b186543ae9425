#include "render/write/pdf.h"

#include <inttypes.h>
#include <stdio.h>

#include "image/resample.h"
#include "render/style.h"
#include "render/write/numbers.h"
#include "render/write/writers.h"

enum { PIECES_PER_PATH = 4000 }; /* old printers run out of room for long paths */
enum {
    SMALLEST_PAGE = 1000
}; /* pixels; a smaller picture may have a page's proportions by chance */

/* Width over height: a shaped maze that is wider is larger on a page that lies on its side. */
static const double WIDEST_UPRIGHT = 1.3;

typedef struct {
    pdf_file *pdf;
    size_t pieces; /* in the open path */
    position at;
    const stroke *line; /* or NULL */
} path_writer;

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

static void begin_stroke(sink *out, const stroke *line)
{
    write_color(out, line->color, " RG\n");
    write_number(out, "", line->width);
    sink_text(out, line->square ? " w 2 J 0 j\n" : " w 1 J 1 j\n");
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
    if (is_dot && path->line->square) line.to.x += 0.01;
    if (path->pieces == PIECES_PER_PATH) end_stroke(path);
    if (path->pieces == 0) begin_stroke(&path->pdf->content, path->line);
    if (path->pieces++ == 0 || is_dot || distance_between(path->at, line.from) > 0.005)
        move_to(path, line.from);
    follow_curve(path, line);
}

static void draw_stroke(pdf_file *pdf, const scene *view, const stroke *line)
{
    path_writer path = {pdf, .line = line};
    line->trace(view, &(pen){add_to_stroke, &path});
    end_stroke(&path);
}

/* With a thin outline too, or the paper would show through the seams between cells. */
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
static void write_samples(pdf_file *pdf, const image *picture, rgba paper, const char *space)
{
    const size_t rows = (size_t)picture->height, count = rows * (size_t)picture->width;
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

/* Printers want no transparency, so the picture is laid on `paper`. Returns its object. */
static uint32_t write_picture(pdf_file *pdf, const image *picture, rgba paper)
{
    char space[32] = "/DeviceRGB";
    if (picture->profile.count) {
        snprintf(space, sizeof space, "[/ICCBased %" PRIu32 " 0 R]", pdf_begin_object(pdf));
        sink_text(pdf->out, "<</N 3");
        pdf_end_with_stream(pdf, picture->profile.items, picture->profile.count);
    }
    const uint32_t object = pdf_begin_object(pdf);
    sink_printf(pdf->out, "<</Subtype/Image/Width %d/Height %d", picture->width, picture->height);
    write_samples(pdf, picture, paper, space);
    return object;
}

static void show_picture(pdf_file *pdf, size_t which, page_box box)
{
    enter_box(&pdf->content, box, (position){1, 1});
    sink_printf(&pdf->content, "1 0 0 -1 0 1 cm /Picture%zu Do Q\n", which);
}

static void draw_end_picture(pdf_file *pdf, const scene *view, size_t which)
{
    const end_picture *shown = &view->pictures[which];
    if (!shown->picture) return;
    if (!pdf->pictures[which]) {
        image copy;
        if (copy_to_embed(&copy, shown->picture))
            pdf->pictures[which] = write_picture(pdf, &copy, view->look.floor);
        else
            sink_out_of_memory(pdf->out);
        image_release(&copy);
    }
    show_picture(pdf, which,
                 (page_box){shown->box.from, position_along(shown->box.to, shown->box.from, -1)});
}

void pdf_draw_scene(pdf_file *pdf, const scene *view, page_box box)
{
    sink *out = &pdf->content;
    const double scale = box.size.x / view->size.x;
    enter_box(out, box, view->size);
    if (has_floor(view)) {
        write_color(out, view->look.floor, " rg\n");
        write_position(out, "0 0 ", view->size);
        sink_text(out, " re f\n");
    }
    write_number(out, "", thinnest_line(view, scale));
    sink_text(out, " w 1 j\n");
    rgba color;
    for (uint32_t cell = 0; cell < view->board->cells.count; cell++)
        if (cell_color(view, cell, &color)) draw_cell(pdf, view, cell, color);
    stroke strokes[STROKE_COUNT];
    list_printed_strokes(view, scale, strokes);
    for (size_t i = 0; i < STROKE_COUNT; i++)
        draw_stroke(pdf, view, &strokes[i]);
    for (size_t i = 0; i < view->caption_count; i++)
        pdf_draw_caption(pdf, &view->captions[i], view->look.wall);
    draw_end_picture(pdf, view, START);
    draw_end_picture(pdf, view, END);
    sink_text(out, "Q\n");
}

static position paper_for(const scene *view)
{
    const grid *cells = &view->board->cells;
    const position paper = paper_of(&view->style), extent = cells->shape->extent(cells);
    return view->style.turns_paper && view->board->masked && extent.x > WIDEST_UPRIGHT * extent.y
               ? (position){fmax(paper.x, paper.y), fmin(paper.x, paper.y)}
               : paper;
}

void write_pdf(sink *out, const scene *view)
{
    pdf_file pdf;
    scene printed = *view;
    const position paper = paper_for(view);
    const page_box box = fit_scene(&printed, printable_box(paper, view->style.page_margin));
    pdf_open(&pdf, out, paper);
    pdf_begin_page(&pdf);
    pdf_draw_scene(&pdf, &printed, box);
    pdf_end_page(&pdf, 0);
    pdf_close(&pdf, view->style.title);
}

/* A picture with the paper's own proportions is a page already, and has its margins. */
static page_box box_of_picture(position size, position paper, double margin)
{
    const bool is_page =
        fabs(size.y * paper.x / paper.y - size.x) < 2 && fmin(size.x, size.y) >= SMALLEST_PAGE;
    return fit_within(printable_box(paper, is_page && margin == MAZEIMG_AUTO ? 0 : margin), size);
}

void encode_pdf(sink *out, const image *picture)
{
    pdf_file pdf;
    const bool has_paper = picture->paper.x > 0;
    const position paper = has_paper ? picture->paper : A4_PAPER;
    pdf_open(&pdf, out, paper);
    pdf_begin_page(&pdf);
    pdf.pictures[0] = write_picture(&pdf, picture, image_paper(picture));
    show_picture(&pdf, 0,
                 box_of_picture((position){picture->width, picture->height}, paper,
                                has_paper ? picture->page_margin : MAZEIMG_AUTO));
    pdf_end_page(&pdf, 0);
    pdf_close(&pdf, NULL);
}
