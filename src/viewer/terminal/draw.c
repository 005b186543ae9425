#include "viewer/terminal/console.h"

#include "viewer/status.h"
#include "viewer/terminal/colors.h"

#define UPPER_HALF_BLOCK L'▀'

/* Without colour these tell the looks apart. With it they are drawn in the colour behind them, so
 * that squares are solid in any font and a copy of the screen's text still shows the maze. */
static const wchar_t unicode_glyphs[] = L"  █▓~░····•@   ", ascii_glyphs[] = L"  #%~+....*@   ";
_Static_assert(COUNT_OF(ascii_glyphs) == LOOK_COUNT + 1, "a glyph for each look");

typedef struct {
    const terminal_screen *screen;
    const viewer *self;
    terminal_colors colors;
    uint32_t head;
} painter;

static void put(const painter *brush, wchar_t glyph, int front, int back, attr_t style)
{
    cchar_t character;
    int pair = brush->screen->has_color ? max_int(alloc_pair(front, back), 0) : 0;
    setcchar(&character, (const wchar_t[]){glyph, 0}, style, 0, &pair);
    add_wch(&character);
}

static bool has_cursor(const viewer *self, point square)
{
    return self->shows_cursor && same_point(square, self->cursor);
}

/* Two squares share the character, so there is room for colours only. */
static void draw_halves(const painter *brush, point dot)
{
    int fills[2];
    for (int32_t half = 0; half < 2; half++) {
        const point square = square_under(&brush->self->view, (point){dot.x, dot.y + half});
        fills[half] =
            brush->colors
                .fill[has_cursor(brush->self, square) ? LOOK_HEAD
                                                      : look_at(brush->self, brush->head, square)];
    }
    put(brush, fills[0] == fills[1] ? L' ' : UPPER_HALF_BLOCK, fills[0], fills[1], A_NORMAL);
}

/* A stop's label in the middle of its square, or the cursor's brackets at its sides; else 0. */
static wchar_t text_at(const viewer *self, point square, point dot)
{
    const point size = square_dots(&self->view);
    const point inside = point_minus(dot, dot_of_square(&self->view, square));
    const char label = label_at(self, square);
    if (label && inside.x == (size.x - 1) / 2 && inside.y / 2 == (size.y / 2 - 1) / 2) return label;
    if (!has_cursor(self, square)) return 0;
    if (size.x == 1) return L'X';
    return inside.x == 0 ? L'[' : inside.x == size.x - 1 ? L']' : 0;
}

static void draw_whole(const painter *brush, point dot)
{
    const point square = square_under(&brush->self->view, dot);
    const square_look look = look_at(brush->self, brush->head, square);
    const wchar_t text = text_at(brush->self, square, dot);
    const int fill = brush->colors.fill[look];
    if (text)
        put(brush, text, brush->colors.text[look], fill, A_BOLD);
    else if (weight_at(brush->self, square) > 1 && look < LOOK_ROUTE)
        put(brush, weight_at(brush->self, square) == HEAVIEST ? L'=' : L'~',
            brush->colors.text[look], fill, A_NORMAL);
    else
        put(brush, (brush->screen->has_unicode ? unicode_glyphs : ascii_glyphs)[look], fill, fill,
            A_NORMAL);
}

static void draw_board(const painter *brush)
{
    const viewer *self = brush->self;
    const point area = view_area(&self->view);
    const bool halves = square_dots(&self->view).y == 1;
    for (int32_t row = 0; row < area.y; row++) {
        move(row, 0);
        for (int32_t column = 0; column < area.x; column++)
            (halves ? draw_halves : draw_whole)(brush, (point){column, 2 * row});
    }
}

/* Fills `width` columns, cutting the text short if need be. */
static void draw_text(point at, int32_t width, const char *text, attr_t style)
{
    attr_set(style, 0, NULL);
    mvprintw(at.y, at.x, "%-*.*s", width, width, text);
    attr_set(A_NORMAL, 0, NULL);
}

static void draw_swatch(const painter *brush, swatch shown)
{
    const int fill = brush->colors.fill[shown.look];
    const wchar_t glyph = (brush->screen->has_unicode ? unicode_glyphs : ascii_glyphs)[shown.look];
    put(brush, shown.label ? shown.label : glyph,
        shown.label || shown.look == LOOK_WEIGHTED ? brush->colors.text[shown.look] : fill, fill,
        A_NORMAL);
}

static void draw_legend(const painter *brush, int32_t row, int32_t room)
{
    int32_t used = 0;
    for (const legend_entry *each = legend; each->name; each++) {
        swatch swatches[MOST_SWATCHES];
        const size_t count = list_swatches(brush->self, each->look, swatches);
        move(row, used);
        used += (int32_t)(count + strlen(each->name)) + 3;
        if (used - 1 > room) return;
        for (size_t i = 0; i < count; i++)
            draw_swatch(brush, swatches[i]);
        printw(" %s", each->name);
    }
}

static void draw_at_right(const viewer *self, int32_t row, const char *text, attr_t style)
{
    const point area = view_area(&self->view);
    const int32_t width = min_int((int32_t)strlen(text), area.x);
    draw_text((point){area.x - width, area.y + row}, width, text, style);
}

/* The size goes on whichever line has room for it. */
static void draw_status(const painter *brush)
{
    enum { LEGEND_ROW = 3 };
    const viewer *self = brush->self;
    status_lines lines;
    describe_viewer(self, &lines);
    const char *const texts[STATUS_ROWS] = {lines.run, lines.results[0], lines.results[1], "",
                                            lines.hint};
    const attr_t styles[STATUS_ROWS] = {A_REVERSE,
                                        [STATUS_ROWS - 1] = self->note[0] ? A_BOLD : A_NORMAL};
    const point area = view_area(&self->view);
    bool placed = false;
    for (int32_t i = 0; i < STATUS_ROWS; i++) {
        draw_text((point){0, area.y + i}, area.x, texts[i], styles[i]);
        if (placed || i == LEGEND_ROW || strlen(texts[i]) + 2 + strlen(lines.size) > (size_t)area.x)
            continue;
        draw_at_right(self, i, lines.size, styles[i]);
        placed = true;
    }
    draw_legend(brush, area.y + LEGEND_ROW, area.x - (int32_t)strlen(lines.cursor));
    draw_at_right(self, LEGEND_ROW, lines.cursor, A_NORMAL);
}

static void draw_help(const viewer *self)
{
    enum { INPUT_WIDTH = 27, HELP_WIDTH = 76, FRAME_ROWS = 4 };
    int32_t count = 0;
    while (help_lines[count].input)
        count++;
    const point area = view_area(&self->view);
    const int32_t width = min_int(HELP_WIDTH, area.x);
    point at = {(area.x - width) / 2, max_int((area.y - count - FRAME_ROWS) / 2, 0)};
    draw_text(at, width, "  Keys and mouse", A_REVERSE);
    for (int32_t i = -1; i <= count; i++) {
        char text[STATUS_CAPACITY] = "";
        if (i >= 0 && i < count)
            snprintf(text, sizeof text, "  %-*s%s", INPUT_WIDTH, help_lines[i].input,
                     help_lines[i].action);
        at.y++;
        draw_text(at, width, text, A_NORMAL);
    }
    draw_text((point){at.x, at.y + 1}, width, "  Esc or ? closes this help.", A_REVERSE);
}

void draw_viewer(const terminal_screen *screen, const viewer *self)
{
    const painter brush = {screen, self, choose_colors(self->theme, COLORS),
                           recording_head(&self->run)};
    draw_board(&brush);
    draw_status(&brush);
    if (self->shows_help) draw_help(self);
    refresh();
}
