/* A book: mazes on numbered pages, and then their answers. A few mazes at a time get both their
 * pages, so that none is kept for long or made twice. */
#include <inttypes.h>

#include "maze/file/guard.h"
#include "maze/generate/generate.h"
#include "render/style.h"
#include "render/write/book_page.h"

enum { MOST_MAZES = 100000, USUAL_COLUMNS = 20, MOST_PUZZLES_A_PAGE = 6 };
enum { MAZES_AT_A_TIME = 36 }; /* which fill whole pages, however many a page holds */
enum { LEAST_ROOM = 10 };      /* points, for a maze */

static const mazeimg_book default_book = {.size = sizeof default_book,
                                          .per_page = 1,
                                          .answers = true,
                                          .answers_per_page = 4,
                                          .first_page = 1};

typedef struct {
    mazeimg_book options;
    book_part puzzles, answers;
    uint64_t count;
    mazeimg_batch *batch; /* NULL if the mazes are given */
} book_plan;

void mazeimg_book_init(mazeimg_book *book, size_t size)
{
    options_export(book, size, &default_book, sizeof default_book);
}

/* `first` is the index of the first of these mazes, and `before` counts the pages of other parts.
 */
static void print_pages(pdf_file *pdf, const book_plan *plan, const book_part *part,
                        const maze *const *mazes, size_t count, size_t first, size_t before)
{
    for (size_t i = 0; pdf->out->status == MAZEIMG_OK && i < count; i += part->per_page) {
        const size_t place = before + (first + i) / part->per_page;
        pdf_begin_page(pdf);
        const mazeimg_status status =
            print_page(pdf, part, mazes + i, min_size(part->per_page, count - i), first + i + 1,
                       (uint64_t)plan->options.first_page + place);
        if (pdf->out->status == MAZEIMG_OK) pdf->out->status = status;
        pdf_end_page(pdf, place);
    }
}

static mazeimg_status take_mazes(mazeimg_context *context, const book_plan *plan, size_t first,
                                 size_t count, maze **made, const maze **mazes)
{
    const mazeimg_book *options = &plan->options;
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < count; i++) {
        if (plan->batch) status = mazeimg_batch_next(context, plan->batch, &made[i]);
        mazes[i] = plan->batch ? made[i] : options->mazes[first + i];
        if (status == MAZEIMG_OK && options->on_maze &&
            !options->on_maze(options->maze_user, mazes[i]))
            status = FAIL(context, MAZEIMG_CANCELLED, "cancelled");
        if (status == MAZEIMG_OK) status = report_progress(context, first + i, plan->count);
    }
    return status;
}

static void write_book(sink *out, const void *subject)
{
    const book_plan *plan = subject;
    const size_t total = (size_t)plan->count,
                 puzzle_pages = (total - 1) / plan->puzzles.per_page + 1;
    pdf_file pdf;
    pdf_open(&pdf, out, paper_of(&plan->puzzles.style));
    for (size_t first = 0; out->status == MAZEIMG_OK && first < total; first += MAZES_AT_A_TIME) {
        maze *made[MAZES_AT_A_TIME] = {NULL};
        const maze *mazes[MAZES_AT_A_TIME] = {NULL};
        const size_t count = min_size(MAZES_AT_A_TIME, total - first);
        out->status = take_mazes(out->context, plan, first, count, made, mazes);
        print_pages(&pdf, plan, &plan->puzzles, mazes, count, first, 0);
        if (plan->options.answers)
            print_pages(&pdf, plan, &plan->answers, mazes, count, first, puzzle_pages);
        for (size_t i = 0; i < count; i++)
            mazeimg_maze_free(made[i]);
    }
    pdf_close(&pdf, plan->puzzles.heading);
}

static mazeimg_status check_options(mazeimg_context *context, const mazeimg_book *options,
                                    uint64_t count)
{
    if (!columns_of(options->per_page) || options->per_page > MOST_PUZZLES_A_PAGE)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "a page holds 1, 2, 4 or 6 mazes, not %d",
                    options->per_page);
    if (!columns_of(options->answers_per_page))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "a page holds 1, 2, 4, 6, 9 or 12 answers, not %d", options->answers_per_page);
    if (options->first_page < 1 || !(options->gutter >= 0))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{first-page} starts at 1, and {gutter} at 0 mm");
    if (count < 1 || count > MOST_MAZES)
        return FAIL(context, count ? MAZEIMG_TOO_LARGE : MAZEIMG_BAD_ARGUMENT,
                    "a book holds 1 to %d mazes, not %" PRIu64, MOST_MAZES, count);
    return MAZEIMG_OK;
}

static mazeimg_status check_given_mazes(mazeimg_context *context, const mazeimg_book *options)
{
    for (size_t i = 0; i < options->maze_count; i++) {
        const maze *board = options->mazes ? options->mazes[i] : NULL;
        if (!board)
            return FAIL(context, MAZEIMG_BAD_ARGUMENT, "maze %zu of the book is NULL", i + 1);
        const bool has_ends = board->start.stated && board->end.stated;
        if (options->answers && board->solution.count == 0)
            return FAIL(context, has_ends ? MAZEIMG_NO_ROUTE : MAZEIMG_NO_ENDS,
                        "maze %zu of the book has no %s, and so no answer; pass {no-answers}",
                        i + 1, has_ends ? "route" : "ends");
    }
    return MAZEIMG_OK;
}

static bool has_room(const book_part *part)
{
    const page_box page = printable_box(paper_of(&part->style), part->style.page_margin);
    if (page.size.x - part->gutter * POINTS_A_MILLIMETRE < LEAST_ROOM) return false;
    const position room = room_of_maze(part, SMALLEST_PRINTED_TYPE);
    return fmin(room.x, room.y) >= LEAST_ROOM;
}

/* The title heads the pages and not the mazes, and an answer needs no caption. */
static mazeimg_status plan_parts(mazeimg_context *context, book_plan *plan,
                                 const mazeimg_style *given)
{
    const mazeimg_book *options = &plan->options;
    mazeimg_style style;
    if (import_style(context, given, &style)) return MAZEIMG_BAD_ARGUMENT;
    const char *title = is_blank(style.title) ? NULL : style.title;
    suit_style_to_print(&style);
    style.title = NULL;
    plan->puzzles = (book_part){style, title, (size_t)options->per_page, options->gutter, false};
    style.caption = NULL;
    plan->answers =
        (book_part){style, "Answers", (size_t)options->answers_per_page, options->gutter, true};
    if (has_room(&plan->puzzles) && (!options->answers || has_room(&plan->answers)))
        return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                "the page leaves no room for the mazes; lower {gutter} or {page-margin}, or put "
                "fewer on a page");
}

/* A plain maze whose size is left open gets the proportions of its place on the page. */
static void suit_recipe_to_room(mazeimg_recipe *recipe, const mazeimg_batch_options *choice,
                                position room)
{
    if (recipe->proportions == 0) recipe->proportions = proportions_for_room(room);
    if (recipe->width != MAZEIMG_AUTO || recipe->mask || recipe->text || recipe->shape ||
        recipe->difficulty > 0 || choice->shape_count > 1)
        return;
    recipe->width = USUAL_COLUMNS;
    recipe->height =
        clamp_int((int32_t)(USUAL_COLUMNS * room.y / room.x) - 2, 5, 5 * USUAL_COLUMNS);
    if (recipe->grid == MAZEIMG_GRID_TRIANGLE && choice->grid_count < 2)
        recipe->width = recipe->width * 7 / 4;
}

static mazeimg_status plan_batch(mazeimg_context *context, book_plan *plan,
                                 const mazeimg_recipe *given, mazeimg_batch_options choice)
{
    mazeimg_recipe recipe;
    const mazeimg_status status = import_recipe(context, given, &recipe);
    if (status != MAZEIMG_OK) return status;
    choice.unique = true;
    /* A seed's mazes depend on this room, so the limits of printers have no part in it. */
    suit_recipe_to_room(&recipe, &choice, room_of_maze(&plan->puzzles, 0));
    return mazeimg_batch_new(context, &recipe, &choice, &plan->batch);
}

static mazeimg_status save_book(mazeimg_context *context, const mazeimg_recipe *recipe,
                                const mazeimg_batch_options *choice, const mazeimg_style *style,
                                const mazeimg_book *book, destination to)
{
    book_plan plan = {.options = default_book};
    mazeimg_batch_options mix;
    mazeimg_batch_options_init(&mix, sizeof mix);
    if (options_import(context, &plan.options, sizeof plan.options, book, "book") ||
        options_import(context, &mix, sizeof mix, choice, "batch_options"))
        return MAZEIMG_BAD_ARGUMENT;
    plan.count = plan.options.maze_count ? plan.options.maze_count : mix.count;
    mazeimg_status status = check_options(context, &plan.options, plan.count);
    if (status == MAZEIMG_OK) status = plan_parts(context, &plan, style);
    if (status == MAZEIMG_OK)
        status = plan.options.maze_count ? check_given_mazes(context, &plan.options)
                                         : plan_batch(context, &plan, recipe, mix);
    if (status == MAZEIMG_OK) status = write_output(context, to, write_book, &plan);
    mazeimg_batch_free(plan.batch);
    return status;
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
