#pragma once

#include <absl/container/flat_hash_map.h>

#include <functional>
#include <optional>

#include "ui/fonts.h"

namespace gloam::ui {

/// One image that holds every glyph, icon and picture in use, so that they are all drawn at once.
class Atlas {
public:
    static constexpr int max_side = 4096;

    struct Entry {
        vec4 texels{0};  ///< As in Sprite. Empty if there was no room.
        ivec2 corner{0};
    };

    Atlas() { clear(); }

    /// `paint` is called only if `key` is new.
    Entry find(const std::string& key, const std::function<GlyphImage()>& paint);
    /// Between frames only, since it moves everything.
    void clear();
    bool overflowed() const { return overflowed_; }

    const Image& image() const { return image_; }
    uint64_t revision() const { return revision_; }

private:
    std::optional<ivec2> reserve(ivec2 size);

    Image image_;
    absl::flat_hash_map<std::string, Entry> entries_;
    ivec2 pen_{0};
    int shelf_height_ = 0;
    bool overflowed_ = false;
    uint64_t revision_ = 0;
};

}  // namespace gloam::ui
