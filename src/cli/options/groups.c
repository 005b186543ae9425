#include "cli/options/groups.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "cli/input/input.h"
#include "cli/options/values.h"
#include "cli/report/report.h"

enum { LONGEST_LENGTH = 10000 };

static bool read_crop(invocation *call, search_request *request)
{
    int32_t numbers[4];
    if (!has_option(call, OPTION_CROP)) return true;
    if (!parse_numbers(call, OPTION_CROP, call->values[OPTION_CROP], 4, numbers)) return false;
    request->crop = (mazeimg_rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    request->options.crop = &request->crop;
    return true;
}

/* Percentages and names are left to the library, which knows the picture. */
static bool needs_picture(const char *text)
{
    return text && (isalpha((unsigned char)text[0]) || strchr(text, '%'));
}

static bool read_end(invocation *call, option_id id, mazeimg_point *storage,
                     const mazeimg_point **chosen, const char **text)
{
    *text = call->values[id];
    return needs_picture(*text) || read_point(call, id, storage, chosen);
}

static bool read_vias(invocation *call, search_request *request)
{
    size_t *count = &request->options.via_count;
    for (size_t i = 0; i < call->repeat_count; i++) {
        if (call->repeats[i].id != OPTION_VIA) continue;
        const char *text = request->via_text[*count] = call->repeats[i].text;
        if (needs_picture(text))
            request->options.via = NULL;
        else if (!parse_point(call, OPTION_VIA, text, &request->via[*count]))
            return false;
        ++*count;
    }
    return true;
}

static bool read_solvers(invocation *call, search_request *request)
{
    unsigned listed[MAZEIMG_MAX_RACERS];
    if (has_option(call, OPTION_WEIGHTS) || has_option(call, OPTION_WEIGHTED))
        request->options.solver = MAZEIMG_SOLVER_DIJKSTRA;
    if (!read_choices(call, OPTION_SOLVER, listed, MAZEIMG_MAX_RACERS, &request->solver_count))
        return false;
    for (size_t i = request->solver_count; i-- > 0;)
        request->options.solver = request->solvers[i] = (mazeimg_solver)listed[i];
    return request->solver_count < 2 || request->may_race ||
           refuse_value(call, OPTION_SOLVER, call->values[OPTION_SOLVER],
                        "one solver; 'mazeimg animate' races several");
}

static mazeimg_status read_weights(invocation *call, search_request *request)
{
    const char *path = call->values[OPTION_WEIGHTS];
    const mazeimg_status status =
        path ? load_input(call, path, &request->weights, NULL) : MAZEIMG_OK;
    request->options.weights = request->weights;
    request->options.weighted = has_option(call, OPTION_WEIGHTED);
    return status;
}

void search_release(search_request *request)
{
    mazeimg_picture_free(request->weights);
    free(request->via);
    free(request->via_text);
}

mazeimg_status read_search(invocation *call, search_request *request)
{
    mazeimg_solve_options *search = &request->options;
    mazeimg_solve_options_init(search, sizeof *search);
    search->via = request->via = calloc(call->repeat_count + 1, sizeof *request->via);
    search->via_text = request->via_text =
        calloc(call->repeat_count + 1, sizeof *request->via_text);
    if (!request->via || !request->via_text) return memory_error(call);
    unsigned ink = search->ink;
    int32_t maze = 0;
    const bool understood =
        read_end(call, OPTION_START, &request->start, &search->start, &search->start_text) &&
        read_end(call, OPTION_END, &request->end, &search->end, &search->end_text) &&
        read_integer(call, OPTION_MAZE, 1, INT32_MAX, &maze) && read_solvers(call, request) &&
        read_choice(call, OPTION_INK, &ink) &&
        read_integer(call, OPTION_THRESHOLD, 0, UINT8_MAX, &search->threshold) &&
        read_crop(call, request) && read_vias(call, request);
    search->maze = (size_t)maze;
    search->ink = (mazeimg_ink)ink;
    search->raw = has_option(call, OPTION_RAW);
    return understood ? read_weights(call, request) : MAZEIMG_BAD_ARGUMENT;
}

static bool read_fit(invocation *call, mazeimg_style *style)
{
    const char *text = call->values[OPTION_FIT];
    mazeimg_point size = {0, 0};
    if (text && (parse_size(text, &size) == 0 || size.x < 1 || size.y < 1 || size.x == INT32_MAX ||
                 size.y == INT32_MAX))
        return refuse_value(call, OPTION_FIT, text, "WxH in pixels, such as 640x360");
    style->fit_width = size.x;
    style->fit_height = size.y;
    return true;
}

static bool read_paper(invocation *call, mazeimg_style *style)
{
    const char *text = call->values[OPTION_PAPER];
    return !text || mazeimg_paper_from_text(text, &style->paper_width, &style->paper_height) ||
           refuse_value(call, OPTION_PAPER, text, "a4, a5, letter, or a size such as 148x210mm");
}

mazeimg_status read_style(invocation *call, mazeimg_style *style)
{
    mazeimg_style_init(style, sizeof *style);
    unsigned theme = style->theme, marks = style->marks;
    const bool understood =
        read_color(call, OPTION_PATH_COLOR, &style->path_color) &&
        read_integer(call, OPTION_PATH_WIDTH, 1, LONGEST_LENGTH, &style->path_width) &&
        read_choice(call, OPTION_THEME, &theme) &&
        read_integer(call, OPTION_CELL, 1, LONGEST_LENGTH, &style->cell) &&
        read_integer(call, OPTION_WALL_WIDTH, 1, LONGEST_LENGTH, &style->wall_width) &&
        read_integer(call, OPTION_MARGIN, 0, LONGEST_LENGTH, &style->margin) &&
        read_color(call, OPTION_WALL_COLOR, &style->wall_color) &&
        read_color(call, OPTION_FLOOR_COLOR, &style->floor_color) &&
        read_choice(call, OPTION_MARKS, &marks) && read_fit(call, style) && read_paper(call, style);
    style->marks = (mazeimg_marks)marks;
    style->closed = has_option(call, OPTION_CLOSED);
    style->title = call->values[OPTION_TITLE];
    style->theme = (mazeimg_theme)theme;
    style->heat = has_option(call, OPTION_HEAT);
    style->blocks = has_option(call, OPTION_BLOCKS);
    return usage_status(understood);
}

mazeimg_status read_limits(invocation *call, mazeimg_context *context)
{
    uint64_t pixels = 0, cells = 0;
    const bool understood =
        read_count(call, OPTION_MAX_PIXELS, 1, MAZEIMG_PIXEL_CEILING, &pixels) &&
        read_count(call, OPTION_MAX_CELLS, 1, MAZEIMG_CELL_CEILING, &cells);
    if (pixels) mazeimg_context_set_max_pixels(context, pixels);
    if (cells) mazeimg_context_set_max_cells(context, cells);
    return usage_status(understood);
}

mazeimg_status refuse_group(invocation *call, option_group group, const char *reason)
{
    for (option_id id = 0; id < OPTION_COUNT; id++)
        if (options[id].group == group && has_option(call, id))
            return USAGE_ERROR(call, "--%s does not apply: %s", options[id].name, reason);
    return MAZEIMG_OK;
}

mazeimg_status refuse_options_of_other_input(invocation *call, bool is_picture)
{
    return is_picture ? refuse_group(call, GROUP_MAZE_STYLE,
                                     "the input is a picture, which keeps its own look")
                      : refuse_group(call, GROUP_PICTURE, "there is no picture to read");
}

void warn_of_idle_answers(invocation *call)
{
    if (has_option(call, OPTION_SOLVED) || has_option(call, OPTION_ANSWER))
        report_warning(call, "idle_option",
                       "--solved and --answer draw on still pictures, and none is written");
}
