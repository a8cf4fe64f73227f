// What a move would make, and what the mover has to answer.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "sebaris/learn/position.hpp"
#include "sebaris/learn/threats.hpp"

namespace sebaris::learn {

inline std::optional<Threat> threat_of(const Position& position, Move move) {
    const auto point = move.point();
    if (!point) return std::nullopt;
    return threat_made_by(position.board, *point, position.mover, position.rule);
}

inline std::optional<Shape> shape_of(const Position& position, Move move) {
    const auto threat = threat_of(position, move);
    return threat ? std::optional(threat->shape) : std::nullopt;
}

/// The other side's threats, the strongest first.
inline std::vector<Threat> dangers_in(const Position& position) {
    std::vector<Threat> threats = threats_on(position.board, position.rule);
    std::erase_if(threats, [&](const Threat& threat) { return threat.color == position.mover; });
    return threats;
}

/// Whether the mover's stone there breaks up or weakens one of the other side's threats.
inline bool blocks(const Position& position, Move move) {
    Position tried = after(position, move);
    tried.mover = position.mover;
    return dangers_in(tried) != dangers_in(position);
}

/// Where the other side would make five.
inline std::vector<Point> points_to_block(const Position& position) {
    std::vector<Point> points;
    for (const auto& prospect :
         prospects_of(position.board, opposite(position.mover), position.rule)) {
        if (prospect.shape == Shape::five) points.push_back(prospect.point);
    }
    return points;
}

}  // namespace sebaris::learn
