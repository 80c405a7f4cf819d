#include "sim/world_file.h"
#include "view_api/types.h"
#include "view_api/view_api.h"

namespace gloam {
namespace {

struct ModelBox : BoxPart {};

struct ModelSource {
    std::vector<ModelBox> boxes;
    std::optional<std::string> file;
    std::optional<std::string> texture;
    std::optional<std::string> like;
    double voxel = 1.0 / 16;
};

Model make_model(const ModelSource& source, Content& content, JobPool& pool) {
    if (std::ranges::count(std::array{!source.boxes.empty(), source.file.has_value(),
                                      source.texture.has_value(), source.like.has_value()},
                           true) != 1)
        throw BadInput("a model is made of one thing", "give boxes, a file, a texture, or what it is like");
    if (source.like) return content.models.find(*source.like);
    if (source.file)
        return voxel_model(read_structure(content, *source.file, pool), static_cast<float>(source.voxel),
                           content.blocks);
    content.require_texture(source.texture.value_or(""));
    if (source.texture) return picture_model(*source.texture, content.textures);
    for (const ModelBox& box : source.boxes) content.require_texture(box.texture);
    return box_model(std::vector<BoxPart>(source.boxes.begin(), source.boxes.end()), content.blocks);
}

}  // namespace

template <>
struct script::Lua<ModelBox> : Record<ModelBox> {
    static Fields<ModelBox> fields() {
        return Fields<ModelBox>("ModelBox",
                                "`{x0, y0, z0, x1, y1, z1}`, in sixteenths of a block from the middle of the "
                                "model's base. Its front is towards -z.",
                                true)
            .add("texture", &PartLook::texture, "Stretched over each side.")
            .add("tint", &PartLook::tint, "0xRRGGBB.");
    }
    static ModelBox read(const Value& value) {
        ModelBox part = Record::read(value);
        const auto ends = Lua<std::vector<float>>::read(value);
        if (ends.size() != 6)
            throw BadInput("it is not a box", "give two corners, like {-4, 0, -4, 4, 8, 4}");
        const vec3 one = vec3(ends[0], ends[1], ends[2]) / 16.0f;
        const vec3 other = vec3(ends[3], ends[4], ends[5]) / 16.0f;
        part.box = {glm::min(one, other), glm::max(one, other)};
        return part;
    }
};

template <>
struct script::Lua<ModelSource> : Record<ModelSource> {
    static Fields<ModelSource> fields() {
        return Fields<ModelSource>("ModelSource", "What a model is made of: one of the first four.")
            .add("boxes", &ModelSource::boxes, "Coloured boxes.")
            .add("file", &ModelSource::file, "A `.vox`, or any other file of blocks, up to 128 along a side.")
            .add("texture", &ModelSource::texture, "A picture, which is given thickness.")
            .add("like", &ModelSource::like, "Another model, an item or a block.")
            .add("voxel", &ModelSource::voxel, 0.001, 16,
                 "How large each of a file's blocks is; 1/16 by default.");
    }
};

template <>
struct script::Lua<Burst> : Record<Burst> {
    static Fields<Burst> fields() {
        return Fields<Burst>("Burst", "A puff of small cubes.")
            .add("count", &Burst::count, 0, Particles::max_count, "12 by default.")
            .add("colour", &Burst::colour, "0xRRGGBB.")
            .add("block", &Burst::block, "Takes the colour from a block.")
            .add("spread", &Burst::spread, "The size of the box that they start in.")
            .add("velocity", &Burst::velocity, "What they all start with.")
            .add("speed", &Burst::speed, 0, 600,
                 "The most that each adds to that, in any direction; 3 by default.")
            .add("gravity", &Burst::gravity, -1000, 1000, "14 by default. Below zero they rise.")
            .add("size", &Burst::size, 0, 16, "0.12 by default.")
            .add("seconds", &Burst::seconds, 0.01, 600, "How long they last; 0.8 by default.")
            .add("glow", &Burst::glow, 0, 1, "0 to 1: how bright they are in the dark.")
            .add("opacity", &Burst::opacity, 0, 1, "Below 1 they are see-through, as smoke is.")
            .add("blend", &Burst::blend, "As in `BlockDefinition`. `add` suits sparks and flames.");
    }
};

void bind_models(script::Api& api, Presentation& shown, JobPool& pool) {
    Content& content = shown.content;
    const auto define = [&content, &pool](const std::string& name, const ModelSource& source) {
        content.models.define(name, make_model(source, content, pool));
    };
    api.topic("models", "What entities look like. Every block and item is a model already.");
    api.function("models.define", script::Side::load)
        .doc("Adds a model.")
        .param("name", "What entities and `draw.model` call it.")
        .param("source", "What it is made of.")
        .example("models.define(\"demo:hut\", { file = \"hut.vox\" })\n"
                 "models.define(\"demo:duck\", {\n"
                 "    boxes = { { -3, 0, -4, 3, 5, 4, tint = 0xffd040 }, { -2, 4, -6, 2, 8, -2, tint = "
                 "0xffe070 } },\n})")
        .bind([&content, define](const std::string& name, const ModelSource& source) {
            content.claim("model", name);
            define(name, source);
        });
    api.internal("define_item_model").bind(define);

    api.topic("particles", "Dust, sparks and splashes.");
    api.function("particles.emit", script::Side::read)
        .doc("Throws out particles. They are only seen: the rules cannot read them, and they are not saved.")
        .param("at", "Where they start.")
        .param("burst", "What they are like.")
        .example("particles.emit(player.position, { count = 30, colour = 0xffc040, glow = 1, gravity = -2 })")
        .bind([&shown](dvec3 at, const std::optional<Burst>& given) {
            const BlockRegistry& blocks = shown.content.blocks;
            Burst burst = given.value_or(Burst());
            burst.at = within_world(at);
            burst.spread = glm::clamp(burst.spread, -4096.0, 4096.0);
            if (!burst.block.empty())
                burst.colour =
                    average_colour(blocks[blocks.named(burst.block)], blocks, shown.content.textures);
            shown.particles.emit(burst);
        });
}

}  // namespace gloam
