#include "sebaris/records/search.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "sebaris/rules/symmetry.hpp"

namespace sebaris::records {
namespace {

constexpr std::uint8_t all_ways = 0xFF;

/// About the middle of the board, which on an even one lies between points.
Point turned(Point point, Orientation orientation, BoardSize size) {
    const int last = size.lines() - 1;
    const auto [column, row] =
        orientation.of((2 * point.column()) - last, (2 * point.row()) - last);
    return *Point::at((column + last) / 2, (row + last) / 2);
}

constexpr Color color_of_ply(std::size_t ply) {
    return ply % 2 == 0 ? Color::black : Color::white;
}

}  // namespace

void Tally::count(std::optional<Verdict> verdict) {
    ++games;
    if (verdict == Verdict::black) ++black;
    if (verdict == Verdict::white) ++white;
    if (verdict == Verdict::draw) ++draws;
}

PositionSearch::PositionSearch(const Board& board, Color mover)
    : size_(board.size()), stones_(board.stone_count()), mover_(mover) {
    for (const Point point : Board(size_).free_points()) {
        for (std::size_t way = 0; way < orientations.size(); ++way) {
            const auto color = board.at(turned(point, orientations[way], size_));
            if (!color) continue;
            ways_[static_cast<int>(*color)][point.column()][point.row()] |=
                static_cast<Ways>(1U << way);
        }
    }
}

bool PositionSearch::visit(std::span<const Move> moves, std::optional<Verdict> verdict) {
    Ways ways = all_ways;
    std::size_t ply = 0;
    for (int stones = 0; stones < stones_ || color_of_ply(ply) != mover_; ++ply) {
        if (ply == moves.size()) return false;
        const auto point = moves[ply].point();
        if (!point) continue;

        ways &= ways_[ply % 2][point->column()][point->row()];
        if (ways == 0) return false;
        ++stones;
    }

    total_.count(verdict);
    if (ply < moves.size()) count_reply(moves[ply], ways, verdict);
    return true;
}

void PositionSearch::visit(const Record& record) {
    if (record.size != size_) return;
    if (!record.tree) {
        visit(record.moves, record.verdict);
        return;
    }

    std::optional<Verdict> verdict = record.verdict;
    for (const Tree::Node end : record.tree->line_ends()) {
        visit(record.tree->line_to(end), std::exchange(verdict, std::nullopt));
    }
}

/// A reply is shown where the first game that made it has it, if that needs no turning.
void PositionSearch::count_reply(Move move, Ways ways, std::optional<Verdict> verdict) {
    std::optional<Point> first;
    std::optional<Point> least;
    const auto point = move.point();
    for (std::size_t way = 0; point && way < orientations.size(); ++way) {
        if ((ways & (1U << way)) == 0) continue;

        const Point image = turned(*point, orientations[way], size_);
        first = first.value_or(image);
        least = std::min(least.value_or(image), image);
    }

    Reply& reply = replies_[least];
    if (reply.games == 0 && first) reply.at = *first;
    reply.count(verdict);
}

std::vector<Reply> PositionSearch::replies() const {
    std::vector<Reply> replies;
    replies.reserve(replies_.size());
    for (const auto& [least, reply] : replies_) {
        replies.push_back(reply);
    }
    std::ranges::stable_sort(replies, std::greater(), &Reply::games);
    return replies;
}

std::string to_json(const PositionSearch& search) {
    std::string json = R"({"games":)" + std::to_string(search.total().games) + R"(,"replies":[)";
    for (const Reply& reply : search.replies()) {
        if (json.back() != '[') json += ',';
        json += R"({"at":")" + to_string(reply.at) + R"(","games":)" + std::to_string(reply.games);
        json += R"(,"black":)" + std::to_string(reply.black);
        json += R"(,"white":)" + std::to_string(reply.white);
        json += R"(,"draws":)" + std::to_string(reply.draws) + '}';
    }
    return json + "]}";
}

}  // namespace sebaris::records
