#include "platform/input.h"

#include <SDL.h>
#include <fmt/format.h>

#include "support/game.h"

namespace gloam::test {
namespace {

void push_key(SDL_Scancode place, SDL_Keycode printed, uint16_t modifiers = 0) {
    for (const uint32_t type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{.key = {.type = type, .keysym = {place, printed, modifiers}}};
        SDL_PushEvent(&event);
    }
}

void push_text(uint32_t type, std::string_view text) {
    SDL_Event event{.text = {.type = type}};
    text.copy(event.text.text, text.size());
    SDL_PushEvent(&event);
}

/// A game that hears SDL's events.
class Devices : public testing::Test {
protected:
    Devices() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        game.start();
    }

    void step(float scale = 1, int frames = 8) {
        for (int i = 0; i < frames; ++i) {
            game.input = devices.poll(vec2(scale), true);
            game.step();
        }
    }

    platform::InputDevices devices;
    Game game{R"(require("base.first_person") terrain.define("flat") text, hits = "", 0
        screens.define("form", { draw = function()
            text = ui.field(text, { anchor = "top" })
            if ui.button("", { anchor = "bottom_right", width = 6, height = 6 }) then hits = hits + 1 end
        end }))",
              "players = 3"};
};

TEST_F(Devices, AClickLandsWhereItIsMadeAtAnyScale) {
    game.run("screens.open('form', nil, player)");
    int hits = 0;
    for (const float scale : {1.0f, 1.25f, 1.5f, 1.75f, 2.0f, 3.0f}) {
        game.size = vec2(960, 540) * scale;
        step(scale);
        // The button covers the points from 940 to 945, and from 520 to 525.
        for (const ivec2 point :
             {ivec2(940, 520), {945, 525}, {939, 522}, {946, 522}, {942, 519}, {942, 526}}) {
            for (const uint8_t state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_Event event{.button = {.type = state != 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                           .button = SDL_BUTTON_LEFT,
                                           .state = state,
                                           .x = point.x,
                                           .y = point.y}};
                SDL_PushEvent(&event);
            }
        }
        step(scale);
        EXPECT_EQ(game.value("hits"), std::to_string(hits += 2)) << scale;
    }
}

TEST_F(Devices, ActionsGoByPlaceAndShortcutsByWhatIsPrinted) {
    // On a French keyboard, Z is where W is on an American one, and A where Q is.
    push_key(SDL_SCANCODE_W, SDLK_z);
    step(1, 1);
    EXPECT_EQ(game.value("player.velocity.z < 0"), "true");

    game.run("text = 'old' screens.open('form', nil, player)");
    step();
    push_key(SDL_SCANCODE_END, SDLK_END);
    push_key(SDL_SCANCODE_Q, SDLK_a, KMOD_LCTRL);
    push_key(SDL_SCANCODE_X, SDLK_x, KMOD_LCTRL);
    push_text(SDL_TEXTINPUT, "é ");
    push_key(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL);
    step();
    EXPECT_EQ(game.value("text"), "é old");
}

TEST_F(Devices, AnInputMethodComposesBeforeItTypes) {
    game.run("screens.open('form', nil, player)");
    step();
    ASSERT_TRUE(game.app->caret());
    push_text(SDL_TEXTINPUT, "a");
    push_text(SDL_TEXTEDITING, "ni hao");
    push_key(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE);
    push_key(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE);
    step();
    EXPECT_TRUE(game.shows("ani hao"));
    EXPECT_EQ(game.value("text"), "a");
    push_text(SDL_TEXTINPUT, "你好吗");
    push_key(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE);
    step();
    EXPECT_EQ(game.value("text"), "a你好");
    EXPECT_FALSE(game.shows("ni hao"));
}

TEST_F(Devices, TwoPadsOfOneMakeAreTwoAlsoAfterAReplug) {
    const auto plug = [&] {
        SDL_Joystick* pad = SDL_JoystickOpen(
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, SDL_CONTROLLER_BUTTON_MAX, 0));
        step();
        for (const uint8_t state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, state);
            step();
        }
        return pad;
    };
    const auto pushes = [&](SDL_Joystick* pad, int16_t value) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, value);
        step();
        return game.value(
            "('%.2f %.2f'):format(players.all()[2]:value('right'), players.all()[3]:value('right'))");
    };
    const int first_index = SDL_NumJoysticks();
    SDL_Joystick* second = plug();
    SDL_Joystick* third = plug();
    EXPECT_EQ(pushes(second, 3000), "0.00 0.00");
    EXPECT_EQ(pushes(second, 32767), "1.00 0.00");
    EXPECT_EQ(pushes(third, 19660), "1.00 0.50");

    SDL_JoystickDetachVirtual(first_index);
    step();
    EXPECT_TRUE(game.session().is_paused());
    second = plug();
    EXPECT_EQ(pushes(third, 32767), "0.00 1.00");
    EXPECT_EQ(pushes(second, 19660), "0.50 1.00");
}

}  // namespace
}  // namespace gloam::test
