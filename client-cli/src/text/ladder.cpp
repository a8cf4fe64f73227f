#include "sebaris/cli/text/ladder.hpp"

#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/progress.hpp"
#include "sebaris/cli/text/wording.hpp"

namespace sebaris::cli {
namespace {

/// A rung's number, or what a level pays.
std::string place_of(learn::Rival rival) {
    const auto* level = std::get_if<Level>(&rival);
    if (level == nullptr) return phrase::rung_number(std::get<int>(rival));
    return points_for(*level) > 0 ? phrase::points_some(points_for(*level)) : "";
}

std::string describe_tally(const learn::Tally& tally) {
    if (tally.wins + tally.losses + tally.draws == 0) return "";
    return phrase::tally({.wins = tally.wins, .losses = tally.losses, .draws = tally.draws});
}

}  // namespace

std::string name_of_rival(learn::Rival rival) {
    const auto* level = std::get_if<Level>(&rival);
    return level != nullptr ? label(*level) : phrase::for_rung(learn::to_string(rival));
}

std::string describe_next_opponent(const learn::Progress& progress) {
    const int rung = progress.next_rung();
    return phrase::next_opponent({.name = name_of_rival(rung), .number = rung});
}

Lines describe_ladder(const learn::Progress& progress) {
    std::vector<Row> rows;
    for (const learn::Rival rival : learn::all_rivals()) {
        const bool is_guessed = rival == learn::Rival(Level::master);
        rows.push_back({name_of_rival(rival), place_of(rival),
                        std::to_string(learn::rating_of(rival)) + (is_guessed ? "?" : " "),
                        describe_tally(progress.tally_against(rival))});
    }

    Lines lines = tabulated(rows, "llrl");
    lines.front().tone = Tone::plain;
    return lines;
}

}  // namespace sebaris::cli
