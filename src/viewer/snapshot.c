#include "viewer/snapshot.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/paths.h"
#include "image/image.h"
#include "viewer/cells.h"
#include "viewer/looks.h"

enum {
    NAME_CAPACITY = 32,
    LARGEST_SQUARE = 16, /* pixels */
    LONGEST_SIDE = 4096, /* pixels, which the squares of a large board shrink to fit */
};

typedef struct {
    char picture[NAME_CAPACITY], maze_file[NAME_CAPACITY];
} file_names;

static bool claim(const char *name)
{
    const int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    return descriptor >= 0 && close(descriptor) == 0;
}

/* Creates both files empty, so that not even another viewer in this folder can take the names. */
static mazeimg_status claim_names(mazeimg_context *context, file_names *names)
{
    for (unsigned number = 1;; number++) {
        snprintf(names->picture, NAME_CAPACITY, "maze-%u.png", number);
        snprintf(names->maze_file, NAME_CAPACITY, "maze-%u.hex", number);
        const bool has_picture = claim(names->picture);
        if (has_picture && claim(names->maze_file)) return MAZEIMG_OK;
        const int cause = errno;
        if (has_picture) unlink(names->picture);
        if (cause != EEXIST)
            return FAIL(context, MAZEIMG_CANNOT_WRITE, "%s: cannot be written: %s", names->picture,
                        strerror(cause));
    }
}

static bool draw_board(const viewer *self, int32_t side, image *picture)
{
    const block_board *board = &self->board;
    const uint32_t head = recording_head(&self->run);
    rgba colors[LOOK_COUNT];
    look_colors(self->theme, colors);
    bool ok = image_create(picture, board->width * side, board->height * side, 1);
    for (uint32_t square = 0; ok && square < board_size(board); square++) {
        const point p = point_of_square(board, square);
        ok = image_fill_rect(picture, (rect){p.x * side, p.y * side, side, side},
                             color_at(self, colors, head, p));
    }
    return ok;
}

static mazeimg_status save_board_picture(const viewer *self, const char *name)
{
    const int32_t side =
        clamp_int(LONGEST_SIDE / max_int(self->board.width, self->board.height), 1, LARGEST_SQUARE);
    image picture = {0};
    mazeimg_status status = status_of_allocation(self->context, draw_board(self, side, &picture));
    if (status == MAZEIMG_OK)
        status = mazeimg_picture_save(self->context, &picture, name, MAZEIMG_FORMAT_PNG);
    image_release(&picture);
    return status;
}

static mazeimg_status save_maze_file(const viewer *self, const char *name)
{
    maze *made = NULL;
    mazeimg_status status = maze_from_board(self->context, &self->board, &made);
    if (status == MAZEIMG_OK)
        status = mazeimg_maze_save(self->context, made, NULL, NULL, name, MAZEIMG_FORMAT_HEX);
    mazeimg_maze_free(made);
    return status;
}

void save_snapshot(viewer *self)
{
    file_names names;
    const bool has_cells = is_cell_maze(&self->board);
    mazeimg_status status = claim_names(self->context, &names);
    if (status == MAZEIMG_OK) {
        status = save_board_picture(self, names.picture);
        if (status == MAZEIMG_OK && has_cells) status = save_maze_file(self, names.maze_file);
        if (status != MAZEIMG_OK) unlink(names.picture);
        if (status != MAZEIMG_OK || !has_cells) unlink(names.maze_file);
    }
    if (status != MAZEIMG_OK)
        SET_NOTE(self, "Not saved: %s", mazeimg_context_message(self->context));
    else if (has_cells)
        SET_NOTE(self, "Saved %s and %s.", names.picture, names.maze_file);
    else
        SET_NOTE(self, "Saved %s; no maze file, as the board is no longer a cell maze.",
                 names.picture);
}
