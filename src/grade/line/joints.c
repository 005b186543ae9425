/* Each inked pixel spreads over those near it. Where two meet, their ink is close. */
#include "grade/line/joints.h"

#define NO_SOURCE UINT32_MAX

/* Corridors. */
static const double LONGEST_BREAK = 0.7;
static const double CORNER_CUT = 0.25; /* how far a line may run over the tip or corner of a wall */

static const double MOST_SLANT = 1.8; /* a crossing's length over that of a square one */
enum { DETOURS = 16 };                /* directions in which a way round a corner is looked for */

typedef struct {
    const sheet *page;
    const ink_map *ink;
    joint_list *joints;
    bool crosses_walls; /* it spreads over what is not bare floor, and otherwise over the floor */
    double reach;
    uint32_t *sources;
    index_list queue;
} spreading;

static bool is_clear_between(const sheet *page, position a, position b)
{
    const int steps = (int)ceil(2 * distance_between(a, b));
    const position way = direction_between(a, b);
    for (int i = 0; i <= steps; i++)
        if (!page->clearance[pixel_index(
                page, position_along(a, way, fmin(i / 2.0, distance_between(a, b))))])
            return false;
    return true;
}

static bool has_short_way_round(const sheet *page, position a, position b)
{
    const double length = CORNER_CUT * page->corridor + page->wall / 2;
    for (int i = 0; i < DETOURS; i++) {
        const position way = {cos(2 * M_PI * i / DETOURS), sin(2 * M_PI * i / DETOURS)},
                       from = position_along(a, way, length), to = position_along(b, way, length);
        if (is_clear_between(page, from, to) && is_clear_between(page, a, from) &&
            is_clear_between(page, to, b))
            return true;
    }
    return false;
}

static bool is_inked(const spreading *work, size_t pixel)
{
    return work->ink->pieces[pixel] != NO_PIECE;
}

/* The pen would not show there, as a red one does not on a red dot. */
static bool hides_ink(const spreading *work, size_t pixel)
{
    return contrast_of(work->page->own[pixel], work->ink->color) <= work->ink->threshold &&
           contrast_of(work->page->own[pixel], work->page->view.look.floor) > work->ink->threshold;
}

static bool is_source(const spreading *work, size_t pixel)
{
    const sheet *page = work->page;
    const uint32_t cell = page->cells[pixel];
    return is_inked(work, pixel) ||
           (work->crosses_walls &&
            (cell == page->view.ends[START].cell || cell == page->view.ends[END].cell) &&
            page->clearance[pixel] > CLEAR_OF_WALLS * page->corridor && hides_ink(work, pixel));
}

static uint32_t piece_at(const spreading *work, size_t source)
{
    if (is_inked(work, source)) return work->ink->pieces[source];
    return piece_of_dot(work->ink, work->page->cells[source] == work->page->view.ends[END].cell);
}

static bool meet(spreading *work, uint32_t one, uint32_t other)
{
    const sheet *page = work->page;
    const position a = pixel_middle(page, one), b = pixel_middle(page, other);
    if (work->crosses_walls) {
        if ((page->cells[one] == page->cells[other] && is_inked(work, one) &&
             is_inked(work, other)) ||
            !(is_inked(work, one) || is_inked(work, other)))
            return true;
        if (!is_clear_between(page, a, b) && !has_short_way_round(page, a, b))
            return index_list_push(&work->joints->crossings, one) &&
                   index_list_push(&work->joints->crossings, other);
    }
    if (page->cells[one] != NO_CELL && page->cells[other] != NO_CELL)
        sets_join(work->joints->lines, piece_at(work, one), piece_at(work, other));
    return true;
}

static bool may_enter(const spreading *work, uint32_t source, size_t pixel)
{
    const sheet *page = work->page;
    const int clearance = page->clearance[pixel];
    const bool is_passable =
        work->crosses_walls
            ? clearance == 0 || hides_ink(work, pixel) ||
                  contrast_of(page->answer[pixel], page->own[pixel]) > work->ink->threshold
            : clearance > 0 && page->cells[pixel] != NO_CELL && page->cells[source] != NO_CELL;
    return is_passable &&
           distance_between(pixel_middle(page, source), pixel_middle(page, pixel)) <=
               work->reach + (is_inked(work, source) ? 0 : CLEAR_OF_WALLS * page->corridor);
}

static bool spread(spreading *work)
{
    const sheet *page = work->page;
    bool ok = true;
    work->queue.count = 0;
    for (size_t i = 0; ok && i < page->count; i++) {
        work->sources[i] = is_source(work, i) ? (uint32_t)i : NO_SOURCE;
        ok = work->sources[i] == NO_SOURCE || index_list_push(&work->queue, (uint32_t)i);
    }
    for (size_t done = 0; ok && done < work->queue.count; done++) {
        const uint32_t source = work->sources[work->queue.items[done]];
        const position at = pixel_middle(page, work->queue.items[done]);
        for (unsigned side = 0; ok && side < SQUARE_SIDES; side++) {
            const size_t next =
                pixel_index(page, (position){at.x + side_moves[side].x, at.y + side_moves[side].y});
            if (work->sources[next] != NO_SOURCE) {
                ok = work->sources[next] <= source || meet(work, source, work->sources[next]);
            } else if (may_enter(work, source, next)) {
                work->sources[next] = source;
                ok = index_list_push(&work->queue, (uint32_t)next);
            }
        }
    }
    return ok;
}

/* The piece that comes closest to one side of a bridge, if that is within a break. */
static uint32_t piece_beside(const sheet *page, const ink_map *ink, uint32_t bridge, unsigned side)
{
    const curve wall =
        wall_curve(&page->view, grid_point_of(&page->view.board->cells, bridge), side);
    const position out = {side_moves[side].x, side_moves[side].y};
    const int32_t width = (int32_t)distance_between(wall.from, wall.to);
    for (int32_t away = 0; away < LONGEST_BREAK * page->corridor; away++) {
        for (int32_t i = 1; i < width; i++) {
            const size_t pixel =
                pixel_index(page, position_along(point_along(wall, i, width), out, away));
            if (ink->pieces[pixel] != NO_PIECE) return ink->pieces[pixel];
        }
    }
    return NO_PIECE;
}

/* A line goes straight on at a bridge, over or under it, whether or not the pen was lifted. */
static void join_at_bridges(const sheet *page, const ink_map *ink, set_entry *lines)
{
    const maze *board = page->view.board;
    for (uint32_t cell = 0; cell < board->cells.count; cell++) {
        for (unsigned side = NORTH; side <= EAST && is_bridge(board, cell); side++) {
            const uint32_t one = piece_beside(page, ink, cell, side),
                           other = piece_beside(page, ink, cell, side ^ 2);
            if (one != NO_PIECE && other != NO_PIECE) sets_join(lines, one, other);
        }
    }
}

bool find_joints(const sheet *page, const ink_map *ink, joint_list *joints)
{
    spreading work = {page, ink, joints, .reach = LONGEST_BREAK * page->corridor / 2,
                      .sources = calloc(page->count, sizeof *work.sources)};
    joints->lines = sets_new(piece_of_dot(ink, END) + 1);
    bool ok = work.sources && joints->lines && spread(&work);
    work.crosses_walls = true;
    work.reach = page->wall / 2 + MOST_SLANT * (ink->blur + 1) +
                 (MOST_SLANT - 1) * fmin(page->wall, page->corridor / 4) / 2;
    ok = ok && spread(&work);
    if (ok) join_at_bridges(page, ink, joints->lines);
    free(work.sources);
    free(work.queue.items);
    return ok;
}

void joints_release(joint_list *joints)
{
    free(joints->lines);
    free(joints->crossings.items);
}
