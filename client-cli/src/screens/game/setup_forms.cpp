#include "screens/game/setup_forms.hpp"

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/dialogs.hpp"
#include "screens/game/local_game_screen.hpp"

namespace sebaris::cli {
namespace {

using protocol::TimeControl;

constexpr auto clock_presets = std::to_array<std::optional<TimeControl>>({
    TimeControl{60, 1},
    TimeControl{180, 2},
    TimeControl{300, 3},
    TimeControl{600, 10},
    TimeControl{1800, 5},
    std::nullopt,
});
constexpr std::size_t usual_clock = 2;

/// A setting whose values are those of an enumeration, in order.
template <Named Enum>
struct Choices : Setting {
    explicit Choices(std::string title) : Setting{.name = std::move(title)} {
        for (const Enum each : values_of<Enum>()) {
            values.push_back(label(each));
        }
    }

    Enum value() const { return static_cast<Enum>(chosen); }
};

struct VariantSettings {
    Choices<Rule> rule{phrase::setup_rule()};
    Choices<Opening> opening{phrase::setup_opening()};

    Variant value() const { return {.rule = rule.value(), .opening = opening.value()}; }
};

/// In the order of `ColorWish`.
Setting color_setting(protocol::ColorWish chosen) {
    return {.name = phrase::setup_color(),
            .values = {phrase::black_first(), label(Color::white), phrase::color_random()},
            .chosen = static_cast<std::size_t>(chosen)};
}

Setting clock_setting() {
    Setting clock{.name = phrase::terms_clock(), .chosen = usual_clock};
    for (const auto& preset : clock_presets) {
        clock.values.push_back(label(preset));
    }
    clock.values.push_back(phrase::other_clock());
    return clock;
}

std::optional<TimeControl> ask_for_clock(Console& console) {
    while (const auto text = ask(console, {phrase::terms_clock()}, {{phrase::clock_format()}})) {
        if (const auto clock = parse_clock(*text)) return clock;
        console.tell({phrase::not_a_clock(*text), Tone::error});
    }
    return std::nullopt;
}

}  // namespace

std::optional<LocalGame> set_up_computer_game(Console& console) {
    Choices<Level> level(phrase::level());
    for (std::size_t index = 0; index < level.values.size(); ++index) {
        const int points = points_for(static_cast<Level>(index));
        level.values[index] +=
            " (" + (points > 0 ? phrase::points_some(points) : phrase::no_points()) + ")";
    }

    Setting color = color_setting(protocol::ColorWish::black);
    VariantSettings variant;
    if (!fill_in(console, phrase::against_computer(), phrase::setup_start(),
                 {&level, &color, &variant.rule, &variant.opening})) {
        return std::nullopt;
    }

    const auto wish = static_cast<protocol::ColorWish>(color.chosen);

    const Opponent opponent{.computer = {.level = level.value(), .seed = random_number()},
                            .seat = computer_seat(wish)};
    return LocalGame::begin(variant.value(), opponent);
}

std::optional<LocalGame> set_up_two_players(Console& console) {
    VariantSettings variant;
    if (!fill_in(console, phrase::page_two_players(), phrase::setup_start(),
                 {&variant.rule, &variant.opening}))
        return std::nullopt;
    return LocalGame::begin(variant.value(), std::nullopt);
}

std::optional<Proposal> set_up_online_game(Console& console, const ProposalForm& form) {
    VariantSettings variant;
    Setting clock = clock_setting();
    Setting color = color_setting(protocol::ColorWish::random);
    Setting stakes{.name = phrase::stakes(), .values = {phrase::casual(), phrase::rated()}};

    std::vector<Setting*> settings{&clock, &variant.rule, &variant.opening};
    if (form.offers_color) settings.push_back(&color);
    if (form.offers_rating) settings.push_back(&stakes);
    if (!fill_in(console, form.title, phrase::setup_start(), settings)) return std::nullopt;

    const bool is_preset = clock.chosen < clock_presets.size();
    const auto time = is_preset ? clock_presets.at(clock.chosen) : ask_for_clock(console);
    if (!is_preset && !time) return std::nullopt;

    return Proposal{.terms = {.rule = variant.rule.value(),
                              .opening = variant.opening.value(),
                              .clock = time,
                              .rated = stakes.chosen == 1},
                    .color = static_cast<protocol::ColorWish>(color.chosen)};
}

}  // namespace sebaris::cli
