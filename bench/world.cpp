#include <benchmark/benchmark.h>

#include "mesh/mesher.h"
#include "terrain/generator.h"
#include "terrain_sample.h"

namespace gloam::bench {
namespace {

/// Runs `work` on each chunk of the sample in every iteration, and counts voxels.
template <class Work>
void for_each_chunk(benchmark::State& state, Work work) {
    const std::vector<Neighbourhood>& chunks = chunks_with_faces();
    for ([[maybe_unused]] auto iteration : state)
        for (size_t i = 0; i < chunks.size(); ++i) work(chunks[i], i);
    state.SetItemsProcessed(state.iterations() * std::ssize(chunks) * chunk_volume);
}

void light(benchmark::State& state) {
    const auto field = std::make_unique<LightField>();
    for_each_chunk(state, [&](const Neighbourhood& around, size_t) { compute_light(around, *field); });
}

void mesh_with_light_known(benchmark::State& state) {
    std::vector<LightField> fields(chunks_with_faces().size());
    for (size_t i = 0; i < fields.size(); ++i) compute_light(chunks_with_faces()[i], fields[i]);
    for_each_chunk(state, [&](const Neighbourhood& around, size_t i) {
        benchmark::DoNotOptimize(build_mesh(around, base_blocks(), &fields[i]));
    });
}

void light_and_mesh(benchmark::State& state) {
    for_each_chunk(state, [](const Neighbourhood& around, size_t) {
        benchmark::DoNotOptimize(build_mesh(around, base_blocks()));
    });
}

void generate(benchmark::State& state) {
    const auto terrain = generated_terrain(1, base_blocks());
    const std::vector<int> heights{-4, -3, -2, -1, 0, 1, 2, 3, 4, 5};
    Random random(state.thread_index());
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(
            load_column(*terrain, {random.between(0, 300), random.between(0, 300)}, heights, true));
    state.SetItemsProcessed(state.iterations() * std::ssize(heights) * chunk_volume);
}

/// Each item is a lamp put in or taken out of a dark room, with the light read back.
void toggle_lamp(benchmark::State& state) {
    World world(base_blocks());
    world.apply(Edit::fill({ivec3(0), ivec3(40)}, base_blocks().named("base:stone")));
    world.apply(Edit::fill({ivec3(1), ivec3(39)}, BlockState::air));
    std::array states{base_blocks().named("base:glowstone"), BlockState::air};
    for ([[maybe_unused]] auto iteration : state) {
        world.apply(Edit::single(ivec3(20), states[0]));
        benchmark::DoNotOptimize(world.light({25, 20, 20}));
        std::swap(states[0], states[1]);
    }
    state.SetItemsProcessed(state.iterations());
}

BENCHMARK(light)->Threads(1)->ThreadPerCpu()->UseRealTime();
BENCHMARK(mesh_with_light_known)->Threads(1)->ThreadPerCpu()->UseRealTime();
BENCHMARK(light_and_mesh)->Threads(1)->ThreadPerCpu()->UseRealTime();
BENCHMARK(generate)->Threads(1)->ThreadPerCpu()->UseRealTime();
BENCHMARK(toggle_lamp);

}  // namespace
}  // namespace gloam::bench
