#include "script/script.h"

#include "assets/texture_library.h"
#include "rules_api/rules_api.h"
#include "support/base.h"
#include "view_api/view_api.h"

namespace gloam::test {
namespace {

class Scripting : public testing::Test {
protected:
    Scripting() {
        bind_block_definitions(api, base_blocks());
        bind_block_imports(api, base_blocks());
        bind_world(api, world, {}, [] {});
        bind_textures(api, textures);
    }

    void run(const std::string& source) { script::Script(api).run(source, "main.lua"); }
    std::string error_of(const std::string& source) {
        return refusal([&] { run(source); });
    }

    BlockRegistry& blocks = base_blocks();
    World world{blocks};
    TextureLibrary textures;
    script::Api api;
};

TEST_F(Scripting, EveryExampleRuns) {
    ASSERT_FALSE(api.reference().functions.empty());
    for (const script::FunctionDoc& function : api.reference().functions) {
        EXPECT_THAT(function.example, HasSubstr(function.name));
        EXPECT_EQ(error_of(function.example), "nothing was refused");
    }
    EXPECT_EQ(blocks[blocks.named("demo:lamp")].definition.light, LightColour(4, 9, 15));
    EXPECT_EQ(blocks[blocks.import({"mod:ruby_block"})].definition.tint, 0xc02040);
    EXPECT_EQ(textures.find("demo:check").frames[0].size, ivec2(2));
}

TEST_F(Scripting, AMistakeGivesItsPlaceCauseAndRemedy) {
    EXPECT_THAT(error_of("\nblocks.define('a:b', { soild = true })"),
                AllOf(HasSubstr("main.lua:2: blocks.define"), HasSubstr("did you mean 'solid'")));
    EXPECT_THAT(error_of("blocks.define('a:b', { draw = 'clear' })"),
                HasSubstr("one of opaque, cutout, blend"));
    EXPECT_THAT(error_of("blocks.define('a:b', { light = { 16, 0, 0 } })"), HasSubstr("from 0 to 15"));
    EXPECT_THAT(error_of("blocks.define(5, {})"), HasSubstr("name: a number was given; give a string"));
    EXPECT_THAT(error_of("blocks.define('base:air', {})"), HasSubstr("already defined"));
    EXPECT_THAT(error_of("local = 1"), HasSubstr("main.lua:1"));
}

TEST_F(Scripting, HotCallsCarryValuesAndErrors) {
    api.function("test.stretch", script::Side::rules)
        .param("at", "")
        .param("by", "")
        .param("name", "")
        .result("at", "")
        .result("name", "")
        .result("grew", "")
        .bind_hot([](BlockPos at, int by, std::string_view name) {
            if (by == 0) throw BadInput("it is flat", "give more");
            return std::tuple(at * by, name.substr(1), by > 1);
        });
    run(R"(for i = 1, 1000 do
               local at, name, grew = test.stretch(vec3(-0.5, 2, i), i, "gloam")
               assert(at == vec3(-i, 2 * i, i * i) and name == "loam" and grew == (i > 1))
           end)");
    EXPECT_THAT(error_of("\n\ntest.stretch(vec3(0, 0, 0), 0, 'a')"),
                HasSubstr("main.lua:3: test.stretch: it is flat; give more"));
    EXPECT_THAT(error_of("\ntest.stretch({}, 1, 'a')"),
                HasSubstr("main.lua:2: test.stretch: at: a table was given; give a vec3"));
    EXPECT_THAT(error_of("test.stretch(vec3(0 / 0, 0, 0), 1, 'a')"), HasSubstr("give a whole number"));
}

TEST_F(Scripting, ReachesOnlyTheAllowedGlobals) {
    run(R"(local names = {}
           for name in pairs(_G) do names[#names + 1] = name end
           table.sort(names)
           local found = table.concat(names, " ")
           assert(found == "_G assert bit blocks coroutine error getmetatable ipairs math next os pairs pcall print "
               .. "rawequal rawget rawset require select setmetatable string table textures tonumber tostring "
               .. "type unpack vec3 world xpcall", found)
           assert(next(os) == "clock" and next(os, "clock") == nil)
           assert(("").dump == nil and getmetatable("") == nil and getmetatable(vec3(0, 0, 0)) == nil))");
    EXPECT_THAT(error_of("require('ffi')"), HasSubstr("no file ffi.lua"));
    EXPECT_THAT(error_of("\033LJ\002"), HasSubstr("wrong mode"));
}

}  // namespace
}  // namespace gloam::test
