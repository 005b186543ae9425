/* Huffman codes as the deflate format (RFC 1951) has them. */
#ifndef IMAGE_ENCODE_HUFFMAN_H
#define IMAGE_ENCODE_HUFFMAN_H

#include <stddef.h>
#include <stdint.h>

enum { MOST_SYMBOLS = 286 };

/* Starts zeroed. */
typedef struct {
    size_t counts[MOST_SYMBOLS];   /* of each symbol in what is to be written */
    uint8_t lengths[MOST_SYMBOLS]; /* in bits; 0 for a symbol that has no code */
    uint16_t codes[MOST_SYMBOLS];  /* with the first bit lowest */
} huffman_code;

/* Fills in the lengths and the codes from the counts. At least two symbols get a code, since
 * decoders refuse a code that is not complete. */
void build_huffman_code(huffman_code *code, unsigned longest);

#endif
