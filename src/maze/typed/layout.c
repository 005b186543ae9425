#include "maze/typed/layout.h"

#include "image/pixels.h"
#include "maze/typed/movingai.h"
#include "maze/typed/usual.h"

/* What a column holds in any row, and then what is made of it. */
enum {
    HAS_INK = 1,
    HAS_POST = 2,
    DIFFERS_FROM_LEFT = 4,
    DASH_CHANGES = 8, /* a level line starts or ends between it and its left */
    STARTS_BLOCK = 16,
    IS_USED = 32,
    IS_MIDDLE = 64, /* of its block */
};

enum { WIDEST_BLOCK = 16 }; /* cells, on average, that count as one pixel against the limit */

typedef struct {
    size_t first, end; /* of the columns with ink */
    size_t blanks, floors, zeros, digits, dashes, posts, bars, walls, all;
    size_t underscored_rows; /* that have bars too */
} census;

/* The ends and a drawn route are typed once in a block that is otherwise doubled. */
static sign outline_of(sign each)
{
    return is_usual_floor(each) || is_end_letter(each) || each == '*' ? BLANK : each;
}

static void survey_row(typed_layout *layout, typed_row row, census *seen)
{
    const size_t bars = seen->bars;
    bool has_underscore = false;
    sign left = BLANK;
    for (typed_cell cell; next_cell(&row, &cell) && row.read <= layout->table.width;) {
        const sign each = cell.looks;
        const bool has_letter = is_end_letter(each) || is_end_letter(left);
        if (row.read <= layout->table.index_columns) continue;
        if (!layout->post && each != BLANK) layout->post = each;
        layout->columns[row.read - 1] |=
            (uint8_t)((each != BLANK ? HAS_INK : 0) | (is_post(each) ? HAS_POST : 0) |
                      (outline_of(each) != outline_of(left) ? DIFFERS_FROM_LEFT : 0) |
                      (is_dash(each) != is_dash(left) && !has_letter ? DASH_CHANGES : 0));
        seen->blanks += each == BLANK, seen->floors += each != BLANK && is_usual_floor(each);
        seen->digits += each == '0' || each == '1', seen->dashes += is_dash(each);
        seen->posts += is_post(each), seen->bars += is_post(each) && each != '+';
        seen->walls += is_usual_wall(each) && !is_dash(each) && !is_post(each), seen->all++;
        seen->zeros += each == '0';
        has_underscore |= each == '_';
        left = each;
    }
    seen->underscored_rows += has_underscore && seen->bars > bars;
}

static census survey(typed_layout *layout)
{
    census seen = {.end = layout->table.width};
    for (size_t i = 0; i < layout->table.count; i++)
        survey_row(layout, layout->table.rows[i].cells, &seen);
    while (seen.first + 1 < seen.end && !(layout->columns[seen.first] & HAS_INK))
        seen.first++;
    return seen;
}

/* A corner such as 'o' is a post too, if the first row has it only where dashes end. */
static void mark_corner_posts(typed_layout *layout)
{
    typed_row row = layout->table.rows[0].cells;
    if (is_dash(layout->post) || is_end_letter(layout->post)) layout->post = '+';
    for (typed_cell cell; next_cell(&row, &cell);)
        if (cell.looks == layout->post) layout->columns[row.read - 1] |= HAS_POST;
}

static size_t common_divisor(size_t a, size_t b)
{
    for (size_t rest; b; a = b, b = rest)
        rest = a % b;
    return a;
}

static bool keeps_to_pitch(const uint8_t *columns, const census *seen, size_t pitch)
{
    for (size_t x = seen->first; x < seen->end; x++)
        if ((x - seen->first) % pitch > 1 && columns[x] & DASH_CHANGES) return false;
    return true;
}

/* Underscores show no posts, which stand as far apart as the bars and the lines allow. */
static void space_posts_evenly(uint8_t *columns, const census *seen)
{
    size_t pitch = 0;
    for (size_t x = seen->first; x < seen->end; x++)
        if (columns[x] & HAS_POST) pitch = common_divisor(x - seen->first, pitch);
    for (const size_t widest = pitch; pitch > 1; pitch--)
        if (widest % pitch == 0 && keeps_to_pitch(columns, seen, pitch)) break;
    for (size_t x = seen->first; x < seen->end; x++) {
        columns[x] &= (uint8_t)~HAS_POST;
        columns[x] |= pitch < 2 ? STARTS_BLOCK : (x - seen->first) % pitch ? 0 : HAS_POST;
    }
}

static bool is_twice_as_wide(const uint8_t *columns, const census *seen)
{
    bool is_spaced = true;
    bool is_doubled = (seen->end - seen->first) % 2 == 0 && 2 * seen->digits < seen->all &&
                      seen->blanks + seen->floors + 2 < seen->all;
    for (size_t x = seen->first + 1; x < seen->end; x += 2) {
        is_spaced &= !(columns[x] & HAS_INK);
        is_doubled &= !(columns[x] & DIFFERS_FROM_LEFT);
    }
    return is_spaced || is_doubled;
}

static void divide_columns(typed_layout *layout, const census *seen)
{
    uint8_t *columns = layout->columns;
    const bool is_drawing = is_drawn(layout->table.way) && !layout->table.is_map;
    const bool is_wide = is_drawing && is_twice_as_wide(columns, seen);
    if (layout->is_underscored)
        space_posts_evenly(columns, seen);
    else if (layout->is_line_art)
        mark_corner_posts(layout);
    for (size_t x = seen->first; x < seen->end; x++) {
        const bool starts = is_drawing && layout->is_line_art
                                ? x == seen->first || columns[x - 1] & HAS_POST ||
                                      columns[x] & (HAS_POST | DASH_CHANGES | STARTS_BLOCK)
                                : !is_wide || (x - seen->first) % 2 == 0;
        columns[x] |= IS_USED | (starts ? STARTS_BLOCK : 0);
        layout->width += starts;
    }
    for (size_t x = seen->end, end = x; x-- > seen->first;)
        if (columns[x] & STARTS_BLOCK) columns[(x + end - 1) / 2] |= IS_MIDDLE, end = x;
}

static void drop_empty_rows(typed_table *table)
{
    size_t kept = 0;
    for (size_t i = 0; i < table->count; i++)
        if (table->rows[i].width) table->rows[kept++] = table->rows[i];
    table->count = kept;
}

/* Where blanks are not the floor, one that stands in a row is a cell that is missing. */
static mazeimg_status check_rows(mazeimg_context *context, const typed_table *table,
                                 const census *seen)
{
    const bool is_list = !is_drawn(table->way);
    for (const table_row *row = table->rows; row < table->rows + table->count; row++) {
        typed_row cells = row->cells;
        size_t filled = 0;
        for (typed_cell cell; is_list && next_cell(&cells, &cell);)
            filled += cell.looks != BLANK && cells.read > seen->first;
        if (!is_list) filled = row->width - seen->first;
        if (filled != seen->end - seen->first)
            return FAIL(context, MAZEIMG_BAD_INPUT,
                        "line %zu: this row has %zu cells, and another has %zu; is one of the two "
                        "cut off or mistyped?",
                        row->cells.line, filled, seen->end - seen->first);
    }
    return MAZEIMG_OK;
}

/* A drawing may be of any shape, unless it is of digits. A list has blanks for its floor, unless it
 * has more of another. */
static bool needs_full_rows(const typed_table *table, const census *seen)
{
    const size_t ink = seen->all - seen->blanks;
    const size_t floors = is_delimited(table->way) ? seen->floors : seen->zeros;
    if (is_drawn(table->way)) return 10 * seen->digits > 7 * ink && floors > ink / 8;
    size_t outer_blanks = 0;
    for (size_t i = 0; i < table->count; i++)
        outer_blanks += table->rows[i].width ? seen->first - table->index_columns : table->width;
    return seen->blanks == 0 || (floors + outer_blanks > seen->blanks && floors > ink / 8);
}

/* Among rows that end in a wall, but for a gap or two, an empty one is no corridor. */
static bool is_walled(const typed_table *table)
{
    size_t full = 0, open = 0;
    for (size_t i = 0; i < table->count; i++) {
        full += table->rows[i].width == table->width;
        open += table->rows[i].width && table->rows[i].width < table->width;
    }
    return open <= 2 && full > 4;
}

static bool has_bar(typed_row row)
{
    return span_find(row.rest, "|") < row.rest.length;
}

mazeimg_status lay_out(mazeimg_context *context, span text, typed_layout *layout)
{
    typed_table *table = &layout->table;
    const mazeimg_status status = starts_as_map(text)
                                      ? find_map_table(context, text, table)
                                      : status_of_allocation(context, find_table(text, table));
    if (status != MAZEIMG_OK) return status;
    if (table->split_line)
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "line %zu: an empty line or a note splits the rows above it from these; a file "
                    "holds one maze",
                    table->split_line);
    if (!(layout->columns = calloc(table->width + 1, 1))) return out_of_memory(context);
    const census seen = survey(layout);
    const bool is_full = !table->is_map && needs_full_rows(table, &seen);
    if (is_full || (is_delimited(table->way) && is_walled(table))) drop_empty_rows(table);
    if (is_full && check_rows(context, table, &seen)) return MAZEIMG_BAD_INPUT;
    layout->is_line_art = seen.dashes && seen.bars && 2 * (seen.dashes + seen.posts) > seen.walls;
    layout->is_underscored =
        layout->is_line_art && is_drawn(table->way) && 2 * seen.underscored_rows >= table->count;
    layout->starts_with_walls = layout->is_underscored && !has_bar(table->rows[0].cells);
    divide_columns(layout, &seen);
    layout->height =
        layout->is_underscored ? 2 * table->count - layout->starts_with_walls : table->count;
    /* Each cell of a row is visited, however few blocks they make. */
    return check_picture_size(context, max_size(layout->width, table->width / WIDEST_BLOCK),
                              layout->height);
}

void layout_release(typed_layout *layout)
{
    free(layout->table.rows);
    free(layout->columns);
}

/* An underscore is floor with a wall below it, and a bar runs down both. */
static void visit_halves(const typed_layout *layout, placed_cell placed, cell_visitor *visit,
                         void *user)
{
    const sign each = placed.cell.looks;
    placed.block.y = 2 * placed.block.y - layout->starts_with_walls;
    if (each == '_' || (each == '.' && placed.is_on_post)) placed.cell.looks = BLANK;
    if (placed.block.y >= 0) visit(user, &placed);
    placed.block.y++;
    placed.is_under = true;
    placed.cell.looks = placed.is_on_post || each == '|' || each == '_' ? '_' : BLANK;
    visit(user, &placed);
}

void visit_cells(const typed_layout *layout, cell_visitor *visit, void *user)
{
    for (size_t y = 0; y < layout->table.count; y++) {
        typed_row row = layout->table.rows[y].cells;
        placed_cell placed = {.block = {-1, (int32_t)y}, .line = row.line};
        const span end = span_after(row.rest, row.rest.length);
        for (size_t x = 0; x < layout->table.width; x++) {
            const uint8_t column = layout->columns[x];
            if (!next_cell(&row, &placed.cell)) placed.cell = (typed_cell){BLANK, end};
            if (!(column & IS_USED)) continue;
            placed.block.x += (column & STARTS_BLOCK) != 0;
            placed.column = x + 1;
            placed.is_middle = column & IS_MIDDLE;
            placed.is_on_post = column & HAS_POST;
            if (layout->is_underscored)
                visit_halves(layout, placed, visit, user);
            else
                visit(user, &placed);
        }
    }
}
