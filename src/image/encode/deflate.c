#include <libdeflate.h>

#include "image/encode/encode.h"

enum { LEVEL = 2 };

void write_deflated(sink *out, const uint8_t *data, size_t size)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(LEVEL);
    const size_t capacity = libdeflate_zlib_compress_bound(NULL, size);
    uint8_t *packed = malloc(capacity);
    if (compressor && packed)
        sink_write(out, packed, libdeflate_zlib_compress(compressor, data, size, packed, capacity));
    else
        sink_out_of_memory(out);
    libdeflate_free_compressor(compressor);
    free(packed);
}

bool can_deflate(void)
{
    return true;
}
