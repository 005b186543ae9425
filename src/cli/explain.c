#include "cli/explain.h"

#include "cli/interrupt.h"
#include "cli/outputs.h"
#include "cli/report.h"

mazeimg_status explain_picture(invocation *call, const mazeimg_picture *picture,
                               const mazeimg_solve_options *search, const char *input,
                               const char *output)
{
    const char *path = call->values[OPTION_EXPLAIN];
    if (!path) return MAZEIMG_OK;
    mazeimg_picture *explanation = NULL;
    mazeimg_status status = check_output(call, path, input);
    if (status == MAZEIMG_OK && output) status = check_distinct(call, path, output);
    if (status == MAZEIMG_OK)
        status = blame_input(
            call, mazeimg_picture_explain(call->context, picture, search, &explanation), input);
    if (status == MAZEIMG_OK) {
        defer_interrupts(call->context);
        status = mazeimg_picture_save(call->context, explanation, path,
                                      is_standard_output(path) ? MAZEIMG_FORMAT_PNG
                                                               : MAZEIMG_FORMAT_AUTO);
        resume_interrupts();
    }
    mazeimg_picture_free(explanation);
    return status;
}
