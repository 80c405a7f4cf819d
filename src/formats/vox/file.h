#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/math.h"

namespace gloam {

/// The contents of a MagicaVoxel file, in its own axes, in which Z is up. It refers to the bytes
/// that it was parsed from.
struct VoxFile {
    using Attributes = std::map<std::string_view, std::string_view>;

    struct Model {
        ivec3 size{0};
        ByteView voxels;  ///< Four bytes each: x, y, z and colour.
    };

    /// A transform, a group or a shape, as it is in the first frame.
    struct Node {
        glm::dmat3 rotation{1};
        ivec3 translation{0};
        bool hidden = false;
        int layer = -1;
        std::vector<int> children;
        int model = -1;
    };

    /// Throws Damaged.
    explicit VoxFile(ByteView bytes);

    std::vector<Model> models;
    /// Node zero is the root. Old files have none.
    std::map<int, Node> nodes;
    std::vector<int> hidden_layers;
    /// 0xRRGGBB, by a voxel's colour byte.
    std::array<uint32_t, 256> palette{};
    std::array<Attributes, 256> materials;
};

}  // namespace gloam
