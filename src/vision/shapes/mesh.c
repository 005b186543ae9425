#include "vision/shapes/mesh.h"

#include <string.h>

typedef struct {
    mesh *net;
    size_t span_count;
    int32_t *edges;   /* of a row's runs */
    index_list pairs; /* of spans that touch across a block's border, and later of their nodes */
} builder;

/* While spans are being joined, `node` names an earlier span of the same node, or the span itself.
 */
static uint32_t first_of(mesh_span *spans, uint32_t at)
{
    while (spans[at].node != at)
        at = spans[at].node = spans[spans[at].node].node;
    return at;
}

static void join(mesh_span *spans, uint32_t a, uint32_t b)
{
    a = first_of(spans, a), b = first_of(spans, b);
    spans[a > b ? a : b].node = a > b ? b : a;
}

static void cut_row(builder *work, const plane *floor, int32_t y)
{
    mesh *net = work->net;
    mesh_span *spans = net->spans;
    size_t used = work->span_count;
    int32_t border = net->block;
    for (size_t i = 0, count = plane_list_edges(floor, y, work->edges); i < count; i += 2) {
        int32_t from = work->edges[i];
        if (from >= border) border = (from / net->block + 1) * net->block;
        for (const int32_t to = work->edges[i + 1]; border < to;
             from = border, border += net->block, used++)
            spans[used] = (mesh_span){from, border, (uint32_t)used};
        spans[used] = (mesh_span){from, work->edges[i + 1], (uint32_t)used};
        used++;
    }
    work->span_count = used;
    net->first_span[y + 1] = (uint32_t)work->span_count;
}

/* Within a block, a row that equals the one above has the same spans in the same nodes. */
static void repeat_row(builder *work, int32_t y)
{
    mesh *net = work->net;
    const size_t count = net->first_span[y] - net->first_span[y - 1];
    mesh_span *end = net->spans + work->span_count;
    memcpy(end, end - count, count * sizeof *end);
    net->first_span[y + 1] = (uint32_t)(work->span_count += count);
}

static bool meet_row_above(builder *work, int32_t y)
{
    const mesh *net = work->net;
    mesh_span *spans = net->spans;
    const bool same_block = y % net->block;
    const uint32_t row = net->first_span[y], end = net->first_span[y + 1];
    for (uint32_t a = net->first_span[y - 1], b = row; b < end; b++) {
        while (a < row && spans[a].to <= spans[b].from)
            a++;
        for (uint32_t each = a; each < row && spans[each].from < spans[b].to; each++) {
            if (same_block && each == a)
                spans[b].node = spans[a].node;
            else if (same_block)
                join(spans, each, b);
            else if (!index_list_push(&work->pairs, each) || !index_list_push(&work->pairs, b))
                return false;
        }
    }
    return true;
}

/* A node's place is the middle of its last span in the upper half of the block, or of its first. */
static bool number_nodes(const builder *work)
{
    mesh *net = work->net;
    size_t count = 0;
    for (size_t i = 0; i < work->span_count; i++)
        count += net->spans[i].node == i;
    net->places = malloc((count + 1) * sizeof *net->places);
    for (int32_t y = 0; net->places && y < net->height; y++) {
        const bool upper = 2 * (y % net->block) <= net->block;
        for (uint32_t i = net->first_span[y]; i < net->first_span[y + 1]; i++) {
            mesh_span *each = &net->spans[i];
            const bool first = each->node == i;
            each->node = first ? net->count++ : net->spans[each->node].node;
            if (first || upper) net->places[each->node] = (point){(each->from + each->to) / 2, y};
        }
    }
    return net->places != NULL;
}

/* Each row of a block would repeat the link to its right. */
static bool pair_nodes(builder *work)
{
    const mesh *net = work->net;
    for (size_t i = 0; i < work->pairs.count; i++)
        work->pairs.items[i] = net->spans[work->pairs.items[i]].node;
    uint32_t *right = calloc((size_t)net->count + 1, sizeof *right); /* the node + 1 */
    bool ok = right != NULL;
    for (int32_t y = 0; ok && y < net->height; y++) {
        for (uint32_t i = net->first_span[y] + 1; ok && i < net->first_span[y + 1]; i++) {
            const mesh_span a = net->spans[i - 1], b = net->spans[i];
            if (a.to != b.from || right[a.node] == b.node + 1) continue;
            right[a.node] = b.node + 1;
            ok = index_list_push(&work->pairs, a.node) && index_list_push(&work->pairs, b.node);
        }
    }
    free(right);
    return ok;
}

static bool list_links(mesh *net, const index_list *pairs)
{
    net->first_link = calloc((size_t)net->count + 1, sizeof *net->first_link);
    net->links = malloc((pairs->count + 1) * sizeof *net->links);
    if (!net->first_link || !net->links) return false;
    for (size_t i = 0; i < pairs->count; i++)
        net->first_link[pairs->items[i]]++;
    for (uint32_t node = 0; node < net->count; node++)
        net->first_link[node + 1] += net->first_link[node];
    for (size_t i = 0; i < pairs->count; i++)
        net->links[--net->first_link[pairs->items[i]]] = pairs->items[i ^ 1];
    return true;
}

bool mesh_create(mesh *net, const plane *floor, int32_t block)
{
    *net = (mesh){.block = block, .height = floor->height};
    net->first_span = calloc((size_t)floor->height + 1, sizeof *net->first_span);
    builder work = {.net = net, .edges = malloc(((size_t)floor->width + 1) * sizeof(int32_t))};
    const size_t runs = plane_count_runs(floor),
                 most_spans =
                     runs + min_size(runs + plane_count(floor) / (size_t)block,
                                     (size_t)floor->height * (size_t)(floor->width / block));
    net->spans = malloc(most_spans * sizeof *net->spans);
    bool ok = net->first_span && net->spans && work.edges;
    for (int32_t y = 0; ok && y < floor->height; y++) {
        if (y % block && plane_row_repeats(floor, y)) {
            repeat_row(&work, y);
        } else {
            cut_row(&work, floor, y);
            ok = y == 0 || meet_row_above(&work, y);
        }
    }
    ok = ok && number_nodes(&work) && pair_nodes(&work) && list_links(net, &work.pairs);
    free(work.edges);
    free(work.pairs.items);
    return ok;
}

void mesh_release(mesh *net)
{
    free(net->places);
    free(net->first_link);
    free(net->links);
    free(net->first_span);
    free(net->spans);
    *net = (mesh){0};
}

uint32_t mesh_node_at(const mesh *net, point pixel)
{
    if (pixel.y < 0 || pixel.y >= net->height) return NO_NODE;
    for (uint32_t low = net->first_span[pixel.y], high = net->first_span[pixel.y + 1];
         low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        if (pixel.x < net->spans[middle].from)
            high = middle;
        else if (pixel.x >= net->spans[middle].to)
            low = middle + 1;
        else
            return net->spans[middle].node;
    }
    return NO_NODE;
}

static bool reset_walk(mesh_walk *walk, const mesh *net)
{
    if (!walk->moves) walk->moves = malloc((2 * (size_t)net->count + 1) * sizeof *walk->moves);
    if (!walk->moves) return false;
    walk->order = walk->moves + net->count;
    memset(walk->moves, 0xFF, net->count * sizeof *walk->moves);
    return true;
}

static void spread(mesh_walk *walk, const mesh *net, const uint32_t *sources, size_t count)
{
    uint32_t *moves = walk->moves, *order = walk->order, reached = 0;
    for (size_t i = 0; i < count; i++) {
        if (moves[sources[i]] == NO_WALK) order[reached++] = sources[i];
        moves[sources[i]] = 0;
    }
    for (uint32_t done = 0; done < reached; done++) {
        const uint32_t node = order[done], further = moves[node] + 1;
        const uint32_t *link = net->links + net->first_link[node],
                       *end = net->links + net->first_link[node + 1];
        for (; link < end; link++) {
            const uint32_t next = *link;
            if (moves[next] != NO_WALK) continue;
            moves[next] = further;
            order[reached++] = next;
        }
    }
    walk->reached = reached;
}

bool walk_from(mesh_walk *walk, const mesh *net, const uint32_t *sources, size_t count)
{
    if (!reset_walk(walk, net)) return false;
    spread(walk, net, sources, count);
    return true;
}

/* The nodes beyond the band seem to have been reached already, for as long as the walk spreads. */
bool walk_in_band(mesh_walk *walk, const mesh *net, uint32_t source, const mesh_walk *band,
                  uint32_t width)
{
    if (!reset_walk(walk, net)) return false;
    for (uint32_t node = 0; node < net->count; node++)
        if (band->moves[node] > width) walk->moves[node] = 0;
    spread(walk, net, &source, 1);
    for (uint32_t node = 0; node < net->count; node++)
        if (band->moves[node] > width) walk->moves[node] = NO_WALK;
    return true;
}

void walk_release(mesh_walk *walk)
{
    free(walk->moves);
    *walk = (mesh_walk){0};
}

bool trace_walk(const mesh_walk *walk, const mesh *net, uint32_t from, index_list *way)
{
    while (index_list_push(way, from)) {
        if (walk->moves[from] == 0) return true;
        uint32_t link = net->first_link[from];
        while (walk->moves[net->links[link]] != walk->moves[from] - 1)
            link++;
        from = net->links[link];
    }
    return false;
}

static uint32_t tip_of(uint32_t *tips, uint32_t node)
{
    while (tips[node] != node)
        node = tips[node] = tips[tips[node]];
    return node;
}

/* From the far end back: where two branches meet, the shorter one ends. */
bool count_branches(const mesh_walk *walk, const mesh *net, uint32_t depth, size_t *count)
{
    uint32_t *tips = malloc(((size_t)net->count + 1) * sizeof *tips);
    if (!tips) return false;
    memset(tips, 0xFF, net->count * sizeof *tips);
    *count = 0;
    for (uint32_t left = walk->reached; left-- > 0;) {
        const uint32_t node = walk->order[left];
        tips[node] = node;
        for (uint32_t i = net->first_link[node]; i < net->first_link[node + 1]; i++) {
            if (tips[net->links[i]] == NO_NODE) continue;
            const uint32_t a = tip_of(tips, node), b = tip_of(tips, net->links[i]);
            if (a == b) continue;
            const uint32_t shorter = walk->moves[a] <= walk->moves[b] ? a : b;
            *count += walk->moves[shorter] >= walk->moves[node] + depth;
            tips[shorter] = a ^ b ^ shorter;
        }
    }
    free(tips);
    return true;
}
