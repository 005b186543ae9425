/* mazeimg grade */
#include <inttypes.h>

#include "cli/commands/outputs.h"
#include "cli/grade/many.h"
#include "cli/options/given.h"
#include "cli/report/description.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

static mazeimg_status load_maze(invocation *call, const char *path, mazeimg_maze **maze)
{
    const mazeimg_solve_options *ends = call->chosen.search;
    mazeimg_context *context = call->context;
    mazeimg_picture *picture = NULL;
    mazeimg_maze *loaded = NULL;
    if ((ends->start_text && !ends->start) || (ends->end_text && !ends->end))
        return USAGE_ERROR(call, "--start and --end are cells or blocks here, as X,Y");
    mazeimg_status status = mazeimg_load_either(context, path, &picture, &loaded);
    if (status != MAZEIMG_OK) return status;
    if (picture && !mazeimg_picture_text(picture, &(size_t){0})) {
        set_error(call, "%s: it is a picture; 'mazeimg extract' makes a maze file of it", path);
        status = MAZEIMG_BAD_INPUT;
    } else {
        status = blame_input(
            call,
            picture ? mazeimg_maze_from_blocks(context, picture, ends, MAZEIMG_UNIT_BLOCK, maze)
                    : mazeimg_maze_change(context, loaded, NULL, 0, NULL, 0, ends->start, ends->end,
                                          maze),
            path);
    }
    mazeimg_picture_free(picture);
    mazeimg_maze_free(loaded);
    return status;
}

static mazeimg_status draw(invocation *call, const mazeimg_maze *maze, mazeimg_unit unit,
                           mazeimg_format format)
{
    const char *output = call->operands[1];
    mazeimg_picture *picture = NULL;
    mazeimg_status status = mazeimg_maze_draw_grade(call->context, maze, option_text(call, "moves"),
                                                    unit, call->chosen.style, &picture);
    defer_interrupts(call->context, output);
    if (status == MAZEIMG_OK) status = mazeimg_picture_save(call->context, picture, output, format);
    resume_interrupts();
    mazeimg_picture_free(picture);
    return status;
}

static void report(invocation *call, const mazeimg_grade *grade)
{
    const char *output = call->operands[1];
    char detail[96] = "";
    if (call->wants_json) {
        json_writer json = begin_json(stdout);
        put_grade(&json, grade);
        finish_json(&json, call);
    }
    if (grade->result == MAZEIMG_RESULT_SOLVED)
        snprintf(detail, sizeof detail,
                 " in %" PRId64 " step%s, and the shortest route has %" PRId64, grade->steps,
                 grade->steps == 1 ? "" : "s", grade->shortest);
    else if (grade->steps > 0)
        snprintf(detail, sizeof detail, ", with %d%% of the way done",
                 (int)(100 * grade->progress));
    report_summary(call, "%s: %s%s%s%s",
                   mazeimg_enum_name(MAZEIMG_ENUM_RESULT, (int32_t)grade->result), grade->reason,
                   detail, output ? "; wrote " : "", output ? output_name(output) : "");
    if (grade->result != MAZEIMG_RESULT_SOLVED) raise_exit_code(call, MAZEIMG_NO_ROUTE);
}

static mazeimg_status grade_one(invocation *call, mazeimg_unit unit)
{
    const char *input = call->operands[0], *output = call->operands[1];
    if (kind_of_file(input) == FOLDER)
        return USAGE_ERROR(call, "%s: it is a folder; --answers FILE grades a batch", input);
    mazeimg_maze *maze = NULL;
    mazeimg_grade grade;
    mazeimg_format format = MAZEIMG_FORMAT_AUTO;
    mazeimg_status status = read_settings(call, MAZEIMG_FOR_SOLVING);
    if (status == MAZEIMG_OK && output)
        status = choose_format(call, output, MAZEIMG_FORMAT_PNG, &format);
    if (status == MAZEIMG_OK && output) status = check_output(call, output, input);
    if (status == MAZEIMG_OK) status = load_maze(call, input, &maze);
    if (status == MAZEIMG_OK)
        status =
            blame_input(call,
                        mazeimg_maze_grade_moves(call->context, maze, option_text(call, "moves"),
                                                 unit, &grade, sizeof grade),
                        input);
    if (status == MAZEIMG_OK && output) status = draw(call, maze, unit, format);
    if (status == MAZEIMG_OK) report(call, &grade);
    mazeimg_maze_free(maze);
    return status;
}

static mazeimg_status grade_batch(invocation *call, mazeimg_unit unit)
{
    if (call->operand_count > 1)
        return USAGE_ERROR(call, "'%s' is one name too many: mazeimg grade DIR --answers FILE",
                           call->operands[1]);
    for (const given_value *each = call->given; each < call->given + call->given_count; each++)
        if (!(each->option->group & (GROUP_GRADE | GROUP_GENERAL)))
            return USAGE_ERROR(call,
                               "--%s does not apply: the batch's manifest describes its mazes",
                               each->option->name);
    return grade_many(call, call->operands[0], option_text(call, "answers"), unit);
}

static mazeimg_status run(invocation *call)
{
    int64_t unit = MAZEIMG_UNIT_AUTO;
    if (read_own(call, "unit", &unit)) return MAZEIMG_BAD_ARGUMENT;
    if (has_option(call, "moves") == has_option(call, "answers"))
        return USAGE_ERROR(call, "give either --moves for one maze, or --answers for a batch");
    return (has_option(call, "moves") ? grade_one : grade_batch)(call, (mazeimg_unit)unit);
}

const command grade_command = {
    .name = "grade",
    .operands = "MAZE|DIR [OUT]",
    .summary = "grade moves through a maze, or the answers to a batch",
    .details = "Grades moves through a maze file or a typed maze, and draws them to OUT. For a\n"
               "batch's folder it grades a file of JSON lines. Each has a maze's \"index\", and\n"
               "its \"moves\" or the path of its \"picture\" with a line drawn on it.\n"
               "\n"
               "  mazeimg grade maze.txt marked.png --moves 'right, right, down'\n"
               "  mazeimg grade test --answers answers.jsonl --json\n",
    .least_operands = 1,
    .most_operands = 2,
    .reads_first = true,
    .groups = GROUP_GRADE | MAZEIMG_GROUP_ENDS | GROUPS_OF_STYLE | GROUP_OUTPUT | GROUP_GENERAL,
    .exceptions = "hint walls",
    .run = run,
};
