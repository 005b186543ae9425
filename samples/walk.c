/* Generates a Pac-Man board, walks its solution cell by cell, and prints it as a game would draw
 * it.
 *
 *     cc walk.c $(pkg-config --cflags --libs mazeimg) -o walk */
#include <mazeimg.h>
#include <stdio.h>

enum { WIDTH = 11, HEIGHT = 7, CELLS = WIDTH * HEIGHT, ALL_WALLS = 15 };

static void print_board(const mazeimg_maze *maze, const bool eaten[CELLS])
{
    for (mazeimg_point cell = {0, 0}; cell.y < HEIGHT; cell.y++) {
        for (cell.x = 0; cell.x < WIDTH; cell.x++)
            printf("+%s",
                   mazeimg_maze_walls(maze, &cell) & 1 << MAZEIMG_SIDE_NORTH ? "---" : "   ");
        puts("+");
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            const int32_t walls = mazeimg_maze_walls(maze, &cell);
            const char *inside = eaten[cell.y * WIDTH + cell.x] ? "   " : " . ";
            printf("%c%s", walls & 1 << MAZEIMG_SIDE_WEST ? '|' : ' ',
                   walls == ALL_WALLS ? "###" : inside);
        }
        puts("|");
    }
    for (int x = 0; x < WIDTH; x++)
        printf("+---");
    puts("+");
}

/* The side by which `from` leads to `to`. */
static int32_t side_between(const mazeimg_maze *maze, mazeimg_point from, mazeimg_point to)
{
    for (int32_t side = MAZEIMG_SIDE_NORTH; side < MAZEIMG_SIDE_WEST; side++) {
        mazeimg_point next = from;
        if (mazeimg_maze_move(maze, &next, side) && next.x == to.x && next.y == to.y) return side;
    }
    return MAZEIMG_SIDE_WEST;
}

int main(void)
{
    mazeimg_recipe recipe;
    mazeimg_recipe_init(&recipe, sizeof recipe);
    recipe.width = WIDTH;
    recipe.height = HEIGHT;
    recipe.seed = 7;
    recipe.loops = MAZEIMG_LOOPS_PACMAN;
    recipe.pattern = MAZEIMG_PATTERN_42;
    mazeimg_maze *maze = NULL;
    const mazeimg_status status = mazeimg_maze_generate(NULL, &recipe, &maze);
    if (status != MAZEIMG_OK) {
        fprintf(stderr, "%s\n", mazeimg_status_code(status));
        return 1;
    }
    mazeimg_point way[CELLS];
    bool eaten[CELLS] = {false};
    const size_t length = mazeimg_maze_solution(maze, way, CELLS);
    for (size_t i = 0; i < length; i++) {
        eaten[way[i].y * WIDTH + way[i].x] = true;
        putchar(i + 1 < length ? "NESW"[side_between(maze, way[i], way[i + 1])] : '\n');
    }
    print_board(maze, eaten);
    mazeimg_maze_free(maze);
    return 0;
}
