#include "formats/minecraft/anvil_chunk.h"

#include <algorithm>

#include "formats/minecraft/biomes.h"
#include "formats/minecraft/packed_longs.h"

namespace gloam {
namespace {

constexpr size_t section_volume = Section::volume;
/// From snapshot 20w17a on, an index never spans two words.
constexpr int64_t first_padded_version = 2529;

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
    section_packing(data.array(nbt::Type::longs), section.palette.size(), spanning).unpack(section.indices);
    const auto last = static_cast<uint16_t>(section.palette.size() - 1);
    uint16_t past_the_end = 0;
    for (const uint16_t index : section.indices) past_the_end |= index > last ? 1 : 0;
    if (past_the_end != 0) throw Damaged("a block is not in its palette");
}

/// Each block's number, and below it its four bits of data, in the order that they are stored.
template <size_t count>
std::array<uint16_t, count> read_numbers(const nbt::Compound& tags) {
    static constexpr std::array<uint8_t, count / 2> zeros{};
    const auto nibbles = [&](const char* name) {
        return tags[name] ? tags[name].array(nbt::Type::bytes) : zeros;
    };
    const ByteView ids = tags["Blocks"].array(nbt::Type::bytes);
    const ByteView high_ids = nibbles("Add");
    const ByteView data = nibbles("Data");
    if (ids.size() < count || std::min(high_ids.size(), data.size()) < zeros.size())
        throw Damaged("its block data is too short");

    std::array<uint16_t, count> keys;
    for (size_t pair = 0; pair < count / 2; ++pair) {
        keys[2 * pair] = (high_ids[pair] & 15) << 12 | ids[2 * pair] << 4 | (data[pair] & 15);
        keys[2 * pair + 1] = (high_ids[pair] >> 4) << 12 | ids[2 * pair + 1] << 4 | data[pair] >> 4;
    }
    return keys;
}

void assign_numbered(const std::array<uint16_t, section_volume>& keys, MinecraftNames& names,
                     Section& section) {
    section.assign(keys, [&](uint16_t key) { return names.numbered(key >> 4, key & 15); });
}

/// Before Anvil a chunk had no sections: it was 128 high, with y running fastest, then z, then x.
void read_mcregion(const nbt::Compound& level, MinecraftNames& names, ivec2 position, ColumnBuilder& column) {
    constexpr size_t side = Section::side;
    constexpr size_t height = 128;
    const auto stacks = read_numbers<height * side * side>(level);
    for (size_t bottom = 0; bottom < height; bottom += side) {
        std::array<uint16_t, section_volume> keys;
        for (size_t i = 0; i < section_volume; ++i)
            keys[i] = stacks[(i % side * side + i / side % side) * height + bottom + i / side / side];
        Section section;
        assign_numbered(keys, names, section);
        column.place(section, {position.x, bottom / side, position.y});
    }
}

/// For each 4×4 stacks of a chunk, x running fastest.
using BiomeLayer = std::array<BiomeTints, 16>;

/// The top layer of one section's biomes.
BiomeLayer read_named_biomes(const nbt::Compound& biomes) {
    std::vector<BiomeTints> palette;
    biomes["palette"].for_each([&](const nbt::Tag& name) {
        if (palette.size() < 64) palette.push_back(tints_of_biome(name.string()));
    });
    if (palette.empty()) throw Damaged("its biomes have no palette");
    BiomeLayer layer;
    layer.fill(palette[0]);
    size_t cell = 0;
    if (palette.size() > 1)
        PackedLongs{biomes["data"].array(nbt::Type::longs),
                    static_cast<unsigned>(std::bit_width(palette.size() - 1))}
            .for_each(64, [&](uint64_t index) {
                layer[cell++ % 16] = palette[std::min(index, palette.size() - 1)];
            });
    return layer;
}

/// Before 1.15 there is one number for each stack; then one for each 4×4×4 blocks, from the bottom up.
std::optional<BiomeLayer> read_numbered_biomes(const nbt::Tag& tag) {
    const size_t width = tag.type() == nbt::Type::ints ? 4 : 1;
    const ByteView numbers = tag.array(width == 4 ? nbt::Type::ints : nbt::Type::bytes);
    const size_t count = numbers.size() / width;
    if (count != 256 && count < 1024) return std::nullopt;
    BiomeLayer layer;
    for (size_t i = 0; i < layer.size(); ++i)
        layer[i] = tints_of_biome(
            numbers[(count == 256 ? i / 4 * 64 + i % 4 * 4 + 17 : count - 16 + i) * width + width - 1]);
    return layer;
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

void AnvilChunk::read(MinecraftNames& names, ivec2 position, ColumnBuilder& column, Tints& tints) const {
    if (level_["Blocks"] && !level_["Sections"]) read_mcregion(level_, names, position, column);
    nbt::Tag surface_biomes;
    int64_t surface = INT64_MIN;
    (level_["sections"] ? level_["sections"] : level_["Sections"])
        .for_each_compound([&](const nbt::Compound& tags) {
            Section section;
            if (const nbt::Tag modern = tags["block_states"]) {
                const nbt::Compound states = modern.compound();
                read_paletted(states["palette"], states["data"], false, names, section);
            } else if (tags["Palette"]) {
                read_paletted(tags["Palette"], tags["BlockStates"], data_version_ < first_padded_version,
                              names, section);
            } else if (tags["Blocks"]) {
                assign_numbered(read_numbers<section_volume>(tags), names, section);
            }
            if (section.palette.empty() || section.palette == std::vector{BlockState::air}) return;
            const int64_t y = tags["Y"].integer();
            if (y < INT8_MIN || y > INT8_MAX) throw Damaged("a section lies outside Minecraft's heights");
            column.place(section, {position.x, y, position.y});
            if (y > surface) surface_biomes = tags["biomes"];
            surface = std::max(surface, y);
        });

    std::optional<BiomeLayer> layer;
    if (surface_biomes) layer = read_named_biomes(surface_biomes.compound());
    if (level_["Biomes"]) layer = read_numbered_biomes(level_["Biomes"]);
    for (int i = 0; layer && i < 16; ++i)
        tints.samples[((position.y & 1) * 4 + i / 4) * Tints::side + (position.x & 1) * 4 + i % 4] =
            (*layer)[i];
}

}  // namespace gloam
