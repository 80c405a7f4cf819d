#pragma once

#include <array>
#include <optional>

#include "core/files.h"
#include "core/math.h"

namespace gloam {

/// One `r.X.Z.mca`: a table of 32×32 Minecraft chunks, each compressed by itself. Any thread may read it.
class RegionFile {
public:
    static constexpr int side = 32;

    /// Reads the table alone. Throws Damaged if there is none.
    RegionFile(Path path, ivec2 position);

    /// `.mca`, or the `.mcr` of Minecraft before 1.2.
    static bool has_extension(const Path& path);
    /// The position that a file's name gives, if it has the usual form.
    static std::optional<ivec2> position_in_name(const Path& path);

    const Path& path() const { return path_; }
    /// The positions of the chunks that it holds, counted from the world's origin.
    std::vector<ivec2> chunks() const;
    /// A chunk's NBT, which lasts until `buffer` is used again; empty if it is absent. Throws Damaged.
    /// `file` is this one, opened by the caller: a world may have more regions than can be open at once.
    ByteView read(const InputFile& file, ivec2 chunk, Bytes& buffer) const;

private:
    Path path_;
    ivec2 position_;
    std::array<uint32_t, size_t{side} * side> locations_{};
};

}  // namespace gloam
