#include "sebaris/learn/puzzle_bank.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "sebaris/ai/proofs.hpp"

namespace sebaris::learn {
namespace {

std::vector<RatedPuzzle> whole_bank() {
    std::vector<RatedPuzzle> all = read_part(daily_text());
    for (int part = 0; part < puzzle_part_count; ++part) {
        std::ranges::move(read_part(part_text(part)), std::back_inserter(all));
    }
    return all;
}

TEST(PuzzleBank, HasThousandsOfDistinctPuzzlesUnderEveryRule) {
    std::set<std::string> ids;
    std::map<Rule, int> counts;
    for (const Puzzle& puzzle : puzzles()) {
        ids.insert(id_of(puzzle));
    }

    for (int part = 0; part < puzzle_part_count; ++part) {
        for (const auto& [rating, puzzle] : read_part(part_text(part))) {
            EXPECT_EQ(part_for(rating), part);
            EXPECT_TRUE(ids.insert(id_of(puzzle)).second) << to_string(puzzle);
            ++counts[puzzle.position.rule];
        }
    }
    EXPECT_GE(ids.size() - puzzles().size(), 3000);
    EXPECT_GE(counts[Rule::renju], 500);
    EXPECT_GE(counts[Rule::standard], 300);
}

TEST(PuzzleBank, EveryWinEndsInFive) {
    for (const auto& [rating, puzzle] : whole_bank()) {
        Position end = puzzle.position;
        for (const Move move : puzzle.solution) {
            end = after(end, move);
        }
        EXPECT_EQ(winner_of(end) == puzzle.position.mover, puzzle.task == Task::win)
            << to_string(puzzle);
    }
}

// The miner proved them all with the small network, and this uses the strong one.
TEST(PuzzleBank, ASampleIsProvenAgain) {
    const std::vector<RatedPuzzle> bank = whole_bank();
    for (std::size_t index = 0; index < bank.size(); index += 10) {
        const Puzzle& puzzle = bank[index].puzzle;
        const Position attacked =
            puzzle.task == Task::win ? puzzle.position : after(puzzle.position, Move::pass());
        EXPECT_FALSE(ai::proven_win(attacked, 400'000).empty()) << to_string(puzzle);
    }
}

TEST(PuzzleOfTheDay, IsNewOnEachDayOfAYear) {
    std::set<std::string> ids;
    for (int number = 20'000; number < 20'366; ++number) {
        const std::chrono::sys_days date{std::chrono::days(number)};
        ids.insert(id_of(puzzle_of_the_day(daily_text(), date)->puzzle));
    }

    EXPECT_EQ(ids.size(), 366);
    EXPECT_TRUE(puzzle_of_the_day(daily_text(), std::chrono::sys_days(std::chrono::days(-1))));
    EXPECT_FALSE(puzzle_of_the_day("", {}));
}

}  // namespace
}  // namespace sebaris::learn
