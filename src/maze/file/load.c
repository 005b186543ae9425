/* Opens a file that may hold a maze or a picture. */
#include <ctype.h>

#include "core/files.h"
#include "image/load.h"
#include "image/typed.h"
#include "maze/file/config_values.h"
#include "maze/file/maze_file.h"

#define PICTURE_FORMATS "PNG, JPEG, BMP, GIF, PNM or WebP picture"
#define TYPED "a maze typed as text, which 'mazeimg solve' and 'mazeimg extract' read"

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
    return read_maze_text(context, input);
}

/* Those two digits alone cannot close a border. */
static bool is_all_0_and_1(const maze *board)
{
    for (uint32_t cell = 0; cell < board->cells.count; cell++)
        if (board->walls[cell] > 1) return false;
    return is_school_maze(board);
}

static mazeimg_status load_text(mazeimg_context *context, source *input, image **picture,
                                maze **board)
{
    mazeimg_status status = blame(context, read_text(context, input, picture != NULL), input->name);
    if (status != MAZEIMG_OK) return status;
    size_t line = 0;
    status = parse_maze_file(context, source_text(input), board, &line);
    const bool is_typed =
        (status == MAZEIMG_OK ? is_all_0_and_1(*board) : status == MAZEIMG_BAD_INPUT) &&
        looks_typed(source_text(input));
    if (status == MAZEIMG_OK && is_typed && !picture)
        warn(context, "typed_maze",
             "%s: its 0 and 1 are read as hexadecimal walls; if it is " TYPED, input->name);
    if (status == MAZEIMG_OK && !(is_typed && picture)) return status;
    mazeimg_maze_free(*board);
    *board = NULL;
    if (is_typed && picture)
        return blame(context, load_typed(context, source_text(input), picture), input->name);
    if (is_typed) return FAIL(context, status, "%s: this is no maze file but " TYPED, input->name);
    const bool doubtful = picture && line == 1 && status == MAZEIMG_BAD_INPUT;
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
        status = load_text(context, &input, picture, board);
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
