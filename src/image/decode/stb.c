/* PSD and TGA, through stb_image. It takes a cut-off file for whole and believes any header, so
 * both are checked here. */
#include <limits.h>

#include "image/decode/decode.h"

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#endif
#define STBI_ONLY_PSD
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

enum { LONGEST_RUN = 128 }; /* pixels, in both formats */

/* What stb is given to read. */
typedef struct {
    bytes header; /* comes first, in one piece; may be empty */
    bytes unread;
    bool has_run_out;
} feed;

static int on_read(void *user, char *to, int wanted)
{
    feed *input = user;
    bytes *part = input->header.size ? &input->header : &input->unread;
    const bytes next = bytes_slice(*part, 0, (size_t)wanted);
    memcpy(to, next.data, next.size);
    *part = bytes_slice(*part, next.size, SIZE_MAX);
    input->has_run_out |= next.size == 0;
    return (int)next.size;
}

static void on_skip(void *user, int count)
{
    feed *input = user;
    input->unread = bytes_slice(input->unread, (size_t)count, SIZE_MAX);
}

static int has_ended(void *user)
{
    return ((const feed *)user)->unread.size == 0;
}

/* What a file's header claims. */
typedef struct {
    const char *format;
    uint64_t width, height;
    uint64_t least_size; /* of what is fed, in bytes */
    bool is_grey_psd;
} claim;

/* Some programs write a fourth channel of zeros, and do not mean it as transparency. */
static void show_if_invisible(rgba *colors, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (colors[i].a) return;
    for (size_t i = 0; i < count; i++)
        colors[i].a = OPAQUE;
}

static void red_to_grey(rgba *colors, size_t count)
{
    for (size_t i = 0; i < count; i++)
        colors[i] = rgba_grey(colors[i].r);
}

static mazeimg_status decode(mazeimg_context *context, feed input, claim header, image *picture)
{
    mazeimg_status status = check_picture_size(context, header.width, header.height);
    if (status != MAZEIMG_OK) return status;
    if (header.width * header.height > INT_MAX / sizeof(rgba)) /* stb counts in int */
        return FAIL(context, MAZEIMG_TOO_LARGE, "a %s may have 2^29 pixels; save it as PNG",
                    header.format);
    if (input.unread.size < header.least_size) return cut_off(context, header.format);
    int width = 0, height = 0;
    uint8_t *colors = stbi_load_from_callbacks(&(stbi_io_callbacks){on_read, on_skip, has_ended},
                                               &input, &width, &height, NULL, sizeof(rgba));
    if (!colors && strcmp(stbi_failure_reason(), "outofmem") == 0) return out_of_memory(context);
    if (colors)
        (header.is_grey_psd ? red_to_grey : show_if_invisible)((rgba *)colors,
                                                               (size_t)width * (size_t)height);
    status = input.has_run_out ? cut_off(context, header.format)
             : colors          ? adopt_colors(context, picture, colors, width, height)
                               : damaged(context, header.format, stbi_failure_reason());
    stbi_image_free(colors);
    return status;
}

/* Takes a section, which starts with its length, off the front. */
static bytes take_section(bytes *rest)
{
    const bytes section = bytes_slice(*rest, 4, bytes_big_endian(*rest, 0, 4));
    *rest = bytes_slice(*rest, 4 + section.size, SIZE_MAX);
    return section;
}

/* Each resource has a signature, a number, a name and a section, the last two of even length. */
static bytes find_resource(bytes rest, uint32_t wanted)
{
    while (bytes_match(rest, 0, "8BIM")) {
        const uint32_t number = bytes_big_endian(rest, 4, 2);
        rest = bytes_slice(rest, 6 + (bytes_big_endian(rest, 6, 1) | 1) + 1, SIZE_MAX);
        const bytes content = take_section(&rest);
        if (number == wanted) return content;
        rest = bytes_slice(rest, content.size % 2, SIZE_MAX);
    }
    return (bytes){rest.data, 0};
}

static bool read_resources(bytes resources, decoded *result)
{
    enum { RESOLUTION = 1005, PROFILE = 1039 };
    const uint32_t dpi = bytes_big_endian(find_resource(resources, RESOLUTION), 0, 2);
    const bytes profile = find_resource(resources, PROFILE);
    result->picture.pixels_per_metre = (uint32_t)(dpi / 0.0254 + 0.5);
    return !profile.size || byte_list_append(&result->profile, profile.data, profile.size);
}

enum { PSD_HEADER_SIZE = 26, PSD_CHANNELS_AT = 12, PSD_MODE_AT = 24, PSD_GREY = 1, PSD_RGB = 3 };

/* The merged picture is already laid on white. stb takes any fourth channel for transparency,
 * though it may be a saved selection, and reads no grey. So it is shown a file of RGB with no
 * sections and only the colours' channels, of which a grey one then comes out as red. */
static mazeimg_status decode_merged(mazeimg_context *context, bytes file, bytes merged,
                                    image *picture)
{
    enum { SECTIONS_SIZE = 12, RUN_LENGTH = 1 };
    const uint32_t depth = bytes_big_endian(file, 22, 2), packing = bytes_big_endian(merged, 0, 2),
                   mode = bytes_big_endian(file, PSD_MODE_AT, 2),
                   channels = bytes_big_endian(file, PSD_CHANNELS_AT, 2),
                   used = mode == PSD_RGB ? 3 : 1;
    if (bytes_big_endian(file, 4, 2) != 1 || (mode != PSD_RGB && mode != PSD_GREY) ||
        channels < used || !((depth == 8 && packing <= RUN_LENGTH) || (depth == 16 && !packing)))
        return FAIL(context, MAZEIMG_BAD_INPUT,
                    "this kind of PSD is not read; save it in RGB or grey at 8 bits, or as PNG");
    claim header = {"PSD", bytes_big_endian(file, 18, 4), bytes_big_endian(file, 14, 4), 0,
                    used == 1};
    header.least_size = header.width * header.height / (packing ? LONGEST_RUN : 1) * used;
    uint8_t plain[PSD_HEADER_SIZE + SECTIONS_SIZE + 2] = {0};
    memcpy(plain, file.data, PSD_HEADER_SIZE);
    plain[PSD_CHANNELS_AT] = 0, plain[PSD_CHANNELS_AT + 1] = (uint8_t)used;
    plain[PSD_MODE_AT + 1] = PSD_RGB;
    plain[sizeof plain - 1] = (uint8_t)packing;
    /* Packed rows follow a table of two bytes for each, which stb only skips. */
    const uint64_t skipped = 2 + (packing ? 2 * header.height * (channels - used) : 0);
    if (skipped > merged.size) return cut_off(context, "PSD");
    const feed input = {{plain, sizeof plain},
                        .unread = bytes_slice(merged, (size_t)skipped, SIZE_MAX)};
    return decode(context, input, header, picture);
}

/* The layers are skipped for the merged picture that follows them. */
static mazeimg_status decode_psd(mazeimg_context *context, bytes file, decoded *result)
{
    bytes rest = bytes_slice(file, PSD_HEADER_SIZE, SIZE_MAX);
    take_section(&rest);
    const bytes resources = take_section(&rest);
    take_section(&rest);
    if (rest.size < 2) return cut_off(context, "PSD");
    const mazeimg_status status = decode_merged(context, file, rest, &result->picture);
    return status == MAZEIMG_OK ? status_of_allocation(context, read_resources(resources, result))
                                : status;
}

static bool starts_as_psd(bytes head)
{
    return bytes_match(head, 0, "8BPS");
}

enum { TGA_HEADER_SIZE = 18, TGA_MAPPED = 1, TGA_GREY = 3, TGA_RUN_LENGTH = 8 };

static uint64_t bytes_for(unsigned bits)
{
    return (bits + 7) / 8;
}

static mazeimg_status decode_tga(mazeimg_context *context, bytes file, decoded *result)
{
    enum { RIGHT_TO_LEFT = 0x10, MIRRORED = 2 };
    const uint8_t *field = file.data;
    claim header = {"TGA", bytes_little_endian(file, 12, 2), bytes_little_endian(file, 14, 2), 0,
                    false};
    header.least_size = (uint64_t)TGA_HEADER_SIZE + field[0] +
                        bytes_little_endian(file, 5, 2) * bytes_for(field[7]) +
                        header.width * header.height * bytes_for(field[16]) /
                            (field[2] & TGA_RUN_LENGTH ? LONGEST_RUN : 1);
    if (field[17] & RIGHT_TO_LEFT) result->orientation = MIRRORED;
    return decode(context, (feed){.unread = file}, header, &result->picture);
}

static bool is_tga_depth(unsigned bits)
{
    return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

/* It has no signature, so every field of its header must make sense. */
static bool starts_as_tga(bytes head)
{
    enum { INTERLEAVED = 0xC0 };
    if (head.size < TGA_HEADER_SIZE) return false;
    const uint8_t *field = head.data;
    const unsigned kind = field[2] & ~(unsigned)TGA_RUN_LENGTH;
    const bool is_mapped = kind == TGA_MAPPED, has_map = bytes_little_endian(head, 5, 2) > 0;
    return kind >= TGA_MAPPED && kind <= TGA_GREY && field[1] == is_mapped &&
           has_map == is_mapped && (!is_mapped || is_tga_depth(field[7])) &&
           bytes_little_endian(head, 12, 2) && bytes_little_endian(head, 14, 2) &&
           is_tga_depth(field[16]) && !(field[17] & INTERLEAVED);
}

const picture_format psd_format = {starts_as_psd, decode_psd},
                     tga_format = {starts_as_tga, decode_tga};
