#include "cli/groups.h"

#include <stdlib.h>

#include "cli/report.h"
#include "cli/values.h"

enum { LONGEST_LENGTH = 10000 };

static mazeimg_status usage_status(bool understood)
{
    return understood ? MAZEIMG_OK : MAZEIMG_BAD_ARGUMENT;
}

static bool read_crop(invocation *call, search_request *request)
{
    int32_t numbers[4];
    if (!has_option(call, OPTION_CROP)) return true;
    if (!parse_numbers(call, OPTION_CROP, call->values[OPTION_CROP], 4, numbers)) return false;
    request->crop = (mazeimg_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    request->options.crop = &request->crop;
    return true;
}

mazeimg_status read_search(invocation *call, search_request *request)
{
    mazeimg_solve_options *search = &request->options;
    mazeimg_solve_options_init(search, sizeof *search);
    search->via = request->via = calloc(call->via_count + 1, sizeof *request->via);
    if (!request->via) return memory_error(call);
    unsigned solver = search->solver, ink = search->ink;
    bool understood = read_point(call, OPTION_START, &request->start, &search->start) &&
                      read_point(call, OPTION_END, &request->end, &search->end) &&
                      read_choice(call, OPTION_SOLVER, MAZEIMG_SOLVER_BFS, &solver) &&
                      read_choice(call, OPTION_INK, MAZEIMG_INK_DARK, &ink) &&
                      read_integer(call, OPTION_THRESHOLD, 0, UINT8_MAX, &search->threshold) &&
                      read_crop(call, request);
    for (size_t i = 0; understood && i < call->via_count; i++)
        understood = parse_point(call, OPTION_VIA, call->vias[i], &request->via[i]);
    search->via_count = call->via_count;
    search->solver = (mazeimg_solver)solver;
    search->ink = (mazeimg_ink)ink;
    search->raw = has_option(call, OPTION_RAW);
    return usage_status(understood);
}

mazeimg_status read_style(invocation *call, mazeimg_style *style)
{
    mazeimg_style_init(style, sizeof *style);
    return usage_status(
        read_color(call, OPTION_PATH_COLOR, &style->path_color) &&
        read_integer(call, OPTION_PATH_WIDTH, 1, LONGEST_LENGTH, &style->path_width));
}

mazeimg_status read_limits(invocation *call)
{
    uint64_t pixels = 0;
    if (!read_count(call, OPTION_MAX_PIXELS, 1, MAZEIMG_LIMIT_CEILING, &pixels))
        return MAZEIMG_BAD_ARGUMENT;
    if (pixels) mazeimg_set_max_pixels(call->context, pixels);
    return MAZEIMG_OK;
}
