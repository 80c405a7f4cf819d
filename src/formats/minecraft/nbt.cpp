#include "formats/minecraft/nbt.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/compression.h"

namespace gloam::nbt {
namespace {

// Minecraft's own limit.
constexpr int max_depth = 512;
constexpr size_t max_entries = size_t{1} << 20;

constexpr size_t max_file_bytes = size_t{512} << 20;

Compression compression_of(ByteView bytes) {
    if (as_text(bytes).starts_with("\x1f\x8b")) return Compression::gzip;
    return as_text(bytes).starts_with('x') ? Compression::zlib : Compression::none;
}

/// Zero for the types whose size varies.
size_t fixed_size(Type type) {
    constexpr std::array<uint8_t, 7> sizes{0, 1, 2, 4, 8, 4, 8};
    return type <= Type::float64 ? sizes[static_cast<size_t>(type)] : 0;
}

void skip(ByteReader& reader, Type type, int depth);

void skip_list(ByteReader& reader, int depth) {
    const auto element = static_cast<Type>(reader.byte());
    const uint64_t count = std::max(reader.big<int32_t>(), 0);
    if (element <= Type::float64)
        reader.take(count * fixed_size(element));
    else
        for (uint64_t i = 0; i < count; ++i) skip(reader, element, depth);
}

void skip(ByteReader& reader, Type type, int depth) {
    if (depth > max_depth) throw Damaged(fmt::format("its tags nest deeper than the limit of {}", max_depth));
    switch (type) {
        case Type::bytes: reader.take(reader.big<uint32_t>()); return;
        case Type::ints: reader.take(uint64_t{reader.big<uint32_t>()} * 4); return;
        case Type::longs: reader.take(uint64_t{reader.big<uint32_t>()} * 8); return;
        case Type::string: reader.take(reader.big<uint16_t>()); return;
        case Type::list: skip_list(reader, depth + 1); return;
        case Type::compound:
            while (const uint8_t entry = reader.byte()) {
                reader.take(reader.big<uint16_t>());
                // Most tags are the strings of palettes, which are not worth a call.
                if (static_cast<Type>(entry) == Type::string)
                    reader.take(reader.big<uint16_t>());
                else
                    skip(reader, static_cast<Type>(entry), depth + 1);
            }
            return;
        default:
            if (type > Type::longs) throw Damaged("it has a tag of an unknown type");
            reader.take(fixed_size(type));
    }
}

}  // namespace

Tag Tag::read(ByteReader& reader, std::string_view name, Type type) {
    const ByteView from = reader.rest();
    skip(reader, type, 0);
    return {name, type, from.first(from.size() - reader.rest().size())};
}

ByteView Tag::expect(Type type) const {
    if (type_ != type)
        throw Damaged(fmt::format("its tag '{}' {}", name_, *this ? "has the wrong type" : "is missing"));
    return payload_;
}

int64_t Tag::integer() const {
    ByteReader reader(payload_);
    switch (type_) {
        case Type::int8: return reader.big<int8_t>();
        case Type::int16: return reader.big<int16_t>();
        case Type::int32: return reader.big<int32_t>();
        default: return ByteReader(expect(Type::int64)).big<int64_t>();
    }
}

std::string_view Tag::string() const {
    return as_text(expect(Type::string).subspan(2));
}

Compound Tag::compound() const {
    ByteReader reader(expect(Type::compound));
    return Compound(reader);
}

void Tag::for_each_compound(const std::function<void(const Compound&)>& visit) const {
    if (!*this) return;
    ByteReader reader(expect(Type::list));
    const auto element = static_cast<Type>(reader.byte());
    for (auto left = reader.big<int32_t>(); left > 0; --left) {
        if (element != Type::compound) Tag(name_, element, {}).expect(Type::compound);
        visit(Compound(reader));
    }
}

ByteView Tag::array(Type type) const {
    return expect(type).subspan(4);
}

Compound::Compound(ByteReader& reader) {
    entries_.reserve(8);
    while (const uint8_t type = reader.byte()) {
        if (entries_.size() == max_entries) throw Damaged("one of its tags has over a million entries");
        const std::string_view name = reader.text(reader.big<uint16_t>());
        entries_.push_back(Tag::read(reader, name, static_cast<Type>(type)));
    }
}

Tag Compound::operator[](std::string_view name) const {
    const auto found = std::ranges::find(entries_, name, &Tag::name);
    return found == entries_.end() ? Tag(name, Type::end, {}) : *found;
}

Compound parse(ByteView bytes) {
    ByteReader reader(bytes);
    if (static_cast<Type>(reader.byte()) != Type::compound)
        throw Damaged("it is not in Minecraft's NBT format");
    reader.take(reader.big<uint16_t>());
    return Compound(reader);
}

File::File(Bytes stored)
    : stored_(std::move(stored)),
      root(parse(decompress(stored_, compression_of(stored_), max_file_bytes, unpacked_))) {}

ivec3 read_position(const Tag& tag) {
    if (tag.type() == Type::compound) {
        const Compound parts = tag.compound();
        return {parts["x"].integer(), parts["y"].integer(), parts["z"].integer()};
    }
    if (tag.type() != Type::list) {
        ByteReader reader(tag.array(Type::ints));
        return {reader.big<int32_t>(), reader.big<int32_t>(), reader.big<int32_t>()};
    }
    ivec3 position(0);
    int axis = 0;
    tag.for_each([&](const Tag& part) { position[axis++ % 3] = static_cast<int>(part.integer()); });
    if (axis != 3) throw Damaged(fmt::format("its tag '{}' is not a position", tag.name()));
    return position;
}

}  // namespace gloam::nbt
