// A libFuzzer target for each parser, chosen by GLOAM_FUZZ_TARGET. Seeds come from the tests' own
// writers. A checksum would stop every mutation, so targets compress their input themselves.
#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "assets/image_file.h"
#include "assets/pack/resource_pack.h"
#include "core/compression.h"
#include "formats/luanti/map_block.h"
#include "formats/luanti/mts.h"
#include "formats/minecraft/anvil_chunk.h"
#include "formats/minecraft/region_file.h"
#include "formats/minecraft/schematic.h"
#include "formats/vox/scene.h"
#include "rules_api/rules_api.h"
#include "sim/recording.h"
#include "store/column_codec.h"
#include "support/writers.h"
#include "terrain/recipe.h"

namespace gloam::test {
namespace {

struct Target {
    std::vector<std::string> seeds;
    std::function<void(const std::string&, BlockRegistry&)> parse;
};

Path scratch() {
    return std::filesystem::temp_directory_path() / fmt::format("gloam-fuzz-{}", getpid());
}

Path put_file(const Path& path, std::string_view bytes) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
}

std::vector<std::string> anvil_seeds() {
    const Nbt data = Nbt::packed(std::vector<int>(4096, 1), 4, true);
    const Nbt palette = Nbt::palette({"minecraft:air", "minecraft:oak_stairs[facing=east]"});
    const Nbt biomes = Nbt::compound({{"palette", Nbt::list({Nbt::string("a"), Nbt::string("swamp")})},
                                      {"data", Nbt::packed(std::vector<int>(64), 1, false)}});
    std::vector<std::string> seeds;
    for (const Nbt& section :
         {Nbt::compound({{"Y", Nbt::byte(1)},
                         {"block_states", Nbt::compound({{"palette", palette}, {"data", data}})},
                         {"biomes", biomes}}),
          Nbt::compound({{"Y", Nbt::byte(1)}, {"Palette", palette}, {"BlockStates", data}}),
          Nbt::compound({{"Y", Nbt::byte(1)}, {"Blocks", Nbt::bytes(std::string(4096, 53))}})})
        seeds.push_back(
            Nbt::compound({{"Level", Nbt::compound({{"Sections", Nbt::list({section})},
                                                    {"Biomes", Nbt::bytes(std::string(256, 2))}})}})
                .file());
    seeds.push_back(uniform_chunk({1, 2}, 3, "minecraft:stone").file());
    seeds.push_back(Nbt::compound({{"Blocks", Nbt::bytes(std::string(32768, 1))}}).file());
    return seeds;
}

void parse_anvil_chunk(const std::string& bytes, BlockRegistry& blocks) {
    MinecraftNames names(blocks);
    ColumnBuilder column;
    Tints tints;
    const AnvilChunk chunk(as_bytes(bytes));
    if (chunk.finished()) chunk.read(names, {1, 0}, column, tints);
    column.finish(blocks);
}

void parse_region(const std::string& bytes, BlockRegistry& /*blocks*/) {
    // The table is mostly zeros, so the input holds only its first entries.
    const std::string table = bytes.substr(0, 12);
    const RegionFile region(put_file(scratch() / "r.0.0.mca", table + std::string(8192 - table.size(), 0) +
                                                                  bytes.substr(table.size())),
                            {0, 0});
    Bytes buffer;
    for (const ivec2 chunk : region.chunks()) region.read(InputFile(region.path()), chunk, buffer);
}

std::string region_seed(int compression, const std::string& bytes) {
    const std::string file = region_file({{{0, 0}, compression, bytes}});
    return file.substr(0, 12) + file.substr(8192, bytes.size() + 5);
}

std::string vox_seed() {
    const std::string none = vox_dictionary({});
    return vox_file(
        vox_model({2, 3, 4}, {{1, 2, 3, 5}}) +
        vox_chunk("nTRN", little_endian(0) + none + little_endian(1) + little_endian(-1, 8) +
                              little_endian(1) + vox_dictionary({{"_r", "17"}, {"_t", "1 -2 3"}})) +
        vox_chunk("nGRP", little_endian(1) + none + little_endian(1) + little_endian(2)) +
        vox_chunk("nSHP", little_endian(2) + none + little_endian(1, 8) + none) +
        vox_chunk("LAYR", little_endian(0) + none) +
        vox_chunk("MATL", little_endian(5) + vox_dictionary({{"_type", "_blend"}, {"_metal", "0.5"}})));
}

/// The input is a block state, a model and an animation, with a `~` between them.
void parse_pack(const std::string& bytes, BlockRegistry& /*blocks*/) {
    const Path assets = scratch() / "assets/m";
    size_t start = 0;
    for (const char* file : {"blockstates/b.json", "models/block/b.json", "textures/t.png.mcmeta"}) {
        const size_t end = std::min(bytes.find('~', start), bytes.size());
        put_file(assets / file, bytes.substr(start, end - start));
        start = std::min(end + 1, bytes.size());
    }
    put_file(assets / "textures/t.png", as_text(encode_png(Image({2, 6}, Rgba8(200)), true)));
    TextureLibrary textures;
    BlockRegistry blocks;
    blocks.add_importer(
        [](const BlockName&, std::optional<ImportedLook>& look) { look = {.guessed = true}; });
    use_resource_packs({scratch()}, blocks, textures, std::make_shared<Omissions>());
    blocks.import(BlockName::parse("m:b[facing=east]"));
}

void parse_saved_blobs(const std::string& bytes, BlockRegistry& blocks) {
    const std::string blob = zstd(bytes);
    if (bytes.starts_with('s')) codec::decode_sky(as_bytes(blob));
    if (bytes.starts_with('t')) codec::decode_tints(as_bytes(blob));
    const auto state_of = [](uint32_t number) { return static_cast<BlockState>(number % 200); };
    Bytes tile(bytes.begin(), bytes.end());
    append<std::endian::little>(tile, checksum(tile));
    if (bytes.starts_with('\2')) codec::decode_tile(tile, state_of, blocks);
    codec::decode_chunk(as_bytes(blob), state_of, blocks);
}

std::map<std::string, Target> targets() {
    const LuantiNodes block{
        {"air", "stairs:stair_wood"}, std::vector<int>(4096, 1), std::vector<int>(4096, 3)};
    const LuantiNodes small{block.names, {0, 1}, {0, 22}};
    std::vector<std::string> schematics;
    for (const char* name : {"sponge2", "sponge3", "litematic", "mcedit", "structure"})
        schematics.push_back(marker_schematic(name).file());
    const std::string model =
        R"(~{"parent": "m:block/c", "textures": {"a": "m:t"}, "elements": [{"from": [0, 0, 0], "to": [16, 8, 16],
        "rotation": {"origin": [8, 8, 8], "axis": "y", "angle": 45, "rescale": true},
        "faces": {"up": {"texture": "#a", "uv": [0, 0, 8, 8], "rotation": 90, "tintindex": 0}}}]}~{"animation": {"width": 2, "frames": [1, {"index": 0, "time": 3}]}})";
    return {
        {"anvil_chunk", {anvil_seeds(), parse_anvil_chunk}},
        {"region",
         {{region_seed(1, gzip("abc")), region_seed(2, zlib("abc")),
           region_seed(4, lz4_java(std::string(99, 'a')))},
          parse_region}},
        {"schematic",
         {schematics, [](const std::string& bytes,
                         BlockRegistry& blocks) { read_schematic({bytes.begin(), bytes.end()}, blocks); }}},
        {"vox",
         {{vox_seed()},
          [](const std::string& bytes, BlockRegistry& blocks) { read_vox(as_bytes(bytes), blocks); }}},
        {"mts",
         {{small.mts_header({2, 1, 1}) + "~" + small.data()},
          [](const std::string& bytes, BlockRegistry& blocks) {
              const size_t split = std::min(bytes.find('~'), bytes.size());
              read_mts(
                  as_bytes(bytes.substr(0, split) + zlib(bytes.substr(std::min(split + 1, bytes.size())))),
                  blocks);
          }}},
        {"map_block",
         {{block.map_block(28), block.map_block(29)},
          [](const std::string& bytes, BlockRegistry& blocks) {
              Section section;
              read_map_block(as_bytes(bytes.starts_with(28) ? bytes : big_endian(29, 1) + zstd(bytes)),
                             blocks, section);
          }}},
        {"saved_blobs",
         {{"\1\4" + little_endian(2) + little_endian(7, 8) + std::string(16384, 1), std::string(4096, 's'),
           std::string(768, 't')},
          parse_saved_blobs}},
        {"pack",
         {{R"({"variants": {"facing=east": {"model": "m:block/b", "x": 90, "uvlock": true}}})" + model,
           R"({"multipart": [{"when": {"OR": [{"facing": "east|up"}]}, "apply": [{"model": "m:block/b"}]}]})" +
               model},
          parse_pack}},
        {"recipe",
         {{R"({"nodes": [{"op": "simplex", "octaves": 2}, {"op": "perlin"}, {"op": "div", "a": 1, "b": 1}], "height": 3, "carve": 2, "sea_level": 3, "bottom": -9,
            "veins": [{"block": "a:b", "where": 2}], "biomes": [{"where": 1, "plants": {"base:fern": 0.5}, "trees": {"oak": 1}}]})"},
          [](const std::string& bytes, BlockRegistry& blocks) {
              load_column(*recipe_terrain(TerrainRecipe::parse(bytes), 1, blocks), {0, 0}, std::array{-1, 0},
                          false);
          }}},
        {"recording",
         {{R"({"tick": 0, "commands": [{"player": 1, "look": [0, 0, 1], "held": {"a": 1}, "pressed": ["a"], "messages": [["a:b", "1"]]}]}
              {"tick": 5, "hash": 7})"},
          [](const std::string& bytes, BlockRegistry&) {
              Replay("", {.others = {{"recording.part.0", bytes}}}).commands_at(0);
          }}},
        {"block_name",
         {{"minecraft:oak_door[facing=east,half=lower,open=true]", "minecraft:rail[shape=ascending_east]",
           "minecraft:wheat[age=3]", "64[data=5]", "minecraft:oak_sign[rotation=4]",
           "stairs:stair_inner_wood[param2=21]", "#ff0000[glow=3]", "mod:red_brick_wall[up=true]"},
          [](const std::string& bytes, BlockRegistry& blocks) {
              const std::optional<BlockName> name = BlockName::try_parse(bytes);
              // A well-formed name must never be refused, so here an error is a crash.
              if (name && name->well_formed())
                  [&]() noexcept { blocks.minecraft_name(blocks.import(*name)); }();
          }}},
    };
}

Target chosen;

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* name = std::getenv("GLOAM_FUZZ_TARGET");
    const char* corpus = std::getenv("GLOAM_FUZZ_CORPUS");
    if (!name || !corpus) {
        for (const auto& target : targets()) fmt::print("{}\n", target.first);
        std::exit(0);
    }
    chosen = targets().at(name);
    for (size_t i = 0; i < chosen.seeds.size(); ++i)
        put_file(Path(corpus) / fmt::format("seed-{}", i), chosen.seeds[i]);
    std::atexit([] { std::filesystem::remove_all(scratch()); });
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static std::unique_ptr<BlockRegistry> blocks;
    if (!blocks || blocks->state_count() > 10'000)
        define_base_blocks(*(blocks = std::make_unique<BlockRegistry>()));
    try {
        chosen.parse(std::string(as_text({data, size})), *blocks);
    } catch (const Damaged&) {
        return 0;
    } catch (const BadInput&) {
        return 0;
    }
    return 0;
}

}  // namespace gloam::test
