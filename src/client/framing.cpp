#include "client/framing.h"

#include <algorithm>
#include <limits>

#include "voxel/column_walk.h"

namespace gloam {
namespace {

/// A world with more columns than this, or more widely spread, is not shown whole.
constexpr size_t max_columns = 1024;
constexpr int max_spread = 96;
/// The share of the picture that the subject fills.
constexpr double fill = 0.92;

struct ColumnExtent {
    Box blocks;
    /// The blocks of each chunk, which fit a model more closely than one box does.
    std::vector<Box> parts;
};

ColumnExtent measure(const ColumnLoad& column, bool is_model) {
    ColumnExtent extent;
    for (const auto& [y, chunk] : column.chunks) {
        const Box cells = chunk->filled_cells();
        if (cells.empty()) continue;
        extent.parts.push_back(cells.moved(origin_of(chunk_in(column.position, y))));
        extent.blocks.include(extent.parts.back());
    }
    if (is_model || extent.blocks.empty()) return extent;
    // Of deep ground, show a little more than the surface.
    constexpr int shown_depth = 24;
    extent.parts = {extent.blocks};
    int lowest = extent.blocks.high.y;
    for (const int32_t height : column.sky->heights)
        if (height != SkyFloor::open) lowest = std::min(lowest, height);
    extent.parts[0].low.y = std::max(extent.blocks.low.y, lowest - shown_depth);
    return extent;
}

/// The middle one, along each axis in turn.
ColumnPos median_of(std::vector<ColumnPos> columns) {
    ColumnPos middle(0);
    for (int axis = 0; axis < 2 && !columns.empty(); ++axis) {
        std::ranges::sort(columns, {}, [&](ColumnPos column) { return column[axis]; });
        middle[axis] = columns[columns.size() / 2][axis];
    }
    return middle;
}

bool fits_one_view(const std::vector<ColumnPos>& columns) {
    Box bounds;
    for (const ColumnPos column : columns) bounds.include(chunk_in(column, 0));
    return columns.size() <= max_columns && std::max(bounds.size().x, bounds.size().z) <= max_spread;
}

/// The highest ground at `near`, or at the nearest stack of the column that has any.
dvec3 landmark_in(const ColumnLoad& column, const Box& blocks, BlockPos near) {
    const BlockPos at = glm::clamp(near, blocks.low, blocks.high);
    const int32_t height = column.sky->heights[layer_cell_of(at)];
    return {at.x + 0.5, height == SkyFloor::open ? blocks.high.y + 1 : height, at.z + 0.5};
}

/// The largest set of columns that touch.
std::vector<ColumnPos> largest_island(const std::vector<ColumnPos>& columns) {
    PositionSet<ColumnPos> unvisited(columns.begin(), columns.end());
    std::vector<ColumnPos> largest;
    for (const ColumnPos start : columns) {
        if (unvisited.erase(start) == 0) continue;
        std::vector<ColumnPos> island{start};
        for (size_t i = 0; i < island.size(); ++i)
            for (int around = 0; around < 9; ++around)
                if (const ColumnPos next = island[i] + ivec2(around % 3, around / 3) - 1;
                    unvisited.erase(next) != 0)
                    island.push_back(next);
        if (island.size() > largest.size()) largest = std::move(island);
    }
    return largest;
}

}  // namespace

Survey survey_world(World& world, JobPool& pool, bool is_model, std::optional<BlockPos> interest) {
    std::vector<ColumnPos> candidates = world.source()->columns().value_or(std::vector<ColumnPos>());
    const BlockPos near = interest.value_or(origin_of(chunk_in(median_of(candidates), 0)) + chunk_side / 2);
    std::ranges::stable_sort(candidates, {}, [&](ColumnPos at) {
        return glm::distance(dvec2(at), dvec2(column_of(chunk_of(near))));
    });

    Survey survey{.complete = fits_one_view(candidates)};
    PositionMap<ColumnPos, ColumnExtent> extents;
    std::vector<ColumnPos> columns;
    const auto read = [&](ColumnPos column) {
        ColumnLoad load = load_whole_column(*world.source(), column, true);
        return std::pair(measure(load, is_model), std::move(load));
    };
    const auto take = [&](const std::vector<std::pair<ColumnExtent, ColumnLoad>>& batch) {
        for (const auto& [extent, load] : batch) {
            if (extent.blocks.empty()) continue;
            if (columns.empty()) survey.landmark = landmark_in(load, extent.blocks, near);
            world.insert(load);
            survey.blocks.include(extent.blocks);
            extents[load.position] = extent;
            columns.push_back(load.position);
        }
    };
    // A large world is read only until something turns up.
    constexpr size_t glance = 32;
    for (std::span<const ColumnPos> rest = candidates; !rest.empty() && columns.empty();) {
        const size_t count = survey.complete ? rest.size() : std::min(glance, rest.size());
        walk_columns(rest.first(count), pool, read, take);
        rest = rest.subspan(count);
    }
    survey.complete =
        survey.complete && dvec3(survey.blocks.high).y - survey.blocks.low.y < max_spread * chunk_side;

    for (const ColumnPos column : is_model ? columns : largest_island(columns)) {
        for (const Box& part : extents[column].parts) {
            survey.subject.include(part);
            for (int corner = 0; corner < 8; ++corner)
                survey.outline.emplace_back(part.low +
                                            part.size() * (ivec3(corner, corner >> 1, corner >> 2) & 1));
        }
    }
    return survey;
}

dvec3 framing_position(const Camera& camera, ivec2 size, const std::vector<dvec3>& points) {
    // Slide each side plane of the view inward until it touches a point. Opposite planes then meet
    // where the camera should be, and the further of the two meetings sets its distance.
    const glm::dmat3 axes = camera.axes();
    const dvec2 spread = camera.spread(size) * fill;
    dvec2 high(-std::numeric_limits<double>::infinity());
    dvec2 low = high;
    for (const dvec3 point : points) {
        const dvec3 at = point * axes;
        high = glm::max(high, dvec2(at) + spread * at.z);
        low = glm::max(low, -dvec2(at) + spread * at.z);
    }
    const dvec2 back = (high + low) / (2.0 * spread);
    return axes * dvec3((high - low) / 2.0, std::max(back.x, back.y));
}

std::pair<dvec3, double> orthographic_frame(const Camera& camera, ivec2 size,
                                            const std::vector<dvec3>& points) {
    const glm::dmat3 axes = camera.axes();
    dvec3 low(std::numeric_limits<double>::infinity());
    dvec3 high = -low;
    for (const dvec3 point : points) {
        low = glm::min(low, point * axes);
        high = glm::max(high, point * axes);
    }
    return {axes * ((low + high) / 2.0), std::max(high.y - low.y, (high.x - low.x) * size.y / size.x) / fill};
}

}  // namespace gloam
