#pragma once

#include "assets/game_files.h"
#include "assets/model.h"

namespace gloam {

/// All that a game has defined or can read, apart from its rules.
class Content {
public:
    explicit Content(GameFiles game) : files(std::move(game)) {}

    /// Makes sure that a texture can be found. A name that ends in `.png` is one of the game's files.
    /// Throws BadInput with the nearest name.
    void require_texture(const std::string& name);
    /// Throws BadInput if it is damaged.
    void add_picture(const std::string& name, ByteView png);
    /// The game is about to be loaded, perhaps again: what it defines may be defined anew.
    void begin_load();
    /// Throws BadInput if this load has defined a `kind` of thing of that name already.
    void claim(std::string_view kind, const std::string& name);
    bool is_new(const std::string& kind, const std::string& name) const {
        return !claimed_.contains({kind, name});
    }

    GameFiles files;
    // The registry's importers add textures, so it must go first.
    TextureLibrary textures;
    BlockRegistry blocks;
    ModelLibrary models{blocks};
    /// What has been read of files that hold blocks.
    std::map<std::string, Structure> structures;

private:
    std::set<std::pair<std::string, std::string>> claimed_;
    std::set<std::string> pictures_read_;
};

}  // namespace gloam
