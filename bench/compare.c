// Says how far a picture is from a reference, in the mean colours of 8 x 8 tiles: these are blind to the style of
// antialiasing, but not to a shape that is out of place.
//
//     bench_compare SLACK PICTURE REFERENCE [OTHER...]
//
// A tile is stray if it is further from the reference than SLACK plus twice the furthest that any OTHER is there.
#include <math.h>
#include <png.h>

#include "support.h"

enum { TILE = 8, CHANNELS = 3, FIRST_OTHER = 4 };

typedef struct {
    float *means; // of each channel of each tile
    size_t count;
} tiles;

_Noreturn static void refuse(const char *file, const char *why) {
    fprintf(stderr, "%s: %s\n", file, why);
    exit(EXIT_FAILURE);
}

static tiles read_tiles(const char *file) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, file)) refuse(file, image.message);
    image.format = PNG_FORMAT_RGBA;
    uint32_t *pixels = allocate((size_t)image.width * image.height, sizeof *pixels);
    if (!png_image_finish_read(&image, NULL, pixels, 0, NULL)) refuse(file, image.message);

    size_t across = (image.width + TILE - 1) / TILE, count = across * ((image.height + TILE - 1) / TILE);
    float *means = allocate(count * CHANNELS, sizeof *means);
    for (size_t y = 0; y < image.height; y++) {
        for (size_t x = 0; x < image.width; x++) {
            const uint8_t *pixel = (const uint8_t *)&pixels[y * image.width + x];
            float *mean = &means[(y / TILE * across + x / TILE) * CHANNELS];
            for (int i = 0; i < CHANNELS; i++) mean[i] += (float)pixel[i] / (TILE * TILE);
        }
    }
    free(pixels);
    return (tiles){means, count};
}

// Stores each tile's distance from the reference, in its worst channel, and returns their mean.
static double measure(const char *file, tiles reference, float *distances) {
    tiles picture = read_tiles(file);
    if (picture.count != reference.count) refuse(file, "its size is not the reference's");
    double total = 0;
    for (size_t tile = 0; tile < picture.count; tile++) {
        distances[tile] = 0;
        for (size_t i = tile * CHANNELS; i < (tile + 1) * CHANNELS; i++)
            distances[tile] = fmaxf(distances[tile], fabsf(picture.means[i] - reference.means[i]));
        total += distances[tile];
    }
    free(picture.means);
    return total / (double)picture.count;
}

int main(int count, char **arguments) {
    if (count < FIRST_OTHER) refuse("Usage", "bench_compare SLACK PICTURE REFERENCE [OTHER...]");
    double slack = strtod(arguments[1], NULL), others_error = 0;
    tiles reference = read_tiles(arguments[3]);
    float *distances = allocate(reference.count, sizeof *distances);
    float *furthest = allocate(reference.count, sizeof *furthest);
    for (int other = FIRST_OTHER; other < count; other++) {
        others_error = fmax(others_error, measure(arguments[other], reference, distances));
        for (size_t tile = 0; tile < reference.count; tile++) furthest[tile] = fmaxf(furthest[tile], distances[tile]);
    }
    double error = measure(arguments[2], reference, distances);
    int stray = 0;
    for (size_t tile = 0; tile < reference.count; tile++) stray += distances[tile] > slack + 2 * furthest[tile];
    printf("{\"error\":%.3f,\"othersError\":%.3f,\"strayTiles\":%d}\n", error, others_error, stray);
    free(furthest);
    free(distances);
    free(reference.means);
    return EXIT_SUCCESS;
}
