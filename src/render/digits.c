#include "render/digits.h"

#include <stdio.h>

enum { GLYPH_WIDTH = 3, GLYPH_HEIGHT = 5, ADVANCE = GLYPH_WIDTH + 1, COMMA = 10 };

/* An octal digit for each row, from the top. */
static const uint16_t glyphs[] = {075557, 026227, 071747, 071717, 055711, 074717,
                                  074757, 071122, 075757, 075717, 000024};

static bool draw_glyph(image *picture, point corner, int32_t scale, char character)
{
    const unsigned glyph = glyphs[character == ',' ? COMMA : character - '0'];
    bool ok = true;
    for (int32_t i = 0; ok && i < GLYPH_WIDTH * GLYPH_HEIGHT; i++)
        if (glyph >> (GLYPH_WIDTH * GLYPH_HEIGHT - 1 - i) & 1)
            ok = image_fill_rect(picture,
                                 (rect){corner.x + i % GLYPH_WIDTH * scale,
                                        corner.y + i / GLYPH_WIDTH * scale, scale, scale},
                                 rgba_grey(UINT8_MAX));
    return ok;
}

bool label_point(image *picture, point at, int32_t gap, int32_t scale, rgba plate)
{
    char text[24];
    const int32_t length = snprintf(text, sizeof text, "%d,%d", max_int(at.x, 0), max_int(at.y, 0));
    rect box = {.width = (length * ADVANCE + 1) * scale, .height = (GLYPH_HEIGHT + 2) * scale};
    if (2 * box.width > picture->width || 4 * box.height > picture->height)
        return true; /* it would hide the maze */
    box.x = at.x + gap + box.width <= picture->width ? at.x + gap : at.x - gap - box.width;
    box.y = clamp_int(at.y - box.height / 2, 0, picture->height - box.height);
    bool ok = image_fill_rect(picture, box, plate);
    for (int32_t i = 0; ok && i < length; i++)
        ok = draw_glyph(picture, (point){box.x + (1 + i * ADVANCE) * scale, box.y + scale}, scale,
                        text[i]);
    return ok;
}
