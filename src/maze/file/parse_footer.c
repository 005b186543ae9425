/* What follows a maze file's rows: the entry, the exit and the path, each of which may be labelled
 * or missing. */
#include <ctype.h>
#include <string.h>

#include "maze/file/maze_file.h"

typedef enum { UNLABELLED, ENTRY_LINE, EXIT_LINE, PATH_LINE, OTHER_LINE } line_kind;

/* Takes a label such as "Entry point:" or "EXIT=" off the line. */
static line_kind take_label(span *line)
{
    size_t word = 0;
    while (word < line->length && isalpha((unsigned char)line->at[word]))
        word++;
    const span first = {line->at, word};
    const line_kind kind = span_among(first, "entry|entrance|start")                   ? ENTRY_LINE
                           : span_among(first, "exit|end|goal|finish")                 ? EXIT_LINE
                           : span_among(first, "path|pathway|solution|shortest|route") ? PATH_LINE
                                                                                       : UNLABELLED;
    const size_t mark = span_find(*line, ":=");
    if (kind == UNLABELLED && mark == line->length) return UNLABELLED;
    *line = trim(span_after(*line, mark < line->length ? mark + 1 : word));
    return kind == UNLABELLED ? OTHER_LINE : kind;
}

bool is_footer_line(span line)
{
    point ignored;
    const line_kind kind = take_label(&line);
    return (kind != UNLABELLED && kind != OTHER_LINE) || parse_pair(line, &ignored);
}

/* Letters in any case, with or without the marks of a list between them. A long path may have been
 * wrapped, so lines add up. Other characters are kept, for the check to point at. */
static bool append_moves(byte_list *moves, span line)
{
    bool ok = byte_list_append(moves, "", 0);
    while (ok && line.length) {
        const size_t blank = blank_length(line);
        const char move = (char)toupper((unsigned char)line.at[0]);
        if (!blank && !strchr(",'\"[]", move)) ok = byte_list_append(moves, &move, 1);
        line = span_after(line, max_size(blank, 1));
    }
    return ok;
}

static bool is_all_moves(span line)
{
    for (size_t i = 0; i < line.length; i++)
        if (!strchr("NESWnesw012345 ,", line.at[i])) return false;
    return true;
}

static mazeimg_status read_end(mazeimg_context *context, span line, const char *role, maze_end *end)
{
    end->stated = parse_pair(line, &end->at);
    if (end->stated) return MAZEIMG_OK;
    return FAIL(context, MAZEIMG_BAD_INPUT, "the %s must be a cell as x,y, such as 0,0, not '%.*s'",
                role, SHOWN(line));
}

static bool is_all_digits(span line)
{
    for (size_t i = 0; i < line.length; i++)
        if (!isxdigit((unsigned char)line.at[i])) return false;
    return line.length > 1;
}

/* A row where the entry belongs means that the rows were taken to end too soon. */
static mazeimg_status refuse_late_row(mazeimg_context *context, const grid *cells, span line)
{
    if (cells->height == 1 && line.length != (size_t)cells->width)
        return FAIL(
            context, MAZEIMG_BAD_INPUT,
            "the rows seem to start here, after a title of digits; remove the title, or put "
            "# before it");
    return FAIL(context, MAZEIMG_BAD_INPUT,
                "this looks like a row, but an empty line has ended the rows; remove that line");
}

static mazeimg_status read_footer_line(mazeimg_context *context, span line, maze *board,
                                       byte_list *moves)
{
    line_kind kind = take_label(&line);
    if (kind == UNLABELLED && !board->start.stated && is_all_digits(line) &&
        (board->cells.height == 1 || line.length == (size_t)board->cells.width))
        return refuse_late_row(context, &board->cells, line);
    if (kind == UNLABELLED)
        kind = !board->start.stated                      ? ENTRY_LINE
               : !board->end.stated                      ? EXIT_LINE
               : moves->count == 0 || is_all_moves(line) ? PATH_LINE
                                                         : OTHER_LINE;
    switch (kind) {
    case ENTRY_LINE: return read_end(context, line, "entry", &board->start);
    case EXIT_LINE: return read_end(context, line, "exit", &board->end);
    case PATH_LINE:
        return status_of_allocation(context, (moves->count && !is_all_moves(line)) ||
                                                 append_moves(moves, unquote(line)));
    default: return MAZEIMG_OK;
    }
}

mazeimg_status parse_footer(mazeimg_context *context, line_reader *lines, maze *board)
{
    byte_list moves = {0};
    mazeimg_status status = MAZEIMG_OK;
    for (span line; status == MAZEIMG_OK && next_line(lines, &line);)
        if (without_comment(line).length)
            status = read_footer_line(context, without_comment(line), board, &moves);
    if (status == MAZEIMG_OK && moves.items && !byte_list_append(&moves, "", 1))
        status = out_of_memory(context);
    board->stored_path = (char *)moves.items;
    return status;
}
