#include "maze/typed/typed.h"

#include "image/pixels.h"
#include "maze/typed/legend.h"
#include "maze/typed/movingai.h"
#include "maze/typed/usual.h"

bool count_typed_rows(span text, size_t *rows)
{
    typed_table table = {.count = 0};
    const bool is_map = starts_as_map(text), ok = is_map || find_table(text, &table);
    *rows = is_map ? SIZE_MAX : is_hexadecimal(&table) ? 0 : table.count;
    free(table.rows);
    return ok;
}

/* Of the signs in one block, the most telling stands for it. */
static int weight_of(sign each)
{
    return each == BLANK                                           ? 0
           : is_usual_floor(each) || each == '*'                   ? 1
           : is_usual_wall(each) || is_dash(each) || is_post(each) ? 2
                                                                   : 3;
}

typedef struct {
    legend *signs;
    placed_cell too_many; /* on line 0 unless the legend was full */
} collector;

static void collect_sign(void *user, const placed_cell *placed)
{
    collector *self = user;
    legend *signs = self->signs;
    legend_entry *entry = signs->entries;
    uint8_t *block = &signs->grid.signs[(size_t)placed->block.y * (size_t)signs->grid.columns +
                                        (size_t)placed->block.x];
    if (*block && weight_of(placed->cell.looks) <= weight_of(entry[*block].first.cell.looks))
        return;
    while (entry < signs->end && entry->first.cell.looks != placed->cell.looks)
        entry++;
    if (entry == signs->entries + MOST_SIGNS) {
        self->too_many = *placed;
        return;
    }
    if (entry == signs->end) signs->end++->first = *placed;
    entry->last = *placed;
    *block = (uint8_t)(entry - signs->entries);
}

/* NumPy and pandas print only the corners of a large array. */
static mazeimg_status check_whole(mazeimg_context *context, const legend *signs)
{
    for (const legend_entry *each = signs->entries; each < signs->end; each++)
        if (span_among(each->first.cell.text, "...|.."))
            return FAIL(
                context, MAZEIMG_BAD_INPUT,
                "line %zu: '...' stands for cells that were left out; print the whole array",
                each->first.line);
    return MAZEIMG_OK;
}

/* All that no option changes, in one block of memory. It points into the text. */
struct parsed_text {
    typed_layout layout; /* without its rows and columns */
    legend signs;        /* not yet explained */
    uint8_t grid[];
};

static mazeimg_status list_signs(mazeimg_context *context, const typed_layout *layout,
                                 legend *signs)
{
    const size_t width = layout->width, height = layout->height;
    collector self = {.signs = signs};
    signs->entries[0].first.cell = (typed_cell){BLANK, {" ", 1}};
    signs->end = signs->entries + 1;
    visit_cells(layout, collect_sign, &self);
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < width; x++) {
            legend_entry *entry = &signs->entries[signs->grid.signs[y * width + x]];
            entry->count++;
            entry->on_border += x == 0 || y == 0 || x + 1 == width || y + 1 == height;
        }
    }
    if (self.too_many.line == 0) return check_whole(context, signs);
    return FAIL(context, MAZEIMG_BAD_INPUT, "line %zu: a typed maze has at most %d different signs",
                self.too_many.line, MOST_SIGNS);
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

static block_kind kind_at(const legend *signs, const point *at)
{
    const sign_grid *grid = &signs->grid;
    return rect_contains((rect){0, 0, grid->columns, grid->rows}, *at)
               ? signs->entries[grid->signs[(size_t)at->y * (size_t)grid->columns + (size_t)at->x]]
                     .kind
               : BLOCK_UNKNOWN;
}

/* 0 is floor, unless both given ends stand on the other sign, or that is just the two gaps in a
 * border of 0. */
static bool is_negative(const legend *signs, const mazeimg_solve_options *options)
{
    size_t on_border = 0;
    bool has_zeros = false;
    if (options->ink != MAZEIMG_INK_AUTO) return options->ink == MAZEIMG_INK_LIGHT;
    for (const legend_entry *each = signs->entries; each < signs->end; each++) {
        if (each->kind == BLOCK_START) return false;
        has_zeros |= each->first.cell.looks == '0' && each->kind == BLOCK_FLOOR;
        on_border += each->kind == BLOCK_WALL ? each->on_border : 0;
    }
    if (!has_zeros || options->walls) return false;
    return options->start && options->end ? kind_at(signs, options->start) == BLOCK_WALL &&
                                                kind_at(signs, options->end) == BLOCK_WALL
                                          : on_border == 2;
}

static bool paint_blocks(const legend *signs, bool swaps, image *picture)
{
    static const mazeimg_color colors[] = {0xFFFFFF, 0x000000, 0x00A000, 0xFF0000, 0x808080};
    const uint8_t *next = signs->grid.signs;
    if (!image_create(picture, signs->grid.columns, signs->grid.rows, DEPTH_BYTE)) return false;
    for (size_t i = 0; i < COUNT_OF(colors); i++)
        palette_append(&picture->palette, rgba_from_color(colors[i]));
    picture->is_typed = true;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            const block_kind kind = signs->entries[*next++].kind;
            image_row(picture, y)[x] = (uint8_t)(swaps && kind <= BLOCK_WALL ? !kind : kind);
        }
    }
    return true;
}

static mazeimg_status check_one_start(mazeimg_context *context, const legend *signs)
{
    size_t starts = 0;
    for (const legend_entry *each = signs->entries; each < signs->end; each++)
        if (each->kind == BLOCK_START && (starts += each->count) > 1)
            return FAIL(context, MAZEIMG_BAD_INPUT,
                        "line %zu, column %zu: '%.*s' is a second start; keep one, or pass {start}",
                        each->last.line, each->last.column, SHOWN(each->last.cell.text));
    return MAZEIMG_OK;
}

/* The caller frees the result, even if this fails. */
static mazeimg_status parse_text(mazeimg_context *context, span text, struct parsed_text **parsed)
{
    typed_layout layout = {.width = 0};
    mazeimg_status status = lay_out(context, text, &layout);
    struct parsed_text *made = *parsed =
        status == MAZEIMG_OK ? calloc(1, sizeof *made + layout.width * layout.height) : NULL;
    if (made) {
        made->signs.grid =
            (sign_grid){(int32_t)layout.width, (int32_t)layout.height, .signs = made->grid};
        status = list_signs(context, &layout, &made->signs);
        made->layout = layout;
        made->layout.table.rows = NULL, made->layout.columns = NULL;
    }
    layout_release(&layout);
    return made || status != MAZEIMG_OK ? status : out_of_memory(context);
}

/* With no options it makes the best of any signs, and says nothing of them. */
static mazeimg_status make_blocks(mazeimg_context *context, const struct parsed_text *parsed,
                                  const mazeimg_solve_options *options, typed_maze *maze)
{
    const typed_layout *layout = &parsed->layout;
    legend signs = parsed->signs;
    signs.end = signs.entries + (parsed->signs.end - parsed->signs.entries);
    mazeimg_status status =
        options ? explain_signs(context, layout, options->walls, &signs)
                : status_of_allocation(context, explain_signs(NULL, layout, NULL, &signs) !=
                                                    MAZEIMG_NO_MEMORY);
    if (status == MAZEIMG_OK && options && !options->start && !options->start_text)
        status = check_one_start(context, &signs);
    if (status == MAZEIMG_OK)
        status = status_of_allocation(
            context, paint_blocks(&signs, options && is_negative(&signs, options), &maze->blocks));
    if (status == MAZEIMG_OK && layout->is_line_art) fill_corners(&maze->blocks);
    maze->is_map = layout->table.is_map;
    return status;
}

mazeimg_status read_typed_maze(mazeimg_context *context, const image *picture,
                               const mazeimg_solve_options *options, typed_maze *maze)
{
    if (picture->parsed) return make_blocks(context, picture->parsed, options, maze);
    struct parsed_text *parsed = NULL;
    mazeimg_status status = parse_text(context, text_of_picture(picture), &parsed);
    if (status == MAZEIMG_OK) status = make_blocks(context, parsed, options, maze);
    free(parsed);
    return status;
}

mazeimg_status load_typed(mazeimg_context *context, span text, image **picture)
{
    typed_maze maze = {.is_map = false};
    byte_list kept = {0};
    struct parsed_text *parsed = NULL;
    mazeimg_status status =
        status_of_allocation(context, byte_list_append(&kept, text.at, text.length));
    if (status == MAZEIMG_OK)
        status = parse_text(context, (span){(const char *)kept.items, kept.count}, &parsed);
    if (status == MAZEIMG_OK) status = make_blocks(context, parsed, NULL, &maze);
    maze.blocks.text = kept, maze.blocks.parsed = parsed;
    return hand_over_picture(context, status, &maze.blocks, picture);
}
