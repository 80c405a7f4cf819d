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
    int64_t count = 0;
    /// What of it belongs in the picture, as boxes that fit more closely than one would.
    std::vector<Box> parts;
};

/// Of deep ground, a picture needs only a little more than the surface.
Box near_surface(const ColumnLoad& column, Box blocks) {
    constexpr int shown_depth = 24;
    int lowest = blocks.high.y;
    for (const int32_t height : column.sky->heights)
        if (height != SkyFloor::open) lowest = std::min(lowest, height);
    blocks.low.y = std::max(blocks.low.y, lowest - shown_depth);
    return blocks;
}

ColumnExtent measure(const ColumnLoad& column, bool is_model) {
    /// A chunk of a world with fewer blocks than this holds only strays.
    constexpr int few = 48;
    ColumnExtent extent;
    for (const auto& [y, chunk] : column.chunks) {
        const int count = chunk->filled_count();
        if (count == 0) continue;
        const BlockPos origin = origin_of(chunk_in(column.position, y));
        const Box cells = chunk->filled_cells().moved(origin);
        extent.blocks.include(cells);
        extent.count += count;
        if (!is_model && count >= few) extent.parts.push_back(cells);
        for (int bar = 0; is_model && bar < 64; ++bar) {
            const ivec3 low(0, bar / 8 * 4, bar % 8 * 4);
            if (const Box part = chunk->filled_cells({low, low + 3}); !part.empty())
                extent.parts.push_back(part.moved(origin));
        }
    }
    const dvec3 size(extent.blocks.size());
    const bool is_ground = static_cast<double>(extent.count) > 0.3 * size.x * size.y * size.z;
    if (!is_model && is_ground) extent.parts = {near_surface(column, extent.blocks)};
    if (extent.parts.empty() && extent.count > 0) extent.parts = {extent.blocks};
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

/// The set of touching columns that holds the most blocks, leaving out columns that hold next to none.
std::vector<ColumnPos> main_island(std::vector<ColumnPos> columns,
                                   const PositionMap<ColumnPos, ColumnExtent>& extents) {
    int64_t fullest = 0;
    for (const ColumnPos column : columns) fullest = std::max(fullest, extents.at(column).count);
    std::erase_if(columns, [&](ColumnPos column) { return extents.at(column).count * 100 < fullest; });

    int64_t most = 0;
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
        int64_t count = 0;
        for (const ColumnPos column : island) count += extents.at(column).count;
        if (count > most) largest = std::move(island);
        most = std::max(most, count);
    }
    return largest;
}

}  // namespace

Survey survey_world(World& world, JobPool& pool, bool is_model, std::optional<BlockPos> interest) {
    std::vector<ColumnPos> candidates = world.source()->finite_columns();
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

    for (const ColumnPos column : is_model ? columns : main_island(columns, extents)) {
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
