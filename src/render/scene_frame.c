/* Where a maze lies in its picture, and what stands round it: marks at its gaps, and a title. */
#include "render/scene.h"

/* Marks and titles keep to a share of the maze's longer side, so that they are legible however fine
 * it is, and marks are never smaller than a corridor. */
static const double MARK_SHARE = 0.035, TITLE_SHARE = 0.05;
static const double ARROW_CLEARANCE = 0.3, ARROW_LENGTH = 1.1, WORD_SIZE = 0.7; /* marks' sizes */
static const double TITLE_BAND = 1.8, TITLE_WIDTH = 0.94; /* its sizes; of the picture's width */
enum { SMALLEST_TYPE = 10 };                              /* pixels */

static const char *const end_words[] = {"START", "FINISH"};

typedef struct {
    position from, to;
} area;

/* Sides run clockwise, so the outside is on their left. */
static position way_out(const scene *view, scene_end end, position *gap)
{
    const grid *cells = &view->board->cells;
    const edge wall = cells->shape->side(cells, grid_point_of(cells, end.cell), end.gap);
    const double length = distance_between(wall.from, wall.to);
    const position out = {(wall.to.y - wall.from.y) / length, (wall.from.x - wall.to.x) / length};
    *gap = position_along(scene_place(view, halfway(wall.from, wall.to)), out, view->wall / 2.0);
    return out;
}

static area grown(area box, position at, double margin)
{
    return (area){{fmin(box.from.x, at.x - margin), fmin(box.from.y, at.y - margin)},
                  {fmax(box.to.x, at.x + margin), fmax(box.to.y, at.y + margin)}};
}

static bool covers_a_cell(const scene *view, area box)
{
    const grid *cells = &view->board->cells;
    const double reach = view->pitch * cells->shape->roominess / 2;
    for (uint32_t cell = 0; view->board->masked && cell < cells->count; cell++) {
        const position at =
            scene_place(view, cells->shape->centre(cells, grid_point_of(cells, cell)));
        if (is_present(view->board, cell) && at.x > box.from.x - reach && at.x < box.to.x + reach &&
            at.y > box.from.y - reach && at.y < box.to.y + reach)
            return true;
    }
    return false;
}

/* Returns false if there is no room for it in a bay of a shaped maze. */
static bool add_word(scene *view, size_t which, double mark, area *all)
{
    position gap;
    const position out = way_out(view, view->ends[which], &gap);
    const double size = fmin(fmax(WORD_SIZE * mark, SMALLEST_TYPE), LARGEST_TYPE);
    const position half = {size * text_width(end_words[which]) / 2, size * CAPITAL_HEIGHT / 2};
    const double away = ARROW_CLEARANCE * mark + fabs(out.x) * half.x + fabs(out.y) * half.y;
    const position middle = position_along(gap, out, away);
    const area box = {position_along(middle, half, -1), position_along(middle, half, 1)};
    if (covers_a_cell(view, box)) return false;
    view->captions[view->caption_count++] =
        caption_of(end_words[which], (position){box.from.x, box.to.y}, size);
    *all = grown(grown(*all, box.from, size / 3), box.to, size / 3);
    return true;
}

static void add_arrow(scene *view, size_t which, double mark, area *all)
{
    position gap;
    const position out = way_out(view, view->ends[which], &gap);
    position near = position_along(gap, out, ARROW_CLEARANCE * mark),
             far = position_along(near, out, ARROW_LENGTH * mark);
    while (mark > view->pitch / 2.0 && covers_a_cell(view, (area){far, far})) {
        mark *= 0.8;
        near = position_along(gap, out, ARROW_CLEARANCE * mark),
        far = position_along(near, out, ARROW_LENGTH * mark);
    }
    view->arrows[view->arrow_count++] = which == START ? (edge){far, near} : (edge){near, far};
    *all = grown(*all, far, mark / 2);
}

static area mark_gaps(scene *view, double mark, area all)
{
    for (size_t which = START; which <= END; which++) {
        if (view->ends[which].gap == NO_GAP) continue;
        if (view->marks == MAZEIMG_MARKS_ARROWS ||
            (view->marks == MAZEIMG_MARKS_WORDS && !add_word(view, which, mark, &all)))
            add_arrow(view, which, mark, &all);
    }
    return all;
}

void shift_scene(scene *view, position by)
{
    view->origin = position_along(view->origin, by, 1);
    for (size_t i = 0; i < view->caption_count; i++)
        view->captions[i].at = position_along(view->captions[i].at, by, 1);
    for (size_t i = 0; i < view->arrow_count; i++)
        view->arrows[i] = (edge){position_along(view->arrows[i].from, by, 1),
                                 position_along(view->arrows[i].to, by, 1)};
}

static void add_title(scene *view, const char *title, double side)
{
    const double size = fmin(fmin(fmax(TITLE_SHARE * side, SMALLEST_TYPE), LARGEST_TYPE),
                             TITLE_WIDTH * view->size.x / fmax(text_width(title), 1)),
                 band = ceil(TITLE_BAND * size);
    shift_scene(view, (position){0, band});
    view->size.y += band;
    view->captions[view->caption_count++] = caption_of(
        title, (position){(view->size.x - size * text_width(title)) / 2, band - size / 2}, size);
}

/* A word has no room within the maze, so an end that is a dot is named on a line below it. */
static void explain_dots(scene *view, double mark)
{
    static const char *const lines[] = {"START at the green dot", "FINISH at the red dot"};
    const double size = fmin(fmin(fmax(WORD_SIZE * mark, SMALLEST_TYPE), LARGEST_TYPE),
                             TITLE_WIDTH * view->size.x / text_width(lines[START]));
    for (size_t which = START; which <= END; which++) {
        if (view->ends[which].cell == NO_CELL || view->ends[which].gap != NO_GAP) continue;
        view->size.y += ceil(TITLE_BAND * size);
        const position at = {(view->size.x - size * text_width(lines[which])) / 2,
                             view->size.y - size / 2};
        view->captions[view->caption_count++] = caption_of(lines[which], at, size);
    }
}

/* What sticks out widens both sides alike, so that the maze stays in the middle. */
void frame_scene(scene *view, const mazeimg_style *style)
{
    const grid *cells = &view->board->cells;
    const double border = view->margin + view->wall / 2.0;
    view->origin = (position){border, border};
    view->caption_count = view->arrow_count = 0;
    view->padding = 0;
    const position far = scene_place(view, cells->shape->extent(cells)),
                   plain = {ceil(far.x + border), ceil(far.y + border)};
    const double side = fmax(far.x, far.y) - border,
                 mark = fmax(fmin(view->pitch * cells->shape->roominess, 3 * MARK_SHARE * side),
                             MARK_SHARE * side);
    const area all = mark_gaps(view, mark, (area){{0, 0}, plain});
    const position more = {ceil(fmax(-all.from.x, all.to.x - plain.x)),
                           ceil(fmax(-all.from.y, all.to.y - plain.y))};
    shift_scene(view, more);
    view->size = position_along(plain, more, 2);
    if (view->marks == MAZEIMG_MARKS_WORDS) explain_dots(view, mark);
    if (style->title && *style->title) add_title(view, style->title, side);
    if (!style->fit_width || view->size.x > style->fit_width || view->size.y > style->fit_height)
        return;
    if (view->blocks && !view->margin && !view->caption_count && !view->arrow_count &&
        !view->board->masked)
        view->padding = fmax(style->fit_width - view->size.x, style->fit_height - view->size.y);
    shift_scene(view, (position){floor((style->fit_width - view->size.x) / 2),
                                 floor((style->fit_height - view->size.y) / 2)});
    view->size = (position){style->fit_width, style->fit_height};
}
