#include "movie/panels.h"

#include "render/style.h"

enum { SMALLEST_TYPE = 9, LARGEST_LABEL = 60 }; /* pixels */

/* The room that a race is given unless the style says otherwise. */
static const point USUAL_ROOM = {1280, 900};
static const double TYPE_SHARE = 0.05, NARROWEST_PANEL = 13; /* of a panel's width; in ems */
static const double LABEL_HEIGHT = 2.9, TITLE_SIZE = 1.4, TITLE_HEIGHT = 2.2; /* ems */

static int32_t rows_for(int32_t count, int32_t columns)
{
    return (count + columns - 1) / columns;
}

/* Those that leave each maze largest and few places empty. A row is easier to compare, so it is
 * given a start. */
static int32_t choose_columns(const maze *board, point room, int32_t count)
{
    const position extent = board->cells.shape->extent(&board->cells);
    int32_t best = count;
    double largest = 0;
    for (int32_t columns = count; columns > 0; columns--) {
        const double pitch =
            fmin(room.x / (extent.x * columns), room.y / (extent.y * rows_for(count, columns)));
        const double worth = pitch * count / (columns * rows_for(count, columns));
        if (worth > 1.3 * largest) largest = worth, best = columns;
    }
    return best;
}

static void choose_type(panel_layout *layout, double panel_width)
{
    layout->type = clamp_int((int32_t)(TYPE_SHARE * panel_width), SMALLEST_TYPE, LARGEST_LABEL);
    layout->label_height = (int32_t)(LABEL_HEIGHT * layout->type);
    layout->corner.y = layout->title.text ? (int32_t)(TITLE_HEIGHT * layout->type) : 0;
}

static void share_room(panel_layout *layout, point room, int32_t rows)
{
    const int32_t width = room.x / layout->columns;
    choose_type(layout, fmin(width, 1.5 * room.y / rows));
    layout->style.fit_width = max_int(width, 1);
    layout->style.fit_height =
        max_int((room.y - layout->corner.y) / rows - layout->label_height, 1);
}

/* For a maze that overflows its room whatever the cell. */
static int32_t smallest_cell(const maze *board, mazeimg_style style)
{
    if (style.blocks) return 1;
    const int32_t wall = style.wall_width == MAZEIMG_AUTO ? 1 : style.wall_width;
    return (int32_t)ceil((wall + 0.5) / board->cells.shape->roominess);
}

/* Finds the cell that the room allows, and then the size of a maze with no room to spare. */
static mazeimg_status measure_maze(mazeimg_context *context, panel_layout *layout,
                                   const maze *board, bool must_fit, position *size)
{
    mazeimg_style *style = &layout->style;
    scene view;
    const bool is_free = style->cell == MAZEIMG_AUTO;
    mazeimg_status status = MAZEIMG_OK;
    if (must_fit || is_free) {
        status = scene_create(must_fit ? context : NULL, &view, board, NULL, style);
        if (status == MAZEIMG_OK) style->cell = view.blocks ? view.wall : view.pitch;
        scene_release(&view);
    }
    if (status == MAZEIMG_NO_MEMORY) return out_of_memory(context);
    if (must_fit && status != MAZEIMG_OK) return status;
    style->fit_width = style->fit_height = 0;
    if (status != MAZEIMG_OK) style->cell = smallest_cell(board, *style);
    status = scene_create(context, &view, board, NULL, style);
    *size = view.size;
    scene_release(&view);
    return status == MAZEIMG_OK ? check_pixel_limit(context, (uint64_t)size->x, (uint64_t)size->y)
                                : status;
}

static void place_title(panel_layout *layout)
{
    const double ems = fmax(text_width(layout->title.text), 1),
                 size = fmin(TITLE_SIZE * layout->type, 0.95 * layout->size.x / ems);
    layout->title.size = size;
    layout->title.at = (position){(layout->size.x - size * ems) / 2, layout->corner.y - size / 4};
}

mazeimg_status lay_out_panels(mazeimg_context *context, panel_layout *layout, const maze *board,
                              const mazeimg_style *style, int32_t count)
{
    *layout = (panel_layout){0};
    mazeimg_style *each = &layout->style;
    mazeimg_status status = import_style(context, style, each);
    if (status != MAZEIMG_OK) return status;
    const bool must_fit = each->fit_width > 0;
    const point room = must_fit ? (point){each->fit_width, each->fit_height} : USUAL_ROOM;
    layout->title.text = each->title && *each->title ? each->title : NULL;
    each->title = NULL;
    each->heat = false;
    layout->columns = choose_columns(board, room, count);
    const int32_t rows = rows_for(count, layout->columns);
    share_room(layout, room, rows);
    const int32_t share = each->fit_width;
    position drawn;
    status = measure_maze(context, layout, board, must_fit, &drawn);
    if (status != MAZEIMG_OK) return status;
    if (!must_fit) choose_type(layout, drawn.x);
    const double wide = fmax(drawn.x, NARROWEST_PANEL * layout->type);
    layout->step =
        (point){must_fit ? share : (int32_t)wide, (int32_t)drawn.y + layout->label_height};
    const position used = {(double)layout->step.x * layout->columns,
                           layout->corner.y + (double)layout->step.y * rows};
    layout->size = must_fit ? (position){room.x, room.y} : used;
    status = check_pixel_limit(context, (uint64_t)layout->size.x, (uint64_t)layout->size.y);
    if (status != MAZEIMG_OK) return status;
    layout->corner = point_plus(layout->corner, (point){(int32_t)(layout->size.x - used.x) / 2,
                                                        (int32_t)(layout->size.y - used.y) / 2});
    if (layout->title.text) place_title(layout);
    return MAZEIMG_OK;
}
