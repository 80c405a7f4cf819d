#include "formats/minecraft/names.h"

namespace gloam {
namespace {

BlockName read_name(const nbt::Tag& item) {
    if (item.type() == nbt::Type::string) return {.id = std::string(item.string())};
    const nbt::Compound entry = item.compound();
    // A list that mixes strings and compounds wraps each string in a compound, under the empty name.
    if (entry[""]) return {.id = std::string(entry[""].string())};
    const bool since_26_3 = !entry["Name"] && entry["id"];
    BlockName name{.id = std::string(entry[since_26_3 ? "id" : "Name"].string())};
    if (const nbt::Tag tag = entry[since_26_3 ? "properties" : "Properties"]) {
        const nbt::Compound properties = tag.compound();
        for (const nbt::Tag& property : properties.entries())
            name.properties[std::string(property.name())] = property.string();
    }
    return name;
}

}  // namespace

std::vector<BlockState> MinecraftNames::palette(const nbt::Tag& list) {
    std::vector<BlockState> states;
    const std::lock_guard lock(mutex_);
    list.for_each([&](const nbt::Tag& entry) {
        if (states.size() == BlockRegistry::max_states) throw Damaged("its palette is too long");
        const std::string_view payload = as_text(entry.payload());
        auto known = by_payload_.find(absl::string_view(payload.data(), payload.size()));
        if (known == by_payload_.end())
            known = by_payload_.emplace(std::string(payload), named(read_name(entry))).first;
        states.push_back(known->second);
    });
    return states;
}

BlockState MinecraftNames::numbered(int id, int data, std::string_view mod_name) {
    constexpr int structure_void = 217;
    if (id == 0 || (id == structure_void && mod_name.empty())) return BlockState::air;
    const std::lock_guard lock(mutex_);
    if (const auto known = by_number_.find(id * 16 + data); known != by_number_.end()) return known->second;
    BlockName name{std::to_string(id), {{"data", std::to_string(data)}}};
    if (!mod_name.empty()) name.properties["name"] = mod_name;
    return by_number_[id * 16 + data] = named(name);
}

BlockState MinecraftNames::named(const BlockName& name) {
    for (const char* empty : {"air", "cave_air", "void_air", "structure_void"})
        if (name.id == empty || name.id == std::string("minecraft:") + empty) return BlockState::air;
    if (!name.well_formed()) throw Damaged("it has a malformed block name");
    return blocks_.import(name);
}

}  // namespace gloam
