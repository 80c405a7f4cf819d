#include "ui/atlas.h"

#include <algorithm>
#include <utility>

namespace gloam::ui {
namespace {

void copy_into(Image& to, ivec2 corner, const Image& from) {
    for (int y = 0; y < from.size.y && from.size.x > 0; ++y)
        std::copy_n(&from[{0, y}], from.size.x, &to[corner + ivec2(0, y)]);
}

}  // namespace

void Atlas::clear() {
    image_ = Image(ivec2(512));
    image_[{0, 0}] = Rgba8(255);
    entries_.clear();
    pen_ = {2, 0};
    shelf_height_ = 2;
    overflowed_ = false;
    ++revision_;
}

Atlas::Entry Atlas::find(const std::string& key, const std::function<GlyphImage()>& paint) {
    if (const auto known = entries_.find(key); known != entries_.end()) return known->second;
    const GlyphImage painted = paint();
    const std::optional<ivec2> corner = reserve(painted.image.size + 1);
    overflowed_ = overflowed_ || !corner;
    if (!corner) return entries_[key];
    copy_into(image_, *corner, painted.image);
    ++revision_;
    return entries_[key] = {vec4(*corner, painted.image.size), painted.corner};
}

std::optional<ivec2> Atlas::reserve(ivec2 size) {
    if (pen_.x + size.x > image_.size.x) pen_ = {0, pen_.y + std::exchange(shelf_height_, 0)};
    while (glm::any(glm::greaterThan(pen_ + size, image_.size))) {
        if (image_.size.x == max_side) return std::nullopt;
        Image larger(image_.size * 2);
        copy_into(larger, {0, 0}, image_);
        image_ = std::move(larger);
    }
    shelf_height_ = std::max(shelf_height_, size.y);
    return std::exchange(pen_, pen_ + ivec2(size.x, 0));
}

}  // namespace gloam::ui
