// The bots that the server plays itself.
#include "sebaris/ai/ladder.hpp"
#include "sebaris/games/live_games.hpp"
#include "sebaris/games/quotas.hpp"
#include "sebaris/moderation/actions.hpp"
#include "sebaris/protocol/games.hpp"
#include "sebaris/rules/notation.hpp"

#include "feature_test.hpp"

namespace sebaris::server::simulation {
namespace {

class HouseBots : public FeatureTest {
protected:
    static constexpr const char* bot = "Bot~Tupai";
    static constexpr int rung = 2;
    /// Longer than a bot takes over anything.
    static constexpr Millis moment = 2s;

    HouseBots() : FeatureTest({.quotas = {{quota::unfinished_games.name, 2}}}) {}

    static std::string challenge(Player& who, Json terms = Json::object()) {
        terms.emplace("name", bot);
        terms.emplace("color", "black");
        return who.send("challenge", terms).at("game");
    }

    Json state_of(const std::string& game) {
        return ana.ask("GET", "/games/" + game + "?protocol=2").body;
    }

    /// Ana acts as Normal would if it is her turn, and otherwise lets a moment pass.
    void play_on(const std::string& id) {
        const auto state = *protocol::from_json<protocol::GameState>(state_of(id).dump());
        if ((state.turn == Color::black ? state.black : state.white) == bot) {
            return server.wait(moment);
        }

        const Game game = *Game::restore({state.rule, state.opening}, state.moves,
                                         {state.choices, state.declared, *state.proposed});
        const GameAction action = *ai::next_action({.level = Level::normal}, game);
        if (const auto* choice = std::get_if<Choice>(&action)) {
            ana.send("choose", {{"game", id}, {"step", *state.step}, {"choice", name_of(*choice)}});
        } else if (const auto* declaration = std::get_if<Declaration>(&action)) {
            ana.send("declare",
                     {{"game", id}, {"step", *state.step}, {"count", declaration->count}});
        } else if (const auto* proposal = std::get_if<Proposal>(&action)) {
            Json points;
            for (const Point point : proposal->points) {
                points.push_back(to_string(point));
            }
            ana.send("propose", {{"game", id}, {"step", *state.step}, {"points", points}});
        } else {
            const std::string at = to_string(std::get<Move>(action));
            ana.send("move", {{"game", id}, {"ply", game.ply()}, {"at", at}});
        }
    }

    Json play_out(const std::string& game) {
        while (state_of(game)["status"] != "ended") {
            play_on(game);
        }
        return state_of(game);
    }

    /// Gives the game once the bot has answered.
    Json offer(const std::string& game, const char* what) {
        EXPECT_EQ(ana.send("offer", {{"game", game}, {"what", what}})["type"], "ok");
        server.wait(2 * moment);
        return state_of(game);
    }

    /// A game in which each side has moved once.
    std::string open_game(Json terms = Json::object()) {
        std::string game = challenge(ana, std::move(terms));
        play_on(game);
        play_on(game);
        return game;
    }

    Player& ana = player("ana", 2);
};

TEST_F(HouseBots, AcceptAtOnceAreMarkedAndTakeAMomentOverAMove) {
    Player& released = guest();
    const std::string game = challenge(released, {{"color", "white"}});
    EXPECT_EQ(released.take("started").size(), 1);

    const Json state = released.take("state").at(0);
    EXPECT_EQ(state["game"], game);
    EXPECT_EQ(state["status"], "playing");
    EXPECT_EQ(state["black"], bot);
    EXPECT_EQ(state["black_bot"], true);
    EXPECT_EQ(state["white_bot"], false);
    EXPECT_EQ(released.ask("GET", "/lobby").body["games"].at(0)["black_bot"], true);

    server.wait(450ms);
    EXPECT_THAT(released.take("moved"), IsEmpty());
    server.wait(moment);
    EXPECT_EQ(released.take("moved").size(), 1);
    EXPECT_THAT(released.take("presence"), IsEmpty());
}

TEST_F(HouseBots, PlayEveryRuleOpeningAndClockToTheEnd) {
    const Json bullet{{"initial_s", 15}, {"increment_s", 2}};
    for (const Json& terms :
         {Json{{"rule", "standard"}, {"clock", bullet}},
          Json{{"rule", "renju"}, {"color", "white"}, {"clock", {{"days", 1}}}},
          Json{{"opening", "swap2"}}, Json{{"opening", "swap2"}, {"color", "white"}}}) {
        EXPECT_EQ(play_out(challenge(ana, terms))["result"]["reason"], "five") << terms;
    }
}

TEST_F(HouseBots, PlayRenjusOpeningsFromEitherSeat) {
    for (const char* opening : {"taraguchi10", "soosyrv8"}) {
        for (const char* color : {"black", "white"}) {
            const Json terms{{"rule", "renju"}, {"opening", opening}, {"color", color}};
            EXPECT_EQ(play_out(challenge(ana, terms))["result"]["reason"], "five") << terms;
        }
    }
}

TEST_F(HouseBots, MoveOnlyTheirOpponentsRatingAndPayNoPoints) {
    const Json ended = play_out(challenge(ana, {{"rated", true}}));
    const Json fixed{{"rating", ai::rating_of_rung(rung)}, {"provisional", false}, {"change", 0}};
    EXPECT_EQ(ended["ratings"]["white"], fixed);
    EXPECT_EQ(ended["computer"], nullptr);
    EXPECT_EQ(ended["award"], nullptr);

    const Json own = ana.ask("GET", "/me").body;
    EXPECT_EQ(own["points"], 0);
    EXPECT_NE(own["ratings"].at(0)["rating"], 1500);

    const Json played = ana.ask("GET", std::string("/players/") + bot).body["ratings"];
    ASSERT_EQ(played.size(), 1);
    EXPECT_EQ(played[0]["rating"], fixed["rating"]);
    EXPECT_EQ(played[0]["games"], 1);
    EXPECT_EQ(guest().send("challenge", {{"name", bot}, {"rated", true}})["code"],
              "account_required");
}

Task<> note_seed(Context& context, std::string game, std::set<std::uint32_t>& seeds) {
    const auto live = co_await context.service<games::LiveGames>().open(game);
    seeds.insert(live->match().house_seed);
}

TEST_F(HouseBots, TakeARematchWithAFreshSecretSeed) {
    const std::string game = open_game();
    ana.send("resign", {{"game", game}});

    const std::string next = offer(game, "rematch").at("rematch");
    EXPECT_EQ(state_of(next)["black"], bot);
    EXPECT_EQ(state_of(next)["moves"].size(), 1);

    std::set<std::uint32_t> seeds;
    for (const std::string& each : {game, next}) {
        server.run(note_seed(server.context(), each, seeds));
    }
    EXPECT_EQ(seeds.size(), 2);
    for (const std::uint32_t seed : seeds) {
        EXPECT_THAT(ana.ask("GET", "/me/export").body.dump(), Not(HasSubstr(std::to_string(seed))));
    }
}

TEST_F(HouseBots, GrantATakebackUnlessTheGameIsRated) {
    EXPECT_EQ(offer(open_game(), "takeback")["moves"], Json::array());
    EXPECT_EQ(offer(open_game({{"rated", true}}), "takeback")["closed_offer"]["how"], "declined");
}

TEST_F(HouseBots, AnswerAnOfferThatComesWhileTheyThink) {
    const std::string game = challenge(ana);
    play_on(game);

    const Json state = offer(game, "takeback");
    EXPECT_EQ(state["takebacks"], 1);
    EXPECT_EQ(state["moves"], Json::array());
}

TEST_F(HouseBots, DeclineAnEarlyDraw) {
    EXPECT_EQ(offer(open_game(), "draw")["closed_offer"]["how"], "declined");
}

/// Plays for both sides, too quickly for the bot: four full rows with no threat in them, and then
/// `more`.
Task<> fill_rows(Context& context, std::string game, std::string more) {
    std::array<std::vector<Move>, 2> by_color;
    for (int index = 0; index < 60; ++index) {
        const Point point = *Point::at(index % 15, index / 15);
        by_color.at(((point.column() / 2) + point.row()) % 2).emplace_back(point);
    }

    std::vector<Move> moves = *parse_moves(more);
    for (int index = 0; index < 30; ++index) {
        moves.insert(moves.begin(), {by_color[0].at(index), by_color[1].at(index)});
    }

    const auto live = co_await context.service<games::LiveGames>().open(game);
    const domain::Match& match = live->match();
    for (const Move move : moves) {
        const domain::Actor mover{*match.sides[match.game.seat_to_act()].player};
        const domain::Command place = domain::Place{match.game.ply(), move};
        const auto played = co_await live->execute(mover, place);
        EXPECT_TRUE(played);
    }
}

TEST_F(HouseBots, AgreeToALateDrawUnlessTheyAreWinning) {
    const std::string level = challenge(ana);
    server.run(fill_rows(server.context(), level, "a15 o15"));
    EXPECT_EQ(offer(level, "draw")["result"]["reason"], "agreed");

    const std::string open_four = challenge(ana);
    server.run(fill_rows(server.context(), open_four, "a15 f10 c15 g10 m15 h10 o15 i10"));
    EXPECT_EQ(offer(open_four, "draw")["closed_offer"]["how"], "declined");
}

TEST_F(HouseBots, CannotBeClaimedFrom) {
    const std::string game = open_game();
    server.wait(61s);
    EXPECT_EQ(ana.send("claim", {{"game", game}})["code"], "too_early_to_claim");
}

TEST_F(HouseBots, PlayMoreGamesAtOnceThanAPersonMayOrTheEnginesHaveRoomFor) {
    std::vector<std::string> games;
    for (const char* address : {"192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"}) {
        games.push_back(challenge(guest(address), {{"color", "white"}}));
    }

    server.wait(10s);
    for (const std::string& game : games) {
        EXPECT_EQ(state_of(game)["moves"].size(), 1);
    }
}

TEST_F(HouseBots, NeverTakeASeek) {
    ana.send("seek");
    server.wait(2min);
    EXPECT_THAT(ana.take("started"), IsEmpty());
}

TEST_F(HouseBots, TurnedOffTheyOnlyFinishTheirGames) {
    const std::string game = open_game();
    server.context().settings.house_bots = false;

    EXPECT_EQ(ana.ask("GET", "/info").body["house_bots"], false);
    EXPECT_EQ(ana.ask("GET", "/players?online=true").body["players"].size(), 1);
    EXPECT_EQ(ana.send("challenge", {{"name", bot}})["code"], "no_such_player");

    play_out(game);
    EXPECT_EQ(offer(game, "rematch")["closed_offer"]["how"], "declined");
}

Task<> try_to_take_over(Context& context, std::string name) {
    const auto reset =
        co_await moderation::reset_password(context, std::nullopt, name, "long enough");
    EXPECT_EQ(reset.error().code, "not_allowed");
    const auto renamed = co_await moderation::rename(context, std::nullopt, name, "tupai",
                                                     moderation::OldName::freed);
    EXPECT_EQ(renamed.error().code, "not_allowed");
}

TEST_F(HouseBots, CannotBeGivenAPasswordOrAnotherName) {
    server.run(try_to_take_over(server.context(), bot));
}

}  // namespace
}  // namespace sebaris::server::simulation
