// One side of the Gomocup protocol: lines in, answers out.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "thinker.hpp"
#include "words.hpp"

namespace sebaris::pbrain {

class Brain {
public:
    Brain() = default;
    /// `is_hurried` is asked while the brain thinks, and makes it move at once.
    Brain(const Limits& limits, ai::ShouldStop is_hurried)
        : limits_(limits), thinker_(std::move(is_hurried)) {}

    /// The line to send back, if this line calls for one. A refused command changes nothing.
    std::optional<std::string> answer(std::string_view line);

    bool has_ended() const { return has_ended_; }

private:
    struct Stone {
        Point point;
        bool is_own;
    };
    using Stones = std::vector<Stone>;

    /// The stones that are listed after a command, up to `DONE`.
    struct Listing {
        /// Whether each line ends with 1 for our stone, or 2 for the opponent's.
        bool has_owners = false;
        /// Answers the command once the list is whole. Empty if it calls for no answer.
        std::string (Brain::*answer)(const Stones&) = nullptr;
        Stones stones;
        std::optional<std::string> fault;
    };

    static std::string error(std::string_view cause);

    std::optional<std::string> obey(const Words& words);
    std::string start(const Words& words);
    std::string start(std::optional<BoardSize> size);
    std::string turn(const Words& words);
    std::string take_back(const Words& words);
    void list(Listing& listing, const Words& words) const;
    std::string finish(const Listing& listing);

    std::optional<std::string> objection() const;
    std::optional<Point> point_in(const Words& words) const;
    ai::Setup setup_of(const Stones& stones) const;
    std::string move_after(const Stones& stones);
    std::string swap2_after(const Stones& stones);
    std::string set_up(const Stones& stones);
    std::string list_forbidden() const;

    std::optional<BoardSize> size_;
    Stones stones_;
    std::optional<Listing> listing_;
    Limits limits_;
    Thinker thinker_;
    Clock::time_point asked_at_;
    bool has_ended_ = false;
};

}  // namespace sebaris::pbrain
