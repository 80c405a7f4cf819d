#pragma once

#include <map>
#include <optional>
#include <set>

#include "core/files.h"

namespace gloam {

/// The files that a game may read: its own, and the base pack's under `base/`. A name has forward slashes,
/// and cannot lead out of the game by any means.
class GameFiles {
public:
    static GameFiles in_folder(const Path& folder);
    /// A folder of `games/`, which is compiled into the program.
    static GameFiles built_in(const std::string& name);

    bool exists(const std::string& name) const;
    /// These three throw BadInput, with the nearest name, if there is no such file.
    std::string read(const std::string& name);
    /// The same, for what people type.
    std::string read_text(const std::string& name);
    Path path_of(const std::string& name);

    /// Its own, in order, without those that are hidden.
    std::vector<std::string> names() const;
    /// Whether a file that has been asked for has been written, made or removed since then.
    bool changed() const;
    void forget_changes() { stamps_.clear(); }
    /// Empty if it is built in.
    const Path& folder() const { return folder_; }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, uintmax_t>;

    std::optional<Path> on_disk(const std::string& name) const;
    Stamp stamp_of(const std::string& name) const;
    [[noreturn]] void reject(const std::string& name) const;

    Path folder_;
    std::string prefix_;
    std::map<std::string, Stamp> stamps_;
};

/// The names of the games that are compiled into the program.
const std::set<std::string>& built_in_games();

/// A file that a person has typed, without its byte order mark. Throws BadInput if it is in UTF-16.
std::string read_text_file(const Path& path);

}  // namespace gloam
