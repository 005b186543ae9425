/* PBM, PGM and PPM, plain and raw. stb_image reads two of these six kinds, does not scale by the
 * maximum and takes the wrong byte of 16-bit samples; mending that is as long as reading them. */
#include <ctype.h>
#include <stdio.h>

#include "image/decode/decode.h"

typedef struct {
    bytes file;
    size_t at;
    bool plain, bilevel, colored;
    uint32_t maximum;
    const char *fault; /* the first thing that was wrong, other than running out of bytes */
} pnm_reader;

/* Reading past the end yields zeros and leaves `at` beyond the size. */
static uint32_t take_bytes(pnm_reader *reader, size_t length)
{
    reader->at += length;
    return bytes_big_endian(reader->file, reader->at - length, length);
}

static int peek(const pnm_reader *reader)
{
    return reader->at < reader->file.size ? reader->file.data[reader->at] : EOF;
}

static void skip_blanks_and_comments(pnm_reader *reader)
{
    bool in_comment = false;
    for (int c; (c = peek(reader)) != EOF && (in_comment || c == '#' || isspace(c)); reader->at++)
        in_comment = (in_comment || c == '#') && c != '\n' && c != '\r';
}

static uint32_t take_number(pnm_reader *reader, size_t most_digits)
{
    skip_blanks_and_comments(reader);
    if (peek(reader) == EOF) return take_bytes(reader, 1);
    if (!isdigit(peek(reader))) reader->fault = "text where a number belongs";
    uint64_t value = 0;
    for (size_t digits = 0; digits < most_digits && isdigit(peek(reader)); digits++) {
        value = value * 10 + (take_bytes(reader, 1) - '0');
        if (value > UINT32_MAX) value = UINT32_MAX;
    }
    return (uint32_t)value;
}

static uint8_t take_sample(pnm_reader *reader)
{
    const uint32_t value = reader->plain ? take_number(reader, reader->bilevel ? 1 : SIZE_MAX)
                                         : take_bytes(reader, reader->maximum > UINT8_MAX ? 2 : 1);
    if (value > reader->maximum) reader->fault = "a sample above the stated maximum";
    return (uint8_t)((value * UINT8_MAX + reader->maximum / 2) / reader->maximum);
}

static rgba take_pixel(pnm_reader *reader)
{
    const uint8_t first = take_sample(reader);
    if (!reader->colored) return rgba_grey(reader->bilevel ? UINT8_MAX - first : first);
    const uint8_t green = take_sample(reader), blue = take_sample(reader);
    return (rgba){first, green, blue, OPAQUE};
}

/* Samples that are whole bytes, as those of a converted PDF are, need no check and no scaling. */
static void take_row(pnm_reader *reader, rgba *row, size_t width)
{
    const size_t apart = reader->colored, channels = 1 + 2 * apart;
    const bytes samples = bytes_slice(reader->file, reader->at, width * channels);
    if (reader->plain || reader->maximum != UINT8_MAX || samples.size < width * channels) {
        for (size_t x = 0; x < width; x++)
            row[x] = take_pixel(reader);
        return;
    }
    for (const uint8_t *each = samples.data; each < samples.data + samples.size; each += channels)
        *row++ = (rgba){each[0], each[apart], each[2 * apart], OPAQUE};
    reader->at += samples.size;
}

static bool is_going_well(const pnm_reader *reader)
{
    return !reader->fault && reader->at <= reader->file.size;
}

/* Raw bilevel rows are already in the image's own layout. */
static void copy_bits(pnm_reader *reader, image *picture)
{
    const size_t size = picture->stride * (size_t)picture->height;
    const bytes rows = bytes_slice(reader->file, reader->at, size);
    palette_append(&picture->palette, rgba_grey(UINT8_MAX));
    palette_append(&picture->palette, rgba_grey(0));
    memcpy(picture->pixels, rows.data, rows.size);
    reader->at += size;
}

static bool read_pixels(pnm_reader *reader, image *picture)
{
    if (!reader->plain) reader->at++; /* the one blank that ends the header */
    if (reader->bilevel && !reader->plain) {
        copy_bits(reader, picture);
        return true;
    }
    rgba *row = malloc((size_t)picture->width * sizeof *row);
    bool stored = row != NULL;
    for (int32_t y = 0; stored && y < picture->height && is_going_well(reader); y++) {
        take_row(reader, row, (size_t)picture->width);
        stored = image_put_row(picture, y, row);
    }
    free(row);
    return stored;
}

static mazeimg_status decode_pnm(mazeimg_context *context, bytes file, decoded *result)
{
    const int kind = file.data[1] - '1';
    pnm_reader reader = {file, 2, .plain = kind < 3, .bilevel = kind % 3 == 0,
                         .colored = kind % 3 == 2};
    const uint32_t width = take_number(&reader, SIZE_MAX), height = take_number(&reader, SIZE_MAX);
    reader.maximum = reader.bilevel ? 1 : take_number(&reader, SIZE_MAX);
    if (is_going_well(&reader)) {
        if (reader.maximum == 0 || reader.maximum > UINT16_MAX)
            return damaged(context, "PNM", "the maximum is not in 1..65535");
        const mazeimg_status status = begin_picture(context, &result->picture, width, height);
        if (status != MAZEIMG_OK) return status;
        if (!read_pixels(&reader, &result->picture)) return out_of_memory(context);
    }
    if (reader.fault) return damaged(context, "PNM", reader.fault);
    return reader.at > file.size ? cut_off(context, "PNM") : MAZEIMG_OK;
}

static bool starts_as_pnm(bytes head)
{
    return head.size > 2 && head.data[0] == 'P' && head.data[1] >= '1' && head.data[1] <= '6' &&
           (isspace(head.data[2]) || head.data[2] == '#');
}

const picture_format pnm_format = {starts_as_pnm, decode_pnm};
