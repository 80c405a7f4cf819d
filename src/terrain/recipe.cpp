#include "terrain/recipe.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/intern.h"
#include "core/text.h"

namespace gloam {
namespace {

using Json = nlohmann::json;

constexpr size_t max_nodes = 512;
constexpr size_t max_materials = 256;

template <class Number>
Number number_in(const Json& table, const char* key, Number low, Number high, Number otherwise) {
    const double value = table.value(key, static_cast<double>(otherwise));
    if (value < low || value > high)
        throw BadInput(fmt::format("{} is {}", key, value),
                       fmt::format("give a number from {} to {}", low, high));
    return static_cast<Number>(value);
}

template <class Enum>
Enum choice_of(std::string_view kind, const std::string& name, const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) reject_name(kind, name, names);
    return static_cast<Enum>(found - names.begin());
}

class Reader {
public:
    TerrainRecipe read(const Json& table) {
        for (const std::string_view name : material_names)
            recipe_.block_names.push_back("base:" + std::string(name));
        for (const Json& node : part(table, "nodes")) add_node(node);
        recipe_.height = level_node(table, "height");
        recipe_.carve = node_in(table, "carve");
        constexpr int most = TerrainRecipe::max_height;
        if (table.contains("sea_level")) recipe_.sea_level = number_in(table, "sea_level", -most, most, 0);
        recipe_.bottom = number_in(table, "bottom", -most, most, -128);
        recipe_.rock = material_of(table.value("rock", "base:stone"));
        recipe_.sea = material_of(table.value("sea", "base:water"));
        for (const Json& biome : part(table, "biomes")) add_biome(biome);
        if (recipe_.biomes.empty()) add_biome(Json::object());
        for (const Json& vein : part(table, "veins"))
            recipe_.veins.push_back({material_of(vein.at("block")), required_node(vein, "where")});
        return std::move(recipe_);
    }

private:
    static const Json& part(const Json& table, const char* key) {
        static const Json nothing = Json::array();
        return table.contains(key) ? table[key] : nothing;
    }

    Material material_of(const std::string& name) {
        const size_t index = intern(recipe_.block_names, name);
        if (index == max_materials)
            throw BadInput("the terrain has more than 200 kinds of block", "use fewer");
        return static_cast<Material>(index);
    }

    /// Nodes are numbered from one, as Lua's lists are.
    size_t required_node(const Json& table, const char* key) const {
        return number_in<size_t>(table, key, 1, recipe_.nodes.size(), 0) - 1;
    }
    std::optional<size_t> node_in(const Json& table, const char* key) const {
        return table.contains(key) ? std::optional(required_node(table, key)) : std::nullopt;
    }
    std::optional<size_t> level_node(const Json& table, const char* key) const {
        const std::optional<size_t> node = node_in(table, key);
        if (node && varies_with_y_[*node])
            throw BadInput(fmt::format("{} depends on y", key),
                           "make it of noise.simplex, and leave noise.perlin and the y of noise.position to "
                           "`carve` and `veins`");
        return node;
    }

    void add_node(const Json& table) {
        using Op = NoiseNode::Op;
        if (recipe_.nodes.size() == max_nodes)
            throw BadInput("the noise has more than 512 steps", "use fewer");
        NoiseNode node{.op = choice_of<Op>("kind of noise", table.at("op"),
                                           {"constant", "x", "y", "z", "simplex", "perlin", "abs", "floor",
                                            "sqrt", "add", "sub", "mul", "div", "min", "max"}),
                       .value = number_in(table, "value", -1e30f, 1e30f, 0.0f)};
        if (node.operands() > 0) node.a = node.b = required_node(table, "a");
        if (node.operands() > 1) node.b = required_node(table, "b");
        const float wavelength = number_in(table, "wavelength", 2.0f, 65536.0f, 64.0f);
        node.noise = {
            .seed = scramble(number_in<uint32_t>(table, "seed", 0, UINT32_MAX, 0)),
            .wavelength = {wavelength, number_in(table, "height", 2.0f, 65536.0f, wavelength), wavelength},
            .octaves = number_in(table, "octaves", 1, 12, 1),
            .gain = number_in(table, "gain", 0.0f, 1.0f, 0.5f)};
        varies_with_y_.push_back(node.operands() > 0 ? varies_with_y_[node.a] || varies_with_y_[node.b]
                                                     : node.op == Op::y || node.op == Op::perlin);
        recipe_.nodes.push_back(node);
    }

    void add_biome(const Json& table) {
        TerrainRecipe::Biome biome{.where = level_node(table, "where"),
                                   .top = material_of(table.value("top", "base:grass_block")),
                                   .under = material_of(table.value("under", "base:dirt")),
                                   .depth = number_in(table, "depth", 0, 256, 3),
                                   .tint = number_in<uint32_t>(table, "tint", 0, 0xffffff, Tints::neutral)};
        const Json& plants = part(table, "plants");
        for (const auto& [name, chance] : plants.items())
            biome.plants.emplace_back(material_of(name), number_in(plants, name.c_str(), 0.0f, 1.0f, 0.0f));
        const Json& trees = part(table, "trees");
        for (const auto& [name, chance] : trees.items())
            biome.trees.emplace_back(
                choice_of<Tree::Kind>("tree", name,
                                      {"oak", "great_oak", "birch", "maple", "cherry", "spruce", "acacia",
                                       "bush", "cactus", "reeds", "boulder"}),
                number_in(trees, name.c_str(), 0.0f, 1.0f, 0.0f));
        recipe_.biomes.push_back(std::move(biome));
    }

    TerrainRecipe recipe_;
    std::vector<bool> varies_with_y_;
};

}  // namespace

TerrainRecipe TerrainRecipe::parse(std::string_view json) {
    try {
        return Reader().read(Json::parse(json));
    } catch (const Json::exception& error) {
        throw BadInput(fmt::format("the terrain's recipe is malformed ({})", error.what()),
                       "make it with terrain.define");
    }
}

}  // namespace gloam
