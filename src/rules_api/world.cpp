#include "voxel/world.h"

#include "core/stopwatch.h"
#include "rules_api/rules_api.h"
#include "script/api.h"

namespace gloam {
namespace {

/// Some 200 MiB. A script may read far more of a world than fits in memory.
constexpr size_t max_spare_chunks = 8192;
/// Two billion blocks: a box 1,290 a side.
constexpr double max_filled_chunks = 65536;

/// What the bindings of one world share.
class WorldAccess {
public:
    explicit WorldAccess(World& world) : world_(world) {}

    World& world() {
        world_.trim(max_spare_chunks);
        return world_;
    }

    void fill(const Box& box, std::string_view name) {
        auto known = states_.find(absl::string_view(name.data(), name.size()));
        if (known == states_.end())
            known = states_.emplace(std::string(name), world_.blocks().named(name)).first;
        edit_.fills.assign(1, {box, known->second});
        world().apply(edit_);
    }

private:
    World& world_;
    absl::flat_hash_map<std::string, BlockState> states_;
    Edit edit_;
};

}  // namespace

void bind_world(script::Api& api, World& world, std::optional<uint64_t> seed, std::function<void()> save) {
    using script::Side;
    const auto access = std::make_shared<WorldAccess>(world);

    api.function("world.set_block", Side::rules)
        .doc("Replaces one block. Reads see it at once.")
        .param("at", "Its position.")
        .param("name", "A defined block, or one that the world already has. Properties that are left out "
                       "take their defaults.")
        .example(R"(world.set_block(vec3(0, 64, 0), "base:stone"))")
        .bind_hot([access](BlockPos at, std::string_view name) { access->fill({at, at}, name); });

    api.function("world.fill", Side::rules)
        .doc("Replaces every block of a box that touches at most 65,536 chunks.")
        .param("low", "One corner, which is included.")
        .param("high", "The opposite corner, which is included too.")
        .param("name", "As for `world.set_block`.")
        .example(R"(world.fill(vec3(-8, 0, -8), vec3(8, 0, 8), "base:oak_planks"))")
        .bind_hot([access](BlockPos low, BlockPos high, std::string_view name) {
            const Box box{glm::min(low, high), glm::max(low, high)};
            const dvec3 chunks(chunks_of(box).size());
            if (chunks.x * chunks.y * chunks.z > max_filled_chunks)
                throw BadInput("the box touches more than 65,536 chunks",
                               "fill it in parts, and save between them");
            access->fill(box, name);
        });

    api.function("world.get_block", Side::rules)
        .doc("Tells what is at a position, and waits for its chunk if need be.")
        .param("at", "Its position.")
        .result("name", "With all its properties, such as `base:oak_log[axis=y]`.")
        .example(R"(assert(world.get_block(vec3(0, 500, 0)) == "base:air"))")
        .bind_hot([access](BlockPos at) -> std::string_view {
            World& blocks = access->world();
            return blocks.blocks()[blocks.block(at)].name;
        });

    api.function("world.light", Side::rules)
        .doc("Tells the light at a position. It is current after any edit.")
        .param("at", "Its position.")
        .result("sky", "From 0 to 15, whatever the hour.")
        .result("red", "From blocks that shine, 0 to 15.")
        .result("green", "Likewise.")
        .result("blue", "Likewise.")
        .example("local sky, red, green, blue = world.light(vec3(0, 65, 0))")
        .bind_hot([access](BlockPos at) {
            const Light light = access->world().light(at);
            return std::tuple<int, int, int, int>(light.sky, light.block.x, light.block.y, light.block.z);
        });

    api.function("world.seed", Side::rules)
        .doc("Tells what the terrain is generated from.")
        .result("seed",
                "In decimal digits, as a Lua number cannot hold every seed. Nil if nothing is generated.")
        .example("print(world.seed())")
        .bind([seed] { return seed ? std::optional(std::to_string(*seed)) : std::nullopt; });

    api.function("world.save", Side::rules)
        .doc("Returns once the world as it is now would survive a crash. If it fails, the last save stays "
             "whole.")
        .example("world.save()")
        .bind([save = std::move(save)] { save(); });

    api.function("os.clock", Side::rules)
        .doc("Tells the time, for measuring.")
        .result("seconds", "Of wall-clock time since the script started.")
        .example("local start = os.clock()")
        .bind_hot([watch = Stopwatch()] { return watch.seconds(); });
}

}  // namespace gloam
