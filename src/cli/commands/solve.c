/* mazeimg solve */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/commands/outputs.h"
#include "cli/input/input.h"
#include "cli/report/report.h"
#include "cli/solve/many.h"
#include "cli/solve/queries.h"

static void report(const invocation *call, const solve_job *job, uint32_t page_count)
{
    if (call->wants_json) {
        json_writer json = begin_json(stdout);
        if (page_count > 1) json_put_count(&json, "page", job->page.number);
        put_solution(&json, call, job);
        finish_json(&json, call);
    }
    size_t others = 0;
    char way[200], more[48] = "", cost[48] = "";
    mazeimg_route_summary(job->route, way, sizeof way);
    if (call->chosen.search->weights || call->chosen.search->weighted)
        snprintf(cost, sizeof cost, ", at a cost of %" PRIu64, mazeimg_route_cost(job->route));
    else if (call->chosen.search->diagonal)
        snprintf(cost, sizeof cost, ", with a length of %.2f", mazeimg_route_length(job->route));
    for (size_t i = 0; i < job->route_count; i++)
        others += job->routes[i] && job->routes[i] != job->route;
    if (others)
        snprintf(more, sizeof more, ", and %zu more maze%s", others, others == 1 ? "" : "s");
    report_summary(call, "solved: %s%s%s; %s%s", way, cost, more,
                   job->output ? "wrote "
                               : "to get the picture, add a name for it, such as solved.png",
                   job->output ? output_name(job->output) : "");
}

static mazeimg_status check_files(invocation *call, mazeimg_format *format)
{
    const char *input = call->operands[0], *output = call->operands[1];
    if (call->operand_count > 2)
        return USAGE_ERROR(call,
                           "'%s' is one name too many: mazeimg solve IN [OUT], or for many "
                           "inputs add --into DIR",
                           call->operands[2]);
    if (kind_of_file(input) == FOLDER) {
        set_error(call, "%s: it is a folder; --into DIR solves the pictures in it", input);
        return MAZEIMG_BAD_INPUT;
    }
    if (!output) return MAZEIMG_OK;
    mazeimg_status status = choose_format(call, output, MAZEIMG_FORMAT_PNG, format);
    if (status == MAZEIMG_OK) status = check_output(call, output, input);
    return status == MAZEIMG_OK && !may_write(output) ? cannot_write(call, output) : status;
}

/* Of several pages, the first that has a maze. */
static mazeimg_status solve_one(invocation *call)
{
    const char *input = call->operands[0];
    page_list pages = {0};
    mazeimg_format format = MAZEIMG_FORMAT_AUTO;
    mazeimg_status status = check_files(call, &format);
    if (status == MAZEIMG_OK) status = list_pages(call, input, &pages);
    bool goes_on = status == MAZEIMG_OK;
    for (uint32_t i = 0; goes_on; i++) {
        solve_job job = {format, input, call->operands[1], .page = pages.items[i]};
        const uint32_t page = job.page.number;
        call->error[0] = '\0';
        status = run_solve_job(call, &job);
        goes_on = status == MAZEIMG_NO_MAZE && i + 1 < pages.count;
        if (goes_on)
            warn_user(call, "page_skipped", "%s: page %" PRIu32 " has no maze", input, page);
        if (!goes_on && i + 1 < pages.count)
            warn_user(call, "more_pages",
                      "%s: this is page %" PRIu32 " of %" PRIu32
                      "; --page N takes another, and --into DIR all",
                      input, page, pages.total);
        if (status == MAZEIMG_OK) report(call, &job, pages.total);
        solve_job_release(&job);
    }
    free(pages.items);
    return status;
}

static mazeimg_status solve_into(invocation *call)
{
    int64_t format = MAZEIMG_FORMAT_AUTO, page = 0;
    if (has_option(call, "explain") || has_option(call, "output"))
        return USAGE_ERROR(call, "--%s names one file, and does not go with --into",
                           has_option(call, "explain") ? "explain" : "output");
    if (read_own(call, "format", &format) || read_own(call, "page", &page))
        return MAZEIMG_BAD_ARGUMENT;
    return solve_many(call, format ? (mazeimg_format)format : MAZEIMG_FORMAT_PNG);
}

static mazeimg_status run(invocation *call)
{
    const mazeimg_status status = read_settings(call, MAZEIMG_FOR_SOLVING);
    if (status != MAZEIMG_OK) return status;
    if (has_option(call, "queries")) return solve_queries(call);
    return (has_option(call, "into") ? solve_into : solve_one)(call);
}

const command solve_command = {
    .name = "solve",
    .operands = "IN [OUT]",
    .summary = "find and draw the route through a picture or a maze file",
    .details = "Finds each maze, its ends and the route, and draws that on a copy. IN is a\n"
               "picture, a PDF, a maze file or a maze typed as text. Without OUT it only\n"
               "reports. A point in a picture may also be like 25%,90%, or top-left.\n"
               "\n"
               "  mazeimg solve worksheet.jpg solved.png\n"
               "  mazeimg solve closed.png solved.png --start top-left --end 586,586\n"
               "  mazeimg solve scans book.pdf --into answers\n",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .reads_first = true,
    .groups = GROUP_MANY | MAZEIMG_GROUP_ENDS | MAZEIMG_GROUP_SEARCH | MAZEIMG_GROUP_PICTURE |
              GROUPS_OF_STYLE | GROUP_OUTPUT | GROUP_GENERAL,
    .sections =
        (const help_section[]){
            {"Most used", .options = "start end explain into json"},
            {"For a picture", .groups = MAZEIMG_GROUP_PICTURE},
            {"For a maze file or a typed maze (see 'mazeimg render --help')", "weights",
             MAZEIMG_GROUP_MAZE_STYLE, .names_only = true},
            {"For any input", .groups = GROUP_MANY | MAZEIMG_GROUP_SEARCH | GROUP_OUTPUT},
            {"Drawing any answer (see 'mazeimg render --help')", .groups = GROUPS_OF_STYLE,
             .names_only = true},
            {"General (see 'man mazeimg')", .groups = ~0U, .names_only = true},
            {0}},
    .run = run,
};
