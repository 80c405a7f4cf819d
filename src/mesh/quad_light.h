#pragma once

#include <bit>

#include "mesh/mesh.h"
#include "voxel/block_model.h"
#include "voxel/light.h"

namespace gloam {

/// Smooth light and ambient occlusion for the quads that face one way. It works on all four corners
/// at once, a byte each.
class QuadLight {
public:
    QuadLight(const LightField& field, int side)
        : field_(field),
          coloured_(field.has_block_light),
          u_(LightField::stride(axes_of(side).u)),
          v_(LightField::stride(axes_of(side).v)) {}

    /// `front` indexes the open cell that the face looks into.
    [[gnu::always_inline]] Quad smooth(uint32_t place, int front) const {
        const uint8_t* sky = &field_.sky[front];
        const uint32_t edges = edges_round(sky);
        // Where both edge cells are blocked, the diagonal one cannot be seen and must not leak light.
        const uint32_t shut = edges & std::rotr(edges, 8) & each_corner(LightField::blocked);
        const uint32_t seen = ~(shut / LightField::blocked * 0xff);
        if (!coloured_) return {place, sum(sky, seen) + shut, 0, 0};
        return pack(place, sum(sky, seen) + shut, sum(&field_.block[0][front], seen),
                    sum(&field_.block[1][front], seen), sum(&field_.block[2][front], seen));
    }

    /// The same light at each corner, and no occlusion.
    static Quad flat(uint32_t place, Light light) {
        return pack(place, each_corner(4 * light.sky), each_corner(4 * light.block.x),
                    each_corner(4 * light.block.y), each_corner(4 * light.block.z));
    }

    /// Of its corners, rounded up.
    static Light brightest(const Quad& quad) {
        glm::uvec4 most(0);
        for (int shift = 0; shift < 32; shift += 8) {
            const glm::uvec3 bytes = glm::uvec3(quad.sky, quad.red, quad.green) >> uint32_t(shift) & 255u;
            const uint32_t open = 4 - (bytes.x >> 6);
            const glm::uvec4 sums((bytes.y & 31) * 2, bytes.z & 63, (bytes.y >> 5 | bytes.z >> 6 << 3) * 2,
                                  bytes.x & 63);
            most = glm::max(most, (sums + (open - 1)) / open);
        }
        most = glm::min(most, uint32_t{max_light});
        return {static_cast<uint8_t>(most.w), LightColour(most)};
    }

private:
    static constexpr uint32_t each_corner(uint32_t byte) { return byte * 0x01010101; }
    static uint32_t bytes(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
        return a | b << 8 | c << 16 | d << 24;
    }

    static Quad pack(uint32_t place, uint32_t sky, uint32_t red, uint32_t green, uint32_t blue) {
        return {place, sky, (red >> 1 & each_corner(0x1f)) | (blue << 4 & each_corner(0xe0)),
                green | (blue << 2 & each_corner(0xc0))};
    }

    /// Corner i lies between bytes i and i + 1 of this.
    uint32_t edges_round(const uint8_t* cell) const {
        return bytes(cell[-u_], cell[-v_], cell[u_], cell[v_]);
    }

    uint32_t sum(const uint8_t* cell, uint32_t seen) const {
        const uint32_t edges = edges_round(cell);
        const uint32_t diagonals = bytes(cell[-u_ - v_], cell[u_ - v_], cell[u_ + v_], cell[v_ - u_]);
        return each_corner(*cell) + edges + std::rotr(edges, 8) + (diagonals & seen);
    }

    const LightField& field_;
    bool coloured_;
    ptrdiff_t u_;
    ptrdiff_t v_;
};

}  // namespace gloam
