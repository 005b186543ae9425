#include "grade/line/sheet.h"

#include "grade/line/align.h"
#include "render/raster.h"

enum { LEAST_CORRIDOR = 14, MOST_CORRIDOR = 128 }; /* pixels of the sheet */
static const double LEAST_WALL = 1.5;              /* so that a slanted one has no pinholes */

typedef struct {
    sheet *page;
    uint32_t cell;
} cell_brush;

typedef struct {
    layer marks;
    double width;
    bool is_square;
} wall_brush;

int quantile_of(const size_t counts[LEVELS], double share)
{
    size_t all = 0, below = 0;
    for (int level = 0; level < LEVELS; level++)
        all += counts[level];
    int level = 0;
    while ((double)(below += counts[level]) < share * (double)all)
        level++;
    return level;
}

int contrast_with_blends(rgba seen, rgba a, rgba b)
{
    const int along =
        (seen.r - a.r) * (b.r - a.r) + (seen.g - a.g) * (b.g - a.g) + (seen.b - a.b) * (b.b - a.b);
    b.a = (uint8_t)clamp_int(OPAQUE * along / max_int((int32_t)rgba_distance(a, b), 1), 0, OPAQUE);
    return contrast_of(seen, rgba_over(b, a));
}

static void label_pixels(void *user, rect pixels)
{
    const cell_brush *paint = user;
    const sheet *page = paint->page;
    pixels = rect_overlap(pixels, (rect){0, 0, page->width, page->height});
    for (int32_t y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int32_t x = pixels.x; x < pixels.x + pixels.width; x++)
            page->cells[(size_t)y * (size_t)page->width + (size_t)x] = paint->cell;
}

static void map_cells(sheet *page)
{
    memset(page->cells, 0xFF, page->count * sizeof *page->cells);
    for (uint32_t cell = 0; cell < page->view.board->cells.count; cell++)
        if (is_present(page->view.board, cell))
            scan_cell(&page->view, cell, label_pixels, &(cell_brush){page, cell});
}

static void mark_wall(void *user, curve wall)
{
    wall_brush *paint = user;
    if (!paint->is_square) {
        layer_add_curve(&paint->marks, wall, paint->width);
        return;
    }
    const rect band = paint->marks.band,
               box = rect_overlap(square_line_box(wall, paint->width), band);
    for (int32_t y = box.y; y < box.y + box.height; y++)
        memset(&paint->marks.cover[(size_t)y * (size_t)band.width + (size_t)box.x], FULL_COVER,
               (size_t)box.width);
}

/* One pass of a chamfer transform in thirds of a pixel, forwards or backwards. */
static void spread_thirds(const sheet *page, uint8_t *thirds, ptrdiff_t way)
{
    const ptrdiff_t width = page->width,
                    first = way > 0 ? width + 1 : (ptrdiff_t)page->count - width - 2;
    for (ptrdiff_t done = 0, at = first; done < (ptrdiff_t)page->count - width - 1;
         done++, at += way) {
        const uint8_t *above = &thirds[at - way * width];
        const int straight = min_int(thirds[at - way], *above) + 3,
                  slanted = min_int(above[-1], above[1]) + 4;
        thirds[at] = (uint8_t)min_int(thirds[at], min_int(straight, slanted));
    }
}

/* Ink on a bridge may belong to either of its passages, so none is looked for there. */
static void cover_bridges(const scene *view, wall_brush paint)
{
    const maze *board = view->board;
    paint.width += room_of_cell(view);
    for (uint32_t cell = 0; board->bridges && cell < board->cells.count; cell++) {
        const position centre = scene_place(view, centre_of(grid_point_of(&board->cells, cell)));
        if (is_bridge(board, cell)) mark_wall(&paint, (curve){.from = centre, .to = centre});
    }
}

static void map_walls(sheet *page)
{
    uint8_t *map = page->clearance;
    wall_brush paint = {{.band = {0, 0, page->width, page->height}, .cover = map},
                        page->wall,
                        scene_is_crisp(&page->view)};
    stroke strokes[STROKE_COUNT];
    list_strokes(&page->view, strokes);
    strokes[WALL_STROKE].trace(&page->view, &(pen){mark_wall, &paint});
    cover_bridges(&page->view, paint);
    for (size_t i = 0; i < page->count; i++)
        map[i] = 2 * map[i] >= FULL_COVER ? 0 : UINT8_MAX;
    spread_thirds(page, map, 1);
    spread_thirds(page, map, -1);
    for (size_t i = 0; i < page->count; i++)
        map[i] = (uint8_t)((map[i] + 1) / 3);
}

/* The others are blends of it with the floor. */
static rgba boldest_wall_color(const sheet *page)
{
    const rgba floor = page->view.look.floor;
    size_t counts[LEVELS] = {0};
    rgba colors[LEVELS] = {floor};
    for (size_t i = 0; i < page->count; i++) {
        if (page->clearance[i]) continue;
        counts[contrast_of(page->own[i], floor)]++;
        colors[contrast_of(page->own[i], floor)] = page->own[i];
    }
    return colors[quantile_of(counts, 0.9)];
}

static void copy_pixels(const sheet *page, const image *picture, alignment fit, rgba *colors)
{
    for (point p = {0, 0}; p.y < page->height; p.y++)
        for (p.x = 0; p.x < page->width; p.x++)
            *colors++ = color_on_paper(picture, page->view.look.floor, aligned(&fit, centre_of(p)));
}

/* The maze and half a cell round it. Returns where the sheet lies in the own picture. */
static alignment frame_sheet(sheet *page, position scale)
{
    scene *view = &page->view;
    const grid *cells = &view->board->cells;
    const double corridor = room_of_cell(view) - view->wall;
    const double wanted = fmin(fmax(fmax(scale.x, scale.y), LEAST_CORRIDOR / corridor),
                               MOST_CORRIDOR / (corridor + view->wall));
    const int32_t pitch = (int32_t)ceil(view->pitch * wanted - 0.1);
    const double zoom = (double)pitch / view->pitch, border = ceil(pitch / 2.0 / zoom + view->wall);
    const position corner = {floor(view->origin.x) - border, floor(view->origin.y) - border};
    page->corridor = corridor * zoom;
    page->wall = fmax(view->wall * zoom, LEAST_WALL);
    page->grain = zoom / fmin(fmin(scale.x, scale.y), 1);
    view->origin =
        (position){(view->origin.x - corner.x) * zoom, (view->origin.y - corner.y) * zoom};
    view->pitch = pitch;
    view->inset = (int32_t)lround(view->inset * zoom);
    view->size = position_along(scene_place(view, cells->shape->extent(cells)), view->origin, 1);
    return (alignment){{1 / zoom, 1 / zoom}, corner};
}

static bool allocate(sheet *page)
{
    page->width = (int32_t)page->view.size.x;
    page->height = (int32_t)page->view.size.y;
    page->count = (size_t)page->width * (size_t)page->height;
    page->answer = calloc(page->count, sizeof *page->answer);
    page->own = calloc(page->count, sizeof *page->own);
    page->cells = calloc(page->count, sizeof *page->cells);
    page->clearance = calloc(page->count, 1);
    return page->answer && page->own && page->cells && page->clearance;
}

mazeimg_status lay_sheet(mazeimg_context *context, const maze *board, const image *own,
                         const mazeimg_cell_pixels *place, const image *answer, sheet *page)
{
    *page = (sheet){.count = 0};
    scene *view = &page->view;
    mazeimg_status status = scene_create(context, view, board, NULL, NULL);
    if (status != MAZEIMG_OK) return status;
    view->origin = (position){place->x, place->y};
    view->pitch = place->cell;
    view->wall = place->wall_width;
    view->inset = inset_for(view);
    view->blocks = scene_is_crisp(view) && view->pitch == 2 * view->wall;
    const point first =
        grid_point_of(&board->cells, board->solution.items[board->solution.count / 2]);
    view->look.floor = color_on_paper(
        own, view->look.floor, scene_place(view, board->cells.shape->centre(&board->cells, first)));
    alignment fit;
    if (!align_copy(view, own, answer, &fit)) return out_of_memory(context);
    const alignment in_own = frame_sheet(page, fit.scale);
    status = check_pixel_limit(context, (uint64_t)view->size.x, (uint64_t)view->size.y);
    if (status != MAZEIMG_OK) return status;
    if (!allocate(page)) return out_of_memory(context);
    copy_pixels(page, own, in_own, page->own);
    copy_pixels(page, answer,
                (alignment){{in_own.scale.x * fit.scale.x, in_own.scale.y * fit.scale.y},
                            aligned(&fit, in_own.shift)},
                page->answer);
    map_cells(page);
    map_walls(page);
    page->wall_color = boldest_wall_color(page);
    return MAZEIMG_OK;
}

void sheet_release(sheet *page)
{
    scene_release(&page->view);
    free(page->answer);
    free(page->own);
    free(page->cells);
    free(page->clearance);
}
