#include "formats/minecraft_names.h"

namespace gloam {
namespace {

BlockName read_name(const nbt::Compound& entry) {
    BlockName name{.id = std::string(entry["Name"].string())};
    if (const nbt::Tag tag = entry["Properties"]) {
        const nbt::Compound properties = tag.compound();
        for (const nbt::Tag& property : properties.entries())
            name.properties[std::string(property.name())] = property.string();
    }
    if (!name.well_formed()) throw Damaged("it has a malformed block name");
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
            known = by_payload_.emplace(std::string(payload), named(read_name(entry.compound()))).first;
        states.push_back(known->second);
    });
    return states;
}

BlockState MinecraftNames::numbered(int id, int data) {
    constexpr int structure_void = 217;
    if (id == 0 || id == structure_void) return BlockState::air;
    const std::lock_guard lock(mutex_);
    auto known = by_number_.find(id * 16 + data);
    if (known == by_number_.end())
        known =
            by_number_.emplace(id * 16 + data, named({std::to_string(id), {{"data", std::to_string(data)}}}))
                .first;
    return known->second;
}

BlockState MinecraftNames::named(const BlockName& name) {
    for (const char* empty : {"air", "cave_air", "void_air", "structure_void"})
        if (name.id == empty || name.id == std::string("minecraft:") + empty) return BlockState::air;
    return blocks_.import(name);
}

}  // namespace gloam
