/* The line of a route: on pictures, and through our own mazes. */
#include "render/route_line.h"
#include "search/route.h"
#include "support/fixtures.h"

static mazeimg_route *solved(const image *picture)
{
    mazeimg_route *route = NULL;
    assert_ok(mazeimg_picture_solve(test_context, picture, NULL, &route));
    return route;
}

static image *turned(const image *picture, double degrees)
{
    const int32_t side = (int32_t)length_of(picture->width, picture->height);
    const position way = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
    image *result = blank_picture(side, side, white);
    for (int32_t i = 0; i < side * side; i++) {
        const point p = {i % side, i / side};
        const position from = {p.x - side / 2.0, p.y - side / 2.0};
        const point own = pixel_at((position){dot_product(way, from) + picture->width / 2.0,
                                              cross_product(way, from) + picture->height / 2.0});
        if (rect_contains(image_rect(picture), own))
            require(image_put(result, p.x, p.y, image_color(picture, own.x, own.y)));
    }
    return result;
}

typedef struct {
    size_t pieces;
    pose last;
    double worst_kink; /* a sine */
} follower;

static void follow(void *user, curve piece)
{
    follower *line = user;
    const pose first = pose_along(piece, 0);
    if (line->pieces++) {
        require(distance_between(first.at, line->last.at) < 0.02 &&
                dot_product(first.way, line->last.way) > 0);
        line->worst_kink = fmax(line->worst_kink, fabs(cross_product(first.way, line->last.way)));
    }
    line->last = pose_along(piece, 1);
}

static void a_bend_leaves_and_arrives_as_it_is_told(void **state)
{
    (void)state;
    for (int i = 0; i < 81; i++) {
        const int row = i / 9;
        const double leaving = (i % 9 - 4) * 0.3, arriving = (row - 4) * 0.3;
        const pose from = {{3, 4}, {cos(leaving), sin(leaving)}},
                   to = {{23, 4}, {cos(arriving), sin(arriving)}};
        follower line = {1, from, 0};
        trace_bend(from, to, &(pen){follow, &line});
        require(distance_between(line.last.at, to.at) < 1e-6 &&
                dot_product(line.last.way, to.way) > 0.9999);
        require(line.worst_kink < 0.01);
    }
}

/* Both pictures have the same size. */
static void assert_walls_are_untouched(const image *before, const image *after)
{
    assert_int_equal(count_color(after, black), count_color(before, black));
}

static void our_own_routes_have_no_kink_and_end_at_their_dots(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        mazeimg_recipe recipe = recipe_for((mazeimg_grid)(1 + seed % 3), 12, 7, seed);
        recipe.generator = seed % 2 ? MAZEIMG_GENERATOR_WILSON : MAZEIMG_GENERATOR_DFS;
        maze *board = generated(&recipe);
        mazeimg_style style = default_style();
        style.marks = seed % 4 < 2 ? MAZEIMG_MARKS_DOTS : MAZEIMG_MARKS_NONE;
        mazeimg_route *route = NULL;
        scene view;
        follower line = {0};
        point ends[2];
        assert_ok(mazeimg_maze_solve(test_context, board, NULL, &route));
        assert_ok(scene_create(test_context, &view, board, route, &style));
        trace_route(&view, &(pen){follow, &line});
        require(line.worst_kink < 0.03);
        require(style.marks != MAZEIMG_MARKS_DOTS ||
                distance_between(line.last.at, pixel_of_end(&view, view.ends[END])) < 0.01);
        image *plain = rendered(board, NULL, &style), *answer = rendered(board, route, &style);
        assert_walls_are_untouched(plain, answer);
        assert_ok(mazeimg_maze_end_pixels(test_context, board, &style, &ends[START], &ends[END]));
        require(same_color(image_color(answer, ends[END].x, ends[END].y), red));
        mazeimg_picture_free(plain), mazeimg_picture_free(answer);
        scene_release(&view);
        mazeimg_route_free(route);
        mazeimg_maze_free(board);
    }
}

static double right_angles_of(const point_list *line)
{
    double sum = 0;
    for (const point *p = line->items; p + 2 < line->items + line->count; p++) {
        const position one = direction_between(centre_of(p[0]), centre_of(p[1])),
                       other = direction_between(centre_of(p[1]), centre_of(p[2]));
        sum += fabs(atan2(cross_product(one, other), dot_product(one, other))) / M_PI_2;
    }
    return sum;
}

static void a_turned_maze_gets_no_staircase_and_its_gaps_are_left_squarely(void **state)
{
    (void)state;
    static const int32_t cases[][2] = {{9, 45}, {10, 27}, {16, 8}, {32, 30}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 12, 10, i);
        maze *board = generated(&recipe);
        mazeimg_style style = default_style();
        style.cell = cases[i][0], style.wall_width = 2;
        image *upright = rendered(board, NULL, &style), *picture = turned(upright, cases[i][1]),
              *answer = NULL;
        mazeimg_route *square = solved(upright), *route = solved(picture);
        require(right_angles_of(&route->points) < 1.3 * right_angles_of(&square->points));
        const position down = {-sin(cases[i][1] * M_PI / 180), cos(cases[i][1] * M_PI / 180)};
        require(style.cell < 16 ||
                (dot_product(pose_along(route->drawn.items[0].shape, 0).way, down) > 0.95 &&
                 dot_product(pose_along(route->drawn.items[route->drawn.count - 1].shape, 1).way,
                             down) > 0.95));
        assert_ok(mazeimg_picture_draw_answer(test_context, picture,
                                              (const mazeimg_route *[]){route}, 1, NULL, &answer));
        assert_walls_are_untouched(picture, answer);
        mazeimg_route_free(square), mazeimg_route_free(route);
        mazeimg_picture_free(upright), mazeimg_picture_free(picture), mazeimg_picture_free(answer);
        mazeimg_maze_free(board);
    }
}

/* Three quarters of the way round, with ragged walls and openings in both. */
static void the_line_in_a_ring_is_an_arc(void **state)
{
    (void)state;
    const position centre = {150, 150};
    plane walls, floor;
    require(plane_create(&walls, 300, 300));
    for (int32_t i = 0; i < 300 * 300; i++) {
        const point p = {i % 300, i / 300};
        const double radius = distance_between(centre_of(p), centre);
        if (fabs(fabs(radius - 110) - 13) < 1 + (p.x + p.y) % 3 / 4.0 && abs(p.x - 150) > 11)
            plane_set(&walls, p.x, p.y);
    }
    require(plane_copy(&floor, &walls));
    plane_invert(&floor);
    point_list corners = {0}, points = {0};
    stretch_list drawn = {0};
    for (int i = 0; i <= 24; i++) {
        const double radius = i % 24 ? 106 + i % 2 * 8 : 110, angle = 0.5 + i * 0.19;
        require(point_list_push(
            &corners,
            pixel_at(position_along(centre, (position){cos(angle), sin(angle)}, radius))));
    }
    require(smooth_line(&(corridors){&walls, &floor, 24}, &corners, false, &points, &drawn));
    for (size_t i = drawn.count / 8; i < drawn.count * 7 / 8; i++)
        require(fabs(distance_between(drawn.items[i].shape.to, centre) - 109) < 1.5);
    free(corners.items), free(points.items), free(drawn.items);
    plane_release(&walls), plane_release(&floor);
}

static void a_square_line_loses_its_jogs_and_keeps_its_corners(void **state)
{
    (void)state;
    static const point given[] = {{10, 10}, {110, 10}, {110, 14}, {210, 14}, {210, 90}};
    plane walls, floor;
    point_list corners = {0}, points = {0};
    stretch_list drawn = {0};
    require(plane_create(&walls, 240, 100) && plane_copy(&floor, &walls));
    plane_invert(&floor);
    for (size_t i = 0; i < COUNT_OF(given); i++)
        require(point_list_push(&corners, given[i]));
    require(smooth_line(&(corridors){&walls, &floor, 20}, &corners, true, &points, &drawn));
    require(same_point(points.items[points.count - 2], given[3]) && right_angles_of(&points) < 1.5);
    free(corners.items), free(points.items), free(drawn.items);
    plane_release(&walls), plane_release(&floor);
}

static void only_among_its_like_is_the_line_cased(void **state)
{
    (void)state;
    static const mazeimg_color looks[][3] = {
        {0xE01010, 0xFFFFFF, true}, {0xFFFFFF, 0xD02020, true}, {0x2040C0, 0xFFFFFF, false}};
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 10, 8, 1);
    maze *board = generated(&recipe);
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        mazeimg_style style = default_style();
        style.wall_color = looks[i][0], style.floor_color = looks[i][1];
        image *picture = rendered(board, NULL, &style);
        mazeimg_route *route = solved(picture);
        assert_ok(mazeimg_picture_draw_route(test_context, picture, route, NULL));
        require(count_color(picture, red) > 4 * route->steps);
        require(looks[i][2] ? count_color(picture, black) > route->steps
                            : count_color(picture, black) == 0);
        mazeimg_route_free(route);
        mazeimg_picture_free(picture);
    }
    mazeimg_maze_free(board);
}

static void in_wide_corridors_the_line_is_a_marker_pens(void **state)
{
    (void)state;
    const mazeimg_recipe recipe = recipe_for(MAZEIMG_GRID_SQUARE, 5, 4, 1);
    maze *board = generated(&recipe);
    mazeimg_style style = default_style();
    style.cell = 150;
    image *picture = rendered(board, NULL, &style);
    mazeimg_route *route = solved(picture);
    assert_ok(mazeimg_picture_draw_route(test_context, picture, route, NULL));
    assert_in_range(count_color(picture, red) / (board->solution.count * 150), 8, 13);
    mazeimg_route_free(route);
    mazeimg_picture_free(picture);
    mazeimg_maze_free(board);
}

static void the_summary_counts_cells_on_a_lattice_and_names_the_ends(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        const bool is_square = seed < 11;
        const mazeimg_recipe recipe =
            recipe_for(is_square ? MAZEIMG_GRID_SQUARE : MAZEIMG_GRID_HEXAGON, 14, 9, seed);
        maze *board = generated(&recipe);
        mazeimg_style style = default_style();
        style.cell = 9 + 3 * (int32_t)seed, style.blocks = seed % 3 == 0,
        style.closed = seed % 3 == 1;
        image *picture = rendered(board, NULL, &style);
        mazeimg_route *route = solved(picture);
        char summary[200], wanted[64];
        mazeimg_route_summary(route, summary, sizeof summary);
        snprintf(wanted, sizeof wanted, "%zu steps of one %s, from a %s at ",
                 is_square ? board->solution.count - 1 : (size_t)route->steps,
                 is_square ? "cell" : "pixel", style.closed ? "green mark" : "gap");
        assert_contains(summary, wanted);
        mazeimg_route_free(route);
        mazeimg_picture_free(picture);
        mazeimg_maze_free(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bend_leaves_and_arrives_as_it_is_told),
        cmocka_unit_test(our_own_routes_have_no_kink_and_end_at_their_dots),
        cmocka_unit_test(a_turned_maze_gets_no_staircase_and_its_gaps_are_left_squarely),
        cmocka_unit_test(the_line_in_a_ring_is_an_arc),
        cmocka_unit_test(a_square_line_loses_its_jogs_and_keeps_its_corners),
        cmocka_unit_test(only_among_its_like_is_the_line_cased),
        cmocka_unit_test(in_wide_corridors_the_line_is_a_marker_pens),
        cmocka_unit_test(the_summary_counts_cells_on_a_lattice_and_names_the_ends),
    };
    return RUN_TESTS(tests);
}
