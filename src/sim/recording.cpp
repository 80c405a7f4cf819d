#include "sim/recording.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text.h"

namespace gloam {
namespace {

using Json = nlohmann::json;

constexpr std::string_view part_prefix = "recording.part.";

/// What a player who changes nothing does in the next tick.
void carry_on(std::vector<Command>& commands, uint64_t tick) {
    for (Command& command : commands) {
        command.tick = tick;
        command.pressed.clear();
        command.messages.clear();
    }
}

Json json_of(const Command& command) {
    Json json{{"player", command.player}, {"look", {command.look.x, command.look.y, command.look.z}}};
    if (!command.held.empty()) json["held"] = command.held;
    if (!command.pressed.empty()) json["pressed"] = command.pressed;
    for (const Message& message : command.messages)
        json["messages"].push_back(Json::array({message.name, message.data}));
    return json;
}

Command command_of(const Json& json, uint64_t tick) {
    const auto look = json.at("look").get<std::array<float, 3>>();
    Command command{tick, json.at("player"), {look[0], look[1], look[2]}};
    if (command.player < 1 || command.player > max_players ||
        !(std::abs(glm::length(command.look) - 1) < 0.01f))
        throw std::out_of_range("a command is impossible");
    command.held = json.value("held", command.held);
    command.pressed = json.value("pressed", command.pressed);
    for (const Json& message : json.value("messages", Json::array()))
        command.messages.push_back({message.at(0), message.at(1)});
    return command;
}

}  // namespace

Recorder::Recorder(const Path& path, WorldState state, const SaveFile* from, BlockRegistry& blocks) {
    std::erase_if(state.others, [](const auto& row) { return row.first.starts_with(part_prefix); });
    SaveFile::create(path, true, blocks, [&](SaveFile& file) {
        for (const ColumnPos position : from ? from->columns() : std::vector<ColumnPos>()) {
            const SavedColumn saved = from->read(position);
            ColumnLoad column{position};
            for (const auto& [y, blob] : saved.chunks) column.chunks.emplace_back(y, from->decode(blob));
            SavedColumn copy = file.encode(column);
            copy.tints = saved.tints;
            file.write({&copy, 1}, {});
        }
        file.write({}, state);
    });
    file_ = std::make_unique<SaveFile>(path, SaveFile::Access::write, blocks);
}

void Recorder::add(std::span<const Command> commands) {
    const uint64_t tick = commands.front().tick;
    carry_on(last_, tick);
    if (std::ranges::equal(commands, last_)) return;
    last_.assign(commands.begin(), commands.end());
    Json line{{"tick", tick}};
    for (const Command& command : commands) line["commands"].push_back(json_of(command));
    lines_ += line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

void Recorder::flush(uint64_t ticks, uint64_t hash) {
    const std::string part = lines_ + Json{{"tick", ticks}, {"hash", hash}}.dump();
    file_->write({}, {.others = {{fmt::format("{}{:08}", part_prefix, parts_), part}}});
    lines_.clear();
    ++parts_;
}

Replay::Replay(const Path& path, const WorldState& state) {
    try {
        for (const auto& [key, text] : state.others) {
            if (!key.starts_with(part_prefix)) continue;
            for (const std::string_view line : split(text, '\n')) {
                const Json json = Json::parse(line);
                const uint64_t tick = json.at("tick");
                if (json.contains("hash")) hashes_[tick] = json["hash"];
                for (const Json& command : json.value("commands", Json::array()))
                    changes_[tick].push_back(command_of(command, tick));
            }
        }
    } catch (const std::exception& error) {
        throw BadInput(fmt::format("the recording {} is damaged ({})", path.string(), error.what()),
                       "record it again");
    }
    if (hashes_.empty() || changes_.empty())
        throw BadInput(fmt::format("{} holds no commands", path.string()),
                       "make a recording with `gloam play --record`");
}

const std::vector<Command>& Replay::commands_at(uint64_t tick) {
    carry_on(current_, tick);
    if (const auto change = changes_.find(tick); change != changes_.end()) current_ = change->second;
    return current_;
}

}  // namespace gloam
