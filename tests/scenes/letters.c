#include "letters.h"

#include "image/type.h"

static void take_cover(void *user, point pixel, uint8_t cover)
{
    paint_pixel(user, pixel, cover / 255.0);
}

void paint_label(brush tool, const char *text, position middle, double height, double widest)
{
    const double ems = text_width(text), size = fmin(height / CAPITAL_HEIGHT, widest / ems);
    const caption words = {text,
                           {middle.x - ems * size / 2, middle.y + size * CAPITAL_HEIGHT / 2},
                           fmax(size, 1),
                           strlen(text)};
    need(cover_caption(&words, take_cover, &tool));
}

monospace random_monospace(rng *random, double cell_width)
{
    const double tallness =
        chance(random, 75) ? uniform(random, 1.7, 2.3) : uniform(random, 1, 1.7);
    monospace font = {.pitch = {cell_width, cell_width * tallness}};
    if (chance(random, 65)) font.pitch.x = round(font.pitch.x);
    if (chance(random, 80)) font.pitch.y = round(font.pitch.y);
    font.size = fmin(font.pitch.x / 0.6, font.pitch.y) * uniform(random, 0.88, 1.05);
    font.boldness = chance(random, 35) ? font.size * uniform(random, 0.02, 0.07) : 0;
    font.fullness = uniform(random, 0.95, 1.2);
    return font;
}

void monospace_release(monospace *font)
{
    for (size_t i = 0; i < SIGN_COUNT; i++)
        free(font->covers[i]);
}

/* The font is proportional, so a sign is drawn this many times larger and squeezed into a cell. */
enum { FINENESS = 4 };

typedef struct {
    float *covers;
    point size;
    double squeeze, left;
} sign_cell;

static void take_fine_cover(void *user, point pixel, uint8_t cover)
{
    const sign_cell *cell = user;
    const double width = cell->squeeze / FINENESS, from = cell->left + pixel.x * width;
    for (int32_t x = (int32_t)floor(from); x < from + width; x++)
        if (x >= 0 && x < cell->size.x && pixel.y >= 0 && pixel.y / FINENESS < cell->size.y)
            cell->covers[pixel.y / FINENESS * cell->size.x + x] +=
                (float)((fmin(x + 1, from + width) - fmax(x, from)) * cover / (255 * FINENESS));
}

static float *cover_sign(const monospace *font, point size, char sign)
{
    const char ascii[] = {sign, '\0'}, *text = sign == SIGN_SQUARE ? "\u25A0" : ascii;
    const double em = sign == SIGN_SQUARE ? font->pitch.x * font->fullness : font->size,
                 natural = text_width(text) * em,
                 width = fmin(natural * (sign == '-' ? 1.4 * font->fullness : 1),
                              font->pitch.x * (sign == '#' ? font->fullness : 1));
    sign_cell cell = {calloc((size_t)size.x * (size_t)size.y, sizeof(float)), size, width / natural,
                      (font->pitch.x - width - font->boldness) / 2};
    const caption words = {
        text, {0, FINENESS * round(font->pitch.y / 2 + 0.33 * em)}, FINENESS * em, strlen(text)};
    need(cell.covers && cover_caption(&words, take_fine_cover, &cell));
    cell.left += font->boldness;
    need(font->boldness == 0 || cover_caption(&words, take_fine_cover, &cell));
    return cell.covers;
}

void type_sign(brush tool, monospace *font, point cell, char sign)
{
    const point size = {(int32_t)ceil(font->pitch.x), (int32_t)ceil(font->pitch.y)},
                corner = {(int32_t)lround(font->origin.x + cell.x * font->pitch.x),
                          (int32_t)lround(font->origin.y + cell.y * font->pitch.y)};
    if (sign == SIGN_BLOCK) paint_rect(tool, (rect){corner.x, corner.y, size.x, size.y});
    if (sign == SIGN_BLOCK || sign == ' ') return;
    float **covers = &font->covers[(unsigned char)sign];
    if (!*covers) *covers = cover_sign(font, size, sign);
    const float *cover = *covers;
    for (point p = {0, 0}; p.y < size.y; p.y++)
        for (p.x = 0; p.x < size.x; p.x++, cover++)
            if (*cover > 0) paint_pixel(&tool, point_plus(corner, p), *cover);
}

void type_text(brush tool, monospace *font, point cell, const char *text)
{
    for (; *text; text++, cell.x++)
        type_sign(tool, font, cell, *text);
}

void type_words(brush tool, monospace *font, rng *random, point cell, int32_t columns)
{
    static const char *const words[] = {
        "$",       "./maze", "Path", "found", "steps:", "the",   "of",      "Enter",  "size",
        "12",      "9",      "305",  "x",     "=",      "if",    "(i",      "0);",    "return",
        "for",     "{",      "}",    "and",   "Solved", "in",    "user@pc", ">>>",    "C:\\>",
        "grid[y]", "#",      "a",    "with",  "time",   "0.01s", "--",      "python", "Length"};
    for (const int32_t last = cell.x + columns;;) {
        const char *word = words[pick(random, 0, COUNT_OF(words) - 1)];
        if (cell.x + (int32_t)strlen(word) > last) return;
        type_text(tool, font, cell, word);
        cell.x += (int32_t)strlen(word) + 1;
    }
}
