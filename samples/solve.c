/* solve IN OUT: draws the route on a picture of a maze.
 *
 *     cc solve.c $(pkg-config --cflags --libs mazeimg) -o solve */
#include <inttypes.h>
#include <mazeimg.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: solve IN OUT\n", stderr);
        return 2;
    }
    mazeimg_context *context = mazeimg_context_new();
    mazeimg_picture *picture = NULL;
    mazeimg_route *route = NULL;
    const bool failed = mazeimg_picture_load(context, argv[1], &picture) ||
                        mazeimg_picture_solve(context, picture, NULL, &route) ||
                        mazeimg_picture_draw_route(context, picture, route, NULL) ||
                        mazeimg_picture_save(context, picture, argv[2], MAZEIMG_FORMAT_AUTO);
    if (failed)
        fprintf(stderr, "%s\n", mazeimg_context_message(context));
    else
        printf("%" PRIu64 " steps\n", mazeimg_route_steps(route));
    mazeimg_route_free(route);
    mazeimg_picture_free(picture);
    mazeimg_context_free(context);
    return failed;
}
