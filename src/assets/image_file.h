#pragma once

#include <functional>

#include "assets/image.h"
#include "core/files.h"

namespace gloam {

enum class ImageFormat : uint8_t { png, jpeg, pfm };

/// By the extension. Throws BadInput with those that are known.
ImageFormat image_format_of(const Path& path);

/// Throws Damaged, also for one of more than 64 million pixels.
Image decode_png(ByteView file);

Bytes encode_png(const Image& image, bool with_alpha);
Bytes encode_jpeg(const Image& image);
Bytes encode_pfm(const FloatImage& image);

/// Throws now if a picture could not be saved at `path` later.
void check_picture_path(const Path& path);
/// Calls whichever of the two the file's kind needs.
void write_picture(const Path& path, const std::function<Image()>& finished,
                   const std::function<FloatImage()>& linear, bool with_alpha = false);

}  // namespace gloam
