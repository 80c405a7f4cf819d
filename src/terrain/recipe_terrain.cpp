#include <algorithm>
#include <ranges>

#include "terrain/recipe.h"
#include "terrain/sketch.h"

namespace gloam {
namespace {

// The survey reaches past the column to find the trees that lean into it.
constexpr int margin = 8;
constexpr int survey_side = chunk_side + 2 * margin;

/// What all columns of one world share.
struct Landscaping {
    TerrainRecipe recipe;
    uint64_t seed;
    const BlockRegistry& blocks;
    std::vector<BlockState> palette;
};

template <class T>
std::optional<T> pick(const std::vector<std::pair<T, float>>& chances, Random& random) {
    float roll = random.unit();
    for (const auto& [thing, chance] : chances) {
        roll -= chance;
        if (roll < 0) return thing;
    }
    return std::nullopt;
}

struct Stack {
    int height;  ///< The y just above the ground.
    const TerrainRecipe::Biome* biome;

    bool is_dry(const TerrainRecipe& recipe) const {
        return height > recipe.bottom && height >= recipe.sea_level.value_or(INT_MIN);
    }
    Material top(const TerrainRecipe& recipe) const {
        return height < recipe.sea_level.value_or(INT_MIN) ? biome->under : biome->top;
    }
};

std::vector<Stack> survey_stacks(const Landscaping& shared, const NoiseGrid& grid) {
    const TerrainRecipe& recipe = shared.recipe;
    NoiseSampler noise(recipe.nodes, shared.seed, grid);
    std::vector<Stack> stacks(grid.count(), {recipe.bottom, &recipe.biomes.back()});
    // The first biome that claims a place has it, so the last is laid first.
    for (const TerrainRecipe::Biome& biome : std::views::reverse(recipe.biomes)) {
        const std::span<const float> claim =
            biome.where ? noise.layer(*biome.where) : std::span<const float>();
        for (size_t i = 0; i < stacks.size(); ++i)
            if (claim.empty() || claim[i] > 0) stacks[i].biome = &biome;
    }
    const std::span<const float> heights =
        recipe.height ? noise.layer(*recipe.height) : std::span<const float>();
    for (size_t i = 0; i < heights.size(); ++i)
        if (heights[i] > static_cast<float>(recipe.bottom))
            stacks[i].height =
                static_cast<int>(std::ceil(std::min<float>(heights[i], TerrainRecipe::max_height)));
    return stacks;
}

class RecipeColumn : public ColumnReader {
public:
    RecipeColumn(const Landscaping& shared, ColumnPos column)
        : shared_(shared),
          recipe_(shared.recipe),
          column_(column),
          corner_(origin_of(chunk_in(column, 0)) - ivec3(margin, 0, margin)) {
        survey();
        plan_trees();
        for (int i = 0; i < Tints::side * Tints::side; ++i) {
            const ivec3 middle =
                ivec3(i % Tints::side, 0, i / Tints::side) * Tints::spacing + Tints::spacing / 2;
            const uint32_t tint = stack_at(middle).biome->tint;
            tints_->samples[i] = {tint, tint, Tints::neutral};
        }
    }

    ChunkSpan span() const override {
        return top_ < recipe_.bottom ? ChunkSpan{}
                                     : ChunkSpan{recipe_.bottom >> chunk_shift, top_ >> chunk_shift};
    }
    ChunkSpan solid(bool /*but_for_caves*/) const override {
        const auto is_hollow = [&](Material material) {
            return shared_.blocks[shared_.palette[material]].group != Group::cubes;
        };
        if (recipe_.carve || is_hollow(recipe_.rock) ||
            std::ranges::any_of(recipe_.veins, is_hollow, &TerrainRecipe::Vein::block))
            return {};
        int lowest = INT_MAX;
        for (const Stack& stack : stacks_) lowest = std::min(lowest, stack.height - 2 - stack.biome->depth);
        return {(recipe_.bottom >> chunk_shift) + 1, (lowest >> chunk_shift) - 1};
    }
    std::shared_ptr<const Tints> tints() const override { return tints_; }

    ChunkRef chunk(int y) override {
        ChunkDraft draft;
        draft.box = blocks_of(chunk_in(column_, y));
        NoiseSampler noise(recipe_.nodes, shared_.seed, {.origin = draft.box.low, .size = ivec3(chunk_side)});
        for (int layer = 0; layer < chunk_side; ++layer)
            lay_layer(noise, layer, draft.box.low.y + layer,
                      &draft.cells[static_cast<size_t>(layer) * chunk_area]);
        for (const Tree& tree : trees_) grow_tree(tree, draft);
        add_plants(draft, noise);
        return std::make_shared<Chunk>(draft.cells, shared_.palette, shared_.blocks);
    }

private:
    /// `at` counts from the column's corner.
    const Stack& stack_at(ivec3 at) const { return stacks_[(at.z + margin) * survey_side + at.x + margin]; }
    int sea_level() const { return recipe_.sea_level.value_or(INT_MIN); }

    void survey() {
        stacks_ = survey_stacks(shared_, {.origin = corner_, .size = {survey_side, 1, survey_side}});
        top_ = recipe_.sea_level.value_or(recipe_.bottom) - 1;
        for (int i = 0; i < chunk_area; ++i) {
            const Stack& stack = stack_at(cell_position(i));
            heights_[i] = stack.height;
            soil_from_[i] = stack.height - 1 - stack.biome->depth;
            tops_[i] = stack.top(recipe_);
            unders_[i] = stack.biome->under;
            if (stack.height > recipe_.bottom) top_ = std::max(top_, stack.height);
        }
    }

    bool is_carved(BlockPos at) const {
        return recipe_.carve &&
               NoiseSampler(recipe_.nodes, shared_.seed, {.origin = at}).layer(*recipe_.carve)[0] > 0;
    }

    void plan_trees() {
        for (int z = 0; z < survey_side; z += Tree::plot_side) {
            for (int x = 0; x < survey_side; x += Tree::plot_side) {
                Random random(shared_.seed + 1, corner_ + ivec3(x, 0, z));
                const ivec3 spot =
                    random.between({x, 0, z}, {x + Tree::plot_side - 2, 0, z + Tree::plot_side - 2});
                const Stack& stack = stacks_[spot.z * survey_side + spot.x];
                const std::optional<Tree::Kind> kind = pick(stack.biome->trees, random);
                const BlockPos root = corner_ + ivec3(spot.x, stack.height, spot.z);
                if (!kind || !stack.is_dry(recipe_) || is_carved(root + normal_of(down))) continue;
                trees_.push_back({*kind, root, random.bits()});
                top_ = std::max(top_, stack.height + Tree::max_height);
            }
        }
    }

    void lay_layer(NoiseSampler& noise, int layer, int y, Material* __restrict cells) const {
        const Material rock = recipe_.rock;
        const Material open = y < sea_level() ? recipe_.sea : material("air");
        std::fill_n(cells, chunk_area, y < recipe_.bottom ? material("air") : rock);
        if (y < recipe_.bottom) return;
        const auto paint = [&](size_t node, Material with) {
            const float* where = noise.layer(node, layer).data();
            for (int i = 0; i < chunk_area; ++i) cells[i] = where[i] > 0 ? with : cells[i];
        };
        for (const TerrainRecipe::Vein& vein : recipe_.veins) paint(vein.where, vein.block);
        for (int i = 0; i < chunk_area; ++i) {
            const Material top = tops_[i];
            const Material under = unders_[i];
            const Material soil = y == heights_[i] - 1 ? top : under;
            cells[i] = y >= soil_from_[i] ? soil : cells[i];
        }
        if (recipe_.carve) paint(*recipe_.carve, material("air"));
        for (int i = 0; i < chunk_area; ++i) cells[i] = y >= heights_[i] ? open : cells[i];
    }

    void add_plants(ChunkDraft& draft, NoiseSampler& noise) const {
        for (int i = 0; i < chunk_area; ++i) {
            const Stack& stack = stack_at(cell_position(i));
            const int layer = stack.height - draft.box.low.y;
            if (layer < 0 || layer >= chunk_side || !stack.is_dry(recipe_)) continue;
            const BlockPos at = draft.box.low + cell_position(i) + ivec3(0, layer, 0);
            Random random(shared_.seed, at);
            const std::optional<Material> plant = pick(stack.biome->plants, random);
            if (!plant) continue;
            const bool carved = layer > 0 && recipe_.carve ? noise.layer(*recipe_.carve, layer - 1)[i] > 0
                                                           : is_carved(at + normal_of(down));
            if (!carved) draft.replace(at, *plant, [](Material old) { return old == material("air"); });
        }
    }

    const Landscaping& shared_;
    const TerrainRecipe& recipe_;
    ColumnPos column_;
    BlockPos corner_;
    std::vector<Stack> stacks_;
    std::array<int, chunk_area> heights_{}, soil_from_{};
    std::array<Material, chunk_area> tops_{}, unders_{};
    std::vector<Tree> trees_;
    std::shared_ptr<Tints> tints_ = std::make_shared<Tints>();
    int top_ = 0;
};

class RecipeTerrain : public ChunkSource {
public:
    RecipeTerrain(TerrainRecipe recipe, uint64_t seed, BlockRegistry& blocks)
        : shared_{std::move(recipe), seed, blocks} {
        for (const std::string& text : shared_.recipe.block_names) {
            const BlockName name = BlockName::parse(text);
            const std::optional<BlockState> defined = blocks.nearest_state(name);
            shared_.palette.push_back(defined ? *defined : blocks.import(name));
        }
    }

    std::unique_ptr<ColumnReader> open(ColumnPos column) const override {
        return std::make_unique<RecipeColumn>(shared_, column);
    }
    std::optional<std::vector<ColumnPos>> columns() const override { return std::nullopt; }

    std::shared_ptr<Tile> sketch(const TilePos& position) const override {
        const TerrainRecipe& recipe = shared_.recipe;
        Sketch sketch(position);
        sketch.rock = recipe.rock;
        sketch.sea_level = recipe.sea_level.value_or(INT_MIN);
        sketch.bottom = recipe.bottom;
        const std::vector<Stack> stacks = survey_stacks(shared_, sketch.grid);
        sketch.lowest = std::ranges::min(stacks, {}, &Stack::height).height;
        Random random(shared_.seed, sketch.grid.origin);
        for (int i = 0; i < chunk_area; ++i) {
            const Stack& stack = stacks[Sketch::sample_of(i)];
            FarStack& far = sketch.stacks[i] = {stack.height, stack.top(recipe), recipe.sea, recipe.sea};
            for (int plot = 0; plot < sketch.plots() && !far.tree && stack.is_dry(recipe); ++plot)
                far.tree = pick(stack.biome->trees, random);
        }
        for (int i = 0; i < Tints::side * Tints::side; ++i) {
            const uint32_t tint = stacks[Sketch::sample_of_tint(i)].biome->tint;
            sketch.tints->samples[i] = {tint, tint, Tints::neutral};
        }
        if (recipe.carve) sketch.carve = [&](const NoiseGrid& grid, CellBytes& cells) { carve(grid, cells); };
        return sketch.finish(shared_.palette, shared_.blocks);
    }

private:
    void carve(const NoiseGrid& grid, CellBytes& cells) const {
        const TerrainRecipe& recipe = shared_.recipe;
        NoiseSampler noise(recipe.nodes, shared_.seed, grid);
        for (int y = 0; y < chunk_side && recipe.carve; ++y) {
            const std::span<const float> hollow = noise.layer(*recipe.carve, y);
            for (int i = 0; i < chunk_area; ++i)
                if (Material& cell = cells[y * chunk_area + i]; hollow[i] > 0 && cell != recipe.sea)
                    cell = material("air");
        }
    }

    Landscaping shared_;
};

}  // namespace

std::shared_ptr<const ChunkSource> recipe_terrain(TerrainRecipe recipe, uint64_t seed,
                                                  BlockRegistry& blocks) {
    return std::make_shared<RecipeTerrain>(std::move(recipe), seed, blocks);
}

}  // namespace gloam
