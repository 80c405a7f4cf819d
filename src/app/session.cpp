#include "app/session.h"

#include "core/compression.h"
#include "script/api.h"
#include "sim/sim.h"
#include "view_api/view_api.h"

namespace gloam {
namespace {

/// After a longer stall the game slows down, rather than leap ahead.
constexpr double longest_frame = 0.5;
constexpr double seconds_between_saves = 5;
constexpr size_t max_log_lines = 200;
constexpr size_t longest_log_line = 2000;

}  // namespace

template <>
struct script::Lua<Start> : Record<Start> {
    static Fields<Start> fields() {
        return Fields<Start>("", "")
            .result("position", &Start::position, "")
            .result("look", &Start::look, "")
            .result("flying", &Start::flying, "")
            .result("is_given", &Start::is_given, "");
    }
};

template <>
struct script::Lua<Contact> : Record<Contact> {
    static Fields<Contact> fields() {
        return Fields<Contact>("", "")
            .result("trigger", &Contact::trigger, "")
            .result("other", &Contact::other, "")
            .result("began", &Contact::began, "");
    }
};

template <>
struct script::Lua<Collision> : Record<Collision> {
    static Fields<Collision> fields() {
        return Fields<Collision>("", "")
            .result("body", &Collision::body, "")
            .result("other", &Collision::other, "")
            .result("speed", &Collision::speed, "");
    }
};

template <>
struct script::Lua<Session::Stage> : Choice<Session::Stage> {
    static constexpr std::array names{"title", "loading", "playing", "replay"};
};

Session::Session(Host& owner, const Opening& opening, JobPool& workers,
                 const std::function<void(script::Api&)>& extend)
    : host(owner),
      pool(workers),
      content(host.files, host.packs, true),
      sim(content.blocks),
      world(opening, host, content.blocks, sim, pool),
      shown(content, sim, host.fonts, host.rebindings()),
      stage(opening.is_title ? Stage::title : Stage::playing),
      rules_host_{content,
                  sim,
                  pool,
                  world.file().state.seed,
                  [this] { return world.terrain(); },
                  [this] { save_wanted_ = true; },
                  [this](const std::optional<Box>& box) { world.bake(box); }} {
    if (world.replay) stage = Stage::replay;
    bind_game_api(api_, rules_host_, script_);
    bind_internals();
    bind_view_api(api_, shown, pool);
    bind_app_api(api_, *this);
    if (extend) extend(api_);
    script_ = std::make_unique<script::Script>(
        api_, [this](const std::string& path) { return content.files.read_text(path); },
        script::Limits{host.settings.script_seconds, host.settings.script_mib});
    script_->hook("read_save", script::Side::any, script::Plain{world.saved_game()});
}

Session::~Session() {
    // A game that ends in a failure, such as a lost graphics device, still keeps what has been done in it.
    try {
        if (std::uncaught_exceptions() > 0 && !finished_) finish();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "gloam: %s\n", error.what());
    }
}

void Session::bind_internals() {
    api_.internal("report").bind([this](const std::string& message) { host.problems.add(message); });
    api_.internal("stage").bind([this] { return stage; });
    api_.internal("start").bind([this] {
        if (!start_) script_->off_the_clock([this] { start_ = world.start(); });
        return *start_;
    });
    api_.internal("log").bind([this](std::string_view line) {
        fmt::print("{}\n", line);
        std::fflush(stdout);
        if (log.size() == max_log_lines) log.pop_front();
        log.emplace_back(line.substr(0, longest_log_line));
    });
}

void Session::load() {
    if (recorder_) {
        guarded([&] { recorder_->flush(sim.ticks, hash()); });
        recorder_.reset();
        host.problems.add("The recording has ended here, since the game has been reloaded. It needs the "
                          "files as they were.");
    }
    run_files();
    sim.actions = shown.actions.names();
    if (const std::string recipe = script_->hook<script::Plain>("terrain", script::Side::any).json;
        world.is_behind(recipe))
        quietly([&] { world.catch_up(recipe); });
    script_->hook("loaded", script::Side::rules);
    if (!std::exchange(begun_, true) && stage != Stage::title) begin();
}

void Session::run_files() {
    const std::vector<Action> actions = std::exchange(shown.actions.all, {});
    const ui::Theme theme = std::exchange(shown.theme, {});
    content.begin_load();
    shown.canvas.forget();
    try {
        host.reread_manifest(content.files);
        script_->hook("load", script::Side::load);
    } catch (const BadInput&) {
        shown.actions.all = actions;
        shown.theme = theme;
        script_->pardon();
        throw;
    }
    content.models.forget_blocks();
}

void Session::begin() {
    if (const std::optional<Path> path = std::exchange(host.record, std::nullopt))
        recorder_ = world.start_recording(*path);
    // The command line, or another game in the same world, may have moved the first player.
    if (Entity* player = world.file().state.player_position ? sim.player(1) : nullptr) {
        const Start start = world.start();
        sim.entities.place(*player, start.position);
        player->look = start.look;
        player->flying = start.flying;
    }
    shown.arrange_seats(host.players, host.settings.size);
    guarded([&] { tick(); });
}

void Session::guarded(const std::function<void()>& work) {
    try {
        if (begun_ && !halted_) work();
    } catch (const script::ScriptError& error) {
        halted_ = true;
        host.problems.clear();
        host.problems.add(error.what());
    }
}

bool Session::is_paused() const {
    // A recording does not hold the closing of a screen, so in a replay none may pause.
    const auto pauses = [](const Seat& seat) { return seat.requests.pauses; };
    return stage == Stage::title || stage == Stage::loading || halted_ || is_posing || replay_has_ended() ||
           (!world.replay && std::ranges::any_of(shown.seats, pauses));
}

void Session::advance(double seconds, bool waits) {
    guarded([&] {
        if (stage == Stage::title || stage == Stage::loading) return;
        // What is chosen in a pause takes one tick to happen.
        const bool chosen = std::ranges::any_of(shown.seats, &Seat::has_messages) ||
                            shown.seats.size() != sim.commands().size();
        if (is_paused() && !world.replay && chosen) tick();
        if (!is_paused()) spare_seconds_ = std::min(spare_seconds_ + seconds, longest_frame);
        // The margin keeps sums of sixtieths from falling just short.
        for (; spare_seconds_ >= tick_seconds - 1e-9 && !is_paused() && (waits || sim.ready());
             spare_seconds_ -= tick_seconds)
            tick();
        spare_seconds_ = std::clamp(spare_seconds_, 0.0, tick_seconds);
        shown.blend = waits ? 1 : spare_seconds_ / tick_seconds;
        keep_saved();
    });
}

void Session::tick() {
    const Stopwatch watch;
    std::vector<Command> commands;
    for (Seat& seat : shown.seats) {
        if (const Entity* player = sim.player(seat.number)) seat.follow(player->look);
        commands.push_back(seat.take_command(sim.ticks));
    }
    if (world.replay) commands = world.replay->commands_at(sim.ticks);
    sim.tick(commands,
             {[this] { script_->hook("update", script::Side::rules); },
              [this](const std::vector<Contact>& contacts, const std::vector<Collision>& collisions) {
                  script_->hook("settle", script::Side::rules, contacts, collisions);
              }});
    shown.particles.tick(sim.world);
    if (recorder_) recorder_->add(commands);
    tick_milliseconds += (watch.seconds() * 1000 - tick_milliseconds) / 16;

    if (const auto* hashes = world.replay ? &world.replay->hashes() : nullptr;
        hashes && hashes->contains(sim.ticks) && hashes->at(sim.ticks) != hash())
        throw Error(
            fmt::format("the replay has parted from its recording by tick {}", sim.ticks),
            "play it with the game's files as they were, and keep os.clock and drawing out of the rules");
}

void Session::keep_saved() {
    try {
        world.poll();
        const bool at_once = std::exchange(save_wanted_, false);
        if (!at_once && (since_save_.seconds() < seconds_between_saves || world.is_saving())) return;
        since_save_.lap();
        if (recorder_) recorder_->flush(sim.ticks, hash());
        if (world.is_saved())
            at_once ? world.save_now(game_state().json) : world.save_soon(game_state().json);
    } catch (const script::Runaway&) {
        throw;
    } catch (const Error& error) {
        host.problems.add(error.what());
    }
}

script::Plain Session::game_state() {
    auto state = script_->hook<script::Plain>("save", script::Side::read);
    if (!state.left_out.empty())
        host.problems.add(fmt::format("{}, so it is not saved; keep only numbers, strings, booleans, "
                                      "vectors, entities and tables of them",
                                      state.left_out));
    return state;
}

uint64_t Session::hash() {
    return scramble(sim.edit_hash() + std::bit_cast<uint64_t>(sim.clock.hours)) +
           checksum(as_bytes(game_state().json));
}

void Session::finish() {
    finished_ = true;
    if (stage == Stage::title || world.replay) return;
    guarded([&] {
        if (recorder_) recorder_->flush(sim.ticks, hash());
        if (world.is_saved()) world.save_now(game_state().json);
    });
}

void Session::reopen() {
    const script::Plain saved = game_state();
    sim.updates = {};
    script_->hook("read_save", script::Side::any, saved);
    load();
    tick();
}

void Session::draw(Seat& seat, bool interrupted) {
    shown.seat = &seat;
    guarded([&] { script_->hook("draw", script::Side::view, seat.number, interrupted); });
    shown.seat = nullptr;
}

}  // namespace gloam
