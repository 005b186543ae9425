/* mazeimg book */
#include <inttypes.h>

#include "cli/commands/outputs.h"
#include "cli/options/given.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

enum { ANSWERS_A_PAGE = 4 };

static mazeimg_status check_path(invocation *call, const char *path)
{
    if (mazeimg_format_from_path(path) != MAZEIMG_FORMAT_PDF && !is_standard_output(path) &&
        !is_device_or_pipe(path))
        return USAGE_ERROR(call, "%s: a book is a PDF; name it NAME.pdf", path);
    const mazeimg_status status = check_output(call, path, NULL);
    return status == MAZEIMG_OK && !may_write(path) ? cannot_write(call, path) : status;
}

static void report(const invocation *call, const mazeimg_book *book, uint64_t count, uint64_t seed)
{
    const uint64_t pages = (count - 1) / (uint64_t)book->per_page + 1 +
                           (book->answers ? (count - 1) / ANSWERS_A_PAGE + 1 : 0);
    if (call->wants_json) {
        json_writer json = begin_json(stdout);
        json_put_count(&json, "count", count);
        json_put_count(&json, "pages", pages);
        json_put_count(&json, "seed", seed);
        finish_json(&json, call);
    }
    report_summary(
        call, "book: %" PRIu64 " maze%s on %" PRIu64 " page%s, seed %" PRIu64 "; wrote %s", count,
        count == 1 ? "" : "s", pages, pages == 1 ? "" : "s", seed, output_name(call->operands[0]));
}

static mazeimg_status run(invocation *call)
{
    const char *path = call->operands[0];
    mazeimg_status status = check_path(call, path);
    if (status == MAZEIMG_OK) status = read_settings(call, MAZEIMG_FOR_BOOK);
    if (status != MAZEIMG_OK) return status;
    const mazeimg_structs *chosen = &call->chosen;
    defer_interrupts(call->context, path);
    status = mazeimg_book_save(call->context, chosen->recipe, chosen->batch, chosen->style,
                               chosen->book, path);
    resume_interrupts();
    if (status == MAZEIMG_OK)
        report(call, chosen->book, chosen->batch->count, chosen->recipe->seed);
    return status;
}

const command book_command = {
    .name = "book",
    .operands = "OUT.pdf",
    .summary = "make a book of mazes to print, with the answers at the back",
    .details = "Writes numbered mazes, no two alike, as a PDF. --size may be a range, which\n"
               "grows from the first maze to the last; --grid and --generator may be lists,\n"
               "used in turn. With a --seed, the same command gives the same bytes.\n"
               "\n"
               "  mazeimg book book.pdf --count 50 --size 10x10..40x40 --title Mazes\n"
               "  mazeimg book hearts.pdf --shape heart --per-page 4 --paper letter\n",
    .least_operands = 1,
    .most_operands = 1,
    .groups = MAZEIMG_GROUP_BOOK | MAZEIMG_GROUP_CHOICE | MAZEIMG_GROUP_RECIPE |
              MAZEIMG_GROUP_ENDS | GROUPS_OF_STYLE | GROUP_GENERAL,
    .exceptions = "output fit unique",
    .run = run,
};
