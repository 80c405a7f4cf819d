#include "terrain/generator.h"

#include <algorithm>

#include "terrain/sketch.h"
#include "terrain/underground.h"

namespace gloam {
namespace {

// The survey reaches past the column to find the trees that lean into it.
constexpr int margin = 8;
constexpr int survey_side = chunk_side + 2 * margin;
static_assert(margin > Tree::max_radius && margin % Tree::plot_side == 0);

constexpr int soil_depth = 4;
constexpr int cave_roof_thickness = 7;
/// The mouth of a cave may be seen into for this far.
constexpr int mouth_depth = 8;

template <class T>
using Layer = std::array<T, chunk_area>;

/// What all columns of one world share.
struct Recipe {
    uint64_t seed;
    const BlockRegistry& blocks;
    std::vector<BlockState> palette;
    /// Below the caves there is only rock and ore, without end. A few chunks of it, picked at
    /// random, serve for all: they cost neither time nor memory until they are dug into.
    std::array<ChunkRef, 64> depths;
};

class TerrainColumn : public ColumnReader {
public:
    TerrainColumn(const Recipe& recipe, ColumnPos column)
        : recipe_(recipe), seed_(recipe.seed), column_(column) {
        const BlockPos corner = origin_of(chunk_in(column, 0)) - ivec3(margin, 0, margin);
        const std::vector<Site> sites =
            survey_landscape(seed_, {.origin = corner, .size = {survey_side, 1, survey_side}});
        Random random(seed_, corner);
        for (int i = 0; i < chunk_area; ++i)
            plan_stack(i, sites[(i / chunk_side + margin) * survey_side + i % chunk_side + margin], random);
        plan_trees(corner, sites);
        for (const Site& site : sites)
            lowest_near_ = std::min(lowest_near_, site.height - static_cast<int>(site.crag));
        for (int i = 0; i < Tints::side * Tints::side; ++i) {
            const ivec2 middle =
                ivec2(i % Tints::side, i / Tints::side) * Tints::spacing + margin + Tints::spacing / 2;
            tints_->samples[i] = tints_of(sites[middle.y * survey_side + middle.x]);
        }
    }

    ChunkSpan span() const override { return {INT_MIN >> chunk_shift, top_ >> chunk_shift}; }

    ChunkSpan solid(bool but_for_caves) const override {
        return {span().low,
                ((but_for_caves ? lowest_near_ - mouth_depth : cave_bottom - 1) >> chunk_shift) - 1};
    }
    std::shared_ptr<const Tints> tints() const override { return tints_; }

    ChunkRef chunk(int y) override {
        ChunkDraft draft;
        draft.box = blocks_of(chunk_in(column_, y));
        if (draft.box.high.y < cave_bottom)
            return recipe_.depths[Random(seed_, draft.box.low).bits() % recipe_.depths.size()];
        if (draft.box.high.y < lowest_soil_)
            for (int layer = 0; layer < chunk_side; ++layer)
                std::fill_n(&draft.cells[static_cast<size_t>(layer) * chunk_area], chunk_area,
                            rock_at(draft.box.low.y + layer));
        else
            lay_ground(draft);
        carve_caves(seed_, cave_roofs_, draft);
        add_ores(seed_, draft);
        if (draft.box.high.y >= lowest_soil_) add_vegetation(draft);
        return std::make_shared<Chunk>(draft.cells, recipe_.palette, recipe_.blocks);
    }

private:
    static Material rock_at(int y) { return y < deepslate_level ? material("deepslate") : material("stone"); }

    void plan_stack(int i, const Site& site, Random& random) {
        const auto height = static_cast<float>(site.height);
        const Soil soil = soil_of(site);
        heights_[i] = height;
        crags_[i] = site.crag;
        tops_[i] = soil.top;
        unders_[i] = soil.under;
        sea_surfaces_[i] = site.frozen ? material("ice") : material("water");
        plants_[i] = site.firm() ? plant_on(site, random) : material("air");
        cave_roofs_[i] = site.cave_mouth ? height + site.crag : height - site.crag - cave_roof_thickness;

        const int reach = static_cast<int>(site.crag) + 1;
        craggy_ = craggy_ || site.crag > 0;
        top_ = std::max(top_, site.height + reach);
        lowest_soil_ = std::min(lowest_soil_, site.height - reach - soil_depth);
    }

    void plan_trees(BlockPos corner, const std::vector<Site>& sites) {
        const Box near = Box{ivec3(margin), ivec3(margin + chunk_side - 1)}.grown(Tree::max_radius);
        for (int z = 0; z < survey_side; z += Tree::plot_side) {
            for (int x = 0; x < survey_side; x += Tree::plot_side) {
                Random random(seed_ + 1, corner + ivec3(x, 0, z));
                const ivec3 spot = random.between({x, margin, z},
                                                  {x + Tree::plot_side - 2, margin, z + Tree::plot_side - 2});
                if (!near.contains(spot)) continue;
                const Site& site = sites[spot.z * survey_side + spot.x];
                const std::optional<Tree::Kind> kind = tree_on(site, random);
                if (!kind) continue;
                trees_.push_back({*kind, {corner.x + spot.x, site.height, corner.z + spot.z}, random.bits()});
                top_ = std::max(top_, site.height + Tree::max_height);
            }
        }
    }

    /// Works down from a little above the chunk, counting how deep each cell lies under open air.
    void lay_ground(ChunkDraft& draft) const {
        constexpr int layers = chunk_side + soil_depth;
        static thread_local std::vector<float> noise(size_t{layers} * chunk_area);
        if (craggy_)
            perlin({.seed = seed_, .wavelength = {26, 13, 26}, .octaves = 2, .gain = 0.35f},
                   {.origin = draft.box.low, .size = {chunk_side, layers, chunk_side}}, noise);

        Layer<uint8_t> depths{};
        for (int layer = layers - 1; layer >= 0; --layer) {
            const int y = draft.box.low.y + layer;
            const float* push = &noise[static_cast<size_t>(layer) * chunk_area];
            for (int i = 0; i < chunk_area; ++i) {
                const float ground =
                    heights_[i] + crags_[i] * std::min(std::max(1.6f * push[i], -1.0f), 1.0f);
                depths[i] = static_cast<float>(y) < ground ? depths[i] + 1 : 0;
            }
            if (layer < chunk_side)
                lay_layer(y, depths, &draft.cells[static_cast<size_t>(layer) * chunk_area]);
        }
    }

    void lay_layer(int y, const Layer<uint8_t>& depths, Material* __restrict cells) const {
        Layer<Material> open = sea_surfaces_;
        if (y != sea_level - 1) open.fill(y < sea_level ? material("water") : material("air"));
        const Material rock = rock_at(y);
        for (int i = 0; i < chunk_area; ++i) {
            const Material above = open[i];
            const Material top = tops_[i];
            const Material under = unders_[i];
            const Material buried = depths[i] <= soil_depth ? under : rock;
            const Material ground = depths[i] == 1 ? top : buried;
            cells[i] = depths[i] == 0 ? above : ground;
        }
    }

    void add_vegetation(ChunkDraft& draft) const {
        for (int i = 0; i < chunk_area; ++i) {
            if (plants_[i] == material("air")) continue;
            const BlockPos at(draft.box.low.x + i % chunk_side, heights_[i],
                              draft.box.low.z + i / chunk_side);
            draft.replace(at, plants_[i], [](Material old) { return old == material("air"); });
        }
        for (const Tree& tree : trees_) grow_tree(tree, draft);
    }

    const Recipe& recipe_;
    uint64_t seed_;
    ColumnPos column_;
    Layer<float> heights_{}, crags_{}, cave_roofs_{};
    Layer<Material> tops_{}, unders_{}, sea_surfaces_{}, plants_{};
    std::vector<Tree> trees_;
    std::shared_ptr<Tints> tints_ = std::make_shared<Tints>();
    int top_ = sea_level - 1;
    int lowest_soil_ = sea_level - 1;
    int lowest_near_ = sea_level;
    bool craggy_ = false;
};

class Terrain : public ChunkSource {
public:
    Terrain(uint64_t seed, const BlockRegistry& blocks) : recipe_{seed, blocks} {
        for (const std::string_view name : material_names)
            recipe_.palette.push_back(blocks.named("base:" + std::string(name)));
        ChunkDraft draft;
        for (size_t i = 0; i < recipe_.depths.size(); ++i) {
            draft.box = blocks_of(ChunkPos(i, (cave_bottom >> chunk_shift) - 1, 0));
            draft.cells.fill(material("deepslate"));
            add_ores(seed, draft);
            recipe_.depths[i] = std::make_shared<Chunk>(draft.cells, recipe_.palette, blocks);
        }
    }

    std::unique_ptr<ColumnReader> open(ColumnPos column) const override {
        return std::make_unique<TerrainColumn>(recipe_, column);
    }
    std::optional<std::vector<ColumnPos>> columns() const override { return std::nullopt; }

    std::shared_ptr<Tile> sketch(const TilePos& position) const override {
        Sketch sketch(position);
        sketch.rock = material("stone");
        sketch.sea_level = sea_level;
        const std::vector<Site> sites = survey_landscape(recipe_.seed, sketch.grid);
        sketch.lowest = std::ranges::min(sites, {}, &Site::height).height;
        Random random(recipe_.seed, sketch.grid.origin);
        for (int i = 0; i < chunk_area; ++i) {
            const Site& site = sites[Sketch::sample_of(i)];
            FarStack& stack = sketch.stacks[i] = {site.height, soil_of(site).top, material("water"),
                                                  site.frozen ? material("ice") : material("water")};
            for (int plot = 0; plot < sketch.plots() && !stack.tree; ++plot)
                stack.tree = tree_on(site, random);
        }
        for (int i = 0; i < Tints::side * Tints::side; ++i)
            sketch.tints->samples[i] = tints_of(sites[Sketch::sample_of_tint(i)]);
        return sketch.finish(recipe_.palette, recipe_.blocks);
    }

private:
    Recipe recipe_;
};

}  // namespace

std::shared_ptr<const ChunkSource> generated_terrain(uint64_t seed, const BlockRegistry& blocks) {
    return std::make_shared<Terrain>(seed, blocks);
}

}  // namespace gloam
