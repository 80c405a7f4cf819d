#include "script/script.h"

#include "assets/content.h"
#include "rules_api/rules_api.h"
#include "script/loop_checks.h"
#include "sim/sim.h"
#include "support/base.h"

namespace gloam::test {
namespace {

class Scripting : public testing::Test {
protected:
    Scripting() {
        define_base_blocks(content.blocks);
        bind_world_api(api, host);
    }

    void run(const std::string& source, script::Limits limits = {}) {
        script::Script(
            api, [&](const std::string& name) { return content.files.read_text(name); }, limits)
            .run(source, "main.lua");
    }
    std::string error_of(const std::string& source, script::Limits limits = {}) {
        return refusal([&] { run(source, limits); });
    }

    Content content{{}};
    Sim sim{content.blocks};
    JobPool pool{1};
    RulesHost host{content, sim, pool, {}, {}, [] {}, [](const auto&) {}, false};
    script::Api api;
};

TEST_F(Scripting, TheBasePacksOwnExamplesRun) {
    api = {};
    bind_block_imports(api, content.blocks);
    for (const script::FunctionDoc& function : api.reference().functions) run(function.example);
    EXPECT_EQ(content.blocks[content.blocks.import({"mod:ruby_block"})].definition.tint, 0xc02040);
    EXPECT_EQ(content.blocks.minecraft_name(content.blocks.import({"mod:beam"})).id, "minecraft:oak_log");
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

TEST_F(Scripting, PairsAndNextGoInAFixedOrder) {
    run(R"(local mixed = { 10, 20, z = 1, a = 1, [-1.5] = 1, [true] = 1, mm = 1, [7] = 1, gone = 1 }
           for _, walk in ipairs({ pairs, function(t) return next, t end }) do
               local keys = {}
               mixed.gone = 1
               for key in walk(mixed) do
                   keys[#keys + 1], mixed.gone = tostring(key), nil
               end
               assert(table.concat(keys, " ") == "-1.5 1 2 7 a mm z true", table.concat(keys, " "))
           end
           assert(next({}) == nil))");
}

TEST_F(Scripting, PlainValuesComeBackAsTheyWent) {
    api.function("test.copy", script::Side::any)
        .param("value", "")
        .result("copy", "")
        .result("left_out", "")
        .bind([](const script::Plain& value) { return std::tuple(value, value.left_out); });
    run(R"(local leaves = { 0.1, -3, 2 ^ 60, 1e-310, math.huge, -math.huge, true, false, "", "$vec3", "q\"\\\n\0", "\255\1", "世界",
                            vec3(1 / 3, -0.5, math.huge) }
           local function any(depth)
               if depth == 0 or math.random() < 0.3 then return leaves[math.random(#leaves)] end
               local made, style = {}, math.random(3)
               for i = 1, math.random(0, 12) do
                   made[style == 1 and i or style == 2 and "k" .. i or leaves[math.random(#leaves - 1)]] = any(depth - 1)
               end
               return made
           end
           local function same(a, b)
               if type(a) ~= "table" or type(b) ~= "table" then return a == b end
               for key, value in pairs(a) do if not same(value, b[key]) then return false end end
               for key in pairs(b) do if a[key] == nil then return false end end
               return true
           end
           for _ = 1, 300 do
               local value = any(3)
               assert(same(value, (test.copy(value))))
           end
           local loop = { inner = { keep = 1 } }
           loop.inner.back = loop
           local copy, left_out = test.copy(loop)
           assert(same(copy, { inner = { keep = 1 } }) and left_out == "inner.back holds itself", left_out)
           assert(select(2, test.copy({ { act = print } })) == "1.act is a function"))");
}

TEST_F(Scripting, LoopChecksChangeNothingThatIsNotALoop) {
    run(R"(#!/usr/bin/env gloam do
           local doer, t = "do \" repeat", { goto = 1, undo = [==[ do ]] repeat ]==] } -- do
           --[[ do
           ]] local count = 0
           for i = 1, 3 do if i == 2 then goto skip end count = count + t.goto ::skip:: end
           repeat local last = count + 1 count = last until last == 4
           do return assert(count == 4 and #doer == 11 and t.undo == ' d' .. 'o ]] rep' .. 'eat ') end)",
        {.seconds = 60});
    EXPECT_THAT(error_of("do\n\nerror('here') end", {.seconds = 60}), HasSubstr("main.lua:3: here"));
}

TEST_F(Scripting, EveryKindOfEndlessLoopIsStopped) {
    for (const std::string loop :
         {"while true do end", "repeat until false", "::again:: goto again", "for _ = 1, math.huge do end",
          "while true do pcall(function() while true do end end) end",
          "coroutine.wrap(function() while true do end end)()",
          "local function again() return again() end again()", "for _ in function() return 1 end do end"})
        EXPECT_THAT(error_of("\n" + loop, {.seconds = 0.1}),
                    AllOf(HasSubstr("main.lua:2:"), HasSubstr("endless loop")))
            << loop;
}

TEST_F(Scripting, RunawayMemoryIsStopped) {
    for (const std::string hog :
         {"local t = {} for i = 1, 1e12 do t[i] = { i } end", "local s = 'x' while true do s = s .. s end",
          "pcall(string.rep, 'x', 2e9)"})
        for (const double seconds : {0, 60})
            EXPECT_THAT(error_of(hog, {seconds, 32}), HasSubstr("more than 32 MiB")) << hog;
    run("for i = 1, 2000 do local garbage = ('x'):rep(1e5) .. i end", {60, 32});
}

}  // namespace
}  // namespace gloam::test
