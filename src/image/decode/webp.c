#include <webp/decode.h>
#include <webp/demux.h>

#include "image/decode/decode.h"
#include "image/decode/exif.h"

enum { RIFF_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };

/* Empty if there is none. */
static bytes find_chunk(bytes file, const char *name)
{
    bytes rest = bytes_slice(file, RIFF_HEADER_SIZE, SIZE_MAX);
    while (rest.size > CHUNK_HEADER_SIZE) {
        const size_t size = min_size(bytes_little_endian(rest, 4, 4), rest.size);
        if (bytes_match(rest, 0, name)) return bytes_slice(rest, CHUNK_HEADER_SIZE, size);
        rest = bytes_slice(rest, CHUNK_HEADER_SIZE + size + size % 2, SIZE_MAX);
    }
    return (bytes){file.data, 0};
}

static mazeimg_status translate(mazeimg_context *context, VP8StatusCode code)
{
    switch (code) {
    case VP8_STATUS_OK: return MAZEIMG_OK;
    case VP8_STATUS_OUT_OF_MEMORY: return out_of_memory(context);
    case VP8_STATUS_NOT_ENOUGH_DATA: return cut_off(context, "WebP");
    case VP8_STATUS_UNSUPPORTED_FEATURE: return not_read(context, "WebP");
    default: return damaged(context, "WebP", "bad pixel data");
    }
}

static mazeimg_status read_first_frame(mazeimg_context *context, bytes file,
                                       const WebPBitstreamFeatures *size, image *picture)
{
    if (file.size - CHUNK_HEADER_SIZE < bytes_little_endian(file, 4, 4))
        return cut_off(context, "WebP");
    WebPAnimDecoder *frames = WebPAnimDecoderNew(&(WebPData){file.data, file.size}, NULL);
    uint8_t *colors = NULL;
    int time = 0;
    const mazeimg_status status =
        frames && WebPAnimDecoderGetNext(frames, &colors, &time)
            ? adopt_colors(context, picture, colors, size->width, size->height)
            : damaged(context, "WebP", "a bad first frame");
    WebPAnimDecoderDelete(frames);
    return status;
}

static mazeimg_status decode_webp(mazeimg_context *context, bytes file, decoded *result)
{
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        return FAIL(context, MAZEIMG_BAD_INPUT, "libwebp is not the version that was built with");
    config.output.colorspace = MODE_RGBA;
    const WebPBitstreamFeatures *size = &config.input;
    mazeimg_status status =
        translate(context, WebPGetFeatures(file.data, file.size, &config.input));
    if (status == MAZEIMG_OK)
        status = check_pixel_limit(context, (uint64_t)size->width, (uint64_t)size->height);
    result->orientation = exif_orientation(find_chunk(file, "EXIF"));
    const bytes profile = find_chunk(file, "ICCP");
    if (profile.size && !byte_list_append(&result->profile, profile.data, profile.size))
        return out_of_memory(context);
    if (status == MAZEIMG_OK && size->has_animation)
        return read_first_frame(context, file, size, &result->picture);
    if (status == MAZEIMG_OK)
        status = translate(context, WebPDecode(file.data, file.size, &config));
    if (status == MAZEIMG_OK)
        status = adopt_colors(context, &result->picture, config.output.u.RGBA.rgba, size->width,
                              size->height);
    WebPFreeDecBuffer(&config.output);
    return status;
}

static bool starts_as_webp(bytes head)
{
    return bytes_match(head, 0, "RIFF") && bytes_match(head, 8, "WEBP");
}

const picture_format webp_format = {starts_as_webp, decode_webp};
