#include "app/app.h"

namespace gloam {
namespace {

constexpr double seconds_between_looks = 0.2;

}  // namespace

App::App(Host& host, const Opening& opening, Options options)
    : host_(host), options_(std::move(options)), pool_(host.settings.threads) {
    open(opening);
}

void App::open(const Opening& opening) {
    current_.reset();
    opening_ = opening;
    host_.worlds.refresh();
    current_ = std::make_unique<Current>(host_, opening, pool_, options_);
    refused_to_end_ = false;
    options_.real_time ? load() : session().load();
    if (options_.real_time && session().stage == Session::Stage::playing)
        session().stage = Session::Stage::loading;
}

void App::load() {
    try {
        session().load();
    } catch (const BadInput& error) {
        host_.problems.add(error.what());
    }
}

void App::change_world() {
    const Opening opening = std::exchange(host_.next, std::nullopt).value_or(Opening());
    if (!try_finish()) return;
    try {
        open(opening);
    } catch (const Error& error) {
        host_.problems.add(error.what());
        open({.is_title = true});
    }
}

bool App::try_finish() {
    try {
        session().finish();
        return true;
    } catch (const Error& error) {
        if (std::exchange(refused_to_end_, true)) throw;
        host_.problems.add(fmt::format("{}. Quit again to give up.", error.what()));
        return false;
    }
}

void App::update(const platform::InputState& input, double seconds, ivec2 size) {
    if (std::exchange(host_.quitting, false) || input.close_requested) ended_ = try_finish();
    if (ended_) return;
    if (host_.next) change_world();
    if (input.keys.held.empty()) host_.keep_preferences();

    const bool looks = since_looked_.seconds() > seconds_between_looks && since_looked_.lap() > 0;
    if (input.keys.was_pressed("F5") || (looks && session().content.files.changed())) {
        host_.problems.clear();
        // The models that the game last drew may go with the old files.
        photo().leave();
        // What a runaway has half done, and all that it holds, is left behind.
        session().is_halted() ? open(Opening(opening_)) : load();
        if (host_.problems.shown.empty()) tools().announce("Reloaded");
    }

    static const platform::InputState nothing;
    const platform::InputState& spare = tools().read(input, seconds) ? nothing : input;
    if (!photo().update(spare, seconds, size)) {
        if (replay_.read(session(), spare, seconds)) open(Opening(opening_));
        seat_players(spare, seconds, size);
        session().shown.seconds += seconds;
        replay_.advance(session(), seconds, !options_.real_time);
        view().draw_seats(input, size, replay_.camera());
    }
    if (options_.real_time) view().stream();
    const std::string advice = options_.real_time ? replay_.advice(session()) : "";
    tools().draw(size, view().renderer(), photo().is_on() ? photo().advice() : advice);
}

void App::seat_players(const platform::InputState& input, double seconds, ivec2 size) {
    Session& game = session();
    const bool at_title = game.stage == Session::Stage::title;
    const int before = at_title ? 1 : host_.players;
    int count = host_.pads.update(input, before,
                                  game.stage == Session::Stage::playing ? host_.manifest.players : before);
    if (!at_title) host_.players = count;
    if (game.world.replay && !game.sim.commands().empty()) count = game.sim.commands().back().player;
    for (int gone = count + 1; gone <= std::ssize(game.shown.seats) && !game.is_halted(); ++gone)
        game.script().hook("close_screens", script::Side::view, gone);
    game.shown.arrange_seats(count, size);
    const Seat& at_desk = desk_seat();
    for (Seat& seat : game.shown.seats) {
        // The Start that a player joins with is not a pause as well.
        if (seat.number > before) continue;
        seat.read(input, host_.pads.pad_of(input, seat.number), &seat == &at_desk, game.shown.actions,
                  host_.settings, seconds);
    }
}

Seat& App::desk_seat() {
    std::deque<Seat>& seats = session().shown.seats;
    const auto needs_it = [&](const Seat& seat) {
        return seat.requests.has_screen && (seat.number == 1 || !host_.pads.has_pad(seat.number));
    };
    const auto found = std::ranges::find_if(seats, needs_it);
    return found == seats.end() ? seats[0] : *found;
}

bool App::wants_pointer() {
    if (photo().is_on()) return photo().wants_pointer();
    const Session& game = session();
    const Seat::Requests& asked = desk_seat().requests;
    return asked.has_screen || asked.frees_mouse || tools().has_console() || game.is_paused() ||
           !game.has_begun() || (game.world.replay && replay_.wants_pointer());
}

std::optional<vec2> App::caret() {
    return tools().has_console() ? tools().ui().caret : desk_seat().ui.caret;
}

}  // namespace gloam
