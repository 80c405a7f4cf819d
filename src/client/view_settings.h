#pragma once

#include "render/settings.h"

namespace gloam {

enum class Projection : uint8_t { perspective, orthographic, isometric, panorama };

/// The settings that `render`, `play` and `bench frame` share. Those left empty are chosen to suit.
struct ViewSettings {
    ivec2 size{1280, 720};
    std::optional<dvec3> camera;
    std::optional<dvec3> look_at;
    std::optional<double> fov;
    Projection projection = Projection::perspective;
    std::optional<double> span;
    std::optional<double> time;
    std::optional<dvec3> sun;
    std::optional<int> distance;
    std::optional<int> mesh_mib;
    double upload_mib = 4;
    std::optional<double> render_scale;
    uint64_t seed = 5;
    int threads = 0;
    double minutes_per_day = 20;
    double mouse_speed = 0.12;
    double pad_speed = 220;
    bool invert_look = false;
    double ui_scale = 1;
    bool fullscreen = false;
    bool pause_unfocused = true;
    bool vsync = true;
    bool console = true;
    double script_seconds = 5;
    int script_mib = 1024;
    std::string device;
    bool validate = false;
    RenderSettings render;

    void declare(Settings& settings);
};

}  // namespace gloam
