/* mazeimg book */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands/outputs.h"
#include "cli/options/given.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

/* The mazes that the command line names, and the JSON report, which grows as mazes are printed. */
typedef struct {
    mazeimg_maze **given;
    size_t given_count;
    uint64_t count, pages;
    int64_t seed; /* -1 if the mazes are given */
    json_writer json;
    bool lost_one;
} contents;

static mazeimg_status check_path(invocation *call, const char *path)
{
    if (mazeimg_format_from_path(path) != MAZEIMG_FORMAT_PDF && !is_standard_output(path) &&
        !is_device_or_pipe(path))
        return USAGE_ERROR(call, "%s: a book is a PDF; name it NAME.pdf", path);
    const mazeimg_status status = check_output(call, path, NULL);
    return status == MAZEIMG_OK && !may_write(path) ? cannot_write(call, path) : status;
}

static mazeimg_status load_given(invocation *call, contents *book)
{
    static const unsigned groups[] = {MAZEIMG_GROUP_CHOICE, MAZEIMG_GROUP_RECIPE,
                                      MAZEIMG_GROUP_ENDS};
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < COUNT_OF(groups); i++)
        status = refuse_group(call, groups[i], "--from gives the mazes");
    if (status != MAZEIMG_OK) return status;
    if (!(book->given = calloc(call->given_count, sizeof(mazeimg_maze *))))
        return memory_error(call);
    for (const given_value *each = call->given;
         status == MAZEIMG_OK && each < call->given + call->given_count; each++) {
        if (strcmp(each->option->name, "from") != 0) continue;
        status = check_output(call, call->operands[0], each->text);
        if (status == MAZEIMG_OK)
            status =
                mazeimg_maze_load(call->context, each->text, &book->given[book->given_count++]);
    }
    return status;
}

static bool describe(void *user, const mazeimg_maze *maze)
{
    contents *book = user;
    mazeimg_description facts;
    book->lost_one = mazeimg_maze_describe(NULL, maze, &facts, sizeof facts) != MAZEIMG_OK;
    json_open_object(&book->json, NULL);
    json_put_description(&book->json, &facts);
    json_close_object(&book->json);
    return !book->lost_one;
}

static void count_contents(const mazeimg_structs *chosen, contents *book)
{
    const mazeimg_book *options = chosen->book;
    book->count = book->given ? book->given_count : chosen->batch->count;
    book->pages = (book->count - 1) / (uint64_t)options->per_page + 1;
    if (options->answers)
        book->pages += (book->count - 1) / (uint64_t)options->answers_per_page + 1;
    book->seed = book->given ? -1 : (int64_t)chosen->recipe->seed;
}

static mazeimg_status save(invocation *call, const contents *book)
{
    const mazeimg_structs *chosen = &call->chosen;
    chosen->book->mazes = (const mazeimg_maze *const *)book->given;
    chosen->book->maze_count = book->given_count;
    defer_interrupts(call->context, call->operands[0]);
    const mazeimg_status status = mazeimg_book_save(call->context, chosen->recipe, chosen->batch,
                                                    chosen->style, chosen->book, call->operands[0]);
    resume_interrupts();
    return status;
}

/* The report is held back, since a failure is reported in its place. */
static mazeimg_status save_and_describe(invocation *call, contents *book)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream) return memory_error(call);
    book->json = begin_json(stream);
    json_put_count(&book->json, "count", book->count);
    json_put_count(&book->json, "pages", book->pages);
    json_put_optional(&book->json, "seed", book->seed);
    json_open_array(&book->json, "mazes");
    call->chosen.book->on_maze = describe;
    call->chosen.book->maze_user = book;
    mazeimg_status status = save(call, book);
    json_close_array(&book->json);
    finish_json(&book->json, call);
    text = close_memory_stream(stream, &text);
    if (!text || book->lost_one) status = memory_error(call);
    if (text && status == MAZEIMG_OK) fputs(text, stdout);
    free(text);
    return status;
}

static void report(const invocation *call, const contents *book)
{
    char origin[32] = "";
    if (book->seed >= 0) snprintf(origin, sizeof origin, ", seed %" PRId64, book->seed);
    report_summary(call, "book: %" PRIu64 " maze%s on %" PRIu64 " page%s%s; wrote %s", book->count,
                   book->count == 1 ? "" : "s", book->pages, book->pages == 1 ? "" : "s", origin,
                   output_name(call->operands[0]));
}

static mazeimg_status run(invocation *call)
{
    contents book = {0};
    mazeimg_status status = check_path(call, call->operands[0]);
    if (status == MAZEIMG_OK && has_option(call, "from")) status = load_given(call, &book);
    if (status == MAZEIMG_OK) status = read_settings(call, MAZEIMG_FOR_BOOK);
    if (status == MAZEIMG_OK) count_contents(&call->chosen, &book);
    if (status == MAZEIMG_OK)
        status = call->wants_json ? save_and_describe(call, &book) : save(call, &book);
    if (status == MAZEIMG_OK) report(call, &book);
    for (size_t i = 0; i < book.given_count; i++)
        mazeimg_maze_free(book.given[i]);
    free(book.given);
    return status;
}

const command book_command = {
    .name = "book",
    .operands = "OUT.pdf",
    .summary = "make a book of mazes to print, with the answers at the back",
    .details = "Writes numbered mazes, no two alike, as a PDF. --difficulty or --size may be a\n"
               "range, which rises from the first maze to the last; --grid, --generator and\n"
               "--shape may be lists, used in turn. A --seed always gives the same bytes.\n"
               "\n"
               "  mazeimg book book.pdf --count 50 --difficulty 1..8 --paper 6x9in\n"
               "  mazeimg book shapes.pdf --shape heart,star --per-page 4 --title Mazes\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = MAZEIMG_GROUP_BOOK | MAZEIMG_GROUP_CHOICE | MAZEIMG_GROUP_RECIPE |
              MAZEIMG_GROUP_ENDS | GROUPS_OF_STYLE | GROUP_GENERAL,
    .exceptions = "output fit unique",
    .run = run,
};
