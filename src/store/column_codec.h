#pragma once

#include <functional>

#include "core/bytes.h"
#include "voxel/tile.h"

/// The blobs of docs/world-format.md. Decoding throws Damaged.
namespace gloam::codec {

/// `number_of` gives a state's row in the table of names.
Bytes encode_chunk(const Chunk& chunk, const std::function<uint32_t(BlockState)>& number_of);
ChunkRef decode_chunk(ByteView blob, const std::function<BlockState(uint32_t)>& state_of,
                      const BlockRegistry& blocks);

/// All of a tile but its sky floor. Far states are stored as the states that they stand for.
Bytes encode_tile(const Tile& tile, const std::function<uint32_t(BlockState)>& number_of,
                  const BlockRegistry& blocks);
Tile decode_tile(ByteView blob, const std::function<BlockState(uint32_t)>& state_of,
                 const BlockRegistry& blocks);

Bytes encode_sky(const SkyFloor& sky);
std::shared_ptr<const SkyFloor> decode_sky(ByteView blob);

Bytes encode_tints(const Tints& tints);
std::shared_ptr<const Tints> decode_tints(ByteView blob);

}  // namespace gloam::codec
