// A puzzle, as the exports give one.
#pragma once

#include <string>

#include "sebaris/learn/puzzle_bank.hpp"

#include "json.hpp"

namespace sebaris::wasm {

inline std::string puzzle_json(const learn::RatedPuzzle& rated) {
    const learn::Puzzle& puzzle = rated.puzzle;
    return object({
        {"id", in_quotes(id_of(puzzle))},
        {"text", in_quotes(to_string(rated))},
        {"rating", std::to_string(rated.rating)},
        {"task", json_of(puzzle.task)},
        {"grade", std::to_string(puzzle.grade)},
        {"rule", json_of(puzzle.position.rule)},
        {"size", std::to_string(puzzle.position.board.size().lines())},
        {"moves", json_of(puzzle.position.history)},
    });
}

inline std::string unrated_puzzle_json(const learn::Puzzle& puzzle) {
    return puzzle_json({.puzzle = puzzle});
}

}  // namespace sebaris::wasm
