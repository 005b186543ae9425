#include "cli/commands/targets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands/outputs.h"
#include "cli/report/description.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

/* Puts `suffix` before the path's extension. */
static mazeimg_status append(invocation *call, target_list *targets, const char *path,
                             const char *suffix, target added)
{
    target *items = realloc(targets->items, (targets->count + 1) * sizeof *items);
    if (items) targets->items = items;
    const size_t capacity = strlen(path) + strlen(suffix) + 1;
    added.path = items ? malloc(capacity) : NULL;
    if (!added.path) return memory_error(call);
    const char *dot = strrchr(path, '.');
    if (!dot || strchr(dot, '/')) dot = path + strlen(path);
    snprintf(added.path, capacity, "%.*s%s%s", (int)(dot - path), path, suffix, dot);
    items[targets->count++] = added;
    return MAZEIMG_OK;
}

mazeimg_status add_target(invocation *call, target_list *targets, const char *path,
                          mazeimg_format format)
{
    const bool shows_route = can_show_route(format);
    const mazeimg_status status = append(
        call, targets, path, "", (target){NULL, format, shows_route && has_option(call, "solved")});
    if (status != MAZEIMG_OK || !shows_route || !has_option(call, "answer")) return status;
    if (is_standard_output(path))
        return USAGE_ERROR(
            call, "--answer writes a second file beside the first; name a file, or use --solved");
    return append(call, targets, path, "-solved", (target){NULL, format, true});
}

mazeimg_status add_named_targets(invocation *call, target_list *targets, size_t first,
                                 mazeimg_format streamed)
{
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = first; status == MAZEIMG_OK && (i < call->operand_count || i == first); i++) {
        const char *path = i < call->operand_count ? call->operands[i] : "-";
        mazeimg_format format;
        status = choose_format(call, path, streamed, &format);
        if (status == MAZEIMG_OK) status = add_target(call, targets, path, format);
    }
    return status;
}

mazeimg_status check_targets(invocation *call, const target_list *targets, const char *input)
{
    mazeimg_status status = MAZEIMG_OK;
    for (size_t at = 0; at < targets->count; at++) {
        const target *each = &targets->items[at];
        if (status == MAZEIMG_OK) status = check_output(call, each->path, input);
        for (const target *other = targets->items; status == MAZEIMG_OK && other < each; other++)
            status = check_distinct(call, each->path, other->path);
    }
    return status;
}

/* A maze with no route is still drawn, since that is how its author finds the fault. */
static mazeimg_status find_route(invocation *call, const mazeimg_maze *maze, mazeimg_route **route)
{
    const mazeimg_status status = mazeimg_maze_solve(call->context, maze, NULL, route);
    if (status != MAZEIMG_NO_ROUTE && status != MAZEIMG_NO_ENDS) return status;
    report_warning(call, mazeimg_status_code(status),
                   "the maze has no route to draw; 'mazeimg check' says why");
    return MAZEIMG_OK;
}

mazeimg_status write_targets(invocation *call, const target_list *targets, const mazeimg_maze *maze,
                             const mazeimg_style *style)
{
    bool any_solved = false;
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < targets->count; i++) {
        const target *each = &targets->items[i];
        any_solved |= each->solved;
        status = mazeimg_maze_preflight(call->context, maze, style, each->path, each->format);
    }
    mazeimg_route *route = NULL;
    if (status == MAZEIMG_OK && any_solved) status = find_route(call, maze, &route);
    if (status == MAZEIMG_OK && !any_solved) warn_of_idle_answers(call);
    for (size_t i = 0; status == MAZEIMG_OK && i < targets->count; i++) {
        const target *each = &targets->items[i];
        defer_interrupts(call->context, each->path);
        status = mazeimg_maze_save(call->context, maze, each->solved ? route : NULL, style,
                                   each->path, each->format);
        resume_interrupts();
    }
    mazeimg_route_free(route);
    return status;
}

mazeimg_status write_and_report(invocation *call, const target_list *targets,
                                const mazeimg_maze *maze, const mazeimg_style *style,
                                const char *deed)
{
    mazeimg_description facts;
    mazeimg_status status = mazeimg_maze_describe(call->context, maze, &facts, sizeof facts);
    if (status == MAZEIMG_OK) status = write_targets(call, targets, maze, style);
    if (status != MAZEIMG_OK) return status;
    if (call->wants_json) {
        json_writer json = begin_json(stdout);
        json_put_description(&json, &facts);
        finish_json(&json, call);
    }
    char title[TITLE_CAPACITY], files[ERROR_CAPACITY / 2];
    report_summary(call, "%s: %s; wrote %s", deed, maze_title(&facts, title),
                   list_targets(targets, files, sizeof files));
    return MAZEIMG_OK;
}

const char *list_targets(const target_list *targets, char *text, size_t capacity)
{
    text[0] = '\0';
    for (size_t i = 0, used = 0; i < targets->count && used < capacity; i++)
        used += (size_t)snprintf(text + used, capacity - used, "%s%s", i ? ", " : "",
                                 output_name(targets->items[i].path));
    return text;
}

void targets_release(target_list *targets)
{
    for (size_t i = 0; i < targets->count; i++)
        free(targets->items[i].path);
    free(targets->items);
}
