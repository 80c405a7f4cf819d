#include "assets/content.h"
#include "rules_api/rules_api.h"
#include "script/api.h"
#include "sim/sim.h"
#include "sim/world_file.h"
#include "voxel/checks.h"
#include "voxel/sculpt.h"

namespace gloam {
namespace {

constexpr double widest_blend = 32;
constexpr double max_regenerated_chunks = 4096;

struct Placement {
    int turns = 0;
    bool air = false;
};

}  // namespace

template <>
struct script::Lua<Brush::Form> : Choice<Brush::Form> {
    static constexpr std::array names{"sphere", "box", "capsule", "cylinder", "ring"};
};

template <>
struct script::Lua<Brush> : Record<Brush> {
    static Fields<Brush> fields() {
        return Fields<Brush>("Brush", "One shape of a sculpture.")
            .add("shape", &Brush::form,
                 "A sphere by default. A cylinder stands upright, and a ring lies flat.")
            .add("at", &Brush::at, "Its middle, or one end of a capsule.")
            .add("to", &Brush::to, "The other end of a capsule.")
            .add("radius", &Brush::radius, 0, 256, "For a box, that of its edges.")
            .add<dvec3>(
                "size", [](Brush& to, dvec3 size) { to.size = glm::abs(size); },
                "Of a box. A cylinder's height and a ring's thickness are its y.")
            .add("blend", &Brush::blend, 0, widest_blend,
                 "How wide its joint with the brushes before it is rounded, up to 32.")
            .add("cut", &Brush::cut, "Takes away from them instead.");
    }
};

template <>
struct script::Lua<Placement> : Record<Placement> {
    static Fields<Placement> fields() {
        return Fields<Placement>("Placement", "How a structure is put down.")
            .add("turns", &Placement::turns,
                 "Quarter turns clockwise, seen from above. Stairs and logs turn with it.")
            .add("air", &Placement::air, "Whether its air replaces what is there. By default it does not.");
    }
};

void bind_shaping(script::Api& api, RulesHost& host) {
    api.function("world.sculpt", script::Side::rules)
        .doc("Fills a smooth form, up to 512 blocks across, that is made of blended shapes. With air, it "
             "carves.")
        .param("brushes", "Each is joined to those before it.")
        .param("name", "As for `world.set_block`.")
        .param("melt", "How wide its joint with the ground that is there is rounded, up to 32.")
        .example(
            "world.sculpt({\n"
            "    { at = vec3(0, 40, 0), radius = 8 },\n"
            "    { shape = \"capsule\", at = vec3(0, 40, 0), to = vec3(16, 46, 0), radius = 3, blend = 5 },\n"
            "    { at = vec3(0, 46, 0), radius = 5, cut = true, blend = 2 },\n"
            "}, \"base:sandstone\")")
        .bind([&sim = host.sim](const std::vector<Brush>& brushes, std::string_view name,
                                std::optional<double> melt) {
            sim.apply(sculpt(sim.world, brushes, sim.world.blocks().named(name),
                             script::in_range(melt.value_or(0), 0, widest_blend)));
        });

    api.function("world.regenerate", script::Side::rules)
        .doc("Puts a box back as the terrain has it now, or to air in a world that has none. It may touch "
             "4,096 chunks.")
        .param("low", "One corner, which is included.")
        .param("high", "The opposite corner, which is included too.")
        .example("world.regenerate(vec3(-40, -20, -40), vec3(40, 40, 40))")
        .bind([&host](dvec3 low, dvec3 high) {
            const Box box{block_of(within_world(glm::min(low, high))),
                          block_of(within_world(glm::max(low, high)))};
            const dvec3 chunks(chunks_of(box).size());
            if (chunks.x * chunks.y * chunks.z > max_regenerated_chunks)
                throw BadInput("the box touches more than 4,096 chunks", "do it in parts");
            World untouched(host.content.blocks, host.terrain());
            chunks_of(box).for_each([&](ChunkPos position) {
                untouched.block(origin_of(position));
                const Chunk& chunk = *untouched.resident_chunk(position);
                host.sim.apply(Edit::copy(chunk, position, box, chunk.palette()));
            });
        });

    api.topic("structures", "Puts buildings and models from files into the world.");
    api.function("structures.place", script::Side::rules)
        .doc("Puts the blocks of a file into the world. They keep their own names.")
        .param("file", "In the game's folder, of any kind that `gloam info` reads.")
        .param("at", "Where its low corner goes.")
        .param("placement", "How.")
        .example(R"(structures.place("hut.vox", vec3(20, 0, 5), { turns = 1 }))")
        .bind([&host](const std::string& file, BlockPos at, std::optional<Placement> placement) {
            const Placement how = placement.value_or(Placement());
            host.sim.apply(read_structure(host.content, file, host.pool)
                               .placed(at, how.turns, how.air, host.content.blocks));
        });

    api.function("structures.size", script::Side::any)
        .doc("Measures a file's blocks.")
        .param("file", "As for `structures.place`.")
        .result("size", "Before any turns.")
        .example(R"(local height = structures.size("hut.vox").y)")
        .bind(
            [&host](const std::string& file) { return read_structure(host.content, file, host.pool).size; });
}

}  // namespace gloam
