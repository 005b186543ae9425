/* Where seeds come from. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "core/random.h"
#include "mazeimg.h"

uint64_t mazeimg_seed_from_text(const char *text)
{
    uint64_t number = 0, hash = 0;
    bool is_number = *text;
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        number = number * 10 + *c - '0';
        is_number &= *c >= '0' && *c <= '9' && number <= MAZEIMG_MAX_SEED;
        hash = hash_in(hash, *c);
    }
    return is_number ? number : hash & MAZEIMG_MAX_SEED;
}

uint64_t mazeimg_seed_for_batch(uint64_t seed, uint64_t index)
{
    return hash_in(hash_in(0, seed), index) & MAZEIMG_MAX_SEED;
}

/* The clock and the process stand in where the system has no random device. */
uint64_t mazeimg_seed_fresh(void)
{
    uint64_t noise = 0;
    FILE *device = fopen("/dev/urandom", "rb");
    if (device) {
        if (setvbuf(device, NULL, _IONBF, 0) != 0 || fread(&noise, sizeof noise, 1, device) != 1)
            noise = 0;
        fclose(device);
    }
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    noise = hash_in(hash_in(hash_in(noise, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec),
                    (uint64_t)getpid());
    return noise & MAZEIMG_MAX_SEED;
}
