/* Walks a JPEG's segments for what stb_image does not tell: the orientation, the resolution and
 * whether the file is whole. */
#include "image/decode.h"
#include "image/exif.h"

enum {
    MARKER = 0xFF,
    FRAME_BASELINE = 0xC0,
    FRAME_PROGRESSIVE = 0xC2,
    HUFFMAN_TABLES = 0xC4,
    ARITHMETIC_TABLES = 0xCC,
    LAST_FRAME_KIND = 0xCF,
    FIRST_RESTART = 0xD0,
    START_OF_IMAGE = 0xD8,
    END_OF_IMAGE = 0xD9,
    START_OF_SCAN = 0xDA,
    JFIF_SEGMENT = 0xE0,
    EXIF_SEGMENT = 0xE1,
};

typedef struct {
    bytes frame; /* the frame header, which holds the size */
    uint8_t frame_kind;
    unsigned orientation;
    uint32_t pixels_per_metre;
    bool has_scan, has_end;
} jpeg_facts;

static uint32_t jfif_pixels_per_metre(bytes segment)
{
    enum { PER_INCH = 1, PER_CENTIMETRE = 2 };
    const uint32_t unit = bytes_big_endian(segment, 7, 1),
                   density = bytes_big_endian(segment, 8, 2);
    if (density != bytes_big_endian(segment, 10, 2)) return 0;
    return unit == PER_INCH         ? (density * 10000 + 127) / 254
           : unit == PER_CENTIMETRE ? density * 100
                                    : 0;
}

static void note_segment(jpeg_facts *facts, uint8_t kind, bytes segment)
{
    if (kind == START_OF_SCAN) facts->has_scan = true;
    if (kind == JFIF_SEGMENT && bytes_match(segment, 0, "JFIF"))
        facts->pixels_per_metre = jfif_pixels_per_metre(segment);
    if (kind == EXIF_SEGMENT && !facts->orientation) facts->orientation = exif_orientation(segment);
    const bool is_frame = kind >= FRAME_BASELINE && kind <= LAST_FRAME_KIND &&
                          kind != HUFFMAN_TABLES && kind != ARITHMETIC_TABLES;
    if (is_frame && !facts->frame_kind) {
        facts->frame_kind = kind;
        facts->frame = segment;
    }
}

/* Stuffed bytes, padding and restarts occur inside the compressed data and have no length. */
static bool opens_segment(uint8_t kind)
{
    return kind >= FRAME_BASELINE && kind != MARKER &&
           (kind < FIRST_RESTART || kind > START_OF_IMAGE);
}

static jpeg_facts walk_segments(bytes file)
{
    jpeg_facts facts = {0};
    size_t at = 2;
    while (at + 1 < file.size && !facts.has_end) {
        const uint8_t kind = file.data[at + 1];
        if (file.data[at] != MARKER || !opens_segment(kind)) {
            at++;
        } else if (kind == END_OF_IMAGE) {
            facts.has_end = true;
        } else {
            const size_t length = max_size(bytes_big_endian(file, at + 2, 2), 2);
            note_segment(&facts, kind, bytes_slice(file, at + 4, length - 2));
            at += 2 + length;
        }
    }
    return facts;
}

mazeimg_status decode_jpeg(mazeimg_context *context, bytes file, decoded *result)
{
    const jpeg_facts facts = walk_segments(file);
    if (!facts.has_end) return cut_off(context, "JPEG");
    if (!facts.frame_kind || !facts.has_scan) return damaged(context, "JPEG", "no pixel data");
    if (facts.frame_kind > FRAME_PROGRESSIVE || bytes_big_endian(facts.frame, 0, 1) != 8)
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "lossless, 12-bit and arithmetic-coded JPEG are not read; save it as PNG");
    mazeimg_status status = check_pixel_limit(context, bytes_big_endian(facts.frame, 3, 2),
                                              bytes_big_endian(facts.frame, 1, 2));
    if (status == MAZEIMG_OK) status = decode_with_stb(context, file, "JPEG", &result->picture);
    result->orientation = facts.orientation;
    result->picture.pixels_per_metre = facts.pixels_per_metre;
    return status;
}
