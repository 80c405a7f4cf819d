#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <string_view>

#include "core/error.h"
#include "core/files.h"

namespace gloam {

/// Bytes that break their format. Whoever knows which file they came from turns it into BadInput.
class Damaged : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

inline std::string_view as_text(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

template <class Integer, std::endian order>
Integer load(const uint8_t* bytes) {
    std::make_unsigned_t<Integer> value = 0;
    std::memcpy(&value, bytes, sizeof value);
    if constexpr (order != std::endian::native) value = __builtin_bswap64(value) >> (64 - 8 * sizeof value);
    return static_cast<Integer>(value);
}

template <std::endian order, class Integer>
void append(Bytes& bytes, Integer value) {
    for (size_t i = 0; i < sizeof value; ++i)
        bytes.push_back(
            static_cast<uint8_t>(value >> 8 * (order == std::endian::little ? i : sizeof value - 1 - i)));
}

inline void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

inline ByteView as_bytes(std::string_view text) {
    return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

/// As it lies in this machine's memory. It must have no padding.
template <class Plain>
ByteView bytes_of_value(const Plain& value) {
    return {reinterpret_cast<const uint8_t*>(&value), sizeof value};
}

template <class Plain>
ByteView bytes_of_items(const std::vector<Plain>& items) {
    return {reinterpret_cast<const uint8_t*>(items.data()), items.size() * sizeof(Plain)};
}

/// Reads from the front of a buffer, and throws Damaged rather than pass its end.
class ByteReader {
public:
    explicit ByteReader(ByteView bytes) : rest_(bytes) {}

    ByteView rest() const { return rest_; }
    bool done() const { return rest_.empty(); }

    ByteView take(uint64_t count) {
        if (count > rest_.size()) throw Damaged("it ends too soon");
        const ByteView taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }
    std::string_view text(uint64_t length) { return as_text(take(length)); }
    uint8_t byte() { return take(1)[0]; }

    template <class Integer>
    Integer big() {
        return load<Integer, std::endian::big>(take(sizeof(Integer)).data());
    }
    template <class Integer>
    Integer little() {
        return load<Integer, std::endian::little>(take(sizeof(Integer)).data());
    }

private:
    ByteView rest_;
};

}  // namespace gloam
