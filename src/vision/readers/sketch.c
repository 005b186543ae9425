#include "vision/readers/sketch.h"

void sketch_release(sketch *seen)
{
    plane_release(&seen->walls);
    plane_release(&seen->faint);
    plane_release(&seen->covered);
    plane_release(&seen->loose);
}
