#pragma once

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

}  // namespace gloam
