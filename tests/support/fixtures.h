/* Mazes and pictures for tests. Each call fails the test rather than return a failure. */
#ifndef TESTS_FIXTURES_H
#define TESTS_FIXTURES_H

#include "core/plane.h"
#include "image/image.h"
#include "maze/maze.h"
#include "testing.h"

enum {
    GRID_KINDS = MAZEIMG_GRID_CIRCLE + 1,
    THEME_KINDS = MAZEIMG_THEME_CONTRAST + 1,
    SOLVER_KINDS = MAZEIMG_SOLVER_DFS + 1
};
enum { GENERATOR_KINDS = MAZEIMG_GENERATOR_DIVISION + 1 };

extern const rgba black, white, red;

/* On a circle the height is the rings. */
mazeimg_recipe recipe_for(mazeimg_grid kind, int32_t width, int32_t height, uint64_t seed);
mazeimg_style default_style(void);
mazeimg_solve_options default_search(void);

maze *generated(const mazeimg_recipe *recipe);
maze *maze_from_text(const char *text);
mazeimg_description described(const maze *board);

image *loaded(const char *path);
image *rendered(const maze *board, const mazeimg_route *route, const mazeimg_style *style);
image *blank_picture(int32_t width, int32_t height, rgba color);

/* Black where a row has '#'. The rows end with NULL. */
image *picture_from_art(const char *const *rows);

/* Saves a picture as a JPEG, and reads it back in its place. */
image *through_jpeg(image *picture);

void fill(image *picture, rect box, rgba color);
void paste(image *onto, const image *picture, point corner);

static inline bool same_color(rgba a, rgba b)
{
    return rgba_key(a) == rgba_key(b);
}

size_t count_color(const image *picture, rgba color);

/* The most that any channel of any pixel differs by. The sizes must be the same. */
int largest_difference(const image *a, const image *b);

/* Each pixel is set with this chance in a hundred. */
plane random_plane(rng *random, int32_t width, int32_t height, int32_t percent);

#endif
