#include "image/encode/huffman.h"

#include <stdlib.h>

enum { LONGEST_CODE = 15 };

typedef struct {
    size_t weight;
    uint16_t symbol, parent, depth;
} tree_node;

static int compare_leaves(const void *one, const void *other)
{
    const tree_node *a = one, *b = other;
    return a->weight == b->weight ? a->symbol - b->symbol : a->weight < b->weight ? -1 : 1;
}

/* The leaves are sorted, and so are the branches that follow them, so the lightest node is the
 * first of either. Returns the greatest depth. */
static unsigned build_tree(tree_node *nodes, size_t leaves)
{
    const size_t root = 2 * leaves - 2;
    for (size_t leaf = 0, branch = leaves, next = leaves; next <= root; next++) {
        nodes[next] = (tree_node){0};
        for (int child = 0; child < 2; child++) {
            const int takes_leaf =
                leaf < leaves && (branch == next || nodes[leaf].weight <= nodes[branch].weight);
            tree_node *lightest = &nodes[takes_leaf ? leaf++ : branch++];
            lightest->parent = (uint16_t)next;
            nodes[next].weight += lightest->weight;
        }
    }
    for (size_t i = root; i-- > 0;)
        nodes[i].depth = (uint16_t)(nodes[nodes[i].parent].depth + 1);
    return nodes[0].depth;
}

/* Shorter codes come first, and those of one length are in the order of their symbols. */
static void number_codes(huffman_code *code)
{
    unsigned next[LONGEST_CODE + 2] = {0};
    for (size_t symbol = 0; symbol < MOST_SYMBOLS; symbol++)
        if (code->lengths[symbol]) next[code->lengths[symbol] + 1]++;
    for (size_t length = 1; length <= LONGEST_CODE; length++)
        next[length] = 2 * (next[length - 1] + next[length]);
    for (size_t symbol = 0; symbol < MOST_SYMBOLS; symbol++) {
        unsigned reversed = 0;
        for (unsigned left = code->lengths[symbol], bits = next[left]++; left > 0;
             left--, bits /= 2)
            reversed = 2 * reversed + bits % 2;
        code->codes[symbol] = (uint16_t)reversed;
    }
}

void build_huffman_code(huffman_code *code, unsigned longest)
{
    tree_node nodes[2 * MOST_SYMBOLS];
    size_t leaves = 0;
    for (size_t symbol = 0; symbol < MOST_SYMBOLS; symbol++)
        if (code->counts[symbol] || symbol < 2)
            nodes[leaves++] = (tree_node){code->counts[symbol], .symbol = (uint16_t)symbol};
    qsort(nodes, leaves, sizeof *nodes, compare_leaves);
    /* Taking the rarest symbols for a little commoner makes the tree shallower. */
    for (size_t least = 1; build_tree(nodes, leaves) > longest; least *= 2)
        for (size_t i = 0; i < leaves && nodes[i].weight < least; i++)
            nodes[i].weight = least;
    for (size_t i = 0; i < leaves; i++)
        code->lengths[nodes[i].symbol] = (uint8_t)nodes[i].depth;
    number_codes(code);
}
