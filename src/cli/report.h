#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/math.h"

namespace gloam::cli {

/// A command's result, which is printed either for people or as one JSON object.
class Report {
public:
    template <class Number>
    using Table = std::vector<std::pair<std::string, Number>>;
    using Value = std::variant<int64_t, double, std::string, ivec3, lvec3, dvec3, std::vector<std::string>,
                               Table<int64_t>, Table<double>>;

    Report& add(std::string key, Value value) {
        entries_.emplace_back(std::move(key), std::move(value));
        return *this;
    }
    /// To standard output.
    void print(bool as_json) const;

private:
    std::vector<std::pair<std::string, Value>> entries_;
};

}  // namespace gloam::cli
