#include "core/text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/error.h"

namespace gloam {
namespace {

size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i < row.size(); ++i) {
            const size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

std::string in_small_letters(std::string_view text) {
    return absl::AsciiStrToLower(absl::string_view(text.data(), text.size()));
}

/// Edits, not counting case or the order of words. A word that holds the other is near too.
double unlikeness(std::string_view typo, std::string_view word) {
    const std::string given = in_small_letters(typo);
    const std::string known = in_small_letters(word);
    if (std::ranges::is_permutation(split(given, ' '), split(known, ' '))) return 0;
    const auto edits = static_cast<double>(edit_distance(given, known));
    return given.size() > 3 && known.find(given) != known.npos ? std::min(edits, 1.5 + edits / 100) : edits;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (absl::string_view piece : absl::StrSplit(absl::string_view(text.data(), text.size()), separator)) {
        piece = absl::StripAsciiWhitespace(piece);
        pieces.emplace_back(piece.data(), piece.size());
    }
    return pieces;
}

std::string closest_word(std::string_view typo, std::span<const std::string> candidates) {
    const auto best = std::ranges::min_element(
        candidates, {}, [&](const std::string& word) { return unlikeness(typo, word); });
    return best == candidates.end() ? std::string() : *best;
}

void reject_field(std::string_view typo, std::span<const std::string> known) {
    const std::string nearest = closest_word(typo, known);
    throw BadInput("there is no such field", unlikeness(typo, nearest) <= static_cast<double>(typo.size()) / 2
                                                 ? fmt::format("did you mean '{}'?", nearest)
                                                 : fmt::format("there are {}", fmt::join(known, ", ")));
}

void reject_name(std::string_view kind, std::string_view typo, std::span<const std::string> known) {
    throw BadInput(
        fmt::format("no {} is named '{}'", kind, typo),
        known.empty() ? "define it first" : fmt::format("did you mean '{}'?", closest_word(typo, known)));
}

}  // namespace gloam
