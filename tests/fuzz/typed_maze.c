/* A maze typed as text is read, and what is read can be solved or refused. */
#include "image/typed.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const span text = {(const char *)data, size};
    if (memchr(data, 0, size) || !looks_typed(text)) return 0;
    mazeimg_context *context = small_context();
    image *picture = NULL;
    mazeimg_route *route = NULL;
    if (succeeds(context, load_typed(context, text, &picture)) &&
        succeeds(context, mazeimg_picture_solve(context, picture, NULL, &route))) {
        size_t count = 0;
        const point *points = mazeimg_route_points(route, &count);
        insist(count > 0 && rect_contains(image_rect(picture), points[count - 1]));
    }
    mazeimg_route_free(route);
    mazeimg_picture_free(picture);
    mazeimg_context_free(context);
    return 0;
}
