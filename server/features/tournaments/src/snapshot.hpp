// A whole tournament at one version. Its standings are worked out from its pairings, and never
// kept.
#pragma once

#include <unordered_map>

#include "sebaris/pairing/standings.hpp"

#include "values.hpp"

namespace sebaris::server::tournaments {

struct Snapshot {
    /// `counted` is in the order of numbers, and `paired` in that of rounds and boards.
    Snapshot(Tournament given, std::vector<Entrant> counted, std::vector<Pairing> paired,
             int actions);

    /// An entrant's index in `entrants`, in `history`, and in the two lists below.
    pairing::Player index_of(int number) const { return indexes.at(number); }
    const Entrant& entrant(int number) const { return entrants.at(index_of(number)); }
    /// From 1.
    int place_of(int number) const { return places.at(index_of(number)); }
    /// How many pairings have no result yet.
    int open_boards() const;

    Tournament tournament;
    std::vector<Entrant> entrants;
    std::vector<Pairing> pairings;
    int log_length = 0;

    pairing::History history;
    std::vector<pairing::Standing> standings;
    std::unordered_map<int, pairing::Player> indexes;
    std::vector<int> places;
    /// Indexes into `pairings`, in order.
    std::vector<std::vector<std::size_t>> pairings_of;
};

/// A round from the pairing library as it is stored, with boards that follow those of `round` so
/// far.
std::vector<Pairing> pairings_from(const Snapshot& snapshot, const pairing::Round& paired,
                                   int round);

}  // namespace sebaris::server::tournaments
