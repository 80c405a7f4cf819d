#include "assets/pack/block_models.h"

#include <fmt/format.h>

#include <glm/ext/matrix_transform.hpp>

#include "assets/pack/pack_json.h"
#include "core/text.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

constexpr int max_links = 32;
constexpr size_t max_quads = 4096;

std::optional<Json> read_json(const PackFiles& files, const std::string& name, std::string_view folder) {
    const std::optional<std::string> path = files.find(name, folder, ".json");
    if (!path) return std::nullopt;
    try {
        return parse_pack_json(PackFiles::read(*path).value_or(Bytes()));
    } catch (const Damaged& damage) {
        throw Damaged(fmt::format("{} in {}: {}", name, folder, damage.what()));
    }
}

/// A property that the block lacks is taken to be off.
bool has_value(const BlockName& name, const std::string& key, std::string_view choices) {
    const auto property = name.properties.find(key);
    return std::ranges::any_of(split(choices, '|'), [&](std::string_view choice) {
        return property == name.properties.end() ? choice == "false" || choice == "none"
                                                 : choice == property->second;
    });
}

bool holds(const Json& condition, const BlockName& name) {
    const auto each = [&](const Json& part) { return holds(part, name); };
    if (condition.contains("OR")) return std::ranges::any_of(condition["OR"], each);
    if (condition.contains("AND")) return std::ranges::all_of(condition["AND"], each);
    return std::ranges::all_of(condition.get_ref<const Json::object_t&>(), [&](const auto& test) {
        return has_value(
            name, test.first,
            test.second.is_string() ? test.second.template get<std::string>() : test.second.dump());
    });
}

/// The variant that agrees with all that the name says. Of properties that it leaves out, any value will do.
const Json* best_variant(const Json& variants, const BlockName& name) {
    const Json* best = nullptr;
    int best_score = -1;
    for (const auto& [key, variant] : variants.get_ref<const Json::object_t&>()) {
        int score = 0;
        for (const std::string_view test : split(key, ',')) {
            const std::vector<std::string_view> parts = split(test, '=');
            if (parts.size() != 2) continue;
            const std::string property(parts[0]);
            const bool usual = parts[1] == "straight" || parts[1] == "bottom" || parts[1] == "y";
            if (has_value(name, property, parts[1]) || (usual && !name.properties.contains(property)))
                ++score;
            else if (name.properties.contains(property))
                score = INT_MIN;
        }
        if (score <= best_score) continue;
        best = &variant;
        best_score = score;
    }
    return best;
}

/// A model with its parents folded in.
struct Model {
    Json textures = Json::object();
    Json elements;

    Model(const PackFiles& files, std::string name) {
        for (int link = 0; !name.empty(); ++link) {
            if (link == max_links) throw Damaged("its model's parents loop");
            // Before 1.13, a block state left the folder out.
            const std::optional<Json> json =
                read_json(files, name.find('/') == name.npos ? "block/" + name : name, "models");
            if (!json) return;
            const Json own = json->value("textures", Json::object());
            textures.insert(own.begin(), own.end());
            if (elements.is_null()) elements = json->value("elements", Json());
            name = json->value("parent", "");
        }
    }

    std::string texture(std::string reference) const {
        for (int link = 0; link < max_links; ++link) {
            const auto found = textures.find(reference.substr(reference.starts_with('#') ? 1 : 0));
            if (found == textures.end()) break;
            reference = found->is_object() ? found->value("sprite", "") : found->get<std::string>();
            if (!reference.starts_with('#')) break;
        }
        return reference;
    }
};

vec3 point(const Json& numbers) {
    return glm::clamp(vec3(numbers.at(0), numbers.at(1), numbers.at(2)), -16.0f, 32.0f) / 16.0f;
}

mat4 turn_about(vec3 centre, vec3 degrees, vec3 stretch = vec3(1)) {
    mat4 matrix = glm::scale(glm::translate(mat4(1), centre), stretch);
    for (const int axis : {2, 1, 0})
        matrix = glm::rotate(matrix, glm::radians(glm::clamp(degrees[axis], -360.0f, 360.0f)),
                             vec3(normal_of(2 * axis)));
    return glm::translate(matrix, -centre);
}

mat4 element_turn(const Json& rotation) {
    if (rotation.is_null()) return glm::identity<mat4>();
    vec3 degrees(rotation.value("x", 0.0f), rotation.value("y", 0.0f), rotation.value("z", 0.0f));
    vec3 stretch(1);
    if (const size_t axis = std::string_view("xyz").find(rotation.value("axis", "-")); axis < 3) {
        const float angle = degrees[static_cast<int>(axis)] = rotation.value("angle", 0.0f);
        if (rotation.value("rescale", false))
            stretch = vec3(1 / std::max(std::abs(std::cos(glm::radians(angle))), 0.5f));
        stretch[static_cast<int>(axis)] = 1;
    }
    return turn_about(rotation.contains("origin") ? point(rotation["origin"]) : vec3(0.5f), degrees, stretch);
}

void map_texture(const Json& face, ModelQuad& quad) {
    if (face.contains("uv")) {
        const Json& uv = face["uv"];
        const vec4 edges = glm::clamp(vec4(uv.at(0), uv.at(1), uv.at(2), uv.at(3)), 0.0f, 16.0f) / 16.0f;
        quad.uvs = {{{edges.x, edges.w}, {edges.z, edges.w}, {edges.z, edges.y}, {edges.x, edges.y}}};
    }
    std::ranges::rotate(quad.uvs, quad.uvs.begin() + (face.value("rotation", 0) / 90 & 3));
}

/// Lays the texture on afresh where the quad now lies, so that it does not turn with the model.
void lock_texture(ModelQuad& quad) {
    const Face face = quad_face(quad, false);
    if (face.material == Face::Material::plant) return;
    for (int i = 0; i < 4; ++i) quad.uvs[i] = project_texture(quad.corners[i], face.side, 1);
}

void add_model(const PackFiles& files, const Json& choice, std::vector<ModelQuad>& quads) {
    // Of several weighted choices, the first is always taken.
    const Json& use = choice.is_array() ? choice.at(0) : choice;
    const Model model(files, use.at("model"));
    const mat4 state_turn =
        turn_about(vec3(0.5f), -vec3(use.value("x", 0.0f), use.value("y", 0.0f), use.value("z", 0.0f)));
    constexpr std::array side_names{"east", "west", "up", "down", "south", "north"};
    for (const Json& element : model.elements) {
        const ShapeBox box{point(element.at("from")), point(element.at("to"))};
        const mat4 turn = state_turn * element_turn(element.value("rotation", Json()));
        for (int side = 0; side < side_count; ++side) {
            const auto face = element.at("faces").find(side_names[side]);
            if (face == element["faces"].end()) continue;
            if (quads.size() == max_quads) throw Damaged("its model is past the limit of 4,096 faces");
            const Face plain = box_face(box, side, 1);
            ModelQuad& quad = quads.emplace_back();
            quad.texture = model.texture(face->at("texture"));
            quad.corners = plain.corners;
            quad.uvs = plain.uvs;
            quad.two_sided = false;
            quad.takes_tint = face->value("tintindex", -1) >= 0;
            map_texture(*face, quad);
            // Rounding undoes the error of the sines, so that a quarter turn is exact.
            for (vec3& corner : quad.corners)
                corner =
                    glm::clamp(glm::round(vec3(turn * vec4(corner, 1)) * 4096.0f) / 4096.0f, -1.0f, 2.0f);
            if (use.value("uvlock", false) && state_turn != mat4(1)) lock_texture(quad);
        }
    }
}

}  // namespace

std::vector<ModelQuad> read_block_model(const PackFiles& files, const BlockName& name) {
    const std::optional<Json> states = read_json(files, name.id, "blockstates");
    std::vector<ModelQuad> quads;
    if (!states) return quads;
    try {
        if (states->contains("variants"))
            if (const Json* variant = best_variant((*states)["variants"], name))
                add_model(files, *variant, quads);
        for (const Json& part : states->value("multipart", Json::array()))
            if (!part.contains("when") || holds(part["when"], name))
                add_model(files, part.at("apply"), quads);
    } catch (const Json::exception& error) {
        throw Damaged(fmt::format("its block state or model is malformed ({})", error.what()));
    }
    return quads;
}

}  // namespace gloam
