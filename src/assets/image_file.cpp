#include "assets/image_file.h"

#include <fmt/format.h>
#include <spng.h>
#include <stb_image_write.h>

#include <algorithm>
#include <bit>
#include <memory>

#include "core/error.h"

namespace gloam {
namespace {

void append(Bytes& file, const void* data, size_t size) {
    const auto* bytes = static_cast<const uint8_t*>(data);
    file.insert(file.end(), bytes, bytes + size);
}

}  // namespace

ImageFormat image_format_of(const Path& path) {
    const std::string extension = lowercase_extension(path);
    if (extension == ".png") return ImageFormat::png;
    if (extension == ".jpg" || extension == ".jpeg") return ImageFormat::jpeg;
    if (extension == ".pfm") return ImageFormat::pfm;
    throw BadInput(fmt::format("cannot tell what kind of picture {} should be", path.string()),
                   "end its name with .png, .jpg or .pfm");
}

Bytes encode_png(const Image& image, bool with_alpha) {
    const size_t channels = with_alpha ? 4 : 3;
    Bytes samples(image.pixels.size() * channels);
    for (size_t i = 0; i < image.pixels.size(); ++i)
        std::copy_n(&image.pixels[i].x, channels, &samples[i * channels]);

    Bytes file;
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(SPNG_CTX_ENCODER),
                                                                      spng_ctx_free);
    const auto write = [](spng_ctx*, void* out, void* data, size_t size) {
        append(*static_cast<Bytes*>(out), data, size);
        return 0;
    };
    spng_set_png_stream(context.get(), write, &file);
    spng_ihdr header{.width = static_cast<uint32_t>(image.size.x),
                     .height = static_cast<uint32_t>(image.size.y),
                     .bit_depth = 8,
                     .color_type = static_cast<uint8_t>(with_alpha ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA
                                                                   : SPNG_COLOR_TYPE_TRUECOLOR)};
    spng_set_ihdr(context.get(), &header);
    spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 3);
    if (const int error = spng_encode_image(context.get(), samples.data(), samples.size(), SPNG_FMT_PNG,
                                            SPNG_ENCODE_FINALIZE))
        throw Error(fmt::format("cannot encode the picture: {}", spng_strerror(error)), "try a smaller size");
    return file;
}

Bytes encode_jpeg(const Image& image) {
    constexpr int quality = 92;
    Bytes file;
    const auto write = [](void* out, void* data, int size) { append(*static_cast<Bytes*>(out), data, size); };
    if (stbi_write_jpg_to_func(write, &file, image.size.x, image.size.y, 4, image.pixels.data(), quality) ==
        0)
        throw Error("cannot encode the picture", "try a smaller size");
    return file;
}

Bytes encode_pfm(const FloatImage& image) {
    // The sign of the scale gives the byte order, and rows run from the bottom.
    const std::string header = fmt::format("PF\n{} {}\n{}\n", image.size.x, image.size.y,
                                           std::endian::native == std::endian::little ? "-1.0" : "1.0");
    Bytes file(header.begin(), header.end());
    file.reserve(file.size() + image.pixels.size() * sizeof(vec3));
    for (int y = image.size.y - 1; y >= 0; --y)
        for (int x = 0; x < image.size.x; ++x) append(file, &image[{x, y}], sizeof(vec3));
    return file;
}

}  // namespace gloam
