/* Opens a file that may hold a maze or a picture. */
#include <ctype.h>

#include "core/files.h"
#include "image/load.h"
#include "maze/file/config_values.h"
#include "maze/file/maze_file.h"

/* Two digits and a blank a cell and a move, twice over in UTF-16; and room for comments. */
enum { MOST_BYTES_PER_CELL = 10, COMMENT_ALLOWANCE = 1 << 20 };

#define PICTURE_FORMATS "PNG, JPEG, BMP, GIF, PNM or WebP picture"

/* Tries the start of the file, so that an endless or binary one is not read to its end. */
static bool starts_as_text(const source *input)
{
    byte_list head = {0};
    const bool is_text = !byte_list_append(&head, input->content.items, input->content.count) ||
                         decode_text(NULL, &head) != MAZEIMG_BAD_INPUT;
    free(head.items);
    return is_text;
}

static mazeimg_status read_text(mazeimg_context *context, source *input, bool or_picture)
{
    if (input->content.count == 0) return FAIL(context, MAZEIMG_BAD_INPUT, "the file is empty");
    if (looks_like_picture(source_bytes(input)))
        return FAIL(context, MAZEIMG_BAD_INPUT, "this is a picture or a document, not a maze file");
    if (looks_like_config(source_text(input)) && !isxdigit(input->content.items[0]))
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "this is a config, not a maze file; 'mazeimg generate --config FILE' makes a "
                    "maze of it");
    if (!starts_as_text(input))
        return FAIL(context, MAZEIMG_BAD_INPUT, "this is not a maze file%s",
                    or_picture ? " or a " PICTURE_FORMATS : "");
    const mazeimg_status status = source_read_all(
        context, input, max_cells(context) * MOST_BYTES_PER_CELL + COMMENT_ALLOWANCE);
    return status == MAZEIMG_OK ? decode_text(context, &input->content) : status;
}

static mazeimg_status load_maze(mazeimg_context *context, source *input, bool or_picture,
                                maze **board)
{
    mazeimg_status status = blame(context, read_text(context, input, or_picture), input->name);
    if (status != MAZEIMG_OK) return status;
    size_t line = 0;
    status = parse_maze_file(context, source_text(input), board, &line);
    if (status == MAZEIMG_OK) return status;
    mazeimg_maze_free(*board);
    *board = NULL;
    const bool doubtful = or_picture && line == 1 && status == MAZEIMG_BAD_INPUT;
    return FAIL(context, status, "%s:%zu: %s%s", input->name, line,
                doubtful ? "this is not a " PICTURE_FORMATS ", nor a maze file: " : "",
                mazeimg_context_message(context));
}

/* `picture` is NULL where only a maze file will do. */
static mazeimg_status load(mazeimg_context *context, provenance from, image **picture, maze **board)
{
    source input;
    *board = NULL;
    mazeimg_status status = source_open(context, &input, from);
    if (status != MAZEIMG_OK)
        blame(context, status, input.name);
    else if (picture && looks_like_picture(source_bytes(&input)))
        status = blame(context, load_picture(context, &input, picture), input.name);
    else
        status = load_maze(context, &input, picture != NULL, board);
    source_close(&input);
    return status;
}

mazeimg_status mazeimg_maze_load(mazeimg_context *context, const char *path, mazeimg_maze **board)
{
    return load(context, (provenance){.path = path}, NULL, board);
}

mazeimg_status mazeimg_maze_load_memory(mazeimg_context *context, const void *data, size_t size,
                                        mazeimg_maze **board)
{
    return load(context, (provenance){.memory = {data, size}}, NULL, board);
}

mazeimg_status mazeimg_load_either(mazeimg_context *context, const char *path,
                                   mazeimg_picture **picture, mazeimg_maze **board)
{
    *picture = NULL;
    return load(context, (provenance){.path = path}, picture, board);
}
