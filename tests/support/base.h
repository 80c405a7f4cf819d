#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <ostream>

#include "core/error.h"
#include "core/files.h"
#include "voxel/world.h"

namespace glm {

template <length_t n, class T>
std::ostream& operator<<(std::ostream& out, const vec<n, T>& vector) {
    for (length_t i = 0; i < n; ++i) out << (i == 0 ? "(" : ", ") << +vector[i];
    return out << ")";
}

}  // namespace glm

namespace gloam::test {

using testing::AllOf;
using testing::HasSubstr;

/// The base pack, shared by all tests.
BlockRegistry& base_blocks();
/// `base:` may be left out.
BlockState block(const std::string& name);

void put(World& world, BlockPos at, const std::string& name);
void fill(World& world, const Box& box, const std::string& name);

/// The message of the BadInput that `action` throws.
std::string refusal(const std::function<void()>& action);

/// Runs `check` once with each instruction set that this processor and build have.
void for_each_simd_target(const std::function<void()>& check);

/// A new folder, with spaces, an accent and Chinese in its name, that is removed afterwards.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    Path operator/(const Path& name) const { return path / name; }
    /// Makes the folders on the way, and returns the file's path.
    Path write(const Path& name, std::string_view bytes) const;
    std::vector<std::string> names() const;

    Path path;
};

std::string read_text(const Path& path);

}  // namespace gloam::test
