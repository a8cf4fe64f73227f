// What a screen wants shown and what the player answers, whichever way the terminal is used.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sebaris/cli/text/plain.hpp"
#include "sebaris/cli/text/verbs.hpp"
#include "sebaris/rules/board.hpp"

namespace sebaris::cli {

struct Item {
    /// Stays the same while a live list moves around it.
    std::string key;
    std::string label;
    /// Shown above the first of a run of items that share it.
    std::string section;
    /// The left and right keys step through its values.
    bool is_setting = false;

    friend bool operator==(const Item&, const Item&) = default;
};

struct SeatView {
    std::string name;
    std::string clock;
    bool is_to_act = false;

    friend bool operator==(const SeatView&, const SeatView&) = default;
};

/// What an opening asks for, on the board.
struct OpeningView {
    /// The points of the square in which the next stone must lie.
    std::vector<Point> square;
    std::vector<Point> proposed;
    /// Symmetric to a proposed point.
    std::vector<Point> ruled_out;

    friend bool operator==(const OpeningView&, const OpeningView&) = default;
};

struct BoardView {
    Board board;
    std::vector<Move> moves;
    std::vector<Point> winning_line;
    std::vector<Point> forbidden;
    /// Stones that the text speaks of.
    std::vector<Point> marked;
    OpeningView opening;
    /// The opening's name, if it has one.
    std::string caption;
    /// Black, then White.
    std::array<SeatView, 2> seats;
    bool has_cursor = false;
    /// The opponent is about to change it, so line mode does not print it.
    bool is_fleeting = false;

    bool is_last(Point point) const { return !moves.empty() && moves.back() == Move(point); }

    friend bool operator==(const BoardView&, const BoardView&) = default;
};

/// A line of free text.
struct Field {
    std::string label;
    bool is_secret = false;

    friend bool operator==(const Field&, const Field&) = default;
};

struct Page {
    std::string title;
    /// Who is playing, or where.
    std::string subtitle;
    Lines body;
    std::vector<Item> items;
    std::optional<BoardView> board;
    std::optional<Field> field;
    Line status;
    /// Goes with the status, and may change every second without being announced.
    std::string detail;
    /// The Escape key means the last one.
    std::vector<Verb> verbs;

    /// What Enter means beside a board that takes no stone.
    std::optional<Verb> default_verb() const;

    friend bool operator==(const Page&, const Page&) = default;
};

struct Input {
    std::optional<Verb> verb;
    /// The key of the chosen item.
    std::optional<std::string> item;
    /// A point, a field's content, or what followed the verb.
    std::string text;
    bool is_backwards = false;
    /// Nothing more can be read, ever.
    bool is_end = false;

    bool leaves() const { return is_end || verb == Verb::quit || verb == Verb::back; }
};

/// What a typed line means on `page`.
Input interpret(const Page& page, std::string_view typed);

}  // namespace sebaris::cli
