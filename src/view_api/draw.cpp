#include "view_api/types.h"
#include "view_api/view_api.h"

namespace gloam {
namespace {

constexpr size_t max_things = 200'000;

struct Outline {
    float radius = 0;
    float border = 0;
};

struct Placing {
    double yaw = 0;
    double pitch = 0;
    double roll = 0;
    double scale = 1;
    double glow = 0;
    double opacity = 1;
    Blend blend = Blend::alpha;
    uint32_t tint = 0xffffff;
    bool on_camera = false;
};

template <class T>
void add_thing(std::vector<T>& things, const T& thing) {
    if (things.size() == max_things)
        throw BadInput("200,000 things have been drawn in one frame", "draw fewer");
    things.push_back(thing);
}

void draw_model(Presentation& shown, std::string_view name, dvec3 at, const Placing& placing) {
    Seat& seat = seat_of(shown);
    const Model& model = shown.content.models.find(name);
    Pose pose{at, turn_of(placing.yaw, placing.pitch, placing.roll), placing.scale};
    if (placing.on_camera)
        pose = {seat.camera.position + seat.camera.axes() * at,
                glm::quat_cast(seat.camera.axes()) * pose.turn, pose.scale};
    within_world(pose.position);
    std::optional<ModelInstance> instance = shown.instance(model, pose, pose.scale);
    if (!instance) return;
    instance->tint = placing.tint;
    instance->glow = static_cast<float>(placing.glow);
    instance->opacity = static_cast<float>(placing.opacity);
    instance->blend = placing.blend;
    instance->casts_shadow = !placing.on_camera;
    add_thing(seat.requests.models, *instance);
}

}  // namespace

std::string font_named(Presentation& shown, const std::string& name) {
    if (name.empty()) return shown.theme.font;
    if (name != "mono" && shown.content.is_new("font", name)) {
        shown.canvas.fonts().add(name, shown.content.files.read(name));
        shown.content.claim("font", name);
    }
    return name;
}

ui::Colour script::Lua<ui::Colour>::read(const Value& value) {
    if (value.type_name() == "number")
        return ui::Colour(static_cast<uint32_t>(in_range(value.number(), 0, 0xffffff)));
    const std::string_view text = value.is_string() ? value.string() : "";
    uint32_t digits = 0;
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9) ||
        std::from_chars(&text[1], text.end(), digits, 16).ptr != text.end())
        value.reject(R"(a colour: 0xRRGGBB, "#rrggbb" or "#rrggbbaa")");
    return text.size() == 7 ? ui::Colour(digits)
                            : ui::Colour(digits >> 8, static_cast<float>(digits & 255) / 255);
}

template <>
struct script::Lua<Outline> : Record<Outline> {
    static Fields<Outline> fields() {
        return Fields<Outline>("Outline", "The edge of a rectangle.")
            .add("radius", &Outline::radius, "Of its corners. Half its side makes a circle.")
            .add("border", &Outline::border, "Draws only this much of its edge.");
    }
};

template <>
struct script::Lua<ui::TextStyle> : Record<ui::TextStyle> {
    static Fields<ui::TextStyle> fields() {
        using Text = ui::TextStyle;
        return Fields<Text>("TextStyle", "How text is drawn.")
            .add("size", &Text::size, "17 by default.")
            .add("colour", &Text::colour, "White by default.")
            .add("bold", &Text::bold, "Whether it is.")
            .add("font", &Text::font,
                 "`mono`, or a `.ttf` or `.otf` of the game's. What it lacks comes from the system's fonts.")
            .add("align", &Text::align, "Which part of each line is at x.")
            .add("width", &Text::width, "At which it wraps.")
            .add("shadow", &Text::shadow, "Helps it to be read over the world.");
    }
};

template <>
struct script::Lua<Placing> : Record<Placing> {
    static Fields<Placing> fields() {
        return Fields<Placing>("Placing", "How a model is drawn. The first eight are as in `Entity`.")
            .add("yaw", &Placing::yaw, "Degrees to the right.")
            .add("pitch", &Placing::pitch, "Degrees up.")
            .add("roll", &Placing::roll, "Degrees over to the right.")
            .add("scale", &Placing::scale, 0, 1000, "1 by default.")
            .add("tint", &Placing::tint, "0xRRGGBB.")
            .add("glow", &Placing::glow, 0, 1, "0 to 1.")
            .add("opacity", &Placing::opacity, 0, 1, "0 to 1.")
            .add("blend", &Placing::blend, "How it is see-through.")
            .add("on_camera", &Placing::on_camera,
                 "It counts from the camera, with x to the right and -z ahead, as a held tool does.");
    }
};

namespace {

void bind_shapes(script::Api& api, Presentation& shown) {
    using ui::Colour;
    constexpr const char* a_colour = R"(0xRRGGBB, "#rrggbb" or "#rrggbbaa".)";
    api.function("draw.size", script::Side::view)
        .doc("Measures the view, in the units of `draw` and `ui`. They count from its top left, and grow "
             "with the window.")
        .result("width", "At least 720, unless the player has enlarged the interface.")
        .result("height", "At least 540, likewise.")
        .example("local width, height = draw.size()")
        .bind([&shown] { return std::tuple(shown.canvas.size().x, shown.canvas.size().y); });

    api.function("draw.time", script::Side::view)
        .doc("Tells the time, for animation.")
        .result("seconds", "It runs smoothly, also between ticks and in a pause.")
        .example("local pulse = math.sin(draw.time() * 6)")
        .bind([&shown] { return shown.seconds; });

    api.function("draw.rect", script::Side::view)
        .doc("Draws a rectangle.")
        .param("x", "Of its left.")
        .param("y", "Of its top.")
        .param("width", "Across.")
        .param("height", "Down.")
        .param("colour", a_colour)
        .param("outline", "By default it is filled, with square corners.")
        .example(R"(draw.rect(20, 20, 200, 12, "#00000080", { radius = 6 }))")
        .bind([&shown](float x, float y, float width, float height, Colour colour,
                       std::optional<Outline> outline) {
            shown.canvas.rect({{x, y}, {width, height}}, colour, outline ? outline->radius : 0,
                              outline ? outline->border : 0);
        });

    api.function("draw.line", script::Side::view)
        .doc("Draws a line with round ends.")
        .param("x0", "From.")
        .param("y0", "From.")
        .param("x1", "To.")
        .param("y1", "To.")
        .param("colour", a_colour)
        .param("width", "2 by default.")
        .example("draw.line(10, 10, 90, 40, 0xffc46b, 3)")
        .bind([&shown](float x0, float y0, float x1, float y1, Colour colour, std::optional<float> width) {
            shown.canvas.line({x0, y0}, {x1, y1}, width.value_or(2), colour);
        });

    api.function("draw.image", script::Side::view)
        .doc("Draws a texture, with sharp pixels.")
        .param("texture", "Its name, or the path of a `.png`.")
        .param("x", "Of its left.")
        .param("y", "Of its top.")
        .param("width", "Across.")
        .param("height", "Down.")
        .param("tint", "Multiplied into it.")
        .example(R"(draw.image("base:bricks", 20, 60, 64, 64))")
        .bind([&shown](const std::string& texture, float x, float y, float width, float height,
                       std::optional<Colour> tint) {
            shown.canvas.picture(texture, {{x, y}, {width, height}}, tint.value_or(Colour()));
        });

    api.function("draw.icon", script::Side::view)
        .doc("Draws a model, an item or a block, as an inventory shows it.")
        .param("name", "Which.")
        .param("x", "Of its left.")
        .param("y", "Of its top.")
        .param("size", "Across and down.")
        .example(R"(draw.icon("base:oak_stairs", 100, 60, 48))")
        .bind([&shown](const std::string& name, float x, float y, float size) {
            shown.canvas.icon(name, {{x, y}, vec2(size)});
        });

    api.function("draw.text", script::Side::view)
        .doc("Writes text, in any script that the system has a font for.")
        .param("text", "UTF-8. A newline starts a line.")
        .param("x", "Of its left, or as `align` says.")
        .param("y", "Of its top.")
        .param("style", "How.")
        .result("width", "What it took.")
        .result("height", "Likewise.")
        .example(R"(draw.text("Dusk 黄昏", 20, 140, { size = 28, bold = true, shadow = true }))")
        .bind([&shown](std::string_view text, float x, float y, const std::optional<ui::TextStyle>& given) {
            ui::TextStyle style = given.value_or(ui::TextStyle());
            style.font = font_named(shown, style.font);
            shown.canvas.text({x, y}, text, style);
            const vec2 size = shown.canvas.measure(text, style);
            return std::tuple(size.x, size.y);
        });
}

}  // namespace

void bind_draw(script::Api& api, Presentation& shown) {
    api.topic("draw", "Shapes, pictures and text over the view, and things in it that last one frame.");
    bind_shapes(api, shown);

    api.function("draw.model", script::Side::view)
        .doc("Draws a model in the world, for this frame.")
        .param("name", "A model, an item or a block.")
        .param("at", "The middle of its base.")
        .param("placing", "How.")
        .example(R"(draw.model("base:torch", vec3(0.12, -0.12, -0.2), { on_camera = true, scale = 0.15 }))")
        .bind([&shown](std::string_view name, dvec3 at, std::optional<Placing> placing) {
            draw_model(shown, name, at, placing.value_or(Placing()));
        });

    api.function("draw.outline", script::Side::view)
        .doc("Draws the edges of a block's shape, or of a box.")
        .param("at", "A block's position, or the low corner of the box.")
        .param("high", "The high corner of the box.")
        .example("local hit = world.raycast(player.eye, player.look, 6, { entities = false })\nif hit then "
                 "draw.outline(hit.block) end")
        .bind([&shown](dvec3 at, std::optional<dvec3> high) {
            auto& outlines = seat_of(shown).requests.outlines;
            if (high) return add_thing(outlines, {at, *high});
            const dvec3 cell = glm::floor(within_world(at));
            for (const ShapeBox& box : shown.sim.world.block_at(cell).boxes)
                add_thing(outlines, {cell + dvec3(box.low), cell + dvec3(box.high)});
        });
}

}  // namespace gloam
