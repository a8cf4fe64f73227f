#include "sebaris/records/search.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "sebaris/rules/symmetry.hpp"

namespace sebaris::records {
namespace {

/// The orientations that leave the stones as they are.
std::vector<Orientation> symmetries_of(const Board& board) {
    const std::vector<Point> points = Board(board.size()).free_points();
    std::vector<Orientation> symmetries(orientations.begin(), orientations.end());
    std::erase_if(symmetries, [&](Orientation orientation) {
        return std::ranges::any_of(points, [&](Point point) {
            return board.at(point) != board.at(turned(point, orientation, board.size()));
        });
    });
    return symmetries;
}

}  // namespace

void Tally::count(std::optional<Verdict> verdict) {
    ++games;
    if (verdict == Verdict::black) ++black;
    if (verdict == Verdict::white) ++white;
    if (verdict == Verdict::draw) ++draws;
}

PositionSearch::PositionSearch(const Board& board, Color mover)
    : size_(board.size()),
      stones_(board.stone_count()),
      movers_ply_(mover == Color::black ? 0 : 1) {
    const std::vector<Orientation> symmetries = symmetries_of(board);

    for (const Point point : Board(size_).free_points()) {
        for (std::size_t way = 0; way < orientations.size(); ++way) {
            const auto color = board.at(turned(point, orientations[way], size_));
            if (!color) continue;
            ways_[static_cast<int>(*color)][point.column()][point.row()] |=
                static_cast<Ways>(1U << way);
        }

        if (places_[point.column()][point.row()] != 0) continue;
        for (const Orientation symmetry : symmetries) {
            const Point alike = turned(point, symmetry, size_);
            places_[alike.column()][alike.row()] = static_cast<std::uint16_t>(replies_.size());
        }
        replies_.emplace_back();
    }
}

/// A reply is shown where the first game that made it has it, if that needs no turning.
void PositionSearch::count(const Arrival& arrival, std::optional<Verdict> verdict) {
    total_.count(verdict);
    if (!arrival.reply) return;

    const Move move = as_asked(*arrival.reply, arrival);
    const auto point = move.point();
    Reply& reply = replies_[point ? places_[point->column()][point->row()] : 0];
    if (reply.games == 0) reply.at = move;
    reply.count(verdict);
}

void PositionSearch::visit(const Record& record) {
    if (record.size != size_) return;

    const auto visit_line = [&](const std::vector<Move>& moves, std::optional<Verdict> verdict) {
        if (const auto arrival = find_in(moves)) count(*arrival, verdict);
    };
    if (!record.tree) return visit_line(record.moves, record.verdict);

    std::optional<Verdict> verdict = record.verdict;
    for (const Tree::Node end : record.tree->line_ends()) {
        visit_line(record.tree->line_to(end), std::exchange(verdict, std::nullopt));
    }
}

Move PositionSearch::as_asked(Move move, const Arrival& arrival) const {
    const auto point = move.point();
    if (!point || arrival.way == 0) return move;
    return turned(*point, orientations[arrival.way], size_);
}

std::vector<Reply> PositionSearch::replies() const {
    std::vector<Reply> replies = replies_;
    std::erase_if(replies, [](const Reply& reply) { return reply.games == 0; });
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
