#pragma once

#include <ranges>

#include "app/session.h"
#include "client/world_view.h"

namespace gloam {

/// Streams a session's world round its players, and makes a frame of what they see.
class SessionView {
public:
    explicit SessionView(Session& session);

    /// Puts each seat's camera where its player is, and has the game draw it. The first may have another.
    void draw_seats(const platform::InputState& input, ivec2 size,
                    const std::optional<Camera>& free_camera = {});
    struct Posing {
        Camera camera;
        double later = 0;  ///< Hours on from the game's.
        double aperture = 0;
    };
    /// In place of draw_seats(): one view, of the scene as the game last drew it, and nothing over that.
    void pose(const Posing& posing, ivec2 size);
    /// Never waits for long. While the session is loading, this is what ends that.
    void stream();
    /// Waits for all that can be seen.
    void load_whole(const gpu::Device& device, const Progress& progress = {});
    /// Of the last draw_seats(), with all that is on the canvas.
    ScreenPacket packet(ivec2 size);

    Renderer& renderer(const gpu::Device& device);
    /// Null until it has been needed.
    const Renderer* renderer() const { return renderer_.get(); }

private:
    /// Those that have a view of the world.
    auto seats() const { return session_.shown.seats | std::views::take(posing_ ? 1 : INT_MAX); }
    std::optional<Box> baked_box() const;
    bool is_hurried() const;
    Shot shot_of(const Seat& seat) const;
    /// The size that a seat's view of the world is drawn at.
    ivec2 drawn_size(const Seat& seat) const;
    Interest interest(int distance_limit) const;
    void aim(Seat& seat);
    void settle_render_settings();
    std::vector<double> signature_of(const ScreenPacket& packet) const;

    Session& session_;
    WorldView world_view_;
    std::optional<Camera> backdrop_;
    std::optional<Posing> posing_;
    /// Those that `gloam bake` has left in the world.
    std::vector<Lamp> baked_lamps_;
    bool loaded_ = false;
    /// False while each frame is loaded whole, as for a test.
    bool streams_ = false;
    bool has_gpu_ = true;
    std::vector<double> last_signature_;
    /// The settings, with the game's weather and overrides over them.
    RenderSettings render_settings_;
    std::unique_ptr<Renderer> renderer_;
};

}  // namespace gloam
