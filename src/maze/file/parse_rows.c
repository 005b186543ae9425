/* A maze file's header and rows. */
#include "maze/file/maze_file.h"

enum { NOT_A_DIGIT = -1 };

static int digit_value(char c)
{
    if (c >= '0' && c <= '9') return c - '0';
    const int lower = c | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : NOT_A_DIGIT;
}

/* The next line that is more than blanks and a comment. `spaced` tells if a blank line came first.
 */
static bool next_content(line_reader *lines, span *content, bool *spaced)
{
    *spaced = false;
    for (span line; next_line(lines, &line);) {
        *content = unquote(without_comment(line));
        if (content->length) return true;
        *spaced |= line.length == 0;
    }
    return false;
}

static span take_word(span *text)
{
    const span word = {text->at, span_find(*text, " \t")};
    *text = trim(span_after(*text, word.length));
    return word;
}

/* Appends the row's cells. A cell is one digit, or two, which may then be "--". */
static mazeimg_status parse_row(mazeimg_context *context, span row, size_t digits, byte_list *cells)
{
    uint8_t *items = array_reserve(cells->items, &cells->capacity, cells->count + row.length, 1);
    if (!items) return out_of_memory(context);
    cells->items = items;
    for (size_t at = 0; at < row.length;) {
        const span rest = {row.at + at, row.length - at};
        const int first = digit_value(rest.at[0]),
                  last = digits <= rest.length ? digit_value(rest.at[digits - 1]) : NOT_A_DIGIT;
        if (first != NOT_A_DIGIT && last != NOT_A_DIGIT &&
            (digits == 1 || first * 16 + last <= WALL_BITS)) {
            items[cells->count++] = (uint8_t)(digits == 1 ? last : first * 16 + last);
            at += digits;
        } else if (digits == 2 && rest.length >= 2 && rest.at[0] == '-' && rest.at[1] == '-') {
            items[cells->count++] = ABSENT | WALL_BITS;
            at += digits;
        } else if (blank_length(rest)) {
            at += blank_length(rest);
        } else {
            return FAIL(context, MAZEIMG_BAD_INPUT,
                        "column %zu, at '%.*s': a row has %s for each cell", at + 1,
                        (int)min_size(rest.length, 12), rest.at,
                        digits == 1 ? "one hexadecimal digit, 0-9 or A-F,"
                                    : "two hexadecimal digits up to 3F, or --,");
        }
    }
    return MAZEIMG_OK;
}

static mazeimg_status refuse_length(mazeimg_context *context, size_t found, size_t wanted)
{
    return FAIL(context, MAZEIMG_BAD_INPUT,
                "this row has %zu cells, but the first line calls for %zu; is one of the two cut "
                "off or mistyped?",
                found, wanted);
}

mazeimg_status init_grid_of_file(mazeimg_context *context, grid *cells, mazeimg_grid kind,
                                 size_t width, size_t height)
{
    const mazeimg_status status =
        grid_init(context, cells, kind, (int32_t)min_size(width, INT32_MAX),
                  (int32_t)min_size(height, INT32_MAX));
    return status == MAZEIMG_BAD_ARGUMENT ? MAZEIMG_BAD_INPUT : status;
}

/* Returns false when out of memory. */
static bool try_as_row(span line, size_t width, bool *is_row)
{
    byte_list scratch = {0};
    const mazeimg_status status = parse_row(NULL, line, 1, &scratch);
    *is_row = status == MAZEIMG_OK && scratch.count == width;
    free(scratch.items);
    return status != MAZEIMG_NO_MEMORY;
}

/* The rows end at a blank line or the footer. Blank lines between the first two rows mean that the
 * whole file is double-spaced, as after a paste, and then they end nothing. */
static mazeimg_status parse_plain_rows(mazeimg_context *context, line_reader *lines,
                                       byte_list *walls, grid *cells)
{
    size_t width = 0, height = 0;
    bool spaced = false, double_spaced = false;
    line_reader before = *lines;
    for (span row; next_content(lines, &row, &spaced); before = *lines, height++) {
        if (height == 1) double_spaced = spaced;
        bool is_row = !spaced || double_spaced || height == 0;
        if (height > 0 && is_row && (spaced || is_footer_line(row)) &&
            !try_as_row(row, width, &is_row))
            return out_of_memory(context);
        if (!is_row) break;
        mazeimg_status status = parse_row(context, row, 1, walls);
        if (height == 0) width = walls->count;
        if (status == MAZEIMG_OK && walls->count != width * (height + 1))
            status = refuse_length(context, walls->count - width * height, width);
        if (status == MAZEIMG_OK)
            status = init_grid_of_file(context, cells, MAZEIMG_GRID_SQUARE, width, height + 1);
        if (status != MAZEIMG_OK) return status;
    }
    *lines = before;
    return height ? MAZEIMG_OK : FAIL(context, MAZEIMG_BAD_INPUT, "the file has no rows of cells");
}

bool find_grid(span name, mazeimg_grid *kind)
{
    for (*kind = MAZEIMG_GRID_SQUARE; shape_of(*kind); ++*kind)
        if (span_is(name, shape_of(*kind)->name)) return true;
    return false;
}

static mazeimg_status parse_header(mazeimg_context *context, span words, grid *cells,
                                   int32_t *version)
{
    int32_t width = 1, height = 0;
    if (parse_whole(take_word(&words), version) && *version > BRIDGES_VERSION)
        return FAIL(context, MAZEIMG_BAD_INPUT, "version %d of the maze file needs a newer mazeimg",
                    *version);
    mazeimg_grid kind;
    const bool is_known = find_grid(take_word(&words), &kind);
    const size_t cross = span_find(words, "xX");
    const bool understood =
        *version >= GRIDS_VERSION && is_known &&
        (shape_of(kind)->round ? parse_whole(words, &height)
                               : parse_whole((span){words.at, cross}, &width) &&
                                     parse_whole(span_after(words, cross + 1), &height));
    if (!understood || width < 0 || height < 0)
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "the header is not like 'mazeimg 1 hexagon 20x15' or 'mazeimg 1 circle 10'");
    return init_grid_of_file(context, cells, kind, (size_t)width, (size_t)height);
}

/* Version 1 ignores the bits of sides that a square lacks. */
static mazeimg_status check_squares(mazeimg_context *context, uint8_t *row, size_t count,
                                    int32_t version)
{
    for (size_t x = 0; x < count; x++) {
        if (row[x] & ABSENT) continue;
        if (version < BRIDGES_VERSION) row[x] %= MAZEIMG_BRIDGE;
        if (row[x] >= MAZEIMG_BRIDGE && !are_bridge_walls(row[x]))
            return FAIL(context, MAZEIMG_BAD_INPUT,
                        "cell %zu of this row is %02X; a square is 00 to 0F, or a bridge, which is "
                        "15 or 1A",
                        x, row[x]);
    }
    return MAZEIMG_OK;
}

static mazeimg_status parse_wide_rows(mazeimg_context *context, line_reader *lines,
                                      byte_list *walls, const grid *cells, int32_t version)
{
    for (int32_t y = 0; y < cells->height; y++) {
        span row;
        bool spaced;
        if (!next_content(lines, &row, &spaced))
            return FAIL(context, MAZEIMG_BAD_INPUT, "the file ends after %d of its %d rows", y,
                        cells->height);
        const size_t before = walls->count, wanted = (size_t)grid_row_length(cells, y);
        mazeimg_status status = parse_row(context, row, 2, walls);
        if (status == MAZEIMG_OK && walls->count - before != wanted)
            status = refuse_length(context, walls->count - before, wanted);
        if (status == MAZEIMG_OK && cells->kind == MAZEIMG_GRID_SQUARE)
            status = check_squares(context, walls->items + before, wanted, version);
        if (status != MAZEIMG_OK) return status;
    }
    return MAZEIMG_OK;
}

static mazeimg_status parse_rows(mazeimg_context *context, line_reader *lines, byte_list *walls,
                                 grid *cells)
{
    const line_reader top = *lines;
    span first;
    bool spaced;
    if (!next_content(lines, &first, &spaced) || !span_is(take_word(&first), FILE_SIGNATURE)) {
        *lines = top;
        return parse_plain_rows(context, lines, walls, cells);
    }
    int32_t version = 0;
    const mazeimg_status status = parse_header(context, first, cells, &version);
    return status == MAZEIMG_OK ? parse_wide_rows(context, lines, walls, cells, version) : status;
}

/* One of its first lines is our header, or is nearly all digits as a row is; or it has only
 * comments. */
bool resembles_maze_file(span text)
{
    enum { LINES_TRIED = 4, DIGITS_PER_STRAY = 2 };
    line_reader lines = {text, 0};
    span line;
    bool spaced;
    int tried = 0;
    for (; tried < LINES_TRIED && next_content(&lines, &line, &spaced); tried++) {
        size_t digits = 0, strays = 0;
        for (size_t at = 0; at < line.length; at++) {
            digits += digit_value(line.at[at]) != NOT_A_DIGIT;
            strays += digit_value(line.at[at]) == NOT_A_DIGIT && line.at[at] != ' ';
        }
        const bool is_table = span_find(line, ",;") < line.length;
        if ((digits && digits >= DIGITS_PER_STRAY * strays && !is_table) ||
            span_is(take_word(&line), FILE_SIGNATURE))
            return true;
    }
    return tried == 0;
}

mazeimg_status parse_maze_file(mazeimg_context *context, span text, maze **board, size_t *line)
{
    line_reader lines = {text, 0};
    byte_list walls = {0};
    grid cells = {0};
    mazeimg_status status = parse_rows(context, &lines, &walls, &cells);
    maze *made = *board = status == MAZEIMG_OK ? maze_new(&cells) : NULL;
    for (size_t cell = 0; made && cell < walls.count; cell++) {
        made->walls[cell] = walls.items[cell];
        made->masked |= (walls.items[cell] & ABSENT) != 0;
    }
    free(walls.items);
    if (status == MAZEIMG_OK)
        status = made ? parse_footer(context, &lines, made) : out_of_memory(context);
    if (status == MAZEIMG_OK && !maze_finish(made)) status = out_of_memory(context);
    *line = max_size(lines.number, 1);
    return status;
}
