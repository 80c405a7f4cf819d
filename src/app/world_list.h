#pragma once

#include <optional>
#include <string>

#include "core/files.h"

namespace gloam {

/// The worlds in one game's folder. A file is named by a number; what a player calls the world is only ever
/// text inside it.
class WorldList {
public:
    struct Entry {
        std::string id;
        std::string name;
        std::string played;  ///< When it was last saved, in local time.
    };

    /// With no folder there are none.
    explicit WorldList(Path folder) : folder_(std::move(folder)) {}

    /// The last played first. One that cannot be read is listed under its file's name.
    const std::vector<Entry>& all();
    void refresh() { entries_.reset(); }
    /// Throws BadInput unless it is listed.
    Path path_of(const std::string& id);
    /// For a new world. Nothing if there is no folder.
    std::optional<Path> unused_path() const;
    /// Moves it into a folder `deleted`, from which it can be brought back.
    void remove(const std::string& id);

private:
    Path folder_;
    std::optional<std::vector<Entry>> entries_;
};

}  // namespace gloam
