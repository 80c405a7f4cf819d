#pragma once

#include <map>

#include "formats/minecraft_names.h"
#include "voxel/chunk_builder.h"

namespace gloam {

/// A column of Gloam's chunks by height, while it is being filled from 16-block sections.
using ColumnBuilder = std::map<int, ChunkBuilder>;

/// One Minecraft chunk, of any version since 1.2. It refers to the bytes that it was made from.
class AnvilChunk {
public:
    static constexpr int side = 16;

    explicit AnvilChunk(ByteView bytes);

    /// Counted in Minecraft's chunks.
    ivec2 position() const;
    /// Whether Minecraft has finished generating it.
    bool finished() const;
    /// Writes its blocks into one quarter of `column`; `corner` is 0 or 16 on each axis.
    void read_blocks(MinecraftNames& names, ivec2 corner, ColumnBuilder& column) const;

private:
    nbt::Compound level_;
    int64_t data_version_ = 0;
};

}  // namespace gloam
