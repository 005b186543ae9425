/* Opens a file that may hold a maze or a picture. */
#include <ctype.h>

#include "core/files.h"
#include "image/load.h"
#include "image/typed.h"
#include "maze/file/config_values.h"
#include "maze/file/maze_file.h"

#define TYPED "a maze typed as text, which {solve()} and {extract()} read"

static mazeimg_status refuse_unknown(mazeimg_context *context, bool or_picture)
{
    return FAIL(context, MAZEIMG_BAD_INPUT, "this is not a maze file%s",
                or_picture ? ", a maze typed as text, or a " PICTURE_FORMATS : "");
}

static mazeimg_status read_text(mazeimg_context *context, source *input, bool or_picture)
{
    if (input->content.count == 0) return FAIL(context, MAZEIMG_BAD_INPUT, "the file is empty");
    if (looks_like_picture(source_bytes(input)))
        return FAIL(context, MAZEIMG_BAD_INPUT, "this is a picture or a document, not a maze file");
    if (looks_like_config(source_text(input)) && !isxdigit(input->content.items[0]))
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "this is a config, not a maze file; pass it to {generate()} as {config}");
    return starts_as_text(input) ? read_maze_text(context, input)
                                 : refuse_unknown(context, or_picture);
}

/* An object with a key, and not the braces of an array in C. */
static bool starts_as_json(span text)
{
    for (const char *sign = "{\""; *sign; sign++) {
        while (text.length && isspace((unsigned char)text.at[0]))
            text = span_after(text, 1);
        if (!text.length || text.at[0] != *sign) return false;
        text = span_after(text, 1);
    }
    return true;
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
    const bool is_json = starts_as_json(source_text(input));
    status = is_json ? parse_maze_json(context, source_text(input), board)
                     : parse_maze_file(context, source_text(input), board, &line);
    if (is_json && status == MAZEIMG_OK) return status;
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
    if (is_json) return blame(context, status, input->name);
    if (status == MAZEIMG_BAD_INPUT && !resembles_maze_file(source_text(input)))
        return blame(context, refuse_unknown(context, picture != NULL), input->name);
    return FAIL(context, status, "%s:%zu: %s", input->name, line, mazeimg_context_message(context));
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

mazeimg_status mazeimg_load_either_memory(mazeimg_context *context, const void *data, size_t size,
                                          mazeimg_picture **picture, mazeimg_maze **board)
{
    *picture = NULL;
    return load(context, (provenance){.memory = {data, size}}, picture, board);
}
