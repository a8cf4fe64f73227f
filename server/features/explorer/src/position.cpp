#include "sebaris/explorer/position.hpp"

#include <algorithm>
#include <map>

namespace sebaris::server::explorer {
namespace {

using records::Verdict;

constexpr int lines = BoardSize().lines();
constexpr int middle = lines / 2;

// A key begins with a hash of only the stones nearest to the centre, which soon stop changing. So
// most of a game's rows are neighbours in the index, and storing it writes far fewer pages.
constexpr std::size_t core_stones = 12;
constexpr std::uint64_t core_bits = ~std::uint64_t{0} << 42U;

// A reply is one of these two, or stands for a point.
constexpr int no_reply = 0;
constexpr int pass_reply = 1;
constexpr int first_point_reply = 2;

constexpr int way_count = orientations.size();
constexpr int verdict_count = 3;

/// SplitMix64's output for this step.
constexpr std::uint64_t scattered(int step) {
    std::uint64_t bits = static_cast<std::uint64_t>(step) * 0x9E37'79B9'7F4A'7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58'476D'1CE4'E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D0'49BB'1331'11EBU;
    return bits ^ (bits >> 31U);
}

Point turned(Point point, int way) {
    return sebaris::turned(point, orientations.at(way));
}

/// The way that does what `first` and then `second` do.
int joined(int first, int second) {
    // Each way takes this point to another place.
    constexpr Point probe = *Point::at(1, 0);

    int way = 0;
    while (turned(probe, way) != turned(turned(probe, first), second))
        ++way;
    return way;
}

int inverse_of(int way) {
    int inverse = 0;
    while (joined(way, inverse) != 0)
        ++inverse;
    return inverse;
}

int reply_of(std::optional<Move> move, int way) {
    if (!move) return no_reply;
    if (move->is_pass()) return pass_reply;

    const Point point = turned(*move->point(), way);
    return first_point_reply + (point.column() * lines) + point.row();
}

Move move_of(int reply, int way) {
    if (reply == pass_reply) return Move::pass();

    const int place = reply - first_point_reply;
    return turned(Point::at(place / lines, place % lines).value(), way);
}

}  // namespace

Branch Branch::of(const Visit& visit) {
    const auto verdict = static_cast<Verdict>(visit.sequel % verdict_count);
    const auto turn = static_cast<int>(visit.sequel / verdict_count);
    return {.reply = turn / way_count,
            .games = 1,
            .black = verdict == Verdict::black ? 1 : 0,
            .white = verdict == Verdict::white ? 1 : 0,
            .draws = verdict == Verdict::draw ? 1 : 0,
            .first_game = visit.game,
            .way = turn % way_count};
}

std::vector<Branch> merged(std::vector<Branch> branches) {
    std::ranges::sort(branches, {},
                      [](const Branch& each) { return std::pair(each.reply, each.first_game); });

    std::vector<Branch> sums;
    for (const Branch& branch : branches) {
        if (sums.empty() || sums.back().reply != branch.reply) {
            sums.push_back(branch);
            continue;
        }
        sums.back().games += branch.games;
        sums.back().black += branch.black;
        sums.back().white += branch.white;
        sums.back().draws += branch.draws;
    }
    return sums;
}

Position::Position(std::span<const Move> moves) {
    for (const Move move : moves) {
        play(move);
    }
}

void Position::play(Move move) {
    if (const auto point = move.point()) {
        const int columns = point->column() - middle;
        const int rows = point->row() - middle;

        Stone stone{.distance = (columns * columns) + (rows * rows)};
        for (int way = 0; way < way_count; ++way) {
            stone.hashes[way] = scattered((2 * reply_of(move, way)) + static_cast<int>(mover_));
        }
        stones_.insert(std::ranges::upper_bound(stones_, stone.distance, {}, &Stone::distance),
                       stone);
    }
    mover_ = opposite(mover_);
}

Position::Hashes Position::hashes() const {
    Hashes core{};
    Hashes whole{};
    for (const Stone& stone : stones_) {
        const bool is_in_core =
            stones_.size() <= core_stones || stone.distance <= stones_[core_stones - 1].distance;
        for (int way = 0; way < way_count; ++way) {
            whole[way] += stone.hashes[way];
        }
        if (is_in_core) core = whole;
    }

    const std::uint64_t turn = scattered(1 + static_cast<int>(mover_));
    for (int way = 0; way < way_count; ++way) {
        whole[way] = (core[way] & core_bits) | ((whole[way] + turn) & ~core_bits);
    }
    return whole;
}

std::vector<int> Position::ways() const {
    const Hashes all = hashes();
    const std::uint64_t least = std::ranges::min(all);

    std::vector<int> found;
    for (int way = 0; way < way_count; ++way) {
        if (all[way] == least) found.push_back(way);
    }
    return found;
}

std::int64_t Position::key(Rule rule) const {
    return static_cast<std::int64_t>(std::ranges::min(hashes()) + static_cast<std::uint64_t>(rule));
}

Visit Position::visit(Rule rule, std::int64_t game, std::optional<Move> reply,
                      Verdict verdict) const {
    // Of the replies that are alike, the least stands for all.
    const int way = std::ranges::min(ways(), {}, [&](int each) { return reply_of(reply, each); });
    const int turn = (reply_of(reply, way) * way_count) + way;
    return {key(rule), game, (turn * verdict_count) + static_cast<int>(verdict)};
}

protocol::ExploredPosition Position::describe(std::vector<Branch> branches) const {
    std::vector<int> ways_back = ways();
    std::ranges::transform(ways_back, ways_back.begin(), inverse_of);

    protocol::ExploredPosition shown;
    // By the number of games, most first, and then by the least of the points that are alike.
    std::map<std::pair<std::int64_t, std::optional<Point>>, protocol::ExplorerReply> replies;
    for (const Branch& branch : merged(std::move(branches))) {
        shown.games += branch.games;
        if (branch.reply == no_reply) continue;

        // A reply is shown where its oldest game has it, if that needs no turning.
        const auto from_first_game = [&](int back) { return joined(branch.way, back); };
        const auto point = [&](int back) { return move_of(branch.reply, back).point(); };
        const Move at = move_of(branch.reply, std::ranges::min(ways_back, {}, from_first_game));

        replies[{-branch.games, point(std::ranges::min(ways_back, {}, point))}] = {
            at, branch.games, branch.black, branch.white, branch.draws};
    }

    for (const auto& [order, reply] : replies) {
        shown.replies.push_back(reply);
    }
    return shown;
}

std::vector<Visit> visits_of(std::span<const Move> moves, Rule rule, std::int64_t game,
                             Verdict verdict) {
    std::vector<Visit> visits;
    Position position;
    const auto visit = [&](std::optional<Move> reply) {
        // Two passes bring a position back, and only the first time counts.
        const Visit made = position.visit(rule, game, reply, verdict);
        if (std::ranges::count(visits, made.position, &Visit::position) == 0)
            visits.push_back(made);
    };

    for (const Move move : moves) {
        visit(move);
        position.play(move);
    }
    visit(std::nullopt);
    return visits;
}

}  // namespace sebaris::server::explorer
