#include "search/clearance.h"

/* The rows of a disc widen towards its middle, so one copy that widens with them serves for all. */
bool grow_by_disc(plane *walls, double radius)
{
    plane widened;
    int32_t reach = 0;
    if (!plane_copy(&widened, walls)) return false;
    for (int32_t down = min_int((int32_t)radius, walls->height - 1); down >= 0; down--) {
        const int32_t wanted =
            min_int((int32_t)sqrt(radius * radius - (double)down * down), walls->width);
        for (int32_t more; (more = min_int(wanted - reach, reach + 1)) > 0; reach += more) {
            plane_add_shifted(&widened, &widened, (point){more, 0});
            plane_add_shifted(&widened, &widened, (point){-more, 0});
        }
        plane_add_shifted(walls, &widened, (point){0, down});
        plane_add_shifted(walls, &widened, (point){0, -down});
    }
    plane_release(&widened);
    return true;
}
