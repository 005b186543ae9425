#include "render/write/book_page.h"

#include <inttypes.h>
#include <stdio.h>

#include "render/style.h"

/* In hundredths of the printable width, or of the height if that is less. */
static const double HEADING_SIZE = 3.6, LABEL_SIZE = 2.6, FOLIO_SIZE = 2, SPACE_BETWEEN = 6;

/* In their own type's size: the room for a maze's number, and for the page's. */
static const double LABEL_BAND = 1.5, FOLIO_BAND = 2.5;

static const rgba ink = {0, 0, 0, OPAQUE}, quiet_ink = {0x55, 0x55, 0x55, OPAQUE};

typedef struct {
    page_box box; /* within the margins and the gutter */
    text_block heading;
    double head, label_size, folio_size, space;
} page_plan;

size_t columns_of(int32_t per_page)
{
    static const size_t columns[] = {[1] = 1, [2] = 1, [4] = 2, [6] = 2, [9] = 3, [12] = 3};
    return (size_t)per_page < COUNT_OF(columns) ? columns[per_page] : 0;
}

/* The gutter is at the spine, which is on the left of an odd page. */
static page_plan plan_page(const book_part *part, uint64_t folio, double least_type)
{
    page_plan page = {.box = printable_box(paper_of(&part->style), part->style.page_margin)};
    page.box.size.x -= part->gutter * POINTS_A_MILLIMETRE;
    if (folio % 2) page.box.corner.x += part->gutter * POINTS_A_MILLIMETRE;
    const double unit = fmin(page.box.size.x, page.box.size.y) / 100;
    page.label_size = fmax(LABEL_SIZE * unit, least_type);
    page.folio_size = fmax(FOLIO_SIZE * unit, least_type);
    page.space = SPACE_BETWEEN * unit;
    if (part->heading) {
        page.heading = set_block(part->heading, fmax(HEADING_SIZE * unit, least_type), least_type,
                                 page.box.size.x);
        page.head = fmax(page.heading.height + HEADING_SIZE * unit / 2, 2 * HEADING_SIZE * unit);
    }
    return page;
}

/* The room for a maze, below that for its number. */
static page_box slot_on_page(const page_plan *page, size_t count, size_t place)
{
    const page_box box = page->box;
    const size_t fewer = max_size(columns_of((int32_t)count), 1), more = max_size(count / fewer, 1),
                 columns = box.size.x > box.size.y ? more : fewer, rows = count / columns,
                 row = place / columns;
    const double label = LABEL_BAND * page->label_size;
    const position pitch = {
        (box.size.x + page->space) / (double)columns,
        (box.size.y + page->space - page->head - FOLIO_BAND * page->folio_size) / (double)rows};
    return (page_box){{box.corner.x + pitch.x * (double)(place % columns),
                       box.corner.y + page->head + label + pitch.y * (double)row},
                      {pitch.x - page->space, pitch.y - page->space - label}};
}

position room_of_maze(const book_part *part, double least_type)
{
    const page_plan page = plan_page(part, 1, least_type);
    return slot_on_page(&page, part->per_page, 0).size;
}

/* `at` is the middle of its baseline. */
static void print_number(pdf_file *pdf, uint64_t number, position at, double size, rgba color)
{
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, number);
    at.x -= size * text_width(text) / 2;
    const caption words = caption_of(text, at, size);
    pdf_draw_caption(pdf, &words, color);
}

static mazeimg_status print_maze(pdf_file *pdf, const book_part *part, const page_plan *page,
                                 const maze *board, page_box slot, uint64_t number)
{
    mazeimg_context *context = pdf->out->context;
    mazeimg_route *route = NULL;
    scene view = {0};
    mazeimg_status status =
        part->shows_routes ? mazeimg_maze_solve(context, board, NULL, &route) : MAZEIMG_OK;
    if (status == MAZEIMG_OK) status = scene_create(context, &view, board, route, &part->style);
    if (status == MAZEIMG_OK) {
        const page_box box = fit_scene(&view, slot);
        pdf_draw_scene(pdf, &view, box);
        print_number(pdf, number,
                     (position){box.corner.x + box.size.x / 2, box.corner.y - page->label_size / 2},
                     page->label_size, ink);
    }
    scene_release(&view);
    mazeimg_route_free(route);
    return status;
}

mazeimg_status print_page(pdf_file *pdf, const book_part *part, const maze *const *mazes,
                          size_t count, uint64_t first, uint64_t folio)
{
    static const double OVERSHOOT = 0.05; /* ems; round digits reach below their baseline */
    const page_plan page = plan_page(part, folio, SMALLEST_PRINTED_TYPE);
    const position top = {page.box.corner.x + page.box.size.x / 2, page.box.corner.y};
    for (size_t i = 0; i < page.heading.count; i++) {
        caption line = page.heading.lines[i];
        line.at = position_along(line.at, top, 1);
        pdf_draw_caption(pdf, &line, ink);
    }
    print_number(pdf, folio,
                 (position){top.x, top.y + page.box.size.y - OVERSHOOT * page.folio_size},
                 page.folio_size, quiet_ink);
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < count; i++)
        status = print_maze(pdf, part, &page, mazes[i], slot_on_page(&page, part->per_page, i),
                            first + i);
    return status;
}
