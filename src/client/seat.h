#pragma once

#include "client/actions.h"
#include "client/camera_rig.h"
#include "client/menu_input.h"
#include "client/view_settings.h"
#include "render/frame_packet.h"

namespace gloam {

/// One local player: their controls, their menus and their camera. The view turns in every frame; a press is
/// kept until a tick takes it, so that none is lost or doubled at any frame rate.
class Seat {
public:
    /// What the game has asked for while it drew this seat's view.
    struct Requests {
        bool has_screen = false;
        bool pauses = false;
        bool frees_mouse = false;
        bool own_camera = false;
        std::vector<ModelInstance> models;
        std::vector<Lamp> lamps;
        std::vector<std::pair<dvec3, dvec3>> outlines;
    };

    Seat(int player, ui::Canvas& canvas, const ui::Theme& theme) : number(player), ui(canvas, theme) {}

    /// Once a frame. One seat `has_desk`: the mouse, and the keys that work menus.
    void read(const platform::InputState& input, const platform::Pad& pad, bool has_desk,
              const Actions& actions, const ViewSettings& settings, double seconds);
    /// Once a tick.
    Command take_command(uint64_t tick);
    /// Turns to `look` if that is not what the last command said, since then the rules have turned the
    /// player.
    void follow(dvec3 look);
    dvec3 look() const;
    void send(Message message) { command_.messages.push_back(std::move(message)); }
    bool has_messages() const { return !command_.messages.empty(); }

    const int number;
    ui::Ui ui;
    Requests requests;
    Camera camera;
    Trail trail;
    ivec2 corner{0};
    ivec2 size{1};

    // Of this frame, whether a menu has them or not.
    ui::Input menu_input;
    std::set<std::string, std::less<>> actions_down;
    std::set<std::string, std::less<>> actions_pressed;
    std::vector<std::string> controls_pressed;
    bool uses_pad = false;
    /// The actions are hidden from what is being drawn, because a screen over it or a text field has them.
    bool deaf = false;

private:
    void read_control(const std::string& action, const std::string& control,
                      const platform::Controls& device);
    void turn(const platform::InputState& desk, const platform::Pad& pad, const ViewSettings& settings,
              double seconds);

    MenuInput menu_;
    Command command_;
    /// Controls that were down in a menu do nothing in the game until they have come up.
    std::set<std::string> spent_;
    dvec3 known_look_{0};
    double yaw_ = 0;
    double pitch_ = 0;
};

}  // namespace gloam
