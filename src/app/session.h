#pragma once

#include "app/base_content.h"
#include "app/played_world.h"
#include "client/presentation.h"
#include "core/stopwatch.h"
#include "rules_api/rules_api.h"
#include "script/script.h"

namespace gloam {

/// One world of one game, in a Lua state of its own: it loads and reloads the game, runs its ticks and saves
/// it. A game's errors end up in the host's problems, and never end it.
class Session {
public:
    enum class Stage : uint8_t { title, loading, playing, replay };

    /// `extend` may add to the API. Throws if the world cannot be opened.
    Session(Host& owner, const Opening& opening, JobPool& workers,
            const std::function<void(script::Api&)>& extend = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Runs the game's files, again if they have been. Throws BadInput, and the last load's code stays.
    void load();
    /// Runs the ticks that `seconds` of real time call for. Unless it `waits`, they are put off while the
    /// chunks round a player are late.
    void advance(double seconds, bool waits);
    /// Has the game draw a seat's view.
    void draw(Seat& seat, bool interrupted);
    /// Saves, and ends a recording. Throws Error if it cannot.
    void finish();
    /// Puts the game through a save and back, as closing and opening its world would.
    void reopen();
    /// What a save would hold. What it cannot hold is reported.
    script::Plain game_state();
    /// Of the game's state, and of every edit so far.
    uint64_t hash();

    /// Whether there is a world to show, which takes a load that works.
    bool has_begun() const { return begun_; }
    /// A script has run away. Nothing more runs in this session, or is saved.
    bool is_halted() const { return halted_; }
    bool is_paused() const;
    bool replay_has_ended() const { return world.replay && sim.ticks >= world.replay->end(); }
    script::Script& script() { return *script_; }
    const script::Reference& reference() const { return api_.reference(); }

    Host& host;
    JobPool& pool;
    BaseContent content;
    Sim sim;
    PlayedWorld world;
    Presentation shown;
    Stage stage;
    /// It stands still for a photo.
    bool is_posing = false;
    /// From 0 to 1, while it is loading.
    double progress = 0;
    /// What the game has printed, the latest last.
    std::deque<std::string> log;
    double tick_milliseconds = 0;
    /// Is given what rebases the world, to run while nothing else reads it.
    std::function<void(const std::function<void()>&)> quietly = [](const auto& change) { change(); };

private:
    void bind_internals();
    void run_files();
    void begin();
    void tick();
    void keep_saved();
    /// A failure that comes out of the game's hooks has left them half done, and halts it.
    void guarded(const std::function<void()>& work);

    RulesHost rules_host_;
    script::Api api_;
    std::unique_ptr<script::Script> script_;
    std::optional<Recorder> recorder_;
    std::optional<Start> start_;
    Stopwatch since_save_;
    double spare_seconds_ = 0;
    bool begun_ = false;
    bool halted_ = false;
    bool save_wanted_ = false;
    bool finished_ = false;
};

/// `app`, `settings`, and `input.rebind`.
void bind_app_api(script::Api& api, Session& session);

}  // namespace gloam
