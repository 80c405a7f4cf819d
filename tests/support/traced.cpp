#include "support/traced.h"

namespace gloam::test {

TracedStudio::TracedStudio(std::shared_ptr<const ChunkSource> source) : Studio(std::move(source)) {
    for (const auto& [name, tint] : {std::pair("test:white", 0xffffffu),
                                     {"test:grey", 0xc0c0c0u},
                                     {"test:red", 0xe02020u},
                                     {"test:black", 0u}})
        base_blocks().redefine(name, {.tint = tint});
    studio_textures().add("test:white_sky", {{Image({2, 1}, Rgba8(255))}});
    studio_textures().add("test:black_sky", {{Image({2, 1}, Rgba8(0, 0, 0, 255))}});
    settings.darkest = settings.haze = 0;
    settings.bloom = settings.shafts = 0;
    settings.photo.denoise = false;
    shot.distance = 160;
    size = {64, 48};
}

void TracedStudio::white_sky() {
    settings.sky_box = "test:white_sky";
    settings.sun_brightness = 0;
}

void TracedStudio::black_sky() {
    settings.sky_box = "test:black_sky";
    settings.sun_brightness = 0;
}

FloatImage TracedStudio::photo(int samples, View view) {
    const std::optional<Quality> usual = std::exchange(settings.quality, Quality::photo);
    settings.photo.samples = samples;
    FloatImage image = render(view);
    settings.quality = usual;
    return image;
}

vec3 TracedStudio::photo_of(dvec3 point, dvec3 from, int samples, View view) {
    const Shot usual = shot;
    const ivec2 usual_size = std::exchange(size, ivec2(8));
    const std::optional<double> cells = std::exchange(settings.cell_pixels, 0);
    aim(from, point);
    shot.camera.fov_degrees = 0.2;
    const vec3 seen = mean_of(photo(samples, view));
    shot = usual;
    size = usual_size;
    settings.cell_pixels = cells;
    return seen;
}

vec3 mean_of(const FloatImage& image) {
    dvec3 sum(0);
    for (const vec4 pixel : image.pixels) sum += vec3(pixel);
    return sum / static_cast<double>(image.pixels.size());
}

double relative_error(const FloatImage& image, const FloatImage& reference) {
    double sum = 0;
    for (size_t i = 0; i < image.pixels.size(); ++i)
        sum += brightness(glm::abs(image.pixels[i] - reference.pixels[i]));
    return sum / static_cast<double>(image.pixels.size()) / brightness(vec4(mean_of(reference), 0));
}

}  // namespace gloam::test
