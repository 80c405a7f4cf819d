#include <fmt/format.h>

#include "assets/image_file.h"
#include "core/bytes.h"
#include "support/game.h"

namespace gloam::test {
namespace {

std::string counting_game(int step, const std::string& more_fields = "", const std::string& more_lines = "") {
    return fmt::format(R"(terrain.define("flat")
        count = game.state("count", {{ updates = 0, timers = 0, chain = 0, deep = {{ old = 1, {1} }} }})
        entities.define("rock", {{ scale = {0}, width = {0}, state = {{ age = 0, {1} }} }})
        events.on("start", function() rock = entities.spawn("rock", vec3(5, 0, 5), {{ width = 3 }}) end)
        events.on("update", function() count.updates = count.updates + {0} end)
        timer.every(0, function() count.timers = count.timers + {0} end)
        local function again() count.chain = count.chain + {0} timer.after(0, again) end
        timer.after(0, again)
        {2})",
                       step, more_fields, more_lines);
}

std::string gains_in_ten_ticks(Game& game) {
    game.step(2);
    game.run("count.updates, count.timers, count.chain = 0, 0, 0");
    game.step(10);
    return game.value("count.updates, count.timers, count.chain");
}

TEST(Reload, KeepsStateAddsFieldsAndDoublesNothing) {
    Game game(counting_game(1));
    game.start();
    game.run("rock.age, count.deep.old = 7, 8 world.set_block(vec3(0, 9, 0), 'base:sand')");
    EXPECT_EQ(gains_in_ten_ticks(game), "10\t10\t10");

    game.edit("main.lua", counting_game(2, "added = 'new'"));
    EXPECT_EQ(gains_in_ten_ticks(game), "20\t20\t20");
    EXPECT_EQ(game.value("count.deep.old, count.deep.added, rock.age, rock.added, rock.scale, rock.width, "
                         "#entities.all('rock'), world.get_block(vec3(0, 9, 0))"),
              "8\tnew\t7\tnew\t2\t3\t1\tbase:sand");

    for (const auto& [mistake, message] :
         {std::pair("local = 1", "main.lua:9: '<name>' expected"), {"error('late')", "main.lua:9: late"}}) {
        game.edit("main.lua", counting_game(5, "", mistake));
        EXPECT_TRUE(game.shows(message)) << game.problems();
        EXPECT_EQ(gains_in_ten_ticks(game), "20\t20\t20");
    }
    game.edit("main.lua", counting_game(3));
    EXPECT_EQ(game.problems(), "");
    EXPECT_EQ(gains_in_ten_ticks(game), "30\t30\t30");
}

TEST(Reload, AGameThatDoesNotLoadStartsOnceItIsMended) {
    Game game("require('missing')");
    game.start({}, true);
    EXPECT_TRUE(game.shows("there is no file missing.lua"));
    game.edit("missing.lua", "events.on('start', function() print('started') end)");
    EXPECT_EQ(game.session().log.back(), "started");
}

TEST(Reload, BlocksTexturesAndTerrainChangeInPlace) {
    const auto source = [](int light, int height) {
        return fmt::format("blocks.define('my:lamp', {{ light = {{ {}, 0, 0 }}, textures = {{ all = "
                           "'lamp.png' }} }}) terrain.define({{ height = {} }})",
                           light, height);
    };
    const auto picture = [](uint8_t red) {
        return std::string(as_text(encode_png(Image({2, 2}, Rgba8(red, 0, 0, 255)), true)));
    };
    Game game(source(5, 0));
    game.folder.write("game/lamp.png", picture(10));
    game.start({}, true);
    game.run("world.set_block(vec3(0, 40, 0), 'my:lamp') world.save()");
    while (game.session().stage == Session::Stage::loading) game.step();
    game.step(5);
    game.run("world.set_block(vec3(100, 40, 0), 'my:lamp')");

    game.edit("main.lua", source(12, 20));
    const std::string probes = "select(2, world.light(vec3(1, 40, 0))), select(2, world.light(vec3(101, 40, "
                               "0))), world.surface(5, 5).y, world.surface(0, 0).y";
    EXPECT_EQ(game.value(probes), "11\t11\t20\t41");
    game.run("world.set_block(vec3(-5, 3, 0), 'base:air') world.regenerate(vec3(-9, 0, 0), vec3(-1, 50, 5))");
    EXPECT_EQ(game.value("world.get_block(vec3(-5, 3, 0))"), "base:stone");
    game.edit("lamp.png", picture(200));
    EXPECT_EQ(game.session().content.textures.find("lamp.png").frames[0].pixels[0].x, 200);
    game.start();
    EXPECT_EQ(game.value(probes), "11\t11\t20\t41");

    // The recipe is in the save, so the world is whole without its game.
    game.quit();
    World world(base_blocks(), open_world(game.folder / "world.gloam", base_blocks()).source);
    EXPECT_EQ(world.sky_floor(5000, 5), 20);
}

TEST(Saves, KeepEntitiesAndWhatTheGameNoLongerDefines) {
    const std::string whole =
        R"(terrain.define("flat") models.define("my:box", { boxes = { { 0, 0, 0, 1, 1, 1 } } })
        blocks.define("my:block", {}) entities.define("cart", { gravity = 0 }) links = game.state("links", {}))";
    Game game(whole);
    game.start();
    game.run(
        R"(local rider, cart = entities.spawn("cart", vec3(1, 7, 0)), entities.spawn("cart", vec3(0, 5, 0), { model = "my:box", load = { 3 } })
        rider.parent, links.rider = cart, rider
        cart.yaw = 90
        world.set_block(vec3(9, 9, 9), "my:block"))");
    game.quit();
    game.folder.write("game/main.lua", "terrain.define('flat')");
    game.start();
    game.run("world.set_block(vec3(9, 10, 9), 'base:sand')");
    game.step(30);
    game.quit();
    game.folder.write("game/main.lua", whole);
    game.start();
    EXPECT_EQ(game.value("links.rider.position:distance(vec3(0, 7, 1)) < 1e-9, links.rider.parent.load[1], "
                         "links.rider.parent.model, world.get_block(vec3(9, 9, 9))"),
              "true\t3\tmy:box\tmy:block");
}

TEST(Saves, AGameLeavesAnothersTerrainAndStateAlone) {
    Game game("terrain.define({ height = 7 }) own = game.state('own', { n = 0 })", "id = 'first'");
    game.start();
    game.run("own.n = 1");
    game.quit();
    for (const auto& [id, expected] : {std::pair("second", "0\t7"), {"first", "1\t-3"}}) {
        game.folder.write("game/game.toml", fmt::format("id = '{}'", id));
        game.folder.write("game/main.lua",
                          "terrain.define({ height = -3 }) own = game.state('own', { n = 0 })");
        game.start();
        EXPECT_EQ(game.value("own.n, world.surface(500, 0).y"), expected);
        game.quit();
    }
}

}  // namespace
}  // namespace gloam::test
