/* A book: a batch's mazes on numbered pages, and then their answers. No maze is kept, since the
 * batch can simply be run again. */
#include <inttypes.h>
#include <stdio.h>

#include "maze/file/guard.h"
#include "maze/generate/generate.h"
#include "render/style.h"
#include "render/write/pdf.h"

enum { ANSWERS_A_PAGE = 4, MOST_MAZES = 100000, USUAL_COLUMNS = 20 };

/* In hundredths of the printable width, or of the height if that is less. */
static const double TITLE_SIZE = 3.6, LABEL_SIZE = 2.6, FOLIO_SIZE = 2, GUTTER = 6;

static const mazeimg_book default_book = {
    .size = sizeof default_book, .per_page = 1, .answers = true};
static const rgba ink = {0, 0, 0, OPAQUE}, quiet_ink = {0x55, 0x55, 0x55, OPAQUE};

typedef struct {
    mazeimg_recipe recipe;
    mazeimg_batch_options choice;
    mazeimg_style style;
    mazeimg_book options;
    const char *title; /* the style has none, since it heads the pages and not the mazes */
} book_plan;

typedef struct {
    const book_plan *plan;
    pdf_file pdf;
    bool is_answering;
    uint64_t page;
} printing;

void mazeimg_book_init(mazeimg_book *book, size_t size)
{
    options_export(book, size, &default_book, sizeof default_book);
}

static double unit_of(page_box page)
{
    return fmin(page.size.x, page.size.y) / 100;
}

static void set_centred(pdf_file *pdf, const char *text, page_box line, rgba color)
{
    const double size = fmin(line.size.y, line.size.x / fmax(text_width(text), 1));
    const position at = {line.corner.x + (line.size.x - size * text_width(text)) / 2,
                         line.corner.y + line.size.y * CAPITAL_HEIGHT};
    pdf_draw_caption(pdf, &(caption){text, at, size, strlen(text)}, color);
}

static void begin_page(printing *job)
{
    const page_box page = printable_box(&job->pdf);
    const double unit = unit_of(page);
    const char *heading = job->is_answering ? "Answers" : job->plan->title;
    char folio[24];
    snprintf(folio, sizeof folio, "%" PRIu64, ++job->page);
    pdf_begin_page(&job->pdf);
    if (heading)
        set_centred(&job->pdf, heading, (page_box){page.corner, {page.size.x, TITLE_SIZE * unit}},
                    ink);
    set_centred(&job->pdf, folio,
                (page_box){{page.corner.x,
                            page.corner.y + page.size.y - FOLIO_SIZE * unit * CAPITAL_HEIGHT},
                           {page.size.x, FOLIO_SIZE * unit}},
                quiet_ink);
}

static uint64_t mazes_a_page(const printing *job)
{
    return job->is_answering ? ANSWERS_A_PAGE : (uint64_t)job->plan->options.per_page;
}

/* The room for a maze, below that for its number. */
static page_box slot_on_page(const printing *job, uint64_t place)
{
    const page_box page = printable_box(&job->pdf);
    const double unit = unit_of(page), gutter = GUTTER * unit, label = 1.5 * LABEL_SIZE * unit,
                 head = job->is_answering || job->plan->title ? 2 * TITLE_SIZE * unit : 0;
    const uint64_t count = mazes_a_page(job), fewer = count > 2 ? 2 : 1,
                   columns = page.size.x > page.size.y ? count / fewer : fewer,
                   rows = count / columns, row = place / columns;
    const position pitch = {(page.size.x + gutter) / (double)columns,
                            (page.size.y + gutter - head - 2.5 * FOLIO_SIZE * unit) / (double)rows};
    return (page_box){{page.corner.x + pitch.x * (double)(place % columns),
                       page.corner.y + head + label + pitch.y * (double)row},
                      {pitch.x - gutter, pitch.y - gutter - label}};
}

static mazeimg_status print_maze(printing *job, const maze *board, uint64_t index)
{
    mazeimg_context *context = job->pdf.out->context;
    mazeimg_route *route = NULL;
    scene view = {0};
    mazeimg_status status =
        job->is_answering ? mazeimg_maze_solve(context, board, NULL, &route) : MAZEIMG_OK;
    if (status == MAZEIMG_OK)
        status = scene_create(context, &view, board, route, &job->plan->style);
    if (status == MAZEIMG_OK) {
        const page_box box =
            fit_within(slot_on_page(job, index % mazes_a_page(job)), view.size, 0.5);
        const double size = LABEL_SIZE * unit_of(printable_box(&job->pdf));
        char label[24];
        snprintf(label, sizeof label, "%" PRIu64, index + 1);
        pdf_draw_scene(&job->pdf, &view, box);
        set_centred(&job->pdf, label,
                    (page_box){{box.corner.x, box.corner.y - 1.5 * size}, {box.size.x, size}}, ink);
    }
    scene_release(&view);
    mazeimg_route_free(route);
    return status;
}

static void print_part(printing *job, const mazeimg_recipe *recipe)
{
    sink *out = job->pdf.out;
    const uint64_t count = job->plan->choice.count, per_page = mazes_a_page(job);
    mazeimg_batch *batch = NULL;
    if (out->status == MAZEIMG_OK)
        out->status = mazeimg_batch_new(out->context, recipe, &job->plan->choice, &batch);
    for (uint64_t index = 0; out->status == MAZEIMG_OK && index < count; index++) {
        maze *board = NULL;
        if (index % per_page == 0) begin_page(job);
        mazeimg_status status = mazeimg_batch_next(out->context, batch, &board);
        if (status == MAZEIMG_OK) status = print_maze(job, board, index);
        if (status == MAZEIMG_OK)
            status = report_progress(out->context, index + job->is_answering * count,
                                     (1U + job->plan->options.answers) * count);
        if (out->status == MAZEIMG_OK) out->status = status;
        mazeimg_maze_free(board);
        if ((index + 1) % per_page == 0 || index + 1 == count) pdf_end_page(&job->pdf);
    }
    mazeimg_batch_free(batch);
}

/* A plain maze whose size is left open gets the proportions of its place on the page. */
static mazeimg_recipe recipe_for_page(const printing *job)
{
    mazeimg_recipe recipe = job->plan->recipe;
    const position room = slot_on_page(job, 0).size;
    if (recipe.proportions == 0) recipe.proportions = proportions_for_room(room);
    if (recipe.width != MAZEIMG_AUTO || recipe.mask || recipe.text || recipe.shape ||
        recipe.difficulty > 0 || job->plan->choice.shape_count > 1)
        return recipe;
    recipe.width = USUAL_COLUMNS;
    recipe.height = clamp_int((int32_t)(USUAL_COLUMNS * room.y / room.x) - 2, 5, 5 * USUAL_COLUMNS);
    if (recipe.grid == MAZEIMG_GRID_TRIANGLE && job->plan->choice.grid_count < 2)
        recipe.width = recipe.width * 7 / 4;
    return recipe;
}

static void write_book(sink *out, const void *subject)
{
    printing job = {.plan = subject};
    pdf_open(&job.pdf, out, paper_of(&job.plan->style));
    const mazeimg_recipe recipe = recipe_for_page(&job);
    print_part(&job, &recipe);
    job.is_answering = true;
    if (job.plan->options.answers) print_part(&job, &recipe);
    pdf_close(&job.pdf, job.plan->title);
}

static mazeimg_status check_book(mazeimg_context *context, const book_plan *plan)
{
    const int32_t per_page = plan->options.per_page;
    if (per_page != 1 && per_page != 2 && per_page != 4 && per_page != 6)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "a page holds 1, 2, 4 or 6 mazes, not %d",
                    per_page);
    if (plan->choice.count < 1 || plan->choice.count > MOST_MAZES)
        return FAIL(context, plan->choice.count ? MAZEIMG_TOO_LARGE : MAZEIMG_BAD_ARGUMENT,
                    "a book holds 1 to %d mazes, not %" PRIu64, MOST_MAZES, plan->choice.count);
    return MAZEIMG_OK;
}

static mazeimg_status save_book(mazeimg_context *context, const mazeimg_recipe *recipe,
                                const mazeimg_batch_options *choice, const mazeimg_style *style,
                                const mazeimg_book *book, destination to)
{
    book_plan plan = {.options = default_book};
    mazeimg_batch_options_init(&plan.choice, sizeof plan.choice);
    mazeimg_status status =
        options_import(context, &plan.options, sizeof plan.options, book, "book");
    if (status == MAZEIMG_OK)
        status = options_import(context, &plan.choice, sizeof plan.choice, choice, "batch_options");
    plan.choice.unique = true;
    if (status == MAZEIMG_OK) status = check_book(context, &plan);
    if (status == MAZEIMG_OK) status = import_recipe(context, recipe, &plan.recipe);
    if (status == MAZEIMG_OK) status = import_style(context, style, &plan.style);
    if (status != MAZEIMG_OK) return status;
    suit_style_to_print(&plan.style);
    plan.title = plan.style.title && *plan.style.title ? plan.style.title : NULL;
    plan.style.title = NULL;
    return write_output(context, to, write_book, &plan);
}

mazeimg_status mazeimg_book_save(mazeimg_context *context, const mazeimg_recipe *recipe,
                                 const mazeimg_batch_options *choice, const mazeimg_style *style,
                                 const mazeimg_book *book, const char *path)
{
    const mazeimg_format named = mazeimg_format_from_path(path);
    if (named != MAZEIMG_FORMAT_AUTO && named != MAZEIMG_FORMAT_PDF)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "%s: a book is a PDF; name it NAME.pdf", path);
    return save_book(context, recipe, choice, style, book, (destination){.path = path});
}

mazeimg_status mazeimg_book_save_memory(mazeimg_context *context, const mazeimg_recipe *recipe,
                                        const mazeimg_batch_options *choice,
                                        const mazeimg_style *style, const mazeimg_book *book,
                                        void **data, size_t *size)
{
    return save_book(context, recipe, choice, style, book, to_memory(data, size));
}
