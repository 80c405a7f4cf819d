#pragma once

#include <span>
#include <vector>

#include "core/math.h"

namespace gloam {

inline constexpr size_t max_route_stops = 10'000;

/// The order of a short closed tour, from the first stop. The same stops always give the same order.
///
/// It starts by going to the nearest stop each time. Then it swaps pairs of edges and moves short runs of
/// stops until neither helps, and restarts that search from small jolts, keeping those that end better.
std::vector<int> short_route(std::span<const dvec3> stops);

}  // namespace gloam
