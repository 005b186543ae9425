/* Pictures in and out. */
#include <png.h>
#include <webp/encode.h>
#include <zlib.h>

#include "image/decode/exif.h"
#include "image/decode/png_rows.h"
#include "image/encode/encode.h"
#include "image/encode/strip.h"
#include "support/fixtures.h"

#include <jpeglib.h>

enum { WIDTH = 19, HEIGHT = 11 };

static image *colorful_picture(int32_t colors)
{
    image *picture = blank_picture(67, 30, white);
    for (int32_t i = 0; i < 67 * 30; i++) {
        const int32_t shade = i % colors;
        require(
            image_put(picture, i % 67, i / 67,
                      shade ? (rgba){(uint8_t)shade, (uint8_t)(shade / 4), 90, OPAQUE} : white));
    }
    return picture;
}

static bool is_dark(int32_t x, int32_t y)
{
    return (x * x + 3 * y) % 5 < 2;
}

/* Dark pixels are sample 0 and light ones the highest; alpha is opaque. */
static void write_png_as(const char *path, int type, int depth, int interlace)
{
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    require(file && info);
    png_init_io(png, file);
    png_set_IHDR(png, info, WIDTH, HEIGHT, depth, type, interlace, 0, 0);
    if (type == PNG_COLOR_TYPE_PALETTE)
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {255, 255, 255}}, 2);
    const size_t size = (size_t)png_get_channels(png, info) * (depth == 16 ? 2 : 1);
    const size_t alpha = type & PNG_COLOR_MASK_ALPHA ? (depth == 16 ? 2 : 1) : 0;
    const int light = type == PNG_COLOR_TYPE_PALETTE ? 1 : (1 << min_int(depth, 8)) - 1;
    uint8_t samples[HEIGHT][WIDTH * 8], *rows[HEIGHT];
    memset(samples, 0xFF, sizeof samples);
    for (int32_t y = 0; y < HEIGHT; y++) {
        rows[y] = samples[y];
        for (int32_t x = 0; x < WIDTH; x++)
            memset(&samples[y][(size_t)x * size], is_dark(x, y) ? 0 : light, size - alpha);
    }
    png_set_rows(png, info, rows);
    png_write_png(png, info, PNG_TRANSFORM_PACKING, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

static void every_kind_of_png_loads_into_one_bit_a_pixel(void **state)
{
    (void)state;
    static const int kinds[][2] = {{0, 1}, {0, 2}, {0, 4}, {0, 8}, {0, 16}, {2, 8}, {2, 16}, {3, 1},
                                   {3, 2}, {3, 4}, {3, 8}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
    for (size_t i = 0; i < 2 * COUNT_OF(kinds); i++) {
        write_png_as("in.png", kinds[i / 2][0], kinds[i / 2][1],
                     i % 2 ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE);
        image *picture = loaded("in.png");
        assert_int_equal(picture->depth, 1);
        for (int32_t at = 0; at < WIDTH * HEIGHT; at++)
            require(same_color(image_color(picture, at % WIDTH, at / WIDTH),
                               is_dark(at % WIDTH, at / WIDTH) ? black : white));
        mazeimg_picture_free(picture);
    }
}

static int round_trip_error(const image *picture, const char *path)
{
    assert_ok(mazeimg_picture_save(test_context, picture, path, MAZEIMG_FORMAT_AUTO));
    image *back = loaded(path);
    const int error = largest_difference(picture, back);
    mazeimg_picture_free(back);
    return error;
}

static void pictures_survive_saving_at_every_depth(void **state)
{
    (void)state;
    static const int32_t counts[] = {2, 3, 5, 17, 256, 257, 900};
    static const unsigned depths[] = {1, 2, 4, 8, 8, 32, 32};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        image *picture = colorful_picture(counts[i]);
        assert_int_equal(picture->depth, depths[i]);
        assert_int_equal(round_trip_error(picture, "out.PNG"), 0);
        assert_int_equal(round_trip_error(picture, "out.bmp"), 0);
        assert_in_range(round_trip_error(picture, "out.gif"), 0, counts[i] <= 256 ? 0 : 16);
        assert_in_range(round_trip_error(picture, "out.jpeg"), 0, 60);
        mazeimg_picture_free(picture);
    }
}

static void png_keeps_transparency_and_resolution(void **state)
{
    (void)state;
    for (int32_t colors = 2; colors < 1000; colors += 600) {
        image *picture = colorful_picture(colors);
        fill(picture, (rect){3, 3, 9, 9}, (rgba){10, 20, 30, 40});
        picture->pixels_per_metre = 11811;
        assert_int_equal(round_trip_error(picture, "out.png"), 0);
        image *back = loaded("out.png");
        assert_int_equal(back->pixels_per_metre, 11811);
        mazeimg_picture_free(back);
        mazeimg_picture_free(picture);
    }
}

static void a_gif_of_many_colours_keeps_its_flat_ones_exact(void **state)
{
    (void)state;
    image *picture = colorful_picture(900);
    fill(picture, (rect){0, 0, 10, 10}, red);
    require(image_put(picture, 20, 20, (rgba){252, 3, 3, OPAQUE}));
    assert_ok(mazeimg_picture_save(test_context, picture, "out.gif", MAZEIMG_FORMAT_AUTO));
    image *back = loaded("out.gif");
    require(count_color(back, red) >= 100);
    mazeimg_picture_free(back);
    mazeimg_picture_free(picture);
}

static void write_webp(const char *path)
{
    static const rgba pixels[] = {
        {0, 0, 0, 255}, {255, 255, 255, 255}, {255, 0, 0, 255}, {9, 9, 9, 255}};
    uint8_t *data = NULL;
    const size_t size = WebPEncodeLosslessRGBA((const uint8_t *)pixels, 2, 2, 8, &data);
    write_bytes(path, data, size);
    WebPFree(data);
}

static void the_format_comes_from_the_content(void **state)
{
    (void)state;
    write_webp("webp-named.png");
    image *picture = loaded("webp-named.png");
    require(same_color(image_color(picture, 0, 1), red));
    mazeimg_picture_free(picture);
}

#define LITERAL(text)                                                                              \
    {                                                                                              \
        (const uint8_t *)(text), sizeof(text) - 1                                                  \
    }

#define BMP_HEADER(depth, compression)                                                             \
    "BM\0\0\0\0\0\0\0\0\x3E\0\0\0\x28\0\0\0\3\0\0\0\2\0\0\0\1\0" depth "\0" compression            \
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\2\0\0\0\0\0\0\0"                                               \
    "\0\0\0\0\xFF\xFF\xFF\0"

static void small_formats_give_the_same_pixels(void **state)
{
    (void)state;
    static const bytes files[] = {
        LITERAL("P1\n# made for a test\n3 2\n101\n0 0 0"),
        LITERAL("P2 3 2 1\n0 1 0 1 1 1\n"),
        LITERAL("P3\r\n3 2\r\n9\r\n0 0 0 9 9 9 0 0 0 9 9 9 9 9 9 9 9 9"),
        LITERAL("P4\n3 2\n\xA0\0"),
        LITERAL("P5\n3 2\n65535\n\0\x20\xFF\xFF\0\0\xFF\xFF\xFF\xF0\xFF\xFF"),
        LITERAL("P6\n3 2\n1\n\0\0\0\1\1\1\0\0\0\1\1\1\1\1\1\1\1\1"),
        LITERAL(BMP_HEADER("\1", "\0") "\xE0\0\0\0\x40\0\0\0"),
        LITERAL(BMP_HEADER("\x08", "\1") "\3\1\0\0\0\3\0\1\0\0\0\1"),
        LITERAL(BMP_HEADER("\4", "\2") "\3\x11\0\2\0\0\0\0\3\x01\0\1"),
    };
    image *wanted = picture_from_art((const char *const[]){"#.#", "...", NULL});
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        write_bytes("in", files[i].data, files[i].size);
        image *picture = loaded("in");
        assert_int_equal(largest_difference(picture, wanted), 0);
        mazeimg_picture_free(picture);
    }
    mazeimg_picture_free(wanted);
}

static void assert_cuts_are_refused(const char *path, size_t spare)
{
    const bytes whole = read_bytes(path);
    image *picture = NULL;
    for (size_t size = 0; size + spare < whole.size; size += 1 + size / 16) {
        write_bytes("cut", whole.data, size);
        assert_fails(mazeimg_picture_load(test_context, "cut", &picture), MAZEIMG_BAD_INPUT,
                     "cut: ");
        assert_null(picture);
    }
}

static void a_file_cut_off_anywhere_is_refused(void **state)
{
    (void)state;
    static const char *const paths[] = {"whole.png", "whole.jpg", "whole.bmp", "whole.gif"};
    image *picture = colorful_picture(40);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_ok(mazeimg_picture_save(test_context, picture, paths[i], MAZEIMG_FORMAT_AUTO));
        assert_cuts_are_refused(paths[i], i == 0 ? 12 : 3); /* an end chunk, a trailer or padding */
    }
    write_webp("whole.webp");
    assert_cuts_are_refused("whole.webp", 3);
    write_text("whole.pgm", "P5\n3 2\n255\nabcdef");
    assert_cuts_are_refused("whole.pgm", 0);
    mazeimg_picture_free(picture);
}

static void other_documents_get_the_command_that_converts_them(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"%PDF-1.7\n", "pdftoppm"},
                                           {"<?xml version='1.0'?><svg/>", "rsvg-convert"},
                                           {"<!DOCTYPE html><svg/>", "web page"},
                                           {"....ftypheic", "heif-convert"},
                                           {"\r\n%PDF-1.7\n", "pdftoppm"},
                                           {"<!-- <html> --><svg/>", "rsvg-convert"},
                                           {"\x1F\x8B", "gunzip"},
                                           {"II*", "TIFF"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        image *picture = NULL;
        write_bytes("in.png", cases[i][0], strlen(cases[i][0]) + (cases[i][0][0] == 'I'));
        assert_fails(mazeimg_picture_load(test_context, "in.png", &picture), MAZEIMG_BAD_INPUT,
                     cases[i][1]);
    }
}

static void the_pixel_limit_holds_for_every_format(void **state)
{
    (void)state;
    static const char *const paths[] = {"limit.png", "limit.jpg", "limit.bmp", "limit.gif"};
    image *picture = blank_picture(10, 10, red), *back = NULL;
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_ok(mazeimg_picture_save(test_context, picture, paths[i], MAZEIMG_FORMAT_AUTO));
        mazeimg_context_set_max_pixels(test_context, 99);
        assert_fails(mazeimg_picture_load(test_context, paths[i], &back), MAZEIMG_TOO_LARGE,
                     "10x10");
        mazeimg_context_set_max_pixels(test_context, 100);
        mazeimg_picture_free(loaded(paths[i]));
    }
    mazeimg_context_set_max_pixels(test_context, 1 << 28);
    mazeimg_picture_free(picture);
    picture = blank_picture(65536, 1, red);
    assert_fails(mazeimg_picture_save(test_context, picture, "wide.gif", MAZEIMG_FORMAT_AUTO),
                 MAZEIMG_TOO_LARGE, "65535");
    mazeimg_picture_free(picture);
}

static void exif_turns_a_jpeg_upright(void **state)
{
    (void)state;
    /* Where the stored picture's top left corner ends up, for orientations 1 to 8. */
    static const point corners[] = {{0, 0}, {31, 0}, {31, 15}, {0, 15},
                                    {0, 0}, {15, 0}, {15, 31}, {0, 31}};
    uint8_t head[] = "\xFF\xD8\xFF\xE1\0\x1E"
                     "Exif\0\0MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0?\0\0";
    image *stored = blank_picture(32, 16, white);
    fill(stored, (rect){0, 0, 8, 8}, black);
    assert_ok(mazeimg_picture_save(test_context, stored, "plain.jpg", MAZEIMG_FORMAT_AUTO));
    const bytes plain = read_bytes("plain.jpg");
    for (uint8_t orientation = 1; orientation <= 8; orientation++) {
        byte_list file = {0};
        head[sizeof head - 4] = orientation;
        require(byte_list_append(&file, head, sizeof head - 1) &&
                byte_list_append(&file, plain.data + 2, plain.size - 2));
        write_bytes("turned.jpg", file.items, file.count);
        image *picture = loaded("turned.jpg");
        assert_int_equal(picture->width, orientation <= 4 ? 32 : 16);
        require(image_color(picture, corners[orientation - 1].x, corners[orientation - 1].y).g <
                20);
        mazeimg_picture_free(picture);
        free(file.items);
    }
    for (size_t size = 0; size < sizeof head - 7; size++)
        assert_int_equal(exif_orientation((bytes){head + 6, size}), 0);
    mazeimg_picture_free(stored);
}

static void colours_are_read_as_css_has_them(void **state)
{
    (void)state;
    mazeimg_color color = 0;
    require(mazeimg_color_from_text("#12aBcD", &color) && color == 0x12ABCD);
    require(mazeimg_color_from_text("#f80", &color) && color == 0xFF8800);
    require(mazeimg_color_from_text("Green", &color) && color == 0x008000);
    require(!mazeimg_color_from_text("#12345", &color) &&
            !mazeimg_color_from_text("#-12345", &color) && !mazeimg_color_from_text("", &color));
}

static image *noisy_picture(rng *random, point size, int32_t colors, int32_t repeats)
{
    image *picture = blank_picture(size.x, size.y, white);
    for (int32_t y = 0; y < size.y; y += repeats) {
        for (int32_t x = 0; x < size.x; x++) {
            const int32_t shade = random_between(random, 1, colors - 1);
            fill(picture, (rect){x, y, 1, repeats},
                 (rgba){(uint8_t)shade, (uint8_t)(shade >> 8), 0, shade > 999 ? 9 : OPAQUE});
        }
    }
    return picture;
}

static void a_png_keeps_every_pixel_in_one_strip_or_many(void **state)
{
    (void)state;
    static const int32_t colors[] = {2, 4, 16, 200, 900, 2000};
    rng random = rng_from_seed(7);
    for (size_t i = 0; i < 3 * COUNT_OF(colors); i++) {
        const point size =
            i % 3 && i / 3 >= 3 ? (point){801, i == 16 ? 3000 : 700} : (point){61 + (int32_t)i, 50};
        image *picture = noisy_picture(&random, size, colors[i / 3], i % 3 == 2 ? 5 : 1);
        assert_ok(mazeimg_picture_save(test_context, picture, "out.png", MAZEIMG_FORMAT_AUTO));
        image *back = loaded("out.png");
        assert_int_equal(largest_difference(picture, back), 0);
        mazeimg_picture_free(back);
        mazeimg_picture_free(picture);
    }
}

/* Repeats of every length and distance, among bytes that may be so unevenly common that the best
 * code for them would be too long. */
static void fill_with_repeats(rng *random, uint8_t *data, size_t size)
{
    const bool is_uneven = rng_below(random, 2);
    const int32_t rarity = 1 << random_between(random, 1, 18);
    for (size_t at = 0; at < size;) {
        data[at++] =
            (uint8_t)(is_uneven ? 9 * __builtin_ctz((uint32_t)random_between(random, 1, 1 << 24))
                                : random_between(random, 0, UINT8_MAX));
        if (random_between(random, 1, rarity) > 1) continue;
        const size_t back = min_size(at, (size_t)random_between(random, 1, 1 << at % 17));
        for (int32_t left = random_between(random, 1, 600); left > 0 && at < size; left--, at++)
            data[at] = data[at - back];
    }
}

static void zlib_inflates_any_strips(void **state)
{
    (void)state;
    static uint8_t data[1 << 18], back[sizeof data];
    for (uint64_t seed = 0; seed < 150; seed++) {
        rng random = rng_from_seed(seed);
        const size_t size = (size_t)random_between(&random, 1, 1 << seed % 19);
        fill_with_repeats(&random, data, size);
        z_stream stream = {.next_out = back, .avail_out = sizeof back};
        require(inflateInit2(&stream, -MAX_WBITS) == Z_OK);
        for (size_t from = 0, to = size / 3 + 1; from < size; from = to, to = size) {
            byte_list strip = {0};
            require(deflate_strip(&strip, (bytes){data + from, to - from}, seed + 1, to == size));
            stream.next_in = strip.items, stream.avail_in = (uInt)strip.count;
            assert_int_equal(inflate(&stream, Z_SYNC_FLUSH), to == size ? Z_STREAM_END : Z_OK);
            require(stream.avail_in == 0 && stream.total_out == to);
            free(strip.items);
        }
        assert_memory_equal(back, data, size);
        inflateEnd(&stream);
    }
}

/* The same seed gives the same noise, in which a row is often the one before it again. */
static png_rows write_noise(const char *path, uint64_t seed, int interlace)
{
    static const int kinds[][2] = {{0, 1}, {0, 8}, {2, 8}, {6, 8}};
    static const int filters[] = {PNG_FILTER_NONE, PNG_FILTER_SUB,   PNG_FILTER_UP,
                                  PNG_FILTER_AVG,  PNG_FILTER_PAETH, PNG_ALL_FILTERS};
    rng random = rng_from_seed(seed);
    uint8_t samples[HEIGHT][WIDTH * 4], *rows[HEIGHT];
    for (size_t y = 0; y < HEIGHT; y++) {
        for (size_t i = 0; i < sizeof samples[y]; i++)
            samples[y][i] = (uint8_t)rng_below(&random, seed % 5 ? 256 : 4);
        rows[y] = y > 0 && rng_below(&random, 3) == 0 ? rows[y - 1] : samples[y];
    }
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    require(file && info);
    png_init_io(png, file);
    png_set_compression_buffer_size(png, 50); /* so that there are many chunks */
    png_set_IHDR(png, info, WIDTH, HEIGHT, kinds[seed % 4][1], kinds[seed % 4][0], interlace, 0, 0);
    png_set_filter(png, 0, filters[seed / 4 % COUNT_OF(filters)]);
    png_set_rows(png, info, rows);
    png_write_png(png, info, 0, NULL);
    const png_rows shape = {HEIGHT, png_get_rowbytes(png, info), png_get_channels(png, info), NULL};
    png_destroy_write_struct(&png, &info);
    fclose(file);
    return shape;
}

static void the_short_cut_reads_what_libpng_reads(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 120; seed++) {
        png_rows rows = write_noise("quick.png", seed, PNG_INTERLACE_NONE);
        write_noise("plain.png", seed, PNG_INTERLACE_ADAM7);
        require(inflate_png_rows(read_bytes("quick.png"), &rows));
        image *quick = loaded("quick.png"), *plain = loaded("plain.png");
        for (int32_t at = 0; at < WIDTH * HEIGHT; at++)
            require(same_color(image_color(quick, at % WIDTH, at / WIDTH),
                               image_color(plain, at % WIDTH, at / WIDTH)));
        mazeimg_picture_free(quick), mazeimg_picture_free(plain), free(rows.lines);
    }
}

static void a_damaged_jpeg_is_refused_and_not_filled_in(void **state)
{
    (void)state;
    image *picture = colorful_picture(200), *back = NULL;
    for (int damage = 0; damage < 2; damage++) {
        void *saved = NULL;
        size_t size = 0, table = 0;
        assert_ok(
            mazeimg_picture_save_memory(test_context, picture, MAZEIMG_FORMAT_JPEG, &saved, &size));
        uint8_t *file = saved;
        while (file[table] != 0xFF || file[table + 1] != 0xC4)
            table++;
        if (damage == 0) memset(file + table + 5, 0xFE, 16); /* more codes than a table holds */
        if (damage == 1) memcpy(file + size * 3 / 4, (uint8_t[]){0xFF, 0xD9}, 2); /* an early end */
        assert_fails(mazeimg_picture_load_memory(test_context, file, size, &back),
                     MAZEIMG_BAD_INPUT, "the JPEG file is damaged");
        free(saved);
    }
    mazeimg_picture_free(picture);
}

static void a_print_jpeg_has_its_inks_mixed(void **state)
{
    (void)state;
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    FILE *file = fopen("inks.jpg", "wb");
    require(file);
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = jpeg.image_height = 1;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_scanlines(&jpeg, (JSAMPROW[]){(JSAMPLE[]){255, 128, 0, 128}}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fclose(file);
    image *picture = loaded("inks.jpg");
    require(rgba_distance(image_color(picture, 0, 0), (rgba){128, 64, 0, OPAQUE}) < 9);
    mazeimg_picture_free(picture);
}

static void a_jpeg_takes_its_resolution_from_exif(void **state)
{
    (void)state;
    static const uint8_t head[] = "\xFF\xD8\xFF\xE1\0\x36"
                                  "Exif\0\0MM\0*\0\0\0\x08\0\2"
                                  "\x01\x1A\0\5\0\0\0\1\0\0\0\x26"
                                  "\x01\x1B\0\5\0\0\0\1\0\0\0\x26"
                                  "\0\0\0\0"
                                  "\0\0\x02\x58\0\0\0\2";
    image *picture = through_jpeg(blank_picture(8, 8, white));
    assert_ok(mazeimg_picture_save(test_context, picture, "plain.jpg", MAZEIMG_FORMAT_AUTO));
    mazeimg_picture_free(picture);
    const bytes plain = read_bytes("plain.jpg");
    byte_list file = {0};
    require(byte_list_append(&file, head, sizeof head - 1) &&
            byte_list_append(&file, plain.data + 2, plain.size - 2));
    assert_ok(mazeimg_picture_load_memory(test_context, file.items, file.count, &picture));
    assert_int_equal(picture->pixels_per_metre, 11811);
    mazeimg_picture_free(picture);
    free(file.items);
}

static void a_sound_file_that_is_not_read_is_not_called_damaged(void **state)
{
    (void)state;
    static const bytes holds_png = LITERAL(BMP_HEADER("\0", "\5") "\x89PNG");
    image *picture = NULL;
    assert_fails(
        mazeimg_picture_load_memory(test_context, holds_png.data, holds_png.size, &picture),
        MAZEIMG_BAD_INPUT, "kind of BMP is not read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_loads_into_one_bit_a_pixel),
        cmocka_unit_test(pictures_survive_saving_at_every_depth),
        cmocka_unit_test(png_keeps_transparency_and_resolution),
        cmocka_unit_test(a_gif_of_many_colours_keeps_its_flat_ones_exact),
        cmocka_unit_test(the_format_comes_from_the_content),
        cmocka_unit_test(small_formats_give_the_same_pixels),
        cmocka_unit_test(a_file_cut_off_anywhere_is_refused),
        cmocka_unit_test(other_documents_get_the_command_that_converts_them),
        cmocka_unit_test(the_pixel_limit_holds_for_every_format),
        cmocka_unit_test(exif_turns_a_jpeg_upright),
        cmocka_unit_test(colours_are_read_as_css_has_them),
        cmocka_unit_test(a_png_keeps_every_pixel_in_one_strip_or_many),
        cmocka_unit_test(zlib_inflates_any_strips),
        cmocka_unit_test(the_short_cut_reads_what_libpng_reads),
        cmocka_unit_test(a_damaged_jpeg_is_refused_and_not_filled_in),
        cmocka_unit_test(a_print_jpeg_has_its_inks_mixed),
        cmocka_unit_test(a_jpeg_takes_its_resolution_from_exif),
        cmocka_unit_test(a_sound_file_that_is_not_read_is_not_called_damaged),
    };
    return RUN_TESTS(tests);
}
