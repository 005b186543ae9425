#include "render/style.h"

enum { LONGEST_LENGTH = 10000, LAST_COLOR = 0xFFFFFF };

static const mazeimg_style default_style = {
    .size = sizeof default_style,
    .path_color = MAZEIMG_AUTO,
    .path_width = MAZEIMG_AUTO,
    .wall_color = MAZEIMG_AUTO,
    .floor_color = MAZEIMG_AUTO,
    .cell = MAZEIMG_AUTO,
    .wall_width = MAZEIMG_AUTO,
    .margin = MAZEIMG_AUTO,
};

void mazeimg_style_init(mazeimg_style *style, size_t size)
{
    options_export(style, size, &default_style, sizeof default_style);
}

mazeimg_status import_style(mazeimg_context *context, const mazeimg_style *given,
                            mazeimg_style *style)
{
    *style = default_style;
    options_import(context, style, sizeof *style, given, "style");
    if ((unsigned)style->theme > MAZEIMG_THEME_CONTRAST)
        return FAIL(context, MAZEIMG_BAD_ARGUMENT, "there is no theme %d", (int)style->theme);
    const struct {
        const char *name;
        int32_t value, least, most;
    } ranges[] = {
        {"path colour", style->path_color, 0, LAST_COLOR},
        {"path width", style->path_width, 1, LONGEST_LENGTH},
        {"wall colour", style->wall_color, 0, LAST_COLOR},
        {"floor colour", style->floor_color, 0, LAST_COLOR},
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
    return MAZEIMG_OK;
}

rgba route_color(const mazeimg_style *style)
{
    return rgba_from_color(style->path_color == MAZEIMG_AUTO ? ROUTE_RED : style->path_color);
}

/* About a third of the corridor, and odd, so that the line has a middle pixel. */
int32_t overlay_width(const mazeimg_style *style, int32_t corridor)
{
    return style->path_width == MAZEIMG_AUTO ? corridor / 3 | 1 : style->path_width;
}
