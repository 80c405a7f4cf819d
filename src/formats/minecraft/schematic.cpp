#include "formats/minecraft/schematic.h"

#include "core/compression.h"
#include "formats/minecraft/names.h"
#include "formats/minecraft/packed_longs.h"
#include "voxel/chunk_builder.h"

namespace gloam {
namespace {

using nbt::Compound;
using nbt::Tag;
using nbt::Type;

constexpr int max_side = 1 << 20;

ivec3 checked_extent(ivec3 extent) {
    if (glm::clamp(extent, -max_side, max_side) != extent) throw Damaged("it reaches over a million blocks");
    return extent;
}

/// Sides are unsigned 16-bit numbers.
ivec3 declared_size(const Compound& root) {
    return ivec3(root["Width"].integer(), root["Height"].integer(), root["Length"].integer()) & 0xffff;
}

uint64_t volume_of(ivec3 size) {
    return static_cast<uint64_t>(size.x) * size.y * size.z;
}

BlockState from_palette(const std::vector<BlockState>& palette, uint64_t index) {
    if (index >= palette.size()) throw Damaged("a block is not in its palette");
    return palette[index];
}

/// Fills a box in the order that all these formats share: x fastest, then z, then y. Air overwrites nothing.
class Filler {
public:
    Filler(VolumeBuilder& volume, BlockPos corner, ivec3 size)
        : volume_(volume), corner_(corner), size_(size) {}

    void next(BlockState state) {
        if (state != BlockState::air) volume_.set(corner_ + at_, state);
        if (++at_.x < size_.x) return;
        at_.x = 0;
        if (++at_.z < size_.z) return;
        at_.z = 0;
        ++at_.y;
    }

private:
    VolumeBuilder& volume_;
    BlockPos corner_;
    ivec3 size_;
    ivec3 at_{0};
};

uint32_t read_varint(ByteReader& reader) {
    uint32_t value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
        const uint8_t byte = reader.byte();
        value |= uint32_t{byte & 0x7fu} << shift;
        if (byte < 0x80) return value;
    }
    throw Damaged("its block data is malformed");
}

/// Our own files add a copy of the blocks with their names as they were. It is void once another program
/// has changed the blocks.
Tag own_copy(const Compound& root) {
    const Tag own = root["Metadata"] ? root["Metadata"].compound()["Gloam"] : Tag();
    const bool current = own && static_cast<uint32_t>(own.compound()["StandsFor"].integer()) ==
                                    checksum(root["Blocks"].payload());
    return current ? own : Tag();
}

ivec3 read_sponge(const Compound& root, MinecraftNames& names, VolumeBuilder& volume) {
    // Version 3 moves the blocks into a compound.
    const Tag own = own_copy(root);
    const Tag holder = own ? own : root["Blocks"];
    const ivec3 size = declared_size(root);
    if (!holder && !root["Palette"]) return size;
    const Compound blocks = holder ? holder.compound() : root;

    std::vector<BlockState> palette;
    const Compound entries = blocks["Palette"].compound();
    for (const Tag& entry : entries.entries()) {
        const std::optional<BlockName> name = BlockName::try_parse(entry.name());
        const auto index = static_cast<uint64_t>(entry.integer());
        if (!name || index >= 1 << 20) throw Damaged("its palette is malformed");
        palette.resize(std::max<size_t>(palette.size(), index + 1));
        palette[index] = names.named(
            {name->id.find_first_of(":#") == std::string::npos && !own ? "minecraft:" + name->id : name->id,
             name->properties});
    }
    ByteReader reader(blocks[holder ? "Data" : "BlockData"].array(Type::bytes));
    Filler filler(volume, {}, size);
    for (uint64_t left = volume_of(size); left > 0; --left)
        filler.next(from_palette(palette, read_varint(reader)));
    return size;
}

/// What mods call their numbers, where the program that saved the file says so.
std::map<int64_t, std::string_view> mod_names(const Compound& root) {
    std::map<int64_t, std::string_view> by_number;
    if (root["SchematicaMapping"].type() != Type::compound) return by_number;
    const Compound mapping = root["SchematicaMapping"].compound();
    for (const Tag& entry : mapping.entries())
        if (entry.name().find(':') != std::string::npos && !entry.name().starts_with("minecraft:") &&
            BlockName{std::string(entry.name())}.well_formed())
            by_number[entry.integer()] = entry.name();
    return by_number;
}

ivec3 read_mcedit(const Compound& root, MinecraftNames& names, VolumeBuilder& volume) {
    const ivec3 size = declared_size(root);
    const ByteView ids = root["Blocks"].array(Type::bytes);
    const ByteView data = root["Data"].array(Type::bytes);
    const ByteView high_ids = root["AddBlocks"] ? root["AddBlocks"].array(Type::bytes) : ByteView();
    if (std::min(ids.size(), data.size()) < volume_of(size)) throw Damaged("its block data is too short");
    // WorldEdit puts the first block in the low half of a byte, and Schematica in the high half.
    const size_t swapped = root["SchematicaMapping"] ? 1 : 0;

    std::map<int64_t, std::string_view> mods = mod_names(root);
    std::vector<std::optional<BlockState>> states(size_t{1} << 16);
    Filler filler(volume, {}, size);
    for (size_t i = 0; i < volume_of(size); ++i) {
        const int id =
            ids[i] | (i / 2 < high_ids.size() ? (high_ids[i / 2] >> (i + swapped) % 2 * 4 & 15) << 8 : 0);
        std::optional<BlockState>& state = states[id * 16 + data[i] % 16];
        if (!state) state = names.numbered(id, data[i] % 16, mods[id]);
        filler.next(*state);
    }
    return size;
}

/// A negative size moves the corner, and does not flip the data.
Box litematic_box(const Compound& region) {
    const ivec3 size = checked_extent(nbt::read_position(region["Size"]));
    const ivec3 low = checked_extent(nbt::read_position(region["Position"])) + glm::min(size + 1, 0);
    return {low, low + glm::abs(size) - 1};
}

ivec3 read_litematic(const Compound& root, MinecraftNames& names, VolumeBuilder& volume) {
    const Compound regions = root["Regions"].compound();
    Box whole;
    for (const Tag& tag : regions.entries())
        if (const Box box = litematic_box(tag.compound()); !box.empty()) whole.include(box);
    for (const Tag& tag : regions.entries()) {
        const Compound region = tag.compound();
        const Box box = litematic_box(region);
        const std::vector<BlockState> palette = names.palette(region["BlockStatePalette"]);
        if (box.empty() || palette.empty()) continue;
        const PackedLongs packed{region["BlockStates"].array(Type::longs),
                                 std::max(2u, static_cast<unsigned>(std::bit_width(palette.size() - 1))),
                                 true};
        Filler filler(volume, box.low - whole.low, box.size());
        packed.for_each(volume_of(box.size()),
                        [&](uint64_t index) { filler.next(from_palette(palette, index)); });
    }
    return whole.size();
}

ivec3 read_structure(const Compound& root, MinecraftNames& names, VolumeBuilder& volume) {
    const ivec3 size = glm::max(checked_extent(nbt::read_position(root["size"])), 0);
    // A shipwreck has several palettes, of which the game picks one.
    Tag list = root["palette"];
    root["palettes"].for_each([&](const Tag& choice) { list = list ? list : choice; });
    const std::vector<BlockState> palette = names.palette(list);
    root["blocks"].for_each_compound([&](const Compound& block) {
        const BlockPos at = nbt::read_position(block["pos"]);
        const BlockState state = from_palette(palette, block["state"].integer());
        if (state != BlockState::air && Box{ivec3(0), size - 1}.contains(at)) volume.set(at, state);
    });
    return size;
}

}  // namespace

Input read_schematic(Bytes bytes, BlockRegistry& blocks) {
    const nbt::File file(std::move(bytes));
    const Compound root = file.root["Schematic"] ? file.root["Schematic"].compound() : file.root;
    const auto read = [&](const char* format, auto reader) {
        MinecraftNames names(blocks);
        VolumeBuilder volume;
        const ivec3 size = reader(root, names, volume);
        return Input{
            .format = format, .source = volume.finish(blocks), .declared_box = Box{ivec3(0), size - 1}};
    };
    if (root["Regions"]) return read("litematic", read_litematic);
    if (root["size"] && root["blocks"]) return read("structure", read_structure);
    if (root["Blocks"].type() == Type::bytes) return read("schematic", read_mcedit);
    if (root["Width"]) return read("sponge", read_sponge);
    throw Damaged("it is NBT, but not a schematic or a structure");
}

}  // namespace gloam
