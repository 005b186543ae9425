/* Each way of splitting is tried on the text. A row is a line that holds little but the signs of a
 * grid, a block is a run of rows, and the table is the largest block less what stands round it. */
#include "maze/typed/table.h"

#include <ctype.h>

#include "maze/typed/usual.h"

#define QUOTATION_MARKS "\"'`"

enum {
    LEAST_ROWS = 2,
    LEAST_COLUMNS = 2,
    BUCKETS = 256,
    SAMPLED_CELLS = 1 << 16,
    MAIN_SIGNS = 4,   /* that make up two thirds of a grid */
    MOST_NUMBERS = 4, /* in a line that gives a size or the ends */
    MOST_DIGITS = 4,  /* of a size that stands alone */
    SURE_START = 5,   /* signs that make a line a row, whatever follows them */
};

/* How often each sign stands somewhere. Signs beyond ASCII may share a count. */
typedef struct {
    size_t of[BUCKETS], all;
} tally;

static size_t bucket_of(sign each)
{
    return each <= INT8_MAX ? each : BUCKETS / 2 + each % (BUCKETS / 2 - 1);
}

static void add_to_tally(tally *counts, typed_row row)
{
    for (typed_cell cell; next_cell(&row, &cell);)
        if (cell.looks != BLANK) counts->of[bucket_of(cell.looks)]++, counts->all++;
}

static size_t *commonest(tally *counts)
{
    size_t *most = counts->of;
    for (size_t *each = counts->of; each < counts->of + BUCKETS; each++)
        if (*each > *most) most = each;
    return most;
}

static bool is_number(sign each)
{
    return each >= FIRST_NUMBER || (each >= '0' && each <= '9');
}

/* Arrows, shapes, dingbats and emoji, and no script's letters. */
static bool is_symbol(sign each)
{
    if (each <= INT8_MAX) return ispunct((int)each) && !sign_is_among(each, QUOTATION_MARKS);
    return (each >= 0x2190 && each < 0x2C00) || (each >= 0x1F000 && each < FIRST_WORD);
}

/* No letter makes up a sixth of prose. */
static bool suits_grid(splitting way, const tally *sample, const typed_cell *cell)
{
    const sign each = cell->looks;
    const size_t count = sample->of[bucket_of(each)];
    if (is_number(each)) return true;
    if (!is_drawn(way) && each < FIRST_WORD) return way != BY_BLANKS || each != '_';
    if (is_symbol(each) || is_usual_floor(each) || is_usual_wall(each) || is_end_letter(each))
        return true;
    return !sign_is_among(each, QUOTATION_MARKS) && count > MOST_NUMBERS &&
           6 * count >= sample->all &&
           (each < FIRST_WORD || (isalpha((unsigned char)cell->text.at[0]) &&
                                  span_find(cell->text, " #") == cell->text.length));
}

/* A row with a slip in it still counts, so that it is refused and not left out. */
static bool measure_row(const tally *sample, table_row *row)
{
    typed_row cells = row->cells;
    size_t known = 0, strange = 0;
    bool starts_well = false;
    sign first = BLANK, last = BLANK;
    for (typed_cell cell; next_cell(&cells, &cell);) {
        if (cell.looks == BLANK) continue;
        if (cells.way == BY_BLANKS && is_word(cell.looks) && cell.text.at[0] == cell.text.at[1] &&
            cell.text.at[0] != '.')
            return false; /* a run of walls in a drawing */
        row->width = cells.read;
        first = first == BLANK ? cell.looks : first, last = cell.looks;
        *(suits_grid(cells.way, sample, &cell) ? &known : &strange) += 1;
        starts_well |= !strange && known >= SURE_START;
    }
    return cells.read >= (is_drawn(cells.way) ? 1 : LEAST_COLUMNS) &&
           (starts_well || (first == last && known >= 2 && strange <= 2) ||
            known >= (is_drawn(cells.way) ? 2 : 1) * strange);
}

bool add_table_row(typed_table *table, table_row row)
{
    table_row *rows = array_reserve(table->rows, &table->capacity, table->count + 1, sizeof *rows);
    if (rows) (table->rows = rows)[table->count++] = row;
    return rows != NULL;
}

static bool is_nearly_one_sign(const table_row *row)
{
    tally own = {.all = 0};
    add_to_tally(&own, row->cells);
    return *commonest(&own) + 2 >= row->width && 4 * *commonest(&own) >= 3 * row->width;
}

/* A spreadsheet's empty line parts two mazes only if it lies between two outer walls. */
static bool runs_on(const table_row *row)
{
    return is_delimited(row->cells.way) && row->width + 1 >= row[-1].width &&
           row->width <= row[-1].width + 1 &&
           !(is_nearly_one_sign(row - 1) && is_nearly_one_sign(row));
}

/* A paste may put an empty line after every row. */
static bool list_rows(span text, typed_table *table)
{
    tally sample = {.all = 0};
    size_t spaced = 0;
    row_reader reader = {table->way, {text, 0}};
    for (typed_row row; sample.all < SAMPLED_CELLS && next_row(&reader, &row);)
        add_to_tally(&sample, row);
    reader.lines = (line_reader){text, 0};
    bool follows_row = false;
    for (table_row row = {.width = 0}; next_row(&reader, &row.cells); row.width = 0) {
        row.starts_block = !follows_row;
        if ((follows_row = measure_row(&sample, &row)) && !add_table_row(table, row)) return false;
        spaced += follows_row && !row.starts_block && row.cells.gap == 1;
    }
    const size_t spacing = 3 * spaced > table->count;
    for (size_t i = 1; i < table->count; i++)
        table->rows[i].starts_block |=
            table->rows[i].cells.gap > spacing && !runs_on(&table->rows[i]);
    return true;
}

typedef struct {
    const table_row *first, *end;
    size_t cells;
} block;

static block block_at(const typed_table *table, const table_row *first)
{
    block found = {first, first, 0};
    do
        found.cells += found.end++->width;
    while (found.end < table->rows + table->count && !found.end->starts_block);
    return found;
}

/* That of most rows, if most have the same. */
static size_t usual_width(block rows)
{
    size_t width = 0, lead = 0;
    for (const table_row *row = rows.first; row < rows.end; row++) {
        if (!lead) width = row->width;
        lead += row->width == width ? 1 : SIZE_MAX;
    }
    return width;
}

static size_t count_among(const tally *counts, const char *characters)
{
    size_t count = 0;
    for (; *characters; characters++)
        count += counts->of[(uint8_t)*characters];
    return count;
}

/* Such as "7 9", "1,1" or "15". */
static bool gives_numbers(const table_row *row)
{
    const span text = row->cells.rest;
    size_t numbers = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!sign_is_among((uint8_t)text.at[i], "0123456789 \t,;x()")) return false;
        numbers +=
            isdigit((unsigned char)text.at[i]) && !(i && isdigit((unsigned char)text.at[i - 1]));
    }
    return numbers <= MOST_NUMBERS && (numbers >= 2 || trim(text).length <= MOST_DIGITS);
}

static bool comes_next(sign before, sign each)
{
    return each == (before == '9' ? NUMBER_ZERO + 10 : before + 1);
}

/* As pandas and spreadsheets name their columns, perhaps after a name for the index. */
static bool counts_up(typed_row row)
{
    size_t steps = 0;
    sign before = BLANK;
    for (typed_cell cell; next_cell(&row, &cell); before = cell.looks)
        steps += comes_next(before, cell.looks);
    return !is_drawn(row.way) && steps >= 2 && steps + 2 >= row.read &&
           (steps > 2 || row.read == 4);
}

/* A line of dashes is a rule if the wall comes after it. */
static bool is_rule(const tally *own, const table_row *inner)
{
    tally next = {.all = 0};
    add_to_tally(&next, inner->cells);
    return count_among(own, "-=~_") == own->all && next.of['|'] == 0 &&
           2 * (next.all - next.of['.']) > inner->width;
}

/* Whether under half of its signs are ends or stand in other rows. */
static bool is_foreign(const tally *own, const tally *all, bool is_as_wide)
{
    size_t shared = 0;
    for (sign each = 0; each < BUCKETS; each++)
        if (all->of[each] > own->of[each] || is_end_letter(each) ||
            (is_as_wide && (is_usual_floor(each) || is_usual_wall(each))))
            shared += own->of[each];
    return 2 * shared < own->all;
}

/* If so, its signs are taken off the tally. `inner` is the row beside it. */
static bool stands_outside(const table_row *row, const table_row *inner, size_t width, tally *all)
{
    tally own = {.all = 0};
    add_to_tally(&own, row->cells);
    /* The last row may have been cut off, which is refused later. */
    const span text = row->cells.rest;
    const bool is_no_stump = row < inner || 2 * row->width < width ||
                             (is_drawn(row->cells.way) && span_find(text, " ,") < text.length);
    const bool does = own.all == 0 || counts_up(row->cells) || is_rule(&own, inner) ||
                      is_foreign(&own, all, row->width == width) ||
                      (row->width != width && gives_numbers(row) && is_no_stump);
    for (size_t i = 0; does && i < BUCKETS; i++)
        all->of[i] -= own.of[i];
    all->all -= does ? own.all : 0;
    return does;
}

static block without_surroundings(block rows, tally *all)
{
    const size_t width = usual_width(rows);
    for (const table_row *row = rows.first; row < rows.end; row++)
        add_to_tally(all, row->cells);
    while (rows.end - rows.first > 1 && stands_outside(rows.first, rows.first + 1, width, all))
        rows.first++;
    while (rows.end - rows.first > 1 && stands_outside(rows.end - 1, rows.end - 2, width, all))
        rows.end--;
    return rows;
}

/* Whether another block is as wide, and has the same signs. */
static bool is_more_of(block other, size_t width, const tally *all)
{
    tally own = {.all = 0};
    size_t shared = 0, widest = 0;
    for (const table_row *row = other.first; row < other.end; row++)
        widest = max_size(widest, row->width);
    if (widest + 1 < width || widest > width + 1) return false;
    for (const table_row *row = other.first; row < other.end; row++)
        add_to_tally(&own, row->cells);
    for (size_t i = 0; i < BUCKETS; i++)
        shared += all->of[i] ? own.of[i] : 0;
    return 4 * shared > 3 * own.all && count_among(&own, "-=~") < own.all &&
           !(other.end - other.first == 1 && gives_numbers(other.first) && widest != width);
}

static size_t count_index_columns(const typed_table *table)
{
    sign before = BLANK;
    for (size_t i = 0; i < table->count; i++) {
        typed_row row = table->rows[i].cells;
        typed_cell cell;
        if (!next_cell(&row, &cell) || !is_number(cell.looks) ||
            (i ? !comes_next(before, cell.looks) : cell.looks > '1'))
            return 0;
        before = cell.looks;
    }
    return !is_drawn(table->way) && table->count > 3;
}

/* A table of data has many signs, and a grid has few. Blanks part cells only in a list of numbers
 * or words whose rows are alike, for in a drawing they are the floor. */
static bool is_grid(const typed_table *table, tally counts, block rows)
{
    const size_t width = usual_width(rows);
    const bool has_floor = counts.of['0'] > 0, is_varied = 4 * *commonest(&counts) < 3 * counts.all;
    size_t main = 0, alike = 0, symbols = 0;
    for (sign each = 0; each <= INT8_MAX; each++)
        symbols += is_symbol(each) ? counts.of[each] : 0;
    for (size_t i = 0; i < MAIN_SIGNS; i++) {
        size_t *most = commonest(&counts);
        main += *most, *most = 0;
    }
    for (size_t i = 0; i < table->count; i++)
        alike += table->rows[i].width == width;
    return table->count >= LEAST_ROWS && table->width >= LEAST_COLUMNS &&
           3 * (main + table->index_columns * table->count) >= 2 * counts.all &&
           (table->way != BY_BLANKS ||
            (2 * symbols < counts.all &&
             (has_floor ? 4 * alike >= 3 * table->count : is_varied && alike == table->count)));
}

static void keep_largest_block(typed_table *table)
{
    const table_row *end = table->rows + table->count;
    block largest = block_at(table, table->rows);
    for (block each = largest; each.end < end;)
        if ((each = block_at(table, each.end)).cells > largest.cells) largest = each;
    tally counts = {.all = 0};
    const block kept = without_surroundings(largest, &counts);
    for (const table_row *row = kept.first; row < kept.end; row++)
        table->width = max_size(table->width, row->width);
    for (block each = {.end = table->rows}; !table->split_line && each.end < end;) {
        each = block_at(table, each.end);
        if (each.first != largest.first && is_more_of(each, table->width, &counts))
            table->split_line = (each.first < kept.first ? largest : each).first->cells.line;
    }
    table->count = (size_t)(kept.end - kept.first);
    memmove(table->rows, kept.first, table->count * sizeof *table->rows);
    table->index_columns = count_index_columns(table);
    if (!is_grid(table, counts, (block){table->rows, table->rows + table->count, 0}))
        table->count = 0;
}

/* Bytes of the text. */
static size_t extent_of(const typed_table *table)
{
    if (table->count == 0) return 0;
    const span last = table->rows[table->count - 1].cells.rest;
    return (size_t)(last.at + last.length - table->rows[0].cells.rest.at);
}

/* A later way takes nearly any text that an earlier one does, so it has to take far more. */
bool find_table(span text, typed_table *table)
{
    bool ok = true;
    for (splitting way = 0; ok && way < SPLITTINGS && 2 * extent_of(table) < text.length; way++) {
        typed_table found = {.way = way};
        if (!may_split(way, text)) continue;
        ok = list_rows(text, &found);
        if (ok && found.count) keep_largest_block(&found);
        const bool is_better = ok && extent_of(&found) > 2 * extent_of(table);
        free(is_better ? table->rows : found.rows);
        if (is_better) *table = found;
    }
    return ok;
}

bool is_hexadecimal(const typed_table *table)
{
    size_t count = 0;
    tally sample = {.all = 0};
    for (size_t i = 0; i < table->count; i++) {
        const span row = trim(table->rows[i].cells.rest);
        if (sample.all < SAMPLED_CELLS) add_to_tally(&sample, table->rows[i].cells);
        count += row.length > 1 && sign_is_among((uint8_t)row.at[0], "89abcdefABCDEF") &&
                 (isxdigit((unsigned char)row.at[1]) || row.at[1] == ' ');
    }
    return 2 * count > table->count && 4 * *commonest(&sample) < 3 * sample.all;
}
