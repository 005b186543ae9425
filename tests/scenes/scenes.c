#include "scenes.h"

#include "board.h"
#include "camera.h"
#include "decoys.h"
#include "tiling.h"

static int32_t weighted(rng *random, const int32_t *weights, size_t count)
{
    int32_t total = 0, which = 0;
    for (size_t i = 0; i < count; i++)
        total += weights[i];
    for (int32_t left = pick(random, 0, total - 1); left >= weights[which]; which++)
        left -= weights[which];
    return which;
}

static bool is_tiling(scene_style style)
{
    return style >= STYLE_TYPED && style <= STYLE_SPRITES;
}

static scene_kind suit_tiling(scene_kind kind, rng *random)
{
    static const scene_ends ends[] = {SHOWN_BY_GAPS, SHOWN_BY_MARKS, SHOWN_BY_ROUTE,
                                      SHOWN_BY_GAP_AND_MARK, SHOWN_NOT};
    static const int32_t typed[] = {25, 42, 24, 4, 5}, drawn[] = {10, 60, 21, 4, 5};
    kind.ends = ends[weighted(random, kind.style == STYLE_TYPED ? typed : drawn, COUNT_OF(ends))];
    if (kind.setting == SETTING_DARK_GROUND || kind.setting >= SETTING_SEVERAL ||
        (kind.setting == SETTING_PHOTO && kind.style != STYLE_RULED && chance(random, 85)))
        kind.setting = SETTING_BARE;
    return kind;
}

scene_kind random_kind(uint64_t seed)
{
    static const int32_t styles[STYLE_COUNT] = {17, 9, 10, 6, 2, 3, 2, 2, 1, 1,
                                                1,  4, 2,  2, 1, 9, 9, 5, 15};
    static const int32_t ends[SHOWN_COUNT] = {22, 5, 24, 8, 7, 4, 14, 3, 3, 7, 5, 1, 2};
    static const int32_t settings[SETTING_COUNT] = {32, 16, 16, 7, 17, 3, 4, 3, 2};
    rng random = rng_from_seed(~seed);
    scene_kind kind = {.style = (scene_style)weighted(&random, styles, STYLE_COUNT)};
    kind.ends = (scene_ends)weighted(&random, ends, SHOWN_COUNT);
    kind.setting = (scene_setting)weighted(&random, settings, SETTING_COUNT);
    kind.is_plain = chance(&random, 15);
    if (is_tiling(kind.style)) return suit_tiling(kind, &random);
    if (kind.ends == SHOWN_BY_BALL_AND_CENTRE && kind.style != STYLE_NO_MAZE)
        kind.style = STYLE_OTHER_GRID;
    const bool needs_room =
        kind.ends == SHOWN_BY_POINTERS || kind.ends == SHOWN_BY_WORDS || kind.ends == SHOWN_BY_CAPS;
    if (kind.style == STYLE_FIELD)
        kind.ends = chance(&random, 60) ? SHOWN_BY_MARKS : SHOWN_BY_ROUTE;
    if (kind.style == STYLE_OTHER_GRID && chance(&random, 22)) kind.ends = SHOWN_BY_GAP_AND_CENTRE;
    if (kind.style == STYLE_WEAVE || (needs_room && kind.style >= STYLE_TILES &&
                                      kind.style <= STYLE_WEAVE && kind.style != STYLE_FIELD))
        kind.ends = SHOWN_BY_GAPS;
    if (kind.style == STYLE_PIXELS) kind.setting = SETTING_BARE;
    if (kind.style == STYLE_SKETCHED && chance(&random, 60)) kind.setting = SETTING_PHOTO;
    if ((kind.setting == SETTING_DARK_GROUND || kind.setting == SETTING_PLOT) &&
        (kind.style > STYLE_PIXELS || kind.style == STYLE_OTHER_GRID || needs_room))
        kind.setting = SETTING_BARE;
    if (kind.setting == SETTING_SEVERAL && kind.style != STYLE_FIELD) kind.ends = SHOWN_BY_GAPS;
    if (kind.style == STYLE_SPARSE && kind.ends != SHOWN_BY_ROUTE) kind.ends = SHOWN_BY_GAPS;
    if (kind.style == STYLE_OCCUPANCY) kind.ends = SHOWN_NOT, kind.setting = SETTING_BARE;
    return kind;
}

/* Left and top, then right and bottom. */
static void choose_margins(const board *game, point margins[2])
{
    rng *random = game->random;
    const scene_kind kind = game->kind;
    const bool needs_room = kind.ends == SHOWN_BY_POINTERS || kind.ends == SHOWN_BY_CAPS ||
                            draws_passages(game) || kind.is_plain;
    const int32_t least = needs_room ? (int32_t)(2 * fmax(game->pitch.x, 14)) : 0;
    int32_t even = max_int(least, chance(random, 45) ? pick(random, 0, 1) * pick(random, 1, 4)
                                                     : pick(random, 3, 60));
    if (kind.style == STYLE_PIXELS) even = pick(random, 0, 1) * pick(random, 0, 3);
    const bool is_busy = kind.setting == SETTING_WORKSHEET || kind.setting == SETTING_WINDOW ||
                         kind.setting >= SETTING_PLOT ||
                         (kind.setting >= SETTING_DARK_GROUND && chance(random, 50));
    for (size_t i = 0; i < 2; i++) {
        margins[i] = (point){even, even};
        if (is_busy)
            margins[i].x += chance(random, 40)             ? pick(random, 60, 170)
                            : kind.setting >= SETTING_PLOT ? 40
                                                           : 20;
        if (is_busy) margins[i].y += pick(random, 25, 90);
    }
    /* A maze that needs no gaps may have lost its outer wall, on two sides or on all. */
    const bool may_be_cut = !is_busy && !needs_room && !game->door_count &&
                            kind.style <= STYLE_PIXELS && kind.style != STYLE_FIELD &&
                            game->layout->cells.kind == MAZEIMG_GRID_SQUARE;
    const int32_t cut_sides = may_be_cut && chance(random, 35) ? pick(random, 1, 2) : 0;
    for (int32_t i = 0; i < cut_sides; i++)
        margins[i] = (point){-(int32_t)ceil(game->wall), -(int32_t)ceil(game->wall)};
}

static void draw_setting(const board *game, image *page, rect mazes)
{
    rng *random = game->random;
    const rgba ink = rgba_key(game->paper) == rgba_key(game->walls.color) ? game->floor.color
                                                                          : game->walls.color;
    switch (game->kind.setting) {
    case SETTING_BARE: break;
    case SETTING_WINDOW:
        draw_window(page, random, draws_passages(game) ? rect_grown(mazes, mazes.y / 2) : mazes,
                    ink);
        break;
    case SETTING_PLOT:
        draw_axes(page, random, mazes, !game->door_count && !draws_passages(game));
        break;
    case SETTING_FRAMED: draw_loud_frame(page, random, mazes, game->paper); break;
    case SETTING_ILLUSTRATED: draw_pale_illustration(page, random, game->paper); break;
    default:
        if (mazes.y > 24) draw_worksheet(page, random, mazes, game->pitch.x, ink);
    }
}

static void draw_mazes(test_scene *drawn, rng *random, rgba *paper)
{
    const scene_kind kind = drawn->kind;
    const bool several = kind.setting == SETTING_SEVERAL;
    const int32_t columns = several ? pick(random, 1, 2) : 1,
                  rows = several ? pick(random, 3 - columns, 3) : 1;
    board games[MOST_MAZES] = {{0}};
    point slot = {0, 0}, margins[2];
    drawn->count = (size_t)columns * (size_t)rows;
    for (size_t i = 0; i < drawn->count; i++) {
        plan_board(&games[i], random, kind,
                   several ? uniform(random, 200, 270) : uniform(random, 240, 540));
        choose_materials(&games[i]);
        games[i].taken[0] = games[i].floor.color = games[0].floor.color;
        games[i].taken[1] = games[i].walls.color = games[0].walls.color;
        const int32_t between = several ? (int32_t)(games[i].pitch.x * uniform(random, 2, 4)) : 0;
        slot = (point){max_int(slot.x, board_size(&games[i]).x + between),
                       max_int(slot.y, board_size(&games[i]).y + between)};
    }
    choose_margins(games, margins);
    const rect all = {margins[0].x, margins[0].y, columns * slot.x, rows * slot.y};
    image *page = &drawn->picture;
    *page = blank_page(all.x + all.width + margins[1].x, all.y + all.height + margins[1].y,
                       flat(*paper = games->paper));
    draw_setting(games, page, all);
    for (size_t i = 0; i < drawn->count; i++) {
        const int32_t row = (int32_t)i / columns, column = (int32_t)i % columns;
        games[i].origin = (position){all.x + column * slot.x, all.y + row * slot.y};
        draw_walls(&games[i], page, &drawn->answers[i]);
        draw_things(&games[i], page, &drawn->answers[i]);
        mazeimg_maze_free(games[i].layout);
    }
}

static void draw_no_maze(test_scene *drawn, rng *random, rgba *paper)
{
    const bool is_dark = chance(random, 25);
    const bool is_simple = chance(random, 55);
    const int32_t width = pick(random, is_simple ? 160 : 260, 700),
                  height = is_simple && chance(random, 50) ? width : pick(random, 220, 560);
    const rgba ink = is_dark ? any_color(random, 150, 255) : any_color(random, 0, 70);
    *paper = is_dark ? any_color(random, 0, 50) : any_color(random, 230, 290);
    drawn->picture = blank_page(width, height, flat(*paper));
    const rect box = rect_grown(image_rect(&drawn->picture),
                                -pick(random, is_simple ? -20 : 0, is_simple ? 30 : 60));
    (is_simple ? draw_simple_picture : draw_decoy)(
        &drawn->picture, random, rect_overlap(box, image_rect(&drawn->picture)), ink);
    if (is_simple && chance(random, 60)) return;
    if (drawn->kind.setting == SETTING_WINDOW) draw_window(&drawn->picture, random, box, ink);
    if (drawn->kind.setting == SETTING_WORKSHEET)
        draw_worksheet(&drawn->picture, random, box, 10, ink);
}

static void take_picture(test_scene *drawn, rng *random, rgba paper)
{
    const scene_kind kind = drawn->kind;
    const bool may_blur = !kind.is_plain && kind.style != STYLE_PIXELS;
    image page = drawn->picture;
    drawn->to_page = projection_of_box(image_rect(&page));
    if (kind.setting == SETTING_PHOTO || (may_blur && chance(random, 8))) {
        const double zoom = uniform(random, 0.8, 1.3);
        camera lens = random_camera(random, &page, zoom, chance(random, 80) ? 0.12 : 0.5);
        if (kind.setting != SETTING_PHOTO) lens.to_page.lean = (position){0, 0};
        if (kind.setting == SETTING_PHOTO && !kind.is_plain) worsen_camera(&lens, random);
        drawn->to_page = lens.to_page;
        drawn->picture = kind.setting == SETTING_PHOTO ? photograph(random, &lens, &page)
                                                       : resample(&page, &lens.to_page, paper);
    } else if (may_blur && chance(random, 30)) {
        const double zoom = uniform(random, 0.75, 1.5);
        drawn->to_page.size = (point){(int32_t)(page.width * zoom), (int32_t)(page.height * zoom)};
        drawn->picture = resample(&page, &drawn->to_page, paper);
    }
    if (page.pixels != drawn->picture.pixels) image_release(&page);
    if (may_blur && chance(random, kind.setting == SETTING_PHOTO ? 80 : 25))
        pass_through_jpeg(&drawn->picture);
}

/* As a decoder would give it: with a palette if it has few colours. */
static void pack_colors(image *picture)
{
    image packed;
    if (image_is_indexed(picture)) return;
    need(image_create(&packed, picture->width, picture->height, 1));
    for (int32_t y = 0; y < picture->height; y++)
        need(image_put_row(&packed, y, (const rgba *)image_row(picture, y)));
    image_release(picture);
    *picture = packed;
}

void make_scene(test_scene *drawn, scene_kind kind, uint64_t seed)
{
    rng random = rng_from_seed(seed);
    rgba paper;
    *drawn = (test_scene){.kind = kind};
    if (is_tiling(kind.style))
        paper = (kind.style == STYLE_TYPED ? draw_typed_maze : draw_cell_board)(drawn, &random);
    else
        (kind.style == STYLE_NO_MAZE ? draw_no_maze : draw_mazes)(drawn, &random, &paper);
    take_picture(drawn, &random, paper);
    pack_colors(&drawn->picture);
}

void test_scene_release(test_scene *drawn)
{
    image_release(&drawn->picture);
    for (size_t i = 0; i < drawn->count; i++)
        answer_release(&drawn->answers[i]);
}

point end_in_picture(const test_scene *drawn, size_t which, size_t end)
{
    position at = centre_of(drawn->answers[which].ends[end]);
    unproject_all(&drawn->to_page, &at, 1);
    return nearest_in_rect(image_rect(&drawn->picture), (point){(int32_t)at.x, (int32_t)at.y});
}

const char *fault_in_route(const test_scene *drawn, const mazeimg_route *route)
{
    size_t corners = 0, count = 0, capacity = 0;
    const point *points = mazeimg_route_points(route, &corners);
    position *line = NULL;
    for (size_t i = 0; i < corners; i++) {
        const point a = points[i ? i - 1 : 0], b = points[i];
        const int32_t parts = (int32_t)point_distance(a, b) + 1;
        need((line = array_reserve(line, &capacity, count + (size_t)parts, sizeof *line)));
        for (int32_t done = 1; done <= parts; done++)
            line[count++] =
                project(&drawn->to_page, moved(centre_of(a), (position){b.x - a.x, b.y - a.y},
                                               (double)done / parts));
    }
    const char *fault = "runs through no maze";
    for (size_t i = 0; fault && i < drawn->count; i++)
        fault = fault_in_line(&drawn->answers[i], line, count, 2);
    free(line);
    return fault;
}
