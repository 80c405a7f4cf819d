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
    /// What resource packs call its material, and any of its textures that differ from that.
    /// Each may list several names, with spaces between.
    std::string pack;
    std::map<std::string, std::string> pack_parts;
};

/// Sets or refines the look that earlier importers have given to a name.
using Importer = std::function<void(const BlockName&, std::optional<ImportedLook>&)>;
/// The name that today's Minecraft has for a block, or nullopt if it has nothing to say.
using Translator = std::function<std::optional<BlockName>(const BlockName&)>;

/// Every block state, face and texture name in use. It only ever grows, and any thread may use it:
/// files are read lazily, so new names turn up while chunks are being meshed.
class BlockRegistry {
public:
    static constexpr size_t max_states = size_t{1} << 16;
    static constexpr size_t max_faces = size_t{1} << 17;

    /// Starts with `base:air`, and with the unnamed white texture as number zero.
    BlockRegistry();

    /// Adds a state. A block's first state is the one that its bare name stands for. Throws BadInput if
    /// the name is taken.
    BlockState define(std::string_view name, const BlockDefinition& definition);

    /// Like define(), but a name that is taken moves to a new state if its definition differs. Jobs may
    /// go on using the old state; World::rebase leaves it behind.
    BlockState redefine(std::string_view name, const BlockDefinition& definition);
    /// Rises whenever a name moves to a new state.
    size_t revision() const { return revision_; }

    /// Importers and translators are called one at a time, from any thread.
    void add_importer(Importer importer);
    /// A name that no importer knows takes the look of its translation.
    void add_translator(Translator translator);
    /// The name to give a state in a file for Minecraft.
    BlockName minecraft_name(BlockState state) const;
    /// The state for a name read from a file. A name that is not defined is kept as it is, and takes
    /// its look from the importers.
    BlockState import(const BlockName& name);
    /// The imported names whose look is a guess, without properties, in order.
    std::vector<std::string> guessed_imports() const;

    /// Whether a block of this name, without properties, has been defined or read.
    bool has(std::string_view id) const;
    /// Properties that are left out take their defaults. Throws BadInput with the nearest name.
    BlockState named(std::string_view name) const;
    /// The state of the block `wanted.id` that shares the most properties with `wanted`.
    std::optional<BlockState> nearest_state(const BlockName& wanted) const;

    /// The first state of each defined block, in the order of definition.
    std::vector<BlockState> default_states() const;

    /// A state with no name, made when it is first asked for.
    BlockState far_state(const FarLook& look) const;
    /// A face of rock that covers `patch_side`² cells round its own.
    FaceId patch_face(int side) const { return patch_faces_[side]; }
    static constexpr int patch_side = 8;
    /// One that covers the side of its own cell and those below, `cells` in all, up to `patch_side`.
    FaceId strip_face(int side, int cells) const { return strip_faces_[side][cells - 1]; }
    /// A face that covers the top of a cell, repeated over `side`² cells from its own on. Any other comes
    /// back as it is.
    FaceId wide_top(FaceId top, int side) const;

    /// Takes no lock.
    const Block& operator[](BlockState state) const { return *blocks_[static_cast<size_t>(state)]; }
    size_t state_count() const;

    Face face(FaceId id) const;
    /// The faces numbered `first` and later.
    std::vector<Face> faces_from(size_t first) const;
    std::vector<std::string> texture_names() const;
    size_t texture_count() const;
    /// What a Face calls the texture, which is given a number if it has none.
    uint32_t texture_number(const std::string& name);

private:
    BlockState add(const BlockName& name, const BlockDefinition& definition);
    Group group_for(const BlockDefinition& definition);
    std::optional<ImportedLook> look_of(const BlockName& name) const;
    std::optional<BlockName> translate(const BlockName& name) const;
    FaceId add_face(const Face& face) const;
    BlockState number(Block block) const;

    mutable std::recursive_mutex mutex_;
    mutable std::vector<std::unique_ptr<const Block>> blocks_;  ///< Sized once, so that it never moves.
    mutable size_t state_count_ = 0;
    mutable std::map<FarLook, BlockState> far_states_;
    std::array<FaceId, side_count> patch_faces_{};
    std::array<std::array<FaceId, patch_side>, side_count> strip_faces_{};
    size_t revision_ = 0;
    std::map<std::string, BlockState> by_name_;
    std::map<std::string, std::vector<std::pair<BlockName, BlockState>>> by_id_;
    std::map<std::string, Group> joined_groups_;
    std::vector<Importer> importers_;
    std::vector<Translator> translators_;
    std::set<std::string> guessed_;
    mutable std::vector<Face> faces_;
    mutable std::map<Face, FaceId> face_ids_;
    std::vector<std::string> textures_{""};
};

}  // namespace gloam
