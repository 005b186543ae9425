/* A maze: a byte of walls for each cell of a grid, and two ends.
 *
 * Each cell keeps all its own sides, as a maze file does, so that a file whose neighbours disagree
 * can be held and shown. There is a passage only where both cells are open.
 *
 * A passage that meets a closed side of a bridge goes on beneath it. It has no cell of its own
 * there: it links the cells at its two ends, so the solvers see an ordinary graph. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "core/array.h"
#include "maze/grid/grid.h"
#include "search/solvers.h"

/* Bit s of a cell is set if its side s is closed. */
enum {
    WALL_BITS = (1 << MOST_SIDES) - 1,
    SQUARE_WALLS = (1 << SQUARE_SIDES) - 1,
    RESERVED = 1 << 6, /* part of a pattern, which generators leave closed */
    ABSENT = 1 << 7,   /* masked out */
};

/* The whole byte of a bridge, by the way that its own corridor runs. */
enum {
    UPRIGHT_BRIDGE = MAZEIMG_BRIDGE | 1 << EAST | 1 << WEST,
    LEVEL_BRIDGE = MAZEIMG_BRIDGE | 1 << NORTH | 1 << SOUTH,
};

static inline bool are_bridge_walls(int32_t walls)
{
    return walls == UPRIGHT_BRIDGE || walls == LEVEL_BRIDGE;
}

enum { PACMAN_LOOPS = 2 }; /* at least, on a Pac-Man board */

typedef struct {
    bool stated;
    point at; /* a file may state a point that is no cell */
} maze_end;

typedef struct mazeimg_maze {
    grid cells;
    uint8_t *walls;
    bool masked;
    bool is_blocks; /* see blocks.h */
    uint32_t bridges;
    uint32_t longest_tunnel; /* the most bridges that one move goes under */
    maze_end start, end;
    index_list other_ends; /* among blocks: further goals, at which an answer may end too */
    index_list solution;   /* a shortest route's cells; empty if there is none */
    char *path;            /* its moves, as spell_path gives them */
    point *route;          /* its cells as points, unless the grid is square */
    char *stored_path;     /* what the file claimed instead; NULL if it had no path line */
    uint64_t seed;         /* MAZEIMG_FRESH_SEED unless generated */
} maze;

/* All walls start closed. NULL when out of memory. */
maze *maze_new(const grid *cells);

/* As search_graph on the maze's graph, but faster for a plain BFS in a generated square maze. */
bool search_maze(const maze *board, mazeimg_solver solver, uint32_t start, uint32_t goal,
                 const step_listener *listener, search_result *result);

/* Counts the bridges and finds the solution, once the walls and ends are set. */
bool maze_finish(maze *built);

/* Then its walls agree, its border is closed, its open cells are one part, and it has no stored
 * path. */
static inline bool is_generated(const maze *board)
{
    return board->seed != MAZEIMG_FRESH_SEED;
}

/* Whether the A-Maze-ing format can hold it without our extension. */
static inline bool is_school_maze(const maze *board)
{
    return board->cells.kind == MAZEIMG_GRID_SQUARE && !board->masked && !board->bridges;
}

static inline bool is_present(const maze *board, uint32_t cell)
{
    return cell != NO_CELL && !(board->walls[cell] & ABSENT);
}

static inline bool has_wall(const maze *board, uint32_t cell, unsigned side)
{
    return board->walls[cell] >> side & 1;
}

static inline bool is_bridge(const maze *board, uint32_t cell)
{
    return board->bridges && cell != NO_CELL && are_bridge_walls(board->walls[cell]);
}

/* Whether no passage of the cell, on top or beneath, reaches this side. */
static inline bool is_shut(const maze *board, uint32_t cell, unsigned side)
{
    return has_wall(board, cell, side) && !is_bridge(board, cell);
}

/* A bit for each side that the cell has. */
static inline unsigned all_sides(const maze *board, uint32_t cell)
{
    uint32_t next[MOST_SIDES];
    return (1U << grid_neighbours(&board->cells, cell, next)) - 1;
}

/* Whether a cell can be given these walls. */
static inline bool may_have_walls(const maze *board, uint32_t cell, int32_t walls)
{
    return (walls >= 0 && walls <= (int32_t)all_sides(board, cell)) ||
           (board->cells.kind == MAZEIMG_GRID_SQUARE && are_bridge_walls(walls));
}

/* The cell's own closed sides, with no flags and no bits for sides that it lacks. */
static inline unsigned walls_of(const maze *board, uint32_t cell)
{
    return board->walls[cell] & all_sides(board, cell);
}

/* The same with a bridge's mark, as files hold it. */
static inline unsigned stored_walls(const maze *board, uint32_t cell)
{
    return is_bridge(board, cell) ? board->walls[cell] : walls_of(board, cell);
}

/* Present, with all its own sides closed. */
static inline bool is_closed(const maze *board, uint32_t cell)
{
    return is_present(board, cell) && walls_of(board, cell) == all_sides(board, cell);
}

/* NO_CELL unless a cell is present at the point. */
uint32_t maze_cell_at(const maze *board, point p);
uint32_t cell_of_end(const maze *board, maze_end end);

/* The cells that passages lead to. Returns how many. */
unsigned maze_links(const maze *board, uint32_t cell, uint32_t next[MOST_LINKS]);

/* A bit for each side on which the cell and its neighbour disagree. */
unsigned disputed_sides(const maze *board, uint32_t cell);

/* Where a passage leads from this side, which the cell need not have; NO_CELL if none does. */
uint32_t cell_through(const maze *board, uint32_t cell, unsigned side);

/* Opens or closes a wall from both its sides. */
static inline void set_wall(maze *board, uint32_t cell, unsigned side, uint32_t other, bool closed)
{
    const unsigned near = 1U << side, far = 1U << opposite_side(&board->cells, cell, side, other);
    uint8_t *walls = board->walls;
    walls[cell] = (uint8_t)(closed ? walls[cell] | near : walls[cell] & ~near);
    walls[other] = (uint8_t)(closed ? walls[other] | far : walls[other] & ~far);
}

/* Whether the 3x3 cells of a square grid from this top left one have no wall between them. */
bool is_open_area(const maze *board, point corner);

/* Of the grid, the walls and the ends. */
uint64_t maze_hash(const maze *board);

/* The maze as the solvers see it. `weights` may be NULL. Both must outlive the graph. */
graph maze_graph(const maze *board, const uint8_t *weights);

/* A path is in NESW on a square grid, and in side numbers on any. MOST_SIDES if the letter names no
 * side. */
unsigned side_of_letter(const grid *cells, char letter);

/* The moves along a list of cells, for the caller to free. NULL when out of memory. */
char *spell_path(const grid *cells, const index_list *way);

#endif
