#pragma once

#include <functional>
#include <vector>

#include "core/bytes.h"
#include "core/math.h"

/// Minecraft's Named Binary Tags. Tags are views of the caller's bytes and are decoded on demand, so
/// memory does not grow with the file. Anything malformed or of the wrong type throws Damaged.
namespace gloam::nbt {

enum class Type : uint8_t {
    end,
    int8,
    int16,
    int32,
    int64,
    float32,
    float64,
    bytes,
    string,
    list,
    compound,
    ints,
    longs,
};

class Compound;

/// One value, or the absence of one.
class Tag {
public:
    Tag() = default;
    Tag(std::string_view name, Type type, ByteView payload) : name_(name), payload_(payload), type_(type) {}

    explicit operator bool() const { return type_ != Type::end; }
    Type type() const { return type_; }
    std::string_view name() const { return name_; }
    /// Equal values of one type have equal payloads.
    ByteView payload() const { return payload_; }

    /// Of any width.
    int64_t integer() const;
    std::string_view string() const;
    Compound compound() const;
    /// The big-endian elements of an array of `type`.
    ByteView array(Type type) const;

    /// Visits a list's elements. An absent list has none.
    template <class Visit>
    void for_each(Visit visit) const {
        if (!*this) return;
        ByteReader reader(expect(Type::list));
        const auto element = static_cast<Type>(reader.byte());
        for (auto left = reader.big<int32_t>(); left > 0 && element != Type::end; --left)
            visit(read(reader, name_, element));
    }

    /// The same for a list of compounds, which it passes over once rather than twice.
    void for_each_compound(const std::function<void(const Compound&)>& visit) const;

    /// Takes a value of `type` from `reader`.
    static Tag read(ByteReader& reader, std::string_view name, Type type);

private:
    ByteView expect(Type type) const;

    std::string_view name_;
    ByteView payload_;
    Type type_ = Type::end;
};

class Compound {
public:
    /// Takes its entries from `reader`.
    explicit Compound(ByteReader& reader);
    /// An absent tag if there is none of that name. `name` must outlive it.
    Tag operator[](std::string_view name) const;
    const std::vector<Tag>& entries() const { return entries_; }

private:
    std::vector<Tag> entries_;
};

/// The root of an uncompressed file.
Compound parse(ByteView bytes);

/// A whole file, which may be compressed.
class File {
    Bytes stored_;
    Bytes unpacked_;

public:
    explicit File(Bytes stored);
    File(const File&) = delete;
    File& operator=(const File&) = delete;

    Compound root;
};

/// From a list or an array of three integers, or a compound of `x`, `y` and `z`.
ivec3 read_position(const Tag& tag);

}  // namespace gloam::nbt
