#pragma once

#include "formats/minecraft/names.h"
#include "formats/section.h"

namespace gloam {

/// One Minecraft chunk, of any version since 1.2. It refers to the bytes that it was made from.
class AnvilChunk {
public:
    explicit AnvilChunk(ByteView bytes);

    /// Counted in Minecraft's chunks.
    ivec2 position() const;
    /// Whether Minecraft has finished generating it.
    bool finished() const;
    /// Writes its blocks, and the tints of the biomes at its surface, into the quarter of a column
    /// that a chunk at `position` has.
    void read(MinecraftNames& names, ivec2 position, ColumnBuilder& column, Tints& tints) const;

private:
    nbt::Compound level_;
    int64_t data_version_ = 0;
};

}  // namespace gloam
