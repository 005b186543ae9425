/* A maze is made of a few signs that occur all over it. A caption has many signs, and a bar or a
 * column of numbers has its own in a line or two. */
#include "vision/readers/captions.h"

#include "vision/readers/comb.h"

enum { LEAST_SPREAD = 3 /* rows, and columns */ };

static const double LEAST_SHARE = 0.04; /* of the cells that are not paper */

uint8_t paper_sign(const sign_grid *text)
{
    uint32_t counts[MOST_SIGNS] = {0};
    uint8_t most = 0;
    for (int32_t y = 0; y < text->rows; y++) {
        const int32_t stride = y == 0 || y == text->rows - 1 ? 1 : max_int(text->columns - 1, 1);
        for (int32_t x = 0; x < text->columns; x += stride) {
            const uint8_t sign = text->signs[y * text->columns + x];
            if (++counts[sign] > counts[most]) most = sign;
        }
    }
    return most;
}

static void find_usual_signs(page_layout *all)
{
    const sign_grid *text = all->text;
    uint32_t counts[MOST_SIGNS] = {0}, spreads[AXES][MOST_SIGNS] = {{0}}, marked = 0;
    for (int axis = ACROSS; axis < AXES; axis++) {
        const point size = axis == ACROSS ? (point){text->columns, text->rows}
                                          : (point){text->rows, text->columns};
        for (int32_t line = 0; line < size.y; line++) {
            bool seen[MOST_SIGNS] = {false};
            for (int32_t i = 0; i < size.x; i++) {
                const uint8_t sign =
                    text->signs[axis == ACROSS ? line * size.x + i : i * size.y + line];
                spreads[axis][sign] += !seen[sign];
                seen[sign] = true;
                counts[sign]++, marked += sign != all->paper;
            }
        }
    }
    for (size_t sign = 0; sign < MOST_SIGNS; sign++) {
        all->is_usual[sign] = counts[sign] >= LEAST_SHARE * marked &&
                              spreads[ACROSS][sign] >= LEAST_SPREAD &&
                              spreads[DOWN][sign] >= LEAST_SPREAD;
        all->is_text |= all->is_usual[sign] && all->is_patterned[sign];
    }
}

/* Of the row (or for ACROSS, the column) `at`, as far as it lies level with the board: its cells of
 * usual signs, less the other letters that it has. Repeats and plain colours count for a little. */
static double worth_of_line(const page_layout *all, rect board, int axis, int32_t at)
{
    double worth = 0;
    bool seen[MOST_SIGNS] = {false};
    for (int32_t i = 0; i < (axis == ACROSS ? board.height : board.width); i++) {
        const point p = axis == ACROSS ? (point){at, board.y + i} : (point){board.x + i, at};
        const uint8_t sign = all->text->signs[p.y * all->text->columns + p.x];
        if (sign != all->paper)
            worth += all->is_usual[sign]                      ? 1
                     : all->is_patterned[sign] && !seen[sign] ? -2
                     : all->is_text                           ? 0.1
                                                              : 0.3;
        seen[sign] = true;
    }
    return worth;
}

/* Keeps the run of lines along one axis that is worth most. An empty line costs a little. */
static rect trim(const page_layout *all, rect board, int axis)
{
    const int32_t count = axis == ACROSS ? all->text->columns : all->text->rows;
    int32_t first = 0, last = count - 1;
    double best = 0, sum = 0;
    for (int32_t at = 0, from = 0; at < count; at++) {
        if (sum <= 0) sum = 0, from = at;
        sum += worth_of_line(all, board, axis, at) - 0.5;
        if (sum > best) best = sum, first = from, last = at;
    }
    return axis == ACROSS ? (rect){first, board.y, last - first + 1, board.height}
                          : (rect){board.x, first, board.width, last - first + 1};
}

void lay_out_page(page_layout *all)
{
    all->paper = paper_sign(all->text);
    all->board = (rect){0, 0, all->text->columns, all->text->rows};
    find_usual_signs(all);
    for (int pass = 0; pass < 2 * AXES; pass++)
        all->board = trim(all, all->board, pass % 2 ? ACROSS : DOWN);
}

static bool is_stray_letter(const page_layout *all, point p)
{
    const sign_grid *text = all->text;
    if (!rect_contains((rect){0, 0, text->columns, text->rows}, p) || rect_contains(all->board, p))
        return false;
    const uint8_t sign = text->signs[p.y * text->columns + p.x];
    return sign != all->paper && (all->is_text || all->is_patterned[sign]);
}

bool is_in_caption(const page_layout *all, point p)
{
    static const point near[] = {{0, 0}, {-2, 0}, {-1, 0}, {1, 0}, {2, 0}, {0, -1}, {0, 1}};
    /* Beside the board, the maze's own signs are more of the maze. */
    const bool is_beside = p.y >= all->board.y && p.y < all->board.y + all->board.height;
    size_t letters = 0;
    for (size_t i = 0; i < COUNT_OF(near) && is_stray_letter(all, p); i++) {
        const point at = point_plus(p, near[i]);
        letters +=
            is_stray_letter(all, at) &&
            !(is_beside && all->is_usual[all->text->signs[at.y * all->text->columns + at.x]]);
    }
    return letters > 1;
}
