#include "formats/vox/file.h"

#include <algorithm>

#include "core/bytes.h"
#include "core/text.h"

namespace gloam {
namespace {

using Attributes = VoxFile::Attributes;

/// A voxel's coordinates are bytes, but some exporters declare more.
constexpr int max_model_side = 2048;

/// A 6×6×6 colour cube without its black, then ramps of red, green, blue and grey.
std::array<uint32_t, 256> default_palette() {
    std::array<uint32_t, 256> palette{};
    size_t next = 1;
    for (uint32_t i = 0; i < 215; ++i)
        palette[next++] = 0xffffff - 0x33 * (i / 36 << 16 | i / 6 % 6 << 8 | i % 6);
    for (const uint32_t channels : {0x010000, 0x000100, 0x000001, 0x010101})
        for (uint32_t level = 14; level > 0; --level)
            if (level % 3 != 0) palette[next++] = channels * level * 0x11;
    return palette;
}

Attributes read_attributes(ByteReader& reader) {
    Attributes attributes;
    for (auto left = reader.little<uint32_t>(); left > 0; --left) {
        const std::string_view key = reader.text(reader.little<uint32_t>());
        attributes[key] = reader.text(reader.little<uint32_t>());
    }
    return attributes;
}

/// Two bits give the column of the first row's one, two more the second's, and three the rows' signs.
glm::dmat3 read_rotation(std::string_view text) {
    const int bits = parse_number<uint8_t>(text).value_or(0);
    const ivec2 given(bits & 3, bits >> 2 & 3);
    if (given.x == given.y || given.x == 3 || given.y == 3) throw Damaged("it has an impossible rotation");
    const ivec3 columns(given, 3 - given.x - given.y);
    glm::dmat3 rotation(0);
    for (int row = 0; row < 3; ++row) rotation[columns[row]][row] = (bits >> (4 + row) & 1) != 0 ? -1 : 1;
    return rotation;
}

/// Calls `keep(id, attributes)` for each keyframe that is the earliest so far.
template <class Keep>
void read_keyframes(ByteReader& reader, bool with_ids, Keep keep) {
    int64_t earliest = INT64_MAX;
    for (auto left = reader.little<uint32_t>(); left > 0; --left) {
        const int id = with_ids ? reader.little<int32_t>() : 0;
        Attributes frame = read_attributes(reader);
        const int number = parse_number<int>(frame["_f"]).value_or(0);
        if (number < earliest) keep(id, frame);
        earliest = std::min<int64_t>(earliest, number);
    }
}

void read_transform(ByteReader& reader, VoxFile::Node& node) {
    node.children = {reader.little<int32_t>()};
    reader.take(4);
    node.layer = reader.little<int32_t>();
    read_keyframes(reader, false, [&](int, Attributes& frame) {
        node.rotation = frame["_r"].empty() ? glm::dmat3(1) : read_rotation(frame["_r"]);
        const auto moved = parse_numbers<int>(frame["_t"].empty() ? "0 0 0" : frame["_t"], ' ', 3);
        if (!moved) throw Damaged("it has a malformed translation");
        node.translation = {(*moved)[0], (*moved)[1], (*moved)[2]};
    });
}

void read_node(std::string_view id, ByteReader& reader, VoxFile& file) {
    VoxFile::Node& node = file.nodes[reader.little<int32_t>()];
    node = {.hidden = read_attributes(reader)["_hidden"] == "1"};
    if (id == "nTRN")
        read_transform(reader, node);
    else if (id == "nSHP")
        read_keyframes(reader, true, [&](int model, Attributes&) { node.model = model; });
    else
        for (auto left = reader.little<uint32_t>(); left > 0; --left)
            node.children.push_back(reader.little<int32_t>());
}

void read_chunk(std::string_view id, ByteReader reader, VoxFile& file) {
    if (id == "SIZE") {
        const ivec3 size{reader.little<int32_t>(), reader.little<int32_t>(), reader.little<int32_t>()};
        if (glm::clamp(size, 0, max_model_side) != size) throw Damaged("a model has an impossible size");
        file.models.push_back({size});
    } else if (id == "XYZI") {
        if (file.models.empty()) throw Damaged("it has voxels before any model's size");
        file.models.back().voxels = reader.take(uint64_t{reader.little<uint32_t>()} * 4);
    } else if (id == "RGBA") {
        for (size_t colour = 1; colour < file.palette.size(); ++colour)
            file.palette[colour] = reader.big<uint32_t>() >> 8;
    } else if (id == "MATL") {
        const auto colour = reader.little<uint32_t>();
        if (colour < file.materials.size()) file.materials[colour] = read_attributes(reader);
    } else if (id == "LAYR") {
        const auto layer = reader.little<int32_t>();
        if (read_attributes(reader)["_hidden"] == "1") file.hidden_layers.push_back(layer);
    } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
        read_node(id, reader, file);
    }
}

}  // namespace

VoxFile::VoxFile(ByteView bytes) : palette(default_palette()) {
    if (!as_text(bytes).starts_with("VOX "))
        throw Damaged("it is not a MagicaVoxel file, although other formats share the extension .vox");
    ByteReader header(bytes.subspan(4));
    header.take(4);
    if (header.text(4) != "MAIN") throw Damaged("it has no MAIN chunk");
    const auto own_size = header.little<uint32_t>();
    const auto children_size = header.little<uint32_t>();
    header.take(own_size);
    if (children_size > header.rest().size()) throw Damaged("it ends too soon");

    // Some exporters leave the size of the children at zero.
    ByteReader reader(children_size == 0 ? header.rest() : header.take(children_size));
    while (!reader.done()) {
        const std::string_view id = reader.text(4);
        const auto size = reader.little<uint32_t>();
        reader.take(4);
        read_chunk(id, ByteReader(reader.take(size)), *this);
    }
    if (models.empty()) throw Damaged("it holds no model");
    std::ranges::sort(hidden_layers);
}

}  // namespace gloam
