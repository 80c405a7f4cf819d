#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "voxel/coords.h"

namespace gloam {

/// One state of one block, numbered by a BlockRegistry. Good for this run only: files hold names.
enum class BlockState : uint16_t { air };

/// How a block's texels meet what is behind them.
enum class Draw : uint8_t { opaque, cutout, blend };
inline constexpr int draw_count = 3;

/// What a see-through face does to the light from behind it. Glass colours it, and has a surface of its own
/// too.
enum class Blend : uint8_t { alpha, add, multiply, glass };
constexpr std::array<const char*, 4> names_of(Blend /*any*/) {
    return {"alpha", "add", "multiply", "glass"};
}

enum class Shape : uint8_t { none, cube, cross, parts };

/// How full a cell of still water is when nothing lies on it, in sixteenths.
inline constexpr int full_level = 14;

/// A box inside a block, in blocks.
struct ShapeBox {
    vec3 low{0};
    vec3 high{1};
    friend bool operator==(const ShapeBox&, const ShapeBox&) = default;
};

/// What a part of a block has in place of the block's own texture and tint.
struct PartLook {
    std::string texture;
    std::optional<uint32_t> tint;
    friend bool operator==(const PartLook&, const PartLook&) = default;
};

/// A box that is drawn. One with no thickness is a sheet.
struct BoxPart : PartLook {
    ShapeBox box;
    /// Moves it after its textures have been laid on, perhaps out of the block.
    vec3 shift{0};
    /// It shows only if the block on this side joins it, or is whole where they meet.
    std::optional<Side> when;
    friend bool operator==(const BoxPart&, const BoxPart&) = default;
};

struct QuadPart : PartLook {
    std::array<vec3, 4> corners{};  ///< Anticlockwise from the front.
    std::array<vec2, 4> uvs{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}};
    bool two_sided = true;
    friend bool operator==(const QuadPart&, const QuadPart&) = default;
};

/// Red, green and blue, each 0 to 15.
using LightColour = glm::vec<3, uint8_t>;

/// Which of a place's colours a block takes on.
enum class Climate : uint8_t { none, grass, foliage, water };

/// What a game says about a block state.
struct BlockDefinition {
    Shape shape = Shape::cube;
    std::vector<BoxPart> boxes;   ///< For Shape::parts.
    std::vector<QuadPart> quads;  ///< Likewise; or the six faces of a cube, to map its textures exactly.
    std::array<std::string, side_count> textures;  ///< An empty name is plain white.
    int grain_axis = 1;                            ///< Where the top of each texture points.
    uint32_t tint = 0xffffff;                      ///< sRGB, multiplied into the textures.
    Climate climate = Climate::none;
    Draw draw = Draw::opaque;
    Blend blend = Blend::alpha;
    float opacity = 1;  ///< Multiplied into the alpha of a blended block's textures.
    float metal = 0;
    /// See-through blocks that share this name have no faces between them, and arms reach for it.
    std::string joins;
    LightColour light{0};
    bool solid = true;    ///< Stops bodies.
    bool fluid = false;   ///< Can be swum in and built into, but not aimed at.
    bool shades = false;  ///< Ends direct sky light, as leaves and water do.
    bool seals = false;   ///< Stops light although it is not a whole cube, as slabs do.
    bool waterlogged = false;
    int level = full_level;  ///< How high water stands when nothing lies on it.

    friend bool operator==(const BlockDefinition&, const BlockDefinition&) = default;
};

/// A chunk keeps one bit mask of its cells for each group in it, which lets meshing and light work
/// on whole rows. Every block but air is in one group.
enum class Group : uint16_t {
    none,
    cubes,    ///< Opaque whole cubes.
    sealing,  ///< Other shapes that stop light.
    loose,    ///< Other shapes that do not.
    joined    ///< The first group of see-through cubes; the registry numbers them from here.
};

inline bool stops_light(Group group) {
    return group == Group::cubes || group == Group::sealing;
}

/// A textured quad in a block's own space.
struct Face {
    enum class Material : uint8_t { matte, plant, foliage, water };

    std::array<vec3, 4> corners{};  ///< Anticlockwise from outside.
    std::array<vec2, 4> uvs{};
    int side = up;  ///< The way it faces; for a plant, the way it is lit.
    Material material = Material::matte;
    uint32_t texture = 0;
    uint32_t tint = 0xffffff;
    float opacity = 1;
    float metal = 0;
    float glow = 0;
    LightColour light{0};        ///< Of its block.
    int repeats = 1;             ///< Of its texture, each way: 1, 2 or 4.
    std::optional<Blend> blend;  ///< Set if it is see-through.

    friend bool operator<(const Face& a, const Face& b);
};

/// An index into the registry's faces.
using FaceId = uint32_t;

struct ShapeFace {
    FaceId id = 0;
    int side = up;
    bool plant = false;
    /// Which eighths of the block's `side` it touches; zero if it lies inside the block.
    uint64_t footprint = 0;
    std::optional<Side> when;
};

/// What stands for a block in a cell of reduced detail: a whole opaque cube, water up to a line, or a light
/// that is not drawn.
struct FarLook {
    /// Fine enough for a sixteenth of a block in the largest cell.
    static constexpr int full = 4096;

    /// Air stands for rock that has not been looked at.
    BlockState block = BlockState::air;
    /// Of water: how high it stands in the cell.
    int fill = 0;
    /// What lies on it and is all that shows from above, such as snow.
    BlockState cover = BlockState::air;

    friend auto operator<=>(const FarLook&, const FarLook&) = default;
};

/// A definition, with all that meshing, light and collision derive from it.
struct Block {
    Group group = Group::none;
    std::array<FaceId, side_count> cube_faces{};
    /// A cube's faces when nothing lies on top of it. Only a fluid's differ: they are lower.
    std::array<FaceId, side_count> uncovered_faces{};
    /// For shallow water: on each side, the step up to water that stands at each level.
    std::vector<std::array<FaceId, side_count>> step_faces;
    std::vector<ShapeFace> shape_faces;
    /// Which eighths of each side it hides.
    std::array<uint64_t, side_count> covers{};
    /// What a ray or a body meets.
    std::vector<ShapeBox> boxes;
    /// The water round it, if it is waterlogged.
    const Block* water = nullptr;
    BlockDefinition definition;
    std::string name;
    /// Set if it is one of the states that only reduced detail has.
    std::optional<FarLook> far;

    bool is_water() const { return definition.fluid && definition.draw == Draw::blend; }
    bool is_wet() const { return definition.fluid || water; }
    bool stops_sky() const { return stops_light(group) || definition.shades || water; }
};

}  // namespace gloam
