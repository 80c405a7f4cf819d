#include "voxel/sculpt.h"

#include <algorithm>

#include "core/error.h"

namespace gloam {
namespace {

constexpr double max_side = 512;
constexpr double far_away = 1e9;

/// The lesser of two distances, less by up to `width` / 4 where they are within `width` of each other.
double smooth_min(double a, double b, double width) {
    const double nearness = std::max(width - std::abs(a - b), 0.0);
    return std::min(a, b) - (width > 0 ? nearness * nearness / (4 * width) : 0);
}

template <class Vector>
double outside_by(Vector excess, double largest) {
    return glm::length(glm::max(excess, 0.0)) + std::min(largest, 0.0);
}

double distance_to_all(std::span<const Brush> brushes, dvec3 point) {
    double distance = far_away;
    for (const Brush& brush : brushes)
        distance = brush.cut ? -smooth_min(-distance, brush.distance(point), brush.blend)
                             : smooth_min(distance, brush.distance(point), brush.blend);
    return distance;
}

Box reach_of(std::span<const Brush> brushes, double melt) {
    dvec3 low(INFINITY);
    dvec3 high(-INFINITY);
    double margin = melt;
    for (const Brush& brush : brushes) {
        if (brush.cut) continue;
        const dvec3 end = brush.form == Brush::Form::capsule ? brush.to : brush.at;
        const dvec3 half =
            brush.form == Brush::Form::box ? brush.size / 2.0 : dvec3(brush.radius + brush.size.y / 2);
        low = glm::min(low, glm::min(brush.at, end) - half);
        high = glm::max(high, glm::max(brush.at, end) + half);
        margin = std::max(margin, melt + brush.blend);
    }
    if (low.x > high.x) return {};
    if (glm::any(glm::greaterThan(high - low + 2 * margin, dvec3(max_side))))
        throw BadInput("the sculpture is more than 512 blocks across", "make it in parts");
    const auto bounded = [](dvec3 corner) {
        return block_of(glm::clamp(corner, -1.0 * world_limit, 1.0 * world_limit));
    };
    return {bounded(low - margin), bounded(high + margin)};
}

/// How far each cell of a box is from the nearest that is wanted, as far as `reach`.
class Clearance {
public:
    template <class Wanted>
    Clearance(const Box& box, int reach, Wanted wanted) : box_(box), size_(box.size()) {
        box.for_each([&](BlockPos at) { squares_.push_back(wanted(at) ? 0 : UINT16_MAX); });
        // A square distance is a sum over the axes, so it can be found one axis at a time.
        for (int axis = 0; axis < 3; ++axis) {
            const std::vector<uint16_t> before = squares_;
            box.for_each([&](BlockPos at) {
                int least = before[index_of(at)];
                BlockPos other = at;
                for (other[axis] = std::max(at[axis] - reach, box.low[axis]);
                     least > 0 && other[axis] <= std::min(at[axis] + reach, box.high[axis]); ++other[axis])
                    least = std::min(
                        least, before[index_of(other)] + (other[axis] - at[axis]) * (other[axis] - at[axis]));
                squares_[index_of(at)] = least;
            });
        }
    }

    /// To that cell's surface.
    double at(BlockPos cell) const { return std::sqrt(squares_[index_of(cell)]) - 0.5; }

private:
    size_t index_of(BlockPos at) const {
        const ivec3 local = at - box_.low;
        return (static_cast<size_t>(local.y) * size_.z + local.z) * size_.x + local.x;
    }

    Box box_;
    ivec3 size_;
    std::vector<uint16_t> squares_;
};

}  // namespace

double Brush::distance(dvec3 point) const {
    const dvec3 offset = point - at;
    const double from_axis = glm::length(dvec2(offset.x, offset.z));
    switch (form) {
        case Form::sphere: break;
        case Form::box: {
            const dvec3 excess = glm::abs(offset) - size / 2.0 + radius;
            return outside_by(excess, std::max({excess.x, excess.y, excess.z})) - radius;
        }
        case Form::capsule: {
            const dvec3 along = to - at;
            const double share = glm::dot(offset, along) / std::max(glm::dot(along, along), 1e-12);
            return glm::distance(offset, along * std::clamp(share, 0.0, 1.0)) - radius;
        }
        case Form::cylinder: {
            const dvec2 excess(from_axis - radius, std::abs(offset.y) - size.y / 2);
            return outside_by(excess, std::max(excess.x, excess.y));
        }
        case Form::ring: return glm::length(dvec2(from_axis - radius, offset.y)) - size.y / 2;
    }
    return glm::length(offset) - radius;
}

Edit sculpt(World& world, std::span<const Brush> brushes, BlockState state, double melt) {
    const Box box = reach_of(brushes, melt);
    const bool solid = world.blocks()[state].definition.solid;
    std::optional<Clearance> alike;
    if (melt > 0 && !box.empty())
        alike.emplace(box, static_cast<int>(melt) + 1,
                      [&](BlockPos at) { return world.block_at(at).definition.solid == solid; });

    Edit edit;
    for (int y = box.low.y; y <= box.high.y; ++y) {
        for (int z = box.low.z; z <= box.high.z; ++z) {
            for (BlockPos at(box.low.x, y, z); at.x <= box.high.x;) {
                const double distance = distance_to_all(brushes, dvec3(at) + 0.5);
                const bool melted =
                    alike && alike->at(at) > 0 && smooth_min(distance, alike->at(at), melt) < 0;
                // No surface is nearer than the distance says, so the cells up to it are all alike.
                const int run =
                    static_cast<int>(std::clamp(distance < 0 ? -distance : distance - melt, 1.0, max_side));
                const int end = std::min(at.x + run, box.high.x + 1);
                if (distance >= 0 && !melted) at.x = end;
                for (; at.x < end; ++at.x) edit.add(at, state);
            }
        }
    }
    return edit;
}

}  // namespace gloam
