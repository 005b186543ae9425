#include "image/decode/exif.h"

enum { ORIENTATION_TAG = 0x112, TYPE_LONG = 4, ENTRY_SIZE = 12, LAST_ORIENTATION = 8 };

unsigned exif_orientation(bytes exif)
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
        if (number(entry, 0, 2) != ORIENTATION_TAG) continue;
        const uint32_t value = number(entry, 8, number(entry, 2, 2) == TYPE_LONG ? 4 : 2);
        return value <= LAST_ORIENTATION ? value : 0;
    }
    return 0;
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
