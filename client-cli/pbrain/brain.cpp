#include "brain.hpp"

#include <algorithm>
#include <utility>

namespace sebaris::pbrain {
namespace {

constexpr std::string_view about = R"(name="Sebaris", version=")" SEBARIS_VERSION R"(")";

std::optional<BoardSize> parse_size(std::string_view word) {
    const std::int64_t lines = parse_number(word).value_or(0);
    return BoardSize::of(static_cast<int>(std::clamp<std::int64_t>(lines, 0, INT32_MAX)));
}

}  // namespace

std::string Brain::error(std::string_view cause) {
    return "ERROR " + std::string(cause);
}

std::optional<std::string> Brain::answer(std::string_view line) {
    const Words words = words_of(line);
    if (words.empty()) return std::nullopt;

    has_ended_ = words[0] == "end";
    if (has_ended_) return std::nullopt;

    if (words[0] == "info") {
        if (words.size() == 3) limits_.set(words[1], words[2]);
        return std::nullopt;
    }

    if (!listing_) {
        asked_at_ = Clock::now();
        return obey(words);
    }
    if (words[0] != "done") {
        list(*listing_, words);
        return std::nullopt;
    }

    const Listing listing = std::move(*listing_);
    listing_.reset();
    const std::string finished = finish(listing);
    return finished.empty() ? std::nullopt : std::optional(finished);
}

std::optional<std::string> Brain::obey(const Words& words) {
    const std::string& command = words[0];
    if (command == "about") return std::string(about);
    if (command == "start" || command == "rectstart") return start(words);
    if (command == "restart") return size_ ? start(size_) : error("START must come first");
    if (command == "begin") return move_after(stones_);
    if (command == "turn") return turn(words);
    if (command == "takeback") return take_back(words);
    if (command == "yxshowforbid") return list_forbidden();
    // It has cut short the thinking that it followed.
    if (command == "yxstop") return std::nullopt;

    if (command == "board" || command == "yxboard") {
        listing_ = Listing{.has_owners = true,
                           .answer = command == "board" ? &Brain::move_after : &Brain::set_up};
        return std::nullopt;
    }
    if (command == "swap2board") {
        listing_ = Listing{.has_owners = false, .answer = &Brain::swap2_after};
        return std::nullopt;
    }
    return "UNKNOWN command";
}

std::string Brain::start(const Words& words) {
    const bool is_start = words[0] == "start";
    if (is_start && words.size() != 3)
        return start(words.size() == 2 ? parse_size(words[1]) : std::nullopt);
    if (words.size() != 3 || words[1] != words[2]) return error("the board must be square");

    // Yixin-Board sends both sides before each position, and after the time that is left.
    const Limits before = limits_;
    std::string answer = start(parse_size(words[1]));
    if (is_start) limits_ = before;
    return answer;
}

std::string Brain::start(std::optional<BoardSize> size) {
    if (!size) return error("the size must be from 5 to 22");

    size_ = size;
    stones_.clear();
    limits_.start_match();
    return "OK";
}

std::optional<std::string> Brain::objection() const {
    return size_ ? limits_.objection() : "START must come first";
}

std::optional<Point> Brain::point_in(const Words& words) const {
    if (!size_ || words.size() != 3) return std::nullopt;
    return parse_point(words[1], words[2], *size_);
}

std::string Brain::turn(const Words& words) {
    if (const auto cause = objection()) return error(*cause);

    const auto point = point_in(words);
    if (!point) return error("TURN needs x,y on the board");
    if (std::ranges::count(stones_, *point, &Stone::point) > 0) {
        return error(coordinates_of(*point) + " is occupied");
    }

    Stones stones = stones_;
    stones.push_back({.point = *point, .is_own = false});
    return move_after(stones);
}

std::string Brain::take_back(const Words& words) {
    const auto point = point_in(words);
    if (!point) return error("TAKEBACK needs x,y on the board");

    const auto removed = std::erase_if(stones_, [&](Stone stone) { return stone.point == *point; });
    return removed > 0 ? "OK" : error(coordinates_of(*point) + " has no stone");
}

void Brain::list(Listing& listing, const Words& words) const {
    if (listing.fault || !size_) return;

    const std::string line = "line " + std::to_string(listing.stones.size() + 1);
    const bool has_owner = words.size() == 3 && (words[2] == "1" || words[2] == "2");
    const bool is_whole = listing.has_owners ? has_owner : words.size() == 2;
    const auto point = is_whole ? parse_point(words[0], words[1], *size_) : std::nullopt;

    if (!point) {
        listing.fault =
            line + " needs x,y on the board" + (listing.has_owners ? ", then 1 or 2" : "");
    } else if (std::ranges::count(listing.stones, *point, &Stone::point) > 0) {
        listing.fault = line + " repeats " + coordinates_of(*point);
    } else {
        listing.stones.push_back({.point = *point, .is_own = has_owner && words[2] == "1"});
    }
}

std::string Brain::finish(const Listing& listing) {
    if (const auto cause = objection()) return error(*cause);
    if (listing.fault) return error(*listing.fault);
    return (this->*listing.answer)(listing.stones);
}

/// The protocol names no colours. The counts tell them, or after a pass the first stone does.
ai::Setup Brain::setup_of(const Stones& stones) const {
    const auto own = std::ranges::count(stones, true, &Stone::is_own);
    const auto behind = std::ssize(stones) - (2 * own);
    const bool is_black = behind == 0 || (behind != 1 && stones.front().is_own);

    ai::Setup setup{.board = Board(size_.value_or(BoardSize())),
                    .rule = limits_.rule(),
                    .mover = is_black ? Color::black : Color::white};
    for (const auto [point, is_own] : stones) {
        setup.board.place(point, is_own ? setup.mover : opposite(setup.mover));
        setup.history.emplace_back(point);
    }
    return setup;
}

std::string Brain::move_after(const Stones& stones) {
    if (const auto cause = objection()) return error(*cause);

    const auto point = thinker_.move(setup_of(stones), limits_, asked_at_);
    limits_.spend(std::chrono::ceil<std::chrono::milliseconds>(Clock::now() - asked_at_));
    if (!point) return error("no point may be played");

    stones_ = stones;
    stones_.push_back({.point = *point, .is_own = true});
    return coordinates_of(*point);
}

}  // namespace sebaris::pbrain
