#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gloam {

/// For grass, foliage and water, as in Tints. Plains, and any biome that is not known, are neutral.
using BiomeTints = std::array<uint32_t, 3>;

BiomeTints tints_of_biome(std::string_view name);
/// By the number that it had before 1.18.
BiomeTints tints_of_biome(int number);

}  // namespace gloam
