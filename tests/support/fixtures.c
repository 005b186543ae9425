#include "fixtures.h"

#include "../scenes/camera.h"
#include "render/raster.h"

const rgba black = {0, 0, 0, OPAQUE}, white = {255, 255, 255, OPAQUE}, red = {255, 0, 0, OPAQUE};

mazeimg_recipe recipe_for(mazeimg_grid kind, int32_t width, int32_t height, uint64_t seed)
{
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.grid = kind;
    recipe.width = width;
    recipe.height = recipe.rings = height;
    recipe.seed = seed;
    return recipe;
}

mazeimg_style default_style(void)
{
    mazeimg_style style;
    mazeimg_style_init(&style, sizeof style);
    return style;
}

mazeimg_solve_options default_search(void)
{
    mazeimg_solve_options options;
    mazeimg_solve_options_init(&options, sizeof options);
    return options;
}

maze *generated(const mazeimg_recipe *recipe)
{
    maze *board = NULL;
    assert_ok(mazeimg_maze_generate(test_context, recipe, &board));
    return board;
}

maze *maze_from_text(const char *text)
{
    maze *board = NULL;
    write_text("fixture.txt", text);
    assert_ok(mazeimg_maze_load(test_context, "fixture.txt", &board));
    return board;
}

mazeimg_description described(const maze *board)
{
    mazeimg_description facts;
    assert_ok(mazeimg_maze_describe(test_context, board, &facts, sizeof facts));
    return facts;
}

image *loaded(const char *path)
{
    image *picture = NULL;
    assert_ok(mazeimg_picture_load(test_context, path, &picture));
    return picture;
}

image *rendered(const maze *board, const mazeimg_route *route, const mazeimg_style *style)
{
    scene view;
    image *picture = malloc(sizeof *picture);
    require(picture);
    assert_ok(scene_create(test_context, &view, board, route, style));
    assert_ok(draw_scene(test_context, &view, picture));
    scene_release(&view);
    return picture;
}

image *blank_picture(int32_t width, int32_t height, rgba color)
{
    image *picture = malloc(sizeof *picture);
    require(picture && image_create(picture, width, height, 1));
    palette_append(&picture->palette, color);
    return picture;
}

image *picture_from_art(const char *const *rows)
{
    int32_t height = 1;
    while (rows[height])
        height++;
    image *picture = blank_picture((int32_t)strlen(rows[0]), height, white);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            if (rows[y][x] == '#') require(image_put(picture, x, y, black));
    return picture;
}

image *through_jpeg(image *picture)
{
    pass_through_jpeg(picture);
    return picture;
}

void fill(image *picture, rect box, rgba color)
{
    require(image_fill_rect(picture, box, color));
}

void paste(image *onto, const image *picture, point corner)
{
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            require(image_put(onto, corner.x + x, corner.y + y, image_color(picture, x, y)));
}

size_t count_color(const image *picture, rgba color)
{
    size_t count = 0;
    for (int32_t y = 0; y < picture->height; y++)
        for (int32_t x = 0; x < picture->width; x++)
            count += same_color(image_color(picture, x, y), color);
    return count;
}

int largest_difference(const image *a, const image *b)
{
    require(a->width == b->width && a->height == b->height);
    int largest = 0;
    for (int32_t y = 0; y < a->height; y++) {
        for (int32_t x = 0; x < a->width; x++) {
            const rgba p = image_color(a, x, y), q = image_color(b, x, y);
            largest = max_int(max_int(largest, abs(p.a - q.a)),
                              max_int(abs(p.r - q.r), max_int(abs(p.g - q.g), abs(p.b - q.b))));
        }
    }
    return largest;
}

plane random_plane(rng *random, int32_t width, int32_t height, int32_t percent)
{
    plane bits;
    require(plane_create(&bits, width, height));
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            if (random_between(random, 1, 100) <= percent) plane_set(&bits, x, y);
    return bits;
}
