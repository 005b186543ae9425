/* The files that people have: documents, odd pictures, and many at once. */
#include "support/shell.h"

/* Fails unless the two pictures have the same pixels. Solving with equal ends changes one. */
#define SAME_PIXELS                                                                                \
    "same() { mazeimg solve $1 1.png --raw --start 0,0 --end 0,0 --threshold 0 && "                \
    "mazeimg solve $2 2.png --raw --start 0,0 --end 0,0 --threshold 0 && "                         \
    "compare -metric AE 1.png 2.png null:; }; "

static void odd_pictures_have_all_their_pixels(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate a.png --size 5x4 --seed 1 --cell 9 --theme blueprint");
    assert_exits(0, SAME_PIXELS
                 "for kind in BMP2: BMP3: '-type truecolor BMP:' '-interlace line GIF:' "
                 "'( +clone -negate ) -define webp:lossless=true WEBP:'; do "
                 "convert a.png ${kind}odd && same a.png odd || exit; done");
    assert_exits(0, SAME_PIXELS "head -c -12 a.png >odd && same a.png odd");
    assert_exits(0,
                 SAME_PIXELS "for order in none line; do convert a.png -interlace $order a.jpg && "
                             "head -c -2 a.jpg >odd && same a.jpg odd || exit; done");
    assert_exits(0,
                 SAME_PIXELS "convert a.png -repage 90x70+20+10 odd.gif && "
                             "convert -size 90x70 xc:none a.png -geometry +20+10 -composite b.png"
                             " && same odd.gif b.png");
}

static void documents_are_converted_and_leave_nothing_behind(void **state)
{
    (void)state;
    assert_exits(0, "mkdir tmp && export TMPDIR=$PWD/tmp && mazeimg generate m.png m.hex "
                    "'./-$(it); s.svg' --size 6x5 --seed 1 && convert m.png m.tif && "
                    "heif-enc m.png -o m.heic >/dev/null && rsvg-convert -f pdf ./-*.svg >m.pdf && "
                    "for f in m.tif m.heic m.pdf -*.svg; do mazeimg extract -- \"$f\" | "
                    "cmp - m.hex || exit; done && rmdir tmp");
    assert_exits(3, "PATH=${MAZEIMG%/*} mazeimg solve m.pdf");
    assert_contains(complained(), "install the package poppler-utils");
    assert_exits(3, "head -c 300 m.pdf >cut.pdf; mazeimg solve cut.pdf");
    assert_contains(complained(), "could not read this PDF file");
    assert_exits(3, "mazeimg solve m.tif --max-pixels 100");
    assert_contains(complained(), "m.tif: converted from TIFF: ");
    assert_exits(
        0, "mazeimg solve m.pdf --max-pixels 160000 --json | jq -e '.width | 0 < . and . <= 400'");
}

static void an_interrupted_converter_is_stopped(void **state)
{
    (void)state;
    write_text("rsvg-convert", "#!/bin/sh\ntouch started; exec sleep 50\n");
    assert_exits(143, "mkdir slow; chmod +x rsvg-convert; echo '<svg/>' >s.svg; "
                      "TMPDIR=$PWD/slow PATH=$PWD:$PATH mazeimg solve s.svg & "
                      "until ls slow/*/started; do :; done; kill $!; wait $!");
    assert_exits(0, "rmdir slow && rm rsvg-convert");
}

static void every_page_is_solved_or_skipped(void **state)
{
    (void)state;
    write_text("cover.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'/>");
    assert_exits(0, "mazeimg generate p.svg --size 6x5 --seed 2 && "
                    "rsvg-convert -f pdf cover.svg p.svg p.svg >book.pdf && "
                    "mazeimg solve book.pdf --into pages --max-pixels 490000 && ls pages");
    assert_string_equal(printed(), "book-2-solved.png\nbook-3-solved.png\n");
    assert_contains(complained(), "skipped: book.pdf, page 1: no maze");
    assert_exits(
        0, "mazeimg solve book.pdf --max-pixels 490000 --json | jq -c '[.page, .warnings[].code]'");
    assert_string_equal(printed(), "[2,\"page_skipped\",\"more_pages\"]\n");
    assert_exits(1, "mazeimg solve book.pdf --page 1 --max-pixels 490000");
    assert_exits(2, "mazeimg solve book.pdf --page 4");
    assert_exits(1, "rsvg-convert -f pdf cover.svg cover.svg >none.pdf && "
                    "mazeimg solve none.pdf --into pages --max-pixels 10000");
}

static void many_inputs_get_an_answer_each(void **state)
{
    (void)state;
    assert_exits(3,
                 "mkdir in other && mazeimg generate in/a.png in/A.jpg other/a.png in/z.gif --size "
                 "6x5 --seed 1 && echo milk >in/b.png && echo notes >in/notes.txt && "
                 "mazeimg solve in other/a.png --into out --jobs 3 --json >report");
    assert_contains(complained(), "refused: in/b.png");
    assert_contains(complained(), "solved 4 of 5 (0 doubtful), 1 refused");
    assert_exits(0, "jq -r '.results[] | .output // .error.code' report");
    assert_string_equal(printed(), "out/A-solved.png\nout/a-png-solved.png\nbad_input\n"
                                   "out/z-solved.png\nout/a-png-5-solved.png\n");
    assert_exits(
        0, "mazeimg solve other --into other && mazeimg solve other --into other && ls other");
    assert_string_equal(printed(), "a-solved.png\na.png\n");
    assert_exits(0, "cp other/a.png other/a-solved.png && mazeimg solve other/* --into other && "
                    "cmp other/a.png other/a-solved.png");
}

static void documents_are_read_however_they_were_saved(void **state)
{
    (void)state;
    assert_exits(0,
                 "mkdir as; cd as; mazeimg generate m.png m.hex m.svg m.pdf --size 6x5 --seed 1 && "
                 "{ echo; cat m.pdf; } >late.pdf && gzip <m.svg >m.svgz && "
                 "{ printf '<!--%9000s-->' '<html>'; cat m.svg; } >long.svg && "
                 "echo '<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"237\" height=\"205\">"
                 "<image href=\"m.png\" width=\"237\" height=\"205\"/></svg>' >link.svg && "
                 "convert m.png TIFF64:big.tif && "
                 "convert m.png -negate -alpha copy -fill black -colorize 100 PNG32:clear.png && "
                 "heif-enc -q 90 clear.png -o clear.heic");
    assert_exits(0, "for f in late.pdf m.svgz long.svg link.svg big.tif clear.heic; do "
                    "mazeimg extract as/$f --max-pixels 250000 | cmp - as/m.hex || exit; done");
}

/* No tool at hand writes these, so the converters are stood in for. */
static void the_main_image_comes_first_and_is_turned_once(void **state)
{
    (void)state;
    static const char exif[] = "\xFF\xD8\xFF\xE1\0\x1E"
                               "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0";
    assert_exits(0,
                 "mkdir main; mazeimg generate wide.jpg --size 6x3 --seed 1 && "
                 "mazeimg generate small.jpg --size 3x3 --seed 1 && echo ....ftypheic >two.heic && "
                 "convert small.jpg wide.jpg two.tif");
    write_bytes("exif", exif, sizeof exif - 1);
    write_text("main/heif-info", "#!/bin/sh\necho 'image: 9x9 (id=1)\n  thumbnail: 3x3\n"
                                 "image: 9x9 (id=2), primary'");
    write_text("main/heif-convert", "#!/bin/sh\ncp \"$HERE/small.jpg\" page-1.jpg\n"
                                    "cp \"$HERE/turned.jpg\" page-2.jpg");
    write_text("main/identify", "#!/bin/sh\necho 'image 0 REDUCEDIMAGE\nimage 1 '");
    assert_exits(0,
                 "chmod +x main/*; { cat exif; tail -c +3 wide.jpg; } >turned.jpg; "
                 "export HERE=$PWD PATH=$PWD/main:$PATH; "
                 "for input in turned.jpg two.heic 'two.heic --page 2' two.tif; do "
                 "mazeimg solve $input --json | jq -c '[.width, .height, .warnings[].code]'; done");
    assert_string_equal(printed(), "[141,237]\n[237,141,\"more_pages\"]\n[141,141]\n[237,141]\n");
}

static void a_converters_limits_are_not_blamed_on_the_file(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"convert: cache resources exhausted", "ImageMagick's policy"},
        {"Unsupported feature: Unsupported codec", "libheif-plugin-libde265"},
        {"WARNING: The convert command is deprecated in IMv7\n\nbad strip", "file: bad strip"}};
    write_text("convert", "#!/bin/sh\ncat \"$SAID\" >&2; exit 1\n");
    assert_exits(
        0, "mkdir fails && mv convert fails && chmod +x fails/convert && convert rose: r.tif");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text("said", cases[i][0]);
        assert_exits(3, "SAID=$PWD/said PATH=$PWD/fails:$PATH mazeimg solve r.tif");
        assert_contains(complained(), cases[i][1]);
    }
}

static void psd_and_tga_have_all_their_pixels_or_are_refused(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate color.png --size 5x4 --seed 1 --cell 9 --theme blueprint && "
                    "mazeimg generate grey.png --size 5x4 --seed 1 --cell 9");
    assert_exits(
        0, SAME_PIXELS
        "for a in color.png grey.png; do for packing in none rle; do "
        "for kind in '-type truecolor PSD:' '-type truecolor TGA:' '-type palette TGA:'; do "
        "convert $a -depth 8 -compress $packing -orient top-left ${kind}odd && same $a odd || "
        "exit; "
        "head -c -40 odd | mazeimg solve - 2>&1 | grep 'cut off' || exit; "
        "mazeimg solve odd --max-pixels 99 2>&1 | grep 'over the limit' || exit; "
        "done; done; done");
    assert_exits(
        0, SAME_PIXELS
        "for packing in none rle; do convert color.png -depth 8 -type "
        "truecoloralpha -compress $packing four.psd && same color.png four.psd || exit; done");
    assert_exits(3, "convert color.png -colorspace cmyk inks.psd && mazeimg solve inks.psd");
    assert_contains(complained(), "this kind of PSD is not read");
}

/* The least that libpng takes for a profile of RGB: a header, and no tags but for its length. */
static void write_profile(const char *path)
{
    uint8_t profile[70000] = {0, 1, 0x11, 0x70, [8] = 2};
    rng random = rng_from_seed(1);
    memcpy(profile + 12, "mntrRGB XYZ ", sizeof "mntrRGB XYZ ");
    memcpy(profile + 36, "acsp", sizeof "acsp");
    memcpy(profile + 68, (uint8_t[]){0, 0, 0xF6, 0xD6, 0, 1, 0, 0, 0, 0, 0xD3, 0x2D}, 12);
    for (size_t i = 132; i < sizeof profile; i++)
        profile[i] = (uint8_t)rng_next(&random);
    write_bytes(path, profile, sizeof profile);
}

static void an_answer_keeps_its_profile_its_resolution_and_its_paper(void **state)
{
    (void)state;
    write_profile("wide.icc");
    assert_exits(
        0, "mazeimg generate t.png t.pdf --size 5x4 --seed 1 --theme blueprint --paper letter && "
           "for a in png jpg webp psd; do "
           "convert t.png -type truecolor -depth 8 -profile wide.icc p.$a && for b in png jpg; do "
           "mazeimg solve p.$a q.$b && convert q.$b icc:- | cmp - wide.icc || exit; done; done");
    assert_exits(0, "mazeimg solve p.jpg q.pdf && qpdf --check q.pdf && grep -a ICCBased q.pdf");
    assert_exits(
        0, "convert t.png -units PixelsPerInch -density 300 d.jpg && for b in jpg png bmp; do "
           "mazeimg solve d.jpg q.$b && identify -units PixelsPerInch -format '%x ' q.$b; done "
           "| awk '{ printf \"%.0f %.0f %.0f\", $1, $2, $3 }'");
    assert_string_equal(printed(), "300 300 300");
    assert_exits(
        0, "qpdf --rotate=90 t.pdf turned.pdf; for line in t.pdf turned.pdf 't.pdf --paper a5'; do "
           "mazeimg solve $line -o q.pdf --max-pixels 490000 && pdfinfo q.pdf | grep -o '[0-9.]* x "
           "[0-9.]*'; done");
    assert_string_equal(printed(), "612 x 792\n792 x 612\n419.53 x 595.28\n");
}

static void only_a_page_with_a_fine_maze_is_drawn_larger(void **state)
{
    (void)state;
    write_text("page.sh",
               "echo '<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"595\" height=\"842\">'\n"
               "for y in $(seq 9 9 800); do echo \"<text y='$y' font-size='8'>"
               "$(seq -s ' illicit minimum ' 9)</text>\"; done; echo '</svg>'");
    assert_exits(0, "sh page.sh >type.svg && mazeimg solve type.svg --raw --threshold 0 "
                    "--start 0,0 --end 0,0 --json | jq .height");
    assert_string_equal(printed(), "2400\n");
    assert_exits(0,
                 "mazeimg generate fine.pdf --size 300x40 --seed 1 && mazeimg solve fine.pdf --raw "
                 "--threshold 0 --start 0,0 --end 0,0 --json | jq -e '.width * 180 / 210 / 300 | 9 "
                 "< . and . < 13'");
}

static void a_route_mask_is_named_as_a_png(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate r.hex && mazeimg solve r.hex --into masks --format route && "
                    "mazeimg solve r.hex --into masks --format text && ls masks");
    assert_string_equal(printed(), "r-route.png\nr-solved.txt\n");
}

static void a_large_answer_as_svg_opens(void **state)
{
    (void)state;
    assert_exits(0, "convert -size 2000x1500 xc: +noise random -depth 8 noise.ppm && mazeimg solve "
                    "noise.ppm noise.svg --raw --threshold 0 --start 0,0 --end 1,0 && "
                    "rsvg-convert -w 20 noise.svg >small.png");
}

static void a_large_maze_as_svg_opens(void **state)
{
    (void)state;
    assert_exits(0, "mazeimg generate large.svg --size 800 --seed 1 && rsvg-convert -w 20 "
                    "large.svg >small.png");
    /* Whatever the style, the elements are far fewer than the cells. */
    assert_exits(0, "mazeimg generate - --format svg --size 100 --seed 1 --heat --blocks | grep -c "
                    "'^<' | jq -e '. < 500'");
}

static void the_first_minute_is_forgiven(void **state)
{
    (void)state;
    assert_exits(
        0, "mazeimg generate -o h.png --size 7 --grid hex --json | jq -e '.height == 7' && "
           "mazeimg solve -o h2.png h.png --solver 'a*' && test -s h2.png && mazeimg help solve");
    assert_contains(printed(), "Usage: mazeimg solve");
    static const char *const cases[][2] = {
        {"mazeimg sovle", "did you mean solve?"},
        {"mazeimg h.png", "mazeimg solve h.png"},
        {"mazeimg solve h.png --strat 1,1", "did you mean --start?"},
        {"mazeimg generate --generator kruskall", "did you mean kruskal?"},
        {"mazeimg generate --size 99999999999x2", "99999999999x2"},
        {"printf 'D53\\n93A\\n\\nEC6\\n\\n0,0\\n' | mazeimg check -",
         "an empty line has ended the rows"},
        {"printf '2024\\n\\nD53\\n93A\\nEC6\\n' | mazeimg check -", "a title of digits"},
        {"printf 'D53\\n93A\\nEC2\\n\\n0,0\\n0,2\\n' | mazeimg solve -",
         "not a valid maze file: cell 2,2"},
        {"sed 's/^SEED.*/SEED=42 ; note/' \"$MAZEIMG_SOURCE/samples/config.txt\" | "
         "mazeimg generate --config - -",
         "hashed as text"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text("line", cases[i][0]);
        assert_exits(0, "sh line; true");
        assert_contains(complained(), cases[i][1]);
    }
    assert_exits(0, "script -qec 'mazeimg generate --size 3x2' /dev/null");
    assert_contains(printed(), "───");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odd_pictures_have_all_their_pixels),
        cmocka_unit_test(documents_are_converted_and_leave_nothing_behind),
        cmocka_unit_test(an_interrupted_converter_is_stopped),
        cmocka_unit_test(every_page_is_solved_or_skipped),
        cmocka_unit_test(many_inputs_get_an_answer_each),
        cmocka_unit_test(documents_are_read_however_they_were_saved),
        cmocka_unit_test(the_main_image_comes_first_and_is_turned_once),
        cmocka_unit_test(a_converters_limits_are_not_blamed_on_the_file),
        cmocka_unit_test(psd_and_tga_have_all_their_pixels_or_are_refused),
        cmocka_unit_test(an_answer_keeps_its_profile_its_resolution_and_its_paper),
        cmocka_unit_test(only_a_page_with_a_fine_maze_is_drawn_larger),
        cmocka_unit_test(a_route_mask_is_named_as_a_png),
        cmocka_unit_test(a_large_maze_as_svg_opens),
        cmocka_unit_test(a_large_answer_as_svg_opens),
        cmocka_unit_test(the_first_minute_is_forgiven),
    };
    return RUN_TESTS(tests);
}
