#pragma once

#include "app/host.h"
#include "client/shot.h"
#include "sim/recording.h"
#include "sim/sim.h"
#include "store/autosave.h"

namespace gloam {

/// Where a new player begins.
struct Start {
    dvec3 position{0.5, 0, 0.5};
    dvec3 look{0, 0, -1};
    bool flying = false;
    /// By the save or the command line, and so not for the game to change.
    bool is_given = false;
};

/// The file side of a world that is being played: what lies beneath it, and its saves and recordings.
class PlayedWorld {
public:
    PlayedWorld(const Opening& opening, Host& host, BlockRegistry& blocks, Sim& sim, JobPool& pool);

    /// The game's own state as it was saved, in JSON.
    std::string saved_game() const;
    /// Whether the world must be made again from its source, now that the game has defined its blocks and
    /// its terrain. `recipe` is `null` for the default terrain.
    bool is_behind(const std::string& recipe) const;
    /// Does so. No job may be loading it.
    void catch_up(const std::string& recipe);

    std::shared_ptr<const ChunkSource> terrain() const {
        return fixed_source_ ? file_.source : terrain_of(file_.state, blocks_);
    }

    Start start();
    /// A view for the title screen.
    Shot backdrop();

    /// Starts a save, with `game` as the game's state.
    void save_soon(const std::string& game);
    /// Throws Error if it fails.
    void save_now(const std::string& game);
    /// Throws Error if a save has failed.
    void poll();
    bool is_saved() const { return autosave_.has_value(); }
    bool is_saving() const { return autosave_ && autosave_->busy(); }

    void bake(const std::optional<Box>& box) { file_.state.set_baked_box(box); }

    /// From the state that it was opened in.
    Recorder start_recording(const Path& path) const;

    const WorldFile& file() const { return file_; }
    std::optional<Replay> replay;

private:
    void open(const Opening& opening);
    void follow_flags();
    bool follows_game() const;
    void note(const std::string& game);
    std::optional<Shot> overview();

    Host& host_;
    BlockRegistry& blocks_;
    Sim& sim_;
    JobPool& pool_;
    WorldFile file_;
    /// Another program's world, or a cropped one: its source is never made again.
    bool fixed_source_ = false;
    std::optional<Path> foreign_path_;
    std::optional<size_t> blocks_revision_;
    std::optional<Autosave> autosave_;
};

}  // namespace gloam
