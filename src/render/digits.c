#include "render/digits.h"

enum { GLYPH_WIDTH = 3, GLYPH_HEIGHT = 5, ADVANCE = GLYPH_WIDTH + 1 };

static const char characters[] = "0123456789,: ";

/* An octal digit for each row, from the top. */
static const uint16_t glyphs[] = {075557, 026227, 071747, 071717, 055711, 074717, 074757,
                                  071122, 075757, 075717, 000024, 002020, 0};

static bool draw_glyph(image *picture, point corner, int32_t scale, char character)
{
    const unsigned glyph = glyphs[strchr(characters, character) - characters];
    bool ok = true;
    for (int32_t i = 0; ok && i < GLYPH_WIDTH * GLYPH_HEIGHT; i++)
        if (glyph >> (GLYPH_WIDTH * GLYPH_HEIGHT - 1 - i) & 1)
            ok = image_fill_rect(picture,
                                 (rect){corner.x + i % GLYPH_WIDTH * scale,
                                        corner.y + i / GLYPH_WIDTH * scale, scale, scale},
                                 rgba_grey(UINT8_MAX));
    return ok;
}

point label_size(const char *text, int32_t scale)
{
    return (point){((int32_t)strlen(text) * ADVANCE + 1) * scale, (GLYPH_HEIGHT + 2) * scale};
}

bool draw_label(image *picture, point corner, const char *text, int32_t scale, rgba plate)
{
    const point size = label_size(text, scale);
    if (2 * size.x > picture->width || 4 * size.y > picture->height)
        return true; /* it would hide the maze */
    const rect box = {clamp_int(corner.x, 0, picture->width - size.x),
                      clamp_int(corner.y, 0, picture->height - size.y), size.x, size.y};
    bool ok = image_fill_rect(picture, box, plate);
    for (int32_t i = 0; ok && text[i]; i++)
        ok = draw_glyph(picture, (point){box.x + (1 + i * ADVANCE) * scale, box.y + scale}, scale,
                        text[i]);
    return ok;
}
