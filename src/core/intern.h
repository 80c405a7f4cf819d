#pragma once

#include <algorithm>
#include <vector>

namespace gloam {

/// The index of `value` in the short list, to which it is added if new.
template <class T>
size_t intern(std::vector<T>& list, const T& value) {
    const size_t index = std::ranges::find(list, value) - list.begin();
    if (index == list.size()) list.push_back(value);
    return index;
}

}  // namespace gloam
