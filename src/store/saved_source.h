#pragma once

#include "store/save_file.h"
#include "voxel/omissions.h"

namespace gloam {

/// A save's chunks, laid over those of `beneath`, which may be null. A damaged chunk is named in
/// `omissions` and passed over.
std::shared_ptr<const ChunkSource> saved_source(std::shared_ptr<const SaveFile> file,
                                                std::shared_ptr<const ChunkSource> beneath,
                                                std::shared_ptr<Omissions> omissions);

}  // namespace gloam
