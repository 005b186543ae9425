#include "grade/moves.h"

#include "grade/tokens.h"

enum { NO_WAY_HERE = WAY_OUTWARD + 1 };

/* For each kind of direction. A hexagon's other four sides take two. */
static const uint8_t ways[][NUMBER] = {
    [MAZEIMG_GRID_SQUARE] = {NORTH, EAST, SOUTH, WEST, NO_WAY_HERE, NO_WAY_HERE, NO_WAY_HERE,
                             NO_WAY_HERE},
    [MAZEIMG_GRID_HEXAGON] = {NO_WAY_HERE, 1, NO_WAY_HERE, 4, NO_WAY_HERE, NO_WAY_HERE, NO_WAY_HERE,
                              NO_WAY_HERE},
    [MAZEIMG_GRID_TRIANGLE] = {WAY_UP, 1, WAY_DOWN, 2, NO_WAY_HERE, NO_WAY_HERE, NO_WAY_HERE,
                               NO_WAY_HERE},
    [MAZEIMG_GRID_CIRCLE] = {NO_WAY_HERE, NO_WAY_HERE, NO_WAY_HERE, NO_WAY_HERE, WAY_INWARD,
                             WAY_CLOCKWISE, WAY_ANTICLOCKWISE, WAY_OUTWARD},
};

static const char *const spellings[] = {
    [MAZEIMG_GRID_SQUARE] = "NESW, UDLR or their words",
    [MAZEIMG_GRID_HEXAGON] = "NE, E, SE, SW, W and NW, or the sides' numbers",
    [MAZEIMG_GRID_TRIANGLE] = "UDLR or their words, or the sides' numbers",
    [MAZEIMG_GRID_CIRCLE] = "in, out, clockwise and anticlockwise, or the sides' numbers",
};

static mazeimg_status refuse(mazeimg_context *context, mazeimg_grid kind, span text)
{
    return FAIL(context, MAZEIMG_BAD_INPUT, "'%.*s' is not a move on the %s grid, which takes %s",
                SHOWN(text), shape_of(kind)->name, spellings[kind]);
}

static mazeimg_status add_move(mazeimg_context *context, move_list *moves, move next)
{
    move *items = array_reserve(moves->items, &moves->capacity, moves->count + 1, sizeof *items);
    if (!items) return out_of_memory(context);
    moves->items = items;
    items[moves->count++] = next;
    return MAZEIMG_OK;
}

/* Programs number a square's sides in many orders, so there they are not guessed at. */
static mazeimg_status read_sides(mazeimg_context *context, const token_list *tokens,
                                 mazeimg_grid kind, move_list *moves)
{
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < tokens->count; i++) {
        const span digits = tokens->items[i].text;
        for (size_t at = 0; status == MAZEIMG_OK && at < digits.length; at++) {
            const uint32_t side = (uint32_t)(digits.at[at] - '0');
            status = kind == MAZEIMG_GRID_SQUARE || side >= MOST_SIDES
                         ? refuse(context, kind, (span){digits.at + at, 1})
                         : add_move(context, moves, (move){side, 1});
        }
    }
    return status;
}

static uint32_t value_of(const token *number)
{
    int32_t value = 0;
    return parse_whole(number->text, &value) ? (uint32_t)value : UINT32_MAX;
}

/* Those of a list such as "1. up 2. left". */
static void drop_item_numbers(token_list *tokens)
{
    size_t kept = 0;
    for (size_t i = 0, next = 1; i < tokens->count; i++) {
        const token each = tokens->items[i];
        const char after = each.text.at[each.text.length];
        if ((i == 0 || next > 1) && each.kind == NUMBER && value_of(&each) == next && after &&
            strchr(".):", after))
            next++;
        else
            tokens->items[kept++] = each;
    }
    tokens->count = kept;
}

/* How the token at `index` is parted from the one before, if a move and a number meet there. */
static unsigned parting_at(const token_list *tokens, size_t index)
{
    const bool meet =
        index > 0 && index < tokens->count &&
        (tokens->items[index].kind == NUMBER) != (tokens->items[index - 1].kind == NUMBER);
    return meet ? tokens->items[index].parted : BY_SIGNS + 1;
}

/* A count belongs to the move that it is closer to. Between two, as in "R3D2", it follows its move
 * if the last count does. Returns 1 for the move after it, -1 for the one before, or 0 for neither.
 */
static int owner_of_count(const token_list *tokens, size_t index)
{
    const unsigned before = parting_at(tokens, index), after = parting_at(tokens, index + 1);
    if (before != after) return before < after ? -1 : 1;
    if (before > BY_SIGNS) return 0;
    return (tokens->items[0].kind == NUMBER) - (tokens->items[tokens->count - 1].kind == NUMBER);
}

/* Moves `index` past the one or two tokens of a move. */
static uint32_t read_way(const token_list *tokens, mazeimg_grid kind, size_t *index)
{
    static const uint8_t slanted[2][2] = {{0, 5}, {2, 3}}; /* by south, and by west */
    const unsigned first = tokens->items[(*index)++].kind,
                   second = *index < tokens->count ? tokens->items[*index].kind : NUMBER;
    if (kind != MAZEIMG_GRID_HEXAGON || (first != NORTH && first != SOUTH) ||
        (second != EAST && second != WEST))
        return ways[kind][first];
    ++*index;
    return slanted[first == SOUTH][second == WEST];
}

static bool is_count_of(const token_list *tokens, size_t index, int owner)
{
    return index < tokens->count && tokens->items[index].kind == NUMBER &&
           owner_of_count(tokens, index) == owner;
}

static mazeimg_status read_directions(mazeimg_context *context, const token_list *tokens,
                                      mazeimg_grid kind, move_list *moves)
{
    enum { MOST_TIMES = 9999 };
    mazeimg_status status = MAZEIMG_OK;
    for (size_t i = 0; status == MAZEIMG_OK && i < tokens->count;) {
        const token *count = is_count_of(tokens, i, 1) ? &tokens->items[i++] : NULL,
                    *first = &tokens->items[i];
        if (first->kind == NUMBER)
            return FAIL(context, MAZEIMG_BAD_INPUT, "it is not clear which move the %.*s counts",
                        SHOWN(first->text));
        const uint32_t way = read_way(tokens, kind, &i);
        if (!count && is_count_of(tokens, i, -1)) count = &tokens->items[i++];
        if (way == NO_WAY_HERE) return refuse(context, kind, first->text);
        if (count && (value_of(count) < 1 || value_of(count) > MOST_TIMES))
            return FAIL(context, MAZEIMG_BAD_INPUT, "the count %.*s is not in 1..%d",
                        SHOWN(count->text), MOST_TIMES);
        status = add_move(context, moves, (move){way, count ? value_of(count) : 1});
    }
    return status;
}

mazeimg_status parse_moves(mazeimg_context *context, const char *text, mazeimg_grid kind,
                           move_list *moves)
{
    token_list tokens = {0};
    mazeimg_status status = list_tokens(context, text, &tokens);
    if (status == MAZEIMG_OK && tokens.directions) drop_item_numbers(&tokens);
    if (status == MAZEIMG_OK)
        status = (tokens.directions ? read_directions : read_sides)(context, &tokens, kind, moves);
    free(tokens.items);
    return status;
}
