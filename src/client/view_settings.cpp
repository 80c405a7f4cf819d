#include "client/view_settings.h"

#include "voxel/coords.h"

namespace gloam {

void ViewSettings::declare(Settings& settings) {
    settings.declare("size", size, syntax::size(16384), "Of the picture or the window, in pixels.");
    settings.declare("camera", camera, syntax::position(world_limit), "Where the camera is.");
    settings.declare("look_at", look_at, syntax::position(world_limit),
                     "The point in the middle of the picture.");
    settings.declare("fov", fov, syntax::number(1, 170), "The vertical field of view, in degrees.");
    settings.declare("projection", projection,
                     syntax::choice<Projection>({"perspective", "orthographic", "isometric", "panorama"}),
                     "Isometric is orthographic, looking down a cube's diagonal. A panorama is a photo all "
                     "round, twice as wide as it is tall.");
    settings.declare("span", span, syntax::number(1, 4096), "How many blocks tall an orthographic view is.");
    settings.declare("time", time, syntax::time_of_day(),
                     "The hour. The sun rises at 06:00 and sets at 18:00.");
    settings.declare("sun", sun, syntax::direction(), "The direction towards the sun, in place of the hour.");
    settings.declare("distance", distance, syntax::whole(16, 16384),
                     "How far the world is shown, in blocks.");
    settings.declare("seed", seed, syntax::seed(), "Chooses the generated terrain.");
    settings.declare("threads", threads, syntax::whole(0, 256), "Worker threads; 0 means one for each core.");
    render.declare(settings);
    settings.declare("render.scale", render_scale, syntax::number(0.1, 1),
                     "In play, the share of the window's width at which the world is drawn. Automatic means "
                     "1, or with no GPU what comes to 800×450 pixels.");
    settings.declare("memory.mib", mesh_mib, syntax::whole(16, 1 << 20),
                     "What meshes may take; the distance is reduced to fit. At most half of the machine's "
                     "memory, and of the device's.");
    settings.declare("memory.upload_mib", upload_mib, syntax::number(0.01, 1024),
                     "The new meshes that one frame takes in, beside those of edits.");
    settings.declare("day.minutes", minutes_per_day, syntax::number(0, 100000),
                     "The length of a day in play; 0 stops the clock.");
    settings.declare("mouse.speed", mouse_speed, syntax::number(0.001, 10),
                     "Degrees turned for each count of the mouse.");
    settings.declare("pad.speed", pad_speed, syntax::number(10, 1000),
                     "Degrees turned in a second by the right stick.");
    settings.declare("look.invert", invert_look, syntax::on_off(), "Pushing forward looks down.");
    settings.declare("ui.scale", ui_scale, syntax::number(0.5, 1.25),
                     "The size of menus and text, which also follows the window's.");
    settings.declare("ui.console", console, syntax::on_off(), "Lets players open the console.");
    settings.declare("script.seconds", script_seconds, syntax::number(0.05, 3600),
                     "How long a game's code may run without a break before it is stopped.");
    settings.declare("script.mib", script_mib, syntax::whole(16, 65536), "How much memory it may hold.");
    settings.declare("window.fullscreen", fullscreen, syntax::on_off(), "Fills the screen.");
    settings.declare("window.pause", pause_unfocused, syntax::on_off(),
                     "Pauses when another window takes the focus.");
    settings.declare("window.vsync", vsync, syntax::on_off(), "Waits for the display before each frame.");
    settings.declare("gpu.device", device, syntax::text(),
                     "Part of the name of the device to draw with; by default the fastest.");
    settings.declare("gpu.validate", validate, syntax::on_off(),
                     "Runs Vulkan's validation layers, and fails if they report.");
}

}  // namespace gloam
