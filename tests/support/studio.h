#pragma once

#include "client/world_view.h"
#include "gpu/device.h"
#include "support/base.h"

namespace gloam::test {

/// The base pack's, to which a test may add.
TextureLibrary& studio_textures();

/// A world and all that it takes to draw it, under the validation layers.
class Studio {
public:
    /// A `plain` device has none of the features that a device may lack.
    explicit Studio(std::shared_ptr<const ChunkSource> source = {}, bool plain = false);
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio();

    void aim(dvec3 from, dvec3 at);
    void load();
    FloatImage render(View view = View::final);
    /// As a game does it: with whatever has been loaded so far.
    FloatImage render_in_a_hurry(View view);
    /// Tone-mapped.
    Image picture(bool hurried = false);
    /// Leaves only the light of lamps and of what glows, as it leaves each surface.
    void black_out();
    std::vector<std::string> passes() const;
    size_t quads_drawn() const { return renderer_.quads_drawn(); }
    Renderer& renderer() { return renderer_; }
    FramePacket packet(View view = View::final, bool hurried = false);
    /// Through the middle of a pixel, worked out from the field of view and not the renderer's matrices.
    dvec3 ray(ivec2 pixel) const;

    template <class Visit>
    void for_each_pixel(Visit visit) const {
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x) visit(ivec2(x, y));
    }

    World world;
    RenderSettings settings{.quality = Quality::high};
    Shot shot{.camera = {.fov_degrees = 60}, .distance = 96};
    std::optional<dvec3> sun;
    ivec2 size{160, 120};
    std::vector<ModelInstance> models;
    std::vector<Lamp> lamps;
    double seconds = 0;
    /// What is loaded, if not what the shot needs.
    std::optional<Interest> interest;

private:
    JobPool pool_;
    WorldView view_;
    gpu::Device device_;
    Renderer renderer_;
};

struct PlainHit {
    double distance = 0;
    ivec3 normal{0};
};

/// The first cell that is not air, found by stepping from border to border. It shares no code with
/// the engine's ray cast.
std::optional<PlainHit> cast_plain_ray(World& world, dvec3 from, dvec3 direction, double reach);

inline float brightness(vec4 colour) {
    return (colour.x + colour.y + colour.z) / 3;
}

inline vec4 middle_of(const FloatImage& image) {
    return image[image.size / 2];
}

dvec3 sun_at(double elevation, double azimuth = 25);

/// The largest difference in any channel of any pixel.
float largest_difference(const FloatImage& a, const FloatImage& b);

}  // namespace gloam::test
