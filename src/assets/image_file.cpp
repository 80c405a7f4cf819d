#include "assets/image_file.h"

#include <fmt/format.h>
#include <spng.h>
#include <stb_image_write.h>

#include <algorithm>
#include <bit>
#include <memory>

#include "core/bytes.h"

namespace gloam {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

void append_raw(Bytes& file, const void* data, size_t size) {
    append(file, {static_cast<const uint8_t*>(data), size});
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

Image decode_png(ByteView file) {
    const auto check = [](int error) {
        if (error != 0)
            throw Damaged(fmt::format("it is not a whole PNG picture ({})", spng_strerror(error)));
    };
    const Context context(spng_ctx_new(0), spng_ctx_free);
    // A wrong checksum is no reason to lose a picture that decodes.
    spng_set_crc_action(context.get(), SPNG_CRC_USE, SPNG_CRC_USE);
    check(spng_set_png_buffer(context.get(), file.data(), file.size()));
    spng_ihdr header{};
    check(spng_get_ihdr(context.get(), &header));
    if (uint64_t{header.width} * header.height > 1 << 26)
        throw Damaged("it is past the limit of 64 million pixels");
    Image image(ivec2(header.width, header.height));
    check(spng_decode_image(context.get(), image.pixels.data(), image.pixels.size() * sizeof(Rgba8),
                            SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
    return image;
}

Bytes encode_png(const Image& image, bool with_alpha) {
    const size_t channels = with_alpha ? 4 : 3;
    Bytes samples(image.pixels.size() * channels);
    for (size_t i = 0; i < image.pixels.size(); ++i)
        std::copy_n(&image.pixels[i].x, channels, &samples[i * channels]);

    Bytes file;
    const Context context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    const auto write = [](spng_ctx*, void* out, void* data, size_t size) {
        append_raw(*static_cast<Bytes*>(out), data, size);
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
    const auto write = [](void* out, void* data, int size) {
        append_raw(*static_cast<Bytes*>(out), data, size);
    };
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
        for (int x = 0; x < image.size.x; ++x) append_raw(file, &image[{x, y}], sizeof(vec3));
    return file;
}

void check_picture_path(const Path& path) {
    image_format_of(path);
    require_writable(path);
}

void write_picture(const Path& path, const std::function<Image()>& finished,
                   const std::function<FloatImage()>& linear, bool with_alpha) {
    switch (image_format_of(path)) {
        case ImageFormat::png: return write_file(path, encode_png(finished(), with_alpha));
        case ImageFormat::jpeg: return write_file(path, encode_jpeg(finished()));
        case ImageFormat::pfm: return write_file(path, encode_pfm(linear()));
    }
}

}  // namespace gloam
