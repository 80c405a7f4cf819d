#pragma once

#include <array>

#include "core/bytes.h"

namespace gloam {

/// Indices of `bits` bits each, packed from the low end of big-endian 64-bit words.
struct PackedLongs {
    ByteView words;
    unsigned bits = 0;
    /// An index may start in one word and end in the next. Otherwise each word is padded.
    bool spanning = false;

    size_t words_needed(size_t count) const {
        return spanning ? (count * bits + 63) / 64 : (count + 64 / bits - 1) / (64 / bits);
    }

    /// For at least four bits. Fills `indices`, faster than for_each does at the widths that nearly all
    /// terrain has.
    template <size_t count>
    void unpack(std::array<uint16_t, count>& indices) const {
        uint16_t* next = indices.data();
        if (words.size() / 8 < words_needed(count) || bits > 6 || (spanning && bits != 4))
            return for_each(count, [&](uint64_t index) { *next++ = index; });
        if (bits == 5) return unpack_padded<5>(indices);
        if (bits == 6) return unpack_padded<6>(indices);
        std::array<uint8_t, count / 2> pairs;
        for (size_t i = 0; i < pairs.size(); i += 8) {
            const auto word = load<uint64_t, std::endian::big>(&words[i]);
            std::memcpy(&pairs[i], &word, sizeof word);
        }
        for (size_t i = 0; i < pairs.size(); ++i) {
            indices[2 * i] = pairs[i] & 15;
            indices[2 * i + 1] = pairs[i] >> 4;
        }
    }

    template <unsigned width, size_t count>
    void unpack_padded(std::array<uint16_t, count>& indices) const {
        constexpr size_t per_word = 64 / width;
        const auto unpack_word = [&](size_t number, size_t used) {
            const auto word = load<uint64_t, std::endian::big>(&words[8 * number]);
            for (size_t i = 0; i < used; ++i)
                indices[number * per_word + i] = word >> (i * width) & ((1 << width) - 1);
        };
        for (size_t number = 0; number < count / per_word; ++number) unpack_word(number, per_word);
        unpack_word(count / per_word, count % per_word);
    }

    /// Calls `visit` with each of the first `count` indices.
    template <class Visit>
    void for_each(size_t count, Visit visit) const {
        if (count > words.size() * 8 || words.size() / 8 < words_needed(count))
            throw Damaged("its block data is too short");
        const uint64_t mask = (uint64_t{1} << bits) - 1;
        uint64_t carried = 0;
        unsigned carried_bits = 0;
        for (const uint8_t* next = words.data(); count > 0; next += 8) {
            auto word = load<uint64_t, std::endian::big>(next);
            unsigned left = 64;
            if (spanning && carried_bits > 0) {
                visit((carried | word << carried_bits) & mask);
                --count;
                word >>= bits - carried_bits;
                left -= bits - carried_bits;
            }
            const size_t whole = std::min<size_t>(count, spanning ? left / bits : 64 / bits);
            for (size_t i = 0; i < whole; ++i, word >>= bits) visit(word & mask);
            count -= whole;
            carried = word;
            carried_bits = left - whole * bits;
        }
    }
};

}  // namespace gloam
