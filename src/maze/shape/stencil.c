/* A seed's maze is kept for good, so these shapes may never change. */
#include "maze/shape/stencil.h"

#include "maze/shape/polygon.h"

enum { SHAPE_PIXELS = 400 };

/* Cells, where the recipe leaves the size open. */
enum { USUAL_WIDTH = 20, USUAL_HEIGHT = 15, USUAL_RINGS = 10, SHAPE_SIDE = 32, SHAPE_RINGS = 20 };
static const double CELLS_AN_EM = 22, RINGS_AN_EM = 28;

/* With fewer cells across an em, a letter's strokes break up and its holes close. */
static const double LEGIBLE_EM = 13;

static const double ROOT_OF_3 = 1.7320508075688772;

/* Each shape lies within -1..1 both ways, with y downwards. */
static bool is_in_heart(double x, double y)
{
    static const double LOBE = 0.5, LOBE_Y = -0.4, TIP = 0.95;
    return length_of(fabs(x) - LOBE + 0.03, y - LOBE_Y) <= LOBE + 0.03 ||
           (y >= LOBE_Y && fabs(x) <= fmin(0.86, 0.96 * (TIP - y)));
}

/* A fat star, so that its arms have room for corridors. */
static bool is_in_star(double x, double y)
{
    static const position tips[] = {{0, -1}, {0.9511, -0.309}, {0.5878, 0.809}};
    for (size_t i = 0; i < COUNT_OF(tips); i++) {
        const double along = fabs(x) * tips[i].x + y * tips[i].y,
                     across = fabs(fabs(x) * tips[i].y - y * tips[i].x);
        if (across <= fmin(0.52 * (1 - along), 0.73 * along + 0.01)) return true;
    }
    return false;
}

static bool is_in_shape(mazeimg_shape kind, double x, double y)
{
    switch (kind) {
    case MAZEIMG_SHAPE_HEART: return is_in_heart(x, y);
    case MAZEIMG_SHAPE_STAR: return is_in_star(x, y);
    case MAZEIMG_SHAPE_DIAMOND: return fabs(x) + fabs(y) <= 1;
    case MAZEIMG_SHAPE_HEXAGON: return fabs(y) <= fmin(0.5, 1 - fabs(x)) * ROOT_OF_3;
    case MAZEIMG_SHAPE_TRIANGLE: return fabs(x) * ROOT_OF_3 <= y + 1 && y + 1 <= ROOT_OF_3;
    default: return length_of(x, y) <= 1;
    }
}

static bool draw_shape(plane *ink, mazeimg_shape kind)
{
    if (!plane_create(ink, SHAPE_PIXELS, SHAPE_PIXELS)) return false;
    for (int32_t y = 0; y < SHAPE_PIXELS; y++)
        for (int32_t x = 0; x < SHAPE_PIXELS; x++)
            if (is_in_shape(kind, (2 * x + 1.0) / SHAPE_PIXELS - 1,
                            (2 * y + 1.0) / SHAPE_PIXELS - 1))
                plane_set(ink, x, y);
    return true;
}

static bool trim_to_picture(image *picture, const plane *ink)
{
    const rect box = plane_count(ink) ? plane_bounds(ink) : (rect){0, 0, 1, 1};
    if (!image_create(picture, box.width, box.height, DEPTH_BYTE)) return false;
    palette_append(&picture->palette, rgba_grey(UINT8_MAX));
    palette_append(&picture->palette, rgba_grey(0));
    for (int32_t y = 0; y < box.height; y++)
        for (int32_t x = 0; x < box.width; x++)
            image_row(picture, y)[x] = plane_get(ink, box.x + x, box.y + y);
    return true;
}

bool is_size_open(const mazeimg_recipe *recipe)
{
    return recipe->grid == MAZEIMG_GRID_CIRCLE
               ? recipe->rings == MAZEIMG_AUTO
               : recipe->width == MAZEIMG_AUTO && recipe->height == MAZEIMG_AUTO;
}

bool cut_stencil(stencil *shape, const mazeimg_recipe *recipe)
{
    *shape = (stencil){recipe->mask, .keeps_proportions = recipe->mask && recipe->keeps_proportions,
                       .polygon = follows_rows(recipe->shape, recipe->grid) ? recipe->shape
                                                                            : MAZEIMG_SHAPE_NONE,
                       .fills_page = is_size_open(recipe)};
    if (!recipe->text && recipe->shape == MAZEIMG_SHAPE_NONE) return true;
    plane ink = {0};
    shape->picture = &shape->own;
    shape->keeps_proportions = true;
    const bool ok =
        (recipe->text ? draw_lettering(&ink, recipe->text, shape->fills_page, &shape->text)
                      : draw_shape(&ink, recipe->shape)) &&
        trim_to_picture(&shape->own, &ink);
    plane_release(&ink);
    return ok;
}

void stencil_release(stencil *shape)
{
    image_release(&shape->own);
}

static int32_t nearest_count(double cells)
{
    return (int32_t)fmin(fmax(round(cells), 1), INT32_MAX);
}

/* A size that has the proportions already stays, so that a maze's own size remakes it. */
static point shrink_to_proportions(point box, double wide)
{
    const point lower = {box.x, nearest_count(box.x / wide)},
                narrower = {nearest_count(box.y * wide), box.y};
    return narrower.x == box.x ? box : lower.y <= box.y ? lower : narrower;
}

double columns_a_row(const grid_shape *kind, double width, double height)
{
    const position of_many = kind->extent(&(grid){.width = 1000, .height = 1000});
    return width / height * of_many.y / of_many.x;
}

static point size_for(const mazeimg_recipe *recipe, const stencil *shape, const grid_shape *kind)
{
    const point asked = {recipe->width, recipe->height}, usual = {2 * SHAPE_SIDE, SHAPE_SIDE};
    const bool is_open = is_size_open(recipe);
    if (!shape->keeps_proportions || (!is_open && min_int(asked.x, asked.y) < 1))
        return is_open ? (point){USUAL_WIDTH, USUAL_HEIGHT} : asked;
    if (shape->polygon) return polygon_size(shape->polygon, recipe->grid, is_open ? usual : asked);
    const point of_text = {INT32_MAX,
                           nearest_count(CELLS_AN_EM * shape->picture->height / TYPE_PIXELS)};
    return shrink_to_proportions(
        !is_open       ? asked
        : recipe->text ? of_text
                       : usual,
        columns_a_row(kind, shape->picture->width, shape->picture->height));
}

/* The stencil's pixels from one side of the grid to the other. */
static double pixels_across(const stencil *shape, bool round)
{
    return round ? length_of(shape->picture->width, shape->picture->height) : shape->picture->width;
}

static int32_t usual_rings(const stencil *shape)
{
    if (!shape->text.is_tall) return shape->keeps_proportions ? SHAPE_RINGS : USUAL_RINGS;
    return max_int(nearest_count(RINGS_AN_EM * pixels_across(shape, true) / TYPE_PIXELS / 2),
                   SHAPE_RINGS);
}

mazeimg_status fit_grid(mazeimg_context *context, const mazeimg_recipe *recipe,
                        const stencil *shape, grid *cells)
{
    const grid_shape *kind = shape_of(recipe->grid);
    point size = {recipe->width, recipe->rings};
    if (kind && !kind->round)
        size = size_for(recipe, shape, kind);
    else if (recipe->rings == MAZEIMG_AUTO)
        size.y = usual_rings(shape);
    return grid_init(context, cells, recipe->grid, size.x, size.y);
}

void warn_if_illegible(mazeimg_context *context, const stencil *shape, const grid *cells)
{
    if (!shape->text.lines || shape->fills_page) return;
    const bool round = cells->shape->round;
    const double lack =
        LEGIBLE_EM * pixels_across(shape, round) / TYPE_PIXELS / cells->shape->extent(cells).x;
    if (lack > 1)
        warn(context, "illegible_text",
             "at this size the letters are hard to read; raise {size} to %d, or leave it out",
             (int32_t)ceil(lack * (round ? cells->height : max_int(cells->width, cells->height))) +
                 1);
    else if (shape->text.has_marks)
        warn(context, "illegible_text",
             "at a given size, dots and accents may merge with their letters; leave out {size}");
}

/* On a round grid, proportions are kept by a picture whose corners touch the rim. */
uint8_t luma_under(const stencil *shape, const grid *cells, uint32_t cell)
{
    if (shape->polygon)
        return is_in_polygon(shape->polygon, cells, grid_point_of(cells, cell)) ? 0 : UINT8_MAX;
    const image *mask = shape->picture;
    const position at = cells->shape->centre(cells, grid_point_of(cells, cell)),
                   extent = cells->shape->extent(cells);
    position on_mask = {at.x * mask->width / extent.x, at.y * mask->height / extent.y};
    if (cells->shape->round && shape->keeps_proportions) {
        const double across = length_of(mask->width, mask->height);
        on_mask = (position){(at.x / extent.x - 0.5) * across + mask->width / 2.0,
                             (at.y / extent.y - 0.5) * across + mask->height / 2.0};
        if (!rect_contains(image_rect(mask),
                           (point){(int32_t)floor(on_mask.x), (int32_t)floor(on_mask.y)}))
            return UINT8_MAX;
    }
    const point pixel =
        nearest_in_rect(image_rect(mask), (point){(int32_t)on_mask.x, (int32_t)on_mask.y});
    return rgba_luma(rgba_over(image_color(mask, pixel.x, pixel.y), rgba_grey(UINT8_MAX)));
}
