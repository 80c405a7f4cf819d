#include "terrain/noise.h"

#include <benchmark/benchmark.h>

namespace gloam::bench {
namespace {

/// The argument is the wavelength in blocks.
void sample_noise(benchmark::State& state, decltype(&perlin) sampler, ivec3 size) {
    NoiseGrid grid{.size = size};
    std::vector<float> samples(grid.count());
    for ([[maybe_unused]] auto iteration : state) {
        sampler({.seed = 1, .wavelength = vec3(static_cast<float>(state.range(0)))}, grid, samples);
        benchmark::ClobberMemory();
        grid.origin += ivec3(37, 11, 23);
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(samples));
}

BENCHMARK_CAPTURE(sample_noise, perlin_3d, perlin, ivec3(32))
    ->Arg(4)
    ->Arg(16)
    ->Arg(50)
    ->Threads(1)
    ->ThreadPerCpu()
    ->UseRealTime();
BENCHMARK_CAPTURE(sample_noise, simplex_2d, simplex, ivec3(128, 1, 128))
    ->Arg(50)
    ->Threads(1)
    ->ThreadPerCpu()
    ->UseRealTime();

}  // namespace
}  // namespace gloam::bench
