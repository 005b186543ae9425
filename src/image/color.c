#include "image/color.h"

#include <stdlib.h>
#include <strings.h>

#include "core/numbers.h"

static const struct {
    const char *name;
    mazeimg_color color;
} css_names[] = {
    {"black", 0x000000},   {"silver", 0xC0C0C0},  {"gray", 0x808080},  {"grey", 0x808080},
    {"white", 0xFFFFFF},   {"maroon", 0x800000},  {"red", 0xFF0000},   {"purple", 0x800080},
    {"fuchsia", 0xFF00FF}, {"magenta", 0xFF00FF}, {"green", 0x008000}, {"lime", 0x00FF00},
    {"olive", 0x808000},   {"yellow", 0xFFFF00},  {"navy", 0x000080},  {"blue", 0x0000FF},
    {"teal", 0x008080},    {"aqua", 0x00FFFF},    {"cyan", 0x00FFFF},  {"orange", 0xFFA500},
    {"pink", 0xFFC0CB},    {"brown", 0xA52A2A},   {"gold", 0xFFD700},
};

static bool parse_hex_color(const char *digits, mazeimg_color *color)
{
    const size_t length = strlen(digits);
    if ((length != 3 && length != 6) || strspn(digits, "0123456789abcdefABCDEF") != length)
        return false;
    const mazeimg_color value = (mazeimg_color)strtol(digits, NULL, 16);
    *color =
        length == 6 ? value : ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 17;
    return true;
}

bool mazeimg_color_from_text(const char *text, mazeimg_color *color)
{
    if (text[0] == '#') return parse_hex_color(text + 1, color);
    for (size_t i = 0; i < COUNT_OF(css_names); i++) {
        if (strcasecmp(text, css_names[i].name) == 0) {
            *color = css_names[i].color;
            return true;
        }
    }
    return false;
}

static uint8_t weigh(uint8_t a, uint32_t a_weight, uint8_t b, uint32_t b_weight)
{
    const uint32_t total = a_weight + b_weight;
    return (uint8_t)((a * a_weight + b * b_weight + total / 2) / total);
}

rgba rgba_over(rgba top, rgba under)
{
    if (top.a == OPAQUE) return top;
    if (top.a == 0) return under;
    const uint32_t shown = (uint32_t)top.a * OPAQUE,
                   through = (uint32_t)(under.a * (OPAQUE - top.a));
    return (rgba){weigh(top.r, shown, under.r, through), weigh(top.g, shown, under.g, through),
                  weigh(top.b, shown, under.b, through),
                  (uint8_t)((shown + through + OPAQUE / 2) / OPAQUE)};
}
