#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "voxel/block.h"
#include "voxel/block_name.h"

namespace gloam {

/// How a name from another program's file should look.
struct ImportedLook {
    BlockDefinition definition;
    bool guessed = false;
};
using Importer = std::function<std::optional<ImportedLook>(const BlockName&)>;

/// Every block state, face and texture name in use. It only ever grows, and any thread may use it:
/// files are read lazily, so new names turn up while chunks are being meshed.
class BlockRegistry {
public:
    static constexpr size_t max_states = size_t{1} << 16;
    static constexpr size_t max_faces = size_t{1} << 17;

    /// Starts with `base:air`, and with the unnamed white texture as number zero.
    BlockRegistry();

    /// Adds a state. A block's first state is the one that its bare name stands for.
    BlockState define(std::string_view name, const BlockDefinition& definition);

    /// Importers are asked in turn, the latest first, one call at a time and from any thread.
    void add_importer(Importer importer);
    /// The state for a name read from a file. A name that is not defined is kept as it is, and takes
    /// its look from the importers.
    BlockState import(const BlockName& name);
    /// The imported names whose look is a guess, without properties, in order.
    std::vector<std::string> guessed_imports() const;

    /// Properties that are left out take their defaults. Throws BadInput with the nearest name.
    BlockState named(std::string_view name) const;
    /// The state of the block `wanted.id` that shares the most properties with `wanted`.
    std::optional<BlockState> nearest_state(const BlockName& wanted) const;

    /// The first state of each defined block, in the order of definition.
    std::vector<BlockState> default_states() const;

    /// Takes no lock.
    const Block& operator[](BlockState state) const { return *blocks_[static_cast<size_t>(state)]; }
    size_t state_count() const;

    Face face(FaceId id) const;
    /// The faces numbered `first` and later.
    std::vector<Face> faces_from(size_t first) const;
    std::vector<std::string> texture_names() const;

private:
    BlockState add(const BlockName& name, const BlockDefinition& definition);
    Group group_for(const BlockDefinition& definition);
    FaceId add_face(const Face& face);

    mutable std::recursive_mutex mutex_;
    std::vector<std::unique_ptr<const Block>> blocks_;  ///< Sized once, so that it never moves.
    std::map<std::string, BlockState> by_name_;
    std::map<std::string, std::vector<std::pair<BlockName, BlockState>>> by_id_;
    std::map<std::string, Group> joined_groups_;
    std::vector<Importer> importers_;
    std::set<std::string> guessed_;
    std::vector<Face> faces_;
    std::map<Face, FaceId> face_ids_;
    std::vector<std::string> textures_{""};
};

}  // namespace gloam
