#include "screens/game/setup_forms.hpp"

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/menus.hpp"
#include "sebaris/cli/text/ladder.hpp"
#include "sebaris/cli/text/wording.hpp"

#include "screens/dialogs.hpp"
#include "screens/game/local_game_screen.hpp"

namespace sebaris::cli {
namespace {

using protocol::TimeControl;

using Clocks = std::vector<std::optional<TimeControl>>;

Clocks clock_presets(bool offers_days) {
    Clocks clocks{TimeControl{60, 1},   TimeControl{180, 2},  TimeControl{300, 3},
                  TimeControl{600, 10}, TimeControl{1800, 5}, std::nullopt};
    if (offers_days)
        clocks.insert(clocks.end(),
                      {TimeControl{.days = 1}, TimeControl{.days = 3}, TimeControl{.days = 7}});
    return clocks;
}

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
    void choose(Enum value) { chosen = static_cast<std::size_t>(value); }
};

/// Where an opening does not go with a rule, the one that was changed last prevails.
struct VariantSettings {
    VariantSettings() {
        opening.on_change = [this] {
            rule.choose(traits_of(opening.value()).only_rule.value_or(rule.value()));
        };
        rule.on_change = [this] {
            if (!traits_of(opening.value()).goes_with(rule.value())) opening.choose(Opening::free);
        };
    }
    VariantSettings(const VariantSettings&) = delete;
    VariantSettings(VariantSettings&&) = delete;
    VariantSettings& operator=(const VariantSettings&) = delete;
    VariantSettings& operator=(VariantSettings&&) = delete;
    ~VariantSettings() = default;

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

Setting clock_setting(const Clocks& presets) {
    Setting clock{.name = phrase::terms_clock(), .chosen = usual_clock};
    for (const auto& preset : presets) {
        clock.values.push_back(preset ? label(preset) : phrase::no_clock_choice());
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

/// `rival` is asked once the player has filled in `settings`, the colour and the variant.
std::optional<LocalGame> set_up_rivalry(Console& console, const std::string& title,
                                        std::vector<Setting*> settings,
                                        const std::function<learn::Rival()>& rival) {
    Setting color = color_setting(protocol::ColorWish::black);
    VariantSettings variant;
    settings.insert(settings.end(), {&color, &variant.rule, &variant.opening});
    if (!fill_in(console, title, phrase::setup_start(), settings)) return std::nullopt;

    const Seat seat = computer_seat(static_cast<protocol::ColorWish>(color.chosen));
    return LocalGame::begin(variant.value(), Opponent::of(rival(), random_number(), seat));
}

}  // namespace

std::optional<LocalGame> set_up_computer_game(Console& console) {
    Choices<Level> level(phrase::level());
    for (std::size_t index = 0; index < level.values.size(); ++index) {
        const int points = points_for(static_cast<Level>(index));
        level.values[index] +=
            " (" + (points > 0 ? phrase::points_some(points) : phrase::no_points()) + ")";
    }

    return set_up_rivalry(console, phrase::against_computer(), {&level},
                          [&] { return level.value(); });
}

std::optional<LocalGame> set_up_game_against(Console& console, learn::Rival rival) {
    return set_up_rivalry(console, phrase::player_computer_at(name_of_rival(rival)), {},
                          [&] { return rival; });
}

std::optional<LocalGame> set_up_two_players(Console& console) {
    VariantSettings variant;
    if (!fill_in(console, phrase::page_two_players(), phrase::setup_start(),
                 {&variant.rule, &variant.opening}))
        return std::nullopt;
    return LocalGame::begin(variant.value(), std::nullopt);
}

std::optional<GameWish> set_up_online_game(Console& console, const WishForm& form) {
    VariantSettings variant;
    const Clocks presets = clock_presets(form.offers_days);
    Setting clock = clock_setting(presets);
    Setting color = color_setting(protocol::ColorWish::random);
    Setting stakes{.name = phrase::stakes(), .values = {phrase::casual(), phrase::rated()}};

    std::vector<Setting*> settings{&clock, &variant.rule, &variant.opening};
    if (form.offers_color) settings.push_back(&color);
    if (form.offers_rating) settings.push_back(&stakes);
    if (!fill_in(console, form.title, phrase::setup_start(), settings)) return std::nullopt;

    const bool is_preset = clock.chosen < presets.size();
    const auto time = is_preset ? presets.at(clock.chosen) : ask_for_clock(console);
    if (!is_preset && !time) return std::nullopt;

    return GameWish{.terms = {.rule = variant.rule.value(),
                              .opening = variant.opening.value(),
                              .clock = time,
                              .rated = stakes.chosen == 1},
                    .color = static_cast<protocol::ColorWish>(color.chosen)};
}

}  // namespace sebaris::cli
