#include "terrain/trees.h"

#include <algorithm>

namespace gloam {
namespace {

using Kind = Tree::Kind;

/// Whether `old` is air, or a plant from `first` on. A recipe's own materials follow the plants.
bool gives_way(Material old, Material first) {
    return old == material("air") || (old >= first && old < material_names.size());
}

/// Draws shapes relative to a tree's root. The random numbers that it uses never depend on the chunk.
class Gardener {
public:
    Gardener(const Tree& tree, ChunkDraft& chunk) : root_(tree.root), chunk_(chunk), random_(tree.seed) {}

    void broadleaf(Material log, Material leaves, int height, vec3 radii) {
        height += random_.between(0, 2);
        crown({0, height, 0}, radii, leaves);
        limb(ivec3(0), {0, height - 1, 0}, log);
    }

    /// A trunk that forks into limbs, each with its own crown.
    void spreading(Material log, Material leaves, int height, int limbs, vec3 radii) {
        constexpr std::array<ivec2, 6> ways{{{3, 0}, {-2, 2}, {-1, -3}, {1, 3}, {-3, -1}, {2, -2}}};
        height += random_.between(0, 2);
        const ivec3 fork(0, height - 4, 0);
        limb(ivec3(0), {0, height, 0}, log);
        crown({0, height + 1, 0}, radii, leaves);
        const int first = random_.between(0, 5);
        for (int i = 0; i < limbs; ++i) {
            const ivec2 way = ways[(first + i) % ways.size()];
            const ivec3 tip(way.x, height - random_.between(0, 2), way.y);
            limb(fork, tip, log);
            crown(tip, radii, leaves);
        }
    }

    void conifer() {
        const int height = random_.between(8, 15);
        const int skirt = random_.between(2, 3);
        for (int y = skirt; y <= height; ++y) {
            const float taper = static_cast<float>(height - y) / static_cast<float>(height - skirt);
            const float radius = 0.7f + taper * ((height - y) % 2 == 0 ? 2.9f : 1.5f);
            crown({0, y, 0}, {radius, 0.9f, radius}, material("spruce_leaves"));
        }
        crown({0, height + 1, 0}, vec3(0.5f), material("spruce_leaves"));
        limb(ivec3(0), {0, height - 2, 0}, material("spruce_log"));
    }

    void stalk(Material stem) { limb(ivec3(0), {0, random_.between(1, 3), 0}, stem); }

    /// An ellipsoid with a ragged skin.
    void crown(ivec3 centre, vec3 radii, Material with) {
        const uint64_t seed = random_.bits();
        const ivec3 middle = root_ + centre;
        const vec3 scale = 1.0f / radii;
        Box{middle - ivec3(radii), middle + ivec3(radii)}.intersection(chunk_.box).for_each([&](BlockPos at) {
            const vec3 offset = vec3(at - middle) * scale;
            const float distance = glm::dot(offset, offset);
            if (distance > 1 || (distance > 0.75f && Random(seed, at).chance(0.3f))) return;
            chunk_.replace(at, with, [](Material old) { return gives_way(old, material("short_grass")); });
        });
    }

private:
    void limb(ivec3 from, ivec3 to, Material with) {
        const ivec3 along = to - from;
        const int steps = std::max({std::abs(along.x), std::abs(along.y), std::abs(along.z), 1});
        for (int i = 0; i <= steps; ++i)
            chunk_.replace(root_ + from + along * i / steps, with,
                           [](Material old) { return gives_way(old, material("oak_leaves")); });
    }

    BlockPos root_;
    ChunkDraft& chunk_;
    Random random_;
};

struct Odds {
    Biome biome;
    Kind kind;
    float chance;
};

constexpr auto odds = std::to_array<Odds>({
    {Biome::plains, Kind::oak, 0.012f},         {Biome::plains, Kind::great_oak, 0.004f},
    {Biome::plains, Kind::bush, 0.008f},        {Biome::plains, Kind::boulder, 0.001f},
    {Biome::forest, Kind::oak, 0.22f},          {Biome::forest, Kind::great_oak, 0.04f},
    {Biome::forest, Kind::birch, 0.04f},        {Biome::forest, Kind::bush, 0.03f},
    {Biome::birch_forest, Kind::birch, 0.26f},  {Biome::birch_forest, Kind::oak, 0.03f},
    {Biome::autumn_forest, Kind::maple, 0.16f}, {Biome::autumn_forest, Kind::birch, 0.07f},
    {Biome::autumn_forest, Kind::oak, 0.04f},   {Biome::cherry_grove, Kind::cherry, 0.08f},
    {Biome::taiga, Kind::spruce, 0.24f},        {Biome::taiga, Kind::boulder, 0.01f},
    {Biome::snowy_taiga, Kind::spruce, 0.11f},  {Biome::savanna, Kind::acacia, 0.02f},
    {Biome::desert, Kind::cactus, 0.025f},
});

}  // namespace

std::optional<Tree::Kind> tree_on(const Site& site, Random& random) {
    if (!site.firm()) return std::nullopt;
    float roll = random.unit();
    if (site.biome == Biome::beach && site.height == sea_level && !site.frozen && roll < 0.12f)
        return Kind::reeds;
    for (const Odds& entry : odds) {
        if (entry.biome != site.biome) continue;
        if (roll < entry.chance) return entry.kind;
        roll -= entry.chance;
    }
    return std::nullopt;
}

std::optional<Canopy> canopy_of(Kind kind) {
    switch (kind) {
        case Kind::oak: return Canopy{material("oak_leaves"), 7};
        case Kind::great_oak: return Canopy{material("oak_leaves"), 10};
        case Kind::birch: return Canopy{material("birch_leaves"), 9};
        case Kind::maple: return Canopy{material("maple_leaves"), 8};
        case Kind::cherry: return Canopy{material("cherry_leaves"), 8};
        case Kind::spruce: return Canopy{material("spruce_leaves"), 7};
        case Kind::acacia: return Canopy{material("acacia_leaves"), 7};
        default: return std::nullopt;
    }
}

void grow_tree(const Tree& tree, ChunkDraft& chunk) {
    Gardener draw(tree, chunk);
    switch (tree.kind) {
        case Kind::oak:
            return draw.broadleaf(material("oak_log"), material("oak_leaves"), 4, {3.5f, 2.7f, 3.5f});
        case Kind::birch:
            return draw.broadleaf(material("birch_log"), material("birch_leaves"), 6, {2.7f, 3.7f, 2.7f});
        case Kind::maple:
            return draw.broadleaf(material("oak_log"), material("maple_leaves"), 5, {3.5f, 3.4f, 3.5f});
        case Kind::great_oak:
            return draw.spreading(material("oak_log"), material("oak_leaves"), 7, 5, {3.6f, 2.7f, 3.6f});
        case Kind::cherry:
            return draw.spreading(material("cherry_log"), material("cherry_leaves"), 6, 3,
                                  {3.1f, 1.9f, 3.1f});
        case Kind::acacia:
            return draw.spreading(material("acacia_log"), material("acacia_leaves"), 6, 2,
                                  {3.3f, 1.1f, 3.3f});
        case Kind::spruce: return draw.conifer();
        case Kind::bush: return draw.crown(ivec3(0), {1.7f, 1.3f, 1.7f}, material("oak_leaves"));
        case Kind::boulder: return draw.crown(ivec3(0), {1.8f, 1.6f, 1.8f}, material("mossy_cobblestone"));
        case Kind::cactus: return draw.stalk(material("cactus"));
        case Kind::reeds: return draw.stalk(material("sugar_cane"));
    }
}

}  // namespace gloam
