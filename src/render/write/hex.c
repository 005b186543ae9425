/* A scene as a maze file. */
#include "maze/file/maze_file.h"
#include "render/write/writers.h"

void write_hex(sink *out, const scene *view)
{
    const maze *board = view->board;
    if (!view->route) {
        write_maze_file(out, board, board->start, board->end, board->path);
        return;
    }
    const maze_end start = {true, grid_point_of(&board->cells, view->ends[START].cell)};
    const maze_end end = {true, grid_point_of(&board->cells, view->ends[END].cell)};
    /* The format holds a shortest path, whichever way the route went. */
    search_result shortest = {0};
    const bool found = search_maze(board, MAZEIMG_SOLVER_BFS, view->ends[START].cell,
                                   view->ends[END].cell, NULL, &shortest);
    char *moves = found ? spell_path(&board->cells, &shortest.path) : NULL;
    free(shortest.path.items);
    if (moves)
        write_maze_file(out, board, start, end, moves);
    else
        sink_out_of_memory(out);
    free(moves);
}
