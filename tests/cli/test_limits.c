/* Each limit in docs/commands.md, from both sides. The config's is in test_config.c, and the
 * viewer's are in test_viewer.c. */
#include "image/decode/decode.h"
#include "maze/grid/grid.h"
#include "support/shell.h"

static void assert_line(const char *pattern, const char *value, int code)
{
    char line[512];
    snprintf(line, sizeof line, "N=%s; mazeimg %s", value, pattern);
    assert_exits(code, line);
}

static void options_stop_at_their_limits(void **state)
{
    (void)state;
    static const struct {
        const char *line, *last, *beyond;
        int code;
    } limits[] = {
        {"generate --size ${N}x2 --max-cells 12", "6", "7", 3},
        {"check six.hex --max-cells $N", "6", "5", 3},
        {"render six.hex a.png --blocks --max-pixels $N", "35", "34", 3},
        {"solve six.png --max-pixels $N", "35", "34", 3},
        {"generate --max-cells $N", "268435456", "268435457", 2},
        {"generate --max-pixels $N", "2147483647", "2147483648", 2},
        {"generate a.gif --blocks --size ${N}x1", "32767", "32768", 3},
        {"generate a.jpg --blocks --size 1x$N", "32767", "32768", 3},
        {"generate a.svg --cell $N", "10000", "10001", 2},
        {"generate a.svg --margin $N", "10000", "10001", 2},
        {"generate a.svg --path-width $N", "10000", "10001", 2},
        {"generate a.svg --cell 10000 --wall-width $N", "9999", "10000", 2},
        {"generate --braid $N", "1", "1.01", 2},
        {"generate --grid circle --size $N", "2", "1", 2},
        {"solve six.png --threshold $N", "255", "256", 2},
        {"animate a.gif --from six.hex --frames 2 --fps $N", "50", "50.1", 2},
        {"animate a.gif --from six.hex --frames 2 --fps $N", "0.1", "0.09", 2},
        {"animate %d.png --from six.hex --frames 2 --fps $N", "1000", "1001", 2},
        {"animate a.gif --from six.hex --blocks --frames $N", "100000", "100001", 3},
        {"batch jobs --count 1 --jobs $N", "256", "257", 2},
    };
    assert_exits(0, "mazeimg generate six.hex six.png --size 3x2 --seed 1 --blocks");
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        assert_line(limits[i].line, limits[i].last, 0);
        assert_line(limits[i].line, limits[i].beyond, limits[i].code);
    }
}

/* At the checks themselves, as mazes and pictures this large take long to make. */
static void the_usual_limits_are_exact(void **state)
{
    (void)state;
    grid cells;
    image picture = {0};
    assert_ok(grid_init(test_context, &cells, MAZEIMG_GRID_SQUARE, 1 << 26, 1));
    assert_fails(grid_init(test_context, &cells, MAZEIMG_GRID_SQUARE, (1 << 26) + 1, 1),
                 MAZEIMG_TOO_LARGE, "67108864 cells");
    assert_ok(check_pixel_limit(test_context, 1, 1 << 28));
    assert_fails(check_pixel_limit(test_context, 1, (1 << 28) + 1), MAZEIMG_TOO_LARGE, "268435456");
    assert_fails(begin_picture(test_context, &picture, (1 << 26) + 1, 1), MAZEIMG_TOO_LARGE,
                 "side");
    assert_ok(begin_picture(test_context, &picture, 1 << 26, 1));
    image_release(&picture);
}

static void a_jpeg_is_read_up_to_its_longest_side(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate in.jpg --size 1x21833 --cell 3 --wall-width 1 --margin 0 && "
                    "mazeimg solve in.jpg --raw --start 1,1 --end 1,2");
    assert_exits(3, "mazeimg generate in.jpg --size 1x32750 --blocks && mazeimg solve in.jpg");
    assert_contains(complained(), "65500 pixels a side");
}

static void a_context_takes_limits_up_to_the_ceilings(void **state)
{
    (void)state;
    mazeimg_context *context = mazeimg_context_new();
    require(!mazeimg_context_set_max_cells(context, MAZEIMG_CELL_CEILING));
    require(!mazeimg_context_set_max_pixels(context, MAZEIMG_PIXEL_CEILING));
    require(mazeimg_context_set_max_cells(context, MAZEIMG_CELL_CEILING + 1));
    require(mazeimg_context_set_max_pixels(context, MAZEIMG_PIXEL_CEILING + UINT64_C(1)));
    require(mazeimg_context_set_max_cells(context, 0) && mazeimg_context_set_max_cells(NULL, 1));
    assert_int_equal(max_cells(context), MAZEIMG_CELL_CEILING);
    mazeimg_context_free(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_stop_at_their_limits),
        cmocka_unit_test(the_usual_limits_are_exact),
        cmocka_unit_test(a_jpeg_is_read_up_to_its_longest_side),
        cmocka_unit_test(a_context_takes_limits_up_to_the_ceilings),
    };
    return RUN_TESTS(tests);
}
