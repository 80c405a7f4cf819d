#include "rules_api/rules_api.h"

#include <algorithm>

#include "script/script.h"
#include "voxel/block_registry.h"
#include "voxel/light.h"

namespace gloam {
namespace {

struct SideTextures {
    std::string all;
    std::string side;
    std::array<std::string, side_count> each;

    std::array<std::string, side_count> resolve() const {
        std::array<std::string, side_count> names = each;
        for (int i = 0; i < side_count; ++i)
            if (names[i].empty()) names[i] = i == up || i == down || side.empty() ? all : side;
        return names;
    }
};

enum class Axis : uint8_t { x, y, z };

float share(float value) {
    if (value < 0 || value > 1)
        throw BadInput(fmt::format("{} was given", value), "give a number from 0 to 1");
    return value;
}

LightColour light_colour(const std::vector<uint8_t>& levels) {
    if (levels.size() != 3 || std::ranges::max(levels) > max_light)
        throw BadInput("it is not a light", "give red, green and blue, each from 0 to 15, like {15, 12, 8}");
    return {levels[0], levels[1], levels[2]};
}

}  // namespace

template <>
struct script::Lua<Shape> : Choice<Shape> {
    static constexpr std::array names{"none", "cube", "cross", "boxes"};
};

template <>
struct script::Lua<Draw> : Choice<Draw> {
    static constexpr std::array names{"opaque", "cutout", "blend"};
};

template <>
struct script::Lua<Climate> : Choice<Climate> {
    static constexpr std::array names{"none", "grass", "foliage", "water"};
};

template <>
struct script::Lua<Axis> : Choice<Axis> {
    static constexpr std::array names{"x", "y", "z"};
};

template <>
struct script::Lua<ShapeBox> {
    static std::string type(Reference& /*reference*/) { return "number[]"; }
    static ShapeBox read(const Value& value) {
        const std::vector<float> n = Lua<std::vector<float>>::read(value);
        if (n.size() == 6) {
            const ShapeBox box{vec3(n[0], n[1], n[2]) / 16.0f, vec3(n[3], n[4], n[5]) / 16.0f};
            if (glm::clamp(box.low, vec3(0), box.high) == box.low && glm::min(box.high, 1.0f) == box.high)
                return box;
        }
        throw BadInput("it is not a box",
                       "give its low and high corners from 0 to 16, like {0, 0, 0, 16, 8, 16}");
    }
};

template <>
struct script::Lua<SideTextures> : Record<SideTextures> {
    static Fields<SideTextures> fields() {
        Fields<SideTextures> fields("SideTextures",
                                    "A texture's name for each side. The most specific applies.");
        fields.add("all", &SideTextures::all, "Every side.")
            .add("side", &SideTextures::side, "The four upright sides.");
        constexpr std::array names{"east", "west", "top", "bottom", "south", "north"};
        for (int side = 0; side < side_count; ++side)
            fields.add<std::string>(
                names[side], [side](SideTextures& to, std::string name) { to.each[side] = std::move(name); },
                "That side alone.");
        return fields;
    }
};

template <>
struct script::Lua<BlockDefinition> : Record<BlockDefinition> {
    static Fields<BlockDefinition> fields() {
        using B = BlockDefinition;
        return Fields<B>("BlockDefinition",
                         "How a block looks and behaves. By default it is a solid white cube.")
            .add("shape", &B::shape, "A cross is two upright quads, for plants.")
            .add("boxes", &B::boxes,
                 "For the shape `boxes`: each is `{x0, y0, z0, x1, y1, z1}`, in sixteenths.")
            .add<SideTextures>(
                "textures", [](B& to, const SideTextures& given) { to.textures = given.resolve(); },
                "Names given to `textures.define`.")
            .add<Axis>(
                "grain", [](B& to, Axis axis) { to.grain_axis = static_cast<int>(axis); },
                "The axis that the tops of the textures point along, as on a fallen log.")
            .add("tint", &B::tint, "0xRRGGBB, multiplied into the textures.")
            .add("climate", &B::climate,
                 "Which of a place's colours it takes on. An opaque block takes it where it is green.")
            .add("draw", &B::draw, "A cut-out has holes; a blended block is see-through.")
            .add<float>(
                "opacity", [](B& to, float value) { to.opacity = share(value); },
                "0 to 1, for a blended block.")
            .add<float>(
                "metal", [](B& to, float value) { to.metal = share(value); },
                "0 to 1: how much it reflects like metal.")
            .add("joins", &B::joins, "See-through cubes that share this name have no faces between them.")
            .add<std::vector<uint8_t>>(
                "light", [](B& to, const std::vector<uint8_t>& levels) { to.light = light_colour(levels); },
                "The red, green and blue that it shines, each 0 to 15.")
            .add("solid", &B::solid, "Whether it stops bodies.")
            .add("fluid", &B::fluid, "Whether it can be swum in and built into.")
            .add("shades", &B::shades, "Whether it ends direct sky light, as leaves and water do.")
            .add("seals", &B::seals, "Whether it stops all light without being a whole cube, as slabs do.");
    }
};

template <>
struct script::Lua<ImportedLook> : Record<ImportedLook> {
    static Fields<ImportedLook> fields() {
        return Fields<ImportedLook>("ImportedLook", "What an importer makes of a name.")
            .add("definition", &ImportedLook::definition, "How it looks.")
            .add("guessed", &ImportedLook::guessed,
                 "Whether to tell the user that the name was not really known.");
    }
};

void bind_blocks(script::Api& api, BlockRegistry& blocks) {
    api.function("blocks.define", script::Side::rules)
        .doc(
            "Adds one state of a block. The first state of a block is the one that its bare name stands for.")
        .param("name", "`namespace:name`, with any properties in brackets: `base:oak_log[axis=x]`.")
        .param("definition", "How it looks and behaves.")
        .example(
            R"(blocks.define("demo:lamp", { textures = { all = "base:glowstone" }, light = { 4, 9, 15 } }))")
        .bind([&blocks](std::string_view name, const BlockDefinition& definition) {
            blocks.define(name, definition);
        });

    using Properties = std::map<std::string, std::string>;
    using Lookup = std::function<std::optional<ImportedLook>(const std::string&, const Properties&)>;
    api.function("blocks.importer", script::Side::rules)
        .doc("Says how blocks from other programs' files look. The latest importer is asked first.")
        .param("look_up", "Takes a name and its properties, and returns nil to pass.")
        .example(
            "blocks.importer(function(name)\n"
            "    if name == \"mod:ruby_block\" then return { definition = { tint = 0xc02040 } } end\nend)")
        .bind([&blocks](const Lookup& look_up) {
            blocks.add_importer(
                [look_up](const BlockName& name) { return look_up(name.id, name.properties); });
        });
}

void define_base_blocks(BlockRegistry& blocks) {
    script::Api api;
    bind_blocks(api, blocks);
    script::Script(api).require("base.blocks");
}

}  // namespace gloam
