#include "render/style.h"

#include "core/text.h"
#include "image/type.h"

enum { LAST_COLOR = 0xFFFFFF };
enum { LONGEST_FIT = 1 << 20 };
enum { LEAST_PRINTABLE = 20 }; /* millimetres */
enum { PRINTED_CELL = 120 };   /* any would do, but this one rounds no wall's width far */

static const mazeimg_style default_style = {
    .size = sizeof default_style,
    .path_color = MAZEIMG_AUTO,
    .path_width = MAZEIMG_AUTO,
    .wall_color = MAZEIMG_AUTO,
    .floor_color = MAZEIMG_AUTO,
    .cell = MAZEIMG_AUTO,
    .wall_width = MAZEIMG_AUTO,
    .margin = MAZEIMG_AUTO,
    .paper_width = 210,
    .paper_height = 297,
    .hint = 1,
    .page_margin = MAZEIMG_AUTO,
};

void mazeimg_style_init(mazeimg_style *style, size_t size)
{
    options_export(style, size, &default_style, sizeof default_style);
}

static mazeimg_status check_page(mazeimg_context *context, const mazeimg_style *style)
{
    const point fit = {style->fit_width, style->fit_height};
    const position paper = paper_of(style);
    if ((unsigned)style->marks > MAZEIMG_MARKS_WORDS)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there are no marks %d", (int)style->marks);
    if ((fit.x || fit.y) && (min_int(fit.x, fit.y) < 1 || max_int(fit.x, fit.y) > LONGEST_FIT))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "to fit %dx%d, each side must be in 1..%d",
                    fit.x, fit.y, LONGEST_FIT);
    if (!(paper.x >= SMALLEST_PAPER && paper.y >= SMALLEST_PAPER &&
          fmax(paper.x, paper.y) <= LARGEST_PAPER))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "paper of %gx%g mm is not within %d..%d a side",
                    paper.x, paper.y, SMALLEST_PAPER, LARGEST_PAPER);
    const double widest = (fmin(paper.x, paper.y) - LEAST_PRINTABLE) / 2;
    if (style->page_margin != MAZEIMG_AUTO &&
        !(style->page_margin >= 0 && style->page_margin <= widest))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "on this paper, {page-margin} may be from 0 to %g mm, not %g", widest,
                    style->page_margin);
    if (style->title && check_lettering(context, style->title, "title"))
        return MAZEIMG_BAD_ARGUMENT;
    return style->caption ? check_lettering(context, style->caption, "caption") : MAZEIMG_OK;
}

mazeimg_status import_style(mazeimg_context *context, const mazeimg_style *given,
                            mazeimg_style *style)
{
    *style = default_style;
    if (options_import(context, style, sizeof *style, given, "style")) return MAZEIMG_BAD_ARGUMENT;
    if ((unsigned)style->theme > MAZEIMG_THEME_CONTRAST)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there is no theme %d", (int)style->theme);
    if (!(style->hint > 0 && style->hint <= 1))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "{hint} must be above 0, and at most 100%%");
    const struct {
        const char *name;
        int32_t value, least, most;
    } ranges[] = {
        {"path colour", style->path_color, 0, LAST_COLOR},
        {"path width", style->path_width, 1, LONGEST_LENGTH},
        {"wall colour", style->wall_color, 0, LAST_COLOR},
        {"floor colour", style->floor_color, MAZEIMG_NO_COLOR, LAST_COLOR},
        {"cell", style->cell, 1, LONGEST_LENGTH},
        {"wall width", style->wall_width, 1, LONGEST_LENGTH},
        {"margin", style->margin, 0, LONGEST_LENGTH},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        const int32_t value = ranges[i].value;
        if (value != MAZEIMG_AUTO && (value < ranges[i].least || value > ranges[i].most))
            return FAIL(context, MAZEIMG_BAD_ARGUMENT, "the %s %d is not in %d..%d", ranges[i].name,
                        value, ranges[i].least, ranges[i].most);
    }
    return check_page(context, style);
}

double proportions_for_room(position room)
{
    static const double MARKS_SHARE = 0.12; /* of the longer side */
    return fmin(fmax((room.y - MARKS_SHARE * fmax(room.x, room.y)) / room.x, 0.1), 10);
}

/* A seed's maze depends on it, so it heeds nothing else of the style. */
double proportions_to_fill(const mazeimg_style *style)
{
    static const double USUAL_MARGINS = 0.14; /* of the shorter side */
    const double margins = USUAL_MARGINS * fmin(style->paper_width, style->paper_height);
    if (style->fit_width > 0)
        return fmin(fmax((double)style->fit_height / style->fit_width, 0.01), 100);
    return proportions_for_room(
        (position){style->paper_width - margins, style->paper_height - margins});
}

void suit_style_to_print(mazeimg_style *style)
{
    if (style->marks == MAZEIMG_MARKS_AUTO) style->marks = MAZEIMG_MARKS_ARROWS;
    if (style->margin == MAZEIMG_AUTO && style->theme == MAZEIMG_THEME_LIGHT &&
        style->floor_color < 0)
        style->margin = 0;
    if (style->cell == MAZEIMG_AUTO && style->wall_width == MAZEIMG_AUTO &&
        style->path_width == MAZEIMG_AUTO && style->margin <= 0)
        style->cell = PRINTED_CELL;
    style->fit_width = style->fit_height = 0;
}

rgba route_color(const mazeimg_style *style)
{
    return rgba_from_color(style->path_color == MAZEIMG_AUTO ? ROUTE_RED : style->path_color);
}

bool mazeimg_paper_from_text(const char *text, double *width, double *height)
{
    static const char *const papers[][2] = {{"a3", "297x420mm"},
                                            {"a4", "210x297mm"},
                                            {"a5", "148x210mm"},
                                            {"letter", "215.9x279.4mm"},
                                            {"legal", "215.9x355.6mm"}};
    for (size_t i = 0; i < COUNT_OF(papers); i++)
        if (span_is((span){text, strlen(text)}, papers[i][0])) text = papers[i][1];
    const span whole = {text, strlen(text)}, size = {text, span_find(whole, "mMiI")};
    const size_t cross = span_find(size, "xX");
    const span unit = span_after(whole, size.length);
    return parse_length((span){text, cross}, unit, width) &&
           parse_length(span_after(size, cross + 1), unit, height);
}
