#include "formats/vox/writer.h"

#include <fmt/format.h>

#include "core/bytes.h"
#include "core/text.h"

namespace gloam {
namespace {

constexpr int tile_side = 256;
constexpr size_t max_voxels = size_t{1} << 27;
constexpr double max_extent = 1 << 19;

using Attributes = std::map<std::string, std::string>;

struct Swatch {
    uint32_t colour = 0;
    Attributes material;
    friend auto operator<=>(const Swatch&, const Swatch&) = default;
};

struct Voxel {
    glm::vec<3, uint8_t> at;
    BlockState state;
};

/// The inverse of what the reader and the importer of plain colours do between them.
Attributes material_of(const Block& block) {
    const BlockDefinition& look = block.definition;
    const BlockName name = BlockName::parse(block.name);
    const auto share = [&](const char* property, float otherwise) {
        const auto given = name.properties.find(property);
        return fmt::format("{:.3f}", given == name.properties.end()
                                         ? otherwise
                                         : parse_number<float>(given->second).value_or(0) / 15);
    };
    if (look.light != LightColour(0)) return {{"_type", "_emit"}, {"_emit", share("glow", 1)}};
    if (look.draw == Draw::blend)
        return {{"_type", look.metal > 0 ? "_blend" : "_glass"},
                {"_trans", share("clear", 0.6f)},
                {"_alpha", share("clear", 0.6f)},
                {"_metal", share("metal", 0)}};
    return look.metal > 0 ? Attributes{{"_type", "_metal"}, {"_metal", share("metal", look.metal)}}
                          : Attributes();
}

int distance_between(const Swatch& a, const Swatch& b) {
    int sum = a.material == b.material ? 0 : 10000;
    for (const int shift : {0, 8, 16}) {
        const int gap = static_cast<int>(a.colour >> shift & 255) - static_cast<int>(b.colour >> shift & 255);
        sum += gap * gap;
    }
    return sum;
}

/// The commonest swatches. `colour_bytes` is set to the byte of each state.
std::vector<Swatch> choose_palette(const std::vector<size_t>& counts,
                                   const std::function<Swatch(BlockState)>& swatch_of, Bytes& colour_bytes) {
    std::map<Swatch, std::vector<size_t>> users;
    for (size_t state = 0; state < counts.size(); ++state)
        if (counts[state] > 0) users[swatch_of(static_cast<BlockState>(state))].push_back(state);
    std::multimap<size_t, Swatch, std::greater<>> by_count;
    for (const auto& [swatch, states] : users) {
        size_t total = 0;
        for (const size_t state : states) total += counts[state];
        by_count.emplace(total, swatch);
    }
    std::vector<Swatch> palette;
    for (const auto& [count, swatch] : by_count)
        if (palette.size() < 255) palette.push_back(swatch);
    for (const auto& user : users) {
        const auto nearest = std::ranges::min_element(
            palette, {}, [&](const Swatch& kept) { return distance_between(kept, user.first); });
        for (const size_t state : user.second) colour_bytes[state] = 1 + (nearest - palette.begin());
    }
    return palette;
}

class ChunkWriter {
public:
    /// Its size is filled in when the next one begins, or at the end.
    ChunkWriter& begin(std::string_view id) {
        end();
        append(bytes_, as_bytes(id));
        numbers({0, 0});
        content_start_ = bytes_.size();
        return *this;
    }
    ChunkWriter& numbers(std::initializer_list<int64_t> values) {
        for (const int64_t value : values) append<std::endian::little>(bytes_, static_cast<uint32_t>(value));
        return *this;
    }
    ChunkWriter& attributes(const Attributes& entries) {
        numbers({std::ssize(entries)});
        for (const auto& [key, value] : entries) {
            for (const std::string& text : {key, value}) {
                numbers({std::ssize(text)});
                append(bytes_, as_bytes(text));
            }
        }
        return *this;
    }
    Bytes finish() {
        end();
        patch(16, bytes_.size() - 20);
        return std::move(bytes_);
    }

private:
    void end() {
        if (content_start_ > 0) patch(content_start_ - 8, bytes_.size() - content_start_);
    }
    void patch(size_t offset, size_t value) {
        for (size_t i = 0; i < 4; ++i) bytes_[offset + i] = value >> 8 * i;
    }

    Bytes bytes_{'V', 'O', 'X', ' ', 150, 0, 0, 0, 'M', 'A', 'I', 'N', 0, 0, 0, 0, 0, 0, 0, 0};
    size_t content_start_ = 0;
};

void write_scene(ChunkWriter& out, const std::vector<ivec3>& middles) {
    out.begin("nTRN").numbers({0}).attributes({}).numbers({1, -1, -1, 1}).attributes({});
    out.begin("nGRP").numbers({1}).attributes({}).numbers({std::ssize(middles)});
    for (int64_t model = 0; model < std::ssize(middles); ++model) out.numbers({2 + 2 * model});
    for (int64_t model = 0; model < std::ssize(middles); ++model) {
        const ivec3 middle = middles[model];
        out.begin("nTRN").numbers({2 + 2 * model}).attributes({}).numbers({3 + 2 * model, -1, 0, 1});
        out.attributes({{"_t", fmt::format("{} {} {}", middle.x, middle.y, middle.z)}});
        out.begin("nSHP").numbers({3 + 2 * model}).attributes({}).numbers({1, model}).attributes({});
    }
    out.begin("LAYR").numbers({0}).attributes({}).numbers({-1});
}

}  // namespace

Bytes write_vox(const ChunkSource& source, const Box& box, const BlockRegistry& blocks,
                const std::function<uint32_t(const Block&)>& colour_of, JobPool& pool,
                const Progress& progress) {
    const auto too_large = [] {
        return BadInput("it is past the limit of 134 million voxels and 524,288 across for a .vox",
                        "crop it with --box");
    };
    if (glm::distance(dvec3(box.low), dvec3(box.high)) > max_extent) throw too_large();
    const ivec3 size(box.size().x, box.size().z, box.size().y);

    // The first and last tiles are kept even if empty, so that the box keeps its size.
    const auto key_of = [](ivec3 at) {
        return std::array{at.x / tile_side, at.y / tile_side, at.z / tile_side};
    };
    std::map<std::array<int, 3>, std::vector<Voxel>> tiles{{key_of(ivec3(0)), {}}, {key_of(size - 1), {}}};
    std::vector<size_t> counts(BlockRegistry::max_states);
    size_t total = 0;
    auto tile = tiles.begin();
    const auto add = [&](BlockPos position, BlockState state) {
        if (blocks[state].group == Group::none) return;
        if (++total > max_voxels) throw too_large();
        const ivec3 at(position.x - box.low.x, box.high.z - position.z, position.y - box.low.y);
        if (tile->first != key_of(at)) tile = tiles.try_emplace(key_of(at)).first;
        tile->second.push_back({at, state});
        ++counts[static_cast<size_t>(state)];
    };
    for_each_block(source, pool, add, progress);

    Bytes colour_bytes(counts.size());
    const std::vector<Swatch> palette = choose_palette(
        counts,
        [&](BlockState state) { return Swatch{colour_of(blocks[state]), material_of(blocks[state])}; },
        colour_bytes);

    ChunkWriter out;
    std::vector<ivec3> middles;
    for (const auto& [key, voxels] : tiles) {
        const ivec3 corner = ivec3(key[0], key[1], key[2]) * tile_side;
        const ivec3 extent = glm::min(size - corner, tile_side);
        middles.push_back(corner + extent / 2 - ivec3(size.x / 2, size.y / 2, 0));
        out.begin("SIZE").numbers({extent.x, extent.y, extent.z}).begin("XYZI").numbers({std::ssize(voxels)});
        for (const Voxel& voxel : voxels)
            out.numbers({voxel.at.x | voxel.at.y << 8 | voxel.at.z << 16 |
                         int64_t{colour_bytes[static_cast<size_t>(voxel.state)]} << 24});
    }
    write_scene(out, middles);
    out.begin("RGBA");
    for (size_t i = 0; i < 256; ++i)
        out.numbers({__builtin_bswap32((i < palette.size() ? palette[i].colour : 0) << 8 | 255)});
    for (int64_t i = 0; i < std::ssize(palette); ++i)
        if (!palette[i].material.empty()) out.begin("MATL").numbers({i + 1}).attributes(palette[i].material);
    return out.finish();
}

}  // namespace gloam
