/* Chooses the colours and textures of a board. */
#include "board.h"

static material textured(const board *game, rgba color, rgba unlike, texture kind)
{
    rng *random = game->random;
    const bool is_tile = kind >= RULED;
    const double size = kind == SPECKLED    ? pick(random, 1, 3)
                        : kind == CHEQUERED ? pick(random, 6, 14)
                                            : game->pitch.x * uniform(random, 0.2, 3);
    const double share = has_blocks(game) ? 0.5 : 1;
    rgba other = mixed(color, chance(random, 60) ? unlike : any_color(random, 0, 255),
                       uniform(random, 0.1, 0.38));
    if (kind == HASHED || (kind == RULED && chance(random, 50))) other = unlike;
    return (material){kind,
                      color,
                      other,
                      {0, 0},
                      is_tile ? (position){game->pitch.x * share, game->pitch.y * share}
                              : (position){size, size}};
}

static void choose_colors(board *game)
{
    rng *random = game->random;
    const scene_kind kind = game->kind;
    const int32_t look =
        kind.is_plain
            ? 0
            : pick(random, 0,
                   kind.setting == SETTING_PHOTO || kind.setting > SETTING_PLOT ? 55 : 99);
    rgba floor = rgba_grey(UINT8_MAX), wall = rgba_grey(0);
    if (look >= 40) floor = any_color(random, 200, 255), wall = any_color(random, 0, 130);
    if (look >= 52) wall = mixed(vivid_color(random), wall, 0.3);
    if (look >= 66)
        floor = any_color(random, 0, 60),
        wall = chance(random, 50) ? any_color(random, 140, 255) : vivid_color(random);
    if (look >= 88) floor = any_color(random, 90, 180), wall = any_color(random, 0, 40);
    if (look >= 93) wall = color_unlike(random, vivid_color(random), &floor, 1);
    if (kind.style == STYLE_PASSAGES && chance(random, 60))
        wall = rgba_grey(UINT8_MAX), floor = any_color(random, 0, 150);
    if (kind.setting == SETTING_PLOT && look >= 30) {
        static const mazeimg_color maps[][2] = {{0x440154, 0xFDE725}, {0x440154, 0x21918C},
                                                {0xFDE725, 0x440154}, {0x21918C, 0x440154},
                                                {0x0D0887, 0xCC4778}, {0x3B4CC0, 0xB40426}};
        const mazeimg_color *map = maps[pick(random, 0, COUNT_OF(maps) - 1)];
        floor = rgba_from_color(map[0]), wall = rgba_from_color(map[1]);
    }
    if (kind.style == STYLE_OCCUPANCY) floor = rgba_grey(254), wall = rgba_grey(0);
    game->floor = flat(floor), game->walls = flat(wall);
    game->paper =
        is_carved(game) || kind.style == STYLE_PASSAGES || kind.setting == SETTING_DARK_GROUND
            ? wall
        : kind.is_plain || kind.style > STYLE_PIXELS || kind.setting > SETTING_PLOT ||
                chance(random, 80)
            ? floor
            : any_color(random, 0, 255);
    if (kind.setting == SETTING_PLOT) game->paper = rgba_grey(UINT8_MAX);
    if (kind.style == STYLE_OCCUPANCY) game->paper = rgba_grey(UNKNOWN_GREY);
    game->taken[0] = floor, game->taken[1] = wall;
    game->taken_count = 2;
    const bool has_own_rim = !kind.is_plain && kind.style <= STYLE_BLOCKS &&
                             kind.setting != SETTING_SEVERAL && kind.ends != SHOWN_BY_CAPS &&
                             chance(random, 7);
    game->rim = has_own_rim ? distinct_color(game, any_color(random, 0, 255)) : wall;
    game->taken[game->taken_count++] = game->rim;
}

void choose_materials(board *game)
{
    rng *random = game->random;
    const scene_kind kind = game->kind;
    choose_colors(game);
    const rgba floor = game->floor.color, wall = game->walls.color;
    if (kind.style == STYLE_TILES || (kind.style == STYLE_FIELD && chance(random, 80))) {
        const texture on_walls = (texture)pick(random, FLAT, HASHED);
        game->walls = textured(game, wall, floor, on_walls);
        if (on_walls != HASHED)
            game->floor =
                textured(game, floor, wall,
                         chance(random, 55) ? RULED : (texture)pick(random, FLAT, CLOUDY));
        if (game->walls.kind == RULED && game->floor.kind == RULED)
            game->walls.other = game->floor.other;
    } else if (kind.style == STYLE_GRIDDED) {
        game->floor = textured(game, floor, wall, RULED);
    } else if (!kind.is_plain && kind.style != STYLE_PIXELS && kind.style != STYLE_OCCUPANCY &&
               kind.setting != SETTING_PLOT) {
        if (chance(random, 10))
            game->floor = textured(game, floor, wall, (texture)pick(random, SPECKLED, CHEQUERED));
        if (chance(random, 12))
            game->walls = textured(game, wall, floor, (texture)pick(random, SPECKLED, CLOUDY));
    }
}
