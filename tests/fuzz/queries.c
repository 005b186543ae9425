/* Every query that is read lies within its map. */
#include "search/queries.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const rect map = {0, 0, 9, 9};
    mazeimg_context *context = small_context();
    point_list ends = {0};
    if (succeeds(context, parse_queries(context, (span){(const char *)data, size},
                                        (point){map.width, map.height}, &ends)))
        insist(ends.count > 0 && ends.count % 2 == 0);
    for (size_t i = 0; i < ends.count; i++)
        insist(rect_contains(map, ends.items[i]));
    free(ends.items);
    mazeimg_context_free(context);
    return 0;
}
