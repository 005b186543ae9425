/* The maze file: rows of hexadecimal walls, then the entry, the exit and a path. */
#ifndef MAZE_FILE_MAZE_FILE_H
#define MAZE_FILE_MAZE_FILE_H

#include "core/sink.h"
#include "core/text.h"
#include "maze/maze.h"

/* The first word of a file in our extension of the format, and its versions. A file has the lowest
 * that can hold it, so that earlier releases open all that they can. */
#define FILE_SIGNATURE "mazeimg"
enum { GRIDS_VERSION = 1, BRIDGES_VERSION = 2 };

/* Fails with BAD_INPUT or TOO_LARGE, and `line` says where. Free the maze even if this fails. */
mazeimg_status parse_maze_file(mazeimg_context *context, span text, maze **board, size_t *line);

/* The same for a maze that was saved as JSON. */
mazeimg_status parse_maze_json(mazeimg_context *context, span text, maze **board);

/* Whether a text that is no valid maze file was probably meant as one. */
bool resembles_maze_file(span text);

/* By its name, in any letter case. */
bool find_grid(span name, mazeimg_grid *kind);

/* As grid_init, but what is a fault in an argument there is one in the input here. */
mazeimg_status init_grid_of_file(mazeimg_context *context, grid *cells, mazeimg_grid kind,
                                 size_t width, size_t height);

/* Reads the lines that follow the rows. */
mazeimg_status parse_footer(mazeimg_context *context, line_reader *lines, maze *board);

/* Whether a line that comes straight after the rows begins the footer. */
bool is_footer_line(span line);

/* `moves` is NULL if there is no route. */
void write_maze_file(sink *out, const maze *board, maze_end start, maze_end end, const char *moves);

#endif
