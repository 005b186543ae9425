#include "viewer/terminal/colors.h"

#include <curses.h>

enum { CUBE_START = 16, CUBE_SIDE = 6, GREYS_START = 232, INDEXED_COLORS = 256 };
enum { DIRECT_COLORS = 1 << 24, MIDDLE_GREY = 128, NO_COLOR = -1 };

static uint8_t cube_level(int place)
{
    return (uint8_t)(place ? 55 + 40 * place : 0);
}

/* xterm's, from CUBE_START on. Those before it are the user's to choose. */
static rgba indexed_color(int index)
{
    if (index >= GREYS_START) return rgba_grey((uint8_t)(8 + 10 * (index - GREYS_START)));
    const int place = index - CUBE_START;
    return (rgba){cube_level(place / CUBE_SIDE / CUBE_SIDE),
                  cube_level(place / CUBE_SIDE % CUBE_SIDE), cube_level(place % CUBE_SIDE), OPAQUE};
}

/* The cube's dark levels are far apart, and by distance alone a dark blue would turn teal. */
static uint32_t mismatch(int index, rgba wanted)
{
    const rgba offered = indexed_color(index);
    const int greener = (offered.g - offered.b) - (wanted.g - wanted.b);
    return rgba_distance(offered, wanted) + (uint32_t)(greener * greener);
}

/* `taken` is a colour that this one must differ from, or NO_COLOR. */
static int nearest_color(rgba wanted, int available, int taken)
{
    if (available >= DIRECT_COLORS) return wanted.r << 16 | wanted.g << 8 | wanted.b;
    int best = NO_COLOR;
    for (int index = CUBE_START; index < INDEXED_COLORS; index++)
        if (index != taken &&
            (best == NO_COLOR || mismatch(index, wanted) < mismatch(best, wanted)))
            best = index;
    return best;
}

/* The nearest of eight colours would make the floor and the search on it the same. */
static terminal_colors choose_basic_colors(mazeimg_theme chosen)
{
    static const struct {
        int floor, wall, pattern, frontier;
    } basics[] = {
        [MAZEIMG_THEME_LIGHT] = {COLOR_WHITE, COLOR_BLACK, COLOR_BLUE, COLOR_YELLOW},
        [MAZEIMG_THEME_DARK] = {COLOR_BLACK, COLOR_WHITE, COLOR_BLUE, COLOR_YELLOW},
        [MAZEIMG_THEME_BLUEPRINT] = {COLOR_BLUE, COLOR_WHITE, COLOR_BLACK, COLOR_YELLOW},
        [MAZEIMG_THEME_CONTRAST] = {COLOR_BLACK, COLOR_YELLOW, COLOR_WHITE, COLOR_BLUE},
    };
    terminal_colors colors = {.fill = {[LOOK_OUTSIDE] = basics[chosen].floor,
                                       [LOOK_FLOOR] = basics[chosen].floor,
                                       [LOOK_WALL] = basics[chosen].wall,
                                       [LOOK_PATTERN] = basics[chosen].pattern,
                                       [LOOK_WEIGHTED] = basics[chosen].floor,
                                       [LOOK_FRONTIER] = basics[chosen].frontier,
                                       [LOOK_ROUTE] = COLOR_RED,
                                       [LOOK_HEAD] = COLOR_MAGENTA,
                                       [LOOK_START] = COLOR_GREEN,
                                       [LOOK_END] = COLOR_RED,
                                       [LOOK_CHECKPOINT] = COLOR_MAGENTA}};
    for (size_t shade = 0; shade < HEAT_STOPS; shade++)
        colors.fill[LOOK_VISITED + shade] = COLOR_CYAN;
    for (size_t look = 0; look < LOOK_COUNT; look++) {
        const bool is_light = colors.fill[look] & COLOR_GREEN;
        colors.text[look] = is_light ? COLOR_BLACK : COLOR_WHITE;
    }
    return colors;
}

terminal_colors choose_colors(mazeimg_theme chosen, int available)
{
    if (available < INDEXED_COLORS) return choose_basic_colors(chosen);
    terminal_colors colors;
    rgba wanted[LOOK_COUNT];
    look_colors(chosen, wanted);
    for (size_t look = 0; look < LOOK_COUNT; look++) {
        const bool is_light = rgba_luma(wanted[look]) >= MIDDLE_GREY;
        colors.fill[look] = nearest_color(wanted[look], available,
                                          look > LOOK_FLOOR ? colors.fill[LOOK_FLOOR] : NO_COLOR);
        colors.text[look] = nearest_color(rgba_grey(is_light ? 0 : UINT8_MAX), available, NO_COLOR);
    }
    return colors;
}
