#include "sebaris/explorer/install.hpp"

#include "sebaris/explorer/sql.hpp"
#include "sebaris/games/archive.hpp"
#include "sebaris/games/describe.hpp"
#include "sebaris/protocol/version.hpp"
#include "sebaris/rules/notation.hpp"

#include "indexer.hpp"

namespace sebaris::server::explorer {
namespace {

/// What both routes ask about.
struct Search {
    Position position;
    /// One for each rule that is wanted, or none on a board that is not played online.
    std::vector<std::int64_t> keys;
};

std::string bad_move(std::size_t index, std::string_view fault) {
    return "Move " + std::to_string(index + 1) + R"( of "moves" )" + std::string(fault);
}

/// Any stones will do, since another order of a legal game's moves need not be legal.
Result<std::vector<Move>, std::string> moves_in(const std::string& text, BoardSize size) {
    constexpr std::string_view off_board = "is off the board";

    auto moves = parse_moves(text);
    if (!moves) {
        const bool is_point = moves.error().kind == NotationError::Kind::off_board;
        return bad_move(moves.error().index, is_point ? off_board : "must be like h8, or pass");
    }

    Board board(size);
    for (std::size_t index = 0; index < moves->size(); ++index) {
        const auto point = (*moves)[index].point();
        if (!point || board.place(*point, Color::black)) continue;
        return bad_move(index, point->is_on(size) ? "is on a point that is taken" : off_board);
    }
    return *std::move(moves);
}

/// `query` has been read for all else.
Result<Search, std::string> search_in(QueryReader& query) {
    const auto rule = query.choice<Rule>("rule");
    if (query.failure()) return *query.failure();

    const auto lines = query.number("size", BoardSize::largest);
    const auto size = BoardSize::of(lines.value_or(BoardSize().lines()));
    if (!size || query.failure()) {
        return R"("size" must be from )" + std::to_string(BoardSize::smallest) + " to " +
               std::to_string(BoardSize::largest);
    }

    const auto moves = moves_in(query.text("moves").value_or(""), *size);
    if (!moves) return moves.error();
    if (size != BoardSize()) return Search{};

    Search search{Position(*moves)};
    for (const Rule each : values_of<Rule>()) {
        if (rule.value_or(each) == each) search.keys.push_back(search.position.key(each));
    }
    return search;
}

Reply get_replies(Call& call) {
    QueryReader query(call.request);
    const auto search = search_in(query);
    if (!search) co_return bad_request(search.error());

    auto branches = co_await call.context.database.read(sql::branches_at, search->keys);
    co_return answer(search->position.describe(std::move(branches)));
}

/// No client of the first protocol knows this route, so it leaves nothing out.
Reply get_games(Call& call) {
    QueryReader query(call.request);
    const Paging paging = query.paging();
    const auto search = search_in(query);
    if (!search) co_return bad_request(search.error());

    Context& context = call.context;
    const auto list =
        co_await context.database.read(sql::games_at, search->keys, paging.last, paging.limit);
    const auto found =
        co_await games::read_listed_games(context, list.games, protocol::current_version);

    protocol::GamePage shown{.games = games::describe(found, context.moment())};
    if (list.next) shown.next = cursor_of(std::array{*list.next});
    co_return answer(shown);
}

void count(Connection& db, Counting& counting) {
    counting.page.gauge("sebaris_games_to_index", "Ended games that the explorer has yet to read.",
                        sql::count_waiting_games(db));
}

}  // namespace

void install(Registry& registry) {
    using namespace std::chrono_literals;

    registry.route("GET", "/api/v1/explorer", Access::open, get_replies);
    registry.route("GET", "/api/v1/explorer/games", Access::open, get_games);
    registry.job(1s, index_waiting_games);
    registry.hooks.add(sql::reconsider_games);
    registry.hooks.add(count);
}

}  // namespace sebaris::server::explorer
