#include "rules_api/rules_api.h"

#include <algorithm>

#include "assets/content.h"
#include "script/script.h"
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

int brightest(const Block& block) {
    const ivec3 levels(block.definition.light);
    return std::max({levels.x, levels.y, levels.z});
}

LightColour light_colour(const std::vector<uint8_t>& levels) {
    if (levels.size() != 3 || std::ranges::max(levels) > max_light)
        throw BadInput("it is not a light", "give red, green and blue, each from 0 to 15, like {15, 12, 8}");
    return {levels[0], levels[1], levels[2]};
}

}  // namespace

template <>
struct script::Lua<Shape> : Choice<Shape> {
    static constexpr std::array names{"none", "cube", "cross", "parts"};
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
struct script::Lua<gloam::Side> : Choice<gloam::Side> {
    static constexpr std::array names{"east", "west", "up", "down", "south", "north"};
};

namespace {

/// `count` points, from a list of sixteenths that may reach one block beyond their own.
std::vector<vec3> points(const std::vector<float>& numbers, size_t count, const char* example) {
    if (numbers.size() != 3 * count || std::ranges::min(numbers) < -16 || std::ranges::max(numbers) > 32)
        throw BadInput("its numbers are wrong",
                       fmt::format("give {}, each from -16 to 32, like {}", 3 * count, example));
    std::vector<vec3> found;
    for (size_t i = 0; i < numbers.size(); i += 3)
        found.push_back(vec3(numbers[i], numbers[i + 1], numbers[i + 2]) / 16.0f);
    return found;
}

template <class Part>
script::Fields<Part> part_fields(std::string name, std::string doc) {
    return script::Fields<Part>(std::move(name), std::move(doc), true)
        .add("texture", &PartLook::texture, "In place of the block's.")
        .template add<uint32_t>(
            "tint", [](Part& to, uint32_t tint) { to.tint = tint; }, "In place of the block's.");
}

}  // namespace

template <>
struct script::Lua<BoxPart> : Record<BoxPart> {
    static Fields<BoxPart> fields() {
        return part_fields<BoxPart>(
                   "Box",
                   "`{x0, y0, z0, x1, y1, z1}`, in sixteenths from 0 to 16. With no thickness it is a sheet.")
            .add<std::vector<float>>(
                "shift",
                [](BoxPart& to, const std::vector<float>& by) { to.shift = points(by, 1, "{0, 16, 0}")[0]; },
                "Moves it, textures and all, by at most 16.")
            .add<gloam::Side>(
                "when", [](BoxPart& to, gloam::Side side) { to.when = side; },
                "It shows only if the block on this side has the same `joins` or, for a solid block, is "
                "whole.");
    }
    static BoxPart read(const Value& value) {
        BoxPart part = Record::read(value);
        const std::vector<vec3> ends =
            points(Lua<std::vector<float>>::read(value), 2, "{0, 0, 0, 16, 8, 16}");
        if (glm::clamp(ends[0], vec3(0), ends[1]) != ends[0] || glm::min(ends[1], 1.0f) != ends[1] ||
            glm::min(part.shift, 1.0f) != part.shift)
            throw BadInput("it is not a box", "give its low corner and then its high one, from 0 to 16");
        part.box = {ends[0], ends[1]};
        return part;
    }
};

template <>
struct script::Lua<QuadPart> : Record<QuadPart> {
    static Fields<QuadPart> fields() {
        return part_fields<QuadPart>("Quad", "A two-sided sheet: x, y and z of four corners in sixteenths, "
                                             "anticlockwise from its texture's lower left.");
    }
    static QuadPart read(const Value& value) {
        QuadPart part = Record::read(value);
        std::ranges::copy(
            points(Lua<std::vector<float>>::read(value), 4, "{0, 0, 8, 16, 0, 8, 16, 16, 8, 0, 16, 8}"),
            part.corners.begin());
        return part;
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
            .add("boxes", &B::boxes, "For the shape `parts`.")
            .add("quads", &B::quads, "For the shape `parts`.")
            .add<SideTextures>(
                "textures", [](B& to, const SideTextures& given) { to.textures = given.resolve(); },
                "Names given to `textures.define`, or the game's own `.png` files.")
            .add<Axis>(
                "grain", [](B& to, Axis axis) { to.grain_axis = static_cast<int>(axis); },
                "The axis that the tops of the textures point along, as on a fallen log.")
            .add("tint", &B::tint, "0xRRGGBB, multiplied into the textures.")
            .add("climate", &B::climate,
                 "Which of a place's colours it takes on. An opaque block takes it where it is green.")
            .add("draw", &B::draw, "A cut-out has holes; a blended block is see-through.")
            .add("blend", &B::blend,
                 "For a blended block: whether it covers what is behind it, adds to it, multiplies it, or "
                 "colours it as stained glass does.")
            .add("opacity", &B::opacity, 0, 1, "0 to 1, for a blended block.")
            .add("metal", &B::metal, 0, 1, "0 to 1: how much it reflects like metal.")
            .add("joins", &B::joins,
                 "See-through blocks that share this name have no faces between them, and a box's `when` "
                 "looks for it.")
            .add<std::vector<uint8_t>>(
                "light", [](B& to, const std::vector<uint8_t>& levels) { to.light = light_colour(levels); },
                "The red, green and blue that it shines, each 0 to 15.")
            .add("solid", &B::solid, "Whether it stops bodies.")
            .add("fluid", &B::fluid, "Whether it can be swum in and built into.")
            .add("shades", &B::shades, "Whether it ends direct sky light, as leaves and water do.")
            .add("seals", &B::seals, "Whether it stops all light without being a whole cube, as slabs do.")
            .add("waterlogged", &B::waterlogged, "Whether water fills the rest of its cell.")
            .add("level", &B::level, 1, 16,
                 "For a blended fluid, how many sixteenths high it stands; 14 by default.");
    }
};

template <>
struct script::Lua<ImportedLook> : Record<ImportedLook> {
    static Fields<ImportedLook> fields() {
        return Fields<ImportedLook>("ImportedLook", "What an importer makes of a name.")
            .add("definition", &ImportedLook::definition, "How it looks.")
            .add("guessed", &ImportedLook::guessed,
                 "Whether to tell the user that the name was not really known.")
            .add("pack", &ImportedLook::pack, "What resource packs call its material, such as `oak_planks`.")
            .add("pack_parts", &ImportedLook::pack_parts,
                 "The same, for any of its textures that is something else.");
    }
};

template <>
struct script::Lua<Block> : Record<Block> {
    static Fields<Block> fields() {
        return Fields<Block>("", "")
            .result("name", &Block::name, "")
            .result(
                "id", [](const Block& block) { return block_id(block.name); }, "")
            .result(
                "properties", [](const Block& block) { return BlockName::parse(block.name).properties; }, "")
            .result(
                "solid", [](const Block& block) { return block.definition.solid; }, "")
            .result(
                "fluid", [](const Block& block) { return block.definition.fluid; }, "")
            .result(
                "whole",
                [](const Block& block) { return block.group == Group::cubes && block.definition.solid; }, "")
            .result("light", brightest, "")
            .result(
                "light_colour",
                [](const Block& block) {
                    const ivec3 colour = ivec3(block.definition.light) * 255 / std::max(brightest(block), 1);
                    return colour.x << 16 | colour.y << 8 | colour.z;
                },
                "");
    }
};

namespace {

void bind_define(script::Api& api,
                 const std::function<void(std::string_view, const BlockDefinition&)>& define) {
    api.function("blocks.define", script::Side::load)
        .doc(
            "Adds one state of a block. The first state of a block is the one that its bare name stands for.")
        .param("name", "`namespace:name`, with any properties in brackets: `mine:beam[axis=x]`.")
        .param("definition", "How it looks and behaves.")
        .example(
            R"(blocks.define("demo:lamp", { textures = { all = "base:glowstone" }, light = { 4, 9, 15 } }))")
        .bind(define);
}

void require_textures(Content& content, const BlockDefinition& definition) {
    for (const std::string& texture : definition.textures) content.require_texture(texture);
    for (const BoxPart& box : definition.boxes) content.require_texture(box.texture);
    for (const QuadPart& quad : definition.quads) content.require_texture(quad.texture);
}

}  // namespace

void bind_blocks(script::Api& api, RulesHost& host) {
    BlockRegistry& blocks = host.content.blocks;
    api.topic("blocks", "Kinds of block, and how they behave.");
    bind_define(api, [&host](std::string_view name, const BlockDefinition& definition) {
        host.content.claim("block", BlockName::parse(name).text());
        if (host.has_textures) require_textures(host.content, definition);
        host.content.blocks.redefine(name, definition);
    });

    api.function("blocks.list", script::Side::any)
        .doc("Lists the blocks that have been defined, the base pack's first.")
        .result("names", "Without properties.")
        .example(R"(assert(blocks.list()[1] == "base:air"))")
        .bind([&blocks] {
            std::vector<std::string> names;
            for (const BlockState state : blocks.default_states())
                names.emplace_back(block_id(blocks[state].name));
            return names;
        });

    api.internal("describe_block").bind([&blocks](std::string_view name) {
        return blocks[blocks.named(name)];
    });
    api.internal("is_block").bind([&blocks](std::string_view name) { return blocks.has(name); });
}

void bind_block_imports(script::Api& api, BlockRegistry& blocks) {
    using Properties = std::map<std::string, std::string>;
    using Lookup = std::function<std::optional<ImportedLook>(const std::string&, const Properties&)>;
    api.function("blocks.importer", script::Side::load)
        .doc("Says how blocks from other programs' files look. The latest importer to answer is believed. "
             "Only the base pack has this.")
        .param("look_up", "Takes a name and its properties, and returns nil to pass.")
        .example(
            "blocks.importer(function(name)\n"
            "    if name == \"mod:ruby_block\" then return { definition = { tint = 0xc02040 } } end\nend)")
        .bind([&blocks](const Lookup& look_up) {
            blocks.add_importer([look_up](const BlockName& name, std::optional<ImportedLook>& look) {
                std::optional<ImportedLook> answer = look_up(name.id, name.properties);
                if (answer) look = std::move(answer);
            });
        });

    using Translation = std::function<std::optional<std::string>(const std::string&, const Properties&)>;
    api.function("blocks.translator", script::Side::load)
        .doc("Gives Minecraft's names for other blocks. They lend those blocks their look, and go into "
             "`.schem` files. Only the base pack has this.")
        .param("translate", "Takes a name and its properties, and returns nil to pass.")
        .example("blocks.translator(function(name)\n"
                 "    if name == \"mod:beam\" then return \"minecraft:oak_log[axis=x]\" end\nend)")
        .bind([&blocks](const Translation& translate) {
            blocks.add_translator([translate](const BlockName& name) -> std::optional<BlockName> {
                const std::optional<std::string> text = translate(name.id, name.properties);
                return text ? std::optional(BlockName::parse(*text)) : std::nullopt;
            });
        });
}

void define_base_blocks(BlockRegistry& blocks) {
    script::Api api;
    bind_define(api, [&blocks](std::string_view name, const BlockDefinition& definition) {
        blocks.define(name, definition);
    });
    bind_block_imports(api, blocks);
    script::Script(api, [](const std::string& path) {
        return GameFiles().read_text(path);
    }).require("base.blocks");
}

}  // namespace gloam
