#include "app/dev_tools.h"

#include <absl/strings/escaping.h>

#include <numeric>

#include "gpu/frame_graph.h"
#include "render/renderer.h"
#include "ui/widgets.h"

namespace gloam {
namespace {

constexpr size_t timed_frames = 30;
constexpr size_t console_lines = 12;
constexpr size_t longest_problem = 1500;

ui::Style code(float size = 13) {
    return {.size = size, .font = "mono"};
}

void add_panel(ui::Ui& ui, ui::Style style, const std::function<void()>& body) {
    style.background = style.background.value_or(ui.theme.panel);
    style.padding = 12;
    style.gap = style.gap.value_or(6);
    ui.add_container({std::move(style)}, body);
}

}  // namespace

DevTools::DevTools(Session& session)
    : session_(session), theme_{.radius = 5}, ui_(session.shown.canvas, theme_) {}

bool DevTools::read(const platform::InputState& input, double seconds) {
    const platform::Controls& keys = input.keys;
    const bool had_console = console_;
    if (keys.was_pressed("`"))
        console_ = !console_ && session_.host.settings.console && session_.stage == Session::Stage::playing;
    if (keys.was_pressed("Escape")) console_ = false;
    if (keys.was_pressed("F3")) timings_ = !timings_;
    if (keys.was_pressed("F4") && session_.has_begun() && !session_.is_halted())
        session_.host.problems.shown.clear();
    input_ = console_ && had_console ? menu_.read(input, {}, seconds) : ui::Input();

    news_seconds_ -= seconds;
    if (frame_seconds_.size() == timed_frames) frame_seconds_.pop_front();
    frame_seconds_.push_back(seconds);
    return console_ || had_console;
}

void DevTools::announce(std::string text) {
    news_ = std::move(text);
    news_seconds_ = 2.5;
}

void DevTools::draw(ivec2 size, const Renderer* renderer, const std::string& advice) {
    ui_.canvas.set_view({0, 0}, size, session_.host.settings.ui_scale);
    ui_.begin(input_);
    if (timings_) draw_timings(renderer);
    if (news_seconds_ > 0)
        add_panel(ui_, {.anchor = ui::Anchor::top_right}, [&] { label(ui_, news_, {.size = 14}); });
    if (!advice.empty())
        add_panel(ui_, {.anchor = ui::Anchor::bottom_left}, [&] { label(ui_, advice, {.size = 13}); });
    if (!session_.host.problems.shown.empty()) draw_problems();
    if (console_) draw_console();
    ui_.end();
}

void DevTools::draw_problems() {
    const std::vector<std::string>& problems = session_.host.problems.shown;
    const std::string message = problems[0].substr(0, longest_problem);
    const size_t first_line = std::min(message.find('\n'), message.size());
    std::string advice = "The game goes on. F4 hides this.";
    if (session_.is_halted())
        advice = "The game stands still. Mend the file, or press F5, to go on from its last save.";
    if (!session_.has_begun()) advice = "Mend the file and save it, and the game will start.";
    if (problems.size() > 1)
        advice += fmt::format(" There are {} more on standard error.", problems.size() - 1);

    const float width = std::min(ui_.canvas.size().x - 28, 760.0f);
    add_panel(ui_,
              {.anchor = session_.has_begun() ? ui::Anchor::top : ui::Anchor::center,
               .width = width,
               .background = ui::Colour(0x421420, 0.96f)},
              [&] {
                  label(ui_, message.substr(0, first_line),
                        {.colour = ui::Colour(0xffd9d0), .size = 15, .font = "mono", .bold = true});
                  if (first_line < message.size()) label(ui_, message.substr(first_line + 1), code());
                  label(ui_, advice, {.colour = ui::Colour(0xe0a8a8), .size = 14});
              });
}

void DevTools::recall(int step) {
    recalled_ = std::clamp<ptrdiff_t>(static_cast<ptrdiff_t>(recalled_) + step, 0, std::ssize(history_));
    line_ = recalled_ < history_.size() ? history_[recalled_] : "";
    ui_.editing.caret = ui_.editing.anchor = line_.size();
}

void DevTools::draw_console() {
    for (const ivec2 step : input_.steps)
        if (step.y != 0) recall(step.y);
    std::deque<std::string>& log = session_.log;
    ui_.live = true;
    add_panel(ui_, {.anchor = ui::Anchor::bottom, .width = ui_.canvas.size().x - 28, .gap = 2}, [&] {
        for (size_t i = log.size() - std::min(log.size(), console_lines); i < log.size(); ++i)
            label(ui_, log[i], code());
        ui::Style field = code(14);
        field.hint = "Lua, such as player.position";
        if (!text_field(ui_, line_, field) || line_.empty()) return;
        log.push_back("> " + line_);
        session_.shown.seats[0].send(
            {"console", fmt::format(R"({{"$bytes":"{}"}})", absl::BytesToHexString(line_))});
        history_.push_back(std::exchange(line_, ""));
        recalled_ = history_.size();
    });
}

void DevTools::draw_timings(const Renderer* renderer) {
    const double mean = std::reduce(frame_seconds_.begin(), frame_seconds_.end()) /
                        static_cast<double>(frame_seconds_.size());
    const dvec3 eye = session_.shown.seats[0].camera.position;
    std::string text = fmt::format(
        "{:.0f} frames a second\n{:<10}{:7.1f} ms\n{:<10}{:7.1f} ms\n{:<10}{:7.2f} ms\n", 1 / mean, "frame",
        mean * 1000, "slowest", std::ranges::max(frame_seconds_) * 1000, "tick", session_.tick_milliseconds);
    if (renderer)
        for (const gpu::PassTime& pass : gpu::by_name(renderer->pass_times()))
            text += fmt::format("  {:<8}{:7.1f} ms\n", pass.name, pass.milliseconds);
    text += fmt::format("{} quads\n{} chunks\n{} entities\n{:.1f}, {:.1f}, {:.1f}",
                        renderer ? renderer->quads_drawn() : 0, session_.sim.world.resident_chunk_count(),
                        session_.sim.entities.all().size(), eye.x, eye.y, eye.z);
    if (renderer && renderer->bake_progress().share > 0)
        text += fmt::format("\n{:.0f}% baked", 100 * renderer->bake_progress().share);
    add_panel(ui_, {.anchor = ui::Anchor::top_left}, [&] { label(ui_, text, code(12)); });
}

}  // namespace gloam
