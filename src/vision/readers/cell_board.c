#include "vision/readers/cell_board.h"

#include "vision/readers/captions.h"
#include "vision/shapes/morphology.h"

enum { FURTHEST_END = 3 };                /* cells beyond the last wall */
enum { FAINT_LINE = 10, BOLD_LINE = 50 }; /* levels */

static const double LINED = 0.7; /* of a seam */

/* The box round the largest crowd of the usual wall, and the other walls that lie next to it. */
static bool find_walls_box(const sign_grid *text, const sign_meaning *meaning, rect *box)
{
    plane usual;
    regions crowds = {0};
    if (!plane_create(&usual, text->columns, text->rows)) return false;
    for (int32_t i = 0; i < text->columns * text->rows; i++)
        if (text->signs[i] == meaning->usual_wall)
            plane_set(&usual, i % text->columns, i / text->columns);
    grow_square(&usual, 1);
    const bool ok = find_regions(&crowds, &usual, JOIN_AT_CORNERS);
    region largest = {.area = 0};
    for (size_t i = 0; ok && i < crowds.count; i++)
        if (crowds.items[i].area > largest.area) largest = crowds.items[i];
    for (int32_t i = 0; i < text->columns * text->rows; i++) {
        const rect cell = {i % text->columns, i / text->columns, 1, 1};
        if (meaning->of[text->signs[i]] == SIGN_WALL &&
            rect_contains(largest.box, rect_corner(cell)))
            *box = rect_union(*box, cell);
    }
    regions_release(&crowds);
    plane_release(&usual);
    return ok;
}

/* Of the cells that are in `outer` and not in `inner`, which it holds. */
static double share_between(const sign_grid *text, rect inner, rect outer, uint8_t sign)
{
    double count = 0;
    for (point p = rect_corner(outer); p.y < outer.y + outer.height; p.y++) {
        for (p.x = outer.x; p.x < outer.x + outer.width; p.x++) {
            if (rect_contains(inner, p))
                p.x += inner.width - 1;
            else
                count += text->signs[p.y * text->columns + p.x] == sign;
        }
    }
    return count / (rect_area(outer) - rect_area(inner));
}

size_t count_ends(const sign_grid *text, const sign_meaning *meaning, rect cells)
{
    size_t count = 0;
    cells = rect_overlap(cells, (rect){0, 0, text->columns, text->rows});
    for (int32_t y = cells.y; y < cells.y + cells.height; y++)
        for (int32_t x = cells.x; x < cells.x + cells.width; x++)
            count += meaning->of[text->signs[y * text->columns + x]] == SIGN_END;
    return count;
}

/* Takes in the rows from the walls to each rare cell, if they are of the maze's usual signs. */
static rect reach_to_ends(const sign_grid *text, const sign_meaning *meaning, rect board)
{
    for (int32_t i = 0; i < text->columns * text->rows; i++) {
        const rect wider = rect_union(board, (rect){i % text->columns, i / text->columns, 1, 1});
        if (meaning->of[text->signs[i]] != SIGN_END || rect_area(wider) == rect_area(board) ||
            max_int(wider.width - board.width, wider.height - board.height) > FURTHEST_END)
            continue;
        if (share_between(text, board, wider, meaning->usual_floor) +
                share_between(text, board, wider, meaning->usual_wall) >
            0.6)
            board = wider;
    }
    return board;
}

typedef struct {
    const canvas *sheet;
    const cell_groups *groups;
    const sign_meaning *meaning;
    int32_t least; /* levels between a line and the cells */
} rule_search;

static tone tone_near(const canvas *sheet, point p, point move, int32_t times)
{
    const point at = {p.x + times * move.x, p.y + times * move.y};
    return tone_at(sheet, nearest_in_rect(canvas_rect(sheet), at));
}

/* Against the cell just beside it, since a page and a floor of nearly one colour share a group. */
static bool is_lined(const rule_search *search, rect seam)
{
    const point move = {seam.width == 1, seam.width != 1};
    int32_t lined = 0;
    for (int32_t i = 0; i < longer_side(seam); i++) {
        const point p = {seam.x + i * move.y, seam.y + i * move.x};
        const tone floor = tone_near(search->sheet, p, move, longer_side(seam) / 5 + 2);
        int32_t most = 0;
        for (int32_t off = -1; off <= 1; off++)
            most = max_int(most, tone_distance(tone_near(search->sheet, p, move, off), floor));
        lined += most > search->least;
    }
    return lined >= LINED * longer_side(seam);
}

/* Of the seams between two like cells of floor within a box of cells; `otherwise` if it has none.
 */
static double share_lined(const rule_search *search, rect cells, double otherwise)
{
    const cell_groups *groups = search->groups;
    const size_t columns = (size_t)groups->text.columns;
    double seams = 0, lined = 0;
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        const point at = {i % cells.width, i / cells.width};
        const size_t index = (size_t)(cells.y + at.y) * columns + (size_t)(cells.x + at.x);
        const uint8_t *sign = &groups->text.signs[index];
        const rect cell = cell_rect(&groups->grid, index, 0),
                   sides[] = {{cell.x, cell.y, 1, cell.height}, {cell.x, cell.y, cell.width, 1}};
        const bool is_alike[] = {at.x > 0 && *(sign - 1) == *sign,
                                 at.y > 0 && *(sign - columns) == *sign};
        for (int axis = ACROSS; axis < AXES; axis++) {
            if (!is_alike[axis] || !cell.width || search->meaning->of[*sign] == SIGN_WALL) continue;
            seams++;
            lined += is_lined(search, sides[axis]);
        }
    }
    return seams > 0 ? lined / seams : otherwise;
}

/* Grows a part of the board. A title bar or a margin has no lines, even in the floor's colour. */
static rect follow_lines(const rule_search *search, rect board, rect walls)
{
    const rect whole = {0, 0, search->groups->text.columns, search->groups->text.rows};
    for (size_t side = 0, idle = 0; idle < SQUARE_SIDES; side = (side + 1) % SQUARE_SIDES) {
        const point move = side_moves[side];
        const rect strip =
            rect_overlap(whole, (rect){move.x > 0 ? board.x + board.width : board.x + move.x,
                                       move.y > 0 ? board.y + board.height : board.y + move.y,
                                       move.x ? 1 : board.width, move.y ? 1 : board.height});
        const bool grows =
            strip.width && share_lined(search, strip, rect_overlap(strip, walls).width > 0) > RULED;
        if (grows) board = rect_union(board, strip);
        idle = grows ? 0 : idle + 1;
    }
    return board;
}

bool find_board(sketch *seen, const canvas *sheet, const cell_groups *groups,
                const sign_meaning *meaning)
{
    const rule_search faint = {sheet, groups, meaning, FAINT_LINE},
                      bold = {sheet, groups, meaning, BOLD_LINE};
    rect board = {0};
    if (!find_walls_box(&groups->text, meaning, &board)) return false;
    /* A lone wall has no floor within its box. */
    const rect middle =
        rect_overlap((rect){0, 0, groups->text.columns, groups->text.rows},
                     rect_grown(board, shorter_side(board) < 3 ? 2 : -shorter_side(board) / 4));
    const bool is_ruled =
        !groups->is_patterned[meaning->usual_floor] && share_lined(&faint, middle, 0) > RULED;
    if (is_ruled) board = follow_lines(&faint, middle, board);
    /* Glare may hide the lines of a photographed board. */
    if (!is_ruled || count_ends(&groups->text, meaning, board) < 2)
        board = reach_to_ends(&groups->text, meaning, board);
    seen->ruled = (float)share_lined(&bold, board, 0);
    seen->board = lattice_rect(&groups->grid, (position){board.x, board.y},
                               (position){board.x + board.width, board.y + board.height});
    return true;
}
