#include "render/theme.h"

#include "render/layer.h"
#include "render/style.h"

/* Each heat ramp keeps to the floor's side of middle grey and away from red, so that the walls and
 * the route stand out all along it. */
static const struct {
    mazeimg_color floor, wall, pattern, start, frontier;
    mazeimg_color heat[HEAT_STOPS];
    int32_t wall_divisor;
    unsigned glow, afterglow;
} themes[] = {
    [MAZEIMG_THEME_LIGHT] = {0xFFFFFF,
                             0x000000,
                             0x3D6FD9,
                             0x12A150,
                             0xFFC65C,
                             {0xFFF7C2, 0xB5EBB0, 0x7FD4E3, 0xA9A7F5},
                             10,
                             100,
                             4},
    [MAZEIMG_THEME_DARK] = {0x14161B,
                            0xD9DEE7,
                            0x8E7CF0,
                            0x35D073,
                            0x1E8FE0,
                            {0x452A66, 0x26388C, 0x0F6075, 0x2F702F},
                            10,
                            160,
                            5},
    [MAZEIMG_THEME_BLUEPRINT] = {0x0F3566,
                                 0xE6F0FF,
                                 0x6FB4F5,
                                 0x4BE08A,
                                 0x2E9BE8,
                                 {0x46389C, 0x1859B8, 0x0E7395, 0x1C8066},
                                 13,
                                 130,
                                 5},
    [MAZEIMG_THEME_CONTRAST] = {0x000000,
                                0xFFFF00,
                                0xFFFFFF,
                                0x00FF00,
                                0x0080C0,
                                {0x5A0A8C, 0x0A28B4, 0x005A78, 0x00641E},
                                5,
                                135,
                                5},
};

enum { DISPUTED_ORANGE = 0xFF8C00, HEAD_PINK = 0xF0409A, CHECKPOINT_VIOLET = 0xA445F0 };

enum { GROUND_COVER = 2 }; /* of the wall's colour on the floor's */

static rgba chosen_or(mazeimg_color chosen, mazeimg_color otherwise)
{
    return rgba_from_color(chosen < 0 ? otherwise : chosen);
}

theme theme_for(const mazeimg_style *style)
{
    theme look = {
        .floor = chosen_or(style->floor_color, themes[style->theme].floor),
        .wall = chosen_or(style->wall_color, themes[style->theme].wall),
        .route = route_color(style),
        .pattern = rgba_from_color(themes[style->theme].pattern),
        .disputed = rgba_from_color(DISPUTED_ORANGE),
        .start = rgba_from_color(themes[style->theme].start),
        .end = rgba_from_color(ROUTE_RED),
        .checkpoint = rgba_from_color(CHECKPOINT_VIOLET),
        .frontier = rgba_from_color(themes[style->theme].frontier),
        .head = rgba_from_color(HEAD_PINK),
        .wall_divisor = themes[style->theme].wall_divisor,
        .glow = style->heat ? 100 : themes[style->theme].glow,
        .afterglow = themes[style->theme].afterglow,
    };
    look.ground = rgba_over(with_cover(look.wall, GROUND_COVER), look.floor);
    for (size_t i = 0; i < HEAT_STOPS; i++)
        look.heat[i] = rgba_from_color(themes[style->theme].heat[i]);
    return look;
}

rgba heat_color(const theme *look, uint32_t level)
{
    const uint32_t along = level * (HEAT_STOPS - 1) * OPAQUE / HEAT_LEVELS;
    rgba next = look->heat[along / OPAQUE + 1];
    next.a = (uint8_t)(along % OPAQUE);
    return rgba_over(next, look->heat[along / OPAQUE]);
}

rgba weighed_color(const theme *look, rgba floor, unsigned weight)
{
    enum { SHADE_A_STEP = 12 };
    rgba shade = look->wall;
    shade.a = (uint8_t)((weight - 1) * SHADE_A_STEP);
    return rgba_over(shade, floor);
}
