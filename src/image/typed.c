#include "image/typed.h"

#include "image/pixels.h"
#include "image/typed_rows.h"

enum { LEAST_ROWS = 2, LEAST_COLUMNS = 2 };

/* What a column holds in any row. */
enum { HAS_INK = 1, HAS_POST = 2, DIFFERS_FROM_LEFT = 4 };

typedef struct {
    size_t length, known, strange; /* in signs; the last two leave blanks out */
    bool has_wall;
} row_facts;

/* The lines from the first row to the last. Titles and notes may stand round them. */
typedef struct {
    typing way;
    line_reader first; /* about to give the first row */
    size_t last_line, rows, other_lines, width;
    bool has_wall; /* other than stars */
} typed_grid;

static row_facts inspect_row(typing way, span line)
{
    row_facts facts = {0};
    row_reader row = begin_row(way, line);
    for (sign each; (each = next_sign(&row)) != NO_SIGN; facts.length++) {
        facts.strange += each == SIGN_STRANGE;
        facts.known += each != SIGN_STRANGE && each != SIGN_BLANK;
        facts.has_wall |= each == SIGN_WALL || each == SIGN_POST;
    }
    return facts;
}

/* A row with a slip in it still counts, so that it is refused and not left out. */
static bool is_row(typing way, row_facts facts)
{
    return facts.known >= (way == OF_ART ? 1 : LEAST_COLUMNS) &&
           facts.known >= (way == OF_ART ? 2 : 1) * facts.strange;
}

static typed_grid find_grid(typing way, span text)
{
    typed_grid found = {.way = way};
    line_reader lines = {text, 0}, before = lines;
    for (span line; next_whole_line(&lines, &line); before = lines) {
        const row_facts facts = inspect_row(way, line);
        if (!is_row(way, facts)) {
            found.other_lines += facts.known + facts.strange > 0;
            continue;
        }
        if (found.rows++ == 0) found.first = before;
        found.last_line = lines.number;
        found.width = max_size(found.width, facts.length);
        found.has_wall |= facts.has_wall;
    }
    return found;
}

static typed_grid find_likelier_grid(span text)
{
    const typed_grid digits = find_grid(OF_DIGITS, text), art = find_grid(OF_ART, text);
    return digits.rows >= art.rows ? digits : art;
}

bool looks_typed(span text)
{
    const typed_grid found = find_likelier_grid(text);
    return found.rows >= max_size(LEAST_ROWS, found.other_lines) && found.width >= LEAST_COLUMNS;
}

/* Leaves out empty lines, as a paste may put one after every row. */
static bool next_row(const typed_grid *found, line_reader *lines, row_reader *row)
{
    for (span line; lines->number < found->last_line && next_whole_line(lines, &line);) {
        *row = begin_row(found->way, line);
        if (trim(row->rest).length) return true;
    }
    return false;
}

static block_kind block_of(const typed_grid *found, sign each)
{
    if (each == SIGN_START || each == SIGN_END) return each == SIGN_END ? BLOCK_END : BLOCK_START;
    return each == SIGN_WALL || each == SIGN_POST || (each == SIGN_STAR && !found->has_wall)
               ? BLOCK_WALL
               : BLOCK_FLOOR;
}

static mazeimg_status survey_row(mazeimg_context *context, const typed_grid *found, row_reader row,
                                 uint8_t *columns, bool has_end[2])
{
    size_t x = 0;
    bool was_wall = false;
    for (sign each; (each = next_sign(&row)) != NO_SIGN; x++) {
        const block_kind block = block_of(found, each);
        if (each == SIGN_STRANGE)
            return FAIL(context, MAZEIMG_BAD_INPUT,
                        "'%.*s' in column %zu is not %s, nor S or E for an end", SHOWN(row.last),
                        x + 1,
                        found->way == OF_ART ? "a wall (# + - |) or floor (a space or a dot)"
                                             : "0 for floor or 1 for a wall");
        if (block >= BLOCK_START && has_end[block == BLOCK_END])
            return FAIL(context, MAZEIMG_BAD_INPUT, "'%.*s' in column %zu is a second %s; keep one",
                        SHOWN(row.last), x + 1, block == BLOCK_END ? "end" : "start");
        if (block >= BLOCK_START) has_end[block == BLOCK_END] = true;
        if (x >= found->width) continue; /* a stray line among the rows, which is refused below */
        columns[x] |=
            (uint8_t)((each != SIGN_BLANK ? HAS_INK : 0) | (each == SIGN_POST ? HAS_POST : 0) |
                      ((block == BLOCK_WALL) != was_wall ? DIFFERS_FROM_LEFT : 0));
        was_wall = block == BLOCK_WALL;
    }
    if (found->way == OF_ART || x == found->width) return MAZEIMG_OK;
    return FAIL(
        context, MAZEIMG_BAD_INPUT,
        "this row has %zu cells, and another has %zu; is one of the two cut off or mistyped?", x,
        found->width);
}

static mazeimg_status survey_rows(mazeimg_context *context, const typed_grid *found,
                                  uint8_t *columns, size_t *height)
{
    line_reader lines = found->first;
    bool has_end[2] = {false, false};
    size_t previous = 0, spacing = 0;
    for (row_reader row; next_row(found, &lines, &row); previous = lines.number, ++*height) {
        if (*height == 1) spacing = lines.number - previous;
        if (*height > 1 && lines.number - previous != spacing)
            return FAIL(context, MAZEIMG_BAD_INPUT,
                        "line %zu: an empty line splits the rows above it; a file holds one maze",
                        lines.number);
        const mazeimg_status status = survey_row(context, found, row, columns, has_end);
        if (status != MAZEIMG_OK)
            return FAIL(context, status, "line %zu: %s", lines.number,
                        mazeimg_context_message(context));
    }
    return MAZEIMG_OK;
}

/* Art is often wider than its blocks: between the posts of line art, or with each block typed twice
 * or followed by a space. Makes each column 1 if a block begins there, and returns how many do. */
static size_t divide_columns(const typed_grid *found, uint8_t *columns)
{
    size_t first = 0, end = found->width, count = 0;
    while (first + 1 < end && !(columns[first] & HAS_INK))
        first++;
    while (end - 1 > first && !(columns[end - 1] & HAS_INK))
        end--;
    bool has_posts = false, is_spaced = found->way == OF_ART, is_doubled = is_spaced;
    for (size_t x = first; x < end; x++) {
        has_posts |= columns[x] & HAS_POST;
        is_spaced &= (x - first) % 2 == 0 || !(columns[x] & HAS_INK);
        is_doubled &= (x - first) % 2 == 0 || !(columns[x] & DIFFERS_FROM_LEFT);
    }
    bool follows_post = true;
    for (size_t x = 0; x < found->width; x++) {
        const bool is_post = columns[x] & HAS_POST;
        columns[x] = x >= first && x < end &&
                     (has_posts ? is_post || follows_post || x == first
                                : !(is_spaced || is_doubled) || (x - first) % 2 == 0);
        follows_post = is_post;
        count += columns[x];
    }
    return count;
}

static void paint_blocks(const typed_grid *found, const uint8_t *columns, image *picture)
{
    line_reader lines = found->first;
    int32_t y = 0;
    for (row_reader row; next_row(found, &lines, &row); y++) {
        uint8_t *blocks = image_row(picture, y);
        size_t begun = 0, x = 0;
        for (sign each; (each = next_sign(&row)) != NO_SIGN; x++) {
            const block_kind block = block_of(found, each);
            begun += columns[x];
            if (begun && block > blocks[begun - 1]) blocks[begun - 1] = (uint8_t)block;
        }
    }
}

/* The space round a shaped maze is no way from one of its gaps to the other. It is what lies beyond
 * the last wall both of its row and of its column. */
static void fill_corners(image *picture)
{
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t reach = picture->width;
        for (int32_t down = 0; down < picture->height && reach > 0; down++) {
            uint8_t *row = image_row(picture, corner / 2 ? picture->height - 1 - down : down);
            int32_t across = 0;
            for (; across < reach; across++) {
                uint8_t *block = &row[corner % 2 ? picture->width - 1 - across : across];
                if (*block != BLOCK_FLOOR) break;
                *block = BLOCK_WALL;
            }
            reach = across;
        }
    }
}

static mazeimg_status draw_grid(mazeimg_context *context, const typed_grid *found, uint8_t *columns,
                                image *picture)
{
    static const mazeimg_color colors[] = {0xFFFFFF, 0x000000, 0x00A000, 0xFF0000};
    size_t height = 0;
    mazeimg_status status = survey_rows(context, found, columns, &height);
    const bool is_line_art = memchr(columns, HAS_INK | HAS_POST | DIFFERS_FROM_LEFT, found->width);
    const size_t width = divide_columns(found, columns);
    if (status == MAZEIMG_OK) status = check_picture_size(context, width, height);
    if (status != MAZEIMG_OK) return status;
    if (!image_create(picture, (int32_t)width, (int32_t)height, DEPTH_BYTE))
        return out_of_memory(context);
    for (size_t i = 0; i < COUNT_OF(colors); i++)
        palette_append(&picture->palette, rgba_from_color(colors[i]));
    picture->is_typed = true;
    paint_blocks(found, columns, picture);
    if (is_line_art) fill_corners(picture);
    return MAZEIMG_OK;
}

mazeimg_status load_typed(mazeimg_context *context, span text, image **picture)
{
    const typed_grid found = find_likelier_grid(text);
    image made = {0};
    uint8_t *columns = calloc(found.width + 1, 1);
    const mazeimg_status status =
        columns ? draw_grid(context, &found, columns, &made) : out_of_memory(context);
    free(columns);
    return hand_over_picture(context, status, &made, picture);
}
