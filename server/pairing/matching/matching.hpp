// Matchings in a general graph, found by LEMON. This header must stay valid C++17.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace sebaris::pairing {

/// Two nodes that may be matched. Nodes are numbered from 0.
struct Edge {
    std::size_t from = 0;
    std::size_t to = 0;
    std::int64_t weight = 0;
};

/// The ends of the chosen edges, as they were given and in that order.
using Matching = std::vector<std::pair<std::size_t, std::size_t>>;

/// Whether some matching leaves no node out. Far quicker than finding the heaviest.
bool has_perfect_matching(std::size_t nodes, const std::vector<Edge>& edges);

/// The heaviest of the matchings that leave no node out, of which there must be one.
Matching heaviest_perfect_matching(std::size_t nodes, const std::vector<Edge>& edges);

Matching heaviest_matching(std::size_t nodes, const std::vector<Edge>& edges);

}  // namespace sebaris::pairing
