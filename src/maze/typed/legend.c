#include "maze/typed/legend.h"

#include <stdio.h>

#include "maze/typed/movingai.h"
#include "maze/typed/usual.h"

enum { MOST_GOALS = 16 /* with one letter, unless they are few among the blocks */, LISTED = 6 };

static const double CLEAR_LEAD = 2;     /* of a meaning's merit over the next */
static const double NEARLY_BEST = 0.25; /* of the best merit, for a meaning to be believed */
static const double MOST_BORDER = 0.8;  /* of the border, that shows a sign to be the outer wall */

static sign sign_of(const legend_entry *entry)
{
    return entry->first.cell.looks;
}

static size_t blocks_of_kind(legend *signs, block_kind kind)
{
    size_t count = 0;
    for (legend_entry *each = signs->entries; each < signs->end; each++)
        count += each->kind == kind ? each->count : 0;
    return count;
}

static size_t blocks_with(legend *signs, sign wanted)
{
    for (legend_entry *each = signs->entries; each < signs->end; each++)
        if (sign_of(each) == wanted) return each->count;
    return 0;
}

static bool is_rare(const legend_entry *entry)
{
    return entry->count <= MOST_OF_RARE_SIGN;
}

static bool is_unknown(const legend_entry *entry)
{
    return entry->kind == BLOCK_UNKNOWN && entry->count > 0;
}

static bool fills_border(const legend *signs, const legend_entry *entry)
{
    return (double)entry->on_border >=
           MOST_BORDER * 2 * (signs->grid.columns + signs->grid.rows - 2);
}

/* In Berkeley's Pac-Man layouts the dots are food, o is a capsule and G is a ghost. */
static block_kind pacman_kind(legend *signs, sign each)
{
    if (each == '%' || each == 'P') return each == 'P' ? BLOCK_START : BLOCK_WALL;
    if (!blocks_with(signs, '.') || blocks_with(signs, 'E')) return BLOCK_UNKNOWN;
    if (each == '.' && (blocks_with(signs, BLANK) || blocks_with(signs, 'G') != 1))
        return BLOCK_END;
    if (each == 'G' && blocks_with(signs, BLANK)) return BLOCK_FLOOR;
    return sign_is_among(each, "o1234") ? BLOCK_FLOOR : BLOCK_UNKNOWN;
}

static block_kind usual_kind(const typed_layout *layout, legend *signs, const legend_entry *entry)
{
    const sign each = sign_of(entry);
    const size_t blocks = layout->width * layout->height;
    if (layout->table.is_map)
        return sign_is_among(each, MAP_WALLS)    ? BLOCK_WALL
               : sign_is_among(each, MAP_FLOORS) ? BLOCK_FLOOR
                                                 : BLOCK_UNKNOWN;
    if (blocks_with(signs, '%') && blocks_with(signs, 'P') == 1 &&
        pacman_kind(signs, each) != BLOCK_UNKNOWN)
        return pacman_kind(signs, each);
    if (layout->is_line_art && (is_dash(each) || is_post(each) || each == layout->post))
        return each == BLANK ? BLOCK_FLOOR : BLOCK_WALL;
    if (is_end_letter(each) && entry->count <= max_size(MOST_GOALS, blocks / 64) &&
        (is_rare(entry) || 4 * entry->count < blocks))
        return is_start_letter(each) ? BLOCK_START : BLOCK_END;
    return is_usual_floor(each) ? BLOCK_FLOOR : is_usual_wall(each) ? BLOCK_WALL : BLOCK_UNKNOWN;
}

/* Between commas stand words, or else runs of characters. */
static bool is_named(legend *signs, const char *walls, sign wanted)
{
    for (span rest = {walls, strlen(walls)}; rest.length;) {
        typed_row word = {BY_CHARACTERS, .rest = {rest.at, max_size(span_find(rest, ","), 1)}};
        const sign whole = sign_of_word(word.rest);
        rest = span_after(rest, word.rest.length + (word.rest.at[0] != ','));
        if (whole == wanted) return true;
        for (typed_cell cell; !blocks_with(signs, whole) && next_cell(&word, &cell);)
            if (cell.looks == wanted) return true;
    }
    return false;
}

static void name_walls(legend *signs, const char *walls)
{
    for (legend_entry *each = signs->entries; each < signs->end; each++)
        each->kind = is_named(signs, walls, sign_of(each)) ? BLOCK_WALL
                     : each->kind == BLOCK_WALL            ? BLOCK_UNKNOWN
                                                           : each->kind;
}

static void guess(legend_entry *entry, block_kind kind)
{
    entry->kind = kind;
    entry->is_guessed = true;
}

static bool has_common_wall(legend *signs)
{
    bool has = blocks_of_kind(signs, BLOCK_WALL) > MOST_OF_RARE_SIGN;
    for (legend_entry *each = signs->entries; each < signs->end; each++)
        has |= is_unknown(each) && !is_rare(each);
    return has;
}

/* A lone X among other walls is an exit, and a lone dot among blanks is a goal. */
static bool may_be_end(legend *signs, const legend_entry *entry)
{
    if (entry->count == 1 && sign_is_among(sign_of(entry), "Xx") && entry->kind == BLOCK_WALL)
        return has_common_wall(signs);
    if (entry->count == 1 && sign_of(entry) == '.' && entry->kind == BLOCK_FLOOR)
        return blocks_of_kind(signs, BLOCK_START) && blocks_with(signs, BLANK) > MOST_OF_RARE_SIGN;
    return is_unknown(entry) && is_rare(entry) && !is_word(sign_of(entry));
}

/* Below 0 for a sign that people start from, and above it for one that they head for. */
static int leaning_of(const legend_entry *entry)
{
    return entry->count > 1 || sign_is_among(sign_of(entry), "$Xx*!.TCDZ9") ? 1
           : sign_is_among(sign_of(entry), "@PMRIOo^>")                     ? -1
                                                                            : 0;
}

static bool starts_before(const legend_entry *a, const legend_entry *b)
{
    if (leaning_of(a) != leaning_of(b)) return leaning_of(a) < leaning_of(b);
    return !sign_is_among(sign_of(a), "23456789") || sign_of(a) < sign_of(b);
}

/* Rare signs stand for the ends that have no letter, if there are no more of them than that. */
static void guess_ends(legend *signs)
{
    const bool has_start = blocks_of_kind(signs, BLOCK_START),
               has_goal = blocks_of_kind(signs, BLOCK_END);
    legend_entry *rare[MOST_SIGNS];
    size_t count = 0;
    const bool has_wall = blocks_of_kind(signs, BLOCK_WALL) || has_common_wall(signs);
    for (legend_entry *each = signs->entries; each < signs->end; each++)
        if (may_be_end(signs, each)) rare[count++] = each;
    if (!has_wall || count == 0 || count + has_start + has_goal > 2) return;
    const size_t first = count == 2 && !starts_before(rare[0], rare[1]);
    const bool starts = !has_start && (count == 2 || has_goal || leaning_of(rare[0]) <= 0);
    if (starts && rare[first]->count > 1) return;
    guess(rare[first], starts ? BLOCK_START : BLOCK_END);
    if (count == 2) guess(rare[!first], BLOCK_END);
}

/* Stars among walls are a drawn route. The last unknown sign is what the maze still lacks. */
static void deduce(legend *signs)
{
    legend_entry *unknown = NULL;
    size_t count = 0;
    const bool has_wall = blocks_of_kind(signs, BLOCK_WALL),
               has_floor = blocks_of_kind(signs, BLOCK_FLOOR);
    for (legend_entry *each = signs->entries; each < signs->end; each++) {
        if (is_unknown(each) && sign_of(each) == '*' && has_wall) each->kind = BLOCK_FLOOR;
        if (is_unknown(each)) unknown = each, count++;
    }
    if (count == 1 && has_wall != has_floor) unknown->kind = has_wall ? BLOCK_FLOOR : BLOCK_WALL;
}

/* All that is known to be floor is one sign, and all that is wall another. */
static uint8_t merged_sign(const legend *signs, size_t index)
{
    const block_kind kind = signs->entries[index].kind;
    size_t first = 0;
    while (first < index && (signs->entries[first].kind == BLOCK_UNKNOWN ||
                             (signs->entries[first].kind == BLOCK_WALL) != (kind == BLOCK_WALL)))
        first++;
    return (uint8_t)(kind == BLOCK_UNKNOWN ? index : first);
}

/* Whether a meaning keeps to what is known, and calls no unknown sign an end. */
static bool agrees(const legend *signs, const sign_meaning *meaning)
{
    for (size_t i = 0; signs->entries + i < signs->end; i++) {
        const legend_entry *entry = &signs->entries[i];
        const sign_role role = meaning->of[merged_sign(signs, i)];
        if (is_unknown(entry) ? role == SIGN_END
                              : entry->count && role != SIGN_END &&
                                    (role == SIGN_WALL) != (entry->kind == BLOCK_WALL))
            return false;
    }
    return true;
}

/* Settles the unknown signs if one meaning is clearly the best. False when out of memory. */
static bool guess_by_shape(legend *signs)
{
    const size_t blocks = (size_t)signs->grid.columns * (size_t)signs->grid.rows;
    sign_grid merged = {signs->grid.columns, signs->grid.rows, .signs = malloc(blocks)};
    uint8_t merged_signs[MOST_SIGNS] = {0};
    meaning_list meanings = {.count = 0};
    for (size_t i = 0; signs->entries + i < signs->end; i++)
        merged_signs[i] = merged_sign(signs, i);
    for (size_t i = 0; merged.signs && i < blocks; i++)
        merged.signs[i] = merged_signs[signs->grid.signs[i]];
    const bool ok = merged.signs && guess_meanings(&merged, &meanings);
    free(merged.signs);
    const sign_meaning *best = NULL;
    for (const sign_meaning *each = meanings.items; each < meanings.items + meanings.count;
         each++) {
        if (!agrees(signs, each) || each->merit <= NEARLY_BEST * meanings.items[0].merit) continue;
        if (best && CLEAR_LEAD * each->merit > best->merit) return ok;
        if (!best) best = each;
    }
    for (size_t i = 0; best && signs->entries + i < signs->end; i++)
        if (is_unknown(&signs->entries[i]))
            guess(&signs->entries[i], best->of[i] == SIGN_WALL ? BLOCK_WALL : BLOCK_FLOOR);
    return ok;
}

/* A crowded grid within a border of 0 may have 0 for its walls, which its shape does not tell from
 * a maze with a margin. */
static void doubt_zeros(legend *signs)
{
    for (legend_entry *each = signs->entries; each < signs->end; each++)
        each->is_guessed |= sign_of(each) == '0' && fills_border(signs, each) &&
                            blocks_of_kind(signs, BLOCK_START) &&
                            3 * blocks_of_kind(signs, BLOCK_WALL) > each->count;
}

static bool guess_the_rest(legend *signs)
{
    deduce(signs);
    for (legend_entry *each = signs->entries; each < signs->end; each++)
        if (is_unknown(each) && fills_border(signs, each) && !blocks_of_kind(signs, BLOCK_WALL))
            guess(each, BLOCK_WALL);
    deduce(signs);
    doubt_zeros(signs);
    return !blocks_of_kind(signs, BLOCK_UNKNOWN) || guess_by_shape(signs);
}

typedef struct {
    char text[LISTED * 100];
    size_t count;
} phrase;

static void add_to_phrase(phrase *words, const legend_entry *entry, const char *more)
{
    const size_t used = strlen(words->text);
    if (words->count++ < LISTED)
        snprintf(words->text + used, sizeof words->text - used, "%s'%.*s'%s", used ? ", " : "",
                 SHOWN(entry->first.cell.text), more);
}

static mazeimg_status report(mazeimg_context *context, legend *signs)
{
    static const char *const kinds[] = {" for floor", " for a wall", " for the start",
                                        " for the end", [BLOCK_UNKNOWN] = ""};
    phrase unknown = {.count = 0}, guessed = {.count = 0};
    const placed_cell *first = NULL;
    for (legend_entry *each = signs->entries; each < signs->end; each++) {
        if (is_unknown(each) && !first) first = &each->first;
        if (is_unknown(each)) add_to_phrase(&unknown, each, "");
        if (each->is_guessed) add_to_phrase(&guessed, each, kinds[each->kind]);
    }
    if (first)
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "line %zu, column %zu: %s %s%s could be wall or floor; {walls SIGNS} names all "
                    "the signs of the walls, and S and E mark the ends",
                    first->line, first->column, unknown.count > 1 ? "the signs" : "the sign",
                    unknown.text, unknown.count > LISTED ? " and others" : "");
    if (guessed.count)
        warn(context, "guessed_signs",
             "took %s; if that is wrong, pass {walls SIGNS}, {start} or {end}", guessed.text);
    return MAZEIMG_OK;
}

mazeimg_status explain_signs(mazeimg_context *context, const typed_layout *layout,
                             const char *walls, legend *signs)
{
    for (legend_entry *each = signs->entries; each < signs->end; each++)
        each->kind = usual_kind(layout, signs, each);
    if (walls) name_walls(signs, walls);
    if (walls && !blocks_of_kind(signs, BLOCK_WALL))
        return FAIL(context, MAZEIMG_BAD_ARGUMENT,
                    "{walls} names '%s', and the maze has no such sign", walls);
    if (!layout->table.is_map) guess_ends(signs);
    for (legend_entry *each = signs->entries; each < signs->end; each++)
        if (walls && each->kind == BLOCK_UNKNOWN) each->kind = BLOCK_FLOOR;
    if (!walls && !layout->table.is_map && !guess_the_rest(signs)) return out_of_memory(context);
    return report(context, signs);
}
