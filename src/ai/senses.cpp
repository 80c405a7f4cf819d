#include "ai/senses.h"

#include "voxel/raycast.h"

namespace gloam {
namespace {

constexpr double muffling_per_block = 4;

}  // namespace

bool is_in_sight(World& world, dvec3 from, dvec3 to) {
    const auto hides = [](const Block& block) {
        return block.definition.solid && (block.definition.draw == Draw::opaque || block.definition.shades);
    };
    return from == to ||
           !raycast(world, from, glm::normalize(to - from), glm::distance(from, to), std::function(hides));
}

double hearing_distance(World& world, dvec3 from, dvec3 to) {
    double distance = glm::distance(from, to);
    const std::function muffles = [&](const Block& block) {
        distance += block.definition.solid ? muffling_per_block : 0;
        return false;
    };
    if (from != to) raycast(world, from, glm::normalize(to - from), distance, muffles);
    return distance;
}

}  // namespace gloam
