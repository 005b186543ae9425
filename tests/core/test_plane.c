/* Each word-parallel operation against the same thing done a pixel at a time. */
#include "search/block_walk.h"
#include "support/fixtures.h"
#include "vision/shapes/hull.h"
#include "vision/shapes/mesh.h"
#include "vision/shapes/morphology.h"
#include "vision/shapes/projection.h"
#include "vision/shapes/regions.h"

enum { SEEDS = 150 };

/* Widths on both sides of one, two and three words. */
static plane some_plane(rng *random, int32_t percent)
{
    const int32_t width =
        max_int(WORD_BITS * random_between(random, 0, 3) + random_between(random, -3, 9), 1);
    return random_plane(random, width, random_between(random, 1, 20), percent);
}

static size_t count_in(const plane *bits, rect box)
{
    size_t count = 0;
    for (point p = {0, box.y}; p.y < box.y + box.height; p.y++)
        for (p.x = box.x; p.x < box.x + box.width; p.x++)
            count += plane_has(bits, p);
    return count;
}

static void shifting_moves_every_pixel(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        plane bits = some_plane(&random, 20), other = some_plane(&random, 20), before;
        const point offset = {random_between(&random, -140, 140), random_between(&random, -4, 4)};
        require(plane_copy(&before, &bits));
        plane_add_shifted(&bits, seed % 2 ? &bits : &other, offset);
        for (point p = {0, 0}; p.y < bits.height; p.y++)
            for (p.x = 0; p.x < bits.width; p.x++)
                require(plane_has(&bits, p) ==
                        (plane_has(&before, p) ||
                         plane_has(seed % 2 ? &before : &other, point_minus(p, offset))));
        assert_int_equal(plane_count(&bits), count_in(&bits, plane_rect(&bits)));
        plane_release(&bits), plane_release(&other), plane_release(&before);
    }
}

static void growing_and_shrinking_match_their_definitions(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        plane bits = some_plane(&random, 1), grown, small;
        const int32_t radius = random_between(&random, 1, 7);
        require(plane_copy(&grown, &bits) &&
                shrink_plane(&small, &bits, plane_rect(&bits), radius));
        grow_square(&grown, radius);
        for (point p = {0, 0}; p.y < bits.height; p.y++) {
            for (p.x = 0; p.x < bits.width; p.x++) {
                require(plane_has(&grown, p) ==
                        (count_in(&bits, rect_grown((rect){p.x, p.y, 1, 1}, radius)) > 0));
                require(plane_has(&small, p) ==
                        (count_in(&bits, (rect){p.x * radius, p.y * radius, radius, radius}) > 0));
            }
        }
        plane_release(&bits), plane_release(&grown), plane_release(&small);
    }
}

static void growing_round_is_nearly_a_disc(void **state)
{
    (void)state;
    plane bits;
    require(plane_create(&bits, 101, 101));
    plane_set(&bits, 50, 50);
    grow_round(&bits, 40);
    for (point p = {0, 0}; p.y < bits.height; p.y++)
        for (p.x = 0; p.x < bits.width; p.x++)
            require(plane_has(&bits, p) ? point_distance(p, (point){50, 50}) < 44
                                        : point_distance(p, (point){50, 50}) > 40);
    plane_release(&bits);
}

static void sealing_closes_a_pinhole_and_spares_a_door(void **state)
{
    (void)state;
    plane walls;
    require(plane_create(&walls, 40, 21));
    plane_fill_span(&walls, 10, 0, 40, true);
    plane_fill_span(&walls, 10, 8, 11, false);
    plane_fill_span(&walls, 10, 20, 24, false);
    seal_cracks(&walls, 4);
    assert_int_equal(count_in(&walls, (rect){8, 10, 3, 1}), 3);
    assert_int_equal(plane_count(&walls), 36);
    plane_release(&walls);
}

/* Spreads each region from its first pixel until nothing changes. */
static plane spread(const plane *bits, point seed, joining joins)
{
    plane reached, next;
    require(plane_create(&reached, bits->width, bits->height));
    plane_set(&reached, seed.x, seed.y);
    for (size_t before = 0; plane_count(&reached) > before;) {
        before = plane_count(&reached);
        require(joins == JOIN_AT_SIDES ? grow_by_sides(&next, &reached)
                                       : plane_copy(&next, &reached));
        if (joins == JOIN_AT_CORNERS) grow_square(&next, 1);
        plane_intersect(&next, bits);
        plane_release(&reached);
        reached = next;
    }
    return reached;
}

static void regions_are_what_spreading_reaches(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        rng random = rng_from_seed(seed);
        const joining joins = seed % 2 ? JOIN_AT_SIDES : JOIN_AT_CORNERS;
        plane bits = some_plane(&random, 50);
        regions found;
        require(find_regions(&found, &bits, joins));
        size_t total = 0;
        for (uint32_t i = 0; i < found.count; i++) {
            plane reached = spread(&bits, middle_of_region(&found, i), joins), painted;
            require(plane_create(&painted, bits.width, bits.height));
            paint_region(&painted, (point){0, 0}, &found, i);
            assert_memory_equal(painted.words, reached.words,
                                plane_word_count(&painted) * sizeof *painted.words);
            const rect bounds = plane_bounds(&reached);
            assert_memory_equal(&bounds, &found.items[i].box, sizeof bounds);
            total += found.items[i].area;
            plane_release(&reached), plane_release(&painted);
        }
        assert_int_equal(total, plane_count(&bits));
        regions_release(&found);
        plane_release(&bits);
    }
}

static void a_mesh_joins_exactly_what_pixels_join(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 40; seed++) {
        rng random = rng_from_seed(seed);
        plane bits = random_plane(&random, seed % 2 ? 70 : 192, 30, seed % 3 ? 62 : 99);
        regions found;
        mesh net;
        mesh_walk walk = {0};
        require(find_regions(&found, &bits, JOIN_AT_SIDES) &&
                mesh_create(&net, &bits, seed % 10 == 0 ? 70 : 1 + (int32_t)seed % 9));
        const uint32_t from = rng_below(&random, net.count),
                       own = region_at(&found, net.places[from]);
        require(walk_from(&walk, &net, &from, 1));
        for (point p = {0, 0}; p.y < bits.height; p.y++) {
            for (p.x = 0; p.x < bits.width; p.x++) {
                const uint32_t node = mesh_node_at(&net, p);
                require((node != NO_NODE) == plane_has(&bits, p));
                require(node == NO_NODE ||
                        (walk.moves[node] != NO_WALK) == (region_at(&found, p) == own));
            }
        }
        for (uint32_t to = 0, crossings; to < net.count; to += 23) {
            require(count_block_crossings(&bits, net.block, net.places[from], net.places[to],
                                          &crossings));
            assert_int_equal(crossings, walk.moves[to]);
        }
        assert_in_range(plane_count_runs(&bits), found.run_count,
                        found.run_count + (size_t)bits.height);
        walk_release(&walk), mesh_release(&net), regions_release(&found), plane_release(&bits);
    }
}

static void the_hull_of_three_corners_is_their_triangle(void **state)
{
    (void)state;
    plane bits;
    require(plane_create(&bits, 100, 100));
    plane_set(&bits, 10, 10), plane_set(&bits, 90, 10), plane_set(&bits, 10, 90);
    require(fill_hull(&bits));
    assert_int_equal(plane_count(&bits), 81 * 82 / 2);
    plane_release(&bits);
}

static void wide_planes_shift_and_grow_as_narrow_ones_do(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        plane bits =
                  random_plane(&random, seed % 4 ? random_between(&random, 190, 460) : 256, 30, 2),
              before;
        plane_fill_rect(&bits, (rect){0, 0, bits.width, random_between(&random, 0, 12)}, seed % 2);
        plane_fill_rect(&bits, (rect){0, random_between(&random, 18, 30), bits.width, 30},
                        seed % 3);
        const point offset = {seed % 5 ? random_between(&random, -63, 63) : 0,
                              random_between(&random, -3, 3)};
        require(plane_copy(&before, &bits));
        plane_add_shifted(&bits, &bits, offset);
        for (point p = {0, 0}; p.y < bits.height; p.y++)
            for (p.x = 0; p.x < bits.width; p.x++)
                require(plane_has(&bits, p) ==
                        (plane_has(&before, p) || plane_has(&before, point_minus(p, offset))));
        assert_int_equal(plane_count(&bits), count_in(&bits, plane_rect(&bits)));
        plane_release(&bits);
        require(plane_copy(&bits, &before));
        grow_square(&bits, 3);
        for (point p = {0, 0}; p.y < bits.height; p.y++)
            for (p.x = 0; p.x < 70; p.x++)
                require(plane_has(&bits, p) ==
                        (count_in(&before, rect_grown((rect){p.x, p.y, 1, 1}, 3)) > 0));
        plane_release(&bits), plane_release(&before);
    }
}

/* Sparse, with plain rows above and below, and perhaps more words than are smeared at once. */
static plane some_page(rng *random)
{
    plane bits =
        random_plane(random, random_between(random, 1, 700), random_between(random, 1, 130), 1);
    const int32_t top = random_between(random, 0, bits.height / 2),
                  bottom = random_between(random, 0, bits.height / 2);
    plane_fill_rect(&bits, (rect){0, 0, bits.width, top}, rng_below(random, 3) == 0);
    plane_fill_rect(&bits, (rect){-1, bits.height - bottom, bits.width + 2, bottom},
                    rng_below(random, 3) == 0);
    return bits;
}

static point some_move(rng *random)
{
    const int32_t way = random_between(random, 5, 12) % 9;
    return (point){way % 3 - 1, way / 3 - 1};
}

static void smearing_is_shifting_by_every_length(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 4 * (uint64_t)SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        plane bits = some_page(&random), plain;
        const point move = some_move(&random);
        const int32_t length = random_between(&random, 0, seed % 20 ? 70 : 600);
        require(plane_copy(&plain, &bits));
        for (int32_t i = 1; i <= length; i++)
            plane_add_shifted(&plain, &bits, (point){i * move.x, i * move.y});
        plane_smear(&bits, move, length);
        assert_memory_equal(bits.words, plain.words, plane_word_count(&bits) * sizeof *bits.words);
        plane_release(&bits), plane_release(&plain);
    }
}

static void check_run(rng *random, const plane *bits)
{
    const point from = scattered_point(plane_rect(bits), (uint32_t)rng_below(random, 999)),
                move = some_move(random);
    const bool value = plane_has(bits, from);
    int32_t room = 0, length = 0;
    for (point p = point_plus(from, move); rect_contains(plane_rect(bits), p);
         p = point_plus(p, move), room++)
        length += length == room && plane_has(bits, p) == value;
    room = random_between(random, room / 2, room);
    assert_int_equal(plane_run_length(bits, from, move, room, value), min_int(length, room));
}

static void runs_bounds_and_nearest_pixels_match_their_definitions(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        plane bits = some_page(&random);
        plane_fill_rect(&bits, (rect){random_between(&random, -300, 700), 0, 300, bits.height},
                        false);
        point target = scattered_point(rect_grown(plane_rect(&bits), 20), (uint32_t)seed), nearest;
        const double within = seed % 4 ? (double)seed / 4 : INFINITY;
        double least = within;
        rect bounds = {0};
        for (point p = {0, 0}; p.y < bits.height; p.y++)
            for (p.x = 0; p.x < bits.width; p.x++)
                if (plane_has(&bits, p))
                    bounds = rect_union(bounds, (rect){p.x, p.y, 1, 1}),
                    least = fmin(least, point_distance(p, target));
        const rect found = plane_bounds(&bits);
        assert_memory_equal(&found, &bounds, sizeof bounds);
        require(plane_nearest(&bits, target, within, &nearest) == (least < within));
        require(least == within ||
                (plane_has(&bits, nearest) && point_distance(nearest, target) == least));
        for (int i = 0; i < 20; i++)
            check_run(&random, &bits);
        plane_release(&bits);
    }
}

static void rectifying_projects_every_pixel(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        rng random = rng_from_seed(seed);
        plane bits = some_plane(&random, 50), upright;
        projection map =
            projection_of_box((rect){random_between(&random, -2, 9), random_between(&random, -2, 9),
                                     random_between(&random, 1, 150), 9});
        if (seed % 2) map.lean.x = 0.1, map.down.x = 3;
        require(rectify(&upright, &bits, &map));
        for (point p = {0, 0}; p.y < upright.height; p.y++) {
            for (p.x = 0; p.x < upright.width; p.x++) {
                const position at = project(&map, centre_of(p));
                require(plane_has(&upright, p) ==
                        plane_has(&bits, (point){(int32_t)floor(at.x), (int32_t)floor(at.y)}));
            }
        }
        assert_int_equal(plane_count(&upright), count_in(&upright, plane_rect(&upright)));
        plane_release(&bits), plane_release(&upright);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shifting_moves_every_pixel),
        cmocka_unit_test(growing_and_shrinking_match_their_definitions),
        cmocka_unit_test(a_mesh_joins_exactly_what_pixels_join),
        cmocka_unit_test(the_hull_of_three_corners_is_their_triangle),
        cmocka_unit_test(growing_round_is_nearly_a_disc),
        cmocka_unit_test(sealing_closes_a_pinhole_and_spares_a_door),
        cmocka_unit_test(regions_are_what_spreading_reaches),
        cmocka_unit_test(wide_planes_shift_and_grow_as_narrow_ones_do),
        cmocka_unit_test(smearing_is_shifting_by_every_length),
        cmocka_unit_test(runs_bounds_and_nearest_pixels_match_their_definitions),
        cmocka_unit_test(rectifying_projects_every_pixel),
    };
    return RUN_TESTS(tests);
}
