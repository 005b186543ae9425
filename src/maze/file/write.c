#include "maze/file/maze_file.h"

enum { CHUNK = 4096 };

static void write_rows(sink *out, const maze *board, bool wide)
{
    static const char digits[] = "0123456789ABCDEF";
    char text[CHUNK + sizeof "--\n"];
    size_t used = 0;
    uint32_t cell = 0;
    for (int32_t y = 0; y < board->cells.height; y++) {
        for (int32_t left = grid_row_length(&board->cells, y); left > 0; left--, cell++) {
            const unsigned walls = stored_walls(board, cell);
            const bool absent = !is_present(board, cell);
            if (wide) text[used++] = (char)(absent ? '-' : digits[walls >> 4]);
            text[used++] = (char)(absent ? '-' : digits[walls & 0xF]);
            if (left == 1) text[used++] = '\n';
            if (used < CHUNK) continue;
            sink_write(out, text, used);
            used = 0;
        }
    }
    sink_write(out, text, used);
}

void write_maze_file(sink *out, const maze *board, maze_end start, maze_end end, const char *moves)
{
    const grid *cells = &board->cells;
    const bool wide = !is_school_maze(board);
    char size[SIZE_TEXT_CAPACITY];
    if (wide)
        sink_printf(out, FILE_SIGNATURE " %d %s %s\n",
                    board->bridges ? BRIDGES_VERSION : GRIDS_VERSION, cells->shape->name,
                    grid_size_text(cells, size));
    write_rows(out, board, wide);
    if (!start.stated || !end.stated) return;
    sink_printf(out, "\n%d,%d\n%d,%d\n", start.at.x, start.at.y, end.at.x, end.at.y);
    if (!moves) return;
    /* A masked or woven square maze is in our own format, where all moves are side numbers. */
    if (wide && cells->kind == MAZEIMG_GRID_SQUARE)
        for (const char *move = moves; *move; move++)
            sink_printf(out, "%u", side_of_letter(cells, *move));
    else
        sink_text(out, moves);
    sink_text(out, "\n");
}
