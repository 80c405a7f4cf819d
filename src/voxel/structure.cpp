#include "voxel/structure.h"

#include "core/error.h"
#include "core/text.h"
#include "voxel/column_walk.h"

namespace gloam {
namespace {

constexpr size_t max_runs = size_t{1} << 23;
constexpr int max_side = 1024;

std::string turned_word(const std::string& word) {
    constexpr std::array<std::string_view, 4> compass{"north", "east", "south", "west"};
    const size_t index = std::ranges::find(compass, word) - compass.begin();
    return index == compass.size() ? word : std::string(compass[(index + 1) % 4]);
}

/// A quarter turn clockwise, in the properties that Minecraft and the base pack use.
BlockName turned(const BlockName& name) {
    BlockName result{name.id};
    for (const auto& [key, value] : name.properties) {
        std::string& next = result.properties[turned_word(key)] = turned_word(value);
        if (key == "axis" && (value == "x" || value == "z")) next[0] = value == "x" ? 'z' : 'x';
        if (const auto sixteenths = parse_number<uint8_t>(value); key == "rotation" && sixteenths)
            next = std::to_string((*sixteenths + 4) % 16);
    }
    return result;
}

}  // namespace

Structure Structure::read(const ChunkSource& source, const std::optional<Box>& declared, JobPool& pool) {
    Structure structure;
    Box bounds = declared.value_or(Box());
    for_each_block(source, pool, [&](BlockPos at, BlockState state) {
        bounds.include(at);
        structure.blocks.add(at, state);
        if (structure.blocks.fills.size() > max_runs ||
            glm::any(glm::greaterThan(bounds.size(), ivec3(max_side))))
            throw BadInput("it is too large to be a structure", "cut out a part with `gloam convert --box`");
    });
    for (Edit::Fill& fill : structure.blocks.fills) fill.box = fill.box.moved(-bounds.low);
    structure.size = bounds.size();
    return structure;
}

Edit Structure::placed(BlockPos at, int turns, bool with_air, BlockRegistry& registry) const {
    if (glm::clamp(at, -world_limit, world_limit) != at)
        throw BadInput("it lies outside the world", "move it nearer");
    Edit edit = blocks;
    if (with_air) edit.fills.insert(edit.fills.begin(), {{ivec3(0), size - 1}});
    for (int turn = 0; turn < (turns & 3); ++turn) {
        const int last = (turn % 2 == 0 ? size.z : size.x) - 1;
        std::map<BlockState, BlockState> states;
        for (auto& [box, state] : edit.fills) {
            box = {{last - box.high.z, box.low.y, box.low.x}, {last - box.low.z, box.high.y, box.high.x}};
            const auto [known, is_new] = states.try_emplace(state);
            if (is_new) known->second = registry.import(turned(BlockName::parse(registry[state].name)));
            state = known->second;
        }
    }
    for (Edit::Fill& fill : edit.fills) fill.box = fill.box.moved(at);
    return edit;
}

}  // namespace gloam
