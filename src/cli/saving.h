#pragma once

#include <fmt/format.h>

#include <utility>

#include "cli/stage.h"
#include "client/play.h"
#include "core/error.h"
#include "core/stopwatch.h"
#include "store/autosave.h"

namespace gloam::cli {

/// Saves every few seconds in the background, and says in words how that is going.
class Saving {
public:
    Saving(Stage& stage, const Play& game, bool wanted) : game_(game), state_(stage.file().state) {
        if (wanted && stage.file().save) autosave_.emplace(stage.world(), *stage.file().save, stage.pool());
        if (autosave_)
            fmt::print(stderr, "Saving to {}\n", stage.file().save->path().string());
        else
            fmt::print(stderr, "Changes will not be saved. To keep them, `gloam convert` the world to a "
                               ".gloam and play that.\n");
    }

    /// A game that ends in a failure, such as a lost graphics device, still keeps its edits.
    ~Saving() {
        try {
            if (std::uncaught_exceptions() > 0 && !refused_to_end_) finish();
        } catch (const std::exception& error) {
            std::fprintf(stderr, "gloam: %s\n", error.what());
        }
    }

    void update() {
        if (!autosave_) return;
        try {
            if (autosave_->poll()) problem_.clear();
        } catch (const Error& error) {
            if (std::exchange(problem_, error.what()).empty()) fmt::print(stderr, "gloam: {}\n", problem_);
        }
        if (since_save_.seconds() < seconds_between_saves) return;
        since_save_.lap();
        game_.record(state_);
        autosave_->start(state_);
    }

    void finish() {
        game_.record(state_);
        if (autosave_) autosave_->save_now(state_);
    }

    /// Whether the game may end. The first failure keeps it open, so that room can be made.
    bool try_finish() {
        try {
            finish();
            return true;
        } catch (const Error& error) {
            if (std::exchange(refused_to_end_, true)) throw;
            problem_ = fmt::format("{}. Quit again to give up.", error.what());
            fmt::print(stderr, "gloam: {}\n", problem_);
            return false;
        }
    }

    const std::string& problem() const { return problem_; }

private:
    static constexpr double seconds_between_saves = 5;

    const Play& game_;
    WorldState state_;
    std::optional<Autosave> autosave_;
    Stopwatch since_save_;
    std::string problem_;
    bool refused_to_end_ = false;
};

}  // namespace gloam::cli
