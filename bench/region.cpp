// Reads the Minecraft region that GLOAM_BENCH_REGION names, beside the floor of only inflating it.
#include <benchmark/benchmark.h>

#include <cstdlib>

#include "core/compression.h"
#include "formats/input.h"
#include "rules_api/rules_api.h"

namespace gloam::bench {
namespace {

const char* region_path(benchmark::State& state) {
    const char* path = std::getenv("GLOAM_BENCH_REGION");
    if (!path) state.SkipWithError("set GLOAM_BENCH_REGION to a .mca file");
    return path;
}

/// From memory into a buffer that is already large enough.
void region_inflate_only(benchmark::State& state) {
    const char* path = region_path(state);
    if (!path) return;
    const Bytes file = read_file(path);
    Bytes buffer(size_t{16} << 20);
    for ([[maybe_unused]] auto iteration : state) {
        for (ByteReader table(ByteView(file).first(4096)); !table.done();) {
            const size_t sector = table.big<uint32_t>() >> 8;
            if (sector == 0) continue;
            ByteReader chunk(ByteView(file).subspan(sector * 4096 + 4));
            const Compression method = chunk.byte() == 1 ? Compression::gzip : Compression::zlib;
            benchmark::DoNotOptimize(
                decompress(chunk.rest().first(std::min<size_t>(chunk.rest().size(), 1 << 20)), method,
                           buffer.size(), buffer));
        }
    }
}

/// From the file to finished chunks, unfinished ones included, on one thread.
void region_read(benchmark::State& state) {
    const char* path = region_path(state);
    if (!path) return;
    BlockRegistry blocks;
    define_base_blocks(blocks);
    for ([[maybe_unused]] auto iteration : state) {
        const Input input = open_input(path, blocks, {.include_unfinished = true});
        for (const ColumnPos column : input.source->finite_columns())
            benchmark::DoNotOptimize(input.source->open(column));
    }
}

BENCHMARK(region_inflate_only)->Unit(benchmark::kMillisecond);
BENCHMARK(region_read)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gloam::bench
