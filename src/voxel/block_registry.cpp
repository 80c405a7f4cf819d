#include "voxel/block_registry.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/error.h"
#include "core/intern.h"
#include "core/text.h"
#include "voxel/block_model.h"
#include "voxel/far_block.h"

namespace gloam {
namespace {

size_t shared_properties(const BlockName& a, const BlockName& b) {
    return std::ranges::count_if(a.properties, [&](const auto& property) {
        const auto other = b.properties.find(property.first);
        return other != b.properties.end() && other->second == property.second;
    });
}

}  // namespace

BlockRegistry::BlockRegistry() : blocks_(max_states) {
    define("base:air", {.shape = Shape::none, .solid = false});
    for (const Side side : {east, west, south, north}) {
        const vec3 across(axes_of(side).u * axes_of(side).u + normal_of(up));
        // They meet their neighbours in T-junctions, which would crack if they did not overlap a little.
        const auto add_rock = [&](vec3 low, vec3 high) {
            return add_face(rock_face(side, {low - across / 256.0f, high + across / 256.0f}));
        };
        patch_faces_[side] = add_rock(across * (-patch_side / 2.0f), 1.0f + across * (patch_side / 2.0f - 1));
        for (int cells = 1; cells <= patch_side; ++cells)
            strip_faces_[side][cells - 1] = add_rock({0, 1 - cells, 0}, vec3(1));
    }
}

BlockState BlockRegistry::define(std::string_view name, const BlockDefinition& definition) {
    const std::lock_guard lock(mutex_);
    const BlockName parsed = BlockName::parse(name);
    const auto same_state = [&](const auto& defined) {
        return defined.first.properties == parsed.properties;
    };
    if (by_id_.contains(parsed.id) && std::ranges::any_of(by_id_[parsed.id], same_state))
        throw BadInput(fmt::format("the block '{}' is already defined", name), "choose another name");
    return redefine(name, definition);
}

BlockState BlockRegistry::redefine(std::string_view name, const BlockDefinition& definition) {
    const std::lock_guard lock(mutex_);
    const BlockName parsed = BlockName::parse(name);
    const auto old = by_name_.find(parsed.text());
    const bool unchanged = old != by_name_.end() && (*this)[old->second].definition == definition;
    if (old != by_name_.end() && !unchanged) ++revision_;
    const BlockState state = unchanged ? old->second : add(parsed, definition);

    auto& states = by_id_[parsed.id];
    const auto same = std::ranges::find(states, parsed.properties,
                                        [](const auto& entry) { return entry.first.properties; });
    (same == states.end() ? states.emplace_back() : *same) = {parsed, state};
    return state;
}

void BlockRegistry::add_importer(Importer importer) {
    const std::lock_guard lock(mutex_);
    importers_.push_back(std::move(importer));
}

void BlockRegistry::add_translator(Translator translator) {
    const std::lock_guard lock(mutex_);
    translators_.push_back(std::move(translator));
}

BlockName BlockRegistry::minecraft_name(BlockState state) const {
    const std::lock_guard lock(mutex_);
    const BlockName own = BlockName::parse((*this)[state].name);
    // A translation may borrow a name that Minecraft lacks, for its look; a second one settles it.
    const BlockName once = translate(own).value_or(own);
    return translate(once).value_or(once);
}

BlockState BlockRegistry::import(const BlockName& name) {
    const std::string text = name.text();
    const std::lock_guard lock(mutex_);
    if (const auto known = by_name_.find(text); known != by_name_.end()) return known->second;
    // A defined block whose properties have changed since the file was written.
    if (const std::optional<BlockState> near = nearest_state(name))
        return add(name, (*this)[*near].definition);

    std::optional<ImportedLook> look = look_of(name);
    if (!look || look->guessed)
        if (const std::optional<BlockName> translated = translate(name)) look = look_of(*translated);
    if (!look) look = {.definition = {.tint = 0x9a9490}, .guessed = true};
    if (look->guessed) guessed_.insert(name.id);
    return add(name, look->definition);
}

std::vector<std::string> BlockRegistry::guessed_imports() const {
    const std::lock_guard lock(mutex_);
    return {guessed_.begin(), guessed_.end()};
}

bool BlockRegistry::has(std::string_view id) const {
    const std::lock_guard lock(mutex_);
    const auto with_properties = by_name_.lower_bound(std::string(id) + '[');
    return by_name_.contains(std::string(id)) ||
           (with_properties != by_name_.end() && block_id(with_properties->first) == id);
}

BlockState BlockRegistry::named(std::string_view name) const {
    const std::lock_guard lock(mutex_);
    const BlockName wanted = BlockName::parse(name);
    if (const auto exact = by_name_.find(wanted.text()); exact != by_name_.end()) return exact->second;
    const std::optional<BlockState> state = nearest_state(wanted);
    if (state &&
        shared_properties(wanted, BlockName::parse((*this)[*state].name)) == wanted.properties.size())
        return *state;

    // A block that has only been read has no default state, so the first of its states stands in.
    if (!state && wanted.properties.empty() && has(wanted.id))
        return by_name_.lower_bound(wanted.id + '[')->second;

    const std::vector<std::string> ids = names_in(by_id_);
    throw BadInput(fmt::format("no block is named '{}'", name),
                   fmt::format("use '{}', or add it with blocks.define",
                               state ? (*this)[*state].name : closest_word(wanted.id, ids)));
}

std::optional<BlockState> BlockRegistry::nearest_state(const BlockName& wanted) const {
    const std::lock_guard lock(mutex_);
    const auto states = by_id_.find(wanted.id);
    if (states == by_id_.end()) return std::nullopt;
    const auto likeness = [&](const auto& state) { return shared_properties(wanted, state.first); };
    return std::ranges::max_element(states->second, {}, likeness)->second;
}

std::vector<BlockState> BlockRegistry::default_states() const {
    const std::lock_guard lock(mutex_);
    std::vector<BlockState> defaults;
    defaults.reserve(by_id_.size());
    for (const auto& [id, states] : by_id_) defaults.push_back(states.front().second);
    std::ranges::sort(defaults);
    return defaults;
}

size_t BlockRegistry::state_count() const {
    const std::lock_guard lock(mutex_);
    return state_count_;
}

Face BlockRegistry::face(FaceId id) const {
    const std::lock_guard lock(mutex_);
    return faces_.at(id);
}

std::vector<Face> BlockRegistry::faces_from(size_t first) const {
    const std::lock_guard lock(mutex_);
    return {faces_.begin() + static_cast<ptrdiff_t>(first), faces_.end()};
}

std::vector<std::string> BlockRegistry::texture_names() const {
    const std::lock_guard lock(mutex_);
    return textures_;
}

size_t BlockRegistry::texture_count() const {
    const std::lock_guard lock(mutex_);
    return textures_.size();
}

uint32_t BlockRegistry::texture_number(const std::string& name) {
    const std::lock_guard lock(mutex_);
    return intern(textures_, name);
}

BlockState BlockRegistry::add(const BlockName& name, const BlockDefinition& definition) {
    Block block{.group = group_for(definition), .definition = definition, .name = name.text()};
    if (const auto water = by_name_.find("base:water"); definition.waterlogged && water != by_name_.end())
        if (block.group != Group::cubes && !block.is_water()) block.water = &(*this)[water->second];
    build_model(block, [&](Face face, const std::string& texture) {
        face.texture = texture_number(texture);
        return add_face(face);
    });
    const BlockState state = number(std::move(block));
    return by_name_[(*this)[state].name] = state;
}

BlockState BlockRegistry::number(Block block) const {
    if (state_count_ == max_states)
        throw BadInput(fmt::format("there are more than {} block states", max_states),
                       "use fewer kinds of block");
    blocks_[state_count_] = std::make_unique<const Block>(std::move(block));
    return static_cast<BlockState>(state_count_++);
}

BlockState BlockRegistry::far_state(const FarLook& look) const {
    const std::lock_guard lock(mutex_);
    if (const auto known = far_states_.find(look); known != far_states_.end()) return known->second;
    return far_states_[look] =
               number(far_block(look, *this, [this](const Face& face) { return add_face(face); }));
}

FaceId BlockRegistry::wide_top(FaceId top, int side) const {
    const std::lock_guard lock(mutex_);
    Face face = faces_.at(top);
    const auto is_corner = [](vec2 at) { return glm::clamp(glm::round(at), 0.0f, 1.0f) == at; };
    for (size_t i = 0; i < face.corners.size(); ++i) {
        if (!is_corner({face.corners[i].x, face.corners[i].z}) || !is_corner(face.uvs[i])) return top;
        face.corners[i] *= vec3(side, 1, side);
    }
    face.repeats = side;
    return faces_.size() < max_faces / 2 || face_ids_.contains(face) ? add_face(face) : top;
}

std::optional<ImportedLook> BlockRegistry::look_of(const BlockName& name) const {
    std::optional<ImportedLook> look;
    for (const Importer& importer : importers_) importer(name, look);
    return look;
}

std::optional<BlockName> BlockRegistry::translate(const BlockName& name) const {
    for (const Translator& translator : std::views::reverse(translators_))
        if (std::optional<BlockName> translated = translator(name)) return translated;
    return std::nullopt;
}

FaceId BlockRegistry::add_face(const Face& face) const {
    if (const auto known = face_ids_.find(face); known != face_ids_.end()) return known->second;
    if (faces_.size() == max_faces)
        throw BadInput(fmt::format("the blocks have more than {} faces", max_faces), "use simpler shapes");
    faces_.push_back(face);
    return face_ids_[face] = faces_.size() - 1;
}

Group BlockRegistry::group_for(const BlockDefinition& definition) {
    if (definition.shape == Shape::none) return Group::none;
    if (definition.shape != Shape::cube) return definition.seals ? Group::sealing : Group::loose;
    if (definition.draw == Draw::opaque) return Group::cubes;
    // A group is meshed as one, so its members must be drawn alike.
    const std::string kind =
        fmt::format("{} {} {} {}", static_cast<int>(definition.draw), definition.fluid,
                    definition.joins.empty() ? definition.tint : 0,
                    definition.joins.empty() ? definition.textures[up] : definition.joins);
    const auto next = static_cast<Group>(static_cast<size_t>(Group::joined) + joined_groups_.size());
    return joined_groups_.try_emplace(kind, next).first->second;
}

}  // namespace gloam
