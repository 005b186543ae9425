#include "render/theme.h"

#include "render/style.h"

/* Each heat ramp keeps to the floor's side of middle grey and away from red, so that the walls and
 * the route stand out all along it. */
static const struct {
    mazeimg_color floor, wall, pattern, start;
    mazeimg_color heat[HEAT_STOPS];
    int32_t wall_divisor;
} themes[] = {
    [MAZEIMG_THEME_LIGHT] =
        {0xFFFFFF, 0x000000, 0x3D6FD9, 0x12A150, {0xFFF7C2, 0xB5EBB0, 0x7FD4E3, 0xA9A7F5}, 10},
    [MAZEIMG_THEME_DARK] =
        {0x14161B, 0xD9DEE7, 0x8E7CF0, 0x35D073, {0x17202E, 0x2B2F73, 0x14596B, 0x2F6B2F}, 10},
    [MAZEIMG_THEME_BLUEPRINT] =
        {0x0F3566, 0xE6F0FF, 0x6FB4F5, 0x4BE08A, {0x08203F, 0x12468A, 0x0E6785, 0x1C7560}, 13},
    [MAZEIMG_THEME_CONTRAST] =
        {0x000000, 0xFFFF00, 0xFFFFFF, 0x00FF00, {0x000000, 0x001E80, 0x4B0A85, 0x006060}, 5},
};

enum { DISPUTED_ORANGE = 0xFF8C00 };

static rgba chosen_or(mazeimg_color chosen, mazeimg_color otherwise)
{
    return rgba_from_color(chosen == MAZEIMG_AUTO ? otherwise : chosen);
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
        .wall_divisor = themes[style->theme].wall_divisor,
    };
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
