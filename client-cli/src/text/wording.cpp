#include "sebaris/cli/text/wording.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "sebaris/cli/limits.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/game.hpp"
#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/cli/text/openings.hpp"
#include "sebaris/cli/text/plain.hpp"

namespace sebaris::cli {
namespace {

constexpr int seconds_per_minute = 60;
constexpr int seconds_per_hour = 3600;
constexpr int hours_per_day = 24;

template <typename Number>
std::optional<Number> number_in(std::string_view text) {
    text = trimmed(text);
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end()) return std::nullopt;
    return number;
}

std::string describe_foul(Foul foul) {
    switch (foul) {
        case Foul::overline: return phrase::foul_overline();
        case Foul::double_four: return phrase::foul_double_four();
        case Foul::double_three: break;
    }
    return phrase::foul_double_three();
}

std::string explain_foul(const Game& game, Point point) {
    const auto foul = renju_foul(game.board(), point).value_or(Foul::double_three);
    return phrase::forbidden({.point = to_string(point), .foul = describe_foul(foul)});
}

}  // namespace

std::string label(Color color) {
    return phrase::for_color(name_of(color));
}

std::string label(Level level) {
    return phrase::for_level(name_of(level));
}

std::string label(Rule rule) {
    return phrase::for_rule(name_of(rule));
}

std::string label(Opening opening) {
    return phrase::for_opening(name_of(opening));
}

std::string label(Rule rule, Opening opening) {
    const bool is_default = opening == Variant().opening;
    return joined({label(rule), is_default ? "" : label(opening)}, ", ");
}

std::string label(const std::optional<protocol::TimeControl>& clock) {
    if (!clock) return phrase::no_clock();
    if (clock->days > 0) return phrase::days_a_move(clock->days);
    if (clock->initial_s % seconds_per_minute != 0) {
        return fmt::format("{}s+{}", clock->initial_s, clock->increment_s);
    }
    return fmt::format("{}+{}", clock->initial_s / seconds_per_minute, clock->increment_s);
}

std::string label(const protocol::Terms& terms) {
    const std::string stakes = terms.rated ? phrase::rated() : phrase::casual();
    return joined({label(terms.rule, terms.opening), label(terms.clock), stakes}, ", ");
}

std::string label(const protocol::SeatRating& rating) {
    const std::string change = rating.change ? fmt::format(" {:+}", *rating.change) : "";
    return fmt::format("{}{}{}", rating.rating, rating.provisional ? "?" : "", change);
}

std::optional<protocol::TimeControl> parse_clock(std::string_view text) {
    if (text.ends_with('d')) {
        const int days = number_in<int>(text.substr(0, text.size() - 1)).value_or(0);
        if (days < 1 || days > limits::most_days_a_move) return std::nullopt;
        return protocol::TimeControl{.days = days};
    }

    const std::size_t plus = text.find('+');
    std::string_view start = trimmed(text.substr(0, plus));
    const bool in_seconds = start.ends_with('s');
    if (in_seconds) start.remove_suffix(1);

    const auto amount = number_in<double>(start);
    const auto increment =
        plus == std::string_view::npos ? 0 : number_in<int>(text.substr(plus + 1));
    if (!amount || !increment) return std::nullopt;

    const double initial = std::round(*amount * (in_seconds ? 1 : seconds_per_minute));
    const bool is_allowed = initial >= limits::shortest_clock_s &&
                            initial <= limits::longest_clock_s && *increment >= 0 &&
                            *increment <= limits::longest_increment_s;
    if (!is_allowed) return std::nullopt;
    return protocol::TimeControl{.initial_s = static_cast<int>(initial), .increment_s = *increment};
}

std::string clock_face(std::chrono::milliseconds time) {
    const auto total =
        std::max<std::int64_t>(std::chrono::ceil<std::chrono::seconds>(time).count(), 0);
    const auto hours = total / seconds_per_hour;
    const auto minutes = total % seconds_per_hour / seconds_per_minute;
    const auto seconds = total % seconds_per_minute;

    if (hours >= hours_per_day)
        return phrase::days_and_hours(
            {.days = hours / hours_per_day, .hours = hours % hours_per_day});
    if (hours > 0) return fmt::format("{}:{:02}:{:02}", hours, minutes, seconds);
    return fmt::format("{}:{:02}", minutes, seconds);
}

std::string explain(Illegal objection, const Game& game, const GameAction& action) {
    if (const auto cause = explain_in_opening(objection, game, action)) return *cause;

    const auto* move = std::get_if<Move>(&action);
    const auto point = move != nullptr ? move->point() : std::nullopt;
    if (point && objection == Illegal::occupied) return phrase::occupied(to_string(*point));
    if (point && objection == Illegal::forbidden_point) return explain_foul(game, *point);
    if (point && objection == Illegal::off_board) {
        const int last = game.variant().size.lines() - 1;
        return phrase::off_this_board(
            {.point = to_string(*point),
             .corner = to_string(Point::at(last, last).value_or(*point))});
    }
    return refusal(std::string(name_of(objection)), "").message;
}

std::string explain(const NotationError& error) {
    if (error.kind == NotationError::Kind::off_board) return phrase::off_board(error.text);
    return phrase::not_a_point(error.text);
}

std::string describe_result(std::optional<Color> winner, std::string_view reason) {
    if (reason == "aborted") return phrase::aborted();

    const std::string how = phrase::for_ending(reason);
    return winner ? phrase::wins({.color = label(*winner), .ending = how}) : phrase::drawn(how);
}

std::string explain_rejection(std::string_view reason) {
    return phrase::for_rejection(reason);
}

Failure refusal(const std::string& code, const std::string& detail) {
    const std::string message = phrase::for_error(code);
    const bool is_known = message != code;
    if (is_known) return {.message = message, .code = code};
    return {.message = phrase::server_refused(detail.empty() ? code : detail), .code = code};
}

Failure unreadable_answer(const std::string& server, const protocol::Malformed& fault) {
    if (fault.is_unfamiliar) return refusal("client_outdated", "");
    return {phrase::strange_answer({.server = server, .cause = fault.cause})};
}

}  // namespace sebaris::cli
