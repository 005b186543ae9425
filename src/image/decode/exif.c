#include "image/decode/exif.h"

enum { ORIENTATION_TAG = 0x112, ACROSS_TAG = 0x11A, DOWN_TAG = 0x11B, UNIT_TAG = 0x128 };
enum { TYPE_LONG = 4, TYPE_RATIONAL = 5, ENTRY_SIZE = 12, LAST_ORIENTATION = 8 };

/* The value of a tag in the first directory; 0 if it has none. */
static double value_of(bytes exif, uint32_t tag)
{
    if (bytes_match(exif, 0, "Exif")) exif = bytes_slice(exif, 6, SIZE_MAX);
    const bool little = bytes_match(exif, 0, "II");
    if (!little && !bytes_match(exif, 0, "MM")) return 0;
    uint32_t (*const number)(bytes, size_t, size_t) =
        little ? bytes_little_endian : bytes_big_endian;
    const bytes directory = bytes_slice(exif, number(exif, 4, 4), SIZE_MAX);
    for (size_t i = 0, count = number(directory, 0, 2); i < count; i++) {
        const bytes entry = bytes_slice(directory, 2 + i * ENTRY_SIZE, ENTRY_SIZE);
        if (entry.size < ENTRY_SIZE) break;
        if (number(entry, 0, 2) != tag) continue;
        const uint32_t type = number(entry, 2, 2);
        if (type != TYPE_RATIONAL) return number(entry, 8, type == TYPE_LONG ? 4 : 2);
        const bytes fraction = bytes_slice(exif, number(entry, 8, 4), SIZE_MAX);
        return number(fraction, 4, 4) ? (double)number(fraction, 0, 4) / number(fraction, 4, 4) : 0;
    }
    return 0;
}

unsigned exif_orientation(bytes exif)
{
    const double value = value_of(exif, ORIENTATION_TAG);
    return value <= LAST_ORIENTATION ? (unsigned)value : 0;
}

uint32_t exif_pixels_per_metre(bytes exif)
{
    enum { NO_UNIT = 1, CENTIMETRE = 3 }; /* otherwise the inch */
    const double across = value_of(exif, ACROSS_TAG), unit = value_of(exif, UNIT_TAG),
                 density = across / (unit == CENTIMETRE ? 0.01 : 0.0254);
    return unit == NO_UNIT || across != value_of(exif, DOWN_TAG) || density > INT32_MAX
               ? 0
               : (uint32_t)(density + 0.5);
}

bool turn_upright(image *picture, unsigned orientation)
{
    /* How a step right and a step down in the upright picture move in the stored one. */
    static const struct {
        point across, down;
    } moves[LAST_ORIENTATION + 1] = {
        [2] = {{-1, 0}, {0, 1}}, [3] = {{-1, 0}, {0, -1}}, [4] = {{1, 0}, {0, -1}},
        [5] = {{0, 1}, {1, 0}},  [6] = {{0, -1}, {1, 0}},  [7] = {{0, -1}, {-1, 0}},
        [8] = {{0, 1}, {-1, 0}},
    };
    if (orientation < 2) return true;
    const point across = moves[orientation].across, down = moves[orientation].down;
    const point size = across.x ? (point){picture->width, picture->height}
                                : (point){picture->height, picture->width};
    const point origin = {across.x + down.x < 0 ? picture->width - 1 : 0,
                          across.y + down.y < 0 ? picture->height - 1 : 0};
    image upright;
    if (!image_remap(&upright, picture, size, origin, across, down)) return false;
    image_release(picture);
    *picture = upright;
    return true;
}
