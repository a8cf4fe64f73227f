#include "snapshot.hpp"

#include <algorithm>

#include "sebaris/domain/rating.hpp"

namespace sebaris::server::tournaments {
namespace {

pairing::Format library_format(Format format) {
    if (format == Format::swiss) return pairing::Format::swiss;
    return format == Format::arena ? pairing::Format::arena : pairing::Format::round_robin;
}

constexpr std::array<std::pair<PairingResult, pairing::Outcome>, 4> outcomes{{
    {PairingResult::first, pairing::Outcome::first},
    {PairingResult::second, pairing::Outcome::second},
    {PairingResult::draw, pairing::Outcome::draw},
    {PairingResult::neither, pairing::Outcome::neither},
}};

std::optional<pairing::Outcome> outcome_of(std::optional<PairingResult> given) {
    for (const auto& [result, outcome] : outcomes) {
        if (given == result) return outcome;
    }
    return std::nullopt;
}

std::optional<PairingResult> result_of(std::optional<pairing::Outcome> given) {
    for (const auto& [result, outcome] : outcomes) {
        if (given == outcome) return result;
    }
    return std::nullopt;
}

}  // namespace

Snapshot::Snapshot(Tournament given, std::vector<Entrant> counted, std::vector<Pairing> paired,
                   int actions)
    : tournament(std::move(given)),
      entrants(std::move(counted)),
      pairings(std::move(paired)),
      log_length(actions),
      history{.format = library_format(tournament.format), .is_double = tournament.is_double},
      places(entrants.size()),
      pairings_of(entrants.size()) {
    const int newcomers_rating = domain::Rating().rounded();
    for (const Entrant& each : entrants) {
        indexes.emplace(each.number, history.entrants.size());
        history.entrants.push_back({.rating = each.rating.value_or(newcomers_rating),
                                    .is_active = each.state == EntrantState::active});
    }

    history.rounds.resize(tournament.round);
    for (std::size_t index = 0; index < pairings.size(); ++index) {
        const Pairing& each = pairings[index];
        pairing::Round& round = history.rounds.at(each.round - 1);
        const pairing::Player first = index_of(each.first);
        pairings_of[first].push_back(index);

        if (each.second) {
            const pairing::Player second = index_of(*each.second);
            pairings_of[second].push_back(index);
            round.games.push_back({first, second, outcome_of(each.result), each.forfeit});
        } else {
            round.byes.push_back({.player = first, .is_given = each.by_organiser});
        }
    }

    standings = pairing::standings(history);
    int place = 0;
    for (const pairing::Standing& each : standings) {
        places.at(each.player) = ++place;
    }
}

int Snapshot::open_boards() const {
    const auto is_open = [](const Pairing& pairing) { return !pairing.result; };
    return static_cast<int>(std::ranges::count_if(pairings, is_open));
}

std::vector<Pairing> pairings_from(const Snapshot& snapshot, const pairing::Round& paired,
                                   int round) {
    auto board = static_cast<int>(std::ranges::count(snapshot.pairings, round, &Pairing::round));

    std::vector<Pairing> pairings;
    for (const pairing::Game& game : paired.games) {
        const Entrant& first = snapshot.entrants.at(game.first);
        const Entrant& second = snapshot.entrants.at(game.second);
        const bool is_real =
            snapshot.tournament.next_on_real_boards || first.has_no_device || second.has_no_device;
        pairings.push_back({.round = round,
                            .board = ++board,
                            .first = first.number,
                            .second = second.number,
                            .real_board = is_real,
                            .result = result_of(game.outcome),
                            .forfeit = game.is_forfeit});
    }
    for (const pairing::Bye& bye : paired.byes) {
        pairings.push_back({.round = round,
                            .board = ++board,
                            .first = snapshot.entrants.at(bye.player).number,
                            .result = PairingResult::bye,
                            .by_organiser = bye.is_given});
    }
    return pairings;
}

}  // namespace sebaris::server::tournaments
