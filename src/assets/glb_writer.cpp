#include "assets/glb_writer.h"

#include <tiny_gltf.h>

#include <ranges>
#include <sstream>
#include <utility>

#include "assets/image_file.h"
#include "core/bytes.h"
#include "mesh/mesher.h"
#include "voxel/block_model.h"
#include "voxel/world.h"

namespace gloam {
namespace {

/// About 1 GiB of file.
constexpr size_t max_quads = 6'000'000;
constexpr size_t max_resident_chunks = 4096;

struct MaterialKey {
    uint32_t texture;
    Draw draw;
    float glow, metal;
    uint32_t glow_colour;
    friend auto operator<=>(const MaterialKey&, const MaterialKey&) = default;
};

struct Primitive {
    std::vector<vec3> positions, normals;
    std::vector<vec2> uvs;
    std::vector<glm::vec<4, uint16_t>> colours;
    std::vector<uint32_t> indices;

    void add(const Face& face, vec3 offset, vec3 tint) {
        const auto first = static_cast<uint32_t>(positions.size());
        for (const uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(first + corner);
        const vec3 linear = srgb_to_linear(glm::min(tint, 1.0f));
        for (int corner = 0; corner < 4; ++corner) {
            positions.push_back(offset + face.corners[corner]);
            normals.push_back(glm::normalize(area_vector(face)));
            uvs.push_back(face.uvs[corner]);
            colours.emplace_back(vec4(linear, face.opacity) * 65535.0f + 0.5f);
        }
    }
};

void add_mesh(const Mesh& mesh, vec3 offset, const std::vector<Face>& faces,
              std::map<MaterialKey, Primitive>& primitives) {
    for (int bucket = seam_buckets; bucket < bucket_count; ++bucket) {
        const auto draw = static_cast<Draw>((bucket - seam_buckets) / facing_count);
        for (const Quad& quad : mesh.bucket(bucket)) {
            const Face& face = faces[quad.face()];
            // A vertex colour cannot spare the soil on the side of a grass block, so that keeps its own.
            const vec3 climate =
                draw == Draw::opaque && face.side != up ? vec3(1) : unpack_colour(quad.tint) * (255.0f / 128);
            primitives[{face.texture, draw, face.glow, face.metal, face.glow > 0 ? face.tint : 0}].add(
                face, offset + vec3(cell_position(quad.cell())), unpack_colour(face.tint) * climate);
        }
    }
}

class ModelBuilder {
public:
    ModelBuilder() {
        model_.asset.generator = "Gloam";
        model_.buffers.emplace_back();
        model_.meshes.emplace_back();
        model_.nodes.emplace_back().mesh = 0;
        model_.scenes.emplace_back().nodes = {0};
        model_.defaultScene = 0;
        tinygltf::Sampler& sampler = model_.samplers.emplace_back();
        sampler.magFilter = TINYGLTF_TEXTURE_FILTER_NEAREST;
        sampler.minFilter = TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR;
        sampler.wrapS = sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    }

    void add(const MaterialKey& key, const Primitive& quads, const std::string& name, const Image& image) {
        tinygltf::Primitive& primitive = model_.meshes[0].primitives.emplace_back();
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.material = add_material(key, name, image);
        primitive.indices =
            add_accessor(quads.indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
        primitive.attributes["NORMAL"] =
            add_accessor(quads.normals, TINYGLTF_TYPE_VEC3, TINYGLTF_COMPONENT_TYPE_FLOAT);
        primitive.attributes["TEXCOORD_0"] =
            add_accessor(quads.uvs, TINYGLTF_TYPE_VEC2, TINYGLTF_COMPONENT_TYPE_FLOAT);
        primitive.attributes["COLOR_0"] =
            add_accessor(quads.colours, TINYGLTF_TYPE_VEC4, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT);
        model_.accessors.back().normalized = true;
        primitive.attributes["POSITION"] =
            add_accessor(quads.positions, TINYGLTF_TYPE_VEC3, TINYGLTF_COMPONENT_TYPE_FLOAT);
        for (int axis = 0; axis < 3; ++axis) {
            const auto [low, high] =
                std::ranges::minmax(quads.positions, {}, [&](vec3 position) { return position[axis]; });
            model_.accessors.back().minValues.push_back(low[axis]);
            model_.accessors.back().maxValues.push_back(high[axis]);
        }
    }

    Bytes finish() {
        std::ostringstream stream;
        tinygltf::TinyGLTF writer;
        writer.SetImageWriter(nullptr, nullptr);
        writer.WriteGltfSceneToStream(&model_, stream, false, true);
        return {stream.view().begin(), stream.view().end()};
    }

private:
    int add_view(ByteView bytes) {
        Bytes& data = model_.buffers[0].data;
        tinygltf::BufferView& view = model_.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        append(data, bytes);
        data.resize((data.size() + 3) / 4 * 4);
        return static_cast<int>(model_.bufferViews.size() - 1);
    }

    template <class Element>
    int add_accessor(const std::vector<Element>& elements, int type, int component) {
        tinygltf::Accessor& accessor = model_.accessors.emplace_back();
        accessor.bufferView =
            add_view({reinterpret_cast<const uint8_t*>(elements.data()), elements.size() * sizeof(Element)});
        model_.bufferViews.back().target = type == TINYGLTF_TYPE_SCALAR ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER
                                                                        : TINYGLTF_TARGET_ARRAY_BUFFER;
        accessor.type = type;
        accessor.componentType = component;
        accessor.count = elements.size();
        return static_cast<int>(model_.accessors.size() - 1);
    }

    int add_material(const MaterialKey& key, const std::string& name, const Image& image) {
        const auto [texture, is_new] = textures_.try_emplace(key.texture, model_.textures.size());
        if (is_new) {
            model_.images.emplace_back().mimeType = "image/png";
            model_.images.back().bufferView = add_view(encode_png(image, true));
            model_.textures.emplace_back().source = texture->second;
            model_.textures.back().sampler = 0;
        }
        constexpr std::array alpha_modes{"OPAQUE", "MASK", "BLEND"};
        tinygltf::Material& material = model_.materials.emplace_back();
        material.name = name.empty() ? "colour" : Path(name).stem().string();
        material.alphaMode = alpha_modes[static_cast<size_t>(key.draw)];
        material.pbrMetallicRoughness.baseColorTexture.index = texture->second;
        material.pbrMetallicRoughness.metallicFactor = key.metal;
        material.pbrMetallicRoughness.roughnessFactor = key.metal > 0 || key.draw == Draw::blend ? 0.25 : 0.9;
        const vec3 glow = srgb_to_linear(unpack_colour(key.glow_colour)) * key.glow;
        material.emissiveFactor = {glow.x, glow.y, glow.z};
        if (key.glow > 0) material.emissiveTexture.index = texture->second;
        return static_cast<int>(model_.materials.size() - 1);
    }

    tinygltf::Model model_;
    std::map<uint32_t, int> textures_;
};

}  // namespace

Bytes write_glb(const std::shared_ptr<const ChunkSource>& source, BlockPos origin,
                const BlockRegistry& blocks, const TextureLibrary& textures, const Progress& progress) {
    World world(blocks, source);
    const std::vector<ColumnPos> columns = source->finite_columns();
    std::map<MaterialKey, Primitive> primitives;
    PositionMap<ColumnPos, std::vector<int>> heights;
    std::vector<Face> faces;
    size_t quads = 0;
    for (size_t i = 0; i < columns.size(); ++i) {
        world.trim(max_resident_chunks);
        for (int around = 0; around < 9; ++around) {
            const ColumnPos next = columns[i] + ivec2(around % 3, around / 3) - 1;
            if (world.span(next)) continue;
            const ColumnLoad load = load_whole_column(*source, next, true);
            world.insert(load);
            const auto filled = std::views::keys(load.chunks);
            heights[next].assign(filled.begin(), filled.end());
        }
        for (const int y : heights[columns[i]]) {
            const Mesh mesh = build_mesh(world.snapshot(chunk_in(columns[i], y)), blocks);
            quads += mesh.quads.size();
            if (quads > max_quads)
                throw BadInput("it is past the limit of 6 million faces for a .glb", "crop it with --box");
            std::ranges::copy(blocks.faces_from(faces.size()), std::back_inserter(faces));
            add_mesh(mesh, dvec3(origin_of(chunk_in(columns[i], y))) - dvec3(origin), faces, primitives);
        }
        if (progress) progress(static_cast<double>(i) / static_cast<double>(columns.size()));
    }
    if (quads == 0) throw BadInput("none of its blocks can be seen", "check the input and --box");

    const std::vector<std::string> names = blocks.texture_names();
    ModelBuilder model;
    for (auto& [key, primitive] : primitives)
        model.add(key, std::exchange(primitive, {}), names[key.texture],
                  textures.find(names[key.texture]).frames[0]);
    return model.finish();
}

}  // namespace gloam
