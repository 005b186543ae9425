#include "maze/signs.h"

#include <stdlib.h>
#include <string.h>

static const double EACH_FLOOR_SIGN = 0.8; /* walls have many signs more often than a floor has */

typedef struct {
    const sign_grid *text;
    size_t cells;
    uint32_t counts[MOST_SIGNS];
    uint8_t common[MOST_COMMON_SIGNS]; /* the commonest first */
    size_t common_count;
    bool is_chain[MOST_SIGNS];
    uint32_t *queue;
    bool *reached;
} census;

/* MOST_SIGNS beyond the grid. */
static size_t sign_at(const sign_grid *text, point p)
{
    if (!rect_contains((rect){0, 0, text->columns, text->rows}, p)) return MOST_SIGNS;
    return text->signs[(size_t)p.y * (size_t)text->columns + (size_t)p.x];
}

static point place_of(const sign_grid *text, size_t cell)
{
    return (point){(int32_t)(cell % (size_t)text->columns),
                   (int32_t)(cell / (size_t)text->columns)};
}

static void list_common_signs(census *all)
{
    bool is_listed[MOST_SIGNS] = {false};
    for (size_t i = 0; i < all->cells; i++)
        all->counts[all->text->signs[i]]++;
    while (all->common_count < MOST_COMMON_SIGNS) {
        uint32_t most = MOST_OF_RARE_SIGN;
        uint8_t best = 0;
        for (size_t sign = 0; sign < MOST_SIGNS; sign++)
            if (!is_listed[sign] && all->counts[sign] > most)
                most = all->counts[best = (uint8_t)sign];
        if (most == MOST_OF_RARE_SIGN) return;
        is_listed[all->common[all->common_count++] = best] = true;
    }
}

/* A chain's cells have their like on some sides, but not on all. A typed one may skip a cell. */
static void find_chains(census *all)
{
    uint32_t links[MOST_SIGNS] = {0};
    for (size_t cell = 0; cell < all->cells; cell++) {
        const size_t sign = all->text->signs[cell];
        size_t alike = 0;
        for (size_t side = 0; side < SQUARE_SIDES; side++) {
            const point next = point_plus(place_of(all->text, cell), side_moves[side]);
            alike += sign_at(all->text, next) == sign ||
                     sign_at(all->text, point_plus(next, side_moves[side])) == sign;
        }
        links[sign] += alike > 0 && alike < SQUARE_SIDES;
    }
    for (size_t sign = 0; sign < MOST_SIGNS; sign++)
        all->is_chain[sign] = 4 * links[sign] >= 3 * all->counts[sign];
}

typedef struct {
    double sides; /* of walls that it runs along */
    double depth; /* moves from its first cell to its furthest */
    double loops; /* round walls that stand alone */
} floor_size;

static bool is_floor(const census *all, const sign_meaning *meaning, point p)
{
    const size_t sign = sign_at(all->text, p);
    return sign < MOST_SIGNS && meaning->of[sign] != SIGN_WALL;
}

static floor_size flood(const census *all, const sign_meaning *meaning, size_t from)
{
    floor_size size = {.loops = 1};
    all->reached[all->queue[0] = (uint32_t)from] = true;
    for (size_t done = 0, count = 1, deeper = 0; done < count; done++) {
        if (done == deeper) deeper = count, size.depth++;
        const point here = place_of(all->text, all->queue[done]);
        /* By Euler's formula: moves, less cells, less squares of four cells. */
        const bool right = is_floor(all, meaning, (point){here.x + 1, here.y}),
                   below = is_floor(all, meaning, (point){here.x, here.y + 1});
        size.loops += right + below - 1 -
                      (right && below && is_floor(all, meaning, (point){here.x + 1, here.y + 1}));
        for (size_t side = 0; side < SQUARE_SIDES; side++) {
            const point next = point_plus(here, side_moves[side]);
            const size_t sign = sign_at(all->text, next);
            if (sign == MOST_SIGNS) continue;
            const uint32_t cell = (uint32_t)(next.y * all->text->columns + next.x);
            if (meaning->of[sign] == SIGN_WALL)
                size.sides++;
            else if (!all->reached[cell])
                all->reached[all->queue[count++] = cell] = true;
        }
    }
    return size;
}

/* Too few walls leave the floor many loops and no long way, and too many cut it up. */
static double merit_of(const census *all, const sign_meaning *meaning)
{
    floor_size main = {0};
    double total = 1;
    memset(all->reached, 0, all->cells * sizeof *all->reached);
    for (size_t cell = 0; cell < all->cells; cell++) {
        if (all->reached[cell] || meaning->of[all->text->signs[cell]] == SIGN_WALL) continue;
        const floor_size size = flood(all, meaning, cell);
        if (size.sides > main.sides) main = size;
        total += size.sides;
    }
    return main.sides * main.sides / total * main.depth / sqrt(4 + main.loops);
}

/* Whether a sign's cells are one piece with two rare cells on it, as those of a drawn route are. */
static bool joins_ends(const census *all, uint8_t sign)
{
    sign_meaning only = {.merit = 0};
    for (size_t other = 0; other < MOST_SIGNS; other++)
        only.of[other] =
            other == sign || all->counts[other] <= MOST_OF_RARE_SIGN ? SIGN_FLOOR : SIGN_WALL;
    memset(all->reached, 0, all->cells * sizeof *all->reached);
    flood(all, &only,
          (size_t)((uint8_t *)memchr(all->text->signs, sign, all->cells) - all->text->signs));
    uint32_t own = 0, ends = 0;
    for (size_t cell = 0; cell < all->cells; cell++)
        *(all->text->signs[cell] == sign ? &own : &ends) += all->reached[cell];
    return own == all->counts[sign] && ends == 2;
}

/* `walls` has a bit for each common sign, and leaves out at least one. */
static sign_meaning meaning_with_walls(const census *all, unsigned walls)
{
    sign_meaning meaning = {.usual_floor = all->common[__builtin_ctz(~walls)],
                            .usual_wall = all->common[__builtin_ctz(walls)]};
    for (size_t sign = 0; sign < MOST_SIGNS; sign++)
        meaning.of[sign] = all->counts[sign] <= MOST_OF_RARE_SIGN               ? SIGN_END
                           : all->is_chain[sign] && sign != meaning.usual_floor ? SIGN_TRAIL
                                                                                : SIGN_FLOOR;
    double plainness = 1;
    for (size_t i = 0; i < all->common_count; i++) {
        if (walls >> i & 1)
            meaning.of[all->common[i]] = SIGN_WALL;
        else
            plainness *= EACH_FLOOR_SIGN;
    }
    meaning.merit = plainness * merit_of(all, &meaning);
    return meaning;
}

static void insert_meaning(meaning_list *meanings, const sign_meaning *meaning)
{
    size_t at = meanings->count;
    for (; at > 0 && meanings->items[at - 1].merit < meaning->merit; at--)
        if (at < MOST_MEANINGS) meanings->items[at] = meanings->items[at - 1];
    if (at < MOST_MEANINGS) meanings->items[at] = *meaning;
    meanings->count = min_size(meanings->count + 1, MOST_MEANINGS);
}

bool guess_meanings(const sign_grid *text, meaning_list *meanings)
{
    census all = {text, .cells = (size_t)text->columns * (size_t)text->rows};
    all.queue = malloc((all.cells + 1) * sizeof *all.queue);
    all.reached = malloc((all.cells + 1) * sizeof *all.reached);
    const bool ok = all.queue && all.reached;
    list_common_signs(&all);
    find_chains(&all);
    unsigned black = 0;
    unsigned routes = 0; /* the two commonest signs are walls and floor, which may join ends too */
    for (size_t i = 2; ok && i < all.common_count; i++)
        routes |= (unsigned)joins_ends(&all, all.common[i]) << i;
    for (size_t i = 0; i < all.common_count; i++)
        black |= (unsigned)(text->black >> all.common[i] & 1) << i;
    for (unsigned walls = 1; ok && walls + 1 < 1U << all.common_count; walls++) {
        /* On a white floor black cells are walls, though those that a search has coloured may make
         * more of a maze. */
        const bool is_on_white = text->white >> all.common[__builtin_ctz(~walls)] & 1;
        if (walls & routes || (is_on_white && black & ~routes & ~walls)) continue;
        const sign_meaning meaning = meaning_with_walls(&all, walls);
        if (meaning.merit > 0) insert_meaning(meanings, &meaning);
    }
    free(all.queue);
    free(all.reached);
    return ok;
}
