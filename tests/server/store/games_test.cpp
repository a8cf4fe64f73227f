#include "sebaris/rules/notation.hpp"

#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

const Placed centre{.move = *Point::at(7, 7), .spent = 1200ms, .lag = 30ms};

using Games = Contract;
INSTANTIATE_TEST_SUITE_P(Store, Games, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Games, ALogIsReadWholeOrAfterASeqAndSurvivesARestart) {
    const GameWrite created = create(new_game("g", ana, ben));
    GameWrite two = then(created, centre);
    two.events.push_back({at(9s), Offered{Seat::second, OfferKind::draw}});
    ASSERT_TRUE(append(two).stored);
    restart();

    EXPECT_THAT(await(logs->load_game("g", 0)).value().events,
                ElementsAre(created.events[0], two.events[0], two.events[1]));
    EXPECT_THAT(await(logs->load_game("g", 2)).value().events, ElementsAre(two.events[1]));
    EXPECT_THAT(await(logs->load_game("g", 3)).value().events, IsEmpty());
    EXPECT_FALSE(await(logs->load_game("other", 0)));
}

TEST_P(Games, AnAppendAtTheWrongSeqWritesNothing) {
    const GameWrite created = create(new_game("g", ana, ben));
    const GameWrite moved = then(created, centre);
    EXPECT_FALSE(append(then(moved, centre)).stored);
    ASSERT_TRUE(append(moved).stored);

    const GameWrite stale = rated_ending(created, Seat::first);
    EXPECT_FALSE(await(logs->append(stale, new_game("next", ben, ana))).stored);
    EXPECT_FALSE(append(created).stored);
    EXPECT_FALSE(append(then(new_game("unknown", ana, ben), centre)).stored);

    EXPECT_EQ(await(logs->load_game("g", 0)).value().events.size(), 2);
    EXPECT_FALSE(await(logs->load_game("next", 0)));
    EXPECT_THAT(await(store->read(achievements_of, ana)).ratings, IsEmpty());
}

TEST_P(Games, OfSeveralWhoRaceForASeatOneGetsIt) {
    const GameWrite waiting = create(new_game("g", std::nullopt, ana));
    const PlayerId cy = add("cy");
    start(logs->append(then(waiting, Joined{ben}), std::nullopt));

    const bool cy_won = append(then(waiting, Joined{cy})).stored;
    await_started();

    EXPECT_EQ(card_of("g").seats.first.name, cy_won ? "cy" : "ben");
    EXPECT_THAT(await(store->read(unfinished_games, cy_won ? ben : cy)).seated, IsEmpty());
}

TEST_P(Games, ARepeatedKeyGetsTheFirstGameEvenIfItsSeekIsGone) {
    await(store->write(add_seek, seek_of(ben, "s"), std::nullopt, 3));

    EXPECT_EQ(*await(logs->create_game(
                  {new_game("a", ana, ben), key_of(ana, "k"), taking({"s"}, {ana, ben})})),
              "a");
    EXPECT_EQ(*await(logs->create_game(
                  {new_game("b", ana, ben), key_of(ana, "k"), taking({"s"}, {ana, ben})})),
              "a");
    EXPECT_FALSE(await(logs->load_game("b", 0)));
}

TEST_P(Games, ARematchIsStoredWithItsEventOrNeitherIs) {
    const GameWrite ended = ending(create(new_game("g", ana, ben)));
    append(ended);
    const GameWrite rematched = then(ended, Rematched{"next"});

    EXPECT_THROW(await(logs->append(rematched, new_game("g", ben, ana))), StoreUnavailable);
    EXPECT_TRUE(await(logs->append(rematched, new_game("next", ben, ana))).stored);
    EXPECT_EQ(card_of("next").seats.first.name, "ben");
}

TEST_P(Games, TheCardComesWithEachChangeOfStatus) {
    const PlayerId guest = add(guest_named("Guest~1"));
    GameWrite challenge = new_game("g", ana, std::nullopt);
    challenge.invited = guest;
    create(challenge);
    const SeatCard challenger{.name = "ana", .public_id = public_id(ana, today)};
    EXPECT_EQ(card_of("g"), (GameCard{.seats = {challenger, {}}, .invited_name = "Guest~1"}));

    const GameWrite joined = then(challenge, Joined{guest});
    const GameCard card = append(joined).card.value();
    EXPECT_EQ(card.seats.first, (SeatCard{"ana", SeatRating{.rating = 1500, .provisional = true},
                                          public_id(ana, today)}));
    EXPECT_EQ(card.seats.second,
              (SeatCard{.name = "Guest~1", .public_id = public_id(guest, today)}));

    const GameWrite moved = then(joined, centre);
    EXPECT_EQ(append(moved).card, std::nullopt);
    EXPECT_EQ(append(ending(moved)).card, card);
}

TEST_P(Games, ARatedGameChangesBothRatingsUnderItsRule) {
    const BySeat<Rating> once = after_game({}, Seat::second, today);
    const BySeat<Rating> twice = after_game(once, std::nullopt, today + 240h);

    play_rated(ana, ben, Seat::second, Rule::renju);
    const GameCard card = play_rated(ana, ben, std::nullopt, Rule::renju, today + 240h);
    play_rated(ana, ben, Seat::first, Rule::standard);

    for (const Seat seat : both_seats) {
        const int before = once[seat].rounded();
        EXPECT_EQ(card.seats[seat].rating,
                  (SeatRating{before, true, twice[seat].rounded() - before}));
    }
    const auto ratings = await(store->read(achievements_of, ben)).ratings;
    ASSERT_EQ(ratings.size(), 2);
    EXPECT_EQ(ratings[0].rule, Rule::standard);
    EXPECT_EQ(ratings[1].rule, Rule::renju);
    EXPECT_EQ(ratings[1].rating, twice.second);
}

TEST_P(Games, AWinOverTheHostedComputerIsJudgedWithTheEnd) {
    Match match{.computer = HostedComputer{Level::expert, 7, 1}, .game = Game()};
    match.game = *Game::replay({}, *parse_moves("h8 a1 i8 a3 j8 a5 k8 a7 l8"));
    match.sides = {{ana}, {PlayerId::computer}};
    match.end = {.reason = EndReason::five, .winner = Seat::first};

    GameWrite won = ending(create(new_game("g", ana, PlayerId::computer)));
    won.ending = std::make_shared<Ending>(Ending{match, today, "award"});

    const GameCard card = append(won).card.value();
    EXPECT_EQ(card.award, (Verdict{"award", ResultStatus::accepted, 100}));
    EXPECT_EQ(card.seats.second, SeatCard());
    EXPECT_EQ(card_of("g"), card);
    EXPECT_FALSE(await(lease(*store, at(1h))));

    GameWrite again = ending(create(new_game("again", ana, PlayerId::computer)));
    again.ending = std::make_shared<Ending>(Ending{match, today, "again"});
    EXPECT_EQ(append(again).card.value().award.value().reason, Rejection::duplicate);
    EXPECT_EQ(await(store->read(achievements_of, ana)).tally.points, 100);
}

TEST_P(Games, DueGamesComeLongestOverdueFirst) {
    for (const int seconds : {30, 10, 20, 31}) {
        GameWrite game = new_game(std::to_string(seconds), ana, ben);
        game.deadline = at(seconds * 1s);
        create(game);
    }
    create(new_game("never", ana, ben));

    EXPECT_THAT(await(store->read(due_games, at(30s), 10)), ElementsAre("10", "20", "30"));
    EXPECT_THAT(await(store->read(due_games, at(30s), 1)), ElementsAre("10"));
}

TEST_P(Games, ADeadlineMovesWithAnAppendOrAtTheRightSeq) {
    GameWrite moved = then(create(new_game("g", ana, ben)), centre);
    moved.deadline = at(10s);
    append(moved);

    await(store->write(set_deadline, "g", 1, std::nullopt));
    EXPECT_THAT(await(store->read(due_games, at(10s), 10)), ElementsAre("g"));

    await(store->write(set_deadline, "g", 2, at(11s)));
    EXPECT_THAT(await(store->read(due_games, at(10s), 10)), IsEmpty());

    append(ending(moved));
    EXPECT_THAT(await(store->read(due_games, at(1h), 10)), IsEmpty());
}

TEST_P(Games, UnfinishedGamesAreThoseSeatedAndTheChallengesThatWait) {
    GameWrite challenge = new_game("challenge", ben, std::nullopt);
    challenge.invited = ana;
    create(new_game("waiting", ana, std::nullopt));
    create(challenge);
    create(new_game("playing", ben, ana));
    append(ending(create(new_game("over", ana, ben))));

    UnfinishedGames unfinished = await(store->read(unfinished_games, ana));
    EXPECT_THAT(unfinished.seated, ElementsAre("waiting", "playing"));
    EXPECT_THAT(unfinished.invited, ElementsAre("challenge"));

    append(then(challenge, Joined{ana}));
    unfinished = await(store->read(unfinished_games, ana));
    EXPECT_THAT(unfinished.seated, ElementsAre("waiting", "challenge", "playing"));
    EXPECT_THAT(unfinished.invited, IsEmpty());
}

TEST_P(Games, APlayersGamesArePagedLatestToBeginFirst) {
    const GameWrite slow = create(new_game("slow", ana, std::nullopt));
    append(ending(create(new_game("a", ana, ben))));
    create(new_game("b", PlayerId::computer, ana));
    create(new_game("c", ben, ana));
    create(new_game("waiting", ana, std::nullopt));
    append(ending(create(new_game("expired", ana, std::nullopt)), std::nullopt));
    append(then(slow, Joined{ben}));

    const GameList first = await(store->read(games_of, ana, {}, std::nullopt, 2));
    EXPECT_THAT(first.games, ElementsAre("slow", "c"));

    const GameList second = await(store->read(games_of, ana, {}, first.next, 2));
    EXPECT_THAT(second.games, ElementsAre("b", "a"));
    EXPECT_EQ(second.next, std::nullopt);
}

TEST_P(Games, LiveGamesAreThoseInPlayBetweenPeople) {
    const GameWrite slow = create(new_game("slow", ana, std::nullopt));
    create(new_game("quick", ana, ben));
    create(new_game("waiting", ana, std::nullopt));
    create(new_game("hosted", ana, PlayerId::computer));
    append(ending(create(new_game("over", ana, ben))));
    append(then(slow, Joined{ben}));

    EXPECT_THAT(await(store->read(games_in_play, 10)), ElementsAre("slow", "quick"));
    EXPECT_THAT(await(store->read(games_in_play, 1)), ElementsAre("slow"));
}

TEST_P(Games, ADamagedEventFailsItsOwnGameOnly) {
    create(new_game("damaged", ana, ben));
    backend->ask("UPDATE events SET body = substr(body, 1, 2)");
    create(new_game("sound", ana, ben));

    EXPECT_THROW(await(logs->load_game("damaged", 0)), DamagedData);
    EXPECT_TRUE(await(logs->load_game("sound", 0)));
}

}  // namespace
}  // namespace sebaris::server::store
