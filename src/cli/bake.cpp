#include "cli/bake.h"

#include <fmt/format.h>

#include "cli/progress.h"
#include "cli/stage.h"
#include "render/sky/daylight.h"
#include "store/saved_source.h"

namespace gloam::cli {
namespace {

/// A world is baked a square at a time, so that memory does not grow with it.
constexpr int square_side = 256;
/// From its middle: the square, and all round it that rays meet.
constexpr int loaded_distance = 384;
constexpr int64_t max_squares = 4096;
constexpr double seconds_between_saves = 10;

/// The parts of `box` that may have blocks in them.
std::vector<Box> squares_in(const Box& box, const ChunkSource& source) {
    const auto square_of = [](BlockPos at) { return column_of(block_of(dvec3(at) / double{square_side})); };
    std::vector<ivec2> squares;
    for (const ColumnPos column : source.finite_columns())
        squares.push_back(square_of(origin_of(chunk_in(column, 0))));
    if (!source.columns()) {
        const Box all{chunk_in(square_of(box.low), 0), chunk_in(square_of(box.high), 0)};
        if (all.exact_size().x * all.exact_size().z > max_squares)
            throw BadInput("the box is past the limit of 16,384 blocks square",
                           "give a smaller --box; light is also baked as a world is played");
        all.for_each([&](ivec3 square) { squares.push_back(column_of(square)); });
    }
    sort_columns(squares);
    std::vector<Box> parts;
    for (const ivec2 square : squares) {
        const Box whole{chunk_in(square * square_side, INT_MIN),
                        chunk_in(square * square_side + (square_side - 1), INT_MAX)};
        if (!whole.intersection(box).empty()) parts.push_back(whole.intersection(box));
    }
    return parts;
}

/// Sets the keys that say what is baked, and how it is lit.
void describe_bake(Stage& stage, const Arguments& arguments, const std::string& path) {
    WorldFile& file = stage.file();
    WorldState& state = file.state;
    std::optional<Box> box = read_world_options(arguments).box;
    if (!box) box = state.baked_box();
    if (!box)
        box = take_census(*saved_source(file.save, nullptr, file.omissions), stage.world().blocks(),
                          stage.pool())
                  .bounds;
    if (box->empty())
        throw BadInput(fmt::format("{} has no saved blocks to bake", path), "say where with --box");
    state.set_baked_box(box);

    const ViewSettings& settings = stage.settings;
    const std::optional<double> hours = settings.time ? settings.time : state.hours;
    state.bake_sun = settings.sun ? *settings.sun : sun_direction_at(hours ? *hours : stage.compose().hours);
    if (arguments.has("--light"))
        state.bake_lights = fmt::to_string(fmt::join(arguments.all("--light"), "\n"));
    if (arguments.has("--no-lights")) state.bake_lights.reset();
    state.bake_resolution = settings.render.bake.resolution;
    state.bake_directional = settings.render.bake.directional;
    stage.settings.sun = state.bake_sun;
    stage.lamps = baked_lamps(state);
    for (const Lamp& lamp : stage.lamps)
        if (lowercase_extension(lamp.cookie) == ".png")
            throw BadInput(fmt::format("a world cannot keep the picture {}", lamp.cookie),
                           "give the name of a texture as the cookie");
}

}  // namespace

void bake_world(const std::string& path, const Arguments& arguments) {
    const Stopwatch watch;
    if (!is_gloam_world(path))
        throw BadInput(fmt::format("{} is not a Gloam world, and so cannot keep light", path),
                       "convert it to a .gloam, or render it with --set bake.area=everywhere");
    WorldOptions options;
    options.access = SaveFile::Access::write;
    Stage stage(arguments, path, options);
    describe_bake(stage, arguments, path);
    const WorldFile& file = stage.file();
    const std::vector<Box> squares = squares_in(file.state.baked_box().value_or(Box()), *file.source);
    stage.settings.render.bake.area = BakeArea::world;
    stage.settings.render.cell_pixels = 0;
    stage.start_renderer(false);
    {
        ProgressBar bar("Baking");
        Stopwatch since_save;
        for (size_t i = 0; i < squares.size(); ++i) {
            const Shot shot{.camera = {(dvec3(squares[i].low) + dvec3(squares[i].high)) / 2.0},
                            .distance = loaded_distance,
                            .is_still = true};
            stage.load(shot, {});
            FramePacket packet = stage.frame(shot, 0);
            packet.bake = {.box = squares[i], .cache = file.source, .all_round = true};
            for (double done = 0; done < 1;) {
                done = stage.renderer().bake(packet);
                bar.show((static_cast<double>(i) + done) / static_cast<double>(squares.size()));
                if (done < 1 && since_save.seconds() > seconds_between_saves && since_save.lap() > 0)
                    file.save->write({}, file.state);
            }
        }
    }
    if (!stage.renderer().bake_progress().has_met_faces)
        throw BadInput("the box has no block faces to bake", "give a box round what is built");
    file.save->write({}, file.state);
    stage.report_omissions();
    const size_t zones = stage.renderer().bake_progress().zones_baked;
    fmt::print(stderr, "{} in {:.1f} s.\n",
               zones > 0 ? fmt::format("Baked {} zones of 8³ blocks", zones)
                         : "Checked that all the light is current",
               watch.seconds());
}

CommandSpec bake_command() {
    return {"bake", "Traces the light that bounces round a world, and keeps it there for play and render.",
            "gloam bake house.gloam --time 16:00",
            with_setting_options(
                {{"WORLD", "", "A .gloam.", Option::Count::required},
                 {box_option.names, box_option.placeholder,
                  "Where; by default as before, or else round all that is saved."},
                 {"--light", "FIELDS",
                  "A light that stays in the world, as for render. These replace any earlier ones.",
                  Option::Count::repeated},
                 {"--no-lights", "", "Removes them."},
                 assets_option},
                {"time", "sun", "threads"}),
            [](const Arguments& arguments) { bake_world(arguments.text("WORLD").value_or(""), arguments); }};
}

}  // namespace gloam::cli
