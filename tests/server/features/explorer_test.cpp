// Search by position: what it answers, which games it counts, and that it counts each once.
#include <random>

#include "sebaris/accounts/sql/players.hpp"
#include "sebaris/explorer/sql.hpp"
#include "sebaris/records/search.hpp"
#include "sebaris/rules/notation.hpp"

#include "school_test.hpp"

namespace sebaris::server::simulation {
namespace {

class Explorer : public School {
protected:
    using Moves = std::vector<std::string>;

    /// White resigns.
    std::string finish_game(Player& black, Player& white, const Moves& moves = {"h8", "h9"},
                            const Json& terms = Json::object()) {
        std::string game = begin_game(black, white, terms, moves);
        EXPECT_EQ(white.send("resign", {{"game", game}})["type"], "ok");
        drop_events();
        return game;
    }

    /// Each command's answer is looked for among all the events that have not been taken.
    void drop_events() {
        for (const char* type : {"moved", "state", "started", "ended"}) {
            ana.take(type);
            ben.take(type);
        }
    }

    void let_it_index() { server.wait(2s); }

    Json explore(const std::string& query) { return ana.ask("GET", "/explorer?" + query).body; }

    /// All the pages.
    static std::vector<std::string> listed(Player& asker, const std::string& query = "") {
        std::vector<std::string> ids;
        for (Json next = ""; !next.is_null();) {
            const std::string target = "/explorer/games?cursor=" + next.get<std::string>();
            const Json page = asker.ask("GET", target + '&' + query).body;
            for (const Json& game : page.at("games")) {
                ids.push_back(game["game"]);
            }
            next = page.at("next");
        }
        return ids;
    }

    static Json reply(const std::string& at, int black, int white, int draws) {
        return {{"at", at},
                {"games", black + white + draws},
                {"black", black},
                {"white", white},
                {"draws", draws}};
    }

    Player& ana = player("ana", 2);
    Player& ben = player("ben", 2);
};

TEST_F(Explorer, FindsAPositionInAnyOrientationAndByAnyOrderOfMoves) {
    const auto first = finish_game(ana, ben, {"h8", "h9", "j9", "i9", "j10"});
    const auto reordered = begin_game(ana, ben, Json::object(), {"j9", "i9", "h8", "h9", "j10"});
    ana.send("resign", {{"game", reordered}});
    const auto mirrored = finish_game(ana, ben, {"h8", "h9", "f9", "g9", "f7"});
    const auto ended_there = finish_game(ana, ben, {"h8", "i8", "i10", "i9"});
    finish_game(ana, ben, {"h8", "j9", "h9", "i9"});
    let_it_index();

    EXPECT_EQ(explore("moves=h8h9j9i9"),
              Json({{"games", 4}, {"replies", {reply("j10", 1, 1, 0), reply("j7", 1, 0, 0)}}}));
    EXPECT_EQ(explore("moves=j7,i7,h8,h7")["replies"],
              Json({reply("j6", 1, 1, 0), reply("j9", 1, 0, 0)}));
    EXPECT_THAT(listed(ana, "moves=h8h9j9i9&limit=3"),
                ElementsAre(ended_there, mirrored, reordered, first));

    const Json nothing{{"games", 0}, {"replies", Json::array()}};
    for (const char* query :
         {"moves=h8h9j9i9pass", "moves=a1", "rule=renju", "size=19&moves=s19"}) {
        EXPECT_EQ(explore(query), nothing) << query;
        EXPECT_THAT(listed(ana, query), IsEmpty()) << query;
    }
}

TEST_F(Explorer, CountsOnlyGamesThatWereWonOrDrawnAndAsTheyStoodAtTheEnd) {
    begin_game(ana, ben, Json::object(), {"h8", "h9"});
    ana.send("abort", {{"game", begin_game(ana, ben, Json::object(), {"h8"})}});

    const auto drawn = begin_game(ana, ben, Json::object(), {"h8", "h9", "a1"});
    ana.send("offer", {{"game", drawn}, {"what", "takeback"}});
    ben.send("accept", {{"game", drawn}, {"what", "takeback"}});
    ana.send("offer", {{"game", drawn}, {"what", "draw"}});
    ben.send("accept", {{"game", drawn}, {"what", "draw"}});
    let_it_index();

    EXPECT_EQ(explore("moves=h8"), Json({{"games", 1}, {"replies", {reply("h9", 0, 0, 1)}}}));
    EXPECT_EQ(explore("moves=h8h9a1")["games"], 0);
}

TEST_F(Explorer, AWinIsForTheColourThatTheWinnerEndedWith) {
    const auto game = begin_game(ana, ben, {{"opening", "swap2"}});
    int ply = 0;
    for (const char* at : {"h8", "h9", "j9"}) {
        ana.send("move", {{"game", game}, {"ply", ply++}, {"at", at}});
    }
    ben.send("choose", {{"game", game}, {"choice", "black"}});
    ben.send("resign", {{"game", game}});
    let_it_index();

    EXPECT_EQ(explore("")["replies"], Json::array({reply("h8", 0, 1, 0)}));
}

TEST_F(Explorer, AWrongQueryIsNamed) {
    const std::map<std::string, std::string> causes{
        {"moves=h8,what", R"(Move 2 of "moves" must be like h8)"},
        {"moves=h8%FF", R"(Move 2 of "moves" must be like h8)"},
        {"moves=h8p1", R"(Move 2 of "moves" is off the board)"},
        {"moves=z99", R"(Move 1 of "moves" is off the board)"},
        {"moves=h8&size=7", R"(Move 1 of "moves" is off the board)"},
        {"moves=h8h9h8", R"(Move 3 of "moves" is on a point that is taken)"},
        {"rule=go", R"("rule" must be one of)"},
        {"size=4", R"("size" must be from 5 to 22)"},
        {"size=big", R"("size" must be from 5 to 22)"}};

    for (const std::string route : {"/explorer?", "/explorer/games?"}) {
        for (const auto& [query, cause] : causes) {
            const Reply refused = ana.ask("GET", route + query);
            EXPECT_EQ(refused.status, 400) << route << query;
            EXPECT_THAT(refused.body["detail"], HasSubstr(cause));
        }
    }
    EXPECT_THAT(ana.ask("GET", "/explorer/games?cursor=x").body["detail"], HasSubstr("cursor"));
}

TEST_F(Explorer, APupilsGamesCountForNobodyUntilBothPlayersAreNoPupils) {
    const auto lesson = finish_game(teacher, puteri);
    const auto in_class = finish_game(puteri, putera);
    finish_game(puteri, classmate);
    let_it_index();

    for (Player* asker : {&stranger(), &outsider, &teacher, &puteri}) {
        EXPECT_EQ(asker->ask("GET", "/explorer").body["games"], 0);
        EXPECT_THAT(listed(*asker), IsEmpty());
    }

    server.run(database().write(accounts::sql::delete_account, id_of("rakan")));
    release("puteri");
    let_it_index();
    EXPECT_THAT(listed(outsider), ElementsAre(lesson));

    release("putera");
    let_it_index();
    EXPECT_THAT(listed(outsider), ElementsAre(in_class, lesson));
    EXPECT_EQ(explore("")["games"], 2);
}

TEST_F(Explorer, AGameStaysWhenItsRatingsAreUndoneAndWhenAPlayerDeletesTheirAccount) {
    finish_game(ana, ben, {"h8", "h9"}, {{"rated", true}});
    let_it_index();

    Player& host = account("tuan", "role = 'host'");
    EXPECT_EQ(host.ask("POST", "/admin/players/ben/undo-ratings").status, 204);
    EXPECT_EQ(ben.ask("DELETE", "/me", {{"password", password}}).status, 204);
    let_it_index();

    EXPECT_EQ(explore("moves=h8")["games"], 1);
    const Json game = ana.ask("GET", "/explorer/games").body.at("games").at(0);
    EXPECT_EQ(game["black"], "ana");
    EXPECT_EQ(game["white"], nullptr);
}

TEST_F(Explorer, ABatchThatIsWrittenAgainAddsNothing) {
    for (int game = 0; game < explorer::sql::crowd; ++game) {
        finish_game(ana, ben);
    }
    let_it_index();
    const Json before = explore("moves=h8");

    server.run(database().perform({.kind = JobKind::write}, [](Connection& db) {
        explorer::sql::add_games(db, {1}, explorer::sql::replay(db, 1));
    }));

    EXPECT_EQ(before["games"], explorer::sql::crowd);
    EXPECT_EQ(explore("moves=h8"), before);
}

TEST_F(Explorer, ADamagedGameIsReportedOnceAndHoldsUpNoOther) {
    const auto sound = finish_game(ana, ben);
    finish_game(ana, ben);
    finish_game(ana, ben);
    run_sql("UPDATE events SET body = x'ff' WHERE game = 2 AND seq = 3");
    run_sql("DELETE FROM events WHERE game = 3 AND seq = 1");
    server.wait(5s);

    EXPECT_THAT(listed(ana), ElementsAre(sound));
    EXPECT_EQ(std::exchange(server.troubles, {}).size(), 2);
}

TEST(ExplorerIndex, StoredNumbersNeverChange) {
    const auto moves = *parse_moves("h8 h9 j9 i9 j10 j8 k7 g9 f9 i7 i8 g7 m12 a1 pass o15");
    const auto visits = explorer::visits_of(moves, Rule::renju, 7, records::Verdict::white);

    ASSERT_EQ(visits.size(), 17);
    EXPECT_EQ(visits[0], explorer::Visit({0x0000'0039'7B1D'CDB1, 7, 2737}));
    EXPECT_EQ(visits[3], explorer::Visit({0x028A'801B'C537'AE8D, 7, 2416}));
    EXPECT_EQ(visits[14], explorer::Visit({0x465D'10DC'1915'8EC9, 7, 31}));
    EXPECT_EQ(visits[16], explorer::Visit({0x465D'1204'FB7E'4B29, 7, 7}));
}

/// Games on so few points that they often meet, and the same question put to `PositionSearch`.
class ExplorerOfManyGames : public Explorer {
protected:
    struct Played {
        std::string id;
        Game game;
        records::Verdict verdict = records::Verdict::draw;
    };

    int pick(std::size_t count) { return static_cast<int>(random_() % count); }

    std::vector<Move> turned_at_random(std::vector<Move> moves) {
        const Orientation way = orientations.at(pick(orientations.size()));
        for (Move& move : moves) {
            if (move.is_pass()) continue;
            const auto [column, row] = way.of(move.point()->column() - 7, move.point()->row() - 7);
            move = *Point::at(column + 7, row + 7);
        }
        return moves;
    }

    /// One in four begins with a long line, whose stones are more than a key's core.
    void begin_at_random() {
        const Variant variant{pick(2) == 0 ? Rule::renju : Rule::standard};
        const char* start = pick(4) == 0 ? "a1 b3 o2 n5 c13 e14 m12 k14 d6 l7 f3 j12 h8" : "h8";
        Game game = *Game::replay(variant, turned_at_random(*parse_moves(start)));

        for (const std::size_t plies = game.ply() + 1 + pick(5); game.ply() < plies;) {
            const bool passes = game.ply() > 1 && pick(4) == 0;
            std::ignore = game.play(passes ? Move::pass() : *Point::at(6 + pick(3), 6 + pick(3)));
            if (game.outcome()) break;
        }

        Moves moves;
        for (const Move move : game.moves()) {
            moves.push_back(to_string(move));
        }
        played.push_back({begin_game(ana, ben, {{"rule", name_of(variant.rule)}}, moves), game});
        drop_events();
    }

    void end_at_random(Played& each) {
        if (each.game.outcome()) return;

        each.verdict = pick(2) == 0 ? records::Verdict::black : records::Verdict::white;
        (each.verdict == records::Verdict::black ? ben : ana).send("resign", {{"game", each.id}});
        drop_events();
    }

    void compare_at(const std::vector<Move>& moves, std::optional<Rule> rule) {
        Board board;
        Color mover = Color::black;
        for (const Move move : moves) {
            if (!move.is_pass()) board.place(*move.point(), mover);
            mover = opposite(mover);
        }

        records::PositionSearch search(board, mover);
        std::vector<std::string> found;
        for (const auto& [id, game, verdict] : played) {
            const auto arrival = search.find_in(game.moves());
            if (!arrival || (rule && rule != game.variant().rule)) continue;

            search.count(*arrival, verdict);
            found.insert(found.begin(), id);
        }

        const std::string query =
            "moves=" + to_string(moves, ",") + "&rule=" + std::string(rule ? name_of(*rule) : "");
        ASSERT_EQ(explore(query), Json::parse(to_json(search))) << query;
        if (pick(20) == 0) {
            ASSERT_EQ(listed(ana, query), found) << query;
        }
    }

    std::vector<Played> played;

private:
    std::mt19937 random_{18};
};

TEST_F(ExplorerOfManyGames, AnswersAsASearchOfAFileDoes) {
    constexpr std::size_t games = 120;
    while (played.size() < games)
        begin_at_random();

    // Not in the order in which they began, and over several batches.
    for (std::size_t turn = 0; turn < games; ++turn) {
        end_at_random(played[(50 + (turn * 37)) % games]);
        if (pick(20) == 0) let_it_index();
    }
    let_it_index();
    ASSERT_GT(server.database().ask("SELECT count(DISTINCT position) FROM position_replies"), 4);

    for (const auto& [id, game, verdict] : played) {
        for (std::vector<Move> moves = game.moves(); !HasFatalFailure(); moves.pop_back()) {
            compare_at(turned_at_random(moves),
                       pick(2) == 0 ? std::nullopt : std::optional(game.variant().rule));
            if (moves.empty()) break;
        }
    }
}

}  // namespace
}  // namespace sebaris::server::simulation
