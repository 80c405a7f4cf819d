#include "app/session_view.h"

#include <fmt/format.h>

#include "core/compression.h"
#include "gpu/device.h"

namespace gloam {
namespace {

/// Enough to stand in and look round while the rest arrives.
constexpr int first_distance = 192;
/// The title waits for all of its view.
constexpr int backdrop_distance = 1024;
/// What a processor can draw some twenty times a second.
constexpr double pixels_without_gpu = 800 * 450;
/// A view that is wider than this for its height sees less up and down, and not more to the sides.
constexpr double widest_shape = 2.4;
constexpr double loading_slice = 0.04;
/// Entities are small, and a few pixels across at this distance.
constexpr int model_distance = 160;

}  // namespace

SessionView::SessionView(Session& session) : session_(session), world_view_(session.sim.world, session.pool) {
    world_view_.notify = [&session](const std::string& message) { session.host.problems.add(message); };
    render_settings_ = session.host.settings.render;
    baked_lamps_ = baked_lamps(session.world.file().state);
    session.quietly = [this](const std::function<void()>& change) {
        world_view_.restart(change);
        backdrop_.reset();
    };
}

void SessionView::aim(Seat& seat) {
    const Entity* player = session_.sim.player(seat.number);
    if (session_.stage == Session::Stage::title && session_.has_begun()) {
        if (!backdrop_) backdrop_ = session_.world.backdrop().camera;
        seat.camera = *backdrop_;
    } else if (player) {
        seat.follow(player->look);
        seat.camera = {session_.shown.pose_of(*player).position + dvec3(0, player->eye_height, 0),
                       session_.world.replay ? player->look : seat.look(),
                       session_.host.settings.fov.value_or(Camera().fov_degrees)};
        const dvec2 spread = seat.camera.spread(seat.size);
        if (seat.size.x > widest_shape * seat.size.y)
            seat.camera.fov_degrees =
                2 * glm::degrees(std::atan(spread.y * widest_shape * spread.y / spread.x));
    }
}

void SessionView::draw_seats(const platform::InputState& input, ivec2 size,
                             const std::optional<Camera>& free_camera) {
    Presentation& shown = session_.shown;
    shown.arrange_seats(shown.seats.size(), size);
    shown.canvas.begin_frame();
    shown.overrides.clear();
    posing_.reset();
    for (Seat& seat : shown.seats) {
        aim(seat);
        seat.requests = {};
        shown.canvas.set_view(seat.corner, seat.size, session_.host.settings.ui_scale);
        seat.ui.begin(std::exchange(seat.menu_input, {.pointer = seat.menu_input.pointer}));
        const bool lost_pad =
            session_.host.pads.has_lost_pad(seat.number) && std::exchange(seat.uses_pad, false);
        session_.draw(seat, lost_pad || (input.lost_focus && seat.number == 1 &&
                                         session_.host.settings.pause_unfocused));
        seat.ui.end();
        seat.camera = shown.shakes.applied_to(seat.camera, shown.game_seconds());
        if (!free_camera || seat.number != 1) continue;
        seat.camera = *free_camera;
        seat.requests.own_camera = true;
    }
    settle_render_settings();
}

void SessionView::pose(const Posing& posing, ivec2 size) {
    posing_ = posing;
    session_.shown.canvas.begin_frame();
    Seat& seat = session_.shown.seats[0];
    seat.camera = posing.camera;
    seat.corner = ivec2(0);
    seat.size = size;
    seat.requests.own_camera = true;
    seat.requests.outlines.clear();
    render_settings_.photo.aperture = posing.aperture;
}

std::optional<Box> SessionView::baked_box() const {
    return baked_area(render_settings_, session_.world.file().state.baked_box());
}

bool SessionView::is_hurried() const {
    // Tracing all of a title's picture at once would leave its menu deaf.
    return streams_ && (session_.stage != Session::Stage::title || baked_box() ||
                        render_settings_.quality == Quality::photo);
}

Shot SessionView::shot_of(const Seat& seat) const {
    const ViewSettings& settings = session_.host.settings;
    int distance = settings.distance.value_or(render_settings_.preset().distance);
    if (session_.stage == Session::Stage::title) distance = std::min(distance, backdrop_distance);
    return {.camera = seat.camera,
            .distance = distance,
            .hours = session_.sim.clock.hours + (posing_ ? posing_->later : 0),
            .is_still = session_.stage == Session::Stage::title};
}

ivec2 SessionView::drawn_size(const Seat& seat) const {
    double pixels = 0;
    for (const Seat& each : seats()) pixels += static_cast<double>(each.size.x) * each.size.y;
    // The title's view is drawn only once, so even a slow device can afford all of it.
    const bool is_slow = is_hurried() && !has_gpu_;
    const double scale = session_.host.settings.render_scale.value_or(
        is_slow ? std::min(std::sqrt(pixels_without_gpu / pixels), 1.0) : 1);
    return glm::max(ivec2(glm::round(dvec2(seat.size) * scale)), 1);
}

Interest SessionView::interest(int distance_limit) const {
    Interest all;
    for (const Seat& seat : seats()) {
        Shot shot = shot_of(seat);
        shot.distance = std::min(shot.distance, distance_limit);
        all.viewers.push_back(
            shot.viewer(posing_ ? seat.size : drawn_size(seat), render_settings_.preset().cell_pixels));
        all.resident.spheres.push_back(
            {chunk_of(block_of(shot.camera.position)), std::min(shot.distance, model_distance)});
        // The tick waits for these, wherever the camera is.
        if (const Entity* player = session_.sim.player(seat.number))
            all.resident.spheres.push_back({chunk_of(block_of(player->body.position)), 1});
    }
    return all;
}

void SessionView::stream() {
    streams_ = true;
    if (!session_.has_begun()) return;
    if (loaded_) return world_view_.update(interest(INT_MAX));
    const Interest near = interest(session_.stage == Session::Stage::title ? INT_MAX : first_distance);
    for (const Stopwatch watch; session_.progress < 1 && watch.seconds() < loading_slice;)
        session_.progress = world_view_.work_on(near);
    loaded_ = session_.progress == 1;
    if (session_.stage != Session::Stage::title && !session_.world.replay)
        session_.stage = loaded_ ? Session::Stage::playing : Session::Stage::loading;
}

void SessionView::load_whole(const gpu::Device& device, const Progress& progress) {
    Renderer& target = renderer(device);
    world_view_.load(interest(INT_MAX), target, progress);
    loaded_ = true;
    last_signature_.clear();
}

void SessionView::settle_render_settings() {
    const Weather& weather = session_.sim.weather;
    render_settings_ = session_.host.settings.render;
    render_settings_.cloud_cover = weather.clouds.value_or(render_settings_.cloud_cover);
    render_settings_.haze = weather.haze.value_or(render_settings_.haze);
    render_settings_.darkest = weather.darkest.value_or(render_settings_.darkest);
    follow_bake(render_settings_.bake, session_.world.file().state);
    Settings table;
    render_settings_.declare(table);
    for (const auto& [key, text] : session_.shown.overrides) table.assign(key, text);
    try {
        session_.content.require_texture(render_settings_.sky_box);
    } catch (const BadInput& error) {
        session_.host.problems.add(fmt::format("sky.box: {}", error.what()));
        render_settings_.sky_box.clear();
    }
}

ScreenPacket SessionView::packet(ivec2 size) {
    Presentation& shown = session_.shown;
    ScreenPacket packet{.size = size, .overlay = shown.canvas.take_batch()};
    if (!loaded_) return packet;
    const double seconds = shown.game_seconds();
    for (const Seat& seat : seats()) {
        const Shot shot = shot_of(seat);
        FramePacket& view = packet.views.emplace_back(
            world_view_.describe(shot, drawn_size(seat), session_.host.settings.sun, seconds));
        view.corner = seat.corner;
        view.shown_size = seat.size;
        view.hurried = is_hurried();
        view.outlines = seat.requests.outlines;
        view.lamps = seat.requests.lamps;
        view.lamps.insert(view.lamps.end(), baked_lamps_.begin(), baked_lamps_.end());
        view.bake = world_view_.bake_request(baked_box());
        view.develops = (posing_ || render_settings_.quality == Quality::photo) && seats().size() == 1 &&
                        world_view_.is_loaded();
        if (render_settings_.photo.aperture > 0) view.focus = focus_of(shot, session_.sim.world);
        view.models = shown.models_for(seat, std::min(shot.distance, model_distance));
    }
    const std::vector<double> signature =
        session_.is_paused() && packet.views[0].meshes.empty() ? signature_of(packet) : std::vector<double>();
    packet.same_views = std::exchange(last_signature_, signature) == signature && !signature.empty();
    return packet;
}

/// All that can change the views while no tick runs.
std::vector<double> SessionView::signature_of(const ScreenPacket& packet) const {
    std::vector<double> numbers{static_cast<double>(session_.sim.ticks),
                                static_cast<double>(session_.host.settings_revision),
                                render_settings_.photo.aperture};
    const auto add = [&](dvec3 vector) { numbers.insert(numbers.end(), {vector.x, vector.y, vector.z}); };
    for (const FramePacket& view : packet.views) {
        add(view.camera.position);
        add(view.sun_direction);
        add(dvec3(view.shown_size.value_or(view.size), view.develops));
        add(view.camera.forward * view.camera.fov_degrees);
        for (const auto& [low, high] : view.outlines) add(low + high);
        for (const ModelInstance& model : view.models)
            add(model.position + dvec3(model.axes * vec3(1, 2, 3)) + double{model.opacity});
        for (const Lamp& lamp : view.lamps)
            add(lamp.position + lamp.direction + dvec3(lamp.colour, lamp.brightness.value_or(0), lamp.range));
    }
    for (const auto& [key, text] : session_.shown.overrides)
        numbers.push_back(checksum(as_bytes(key + text)));
    return numbers;
}

Renderer& SessionView::renderer(const gpu::Device& device) {
    has_gpu_ = !device.is_software();
    world_view_.set_budgets(session_.host.settings, memory_for_meshes(device));
    if (!renderer_)
        renderer_ = std::make_unique<Renderer>(device, session_.content.blocks, session_.content.textures,
                                               render_settings_);
    world_view_.set_tracing(*renderer_, posing_ || render_settings_.quality == Quality::photo || baked_box());
    return *renderer_;
}

}  // namespace gloam
