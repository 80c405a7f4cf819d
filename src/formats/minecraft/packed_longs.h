#pragma once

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
