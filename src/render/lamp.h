#pragma once

#include <array>
#include <string>

#include "core/settings.h"

namespace gloam {

/// A light that lasts one frame, and so may move. The docs call it a light; here that is the flood fill's
/// word.
struct Lamp {
    enum class Kind : uint8_t { point, spot, directional };
    enum class Mode : uint8_t { realtime, baked, mixed };
    static constexpr double max_range = 64;
    /// In one view.
    static constexpr size_t max_count = 4096;

    Kind kind = Kind::point;
    Mode mode = Mode::realtime;
    dvec3 position{0};
    dvec3 direction{0, -1, 0};
    uint32_t colour = 0xffffff;
    /// By default 8, or for a directional lamp 1.
    std::optional<double> brightness;
    double range = 12;
    double radius = 1;
    double angle = 30;  ///< From the middle of a spot to its edge, in degrees.
    double softness = 0.3;
    std::string cookie;
    double cookie_size = 8;
    bool shadows = true;

    bool reaches(dvec3 point) const { return is_directional() || glm::distance(point, position) < range; }
    bool is_directional() const { return kind == Kind::directional; }
    double strength() const { return brightness.value_or(is_directional() ? 1 : 8); }
    /// Of all its fields.
    uint64_t hash() const;

    /// Calls `visit(key, member, low, high, help)` for each plain number.
    template <class Visit>
    static void for_each_number(Visit visit) {
        visit("brightness", &Lamp::brightness, 0, 10000,
              "How bright it makes white at one block, were it a point. Daylight is about 1. By default 8, "
              "or 1 if directional.");
        visit("range", &Lamp::range, 0.01, max_range, "Where it has faded to nothing; 12 by default.");
        visit("radius", &Lamp::radius, 0.01, 16, "A larger light is less harsh close by; 1 by default.");
        visit("angle", &Lamp::angle, 1, 90, "Degrees from the middle of a spot to its edge; 30 by default.");
        visit("softness", &Lamp::softness, 0, 1,
              "The share of that angle over which it fades; 0.3 by default.");
        visit("cookie_size", &Lamp::cookie_size, 0.1, 1024,
              "The blocks after which a directional light's cookie repeats; 8 by default.");
    }
    /// From words like `at=0,70,0 colour=#ffc080`. Throws BadInput.
    static Lamp parse(std::string_view text, Mode usual = Mode::realtime);
};

constexpr std::array<const char*, 3> names_of(Lamp::Kind /*any*/) {
    return {"point", "spot", "directional"};
}

constexpr std::array<const char*, 3> names_of(Lamp::Mode /*any*/) {
    return {"realtime", "baked", "mixed"};
}

}  // namespace gloam
