#include "client/framing.h"

#include <algorithm>
#include <limits>

namespace gloam {
namespace {

/// A world with more columns than this, or more widely spread, is not shown whole.
constexpr size_t max_columns = 1024;
constexpr int max_spread = 48;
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

/// Keeps the columns nearest the middle of them all. Returns whether that is every one.
bool keep_central(std::vector<ColumnPos>& columns) {
    const size_t count = columns.size();
    if (count == 0) return true;
    ColumnPos middle;
    for (const int axis : {0, 1}) {
        std::ranges::sort(columns, {}, [&](ColumnPos column) { return column[axis]; });
        middle[axis] = columns[count / 2][axis];
    }
    const auto sort_by_distance = [&](ColumnPos from) {
        std::ranges::sort(columns, {}, [&](ColumnPos at) {
            return std::tuple(glm::distance(dvec2(at), dvec2(from)), at.x, at.y);
        });
    };
    sort_by_distance(middle);
    middle = columns[0];
    sort_by_distance(middle);
    std::erase_if(columns,
                  [&](ColumnPos at) { return glm::distance(dvec2(at), dvec2(middle)) > max_spread; });
    if (columns.size() > max_columns) columns.resize(max_columns / 2);
    return columns.size() == count;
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

Survey survey_world(World& world, JobPool& pool, bool is_model) {
    std::vector<ColumnPos> columns = world.source()->columns().value_or(std::vector<ColumnPos>());
    Survey survey{.complete = keep_central(columns)};
    std::vector<ColumnLoad> loads(columns.size());
    std::vector<ColumnExtent> measured(columns.size());
    pool.for_each(columns.size(), [&](size_t i) {
        loads[i] = load_whole_column(*world.source(), columns[i]);
        measured[i] = measure(loads[i], is_model);
    });

    PositionMap<ColumnPos, const ColumnExtent*> extents;
    for (size_t i = 0; i < columns.size(); ++i) {
        world.insert(loads[i]);
        survey.blocks.include(measured[i].blocks);
        extents[columns[i]] = &measured[i];
    }
    std::erase_if(columns, [&](ColumnPos column) { return extents[column]->blocks.empty(); });

    for (const ColumnPos column : is_model ? columns : largest_island(columns)) {
        for (const Box& part : extents[column]->parts) {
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

}  // namespace gloam
