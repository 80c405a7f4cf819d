#include "client/particles.h"

#include "assets/texture_library.h"
#include "sim/command.h"

namespace gloam {

void Particles::emit(const Burst& burst) {
    const auto in_cube = [&] { return dvec3{random_.unit(), random_.unit(), random_.unit()} * 2.0 - 1.0; };
    for (int i = 0; i < burst.count; ++i) {
        dvec3 way = in_cube();
        while (glm::length(way) > 1) way = in_cube();
        const glm::uvec3 shade(glm::min(unpack_colour(burst.colour) * (0.8f + 0.35f * random_.unit()), 1.0f) *
                               255.0f);
        if (specks_.size() == max_count) specks_.pop_front();
        specks_.push_back({burst.at + in_cube() * burst.spread / 2.0, burst.velocity + way * burst.speed,
                           burst.size * (0.6 + 0.6 * random_.unit()), burst.gravity,
                           burst.seconds * (0.6 + 0.4 * random_.unit()), 0, static_cast<float>(burst.glow),
                           shade.x << 16 | shade.y << 8 | shade.z, static_cast<float>(burst.opacity),
                           burst.blend});
    }
}

void Particles::tick(World& world) {
    for (Speck& speck : specks_) {
        speck.age += tick_seconds;
        speck.velocity.y -= speck.gravity * tick_seconds;
        const dvec3 next =
            glm::clamp(speck.position + speck.velocity * tick_seconds, -1.0 * world_limit, 1.0 * world_limit);
        const BlockPos cell = block_of(next);
        if (cell != block_of(speck.position) && world.resident_chunk(chunk_of(cell)) &&
            world.block_at(cell).group == Group::cubes)
            speck.velocity = {};
        else
            speck.position = next;
    }
    std::erase_if(specks_, [](const Speck& speck) { return speck.age >= speck.seconds; });
}

}  // namespace gloam
