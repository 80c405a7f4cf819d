#include "formats/anvil_chunk.h"

#include <algorithm>

#include "formats/packed_longs.h"

namespace gloam {
namespace {

constexpr int side = AnvilChunk::side;
constexpr size_t section_volume = size_t{side} * side * side;
/// From snapshot 20w17a on, an index never spans two words.
constexpr int64_t first_padded_version = 2529;

/// A section's blocks as indices into its palette; x runs fastest, then z, then y.
struct Section {
    std::vector<BlockState> palette;
    std::array<uint16_t, section_volume> indices{};
};

/// Data can be wider than its palette needs, so the width is the least that explains its length.
PackedLongs section_packing(ByteView words, size_t palette_size, bool spanning) {
    PackedLongs packed{words, std::max(4u, static_cast<unsigned>(std::bit_width(palette_size - 1))),
                       spanning};
    while (packed.bits < 16 && packed.words_needed(section_volume) < words.size() / 8) ++packed.bits;
    return packed;
}

void read_paletted(const nbt::Tag& palette, const nbt::Tag& data, bool spanning, MinecraftNames& names,
                   Section& section) {
    section.palette = names.palette(palette);
    if (section.palette.size() <= 1) return;
    uint16_t* next = section.indices.data();
    section_packing(data.array(nbt::Type::longs), section.palette.size(), spanning)
        .for_each(section_volume, [&](uint64_t index) { *next++ = index; });
    if (std::ranges::max(section.indices) >= section.palette.size())
        throw Damaged("a block is not in its palette");
}

void read_numbered(const nbt::Compound& tags, MinecraftNames& names, Section& section) {
    static constexpr std::array<uint8_t, section_volume / 2> zeros{};
    const auto nibbles = [&](const char* name) {
        return tags[name] ? tags[name].array(nbt::Type::bytes) : zeros;
    };
    const ByteView ids = tags["Blocks"].array(nbt::Type::bytes);
    const ByteView high_ids = nibbles("Add");
    const ByteView data = nibbles("Data");
    if (ids.size() < section_volume || std::min(high_ids.size(), data.size()) < zeros.size())
        throw Damaged("its block data is too short");

    // For each 16-bit id and data, one more than its place in the palette. Emptied again after use.
    static thread_local std::vector<uint16_t> places(size_t{1} << 16);
    std::vector<uint16_t> keys;
    for (size_t i = 0; i < section_volume; ++i) {
        const unsigned shift = i % 2 * 4;
        const uint16_t key =
            (high_ids[i / 2] >> shift & 15) << 12 | ids[i] << 4 | (data[i / 2] >> shift & 15);
        if (places[key] == 0) {
            keys.push_back(key);
            places[key] = keys.size();
        }
        section.indices[i] = places[key] - 1;
    }
    for (const uint16_t key : keys) places[key] = 0;
    for (const uint16_t key : keys) section.palette.push_back(names.numbered(key >> 4, key & 15));
}

void place_section(const Section& section, ivec3 corner, ChunkBuilder& chunk) {
    std::vector<uint16_t> translation(section.palette.size());
    std::ranges::transform(section.palette, translation.begin(),
                           [&](BlockState state) { return chunk.index_of(state); });
    const uint16_t* from = section.indices.data();
    for (int row = 0; row < side * side; ++row) {
        uint16_t* to = &chunk.cells[cell_of(corner + ivec3(0, row / side, row % side))];
        for (int x = 0; x < side; ++x) to[x] = translation[*from++];
    }
}

}  // namespace

AnvilChunk::AnvilChunk(ByteView bytes) : level_(nbt::parse(bytes)) {
    if (const nbt::Tag version = level_["DataVersion"]) data_version_ = version.integer();
    if (const nbt::Tag wrapper = level_["Level"]) level_ = wrapper.compound();
}

ivec2 AnvilChunk::position() const {
    return {level_["xPos"].integer(), level_["zPos"].integer()};
}

bool AnvilChunk::finished() const {
    if (!level_["Status"]) return true;
    std::string_view status = level_["Status"].string();
    status.remove_prefix(status.find(':') + 1);
    return status == "full" || status == "fullchunk" || status == "postprocessed";
}

void AnvilChunk::read_blocks(MinecraftNames& names, ivec2 corner, ColumnBuilder& column) const {
    (level_["sections"] ? level_["sections"] : level_["Sections"]).for_each([&](const nbt::Tag& tag) {
        const nbt::Compound tags = tag.compound();
        Section section;
        if (const nbt::Tag modern = tags["block_states"]) {
            const nbt::Compound states = modern.compound();
            read_paletted(states["palette"], states["data"], false, names, section);
        } else if (tags["Palette"]) {
            read_paletted(tags["Palette"], tags["BlockStates"], data_version_ < first_padded_version, names,
                          section);
        } else if (tags["Blocks"]) {
            read_numbered(tags, names, section);
        }
        if (std::ranges::all_of(section.palette, [](BlockState state) { return state == BlockState::air; }))
            return;
        const int64_t y = tags["Y"].integer();
        if (y < INT8_MIN || y > INT8_MAX) throw Damaged("a section lies outside Minecraft's heights");
        const ivec3 at(corner.x, y * side, corner.y);
        place_section(section, at, column[chunk_of(at).y]);
    });
}

}  // namespace gloam
