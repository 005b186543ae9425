/* Opens a file that may hold a maze or a picture. */
#include <ctype.h>

#include "core/files.h"
#include "image/load.h"
#include "maze/file/config_values.h"
#include "maze/file/guard.h"
#include "maze/file/maze_file.h"
#include "maze/typed/typed.h"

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

/* What follows the first place where the text has these words; or nothing. */
static span after_words(span text, const char *words)
{
    const char first[] = {words[0], '\0'};
    for (; (text = span_after(text, span_find(text, first))).length; text = span_after(text, 1))
        if (bytes_match((bytes){(const uint8_t *)text.at, text.length}, 0, words))
            return span_after(text, strlen(words));
    return text;
}

/* Of any version. A comment may name the program too. */
static bool has_header(span text)
{
    int32_t version;
    while ((text = after_words(text, FILE_SIGNATURE " ")).length)
        if (parse_whole((span){text.at, span_find(text, " ")}, &version)) return true;
    return false;
}

/* Any line of digits reads as a maze file, and '#' starts its comments. So a text that is not
 * plainly one is a typed maze if it has the rows of one. `board` is NULL if it could not be read.
 */
static bool count_rows_if_typed(span text, const maze *board, size_t *rows)
{
    const bool is_ours =
        board ? !is_school_maze(board) || (board->cells.count > 1 && is_bordered(board))
              : after_words(text, "\"cells\"").length || has_header(text);
    *rows = 0;
    if (is_ours) return true;
    if (!count_typed_rows(text, rows)) return false;
    if (board && *rows < (size_t)board->cells.height) *rows = 0;
    return true;
}

static mazeimg_status load_text(mazeimg_context *context, source *input, image **picture,
                                maze **board)
{
    mazeimg_status status = blame(context, read_text(context, input, picture != NULL), input->name);
    if (status != MAZEIMG_OK) return status;
    const span text = source_text(input);
    size_t line = 0, rows = 0;
    const bool is_json = starts_as_json(text);
    status = is_json ? parse_maze_json(context, text, board)
                     : parse_maze_file(context, text, board, &line);
    if (is_json && status == MAZEIMG_OK) return status;
    if ((status == MAZEIMG_OK || status == MAZEIMG_BAD_INPUT) &&
        !count_rows_if_typed(text, status == MAZEIMG_OK ? *board : NULL, &rows))
        status = out_of_memory(context);
    const bool may_be_either =
        status == MAZEIMG_OK && rows <= 2 * (size_t)mazeimg_maze_height(*board);
    if (may_be_either && rows && !picture)
        warn(context, "typed_maze",
             "%s: its digits are read as hexadecimal walls, but it may be " TYPED, input->name);
    if (may_be_either && !(rows && picture)) return status;
    mazeimg_maze_free(*board);
    *board = NULL;
    if (rows && picture) return blame(context, load_typed(context, text, picture), input->name);
    if (rows)
        return FAIL(context, MAZEIMG_BAD_INPUT, "%s: this is no maze file but " TYPED, input->name);
    if (is_json) return blame(context, status, input->name);
    if (status == MAZEIMG_BAD_INPUT && !resembles_maze_file(text))
        return blame(context, refuse_unknown(context, picture != NULL), input->name);
    return FAIL(context, status, "%s:%zu: %s", input->name, line, mazeimg_context_message(context));
}

static mazeimg_status load_picture_or_text(mazeimg_context *context, source *input, image **picture)
{
    size_t rows = 0;
    if (looks_like_picture(source_bytes(input)) || !starts_as_text(input))
        return load_picture(context, input, picture);
    const mazeimg_status status = read_maze_text(context, input);
    if (status != MAZEIMG_OK) return status;
    if (!count_typed_rows(source_text(input), &rows)) return out_of_memory(context);
    return rows ? load_typed(context, source_text(input), picture)
                : load_picture(context, input, picture);
}

static mazeimg_status load_as_picture(mazeimg_context *context, provenance from, image **picture)
{
    *picture = NULL;
    source input;
    mazeimg_status status = source_open(context, &input, from);
    if (status == MAZEIMG_OK) status = load_picture_or_text(context, &input, picture);
    blame(context, status, input.name);
    source_close(&input);
    return status;
}

mazeimg_status mazeimg_picture_load(mazeimg_context *context, const char *path,
                                    mazeimg_picture **picture)
{
    return load_as_picture(context, (provenance){.path = path}, picture);
}

mazeimg_status mazeimg_picture_load_memory(mazeimg_context *context, const void *data, size_t size,
                                           mazeimg_picture **picture)
{
    return load_as_picture(context, (provenance){.memory = {data, size}}, picture);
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
