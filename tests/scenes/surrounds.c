/* The axes of a plot, a loud frame or a pale illustration, round or under a maze. */
#include <stdio.h>

#include "decoys.h"
#include "letters.h"

void draw_axes(image *page, rng *random, rect maze, bool has_frame)
{
    static const char *const titles[] = {"Solved maze", "Path length = 214", "A* search",
                                         "Figure 1", "Maze (25 x 25)"};
    const brush tool = ink_pen(page, rgba_grey(0));
    const int32_t apart = pick(random, 35, 90), unit = 5 * pick(random, 1, 10),
                  bottom = maze.y + maze.height;
    char text[16];
    if (has_frame) paint_frame(tool, rect_grown(maze, 1), 1);
    for (int32_t i = 0, along = 3; along < longer_side(maze); i++, along += apart) {
        (void)snprintf(text, sizeof text, "%d", i * unit);
        if (along < maze.width) {
            paint_rect(tool, (rect){maze.x + along, bottom, 1, 5});
            paint_label(tool, text, (position){maze.x + along, bottom + 14}, 9, 30);
        }
        if (along < maze.height) {
            paint_rect(tool, (rect){maze.x - 5, maze.y + along, 5, 1});
            paint_label(tool, text, (position){maze.x - 18, maze.y + along}, 9, 22);
        }
    }
    if (chance(random, 70))
        paint_label(tool, titles[pick(random, 0, COUNT_OF(titles) - 1)],
                    (position){maze.x + maze.width / 2.0, maze.y - 15}, 12, maze.width);
}

void draw_loud_frame(image *page, rng *random, rect maze, rgba paper)
{
    const int32_t patch = pick(random, 60, 260);
    for (int32_t y = 0; y < page->height; y += patch) {
        for (int32_t x = 0; x < page->width; x += patch) {
            const rgba color = vivid_color(random),
                       other = chance(random, 50) ? paper : vivid_color(random);
            const double size = uniform(random, 6, 24);
            const texture kind = chance(random, 50) ? STRIPED : (texture)pick(random, FLAT, DOTTED);
            paint_rect((brush){page, NULL, {kind, color, other, {0, 0}, {size, size}}},
                       (rect){x, y, patch, patch});
        }
    }
    const int32_t margin = min_int(maze.x, maze.y), radius = pick(random, 0, margin / 3);
    paint_rounded(ink_pen(page, paper), rect_grown(maze, pick(random, margin / 4, margin * 2 / 3)),
                  radius);
}

void draw_pale_illustration(image *page, rng *random, rgba paper)
{
    const rect all = image_rect(page);
    const double strength = uniform(random, 0.12, 0.4);
    paint_rect(ink_pen(page, mixed(paper, vivid_color(random), strength / 2)), all);
    for (int32_t count = pick(random, 15, 70); count > 0; count--) {
        const position at = random_spot(random, all);
        const double size = exp(uniform(random, 2, 4.8));
        const brush tool = ink_pen(page, mixed(paper, vivid_color(random), strength));
        const position to = random_spot(
            random, rect_grown((rect){(int32_t)at.x, (int32_t)at.y, 1, 1}, (int32_t)size));
        paint_line(tool, at, to, size * uniform(random, 0.1, 0.9));
    }
}
