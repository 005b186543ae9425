#include "cli/input/explain.h"

#include "cli/commands/outputs.h"
#include "cli/report/interrupt.h"
#include "cli/report/report.h"

static mazeimg_status explain(invocation *call, const mazeimg_reading *reading,
                              const mazeimg_picture *picture, const char *input)
{
    const char *path = option_text(call, "explain");
    mazeimg_picture *explanation = NULL;
    mazeimg_status status = blame_input(
        call,
        mazeimg_reading_explain(call->context, reading, picture, call->chosen.search, &explanation),
        input);
    if (status == MAZEIMG_OK) {
        defer_interrupts(call->context, path);
        status = mazeimg_picture_save(call->context, explanation, path,
                                      is_standard_output(path) ? MAZEIMG_FORMAT_PNG
                                                               : MAZEIMG_FORMAT_AUTO);
        resume_interrupts();
    }
    mazeimg_picture_free(explanation);
    return status;
}

mazeimg_status read_and_explain(invocation *call, const mazeimg_picture *picture, const char *input,
                                const char *output, mazeimg_reading **reading)
{
    const char *path = option_text(call, "explain");
    mazeimg_status status = path ? check_output(call, path, input) : MAZEIMG_OK;
    if (status == MAZEIMG_OK && path && output) status = check_distinct(call, path, output);
    if (status == MAZEIMG_OK)
        status = blame_input(
            call, mazeimg_picture_read(call->context, picture, call->chosen.search, reading),
            input);
    if (status != MAZEIMG_OK) return status;
    size_t count = 0;
    const mazeimg_point *candidates =
        mazeimg_reading_candidates(*reading, call->chosen.search->maze, &count);
    for (size_t i = 0; i < count && i < MOST_SUGGESTED_ENDS; i++)
        call->candidates[call->candidate_count++] = candidates[i];
    return path ? explain(call, *reading, picture, input) : MAZEIMG_OK;
}
