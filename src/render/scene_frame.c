/* Where a maze lies in its picture, and what stands round it: marks and pictures at its ends, a
 * title and a caption. */
#include "render/end_pictures.h"
#include "render/gap_sides.h"

/* Marks and titles keep to a share of the maze's longer side, so that they are legible however fine
 * it is, and marks on a screen are never smaller than a corridor. */
static const double MARK_SHARE = 0.035, TITLE_SHARE = 0.05, CAPTION_SHARE = 0.036;
static const double ARROW_CLEARANCE = 0.3, ARROW_LENGTH = 1.1, WORD_SIZE = 0.7; /* marks' sizes */
static const double TITLE_BAND = 1.8, TITLE_WIDTH = 0.94; /* its sizes; of the picture's width */
enum { SMALLEST_TYPE = 10 };                              /* pixels */

static const char *const end_words[] = {"START", "FINISH"};

static pixel_box grown(pixel_box box, position at, double margin)
{
    return (pixel_box){{fmin(box.from.x, at.x - margin), fmin(box.from.y, at.y - margin)},
                       {fmax(box.to.x, at.x + margin), fmax(box.to.y, at.y + margin)}};
}

static bool lies_on_maze(const scene *view, pixel_box box)
{
    return view->board->masked && covers_a_cell(view, box);
}

static double least_type(const scene *view)
{
    return view->printed_type > 0 ? view->printed_type : SMALLEST_TYPE;
}

/* Only type that is drawn as pixels has a most. */
static double type_near(const scene *view, double size)
{
    return fmin(fmax(size, least_type(view)), view->printed_type > 0 ? INFINITY : LARGEST_TYPE);
}

static pixel_box box_of_word(const scene *view, size_t which, double mark, double size)
{
    position gap;
    const position out = way_out(view, which, &gap);
    const position half = {size * text_width(end_words[which]) / 2, size * CAPITAL_HEIGHT / 2};
    const double away = ARROW_CLEARANCE * mark + fabs(out.x) * half.x + fabs(out.y) * half.y;
    return box_round(position_along(gap, out, away), half);
}

/* Returns false if there is no room for it in a bay of a shaped maze. */
static bool add_word(scene *view, size_t which, double mark, pixel_box *all, position *outer)
{
    position gap;
    const position out = way_out(view, which, &gap);
    const double size = type_near(view, WORD_SIZE * mark);
    pixel_box boxes[2];
    boxes[which] = box_of_word(view, which, mark, size);
    if (has_two_gaps(view)) {
        boxes[!which] = box_of_word(view, !which, mark, size);
        move_apart(view, &boxes[START], &boxes[END], size / 2);
    }
    const pixel_box box = boxes[which];
    if (lies_on_maze(view, box)) return false;
    *outer = position_along(
        halfway(box.from, box.to), out,
        (fabs(out.x) * (box.to.x - box.from.x) + fabs(out.y) * (box.to.y - box.from.y)) / 2);
    view->captions[view->caption_count++] =
        caption_of(end_words[which], (position){box.from.x, box.to.y}, size);
    *all = grown(grown(*all, box.from, size / 3), box.to, size / 3);
    return true;
}

/* Returns its outer end. */
static position add_arrow(scene *view, size_t which, double mark, pixel_box *all)
{
    position gap;
    const position out = way_out(view, which, &gap);
    position near = position_along(gap, out, ARROW_CLEARANCE * mark),
             far = position_along(near, out, ARROW_LENGTH * mark);
    while (mark > view->pitch / 2.0 && lies_on_maze(view, (pixel_box){far, far})) {
        mark *= 0.8;
        near = position_along(gap, out, ARROW_CLEARANCE * mark),
        far = position_along(near, out, ARROW_LENGTH * mark);
    }
    view->arrows[view->arrow_count++] = which == START ? (edge){far, near} : (edge){near, far};
    *all = grown(*all, far, mark / 2);
    return far;
}

/* A picture stands beyond the arrow or the word. */
static void mark_end(scene *view, size_t which, double mark, double side, pixel_box *all)
{
    const scene_end end = view->ends[which];
    const image *picture = which == START ? view->style.start_image : view->style.end_image;
    end_picture *shown = &view->pictures[which];
    shown->picture = end.cell == NO_CELL ? NULL : picture;
    if (end.gap == NO_GAP) {
        if (shown->picture) shown->box = box_inside(view, picture, end.cell, side);
        return;
    }
    position outer;
    const position out = way_out(view, which, &outer);
    if (view->marks == MAZEIMG_MARKS_ARROWS ||
        (view->marks == MAZEIMG_MARKS_WORDS && !add_word(view, which, mark, all, &outer)))
        outer = add_arrow(view, which, mark, all);
    if (picture) shown->box = box_outside(view, picture, outer, out, side);
}

static void mark_ends(scene *view, double mark, double side, pixel_box *all)
{
    end_picture *shown = view->pictures;
    mark_end(view, START, mark, side, all);
    mark_end(view, END, mark, side, all);
    if (has_two_gaps(view) && shown[START].picture && shown[END].picture)
        move_apart(view, &shown[START].box, &shown[END].box, 0);
    for (size_t which = START; which <= END; which++)
        if (shown[which].picture && view->ends[which].gap != NO_GAP)
            *all = grown(grown(*all, shown[which].box.from, view->margin / 2.0),
                         shown[which].box.to, view->margin / 2.0);
}

void shift_scene(scene *view, position by)
{
    view->origin = position_along(view->origin, by, 1);
    for (size_t i = 0; i < view->caption_count; i++)
        view->captions[i].at = position_along(view->captions[i].at, by, 1);
    for (size_t i = 0; i < view->arrow_count; i++)
        view->arrows[i] = (edge){position_along(view->arrows[i].from, by, 1),
                                 position_along(view->arrows[i].to, by, 1)};
    for (end_picture *each = view->pictures; each <= &view->pictures[END]; each++)
        each->box =
            (pixel_box){position_along(each->box.from, by, 1), position_along(each->box.to, by, 1)};
}

/* Gives it a band of its own, above or below all else. It shrinks to `least` before it wraps. */
static void add_text(scene *view, const char *text, double size, double least, bool is_above)
{
    if (is_blank(text)) return;
    const text_block block = set_block(text, size, least, TITLE_WIDTH * view->size.x);
    const double spare = (TITLE_BAND - LINE_PITCH) * block.lines[0].size,
                 band = ceil(block.height + spare);
    if (is_above) shift_scene(view, (position){0, band});
    const position top = {view->size.x / 2, (is_above ? 0 : view->size.y) + 0.64 * spare};
    view->size.y += band;
    for (size_t i = 0; i < block.count; i++) {
        caption *line = &view->captions[view->caption_count++];
        *line = block.lines[i];
        line->at = position_along(line->at, top, 1);
    }
}

/* A word has no room within the maze, so an end that is a dot is named on a line below it. */
static void explain_dots(scene *view, double mark)
{
    static const char *const lines[] = {"START at the green dot", "FINISH at the red dot"};
    const double size = fmin(type_near(view, WORD_SIZE * mark),
                             TITLE_WIDTH * view->size.x / text_width(lines[START]));
    for (size_t which = START; which <= END; which++)
        if (view->ends[which].cell != NO_CELL && view->ends[which].gap == NO_GAP &&
            !view->pictures[which].picture)
            add_text(view, lines[which], size, 0, false);
}

static double mark_size(const scene *view, double side)
{
    const double corridor = view->pitch * view->board->cells.shape->roominess;
    return fmax(view->printed_type > 0 ? 0 : fmin(corridor, 3 * MARK_SHARE * side),
                MARK_SHARE * side);
}

/* A mark that sticks out widens both sides alike, so that the maze stays in the middle. Pictures
 * are too large for that. */
void frame_scene(scene *view, const mazeimg_style *style)
{
    const grid *cells = &view->board->cells;
    const double border = view->margin + rim_width(view);
    view->origin = (position){border, border};
    view->caption_count = view->arrow_count = 0;
    view->padding = 0;
    const position far = scene_place(view, cells->shape->extent(cells)),
                   plain = {ceil(far.x + border), ceil(far.y + border)};
    const double side = fmax(far.x, far.y) - border, mark = mark_size(view, side);
    pixel_box all = {{0, 0}, plain};
    mark_ends(view, mark, side, &all);
    const position more = {ceil(fmax(-all.from.x, all.to.x - plain.x)),
                           ceil(fmax(-all.from.y, all.to.y - plain.y))};
    const position before =
        has_pictures(view) ? (position){ceil(-all.from.x), ceil(-all.from.y)} : more;
    shift_scene(view, before);
    view->size = has_pictures(view)
                     ? (position){before.x + ceil(all.to.x), before.y + ceil(all.to.y)}
                     : position_along(plain, more, 2);
    if (view->marks == MAZEIMG_MARKS_WORDS) explain_dots(view, mark);
    const double sentence = type_near(view, CAPTION_SHARE * side);
    add_text(view, style->caption, sentence, sentence, false);
    add_text(view, style->title, type_near(view, TITLE_SHARE * side), least_type(view), true);
    if (!style->fit_width || view->size.x > style->fit_width || view->size.y > style->fit_height)
        return;
    if (view->blocks && !view->margin && !view->caption_count && !view->arrow_count &&
        !view->board->masked && !has_pictures(view))
        view->padding = fmax(style->fit_width - view->size.x, style->fit_height - view->size.y);
    shift_scene(view, (position){floor((style->fit_width - view->size.x) / 2),
                                 floor((style->fit_height - view->size.y) / 2)});
    view->size = (position){style->fit_width, style->fit_height};
}
