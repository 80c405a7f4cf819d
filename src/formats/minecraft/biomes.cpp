#include "formats/minecraft/biomes.h"

#include <algorithm>

#include "core/text.h"

namespace gloam {
namespace {

/// Biomes that look alike: a word in their names, their old numbers, and their colours.
struct Family {
    std::string_view words;
    std::string_view numbers;
    BiomeTints colours;
};

/// The first whose word is in a name applies. The last is the plains.
constexpr auto families = std::to_array<Family>({
    {"cherry meadow", "177", {0xa8d468, 0x9cc858, 0x54a4e8}},
    {"pale_garden", "", {0x788272, 0x868c76, 0x76889c}},
    {"swamp", "6 134", {0x6a7038, 0x6a7038, 0x607a64}},
    {"badlands", "37 38 39 165 166 167", {0x90804c, 0x9c804c, 0x4074e4}},
    {"desert savanna nether crimson warped basalt soul",
     "2 8 17 35 36 130 163 164 170 171 172 173",
     {0xbeb656, 0xaea42c, 0x4074e4}},
    {"jungle mushroom", "14 15 21 22 23 149 151 168 169", {0x5ac83c, 0x34ba10, 0x4074e4}},
    {"dark_forest", "29 157", {0x507a32, 0x5aac30, 0x4074e4}},
    {"frozen snowy ice_spikes grove peaks",
     "10 11 12 13 26 30 31 50 140 158 178 179 180 181",
     {0x80b496, 0x60a07a, 0x3c48cc}},
    {"taiga", "5 19 32 33 133 160 161", {0x86b882, 0x68a464, 0x4074e4}},
    {"windswept stony", "3 20 25 34 131 162", {0x8ab688, 0x6ca26a, 0x4074e4}},
    {"birch", "27 28 155 156", {0x88ba66, 0x6ca840, 0x4074e4}},
    {"forest", "4 18 132", {0x7ac05a, 0x5aac30, 0x4074e4}},
    {"lukewarm", "45 48", {0x8eb870, 0x70a64c, 0x44acf0}},
    {"warm_ocean", "44 47", {0x8eb870, 0x70a64c, 0x44d0ec}},
    {"cold_ocean", "46 49", {0x8eb870, 0x70a64c, 0x3c58d4}},
    {"ocean river", "0 7 24", {0x8eb870, 0x70a64c, 0x4074e4}},
    {"", "", {0x90bc58, 0x76aa30, 0x4074e4}},
});

BiomeTints relative_to_plains(const BiomeTints& colours) {
    BiomeTints tints{};
    for (size_t kind = 0; kind < tints.size(); ++kind) {
        for (const int shift : {0, 8, 16}) {
            // The offset keeps a channel that is faint on the plains from being multiplied out of all
            // measure.
            const uint32_t ratio = 128 * ((colours[kind] >> shift & 255) + 96) /
                                   ((families.back().colours[kind] >> shift & 255) + 96);
            tints[kind] |= std::min(ratio, 255u) << shift;
        }
    }
    return tints;
}

template <class Matches>
BiomeTints first_family(std::string_view Family::* list, Matches matches) {
    const auto* family = std::ranges::find_if(
        families.begin(), families.end() - 1,
        [&](const Family& candidate) { return std::ranges::any_of(split(candidate.*list, ' '), matches); });
    return relative_to_plains(family->colours);
}

}  // namespace

BiomeTints tints_of_biome(std::string_view name) {
    return first_family(&Family::words, [&](std::string_view word) { return name.find(word) != name.npos; });
}

BiomeTints tints_of_biome(int number) {
    static const std::array<BiomeTints, 256> by_number = [] {
        std::array<BiomeTints, 256> table{};
        for (int i = 0; i < 256; ++i)
            table[i] = first_family(&Family::numbers,
                                    [&](std::string_view text) { return parse_number<int>(text) == i; });
        return table;
    }();
    return by_number[number & 255];
}

}  // namespace gloam
