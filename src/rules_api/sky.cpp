#include "rules_api/rules_api.h"
#include "script/api.h"
#include "sim/sim.h"

namespace gloam {

template <>
struct script::Lua<Weather> : Record<Weather> {
    static Fields<Weather> fields() {
        return Fields<Weather>("Sky",
                               "What a game says of its sky, in place of the settings of the same names.")
            .add("day_minutes", &Weather::day_minutes, 0, 100000, "The length of a day. 0 stops the clock.")
            .add("clouds", &Weather::clouds, 0, 1, "How much of the sky has cloud, from 0 to 1.")
            .add("haze", &Weather::haze, 0, 100, "Multiplies the thickness of the air.")
            .add("darkest", &Weather::darkest, 0, 1, "The light where there is none. Daylight is about 1.");
    }
};

void bind_sky(script::Api& api, Sim& sim) {
    api.topic("sky", "The time of day, and the weather.");
    api.function("sky.time", script::Side::read)
        .doc("Tells the time of day. The sun rises at 6 and sets at 18.")
        .result("hour", "From 0 to just under 24.")
        .result("day", "Counting from 1.")
        .example("local is_night = sky.time() < 6 or sky.time() > 18")
        .bind_hot([&sim] {
            return std::tuple(std::fmod(sim.clock.hours, 24), std::floor(sim.clock.hours / 24) + 1);
        });

    api.function("sky.set_time", script::Side::rules)
        .doc("Moves the clock to an hour of the same day.")
        .param("hour", "From 0; 30 is six in the next morning.")
        .example("sky.set_time(17.5)")
        .bind([&sim](double hour) {
            sim.clock.hours = std::floor(sim.clock.hours / 24) * 24 + script::in_range(hour, 0, 1e6);
        });

    api.function("sky.set", script::Side::setup)
        .doc("Changes the sky. It is saved with the world.")
        .param("sky", "What is left out stays as it is.")
        .example("sky.set({ day_minutes = 0, clouds = 0.8, haze = 6 })")
        .bind([&sim](const Weather& given) {
            for (const auto member :
                 {&Weather::day_minutes, &Weather::clouds, &Weather::haze, &Weather::darkest})
                if (given.*member) sim.weather.*member = given.*member;
        });

    api.internal("weather").bind([&sim] {
        return std::tuple(sim.weather.day_minutes, sim.weather.clouds, sim.weather.haze, sim.weather.darkest);
    });
}

}  // namespace gloam
