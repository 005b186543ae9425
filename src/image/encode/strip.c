/* A strip is one block with Huffman codes of its own. */
#include "image/encode/strip.h"

#include <string.h>

#include "image/encode/huffman.h"
#include "image/encode/matches.h"

enum {
    END_OF_BLOCK = 256,
    FIRST_LENGTH = 257, /* the symbols of a match's length follow those of the bytes */
    DISTANCE_SYMBOLS = 30,
    SHORTEST_MATCH = 3,
    LONGEST_CODE = 14, /* bits, so that four fit in a word with the seven that may be waiting */
    MOST_MATCH_BITS = 2 * LONGEST_CODE + 5 + 13,
    HEADER_CAPACITY = 512, /* bytes, with the strip's ending and a word to spare */
};

typedef struct {
    uint8_t *next;
    uint64_t bits; /* that are waiting */
    unsigned count;
} bit_writer;

static inline void add_bits(bit_writer *out, uint64_t bits, unsigned count)
{
    out->bits |= bits << out->count;
    out->count += count;
}

static inline void add_symbol(bit_writer *out, const huffman_code *code, unsigned symbol)
{
    add_bits(out, code->codes[symbol], code->lengths[symbol]);
}

/* Writes a whole word, and moves past the bytes of it that are full. */
static inline void flush_bits(bit_writer *out)
{
#pragma GCC unroll 8
    for (unsigned i = 0; i < sizeof out->bits; i++)
        out->next[i] = (uint8_t)(out->bits >> 8 * i);
    out->next += out->count / 8;
    out->bits >>= out->count / 8 * 8;
    out->count %= 8;
}

/* A length or a distance is a symbol for its leading bits, and then the rest as they are. */
typedef struct {
    unsigned symbol, rest, rest_bits;
} split_number;

static inline split_number split(unsigned number, unsigned leading, unsigned first_symbol)
{
    const unsigned rest_bits = 31 - (unsigned)__builtin_clz(number >> leading | 1);
    return (split_number){first_symbol + (rest_bits << leading) + (number >> rest_bits),
                          number & ((1U << rest_bits) - 1), rest_bits};
}

static inline split_number split_distance(const match *each)
{
    return split(each->distance - 1, 1, 0);
}

static inline split_number split_length(const match *each)
{
    return each->length == LONGEST_MATCH ? (split_number){.symbol = MOST_SYMBOLS - 1}
                                         : split(each->length - SHORTEST_MATCH, 2, FIRST_LENGTH);
}

typedef struct {
    bytes rows;
    match_list matches;
    huffman_code symbols, distances;
} block;

/* The bytes that lie between match `index` and the one before it, or after the last. */
static bytes literals_before(const block *strip, size_t index)
{
    const match *all = strip->matches.items;
    const size_t from = index ? all[index - 1].at + all[index - 1].length : 0,
                 to = index < strip->matches.count ? all[index].at : strip->rows.size;
    return (bytes){strip->rows.data + from, to - from};
}

/* Returns the most bits that they can take. */
static size_t count_symbols(block *strip)
{
    size_t *counts = strip->symbols.counts, bits = strip->matches.count * MOST_MATCH_BITS;
    for (size_t i = 0; i <= strip->matches.count; i++) {
        const bytes literals = literals_before(strip, i);
        for (size_t at = 0; at < literals.size; at++)
            counts[literals.data[at]]++;
        bits += literals.size * LONGEST_CODE;
    }
    for (size_t i = 0; i < strip->matches.count; i++) {
        counts[split_length(&strip->matches.items[i]).symbol]++;
        strip->distances.counts[split_distance(&strip->matches.items[i]).symbol]++;
    }
    counts[END_OF_BLOCK]++;
    return bits;
}

/* In the list of the codes' lengths, two symbols stand for runs of zeros. */
enum { FEW_ZEROS = 17, MANY_ZEROS = 18, LEAST_FEW = 3, LEAST_MANY = 11, MOST_ZEROS = 138 };

static size_t list_lengths(const block *strip, split_number *items)
{
    uint8_t lengths[MOST_SYMBOLS + DISTANCE_SYMBOLS];
    memcpy(lengths, strip->symbols.lengths, MOST_SYMBOLS);
    memcpy(lengths + MOST_SYMBOLS, strip->distances.lengths, DISTANCE_SYMBOLS);
    size_t count = 0;
    for (unsigned at = 0, zeros; at < sizeof lengths; at += zeros < LEAST_FEW ? 1 : zeros) {
        for (zeros = 0; zeros < MOST_ZEROS && at + zeros < sizeof lengths && !lengths[at + zeros];)
            zeros++;
        items[count++] = zeros < LEAST_FEW    ? (split_number){.symbol = lengths[at]}
                         : zeros < LEAST_MANY ? (split_number){FEW_ZEROS, zeros - LEAST_FEW, 3}
                                              : (split_number){MANY_ZEROS, zeros - LEAST_MANY, 7};
    }
    return count;
}

static inline void add_number(bit_writer *out, const huffman_code *code, split_number number)
{
    add_symbol(out, code, number.symbol);
    add_bits(out, number.rest, number.rest_bits);
}

/* The lengths of the two codes are written in a third. */
static void write_header(bit_writer *out, const block *strip, bool is_last)
{
    enum { OWN_CODES = 2, LONGEST_THIRD_CODE = 7 };
    static const uint8_t order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    split_number lengths[MOST_SYMBOLS + DISTANCE_SYMBOLS];
    const size_t count = list_lengths(strip, lengths);
    huffman_code third = {.counts = {0}};
    for (size_t i = 0; i < count; i++)
        third.counts[lengths[i].symbol]++;
    build_huffman_code(&third, LONGEST_THIRD_CODE);
    add_bits(out, is_last, 1);
    add_bits(out, OWN_CODES, 2);
    add_bits(out, MOST_SYMBOLS - FIRST_LENGTH, 5);
    add_bits(out, DISTANCE_SYMBOLS - 1, 5);
    add_bits(out, sizeof order - 4, 4);
    for (size_t i = 0; i < sizeof order; i++, flush_bits(out))
        add_bits(out, third.lengths[order[i]], 3);
    for (size_t i = 0; i < count; i++, flush_bits(out))
        add_number(out, &third, lengths[i]);
}

static inline void write_literals(bit_writer *out, const huffman_code *code, bytes literals)
{
    size_t at = 0;
    for (; at + 4 <= literals.size; flush_bits(out))
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++)
            add_symbol(out, code, literals.data[at++]);
    while (at < literals.size)
        add_symbol(out, code, literals.data[at++]);
    flush_bits(out);
}

/* The writer is passed by value, so that it stays in registers. */
VECTORISED static bit_writer write_symbols(bit_writer out, const block *strip)
{
    for (size_t i = 0;; i++) {
        write_literals(&out, &strip->symbols, literals_before(strip, i));
        if (i == strip->matches.count) break;
        add_number(&out, &strip->symbols, split_length(&strip->matches.items[i]));
        add_number(&out, &strip->distances, split_distance(&strip->matches.items[i]));
        flush_bits(&out);
    }
    add_symbol(&out, &strip->symbols, END_OF_BLOCK);
    return out;
}

/* The way to end on a whole byte before another strip is an empty stored block. */
static void write_ending(bit_writer *out, bool is_last)
{
    if (!is_last) add_bits(out, 0, 3);
    add_bits(out, 0, (8 - out->count % 8) % 8);
    if (!is_last) add_bits(out, 0xFFFF0000, 32);
    flush_bits(out);
}

bool deflate_strip(byte_list *out, bytes rows, size_t pitch, bool is_last)
{
    block strip = {.rows = rows};
    if (find_matches(&strip.matches, rows, pitch)) {
        out->capacity = HEADER_CAPACITY + count_symbols(&strip) / 8;
        out->items = malloc(out->capacity);
    }
    if (out->items) {
        bit_writer writer = {.next = out->items};
        build_huffman_code(&strip.symbols, LONGEST_CODE);
        build_huffman_code(&strip.distances, LONGEST_CODE);
        write_header(&writer, &strip, is_last);
        writer = write_symbols(writer, &strip);
        write_ending(&writer, is_last);
        out->count = (size_t)(writer.next - out->items);
    }
    free(strip.matches.items);
    return out->items != NULL;
}
